find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Multimedia Widgets Quick QuickWidgets ShaderTools PrintSupport)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(seafire_ui STATIC ${sources})
set_target_properties(seafire_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(seafire_ui PUBLIC QT_NO_CAST_TO_ASCII)
# Qt's generated type registration includes headers by their bare names.
target_include_directories(seafire_ui PRIVATE graph theme viewport)
target_link_libraries(seafire_ui
    PUBLIC seafire_gpu Qt6::Widgets Qt6::Quick Qt6::QuickWidgets
    PRIVATE Qt6::GuiPrivate Qt6::Multimedia Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

set(qml_files graph/graph_view.qml graph/node_card.qml graph/card_row.qml graph/frame_box.qml
    viewport/frame_view.qml viewport/stage_view.qml)
set(qml_types GraphView NodeCard CardRow FrameBox FrameView StageView)
foreach(file type IN ZIP_LISTS qml_files qml_types)
    set_source_files_properties(${file} PROPERTIES QT_QML_SOURCE_TYPENAME ${type})
endforeach()
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.qss *.seafire)

# Programs link seafire_uiplugin too, which registers the module.
qt_add_qml_module(seafire_ui
    URI Seafire
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Seafire
    DEPENDENCIES QtQuick
    QML_FILES ${qml_files}
    RESOURCES ${resources}
    NO_CACHEGEN
    NO_LINT)
qt_add_shaders(seafire_ui shaders
    PREFIX /Seafire
    GLSL 330
    NOHLSL
    NOMSL
    FILES graph/grid.frag viewport/present.vert viewport/present.frag)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(seafire_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(seafire_ui translations
    PREFIX /Seafire/translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

# The compiler category reports every binding whose types cannot be worked out ahead of time.
set(lint_options --compiler warning)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    list(APPEND lint_options --max-warnings 0)
endif()
add_custom_target(qmllint
    COMMAND Qt6::qmllint ${lint_options} -I ${CMAKE_CURRENT_BINARY_DIR} ${qml_files}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
add_dependencies(qmllint seafire_ui)
