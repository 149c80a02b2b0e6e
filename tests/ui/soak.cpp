#include "gpu/gl_census.h"
#include "tests/ui/workbench.h"
#include "ui/export/export_window.h"

#include <QElapsedTimer>

#include <malloc.h>

using namespace seafire;

/// Repeats one lap of work for $SEAFIRE_SOAK_MINUTES, and compares what the program holds after each.
class Soak : public Workbench {
    Q_OBJECT

    struct Held {
        double mebibytes = 0;
        int glObjects = 0;
        qsizetype widgets = 0;
    };

    void visit(const std::string& name) {
        Preset preset = loadPreset(findPreset(name).value()).value();
        for (Node& node : preset.nodes) {
            if (node.type == "domain") {
                node.values["flow_cells"] = 32.0;
                node.values["dye_cells"] = 64.0;
            } else if (node.type == "box") {
                node.values["software_cells"] = 16.0;
            }
        }
        document.replace(preset);
        player->step(4);
        settle();
        QVERIFY2(document.outline().problems.empty(), describe(document.outline().problems).c_str());

        for (const Node& node : preset.nodes) {
            document.select({node.id});
            QTest::qWait(1);
        }
        QVERIFY(document.setValue("display.exposure", 0.5));
        document.addNode("force/vortex", {});
        player->seek(2);
        settle();
        document.history().undo();
        player->setPlaying(true);
        QTest::qWait(200);
        player->setPlaying(false);
    }

    void exportSmall(const std::string& target) {
        document.replace(smallPreset());
        QVERIFY(document.setValue("export.frames", 4.0) && document.setValue("export.warm_up", 0.1) &&
                document.setValue("export.frame_size", Numbers{32, 32}));
        command("File/Export");
        auto& dialog = *window->findChild<ExportWindow*>();
        dialog.findChild<QPushButton*>(QString::fromStdString(target))->click();
        dialog.findChild<QLineEdit*>("folder")->setText(QString::fromStdString(file(target)));
        QPushButton& run = *dialog.findChild<QPushButton*>("run");
        QTRY_VERIFY_WITH_TIMEOUT(run.isEnabled(), patienceMs);
        std::filesystem::remove_all(file(target));
        run.click();
        QTRY_VERIFY_WITH_TIMEOUT(!run.text().startsWith("Cancel"), patienceMs);
        QVERIFY(!filesUnder(file(target), ".png").empty());
        dialog.close();
    }

    Held lap() {
        for (const char* name :
             {"bioluminescent-wake", "fire", "pool", "spill", "validation/column-collapse"}) {
            visit(name);
        }
        exportSmall("flipbook");
        exportSmall("web");
        document.replace(smallPreset());
        settle();
        static_cast<void>(QTest::qWaitFor([this] { return player->idle(); }, patienceMs));
        QTest::qWait(500);
        const struct mallinfo2 heap = mallinfo2();
        return {static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20), liveGlObjects,
                QApplication::allWidgets().size()};
    }

private slots:
    void nothingGrows() {
        const int minutes = qEnvironmentVariableIsSet("SEAFIRE_SOAK_MINUTES")
                                ? qEnvironmentVariableIntValue("SEAFIRE_SOAK_MINUTES")
                                : 30;
        openWindow();
        startAfresh();
        std::vector<Held> laps;
        QElapsedTimer clock;
        for (clock.start(); clock.elapsed() < minutes * 60000 && !QTest::currentTestFailed();) {
            const Held& held = laps.emplace_back(lap());
            qInfo("%5.1f min: %7.2f MiB, %d GL objects, %lld widgets",
                  static_cast<double>(clock.elapsed()) / 60000, held.mebibytes, held.glObjects, held.widgets);
        }
        window.reset();
        player.reset();

        // Caches fill during the first third, and the least of a third leaves out what was about to be freed.
        const auto third = std::ssize(laps) / 3;
        QVERIFY(third > 0);
        const auto least = [&](auto Held::*part, ptrdiff_t from) {
            return std::ranges::min(std::span(laps).subspan(from, third), {}, part).*part;
        };
        QVERIFY(least(&Held::mebibytes, 2 * third) <= 1.01 * least(&Held::mebibytes, third));
        QVERIFY(least(&Held::glObjects, 2 * third) <= least(&Held::glObjects, third));
        QVERIFY(least(&Held::widgets, 2 * third) <= least(&Held::widgets, third));
        QCOMPARE(liveGlObjects.load(), 0);
    }
};

static const bool added = addSuite<Soak>("soak");

#include "soak.moc"
