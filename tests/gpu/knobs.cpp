#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "core/text.h"
#include "gpu/checks/bench.h"
#include "tests/support.h"

#include <cmath>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Well above float32 rounding, and above that of the half floats in pictures.
constexpr double leastChange = 2e-3;

/// Where a node goes in the rig, and where its parameters must show.
struct Placement {
    std::string input; ///< Empty for a node that the rig has already, under its type's name.
    std::string buffer;
    Values values;
};

/// What a parameter needs in order to matter, where the rig alone does not give it.
struct Setting {
    Values values; ///< By "node.parameter", with "it" for the node under test.
    std::string buffer;
    std::optional<Value> changed;
};

const Points triangle = {{1, 1}, {3, 1.5}, {2, 3}};
const std::string paintedLine = "paint 0.4 1 1 3 2.5";
const std::string recordedLine = "0,a,1,1,0.1\n0.3,a,2,2,0.1";

Placement placementOf(const NodeType& type) {
    static const std::map<std::string, Placement> special = {
        {"clock", {"", "density"}},
        {"domain", {"", "density"}},
        {"tracking", {"", "density"}},
        {"flow", {"", "velocity"}},
        {"glow", {"", "density"}},
        {"look", {"", "composite"}},
        {"landscape", {"", "beauty"}},
        {"display", {"", "beauty"}},
        {"flat-view", {"display.scene", "beauty"}},
        {"detector/track", {"tracking.detectors", "density", {{"rows", recordedLine}, {"radius", 0.4}}}},
        {"emitter/image", {"glow.emitters", "density", {{"picture", "first.png"}}}},
        {"emitter/painted", {"glow.emitters", "density", {{"strokes", paintedLine}, {"stimulus", 1.0}}}},
        {"emitter/path", {"glow.emitters", "density", {{"length", 0.5}, {"width", 0.2}, {"stimulus", 1.0}}}},
        {"emitter/shape", {"glow.emitters", "density", {{"flicker", 0.5}, {"stimulus", 1.0}}}},
        {"mask/image", {"lamp.shape", "density", {{"picture", "first.png"}}}},
        {"mask/painted", {"lamp.shape", "density", {{"strokes", paintedLine}}}},
        {"signal/maths", {"probe.stimulus", "density", {{"a", 0.9}, {"b", 0.6}}}},
        {"signal/remap", {"probe.stimulus", "density", {{"input", 0.7}}}},
        {"signal/sample", {"probe.stimulus", "density", {{"quantity", "x"}, {"gain", 0.25}}}},
        {"signal/vector", {"spot.center", "density"}}};
    static const std::map<std::string, Placement> byOutput = {
        {"detector", {"tracking.detectors", "density", {{"radius", 0.4}}}},
        {"force", {"flow.forces", "velocity"}},
        {"emitter", {"glow.emitters", "density"}},
        {"mask", {"lamp.shape", "density"}},
        {"number", {"probe.stimulus", "density"}},
        {"color", {"look.colors", "composite"}}};
    return special.contains(type.name) ? special.at(type.name) : byOutput.at(type.outputs.front().type);
}

Setting settingOf(const std::string& type, const std::string& parameter) {
    const Values walls = {{"domain.sides", "wall"}, {"domain.ends", "wall"}, {"flow.viscosity", 0.05}};
    const Values sky = {{"it.placement", "sky"}, {"it.pitch", -20.0}, {"it.target_height", 1.5}};
    const Values horizon = {{"it.pitch", 3.0}, {"it.hills", 3.0}};
    static const std::map<std::string, Setting> settings = {
        {"tracking.max_speed", {.changed = 0.5}},
        {"tracking.full_depth", {.changed = 0.4}},
        {"tracking.rate", {.changed = 5.0}},
        {"flow.viscosity", {.changed = 0.01}},
        {"flow.viscosity_gain", {{{"it.viscosity", 1e-3}}}},
        {"flow.density", {.buffer = "pressure"}},
        {"flow.knee_speed", {.changed = 0.2}},
        {"flow.contact_heat", {.buffer = "heat"}},
        {"flow.cooling", {.buffer = "heat"}},
        {"flow.wall_friction", {walls}},
        {"flow.lid_speed", {walls}},
        {"flow.multigrid_cycles", {{{"it.pressure_solver", "multigrid"}}, "divergence", 1.0}},
        {"look.pigment", {{{"it.ambient_color", Numbers{1, 1, 1}}}}},
        {"look.height_mode", {.buffer = "height"}},
        {"look.height_scale", {.buffer = "height"}},
        {"look.imprint_softness", {.buffer = "height"}},
        {"look.imprint_refill", {.buffer = "height"}},
        {"look.imprint_heap", {.buffer = "height"}},
        {"look.obstacle_height", {.buffer = "height"}},
        {"landscape.altitude", {sky}},
        {"landscape.curtain_height", {sky}},
        {"landscape.curtain_color", {sky}},
        {"landscape.clouds", {horizon}},
        {"landscape.hills", {horizon}},
        {"landscape.stars", {sky, "", 100.0}},
        {"landscape.visibility", {horizon}},
        {"landscape.edge_fade", {.changed = 1.5}},
        {"landscape.glitter", {.changed = 100.0}},
        {"display.exposure", {.buffer = "picture"}},
        {"display.bleach", {{{"it.exposure", 3.0}}, "picture"}},
        {"display.vignette", {.buffer = "picture"}},
        {"detector/path.scatter", {{{"it.count", 3.0}}}},
        {"detector/track.file", {.changed = "track.csv"}},
        {"detector/track.rows", {.changed = "0,a,3,1,0.1\n0.3,a,2,2,0.1"}},
        {"emitter/shape.start", {.changed = 0.3}},
        {"emitter/shape.duration", {.changed = 0.3}},
        {"signal/keyframes.loop", {{{"it.keys", Points{{0, 0}, {0.3, 1}}}}}},
        {"signal/threshold.input", {.changed = 1.0}},
        {"signal/threshold.level", {.changed = -1.0}},
        {"signal/threshold.duration", {{{"it.input", 1.0}}}},
    };
    const auto found = settings.find(type + "." + parameter);
    Setting setting = found != settings.end() ? found->second : Setting();
    if (parameter == "heat") {
        setting.buffer = "heat";
    }
    if (parameter == "depth") {
        setting.changed = 0.01;
    }
    return setting;
}

/// A third of the slider away, towards its farther end.
double moved(const ParameterType& parameter, double value) {
    const auto toSlider = [&](double x) {
        return parameter.logarithmic ? std::log(std::max(x, parameter.softMin)) : x;
    };
    const double low = toSlider(parameter.softMin);
    const double high = toSlider(parameter.softMax);
    const double place = toSlider(value) + (toSlider(value) > (low + high) / 2 ? -0.31 : 0.31) * (high - low);
    const double result = parameter.logarithmic ? std::exp(place) : place;
    return parameter.kind == ValueKind::Integer ? std::round(result) : result;
}

/// Every other option of a choice, or one other value of any other kind.
std::vector<Value> changesOf(const ParameterType& parameter, const Value& value) {
    switch (parameter.kind) {
    case ValueKind::Number:
    case ValueKind::Integer:
        return {moved(parameter, std::get<double>(value))};
    case ValueKind::Toggle:
        return {!std::get<bool>(value)};
    case ValueKind::Choice: {
        std::vector<Value> others(parameter.options.begin(), parameter.options.end());
        std::erase(others, value);
        return others;
    }
    case ValueKind::Vector:
        return {Numbers{std::get<Numbers>(value)[0] + 0.5, std::get<Numbers>(value)[1] + 0.3}};
    case ValueKind::Color:
        return {Numbers{0.3, 0.9, 0.1}};
    case ValueKind::Ramp:
        return {Ramp{{0, {0.3, 0.9, 0.1}}, {1, {1, 0, 0}}}};
    case ValueKind::Points:
        return {triangle};
    case ValueKind::Curve:
        return {Points{{0, 1}, {1, 0.2}}};
    case ValueKind::File:
        return {"second.png"};
    case ValueKind::Text:
        return {parameter.syntax == "glsl" ? replaced(std::get<std::string>(value), "p_a", "0.2")
                                           : "paint 0.3 3 1"};
    }
    return {};
}

std::string pictureOf(int stripe) {
    Picture picture({16, 12}, 4);
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            picture.at(x, y, 0) = x / stripe % 2 == 0 ? 255 : 0;
            picture.at(x, y, 3) = 255;
        }
    }
    return got(encodePng(picture));
}

} // namespace

/// Changes each parameter of each node in a small rig where everything is switched on.
class KnobsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_context = got(HeadlessContext::create());
        m_simulation.emplace(library(), m_context->device());
        m_folder.write("first.png", pictureOf(4));
        m_folder.write("second.png", pictureOf(7));
        m_folder.write("track.csv", "0,a,3,3,0.1\n0.3,a,2,3,0.1");
    }

    void cleanupTestCase() { m_simulation.reset(); }

    void noKnobIsDead_data() {
        QTest::addColumn<QString>("name");
        for (const NodeType& type : library()->nodes) {
            // The Export node changes files and no buffer, so tests/export/ tries its parameters.
            if (!type.parameters.empty() && type.name != "export") {
                QTest::newRow(type.name.c_str()) << type.name.c_str();
            }
        }
    }

    void noKnobIsDead() {
        QFETCH(QString, name);
        const NodeType& type = *library()->find(name.toStdString());
        QStringList dead;
        try {
            for (const ParameterType& parameter : type.parameters) {
                dead << deadValuesOf(type, parameter);
            }
        } catch (const CheckAborted& aborted) {
            QFAIL(describe(aborted.causes).c_str());
        }
        QVERIFY2(dead.isEmpty(), qPrintable(dead.join("; ")));
    }

private:
    [[nodiscard]] Effect rig() const {
        Effect effect = shipped("bioluminescent-wake");
        effect.file = m_folder / "rig.seafire";
        effect.preset.add("clock");
        set(effect, {{"clock.step_s", 0.05},
                     {"flow_cells", 24.0},
                     {"dye_cells", 48.0},
                     {"flow.pressure_iterations", 3.0},
                     {"flow.contact_heat", 500.0},
                     {"walker.radius", 0.4},
                     {"glow.shear_gain", 100.0},
                     {"glow.contact_gain", 20.0},
                     {"glow.patch_size", 0.3},
                     {"look.height_mode", "imprint"},
                     {"look.height_scale", 0.05},
                     {"look.core_scale", 1.0},
                     {"landscape.sun_color", Numbers{1, 1, 1}},
                     {"landscape.sun_elevation", 35.0},
                     {"landscape.roughness", 0.3}});
        attach(effect, "mask/box", "flow.obstacles", {{"center", Numbers{0.7, 3.2}}});
        for (const char* id : {"lamp", "probe"}) {
            effect.preset.nodes.push_back({id, "emitter/shape", {}, {{"stimulus", 1.0}}});
            effect.preset.wires.push_back({{id, "emitter"}, {"glow", "emitters"}});
        }
        effect.preset.nodes.push_back(
            {"spot", "mask/circle", {}, {{"center", Numbers{1, 1}}, {"radius", 0.7}}});
        effect.preset.wires.push_back({{"spot", "mask"}, {"probe", "shape"}});
        attach(effect, "mask/circle", "lamp.shape", {{"center", Numbers{3.3, 0.6}}});
        return effect;
    }

    /// Puts a node in the rig with something at each of its own inputs, and returns its id.
    static std::string place(Effect& effect, const NodeType& type, const Placement& placement) {
        if (placement.input.empty()) {
            return type.name;
        }
        std::string id = attach(effect, type.name, placement.input, placement.values);
        for (double x = 1.2; const Port& input : type.inputs) {
            if (input.type == "mask") {
                attach(effect, "mask/circle", id + "." + input.name,
                       {{"center", Numbers{x, 1.6}}, {"radius", 1.0}});
                x += 0.9;
            } else {
                effect.preset.wires.push_back({{"look", "surface"}, {id, input.name}});
            }
        }
        if (type.name.starts_with("emitter/")) {
            effect.preset.wires.push_back({{id, "emitter"}, {"flow", "heaters"}});
        }
        return id;
    }

    QStringList deadValuesOf(const NodeType& type, const ParameterType& parameter) {
        const Placement placement = placementOf(type);
        const Setting setting = settingOf(type.name, parameter.name);
        const std::string buffer = setting.buffer.empty() ? placement.buffer : setting.buffer;
        Effect effect = rig();
        const std::string id = place(effect, type, placement);
        for (const auto& [name, value] : setting.values) {
            set(effect, {{name.starts_with("it.") ? id + name.substr(2) : name, value}});
        }
        if (parameter.name == "release" || parameter.name == "cooldown") {
            attach(effect, "signal/oscillator", id + ".input", {{"rate", 4.0}, {"shape", "square"}});
        }

        const std::vector<Image> before = framesOf(effect, buffer);
        const Value current = type.valueOf(*effect.preset.find(id), parameter.name);
        QStringList dead;
        for (const Value& value :
             setting.changed ? std::vector{*setting.changed} : changesOf(parameter, current)) {
            set(effect, {{id + "." + parameter.name, value}});
            const std::vector<Image> after = framesOf(effect, buffer);
            double change = 0;
            for (size_t frame = 0; frame < before.size(); ++frame) {
                change = std::max(change, relativeDifference(after[frame], before[frame]));
            }
            if (change < leastChange) {
                dead << QString::asprintf("%s changes %s by %g", parameter.name.c_str(), buffer.c_str(),
                                          change);
            }
        }
        return dead;
    }

    /// "picture" stands for `beauty` as it is shown, after the tone curve.
    std::vector<Image> framesOf(const Effect& effect, const std::string& buffer) {
        constexpr int steps = 16;
        constexpr glm::ivec2 size(96, 54);
        must(m_simulation->load(must(effect.compile(m_context->device().bestPipeline()))));
        m_simulation->reset();
        std::vector<Image> frames;
        for (int step = 1; step <= steps; ++step) {
            m_simulation->step({{0.5 + 0.1 * step, 2}, true});
            if (step % (steps / 2) == 0 && buffer == "picture") {
                const Picture picture = must(m_simulation->readPicture("beauty", size));
                frames.emplace_back(size, 4).samples.assign(picture.samples.begin(), picture.samples.end());
            } else if (step % (steps / 2) == 0) {
                frames.push_back(must(m_simulation->read(buffer, size)));
            }
        }
        return frames;
    }

    Scratch m_folder;
    std::unique_ptr<HeadlessContext> m_context;
    std::optional<Simulation> m_simulation;
};

QTEST_APPLESS_MAIN(KnobsTest)
#include "knobs.moc"
