find_package(GTest REQUIRED)
find_package(fmt REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE astar_commands astar_library GTest::gtest_main)
# The tests' own code is not hot, and optimising GoogleTest's macros is slow.
target_compile_options(unit_tests PRIVATE -O0)
set_target_properties(unit_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
