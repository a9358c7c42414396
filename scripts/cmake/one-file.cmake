# Writes the library as undercroft.c and undercroft.h. The target undercroft_one_file runs this script with:
#   OUTPUT     the folder to write to
#   VERSION    the library's version
#   EMBEDDED   the generated sources that hold the presets and campaigns
cmake_minimum_required(VERSION 3.20)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

# Sets `result` to a file's text, with each quoted #include replaced by the file that it names. A header with an include
# guard is given only the first time. One without, such as the list of generators, is meant to be repeated.
function(expand path result)
  get_property(given GLOBAL PROPERTY "given ${path}")
  if(given)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  file(READ "${path}" text)
  if(text MATCHES "#ifndef [A-Z0-9_]+_H\n#define ")
    set_property(GLOBAL PROPERTY "given ${path}" TRUE)
  endif()

  string(REGEX MATCHALL "#include \"[^\"]+\"" directives "${text}")
  foreach(directive IN LISTS directives)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" name "${directive}")
    if(name MATCHES "^undercroft[./]")
      expand("${root}/core/include/${name}" included)
    else()
      expand("${root}/core/src/${name}" included)
    endif()
    string(REPLACE "${directive}" "${included}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Writes `name` from its first lines and the files that follow.
function(write_joined name first_lines)
  file(READ "${root}/LICENSE" license)
  file(WRITE "${OUTPUT}/${name}"
    "/* Undercroft ${VERSION}. The build writes this file from the library's sources.\n\n${license}*/\n${first_lines}")
  foreach(path IN LISTS ARGN)
    expand("${path}" text)
    file(APPEND "${OUTPUT}/${name}" "\n${text}")
  endforeach()
endfunction()

file(GLOB_RECURSE headers "${root}/core/include/*.h")
file(GLOB_RECURSE sources "${root}/core/src/*.c")
write_joined(undercroft.h "" ${headers})
write_joined(undercroft.c "#include \"undercroft.h\"\n" ${sources} ${EMBEDDED})
