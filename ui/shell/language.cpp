#include "ui/shell/language.h"

#include "ui/document/user_files.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QTranslator>

namespace seafire {
namespace {

struct Languages {
    Q_DECLARE_TR_FUNCTIONS(Languages)
};

struct Language {
    const char* code;
    const char* name; ///< In itself, so that anyone can find their own.
    const char* font; ///< For what Inter lacks. Han characters have other shapes in Chinese fonts.
};

constexpr std::array<Language, 3> languages = {{{"en", "English", ""},
                                                {"de", "Deutsch (von einem Modell übersetzt)", ""},
                                                {"ja", "日本語（モデルによる翻訳）", "Noto Sans CJK JP"}}};

const Language* find(const QString& code) {
    const auto* found =
        std::ranges::find_if(languages, [&](const Language& language) { return code == language.code; });
    return found != languages.end() ? found : nullptr;
}

const Language& resolve(const QString& code) {
    for (const QString& wanted : code == "system" ? QLocale::system().uiLanguages() : QStringList(code)) {
        if (const Language* language = find(wanted.section('-', 0, 0))) {
            return *language;
        }
    }
    return languages.front();
}

} // namespace

bool offersLanguage(const QString& code) {
    return code == "system" || find(code) != nullptr;
}

QString chosenLanguage() {
    return userSettings().value("language", "system").toString();
}

void installLanguage(const QString& code) {
    const Language& language = resolve(code);
    qDeleteAll(qApp->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language.code,
          QString(":/Seafire/translations/seafire_") + language.code}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    QFont font = QApplication::font();
    QStringList families = font.families();
    for (const Language& other : languages) {
        families.removeAll(other.font);
    }
    if (*language.font != '\0') {
        families.insert(std::min<qsizetype>(1, families.size()), language.font);
    }
    font.setFamilies(families);
    QApplication::setFont(font);
}

void addLanguageMenu(QMenu& parent, const std::function<void()>& changed) {
    QMenu* menu = parent.addMenu(Languages::tr("La&nguage"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = group->addAction(menu->addAction(name, menu, [code, changed] {
            userSettings().setValue("language", code);
            installLanguage(code);
            changed();
        }));
        action->setObjectName("language-" + code);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
    };
    add("system", Languages::tr("As the &System"));
    menu->addSeparator();
    for (const Language& language : languages) {
        add(language.code, language.name);
    }
}

} // namespace seafire
