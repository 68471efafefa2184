find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cli_libraries REQUIRED IMPORTED_TARGET zlib libutf8proc libedit)

# Everything but main, so that the tests and fuzzers can reach it.
file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/main\\.c$")
add_library(arbitro_host STATIC ${host_sources})
target_include_directories(arbitro_host PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(arbitro_host PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(arbitro_host PUBLIC arbitro_internal PkgConfig::cli_libraries
                                          Threads::Threads)

add_executable(arbitro main.c)
target_link_libraries(arbitro PRIVATE arbitro_host)
