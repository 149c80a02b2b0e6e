#include "tests/ui/support.h"
#include "ui/player/player.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QtQml/qqmlextensionplugin.h>

#include <iostream>

Q_IMPORT_QML_PLUGIN(SeafirePlugin)

int main(int argc, char** argv) {
    using namespace seafire;
    Player::prepareGraphics();
    const QApplication application(argc, argv);
    Theme::install();

    QStringList arguments = QApplication::arguments();
    const auto makeSuite = suites().value(arguments.value(1));
    if (!makeSuite) {
        std::cerr << "usage: ui-tests " << suites().keys().join('|').toStdString()
                  << " [Qt Test's options]\n";
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(makeSuite().get(), arguments);
}
