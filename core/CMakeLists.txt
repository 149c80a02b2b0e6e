find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(tl-expected REQUIRED)
find_path(TINYEXR_INCLUDE_DIR tinyexr.h REQUIRED)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(SPIRV_CROSS_INCLUDE_DIR spirv_cross/spirv_glsl.hpp REQUIRED)
foreach(part hlsl glsl core)
    find_library(SPIRV_CROSS_${part}_LIBRARY spirv-cross-${part} REQUIRED)
    list(APPEND spirv_cross ${SPIRV_CROSS_${part}_LIBRARY})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(seafire_core STATIC ${sources})
target_include_directories(seafire_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(seafire_core SYSTEM PRIVATE ${TINYEXR_INCLUDE_DIR} ${SPIRV_CROSS_INCLUDE_DIR})
target_compile_definitions(seafire_core PUBLIC SEAFIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(seafire_core
    PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json tl::expected
    PRIVATE Fontconfig::Fontconfig Freetype::Freetype PNG::PNG
        ${TINYEXR_LIBRARY} ${XXHASH_LIBRARY} ${spirv_cross}
        glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
