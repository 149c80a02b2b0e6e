find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(seafire_gpu STATIC ${sources})
target_link_libraries(seafire_gpu PUBLIC seafire_core Threads::Threads PRIVATE PkgConfig::epoxy)
