#include "tests/ui/support.h"
#include "ui/inspector/field_view.h"

#include <cmath>

using namespace seafire;

namespace {

std::shared_ptr<const Reading> eddies(int cells) {
    Reading reading{.facts = {"velocity", "flow", "m/s", 2, glm::ivec2(cells), {4, 4}, true},
                    .texels = Image(glm::ivec2(cells + 1), 2)};
    const float wave = 20.0F / static_cast<float>(cells);
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            const glm::vec2 phase = wave * glm::vec2(x, y);
            reading.texels.at(x, y, 0) = std::sin(phase.x) * std::cos(phase.y);
            reading.texels.at(x, y, 1) = -std::cos(phase.x) * std::sin(phase.y);
        }
    }
    return std::make_shared<Reading>(std::move(reading));
}

} // namespace

/// What a velocity field costs to analyse, off the UI thread, and to paint, on it.
class InspectorBench : public QObject {
    Q_OBJECT

private slots:
    void analysing_data() {
        QTest::addColumn<int>("cells");
        QTest::newRow("128") << 128;
        QTest::newRow("2048") << 2048;
    }

    void analysing() {
        QFETCH(const int, cells);
        const std::shared_ptr<const Reading> reading = eddies(cells);
        QBENCHMARK {
            QCOMPARE(analyse(reading, {}).faults.count, 0);
        }
    }

    void painting_data() { analysing_data(); }

    void painting() {
        QFETCH(const int, cells);
        FieldView view;
        view.resize(600, 600);
        view.setFlowStyle(FlowStyle::Streamlines);
        view.setAnalysis(std::make_shared<Analysis>(analyse(eddies(cells), {})));
        QImage target(view.size(), QImage::Format_RGB32);
        QBENCHMARK {
            view.render(&target);
        }
    }
};

static const bool added = addSuite<InspectorBench>("inspector-bench");

#include "inspector_bench.moc"
