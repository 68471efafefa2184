# arbitro_objects shows its insides to the tool and the tests; the two libraries show only the API.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c data/*.c)
add_library(arbitro_objects OBJECT ${library_sources})
set_target_properties(arbitro_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                 C_VISIBILITY_PRESET hidden)
target_include_directories(arbitro_objects PUBLIC include src data)
target_compile_options(arbitro_objects PRIVATE -ffunction-sections -fdata-sections)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_compile_options(arbitro_objects PRIVATE -fno-semantic-interposition)
endif()

# jsmn is one header, compiled in. Its folder is searched last, since under a cross-compiler it
# may also hold this machine's C library.
find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
target_compile_options(arbitro_objects PRIVATE "-idirafter${JSMN_INCLUDE_DIR}")

add_library(arbitro_internal STATIC)
target_link_libraries(arbitro_internal PUBLIC arbitro_objects)

add_library(arbitro_shared SHARED $<TARGET_OBJECTS:arbitro_objects>)
set_target_properties(arbitro_shared PROPERTIES OUTPUT_NAME arbitro EXPORT_NAME arbitro
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(WIN32 OR CYGWIN)
  include(cmake/exports.cmake)
  target_sources(arbitro_shared PRIVATE ${exports_file})
  target_link_options(arbitro_shared PRIVATE -static-libgcc) # which Windows does not have
  set(hide_inner_names ${keep_exports})
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  # The linker would drop a group that a program also has, such as i686's helper for finding the
  # program counter, and leave its local name with nothing behind it.
  set(hide_inner_names --localize-hidden --remove-section=.group)
endif()

# An archive hides nothing by itself. Joined into one object, the library's inner names can be
# made local, so that they cannot clash with a program's own.
if(hide_inner_names AND CMAKE_OBJCOPY)
  set(static_objects ${PROJECT_BINARY_DIR}/arbitro.o)
  add_custom_command(
    OUTPUT ${static_objects}
    COMMAND ${CMAKE_LINKER} -r -o ${static_objects} $<TARGET_OBJECTS:arbitro_objects>
    COMMAND ${CMAKE_OBJCOPY} ${hide_inner_names} ${static_objects}
    DEPENDS arbitro_objects $<TARGET_OBJECTS:arbitro_objects>
    COMMAND_EXPAND_LISTS)
else()
  set(static_objects $<TARGET_OBJECTS:arbitro_objects>)
endif()
add_library(arbitro_static STATIC ${static_objects})
set_target_properties(arbitro_static PROPERTIES OUTPUT_NAME arbitro EXPORT_NAME static
                                                LINKER_LANGUAGE C)

foreach(library arbitro_shared arbitro_static)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(arbitro::arbitro ALIAS arbitro_shared)
add_library(arbitro::static ALIAS arbitro_static)
