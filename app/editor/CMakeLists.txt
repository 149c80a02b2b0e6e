# Imported targets belong to the folder that found them, and the QML plug-in brings its own.
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Quick QuickWidgets)

add_executable(seafire WIN32 main.cpp ${windows_manifest})
target_link_libraries(seafire PRIVATE seafire_ui seafire_uiplugin)
# It renders the start browser's thumbnails.
add_dependencies(seafire seafire-cli)
