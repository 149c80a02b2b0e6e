// Times loading meshes and working out their distance fields, as the least of a few runs.
#include "core/scene/field_cache.h"
#include "core/scene/mesh_cache.h"
#include "tests/shapes.h"
#include "tests/support.h"

#include <chrono>
#include <ctime>

using namespace seafire;
using namespace seafire::test;

namespace {

template <typename Work>
void report(const char* what, const Work& work) {
    constexpr int runs = 3;
    using Clock = std::chrono::steady_clock;
    double wall = std::numeric_limits<double>::max();
    double processor = wall;
    for (int run = 0; run < runs; ++run) {
        const Clock::time_point start = Clock::now();
        const std::clock_t used = std::clock();
        work(run);
        wall = std::min(wall, std::chrono::duration<double>(Clock::now() - start).count());
        processor = std::min(processor, static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC);
    }
    fmt::print("{:<56}{:7.3f} s, {:.3f} s of processor time\n", what, wall, processor);
}

} // namespace

int main() {
    const Scratch folder;
    const PlacedMesh huge = placed(sphereBand(1, 0, 0.35F, {1000, 500}));
    const Path file = folder.write("huge.obj", objOf(huge));
    const auto disk = [&](int run) { return DiskCache(folder / std::to_string(run)); };
    report("Parsing and caching 1,000,000 triangles", [&](int run) { got(MeshCache(disk(run)).load(file)); });
    report("The same from the cache", [&](int run) { got(MeshCache(disk(run)).load(file)); });

    const Box box{{-1, -1.05, -1}, glm::mat3(1), {100, 35, 100}, 0.02F};
    const Fill fill{.level = -0.55F};
    const PlacedMesh usual = placed(sphereBand(1, 0, 0.35F, {100, 100}));
    report("100 x 35 x 100 cells, 20,000 triangles of one sheet", [&](int) {
        makeTank({&usual, 1}, box, fill);
    });
    report("The same with 1,000,000", [&](int run) { FieldCache(disk(run)).tank({huge}, box, fill); });
    report("The same from the cache", [&](int run) { FieldCache(disk(run)).tank({huge}, box, fill); });
}
