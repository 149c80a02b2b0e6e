#include "core/find_file.h"

namespace seafire {

Path findFile(const Path& folder, const std::string& name) {
    std::error_code ignored;
    if (!std::filesystem::exists(folder / name, ignored) && !Path(name).has_parent_path()) {
        for (const char* kind : {"meshes", "sounds"}) {
            Path shipped = shareFolder() / "data" / kind / name;
            if (std::filesystem::is_regular_file(shipped, ignored)) {
                return shipped;
            }
        }
    }
    return folder / name;
}

} // namespace seafire
