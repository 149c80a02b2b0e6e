# Another project, which knows Seafire only as it is installed.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

find_package(Seafire 0.1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Seafire::Runtime)
