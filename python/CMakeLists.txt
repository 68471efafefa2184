# What the wheel has besides python/arbitro: the library, and the modules that are made from the
# command table and the schema.
find_package(Python REQUIRED COMPONENTS Interpreter)
add_subdirectory(native)

set(made ${CMAKE_CURRENT_BINARY_DIR}/made)
file(GLOB generator CONFIGURE_DEPENDS building/*.py ${PROJECT_SOURCE_DIR}/schema/*.json)
add_custom_command(
  OUTPUT ${made}/general/functions.py
  COMMAND python-catalogue > catalogue.json
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/building/generate.py catalogue.json
          ${PROJECT_SOURCE_DIR}/schema ${made}
  DEPENDS python-catalogue ${generator})
add_custom_target(python-package DEPENDS python-library ${made}/general/functions.py)

install(TARGETS python-library DESTINATION arbitro COMPONENT python)
install(DIRECTORY ${made}/ DESTINATION arbitro COMPONENT python)
