#pragma once

#include "core/preset/preset_file.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/main_window.h"
#include "ui/player/player.h"

#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QQuickWidget>
#include <QTemporaryDir>
#include <QWindow>

namespace seafire {

/// The editor as its user has it, on a small preset that is saved in a temporary folder.
class Workbench : public QObject {
protected:
    /// Also stands for a later run of the program.
    void openWindow() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        window.reset();
        if (!player) {
            player = Player::create(document).value();
        }
        window = std::make_unique<MainWindow>(document, *player);
        if (!window->startSession()) {
            window->resize(1366, 700);
        }
        QVERIFY(showActive(*window));
    }

    void startAfresh() {
        m_folder.emplace();
        QVERIFY(savePreset(smallPreset(), file("tide.seafire")));
        QVERIFY(document.open(file("tide.seafire")));
        QVERIFY(showActive(*window));
    }

    [[nodiscard]] Path file(const std::string& name) const {
        return Path(m_folder->path().toStdString()) / name;
    }
    [[nodiscard]] QString qtFile(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] static std::string bytesOf(const Path& path) {
        return readText(path, 1 << 24).value_or("unreadable");
    }

    template <typename Widget>
    [[nodiscard]] Widget& named(const QString& name) const {
        return *window->findChild<Widget*>(name);
    }

    void command(const QString& path) const {
        QAction* entry = menuEntry(*window->menuBar(), path);
        QVERIFY2(entry != nullptr && entry->isEnabled(), qPrintable(path));
        entry->trigger();
    }

    /// The text of a notice, or nothing if it is not up.
    [[nodiscard]] QString notice(const QString& topic) const {
        const auto* frame = window->findChild<QFrame*>(topic);
        return frame != nullptr && frame->isVisible() ? frame->findChild<QLabel*>()->text() : QString();
    }

    void answer(const QString& topic, const QString& label) const {
        QCoreApplication::processEvents();
        for (QPushButton* button : named<QFrame>(topic).findChildren<QPushButton*>()) {
            if (button->text().startsWith(label)) {
                click(*button, {8, 8});
                return;
            }
        }
        QFAIL(qPrintable(label));
    }

    /// Gives the next message box's text to `text`, and presses one of its buttons.
    void replyNext(QMessageBox::StandardButton button, QString* text = nullptr) {
        answerNext<QMessageBox>(*this, [button, text](QMessageBox& box) {
            if (text != nullptr) {
                *text = box.text();
            }
            box.button(button)->click();
        });
    }

    /// Drops files as a file manager does. False if the window refuses them.
    static bool dropOn(QWidget& widget, const QStringList& files) {
        QList<QUrl> urls;
        std::transform(files.begin(), files.end(), std::back_inserter(urls), &QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        const QPoint position = widget.mapTo(widget.window(), widget.rect().center());
        QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget.window()->windowHandle(), &enter);
        if (enter.isAccepted()) {
            QCoreApplication::sendEvent(widget.window()->windowHandle(), &drop);
        }
        QCoreApplication::processEvents();
        return enter.isAccepted();
    }

    void settle() const {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return player->settled(); }, patienceMs));
    }

    [[nodiscard]] QImage picture() const {
        settle();
        return named<QQuickWidget>("stageViewport").grabFramebuffer();
    }

    Document document{shippedLibrary()};
    std::unique_ptr<Player> player;
    std::unique_ptr<MainWindow> window;

private:
    std::optional<QTemporaryDir> m_folder;
};

} // namespace seafire
