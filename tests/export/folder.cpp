#include "core/export/names.h"
#include "core/export/output_folder.h"
#include "tests/support.h"

#include <QRegularExpression>

#include <set>

using namespace seafire;
using namespace seafire::test;
namespace fs = std::filesystem;

namespace {

using Files = std::map<std::string, std::string>;

/// Every file under a folder, but for the exporter's own records.
Files filesIn(const Path& folder) {
    Files files;
    for (const Path& file : filesUnder(folder, "")) {
        if (const std::string name = file.lexically_relative(folder).string();
            !name.starts_with(".seafire/")) {
            files[name] = contentsOf(file);
        }
    }
    return files;
}

/// Names that start with "my" are starters.
Result<Written> exportTo(const Path& folder, const Files& files, const std::string& owner = "one") {
    const auto output = got(OutputFolder::open(folder, owner));
    for (const auto& [name, bytes] : files) {
        output->write(name, bytes, name.starts_with("my") ? Ownership::Starter : Ownership::Generated);
    }
    return output->commit();
}

} // namespace

class FolderTest : public QObject {
    Q_OBJECT

private slots:
    void exportingAgainReplacesItsOwnFilesAndNoOthers() {
        const Scratch scratch;
        got(exportTo(scratch / "out",
                     {{"a", "1"}, {"old/b", "1"}, {"gone/c", "1"}, {"edited", "1"}, {"my", "1"}}));
        scratch.write("out/old/notes", "mine");
        scratch.write("out/edited", "mine");
        const Written written = got(exportTo(scratch / "out", {{"a", "22"}, {"my", "2"}}));
        QCOMPARE(filesIn(scratch / "out"),
                 (Files{{"a", "22"}, {"edited", "mine"}, {"my", "2"}, {"old/notes", "mine"}}));
        QVERIFY(!fs::exists(scratch / "out/gone"));
        QCOMPARE(written.bytes, 3U);
        QVERIFY(written.notes.empty());
    }

    void aUsersChangesAreNeverLost() {
        const Scratch scratch;
        got(exportTo(scratch / "out", {{"code", "1"}, {"my scene", "1"}}));
        for (const char* change : {"first", "second"}) {
            scratch.write("out/code", change);
            scratch.write("out/my scene", change);
            const Written written = got(exportTo(scratch / "out", {{"code", "2"}, {"my scene", "2"}}));
            VERIFY_MENTIONS(describe(written.notes).c_str(), "your version is now code~");
        }
        QCOMPARE(filesIn(scratch / "out"),
                 (Files{{"code", "2"}, {"code~", "first"}, {"code~~", "second"}, {"my scene", "second"}}));
    }

    void aStrangersFileIsRefusedBeforeAnythingMoves() {
        const Scratch scratch;
        got(exportTo(scratch / "out", {{"a", "1"}}));
        scratch.write("out/z", "mine");
        VERIFY_MENTIONS(errorOf(exportTo(scratch / "out", {{"a", "2"}, {"z", "2"}})), "out/z: is in the way");
        QCOMPARE(filesIn(scratch / "out"), (Files{{"a", "1"}, {"z", "mine"}}));
    }

    void aFailureHalfWayIsRolledBack() {
        const Scratch scratch;
        got(exportTo(scratch / "out", {{"a", "1"}, {"b", "1"}}));
        scratch.write("out/z", "a file where a folder is wanted");
        const Files before = filesIn(scratch / "out");
        VERIFY_MENTIONS(errorOf(exportTo(scratch / "out", {{"a", "2"}, {"new/c", "2"}, {"z/d", "2"}})),
                        "cannot be written");
        QCOMPARE(filesIn(scratch / "out"), before);
        QVERIFY(!fs::exists(scratch / "out/new"));
        QVERIFY(got(exportTo(scratch / "out", {{"a", "3"}})).notes.empty());
    }

    void anAbandonedExportLeavesNothing() {
        const Scratch scratch;
        got(got(OutputFolder::open(scratch / "out", "one"))->write("a/b", "1"));
        QCOMPARE(scratch.fileCount(), 0);
    }

    void twoExportsShareAFile() {
        const Scratch scratch;
        got(exportTo(scratch / "out", {{"runner", "1"}, {"first", "1"}}, "one"));
        QVERIFY(got(exportTo(scratch / "out", {{"runner", "2"}, {"second", "1"}}, "two")).notes.empty());
        got(exportTo(scratch / "out", {{"first", "2"}}, "one"));
        QCOMPARE(filesIn(scratch / "out"), (Files{{"first", "2"}, {"runner", "2"}, {"second", "1"}}));
    }

    void nothingLeavesTheFolder() {
        const Scratch scratch;
        for (const char* name : {"../a", "/a", "a/../../b", "a\\..\\b", "C:a", ""}) {
            VERIFY_MENTIONS(errorOf(exportTo(scratch / "out", {{name, "1"}})), "outside");
        }
        QCOMPARE(scratch.fileCount(), 0);

        scratch.write("precious", "1");
        scratch.write("out/.seafire/one.json", R"([["../precious", ")" + fingerprint("1") + R"("]])");
        got(exportTo(scratch / "out", {{"a", "1"}}));
        QVERIFY(fs::exists(scratch / "precious"));
    }

    void namesAreSafeAndStayApart() {
        QCOMPARE(Names::from("Night sea, no. 2").snake, "night_sea_no_2");
        QCOMPARE(Names::from("Night sea, no. 2").pascal, "NightSeaNo2");
        QCOMPARE(Names::from("CON").snake, "effect_con");
        std::set<std::string> seen;
        for (const std::string& title :
             {std::string("海"), std::string("火"), std::string("../\"; x"), std::string("2"), std::string(),
              std::string(300, 'a'), std::string(301, 'a')}) {
            const Names names = Names::from(title);
            QVERIFY2(QRegularExpression("^[a-z][a-z0-9_]{0,99}$").match(names.snake.c_str()).hasMatch(),
                     names.snake.c_str());
            QVERIFY(seen.insert(names.pascal).second);
        }
    }
};

QTEST_APPLESS_MAIN(FolderTest)
#include "folder.moc"
