# Qt's own tool copies its libraries, plug-ins and QML modules beside the editor.
if(SEAFIRE_EDITOR)
    find_program(WINDEPLOYQT windeployqt REQUIRED)
    install(CODE "execute_process(COMMAND \"${WINDEPLOYQT}\" --qmldir \"${PROJECT_SOURCE_DIR}/ui\"
        \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/seafire.exe\" COMMAND_ERROR_IS_FATAL ANY)")
endif()
# vcpkg puts the other libraries beside the programs as it builds them.
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ TYPE BIN FILES_MATCHING PATTERN *.dll)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Seafire)
set(CPACK_PACKAGE_EXECUTABLES seafire Seafire)
set(CPACK_NSIS_PACKAGE_NAME Seafire)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.seafire" "" "Seafire.Preset"
    WriteRegStr SHCTX "Software\Classes\Seafire.Preset" "" "Seafire preset"
    WriteRegStr SHCTX "Software\Classes\Seafire.Preset\shell\open\command" "" '"$INSTDIR\bin\seafire.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.seafire"
    DeleteRegKey SHCTX "Software\Classes\Seafire.Preset"]])
