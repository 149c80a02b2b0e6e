#pragma once

#include "core/files.h"

#include <glm/vec3.hpp>

#include <map>

namespace seafire {

struct ObjMaterials {
    std::map<std::string, glm::vec3> diffuse; ///< By the material's name.
    std::vector<std::string> files;           ///< Those that were read, or where one was missed.
    Diagnostics warnings;
};

/// Reads the libraries that the `mtllib` statements of an OBJ in `folder` name. A shape is of use without
/// its colours, so nothing here fails.
ObjMaterials loadObjMaterials(const Path& folder, const std::vector<std::string>& statements);

} // namespace seafire
