# Finds the machine's cJSON as the target undercroft::cjson. The installed package runs this file too.
if(NOT TARGET undercroft::cjson)
  find_path(CJSON_INCLUDE_DIR cjson/cJSON.h REQUIRED)
  find_library(CJSON_LIBRARY cjson REQUIRED)
  add_library(undercroft::cjson UNKNOWN IMPORTED)
  set_target_properties(undercroft::cjson PROPERTIES
    IMPORTED_LOCATION "${CJSON_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${CJSON_INCLUDE_DIR}")
endif()
