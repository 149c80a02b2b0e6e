#pragma once

#include "ui/timeline/job_runner.h"

#include <QDialog>
#include <QThreadPool>
#include <QTimer>

#include <filesystem>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace seafire {

class ContentsView;
class Document;
class FlipbookPlayer;
class SettingsSheet;
class Viewport;
struct Exported;

/// Edits a preset's export settings, runs the export, and plays what was written beside the live effect.
class ExportWindow : public QDialog {
    Q_OBJECT

public:
    /// `document` and `player` must outlive it.
    ExportWindow(Document& document, Player& player, QWidget* parent);

    /// Also cancels an export.
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makePictures();
    QLayout* makeFooter();

    void followDocument();
    void recallDestination();
    void forecast();
    [[nodiscard]] std::filesystem::path folder() const;
    bool browse();
    void start();
    void showExported(const Exported& exported, const std::filesystem::path& folder,
                      const QStringList& sidecars);
    void showState();
    /// `role` is a label's role in theme.qss.
    void tell(const QString& message, const char* role = "note");

    Document& m_document;
    Player& m_player;
    QButtonGroup* m_targets;
    QLabel* m_untried;
    SettingsSheet* m_settings;
    Viewport* m_live;
    FlipbookPlayer* m_written;
    ContentsView* m_contents;
    QLabel* m_refusal; ///< Why these settings cannot be exported.
    QLabel* m_outcome;
    QLineEdit* m_folder;
    QPushButton* m_browse;
    QLabel* m_estimate;
    QProgressBar* m_progress;
    QPushButton* m_run;

    std::string_view m_target; ///< The one whose destination is shown.
    QTimer m_forecastTimer;
    int64_t m_forecasts = 0;
    QTimer m_poll;
    // Last, so that their threads are waited for before the rest goes.
    JobRunner m_runner;
    QThreadPool m_forecaster;
};

} // namespace seafire
