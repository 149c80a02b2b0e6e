#pragma once

#include "core/preset/effect.h"
#include "ui/timeline/job_runner.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace seafire {

class Document;

/// What the windows that measure have in common: the choice of input, a button to start or cancel, the
/// progress, and a place for what went wrong.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(const Document& document, const Player& player, JobRunner& runner, const QString& verb);

    /// Adds a setting before the button.
    void addSetting(const QString& label, QWidget* editor);
    /// Makes an effect play the chosen input.
    [[nodiscard]] Status feed(Effect& effect) const;

    /// `succeeded` is called on this thread.
    void start(JobRunner::Job job, std::function<void()> succeeded);
    void cancel();
    /// Shows why something failed, or clears the last message.
    void report(const Status& status);

signals:
    void startRequested();
    void runningChanged(bool running);

private:
    enum Input { Detectors, Strokes, TrackFile };

    void chooseInput(int input);
    void showState();

    const Document& m_document;
    const Player& m_player;
    JobRunner& m_runner;
    QString m_verb;
    QWidget* m_settings;
    QComboBox* m_input;
    QPushButton* m_button;
    QProgressBar* m_progress;
    QLabel* m_problem;
    QTimer m_poll;
    Path m_track;
    bool m_running = false;
};

} // namespace seafire
