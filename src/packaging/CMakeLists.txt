include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# astar.hpp and all that it includes. Every later release keeps them.
set(public_headers
    astar.hpp solve/solve.hpp read/read.hpp read/map_options.hpp model/algorithm.hpp model/bytes.hpp model/control.hpp model/cost.hpp model/decimal.hpp model/error.hpp model/graph.hpp
    model/grid.hpp model/image.hpp model/layout.hpp model/outcome.hpp model/problem.hpp model/rules.hpp model/vertex.hpp)
foreach(header ${public_headers})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ../astar/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/astar/${folder} COMPONENT library)
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/astar)
write_basic_package_version_file(astar-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS astar_library EXPORT astar-targets ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT astar-targets NAMESPACE astar:: DESTINATION ${package_folder} COMPONENT library)
install(FILES astar-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/astar-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)

if(NOT ASTAR_PROGRAM)
    return()
endif()

file(GLOB describe_sources CONFIGURE_DEPENDS *.cpp)
add_executable(astar_describe ${describe_sources})
compile_in_units(astar_describe)
target_link_libraries(astar_describe PRIVATE astar_commands)

set(kinds man bash zsh fish)
set(names astar.1 astar _astar astar.fish)
set(folders man/man1 bash-completion/completions zsh/vendor-completions fish/vendor_completions.d)
foreach(kind name folder IN ZIP_LISTS kinds names folders)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${file} COMMAND astar_describe ${kind} ${file} DEPENDS astar_describe VERBATIM)
    add_custom_target(astar_${kind} ALL DEPENDS ${file})
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder} COMPONENT program)
endforeach()

install(TARGETS astar RUNTIME COMPONENT program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/mazes DESTINATION ${CMAKE_INSTALL_DATADIR}/astar COMPONENT program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)

# A package must link the picture codecs shared, to get their security fixes.
if(NOT ASTAR_STATIC)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The astar developers" CACHE STRING "The maintainer named in the package")
    set(CPACK_PACKAGE_DESCRIPTION "Finds routes through mazes, maps and graphs, and shows the search at work.")
    set(CPACK_COMPONENTS_ALL program)
    set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endif()
