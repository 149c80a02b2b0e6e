#pragma once

#include "ui/player/loader.h"
#include "ui/player/mailbox.h"
#include "ui/player/side_context.h"
#include "ui/player/speedometer.h"

#include <QImage>
#include <QObject>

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

    [[nodiscard]] const Device& device() const { return m_context->device(); }
    [[nodiscard]] bool windowIsSoftware() const { return m_context->windowIsSoftware(); }
    /// Why nothing of the document may run now, here or in a job. Empty if it may.
    [[nodiscard]] Diagnostics refusals() const;
    [[nodiscard]] int64_t stepCount() const { return m_step; }
    [[nodiscard]] double seconds() const { return m_seconds; }
    /// Simulated seconds in a real one. It is below 1 while playing on a device that cannot keep up.
    [[nodiscard]] double speed() const { return m_speedometer.speed(); }
    /// Whether every request so far has been carried out and drawn.
    [[nodiscard]] bool settled() const { return m_settled == m_mailbox.requests.serial && !m_loader.busy(); }
    /// It compiles the edits, so it is the place to read a file that the preset is about to use.
    [[nodiscard]] Loader& loader() { return m_loader; }

    [[nodiscard]] bool playing() const { return m_mailbox.requests.playing; }
    void setPlaying(bool playing);
    /// Pauses, and runs `count` more steps.
    void step(int64_t count = 1);
    /// Goes back to step 0 and forgets the strokes.
    void reset();
    /// Goes to a step, replaying the strokes on the way. It replaces a seek that is still under way.
    void seek(int64_t step);
    [[nodiscard]] const std::optional<Seek>& seeking() const { return m_seek; }
    /// The step that is on screen, or that will be once a seek arrives.
    [[nodiscard]] int64_t playhead() const { return m_seek ? m_seek->target : m_step; }
    /// While playing, the last step of the loop is followed by its first.
    void setLoop(std::optional<StepRange> loop);
    [[nodiscard]] const std::optional<StepRange>& loop() const { return m_mailbox.requests.loop; }

    void setPointer(const Pointer& pointer);
    /// What the mouse has done since the last reset.
    [[nodiscard]] const Transport::Strokes& strokes() const { return m_strokes; }

    /// They change what the viewports show, and neither the preset nor the liquid.
    void setViewAids(const ViewAids& aids);
    [[nodiscard]] const ViewAids& viewAids() const { return m_mailbox.requests.aids; }

    /// Runs a second version on the same strokes and clock. `folder` is where its relative file names start.
    void compareWith(Preset preset, Path folder);
    /// Changes that version while it runs, as an edit changes the document.
    void editCompared(Preset preset);
    void stopComparing();

    /// The nodes for which thumbnailReady() is wanted. Those that have no picture are passed over.
    void setThumbnails(std::set<std::string> nodeIds);
    /// Whether the player has settled, and every thumbnail shows the present too.
    [[nodiscard]] bool idle() const { return settled() && !m_thumbnailsOwed; }
    /// How many GPU programs the open preset has needed so far.
    [[nodiscard]] int compiledPrograms() const { return m_compiledPrograms; }

    /// Empty means the best for the device.
    [[nodiscard]] std::optional<Pipeline> pipeline() const { return m_pipeline; }
    void setPipeline(std::optional<Pipeline> pipeline);

    /// Frames for a view arrive in its exchange, which the worker owns since it has the context.
    struct View {
        int id = 0;
        std::weak_ptr<FrameExchange> exchange;
    };

    View openView(Side side = Side::A);
    /// The view gets `buffer` at the largest size that fits `room`. With no room it costs nothing.
    void setView(int id, const std::string& buffer, glm::ivec2 room);
    void closeView(int id);

    /// An id for inspect() and inspected().
    int openInspection() { return ++m_lastViewId; }
    /// With no subject it costs nothing.
    void inspect(int id, const std::optional<Subject>& subject);

signals:
    void playingChanged(bool playing);
    /// The driver has reset the GPU, and the player has stopped for good.
    void gpuLost(const seafire::Diagnostics& causes);
    void pipelineChanged();
    void loopChanged();
    void strokesChanged();
    /// Another preset is being compiled, and the frames so far are not its own.
    void opening();
    /// The step count, the time, seeking() or settled() may have changed.
    void advanced();
    /// A few times a second while steps run, and for the step at which they stop.
    void measured(int64_t step, const seafire::Health& health);
    /// A few times a second while playing, and for the shown step while paused.
    void inspected(int id, const seafire::Inspection& inspection);
    void timed(const std::vector<seafire::StepTiming>& timings);
    /// At most 160 by 120 pixels, in the domain's proportions, and at most four times a second for a node.
    void thumbnailReady(const QString& nodeId, const QImage& picture);
    /// What it cost to draw the views and thumbnails of the steps that were timed.
    void drawsTimed(const std::vector<seafire::StepTiming>& draws);
    /// The value of every signal node, by its id. A number is in x.
    void metered(const std::map<std::string, glm::vec3>& values);
    /// A view has a new frame, or else nothing to show. No cause means that there is no such buffer.
    void drawn(int view, bool available, const seafire::Diagnostics& causes);

private:
    Player(Document& document, std::unique_ptr<SideContext> context);

    void post(const std::function<void(Requests&)>& change);
    [[nodiscard]] LoadRequest loadRequest(Preset preset, Path folder) const;
    void load(bool afresh);
    void loadCompared(bool afresh);
    void compileLater(Side side, LoadRequest request);
    QStringList noteFiles(const LoadRequest& request);
    void collect();

    Document& m_document;
    Mailbox m_mailbox; ///< This thread freely reads those of the requests that only it writes.
    std::unique_ptr<SideContext> m_context;
    std::unique_ptr<QThread> m_thread;

    std::optional<Pipeline> m_pipeline;
    std::optional<LoadRequest> m_compared;
    Diagnostics m_lost;
    int m_lastViewId = 0;
    int64_t m_settled = 0;
    int64_t m_step = 0;
    double m_seconds = 0;
    std::optional<Seek> m_seek;
    int64_t m_lastJump = 0; ///< The serial of the last seek or reset, which outdates the reports before it.
    Transport::Strokes m_strokes;
    int m_compiledPrograms = 0;
    bool m_thumbnailsOwed = false;
    Speedometer m_speedometer;
    std::map<Path, std::filesystem::file_time_type> m_filesRead;
    Loader m_loader;
};

} // namespace seafire
