#include "ui/inspector/saving.h"

#include "core/media/image_file.h"
#include "core/text.h"
#include "ui/wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

#include <fmt/core.h>

namespace seafire {
namespace {

Result<std::string> encodeFor(const Path& file, const Image& values) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".npy") {
        return encodeNpy(values);
    }
    if (extension == ".exr") {
        return encodeExr(values);
    }
    return failure({problem("inspector.format", "the name must end in .npy or .exr")}, file.string());
}

} // namespace

std::string fileStemOf(const Reading& reading) {
    constexpr std::array moments = {"after", "before", "change-in"};
    const Subject& subject = reading.subject;
    const std::string when =
        subject.stage.empty()
            ? ""
            : fmt::format("-{}-{}", moments.at(static_cast<size_t>(subject.moment)), subject.stage);
    return replaced(replaced(fmt::format("{}{}-{:06}", subject.field, when, reading.step), " ", "-"), ".",
                    "-");
}

void askToSave(QWidget& parent, const Path& suggestion, const Image& values) {
    const QString title = QCoreApplication::translate("Inspector", "Save Field");
    QFileDialog dialog(&parent, title, toQt(suggestion.parent_path().string()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({QCoreApplication::translate("Inspector", "NumPy array (*.npy)"),
                           QCoreApplication::translate("Inspector", "OpenEXR image (*.exr)")});
    dialog.setDefaultSuffix("npy");
    dialog.selectFile(toQt(suggestion.filename().string()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains("*.exr") ? "exr" : "npy");
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Path file = dialog.selectedFiles().constFirst().toStdString();
    const Status saved = encodeFor(file, values).and_then([&](const std::string& bytes) {
        return writeAtomically(file, bytes);
    });
    if (!saved) {
        QMessageBox box(QMessageBox::Warning, title, explain(saved.error(), 1), QMessageBox::Ok, &parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace seafire
