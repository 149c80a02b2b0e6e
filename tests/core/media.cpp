#include "core/media/distance.h"
#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "tests/support.h"

#include <cstring>

using namespace seafire;
using namespace seafire::test;

namespace {

double distanceAt(const DistanceMap& map, glm::vec2 point) {
    return sampleAt(map.image, (point - map.origin) / map.extent, 0);
}

} // namespace

class MediaTest : public QObject {
    Q_OBJECT

private slots:
    void npyFollowsTheFormat() {
        Image image({3, 2}, 2);
        image.at(2, 0, 1) = 7;
        const std::string bytes = encodeNpy(image);
        QCOMPARE(bytes.substr(0, 8), std::string("\x93NUMPY\x01\x00", 8));
        const size_t start = 10 + static_cast<uint8_t>(bytes[8]) + 256 * static_cast<uint8_t>(bytes[9]);
        QCOMPARE(start % 64, 0U);
        VERIFY_MENTIONS(bytes.substr(10, start - 10).c_str(),
                        "'descr': '<f4', 'fortran_order': False, 'shape': (2, 3, 2)");
        QCOMPARE(bytes.size(), start + 12 * sizeof(float));
        float value = 0;
        std::memcpy(&value, &bytes[start + 5 * sizeof(float)], sizeof(float));
        QCOMPARE(value, 7.0F);
    }

    void aPngComesBackTheSameWayUp() {
        Picture picture({2, 3}, 4);
        picture.at(1, 0, 0) = 51;
        picture.at(1, 0, 3) = 255;
        const Scratch folder;
        const Image image = got(loadImage(folder.write("a.png", got(encodePng(picture)))));
        QCOMPARE(image.at(1, 0, 0), 0.2F);
        QCOMPARE(image.at(1, 2, 0), 0.0F);
        VERIFY_MENTIONS(errorOf(loadImage(folder.write("b.png", "not a picture"))), "PNG");
    }

    void strokesPaintAndErase() {
        const std::string text = "paint 0.5 1 1 3 1\nerase 0.25 2 1";
        QCOMPARE(formatStrokes(got(parseStrokes(text))), text);
        const DistanceMap map = distanceToStrokes(got(parseStrokes(text)));
        QVERIFY(std::abs(distanceAt(map, {1.5, 1.5})) < 0.001);
        QVERIFY(std::abs(distanceAt(map, {1.2, 1.3}) + 0.2) < 0.01);
        QVERIFY(std::abs(distanceAt(map, {2.1, 1}) - 0.15) < 0.01);
        QVERIFY(distanceAt(distanceToStrokes({}), {0.5, 0.5}) > 1000);
        VERIFY_MENTIONS(errorOf(parseStrokes("paint 1 0 0\npaint 1 0")), "stroke 2");
    }

    void aPictureOfADiscGivesItsDistance() {
        for (const int shapeChannel : {0, 3}) {
            Image picture({100, 80}, 4);
            for (int y = 0; y < picture.size.y; ++y) {
                for (int x = 0; x < picture.size.x; ++x) {
                    picture.at(x, y, 3) = 1;
                    picture.at(x, y, shapeChannel) =
                        std::clamp(30.5F - std::hypot(x - 49.5F, y - 39.5F), 0.0F, 1.0F);
                }
            }
            const DistanceMap map = distanceToPicture(picture);
            for (const float radius : {0.1F, 0.3F, 0.45F}) {
                QVERIFY(std::abs(distanceAt(map, radius * glm::vec2(0.8, 0.6)) - (radius - 0.3)) < 0.008);
            }
        }
    }
};

QTEST_APPLESS_MAIN(MediaTest)
#include "media.moc"
