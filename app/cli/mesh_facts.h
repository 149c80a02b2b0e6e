#pragma once

#include "core/json.h"
#include "core/media/mesh.h"

namespace seafire::cli {

/// What `inspect` says of a mesh.
Json factsOfMesh(const Mesh& mesh);

} // namespace seafire::cli
