#include "ui/shell/lost_gpu.h"

#include "ui/document/document.h"
#include "ui/wording.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

namespace seafire {
namespace {

struct LostGpu {
    Q_DECLARE_TR_FUNCTIONS(LostGpu)
};

} // namespace

void offerRestart(QWidget& window, const Document& document, const Diagnostics& causes) {
    QMessageBox box(QMessageBox::NoIcon, LostGpu::tr("The Effect Has Stopped"), {}, QMessageBox::Close,
                    &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(LostGpu::tr("The effect has stopped: %1.\n\nYour preset is unharmed, and can be edited and "
                            "saved. To see it again, restart Seafire.")
                    .arg(explain(causes, 1)));
    const QPushButton* restart = box.addButton(LostGpu::tr("Restart"), QMessageBox::AcceptRole);
    box.exec();
    // Closing asks about unsaved work, and may give it a path.
    if (box.clickedButton() == restart && window.close()) {
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                document.path().empty() ? QStringList()
                                                        : QStringList(toQt(document.path().string())));
    }
}

} // namespace seafire
