option(ARBITRO_FUZZ "Build the libFuzzer targets (clang only)" OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE
                                               PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                                               BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC arbitro_host PkgConfig::cmocka m)

# FOLDER/test_NAME.c is the program test-FOLDER-NAME. The folder's other files are its helpers.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source ${test_sources})
  get_filename_component(folder ${source} DIRECTORY)
  string(REGEX REPLACE "/test_(.*)\\.c$" "-\\1" name ${source})
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_executable(test-${name} ${source})
  if(helpers)
    if(NOT TARGET helpers-${folder})
      add_library(helpers-${folder} STATIC ${helpers})
      target_link_libraries(helpers-${folder} PUBLIC test_support)
    endif()
    target_link_libraries(test-${name} PRIVATE helpers-${folder})
  endif()
  target_link_libraries(test-${name} PRIVATE test_support)
  add_dependencies(test-${name} arbitro)
  add_test(NAME ${name} COMMAND test-${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
target_link_options(test-commands-allocation PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_options(test-pokemon-api PRIVATE LINKER:--wrap=calloc)

# The tool once more, as witness/arbitro, logging its answers for the check against the schema.
add_executable(witness ${PROJECT_SOURCE_DIR}/cli/main.c)
target_compile_definitions(witness PRIVATE arb_run=witness_run)
target_link_libraries(witness PRIVATE test_support)
set_target_properties(witness PROPERTIES OUTPUT_NAME arbitro
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/witness)

add_executable(transcripts transcripts.c)
target_link_libraries(transcripts PRIVATE test_support)
add_dependencies(transcripts arbitro witness)
file(GLOB transcripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} cases/*.txt
     ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(path ${transcripts})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${path} examples REGEX "^```console")
  if(examples OR path MATCHES "\\.txt$")
    add_test(NAME ${path} COMMAND transcripts ${path} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()

add_executable(battles battles.c)
target_link_libraries(battles PRIVATE test_support)

add_executable(loopback loopback.c)
target_compile_definitions(loopback PRIVATE _GNU_SOURCE)

# A sanitized library is not what gets installed, and cannot run under a cap on memory.
if(NOT ARBITRO_SANITIZE)
  file(GLOB scripts CONFIGURE_DEPENDS system/test_*)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE "test_" "system-" name ${name})
    add_test(NAME ${name} COMMAND ${script} ${PROJECT_BINARY_DIR})
  endforeach()
endif()

if(ARBITRO_FUZZ)
  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
  foreach(source ${fuzz_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz-${name} ${source})
    target_link_libraries(fuzz-${name} PRIVATE test_support)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz-${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run $<TARGET_FILE:fuzz-${name}> -seed=1 -runs=3000)
  endforeach()
endif()
