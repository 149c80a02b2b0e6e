#include "core/audio/sound_file.h"

#include <mpg123.h>
#include <sndfile.hh>

#include <cstring>
#include <fstream>
#include <memory>

namespace seafire {
namespace {

constexpr int blockFrames = 4096;

Status unreadable(std::string_view cause) {
    return failure(problem("audio.decode", "cannot be read as WAV, FLAC, Ogg or MP3: %1", cause));
}

/// libsndfile guesses the length of an MP3 that does not state it, and stops there.
Status decodeMp3(const Path& path, const SoundSink& sink) {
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

    std::vector<float> block(static_cast<size_t>(blockFrames) * channels);
    for (int result = MPG123_OK; result != MPG123_DONE && result != MPG123_NEED_MORE;) {
        size_t bytes = 0;
        result = mpg123_read(decoder.get(), block.data(), block.size() * sizeof(float), &bytes);
        if (result == MPG123_ERR) {
            return unreadable(mpg123_strerror(decoder.get()));
        }
        if (Status taken = sink({static_cast<int>(rate), channels}, {block.data(), bytes / sizeof(float)});
            !taken) {
            return taken;
        }
    }
    return {};
}

} // namespace

Status decodeSound(const Path& path, const SoundSink& sink) {
    if (!std::ifstream(path)) {
        return failure(problem("file.read", "cannot be read: %1", std::strerror(errno)));
    }
    SndfileHandle file(path.string());
    if (file.error() != SF_ERR_NO_ERROR) {
        return unreadable(file.strError());
    }
    if ((file.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
        return decodeMp3(path, sink);
    }
    const SoundFormat format{file.samplerate(), file.channels()};
    std::vector<float> block(static_cast<size_t>(blockFrames) * format.channels);
    for (sf_count_t frames = 1; frames > 0;) {
        frames = file.readf(block.data(), blockFrames);
        if (file.error() != SF_ERR_NO_ERROR) {
            return unreadable(file.strError());
        }
        if (Status taken = sink(format, {block.data(), static_cast<size_t>(frames) * format.channels});
            !taken) {
            return taken;
        }
    }
    return {};
}

} // namespace seafire
