cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES CXX)

if(ASTAR_URL)
    include(FetchContent)
    FetchContent_Declare(astar GIT_REPOSITORY ${ASTAR_URL} GIT_TAG ${ASTAR_COMMIT})
    FetchContent_MakeAvailable(astar)
else()
    find_package(astar 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE astar::astar)
