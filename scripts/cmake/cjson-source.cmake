# Builds cJSON from source as the target undercroft::cjson. FETCHCONTENT_SOURCE_DIR_CJSON names a local copy.
include(FetchContent)
FetchContent_Declare(cjson
  GIT_REPOSITORY https://github.com/DaveGamble/cJSON.git
  GIT_TAG v1.7.18
  GIT_SHALLOW ON
  SOURCE_SUBDIR no-cmake-project) # cJSON's own project would add its tests and a shared library.
FetchContent_MakeAvailable(cjson)

configure_file("${cjson_SOURCE_DIR}/cJSON.h" "${PROJECT_BINARY_DIR}/cjson/include/cjson/cJSON.h" COPYONLY)
add_library(cjson STATIC "${cjson_SOURCE_DIR}/cJSON.c")
target_include_directories(cjson SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/cjson/include")
target_compile_options(cjson PRIVATE -w "$<$<CONFIG:Release>:-Oz;-flto>")
add_library(undercroft::cjson ALIAS cjson)
