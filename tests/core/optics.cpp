#include "core/liquids/custom.h"
#include "core/liquids/table.h"
#include "core/media/csv.h"
#include "core/text.h"
#include "tests/support.h"

#include <glm/glm.hpp>

#include <numbers>

using namespace seafire;
using namespace seafire::test;

namespace {

Path database() {
    return Path(qgetenv("SEAFIRE_SAMPLES").toStdString()) / "data/optics";
}

QString formulaPage(int formula, const QString& coefficients, const QString& range = "0.4 2") {
    return QString("DATA:\n  - type: formula %1\n    wavelength_range: %2\n    coefficients: %3\n")
        .arg(formula)
        .arg(range, coefficients);
}

QString tablePage(const QString& columns, const QStringList& rows) {
    return QString("DATA:\n  - type: tabulated %1\n    data: |\n      %2\n")
        .arg(columns, rows.join("\n      "));
}

OpticsPage pageOf(const QString& yaml) {
    return got(parseOpticsPage(yaml.toStdString()));
}

} // namespace

class OpticsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageGivesItsManifestsValues() {
        if (!std::filesystem::exists(database())) {
            QSKIP("SEAFIRE_SAMPLES does not lead to the RefractiveIndex.INFO pages");
        }
        const std::vector<CsvRow> rows = parseCsv(contentsOf(database() / "MANIFEST.csv")).rows;
        QCOMPARE(rows.size() - 1, filesUnder(database(), ".yml").size());
        for (const CsvRow& row : std::vector(rows.begin() + 1, rows.end())) {
            const char* file = row.cells[0].c_str();
            const OpticsPage page = got(loadOpticsPage(database() / file));
            for (size_t channel = 0; channel < 3; ++channel) {
                const std::optional<double> index = page.index(channelNanometres.at(channel));
                const std::optional<double> absorption = page.absorption(channelNanometres.at(channel));
                const std::optional<double> n = CsvTable::number(row.cells[6 + channel]);
                const std::optional<double> alpha = CsvTable::number(row.cells[9 + channel]);
                QVERIFY2(index.has_value() == n.has_value() && absorption.has_value() == alpha.has_value(),
                         file);
                QVERIFY2(std::abs(index.value_or(0) - n.value_or(0)) < 1e-5, file);
                QVERIFY2(std::abs(absorption.value_or(0) - alpha.value_or(0)) <= 1e-4 * alpha.value_or(0),
                         file);
            }
            QCOMPARE(liquidFromPage(database() / file).has_value(), row.cells[0] != "glycerol/Wang.yml");
        }
    }

    void theTableAgreesWithItsPages() {
        if (!std::filesystem::exists(database())) {
            QSKIP("SEAFIRE_SAMPLES does not lead to the RefractiveIndex.INFO pages");
        }
        for (const auto& [id, indexPage, absorptionPage] : {std::tuple("water", "Daimon-20.0C", "Hale"),
                                                            {"ethanol", "Sani-formula", "Kedenburg"},
                                                            {"methanol", "Moutzouris", "Moutzouris"},
                                                            {"acetone", "Chang", "Chang"},
                                                            {"glycerol", "Gupta", "Gupta"},
                                                            {"ethylene-glycol", "Sani-formula", "Kozma"},
                                                            {"benzene", "Moutzouris", "Moutzouris"},
                                                            {"toluene", "Moutzouris", "Kedenburg"},
                                                            {"carbon-disulfide", "Chang", "Chang"}}) {
            const Liquid listed = got(findLiquid(id));
            const auto read = [folder = database() / id](const std::string& page) {
                return got(liquidFromPage(folder / (page + ".yml")));
            };
            QVERIFY2(glm::distance(listed.index, read(indexPage).index) < 1e-5, id);
            QVERIFY2(std::abs(listed.abbe - read(indexPage).abbe) < 0.01, id);
            QVERIFY2(glm::distance(listed.absorption(), read(absorptionPage).absorption()) < 5e-4, id);
        }
    }

    void formulas_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<double>("index");
        // At 500 nm, where λ² is 0.25.
        QTest::newRow("1") << formulaPage(1, "0.1 0.64 0.3 0.3 1") << std::sqrt(1.1 + 1 - 0.1);
        QTest::newRow("2") << formulaPage(2, "0.1 0.8 0.05 0.3 1") << std::sqrt(1.1 + 1 - 0.1);
        QTest::newRow("3") << formulaPage(3, "2 -0.4 2 0.01 -2") << std::sqrt(2 - 0.1 + 0.04);
        QTest::newRow("4") << formulaPage(4, "1.5 0.64 2 0.3 2 0.2 0 0.05 1 0.1 -1 -0.8 3")
                           << std::sqrt(1.5 + 1 + 1 + 0.2 - 0.1);
        QTest::newRow("5") << formulaPage(5, "1.3 0.01 -2 0.001 -4") << 1.3 + 0.04 + 0.016;
        QTest::newRow("6") << formulaPage(6, "0.0001 0.02 104 0.003 14") << 1.0006;
        QTest::newRow("7") << formulaPage(7, "1.4 0.0222 0.00049284 0.04 0.016 0.0064")
                           << 1.4 + 0.1 + 0.01 + 0.01 + 0.001 + 0.0001;
        QTest::newRow("8") << formulaPage(8, "0.1 0.08 0.05 0.2") << std::sqrt(1.5 / 0.75);
        QTest::newRow("9") << formulaPage(9, "2 0.02 0.05 0.05 0.3 0.06") << std::sqrt(2 + 0.1 + 0.1);
        QTest::newRow("a zero term at its pole") << formulaPage(2, "1 0 0.25") << std::sqrt(2.0);
        QTest::newRow("one coefficient") << formulaPage(5, "1.5") << 1.5;
        QTest::newRow("pasted") << formulaPage(5, "1.5").replace(' ', QChar::Nbsp).replace('\n', '\r') << 1.5;
        QTest::newRow("the old key") << formulaPage(5, "1.5").replace("wavelength_", "") << 1.5;
    }

    void formulas() {
        QFETCH(QString, page);
        QFETCH(double, index);
        QCOMPARE(pageOf(page).index(500).value_or(0), index);
        QVERIFY(!pageOf(page).index(399) && !pageOf(page).index(2001) && !pageOf(page).absorption(500));
    }

    void aFormulaWithNoRealValueGivesNone() { QVERIFY(!pageOf(formulaPage(3, "-1")).index(500)); }

    void tablesAreInterpolatedInAnyOrderAndNeverClamped() {
        const OpticsPage page =
            pageOf(tablePage("nk", {"0.6 1.3 3e-8", "", "0.4\t1.5  1E-8", "0.6 1.3 3e-8"}));
        QCOMPARE(page.index(400).value_or(0), 1.5);
        QCOMPARE(page.index(450).value_or(0), 1.45);
        QCOMPARE(page.index(600).value_or(0), 1.3);
        QCOMPARE(page.absorption(500).value_or(0), 4 * std::numbers::pi * 2e-8 / 500e-9);
        QVERIFY(!page.index(399.9) && !page.absorption(600.1));
        QVERIFY(!pageOf(tablePage("k", {"0.4 0", "0.6 0"})).n && !pageOf(tablePage("n", {"0.5 1.3"})).k);
    }

    void referencesLoseTheirMarkup() {
        const QString head =
            "REFERENCES: |\n  <a href=\"x\">A &amp; B</a><br>H<sub>2</sub>O\n  at <5 bar, >0 C\n";
        QCOMPARE(pageOf(head + formulaPage(5, "1.5")).references, std::string("A & B H2O at <5 bar, >0 C"));
    }

    void faults_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& page, const QString& cause) {
            QTest::newRow(name) << page << cause;
        };
        row("empty", "", "nothing under DATA");
        row("CSV", "wl,n\n0.5,1.33\n", "nothing under DATA");
        row("no entries", "DATA: []", "nothing under DATA");
        row("syntax", "DATA:\n  - type: [formula\n", "not valid YAML");
        row("nesting", QString(5000, '['), "not valid YAML");
        row("no type", "DATA: [1]", "is not formula 1 to 9");
        row("formula 10", formulaPage(10, "1"), "line 2: the type \"formula 10\"");
        row("nonlinear index", tablePage("n2", {"1 1e-20"}), "\"tabulated n2\"");
        row("no range", formulaPage(1, "0", ""), "wavelength_range");
        row("backwards", formulaPage(1, "0", "2 0.4"), "wavelength_range");
        row("no coefficients", formulaPage(1, ""), "but has 0");
        row("too many", formulaPage(8, "1 2 3 4 5"), "takes 1 to 4");
        row("decimal comma", formulaPage(5, "1,33"), "\"1,33\" is not a number");
        row("NaN", tablePage("n", {"0.4 1.3", "0.5 nan"}), "line 5: \"nan\"");
        row("short row", tablePage("nk", {"0.4 1.3 0", "0.5 1.3"}), "line 5: a row is");
        row("no rows", "DATA:\n  - type: tabulated k\n", "needs rows");
        row("twice", formulaPage(5, "1.5") + tablePage("n", {"0.5 1.3"}).mid(6), "gives n twice");
    }

    void faults() {
        QFETCH(QString, page);
        QFETCH(QString, cause);
        VERIFY_MENTIONS(errorOf(parseOpticsPage(page.toStdString())), cause);
    }
};

QTEST_APPLESS_MAIN(OpticsTest)
#include "optics.moc"
