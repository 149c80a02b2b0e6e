#include "core/preset/preset_file.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/main_window.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/stage_viewport.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace seafire;

namespace {

constexpr QSize laptop(1366, 700);

/// How many textures, buffers and programs the whole program holds.
int sharedGlObjects() {
    constexpr GLuint highestName = 50000;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    context.setShareContext(QOpenGLContext::globalShareContext());
    if (!context.create() || !context.makeCurrent(&surface)) {
        return 0;
    }
    QOpenGLFunctions& gl = *context.functions();
    int count = 0;
    for (GLuint name = 1; name <= highestName; ++name) {
        count += gl.glIsTexture(name) + gl.glIsBuffer(name) + gl.glIsProgram(name);
    }
    context.doneCurrent();
    return count;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Result<std::unique_ptr<Player>> player = Player::create(m_document);
        QVERIFY2(player, player ? "" : describe(player.error()).c_str());
        m_player = std::move(*player);
        m_window = std::make_unique<MainWindow>(m_document, *m_player);
        m_window->resize(laptop);
        m_document.replace(smallPreset());
    }

    void cleanupTestCase() { m_window.reset(); }

    void init() {
        QTest::failOnWarning(QRegularExpression("\\.qml|QRhi|QOpenGL|QQuick"));
        QVERIFY(showActive(*m_window));
        m_player->setPlaying(false);
        m_document.history().setIndex(0);
        m_document.select({});
        m_player->reset();
        settle();
    }

    void itFitsALaptop() {
        QCOMPARE(m_window->size(), laptop);
        QVERIFY(stage().width() >= 600 && stage().height() >= 300);
        for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
            const bool onDemand = dock->objectName() == "editor" || dock->objectName() == "history";
            QCOMPARE(dock->isVisible(), !onDemand);
            if (onDemand) {
                dock->toggleViewAction()->trigger();
                settle();
            }
            QVERIFY2(m_window->rect().contains(dock->geometry()), qPrintable(dock->objectName()));
            QCOMPARE(m_window->size(), laptop);
            dock->setVisible(!onDemand);
            settle();
        }
    }

    void playPauseStepAndReset() {
        const QImage atRest = picture(stage());
        pressKeys(Qt::Key_Period);
        settle();
        QCOMPARE(m_player->stepCount(), 1);
        QTRY_VERIFY(named<QLabel>("clock").text().endsWith("step 1"));
        QVERIFY(named<QLabel>("clock").visibleRegion().boundingRect().width() > 100);

        pressKeys(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(m_player->stepCount() > 10, patienceMs);
        pressKeys(Qt::Key_Space);
        settle();
        const int64_t paused = m_player->stepCount();
        QTest::qWait(200);
        QCOMPARE(m_player->stepCount(), paused);

        stir();
        pressKeys(Qt::CTRL | Qt::Key_R);
        QCOMPARE(picture(stage()), atRest);
        QCOMPARE(m_player->stepCount(), 0);
    }

    void draggingLightsTheWaterUnderTheMouse() {
        const QImage dark = picture(stage());
        const QPointF end = stir();
        const QImage lit = picture(stage());
        const QPointF mirrored(end.x(), stage().height() - end.y());
        const QPointF opposite(stage().width() - end.x(), end.y());
        const auto gain = [&](QPointF place) { return brightness(lit, place) - brightness(dark, place); };
        QVERIFY2(gain(end) > 20, qPrintable(QString::number(gain(end))));
        QVERIFY(gain(end) > 2 * std::max(gain(mirrored), gain(opposite)));
    }

    void theFourBuffersAreLive() {
        QMap<QString, QImage> atRest;
        for (const QString name : {"density", "velocity", "divergence", "pressure"}) {
            atRest[name] = picture(viewport(name));
        }
        stir();
        for (const QString& name : atRest.keys()) {
            QVERIFY2(picture(viewport(name)) != atRest[name], qPrintable(name));
        }
    }

    void aPanelEditChangesThePictureAndNotTheFluid() {
        const QPointF end = stir();
        const QImage beauty = picture(stage());
        const QImage velocity = picture(viewport("velocity"));
        const int64_t steps = m_player->stepCount();

        m_document.select({"display"});
        settle();
        click(*m_window->findChild<ParameterPanel*>()->editor("display.exposure"), {20, 10});
        typeText("-3\n");
        QVERIFY(brightness(picture(stage()), end) < 0.8 * brightness(beauty, end));
        QCOMPARE(picture(viewport("velocity")), velocity);
        QCOMPARE(m_player->stepCount(), steps);

        // The slider has the keyboard, so Delete must spare the node.
        pressKeys(Qt::Key_Delete);
        pressKeys(QKeySequence::Undo);
        QCOMPARE(picture(stage()), beauty);
    }

    void theCameraOrbitsAndZoomsAsUndoableEdits() {
        const QImage before = picture(stage());
        const double distance = numberAt(m_document.preset(), "landscape.distance");
        drag(stage(), {200, 100}, {300, 120}, Qt::RightButton);
        scroll(stage(), {200, 100}, 2);
        QCOMPARE(m_document.history().index(), 2);
        QVERIFY(numberAt(m_document.preset(), "landscape.yaw") < -10);
        QVERIFY(numberAt(m_document.preset(), "landscape.distance") < distance);
        QVERIFY(picture(stage()) != before);
    }

    void aFailedCompileLeavesTheLastPlanRunning() {
        stir();
        const QImage before = picture(stage());
        const int64_t steps = m_player->stepCount();
        removeNode(m_document, "flow");
        QCOMPARE(picture(stage()), before);
        QVERIFY2(problemOn("glow").contains("needs a wire"), qPrintable(problemOn("glow")));
        QVERIFY(named<QLabel>("problems").isVisible());

        m_player->step(3);
        QVERIFY(picture(stage()) != before);
        QCOMPARE(m_player->stepCount(), steps + 3);

        pressKeys(QKeySequence::Undo);
        settle();
        QCOMPARE(problemOn("glow"), QString());
        QVERIFY(!named<QLabel>("problems").isVisible());
        QCOMPARE(m_player->stepCount(), steps + 3);
    }

    void resizingAndChoosingBuffersChangeNoState() {
        stir();
        m_player->step(4);
        const QImage undisturbed = picture(stage());

        m_player->reset();
        stir();
        auto& buffers = named<QComboBox>("buffers");
        const QByteArray layout = m_window->saveState();
        m_window->resize(1000, 620);
        buffers.setCurrentIndex(buffers.findData("curl"));
        m_player->step(4);
        QVERIFY(picture(stage()).size() != undisturbed.size());
        QCOMPARE(stage().buffer(), "curl");

        m_window->resize(laptop);
        settle();
        m_window->restoreState(layout);
        buffers.setCurrentIndex(buffers.findData("beauty"));
        QCOMPARE(picture(stage()), undisturbed);
    }

    void resetLayoutPutsTheDocksBack() {
        auto& density = named<QDockWidget>("density");
        auto& pressure = named<QDockWidget>("pressure");
        m_window->tabifyDockWidget(&density, &pressure);
        named<QDockWidget>("timeline").close();
        settle();
        named<QAction>("resetLayout").trigger();
        settle();
        QVERIFY(named<QDockWidget>("timeline").isVisible());
        QVERIFY(pressure.x() > density.x() && pressure.y() > density.y());
        QVERIFY(std::abs(pressure.height() - density.height()) <= 2);
    }

    void aViewportFloatsDocksAndReopensWithTheSamePicture() {
        stir();
        auto& dock = named<QDockWidget>("velocity");
        Viewport& view = viewport("velocity");
        view.setFixedSize(96, 96);
        const QImage docked = picture(view);
        GLenum error = GL_NO_ERROR;
        const QObject listener;
        connect(&view, &Viewport::rendered, &listener,
                [&] { error |= QOpenGLContext::currentContext()->functions()->glGetError(); });
        const auto holdings = [this] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return QList<qsizetype>{sharedGlObjects(), m_window->findChildren<QObject*>().size(),
                                    QGuiApplication::allWindows().size()};
        };
        // By then each of the exchange's three textures has been made.
        constexpr int warmRounds = 4;
        QList<qsizetype> warm;
        for (int round = 0; round < 20; ++round) {
            warm = round == warmRounds ? holdings() : warm;
            dock.setFloating(true);
            QVERIFY(QTest::qWaitForWindowExposed(&dock));
            QCOMPARE(picture(view), docked);
            dock.setFloating(false);
            dock.close();
            dock.show();
            QCOMPARE(picture(view), docked);
        }
        QVERIFY(warm.front() > 0);
        QCOMPARE(holdings(), warm);
        QCOMPARE(error, GLenum(GL_NO_ERROR));
        m_player->step(5);
        QVERIFY(picture(view) != docked);
    }

    void aClosedViewportIsNotDrawn() {
        const auto drawsInAStep = [this] {
            settle();
            const QSignalSpy draws(m_player.get(), &Player::drawn);
            m_player->step();
            settle();
            return draws.size();
        };
        const qsizetype all = drawsInAStep();
        named<QDockWidget>("pressure").close();
        QCOMPARE(drawsInAStep(), all - 1);
        named<QDockWidget>("pressure").show();
    }

    void theFloatingGraphStillEdits() {
        auto& dock = named<QDockWidget>("graph");
        dock.setFloating(true);
        QVERIFY(showActive(dock));
        GraphPanel& graph = *dock.findChild<GraphPanel*>();
        const Card card = graph.canvas().layout().cards.front();
        click(graph, graph.canvas().toPosition(card.bounds.center()));
        pressKeys(Qt::Key_Delete);
        QVERIFY(m_document.preset().find(card.id) == nullptr);
        pressKeys(QKeySequence::Undo);
        QVERIFY(m_document.preset().find(card.id) != nullptr);
        dock.setFloating(false);
    }

    void theWindowAnswersDuringASlowStep() {
        QVERIFY(m_document.setValue("flow.pressure_iterations", 1000.0));
        QVERIFY(m_document.setValue("domain.flow_cells", 128.0));
        settle();
        m_player->step(100000);
        GraphPanel& graph = *m_window->findChild<GraphPanel*>();
        const Card card = graph.canvas().layout().cards.front();
        click(graph, graph.canvas().toPosition(card.bounds.center()));
        QVERIFY(m_document.selection() == Selection{card.id});
        QTRY_VERIFY_WITH_TIMEOUT(m_player->stepCount() > 0, patienceMs);
        QVERIFY(!m_player->settled());

        pressKeys(Qt::CTRL | Qt::Key_R);
        settle();
        QCOMPARE(m_player->stepCount(), 0);
    }

    void theTimelineNamesItsDeviceAndEveryStage() {
        m_player->step(5);
        settle();
        Timeline& timeline = *m_window->findChild<Timeline*>();
        timeline.redraw();
        QCOMPARE(timeline.log().staged().size() + timeline.log().totals().size(), size_t(5));
        const QList<QTreeWidgetItem*> rows =
            named<QTreeWidget>("legend").findItems("pressure", Qt::MatchContains | Qt::MatchRecursive);
        QVERIFY(!rows.isEmpty());
        QVERIFY(rows.front()->text(1).toDouble() > 0);

        const QString label = named<QLabel>("device").text();
        QVERIFY(label.contains(QString::fromStdString(m_player->device().renderer)));
        QCOMPARE(label.contains("wall clock"), m_player->device().software);
    }

    void anotherPipelineCarriesOnFromTheSameState() {
        const QPointF end = stir();
        const double before = brightness(picture(stage()), end);
        named<QComboBox>("pipelines").setFocus();
        pressKeys(Qt::Key_End);
        QVERIFY(std::abs(brightness(picture(stage()), end) - before) < 1);
        QCOMPARE(m_document.outline().pipeline, Pipeline::Fragment);
        pressKeys(Qt::Key_Home);
        QVERIFY(!m_player->pipeline());
    }

    void closingAsksAboutUnsavedWork() {
        QVERIFY(m_document.setValue("display.exposure", 1.0));
        QVERIFY(m_window->isWindowModified());
        answerNext<QMessageBox>(*this, [](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!m_window->close());
    }

    void aSavedPresetReopensWithTheSamePicture() {
        const QTemporaryDir folder;
        const auto choose = [&](const QKeySequence& keys, const QString& name) {
            QVERIFY(showActive(*m_window));
            chooseNext(*this, folder.filePath(name));
            pressKeys(keys);
        };
        QVERIFY(m_document.setValue("glow.color", Numbers{1, 0.2, 0}));
        const Preset edited = m_document.preset();
        stir();
        const QImage before = picture(stage());
        choose(QKeySequence::Save, "ember");
        QVERIFY(loadPreset(folder.filePath("ember.seafire").toStdString()) == edited);
        QVERIFY(!m_window->isWindowModified());

        m_document.replace({});
        settle();
        QVERIFY(m_document.outline().buffers.empty());
        choose(QKeySequence::Open, "ember.seafire");
        QVERIFY(m_document.preset() == edited);
        settle();
        stir();
        QCOMPARE(picture(stage()), before);
        m_document.replace(smallPreset());
    }

private:
    template <typename Widget>
    [[nodiscard]] Widget& named(const QString& name) const {
        return *m_window->findChild<Widget*>(name);
    }

    [[nodiscard]] StageViewport& stage() const { return named<StageViewport>("stageViewport"); }
    [[nodiscard]] Viewport& viewport(const QString& buffer) const {
        return *named<QDockWidget>(buffer).findChild<Viewport*>();
    }

    [[nodiscard]] QString problemOn(const std::string& node) const {
        const std::vector<Card>& cards = m_window->findChild<GraphPanel*>()->canvas().layout().cards;
        return std::find_if(cards.begin(), cards.end(), [&](const Card& card) { return card.id == node; })
            ->problem;
    }

    void settle() {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return m_player->settled(); }, patienceMs));
    }

    QImage picture(Viewport& view) {
        settle();
        return view.grabFramebuffer();
    }

    /// Drags through the lower right of the picture, a step for each move so that it is repeatable.
    /// Returns a place that the stroke has just passed.
    QPointF stir() {
        constexpr int moves = 10;
        const QPointF from(stage().width() * 0.45, stage().height() * 0.68);
        const QPointF stride(stage().width() * 0.02, 0);
        settle();
        press(stage(), from);
        for (int move = 1; move <= moves; ++move) {
            moveTo(stage(), from + stride * move);
            m_player->step();
            settle();
        }
        release(stage(), from + stride * moves);
        m_player->step();
        settle();
        return from + stride * (moves - 3);
    }

    Document m_document{shippedLibrary()};
    std::unique_ptr<Player> m_player;
    std::unique_ptr<MainWindow> m_window;
};

static const bool added = addSuite<WindowTest>("window");

#include "window.moc"
