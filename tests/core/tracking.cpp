#include "core/tracking/detection.h"
#include "core/tracking/spline.h"
#include "core/tracking/track.h"
#include "tests/support.h"

#include <glm/geometric.hpp>

#include <numbers>

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr double stepSeconds = 1.0 / 60;

std::vector<Detection> at(const DetectorSource& source, double seconds) {
    return detect({&source, 1}, seconds, stepSeconds, {});
}

DetectorSource playing(const std::string& csv, bool loop = false) {
    return {TrackMotion{std::make_shared<Track>(got(parseTrack(csv))), loop}, {.radius = 0.1F}};
}

std::shared_ptr<const Spline> unitCircle() {
    Points points;
    for (int index = 0; index < 24; ++index) {
        points.push_back({std::cos(index * std::numbers::pi / 12), std::sin(index * std::numbers::pi / 12)});
    }
    return std::make_shared<Spline>(points);
}

} // namespace

class TrackingTest : public QObject {
    Q_OBJECT

private slots:
    void spellingsOfOneTrackAgree_data() {
        QTest::addColumn<QString>("csv");
        QTest::newRow("plain") << "time,id,x,y,depth\n0,a,0.5,1,0.1\n2,a,2.5,3,0.3\n";
        QTest::newRow("units") << "time,id,x,y,depth\n[s],-,[m],[m],[m]\n0,a,0.5,1,0.1\n2,a,2.5,3,0.3\n";
        QTest::newRow("no header") << "0,7,0.5,1,0.1\n2,7,2.5,3,0.3";
        QTest::newRow("German") << "Time;ID;X;Y;Depth\r\n0;a;0,5;1;0,1\r\n2;a;2,5;3;0,3\r\n";
        QTest::newRow("titled")
            << "Take 3\n\nx (m)\ty "
               "(m)\tdepth\ttime_s\tid\tnote\n2.5\t3\t0.3\t2\t\"a\"\tend\n\n0.5\t1\t0.1\t0\ta\t\n";
    }

    void spellingsOfOneTrackAgree() {
        QFETCH(QString, csv);
        const std::vector<Detection> found = at(playing(csv.toStdString()), 0.5);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].position.x, 1.0F);
        QCOMPARE(found[0].position.y, 1.5F);
        QCOMPARE(found[0].depth, 0.15F);
    }

    void badTracksNameTheLine() {
        VERIFY_MENTIONS(errorOf(parseTrack("time,id,x,y,depth\n0,a,1,1,1\n1,a,east,1,1\n")),
                        "line 3: x is \"east\"");
        VERIFY_MENTIONS(errorOf(parseTrack("time,id,x,y,depth\n0,a,1,1,1\n1,a,1,1\n")),
                        "line 3: depth is missing");
        VERIFY_MENTIONS(errorOf(parseTrack("time,id,x,y,depth\n0,a,1,5,1,5,0,1\n")), "decimal commas");
        VERIFY_MENTIONS(errorOf(parseTrack("time (ms),id,x,y,depth\n0,a,1,1,1\n")), "time (ms)");
        VERIFY_MENTIONS(errorOf(parseTrack("")), "no rows");
    }

    void doubtfulRowsAreNeitherDroppedNorSplit() {
        VERIFY_MENTIONS(errorOf(parseTrack("0,boat,1,1,1\n1,Boat,2,1,1")),
                        "line 2: the ids \"boat\" and \"Boat\"");
        VERIFY_MENTIONS(errorOf(parseTrack("0,boat,1,1,1\n#N/A,boat,2,1,1")), "line 2: time is \"#N/A\"");
        QCOMPARE(got(parseTrack("#NOTE\n0,boat,1,1,1\n#1,boat,2,1,1")).objects.at(0).samples.size(),
                 size_t(1));
    }

    void objectsThatNeverMeetShareASlot() {
        const DetectorSource source = playing("0,a,0,0,1\n1,a,1,0,1\n5,b,9,9,1\n6,b,9,9,1\n");
        QCOMPARE(source.slotCount(), 1);
        QCOMPARE(at(source, 3)[0].depth, 0.0F);
        QVERIFY(at(source, 0.5)[0].identity != at(source, 5.5)[0].identity);
    }

    void aRowCanGiveItsOwnRadiusForceAndColour() {
        const Detection found =
            at(playing("time,id,x,y,depth,radius,force,red,green,blue\n0,a,0,0,1,0.4,2,1,0.5,0\n"), 0)[0];
        QCOMPARE(found.radius, 0.4F);
        QCOMPARE(found.force, 2.0F);
        QVERIFY(found.color == glm::vec3(1, 0.5, 0));
    }

    void aLoopStartsAgain() {
        QCOMPARE(at(playing("0,a,0,0,1\n2,a,4,0,1\n", true), 4.5)[0].position.x, 1.0F);
    }

    void aPathKeepsItsSpeedEvenAfterAWeek() {
        QVERIFY(std::abs(unitCircle()->length() - 2 * std::numbers::pi) < 0.005);
        const DetectorSource source{PathMotion{unitCircle(), 1.5}};
        for (const double seconds : {0.0, 1.3, 7.0 * 24 * 3600}) {
            const double moved =
                glm::distance(at(source, seconds)[0].position, at(source, seconds + stepSeconds)[0].position);
            QVERIFY(std::abs(moved / stepSeconds - 1.5) < 0.015);
        }
    }

    void aSteppingWalkerAlwaysHasOneFootDown() {
        const DetectorSource source{WalkerMotion{unitCircle(), 1, 0, 1, 0.2, 1, 0.2}, {.depth = 0.1F}};
        for (int step = 0; step < 120; ++step) {
            const std::vector<Detection> feet = at(source, (step + 0.5) * stepSeconds);
            QVERIFY((feet[0].depth > 0) != (feet[2].depth > 0));
        }
    }
};

QTEST_APPLESS_MAIN(TrackingTest)
#include "tracking.moc"
