#include "core/solvers/particles/particles.h"
#include "tests/export/engines.h"
#include "tests/export/particle_rig.h"

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr int side = 256;
constexpr int frames = 6;

/// A dozen small balls that move more than their radius in a frame. The loop is a plain cut, so all of them
/// end at frame 5.
Effect fewBalls() {
    return tumblingBlock({{"view.size", 0.25},
                          {"view.color", Numbers{0.02, 0.02, 0.02}},
                          {"view.speed_colors", Ramp{{0, {0.05, 0.1, 0.3}}, {1, {0.25, 0.2, 0.05}}}},
                          {"export.particle_limit", 12.0},
                          {"export.frames", double{frames}},
                          {"export.loop", true},
                          {"export.loop_blend", 0.0},
                          {"export.warm_up", 0.5}});
}

/// The pixel of a place, and the pixels to a metre there, by the camera of the Plan.
glm::dvec3 seenBy(const Projection& camera, glm::dvec3 place) {
    const glm::vec3 offset = glm::vec3(place.x, -place.z, place.y) - camera.eye;
    const double zoom = 0.5 * side / glm::length(camera.up) / glm::dot(offset, camera.forward);
    return {0.5 * side + zoom * glm::dot(offset, glm::normalize(camera.right)),
            0.5 * side + zoom * glm::dot(offset, glm::normalize(camera.up)), zoom};
}

} // namespace

class ParticlePlayersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_moments = simulated(fewBalls(), 2 * frames, 30);
        m_camera = got(fewBalls().compile(Pipeline::Reference)).projection;
    }

    void godotPlaysTheSimulation() {
        if (godotProgram().isEmpty()) {
            QSKIP("Godot 4 is neither on PATH nor in $GODOT");
        }
        const Scratch scratch;
        got(exportEffect(fewBalls(), &device(), {"godot", scratch / ""}));
        runInGodot(scratch / "", "godot_particles.gd");
        checkPictures(Json::parse(contentsOf(scratch / "results.json")),
                      StoredParticles(scratch / "addons/seafire/effects/it/particles"));
    }

    void theWebPlaysTheSimulation() {
        const Scratch scratch;
        got(exportEffect(fewBalls(), &device(), {"web", scratch / ""}));
        const Json results = runInChromium(scratch / "", "web_particles.js",
                                           "import { takePictures } from './driver.js';\ntakePictures();");
        checkPictures(results.at("plain"), StoredParticles(scratch / "particles"));
        checkPictures(results.at("three"), StoredParticles(scratch / "particles"));
    }

    void thePageOpensFromDiskAndItsNameStaysText() {
        const Scratch scratch;
        Effect effect = fewBalls();
        set(effect, {{"export.name", "</script> \"'`${x}"}, {"export.baked", false}});
        got(exportEffect(effect, &device(), {"web", scratch / ""}));
        const QString page =
            runProgram(chromiumProgram(), chromiumArguments(scratch / "index.html") << "--dump-dom",
                       QProcess::SeparateChannels);
        QVERIFY(page.contains("<summary>&lt;/script&gt; \"'`${x}</summary>"));
        QVERIFY(page.contains(R"(<p id="description">12 particles in 6 frames)") &&
                page.contains(R"(<p role="alert"></p>)"));
    }

private:
    /// Half-way between two steps of the simulation, which may be the same one.
    using Moment = std::pair<int, int>;

    /// There are two steps to a frame, and frame 6 is frame 0 again.
    void checkPictures(const Json& pictures, const StoredParticles& stored) const {
        const std::map<std::string, Moment> moments = {{"1", {2, 2}},      {"1.5", {2, 4}},  {"2", {4, 4}},
                                                       {"5.25", {10, 10}}, {"5.75", {0, 0}}, {"6.5", {0, 2}}};
        for (const auto& [frame, moment] : moments) {
            const QByteArray pixels =
                QByteArray::fromBase64(pictures.at("at " + frame).get<std::string>().c_str());
            const Match match = compare(pixels, stored, moment);
            qInfo("frame %s: %.1f%% of the outline differs, colours by %.1f levels", frame.c_str(),
                  100 * match.outline, match.levels);
            VERIFY_AT_MOST(match.outline, 0.03);
            VERIFY_AT_MOST(match.levels, 4.0);
            QVERIFY(compare(pixels, stored, {moment.first + 1, moment.second + 1}).outline > 0.2);
        }
    }

    struct Match {
        double outline =
            0; ///< The pixels that only one of the two covers, over those that the simulation does.
        double levels = 0; ///< The mean difference of colour where both do.
    };

    [[nodiscard]] Match compare(const QByteArray& pixels, const StoredParticles& stored,
                                Moment moment) const {
        std::vector<std::pair<glm::dvec3, glm::dvec3>> balls;
        for (int index = 0; index < stored.count; ++index) {
            const int id = idAt(m_moments.front(), stored.at(index, 0).place);
            const Bead& from = m_moments.at(moment.first).at(id);
            const Bead& to = m_moments.at(moment.second).at(id);
            balls.emplace_back(seenBy(m_camera, 0.5 * (from.place + to.place)),
                               0.5 * (from.light + to.light));
        }
        std::sort(balls.begin(), balls.end(),
                  [](const auto& one, const auto& other) { return one.first.z > other.first.z; });
        const double radius = stored.sidecar["radius"];
        double covered = 0;
        double shared = 0;
        Match match;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const auto* bytes = reinterpret_cast<const uint8_t*>(pixels.constData()) + 4 * pixel;
            const glm::dvec3 shown(bytes[0], bytes[1], bytes[2]);
            const glm::ivec2 at(pixel % side, pixel / side);
            const auto onBall = [&](const auto& ball) {
                return (glm::dvec2(at) + 0.5 - glm::dvec2(ball.first)) / (radius * ball.first.z);
            };
            const auto front = std::find_if(balls.begin(), balls.end(),
                                            [&](const auto& ball) { return glm::length(onBall(ball)) <= 1; });
            const bool drawn = shown != glm::dvec3(0);
            covered += front != balls.end() ? 1 : 0;
            match.outline += drawn != (front != balls.end()) ? 1 : 0;
            if (drawn && front != balls.end()) {
                const glm::dvec2 disc = onBall(*front);
                const glm::dvec3 light =
                    front->second * (0.45 + 0.5 * std::sqrt(1 - glm::dot(disc, disc)) + 0.2 * disc.y);
                match.levels += glm::distance(shown, {toLevel(light.r), toLevel(light.g), toLevel(light.b)});
                ++shared;
            }
        }
        return {match.outline / covered, match.levels / shared};
    }

    std::vector<std::map<int, Bead>> m_moments;
    Projection m_camera;
};

QTEST_GUILESS_MAIN(ParticlePlayersTest)
#include "particle_players.moc"
