include("${CMAKE_CURRENT_LIST_DIR}/cjson-system.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/undercroft-targets.cmake")
