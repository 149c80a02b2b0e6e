#pragma once

#include "core/media/measure.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/text.h"
#include "gpu/checks/bench.h"
#include "gpu/headless_context.h"
#include "gpu/jobs/export.h"
#include "tests/export/engines.h"
#include "tests/export/water_rig.h"

#include <glm/glm.hpp>

#include <cstring>

namespace seafire::test {

/// One run of an export in an engine. A driver in drivers/ reads a list of these.
struct LiveCase {
    Effect effect;
    Json script = Json::object();
    std::optional<Effect> expected; ///< What Seafire itself should run, if not the same.
    std::map<std::string, Image> fields;
    Json result;
};

/// The tests that every engine that we can run must pass. A subclass starts the engine.
class LiveEngineTest : public QObject {
    Q_OBJECT

protected:
    static constexpr int steps = 20;
    static constexpr double tolerance = 0.01;

    [[nodiscard]] virtual std::string target() const = 0;
    /// Where a case is exported to, under folder().
    [[nodiscard]] virtual Path exportFolder(const std::string& name) const = 0;
    /// Runs folder()/cases.json, and returns the driver's JSON.
    virtual Json runEngine() = 0;

    [[nodiscard]] Path folder() const { return m_scratch / "run"; }
    [[nodiscard]] const Device& device() const { return m_context->device(); }

    /// $SEAFIRE_FULL_SIZE keeps a preset's own grids, which takes minutes on a software renderer.
    static Effect small(const std::string& preset) {
        Effect effect = shipped(preset);
        effect.preset.tiers.clear();
        if (qEnvironmentVariableIsEmpty("SEAFIRE_FULL_SIZE")) {
            set(effect, {{"domain.flow_cells", 48.0}, {"domain.dye_cells", 96.0}});
        }
        return effect;
    }

    /// A driver draws it from above, after this many steps, into pictures that just hold it.
    static constexpr int picturedSteps = 40;
    static Effect calibration() {
        return shipped("calibration", {"flow_cells=16", "dye_cells=128", "export.name=pictured",
                                       "export.frames=4", "export.stride=8", "export.atlas_size=288,288",
                                       "export.warm_up=0.8", "export.loop=false"});
    }

    /// A driver draws the middle 2 by 2 metres from above: first its surface over a plain white floor, as
    /// "water", and after `picturedSteps` its bed alone, as "bed".
    static Effect picturedBasin() {
        return rippledBasin({{"export.baked", false},
                             {"solver.depth", 2.0},
                             {"view.pattern_size", 10.0},
                             {"view.bed_color", Numbers{0.2, 0.2, 0.2}},
                             {"sky.sun_elevation", 70.0},
                             {"sky.zenith_color", Numbers{0, 0, 0}}});
    }

    /// What a driver drew, from 0 to 1 with row 0 at the bottom.
    [[nodiscard]] const Image& picture(const std::string& name) const { return m_pictures.at(name); }

    /// Where a colour lies in which one channel stands far above the others.
    static Spread findColor(const Image& image, int channel) {
        Image mask(image.size, 1);
        for (int index = 0; index < image.size.x * image.size.y; ++index) {
            const auto at = [&](int offset) {
                return image.samples[index * image.channels + (channel + offset) % 3];
            };
            mask.samples[index] = at(0) > 0.15F + std::max(at(1), at(2)) ? 1 : 0;
        }
        return spreadOf(mask, 0);
    }

    /// The pictures are of frames 1, 1.5 and 2. A plain cross-fade would show two dots, and so a wider
    /// spread.
    void checkPlayer(const std::string& name) const {
        const Spread first = findColor(picture(name + " 1"), 1);
        const Spread between = findColor(picture(name + " 1.5"), 1);
        const Spread second = findColor(picture(name + " 2"), 1);
        // The dot crosses the picture, up and to the right, in 128 steps.
        const glm::dvec2 travel(picture(name + " 1").size.x * 8.0 / 128);
        QVERIFY(glm::distance(second.center - first.center, travel) < 0.5);
        QVERIFY(glm::distance(between.center - first.center, travel / 2.0) < 0.5);
        QVERIFY(glm::distance(between.deviation, first.deviation) < 0.1 * glm::length(first.deviation));
        const glm::dvec2 letter =
            findColor(picture(name + " 1"), 0).center / glm::dvec2(picture(name + " 1").size);
        QVERIFY(letter.x < 0.4 && letter.y > 0.6);
    }

    void runCases() {
        m_context = got(HeadlessContext::create());
        for (const ShippedPreset& preset : shippedPresets()) {
            // godot_liquid.cpp runs particles, and particle_players.cpp plays their recordings.
            if (!showsParticles(shipped(preset.name).preset, *library())) {
                m_cases[preset.name] = {small(preset.name)};
            }
        }
        addControlCases();
        addWindowCases();
        addWaterCases();

        Json scripts = Json::array();
        for (auto& [name, live] : m_cases) {
            Effect exported = live.effect;
            ensureExportNode(exported.preset).values = {{"baked", false}, {"name", name}};
            got(exportEffect(exported, nullptr, {target(), exportFolder(Names::from(name).snake)}));
            Json script = {{"name", Names::from(name).snake},
                           {"tier", 0},
                           {"controls", Json::object()},
                           {"recorded", true},
                           {"follow", false},
                           {"frame_s", 0},
                           {"track", Json::array()},
                           {"queries", Json::array()},
                           {"stirs", stirs(live.effect)}};
            const glm::vec2 extent = got(live.effect.compile(Pipeline::Reference)).projection.extent;
            for (int step = 1; step <= steps; ++step) {
                const glm::vec2 place = trackAt(step) * extent;
                script["track"].push_back({place.x, place.y});
            }
            script.update(live.script);
            scripts.push_back(live.script = script);
        }
        std::ofstream(folder() / "cases.json") << scripts;
        got(exportEffect(calibration(), &device(), {target(), exportFolder("pictured")}));
        got(exportEffect(picturedBasin(), nullptr, {target(), exportFolder("basin")}));

        const Json results = runEngine();
        for (const Json& picture : results.at("pictures")) {
            m_pictures[picture["name"]] = imageOf(picture);
        }
        for (auto& [name, live] : m_cases) {
            live.result = results.at(Names::from(name).snake);
            for (const Json& field : live.result["fields"]) {
                live.fields[field["name"]] = imageOf(field);
            }
        }
    }

private slots:
    void fieldsMatchSeafires_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, live] : m_cases) {
            if (!name.starts_with("window") && name != "frames") {
                QTest::newRow(name.c_str()) << name.c_str();
            }
        }
    }

    void fieldsMatchSeafires() {
        QFETCH(QString, name);
        const LiveCase& live = m_cases.at(name.toStdString());
        const Effect effect = live.expected.value_or(live.effect);
        Simulation simulation = got(start(effect, device(), Pipeline::Reference));
        for (const Json& place : live.script["track"]) {
            simulation.step({{place[0].get<float>(), place[1].get<float>()}, true});
        }
        std::pair<double, std::string> worst;
        int compared = 0;
        const std::optional<ShownWater>& water = simulation.plan().water;
        for (FieldId id = 0; const Field& field : simulation.plan().fields) {
            const bool shown = water ? id == water->glow
                                     : field.name.ends_with(".composite") || field.name.ends_with(".height");
            if (field.grid.extent != glm::vec2(0) && (field.persistent || shown)) {
                const Image expected = simulation.readStored(id);
                const double difference = relativeDifference(
                    firstChannels(live.fields.at(field.name), expected.channels), expected);
                QVERIFY2(!std::isnan(difference), field.name.c_str());
                worst = std::max(worst, {difference, field.name});
                ++compared;
            }
            ++id;
        }
        QVERIFY(compared >= (water ? 2 : 8));
        qInfo("the worst of %d fields is %s, off by %.2g", compared, worst.second.c_str(), worst.first);
        if (water) {
            checkWater(live, simulation);
        }
        QVERIFY(worst.first <= tolerance);
    }

    /// Still water stays at its level, on the bed that the world has there.
    void waterComesIntoViewAtRest() {
        const LiveCase& moving = m_cases.at("window moving on water");
        const Image& still = m_cases.at("window still on water").fields.at("solver.surface");
        const Image& followed = moving.fields.at("solver.surface");
        const glm::ivec2 shift = glm::round(
            glm::dvec2(moving.result["offset"][0].get<double>(), moving.result["offset"][1].get<double>()) *
            12.0);
        QVERIFY(shift.x > 0 && shift.y < 0);
        for (int index = 0; index < still.size.x * still.size.y; ++index) {
            const glm::ivec2 cell(index % still.size.x, index / still.size.x);
            const glm::ivec2 from = cell + shift;
            QVERIFY(followed.at(cell.x, cell.y, 0) > 0.1 - 1e-4);
            QVERIFY(from != glm::clamp(from, glm::ivec2(0), still.size - 1) ||
                    std::abs(followed.at(cell.x, cell.y, 1) - still.at(from.x, from.y, 1)) < 1e-4);
        }
    }

    /// Through 2 m, by Beer and Lambert's law and Fresnel's. The picture is in sRGB.
    void aWhiteFloorShowsTheLiquidsColour() {
        const Liquid water;
        for (int channel = 0; channel < 3; ++channel) {
            const double mirrored = std::pow((water.index[channel] - 1) / (water.index[channel] + 1), 2);
            const double expected = (1 - mirrored) * std::exp(-2 * water.absorption()[channel]);
            const double seen =
                std::pow((sampleAt(picture("water"), {0.5, 0.5}, channel) + 0.055) / 1.055, 2.4);
            QVERIFY2(std::abs(seen - expected) < 0.02,
                     qPrintable(QString("%1, not %2").arg(seen).arg(expected)));
        }
    }

    /// Each point of the bed has the light that entered where Snell's law says.
    void theBedShowsTheCaustics() {
        Simulation simulation = got(start(picturedBasin(), device(), Pipeline::Reference));
        advance(simulation, picturedSteps);
        const Image caustics = got(simulation.read("caustics"));
        const glm::dvec3 sun = simulation.plan().water->toSun;
        const glm::dvec2 sine = glm::dvec2(sun.x, -sun.z) / Liquid().index.g;
        const glm::dvec2 aside = 2.0 * sine / std::sqrt(1 - glm::dot(sine, sine));
        const Image& seen = picture("bed");
        glm::dvec2 sum(0);
        glm::dmat2 products(0);
        for (int index = 0; index < seen.size.x * seen.size.y; ++index) {
            const glm::ivec2 pixel(index % seen.size.x, index / seen.size.x);
            const glm::dvec2 place = 2.0 * (glm::dvec2(pixel) + 0.5) / glm::dvec2(seen.size) - 1.0;
            const glm::dvec2 both(std::pow(seen.at(pixel.x, pixel.y, 1), 2.2),
                                  sampleAt(caustics, 0.5 + (place + aside) / glm::dvec2(4, 3), 1));
            sum += both;
            products += glm::outerProduct(both, both);
        }
        const glm::dmat2 spread = products - glm::outerProduct(sum, sum) / double(seen.size.x * seen.size.y);
        const double correlation = spread[0][1] / std::sqrt(spread[0][0] * spread[1][1]);
        QVERIFY2(correlation > 0.9, qPrintable(QString::number(correlation)));
    }

    /// Through the engine's own frame loop, at a rate that is no multiple of the step's.
    void aMovingDetectorLeavesAWake() {
        const LiveCase& live = m_cases.at("frames");
        QCOMPARE(live.result["steps"].get<int>(), 30);
        const Image& dye = live.fields.at("glow.dye");
        double onPath = 0;
        for (int point = 0; point < 10; ++point) {
            onPath += sampleAt(dye, {0.3 + 0.015 * point, 0.25}, 2) / 10;
        }
        QVERIFY2(onPath > 0.01, qPrintable(QString::number(onPath)));
        // The preset's walker, which is switched off, would be here.
        QVERIFY(sampleAt(dye, {0.77, 0.6}, 2) < 1e-3 * onPath);
        QVERIFY(std::abs(spreadOf(dye, 2).center.y / dye.size.y - 0.25) < 0.02);
        const double speed = sampleAt(live.fields.at("tracking.map"), {0.5, 0.25}, 0);
        QVERIFY2(std::abs(speed - 2) < 0.02, qPrintable(QString::number(speed)));
    }

    /// With no flow, each cell's light depends on its own past alone, so moving the window must change
    /// nothing.
    void theLiquidStaysInTheWorldWhileTheWindowFollows() {
        const LiveCase& moving = m_cases.at("window moving");
        const Image& still = m_cases.at("window still").fields.at("look.composite");
        const Image& followed = moving.fields.at("look.composite");
        constexpr double side = 4;
        const double flowCell = side / (moving.fields.at("flow.motion").size.x - 1);
        glm::ivec2 shift;
        for (int axis = 0; axis < 2; ++axis) {
            const double offset = moving.result["offset"][axis];
            QVERIFY(std::abs(offset / flowCell - std::round(offset / flowCell)) < 1e-3);
            QVERIFY(std::abs(offset + side / 2 - moving.script["track"].back()[axis].get<double>()) <=
                    flowCell / 2 + 1e-4);
            shift[axis] = static_cast<int>(std::lround(offset / side * still.size.x));
        }
        QVERIFY(shift.x > 0 && shift.y < 0);
        Image expected(still.size, 4);
        for (int index = 0; index < static_cast<int>(expected.samples.size()); ++index) {
            const glm::ivec2 cell(index / 4 % still.size.x, index / 4 / still.size.x);
            const glm::ivec2 from = glm::clamp(cell + shift, glm::ivec2(0), still.size - 1);
            expected.samples[index] = still.at(from.x, from.y, index % 4);
        }
        QVERIFY(sumOf(expected, 3) > 10);
        const double difference = relativeDifference(followed, expected);
        QVERIFY2(difference < tolerance, qPrintable(QString::number(difference)));
    }

    void theFlipbookSlidesBetweenItsFrames() { checkPlayer("flipbook"); }

    /// The driver's sun stands at the top of the picture.
    void theSurfaceLiesTheRightWayAndItsBumpIsLit() {
        Simulation simulation = got(start(calibration(), device(), Pipeline::Reference));
        advance(simulation, picturedSteps);
        const Image composite = got(simulation.read("composite"));
        const Image& seen = picture("surface");
        for (const int channel : {0, 1}) {
            QVERIFY(glm::distance(findColor(seen, channel).center, findColor(composite, channel).center) < 1);
        }
        const Spread bump = spreadOf(got(simulation.read("height")), 0);
        const auto lightAt = [&](double side) {
            return sampleAt(
                seen, (bump.center + glm::dvec2(0, side * bump.deviation.y)) / glm::dvec2(seen.size), 0);
        };
        QVERIFY(lightAt(1.5) > 1.3 * lightAt(-1.5));
    }

private:
    static Image imageOf(const Json& described) {
        const QByteArray bytes = QByteArray::fromBase64(described["texels"].get<std::string>().c_str());
        Image image({described["width"].get<int>(), described["height"].get<int>()}, 4);
        if (static_cast<size_t>(bytes.size()) != sizeof(float) * image.samples.size()) {
            qFatal("%s has the wrong size", described["name"].dump().c_str());
        }
        std::memcpy(image.samples.data(), bytes.constData(), bytes.size());
        return image;
    }

    /// How far one channel is from Seafire's, over how far that strays from `rest`.
    static double strayOf(const Image& found, const Image& expected, int channel, double rest) {
        glm::dvec2 squares(0);
        for (int index = 0; index < expected.size.x * expected.size.y; ++index) {
            const double ours = expected.samples[index * expected.channels + channel];
            squares +=
                glm::pow(glm::abs(glm::dvec2(found.samples.at(index * 4 + channel) - ours, ours - rest)),
                         glm::dvec2(2));
        }
        return squares.x == 0 ? 0 : std::sqrt(squares.x / squares.y);
    }

    /// The depth would drown the waves in a difference of whole fields, and so would the light of flat water.
    static void checkWater(const LiveCase& live, Simulation& simulation) {
        const Plan& plan = simulation.plan();
        const Image surface = simulation.readStored(plan.water->surface);
        const double level = sumOf(surface, 0) / (surface.size.x * surface.size.y);
        const double height =
            strayOf(live.fields.at(plan.fields[plan.water->surface].name), surface, 0, level);
        const Image caustics = simulation.readField(plan.water->caustics);
        const Image& theirs = live.fields.at(plan.fields[plan.water->caustics].name);
        const double light = relativeDifference(firstChannels(theirs, 3), firstChannels(caustics, 3));
        qInfo("the height is off by %.2g of its waves, and the caustics by %.2g", height, light);
        QVERIFY(height <= tolerance && light <= tolerance);
        if (!live.script["queries"].empty()) {
            QVERIFY(strayOf(theirs, caustics, 1, 1) <= 5 * tolerance);
            checkAnswers(live, surface, got(simulation.read("normal")));
        }
    }

    /// The last query lies outside the basin.
    static void checkAnswers(const LiveCase& live, const Image& surface, const Image& normals) {
        const Json& answers = live.result["answers"];
        QCOMPARE(answers.size(), live.script["queries"].size());
        QCOMPARE(answers.back()[1].get<double>(), 0.0);
        std::array<glm::dvec2, 7> squares{};
        for (size_t index = 0; index + 1 < answers.size(); ++index) {
            const Json& place = live.script["queries"][index];
            const glm::dvec2 uv(place[0].get<double>() / 4, place[1].get<double>() / 3);
            for (int part = 0; part < 7; ++part) {
                const double expected =
                    part < 4 ? sampleAt(surface, uv, part) : sampleAt(normals, uv, part - 4);
                squares.at(part) += glm::dvec2(std::pow(answers[index][part].get<double>() - expected, 2),
                                               expected * expected);
            }
        }
        for (const glm::dvec2 part : squares) {
            QVERIFY2(std::sqrt(part.x / part.y) <= tolerance,
                     qPrintable(QString::number(std::sqrt(part.x / part.y))));
        }
    }

    static bool stirs(const Effect& effect) {
        return std::any_of(effect.preset.nodes.begin(), effect.preset.nodes.end(),
                           [](const Node& node) { return node.type == "detector/pointer"; });
    }

    /// As a share of the domain. It is asymmetric, so that a mirrored or turned domain fails.
    static glm::vec2 trackAt(int step) {
        const float share = static_cast<float>(step) / steps;
        return {0.43F + 0.17F * share, 0.47F - 0.09F * share * share};
    }

    void addControlCases() {
        const auto add = [&](const std::string& name, const Effect& effect,
                             const Values& values) -> LiveCase& {
            LiveCase& live = m_cases[name] = {effect, Json::object(), effect};
            set(*live.expected, values);
            for (const auto& [control, value] : values) {
                live.script["controls"][control] = valueToJson(value);
            }
            return live;
        };
        add("thicker", small("bioluminescent-wake"),
            {{"viscosity", 0.1}, {"k_strong", 6.0}, {"swirl", 20.0}});
        add("faster", small("snow"),
            {{"speed", 2 * std::get<double>(shipped("snow").preset.find("walker")->values.at("speed"))}});
        add("recoloured", small("magic-trail"),
            {{"size", 0.2}, {"colors", Ramp{{0, {2, 0, 0.5}}, {0.4, {0, 1, 0}}, {1, {0, 0, 1}}}}});
        add("inked", small("ink-in-water"), {{"first_ink", Numbers{0.1, 0.9, 0.2}}, {"drip_rate", 3.0}});

        // The game feeds a band, through controls that only the export has.
        Effect hearing = small("fire");
        hearing.preset.nodes.push_back({"audio", "signal/audio"});
        const std::string gust = attach(hearing, "force/vortex", "flow.forces", {{"center", Numbers{1, 1}}});
        hearing.preset.wires.push_back({{"audio", "mids"}, {gust, "strength"}});
        add("fed", hearing, {{"audio.live", true}, {"audio.live_mids", 0.8}}).script["controls"] = {
            {"audio_live", true}, {"audio_mids", 0.8}};

        Effect tiered = small("fire");
        tiered.preset.tiers = {{"coarse",
                                {{"domain.flow_cells", 24.0},
                                 {"flow.pressure_solver", "multigrid"},
                                 {"flow.substeps", 2.0},
                                 {"buoyancy.lift", 0.03}}}};
        LiveCase& coarse = add("tiered", tiered, {{"fuel", 1.5}});
        got(useTier(coarse.expected->preset, *library(), "coarse"));
        coarse.script["tier"] = 1;

        Effect hostile = small("bioluminescent-wake");
        hostile.preset.name = hostile.preset.description = "</script> \"'`${x}\\\n../海 @SCRIPT@";
        hostile.preset.tiers = {{"a\",b:c\n", {{"flow.pressure_iterations", 4.0}}}};
        hostile.preset.controls = {{"class", {{"glow", "k_strong"}}},
                                   {"Class", {{"glow", "k_weak"}}},
                                   {"__proto__", {{"look", "sparkle"}}},
                                   {"明るさ", {{"glow", "brightness"}}},
                                   {"2\"'\\\n</script>", {{"flow", "confinement"}}}};
        add("hostile", hostile,
            {{"class", 3.0},
             {"Class", 5.0},
             {"__proto__", 1.0},
             {"明るさ", 9.0},
             {"2\"'\\\n</script>", 1.0}});
    }

    void addWindowCases() {
        Effect calm = small("bioluminescent-wake");
        set(calm, {{"flow.coupling", 0.0}, {"pointer.radius", 0.3}, {"glow.patch_size", 0.2}});
        m_cases["window still"] = {calm, {{"recorded", false}}};
        m_cases["window moving"] = {calm, {{"recorded", false}, {"follow", true}}};

        constexpr int framesPerSecond = 144;
        LiveCase& frames = m_cases["frames"] = {small("bioluminescent-wake"),
                                                {{"recorded", false}, {"frame_s", 1.0 / framesPerSecond}}};
        for (int frame = 1; frame <= framesPerSecond / 2; ++frame) {
            frames.script["track"].push_back({1 + 2.0 * frame / framesPerSecond, 1});
        }
    }

    void addWaterCases() {
        // More than one pass answers.
        Json queries = Json::array();
        for (int index = 0; index < 150; ++index) {
            queries.push_back({0.1 + 3.8 * glm::fract(0.755 * index), 0.1 + 2.8 * glm::fract(0.57 * index)});
        }
        queries.push_back({-0.5, 1});
        m_cases["long waves"] = {rippledBasin({{"solver.method", "long-wave"}}), {{"queries", queries}}};
        m_cases["shallow water"] = {floodedHills(), {{"queries", queries}}};
        attach(m_cases["shallow water"].effect, "disturbance/spout", "solver.disturbances", {{"rate", 40.0}});

        Effect spectral = rippledBasin();
        spectral.preset.controls = {{"depth", {{"solver", "depth"}}}};
        LiveCase& shoaled = m_cases["spectral waves"] = {
            spectral, {{"queries", queries}, {"controls", {{"depth", 0.4}}}}, spectral};
        set(*shoaled.expected, {{"depth", 0.4}});

        const Effect calm =
            floodedHills({{"solver.coupling", 0.0}, {"solver.displacement", 0.0}, {"solver.level", 0.1}});
        m_cases["window still on water"] = {calm};
        m_cases["window moving on water"] = {calm, {{"follow", true}}};
    }

    Scratch m_scratch;
    std::unique_ptr<HeadlessContext> m_context;
    std::map<std::string, LiveCase> m_cases;
    std::map<std::string, Image> m_pictures;
};

} // namespace seafire::test
