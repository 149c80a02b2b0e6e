#include "core/plan/assets.h"
#include "tests/shapes.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;
namespace fs = std::filesystem;

class SceneCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aMeshComesBackWholeFromTheDisk() {
        const Scratch folder;
        const Path file = writeLargeMesh(folder);
        const DiskCache disk(folder / "cache");
        MeshCache first(disk);
        const std::shared_ptr<const Mesh> parsed = got(first.load(file));
        QCOMPARE(got(first.load(file)), parsed);
        QCOMPARE(first.parsed(), 1);

        MeshCache second(disk);
        const std::shared_ptr<const Mesh> kept = got(second.load(file));
        QCOMPARE(second.parsed(), 0);
        QVERIFY(kept->positions == parsed->positions && kept->triangles == parsed->triangles);
        QVERIFY(kept->least == parsed->least && kept->area == parsed->area);
        QCOMPARE(kept->diffuse.back(), glm::vec3(1, 0, 0));
        QCOMPARE(kept->report.openEdges, parsed->report.openEdges);
        VERIFY_MENTIONS(describe(kept->report.warnings).c_str(), "absent.mtl");
    }

    void aChangedMeshOrLibraryIsReadAgain() {
        const Scratch folder;
        const Path file = writeLargeMesh(folder);
        const DiskCache disk(folder / "cache");
        MeshCache running(disk);
        const auto both = [&](const auto& holds) {
            return holds(*got(MeshCache(disk).load(file))) && holds(*got(running.load(file)));
        };
        QVERIFY(both([](const Mesh& mesh) { return mesh.diffuse.back().r == 1; }));
        folder.write("paint.mtl", "newmtl red\nKd 0 0 1 \n");
        QVERIFY(both([](const Mesh& mesh) { return mesh.diffuse.back().b == 1; }));
        folder.write("absent.mtl", "");
        QVERIFY(both([](const Mesh& mesh) { return mesh.report.warnings.empty(); }));

        // As a copy that keeps the time of modification would.
        const fs::file_time_type modified = fs::last_write_time(file);
        std::string text = contentsOf(file);
        text.replace(text.find("v 0.000000"), 3, "v 7");
        fs::rename(folder.write("new.obj", text), file);
        fs::last_write_time(file, modified);
        QVERIFY(both([](const Mesh& mesh) { return mesh.greatest.x == 7; }));

        fs::remove(file);
        VERIFY_MENTIONS(errorOf(running.load(file)), "cannot be read");
    }

    void aDamagedOrUnusableCacheOnlyCostsTime() {
        const Scratch folder;
        const Path file = writeLargeMesh(folder);
        const std::shared_ptr<const Mesh> whole = got(MeshCache(DiskCache(folder / "cache")).load(file));
        const Path entry = filesUnder(folder / "cache", "").at(0);
        const std::string bytes = contentsOf(entry);
        std::string flipped = bytes;
        flipped[flipped.size() / 2] ^= 1;
        for (const std::string& damaged : {std::string(), bytes.substr(0, bytes.size() / 2), flipped}) {
            folder.write("cache/" + entry.filename().string(), damaged);
            MeshCache cache{DiskCache(folder / "cache")};
            QVERIFY(got(cache.load(file))->triangles == whole->triangles);
            QCOMPARE(cache.parsed(), 1);
            QCOMPARE(contentsOf(entry).size(), bytes.size());
        }
        // A file where the folder should be stops even a user who may write anywhere.
        for (const Path& unusable : {Path(), file / "cache"}) {
            QVERIFY(got(MeshCache(DiskCache(unusable)).load(file))->triangles == whole->triangles);
        }
    }

    void theDiskDropsWhatWasUsedLongestAgo() {
        const Scratch folder;
        const Path other = folder.write("notes.txt", std::string(5000, 'x'));
        const DiskCache disk(folder / "", 3500);
        const std::string bytes(1000, 'x');
        for (const char* key : {"a", "b", "c"}) {
            disk.keep(key, bytes);
        }
        for (const Path& file : filesUnder(folder / "", ".cached")) {
            fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
        }
        QVERIFY(disk.find("a") && disk.find("c"));
        disk.keep("d", bytes);
        disk.keep("huge", std::string(4000, 'x'));
        QVERIFY(disk.find("a") && !disk.find("b") && disk.find("c") && disk.find("d") && !disk.find("huge"));
        QVERIFY(fs::exists(other));
    }

    void aDistanceFieldIsKeptUntilItsMeshOrBoxChanges() {
        const Scratch folder;
        const DiskCache disk(folder / "cache");
        const Mesh fine = sphereBand(1, 0, 0.5F, {250, 200});
        const Box box{glm::vec3(-1.2F), glm::mat3(1), glm::ivec3(16), 0.15F};
        const Fill fill{.level = 0.3F};
        FieldCache first(disk);
        const std::vector walls = {placed(fine)};
        const std::shared_ptr<const Tank> made = first.tank(walls, box, fill);
        QCOMPARE(first.tank(walls, box, fill), made);

        FieldCache second(disk);
        const std::shared_ptr<const Tank> kept = second.tank({placed(fine)}, box, fill);
        QCOMPARE(second.made(), 0);
        QVERIFY(kept->walls.box == box && kept->walls.distances == made->walls.distances &&
                kept->filled == made->filled);
        QVERIFY(kept->leak.value().sill == made->leak.value().sill &&
                kept->liquid.reach == made->liquid.reach);

        Mesh dented = fine;
        dented.positions[9000] *= 0.5F;
        second.tank({placed(dented)}, box, fill);
        second.tank({placed(fine, {0, 0.1, 0})}, box, fill);
        second.tank(walls, box, {.level = -0.5F});
        QCOMPARE(second.made(), 3);
    }

    void anEditElsewhereWorksNothingOutAgain() {
        Effect pond = shipped("sound-pond");
        Assets assets;
        const auto pixels = [&] {
            const Plan plan = got(compile(pond.preset, *library(), {.assets = &assets, .software = true}));
            return plan.fields.at(plan.findField("box.distance").value()).pixels.image;
        };
        const std::shared_ptr<const Image> before = pixels();
        const int parsed = assets.meshes.parsed();
        for (Node& node : pond.preset.nodes) {
            if (node.type == "mesh") {
                node.values["roughness"] = 0.123;
            }
        }
        QCOMPARE(pixels(), before);
        QCOMPARE(assets.meshes.parsed(), parsed);
    }

private:
    static Path writeLargeMesh(const Scratch& folder) {
        folder.write("paint.mtl", "newmtl red\nKd 1 0 0\n");
        return folder.write("bowl.obj", "mtllib paint.mtl absent.mtl\nusemtl red\n" +
                                            objOf(placed(sphereBand(1, 0, 0.5F, {128, 80}))));
    }
};

QTEST_APPLESS_MAIN(SceneCacheTest)
#include "scene_cache.moc"
