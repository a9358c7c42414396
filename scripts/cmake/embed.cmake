# Writes `output`, a C file that holds the JSON files of `folder` as uc_<kind>_files, sorted by name, and after them those
# of its folder `earlier`, which are named NAME@VERSION.json. The newest has the version after the last of those.
# After the arguments, NAMES_ONLY leaves each text empty.
#
# The texts are one array, in which each version lies beside the one before. So the compression of a download keeps
# only the differences between them, as long as a text is within gzip's reach of 32 kB.
function(undercroft_embed kind folder output)
  file(GLOB newest RELATIVE "${folder}" CONFIGURE_DEPENDS "${folder}/*.json")
  set(hex "")
  set(newest_rows "")
  set(earlier_rows "")
  set(count 0)
  foreach(newest_file IN LISTS newest)
    string(REGEX REPLACE "\\.json$" "" name "${newest_file}")
    file(GLOB earlier CONFIGURE_DEPENDS "${folder}/earlier/${name}@*.json")
    list(LENGTH earlier last)
    math(EXPR last "${last} + 1")
    math(EXPR count "${count} + ${last}")
    foreach(version RANGE 1 ${last})
      string(LENGTH "${hex}" digits)
      math(EXPR offset "${digits} / 2")
      set(text "(const char *)${kind}_texts + ${offset}")
      if(version EQUAL last)
        set(file "${folder}/${newest_file}")
        string(APPEND newest_rows "  {\"${name}\", ${version}, true, ${text}},\n")
      else()
        set(file "${folder}/earlier/${name}@${version}.json")
        string(APPEND earlier_rows "  {\"${name}\", ${version}, false, ${text}},\n")
      endif()
      if(NOT EXISTS "${file}")
        message(FATAL_ERROR "${file} is missing: earlier versions are numbered from 1, with no gap.")
      endif()
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
      if(NOT "NAMES_ONLY" IN_LIST ARGN)
        file(READ "${file}" file_hex HEX)
        string(APPEND hex "${file_hex}00")
      endif()
    endforeach()
  endforeach()
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")

  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "config/presets.h"

static const unsigned char @kind@_texts[] = {@bytes@0};

const UcPresetFile uc_@kind@_files[] = {
@newest_rows@@earlier_rows@  {0},
};
const int uc_@kind@_file_count = @count@;
]])
endfunction()
