#include "core/audio/playlist.h"
#include "core/find_file.h"
#include "core/plan/assets.h"
#include "core/preset/file_list.h"
#include "core/solvers/solvers.h"
#include "core/text.h"

namespace seafire {
namespace {

Result<std::shared_ptr<const Playlist>> playlistOf(const NodeBuilder& node) {
    const BandEdges edges{node.number("bass_top"), node.number("treble_bottom")};
    if (edges.bassTop >= edges.trebleBottom) {
        return failure(problem("audio.edges", "the bass must end below %1 Hz, where the treble begins",
                               edges.trebleBottom)
                           .on(node.id(), "bass_top"));
    }
    std::vector<Playlist::Recording> recordings;
    int slices = 0;
    for (const std::string& name :
         fileNames(*findNamed(node.type().parameters, "recording"), node.text("recording"))) {
        const Path file = findFile(node.options().folder, name);
        Result<std::shared_ptr<const Spectrogram>> sound = node.assets().recordings.load(file);
        if (!sound) {
            sound.error().front().node = node.id();
            return failure(sound.error());
        }
        slices += (*sound)->power.size.y;
        if (slices > 3600 * Spectrogram::longestHours * Spectrogram::slicesPerSecond) {
            return failure(problem("audio.playlist-long", "the recordings add up to more than %1 hours",
                                   Spectrogram::longestHours)
                               .on(node.id(), "recording"));
        }
        recordings.push_back({file, *sound});
    }
    return node.assets().playlists.of(recordings, edges);
}

} // namespace

Built buildAudio(const NodeBuilder& node) {
    const Result<std::shared_ptr<const Playlist>> playlist = playlistOf(node);
    if (!playlist) {
        return failure(playlist.error());
    }
    const int slices = (*playlist)->slices();
    if (!node.plan().sound && slices > 0 && !node.value<bool>("live")) {
        node.plan().sound = std::make_shared<const Soundtrack>(
            Soundtrack{node.id(), *playlist, node.number("offset"), node.value<bool>("loop")});
    }

    const std::shared_ptr<const Image>& table = (*playlist)->table();
    const FieldId field =
        node.add({.name = "bands", .grid = {table->size}, .format = Format::RGBA32F, .pixels = {table}});
    Scope scope = node.bind();
    node.derive(scope, "slice_count", static_cast<float>(std::max(slices, 1)));
    scope.constants["SLICES_PER_SECOND"] = Spectrogram::slicesPerSecond;

    // Energy comes last, and so is the one that the node's meter shows.
    NodeBuilder::Ports ports;
    for (int band = 0; const std::string_view name : bandNames) {
        scope.constants["BAND"] = band++;
        ports[std::string(name)] = FunctionPort{
            node.addSignal(scope, "number", "signals/audio_band", {{"bands", field, Access::anywhere}})};
    }
    return ports;
}

} // namespace seafire
