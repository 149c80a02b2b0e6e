#include "core/preset/validate.h"
#include "core/text.h"
#include "tests/ui/workbench.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/code_view.h"
#include "ui/parameters/editor_panel.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"

#include <QDesktopServices>
#include <QDockWidget>
#include <QInputDialog>
#include <QProcess>
#include <QTreeWidget>
#include <QUndoView>

#include <random>

using namespace seafire;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view lampDescription = R"({
  "type": "studio/lamp", "label": "Harbour lamp", "category": "Studio", "help": "Lights everything.",
  "outputs": [{"name": "emitter", "type": "emitter"}],
  "parameters": [{"name": "power", "kind": "number", "default": 5, "range": [0, 10], "help": "How much."}]
})";
constexpr std::string_view lampCode =
    "Emitter evaluate(Site at) { return emission(1.0, vec3(1, 0, 0), p_power, 0.0); }\n";

/// Any edit that the panels can make. The starter's own nodes and wires stay, so most versions run.
void editAtRandom(Document& document, std::mt19937& random) {
    const auto anyOf = [&](const auto& items) { return items[random() % items.size()]; };
    const Library& library = document.library();
    const Preset preset = document.preset();
    const size_t core = 8;
    const size_t index = random() % preset.nodes.size();
    const Node& node = preset.nodes[index];
    const NodeType& type = *library.find(node.type);
    const ParameterType parameter = type.parameters.empty() ? ParameterType() : anyOf(type.parameters);
    const Address address{node.id, parameter.name};
    const double fraction = static_cast<double>(random() % 100) / 99;
    const auto edit = [&](const std::function<void(Preset&)>& change) { document.edit("edit", change); };

    const auto choice = random() % 12;
    if (index >= core && preset.nodes.size() > core + 8) {
        removeNode(document, node.id);
    } else if (choice == 0) {
        document.addNode(anyOf(library.nodes).name, {fraction * 1000, 300});
    } else if (choice == 1 && !parameter.name.empty() && parameter.signalPort()) {
        const char* generator = anyOf(std::array{"signal/keyframes", "signal/oscillator", "signal/noise"});
        edit([&](Preset& edited) { attachDriver(edited, library, address, generator); });
    } else if (choice == 2 && index >= core && !type.outputs.empty()) {
        const Node other = anyOf(preset.nodes);
        for (const Port& input : library.find(other.type)->inputs) {
            if (input.many) {
                document.addWire({{node.id, type.outputs.front().name}, {other.id, input.name}});
            }
        }
    } else if (choice == 3 && preset.wires.size() >= core) {
        document.removeWire(preset.wires.back());
    } else if (choice == 4 && index >= core) {
        edit([&](Preset& edited) { edited.find(node.id)->bypassed = !node.bypassed; });
    } else if (choice == 5) {
        edit([&](Preset& edited) {
            edited.frames.resize(random() % 3);
            edited.frames.push_back({"Frame", "A comment", node.position, {300, 200 + fraction}});
        });
    } else if (choice == 6 && !parameter.name.empty()) {
        edit([&](Preset& edited) {
            preset.controls.size() < 5 ? promote(edited, address)
                                       : demote(edited, anyOf(preset.controls).targets.front());
        });
    } else if (choice == 7 && !preset.controls.empty()) {
        edit([&](Preset& edited) {
            moveControl(edited, anyOf(preset.controls).name, anyOf(preset.controls).name);
            static_cast<void>(
                renameControl(edited, anyOf(preset.controls).name, "knob" + std::to_string(random() % 9)));
        });
    } else if (choice == 8) {
        document.select(fraction < 0.3 ? Selection() : Selection{node.id});
    } else if (!parameter.structural) {
        document.setValue(address.text(), std::lerp(parameter.softMin, parameter.softMax, fraction));
    }
}

} // namespace

class SessionTest : public Workbench {
    Q_OBJECT

public slots:
    void showFolder(const QUrl& url) { m_shown = url.toLocalFile().toStdString(); }

private slots:
    void initTestCase() { openWindow(); }

    void init() {
        named<QDockWidget>("editor").close();
        named<QDockWidget>("history").close();
        startAfresh();
    }

    void cleanupTestCase() { window.reset(); }

    void aUsersNodeAppearsRunsReloadsAndGoes() {
        const Path folder = userNodeFolders().front() / "studio";
        const auto tint = [this] {
            player->reset();
            player->step(10);
            const QImage lit = picture();
            return lit.pixelColor(lit.rect().center());
        };
        QVERIFY(!fs::exists(userNodeFolders().front()) && makeFolder(folder));
        QVERIFY(writeAtomically(folder / "lamp.json", lampDescription));
        QTRY_VERIFY(notice("nodes").contains("lamp.glsl"));
        QVERIFY(writeAtomically(folder / "lamp.glsl", lampCode));
        QTRY_VERIFY(document.library().find("studio/lamp") != nullptr);
        QVERIFY(notice("nodes").isEmpty());

        command("Graph/Add Node");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        typeText("harbour\n");
        QTRY_VERIFY(document.preset().find("lamp") != nullptr);
        QVERIFY(document.addWire({{"lamp", "emitter"}, {"glow", "emitters"}}));
        const QColor red = tint();
        QVERIFY2(red.red() > red.green() + 30, qPrintable(red.name()));
        command("File/Save");
        QCOMPARE(loadPreset(file("tide.seafire"))->find("lamp")->type, "studio/lamp");

        QVERIFY(writeAtomically(folder / "lamp.glsl", replaced(std::string(lampCode), "1, 0, 0", "0, 1, 0")));
        QVERIFY(writeAtomically(folder / "lamp.json",
                                replaced(std::string(lampDescription), "How much.", "Watts.")));
        auto* panel = window->findChild<ParameterPanel*>();
        QTRY_VERIFY(panel->editor("lamp.power")->toolTip().contains("Watts."));
        const QColor green = tint();
        QVERIFY2(green.green() > green.red() + 30, qPrintable(green.name()));

        fs::remove_all(folder);
        QTRY_VERIFY(document.library().find("studio/lamp") == nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(
            describe(document.outline().problems).find("studio/lamp") != std::string::npos, patienceMs);
        QVERIFY(panel->editor("lamp.power") == nullptr && !document.modified());
    }

    void theMenuOpensTheNodeFolder() {
        fs::remove_all(userNodeFolders().front());
        QDesktopServices::setUrlHandler("file", this, "showFolder");
        command("File/Open Node Folder");
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(m_shown == userNodeFolders().front() && fs::is_directory(m_shown));
    }

    void aCompileErrorIsMarkedOnTheArtistsLine() {
        document.addNode("custom/force", {});
        QVERIFY(document.addWire({{"force", "force"}, {"flow", "forces"}}));
        document.requestEdit({"force", "code"});
        const ValueEditor& editor = *window->findChild<EditorPanel*>()->editor();
        CodeView& view = *editor.findChild<CodeView*>();
        QTRY_VERIFY(view.hasFocus());

        view.goToLine(2);
        typeText("\nphase += wobble;");
        pressKeys(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(view.errorLine(), 3, patienceMs);
        const QLabel& error = *editor.findChild<QLabel*>("codeError");
        QVERIFY2(error.text().startsWith("Line 3") && error.text().contains("wobble"),
                 qPrintable(error.text()));
        QVERIFY(!player->playing()); // The spaces went to the code.

        pressKeys(Qt::CTRL | Qt::Key_Slash);
        QTRY_COMPARE_WITH_TIMEOUT(view.errorLine(), 0, patienceMs);
        QVERIFY(!error.isVisible() && document.outline().problems.empty());
        removeNode(document, "force");
        QVERIFY(window->findChild<EditorPanel*>()->editor() == nullptr);
    }

    void aRequestForANumberGoesToItsRow() {
        document.requestEdit({"glow", "brightness"});
        typeText("7\n");
        QCOMPARE(numberAt(document.preset(), "glow.brightness"), 7.0);
    }

    void theCurvesRulerSeeksAndTheDrivenRowMeters() {
        document.edit("drive", [&](Preset& preset) {
            attachDriver(preset, document.library(), {"glow", "brightness"}, "signal/keyframes");
        });
        document.requestEdit({"keyframes", "keys"});
        document.select({"glow"});
        settle();
        click(*window->findChild<EditorPanel*>()->editor(), {90, 6});
        settle();
        QVERIFY(player->seconds() > 0.1 && player->seconds() < 0.6);
        const auto* meter =
            window->findChild<ParameterPanel*>()->row("glow.brightness")->findChild<QLabel*>("meter");
        QTRY_VERIFY(meter->text().toDouble() > numberAt(document.preset(), "glow.brightness"));
    }

    void theHistoryGoesToAClickedStep() {
        for (const double brightness : {2.0, 3.0, 5.0}) {
            QVERIFY(document.setValue("glow.brightness", brightness));
        }
        command("View/Go To/Go to History");
        settle();
        QUndoView& view = *window->findChild<QUndoView*>();
        click(*view.viewport(), view.visualRect(view.model()->index(1, 0)).center());
        QCOMPARE(numberAt(document.preset(), "glow.brightness"), 2.0);
    }

    void helpListsEveryShortcutAndNoneIsUsedTwice() {
        command("Help/Shortcuts");
        auto& tree = named<QTreeWidget>("shortcuts");
        QSet<QKeySequence> seen;
        for (const QAction* action : window->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const bool local = action->shortcutContext() == Qt::WidgetShortcut ||
                                   action->shortcutContext() == Qt::WidgetWithChildrenShortcut;
                QVERIFY2(local || !seen.contains(keys), qPrintable(keys.toString()));
                QVERIFY2(local || !tree.findItems(action->iconText(), Qt::MatchRecursive).isEmpty(),
                         qPrintable(action->text()));
                seen += local ? QKeySequence() : keys;
            }
        }
        tree.window()->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        command("Help/About");
        auto* about = window->findChild<QDialog*>();
        QVERIFY(about->findChildren<QLabel*>().at(2)->text().contains("General Public License"));
        about->close();
    }

    void aThousandRandomEditsWhileSimulatingUndoAndRedoExactly() {
        constexpr int count = 1000;
        const std::string first = bytesOf(file("tide.seafire"));
        const auto saved = [this] {
            return document.save(file("tide.seafire")) ? bytesOf(file("tide.seafire")) : "";
        };
        const auto breathe = [](int index) {
            if (index % 100 == 0) {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        };
        settle();
        player->setPlaying(true);
        std::mt19937 random(11);
        for (int round = 0; document.history().count() < count; ++round) {
            editAtRandom(document, random);
            breathe(round);
        }
        QTRY_VERIFY_WITH_TIMEOUT(player->stepCount() > 0, patienceMs);
        const std::string last = saved();
        for (int index = count; index > 0; --index) {
            document.history().undo();
            breathe(index);
        }
        QCOMPARE(saved(), first);
        for (int index = 0; index < count; ++index) {
            document.history().redo();
            breathe(index);
        }
        QCOMPARE(saved(), last);
        QVERIFY(last != first);
        player->setPlaying(false);
    }

    void layoutsAreNamedAndRememberedButNotInScreenshots() {
        const auto shot = [this] {
            QProcess::execute(SEAFIRE_EDITOR_PROGRAM, {qtFile("tide.seafire"), "--size", "1366x768",
                                                       "--screenshot", qtFile("shot.png")});
            // The second buffer's dock, where the authoring layout has the editor.
            return QImage(qtFile("shot.png")).pixelColor(270, 120);
        };
        command("View/Layout/Authoring");
        settle();
        QVERIFY(named<QDockWidget>("editor").isVisible() && !named<QDockWidget>("density").isVisible());
        QVERIFY(named<QDockWidget>("parameters").height() > window->height() * 0.8);
        answerNext<QInputDialog>(*this, [](QInputDialog& dialog) {
            dialog.setTextValue("Mine\\wide");
            dialog.accept();
        });
        command("View/Layout/Save Layout");
        QVERIFY(window->close());

        const QColor restingVelocity = shot();
        QVERIFY2(restingVelocity.red() > 150 && restingVelocity.blue() < 50,
                 qPrintable(restingVelocity.name()));
        openWindow();
        QVERIFY(named<QDockWidget>("editor").isVisible() && !named<QDockWidget>("density").isVisible());
        command("View/Layout/Standard");
        QVERIFY(named<QDockWidget>("density").isVisible());
        command("View/Layout/Mine\\wide");
        QVERIFY(!named<QDockWidget>("density").isVisible());
        command("View/Layout/Delete Layout/Mine");
        QVERIFY(menuEntry(*window->menuBar(), "View/Layout/Mine") == nullptr);
    }

private:
    Path m_shown;
};

static const bool added = addSuite<SessionTest>("session");

#include "session.moc"
