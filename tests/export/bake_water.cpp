#include "core/media/measure.h"
#include "tests/export/bake_reader.h"
#include "tests/export/water_rig.h"

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr int frames = 24;

Effect breezyBasin() {
    Effect effect = waterRig("waves", {{"domain.size", Numbers{2, 2}},
                                       {"domain.flow_cells", 64.0},
                                       {"domain.dye_cells", 64.0},
                                       {"solver.damping", 2.0}});
    attach(effect, "disturbance/breeze", "solver.disturbances");
    return effect;
}

Values sequence(Values more) {
    more.insert({{"layout", "sequence"},
                 {"frames", double{frames}},
                 {"frame_size", Numbers{64, 64}},
                 {"warm_up", 2.0},
                 {"supersampling", 1.0}});
    return more;
}

/// One channel of a frame, with row 0 at the bottom.
Image channelOf(const Baked& baked, const char* role, int frame, int channel) {
    const Texels texels = baked.decoded(role, frame);
    Image image(texels.size, 1);
    for (int y = 0; y < texels.size.y; ++y) {
        for (int x = 0; x < texels.size.x; ++x) {
            image.at(x, y) = static_cast<float>(texels.at(x, texels.size.y - 1 - y)[channel]);
        }
    }
    return image;
}

double contrastOf(const Image& image) {
    const double mean = sumOf(image, 0) / static_cast<double>(image.samples.size());
    return std::sqrt(rmsOf(image) * rmsOf(image) - mean * mean);
}

double changeBetween(const Image& from, const Image& to) {
    return relativeDifference(from, to) * rmsOf(to);
}

} // namespace

class BakeWaterTest : public QObject {
    Q_OBJECT

private slots:
    void theMapsAreTheSolvers() {
        const Baked baked(breezyBasin(), sequence({{"frames", 1.0}, {"format", "png16"}}));
        Simulation simulation = got(start(breezyBasin(), device(), Pipeline::Reference));
        advance(simulation, 120);
        for (const char* role : {"caustics", "normal", "height"}) {
            VERIFY_AT_MOST(relativeDifference(channelOf(baked, role, 0, 0),
                                              firstChannels(got(simulation.read(role)), 1)),
                           0.005);
        }
        QVERIFY(baked.flipbook.find("motion") == nullptr);
        QCOMPARE(baked.decoded("color").at(0, 0).a, 1.0);
    }

    void greenCanPointDown() {
        const auto green = [](const char* way) {
            const Values settings = {
                {"frames", 1.0}, {"warm_up", 0.3}, {"format", "exr"}, {"normal_green", way}};
            return channelOf(Baked(breezyBasin(), sequence(settings)), "normal", 0, 1);
        };
        VERIFY_NEAR(relativeDifference(green("down"), green("up")), 2.0, 1e-3);
    }

    void theLoopsKeepTheirContrastAndHideTheirSeams() {
        const Baked looped(breezyBasin(), sequence({}));
        const Baked cut(breezyBasin(), sequence({{"loop", false},
                                                 {"frames", 1.0 * frames + looped.flipbook.blendedFrames}}));
        for (const char* role : {"caustics", "normal", "height"}) {
            double largestChange = 0;
            double largestStray = 0;
            for (int frame = 0; frame < frames; ++frame) {
                const Image own = channelOf(cut, role, frame, 0);
                largestChange = std::max(largestChange,
                                         changeBetween(channelOf(cut, role, std::max(frame - 1, 0), 0), own));
                // A blended frame lies between its own and the one a loop later.
                const int sequel = frame < looped.flipbook.blendedFrames ? frame + frames : frame;
                const auto [least, most] =
                    std::minmax({contrastOf(own), contrastOf(channelOf(cut, role, sequel, 0))});
                const double contrast = contrastOf(channelOf(looped, role, frame, 0));
                largestStray = std::max({largestStray, contrast / most - 1, 1 - contrast / least});
            }
            const auto seamOf = [&](const Baked& baked) {
                return changeBetween(channelOf(baked, role, frames - 1, 0), channelOf(baked, role, 0, 0)) /
                       largestChange;
            };
            qInfo("%s: contrast within %.1f%%, seam %.2f of the largest change, and cut %.2f", role,
                  100 * largestStray, seamOf(looped), seamOf(cut));
            // A plain cross-fade loses 29%.
            VERIFY_AT_MOST(largestStray, 0.08);
            VERIFY_AT_MOST(seamOf(looped), 1.1);
            QVERIFY(seamOf(cut) > 1.5);
        }
        // Refraction only moves light about.
        for (int frame = 0; frame < frames; ++frame) {
            VERIFY_NEAR(sumOf(channelOf(looped, "caustics", frame, 1), 0) / (64 * 64), 1.0, 0.03);
        }
    }

    void theHeightOfShallowWaterIsItsLevel() {
        const Baked baked(floodedHills({{"solver.level", 0.1}}), sequence({{"frames", 1.0},
                                                                           {"warm_up", 0.0},
                                                                           {"water_maps", false},
                                                                           {"height_map", true},
                                                                           {"format", "exr"}}));
        const std::vector<float> heights = channelOf(baked, "height", 0, 0).samples;
        VERIFY_NEAR(*std::min_element(heights.begin(), heights.end()), 0.1, 1e-5);
        QCOMPARE(baked.flipbook.textures.size(), size_t{2});
    }

    void motionNeedsALook() {
        const Scratch scratch;
        VERIFY_MENTIONS(
            errorOf(bakeInto(scratch / "out", withExport(breezyBasin(), {{"packed", "motion.r"}}))),
            "no Look");
    }
};

QTEST_GUILESS_MAIN(BakeWaterTest)
#include "bake_water.moc"
