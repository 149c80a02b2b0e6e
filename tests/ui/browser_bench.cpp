#include "core/preset/preset_file.h"
#include "tests/ui/support.h"
#include "ui/document/start_browser.h"

#include <QElapsedTimer>
#include <QEventLoop>

using namespace seafire;

/// How promptly the start browser answers while its thumbnails render, and how soon it opens with them
/// cached.
class BrowserBench : public QObject {
    Q_OBJECT

private slots:
    void thumbnails() {
        const auto shipped = shippedPresets();
        const auto count = std::count_if(shipped.begin(), shipped.end(), [](const ShippedPreset& preset) {
            return !Path(preset.name).has_parent_path();
        });
        QElapsedTimer clock;
        clock.start();
        Thumbnails thumbnails(shippedLibrary(), true);
        int finished = 0;
        connect(&thumbnails, &Thumbnails::finished, this, [&] { ++finished; });
        for (const ShippedPreset& preset : shipped) {
            if (!Path(preset.name).has_parent_path()) {
                thumbnails.request(0, loadPreset(preset.path).value(), preset.path.parent_path());
            }
        }
        std::vector<double> lateness;
        while (finished < count) {
            constexpr int tickMs = 5;
            const qint64 before = clock.nsecsElapsed();
            QEventLoop loop;
            QTimer::singleShot(tickMs, Qt::PreciseTimer, &loop, &QEventLoop::quit);
            loop.exec();
            lateness.push_back(static_cast<double>(clock.nsecsElapsed() - before) / 1e6 - tickMs);
        }
        std::sort(lateness.begin(), lateness.end());
        qInfo("%d thumbnails in %lld ms; a timer on the UI thread was late by %.1f ms at p99 and %.1f ms at "
              "worst",
              finished, clock.restart(), lateness[lateness.size() * 99 / 100], lateness.back());
        StartBrowser browser(shippedLibrary(), {}, true, nullptr);
        QVERIFY(showActive(browser));
        qInfo("with them cached, the browser opened in %lld ms", clock.elapsed());
    }
};

static const bool added = addSuite<BrowserBench>("browser-bench");

#include "browser_bench.moc"
