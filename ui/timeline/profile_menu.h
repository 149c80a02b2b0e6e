#pragma once

#include "ui/timeline/job_runner.h"

#include <QMenu>

namespace seafire {

class CompareWindow;
class Document;
class FitWindow;
class Timeline;

/// The profiler's commands, and the owner of its windows.
class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(Document& document, Player& player, Timeline& timeline, QWidget& window);

signals:
    void remarked(const QString& message);

private:
    template <typename Window>
    void open(Window*& window);
    void listTiers();
    void applyTier(const std::string& name);

    Document& m_document;
    Player& m_player;
    JobRunner m_runner;
    QMenu* m_tiers = nullptr;
    CompareWindow* m_compare = nullptr;
    FitWindow* m_fit = nullptr;
};

} // namespace seafire
