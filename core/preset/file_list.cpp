#include "core/preset/file_list.h"

#include "core/text.h"

namespace seafire {

std::vector<std::string> fileNames(const ParameterType& parameter, const std::string& value) {
    std::vector<std::string> names = {value};
    if (parameter.syntax == "list") {
        const std::vector<std::string_view> lines = split(value, '\n');
        names.assign(lines.begin(), lines.end());
    }
    std::erase(names, "");
    return names;
}

std::string fileList(const std::vector<std::string>& names) {
    return join(names, "\n");
}

} // namespace seafire
