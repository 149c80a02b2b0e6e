#pragma once

#include "ui/player/mailbox.h"

#include <QWidget>

namespace seafire {

class Document;
class Player;
class SoundStrip;
class TimeBar;

/// The buttons that play, seek, loop and record, beside the time bar and the sound. Its actions() are for a
/// menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Document& document, Player& player);

    [[nodiscard]] bool recording() const;
    /// Catches up with the player.
    void follow();

signals:
    void recordingChanged();
    void announced(const QString& message);

private:
    void addPlayback();
    void addLoop();
    void addRecording();
    void setRecording(bool on);
    void keepStrokes();
    void showAvailable();
    [[nodiscard]] int64_t stepsIn(double seconds) const;

    Document& m_document;
    Player& m_player;
    TimeBar* m_time;
    SoundStrip* m_sound;
    QAction* m_record = nullptr;
    QAction* m_keep = nullptr;
    QAction* m_clear = nullptr;
    std::optional<StepRange> m_lastLoop;
};

} // namespace seafire
