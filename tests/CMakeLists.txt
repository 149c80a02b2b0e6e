find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# One Qt Test program from one source file, named after its path: core/preset.cpp is core-preset.
function(seafire_test_program source target)
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
endfunction()

# Call it last in a folder. Its tests expect the software renderer, also on a machine that has a GPU.
function(seafire_test_in_software)
    get_directory_property(tests TESTS)
    set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT LIBGL_ALWAYS_SOFTWARE=1)
endfunction()

foreach(folder core gpu cli export)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        seafire_test_program(${source} ${folder}-${stem} seafire_gpu PkgConfig::epoxy)
        add_test(NAME ${folder}-${stem} COMMAND ${folder}-${stem})
    endforeach()
endforeach()

foreach(engine web godot)
    target_sources(export-${engine} PRIVATE export/live_engine.h)
    set_tests_properties(export-${engine} PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
endforeach()
foreach(program cli-benchmark cli-commands cli-faults cli-install export-sweep)
    target_compile_definitions(${program} PRIVATE SEAFIRE_CLI_PROGRAM="$<TARGET_FILE:seafire-cli>")
    add_dependencies(${program} seafire-cli)
endforeach()

foreach(program cli-install core-findings gpu-formats)
    target_compile_definitions(${program} PRIVATE SEAFIRE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
endforeach()
target_compile_definitions(cli-install PRIVATE
    SEAFIRE_BUILD_FOLDER="${PROJECT_BINARY_DIR}" SEAFIRE_CMAKE_PROGRAM="${CMAKE_COMMAND}"
    SEAFIRE_GENERATOR="${CMAKE_GENERATOR}" SEAFIRE_CXX_FLAGS="${CMAKE_CXX_FLAGS}")
# cli-install builds it against an installation. This tells the linter how.
add_executable(consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(consumer PRIVATE seafire_runtime)

add_subdirectory(fuzz)
target_link_libraries(core-findings PRIVATE seafire_parsers)

seafire_test_program(physics/checks.cpp physics-checks seafire_gpu)
foreach(group flow glow sparks whitewater pipelines signalling sound profiler faults waves shallow flip pbf thick light scenery lengthy)
    add_test(NAME physics-${group} COMMAND physics-checks ${group})
    set_tests_properties(physics-${group} PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
endforeach()
set_tests_properties(physics-lengthy PROPERTIES LABELS long)

# A benchmark, and so no test.
seafire_test_program(bench/scene.cpp scene-bench seafire_core)

seafire_test_in_software()

if(SEAFIRE_EDITOR)
    add_subdirectory(ui)
endif()
