#include "core/media/panorama.h"
#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "core/solvers/camera.h"
#include "tests/support.h"

#include <glm/geometric.hpp>

#include <numbers>

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr double pi = std::numbers::pi;

/// A sky of 0.5, with a sun of one pixel 45 degrees to the right and 30 up.
Image sunnySky(float sun) {
    Image picture({360, 180}, 4);
    std::fill(picture.samples.begin(), picture.samples.end(), 0.5F);
    for (int channel = 0; channel < 3; ++channel) {
        picture.at(225, 120, channel) = sun;
    }
    return picture;
}

/// Eight pixels by four in runs. The top row is 2 and the others are 0.5.
std::string radianceFile() {
    std::string bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4 +X 8\n";
    for (int row = 0; row < 4; ++row) {
        bytes += std::string("\2\2\0\10\x88\x80\x88\x80\x88\x80\x88", 11) + (row == 0 ? '\x82' : '\x80');
    }
    return bytes;
}

bool near(double value, double expected, double tolerance) {
    return std::abs(value - expected) <= tolerance * std::abs(expected);
}

} // namespace

class PanoramaTest : public QObject {
    Q_OBJECT

private slots:
    void theSunIsLiftedOutWithItsLight() {
        // Brighter than a half float can hold.
        constexpr float sun = 1e5F;
        const Panorama sky = splitPanorama(sunnySky(sun));
        QVERIFY(near(sky.sunAzimuth, 45.5, 1e-4));
        QVERIFY(near(sky.sunElevation, 30.5, 1e-4));
        const double solidAngle = std::pow(pi / 180, 2) * std::cos(30.5 * pi / 180);
        QVERIFY(near(sky.sunLight.g, sun * solidAngle / pi, 1e-3));
        QVERIFY(near(sky.skyLight.g, 0.5, 2e-3));
        QVERIFY(sky.picture.at(225, 120) < 20);
    }

    void anOvercastSkyHasNoSun() {
        const Panorama sky = splitPanorama(sunnySky(2));
        QCOMPARE(sky.sunLight, glm::vec3(0));
        QVERIFY(std::isfinite(sky.sunAzimuth) && std::isfinite(sky.sunElevation));
    }

    void thePicturesSunLightsTheWater() {
        const Scratch folder;
        const Path file = folder.write("sky.EXR", got(encodeExr(sunnySky(1e5F))));
        const Effect effect =
            shipped("pool", {"sky.source=picture", "sky.picture=" + file.string(), "sky.turn=20"});
        const glm::vec3 toSun = got(effect.compile(Pipeline::Reference)).water->toSun;
        QVERIFY(glm::distance(toSun, directionOf(180 - 65.5, 30.5)) < 1e-4);
    }

    void radianceFilesRead() {
        const Scratch folder;
        const Image image = got(decodeImage(folder.write("sky.pic", radianceFile())));
        QCOMPARE(image.size, glm::ivec2(8, 4));
        QCOMPARE(image.at(3, 3, 1), 2.0F);
        QCOMPARE(image.at(3, 0, 1), 0.5F);
    }

    void faultsAreNamed() {
        const Scratch folder;
        const std::string whole = radianceFile();
        for (size_t length = 2; length < whole.size(); ++length) {
            VERIFY_MENTIONS(errorOf(loadPanorama(folder.write("cut.hdr", whole.substr(0, length)))),
                            "Radiance");
        }
        const std::string vast = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 50000 +X 100000\n";
        VERIFY_MENTIONS(errorOf(loadPanorama(folder.write("vast.hdr", vast))), "the limit is");
        VERIFY_MENTIONS(errorOf(loadPanorama(folder.write("square.exr", got(encodeExr(Image({4, 4}, 4)))))),
                        "twice as wide");
        VERIFY_MENTIONS(errorOf(shipped("pool", {"sky.source=picture"}).compile(Pipeline::Reference)),
                        "choose");
    }

    void sampleSkiesGiveTheirPublishedFigures() {
        const Path folder = Path(qEnvironmentVariable("SEAFIRE_SAMPLES").toStdString()) / "samples" / "sky";
        if (!std::filesystem::exists(folder)) {
            QSKIP("SEAFIRE_SAMPLES does not name the sample skies");
        }
        const std::map<std::string, glm::dvec4> figures = {
            {"kiara_1_dawn_1k.hdr", {0.8677, 0.6145, 1.0165, 102.5}},
            {"rooitou_park_1k.hdr", {0.5116, 0.5341, 0.4567, 69120}}};
        for (const auto& [name, expected] : figures) {
            const Image image = got(decodeImage(folder / name));
            QCOMPARE(image.size, glm::ivec2(1024, 512));
            for (int channel = 0; channel < 3; ++channel) {
                QVERIFY(near(sumOf(image, channel) / (1024 * 512), expected[channel], 2e-4));
            }
            QCOMPARE(*std::max_element(image.samples.begin(), image.samples.end()), expected.w);
        }
    }
};

QTEST_APPLESS_MAIN(PanoramaTest)
#include "panorama.moc"
