#include "ui/shell/software_rendering.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWidget>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace seafire {
namespace {

class RepaintMerger : public QObject {
public:
    explicit RepaintMerger(QWidget& window) : QObject(&window) {
        constexpr int quickDelayMs = 5;
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.setInterval(quickDelayMs);
        m_timer.callOnTimeout(this, [this] {
            const QScopedValueRollback passing(m_passing, true);
            QEvent request(QEvent::UpdateRequest);
            QCoreApplication::sendEvent(parent(), &request);
        });
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool held = event->type() == QEvent::UpdateRequest && !m_passing;
        if (held && !m_timer.isActive()) {
            m_timer.start();
        }
        return held;
    }

private:
    QTimer m_timer;
    bool m_passing = false;
};

} // namespace

void mergeRepaints(QWidget& window) {
    new RepaintMerger(window);
}

void putInterfaceFirst() {
#ifdef Q_OS_LINUX
    // A third of the weight. Much lower, and another busy program would all but stop the effect.
    constexpr int niceness = 5;
    const QDir threads("/proc/self/task");
    const auto nameOf = [&](const QString& thread) {
        QFile file(threads.filePath(thread + "/comm"));
        return file.open(QFile::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    };
    // llvmpipe names the threads that draw, which the window needs. Those that run compute shaders keep the
    // name of the program, as no thread of Qt's does.
    const QString own = QString::number(QCoreApplication::applicationPid());
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (thread != own && nameOf(thread) == nameOf(own)) {
            setpriority(PRIO_PROCESS, thread.toUInt(), getpriority(PRIO_PROCESS, 0) + niceness);
        }
    }
#endif
}

} // namespace seafire
