#pragma once

#include "core/nodes/node_type.h"

namespace seafire {

/// The files that a file parameter's value names. One with the syntax "list" has a name on each line.
std::vector<std::string> fileNames(const ParameterType& parameter, const std::string& value);
/// The value that names these files.
std::string fileList(const std::vector<std::string>& names);

} // namespace seafire
