#include "tests/ui/stage_rig.h"
#include "ui/main_window.h"
#include "ui/shell/software_rendering.h"

#include <QElapsedTimer>
#include <QTimer>

using namespace seafire;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const char* what, std::vector<double> milliseconds) {
    std::sort(milliseconds.begin(), milliseconds.end());
    qInfo("%s: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms, of %zu", what,
          milliseconds[milliseconds.size() / 2], milliseconds[milliseconds.size() * 99 / 100],
          milliseconds.back(), milliseconds.size());
}

/// Sees a viewport render, and then the repaint that puts the window on screen.
struct Watcher : QObject {
    explicit Watcher(Viewport& view) {
        connect(&view, &Viewport::rendered, this, [this] { rendered = true; });
        view.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        shown = shown || (rendered && event->type() == QEvent::Paint);
        return false;
    }

    bool rendered = false;
    bool shown = false;
};

} // namespace

/// Benchmarks of the whole window. They print their times, and assert only what no clock decides.
class PlayerSpeed : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_player = Player::create(m_document).value();
        m_window = std::make_unique<MainWindow>(m_document, *m_player);
        m_window->resize(1366, 700);
        m_document.replace(withEmitter(smallPreset()));
        QVERIFY(showActive(*m_window));
        if (m_player->device().software) {
            putInterfaceFirst();
        }
        qInfo("%s", m_player->device().renderer.c_str());
    }

    void cleanupTestCase() { m_window.reset(); }

    void aLiveEditShowsInTheNextStep() {
        std::set<std::string> nodes;
        for (const Node& node : m_document.preset().nodes) {
            nodes.insert(node.id);
        }
        m_player->setThumbnails(nodes);
        m_player->step();
        waitFor([this] { return m_player->idle(); });
        const int programs = m_player->compiledPrograms();

        std::vector<double> posting;
        std::vector<double> showing;
        for (int edit = 0; edit < 30; ++edit) {
            const Numbers centre{1 + 0.4 * (edit % 6), 1 + 0.4 * std::floor(edit / 6.0)};
            const QPointF place = view().finder().toView({centre[0], centre[1]}).value_or(QPointF());
            const double before = brightness(view().grabFramebuffer(), place);
            QElapsedTimer timer;
            timer.start();
            QVERIFY(m_document.setValue("circle.center", centre));
            posting.push_back(millisecondsOf(timer));
            m_player->step();
            waitFor([this] { return m_player->settled(); });
            showing.push_back(millisecondsOf(timer));
            QVERIFY(brightness(view().grabFramebuffer(), place) > before + 10);
        }
        waitFor([this] { return m_player->idle(); });
        QCOMPARE(m_player->compiledPrograms(), programs);
        report("The edit, on the UI thread", posting);
        report("From the edit to the next step's frame", showing);
    }

    void theWindowAnswersWhileAStepTakesASecond() {
        QVERIFY(m_document.setValue("flow.pressure_iterations", 1000.0));
        double stepMs = 0;
        for (double cells = 128; stepMs < 1000 && cells <= 2048; cells += 64) {
            QVERIFY(m_document.setValue("domain.flow_cells", cells));
            m_player->step();
            waitFor([this] { return m_player->settled(); });
            QElapsedTimer timer;
            timer.start();
            m_player->step();
            waitFor([this] { return m_player->settled(); });
            stepMs = millisecondsOf(timer);
        }
        qInfo("A step and its frame take %.0f ms", stepMs);

        // Each move edits the preset, and every panel that shows it repaints before the next.
        m_document.select({"circle"});
        const QPointF start =
            view().finder().toView(view().handles().gizmos().at(0).centre).value_or(QPointF());
        press(view(), start);
        // Selecting rebuilds the parameter panel, which is no part of a move.
        QTest::qWait(300);
        m_player->setPlaying(true);
        std::vector<double> answers;
        constexpr int steps = 4;
        QElapsedTimer whole;
        whole.start();
        QElapsedTimer timer;
        for (const int64_t last = m_player->stepCount() + steps; m_player->stepCount() < last;) {
            timer.start();
            // Listening first, since the move itself can already bring the repaint.
            Watcher watcher(view());
            moveTo(view(), start - QPointF(static_cast<double>(answers.size() % 40) * 2 + 2, 0));
            waitFor([&] { return watcher.shown; });
            answers.push_back(millisecondsOf(timer));
        }
        release(view(), start);
        m_player->setPlaying(false);
        qInfo("During the drag, a step takes %.0f ms", millisecondsOf(whole) / steps);
        report("From a move of a handle to its repaint", answers);
    }

private:
    [[nodiscard]] StageViewport& view() const { return *m_window->findChild<StageViewport*>(); }

    static void waitFor(const std::function<bool()>& done) {
        const QDeadlineTimer patience(patienceMs);
        QTimer pulse;
        pulse.start(100);
        while (!done() && !patience.hasExpired()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QVERIFY(done());
    }

    Document m_document{shippedLibrary()};
    std::unique_ptr<Player> m_player;
    std::unique_ptr<MainWindow> m_window;
};

static const bool added = addSuite<PlayerSpeed>("player-speed");

#include "player_speed.moc"
