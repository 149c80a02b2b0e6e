#include "core/audio/sound_file.h"

#include <mpg123.h>
#include <sndfile.hh>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <memory>

namespace seafire {
namespace {

constexpr int blockFrames = 4096;

Status unreadable(std::string_view cause) {
    return failure(problem("audio.decode", "cannot be read as WAV, FLAC, Ogg or MP3: %1", cause));
}

/// Passes on what lies within a range, of blocks that a decoder gives from `position` on.
struct Cutter {
    const SoundSink& sink;
    FrameRange range;
    int64_t position = 0;

    [[nodiscard]] bool done() const { return position >= range.end; }

    Status take(const SoundFormat& format, std::span<const float> block) {
        const auto frames = static_cast<int64_t>(block.size()) / format.channels;
        const int64_t from = std::clamp<int64_t>(range.first - position, 0, frames);
        const int64_t to = std::clamp<int64_t>(range.end - position, from, frames);
        position += frames;
        return sink(format, block.subspan(from * format.channels, (to - from) * format.channels));
    }
};

/// libsndfile guesses the length of an MP3 that does not state it, and stops there.
Status decodeMp3(const Path& path, Cutter cutter) {
    const std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> decoder(mpg123_new(nullptr, nullptr),
                                                                           &mpg123_delete);
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS, MPG123_FORCE_FLOAT | MPG123_QUIET, 0);
    long rate = 0;
    int channels = 0;
    int encoding = 0;
    if (mpg123_open(decoder.get(), path.string().c_str()) != MPG123_OK ||
        mpg123_getformat(decoder.get(), &rate, &channels, &encoding) != MPG123_OK) {
        return unreadable(mpg123_strerror(decoder.get()));
    }
    // Files that were joined end to end may change their format on the way.
    mpg123_format_none(decoder.get());
    mpg123_format(decoder.get(), rate, channels, encoding);
    if (cutter.range.first > 0) {
        cutter.position = std::max<int64_t>(mpg123_seek(decoder.get(), cutter.range.first, SEEK_SET), 0);
    }

    std::vector<float> block(static_cast<size_t>(blockFrames) * channels);
    for (int result = MPG123_OK; result != MPG123_DONE && result != MPG123_NEED_MORE && !cutter.done();) {
        size_t bytes = 0;
        result = mpg123_read(decoder.get(), block.data(), block.size() * sizeof(float), &bytes);
        if (result == MPG123_ERR) {
            return unreadable(mpg123_strerror(decoder.get()));
        }
        if (Status taken =
                cutter.take({static_cast<int>(rate), channels}, {block.data(), bytes / sizeof(float)});
            !taken) {
            return taken;
        }
    }
    return {};
}

} // namespace

Status decodeSound(const Path& path, const SoundSink& sink, FrameRange range) {
    if (!std::ifstream(path)) {
        return failure(problem("file.read", "cannot be read: %1", std::strerror(errno)));
    }
    SndfileHandle file(path.string());
    if (file.error() != SF_ERR_NO_ERROR) {
        return unreadable(file.strError());
    }
    Cutter cutter{sink, range};
    if ((file.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
        return decodeMp3(path, cutter);
    }
    if (range.first > 0 && file.seek(range.first, SEEK_SET) == range.first) {
        cutter.position = range.first;
    } else if (range.first > 0) {
        // A failed seek may leave the decoder anywhere.
        file = SndfileHandle(path.string());
    }
    const SoundFormat format{file.samplerate(), file.channels()};
    std::vector<float> block(static_cast<size_t>(blockFrames) * format.channels);
    for (sf_count_t frames = 1; frames > 0 && !cutter.done();) {
        frames = file.readf(block.data(), blockFrames);
        if (file.error() != SF_ERR_NO_ERROR) {
            return unreadable(file.strError());
        }
        if (Status taken = cutter.take(format, {block.data(), static_cast<size_t>(frames) * format.channels});
            !taken) {
            return taken;
        }
    }
    return {};
}

} // namespace seafire
