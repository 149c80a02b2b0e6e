#include "core/liquids/custom.h"
#include "core/liquids/sheet.h"
#include "core/liquids/table.h"
#include "core/preset/conditions.h"
#include "core/text.h"
#include "tests/support.h"

#include <glm/glm.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

struct Handbook {
    const char* id;
    double density, millipascalSeconds, millinewtonsPerMetre;
    glm::dvec3 index;
    double rippleSpeed, rippleMillimetres;
};

const std::vector<Handbook> handbook = {
    {"water", 998.2, 1.002, 72.8, {1.33273, 1.33468, 1.33867}, 0.23127, 17.135},
    {"ethanol", 789.3, 1.19, 22.3, {1.36009, 1.36222, 1.36680}, 0.18246, 10.665},
    {"methanol", 791.4, 0.593, 22.6, {1.32642, 1.32818, 1.33206}, 0.18295, 10.722},
    {"acetone", 790.5, 0.32, 23.7, {1.35674, 1.35907, 1.36412}, 0.18519, 10.986},
    {"glycerol", 1261, 1412, 63.4, {1.47053, 1.47290, 1.47793}, 0.21074, 14.227},
    {"ethylene-glycol", 1113.5, 21, 48.4, {1.43075, 1.43321, 1.43850}, 0.2032, 13.228},
    {"benzene", 876.5, 0.65, 28.9, {1.49405, 1.49917, 1.51124}, 0.18964, 11.521},
    {"toluene", 866.9, 0.59, 28.5, {1.49045, 1.49543, 1.50684}, 0.1895, 11.504},
    {"carbon-disulfide", 1263, 0.36, 32.3, {1.62032, 1.63016, 1.65220}, 0.17797, 10.147}};

/// n = 1.4 + 0.004 / λ², from 500 nm on. k makes 1 per metre at 550 nm.
const std::string partialPage = R"(REFERENCES: "A. Author, <i>A Journal</i>"
DATA:
  - type: formula 5
    wavelength_range: 0.5 1.6
    coefficients: 1.4 0.004 -2
  - type: tabulated k
    data: |
        0.5 4.37676e-8
        0.7 4.37676e-8
)";

const NodeType& liquidType() {
    return *library()->find("liquid");
}

Result<Liquid> custom(std::map<std::string, Value> values, const Path& folder = {}) {
    OpticsCache pages;
    values["liquid"] = "custom";
    return liquidOfNode({"liquid", "liquid", {}, values}, liquidType(), folder, pages);
}

} // namespace

class LiquidsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableHasTheHandbooksFigures() {
        for (const Handbook& expected : handbook) {
            const Liquid liquid = got(findLiquid(expected.id));
            QCOMPARE(liquid.density, expected.density);
            QCOMPARE(liquid.viscosity * 1000, expected.millipascalSeconds);
            QCOMPARE(liquid.tension * 1000, expected.millinewtonsPerMetre);
            QVERIFY2(glm::distance(liquid.index, expected.index) < 1e-4 && !liquid.typical, expected.id);
            const Sheet sheet = sheetOf(liquid);
            QVERIFY2(std::abs(sheet.rippleSpeed - expected.rippleSpeed) < 1e-4, expected.id);
            QVERIFY2(std::abs(sheet.rippleWavelength * 1000 - expected.rippleMillimetres) < 0.01,
                     expected.id);
        }
    }

    void theNodeOffersTheWholeTableAndEachHasItsSources() {
        std::vector<std::string> ids;
        for (const Liquid& liquid : got(liquidTable())) {
            ids.push_back(liquid.id);
            QCOMPARE(split(liquid.source, '\n').size(), size_t{3});
            QCOMPARE(liquid.typical, std::none_of(handbook.begin(), handbook.end(),
                                                  [&](const Handbook& row) { return row.id == liquid.id; }));
        }
        ids.emplace_back("custom");
        QCOMPARE(findNamed(liquidType().parameters, "liquid")->options, ids);
        VERIFY_MENTIONS(errorOf(findLiquid("glycerin")), "glycerol");
    }

    void anUnwiredSolverAndAnUntouchedCustomLiquidAreWater() {
        const Liquid water = got(findLiquid("water"));
        for (const Liquid& liquid : {Liquid(), got(custom({}))}) {
            QVERIFY(liquid.density == water.density && liquid.viscosity == water.viscosity &&
                    liquid.tension == water.tension);
            QVERIFY(glm::distance(liquid.index, water.index) < 2e-4);
            QVERIFY(glm::distance(liquid.absorption(), water.absorption()) < 2e-4);
        }
    }

    void whiteThroughTenMetresOfWaterIsBlue() {
        const glm::dvec3 color = colorThrough(got(findLiquid("water")), 10);
        QVERIFY(glm::distance(color, glm::exp(-glm::dvec3(2.49, 0.448, 0.262))) < 1e-3);
        QVERIFY(color.b > color.g && color.g > 5 * color.r);
    }

    void whatWasNotMeasuredIsClear() {
        for (const char* id : {"methanol", "acetone", "glycerol", "benzene", "carbon-disulfide"}) {
            const Liquid liquid = got(findLiquid(id));
            QCOMPARE(absorptionChannels(liquid), 0);
            QVERIFY(colorThrough(liquid, 100) == glm::dvec3(1));
            QVERIFY(std::isinf(sheetOf(liquid).attenuationDistance));
        }
        VERIFY_MENTIONS(sheetText(got(findLiquid("toluene"))).c_str(), "0.345, 0.181, not measured");
    }

    void watersSheet() {
        const Sheet sheet = sheetOf(got(findLiquid("water")));
        QVERIFY(std::abs(sheet.f0.r - 0.0204) < 1e-4);
        QVERIFY(std::abs(sheet.criticalDegrees - 48.6) < 0.1);
        QVERIFY(std::abs(sheet.capillaryLength - 2.73e-3) < 1e-5);
        QCOMPARE(hexColor({1, 0.214, 0}), std::string("#ff7f00"));
    }

    void attenuationGivesBackTheAbsorptionAsGltfDefinesIt() {
        for (const Liquid& liquid : got(liquidTable())) {
            const Sheet sheet = sheetOf(liquid);
            const glm::dvec3 absorption = -glm::log(sheet.attenuationColor) / sheet.attenuationDistance;
            QVERIFY2(glm::distance(absorption, liquid.absorption()) < 1e-9, liquid.id.c_str());
            // Or an 8-bit colour picker would lose it.
            QVERIFY(glm::all(glm::greaterThan(sheet.attenuationColor, glm::dvec3(0.05))));
        }
    }

    void aCustomCopyIsTheSameLiquid() {
        for (const Liquid& liquid : got(liquidTable())) {
            const Liquid copy = got(custom(customValues(liquid, liquidType())));
            QCOMPARE(copy.kinematicViscosity(), liquid.kinematicViscosity());
            QVERIFY(copy.elasticity == liquid.elasticity && copy.relaxation == liquid.relaxation);
            QCOMPARE(liquid.elasticity > 0, liquid.id == "slime");
            QVERIFY2(glm::distance(copy.index, liquid.index) < 2e-3, liquid.id.c_str());
            for (const double depth : {0.001, 0.1, 10.0}) {
                QVERIFY(glm::distance(colorThrough(copy, depth), colorThrough(liquid, depth)) < 1e-4);
            }
        }
    }

    void aBlackCustomLiquidStaysFinite() {
        const glm::dvec3 absorption = got(custom({{"color", Numbers{0, 0, 1}}})).absorption();
        QVERIFY(std::isfinite(absorption.r) && absorption.r > 10 && absorption.b == 0);
    }

    void aPageThatStopsShortIsNeverClamped() {
        const Scratch folder;
        folder.write("page.yml", partialPage);
        const Liquid liquid =
            got(custom({{"index_page", "page.yml"}, {"absorption_page", "page.yml"}}, folder / ""));
        QVERIFY(std::abs(liquid.index.b - (1.4 + 0.004 / (0.465 * 0.465))) < 1e-9);
        QVERIFY(std::abs(liquid.abbe - 0.411587 / 0.00763865) < 0.01);
        QVERIFY(std::abs(liquid.absorption().g - 1) < 1e-5 && !liquid.measuredAbsorption[2]);
        VERIFY_MENTIONS(liquid.source.c_str(), "Index: A. Author, A Journal; extrapolated to 465 nm");
    }

    void aPageNamedOnWindowsIsFound() {
        const Scratch folder;
        folder.write("Pages/Oil.yml", partialPage);
        QCOMPARE(errorOf(custom({{"index_page", "pages\\oil.yml"}}, folder / "")), "");
    }

    void aPageThatCannotServeBlamesItsNode() {
        const Scratch folder;
        folder.write("infrared.yml", replaced(partialPage, "0.5 1.6", "1.2 1.6"));
        folder.write("silver.yml", "DATA:\n- type: tabulated n\n  data: |\n    0.4 0.05\n    0.7 0.04\n");
        for (const auto& [name, file, cause] : {std::tuple("index_page", "infrared.yml", "1.2 to 1.6 µm"),
                                                {"index_page", "silver.yml", "above 1"},
                                                {"absorption_page", "silver.yml", "no absorption"},
                                                {"index_page", "lost.yml", "cannot be read"}}) {
            const Result<Liquid> liquid = custom({{name, file}}, folder / "");
            VERIFY_MENTIONS(errorOf(liquid), cause);
            VERIFY_MENTIONS(errorOf(liquid), file);
            QCOMPARE(liquid.error().front().node, std::string("liquid"));
        }
    }

    void aParameterHasAnEffectOnlyWhenItsConditionsHold() {
        Preset preset = shipped("bioluminescent-wake").preset;
        const auto matters = [&](const char* id, const char* name) {
            const Node& node = *preset.find(id);
            return hasEffect(preset, *library(), node,
                             *findNamed(library()->find(node.type)->parameters, name));
        };
        preset.add("liquid");
        QVERIFY(matters("flow", "viscosity") && !matters("liquid", "index"));
        preset.wires.push_back({{"liquid", "liquid"}, {"flow", "liquid"}});
        preset.find("liquid")->values["liquid"] = "custom";
        QVERIFY(!matters("flow", "viscosity") && matters("flow", "viscosity_gain") &&
                matters("liquid", "index"));
        preset.find("liquid")->values["index_page"] = "page.yml";
        preset.find("liquid")->bypassed = true;
        QVERIFY(matters("flow", "viscosity") && !matters("liquid", "index"));
    }

    void everyConditionNamesAStateThatCanOccur() {
        for (const NodeType& type : library()->nodes) {
            for (const ParameterType& parameter : type.parameters) {
                for (const auto& [name, states] : parameter.when) {
                    const ParameterType* other = findNamed(type.parameters, name);
                    const std::string place = type.name + "." + parameter.name;
                    QVERIFY2(other != nullptr || findNamed(type.inputs, name) != nullptr, place.c_str());
                    using Words = std::vector<std::string>;
                    const Words possible = other == nullptr                   ? Words{"wired", "unwired"}
                                           : other->kind == ValueKind::Toggle ? Words{"on", "off"}
                                           : other->kind == ValueKind::File   ? Words{"named", "empty"}
                                                                              : other->options;
                    for (const std::string& state : states) {
                        QVERIFY2(std::count(possible.begin(), possible.end(), state) == 1, place.c_str());
                    }
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(LiquidsTest)
#include "liquids.moc"
