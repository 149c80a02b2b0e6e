#pragma once

// The files under data/export, from which packages are written.

#include "core/export/output_folder.h"

#include <functional>

namespace seafire {

/// Each @KEY@ in a template becomes the value. Values must already suit the file's language.
using Substitutions = std::map<std::string, std::string>;

/// The text of data/export/`name`.
Result<std::string> fillExportTemplate(const std::string& name, const Substitutions& substitutions = {});

/// Writes one template under another name.
Status writeFilled(OutputFolder& output, const std::string& source, const std::string& name,
                   const Substitutions& substitutions, Ownership ownership = Ownership::Generated);

/// Writes every file under data/export/`folder`, with `prefix` before its name.
Status writeTemplates(OutputFolder& output, const std::string& folder, const std::string& prefix,
                      const Substitutions& substitutions, Ownership ownership = Ownership::Generated);

/// The same, with each file's name and text passed through `edit`.
Status writeEdited(OutputFolder& output, const std::string& folder, const std::string& prefix,
                   const std::function<std::string(std::string)>& edit,
                   Ownership ownership = Ownership::Generated);

/// The first failure, if there is one.
Status allOf(std::initializer_list<Status> results);

} // namespace seafire
