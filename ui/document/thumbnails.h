#pragma once

#include "core/nodes/library.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace seafire {

/// Pictures of presets, rendered one at a time and cached by content. The renderer is seafire-cli at the
/// lowest priority, so no preset can slow the editor down, hang it or crash it.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{400, 226};

    /// `software` asks for coarser grids.
    Thumbnails(SharedLibrary library, bool software);
    ~Thumbnails() override;

    /// `folder` is where the preset's relative files start. A cached picture is given before this returns.
    void request(int id, const Preset& preset, const Path& folder);

signals:
    /// The picture is null if the preset cannot be rendered.
    void finished(int id, const QImage& picture);

private:
    struct Job {
        int id = 0;
        std::string preset;
        Path cached;
    };

    void startNext();
    void finish();

    SharedLibrary m_library;
    bool m_software;
    std::deque<Job> m_jobs; ///< The first is running.
    QTemporaryDir m_scratch;
    QProcess m_renderer;
    QTimer m_patience;
};

} // namespace seafire
