#include "core/scene/tank.h"

#include "core/scene/lattice.h"
#include "tests/shapes.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

#define VERIFY_NEAR(value, expected, tolerance)                                                              \
    QVERIFY2(std::abs((value) - (expected)) <= (tolerance),                                                  \
             fmt::format("{} is not {}", value, expected).c_str())

namespace {

Box boxAt(const BoxPlace& place, int cells) {
    const glm::mat3 axes = axesOf(place.rotation);
    const float cellSize = std::max({place.size.x, place.size.y, place.size.z}) / static_cast<float>(cells);
    return {place.center - axes * place.size / 2.0F, axes, glm::ceil(place.size / cellSize - 0.01F),
            cellSize};
}

/// Of 5 cm cells, about the origin.
const Box room = boxAt({.size = glm::vec3(2.4F)}, 48);
constexpr float cell = 0.05F;

Tank filled(const std::vector<PlacedMesh>& walls, float level, const Box& box = room,
            Holder holder = Holder::Auto) {
    return makeTank(walls, box, {holder, level});
}

float distanceIn(const DistanceVolume& volume, glm::vec3 world) {
    return distanceAt(volume, volume.box.fromWorld(world));
}

bool wetAt(const Tank& tank, glm::vec3 world) {
    const Box& box = tank.walls.box;
    const glm::ivec3 at = box.fromWorld(world) / box.cellSize;
    return tank.filled.at(at.x, at.y + at.z * box.cells.y) != 0 && distanceIn(tank.walls, world) > 0;
}

float capVolume(float radius, float depth) {
    return pi * depth * depth * (radius - depth / 3);
}

/// The worst error in cells, among the nodes that are within `reach` cells of the surface.
template <typename Exact>
float worstError(const DistanceVolume& volume, float reach, const Exact& exact) {
    const Box& box = volume.box;
    const Lattice lattice(box);
    float worst = 0;
    for (int node = 0; node < lattice.count(); ++node) {
        const float expected = exact(box.toWorld(glm::vec3(lattice.placeOf(node)) * box.cellSize));
        if (std::abs(expected) <= reach * box.cellSize) {
            worst = std::max(worst, std::abs(volume.distances.samples[node] - expected) / box.cellSize);
        }
    }
    return worst;
}

/// The places below `level` that liquid can reach from `start`, in steps of half a cell, even if it sinks a
/// quarter of a cell into the walls.
std::vector<glm::vec3> seepage(const DistanceVolume& volume, glm::vec3 start, float level) {
    const Box& box = volume.box;
    const Lattice fine(Box{box.corner, box.axes, 2 * box.cells, box.cellSize / 2});
    Flags seen(fine.count());
    std::vector<int> nodes = {fine.nodeAt(box.fromWorld(start) / box.cellSize * 2.0F)};
    std::vector<glm::vec3> reached;
    fine.flood(nodes, [&](int, int to, int) {
        const glm::vec3 own = glm::vec3(fine.placeOf(to)) * box.cellSize / 2.0F;
        const bool enters = std::exchange(seen[to], 1) == 0 && box.toWorld(own).y < level &&
                            distanceAt(volume, own) > -box.cellSize / 4;
        if (enters) {
            reached.push_back(box.toWorld(own));
        }
        return enters;
    });
    return reached;
}

} // namespace

class TankTest : public QObject {
    Q_OBJECT

private slots:
    void aSphereHasItsDistanceHoweverItIsWound() {
        Mesh ball = sphere(0.6F);
        for (size_t index = 0; index < ball.triangles.size(); index += 3) {
            std::swap(ball.triangles[index].x, ball.triangles[index].y);
        }
        const glm::vec3 centre(0.13, -0.07, 0.02);
        const auto exact = [&](glm::vec3 point) { return glm::distance(point, centre) - 0.6F; };
        for (const glm::vec3 rotation : {glm::vec3(0), glm::vec3(20, 50, -10), glm::vec3(0, 0, 180)}) {
            const Box box = boxAt({{}, glm::vec3(2.4F), rotation}, 48);
            const Tank tank = filled({placed(ball, centre)}, 0, box);
            VERIFY_NEAR(worstError(tank.walls, 1.5F, exact), 0, 0.06F);
            // Farther out it is of first order.
            VERIFY_NEAR(worstError(tank.walls, 100, exact), 0, 1);
        }
    }

    void aCuboidKeepsItsEdges() {
        const glm::vec3 size(1, 0.6, 0.8);
        // The first lies exactly on nodes.
        for (const glm::vec3 rotation : {glm::vec3(0), glm::vec3(0, 45, 0), glm::vec3(31, 17, 52)}) {
            const Tank tank = filled({placed(cuboid(size), {}, rotation)}, 0.1F);
            const auto exact = [&](glm::vec3 point) {
                const glm::vec3 beyond = glm::abs(point * axesOf(rotation)) - size / 2.0F;
                return glm::length(glm::max(beyond, 0.0F)) +
                       std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0F);
            };
            VERIFY_NEAR(worstError(tank.walls, 0.5F, exact), 0, 0.15F);
            VERIFY_NEAR(worstError(tank.walls, 2, exact), 0, 0.5F);
        }
    }

    void facesWithinASolidLeaveNoTrace() {
        const Mesh half = cuboid({0.8, 1, 1});
        const Tank tank = filled({placed(half, {-0.3, 0, 0}), placed(half, {0.3, 0, 0})}, 0);
        VERIFY_NEAR(distanceIn(tank.walls, {0.1, 0.25, 0}), -0.25F, 0.1F * cell);
    }

    void aThinTiltedBowlHoldsItsLiquid_data() {
        QTest::addColumn<float>("thickness");
        QTest::addColumn<float>("boxTilt");
        QTest::newRow("a sheet") << 0.0F << 0.0F;
        QTest::newRow("a sheet in a tilted box") << 0.0F << 30.0F;
        QTest::newRow("a third of a cell") << cell / 3 << 0.0F;
        QTest::newRow("a cell and a half") << 1.5F * cell << 0.0F;
    }

    void aThinTiltedBowlHoldsItsLiquid() {
        QFETCH(float, thickness);
        QFETCH(float, boxTilt);
        const glm::vec3 tilt(0, 0, 30);
        std::vector walls = {placed(bowl(1), {}, tilt)};
        if (thickness > 0) {
            walls.push_back(placed(bowl(1 + thickness), {}, tilt));
            const auto lip = [&](glm::vec2 at) {
                return (1 + at.y * thickness) *
                       glm::vec3(std::cos(2 * pi * at.x), 0, std::sin(2 * pi * at.x));
            };
            walls.push_back(placed(sheet({96, 1}, lip), {}, tilt));
        }
        // The rim's lowest point is at -sin 30 degrees.
        constexpr float level = -0.55F;
        const Tank tank = filled(walls, level, boxAt({{}, glm::vec3(2.6F), {0, 0, boxTilt}}, 52));
        QVERIFY(!tank.leak);
        VERIFY_NEAR(tank.liquid.volume / capVolume(1, 1 + level), 1, 0.02F);
        VERIFY_NEAR(tank.liquid.reach, std::sqrt(1 - level * level), cell / 2);
        VERIFY_NEAR(tank.liquid.depth, 1 + level, cell / 2);
        VERIFY_NEAR(glm::distance(tank.liquid.middle, {0, level, 0}), 0, cell / 2);

        const std::vector<glm::vec3> reached = seepage(tank.walls, {0, -0.8, 0}, level);
        QVERIFY(reached.size() > 1000);
        for (const glm::vec3 place : reached) {
            QVERIFY(glm::length(place) < 1 + cell / 2);
        }
        for (const glm::vec3 point : sphereBand(1, 0, 0.3F).positions) {
            VERIFY_NEAR(distanceIn(tank.walls, point), 0, 0.1F * cell);
            QVERIFY(distanceIn(tank.walls, point * (1 + 1.5F * cell)) < -0.75F * cell);
            QVERIFY(wetAt(tank, point * (1 - 0.2F * cell)));
        }
    }

    void aVesselWithCornersAndACrackHoldsToo() {
        Mesh tub = cuboid({1.5, 1, 1.1});
        tub.triangles.erase(tub.triangles.begin() + 6, tub.triangles.begin() + 8);
        // One side has its own vertices, and stands a little off.
        for (const size_t face : {6, 7}) {
            for (int corner = 0; corner < 3; ++corner) {
                tub.positions.push_back(tub.positions[tub.triangles[face][corner]] -
                                        glm::vec3(0.4F * cell, 0, 0));
                tub.triangles[face][corner] = tub.positions.size() - 1;
            }
        }
        const glm::vec3 turn(0, 25, 0);
        const Tank tank = filled({placed(tub, {}, turn)}, 0.3F);
        QVERIFY(!tank.leak);
        VERIFY_NEAR(tank.liquid.volume / (1.52F * 0.8F * 1.1F), 1, 0.03F);
        for (const glm::vec3 place : seepage(tank.walls, {}, 0.3F)) {
            QVERIFY(
                glm::all(glm::lessThan(glm::abs(place * axesOf(turn)), glm::vec3(0.77, 0.5, 0.55) + cell)));
        }
    }

    void aPartitionStopsLiquidOnBothSides() {
        const auto wall = [](glm::vec2 at) { return glm::vec3(0, 4.0F * at - 2.0F); };
        const PlacedMesh partition = placed(sheet({1, 1}, wall), {0.02, 0, 0}, {10, 20, 0});
        const Tank tank = filled({partition, placed(cuboid({3, 0.5, 3}), {0, -1, 0})}, 0);
        QVERIFY(wetAt(tank, {-0.8, -0.3, 0}) && wetAt(tank, {0.8, -0.3, 0}));
        for (const glm::vec3 place : seepage(tank.walls, {-0.8, -0.3, 0}, 2)) {
            QVERIFY(glm::dot(place - partition.offset, partition.matrix[0]) < 0);
        }
    }

    void anOverfilledBowlNamesItsLowestRim() {
        const Tank tank = filled({placed(bowl(1), {}, {0, 0, 30})}, -0.2F);
        const Leak leak = tank.leak.value();
        VERIFY_NEAR(leak.sill.value(), -0.5F, cell);
        VERIFY_NEAR(glm::distance(leak.place, {-std::sqrt(0.75F), -0.5, 0}), 0, 6 * cell);
        QVERIFY(wetAt(tank, {0, -0.3, 0}) && !wetAt(tank, {1.1, -1.1, 1.1}));

        const Tank sunk = filled({placed(bowl(1), {}, {0, 0, 30})}, -0.2F, room, Holder::Box);
        QVERIFY(!sunk.leak && wetAt(sunk, {0, -0.3, 0}) && wetAt(sunk, {1.1, -1.1, 1.1}));
    }

    void aHoleInTheFloorIsFound() {
        const Tank tank = filled({placed(sphereBand(0.9F, 0.05F, 0.5F), {0.1, 0, -0.2})}, -0.2F);
        VERIFY_NEAR(glm::distance(tank.leak.value().place, {0.1, -0.9, -0.2}), 0, 4 * cell);
        QVERIFY(wetAt(tank, {0, -0.5, 0}) && !wetAt(tank, {1.1, -1.1, 1.1}));
    }

    void aBowlOnTheGroundLeavesTheGroundDry() {
        const auto ground = [](glm::vec2 at) { return glm::vec3(200 * at.x - 100, -0.9, 200 * at.y - 100); };
        const Tank tank = filled({placed(bowl(0.9F)), placed(sheet({1, 1}, ground))}, -0.2F);
        VERIFY_NEAR(tank.liquid.volume / capVolume(0.9F, 0.7F), 1, 0.02F);
    }

    void liquidGoesRoundAnObstacleAndAPillar() {
        const Tank tank =
            filled({placed(sphere(0.5F), {-0.5, 0, 0}), placed(cuboid({0.5, 9, 0.5}), {0.6, 0, 0})}, 0);
        QVERIFY(!tank.leak);
        VERIFY_NEAR(tank.liquid.volume / (1.2F * (2.4F * 2.4F - 0.25F) - capVolume(0.5F, 0.5F)), 1, 0.005F);
        QVERIFY(distanceIn(tank.walls, {0.6, 1.1, 0}) < 0);
    }

    void liquidLiesOverALandscapeAndNotUnderIt() {
        const auto slope = [](glm::vec2 at) { return glm::vec3(4 * at.x - 2, 6 * at.x - 3, 4 * at.y - 2); };
        const Tank tank = filled({placed(sheet({7, 5}, slope))}, 0);
        QVERIFY(!tank.leak);
        // A wedge 0.8 m wide, and a block beside it where the slope has gone under the box.
        VERIFY_NEAR(tank.liquid.volume / (2.4F * 1.2F * (0.8F / 2 + 0.4F)), 1, 0.01F);
        QVERIFY(distanceIn(tank.walls, {1, -1, 0}) < -1);
    }

    void aFittedLandscapeHasAllItsLakesAndNothingUnderIt() {
        const auto hills = [](glm::vec2 at) {
            return glm::vec3(2 * at.x, 0.3F * std::sin(3 * pi * at.x) * std::sin(4 * pi * at.y), 2 * at.y);
        };
        const std::vector land = {placed(sheet({60, 60}, hills))};
        for (const int cells : {48, 100}) {
            // Half of the twelve lobes are hollows, whose mean depth is 4 / pi^2 of the deepest.
            const Tank lakes = filled(land, 0, boxAt(fitToBounds(land), cells));
            QVERIFY(!lakes.leak);
            VERIFY_NEAR(lakes.liquid.volume / (2 * 0.3F * 4 / (pi * pi)), 1, 0.05F);
        }
    }

    void aClosedMeshIsATankIfItFillsTheBoxOrIsSaidToBe() {
        const std::vector tub = {placed(cuboid({2, 1, 1.5}))};
        VERIFY_NEAR(filled(tub, 0.1F, boxAt(fitToBounds(tub), 48)).liquid.volume / (2 * 0.6F * 1.5F), 1,
                    0.02F);
        VERIFY_NEAR(filled({placed(sphere(1))}, 0, room, Holder::Walls).liquid.volume / capVolume(1, 1), 1,
                    0.01F);
        VERIFY_NEAR(filled({placed(cuboid(glm::vec3(9)))}, 0).liquid.volume / (2.4F * 2.4F * 1.2F), 1, 1e-3F);
    }

    void aBlockFillsExactlyItsCells() {
        constexpr float side = 0.05715F;
        const Box box{{}, glm::mat3(1), {80, 24, 4}, side / 10};
        const Tank tank = makeTank({}, box, {.blockGreatest = {side, 2 * side, 4 * box.cellSize}});
        QCOMPARE(std::count(tank.filled.samples.begin(), tank.filled.samples.end(), 1.0F), 10 * 20 * 4);
        VERIFY_NEAR(tank.liquid.depth, 2 * side / 8, 1e-5F);
    }

    void aMovingMeshHasItsDistanceAllRound() {
        const DistanceVolume ball = makeDistanceAround(placed(sphere(0.3F), {5, 0, 0}), 0.02F);
        VERIFY_NEAR(worstError(ball, 1.5F,
                               [](glm::vec3 at) {
                                   return glm::distance(at, {5, 0, 0}) - 0.3F;
                               }),
                    0, 0.06F);
        const DistanceVolume paddle =
            makeDistanceAround(placed(cuboid({0.5, 0.5, 0.001}), {}, {20, 30, 0}), 0.02F);
        for (const glm::vec3 point :
             sheet({9, 9}, [](glm::vec2 at) { return glm::vec3(0.4F * at - 0.2F, 0); }).positions) {
            QVERIFY(distanceIn(paddle, axesOf({20, 30, 0}) * point) < -0.45F * 0.02F);
        }
        const glm::ivec3 cells = makeDistanceAround(placed(cuboid({9000, 1, 1})), 0.001F).box.cells;
        QVERIFY(1.0 * cells.x * cells.y * cells.z <= 1 << 21);
    }

    void everySampleBecomesWalls() {
        const Path folder = Path(qEnvironmentVariable("SEAFIRE_SAMPLES").toStdString()) / "samples";
        const std::vector<Path> files = filesUnder(folder, ".obj");
        if (files.empty()) {
            QSKIP("SEAFIRE_SAMPLES names no samples");
        }
        for (const Path& file : files) {
            const std::vector walls = {placed(got(loadMesh(file)))};
            BoxPlace place = fitToPrincipalAxes(walls);
            place.size += 0.3F * glm::length(place.size);
            const Tank tank = filled(walls, 0, boxAt(place, 48));
            const float size = tank.walls.box.cellSize;
            const std::vector<float>& distances = tank.walls.distances.samples;
            QVERIFY2(std::all_of(distances.begin(), distances.end(),
                                 [&](float d) { return std::abs(d) < 90 * size; }),
                     file.c_str());
            // No face may be left out in the liquid, except for parts that are finer than a cell.
            double area = 0;
            double missed = 0;
            for (const glm::uvec3 corners : walls[0].mesh->triangles) {
                const glm::vec3 a = walls[0].vertex(corners.x);
                const glm::vec3 b = walls[0].vertex(corners.y);
                const glm::vec3 c = walls[0].vertex(corners.z);
                const float own = glm::length(glm::cross(b - a, c - a)) / 2;
                area += own;
                missed += distanceIn(tank.walls, (a + b + c) / 3.0F) > size / 2 ? own : 0;
            }
            QVERIFY2(missed <= std::max(0.05 * area, 1.0 * size * size),
                     fmt::format("{}: {}", file.string(), missed / area).c_str());
        }
    }

    void anglesComeBackFromTheirAxes() {
        VERIFY_NEAR(glm::distance(axesOf({0, 90, 0})[0], {0, 0, -1}), 0, 1e-6F);
        VERIFY_NEAR(glm::distance(axesOf({90, 90, 90})[0], {1, 0, 0}), 0, 1e-6F);
        VERIFY_NEAR(glm::distance(degreesOf(axesOf({-40, 170, 25})), {-40, 170, 25}), 0, 1e-3F);
        const glm::mat3 locked = axesOf({90, 30, 10});
        VERIFY_NEAR(glm::distance(axesOf(degreesOf(locked))[0], locked[0]), 0, 1e-5F);
    }

    void aFitFindsTheAxesHoweverTheMeshIsDivided() {
        const glm::vec3 turn(10, 35, -5);
        const glm::vec3 position(300, 2, -40);
        const auto speck = [](glm::vec2 at) { return glm::vec3(1.9, 0.4, 0.9) + glm::vec3(at, 0) * 1e-3F; };
        const std::vector meshes = {placed(cuboid({4, 1, 2}), position, turn),
                                    placed(sheet({40, 40}, speck), position, turn)};
        const BoxPlace place = fitToPrincipalAxes(meshes, 0.25F);
        VERIFY_NEAR(glm::distance(place.rotation, turn), 0, 0.05F);
        // A margin of a hundredth of the longest side, and a quarter of it above.
        VERIFY_NEAR(glm::distance(place.size, glm::vec3(4, 2, 2) + 0.08F), 0, 0.005F);
        VERIFY_NEAR(glm::distance(place.center, position + 0.5F * axesOf(turn)[1]), 0, 0.005F);

        Node box;
        placeBox(box, fitToPrincipalAxes(std::vector{placed(bowl(1))}, 0));
        QCOMPARE(std::get<Numbers>(box.values["rotation"]), (Numbers{0, 0, 0}));
        QCOMPARE(std::get<Numbers>(box.values["size"]), (Numbers{2.04, 1.04, 2.04}));
    }
};

QTEST_APPLESS_MAIN(TankTest)
#include "tank.moc"
