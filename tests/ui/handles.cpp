#include "tests/ui/stage_rig.h"

#include <QAction>
#include <QStatusBar>

using namespace seafire;

class HandlesTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void aBoxIsMovedSizedAndTurned_data() {
        QTest::addColumn<bool>("landscape");
        QTest::addColumn<QString>("buffer");
        QTest::newRow("landscape") << true << "beauty";
        QTest::newRow("flat buffer") << true << "velocity";
        QTest::newRow("flat view") << false << "beauty";
    }

    void aBoxIsMovedSizedAndTurned() {
        QFETCH(bool, landscape);
        QFETCH(QString, buffer);
        start(withEmitter(landscape ? smallPreset() : flatPreset(), "mask/box"));
        showBuffer(buffer);
        document.select({"shape"});

        drag(view(), at({2, 2}), at({1.5, 1.5}), Qt::LeftButton, 200);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(near(vectorAt("box.center"), {1.5, 1.5}));
        const glm::dvec2 centre = vectorAt("box.center");

        drag(view(), at(handle(Role::Size)), at(centre + glm::dvec2(0.75, 0.5)));
        QVERIFY(near(vectorAt("box.size") / 2.0, {0.75, 0.5}));
        drag(view(), at(handle(Role::Turn)), at(centre + glm::dvec2(-1, 1)));
        QVERIFY(std::abs(numberAt(document.preset(), "box.angle") - 45) < 2);
        // The corners have turned with it.
        drag(view(), at(handle(Role::Size)), at(centre + glm::dvec2(0, 1)));
        QVERIFY(near(vectorAt("box.size") / 2.0, glm::dvec2(std::sqrt(0.5))));
        QCOMPARE(document.history().count(), 4);
        run(1);
        QVERIFY(player->strokes().empty());
    }

    void aCircleIsSizedMovedByItsOutlineAndLeftAloneByEscape() {
        start(withEmitter(flatPreset()));
        document.select({"circle"});
        click(view(), at({2.3, 2}) + QPointF(3, 3));
        QCOMPARE(document.history().count(), 0);
        drag(view(), at({2.3, 2}), at({3, 2}));
        QVERIFY(std::abs(numberAt(document.preset(), "circle.radius") - 1) < 0.02);
        drag(view(), at({2, 3}), at({2.5, 3}));
        QVERIFY(near(vectorAt("circle.center"), {2.5, 2}));

        const Preset before = document.preset();
        press(view(), at({2.5, 2}));
        moveTo(view(), at({1, 1}));
        QVERIFY(document.preset() != before);
        pressKeys(Qt::Key_Escape);
        moveTo(view(), at({1, 2}));
        release(view(), at({1, 2}));
        QVERIFY(document.preset() == before);
        QCOMPARE(document.history().count(), 2);
    }

    void aPathGainsMovesAndLosesPoints() {
        Preset preset = flatPreset();
        preset.add("detector/path");
        start(preset);
        document.select({"path"});
        const auto points = [this] { return std::get<Points>(valueAt(document.preset(), "path.points")); };
        const auto point = [&](size_t index) { return glm::dvec2(points()[index][0], points()[index][1]); };

        // The spline bulges by an eighth of a side.
        doubleClick(view(), at({3.25, 2}));
        QCOMPARE(points().size(), size_t(5));
        QVERIFY(near(point(2), {3.25, 2}));
        drag(view(), at(point(2)), at({2.2, 2}));
        QVERIFY(near(point(2), {2.2, 2}) && point(1) == glm::dvec2(3, 1));
        QCOMPARE(document.history().count(), 2);

        for (int left = 5; left > 0; --left) {
            QTest::mouseClick(&view(), Qt::LeftButton, Qt::ControlModifier, at(point(0)).toPoint());
        }
        QVERIFY(points() == Points({{1, 3}}));
        QVERIFY(window->statusBar()->currentMessage().contains("points"));
    }

    void aFaintOutlineSelectsOnAClickAndStirsOnADrag() {
        start(withEmitter(flatPreset()));
        const QImage clean = picture();
        moveTo(view(), at({1, 1}));
        QVERIFY(picture() != clean);
        pressKeys(Qt::CTRL | Qt::Key_H);
        QCOMPARE(picture(), clean);
        pressKeys(Qt::CTRL | Qt::Key_H);

        stir({2, 2.3}, {3, 3}, 3);
        QVERIFY(document.selection().empty() && !player->strokes().empty());
        click(view(), at({2, 2.3}));
        QVERIFY(document.selection() == Selection{"circle"});
        pressKeys(Qt::Key_Escape);
        QVERIFY(document.selection().empty());
        QCOMPARE(document.history().count(), 0);
    }

    void aDrivenParameterHasNoHandleButPlacesTheOthers() {
        Preset preset = withEmitter(flatPreset());
        preset.add("signal/vector").values = {{"x", 1.0}, {"y", 3.0}};
        preset.wires.push_back({{"vector", "vector"}, {"circle", "center"}});
        start(preset);
        document.select({"circle"});
        QCOMPARE(view().handles().gizmos().at(0).handles.size(), size_t(1));
        QVERIFY(near(handle(Role::Radius), {1.3, 3}));

        document.edit("bypass", [](Preset& edited) { edited.find("vector")->bypassed = true; });
        settle();
        QCOMPARE(view().handles().gizmos().size(), size_t(1));
        QVERIFY(near(handle(Role::Move), {2, 2}));
    }

    void aUsersNodeGetsHandlesByTheNamesOfItsParameters() {
        Library library;
        const Result<NodeType> type =
            parseNodeType(R"({"type": "studio/lamp", "label": "Lamp", "category": "Masks",
            "help": "A lamp.", "outputs": [{"name": "mask", "type": "mask", "help": "Its shape."}], "parameters": [
            {"name": "position", "kind": "vector", "default": [1, 1], "range": [0, 4], "help": "Where."},
            {"name": "size", "kind": "number", "default": 1, "range": [0, 1.5], "help": "How large."},
            {"name": "angle", "kind": "number", "default": 0, "range": [0, 360], "help": "Which way."}]})");
        QVERIFY2(type, type ? "" : describe(type.error()).c_str());
        library.nodes = {*type};
        Preset preset;
        const Node lamp = preset.add(type->name);
        const Gizmo gizmo = gizmosOf(preset, library, {lamp.id}, {}, 4).at(0);
        QCOMPARE(gizmo.handles.size(), size_t(6));

        const auto dragged = [&](size_t handle, size_t parameter, glm::dvec2 place,
                                 bool constrained = false) {
            const ParameterType& held = type->parameters[parameter];
            return HandleDrag{gizmo, gizmo.handles[handle], held, held.fallback}.valueAt(place, constrained,
                                                                                         4);
        };
        QVERIFY(dragged(0, 0, {-2, 1.23456}) == Value(Numbers{0, 1.235}));
        QVERIFY(dragged(0, 0, {3, 1.5}, true) == Value(Numbers{3, 1}));
        QVERIFY(dragged(1, 1, {1.6, 1.6}) == Value(1.2));
        QVERIFY(dragged(1, 1, {3, 3}) == Value(1.5));
        QVERIFY(dragged(5, 2, {2, 1.05}, true) == Value(270.0));
    }

    void theBrushPaintsAndErasesWhatThenGlows() {
        Preset preset = flatPreset();
        preset.add("emitter/painted");
        preset.wires.push_back({{"painted", "emitter"}, {"glow", "emitters"}});
        start(preset);
        QVERIFY(!named<QWidget>("brushTray").isVisible());
        document.select({"painted"});
        QVERIFY(named<QWidget>("brushTray").isVisible());
        click(named<QWidget>("brushSize"), {20, 10});
        typeText("0,8\n");
        drag(view(), at({0.5, 1}), at({3.5, 1}));
        named<QAction>("erase").trigger();
        pressKeys(Qt::Key_BracketRight);
        click(view(), at({2, 1}));
        QCOMPARE(document.history().count(), 2);
        const auto strokes =
            parseStrokes(std::get<std::string>(valueAt(document.preset(), "painted.strokes"))).value();
        QVERIFY(strokes.size() == 2 && strokes[0].radius == 0.4 && strokes[1].radius == 0.5 &&
                strokes[1].erases);

        document.select({});
        run(5);
        const QImage lit = picture();
        QVERIFY(player->strokes().empty());
        QVERIFY(brightness(lit, at({1, 1})) > 50 && brightness(lit, at({3, 1})) > 50);
        QVERIFY(brightness(lit, at({2, 1})) < brightness(lit, at({1, 1})) / 2);
        QVERIFY(brightness(lit, at({1, 3})) < brightness(lit, at({1, 1})) / 2);
    }

    void theBrushLeavesStrokesThatItCannotRead() {
        start(flatPreset());
        document.edit("add", [](Preset& preset) {
            preset.add("mask/painted").values["strokes"] = std::string("pant 1 2 3");
        });
        document.select({"painted"});
        drag(view(), at({1, 1}), at({2, 1}));
        QCOMPARE(document.history().count(), 1);
        QVERIFY(window->statusBar()->currentMessage().contains("stroke 1"));
    }

private:
    using Role = Handle::Role;

    /// Within the pixel or two to which a test's mouse is rounded.
    [[nodiscard]] bool near(glm::dvec2 a, glm::dvec2 b) const { return QLineF(at(a), at(b)).length() < 2; }

    [[nodiscard]] glm::dvec2 vectorAt(const std::string& address) const {
        const auto numbers = std::get<Numbers>(valueAt(document.preset(), address));
        return {numbers[0], numbers[1]};
    }

    [[nodiscard]] glm::dvec2 handle(Role role) const {
        const std::vector<Handle>& handles = view().handles().gizmos().at(0).handles;
        return std::find_if(handles.begin(), handles.end(), [&](const Handle& h) { return h.role == role; })
            ->place;
    }
};

static const bool added = addSuite<HandlesTest>("handles");

#include "handles.moc"
