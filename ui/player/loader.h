#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <memory>

namespace seafire {

class Assets;

/// Does whatever may read a large file, one job at a time, so that neither the window nor the picture waits.
/// The jobs share one cache, which no other thread touches.
class Loader : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>; ///< Runs on the UI thread.

    struct Job {
        QString topic;     ///< If there is one, it takes the place of a waiting job with the same.
        QStringList files; ///< The names of those that it is expected to read.
        std::function<Delivery(Assets&)> work;
    };

    Loader();
    ~Loader() override;

    void post(Job job);
    [[nodiscard]] bool busy() const { return m_running; }
    /// Of the job that is running.
    [[nodiscard]] const QStringList& files() const { return m_files; }

signals:
    /// A job has started, or the last has been delivered.
    void progressed();

private:
    void startNext();

    std::unique_ptr<Assets> m_assets;
    std::deque<Job> m_waiting;
    QStringList m_files;
    bool m_running = false;
    QThreadPool m_pool; ///< Its destructor waits, so no job outlives the cache.
};

} // namespace seafire
