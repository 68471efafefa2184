# arbitro_objects shows its insides to the tool and the tests; the two libraries show only the API.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c data/*.c)
add_library(arbitro_objects OBJECT ${library_sources})
set_target_properties(arbitro_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                 C_VISIBILITY_PRESET hidden)
target_include_directories(arbitro_objects PUBLIC include src data)
target_compile_options(arbitro_objects PRIVATE -ffunction-sections -fdata-sections
                                               -fno-semantic-interposition)

add_library(arbitro_internal STATIC)
target_link_libraries(arbitro_internal PUBLIC arbitro_objects)
foreach(game magic pokemon briscola)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/commands/${game}/commands.c)
    set_property(SOURCE src/commands/table.c APPEND PROPERTY COMPILE_DEFINITIONS HAVE_${game})
  endif()
endforeach()
