#include "core/preset/preset_file.h"
#include "tests/cli/program.h"

#include <QThread>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace seafire;
using namespace seafire::test;
namespace fs = std::filesystem;

namespace {

using Contents = std::map<Path, std::string>;

/// Without the exporter's own notes and staging.
Contents contentsUnder(const Path& folder) {
    Contents contents;
    for (const Path& file : filesUnder(folder, "")) {
        if (file.string().find("/.seafire") == std::string::npos) {
            contents[file] = contentsOf(file);
        }
    }
    return contents;
}

std::vector<std::string> smallBake(const Path& folder, int frames) {
    return {"export",   "fire",
            "--target", "flipbook",
            "--out",    folder,
            "--set",    "domain.flow_cells=16",
            "--set",    "domain.dye_cells=32",
            "--set",    "export.warm_up=0.5",
            "--set",    "export.frame_size=64,64",
            "--set",    "export.frames=" + std::to_string(frames)};
}

/// While it lives, this program and those that it starts find the disk full beyond so many bytes a file.
class SmallDisk {
public:
    explicit SmallDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit small{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledSaveLeavesOneVersionWhole() {
        const Scratch folder;
        const Path file = folder / "tide.seafire";
        std::array<Preset, 2> versions = {shipped("fire").preset, shipped("lava").preset};
        versions[1].description.assign(1 << 20, 'x');
        QVERIFY(savePreset(versions[0], file));
        for (int milliseconds = 1; milliseconds <= 40; ++milliseconds) {
            const pid_t saver = fork();
            if (saver == 0) {
                for (size_t turn = 1;; ++turn) {
                    static_cast<void>(savePreset(versions.at(turn % 2), file));
                }
            }
            QVERIFY(saver > 0);
            QThread::msleep(milliseconds);
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            const Preset found = got(loadPreset(file));
            QVERIFY(found == versions[0] || found == versions[1]);
        }
    }

    void aKilledExportLeavesTheEarlierOneAndTheNextSucceeds() {
        const Scratch folder;
        QCOMPARE(cli(smallBake(folder / "out", 4)).code, 0);
        const Contents earlier = contentsUnder(folder / "out");

        QStringList words;
        for (const std::string& word : smallBake(folder / "out", 1000)) {
            words << QString::fromStdString(word);
        }
        QProcess exporter;
        exporter.start(SEAFIRE_CLI_PROGRAM, words);
        const Path staging = folder / "out/.seafire/flipbook-fire.partial";
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(staging), 60000);
        exporter.kill();
        exporter.waitForFinished();
        QCOMPARE(exporter.exitStatus(), QProcess::CrashExit);
        QVERIFY(contentsUnder(folder / "out") == earlier);

        QCOMPARE(cli(smallBake(folder / "out", 9)).code, 0);
        QVERIFY(contentsUnder(folder / "out") != earlier);
        QVERIFY(!fs::exists(staging));
    }

    void aFullDiskIsNamedAndSparesTheEarlierExport() {
        const Scratch folder;
        QCOMPARE(cli(smallBake(folder / "out", 4)).code, 0);
        const Contents earlier = contentsUnder(folder / "out");
        const SmallDisk disk(256);
        const Run run = cli(smallBake(folder / "out", 9));
        QCOMPARE(run.code, 1);
        VERIFY_MENTIONS(run.err, "cannot be written");
        QVERIFY(contentsUnder(folder / "out") == earlier);
    }

    void aReadOnlyFolderIsNamedAndSparesTheFile() {
        const Scratch folder;
        const Path file = folder.write("locked/tide.seafire", "as it was");
        const Preset preset = shipped("fire").preset;
        fs::permissions(folder / "", fs::perms::others_exec, fs::perm_options::add);
        fs::permissions(file.parent_path(), fs::perms(0555));
        // Nothing is read-only to root.
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? 65534 : user), 0);
        const QString error = errorOf(savePreset(preset, file));
        QCOMPARE(seteuid(user), 0);
        fs::permissions(file.parent_path(), fs::perms(0755));
        VERIFY_MENTIONS(error, "tide.seafire: cannot be written: Permission denied");
        QCOMPARE(contentsOf(file), "as it was");
    }

    void aPipeInPlaceOfAFileIsNotWaitedFor() {
        const Scratch folder;
        QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
        for (const auto& [preset, parameter] :
             {std::pair("fire", "look.noise_texture"), {"sound-pond", "recording"}}) {
            const Run run = cli({"render", preset, "--out", folder / "out", "--set",
                                 std::string(parameter) + "=" + (folder / "pipe").string()});
            QCOMPARE(run.code, 1);
            VERIFY_MENTIONS(run.err, "is not an ordinary file");
        }
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults.moc"
