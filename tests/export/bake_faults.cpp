#include "tests/export/bake_reader.h"

#include <complex>
#include <numbers>

#include <unistd.h>

using namespace seafire;
using namespace seafire::test;

namespace {

const Numbers noFade = {0, 0};

Effect small(const std::string& preset) {
    return shipped(preset, {"flow_cells=32", "dye_cells=96"});
}

Texels halved(const Texels& level) {
    Texels next{level.size / 2};
    for (int y = 0; y < 2 * next.size.y; y += 2) {
        for (int x = 0; x < 2 * next.size.x; x += 2) {
            next.values.push_back(level.bilinear({x + 1, y + 1}));
        }
    }
    return next;
}

/// The most green in a red frame, or red in a green one, where a player can look at mips 0 to 3.
double foreignColor(const Baked& baked) {
    const Texels motion = baked.stored("motion");
    Texels level = baked.decoded("color");
    const glm::dvec2 atlas = level.size;
    double worst = 0;
    for (int mip = 0; mip <= 3; ++mip, level = halved(level)) {
        for (int frame = 0; frame < baked.number("frames"); ++frame) {
            for (int spot = 0; spot < 9; ++spot) {
                const glm::dvec2 uv = 0.5 * glm::dvec2(glm::ivec2(spot % 3, spot / 3));
                for (const double t : {-1, 0, 1}) {
                    const glm::dvec2 place = baked.place(frame, uv + t * baked.motionAt(motion, frame, uv));
                    const glm::dvec4 color = level.bilinear(place / atlas * glm::dvec2(level.size));
                    worst = std::max(worst, color[1 - frame % 2] / std::max(color[frame % 2], 1e-9));
                }
            }
        }
    }
    return worst;
}

/// The centre of a frame's alpha in a domain that wraps, once a player has moved it on by `t` frames.
glm::dvec2 centerOf(const Baked& baked, const Texels& color, const Texels& motion, int frame, double t) {
    constexpr int samples = 96;
    constexpr double turn = 2 * std::numbers::pi;
    std::array<std::complex<double>, 2> sums;
    for (int index = 0; index < samples * samples; ++index) {
        const glm::dvec2 uv =
            (glm::dvec2(glm::ivec2(index % samples, index / samples)) + 0.5) / double{samples};
        const double alpha = color.bilinear(baked.place(frame, uv - t * baked.motionAt(motion, frame, uv))).a;
        sums[0] += std::polar(alpha, turn * uv.x);
        sums[1] += std::polar(alpha, turn * uv.y);
    }
    return glm::dvec2(std::arg(sums[0]), std::arg(sums[1])) / turn;
}

/// The luminance of each frame, in linear light or as a screen shows it.
std::vector<std::vector<double>> luminances(const Baked& baked, bool onScreen) {
    const Texels color = baked.decoded("color");
    const glm::ivec2 size = baked.content();
    std::vector<std::vector<double>> frames(static_cast<size_t>(baked.number("frames")));
    for (size_t frame = 0; frame < frames.size(); ++frame) {
        const glm::ivec2 corner = baked.place(static_cast<int>(frame), {0, 1});
        for (int index = 0; index < size.x * size.y; ++index) {
            const glm::dvec3 rgb = color.at(corner.x + index % size.x, corner.y + index / size.x);
            const double light = glm::dot(rgb, {0.2126, 0.7152, 0.0722});
            frames[frame].push_back(onScreen ? toLevel(light) : light);
        }
    }
    return frames;
}

double rmsBetween(const std::vector<double>& a, const std::vector<double>& b) {
    const auto squared = [](double x, double y) { return (x - y) * (x - y); };
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), squared) / a.size());
}

double contrastOf(const std::vector<double>& frame) {
    const double mean = std::accumulate(frame.begin(), frame.end(), 0.0) / frame.size();
    return rmsBetween(frame, std::vector(frame.size(), mean));
}

double residentMegabytes() {
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) / (1 << 20);
}

} // namespace

class BakeFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void flameMatchesTheLiveOneOverAnyBackground() {
        constexpr int step = 60;
        std::map<double, Image> live;
        Simulation simulation = got(start(small("fire"), device(), Pipeline::Reference));
        advance(simulation, step);
        for (const double background : {0.0, 0.216, 1.0}) {
            Effect over = small("fire");
            set(over, {{"look.ambient_color", Numbers(3, background)}});
            got(simulation.load(got(over.compile(Pipeline::Reference))));
            live[background] = got(simulation.read("composite"));
        }
        const glm::ivec2 size = live[0].size;

        // Whatever it was baked over must be gone from it.
        Effect effect = small("fire");
        set(effect, {{"look.ambient_color", Numbers{0.3, 0.1, 0.6}}});
        for (const char* format : {"png8", "png16", "exr"}) {
            const Baked baked(effect, {{"layout", "sequence"},
                                       {"frames", 1.0},
                                       {"frame_size", Numbers{1.0 * size.x, 1.0 * size.y}},
                                       {"warm_up", step / 60.0},
                                       {"crop_min", Numbers{0, 0}},
                                       {"crop_max", Numbers{1, 1}},
                                       {"edge_fade", noFade},
                                       {"supersampling", 1.0},
                                       {"format", format}});
            const Texels flame = baked.decoded("color");
            const auto soft = [](glm::dvec4 texel) { return texel.a > 0.05 && texel.a < 0.95; };
            QVERIFY(std::count_if(flame.values.begin(), flame.values.end(), soft) > 300);
            QVERIFY(baked.number("peak") > 2);
            double worst = 0;
            for (const auto& [background, picture] : live) {
                for (int index = 0; index < 3 * size.x * size.y; ++index) {
                    const glm::ivec3 at(index / 3 % size.x, index / 3 / size.x, index % 3);
                    const glm::dvec4 texel = flame.at(at.x, size.y - 1 - at.y);
                    worst = std::max(worst, std::abs(toLevel(texel[at.z] + background * (1 - texel.a)) -
                                                     toLevel(picture.at(at.x, at.y, at.z))));
                }
            }
            qInfo("%s: %.2f levels", format, worst);
            VERIFY_AT_MOST(worst, 2.0);
        }
    }

    void neighbouringFramesDoNotBleed() {
        Effect effect = emptyWater({{"k", 1000.0}, {"glow.recovery", 1e6}, {"glow.peak_pull", 0.0}});
        addCurrent(effect, {3, -2});
        attach(effect, "custom/emitter", "glow.emitters",
               {{"code", "Emitter evaluate(Site at) { float odd = float(uCounts.y % 2u);"
                         "return emission(1.0, vec3(1.0 - odd, odd, 0.0), 9.0, 0.0); }"}});
        Values settings = {{"stride", 1.0}, {"warm_up", 2.0 / 60},  {"edge_fade", noFade},
                           {"loop", false}, {"supersampling", 1.0}, {"atlas_size", Numbers{512, 512}}};
        for (const glm::dvec2 grid : {glm::dvec2(5, 5), glm::dvec2(8, 4)}) {
            settings["frames"] = grid.x * grid.y;
            settings["columns"] = grid.x;
            const Baked baked(effect, settings);
            QVERIFY(baked.pair("grid") == grid);
            QVERIFY(glm::dvec2(baked.stored("color").size) == grid * baked.pair("cell_size"));
            QCOMPARE(foreignColor(baked), 0.0);
        }
        settings["gutter"] = 0.0;
        QVERIFY(foreignColor(Baked(effect, settings)) > 0.5);
    }

    void discGlidesBetweenFrames_data() {
        QTest::addColumn<int>("stride");
        QTest::addColumn<QPoint>("direction");
        for (const int stride : {1, 4}) {
            for (const QPoint direction :
                 {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1), QPoint()}) {
                QTest::addRow("stride %d, (%d, %d)", stride, direction.x(), direction.y())
                    << stride << direction;
            }
        }
    }

    void discGlidesBetweenFrames() {
        QFETCH(int, stride);
        QFETCH(QPoint, direction);
        // It crosses the domain once in a loop.
        constexpr int frames = 16;
        const glm::dvec2 perFrame = glm::dvec2(direction.x(), direction.y()) / double{frames};
        Effect effect = emptyWater();
        addCurrent(effect, perFrame * 60.0 / static_cast<double>(stride));
        addDisc(effect);
        const Baked baked(effect,
                          {{"frames", 1.0 * frames},
                           {"stride", 1.0 * stride},
                           {"warm_up", 1.0 / 60},
                           {"atlas_size", Numbers{384, 384}},
                           {"supersampling", 1.0},
                           {"edge_fade", noFade}},
                          {.conventions = {.vectorGreenUp = stride == 1}});
        QVERIFY(baked.content().x / frames >= 4);
        const Texels color = baked.decoded("color");
        const Texels motion = baked.stored("motion");
        double worst = 0;
        for (int frame = 0; frame < frames; ++frame) {
            // Each of the two pictures that a player mixes must be in place, or the disc would show twice.
            for (const glm::dvec2 center : {centerOf(baked, color, motion, frame, 0.5),
                                            centerOf(baked, color, motion, (frame + 1) % frames, -0.5)}) {
                const glm::dvec2 miss = center - (0.5 + (frame + 0.5) * perFrame);
                worst = std::max(worst, glm::length((miss - glm::round(miss)) * baked.content()));
            }
        }
        qInfo("%.3f px", worst);
        VERIFY_AT_MOST(worst, 0.25);
        QVERIFY(glm::dvec2(motion.bilinear(baked.place(0, {0.05, 0.05}))) * 255.0 == glm::dvec2(128));
    }

    void vectorsAreDisplacementsAndNotVelocities() {
        // From rest under a steady push, step n moves the water by a n dt².
        constexpr double push = 3;
        Effect effect = emptyWater();
        addCurrent(effect, {push, 0}, "flow.forces");
        addDisc(effect);
        const Baked baked(effect, {{"frames", 2.0},
                                   {"stride", 8.0},
                                   {"warm_up", 1.0 / 60},
                                   {"loop", false},
                                   {"crop_min", Numbers{0.25, 0.25}},
                                   {"crop_max", Numbers{0.75, 0.75}},
                                   {"format", "png16"},
                                   {"atlas_size", Numbers{192, 96}}});
        const double metres = push * (2 + 3 + 4 + 5 + 6 + 7 + 8 + 9) / 3600;
        VERIFY_NEAR(baked.motionAt(baked.stored("motion"), 0, {0.5, 0.5}).x, metres / 0.5, 1e-4);
    }

    void loopHidesItsSeamAndKeepsItsContrast_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"fire", "smoke"}) {
            QTest::newRow(preset) << preset;
        }
    }

    void loopHidesItsSeamAndKeepsItsContrast() {
        QFETCH(QString, preset);
        Values settings = {{"atlas_size", Numbers{512, 512}},
                           {"gutter", 0.0},
                           {"motion_vectors", false},
                           {"supersampling", 1.0}};
        const Baked looped(small(preset.toStdString()), settings);
        settings["loop"] = false;
        const Baked unlooped(small(preset.toStdString()), settings);
        for (const bool onScreen : {false, true}) {
            const auto loop = luminances(looped, onScreen);
            const auto plain = luminances(unlooped, onScreen);
            double ordinary = 0;
            double stray = 0;
            for (size_t frame = 0; frame < loop.size(); ++frame) {
                stray = std::max(stray, std::abs(contrastOf(loop[frame]) / contrastOf(plain[frame]) - 1));
                ordinary = frame > 0 ? std::max(ordinary, rmsBetween(plain[frame - 1], plain[frame])) : 0;
            }
            const double seam = rmsBetween(loop.back(), loop.front());
            const double cut = rmsBetween(plain.back(), plain.front());
            qInfo("contrast within %.1f%%; seam %.2f and cut %.2f of the largest step", 100 * stray,
                  seam / ordinary, cut / ordinary);
            VERIFY_AT_MOST(stray, 0.1);
            VERIFY_AT_MOST(seam, ordinary);
            QVERIFY(cut > seam);
        }
    }

    void longerSequenceNeedsNoMoreMemory() {
        Effect effect = emptyWater();
        addDisc(effect);
        const auto peakFor = [&](double frames) {
            const Scratch folder;
            double peak = 0;
            got(bakeInto(folder / "",
                         withExport(effect, {{"layout", "sequence"},
                                             {"frames", frames},
                                             {"frame_size", Numbers{128, 128}},
                                             {"warm_up", 0.0},
                                             {"stride", 1.0},
                                             {"supersampling", 1.0}}),
                         [&](double) {
                             peak = std::max(peak, residentMegabytes());
                             return true;
                         }));
            return filesUnder(folder / "", ".png").size() == 2 * frames ? peak : 0;
        };
        const double brief = peakFor(40);
        const double lengthy = peakFor(400);
        qInfo("%.0f MB for 40 frames and %.0f MB for 400", brief, lengthy);
        QVERIFY(brief > 0 && lengthy > 0);
        // Keeping the further frames even as bytes would take 39 MB, and those of the blend as floats 54.
        VERIFY_AT_MOST(lengthy - brief, 12.0);
    }

    void failedBakeLeavesTheEarlierOneWhole() {
        const Scratch folder;
        const Effect effect = withExport(
            small("bioluminescent-wake"),
            {{"stride", 2.0}, {"frames", 4.0}, {"warm_up", 0.05}, {"atlas_size", Numbers{128, 128}}});
        got(bakeInto(folder / "", effect));
        const std::string earlier = contentsOf(folder / "it_color.png");
        const std::vector<Path> files = filesUnder(folder / "", "");

        // The NaN comes at step 5: after the first frame, and then in the warm-up.
        for (const double warmUp : {0.05, 0.5}) {
            Effect spoilt = withExport(effect, {{"warm_up", warmUp}, {"layout", "sequence"}});
            plantKernel(spoilt, "planted_nan");
            const QString error = errorOf(bakeInto(folder / "", spoilt));
            VERIFY_MENTIONS(error, "NaN");
            VERIFY_MENTIONS(error, "confinement");
        }
        const Effect longer = withExport(effect, {{"frames", 9.0}, {"layout", "sequence"}});
        VERIFY_MENTIONS(errorOf(bakeInto(folder / "", longer, [](double done) { return done < 0.8; })),
                        "cancelled");
        QVERIFY(filesUnder(folder / "", "") == files);
        QVERIFY(contentsOf(folder / "it_color.png") == earlier);
    }
};

QTEST_GUILESS_MAIN(BakeFaultsTest)
#include "bake_faults.moc"
