find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(seafire-cli ${sources} ${windows_manifest})
target_link_libraries(seafire-cli PRIVATE seafire_gpu CLI11::CLI11)
