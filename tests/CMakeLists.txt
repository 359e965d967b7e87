find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(BATS bats REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
compile_in_units(unit_tests)
target_link_libraries(unit_tests PRIVATE astar_commands GTest::gtest_main nlohmann_json::nlohmann_json)
# The tests' own code is not hot, and optimising GoogleTest's macros is slow.
target_compile_options(unit_tests PRIVATE -O0)
include(GoogleTest)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(file ${command_tests})
    cmake_path(GET file FILENAME name)
    add_test(NAME ${name} COMMAND ${BATS} ${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ASTAR=$<TARGET_FILE:astar> TIMEOUT 600)
endforeach()

add_test(NAME docs COMMAND astar check --root . README.md docs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz fuzz/fuzz.cpp)
    target_link_libraries(fuzz PRIVATE astar_commands)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
