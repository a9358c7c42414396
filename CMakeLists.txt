cmake_minimum_required(VERSION 3.20)

file(READ package.json package_json)
string(JSON package_version GET "${package_json}" version)
project(undercroft VERSION ${package_version} LANGUAGES C)

option(UNDERCROFT_WERROR "Treat compiler warnings as errors" OFF)
option(UNDERCROFT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(UNDERCROFT_TESTS "Build the Criterion tests" OFF)
option(UNDERCROFT_TOOLS "Build the native programs that tests and profilers run" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla -Wundef -Wpointer-arith -Wwrite-strings)
  # Structs are filled in part on purpose: what an initializer leaves out is zero.
  add_compile_options(-Wno-missing-field-initializers)
  if(UNDERCROFT_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(UNDERCROFT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  include(scripts/cmake/cjson-source.cmake)
  add_subdirectory(core)
  add_subdirectory(wasm)
else()
  include(scripts/cmake/cjson-system.cmake)
  add_subdirectory(core)
  include(scripts/cmake/install.cmake)
  add_custom_target(undercroft_one_file VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${PROJECT_BINARY_DIR}/one-file" "-DVERSION=${PROJECT_VERSION}"
      "-DEMBEDDED=${PROJECT_BINARY_DIR}/core/presets.c$<SEMICOLON>${PROJECT_BINARY_DIR}/core/campaigns.c"
      -P "${PROJECT_SOURCE_DIR}/scripts/cmake/one-file.cmake")
  add_subdirectory(tests)
endif()
