include(CMakePackageConfigHelpers)

install(TARGETS seafire-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/presets DESTINATION ${CMAKE_INSTALL_DATADIR}/seafire)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/seafire)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE copyright DESTINATION ${doc_folder})

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Seafire)
install(TARGETS seafire_runtime EXPORT Seafire)
install(EXPORT Seafire NAMESPACE Seafire:: FILE SeafireConfig.cmake DESTINATION ${config_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/gpu/api/seafire TYPE INCLUDE)
write_basic_package_version_file(SeafireConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SeafireConfigVersion.cmake DESTINATION ${config_folder})

if(SEAFIRE_EDITOR)
    install(TARGETS seafire)
endif()

set(CPACK_PACKAGE_NAME seafire)
set(CPACK_PACKAGE_VENDOR "The Seafire contributors")
set(CPACK_PACKAGE_CONTACT "The Seafire contributors <seafire@example.org>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for real-time liquid effects")
set(CPACK_PACKAGE_DESCRIPTION "Technical artists wire water, glowing surf, fire, smoke and poured liquids
from nodes, watch and time them on the GPU, and export them to game engines.
The package holds the editor, a command line that needs no display, and a
library with which other programs run presets.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/copyright)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(windows/package.cmake)
else()
    include(linux/package.cmake)
endif()
include(CPack)
