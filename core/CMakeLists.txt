find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(tl-expected REQUIRED)
find_path(TINYEXR_INCLUDE_DIR tinyexr.h REQUIRED)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(seafire_core STATIC ${sources})
target_include_directories(seafire_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(seafire_core SYSTEM PRIVATE ${TINYEXR_INCLUDE_DIR})
target_compile_definitions(seafire_core PUBLIC SEAFIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(seafire_core
    PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json tl::expected
    PRIVATE PNG::PNG ${TINYEXR_LIBRARY})
