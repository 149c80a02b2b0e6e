#include "ui/shell/start_timer.h"

#include "ui/viewport/viewport.h"

#include <QFile>
#include <QQuickItem>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

#include <ctime>
#include <iostream>

namespace seafire {
namespace {

#ifdef Q_OS_LINUX
double secondsOf(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The kernel's record, since loading the libraries takes a good part of the start, and precedes main().
double secondsSinceLaunch() {
    constexpr int startTimeField = 19; ///< Counted from the first that follows the program's name.
    QFile file("/proc/self/stat");
    const QByteArray status = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    const double ticks = status.mid(status.lastIndexOf(')') + 2).split(' ').value(startTimeField).toDouble();
    return secondsOf(CLOCK_BOOTTIME) - ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}
#else
/// On Windows this clock is the time since the launch.
double secondsSinceLaunch() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}
#endif

/// A viewport renders to a texture, which reaches the screen with the window's next repaint.
class FirstFrame : public QObject {
public:
    FirstFrame(Viewport& viewport, std::function<void()> shown)
        : QObject(&viewport), m_shown(std::move(shown)) {
        connect(&viewport, &Viewport::rendered, this, [this, &viewport] {
            if (viewport.rootObject()->property("excuse").toString().isEmpty()) {
                viewport.installEventFilter(this);
            }
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && m_shown) {
            QMetaObject::invokeMethod(parent(), std::exchange(m_shown, {}), Qt::QueuedConnection);
            deleteLater();
        }
        return false;
    }

private:
    std::function<void()> m_shown;
};

} // namespace

void printMilestone(const QString& name) {
    const auto text = [](double seconds) { return QString::number(seconds, 'f', 2); };
    QString line = QString("%1 %2 s").arg(name.leftJustified(14), text(secondsSinceLaunch()));
#ifdef Q_OS_LINUX
    line += QString("  (processor: interface %1 s, all threads %2 s)")
                .arg(text(secondsOf(CLOCK_THREAD_CPUTIME_ID)), text(secondsOf(CLOCK_PROCESS_CPUTIME_ID)));
#endif
    std::cout << line.toStdString() << '\n' << std::flush;
}

void onFirstFrame(QWidget& window, std::function<void()> shown) {
    new FirstFrame(*window.findChild<Viewport*>("stageViewport"), std::move(shown));
}

} // namespace seafire
