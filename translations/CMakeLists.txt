find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Widgets Quick QuickWidgets)

add_executable(seafire-harvest harvest.cpp)
target_link_libraries(seafire-harvest PRIVATE seafire_ui)
set_target_properties(seafire-harvest PROPERTIES
    EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_custom_target(update-translations
    COMMAND seafire-harvest ${PROJECT_SOURCE_DIR} harvested.cpp
    COMMAND Qt6::lupdate ${PROJECT_SOURCE_DIR}/ui harvested.cpp -I ${PROJECT_SOURCE_DIR} -extensions cpp,h,qml
        -locations none -no-obsolete -ts ${catalogues}
    VERBATIM)
