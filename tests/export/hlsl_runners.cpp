// The Unity and Unreal runners, compiled against stand-ins and compared with the Plan.

#include "tests/export/hlsl_follower.h"

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr double stepSeconds = 1.0 / 64;

/// Builds one program from every package, which shows that they can share a project. Its argument is a
/// package's folder, and picks the driver.
std::string buildUnity(const Path& folder, const std::map<std::string, Path>& packages) {
    std::vector<std::string> command = {"mcs", "-warn:4", "-warnaserror", "-out:driver.exe", "Drivers.cs"};
    for (const char* file : {"Scene.cs", "Graphics.cs", "JsonUtility.cs"}) {
        command.push_back(standIns() / "unity" / file);
    }
    std::string drivers;
    std::string choices;
    for (const auto& [name, package] : packages) {
        const std::vector<Path> sources = filesUnder(package, ".cs");
        command.insert(command.end(), sources.begin(), sources.end());
        drivers += fmt::format("namespace {} {{\n{}}}\n", name, contentsOf(standIns() / "unity/Driver.cs"));
        choices +=
            fmt::format("if (a[0] == \"{}\") {}.Driver.Drive(a[0]);\n", package.filename().string(), name);
    }
    std::ofstream(folder / "Drivers.cs")
        << drivers << "class Program { static void Main(string[] a) {" << choices << "} }";
    outputOf(command, folder);
    return "mono driver.exe";
}

std::string buildUnreal(const Path& folder, const std::map<std::string, Path>& packages) {
    const auto write = [&](const std::string& file, const std::string& text) {
        create_directories((folder / file).parent_path());
        std::ofstream(folder / file) << text;
    };
    const std::string headers = contentsOf(standIns() / "unreal/headers.txt");
    for (const std::string_view header : split(trimmed(headers), '\n')) {
        write(std::string(header), "#include \"Engine.h\"\n");
    }
    std::vector<std::string> command = {"g++",      "-std=c++20", "-Wall", "-Wextra",
                                        "-Wshadow", "-Werror",    "-I."};
    command.insert(command.end(), {"-isystem", standIns() / "unreal", "-odriver", "Drivers.cpp"});
    std::vector<std::string> rules = {"mcs", "-warnaserror", "-target:library", "-out:rules.dll",
                                      standIns() / "unreal/UnrealBuildTool.cs"};
    // All in one file, as in Unreal's unity builds.
    std::string source;
    std::string choices;
    for (const auto& [name, package] : packages) {
        for (const Path& file : filesUnder(package / "Source", "")) {
            if (file.extension() == ".cs") {
                const std::string module = QString::fromStdString(file.stem().stem()).toUpper().toStdString();
                command.insert(command.end(),
                               {"-D" + module + "_API=", "-I" + (file.parent_path() / "Public").string()});
                rules.push_back(file);
            } else if (file.extension() == ".h") {
                write(file.stem().string() + ".generated.h", "");
            } else {
                source += fmt::format("#include \"{}\"\n", file.string());
            }
        }
        source += fmt::format("namespace Test{} {{\n{}}}\n", name,
                              replaced(contentsOf(standIns() / "unreal/Driver.h"), "SeafireEffect", name));
        choices += fmt::format("if (A[1] == std::string(\"{0}\")) Test{0}::Drive();\n", name);
    }
    write("Drivers.cpp", source + "int main(int, char** A) {" + choices + "}");
    outputOf(rules, folder);
    outputOf(command, folder);
    return "./driver";
}

/// Each step's detections, as x, y, depth and identity for each slot.
std::vector<Floats> detectionsOf(const Trace& trace) {
    std::map<int, Floats> steps;
    for (const Json& line : trace) {
        if (line.contains("dispatch")) {
            const Floats all = line["uDetections"];
            steps[line["uCounts"][1]] = {all[0], all[1], all[4], all[6], all[12], all[13], all[16], all[18]};
        }
    }
    std::vector<Floats> list;
    std::transform(steps.begin(), steps.end(), std::back_inserter(list),
                   [](auto& step) { return step.second; });
    return list;
}

std::string frames(double steps) {
    return fmt::format("frame {}\n", steps * stepSeconds);
}

} // namespace

#define VERIFY_NEAR(found, ...) QVERIFY2(near(found, __VA_ARGS__), Json(found).dump().c_str())

class RunnersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("target");
        QTest::newRow("unity") << "unity";
        QTest::newRow("unreal") << "unreal";
    }

    void initTestCase() {
        m_fire.preset.nodes.push_back({.id = "clock", .type = "clock", .values = {{"step_s", 1.0 / 64}}});
        m_fire.preset.controls.clear();
        m_water.preset.nodes.push_back(m_fire.preset.nodes.back());
        for (const std::string target : {"unity", "unreal"}) {
            const Path folder = m_scratch / target;
            std::map<std::string, Path> packages;
            for (const Effect* effect : {&m_hostile, &m_fire, &m_water}) {
                const Path package = exported(*effect, target, folder);
                QCOMPARE(package.parent_path(), folder);
                packages[codeName(Names::from(effect->preset.name))] = package;
                m_folders[{target, effect}] = package.filename();
            }
            m_drivers[target] = (target == "unity" ? buildUnity : buildUnreal)(folder, packages);
        }
    }

    void followsThePlan() {
        const std::string controls =
            "control 0 0.1\ncontrol 1 -2 3\ncontrol 2 0.25 0.5 2\n"
            "control 3 3 3 3 3 1 0 0 0 0 1 0 0.5 0 0 1 1\ncontrol 4 0\ncontrol 5 2.5\n";
        Follower follower(play(frames(1) + frames(2) + frames(0.5) + frames(0.5) + controls +
                               "seed 9\npreset 0\n" + frames(1) + "follow 0.51 3 -0.24\n" + frames(2) +
                               frames(100) + "paused 1\n" + frames(1) + "paused 0\nquality 1\n" + frames(2) +
                               "restart\n" + frames(1)));
        QCOMPARE(m_live.controls.size(), m_hostile.preset.controls.size());
        Effect effect = m_hostile;
        follower.load(effect, m_live);
        follower.reset();
        const int thin = follower.frame(1);
        follower.frame(2);
        follower.frame(0);
        follower.frame(1);

        const Value values[] = {0.1,
                                Numbers{-2, 3},
                                Numbers{0.25, 0.5, 2},
                                Ramp{{0, {1, 0, 0}}, {0.5, {0, 1, 0}}, {1, {0, 0, 1}}},
                                false,
                                2.5};
        for (size_t index = 0; const Value& value : values) {
            got(setValue(effect.preset, *library(), effect.preset.controls[index++].name, value));
        }
        got(setSeed(effect.preset, *library(), 9));
        follower.load(effect, m_live);
        follower.silenced = true;
        QVERIFY(follower.frame(1) > thin);
        // The flow's cells are an eighth of a metre, and then a quarter.
        follower.frame(2, {0.5, -0.25});
        follower.frame(4);
        follower.frame(0);

        got(useTier(effect.preset, *library(), effect.preset.tiers[0].name));
        follower.load(effect, m_live);
        for (const int steps : {2, 1}) {
            follower.reset();
            follower.frame(steps);
        }
        QCOMPARE(follower.next("leaked")["leaked"].get<int>(), 0);
    }

    void runsAFreeSurfaceAndAnswersQueries() {
        Follower follower(play(frames(1) + "follow 0.5 0 -0.25\n" + frames(2) +
                                   "paused 1\nquery 0 9 0\nquery -1 0 0.5\n" + frames(1) + frames(1) +
                                   frames(1),
                               &m_water));
        follower.load(m_water, got(buildLiveEffect(m_water, Pipeline::Tuned, engineSlots)));
        follower.reset();
        follower.frame(1);
        follower.frame(2, {0.5, -0.25});
        follower.ask({{2, 1.5}, {1, 2}});
        follower.frame(0);
        QFETCH_GLOBAL(QString, target);
        if (target == "unreal") {
            // Its render thread finds them, and the game thread takes them a frame later.
            follower.frame(0);
        }
        // The stand-ins' texels count up: height, depth, two of velocity, and three of the normal.
        const Floats first = follower.next("answer")["answer"];
        VERIFY_NEAR(Floats(first.begin(), first.begin() + 6), {0, 0, 0, 2, 0, 3});
        VERIFY_NEAR((Floats{first[7] / first[6], first[8] / first[6]}), {1.5, 1.25});
        const Json second = follower.next("answer");
        const Floats vectors = second["answer"];
        VERIFY_NEAR(Floats(vectors.begin(), vectors.begin() + 6), {-1, 8, 0.5, 10, 0, 11});
        QCOMPARE(second["depth"].get<double>(), 9.0);
    }

    void holdsControlsWithinWhatFits() {
        std::string manyStops = "control 3 200 200 200 200";
        for (int stop = 0; stop < 200; ++stop) {
            manyStops += " 7 7 7 0.5";
        }
        const Floats before = lastDispatch(play(frames(1)))["uValues"];
        const Floats after = lastDispatch(play(manyStops + "\ncontrol 0 -5\n" + frames(1)))["uValues"];
        const Json tier = m_live.manifest["tiers"][0];
        Floats wanted = before;
        for (const Json& binding : tier["bindings"]) {
            const int size = binding["size"];
            const int offset = binding["offset"];
            const int stops = size / 4 - 1;
            for (int index = 0; binding["control"] == 3 && index < size; ++index) {
                wanted[offset + index] = index < 4 ? static_cast<float>(stops) : index % 4 == 3 ? 0.5F : 7;
            }
            wanted[offset] = binding["control"] == 0 ? 1e-7F : wanted[offset];
        }
        QVERIFY(after != before && after == wanted);
    }

    /// The window is 4 m across, and a detector's radius is that of the preset's pointer.
    void tracksDetectors() {
        const auto r = static_cast<float>(std::get<double>(
            library()->find("detector/pointer")->valueOf(*m_hostile.preset.find("pointer"), "radius")));
        const std::vector<Floats> steps = detectionsOf(
            play("place 10 1 20\ndetector 1 10 9 20\ndetector 2 15 1 20\ndetector 3 9 1 20.5\n" + frames(1) +
                 "detector 3 10 1 21.5\n" + frames(2.5) + "always 1\ndetector 4 11 0.99 20\n" + frames(0.5) +
                 "detector 3 9 1 19\nteleport 3\n" + frames(2) + "remove 3\n" + frames(1)));
        QCOMPARE(steps.size(), size_t(8));
        // One is above the liquid and one beside it. The third is left of the centre, and ahead of it.
        VERIFY_NEAR(steps[1], {1, 2.5, r, 3, 0, 0, 0, 0});
        // The steps end 0.4 and 0.8 of the way through their frame.
        VERIFY_NEAR(steps[2], {1.4F, 2.9F, r, 3, 0, 0, 0, 0});
        VERIFY_NEAR(steps[3], {1.8F, 3.3F, r, 3, 0, 0, 0, 0});
        const float depth = m_live.manifest["detector"]["depth"];
        VERIFY_NEAR(steps[4], {2, 3.5, r, 3, 2, 2, depth, 1});
        VERIFY_NEAR(steps[5], {1, 1, r, 5, 2, 2, depth, 1});
        // The fourth has waited for a slot, and lies a centimetre under the surface.
        VERIFY_NEAR(steps[7], {3, 2, r + 0.01F, 4, 2, 2, depth, 1});
    }

    void standsAnUprightEffectOnItsOrigin() {
        const Trace trace = play("detector 1 0.25 0.5 -0.01\ndetector 2 0 0.5 -1\n" + frames(1), &m_fire);
        const Json manifest = got(buildLiveEffect(m_fire, Pipeline::Tuned, 1)).manifest;
        const Floats extent = manifest["extent"];
        const float radius = manifest["detector"]["radius"];
        VERIFY_NEAR(detectionsOf(trace)[1], {0.25F + extent[0] / 2, 0.5, radius - 0.01F, 1, 0, 0, 0, 0});
        VERIFY_NEAR(trace[trace.size() - 2]["surface"], {-extent[0] / 2, 0, 0, extent[0] / 2, extent[1], 0});
    }

    void unrealRefusesDataThatItWasNotBuiltFor() {
        QFETCH_GLOBAL(QString, target);
        if (target != "unreal") {
            QSKIP("Unity compiles its scripts whenever they change");
        }
        Effect changed = m_hostile;
        changed.preset.controls.pop_back();
        exported(changed, "unreal", m_scratch / "unreal");
        QCOMPARE(play(frames(1)).size(), size_t(1));
        exported(m_hostile, "unreal", m_scratch / "unreal");
        QVERIFY(play(frames(1)).size() > 1);
    }

private:
    static Json lastDispatch(const Trace& trace) { return trace[trace.size() - 3]; }

    Trace play(const std::string& script, const Effect* effect = nullptr) {
        QFETCH_GLOBAL(QString, target);
        const std::string name = target.toStdString();
        const std::string package = m_folders.at({name, effect != nullptr ? effect : &m_hostile});
        const std::string output =
            outputOf({"sh", "-c", m_drivers.at(name) + " " + package}, m_scratch / name, script);
        Trace trace;
        for (const std::string_view line : split(trimmed(output), '\n')) {
            trace.push_back(Json::parse(line));
        }
        return trace;
    }

    Scratch m_scratch;
    Effect m_hostile = hostileEffect();
    LiveEffect m_live = got(buildLiveEffect(m_hostile, Pipeline::Tuned, engineSlots));
    Effect m_fire = smallEffect("fire", {"export.baked=false", "export.detector_slots=2"});
    Effect m_water =
        floodedHills({{"export.baked", false}, {"export.detector_slots", 2.0}, {"domain.flow_cells", 16.0}});
    std::map<std::string, std::string> m_drivers;
    std::map<std::pair<std::string, const Effect*>, std::string> m_folders;
};

QTEST_GUILESS_MAIN(RunnersTest)
#include "hlsl_runners.moc"
