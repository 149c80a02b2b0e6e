#include "tests/fuzz/parsers.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

/// Each file in tests/fuzz/findings/PARSER once crashed that parser, hung it or broke one of its promises.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void isSurvived_data() {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [name, parser] : parsers()) {
            QTest::addRow("%s, empty", name.c_str()) << QString::fromStdString(name) << QByteArray();
        }
        for (const Path& file : filesUnder(SEAFIRE_SOURCE_FOLDER "/tests/fuzz/findings", "")) {
            QTest::newRow(file.filename().c_str()) << QString::fromStdString(file.parent_path().filename())
                                                   << QByteArray::fromStdString(contentsOf(file));
        }
    }

    void isSurvived() {
        QFETCH(QString, parser);
        QFETCH(QByteArray, bytes);
        QVERIFY_THROWS_NO_EXCEPTION(parsers().at(parser.toStdString())(bytes.toStdString()));
    }
};

QTEST_APPLESS_MAIN(FindingsTest)
#include "findings.moc"
