#include "ui/launch.h"

#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(SeafirePlugin)

int main(int argc, char** argv) {
    return seafire::runEditor(argc, argv);
}
