#include "ui/inspector/analyst.h"

#include <utility>

namespace seafire {

void Analyst::post(std::shared_ptr<const Reading> reading, const Shading& shading) {
    m_waiting = std::move(reading);
    m_shading = shading;
    startNext();
}

void Analyst::cancel() {
    m_waiting.reset();
    m_cancelled = true;
}

void Analyst::startNext() {
    if (m_running || !m_waiting) {
        return;
    }
    m_running = true;
    m_cancelled = false;
    m_pool.start([this, reading = std::exchange(m_waiting, nullptr), shading = m_shading] {
        const SharedAnalysis analysis = std::make_shared<Analysis>(analyse(reading, shading));
        const auto deliver = [this, analysis] {
            m_running = false;
            if (!m_cancelled) {
                emit finished(analysis);
            }
            startNext();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace seafire
