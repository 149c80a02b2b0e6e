#include "core/preset/clipboard.h"
#include "core/preset/preset_file.h"
#include "core/preset/rewire.h"
#include "core/preset/tidy.h"
#include "core/profile/node_cost.h"
#include "tests/support.h"

#include <QRectF>

#include <random>

using namespace seafire;
using namespace seafire::test;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void tidyNeverOverlapsCards() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const bool cyclic = seed % 2 == 1;
            Preset preset;
            TidyOptions options;
            for (unsigned index = 0; index < 2 * seed; ++index) {
                options.cards[preset.add("n").id].size = {20.5 + random() % 200, 20.0 + random() % 300};
                const Node& other = preset.nodes[random() % preset.nodes.size()];
                preset.wires.push_back({{preset.nodes.back().id, "out"}, {other.id, "in"}});
                if (cyclic && index % 5 == 0) {
                    preset.wires.push_back({{other.id, "out"}, {preset.nodes.back().id, "in"}});
                }
            }
            preset.wires.push_back({{"missing", "out"}, {"n", "in"}});
            tidy(preset, options);

            std::map<std::string, QRectF> boxes;
            for (const Node& node : preset.nodes) {
                const auto [width, height] = options.cards[node.id].size;
                const QRectF box(node.position[0], node.position[1], width, height);
                for (const auto& [id, earlier] : boxes) {
                    QVERIFY2(!box.intersects(earlier), qPrintable(QString::number(seed)));
                }
                boxes[node.id] = box;
            }
            preset.wires.pop_back();
            for (const Wire& wire : preset.wires) {
                QVERIFY(cyclic || wire.from.node == wire.to.node ||
                        boxes[wire.from.node].right() < boxes[wire.to.node].left());
            }
        }
    }

    void aPasteTakesNoIdFromItsOwnNodes() {
        Preset preset;
        preset.add("force/wind");
        Preset piece;
        piece.add("force/wind").position = {1, 1};
        piece.add("force/wind").position = {2, 2};
        QVERIFY(got(paste(preset, piece, {10, 0})).nodes == std::set<std::string>({"wind2", "wind3"}));
        QCOMPARE(preset.find("wind2")->position[0], 12.0);
    }

    void aPasteNeverMakesAPresetTooLargeToOpen() {
        Preset preset;
        for (int index = 0; index < 2100; ++index) {
            preset.nodes.push_back({"n" + std::to_string(index) + "_", "clock"});
        }
        const Preset before = preset;
        VERIFY_MENTIONS(errorOf(paste(preset, before, {})), "nodes: the list holds 4200; the limit is 4096");
        QVERIFY(preset == before);
    }

    void aClipOrAWholePresetReadsBack() {
        Preset piece;
        piece.add("mask/image").values["picture"] = std::string("/art/logo.png");
        piece.add("studio/shimmer").values["picture"] = std::string("logo.png");
        const Clip clip = got(parseClip(formatClip(piece, "/a")));
        QVERIFY(clip.piece == piece && clip.folder == Path("/a"));
        const Clip whole = got(parseClip(formatPreset(piece)));
        QVERIFY(whole.piece == piece && !whole.folder);
    }

    void anInsertedNodeKeepsItsWiresTurn() {
        Preset preset;
        for (const char* type : {"flow", "force/wind", "force/drag", "reroute"}) {
            preset.add(type);
        }
        preset.wires = {{{"wind", "force"}, {"flow", "forces"}}, {{"drag", "force"}, {"flow", "forces"}}};
        const std::vector<Wire> before = preset.wires;
        QVERIFY(insertOnWire(preset, *library(), before.front(), "reroute"));
        QCOMPARE(preset.sources({"flow", "forces"}).front().node, std::string("reroute"));
        dissolve(preset, *library(), "reroute");
        QVERIFY(preset.wires == before);
    }

    void aFusedPassCountsWholeForEachOfItsNodes() {
        Plan plan;
        plan.step.passes = {
            {.operations = {{.stage = "a", .scope = {"flow"}}}},
            {.operations = {{.stage = "b", .scope = {"flow"}}, {.stage = "c", .scope = {"glow"}}}}};
        std::map<std::string, NodeCost> costs =
            nodeCosts(CostSharing::of(plan), {{"a", "flow", 1, 2.0}, {"b + c", "flow", 1, 5.0}});
        QCOMPARE(costs["flow"].ownMs, 2.0);
        QCOMPARE(costs["flow"].sharedMs, 5.0);
        QCOMPARE(costs["glow"].ownMs, 0.0);
        QCOMPARE(costs["glow"].sharedMs, 5.0);
        QVERIFY(costs["glow"].sharers == std::set<std::string>{"flow"});
    }

    void aLeafIsPartOfTheSolverThatCallsIt() {
        const CostSharing sharing = CostSharing::of(got(shipped("fire").compile(Pipeline::Tuned)));
        QVERIFY(sharing.hostsOfLeaf.at("buoyancy") == std::set<std::string>{"flow"});
        QVERIFY(sharing.hostsOfLeaf.at("logs") == std::set<std::string>({"flow", "glow"}));
    }
};

QTEST_GUILESS_MAIN(EditingTest)

#include "editing.moc"
