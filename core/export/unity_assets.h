#pragma once

#include "core/export/package.h"

namespace seafire {

/// The files of one Unity package that hold GUIDs. Names are relative to its folder.
class UnityAssets {
public:
    UnityAssets(const Package& package, OutputFolder& output);

    /// "com.seafire.night-sea/"
    static std::string folderOf(const Names& names);

    /// `textures` gives the file for each of the shader's properties.
    Status writeMaterial(const std::string& name, const std::string& shader,
                         const std::map<std::string, std::string>& textures = {});
    Status writeSampleScene();
    /// One for each file written so far, and for each folder.
    Status writeMetas();

private:
    [[nodiscard]] std::string guidOf(const std::string& name) const;
    [[nodiscard]] Result<std::string> importerOf(const std::string& name) const;

    const Package& m_package;
    OutputFolder& m_output;
    std::string m_folder;
};

} // namespace seafire
