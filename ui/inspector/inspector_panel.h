#pragma once

#include "ui/inspector/analyst.h"
#include "ui/inspector/link.h"

#include <QWidget>

class QActionGroup;
class QMenu;

namespace seafire {

class NarrowCombo;
class Document;
class FieldView;
class Legend;
class Player;
class ProbeStrip;
class RangeBar;
class SliceBar;
class SubjectBar;
struct Inspection;

/// Shows one field around one stage. While it is hidden, nothing is read for it.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    /// All three must outlive it.
    InspectorPanel(Document& document, Player& player, InspectorLink& link);
    ~InspectorPanel() override;

    [[nodiscard]] const Subject& subject() const { return m_subject; }
    void setSubject(const Subject& subject);
    /// Unless pinned, it follows the document's selected stage and node.
    void setPinned(bool pinned);
    /// A dock behind another's tab is moved off screen instead of hidden, so it has to say so itself.
    void setCovered(bool covered);

    /// What is on screen, if anything.
    [[nodiscard]] const SharedAnalysis& analysis() const { return m_analysis; }
    /// Whether all that the player has sent is on screen.
    [[nodiscard]] bool settled() const { return !m_analyst.busy(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Layout { Cells, Stored };

    void fillMenu();
    void connectParts();
    void request();
    void take(const Inspection& inspection);
    void reanalyse();
    void present(const SharedAnalysis& analysis);
    void excuse(const QString& reason);
    void setFraming(const Framing& framing);
    void reframe(const Framing& framing);

    void chooseStage(const std::string& name);
    void followStage();
    void followNode();
    void save(Layout layout);

    Document& m_document;
    Player& m_player;
    InspectorLink& m_link;
    int m_id;

    QAction* m_pinned;
    QAction* m_linked;
    QAction* m_faults = nullptr;
    QActionGroup* m_flowStyles = nullptr;
    QList<QAction*> m_needValues;
    QMenu* m_menu;
    NarrowCombo* m_component;
    SubjectBar* m_subjectBar = nullptr;
    SliceBar* m_sliceBar;
    FieldView* m_view;
    ProbeStrip* m_probe;
    Legend* m_legend;
    RangeBar* m_rangeBar;

    Catalogue m_catalogue;
    Subject m_subject{.field = "velocity"};
    std::optional<Component> m_soloed;
    std::shared_ptr<const Reading> m_reading;
    SharedAnalysis m_analysis;
    Analyst m_analyst;
    bool m_shown = false;
    bool m_covered = false;
};

} // namespace seafire
