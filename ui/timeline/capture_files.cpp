#include "ui/timeline/capture_files.h"

#include "core/profile/reports.h"
#include "ui/wording.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace seafire {
namespace {

struct FileKind {
    QString command;
    QString filter;
    QString suffix;
    std::string (*write)(const Capture&) = nullptr;
};

void save(QWidget& owner, const QString& title, const FileKind& kind, const Capture& capture) {
    QFileDialog dialog(&owner, title, {}, kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(kind.suffix);
    if (capture.empty() || dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Status written = writeAtomically(dialog.selectedFiles().front().toStdString(), kind.write(capture));
    if (!written) {
        QMessageBox box(QMessageBox::NoIcon, title, {}, QMessageBox::Ok, &owner);
        box.setTextFormat(Qt::PlainText);
        box.setText(explain(written.error(), 1));
        box.exec();
    }
}

} // namespace

QString CaptureFiles::captureFilter() {
    return tr("Captures (*%1)").arg(toQt(captureExtension));
}

QList<QAction*> CaptureFiles::addTo(QMenu& menu, QWidget& owner, const std::function<Capture()>& source) {
    const std::vector<FileKind> kinds = {
        {tr("&Save Capture…"), captureFilter(), toQt(captureExtension.substr(1)), formatCapture},
        {tr("Export &Trace…"), tr("Chrome traces (*.json)"), "json", formatChromeTrace},
        {tr("Export CS&V…"), tr("Tables (*.csv)"), "csv", formatCsvReport},
        {tr("Export &HTML Report…"), tr("Web pages (*.html)"), "html", formatHtmlReport}};
    QList<QAction*> actions;
    for (const FileKind& kind : kinds) {
        QAction* action = menu.addAction(kind.command);
        QObject::connect(action, &QAction::triggered, &owner, [&owner, action, kind, source] {
            save(owner, action->iconText().remove(u'…'), kind, source());
        });
        actions += action;
    }
    return actions;
}

} // namespace seafire
