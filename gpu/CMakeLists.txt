find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/gpu/api/[^/]*$")
add_library(seafire_gpu STATIC ${sources})
target_link_libraries(seafire_gpu
    PUBLIC seafire_core Threads::Threads
    PRIVATE PkgConfig::epoxy $<$<PLATFORM_ID:Windows>:opengl32>)

# What other projects link: one header, and none of the dependencies.
add_library(seafire_runtime SHARED api/runtime.cpp)
target_link_libraries(seafire_runtime PRIVATE seafire_gpu)
target_compile_definitions(seafire_runtime PRIVATE SEAFIRE_BUILDING_LIBRARY)
target_compile_features(seafire_runtime INTERFACE cxx_std_17)
target_include_directories(seafire_runtime INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(seafire_runtime PROPERTIES
    EXPORT_NAME Runtime OUTPUT_NAME seafire-runtime VERSION ${PROJECT_VERSION} SOVERSION 0
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(seafire_runtime PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)
endif()
