#pragma once

#include "core/inspect/analysis.h"

#include <QObject>
#include <QThreadPool>

namespace seafire {

using SharedAnalysis = std::shared_ptr<const Analysis>;

/// Analyses readings on a thread of its own, one at a time. Of those that wait, the newest wins.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst() { m_pool.setMaxThreadCount(1); }

    void post(std::shared_ptr<const Reading> reading, const Shading& shading);
    /// Drops what waits, and the result of what is running.
    void cancel();
    [[nodiscard]] bool busy() const { return m_running; }

signals:
    void finished(const seafire::SharedAnalysis& analysis);

private:
    void startNext();

    std::shared_ptr<const Reading> m_waiting;
    Shading m_shading;
    bool m_running = false;
    bool m_cancelled = false;
    QThreadPool m_pool; ///< Its destructor waits, so no job outlives this object.
};

} // namespace seafire
