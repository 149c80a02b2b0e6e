#pragma once

#include "ui/sound/follower.h"

#include <QElapsedTimer>
#include <QTimer>

namespace seafire {

class Document;
class Player;

/// Plays a document's soundtrack while its player runs. It holds the device only for as long.
class Playback : public QObject {
    Q_OBJECT

public:
    using SpeakerSource = std::function<std::unique_ptr<Speaker>()>;
    enum class Obstacle { None, NoDevice, TooSlow };

    Playback(const Document& document, const Player& player, SpeakerSource source = openSpeaker);

    /// Both are the user's settings, and no part of a preset. The volume is from 0 to 100.
    [[nodiscard]] bool muted() const { return m_muted; }
    [[nodiscard]] int volume() const { return m_volume; }
    void setMuted(bool muted);
    void setVolume(int volume);

    /// Why nothing was heard, the last time that something should have been.
    [[nodiscard]] Obstacle obstacle() const { return m_obstacle; }

signals:
    void changed();

private:
    [[nodiscard]] double now() const;
    [[nodiscard]] bool wanted() const;
    void follow();
    void open();
    void feed();
    void setObstacle(Obstacle obstacle);

    const Document& m_document;
    const Player& m_player;
    SpeakerSource m_source;
    std::unique_ptr<Speaker> m_speaker;
    Follower m_follower;
    QElapsedTimer m_clock;
    QTimer m_feeding;
    double m_lastWanted = 0;
    double m_nextAttempt = 0;
    bool m_muted = false;
    int m_volume = 0;
    Obstacle m_obstacle = Obstacle::None;
};

} // namespace seafire
