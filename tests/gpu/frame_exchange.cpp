#include "gpu/frame_exchange.h"
#include "gpu/checks/hand_over.h"

#include <epoxy/gl.h>

#include <QTest>

#include <set>
#include <thread>

using namespace seafire;

namespace {

/// Both the size and the colour of a frame follow from its number, so a mixed-up one gives itself away.
glm::ivec2 sizeOf(int64_t number) {
    return {16 + number / 50 % 3, 8};
}

void publish(FrameExchange& exchange, uint32_t number) {
    PictureTexture picture{0, sizeOf(number)};
    glCreateTextures(GL_TEXTURE_2D, 1, &picture.name);
    glTextureStorage2D(picture.name, 1, GL_RGBA8, picture.size.x, picture.size.y);
    glClearTexImage(picture.name, 0, GL_RGBA, GL_UNSIGNED_BYTE, &number);
    exchange.publish(picture);
    glDeleteTextures(1, &picture.name);
}

bool isWhole(const FrameExchange::Frame& frame) {
    std::vector<uint32_t> texels(frame.picture.size.x * frame.picture.size.y);
    glGetTextureImage(frame.picture.name, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.size() * sizeof(uint32_t),
                      texels.data());
    return frame.picture.size == sizeOf(frame.serial) &&
           std::all_of(texels.begin(), texels.end(), [&](uint32_t texel) { return texel == frame.serial; });
}

} // namespace

class FrameExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        auto context = HeadlessContext::create();
        QVERIFY2(context, context ? "" : describe(context.error()).c_str());
        m_context = std::move(*context);
    }

    void cleanup() { QCOMPARE(glGetError(), GLenum(GL_NO_ERROR)); }

    void givesTheNewestFrameAndKeepsIt() {
        FrameExchange exchange;
        QVERIFY(!exchange.acquire());
        for (uint32_t number = 1; number <= 5; ++number) {
            publish(exchange, number);
        }
        for (int repeat = 0; repeat < 2; ++repeat) {
            const auto frame = exchange.acquire();
            QVERIFY(frame && frame->serial == 5 && isWhole(*frame));
            exchange.release();
        }
    }

    void neverWritesTheFrameBeingRead() {
        FrameExchange exchange;
        publish(exchange, 1);
        const auto held = exchange.acquire();
        for (uint32_t number = 2; number <= 120; ++number) {
            publish(exchange, number);
        }
        QVERIFY(held && isWhole(*held));
    }

    void pixelsInMemoryOutliveTheExchange() {
        std::optional<FrameExchange::Frame> frame;
        {
            FrameExchange exchange(FrameExchange::Route::Memory);
            publish(exchange, 1);
            publish(exchange, 2);
            frame = exchange.acquire();
            exchange.release();
            publish(exchange, 3);
        }
        QVERIFY(frame && frame->serial == 2 && frame->picture.name == 0 && frame->pixels->size == sizeOf(2));
        QCOMPARE(frame->pixels->at(15, 7), 2);
    }

    void usesThreeTexturesAndFreesThem() {
        std::set<unsigned> names;
        {
            FrameExchange exchange;
            for (uint32_t number = 1; number <= 20; ++number) {
                publish(exchange, number);
                names.insert(exchange.acquire().value().picture.name);
                exchange.release();
            }
        }
        QCOMPARE(names.size(), size_t(3));
        QVERIFY(std::none_of(names.begin(), names.end(), [](unsigned name) { return glIsTexture(name); }));
    }

    void framesArriveWholeAndInOrderFromAFreeRunningThread() {
        constexpr uint32_t lastNumber = 2000;
        const auto second = HeadlessContext::create(m_context.get());
        QVERIFY2(second, second ? "" : describe(second.error()).c_str());
        (*second)->release();
        QVERIFY(m_context->makeCurrent());

        FrameExchange exchange;
        const std::jthread producer([&] {
            (*second)->makeCurrent();
            for (uint32_t number = 1; number <= lastNumber; ++number) {
                publish(exchange, number);
            }
            (*second)->release();
        });
        for (int64_t seen = 0; seen < lastNumber; exchange.release()) {
            if (const auto frame = exchange.acquire()) {
                QVERIFY(frame->serial >= seen);
                QVERIFY(isWhole(*frame));
                seen = frame->serial;
            }
        }
    }

    void fencesHoldWhenEitherQueueLags() {
        QVERIFY(m_context->makeCurrent());
        const Status status = checkHandOver(*m_context);
        QVERIFY2(status, status ? "" : describe(status.error()).c_str());
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(FrameExchangeTest)
#include "frame_exchange.moc"
