#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "core/text.h"
#include "tests/gpu/rigs/pond.h"
#include "tests/sound.h"

#include <cmath>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Well above float32 rounding, and above that of the half floats in pictures.
constexpr double leastChange = 2e-3;

const Points triangle = {{1, 1}, {3, 1.5}, {2, 3}};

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
    case ValueKind::Vector: {
        Numbers other = std::get<Numbers>(value);
        other[0] += 0.5;
        other[1] += 0.3;
        return {other};
    }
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
    Picture picture({24, 12}, 4);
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
        m_folder.write(
            "dim.yml",
            "DATA:\n  - type: tabulated nk\n    data: |\n      0.4 1.6 1e-7\n      0.7 1.5 1e-7\n");
        m_folder.write("bursts.wav", wavOf(22050, 1, 1, threeBursts));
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
    static std::pair<Placement, Setting> rigFor(const NodeType& type, const std::string& parameter) {
        if (const std::optional<Placement> inPond = pondPlacement(type)) {
            return {*inPond, pondSetting(type.name, parameter)};
        }
        if (const std::optional<Placement> inWater = waterPlacement(type)) {
            return {*inWater, waterSetting(type.name, parameter)};
        }
        return {flowPlacement(type), flowSetting(type.name, parameter)};
    }

    /// Puts a node in the rig with something at each of its own inputs, and returns its id.
    static std::string place(Effect& effect, const NodeType& type, const Placement& placement) {
        if (placement.input.empty()) {
            const auto& nodes = effect.preset.nodes;
            return std::find_if(nodes.begin(), nodes.end(),
                                [&](const Node& node) { return node.type == type.name; })
                ->id;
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
        const auto [placement, setting] = rigFor(type, parameter.name);
        const std::string buffer = setting.buffer.empty() ? placement.buffer : setting.buffer;
        Effect effect = setting.rig != nullptr ? setting.rig() : placement.rig();
        effect.file = m_folder / "rig.seafire";
        const std::string id = place(effect, type, placement);
        for (const auto& [name, value] : setting.values) {
            set(effect, {{name.starts_with("it.") ? id + name.substr(2) : name, value}});
        }
        if (type.name == "signal/audio") {
            // The bands' edges do not move the energy, which is the first output.
            const std::string band = parameter.group == "Bands" ? "mids" : "energy";
            effect.preset.wires.back().from.member =
                parameter.name.starts_with("live_") ? replaced(parameter.name, "live_", "") : band;
        } else if (parameter.name == "release" || parameter.name == "cooldown") {
            attach(effect, "signal/oscillator", id + ".input", {{"rate", 4.0}, {"shape", "square"}});
        }

        const std::vector<Image> before = framesOf(effect, buffer, setting.asPicture);
        const std::vector<Pass> passesBefore = m_simulation->plan().view.passes;
        const Value current = type.valueOf(*effect.preset.find(id), parameter.name);
        QStringList dead;
        for (const Value& value :
             setting.changed ? std::vector{*setting.changed} : changesOf(parameter, current)) {
            set(effect, {{id + "." + parameter.name, value}});
            const std::vector<Image> after = framesOf(effect, buffer, setting.asPicture);
            double change = 0;
            for (size_t frame = 0; frame < before.size(); ++frame) {
                change = std::max(change, relativeDifference(after[frame], before[frame]));
            }
            const bool runsOtherwise = m_simulation->plan().view.passes != passesBefore;
            if (setting.onlyPasses ? !runsOtherwise : change < leastChange) {
                dead << QString::asprintf("%s changes %s by %g", parameter.name.c_str(), buffer.c_str(),
                                          change);
            }
        }
        return dead;
    }

    /// "picture" stands for `beauty` as it is shown, after the tone curve.
    std::vector<Image> framesOf(const Effect& effect, const std::string& buffer, bool asPicture) {
        constexpr int steps = 16;
        constexpr glm::ivec2 size(96, 54);
        must(m_simulation->load(must(effect.compile(m_context->device().bestPipeline(), 0, true))));
        m_simulation->reset();
        std::vector<Image> frames;
        for (int step = 1; step <= steps; ++step) {
            m_simulation->step({{0.5 + 0.1 * step, 2}, true});
            if (step % (steps / 2) == 0 && (asPicture || buffer == "picture")) {
                const Picture picture = must(m_simulation->readPicture(asPicture ? buffer : "beauty", size));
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
