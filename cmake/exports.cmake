# Windows has no hidden symbols, so the functions marked ARB_API are listed from the headers:
# in `exports_file` for the DLL, and in `keep_exports` as objcopy's options for the archive.
file(GLOB public_headers CONFIGURE_DEPENDS include/arbitro/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})
set(exports "")
foreach(header ${public_headers})
  file(READ ${header} code)
  string(REGEX MATCHALL "\nARB_API [^(;]*" declarations "${code}")
  list(TRANSFORM declarations REPLACE "^.*[ *\n]" "")
  list(APPEND exports ${declarations})
endforeach()

set(exports_file ${PROJECT_BINARY_DIR}/arbitro.def)
list(JOIN exports "\n" export_lines)
file(CONFIGURE OUTPUT ${exports_file} CONTENT "EXPORTS\n${export_lines}\n")

if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  list(TRANSFORM exports PREPEND _)
endif()
list(TRANSFORM exports PREPEND --keep-global-symbol= OUTPUT_VARIABLE keep_exports)
