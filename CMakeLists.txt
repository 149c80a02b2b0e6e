cmake_minimum_required(VERSION 3.22)
project(Seafire VERSION 0.1.0 LANGUAGES CXX)

option(SEAFIRE_EDITOR "Build the Qt editor" ON)
option(SEAFIRE_TESTS "Build the tests, which need Qt Test" ON)
option(SEAFIRE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # The GPU does the heavy work, so -O3 would only lengthen the build.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports both falsely inside std::string and std::variant.
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(SEAFIRE_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

# The build tree has the layout of an installation, so programs find their data in the same way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/seafire)
foreach(folder data presets)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/seafire/${folder} SYMBOLIC)
endforeach()

add_subdirectory(core)
add_subdirectory(gpu)
if(SEAFIRE_EDITOR)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(SEAFIRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
