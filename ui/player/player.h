#pragma once

#include "ui/player/mailbox.h"
#include "ui/player/speedometer.h"

#include <QObject>

class QOffscreenSurface;
class QOpenGLContext;
class QThread;

namespace seafire {

class Document;

/// Runs a document on a thread and OpenGL context of its own. Every call here posts a request and returns
/// at once; results come back as signals on the UI thread.
class Player : public QObject {
    Q_OBJECT

public:
    /// Chooses OpenGL and shared contexts for the whole program. It must precede the QApplication.
    static void prepareGraphics();
    /// Starts paused, or says why this machine's OpenGL will not do. `document` must outlive the player.
    static Result<std::unique_ptr<Player>> create(Document& document);
    ~Player() override;

    [[nodiscard]] const Device& device() const { return m_device; }
    [[nodiscard]] int64_t stepCount() const { return m_step; }
    [[nodiscard]] double seconds() const { return m_seconds; }
    /// Simulated seconds in a real one. It is below 1 while playing on a device that cannot keep up.
    [[nodiscard]] double speed() const { return m_speedometer.speed(); }
    /// Whether every request so far has been carried out and drawn.
    [[nodiscard]] bool settled() const { return m_settled == m_mailbox.requests.serial; }

    [[nodiscard]] bool playing() const { return m_mailbox.requests.playing; }
    void setPlaying(bool playing);
    /// Pauses, and runs `count` more steps.
    void step(int64_t count = 1);
    void reset();
    void setPointer(const Pointer& pointer);

    /// Empty means the best for the device.
    [[nodiscard]] std::optional<Pipeline> pipeline() const { return m_pipeline; }
    void setPipeline(std::optional<Pipeline> pipeline);

    /// Frames for a view arrive in its exchange, which the worker owns since it has the context.
    struct View {
        int id = 0;
        std::weak_ptr<FrameExchange> exchange;
    };

    View openView();
    /// The view gets `buffer` at the largest size that fits `room`. With no room it costs nothing.
    void setView(int id, const std::string& buffer, glm::ivec2 room);
    void closeView(int id);

signals:
    void playingChanged(bool playing);
    void pipelineChanged();
    /// Another preset is being compiled, and the frames so far are not its own.
    void opening();
    /// The step count, the time or settled() may have changed.
    void advanced();
    void timed(const std::vector<seafire::StepTiming>& timings);
    /// A view has a new frame, or else nothing to show. No cause means that there is no such buffer.
    void drawn(int view, bool available, const seafire::Diagnostics& causes);

private:
    explicit Player(Document& document);

    Status start();
    void post(const std::function<void(Requests&)>& change);
    void load(bool afresh);
    void collect();

    Document& m_document;
    Device m_device;
    Mailbox m_mailbox; ///< Only this thread writes `serial`, `opened` and `playing`, so it reads them freely.
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<QThread> m_thread;

    std::optional<Pipeline> m_pipeline;
    int m_lastViewId = 0;
    int64_t m_settled = 0;
    int64_t m_step = 0;
    double m_seconds = 0;
    Speedometer m_speedometer;
};

} // namespace seafire
