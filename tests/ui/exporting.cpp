#include "core/export/package.h"
#include "core/media/image_file.h"
#include "tests/ui/german_locale.h"
#include "tests/ui/stage_rig.h"
#include "tests/ui/workbench.h"
#include "ui/export/export_window.h"
#include "ui/export/flipbook_player.h"
#include "ui/export/settings_sheet.h"
#include "ui/parameters/parameter_row.h"

#include <QComboBox>
#include <QSlider>
#include <QTreeWidget>

using namespace seafire;

namespace {

using Tree = std::map<std::string, std::string>;

Tree treeOf(const Path& folder) {
    Tree tree;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        tree[entry.path().lexically_relative(folder).string()] = readText(entry.path(), 1 << 24).value_or("");
    }
    return tree;
}

/// Two frames side by side, of 16 by 16 texels in a red gutter of 2. A square of 4 by 4, half opaque, moves 4
/// texels right and 4 up.
Flipbook writeMovingSquare(const Path& folder, bool greenUp) {
    Flipbook book{.frames = 2, .grid = {2, 1}, .cellSize = {20, 20}, .gutter = 2, .motionScale = 0.25};
    book.conventions.vectorGreenUp = greenUp;
    book.textures = {{"color", "color.png", {40, 20}, true}, {"motion", "motion.png", {40, 20}}};
    Picture color({40, 20}, 4);
    Picture motion({40, 20}, 4);
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 40; ++x) {
            const glm::ivec2 inside(x % 20 - 2, y - 2);
            const int corner = 4 + 4 * (x / 20);
            const bool square =
                std::min(inside.x, inside.y) >= corner && std::max(inside.x, inside.y) < corner + 4;
            color.at(x, y, 0) =
                std::min(inside.x, inside.y) < 0 || std::max(inside.x, inside.y) >= 16 ? 255 : 0;
            color.at(x, y, 1) = square ? 137 : 0; // A quarter of white's light.
            color.at(x, y, 3) = square ? 128 : 0;
            motion.at(x, y, 0) = motion.at(x, y, 3) = 255;
            motion.at(x, y, 1) = greenUp ? 255 : 1;
        }
    }
    static_cast<void>(writeAtomically(folder / "color.png", encodePng(color).value()));
    static_cast<void>(writeAtomically(folder / "motion.png", encodePng(motion).value()));
    return book;
}

} // namespace

class ExportingTest : public Workbench {
    Q_OBJECT

    template <typename Widget>
    Widget& field(const QString& name = {}) const {
        return *m_dialog->findChild<Widget*>(name);
    }

    [[nodiscard]] QString said(const QString& label) const { return field<QLabel>(label).text(); }
    [[nodiscard]] bool running() const { return field<QPushButton>("run").text().startsWith("Cancel"); }
    [[nodiscard]] ParameterRow& row(const std::string& name) const {
        return *field<SettingsSheet>().row(name);
    }
    void push(const QString& name) const { click(field<QPushButton>(name), {8, 8}); }

    void openDialog() {
        showActive(*window);
        pressKeys(Qt::CTRL | Qt::Key_E);
        m_dialog = window->findChild<ExportWindow*>();
        QVERIFY(m_dialog != nullptr && showActive(*m_dialog));
    }

    void type(const std::string& setting, const QString& text) const {
        row(setting).setFocus();
        typeText(text + "\n");
    }

    void makeSmall() {
        QVERIFY(document.setValue("export.frames", 4.0) && document.setValue("export.warm_up", 0.25) &&
                document.setValue("export.atlas_size", Numbers{128, 128}) &&
                document.setValue("export.gutter", 2.0));
    }

    void exportTo(const QString& folder) const {
        field<QLineEdit>("folder").setText(folder);
        QTRY_VERIFY(field<QPushButton>("run").isEnabled());
        push("run");
        QTRY_VERIFY_WITH_TIMEOUT(!running(), patienceMs);
    }

    [[nodiscard]] QString layerOf(const QString& node) const {
        const QList<QTreeWidgetItem*> found = field<QTreeWidget>("nodes").findItems(node, Qt::MatchExactly);
        return found.isEmpty() ? QString() : found.front()->text(1);
    }

    void anEditStillChangesThePicture() {
        const QImage before = picture();
        QVERIFY(document.setValue("display.exposure", numberAt(document.preset(), "display.exposure") - 1));
        QVERIFY(picture() != before);
    }

private slots:
    void initTestCase() {
        openWindow();
        startAfresh();
        QVERIFY(savePreset(withEmitter(flatPreset()), file("tide.seafire")));
        QVERIFY(document.open(file("tide.seafire")));
    }

    void init() {
        document.history().setIndex(0);
        openDialog();
    }

    void theFirstSettingAddsTheNodeInOneStep() {
        const Preset before = document.preset();
        QVERIFY(before.find("export") == nullptr);
        QTRY_VERIFY(said("estimate").contains("MB"));
        type("frames", "9");
        QCOMPARE(numberAt(document.preset(), "export.frames"), 9.0);
        QCOMPARE(document.history().count(), 1);
        pressKeys(QKeySequence::Undo);
        QVERIFY(document.preset() == before);

        // A refused value adds nothing.
        QVERIFY(!document.setValue("export.frames", 0.0) && !document.setValue("nothing.frames", 1.0));
        QVERIFY(document.preset() == before);
        makeSmall();
        QTRY_VERIFY(said("estimate").contains("kB"));
        type("frames", "4000");
        QTRY_VERIFY(said("refusal").contains("fewer frames") && !field<QPushButton>("run").isEnabled());
    }

    void eachTargetShowsItsOwnSettingsAndWhatItKeeps() {
        QTRY_COMPARE(layerOf("Flow"), "Baked");
        QCOMPARE(layerOf("Pointer"), "Unsupported");
        QVERIFY(row("layout").isVisible() && !row("live").isVisible());
        for (const Target& target : exportTargets()) {
            push(QString::fromStdString(std::string(target.name)));
            QCOMPARE(said("untried").contains("has not been run in"), !target.triedInEngine);
            QVERIFY(m_dialog->minimumSizeHint().width() <= 1350 &&
                    m_dialog->minimumSizeHint().height() <= 690);
        }
        push("godot");
        QTRY_COMPARE(layerOf("Flow"), "Live");
        QCOMPARE(layerOf("Pointer"), "Values");
        QVERIFY(!row("layout").isVisible() && row("live").isVisible() && row("frames").isVisible());
        QVERIFY(document.setValue("export.baked", false));
        QVERIFY(!row("frames").isVisible());
    }

    void itWritesTheBytesOfTheCommandLineInAnyLocale() {
        makeSmall();
        const GermanLocale locale;
        QVERIFY(GermanLocale::active());
        type("loop_blend", "0,5");
        QCOMPARE(numberAt(document.preset(), "export.loop_blend"), 0.5);
        QVERIFY(document.setValue("export.fga", true) && document.setValue("export.ramps", true));
        QVERIFY(savePreset(document.preset(), file("tide.seafire")));
        for (const Target& target : exportTargets()) {
            if (!target.isPackage() && !target.always.flipbook) {
                continue;
            }
            const std::string name(target.name);
            const QString folder = QString::fromStdString(name);
            push(folder);
            exportTo("dialog/" + folder);
            QVERIFY2(said("outcome").startsWith("Wrote"), qPrintable(said("outcome")));
            QProcess program;
            program.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C");
            program.start(SEAFIRE_CLI_PROGRAM, {"export", qtFile("tide.seafire"), "--target", folder, "--out",
                                                qtFile("cli/" + folder)});
            QVERIFY(program.waitForFinished(patienceMs) && program.exitCode() == 0);

            const Tree expected = treeOf(file("cli/" + name));
            const Tree written = treeOf(file("dialog/" + name));
            QVERIFY(expected.size() > 3 && written.size() == expected.size());
            for (const auto& [path, bytes] : expected) {
                QVERIFY2(written.contains(path) && written.at(path) == bytes, (Path(name) / path).c_str());
            }
        }
        QVERIFY(formatPreset(document.preset()).find("dialog/") == std::string::npos);
    }

    void thePreviewLivesOnAfterAnyExport() {
        makeSmall();
        player->step(10);
        settle();
        player->setPlaying(true);
        exportTo(qtFile("out"));
        QVERIFY(player->playing());
        player->setPlaying(false);
        const Tree earlier = treeOf(file("out"));
        QVERIFY(earlier.contains("tide_color.png"));
        anEditStillChangesThePicture();

        QVERIFY(document.setValue("export.warm_up", 3000.0));
        push("run");
        QVERIFY(running() && !row("frames").isEnabled());
        push("run");
        QTRY_VERIFY_WITH_TIMEOUT(!running(), patienceMs);
        QVERIFY(said("outcome").startsWith("Cancelled") && treeOf(file("out")) == earlier);
        anEditStillChangesThePicture();

        // This one fails only once it has seen the frames.
        QVERIFY(document.setValue("export.warm_up", 0.25) &&
                document.setValue("export.alpha", std::string("straight")));
        exportTo(qtFile("out"));
        QVERIFY2(said("outcome").contains("use premultiplied"), qPrintable(said("outcome")));
        QVERIFY(treeOf(file("out")) == earlier);
        anEditStillChangesThePicture();
    }

    void thePlayerShowsWhatIsOnDisk() {
        makeSmall();
        QVERIFY(document.setValue("export.layout", std::string("sequence")) &&
                document.setValue("export.frame_size", Numbers{32, 32}));
        exportTo(qtFile("frames"));
        const auto centre = [this] {
            const QImage& shown = field<FlipbookPlayer>().picture();
            return shown.isNull() ? QColor() : shown.pixelColor(shown.rect().center());
        };
        QTRY_VERIFY(centre().value() > 100);

        // Another window, as on another day, finds the folder and whatever is in it by then.
        Picture magenta({32, 32}, 3);
        for (size_t index = 0; index < magenta.samples.size(); ++index) {
            magenta.samples[index] = index % 3 == 1 ? 0 : 255;
        }
        QVERIFY(writeAtomically(file("frames/tide_color.0002.png"), encodePng(magenta).value()));
        QVERIFY(std::filesystem::remove(file("frames/tide_color.0003.png")));
        delete m_dialog;
        openDialog();
        QCOMPARE(field<QLineEdit>("folder").text(), qtFile("frames"));
        auto& scrubber = field<QSlider>("frame");
        scrubber.setValue(1);
        scrubber.setValue(2 * scrubber.pageStep());
        QTRY_COMPARE(centre(), QColor(Qt::magenta));
        scrubber.setValue(3 * scrubber.pageStep());
        QTRY_VERIFY(field<FlipbookPlayer>().excuse().contains("tide_color.0003.png"));

        document.replace(flatPreset());
        QVERIFY(field<QLineEdit>("folder").text().isEmpty());
    }

    void particlesHaveTheirOwnSettingsAndPlayFromTheirFiles() {
        const Result<Effect> column =
            Effect::open("validation/column-collapse", loadLibrary({}).value(),
                         {"box.cells=16", "export.warm_up=0", "export.frames=3", "export.stride=30",
                          "export.loop=false", "export.baked=false"});
        document.replace(column.value().preset);
        push("godot");
        QTRY_COMPARE(layerOf("Flip"), "Live");
        QVERIFY(row("live").isVisible() && said("untried").isEmpty());
        push("unity");
        QTRY_COMPARE(layerOf("Flip"), "Baked");
        QVERIFY(said("untried").contains("live only in Godot"));
        QVERIFY(row("particle_limit").isVisible() && row("field_cells").isVisible() &&
                row("frames").isVisible());
        QVERIFY(!row("live").isVisible() && !row("vf").isVisible() && !row("atlas_size").isVisible());
        push("gltf");
        QTRY_VERIFY(said("refusal").contains("particles have none"));

        const FlipbookPlayer& shown = field<FlipbookPlayer>();
        // The share of the picture's width up to the last column that holds something.
        const auto reach = [&] {
            const QImage& picture = shown.picture();
            int last = 0;
            for (int index = 0; index < picture.width() * picture.height(); ++index) {
                const QPoint at(index % picture.width(), index / picture.width());
                last = picture.pixel(at) != picture.pixel(0, 0) ? std::max(last, at.x()) : last;
            }
            return picture.isNull() ? 0 : static_cast<double>(last) / picture.width();
        };
        auto& scrubber = field<QSlider>("frame");
        for (const QString target : {"ply", "unity"}) {
            push(target);
            QCOMPARE(row("loop").isVisible(), target == "unity");
            exportTo(qtFile(target));
            QVERIFY2(said("outcome").contains("Wrote"), qPrintable(said("outcome")));
            // The column stands at the left, and spreads to the right.
            scrubber.setValue(1);
            scrubber.setValue(0);
            QTest::qWait(300);
            QTRY_VERIFY(reach() > 0.1 && reach() < 0.45);
            const double first = reach();
            scrubber.setValue(scrubber.maximum());
            QTRY_VERIFY(reach() > first + 0.005);
        }
        auto& choice = field<QComboBox>("texture");
        QCOMPARE(choice.count(), 2);
        QTest::keyClick(&choice, Qt::Key_Down);
        QCOMPARE(choice.currentText(), "Velocity field");
        QTRY_VERIFY(reach() > 0.9 && !scrubber.isEnabled());
        document.replace(flatPreset());
    }

    void framesAreDecodedAsAnEngineDoes() {
        for (const bool greenUp : {true, false}) {
            Flipbook book = writeMovingSquare(file(""), greenUp);
            // Three pixels to a texel, so that the middle one lies on its centre.
            const auto seen = [&](FlipbookShot shot, int x, int y) {
                shot.room = {48, 48};
                return FlipbookReader(book, file("")).render(shot).value().pixelColor(3 * x + 1, 46 - 3 * y);
            };
            QCOMPARE(seen({}, 4, 4), QColor(0, 137, 0));
            QCOMPARE(seen({}, 3, 3), QColor(Qt::black));
            QCOMPARE(seen({}, 0, 15), QColor(Qt::black));
            QCOMPARE(seen({.frame = 1}, 11, 11), QColor(0, 137, 0));
            // Half-way it is whole in the middle, where a fade leaves half the light at each end.
            QCOMPARE(seen({.frame = 0.5}, 6, 9), QColor(0, 137, 0));
            QCOMPARE(seen({.frame = 0.5}, 5, 5), QColor(Qt::black));
            QCOMPARE(seen({.frame = 0.5, .glides = false}, 5, 5), QColor(0, 99, 0));
            // Linear 0.498 and 0.748 in sRGB.
            QCOMPARE(seen({.backdrop = Backdrop::White}, 4, 4), QColor(187, 224, 187));
            book.intensity = 3;
            QCOMPARE(seen({}, 4, 4), QColor(0, 225, 0));
            // 0.25 × 3 × 0.502 is 0.377.
            book.premultiplied = false;
            QCOMPARE(seen({}, 4, 4), QColor(0, 165, 0));
        }
    }

private:
    ExportWindow* m_dialog = nullptr;
};

static const bool added = addSuite<ExportingTest>("exporting");

#include "exporting.moc"
