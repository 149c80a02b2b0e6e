#include "core/preset/new_node.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "gpu/headless_context.h"
#include "gpu/jobs/watchdog.h"
#include "tests/support.h"

#include <random>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Grows a preset by leaf nodes, each wired to something that takes it and set anywhere on its sliders.
class Grower {
public:
    Grower(Preset& preset, uint32_t seed) : m_preset(preset), m_random(seed) {}

    void addLeaf() {
        while (!tryLeaf()) {
        }
    }

private:
    template <typename Items>
    const auto& anyOf(const Items& items) {
        return items[m_random() % items.size()];
    }

    /// Both ends come up often, since that is where a division or a power fails.
    double within(const ParameterType& parameter) {
        const double share = std::clamp(static_cast<double>(m_random() % 1400) / 1000 - 0.2, 0.0, 1.0);
        return std::lerp(parameter.softMin, parameter.softMax, share);
    }

    Value valueFor(const ParameterType& parameter) {
        switch (parameter.kind) {
        case ValueKind::Number:
            return within(parameter);
        case ValueKind::Integer:
            return std::round(within(parameter));
        case ValueKind::Toggle:
            return m_random() % 2 == 0;
        case ValueKind::Choice:
            return anyOf(parameter.options);
        case ValueKind::Vector:
        case ValueKind::Color: {
            Numbers parts = std::get<Numbers>(parameter.fallback);
            std::generate(parts.begin(), parts.end(), [&] {
                return parameter.kind == ValueKind::Color ? static_cast<double>(m_random() % 3)
                                                          : within(parameter);
            });
            return parts;
        }
        default:
            return parameter.fallback;
        }
    }

    bool tryLeaf() {
        const NodeType& type = anyOf(library()->nodes);
        const auto needsMore = [](const auto& part) {
            if constexpr (std::is_same_v<decltype(part), const Port&>) {
                return part.required;
            } else {
                return part.kind == ValueKind::File;
            }
        };
        if (!type.isLeaf() || std::ranges::any_of(type.inputs, needsMore) ||
            std::ranges::any_of(type.parameters, needsMore)) {
            return false;
        }
        const Node target = anyOf(m_preset.nodes);
        const NodeType& targetType = *library()->find(target.type);
        // A solver's own numbers can be driven to where it is meant to fail.
        std::vector<Port> ports = targetType.isLeaf() ? targetType.allInputs() : targetType.inputs;
        std::erase_if(ports, [&](const Port& port) { return port.type != type.outputs.front().type; });
        if (ports.empty()) {
            return false;
        }

        Preset grown = m_preset;
        Node& leaf = addSuited(grown, *library(), type.name);
        leaf.bypassed = m_random() % 8 == 0;
        for (const ParameterType& parameter : type.parameters) {
            if (m_random() % 2 == 0) {
                leaf.values[parameter.name] = valueFor(parameter);
            }
        }
        const Wire wire{{leaf.id, type.outputs.front().name}, {target.id, anyOf(ports).name}};
        const Result<Plan> plan = connect(grown, *library(), wire).and_then([&] {
            return compile(grown, *library(), {.software = true});
        });
        // What varies from place to place may not drive everything, which only the compiler knows.
        if (!plan && plan.error().front().id.starts_with("signal.local")) {
            return false;
        }
        m_preset = std::move(grown);
        return true;
    }

    Preset& m_preset;
    std::mt19937 m_random;
};

} // namespace

class RandomGraphsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void aValidGraphRoundTripsCompilesAndRunsFinite_data() {
        QTest::addColumn<uint32_t>("seed");
        const int count =
            qEnvironmentVariableIsSet("SEAFIRE_SEEDS") ? qEnvironmentVariableIntValue("SEAFIRE_SEEDS") : 12;
        for (int seed = 0; seed < count; ++seed) {
            QTest::addRow("seed %d", seed) << static_cast<uint32_t>(seed);
        }
    }

    void aValidGraphRoundTripsCompilesAndRunsFinite() {
        QFETCH(uint32_t, seed);
        const std::vector<std::string> flat = {"domain.flow_cells=24", "domain.dye_cells=40"};
        const std::pair<const char*, std::vector<std::string>> starts[] = {
            {"fire", flat},
            {"pool", flat},
            {"bioluminescent-wake", flat},
            {"spill", flat},
            {"ink-in-water", flat},
            {"validation/column-collapse", {"box.cells=24", "box.software_cells=24"}}};
        const auto& [name, settings] = starts[seed % std::size(starts)];
        Effect effect = shipped(name, settings);
        Grower grower(effect.preset, seed);
        for (int leaf = 0; leaf < 10; ++leaf) {
            grower.addLeaf();
        }

        const std::string text = formatPreset(effect.preset);
        QVERIFY2(got(parsePreset(text)) == effect.preset, text.c_str());
        const Pipeline pipeline = seed / std::size(starts) % 2 == 0 ? Pipeline::Reference : Pipeline::Tuned;
        Result<Simulation> simulation = start(effect, m_context->device(), pipeline);
        QCOMPARE(errorOf(simulation), "");
        for (int step = 0; step < 12; ++step) {
            simulation->step();
        }
        QCOMPARE(errorOf(Watchdog(effect, m_context->device()).check(*simulation)), "");
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(RandomGraphsTest)
#include "random_graphs.moc"
