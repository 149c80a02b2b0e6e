function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    # Debian wants the best compression and no date, which CMake's own cannot leave out.
    execute_process(COMMAND gzip -9n INPUT_FILE ${source} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()

set(here ${CMAKE_CURRENT_LIST_DIR})
install_compressed(${here}/seafire-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
if(SEAFIRE_EDITOR)
    install_compressed(${here}/seafire.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${here}/seafire.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${here}/seafire.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/ui/theme/icons/seafire.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# Debian demands this file of every package.
if(NOT DEFINED CACHE{SEAFIRE_PACKAGE_DATE})
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    set(SEAFIRE_PACKAGE_DATE ${now} CACHE STRING "The date in the package's changelog")
endif()
file(CONFIGURE OUTPUT changelog CONTENT "seafire (${PROJECT_VERSION}) stable; urgency=medium

  * Seafire ${PROJECT_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${SEAFIRE_PACKAGE_DATE}
")
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack's own list of libraries comes with scripts that call ldconfig, where Debian wants a trigger.
file(CONFIGURE OUTPUT shlibs CONTENT "libseafire-runtime 0 seafire (>= ${PROJECT_VERSION})\n")
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs ${CMAKE_CURRENT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is loaded while running, which dpkg-shlibdeps cannot see.
set(loaded libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libopengl0 fonts-dejavu-core)
if(SEAFIRE_EDITOR)
    list(APPEND loaded libglx-mesa0 libqt6svg6 qt6-qpa-plugins qt6-translations-l10n fonts-inter
        qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
endif()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
