# Writes `output`, a C file that holds the JSON files of `folder` as uc_<kind>_files, sorted by name, and after them those
# of its folder `earlier`, which are named NAME@VERSION.json. The newest has the version after the last of those.
# After the arguments, NAMES_ONLY leaves each text empty, and NEWEST_ONLY leaves the earlier versions out.
function(undercroft_embed kind folder output)
  file(GLOB newest RELATIVE "${folder}" CONFIGURE_DEPENDS "${folder}/*.json")
  file(GLOB earlier RELATIVE "${folder}" CONFIGURE_DEPENDS "${folder}/earlier/*.json")
  set(files ${newest})
  if(NOT "NEWEST_ONLY" IN_LIST ARGN)
    list(APPEND files ${earlier})
  endif()
  list(LENGTH files count)

  set(texts "")
  set(rows "")
  foreach(file IN LISTS files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
    if(file MATCHES "^earlier/(.+)@([0-9]+)\\.json$")
      set(name "${CMAKE_MATCH_1}")
      set(version "${CMAKE_MATCH_2}, false")
    else()
      string(REGEX REPLACE "\\.json$" "" name "${file}")
      set(own_earlier ${earlier})
      list(FILTER own_earlier INCLUDE REGEX "^earlier/${name}@")
      list(LENGTH own_earlier version)
      math(EXPR version "${version} + 1")
      string(APPEND version ", true")
    endif()
    string(MAKE_C_IDENTIFIER "${kind}_${file}" id)
    set(hex "")
    if(NOT "NAMES_ONLY" IN_LIST ARGN)
      file(READ "${folder}/${file}" hex HEX)
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND texts "static const unsigned char ${id}[] = {${bytes}0};\n")
    string(APPEND rows "  {\"${name}\", ${version}, (const char *)${id}},\n")
  endforeach()

  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "config/presets.h"

@texts@
const UcPresetFile uc_@kind@_files[] = {
@rows@  {0},
};
const int uc_@kind@_file_count = @count@;
]])
endfunction()
