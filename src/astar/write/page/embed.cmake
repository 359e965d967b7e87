# Turns the page's own files into string constants. Editing one of them runs this again.
set(page_files_folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(page_constants "")

# The script's modules become one, so their imports go and their top-level names must differ.
function(embed_page_files name)
    string(APPEND page_constants "constexpr std::string_view ${name}[] = {\n")
    foreach(file ${ARGN})
        file(READ ${file} content)
        string(REGEX REPLACE "\nimport [^\n]*" "" content "${content}")
        string(REPLACE "\nexport " "\n" content "${content}")
        string(APPEND page_constants "R\"embedded(${content})embedded\",\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(page_constants "${page_constants}};\n" PARENT_SCOPE)
endfunction()

file(GLOB page_styles CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/style/*.css)
file(GLOB page_scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/script/*.js)
# Only the first two and the last run anything as they load.
set(page_first_scripts ${CMAKE_CURRENT_LIST_DIR}/script/dom.js ${CMAKE_CURRENT_LIST_DIR}/script/data.js)
set(page_last_script ${CMAKE_CURRENT_LIST_DIR}/script/main.js)
list(REMOVE_ITEM page_scripts ${page_first_scripts} ${page_last_script})
embed_page_files(html ${CMAKE_CURRENT_LIST_DIR}/page.html)
embed_page_files(styles ${page_styles})
embed_page_files(scripts ${page_first_scripts} ${page_scripts} ${page_last_script})

file(CONFIGURE OUTPUT ${page_files_folder}/page_files.hpp @ONLY CONTENT
     "#pragma once\n#include <string_view>\nnamespace astar::page_files {\n@page_constants@}\n")
target_include_directories(astar_library PRIVATE ${page_files_folder})
