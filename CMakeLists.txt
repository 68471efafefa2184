cmake_minimum_required(VERSION 3.21)

file(STRINGS include/arbitro/core.h version_line REGEX "define ARB_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(arbitro VERSION ${version} LANGUAGES C
        DESCRIPTION "Exact rulings and best play for Magic combat, Pokemon types and Briscola")

option(ARBITRO_CLI "Build the command-line tool" ${PROJECT_IS_TOP_LEVEL})
option(ARBITRO_DEVELOP "Build the tests, tools and benchmarks" OFF)
option(ARBITRO_WERROR "Treat warnings as errors" OFF)
set(ARBITRO_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/flags.cmake)
include(cmake/library.cmake)
if(SKBUILD) # pip is building the Python package, which needs nothing below
  add_subdirectory(python)
  return()
endif()
if(ARBITRO_CLI)
  add_subdirectory(cli)
endif()
include(cmake/install.cmake)
if(ARBITRO_DEVELOP)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/programs.cmake)
  add_subdirectory(python/native)
endif()
