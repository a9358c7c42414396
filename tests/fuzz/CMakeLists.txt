# The libFuzzer targets: a project of its own, since it needs Clang. `npm run fuzz` builds and runs it.
cmake_minimum_required(VERSION 3.20)
project(undercroft_fuzz LANGUAGES C)

add_compile_options(-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)
add_subdirectory(../.. undercroft EXCLUDE_FROM_ALL)

foreach(target config dungeon edits link save)
  add_executable(${target} ${target}.c harness.c mutate.c)
  target_link_libraries(${target} PRIVATE undercroft_internal)
endforeach()
