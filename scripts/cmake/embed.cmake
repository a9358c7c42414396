# Writes `output`, a C file that holds the JSON files of `folder` as uc_<kind>_files, sorted by name.
# With NAMES_ONLY after the arguments, each text is empty.
function(undercroft_embed kind folder output)
  file(GLOB paths CONFIGURE_DEPENDS "${folder}/*.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  list(TRANSFORM paths REPLACE "^.*/(.*)\\.json$" "\\1" OUTPUT_VARIABLE names)
  list(SORT names)
  list(LENGTH names count)

  set(texts "")
  set(rows "")
  foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER "text_${name}" id)
    set(hex "")
    if(NOT "NAMES_ONLY" IN_LIST ARGN)
      file(READ "${folder}/${name}.json" hex HEX)
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND texts "static const unsigned char ${id}[] = {${bytes}0};\n")
    string(APPEND rows "  {\"${name}\", (const char *)${id}},\n")
  endforeach()

  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "config/presets.h"

@texts@
const UcPresetFile uc_@kind@_files[] = {
@rows@  {0, 0},
};
const int uc_@kind@_file_count = @count@;
]])
endfunction()
