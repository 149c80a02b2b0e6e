add_subdirectory(cli)
if(SEAFIRE_EDITOR)
    add_subdirectory(editor)
endif()
