#include "tests/ui/workbench.h"
#include "ui/shell/desk.h"
#include "ui/shell/language.h"

#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace seafire;

namespace {

using Phrase = std::pair<QString, QString>; ///< Its context and its English.

std::map<Phrase, QString> readCatalogue(const QString& path) {
    QFile file(path);
    QXmlStreamReader xml(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    std::map<Phrase, QString> entries;
    Phrase phrase;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            phrase.first = xml.readElementText();
        } else if (xml.name() == u"source") {
            phrase.second = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entries[phrase] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
        }
    }
    return entries;
}

/// What a translation must keep: places for arguments, file patterns and line breaks.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%[1-9]|\*\.[a-z-]+|;;|\n)");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        marks += match.captured();
    }
    marks.sort();
    return marks;
}

/// Installed first, it is asked only for what no catalogue holds.
class Gaps : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        static const QRegularExpression qts("^Q[A-Z]");
        if (!QString(context).contains(qts) &&
            QString(source).contains(QRegularExpression("^[^0-9]*[a-z]{2}"))) {
            found += QString("%1: %2").arg(context, source);
        }
        return {};
    }

    mutable QSet<QString> found;
};

} // namespace

class LanguagesTest : public Workbench {
    Q_OBJECT

private slots:
    void cleanup() {
        window.reset();
        player.reset();
        installLanguage("en");
    }

    void everyStringHasItsTranslation() {
        const QTemporaryDir folder;
        const QString harvested = folder.filePath("harvested.cpp");
        QCOMPARE(QProcess::execute(SEAFIRE_HARVEST_PROGRAM, {SEAFIRE_SOURCE_FOLDER, harvested}), 0);
        QCOMPARE(
            QProcess::execute(SEAFIRE_LUPDATE_PROGRAM,
                              {QString(SEAFIRE_SOURCE_FOLDER) + "/ui", harvested, "-I", SEAFIRE_SOURCE_FOLDER,
                               "-extensions", "cpp,h,qml", "-silent", "-ts", folder.filePath("all.ts")}),
            0);
        const std::map<Phrase, QString> wanted = readCatalogue(folder.filePath("all.ts"));
        QVERIFY(wanted.contains({"Nodes", "Glow"}) && wanted.contains({"Diagnostics", "cannot be read: %1"}));

        for (const QString code : {"de", "ja"}) {
            installLanguage(code);
            std::map<Phrase, QString> shipped =
                readCatalogue(SEAFIRE_SOURCE_FOLDER "/translations/seafire_" + code + ".ts");
            QStringList faults;
            for (const auto& [phrase, nothing] : wanted) {
                const QString local = shipped[phrase];
                const bool whole = !local.isEmpty() && marksIn(local) == marksIn(phrase.second) &&
                                   local == QCoreApplication::translate(qUtf8Printable(phrase.first),
                                                                        qUtf8Printable(phrase.second));
                faults += whole ? QStringList() : QStringList(phrase.second);
            }
            QVERIFY2(faults.isEmpty(), qPrintable(code + " lacks or spoils:\n" + faults.join('\n')));
            QVERIFY2(shipped.size() == wanted.size(), "unused strings: build the target update-translations");
        }
    }

    void theEditorAsksForNothingThatTheCatalogueLacks() {
        Gaps gaps;
        QCoreApplication::installTranslator(&gaps);
        installLanguage("ja");
        document.replace(smallPreset());
        openWindow();
        settle();
        for (const NodeType& type : document.library().nodes) {
            document.addNode(type.name, {});
            QCoreApplication::processEvents();
            document.history().undo();
        }
        const QList<QKeySequence> windows = {Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::Key_F9,
                                             Qt::SHIFT | Qt::Key_F9, Qt::Key_F1};
        for (QAction* action : window->findChildren<QAction*>()) {
            if (windows.contains(action->shortcut())) {
                action->trigger();
            }
        }
        settle();
        QVERIFY(QApplication::topLevelWindows().size() > windows.size());
        QVERIFY2(gaps.found.isEmpty(), qPrintable(gaps.found.values().join('\n')));
    }

    void theMenuChangesTheLanguageAndKeepsTheWork() {
        document.replace(smallPreset());
        player = Player::create(document).value();
        const Desk desk(document, *player);
        desk.window().startSession();
        QVERIFY(showActive(desk.window()));
        QVERIFY(document.setValue("flow.viscosity", 0.25));
        player->step(7);
        settle();

        QAction* german = menuEntry(*desk.window().menuBar(), "View/Language/Deutsch");
        QVERIFY(german != nullptr && german->text().contains("Modell"));
        german->trigger();
        QTRY_VERIFY(menuEntry(*desk.window().menuBar(), "Datei") != nullptr);
        QVERIFY(desk.window().isVisible());
        QCOMPARE(chosenLanguage(), "de");
        settle();
        QCOMPARE(player->stepCount(), 7);
        QCOMPARE(numberAt(document.preset(), "flow.viscosity"), 0.25);
        QVERIFY(document.history().canUndo());
    }
};

static const bool added = addSuite<LanguagesTest>("languages");

#include "languages.moc"
