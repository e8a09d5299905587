cmake_minimum_required(VERSION 3.22)
project(swordsim VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SWORDSIM_WERROR "Treat warnings in our C++ as errors" OFF)
set(SWORDSIM_SANITIZE "" CACHE STRING "A value for -fsanitize, such as address,undefined")

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets Multimedia Svg PrintSupport Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
find_program(SWORDSIM_VERILATOR verilator REQUIRED)

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(rtl)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
