#include "gpu/checks/hand_over.h"

#include "gpu/frame_exchange.h"

#include <epoxy/gl.h>

#include <barrier>
#include <thread>

namespace seafire {
namespace {

constexpr int frameCount = 32;
constexpr int frameSide = 256;

enum class Laggard { Producer, Consumer };

class Canvas {
public:
    explicit Canvas(glm::ivec2 size) : m_picture{0, size} {
        glCreateTextures(GL_TEXTURE_2D, 1, &m_picture.name);
        glTextureStorage2D(m_picture.name, 1, GL_RGBA8, size.x, size.y);
        fill(0);
    }
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() { glDeleteTextures(1, &m_picture.name); }

    [[nodiscard]] const PictureTexture& picture() const { return m_picture; }

    void fill(uint32_t texel) { glClearTexImage(m_picture.name, 0, GL_RGBA, GL_UNSIGNED_BYTE, &texel); }

    void paste(const PictureTexture& source, int row) {
        glCopyImageSubData(source.name, GL_TEXTURE_2D, 0, 0, 0, 0, m_picture.name, GL_TEXTURE_2D, 0, 0, row,
                           0, source.size.x, source.size.y, 1);
    }

    [[nodiscard]] std::vector<uint32_t> texels() const {
        std::vector<uint32_t> texels(static_cast<size_t>(m_picture.size.x) * m_picture.size.y);
        glGetTextureImage(m_picture.name, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          static_cast<GLsizei>(texels.size() * sizeof(uint32_t)), texels.data());
        return texels;
    }

private:
    PictureTexture m_picture;
};

/// Work that is quick to submit and slow to run, so that a context's queue falls behind its thread.
class Ballast {
public:
    explicit Ballast(bool heavy) : m_first(glm::ivec2(heavy ? 4096 : 1)), m_second(m_first.picture().size) {}

    void submit() {
        constexpr int roundTrips = 16;
        for (int trip = 0; trip < roundTrips; ++trip) {
            m_second.paste(m_first.picture(), 0);
            m_first.paste(m_second.picture(), 0);
        }
    }

private:
    Canvas m_first;
    Canvas m_second;
};

/// The threads take turns, so the consumer knows which frame is due while only fences order the queues.
using Turns = std::barrier<>;

void produce(FrameExchange& exchange, Turns& turns, bool lagging) {
    Ballast ballast(lagging);
    Canvas frame{glm::ivec2(frameSide)};
    for (uint32_t number = 1; number <= frameCount; ++number) {
        ballast.submit();
        frame.fill(number);
        exchange.publish(frame.picture());
        turns.arrive_and_wait();
        turns.arrive_and_wait();
    }
    glFinish();
}

/// Every frame as it arrived, one above the other. Reading back sooner would drain the queue.
std::vector<uint32_t> consume(FrameExchange& exchange, Turns& turns, bool lagging) {
    Ballast ballast(lagging);
    Canvas record({frameSide, frameSide * frameCount});
    for (int index = 0; index < frameCount; ++index) {
        turns.arrive_and_wait();
        if (const std::optional<FrameExchange::Frame> frame = exchange.acquire()) {
            ballast.submit();
            record.paste(frame->picture, index * frameSide);
            exchange.release();
        }
        turns.arrive_and_wait();
    }
    return record.texels();
}

Status race(HeadlessContext& producerContext, Laggard laggard) {
    const bool queued = !producerContext.device().software;
    FrameExchange exchange;
    Turns turns(2);
    bool started = false;
    const std::jthread producer([&] {
        started = producerContext.makeCurrent();
        turns.arrive_and_wait();
        if (started) {
            produce(exchange, turns, queued && laggard == Laggard::Producer);
            producerContext.release();
        }
    });
    turns.arrive_and_wait();
    if (!started) {
        return failure(problem("check.second-thread", "a shared context cannot be used on a second thread"));
    }

    const std::vector<uint32_t> texels = consume(exchange, turns, queued && laggard == Laggard::Consumer);
    for (size_t index = 0; index < texels.size(); ++index) {
        const size_t due = index / (frameSide * frameSide) + 1;
        if (texels[index] != due) {
            return failure(problem("check.hand-over",
                                   "frame %1 arrived with texels of frame %2 while the %3 lagged", due,
                                   texels[index], laggard == Laggard::Producer ? "producer" : "consumer"));
        }
    }
    return {};
}

} // namespace

Status checkHandOver(HeadlessContext& context) {
    Status status = HeadlessContext::create(&context).and_then([&](std::unique_ptr<HeadlessContext> second) {
        second->release();
        context.makeCurrent();
        return race(*second, Laggard::Producer).and_then([&] { return race(*second, Laggard::Consumer); });
    });
    context.makeCurrent();
    return status;
}

} // namespace seafire
