set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wstrict-prototypes
                    -Wmissing-prototypes -Wno-missing-field-initializers -Wno-overlength-strings)
# A fused multiply-add rounds differently, and answers must be the same on every machine.
add_compile_options(-ffp-contract=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  # gcc warns of how it passes vectors and aligns atomics there. The API has neither.
  add_compile_options(-Wno-psabi)
endif()
if(ARBITRO_WERROR)
  add_compile_options(-Werror)
endif()
if(ARBITRO_SANITIZE)
  add_compile_options(-fsanitize=${ARBITRO_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  # So that an invariant fails on a struct that was never set, whatever the stack held.
  add_compile_options(-ftrivial-auto-var-init=pattern)
  add_link_options(-fsanitize=${ARBITRO_SANITIZE})
endif()
