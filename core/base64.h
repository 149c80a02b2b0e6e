#pragma once

#include <string>
#include <string_view>

namespace seafire {

std::string encodeBase64(std::string_view bytes);

} // namespace seafire
