#include "core/preset/preset_file.h"
#include "tests/support.h"
#include "tests/ui/canvas_support.h"
#include "ui/document/watchers.h"
#include "ui/main_window.h"
#include "ui/viewport/stage_viewport.h"

#include <QFileDialog>
#include <QProcess>

using namespace seafire;

namespace {

constexpr auto spotDescription = R"({
  "type": "studio/spotlight", "label": "Spotlight", "category": "Studio", "help": "A round glow.",
  "outputs": [{"name": "mask", "type": "mask", "help": "A disc."}],
  "parameters": [{"name": "reach", "kind": "number", "default": 0.5, "range": [0, 4], "key": true,
                  "help": "Its radius."}]
})";
constexpr auto spotFunction = "Mask evaluate(Site at) { return distance(at.position, vec2(2.0)) - p_reach; }";

int largestDifference(const QImage& a, const QImage& b) {
    int largest = a.size() == b.size() ? 0 : 255;
    for (int y = 0; y < a.height() && largest < 255; ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            largest = std::max({largest, std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                std::abs(qBlue(p) - qBlue(q))});
        }
    }
    return largest;
}

} // namespace

/// The canvas in the whole window, with a simulation behind it.
class AuthoringTest : public QObject, CanvasUser {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_player = test::got(Player::create(m_document));
        m_window = std::make_unique<MainWindow>(m_document, *m_player);
        m_window->resize(1366, 768);
        use(graph());
    }

    void cleanupTestCase() { m_window.reset(); }

    void init() {
        QTest::failOnWarning(QRegularExpression("\\.qml|QRhi|QOpenGL|QQuick"));
        QVERIFY(showActive(*m_window));
        graph().setFocus();
    }

    void anEffectBuiltFromNothingRendersAsInTheEditor() {
        QVERIFY(preset().nodes.empty());
        add("domain");
        edit("flow cells", "32");
        edit("dye cells", "64");
        add("display");
        feed("display", "scene", "flat");
        feed("flat_view", "surface", "look");
        feed("look", "glow", "glow");
        feed("glow", "flow", "flow");
        feed("flow", "tracking", "tracking");
        feed("glow", "emitters", "shape");
        feed("shape", "shape", "circle");
        feed("flow", "forces", "curl");
        feed("circle", "radius", "oscillator");
        edit("low", "0.3");
        drag(graph(), output("domain"), header("tracking"));
        pressKeys(Qt::Key_Escape);
        const QImage atRest = picture();
        QCOMPARE(QString::fromStdString(describe(m_document.outline().problems)), QString());

        constexpr int steps = 20;
        for (int step = 0; step < steps; ++step) {
            pressKeys(Qt::Key_Period);
        }
        const QImage shown = picture();
        QCOMPARE(m_player->stepCount(), steps);
        QVERIFY(brightness(shown, shown.rect().center()) > brightness(atRest, shown.rect().center()) + 40);

        const QString file = saveAs("first");
        const QString size = QString("%1x%2").arg(shown.width()).arg(shown.height());
        QProcess render;
        render.start(SEAFIRE_CLI_PROGRAM, {"render", file, "--steps", QString::number(steps), "--size", size,
                                           "--out", pathOf("frames")});
        QVERIFY(render.waitForFinished(patienceMs));
        QVERIFY2(render.exitCode() == 0, render.readAllStandardError());
        QCOMPARE(largestDifference(QImage(pathOf("frames/beauty.png")), shown), 0);
    }

    void aNodeOfTwoFilesIsOfferedRunsAndIsSaved() {
        m_document.replace(smallPreset());
        const LibraryWatcher watcher(m_document);
        const Path folder = userNodeFolders().front();
        QVERIFY(makeFolder(folder));
        QVERIFY(writeAtomically(folder / "spotlight.glsl", spotFunction));
        QVERIFY(writeAtomically(folder / "spotlight.json", spotDescription));
        QTRY_VERIFY(m_document.library().find("studio/spotlight") != nullptr);
        QCOMPARE(QString::fromStdString(describe(m_document.library().skipped)), QString());

        feed("glow", "emitters", "shape");
        feed("shape", "shape", "spotlight");
        edit("reach", "1.5");
        pressKeys(Qt::Key_Escape);
        const QImage atRest = picture();
        m_player->step(10);
        const QImage lit = picture();
        QVERIFY(brightness(lit, lit.rect().center()) > brightness(atRest, lit.rect().center()) + 40);

        const Preset saved = test::got(loadPreset(saveAs("spot").toStdString()));
        QCOMPARE(saved.find("spotlight")->type, std::string("studio/spotlight"));
        QVERIFY(saved.find("spotlight")->values.at("reach") == Value(1.5));
    }

    void cardsShowThumbnailsMetersAndCosts() {
        m_document.replace(smallPreset());
        feed("flow", "obstacles", "circle");
        feed("flow", "confinement", "oscillator");
        edit("low", "3");
        edit("high", "3");
        m_player->step(3);
        settle();
        const auto readout = [this](const char* id) { return canvas().scene().readout(id); };
        QTRY_COMPARE(readout("oscillator")->reading, QString("3"));
        QTRY_VERIFY(readout("flow")->cost.endsWith(" ms"));
        // Each of the three evaluates the obstacles itself.
        QCOMPARE(readout("circle")->cost, QString("shared with Flow, Glow, Look"));
        VERIFY_MENTIONS(canvas().helpAt(header("flow")), "GPU time");

        // The mask's thumbnail is on screen, and follows an edit.
        const auto litPixels = [this] {
            const QRectF place = card("circle").preview.translated(card("circle").bounds.topLeft());
            const QRectF pixels(canvas().toPosition(place.topLeft()),
                                canvas().toPosition(place.bottomRight()));
            const QImage image = graph().grabFramebuffer().copy(pixels.toRect());
            int count = 0;
            for (int index = 0; index < image.width() * image.height(); ++index) {
                count += image.pixelColor(index % image.width(), index / image.width()).value() > 128 ? 1 : 0;
            }
            return count;
        };
        QTRY_VERIFY_WITH_TIMEOUT(litPixels() > 0, patienceMs);
        const int small = litPixels();
        click(graph(), header("circle"));
        edit("radius", "1.8");
        QTRY_VERIFY_WITH_TIMEOUT(litPixels() > 4 * small, patienceMs);
    }

private:
    [[nodiscard]] GraphPanel& graph() const { return *m_window->findChild<GraphPanel*>(); }
    [[nodiscard]] QString pathOf(const std::string& name) const {
        return QString::fromStdString((m_scratch / name).string());
    }

    /// In the margin that a fitted graph leaves.
    [[nodiscard]] QPointF blank() const { return {20, graph().height() - 20.0}; }

    void tidy() {
        pressKeys(Qt::Key_T);
        rest();
    }

    void add(const QString& query) {
        click(graph(), blank(), Qt::RightButton);
        pick(query);
        tidy();
    }

    /// Draws a wire from an input into the open, and adds a node at its end.
    void feed(const std::string& node, const std::string& port, const QString& query) {
        rest();
        drag(graph(), input(node, port), blank(), Qt::LeftButton, 2);
        pick(query);
        tidy();
    }

    /// Types a value of the selected node.
    static void edit(const QString& parameter, const QString& text) {
        pressKeys(Qt::Key_Return);
        pick(parameter);
        typeText(text + "\n");
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    QString saveAs(const std::string& name) {
        QString file = pathOf(name + ".seafire");
        QTimer typist;
        typist.callOnTimeout([&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr) {
                typist.stop();
                QVERIFY(showActive(*dialog));
                pressKeys(QKeySequence::SelectAll);
                typeText(file + "\n");
            }
        });
        typist.start(10);
        pressKeys(QKeySequence::Save);
        return file;
    }

    void settle() {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return m_player->settled(); }, patienceMs));
    }

    QImage picture() {
        settle();
        return m_window->findChild<StageViewport*>()->grabFramebuffer();
    }

    test::Scratch m_scratch;
    Document m_document{shippedLibrary()};
    std::unique_ptr<Player> m_player;
    std::unique_ptr<MainWindow> m_window;
};

static const bool added = addSuite<AuthoringTest>("authoring");

#include "authoring.moc"
