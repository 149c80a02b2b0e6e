#include "ui/player/loader.h"

#include "core/plan/assets.h"

#include <algorithm>

namespace seafire {

Loader::Loader() : m_assets(std::make_unique<Assets>()) {
    m_pool.setMaxThreadCount(1);
    m_pool.setObjectName("loader");
}

Loader::~Loader() = default;

void Loader::post(Job job) {
    const auto outdated = std::find_if(m_waiting.begin(), m_waiting.end(), [&](const Job& other) {
        return !job.topic.isEmpty() && other.topic == job.topic;
    });
    if (outdated != m_waiting.end()) {
        job.files += outdated->files;
        *outdated = std::move(job);
    } else {
        m_waiting.push_back(std::move(job));
    }
    if (!m_running) {
        startNext();
    }
}

void Loader::startNext() {
    m_running = !m_waiting.empty();
    m_files.clear();
    if (m_running) {
        Job job = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_files = std::move(job.files);
        m_pool.start([this, work = std::move(job.work)] {
            const auto finish = [this, deliver = work(*m_assets)] {
                deliver();
                startNext();
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        });
    }
    emit progressed();
}

} // namespace seafire
