# FreeType letters PNG and GIF pictures. The assembler copies the font's two files into the program, which takes no time
# to compile, and none to start: their pages are read only when a letter is drawn.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/dejavu dejavu dejavu-sans-fonts TTF)
find_file(ASTAR_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(ASTAR_BOLD_FONT DejaVuSans-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_path(ASTAR_FREETYPE_HEADERS ft2build.h PATH_SUFFIXES freetype2)

set(font_source ${CMAKE_CURRENT_LIST_DIR}/font.cpp)
set_source_files_properties(${font_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(ASTAR_FONT AND ASTAR_BOLD_FONT)
    set(freetype_parts freetype)
    if(ASTAR_STATIC)
        list(APPEND freetype_parts png z bz2 brotlidec brotlicommon)
    endif()
    optional_library(astar_library FREETYPE ft2build.h ${freetype_parts})
    set_source_files_properties(${font_source} PROPERTIES OBJECT_DEPENDS "${ASTAR_FONT};${ASTAR_BOLD_FONT}"
                                COMPILE_DEFINITIONS "ASTAR_FONT=\"${ASTAR_FONT}\";ASTAR_BOLD_FONT=\"${ASTAR_BOLD_FONT}\"")
else()
    message(STATUS "Building without libfreetype, as the font DejaVu Sans was not found")
    target_compile_definitions(astar_library PUBLIC $<BUILD_INTERFACE:ASTAR_WITH_FREETYPE=0>)
endif()
