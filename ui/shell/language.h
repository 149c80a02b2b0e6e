#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace seafire {

/// Whether the editor speaks a language such as "de". "system" stands for that of the desktop.
bool offersLanguage(const QString& code);
/// The user's last choice.
QString chosenLanguage();
/// Whatever is built from now on speaks it, and English if it is not offered.
void installLanguage(const QString& code);

/// A choice in the menu is remembered and installed, and then `changed` is called.
void addLanguageMenu(QMenu& parent, const std::function<void()>& changed);

} // namespace seafire
