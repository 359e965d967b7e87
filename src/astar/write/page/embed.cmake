# Turns the page's own files into string constants. Editing one of them runs this again.
set(page_files_folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(page_constants "")
foreach(kind html css js)
    set(file ${CMAKE_CURRENT_LIST_DIR}/page.${kind})
    file(READ ${file} content)
    string(APPEND page_constants "constexpr std::string_view ${kind} = R\"embedded(${content})embedded\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
file(CONFIGURE OUTPUT ${page_files_folder}/page_files.hpp @ONLY CONTENT
     "#pragma once\n#include <string_view>\nnamespace astar::page_files {\n@page_constants@}\n")
target_include_directories(astar_library PRIVATE ${page_files_folder})
