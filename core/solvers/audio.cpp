#include "core/audio/bands.h"
#include "core/plan/assets.h"
#include "core/solvers/solvers.h"

namespace seafire {
namespace {

/// The slices in rows, as kernels/signals/audio_band.glsl reads them.
Image tableOf(const std::vector<glm::vec4>& slices) {
    constexpr int slicesPerRow = 1024;
    const auto count = static_cast<int>(slices.size());
    Image table({std::min(count, slicesPerRow), (count + slicesPerRow - 1) / slicesPerRow}, 4);
    for (int slice = 0; slice < count; ++slice) {
        std::copy_n(&slices[slice].x, 4, &table.at(slice % slicesPerRow, slice / slicesPerRow));
    }
    return table;
}

/// With no recording, one silent slice.
Result<std::vector<glm::vec4>> slicesOf(const NodeBuilder& node) {
    const BandEdges edges{node.number("bass_top"), node.number("treble_bottom")};
    if (edges.bassTop >= edges.trebleBottom) {
        return failure(problem("audio.edges", "the bass must end below %1 Hz, where the treble begins",
                               edges.trebleBottom)
                           .on(node.id(), "bass_top"));
    }
    if (node.text("recording").empty()) {
        return std::vector{glm::vec4(0)};
    }
    return loadFile(node, "recording", node.assets().recordings).map([&](const auto& sound) {
        return calibrated(bandAmplitudes(*sound, edges));
    });
}

} // namespace

Built buildAudio(const NodeBuilder& node) {
    const Result<std::vector<glm::vec4>> slices = slicesOf(node);
    if (!slices) {
        return failure(slices.error());
    }
    const auto table = std::make_shared<const Image>(tableOf(*slices));
    const FieldId field =
        node.add({.name = "bands", .grid = {table->size}, .format = Format::RGBA32F, .pixels = {table}});
    Scope scope = node.bind();
    node.derive(scope, "slice_count", static_cast<float>(slices->size()));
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
