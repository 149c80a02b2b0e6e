#include "core/preset/curve.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

namespace {

Wire wire(const char* from, const char* to) {
    return {Address::parse(from).value(), Address::parse(to).value()};
}

Preset flashWith(const std::vector<Node>& nodes, const std::vector<Wire>& wires = {}) {
    Preset preset = shipped("validation/flash").preset;
    preset.nodes.insert(preset.nodes.end(), nodes.begin(), nodes.end());
    preset.wires.insert(preset.wires.end(), wires.begin(), wires.end());
    return preset;
}

QString refusal(const Preset& preset, const Wire& added) {
    return QString::fromStdString(refuseWire(preset, *library(), added).value_or(Diagnostic()).message());
}

std::string feeding(const Preset& preset, const char* input) {
    std::vector<std::string> nodes;
    for (const Address& source : flattened(preset, *library()).sources(Address::parse(input).value())) {
        nodes.push_back(source.node);
    }
    return join(nodes);
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void aSignalFitsOnlyParametersOfItsKind() {
        const Preset preset = flashWith({{"lfo", "signal/oscillator"}});
        QCOMPARE(refusal(preset, wire("lfo.value", "flow.confinement")), "");
        VERIFY_MENTIONS(refusal(preset, wire("lfo.value", "glow.color")), "takes color");
        VERIFY_MENTIONS(refusal(preset, wire("lfo.value", "domain.flow_cells")), "takes no signal");
        VERIFY_MENTIONS(refusal(preset, wire("lfo.value", "lfo.rate")), "cycle");
    }

    void whatVariesWithPlaceCannotDriveASolver() {
        const std::vector<Node> nodes = {
            {"heat", "signal/sample"}, {"twice", "signal/maths"}, {"lag", "signal/envelope"}};
        const auto complaint = [&](const std::vector<Wire>& wires) {
            return errorOf(compile(flashWith(nodes, wires), *library()));
        };
        QCOMPARE(complaint({wire("heat.value", "twice.a"), wire("twice.value", "flash.stimulus")}), "");
        VERIFY_MENTIONS(complaint({wire("heat.value", "twice.a"), wire("twice.value", "flow.confinement")}),
                        "flow.confinement: takes one value");
        VERIFY_MENTIONS(complaint({wire("heat.value", "lag.input"), wire("lag.value", "flash.stimulus")}),
                        "lag: remembers");
    }

    void aRerouteTakesTheTypeOfItsWires() {
        const std::vector<Node> nodes = {{"wind", "force/wind"}, {"a", "reroute"}, {"b", "reroute"}};
        const Preset fed = flashWith(nodes, {wire("wind.force", "a.input"), wire("a.output", "b.input")});
        VERIFY_MENTIONS(refusal(fed, wire("b.output", "flow.obstacles")), "gives force");
        const Preset feedingMasks =
            flashWith(nodes, {wire("a.output", "b.input"), wire("b.output", "flow.obstacles")});
        VERIFY_MENTIONS(refusal(feedingMasks, wire("wind.force", "a.input")), "takes mask");

        Preset whole = fed;
        whole.wires.insert(whole.wires.end(),
                           {wire("b.output", "flow.forces"), wire("b.output", "flow.kick")});
        QCOMPARE(feeding(whole, "flow.forces") + feeding(whole, "flow.kick"), "windwind");
        QVERIFY(compile(whole, *library()));
    }

    void aBypassedNodeHandsOnItsOperandOrNothing() {
        Preset preset =
            flashWith({{"slow", "signal/noise"}, {"lfo", "signal/oscillator"}, {"remap", "signal/remap"}},
                      {wire("slow.value", "lfo.rate"), wire("lfo.value", "remap.input"),
                       wire("remap.value", "flash.stimulus")});
        preset.find("remap")->bypassed = true;
        QCOMPARE(feeding(preset, "flash.stimulus"), "lfo");
        preset.find("lfo")->bypassed = true;
        QCOMPARE(feeding(preset, "flash.stimulus"), "");
        QVERIFY(got(compile(preset, *library())).signalFunctions.empty());
    }

    void aGraphThatDoublesAtEachNodeIsRefusedBeforeTheDriverSeesIt() {
        std::vector<Node> nodes = {{"m0", "mask/circle"}};
        std::vector<Wire> wires = {wire("m40.mask", "flash.shape")};
        for (int index = 1; index <= 40; ++index) {
            nodes.push_back({"m" + std::to_string(index), "mask/combine"});
            for (const char* input : {"a", "b"}) {
                wires.push_back({{nodes[index - 1].id, "mask"}, {nodes[index].id, input}});
            }
        }
        VERIFY_MENTIONS(errorOf(compile(flashWith(nodes, wires), *library())), "the limit is 2000");
    }

    void framesBypassAndCodeSurviveAFile() {
        Preset preset =
            flashWith({{"mine", "custom/force", {}, {{"code", "first\n\n  \"third\"\n"}}, true},
                       {"ramp", "color/ramp", {}, {{"ramp", Ramp{{0, {1, 0, 0}, true}, {1, {0, 0, 1}}}}}}});
        preset.frames.push_back({"<b>Title", "Two\nlines", {-10, 20}, {300, 200.5}});
        QVERIFY(got(parsePreset(formatPreset(preset))) == preset);
        VERIFY_MENTIONS(formatPreset(preset).c_str(), "\"first\",\n");
    }

    void aSmoothCurveNeverOvershoots() {
        const Points keys = {{0, 0}, {0.1, 10}, {2, 11}, {2.1, 0}};
        for (int index = 0; index < 200; ++index) {
            QVERIFY(sampleCurve(keys, 0.01 * index, Interpolation::Smooth) <=
                    sampleCurve(keys, 0.01 * (index + 1), Interpolation::Smooth));
        }
        QCOMPARE(sampleCurve(keys, 2, Interpolation::Smooth), 11.0);
        QCOMPARE(sampleCurve(keys, 0.025, Interpolation::Linear), 2.5);
        QCOMPARE(sampleCurve(keys, 1.99, Interpolation::Step), 10.0);
    }

    void aBrokenNodeFileIsNamedAndLeftOut() {
        const Scratch folder;
        folder.write("broken.json", "{\"type\": ");
        folder.write("lonely.json",
                     R"({"type": "force/lonely", "label": "L", "category": "Forces", "help": "H.",
            "outputs": [{"name": "force", "type": "force"}]})");
        const SharedLibrary loaded = got(loadLibrary({folder / ""}));
        QCOMPARE(loaded->nodes.size(), library()->nodes.size());
        VERIFY_MENTIONS(describe(loaded->skipped).c_str(), "broken.json: line 1");
        VERIFY_MENTIONS(describe(loaded->skipped).c_str(), "lonely.glsl: cannot be read");
    }
};

QTEST_APPLESS_MAIN(GraphTest)
#include "graph.moc"
