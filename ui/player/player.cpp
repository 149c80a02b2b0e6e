#include "ui/player/player.h"

#include "core/find_file.h"
#include "core/plan/compiler.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/document/trust.h"
#include "ui/player/worker.h"

#include <QCoreApplication>
#include <QQuickWindow>
#include <QSurfaceFormat>
#include <QThread>

namespace seafire {
namespace {

QImage toImage(const Picture& picture) {
    QImage image(picture.size.x, picture.size.y, QImage::Format_RGBX8888);
    for (int y = 0; y < image.height(); ++y) {
        const qsizetype row = image.height() - 1 - y;
        std::copy_n(picture.samples.begin() + row * image.bytesPerLine(), image.bytesPerLine(),
                    image.scanLine(y));
    }
    return image;
}

SharedCompiled compileFor(const LoadRequest& request, Assets& assets, bool software) {
    const auto compileAs = [&](Pipeline pipeline) {
        return compile(request.preset, *request.library,
                       {.pipeline = pipeline,
                        .folder = request.folder,
                        .assets = &assets,
                        .previews = true,
                        .software = software});
    };
    Result<Plan> plan = request.refusals.empty() ? compileAs(request.pipeline) : failure(request.refusals);
    Result<Plan> reference =
        plan && request.pipeline != Pipeline::Reference ? compileAs(Pipeline::Reference) : plan;
    return std::make_shared<Compiled>(Compiled{request, std::move(plan), std::move(reference)});
}

} // namespace

void Player::prepareGraphics() {
    QSurfaceFormat format;
    // A driver answers with its newest compatible version, so this gives 4.6 wherever there is one.
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    format.setRenderableType(QSurfaceFormat::OpenGL);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
}

Result<std::unique_ptr<Player>> Player::create(Document& document) {
    return SideContext::create().map([&](std::unique_ptr<SideContext> context) {
        return std::unique_ptr<Player>(new Player(document, std::move(context)));
    });
}

Player::Player(Document& document, std::unique_ptr<SideContext> context)
    : m_document(document), m_context(std::move(context)) {
    connect(&document, &Document::replaced, this, [this] {
        stopComparing();
        setLoop({});
        load(true);
        emit opening();
    });
    connect(&document, &Document::effectChanged, this, [this] { load(false); });
    connect(&m_loader, &Loader::progressed, this, [this] {
        if (!m_loader.busy()) {
            post([](Requests& requests) { requests.compiling = false; });
        }
    });
    m_thread = m_context->threadFor("simulation", [this] {
        Worker(m_mailbox, device(), [this] {
            QMetaObject::invokeMethod(this, &Player::collect, Qt::QueuedConnection);
        }).run();
    });
    m_thread->start();
    load(true);
}

Player::~Player() {
    post([](Requests& requests) { requests.quit = true; });
    m_thread->wait();
}

void Player::post(const std::function<void(Requests&)>& change) {
    const std::scoped_lock lock(m_mailbox.mutex);
    change(m_mailbox.requests);
    ++m_mailbox.requests.serial;
    m_mailbox.posted.notify_one();
}

LoadRequest Player::loadRequest(Preset preset, Path folder) const {
    Diagnostics refusals =
        m_document.heldCode().empty() ? Diagnostics() : untrustedCode(preset, m_document.library());
    return {std::move(preset), std::move(folder), m_document.sharedLibrary(),
            m_pipeline.value_or(device().bestPipeline()), std::move(refusals)};
}

Diagnostics Player::refusals() const {
    return m_lost.empty() ? m_document.heldCode() : m_lost;
}

void Player::load(bool afresh) {
    LoadRequest request = loadRequest(m_document.preset(), m_document.folder());
    const bool outdatesB =
        m_compared && (m_compared->library != request.library || m_compared->pipeline != request.pipeline);
    if (afresh) {
        post([](Requests& requests) {
            ++requests.opened;
            requests.load.reset();
            requests.compiling = true;
            requests.steps = 0;
            requests.seek.reset();
        });
    }
    compileLater(Side::A, std::move(request));
    if (outdatesB) {
        loadCompared(false);
    }
}

void Player::loadCompared(bool afresh) {
    if (afresh) {
        post([this](Requests& requests) {
            ++requests.compared;
            requests.loadB.reset();
            requests.compiling = requests.compiling || m_compared;
        });
    }
    if (m_compared) {
        m_compared = loadRequest(std::move(m_compared->preset), std::move(m_compared->folder));
        compileLater(Side::B, *m_compared);
    }
}

void Player::compileLater(Side side, LoadRequest request) {
    const auto generation = side == Side::A ? &Requests::opened : &Requests::compared;
    const auto deliver = [this, side, generation,
                          wanted = m_mailbox.requests.*generation](const SharedCompiled& compiled) {
        if (m_mailbox.requests.*generation == wanted) {
            post([&](Requests& requests) { (side == Side::A ? requests.load : requests.loadB) = compiled; });
        }
    };
    {
        // The worker has nothing to do about it yet, so it sleeps on.
        const std::scoped_lock lock(m_mailbox.mutex);
        m_mailbox.requests.compiling = true;
    }
    const QStringList files = noteFiles(request);
    m_loader.post({side == Side::A ? "A" : "B", files,
                   [deliver, request = std::move(request),
                    software = device().software](Assets& assets) -> Loader::Delivery {
                       return
                           [deliver, compiled = compileFor(request, assets, software)] { deliver(compiled); };
                   }});
}

/// Returns the names of those that are new or have changed.
QStringList Player::noteFiles(const LoadRequest& request) {
    QStringList names;
    for (const AssetUse& use : assetsOf(request.preset, *request.library)) {
        const Path file = findFile(request.folder, use.file);
        std::error_code ignored;
        const auto written = std::filesystem::last_write_time(file, ignored);
        if (std::exchange(m_filesRead[file], written) != written) {
            names += QString::fromStdString(file.filename().string());
        }
    }
    return names;
}

void Player::compareWith(Preset preset, Path folder) {
    m_compared = {std::move(preset), std::move(folder)};
    loadCompared(true);
}

void Player::editCompared(Preset preset) {
    if (m_compared && m_compared->preset != preset) {
        m_compared->preset = std::move(preset);
        loadCompared(false);
    }
}

void Player::stopComparing() {
    m_compared.reset();
    loadCompared(true);
}

void Player::setPlaying(bool playing) {
    if (playing != this->playing() && (m_lost.empty() || !playing)) {
        post([&](Requests& requests) { requests.playing = playing; });
        m_speedometer = {};
        emit playingChanged(playing);
    }
}

void Player::step(int64_t count) {
    setPlaying(false);
    post([&](Requests& requests) { requests.steps += count; });
}

void Player::reset() {
    post([](Requests& requests) {
        requests.reset = true;
        requests.steps = 0;
        requests.seek.reset();
    });
    m_lastJump = m_mailbox.requests.serial;
    m_seek = Seek();
}

void Player::seek(int64_t step) {
    step = std::max<int64_t>(step, 0);
    post([&](Requests& requests) {
        requests.seek = step;
        requests.steps = 0;
    });
    m_lastJump = m_mailbox.requests.serial;
    m_seek = {step, step};
    emit advanced();
}

void Player::setLoop(std::optional<StepRange> loop) {
    if (loop) {
        loop->first = std::max<int64_t>(loop->first, 0);
        loop->last = std::max(loop->last, loop->first + 1);
    }
    if (loop != this->loop()) {
        post([&](Requests& requests) { requests.loop = loop; });
        emit loopChanged();
    }
}

void Player::setViewAids(const ViewAids& aids) {
    post([&](Requests& requests) { requests.aids = aids; });
}

void Player::setThumbnails(std::set<std::string> nodeIds) {
    if (nodeIds != m_mailbox.requests.thumbnails) {
        post([&](Requests& requests) { requests.thumbnails = std::move(nodeIds); });
    }
}

void Player::setPointer(const Pointer& pointer) {
    const std::scoped_lock lock(m_mailbox.mutex);
    m_mailbox.pointer.push(pointer);
}

void Player::setPipeline(std::optional<Pipeline> pipeline) {
    if (std::exchange(m_pipeline, pipeline) != pipeline) {
        load(false);
        emit pipelineChanged();
    }
}

Player::View Player::openView(Side side) {
    const auto exchange = std::make_shared<FrameExchange>(
        m_context->sharesTextures() ? FrameExchange::Route::Textures : FrameExchange::Route::Memory);
    post([&](Requests& requests) { requests.views[++m_lastViewId] = {exchange, side}; });
    return {m_lastViewId, exchange};
}

void Player::setView(int id, const std::string& buffer, glm::ivec2 room) {
    post([&](Requests& requests) {
        requests.views.at(id).buffer = buffer;
        requests.views.at(id).room = room;
    });
}

void Player::closeView(int id) {
    post([&](Requests& requests) { requests.views.erase(id); });
}

void Player::inspect(int id, const std::optional<Subject>& subject) {
    post([&](Requests& requests) {
        if (subject) {
            requests.inspections[id] = *subject;
        } else {
            requests.inspections.erase(id);
        }
    });
}

void Player::collect() {
    std::unique_lock lock(m_mailbox.mutex);
    std::optional<Report> report = std::exchange(m_mailbox.report, std::nullopt);
    lock.unlock();
    if (report && !report->lost.empty()) {
        m_lost = report->lost;
        setPlaying(false);
        emit gpuLost(m_lost);
        return;
    }
    if (!report || report->opened != m_mailbox.requests.opened) {
        return;
    }

    m_settled = report->settled;
    m_step = report->step;
    m_seconds = report->seconds;
    m_compiledPrograms = report->compiledPrograms;
    m_thumbnailsOwed = report->thumbnailsOwed;
    if (report->taken >= m_lastJump) {
        m_seek = report->seek;
    }
    if (playing() && m_step > 0 && !m_seek) {
        const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
        m_speedometer.read(now.count(), m_seconds);
    } else {
        m_speedometer = {};
    }
    if (report->halted) {
        setPlaying(false);
        post([](Requests& requests) { requests.haltSeen = requests.serial + 1; });
    }
    if (report->outline) {
        m_document.setOutline(std::move(*report->outline));
    }
    if (report->strokes) {
        m_strokes = std::move(*report->strokes);
        emit strokesChanged();
    }
    if (report->meters) {
        emit metered(*report->meters);
    }
    for (const auto& [node, picture] : report->thumbnails) {
        emit thumbnailReady(QString::fromStdString(node), toImage(picture));
    }
    for (const auto& [view, status] : report->drawn) {
        emit drawn(view, status.has_value(), status ? Diagnostics() : status.error());
    }
    if (!report->timings.empty()) {
        emit timed(report->timings);
    }
    if (!report->draws.empty()) {
        emit drawsTimed(report->draws);
    }
    for (const auto& [step, health] : report->measurements) {
        emit measured(step, health);
    }
    for (const auto& [id, inspection] : report->inspections) {
        emit inspected(id, inspection);
    }
    emit advanced();
}

} // namespace seafire
