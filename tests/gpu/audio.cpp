#include "core/preset/overrides.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/sound_rig.h"
#include "tests/sound.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

class AudioSignalTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void eachBandFollowsItsBurstAndLoops() {
        for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned}) {
            Simulation simulation =
                got(start(listening({{"attack", 0.0}, {"release", 0.0}}), m_context->device(), pipeline));
            for (int burst = 0; burst < 5; ++burst) {
                advanceTo(simulation, (burst + 0.5) / 3);
                const std::map<std::string, glm::vec3> signal = simulation.readSignals();
                for (int band = 0; band < 3; ++band) {
                    QVERIFY(std::abs(signal.at(m_listeners.at(band)).x - (band == burst % 3 ? 1.0 : 0.0)) <
                            0.02);
                }
            }
        }
    }

    void aBandFallsByItsRelease() {
        constexpr double release = 0.25;
        Simulation simulation =
            got(start(listening({{"release", release}}), m_context->device(), Pipeline::Reference));
        advanceTo(simulation, 0.5);
        const double before = simulation.readSignals().at(m_listeners[0]).x;
        advanceTo(simulation, 0.5 + release);
        QVERIFY(before > 0.3);
        QVERIFY(std::abs(simulation.readSignals().at(m_listeners[0]).x / before - std::exp(-1)) < 0.002);
    }

    void aPlaylistPlaysInTurnAndStartsAgain() {
        Effect effect = listening({{"attack", 0.0}, {"release", 0.0}});
        const auto tone = [&](const std::string& name, double hertz, double level) {
            return m_folder.write(
                name, wavOf(22050, 1, 0.5, [&](double t, int) { return level * burst(t, hertz, 0, 0.5); }));
        };
        got(useRecordings(effect.preset, {tone("hiss.wav", 8000, 0.01), tone("hum.wav", 100, 0.9)}));
        Simulation simulation = got(start(effect, m_context->device(), Pipeline::Reference));
        for (int turn = 0; turn < 3; ++turn) {
            advanceTo(simulation, 0.25 + 0.5 * turn);
            QVERIFY(simulation.readSignals().at(m_listeners[turn == 1 ? 0 : 2]).x > 0.95);
            QVERIFY(simulation.readSignals().at(m_listeners[turn == 1 ? 2 : 0]).x < 0.05);
        }
    }

    void liveBandsTakeTheRecordingsPlace() {
        const Values fed = {
            {"live", true}, {"live_mids", 0.1}, {"live_treble", 0.4}, {"gain", 2.0}, {"attack", 0.0}};
        Simulation simulation = got(start(listening(fed), m_context->device(), Pipeline::Reference));
        advanceTo(simulation, 0.2);
        for (int band = 0; const float expected : {0.0F, 0.2F, 0.8F}) {
            QVERIFY(std::abs(simulation.readSignals().at(m_listeners.at(band++)).x - expected) < 1e-6);
        }
    }

    void withNoDomainTheSoundNodesHaveThumbnailsAndSilenceHasNoColour() {
        const Bench bench(*m_context, library(), Pipeline::Reference);
        Simulation simulation(library(), m_context->device());
        int looked = 0;
        for (const double level : {0.0, 1.0}) {
            Effect pond = coarsePond(bench, {{"audio.live", true}, {"audio.attack", 0.0}});
            for (const char* band : {"bass", "mids", "treble", "energy"}) {
                set(pond, {{std::string("audio.live_") + band, level}});
            }
            got(simulation.load(got(compile(pond.preset, *library(), {.previews = true}))));
            simulation.step();
            for (const Node& node : pond.preset.nodes) {
                const NodeType& type = *library()->find(node.type);
                if (type.category == "Sound" && (level > 0 || type.outputs.front().type == "color")) {
                    const Picture picture = got(simulation.readPicture(previewName(node.id), glm::ivec2(64)));
                    int brightest = 0;
                    for (size_t index = 0; index < picture.samples.size(); ++index) {
                        brightest = std::max<int>(brightest, index % 4 == 3 ? 0 : picture.samples[index]);
                    }
                    QVERIFY2(level > 0 ? brightest > 60 : brightest == 0, node.id.c_str());
                    ++looked;
                }
            }
        }
        QCOMPARE(looked, 3 + 9);
    }

    void faultsAreNamed() {
        VERIFY_MENTIONS(errorOf(listening({{"bass_top", 5000.0}}).compile(Pipeline::Reference)),
                        "the bass must end");
        Effect deaf = shipped("fire");
        VERIFY_MENTIONS(errorOf(useRecordings(deaf.preset, {"rain.ogg"})), "no Audio node");
    }

private:
    /// A preset in which a Remap, which by default changes nothing, hears each band.
    Effect listening(const Values& values) {
        Effect effect = shipped("validation/flash");
        effect.preset.nodes.push_back({"audio", "signal/audio", {}, values});
        m_listeners.clear();
        for (const char* band : {"bass", "mids", "treble"}) {
            const std::string lamp = attach(effect, "emitter/shape", "glow.emitters");
            m_listeners.push_back(attach(effect, "signal/remap", lamp + ".stimulus"));
            effect.preset.wires.push_back({{"audio", band}, {m_listeners.back(), "input"}});
        }
        got(useRecordings(effect.preset, {m_folder.write("bursts.wav", wavOf(44100, 1, 1, threeBursts))}));
        return effect;
    }

    Scratch m_folder;
    std::unique_ptr<HeadlessContext> m_context;
    std::vector<std::string> m_listeners;
};

QTEST_APPLESS_MAIN(AudioSignalTest)
#include "audio.moc"
