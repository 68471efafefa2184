find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# The parts of the tool's host that need no terminal.
set(host_parts card_file disk draft engine interrupt log_file log_places program save threads unzip)
list(TRANSFORM host_parts REPLACE ".+" "${PROJECT_SOURCE_DIR}/cli/\\0.c")
add_library(python-library MODULE bulk.c host.c observation.c ${host_parts})
# With a plain .so, Python would take it for a module.
set_target_properties(python-library PROPERTIES PREFIX "" OUTPUT_NAME libarbitro-python
                                                SUFFIX .so.1 C_VISIBILITY_PRESET hidden)
target_include_directories(python-library PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(python-library PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                                                  $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
set_source_files_properties(${PROJECT_SOURCE_DIR}/cli/threads.c
                            PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
target_link_libraries(python-library PRIVATE arbitro_objects Threads::Threads ZLIB::ZLIB)

add_executable(python-catalogue catalogue.c)
target_link_libraries(python-catalogue PRIVATE arbitro_objects)
