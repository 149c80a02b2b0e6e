add_library(seafire_parsers STATIC parsers.cpp)
target_link_libraries(seafire_parsers PUBLIC seafire_core)

add_executable(seafire-fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(seafire-fuzzer PRIVATE seafire_parsers)
# Only Clang has libFuzzer.
target_link_options(seafire-fuzzer PRIVATE -fsanitize=fuzzer)
