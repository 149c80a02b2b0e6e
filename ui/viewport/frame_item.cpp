#include "ui/viewport/frame_item.h"

#include "gpu/frame_exchange.h"

#include <QFile>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qrhi.h>
#else
#include <QtGui/private/qrhi_p.h>
#endif

namespace seafire {
namespace {

QShader loadShader(const QString& name) {
    QFile file(":/Seafire/viewport/" + name + ".qsb");
    return file.open(QFile::ReadOnly) ? QShader::fromSerialized(file.readAll()) : QShader();
}

template <typename Resource>
Resource* resourceOf(QQuickWindow* window, QSGRendererInterface::Resource kind) {
    return static_cast<Resource*>(window->rendererInterface()->getResource(window, kind));
}

/// Lets the scene graph sample an RHI texture that someone else owns.
class BorrowedTexture : public QSGTexture {
public:
    explicit BorrowedTexture(QRhiTexture* texture) : m_texture(texture) {}

    [[nodiscard]] qint64 comparisonKey() const override { return reinterpret_cast<qintptr>(m_texture); }
    [[nodiscard]] QRhiTexture* rhiTexture() const override { return m_texture; }
    [[nodiscard]] QSize textureSize() const override { return m_texture->pixelSize(); }
    [[nodiscard]] bool hasAlphaChannel() const override { return false; }
    [[nodiscard]] bool hasMipmaps() const override { return false; }

private:
    QRhiTexture* m_texture;
};

/// Draws each frame into a target of its own. The exchange gets its texture back at once, and the scene
/// graph may repaint from the copy whenever it likes. Floating a dock replaces the QRhi, which is why all
/// of its resources live here and go with the node.
class FrameNode : public QObject, public QSGSimpleTextureNode {
public:
    explicit FrameNode(QQuickWindow* window)
        : m_window(window), m_rhi(resourceOf<QRhi>(window, QSGRendererInterface::RhiResource)) {
        createResources();
        setTexture(new BorrowedTexture(m_copy.get()));
        setOwnsTexture(true);
        setFiltering(QSGTexture::Linear);
        connect(window, &QQuickWindow::beforeRendering, this, &FrameNode::present, Qt::DirectConnection);
    }

    void sync(std::weak_ptr<FrameExchange> exchange, QSizeF room) {
        m_exchange = std::move(exchange);
        m_room = room;
    }

private:
    void createResources() {
        m_frame.reset(m_rhi->newTexture(QRhiTexture::RGBA8, {1, 1}));
        m_frame->create();
        m_sampler.reset(m_rhi->newSampler(QRhiSampler::Nearest, QRhiSampler::Nearest, QRhiSampler::None,
                                          QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge));
        m_sampler->create();
        m_bindings.reset(m_rhi->newShaderResourceBindings());
        m_bindings->setBindings({QRhiShaderResourceBinding::sampledTexture(
            0, QRhiShaderResourceBinding::FragmentStage, m_frame.get(), m_sampler.get())});
        m_bindings->create();

        m_copy.reset(m_rhi->newTexture(QRhiTexture::RGBA8, {1, 1}, 1, QRhiTexture::RenderTarget));
        m_copy->create();
        m_target.reset(m_rhi->newTextureRenderTarget({m_copy.get()}));
        m_pass.reset(m_target->newCompatibleRenderPassDescriptor());
        m_target->setRenderPassDescriptor(m_pass.get());
        m_target->create();

        m_pipeline.reset(m_rhi->newGraphicsPipeline());
        m_pipeline->setShaderStages({{QRhiShaderStage::Vertex, loadShader("present.vert")},
                                     {QRhiShaderStage::Fragment, loadShader("present.frag")}});
        m_pipeline->setShaderResourceBindings(m_bindings.get());
        m_pipeline->setRenderPassDescriptor(m_pass.get());
        m_pipeline->create();
    }

    void present() {
        const std::shared_ptr<FrameExchange> exchange = m_exchange.lock();
        auto* commands =
            resourceOf<QRhiCommandBuffer>(m_window, QSGRendererInterface::RhiRedirectCommandBuffer);
        if (!exchange || commands == nullptr) {
            return;
        }
        // RHI only records. Going external runs what it has recorded, which puts the fences around the draw.
        commands->beginExternal();
        const std::optional<FrameExchange::Frame> frame = exchange->acquire();
        commands->endExternal();
        if (!frame) {
            return;
        }
        if (std::exchange(m_serial, frame->serial) != frame->serial) {
            copy(*frame, *commands);
        }
        commands->beginExternal();
        exchange->release();
        commands->endExternal();
        place();
    }

    /// Makes `m_frame` hold the picture, once the returned updates, if any, are carried out.
    QRhiResourceUpdateBatch* take(const FrameExchange::Frame& frame, QSize size) {
        const bool resized = m_frame->pixelSize() != size;
        m_frame->setPixelSize(size);
        if (!frame.pixels) {
            m_frame->createFrom({frame.picture.name, 0});
            return nullptr;
        }
        if (resized) {
            m_frame->create();
        }
        const std::vector<uint8_t>& bytes = frame.pixels->samples;
        QRhiResourceUpdateBatch* updates = m_rhi->nextResourceUpdateBatch();
        updates->uploadTexture(
            m_frame.get(),
            QRhiTextureUploadEntry(
                0, 0, QRhiTextureSubresourceUploadDescription(bytes.data(), static_cast<int>(bytes.size()))));
        return updates;
    }

    void copy(const FrameExchange::Frame& frame, QRhiCommandBuffer& commands) {
        const QSize size(frame.picture.size.x, frame.picture.size.y);
        QRhiResourceUpdateBatch* updates = take(frame, size);
        if (m_copy->pixelSize() != size) {
            m_copy->setPixelSize(size);
            m_copy->create();
            m_target->create();
        }
        commands.beginPass(m_target.get(), Qt::black, {1, 0}, updates);
        commands.setGraphicsPipeline(m_pipeline.get());
        commands.setViewport(QRhiViewport(0, 0, size.width(), size.height()));
        commands.setShaderResources();
        commands.draw(3);
        commands.endPass();
        markDirty(DirtyMaterial);
    }

    /// On whole device pixels, so that a frame of the right size is shown unfiltered.
    void place() {
        constexpr int roundingPixels = 2;
        const double ratio = m_window->effectiveDevicePixelRatio();
        const QSize room = (m_room * ratio).toSize();
        QSize size = QSizeF(m_copy->pixelSize()).scaled(room, Qt::KeepAspectRatio).toSize();
        // A draft's aspect is rounded, and must not leave a sliver of background.
        if (std::max(room.width() - size.width(), room.height() - size.height()) <= roundingPixels) {
            size = room;
        }
        const QPoint corner((room.width() - size.width()) / 2, (room.height() - size.height()) / 2);
        // The scene is stretched over a whole number of pixels, so its scale is not quite the ratio.
        setRect(QTransform::fromScale(m_room.width() / room.width(), m_room.height() / room.height())
                    .mapRect(QRectF(corner, size)));
    }

    QQuickWindow* m_window;
    QRhi* m_rhi;
    std::weak_ptr<FrameExchange> m_exchange;
    QSizeF m_room;
    int64_t m_serial = 0;

    std::unique_ptr<QRhiTexture> m_frame; ///< Wraps the exchange's texture, or holds its pixels.
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    std::unique_ptr<QRhiTexture> m_copy;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiGraphicsPipeline> m_pipeline;
};

} // namespace

FrameItem::FrameItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void FrameItem::setExchange(std::weak_ptr<FrameExchange> exchange) {
    m_exchange = std::move(exchange);
    update();
}

void FrameItem::setExcuse(const QString& excuse) {
    if (std::exchange(m_excuse, excuse) != excuse) {
        emit excuseChanged();
        update();
    }
}

QSGNode* FrameItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (!m_excuse.isEmpty()) {
        delete old;
        return nullptr;
    }
    auto* node = old != nullptr ? static_cast<FrameNode*>(old) : new FrameNode(window());
    node->sync(m_exchange, size());
    return node;
}

void FrameItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    update();
}

} // namespace seafire
