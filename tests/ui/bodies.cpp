#include "core/scene/fit.h"
#include "core/text.h"
#include "tests/ui/scene_support.h"
#include "tests/ui/stage_rig.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/value_editor.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

using namespace seafire;
using Role = Grip::Role;

#define COMPARE_PLACES(found, expected, tolerance)                                                           \
    QVERIFY2(glm::distance(glm::dvec3(found), glm::dvec3(expected)) <= (tolerance),                          \
             fmt::format("{}, {}, {}", (found).x, (found).y, (found).z).c_str())

/// The gizmos of what has a place in the world.
class BodiesTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(writeAtomically(file("cube.obj"), cuboidObj({1, 1, 1})));
        QVERIFY(writeAtomically(file("trough.obj"), cuboidObj({2, 0.5, 1}, true, 30)));
        window->resize(720, 520);
    }

    void aMeshIsMovedTurnedAndStretched() {
        start(sceneryPreset(file("cube.obj")));
        document.select({"mesh"});
        drag(view(), on(grip(Role::Slide, 0)), seen(grip(Role::Slide, 0).place + glm::dvec3(0.5, 0, 0)),
             Qt::LeftButton, 200);
        QCOMPARE(document.history().count(), 1);
        COMPARE_PLACES(triple("mesh.position"), glm::dvec3(0.5, 0, 0), pixels);
        QVERIFY(triple("mesh.position").y == 0 && triple("mesh.position").z == 0);

        const QPointF patch = grip(Role::Glide, 1).shape.boundingRect().center();
        const glm::dvec3 held = camera().rayAt(patch).meetPlane({0, 0, 0}, {0, 1, 0}).value();
        drag(view(), patch, seen(held + glm::dvec3(-0.5, 0, 0.5)));
        COMPARE_PLACES(triple("mesh.position"), glm::dvec3(0, 0, 0.5), 2 * pixels);

        turn(1, 40);
        COMPARE_PLACES(triple("mesh.rotation"), glm::dvec3(0, 40, 0), 3);
        // Its own x has turned with it.
        const Grip stretch = grip(Role::Stretch, 0);
        QVERIFY(stretch.direction.z < -0.6);
        drag(view(), on(stretch), seen(glm::mix(body().pivot, stretch.place, 1.5)));
        COMPARE_PLACES(triple("mesh.scale"), glm::dvec3(1.5, 1, 1), 0.03);
        const Grip grow = grip(Role::Grow, 0);
        drag(view(), on(grow), seen(glm::mix(body().pivot, grow.place, 2.0)));
        COMPARE_PLACES(triple("mesh.scale"), glm::dvec3(3, 2, 2), 0.1);
        QCOMPARE(document.history().count(), 5);
    }

    void aRingTurnsAboutTheWorldsAxisWhateverTheRotation() {
        Preset preset = sceneryPreset(file("cube.obj"));
        preset.find("mesh")->values["rotation"] = Numbers{20, 50, -30};
        start(preset);
        document.select({"mesh"});
        turn(2, 45, Qt::ShiftModifier);
        const glm::dmat3 expected = glm::mat3_cast(glm::angleAxis(glm::radians(45.0), glm::dvec3(0, 0, 1))) *
                                    glm::dmat3(axesOf({20, 50, -30}));
        for (int axis = 0; axis < 3; ++axis) {
            COMPARE_PLACES(body().axes[axis], expected[axis], 1e-3);
        }
    }

    void shiftSnapsAndEscapeCancels() {
        start(sceneryPreset(file("cube.obj")));
        document.select({"mesh"});
        dragWith(Qt::ShiftModifier, on(grip(Role::Slide, 1)),
                 seen(grip(Role::Slide, 1).place + glm::dvec3(0, 0.62, 0)));
        QCOMPARE(triple("mesh.position").y, 0.6);

        const Preset before = document.preset();
        const QPointF from = on(grip(Role::Grow, 0));
        press(view(), from);
        moveTo(view(), from - QPointF(30, 30));
        QVERIFY(document.preset() != before);
        pressKeys(Qt::Key_Escape);
        release(view(), from);
        QVERIFY(document.preset() == before && document.history().count() == 1);
    }

    void gripsKeepTheirSizeOnScreen() {
        start(sceneryPreset(file("cube.obj")));
        document.select({"mesh"});
        QVERIFY(document.setValue("view.target_height", 0.0));
        const auto reach = [this] { return QLineF(seen(body().pivot), on(grip(Role::Grow, 0))).length(); };
        const double near = reach();
        QVERIFY(document.setValue("view.distance", 4000.0));
        QVERIFY(near > 40 && std::abs(reach() - near) < 0.1);
    }

    void aMeshFarFromItsOriginTurnsWhereItIs() {
        QVERIFY(writeAtomically(file("far.obj"), "v 100 0 0\nv 101 0 0\nv 100 1 1\nf 1 2 3\n"));
        start(sceneryPreset(file("far.obj")));
        document.select({"mesh"});
        view().setFocus();
        pressKeys(Qt::Key_F);
        QVERIFY(QLineF(seen({100.5, 0.5, 0.5}), QRectF(view().rect()).center()).length() < 1);
        turn(1, 45, Qt::ShiftModifier);
        settle();
        COMPARE_PLACES(triple("mesh.rotation"), glm::dvec3(0, 45, 0), 1e-6);
        COMPARE_PLACES(body().middle, glm::dvec3(100.5, 0.5, 0.5), pixels);
    }

    void aDrivenPlaceHasNoGripAndIsFollowed() {
        Preset preset = sceneryPreset(file("cube.obj"));
        const std::string keys =
            attachDriver(preset, document.library(), {"mesh", "position"}, "signal/keyframes");
        preset.find(keys)->values["keys"] = Points{{0, 1.5}, {1, 1.5}};
        start(preset);
        run(1);
        click(view(), seen({1.5, 0.5, 0}));
        QVERIFY(document.selection() == Selection{"mesh"});
        COMPARE_PLACES(body().pivot, glm::dvec3(1.5, 0, 0), 1e-6);
        QCOMPARE(std::ranges::count(gripsOf(body(), camera()), Role::Slide, &Grip::role), 0);
        click(view(), seen({-1, 2, 0}));
        QVERIFY(document.selection().empty());
    }

    void theCameraOrbitsPansAndFramesWithNoDomain() {
        start(sceneryPreset(file("cube.obj")));
        drag(view(), {100, 100}, {200, 100}, Qt::RightButton);
        QCOMPARE(numberAt(document.preset(), "view.yaw"), 0.0);
        const QPointF before = seen({0, 0.5, 0});
        dragWith(Qt::ShiftModifier, {100, 100}, {160, 140}, Qt::RightButton);
        QVERIFY(QLineF(seen({0, 0.5, 0}), before + QPointF(60, 40)).length() < 1);

        pressKeys(Qt::Key_F);
        QPolygonF corners;
        for (int corner = 0; corner < 8; ++corner) {
            corners += seen(view().scene().bodies().front().corner(corner));
        }
        QVERIFY(QRectF(view().rect()).contains(corners.boundingRect()));
        QVERIFY(corners.boundingRect().height() > 0.6 * view().height());
        QCOMPARE(document.history().count(), 3);
    }

    void aComparedVersionIsSeenThroughTheSameCamera() {
        start(sceneryPreset(file("cube.obj")));
        named<QAction>("holdB").trigger();
        drag(view(), {100, 100}, {150, 120}, Qt::RightButton);
        dragWith(Qt::ShiftModifier, {100, 100}, {130, 140}, Qt::RightButton);
        leave();
        // A part of the cube that is on B's side, clear of the divider and the captions.
        const QRect part(view().width() / 2 + 10, 60, view().width() / 3, view().height() - 120);
        const QImage wiped = picture().copy(part);
        named<QAction>("wipe").trigger();
        QCOMPARE(largestDifference(wiped, picture().copy(part)), 0);
    }

    void aFaceOfTheBoxMovesAloneAndTheLevelByItself() {
        start(pondPreset(file("trough.obj")));
        click(view(), seen({0.5, 1, 1}));
        QVERIFY(document.selection() == Selection{"box"});
        drag(view(), on(grip(Role::Face, 3)), seen({-1.4, 0.5, 0}));
        COMPARE_PLACES(triple("box.size"), glm::dvec3(2.4, 1, 2), pixels);
        QVERIFY(std::abs(body().corner(1).x - 1) < 1e-9);

        const Grip level = grip(Role::Level, 1);
        drag(view(), on(level), seen(level.place + glm::dvec3(0, 0.4, 0)));
        QVERIFY(std::abs(numberAt(document.preset(), "box.level") - 0.7) < pixels);
        QCOMPARE(document.history().count(), 2);
    }

    void theBoxFitsItsWalls() {
        start(pondPreset(file("trough.obj")));
        QVERIFY(!named<QPushButton>("fitAxes").isVisible());
        document.select({"box"});
        QCoreApplication::processEvents();
        click(named<QPushButton>("fitBounds"), {8, 8});
        const double across = 2 * std::cos(glm::radians(30.0)) + 0.5;
        QVERIFY(triple("box.size").x >= across && triple("box.size").x < 1.05 * across);
        click(named<QPushButton>("fitAxes"), {8, 8});
        COMPARE_PLACES(triple("box.rotation"), glm::dvec3(0, 30, 0), 0.1);
        QVERIFY(std::abs(triple("box.size").x - 2) < 0.1 && std::abs(triple("box.size").z - 1) < 0.1);
        QCOMPARE(document.history().count(), 2);
    }

    void anEmitterIsAimedAndWidened() {
        Preset preset = pondPreset(file("trough.obj"));
        preset.add("particles/emitter");
        start(preset);
        document.select({"emitter"});
        turn(2, 45, Qt::ShiftModifier);
        COMPARE_PLACES(triple("emitter.direction"), glm::normalize(glm::dvec3(1, -1, 0)), 1e-3);
        const double radius = numberAt(document.preset(), "emitter.radius");
        const Grip grow = grip(Role::Grow, 0);
        drag(view(), on(grow), seen(glm::mix(body().pivot, grow.place, 2.0)));
        QVERIFY(std::abs(numberAt(document.preset(), "emitter.radius") / radius - 2) < 0.05);
    }

    void aTableTopSceneIsEditedToTheMillimetre() {
        constexpr double millimetre = 0.001;
        Preset preset = pondPreset(file("trough.obj"));
        preset.remove("mesh");
        preset.find("box")->values = {
            {"cells", 8.0}, {"size", Numbers(3, 0.15)}, {"center", Numbers{0, 0.075, 0}}, {"level", 0.03}};
        preset.find("view")->values = {{"yaw", 30.0}, {"distance", 0.4}, {"target_height", 0.06}};
        preset.add("particles/emitter").values = {{"position", Numbers{0, 0.1, 0}}, {"radius", 0.004}};
        preset.add("particles/drain").values = {{"position", Numbers{0.04, 0.02, 0}}, {"radius", 0.01}};
        start(preset);
        for (const std::string id : {"emitter", "drain"}) {
            document.select({id});
            const glm::dvec3 place = triple(id + ".position") + glm::dvec3(0.013, 0, 0);
            drag(view(), on(grip(Role::Slide, 0)),
                 seen(grip(Role::Slide, 0).place + glm::dvec3(0.013, 0, 0)));
            COMPARE_PLACES(triple(id + ".position"), place, millimetre);
            const double radius = numberAt(document.preset(), id + ".radius");
            const Grip grow = grip(Role::Grow, 0);
            drag(view(), on(grow), seen(glm::mix(body().pivot, grow.place, 1.5)));
            QVERIFY(std::abs(numberAt(document.preset(), id + ".radius") / radius - 1.5) < 0.05);
        }

        const QPointF before = seen({0, 0.06, 0});
        dragWith(Qt::ShiftModifier, {100, 100}, {130, 120}, Qt::RightButton);
        QVERIFY(QLineF(seen({0, 0.06, 0}), before + QPointF(30, 20)).length() < 1);
        scroll(view(), {100, 100}, 1);
        const double distance = numberAt(document.preset(), "view.distance");
        QVERIFY(distance > 0.3 && distance < 0.39);

        // A key moves a slider by a hundredth of its span, which around a Box of 2 m is a metre.
        const ParameterType& radius =
            *findNamed(document.library().find("particles/drain")->parameters, "radius");
        const std::unique_ptr<ValueEditor> editor(makeEditor(radius, "drain.radius", document));
        editor->display(0.01);
        QTest::keyClick(editor->focusProxy(), Qt::Key_Right);
        QCOMPARE(numberAt(document.preset(), "drain.radius"), 0.01 + millimetre);
    }

    void aFlatShapeLiesOnTheLiquid() {
        Preset preset = pondPreset(file("trough.obj"));
        preset.add("mask/circle");
        start(preset);
        document.select({"circle"});
        // The box is 2 m square about the origin, and a domain's y runs away from the viewer.
        QVERIFY(QLineF(at({1.5, 0.25}), seen({0.5, 0.3, 0.75})).length() < 0.1);
    }

    void aLighterGridIsNamed() {
        Preset preset = pondPreset(file("trough.obj"));
        preset.find("box")->values = {{"cells", 16.0}, {"software_cells", 12.0}};
        start(preset);
        const auto& badge = named<QLabel>("lighter");
        QCOMPARE(badge.isVisible() && badge.text().contains("12 cells in place of 16"),
                 player->device().software);
    }

private:
    /// A little over two of them, in metres, at the presets' target.
    static constexpr double pixels = 0.02;

    [[nodiscard]] std::string file(const QString& name) const {
        return m_folder.filePath(name).toStdString();
    }
    [[nodiscard]] glm::dvec3 triple(const std::string& address) const {
        return tripleOf(valueAt(document.preset(), address));
    }
    [[nodiscard]] SceneCamera camera() const { return view().scene().camera().value(); }
    [[nodiscard]] QPointF seen(glm::dvec3 place) const { return camera().toView(place).value(); }
    [[nodiscard]] static QPointF on(const Grip& grip) { return grip.shape.back(); }
    [[nodiscard]] Body body() const { return *std::ranges::find_if(view().scene().bodies(), &Body::active); }

    [[nodiscard]] Grip grip(Role role, int axis) const {
        const std::vector<Grip> grips = gripsOf(body(), camera());
        return grips.at(std::ranges::find_if(grips,
                                             [&](const Grip& other) {
                                                 return other.sameAs({role, axis});
                                             }) -
                        grips.begin());
    }

    void dragWith(Qt::KeyboardModifiers keys, QPointF from, QPointF to,
                  Qt::MouseButton button = Qt::LeftButton) const {
        for (const auto& [type, place] : {std::pair(QEvent::MouseButtonPress, from),
                                          {QEvent::MouseMove, to},
                                          {QEvent::MouseButtonRelease, to}}) {
            QMouseEvent event(type, place, view().mapToGlobal(place),
                              type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, keys);
            QCoreApplication::sendEvent(&view(), &event);
        }
    }

    /// Takes a ring where no other grip is in the way.
    void turn(int axis, double degrees, Qt::KeyboardModifiers keys = {}) const {
        const Grip ring = grip(Role::Turn, axis);
        const QPointF from = *std::find_if(ring.shape.begin() + 8, ring.shape.end(), [&](QPointF position) {
            return gripAt(body(), camera(), position).value().grip.sameAs(ring);
        });
        const glm::dvec3 arm =
            camera().rayAt(from).meetPlane(body().pivot, ring.direction).value() - body().pivot;
        dragWith(keys, from,
                 seen(body().pivot + glm::angleAxis(glm::radians(degrees), ring.direction) * arm));
    }

    QTemporaryDir m_folder;
};

static const bool added = addSuite<BodiesTest>("bodies");

#include "bodies.moc"
