#include "tests/fuzz/parsers.h"

#include <cstdint>
#include <iostream>

namespace {

seafire::test::Parser chosenParser() {
    const char* name = std::getenv("SEAFIRE_PARSER");
    const auto& all = seafire::test::parsers();
    if (name == nullptr || !all.contains(name)) {
        std::cerr << "Set SEAFIRE_PARSER to one of:\n";
        for (const auto& [known, parser] : all) {
            std::cerr << "  " << known << '\n';
        }
        std::_Exit(2);
    }
    return all.at(name);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const seafire::test::Parser parser = chosenParser();
    parser({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
