#include "tests/ui/support.h"
#include "ui/player/player.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <iostream>

Q_IMPORT_QML_PLUGIN(SeafirePlugin)

int main(int argc, char** argv) {
    using namespace seafire;
    // Nothing of the user's is read or written. Shaders are slow to build, so they are kept beside the tests.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(name, home.filePath(name).toUtf8());
    }
    qputenv("MESA_SHADER_CACHE_DIR", QFileInfo(argv[0]).absolutePath().toUtf8());
    // Nor is anything heard, since nothing listens there.
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound").toUtf8());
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
