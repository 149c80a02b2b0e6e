#pragma once

#include "core/plan/compiler.h"

#include <set>

namespace seafire {

/// The ids of the Mesh nodes that are a Box's walls, past reroutes.
std::vector<std::string> wallsOf(const Preset& preset, const Library& library, const std::string& box);

/// Puts files into a preset. It reads them, so it belongs on the loader's thread. After a failure the preset
/// is half changed.
class MeshSwap {
public:
    /// `options` are those with which the preset is played, with their assets. All must outlive it.
    MeshSwap(Preset& preset, const Library& library, const CompileOptions& options)
        : m_preset(preset), m_library(library), m_options(options) {}

    /// Gives the file to the selected Mesh, or else to the Box's container, or else to a new Mesh. Returns
    /// its id.
    Result<std::string> swapIn(const Path& file, const std::set<std::string>& selection);
    /// Adds a Mesh, as scenery if there is a Scene view.
    Result<std::string> add(const Path& file);

    /// The Box whose container a mesh is, or empty.
    [[nodiscard]] std::string boxAround(const std::string& mesh) const;
    /// Fits a Box, its level and the camera to a mesh.
    Status fitAround(const std::string& box, const std::string& mesh);

private:
    [[nodiscard]] const Node* first(std::string_view type) const;
    /// The largest of its walls, or empty.
    [[nodiscard]] std::string containerOf(const std::string& box) const;
    std::string addMesh(const Node* consumer, const std::string& input);
    Status setFile(Node& mesh, const Path& file);
    void fill(const std::string& box, double bottom, double top);

    Preset& m_preset;
    const Library& m_library;
    const CompileOptions& m_options;
};

} // namespace seafire
