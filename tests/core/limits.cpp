#include "core/json.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aListMayBeAsLongAsItsLimitAndNoLonger() {
        const auto holds = [](size_t most, const std::function<void(Preset&)>& grow) {
            Preset preset;
            for (size_t count = 0; count < most; ++count) {
                grow(preset);
            }
            QCOMPARE(errorOf(parsePreset(formatPreset(preset))), "");
            grow(preset);
            VERIFY_MENTIONS(errorOf(parsePreset(formatPreset(preset))), QString("the limit is %1").arg(most));
        };
        holds(4096, [](Preset& preset) {
            preset.nodes.push_back({"n" + std::to_string(preset.nodes.size()), "clock"});
        });
        holds(16384, [](Preset& preset) { preset.wires.push_back({{"a", "b"}, {"c", "d"}}); });
        holds(4096, [](Preset& preset) { preset.frames.emplace_back(); });
        holds(1024, [](Preset& preset) { preset.controls.push_back({"knob"}); });
        holds(64, [](Preset& preset) { preset.tiers.push_back({"low"}); });
        holds(256, [](Preset& preset) {
            preset.controls.resize(1);
            preset.controls[0].targets.push_back({"a", "b"});
        });
    }

    void aHugeObjectOrIdIsRefused() {
        Json object;
        for (int key = 0; key <= 1024; ++key) {
            object[std::to_string(key)] = 0;
        }
        VERIFY_MENTIONS(errorOf(parseJson(object.dump())), "more than 1024 keys");
        VERIFY_MENTIONS(errorOf(parsePreset(formatPreset({.nodes = {{std::string(101, 'n'), "clock"}}}))),
                        "at most 100 letters");
    }

    void aLongChainIsCheckedForCycles() {
        Preset preset;
        for (int index = 0; index < 4000; ++index) {
            preset.nodes.push_back({"n" + std::to_string(index), "signal/oscillator"});
            if (index > 0) {
                preset.wires.push_back(
                    {{"n" + std::to_string(index - 1), "value"}, {preset.nodes.back().id, "low"}});
            }
        }
        QCOMPARE(describe(validate(preset, *library())), "");
        preset.wires.push_back({{"n3999", "value"}, {"n3998", "high"}});
        VERIFY_MENTIONS(QString::fromStdString(describe(validate(preset, *library()))),
                        "n3998 -> n3999 -> n3998");
    }

    void aStepThatWouldNeverEndIsRefused() {
        const Effect effect =
            shipped("validation/column-collapse",
                    {"flip.iterations=100", "flip.top_speed=8", "flip.courant=0.25", "clock.step_s=0.02"});
        VERIFY_MENTIONS(errorOf(effect.compile(Pipeline::Reference)), "dispatches; the limit is");
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits.moc"
