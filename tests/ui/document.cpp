#include "ui/document/document.h"
#include "core/plan/compiler.h"
#include "core/preset/preset_file.h"
#include "tests/ui/support.h"
#include "ui/graph/cost_history.h"
#include "ui/player/mailbox.h"
#include "ui/player/speedometer.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <random>

using namespace seafire;

namespace {

void editAtRandom(Document& document, std::mt19937& random) {
    const auto anyOf = [&](const auto& items) { return items[random() % items.size()]; };
    const Node node = anyOf(document.preset().nodes);
    const Node other = anyOf(document.preset().nodes);
    const NodeType& type = *document.library().find(node.type);
    const NodeType& otherType = *document.library().find(other.type);
    const auto choice = random() % 10;
    if (choice == 0) {
        document.addNode(anyOf(document.library().nodes).name, {static_cast<double>(random() % 1000), 0});
    } else if (choice == 1 && document.preset().nodes.size() > 8) {
        removeNode(document, node.id);
    } else if (choice == 2 && !document.preset().wires.empty()) {
        document.removeWire(anyOf(document.preset().wires));
    } else if (choice < 6 && !type.outputs.empty() && !otherType.inputs.empty()) {
        document.addWire({{node.id, type.outputs.front().name}, {other.id, anyOf(otherType.inputs).name}});
    } else if (!type.parameters.empty()) {
        const ParameterType parameter = anyOf(type.parameters);
        const double value =
            std::lerp(parameter.softMin, parameter.softMax, static_cast<double>(random() % 100) / 99);
        document.setValue(node.id + "." + parameter.name, value);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_document.replace(smallPreset()); }

    void theStarterCompiles() { QVERIFY(compile(m_document.preset(), m_document.library())); }

    void undoAndRedoRestoreThePreset() {
        QVERIFY(m_document.setValue("flow.viscosity", 0.01));
        const Preset edited = m_document.preset();
        QVERIFY(m_document.modified());

        m_document.history().undo();
        QVERIFY(m_document.preset() == smallPreset());
        QVERIFY(!m_document.modified());
        m_document.history().redo();
        QVERIFY(m_document.preset() == edited);
    }

    void aRefusedOrIdleEditLeavesNoStep() {
        const Status refused = m_document.setValue("flow.viscosity", -1.0);
        QVERIFY(!refused);
        QCOMPARE(refused.error().front().place, "flow.viscosity");
        QVERIFY(!m_document.addWire({{"pointer", "detector"}, {"flow", "forces"}}));
        QVERIFY(m_document.setValue("domain.flow_cells", 32.0));
        QCOMPARE(m_document.history().count(), 0);
    }

    void aGestureIsOneStep() {
        for (const int round : {1, 2}) {
            const Gesture gesture = Gesture::begin();
            for (int event = 1; event <= 200; ++event) {
                QVERIFY(m_document.setValue("glow.brightness", round * 300.0 + event, gesture));
            }
            QCOMPARE(m_document.history().count(), round);
        }
        m_document.history().undo();
        QCOMPARE(numberAt(m_document.preset(), "glow.brightness"), 500.0);
    }

    void movingANodeRecompilesNothing() {
        const QSignalSpy changes(&m_document, &Document::changed);
        const QSignalSpy effects(&m_document, &Document::effectChanged);
        m_document.edit("move", [](Preset& preset) { preset.find("flow")->position[0] += 10; });
        QCOMPARE(changes.size(), 1);
        QCOMPARE(effects.size(), 0);
    }

    void undoingAnAddedNodeDeselectsIt() {
        const std::string id = m_document.addNode("force/wind", {});
        QVERIFY(m_document.selection() == Selection{id});
        m_document.history().undo();
        QVERIFY(m_document.selection().empty());
    }

    void aThousandRandomEditsUndoAndRedoExactly() {
        std::mt19937 random(7);
        while (m_document.history().count() < 1000) {
            editAtRandom(m_document, random);
        }
        const std::string last = formatPreset(m_document.preset());
        m_document.history().setIndex(0);
        QCOMPARE(formatPreset(m_document.preset()), formatPreset(smallPreset()));
        m_document.history().setIndex(1000);
        QCOMPARE(formatPreset(m_document.preset()), last);
    }

    void savingElsewhereKeepsRelativeFiles() {
        const QTemporaryDir temporary;
        const Path folder = temporary.path().toStdString();
        QVERIFY(makeFolder(folder / "deeper"));
        QVERIFY(m_document.save(folder / "a.seafire"));
        QVERIFY(m_document.setValue("look.noise_texture", std::string("noise.png")));
        QVERIFY(m_document.setValue("flow.viscosity", 0.01));

        QVERIFY(m_document.save(folder / "deeper/b.seafire"));
        QVERIFY(!m_document.modified());
        QVERIFY(valueAt(loadPreset(folder / "deeper/b.seafire").value(), "look.noise_texture") ==
                Value("../noise.png"));
        m_document.history().undo();
        QVERIFY(valueAt(m_document.preset(), "look.noise_texture") == Value("../noise.png"));
    }

    void aFailedOpenOrSaveChangesNothing() {
        const QTemporaryDir temporary;
        const Path broken = temporary.filePath("broken.seafire").toStdString();
        QVERIFY(writeAtomically(broken, "{\"format\": "));
        QVERIFY(m_document.setValue("flow.viscosity", 0.01));

        QVERIFY(!m_document.open(broken));
        QVERIFY(!m_document.save(broken / "under-a-file.seafire"));
        QVERIFY(m_document.modified());
        QVERIFY(m_document.path().empty());
        QCOMPARE(numberAt(m_document.preset(), "flow.viscosity"), 0.01);
    }

    void aShippedPresetAsksWhereToSave() {
        QVERIFY(m_document.open(findPreset(std::string(defaultPresetName)).value()));
        QVERIFY(m_document.needsPath());
    }

    void aFlickBetweenTwoStepsKeepsBothEnds() {
        PointerQueue queue;
        for (const float x : {1.0F, 2.0F, 3.0F, 4.0F}) {
            queue.push({{x, 0}, true});
        }
        queue.push({{4, 0}, false});
        for (const float x : {1.0F, 4.0F}) {
            const Pointer pointer = queue.pop();
            QVERIFY(pointer.down);
            QCOMPARE(pointer.position.x, x);
        }
        QVERIFY(!queue.pop().down);
    }

    void aDragThroughTheSkyHoldsUpNoStroke() {
        PointerQueue queue;
        for (int move = 0; move < 100; ++move) {
            queue.push({{0, 0}, false});
        }
        queue.push({{1, 0}, true});
        QVERIFY(!queue.pop().down);
        QVERIFY(queue.pop().down);
    }

    void speedIsMeasuredAcrossAReset() {
        Speedometer speedometer;
        speedometer.read(100, 50);
        speedometer.read(102, 0);
        QCOMPARE(speedometer.speed(), 1.0);
        speedometer.read(106, 1);
        QCOMPARE(speedometer.speed(), 0.25);
    }

    void costsAreCappedAndStartAfreshWithOtherStages() {
        CostHistory history;
        for (int64_t step = 1; step <= 1000; ++step) {
            history.add({.step = step, .gpuMs = static_cast<double>(step), .stages = {{"pressure", "flow"}}});
        }
        QCOMPARE(history.steps().size(), CostHistory::capacity);
        QCOMPARE(history.quantile(0.5, 3, std::mem_fn(&StepTiming::gpuMs)), 999.0);
        history.add({.step = 1001, .stages = {{"pressure + project", "flow"}}});
        QCOMPARE(history.steps().size(), size_t(1));
    }

private:
    Document m_document{shippedLibrary()};
};

static const bool added = addSuite<DocumentTest>("document");

#include "document.moc"
