#include "core/media/image_file.h"
#include "core/preset/preset_file.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/stage_rig.h"
#include "ui/inspector/field_view.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/inspector/legend.h"
#include "ui/inspector/probe_strip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <cstring>

// Every compute dispatch of the program goes through this pointer of epoxy's.
extern "C" void (*epoxy_glDispatchCompute)(GLuint, GLuint, GLuint);

using namespace seafire;

namespace {

constexpr int flowCells = 32;

/// The dispatches that the worker makes during `work`. It must be idle before and after.
int dispatchesDuring(const std::function<void()>& work) {
    static std::atomic<int> count;
    static void (*real)(GLuint, GLuint, GLuint);
    count = 0;
    real = std::exchange(epoxy_glDispatchCompute, [](GLuint x, GLuint y, GLuint z) {
        ++count;
        real(x, y, z);
    });
    work();
    epoxy_glDispatchCompute = real;
    return count;
}

/// Of all the program's contexts, which share their names.
int liveTextures() {
    constexpr GLuint mostNames = 20000;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    context.setShareContext(QOpenGLContext::globalShareContext());
    int count = 0;
    if (context.create() && context.makeCurrent(&surface)) {
        for (GLuint name = 1; name < mostNames; ++name) {
            count += context.functions()->glIsTexture(name);
        }
    }
    return count;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<float> samplesOf(const QByteArray& npy) {
    const QByteArray data = npy.mid(npy.indexOf('\n') + 1);
    std::vector<float> samples(data.size() / sizeof(float));
    std::memcpy(samples.data(), data.data(), samples.size() * sizeof(float));
    return samples;
}

Preset stirredPreset() {
    Preset preset = flatPreset();
    preset.add("force/curl-noise").id = "swirl";
    preset.wires.push_back({{"swirl", "force"}, {"flow", "forces"}});
    return preset;
}

} // namespace

/// Two inspectors side by side, without the rest of the window.
class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_document.replace(stirredPreset());
        m_player = Player::create(m_document).value();
    }

    void init() {
        QTest::failOnWarning(QRegularExpression("QPainter|QObject"));
        m_window = std::make_unique<QWidget>();
        auto* row = new QHBoxLayout(m_window.get());
        row->addWidget(m_left = new InspectorPanel(m_document, *m_player, m_link));
        row->addWidget(m_right = new InspectorPanel(m_document, *m_player, m_link));
        m_window->resize(760, 520);
        m_link.setFraming({});
        m_document.history().setIndex(0);
        m_document.select({});
        m_document.selectStage({});
        m_player->reset();
        QVERIFY(showActive(*m_window));
        settle();
    }

    void cleanup() { m_window.reset(); }

    void probeRangeAndHistogramAgreeWithADump() {
        const QTemporaryDir folder;
        QVERIFY(savePreset(m_document.preset(), folder.filePath("swirl.seafire").toStdString()));
        QCOMPARE(
            QProcess::execute(SEAFIRE_CLI_PROGRAM, {"render", folder.filePath("swirl.seafire"), "--steps",
                                                    "12", "--buffer", "velocity", "--buffer", "pressure",
                                                    "--format", "npy", "--out", folder.path()}),
            0);
        m_left->setSubject({"project", "flow.pressure"});
        m_right->setSubject({"project", "flow.velocity"});
        run(12);
        choose(*m_right, "component", "Y");
        const glm::ivec2 cell(7, 21);
        click(part<FieldView>(*m_left), part<FieldView>(*m_left).toWidget(glm::dvec2(cell) + 0.5));

        for (const auto& [panel, name] :
             {std::pair(m_left, "pressure.npy"), std::pair(m_right, "velocity.npy")}) {
            const Analysis& shown = *panel->analysis();
            const std::vector<float> dump = samplesOf(bytesOf(folder.filePath(name)));
            const size_t channels = dump.size() / flowCells / flowCells;
            std::vector<double> values;
            for (size_t index = channels - 1; index < dump.size(); index += channels) {
                values.push_back(dump[index]);
            }
            const auto [least, most] = std::minmax_element(values.begin(), values.end());
            const double reach = std::max(-*least, *most);
            std::array<int, 64> bins{};
            for (const double value : values) {
                ++bins[std::min(static_cast<int>((value + reach) / (2 * reach) * 64), 63)];
            }
            QVERIFY(*least < 0 && *most > 0);
            QCOMPARE(shown.reading->step, 12);
            QCOMPARE(shown.statistics.min, *least);
            QCOMPARE(shown.statistics.max, *most);
            QCOMPARE(shown.histogram.bins, bins);
            QCOMPARE(part<QLineEdit>(*panel, "high").text(), QString::number(reach, 'g', 4));
            const QString probe = part<QLabel>(*panel, "probeText").text();
            const QString expected = QString::number(values[cell.y * flowCells + cell.x], 'g', 7);
            QVERIFY2(probe.startsWith("(7, 21)") && probe.contains(expected), qPrintable(probe + expected));
        }

        chooseNext(*this, folder.filePath("saved"));
        command(*m_right, "Save Cells");
        QCOMPARE(bytesOf(folder.filePath("saved.npy")), bytesOf(folder.filePath("velocity.npy")));
        chooseNext(*this, folder.filePath("saved.exr"));
        command(*m_right, "Save Texels");
        QCOMPARE(bytesOf(folder.filePath("saved.exr")).toStdString(),
                 *encodeExr(m_right->analysis()->reading->texels));
        QVERIFY(m_right->analysis()->reading->texels.size == glm::ivec2(flowCells + 1));
    }

    void hiddenOrClosedItCostsNothing() {
        const auto cost = [this] {
            m_player->reset();
            settle();
            const int dispatches = dispatchesDuring([this] { run(1); });
            return std::pair(dispatches, liveTextures());
        };
        m_window->hide();
        cost();
        const std::pair<int, int> idle = cost();
        QVERIFY(idle.first > 0 && idle.second > 0);

        m_left->setSubject({"forces", "flow.velocity"});
        m_window->show();
        const std::pair<int, int> open = cost();
        QVERIFY(open.first > idle.first * 3 / 2 && open.second > idle.second * 3 / 2);
        m_window->hide();
        QCOMPARE(cost(), idle);
        m_window->show();
        m_left->setCovered(true);
        m_right->setCovered(true);
        QCOMPARE(cost(), idle);
        m_left->setCovered(false);
        QCOMPARE(cost().second, open.second);
        m_window.reset();
        QCOMPARE(cost(), idle);
    }

    void openedLateItShowsTheSameStepAndChangesNothing() {
        m_left->setSubject({"forces", "flow.velocity", Moment::Change});
        run(33);
        const Image watched = m_left->analysis()->cells;
        const Image end = m_right->analysis()->cells;
        QVERIFY(m_left->analysis()->statistics.max > 0);

        m_window->hide();
        m_player->reset();
        run(33);
        m_window->show();
        settle();
        QVERIFY(m_left->analysis()->reading->step == 33 && !m_left->analysis()->reading->ahead);
        QVERIFY(m_left->analysis()->cells == watched && m_right->analysis()->cells == end);

        // An edit leaves the shown step as it was. Once its start is let go, no replay can give it back.
        QVERIFY(m_document.setValue("flow.viscosity", 0.05));
        settle();
        QVERIFY(m_left->analysis()->cells == watched);
        m_window->hide();
        settle();
        m_window->show();
        settle();
        QVERIFY(m_left->analysis()->reading->step == 34 && m_left->analysis()->reading->ahead);
        QVERIFY(m_player->stepCount() == 33 && m_right->analysis()->cells == end);
    }

    void aChangeIsAfterLessBefore() {
        m_left->setSubject({"project", "flow.pressure"});
        m_right->setSubject({"project", "flow.pressure", Moment::Before});
        run(3);
        const float after = m_left->analysis()->cells.at(5, 9);
        const float before = m_right->analysis()->cells.at(5, 9);
        choose(*m_right, "moment", "Change");
        QVERIFY(after != before);
        QCOMPARE(m_right->analysis()->cells.at(5, 9), after - before);
    }

    void itFollowsTheSelectionUnlessPinned() {
        m_right->setPinned(true);
        m_document.selectStage("curl + confinement");
        QCOMPARE(m_left->subject(), (Subject{"confinement", "flow.velocity"}));
        m_document.select({"glow"});
        QCOMPARE(m_left->subject(), (Subject{"advect dye", "glow.dye"}));
        QCOMPARE(m_right->subject(), (Subject{"", "velocity"}));

        choose(*m_right, "stage", "divergence");
        QCOMPARE(m_document.selectedStage(), "divergence");
        QCOMPARE(m_document.selection(), Selection{"flow"});
        QCOMPARE(m_left->analysis()->reading->subject, (Subject{"divergence", "flow.divergence"}));
    }

    void viewsPanAndZoomTogetherUntilUnlinked() {
        auto& left = part<FieldView>(*m_left);
        const auto& right = part<FieldView>(*m_right);
        const QPointF anchor = left.toWidget({8, 8}).toPoint();
        scroll(left, anchor, 4);
        QVERIFY(QLineF(left.toWidget({8, 8}), anchor).length() < 3);
        drag(left, anchor, anchor + QPointF(40, -30));
        QVERIFY(QLineF(left.toWidget({8, 8}), anchor + QPointF(40, -30)).length() < 3);
        QVERIFY(right.framing().zoom == 4 && right.framing() == left.framing() && !left.framing().probe);
        command(*m_left, "Link");
        pressKeys(Qt::Key_F);
        QVERIFY(left.framing() == Framing() && right.framing().zoom == 4);
    }

    void aRangeIsTypedOrDraggedAndMustMakeSense() {
        run(2);
        const auto type = [this](const QString& name, const QString& text) {
            part<QLineEdit>(*m_left, name).setFocus();
            pressKeys(QKeySequence::SelectAll);
            typeText(text + "\n");
            settle();
        };
        type("low", "0");
        type("high", "0,5");
        type("low", "7");
        type("high", "lots");
        run(1);
        QCOMPARE(m_left->analysis()->range, (ValueRange{0, 0.5}));
        drag(part<Legend>(*m_left), {100, 30}, {200, 30});
        settle();
        QVERIFY(m_left->analysis()->range.low > 0.1 && m_left->analysis()->range.high < 0.4);
        click(part<QWidget>(*m_left, "automatic"), {8, 8});
        settle();
        QCOMPARE(m_left->analysis()->range.high, m_left->analysis()->statistics.max);
    }

    void playingFeedsTheProbeAndPausingLandsOnTheShownStep() {
        m_left->setSubject({"project", "flow.velocity"});
        m_link.setFraming({.probe = QPointF(0.3, 0.6)});
        m_player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(part<ProbeStrip>(*m_left).history().values().size() > 3, patienceMs);
        m_player->setPlaying(false);
        settle();
        QCOMPARE(part<ProbeStrip>(*m_left).history().values().rbegin()->first, m_player->stepCount());
        QVERIFY(m_left->analysis()->cells == m_right->analysis()->cells);
    }

    void itSeesInsideAFusedPass() {
        m_player->setPipeline(Pipeline::Tuned);
        choose(*m_left, "stage", "curl");
        run(2);
        QVERIFY(m_left->analysis()->reading->facts.name == "flow.curl" &&
                m_left->analysis()->statistics.rms > 0);
        choose(*m_right, "stage", "forces");
        QVERIFY2(m_document.selectedStage().find(" + ") != std::string::npos,
                 m_document.selectedStage().c_str());
        QCOMPARE(m_left->subject().stage, "forces");
        m_player->setPipeline({});
    }

    void itOutlivesItsField() {
        QVERIFY(m_document.setValue("flow.advection", std::string("maccormack")));
        m_left->setSubject({"advect velocity", "flow.predicted"});
        run(1);
        QVERIFY(m_left->analysis()->reading->facts.name == "flow.predicted");
        QVERIFY(m_document.setValue("flow.advection", std::string("bilinear")));
        QVERIFY(m_document.setValue("domain.flow_cells", 16.0));
        settle();
        QCOMPARE(m_left->analysis()->reading->subject, (Subject{"advect velocity", "flow.velocity"}));
        QVERIFY(m_left->analysis()->cells.size == glm::ivec2(16));
        m_document.replace({});
        settle();
        QVERIFY(m_left->analysis() == nullptr);
    }

private:
    template <typename Widget>
    static Widget& part(const InspectorPanel& panel, const QString& name = {}) {
        return *panel.findChild<Widget*>(name);
    }

    static void command(const InspectorPanel& panel, const QString& entry) {
        menuEntry(*panel.findChild<QMenu*>({}, Qt::FindDirectChildrenOnly), entry)->trigger();
    }

    void choose(const InspectorPanel& panel, const QString& name, const QString& start) const {
        auto& box = part<QComboBox>(panel, name);
        box.setCurrentIndex(box.findText(start, Qt::MatchStartsWith));
        emit box.activated(box.currentIndex());
        settle();
    }

    void settle() const {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor(
            [this] {
                return m_player->settled() && (!m_window || (m_left->settled() && m_right->settled()));
            },
            patienceMs));
    }

    void run(int64_t steps) const {
        m_player->step(steps);
        settle();
    }

    Document m_document{shippedLibrary()};
    std::unique_ptr<Player> m_player;
    InspectorLink m_link;
    std::unique_ptr<QWidget> m_window;
    InspectorPanel* m_left = nullptr;
    InspectorPanel* m_right = nullptr;
};

static const bool added = addSuite<InspectorTest>("inspector");

#include "inspector.moc"
