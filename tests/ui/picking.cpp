#include "tests/ui/stage_rig.h"

using namespace seafire;

namespace {

/// The middle of what has become brighter, in device pixels.
QPointF middleOfGain(const QImage& before, const QImage& after) {
    const auto value = [](QRgb pixel) { return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}); };
    const auto gain = [&](int x, int y) { return value(after.pixel(x, y)) - value(before.pixel(x, y)); };
    int peak = 0;
    for (int y = 0; y < after.height(); ++y) {
        for (int x = 0; x < after.width(); ++x) {
            peak = std::max(peak, gain(x, y));
        }
    }
    QPointF sum;
    double weights = 0;
    for (int y = 0; y < after.height(); ++y) {
        for (int x = 0; x < after.width(); ++x) {
            const double weight = std::max(gain(x, y) - peak / 2, 0);
            sum += weight * QPointF(x + 0.5, y + 0.5);
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : QPointF(-1, -1);
}

} // namespace

/// Runs once for each QT_SCALE_FACTOR. It judges by the pixels on screen, and never by the viewport's own
/// sums.
class PickingTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("landscape");
        QTest::addColumn<QString>("buffer");
        QTest::newRow("landscape") << true << "beauty";
        QTest::newRow("flat buffer") << true << "density";
        QTest::newRow("flat view") << false << "beauty";
    }

    void initTestCase() {
        window->resize(541, 333);
        QCOMPARE(window->devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    }

    void init() {
        QFETCH_GLOBAL(bool, landscape);
        QFETCH_GLOBAL(QString, buffer);
        Preset preset = withEmitter(landscape ? smallPreset() : flatPreset());
        preset.find("domain")->values = {{"size", Numbers{4, 3}}, {"flow_cells", 32.0}, {"dye_cells", 256.0}};
        preset.find("pointer")->values["radius"] = 0.06;
        preset.find("circle")->values = {{"radius", 0.06}, {"center", Numbers{1.5, 2}}};
        preset.find("shape")->values["stimulus"] = 0.0;
        // Nothing may make a round spot uneven.
        preset.find("glow")->values = {{"patchiness", 0.0}, {"collision_mask", 0.0}};
        preset.find("look")->values["noise_strength"] = 0.0;
        if (landscape) {
            preset.find("landscape")->values["bumps"] = 0.0;
        }
        start(preset);
        showBuffer(buffer);
        run(2);
        m_dark = picture();
        player->reset();
    }

    void aStrokeLandsUnderTheMouse() {
        settle();
        press(view(), target());
        run(2);
        release(view(), target());
        leave();
        compareWithMouse(middleOfGain(m_dark, picture()));
    }

    void aShapeLandsWhereItsHandleIsDropped() {
        document.select({"circle"});
        QVERIFY(document.setValue("circle.radius", 0.5));
        const QPointF from = at({1.5, 2});
        drag(view(), from, target());
        // The test's mouse moves in whole pixels, so it gripped the handle a little off its middle.
        const QPointF grip = from - QPointF(from.toPoint());

        QVERIFY(document.setValue("circle.radius", 0.06));
        QVERIFY(document.setValue("shape.stimulus", 3.0));
        document.select({});
        leave();
        run(2);
        compareWithMouse(middleOfGain(m_dark, picture()) - grip * view().devicePixelRatioF());
    }

    void aHandleIsDrawnWhereItIsGripped() {
        run(2);
        const std::optional<glm::dvec2> place = view().finder().toDomain(target());
        QVERIFY(place);
        document.edit("add", [&](Preset& preset) {
            preset.add("detector/path").values["points"] = Points{{place->x, place->y}};
        });
        document.select({"path"});
        compareWithMouse(middleOfGain(m_dark, picture()));
        drag(view(), target(), target() + QPointF(10, 0));
        QCOMPARE(document.history().undoText(), "move path");
    }

private:
    /// Far from the corner from which positions count, where a wrong scale shows most.
    [[nodiscard]] QPointF target() const {
        return QPoint(view().width() * 68 / 100, view().height() * 72 / 100);
    }

    void compareWithMouse(QPointF found) const {
        const QPointF error = found - target() * view().devicePixelRatioF();
        QVERIFY2(std::hypot(error.x(), error.y()) <= 1,
                 qPrintable(QString("%1, %2 device pixels off").arg(error.x()).arg(error.y())));
    }

    QImage m_dark;
};

static const bool added = addSuite<PickingTest>("picking");

#include "picking.moc"
