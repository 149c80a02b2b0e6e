#include "core/media/image_file.h"
#include "tests/support.h"

#include <cstring>

using namespace seafire;
using namespace seafire::test;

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
};

QTEST_APPLESS_MAIN(MediaTest)
#include "media.moc"
