# Imported targets belong to the folder that found them, and the QML plug-in brings its own.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Widgets Quick QuickWidgets)

# One program for all suites, each named after its file: `ui-tests canvas [Qt Test's options]`.
set(suites document canvas wiring arranging authoring parameters editors window files session launch
    transport handles picking view)
list(APPEND suites inspector watchdog)
list(APPEND suites bodies mesh_picking pond)
list(APPEND suites timeline measuring exporting)
list(APPEND suites swapping)
list(APPEND suites liquids water)
list(APPEND suites follower sound)
list(APPEND suites languages safety)
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE sources)
seafire_test_program(main.cpp ui-tests seafire_ui seafire_uiplugin)
target_sources(ui-tests PRIVATE support.cpp stage_rig.cpp player_speed.cpp ${sources})
target_compile_definitions(ui-tests PRIVATE SEAFIRE_EDITOR_PROGRAM="$<TARGET_FILE:seafire>")
add_dependencies(ui-tests seafire)
target_sources(ui-tests PRIVATE inspector_bench.cpp loading_bench.cpp soak.cpp)
target_sources(ui-tests PRIVATE canvas_support.h canvas_bench.cpp)
target_compile_definitions(ui-tests PRIVATE SEAFIRE_CLI_PROGRAM="$<TARGET_FILE:seafire-cli>")
add_dependencies(ui-tests seafire-cli seafire-harvest)
set_property(SOURCE languages.cpp PROPERTY COMPILE_DEFINITIONS SEAFIRE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    SEAFIRE_HARVEST_PROGRAM="$<TARGET_FILE:seafire-harvest>" SEAFIRE_LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")

# Qt's offscreen platform has no OpenGL, so each suite gets an X server to itself.
foreach(suite ${suites})
    add_test(NAME ui-${suite}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24" $<TARGET_FILE:ui-tests> ${suite})
    # Two xvfb-runs that start together can choose the same display.
    set_tests_properties(ui-${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK xvfb TIMEOUT 300)
endforeach()

# These count the objects of the window's context, and take the path of a user with a GPU.
set_property(TEST ui-window ui-inspector APPEND PROPERTY ENVIRONMENT SEAFIRE_SHARE_CONTEXT=1)

# Qt reads the scale once, at start.
foreach(suite picking mesh_picking)
    foreach(scale 1.25 1.5 2)
        add_test(NAME ui-${suite}-${scale}
            COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24" $<TARGET_FILE:ui-tests> ${suite})
        set_tests_properties(ui-${suite}-${scale} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=${scale}" RESOURCE_LOCK xvfb TIMEOUT 300)
    endforeach()
endforeach()

seafire_test_in_software()
