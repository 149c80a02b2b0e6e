#include "tests/ui/scene_support.h"
#include "tests/ui/workbench.h"
#include "ui/viewport/stage_viewport.h"

#include <QElapsedTimer>

using namespace seafire;

namespace {

/// A bowl 2 m across, of twice the square of `side` triangles.
std::string bowlObj(int side) {
    std::string text;
    for (int index = 0; index < (side + 1) * (side + 1); ++index) {
        const glm::dvec2 place =
            2.0 * glm::dvec2(index % (side + 1), index / (side + 1)) / glm::dvec2(side) - 1.0;
        text += fmt::format("v {:.5f} {:.5f} {:.5f}\n", place.x, std::min(0.6 * glm::dot(place, place), 0.5),
                            place.y);
    }
    for (int index = 0; index < side * side; ++index) {
        const int first = 1 + index + index / side;
        text += fmt::format("f {0} {2} {3}\nf {0} {3} {1}\n", first, first + 1, first + side + 1,
                            first + side + 2);
    }
    return text;
}

/// The longest wait between two calls, in milliseconds.
class Gaps {
public:
    Gaps() { m_clock.start(); }

    void note() { m_longest = std::max(m_longest, m_clock.restart()); }
    qint64 take() { return std::exchange(m_longest, 0); }

private:
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

} // namespace

/// Prints what a million triangles cost the window and the picture. It is not part of the suite.
class LoadingBench : public Workbench {
    Q_OBJECT

private slots:
    void aMillionTrianglesAreDropped() {
        openWindow();
        startAfresh();
        QVERIFY(writeAtomically(file("tub.obj"), cuboidObj({1.8, 0.6, 1.8}, true)));
        QVERIFY(writeAtomically(file("bowl.obj"), bowlObj(708)));
        document.replace(pondPreset("tub.obj"), file("pond.seafire"));
        QVERIFY(QTest::qWaitFor([this] { return player->idle(); }, patienceMs));
        player->setPlaying(true);
        QTest::qWait(2000);

        Gaps events;
        Gaps frames;
        QTimer pulse;
        pulse.callOnTimeout([&] { events.note(); });
        pulse.start(1);
        connect(player.get(), &Player::advanced, &pulse, [&] { frames.note(); });
        QTest::qWait(2000);
        qInfo("before: longest wait %lld ms for the window, %lld ms for a frame", events.take(),
              frames.take());

        QElapsedTimer clock;
        clock.start();
        QVERIFY(dropOn(*window, {qtFile("bowl.obj")}));
        QTRY_VERIFY_WITH_TIMEOUT(document.modified(), patienceMs);
        qInfo("loading, %lld ms: longest wait %lld ms for the window, %lld ms for a frame", clock.restart(),
              events.take(), frames.take());
        player->setPlaying(false);
        settle();
        qInfo("then %lld ms to the first picture", clock.restart());

        auto& view = named<StageViewport>("stageViewport");
        QCOMPARE(view.scene().nodeAt(QRectF(view.rect()).center()).value_or(""), "mesh");
        qInfo("a pick: %lld ms", clock.elapsed());
        document.select({"box"});
        QCoreApplication::processEvents();
        clock.restart();
        command("Viewport/Fit Box to Principal Axes");
        qInfo("a fit to the axes: %lld ms", clock.elapsed());
        window.reset();
    }
};

static const bool added = addSuite<LoadingBench>("loading-bench");

#include "loading_bench.moc"
