#include "ui/launch.h"

#include "core/preset/arguments.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/main_window.h"
#include "ui/player/player.h"
#include "ui/shell/desk.h"
#include "ui/shell/language.h"
#include "ui/shell/software_rendering.h"
#include "ui/shell/start_timer.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QImageWriter>
#include <QRegularExpression>
#include <QScreen>
#include <QTimer>

#include <iostream>

namespace seafire {
namespace {

enum ExitCode { Done = 0, BadInput = 1, BadUsage = 2, NoOpenGl = 3 };

struct Options {
    std::string preset{defaultPresetName};
    std::vector<std::string> replacements;
    std::vector<std::string> settings;
    std::optional<Pipeline> pipeline;
    std::optional<QSize> size;
    QString screenshot;
    int64_t steps = 0;
    bool timesStart = false;
    bool trusts = false;
    QString language;
};

void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << "seafire: " << diagnostic.describe() << '\n';
    }
}

int fail(ExitCode code, const Diagnostics& diagnostics) {
    report(diagnostics);
    return code;
}

auto misuse(const QString& message) {
    return failure(problem("usage", "%1 (see --help)", message.toStdString()));
}

QByteArray formatOf(const QString& file) {
    return QFileInfo(file).suffix().toLower().toUtf8();
}

Result<Options> readOptions(const QCommandLineParser& parser) {
    Options options;
    const QStringList presets = parser.positionalArguments();
    if (presets.size() > 1) {
        return misuse("give one preset at most");
    }
    if (!presets.isEmpty()) {
        options.preset = presets.front().toStdString();
    }
    for (const QString& assignment : parser.values("set")) {
        if (assignment.indexOf('=') < 1) {
            return misuse(QString("--set takes NAME=VALUE, not \"%1\"").arg(assignment));
        }
        options.settings.push_back(assignment.toStdString());
    }
    for (const QString& replacement : parser.values("replace")) {
        if (replacement.indexOf('=') < 1) {
            return misuse(QString("--replace takes NODE=TYPE, not \"%1\"").arg(replacement));
        }
        options.replacements.push_back(replacement.toStdString());
    }
    options.pipeline = parsePipeline(parser.value("pipeline").toStdString());
    if (!options.pipeline && parser.value("pipeline") != "auto") {
        return misuse("--pipeline takes auto, tuned, reference or fragment");
    }
    if (parser.isSet("size")) {
        const auto match =
            QRegularExpression("^([1-9][0-9]{2,3})x([1-9][0-9]{2,3})$").match(parser.value("size"));
        if (!match.hasMatch()) {
            return misuse("--size takes WIDTHxHEIGHT, each from 100 to 9999");
        }
        options.size = QSize(match.captured(1).toInt(), match.captured(2).toInt());
    }
    options.screenshot = parser.value("screenshot");
    if (parser.isSet("screenshot") &&
        !QImageWriter::supportedImageFormats().contains(formatOf(options.screenshot))) {
        return misuse("--screenshot takes a picture's file name, such as window.png");
    }
    bool whole = false;
    options.steps = parser.value("steps").toLongLong(&whole);
    if (!whole || options.steps < 0) {
        return misuse("--steps takes a whole number from 0 up");
    }
    if (parser.isSet("steps") && !parser.isSet("screenshot")) {
        return misuse("--steps needs --screenshot");
    }
    options.trusts = parser.isSet("trust");
    options.language = parser.value("language");
    if (parser.isSet("language") && !offersLanguage(options.language)) {
        return misuse("--language takes system, en, de or ja");
    }
    options.timesStart = parser.isSet("time-start");
    if (options.timesStart && parser.isSet("screenshot")) {
        return misuse("give --time-start or --screenshot, not both");
    }
    return options;
}

/// Under an application that needs no display, so that --help and mistakes are answered without one.
Result<Options> parseCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Seafire's editor for real-time liquid effects.");
    parser.addPositionalArgument("preset", "A .seafire file, or the name of a shipped preset.", "[PRESET]");
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {"version", "Show the version."},
                       {"set", "Set a control or a node.parameter. May be repeated.", "NAME=VALUE"},
                       {"replace", "Give a node another type. May be repeated.", "NODE=TYPE"},
                       {"pipeline", "auto, tuned, reference or fragment.", "PIPELINE", "auto"},
                       {"trust", "Run the preset's custom GLSL without asking."},
                       {"language", "system, en, de or ja, for this run.", "CODE"},
                       {"size", "The window's size.", "WxH"},
                       {"screenshot", "Save the whole window and exit.", "FILE"},
                       {"steps", "Steps to run before the screenshot.", "N", "0"},
                       {"time-start", "Print how long the first frame takes to appear, and exit."}});
    if (!parser.parse(QCoreApplication::arguments())) {
        return misuse(parser.errorText());
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    return readOptions(parser);
}

/// Values from the command line are unsaved edits like any other.
Status openDocument(Document& document, const Options& options) {
    Status status =
        findPreset(options.preset).and_then([&](const Path& path) { return document.open(path); });
    document.edit(Document::tr("values from the command line"), [&](Preset& preset) {
        status =
            status
                .and_then([&] { return applyReplacements(preset, document.library(), options.replacements); })
                .map(report)
                .and_then([&] { return applySettings(preset, document.library(), options.settings); });
    });
    return status;
}

/// Qt aborts when it finds no display or no OpenGL there. This turns that into the documented exit.
void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(
            fail(NoOpenGl, {problem("display.missing",
                                    "cannot open an OpenGL window; without a display, use seafire-cli")}));
    }
    std::cerr << message.toStdString() << '\n';
}

void waitUntilIdle(const Player& player) {
    do {
        QCoreApplication::processEvents(player.idle() ? QEventLoop::AllEvents
                                                      : QEventLoop::WaitForMoreEvents);
    } while (!player.idle());
}

Status takeScreenshot(MainWindow& window, Player& player, const Document& document, const Options& options) {
    waitUntilIdle(player);
    if (!document.outline().problems.empty()) {
        return failure(document.outline().problems, document.path().string());
    }
    player.step(options.steps);
    waitUntilIdle(player);
    // The cards take in their thumbnails only a few times a second.
    constexpr int cardsRefreshMs = 400;
    QEventLoop pause;
    QTimer::singleShot(cardsRefreshMs, &pause, &QEventLoop::quit);
    pause.exec();
    QBuffer encoded;
    window.screenshot().save(&encoded, formatOf(options.screenshot).constData());
    return writeAtomically(options.screenshot.toStdString(), encoded.data().toStdString());
}

void showWindow(MainWindow& window, std::optional<QSize> size) {
    constexpr QSize roomy(1680, 1000);
    const QSize screen = window.screen()->availableSize();
    window.resize(size.value_or(roomy.boundedTo(screen)));
    if (!size && roomy.boundedTo(screen) != roomy) {
        window.showMaximized();
    } else {
        window.showNormal();
    }
}

/// A preset that does not compile never has a first frame, so that ends the wait too.
void exitAtFirstFrame(MainWindow& window, const Document& document) {
    onFirstFrame(window, [] {
        printMilestone("first frame");
        QCoreApplication::exit(Done);
    });
    QObject::connect(&document, &Document::outlineChanged, &window, [&document] {
        if (const Diagnostics& problems = document.outline().problems; !problems.empty()) {
            QCoreApplication::exit(fail(BadInput, failure(problems, document.path().string()).value()));
        }
    });
}

} // namespace

int runEditor(int argc, char** argv) {
    QCoreApplication::setApplicationName("seafire");
    QCoreApplication::setApplicationVersion(SEAFIRE_VERSION);
    const Result<Options> options = parseCommandLine(argc, argv);
    if (!options) {
        return fail(BadUsage, options.error());
    }
    const auto reach = [&](const QString& milestone) {
        if (options->timesStart) {
            printMilestone(milestone);
        }
    };
    reach("program");
    const Result<SharedLibrary> library = loadLibrary();
    if (!library) {
        return fail(BadInput, library.error());
    }
    Document document(*library);
    if (const Status opened = openDocument(document, *options); !opened) {
        return fail(BadInput, opened.error());
    }

    // A graph with mistakes opens, so that they can be mended. It has no picture to take, though.
    if (const Diagnostics mistakes = validate(document.preset(), document.library()); !mistakes.empty()) {
        report(failure(mistakes, document.path().string()).value());
        if (!options->screenshot.isEmpty() || options->timesStart) {
            return BadInput;
        }
    }

    if (options->trusts) {
        document.allowCode();
    } else if (const Diagnostics held = document.heldCode();
               !held.empty() && (!options->screenshot.isEmpty() || options->timesStart)) {
        report(failure(held, document.path().string()).value());
        return fail(BadInput, {problem("glsl.unasked", "read it in the editor, or allow it with --trust")});
    }
    reach("preset");

    Player::prepareGraphics();
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitOnFatal);
    const QApplication application(argc, argv);
    const Result<std::unique_ptr<Player>> created = Player::create(document);
    qInstallMessageHandler(usualHandler);
    if (!created) {
        return fail(NoOpenGl, created.error());
    }
    Player& player = **created;
    player.setPipeline(options->pipeline);
    reach("OpenGL");

    QApplication::setApplicationDisplayName("Seafire");
    QApplication::setDesktopFileName("seafire");
    Theme::install();
    // A screenshot shows nothing of the user's settings.
    installLanguage(!options->language.isEmpty()    ? options->language
                    : options->screenshot.isEmpty() ? chosenLanguage()
                                                    : "system");
    const Desk desk(document, player);
    MainWindow& window = desk.window();
    reach("panels");
    if (!options->screenshot.isEmpty()) {
        showWindow(window, options->size);
        const Status taken = takeScreenshot(window, player, document, *options);
        return taken ? Done : fail(BadInput, taken.error());
    }
    if (window.startSession() && !options->size) {
        window.show();
    } else {
        showWindow(window, options->size);
    }
    if (player.windowIsSoftware()) {
        putInterfaceFirst();
    }
    player.setPlaying(true);
    reach("window");
    if (options->timesStart) {
        exitAtFirstFrame(window, document);
    }
    return QApplication::exec();
}

} // namespace seafire
