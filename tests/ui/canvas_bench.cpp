#include "tests/support.h"
#include "tests/ui/canvas_support.h"
#include "ui/main_window.h"
#include "ui/player/player.h"

#include <QElapsedTimer>

#include <ctime>

using namespace seafire;

namespace {

/// The starter, and chains of an oscillator, a remap, a circle and a wind.
Preset graphOf(size_t nodes) {
    Preset preset = smallPreset();
    for (int chain = 0; preset.nodes.size() < nodes; ++chain) {
        const std::array<std::array<const char*, 3>, 4> steps = {{{"signal/oscillator", "", "value"},
                                                                  {"signal/remap", "input", "value"},
                                                                  {"mask/circle", "radius", "mask"},
                                                                  {"force/wind", "region", "force"}}};
        const int row = chain / 7;
        Address last;
        for (int column = chain % 7 * 4; const auto& [type, input, output] : steps) {
            Node& node = preset.add(type);
            node.position = {260.0 * column++, 400.0 + 210 * row};
            if (!last.node.empty()) {
                preset.wires.push_back({last, {node.id, input}});
            }
            last = {node.id, output};
        }
        preset.wires.push_back({last, {"flow", "forces"}});
    }
    return preset;
}

/// The processor time of this thread, which other programs and the rasteriser's threads do not add to.
double now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

QString spread(std::vector<double> ms) {
    std::sort(ms.begin(), ms.end());
    return QString::asprintf("%.1f (%.1f, %.1f)", ms[ms.size() / 2], ms[ms.size() * 95 / 100], ms.back());
}

} // namespace

/// What one mouse move costs the UI thread on a graph of 300 nodes, in the whole window.
class CanvasBench : public QObject, CanvasUser {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_player = test::got(Player::create(m_document));
        m_window = std::make_unique<MainWindow>(m_document, *m_player);
        m_window->resize(1600, 980);
        use(graph());
        QVERIFY(showActive(*m_window));
        const QQuickWindow* scene = graph().quickWindow();
        connect(scene, &QQuickWindow::beforeFrameBegin, this, [this] { lap(); });
        connect(scene, &QQuickWindow::afterSynchronizing, this, [this] { m_syncMs += lap(); });
        connect(scene, &QQuickWindow::afterRendering, this, [this] { m_batchMs += lap(); });
        m_document.replace(graphOf(300));
        qInfo("%s; ms as median (95th percentile, worst)", m_player->device().renderer.c_str());
    }

    void cleanupTestCase() { m_window.reset(); }

    void dragEvent_data() {
        QTest::addColumn<QString>("what");
        QTest::addColumn<double>("zoom");
        for (const double zoom : {0.0, 0.3, 1.0}) {
            for (const char* what : {"node", "half", "all", "wire", "box", "pan"}) {
                if (zoom > 0 || QString(what) != "wire") {
                    QTest::addRow("%s at %s", what, zoom > 0 ? qPrintable(QString::number(zoom)) : "fit")
                        << QString(what) << zoom;
                }
            }
        }
    }

    void dragEvent() {
        QFETCH(QString, what);
        QFETCH(double, zoom);
        constexpr int moves = 30;
        const std::string subject = "remap39";
        m_document.history().setIndex(0);
        canvas().select({});
        canvas().fitAll();
        rest();
        if (zoom > 0) {
            canvas().zoomBy(zoom / canvas().zoom(), header(subject));
        }
        if (what == "all" || what == "half") {
            Part part = canvas().layout().everything();
            std::erase_if(part.nodes, [&](const std::string& id) {
                return what == "half" && (id.starts_with("oscillator") || id.starts_with("circle"));
            });
            canvas().select(part);
        }
        rest();
        QVERIFY(QTest::qWaitFor([this] { return m_player->idle(); }, 5 * patienceMs));

        const QPointF gap = canvas().toPosition(card(subject).bounds.topLeft() - QPointF(20, 20));
        const QPointF start = what == "wire" ? output(subject) : header(subject);
        const Qt::MouseButton button = what == "pan" ? Qt::MiddleButton : Qt::LeftButton;
        if (what == "box") {
            press(graph(), canvas().layout().linkAt(canvas().toPoint(gap), 6 / canvas().zoom()) != nullptr
                               ? QPointF(20, graph().height() - 20)
                               : gap);
        } else {
            press(graph(), start, button);
        }
        std::vector<double> event, sync, batch, total, raster;
        for (int move = 0; move < moves; ++move) {
            const double turn = move * 0.16;
            const QPointF position = start + QPointF(150 * std::cos(turn), 80 * std::sin(turn));
            // QTest's own mouseMove() would run the event loop, and so paint the window.
            QMouseEvent moved(QEvent::MouseMove, graph().mapTo(m_window.get(), position),
                              graph().mapToGlobal(position), Qt::NoButton, button, {});
            QElapsedTimer wall;
            wall.start();
            m_syncMs = m_batchMs = 0;
            lap();
            QCoreApplication::sendEvent(m_window->windowHandle(), &moved);
            event.push_back(lap());
            QCoreApplication::sendPostedEvents(&canvas());
            m_syncMs += lap();
            QVERIFY(QTest::qWaitFor([this] { return m_batchMs > 0; }));
            QCoreApplication::processEvents();
            sync.push_back(m_syncMs);
            batch.push_back(m_batchMs);
            total.push_back(event.back() + m_syncMs + m_batchMs);
            raster.push_back(static_cast<double>(wall.nsecsElapsed()) / 1e6);
        }
        canvas().cancelDrag();
        release(graph(), start, button);
        qInfo().noquote() << "event and edit" << spread(event) << "+ models and sync" << spread(sync)
                          << "+ batching" << spread(batch) << "=" << spread(total)
                          << "| wall clock until the window is painted" << spread(raster);
    }

private:
    [[nodiscard]] GraphPanel& graph() const { return *m_window->findChild<GraphPanel*>(); }

    double lap() {
        const double start = std::exchange(m_lapStart, now());
        return m_lapStart - start;
    }

    Document m_document{shippedLibrary()};
    std::unique_ptr<Player> m_player;
    std::unique_ptr<MainWindow> m_window;
    double m_lapStart = 0;
    double m_syncMs = 0;
    double m_batchMs = 0;
};

static const bool added = addSuite<CanvasBench>("canvas-bench");

#include "canvas_bench.moc"
