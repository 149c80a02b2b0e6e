#pragma once

#include <map>
#include <string>
#include <string_view>

namespace seafire::test {

/// Takes any bytes through a reader and what first uses its result. It throws if they break a promise of that
/// reader.
using Parser = void (*)(std::string_view bytes);

/// Every reader that the project wrote, by name.
const std::map<std::string, Parser>& parsers();

} // namespace seafire::test
