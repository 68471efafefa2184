find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cli_libraries REQUIRED IMPORTED_TARGET zlib libutf8proc libedit)

# Everything but main, so that the tests and fuzzers can reach it.
file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/main\\.c$")
add_library(arbitro_host STATIC ${host_sources})
target_include_directories(arbitro_host PUBLIC ${PROJECT_SOURCE_DIR})
# The headers declare only POSIX.1-2008, so that what builds here builds on any Unix.
target_compile_definitions(arbitro_host PUBLIC _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
target_compile_options(arbitro_host PUBLIC -Werror=implicit-function-declaration)
if(APPLE) # which would hide parts of POSIX, such as O_NOFOLLOW and the count of cores
  target_compile_definitions(arbitro_host PUBLIC _DARWIN_C_SOURCE)
endif()
set_source_files_properties(threads.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # for CPU_COUNT
target_link_libraries(arbitro_host PUBLIC arbitro_internal PkgConfig::cli_libraries
                                          Threads::Threads)

add_executable(arbitro main.c)
target_link_libraries(arbitro PRIVATE arbitro_host)
