#include "ui/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>

#include <glm/packing.hpp>

namespace seafire {
namespace {

/// The UI thread fills it, so it must outlast a slow repaint.
constexpr qint64 queueMicroseconds = 150'000;

class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker(const QAudioDevice& device, const QAudioFormat& format) : m_sink(device, format) {
        m_sink.setBufferSize(format.bytesForDuration(queueMicroseconds));
        m_queue = m_sink.start();
    }

    [[nodiscard]] int queued() const override { return std::max(framesIn(m_sink.bufferSize()) - room(), 0); }
    [[nodiscard]] int room() const override { return framesIn(m_sink.bytesFree()); }
    [[nodiscard]] bool works() const override { return m_queue && m_sink.state() != QAudio::StoppedState; }

    void write(const Stereo& frames) override {
        std::vector<uint32_t> packed(frames.size());
        std::transform(frames.begin(), frames.end(), packed.begin(), glm::packSnorm2x16);
        const auto bytes = std::as_bytes(std::span(packed));
        m_queue->write(reinterpret_cast<const char*>(bytes.data()), static_cast<qint64>(bytes.size()));
    }

private:
    [[nodiscard]] int framesIn(qsizetype bytes) const {
        return m_sink.format().framesForBytes(static_cast<qint32>(bytes));
    }

    QAudioSink m_sink;
    QPointer<QIODevice> m_queue;
};

} // namespace

std::unique_ptr<Speaker> openSpeaker() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return nullptr;
    }
    QAudioFormat format;
    format.setSampleRate(mixRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    auto speaker = std::make_unique<DeviceSpeaker>(device, format);
    return speaker->works() ? std::move(speaker) : nullptr;
}

} // namespace seafire
