include(../scripts/cmake/embed.cmake)
set(presets "${CMAKE_CURRENT_BINARY_DIR}/presets.c")
set(campaigns "${CMAKE_CURRENT_BINARY_DIR}/campaigns.c")
undercroft_embed(preset "${CMAKE_CURRENT_SOURCE_DIR}/presets" "${presets}")
undercroft_embed(campaign "${CMAKE_CURRENT_SOURCE_DIR}/campaigns" "${campaigns}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(undercroft STATIC ${sources} "${presets}" "${campaigns}")
add_library(undercroft::undercroft ALIAS undercroft)
target_include_directories(undercroft PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
target_link_libraries(undercroft PRIVATE undercroft::cjson)
set_target_properties(undercroft PROPERTIES C_EXTENSIONS OFF)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(undercroft PRIVATE -Wpedantic -Wmissing-prototypes)
endif()

if(EMSCRIPTEN)
  # Size counts in a download, so only the files where generation spends its time are built for speed.
  set(hot_paths
    "base/(arena|geometry|random|text)" "base/json/write" "model/" "prove/" "finish/(domain/|edited/|finish|fittings|rooms)"
    "store/file/(write|file_size)" "generate/place/(aim|assignment|candidates|commit|connect|greedy|heading|openings|retreat|settle|site|stripes)"
    "generate/place/repair/(claims|clauses|faults|move|prices|rules)" "generate/grow/(attach|fit|site)"
    "generate/edit/(router|workshop)" "generate/siting/clearance" "render/draw/raster" "render/paint/(stamp|painter|corridors|picture)")
  list(JOIN hot_paths "|" hot_pattern)
  list(FILTER sources INCLUDE REGEX "/core/src/(${hot_pattern})")
  set(hot_sources ${sources} PARENT_SCOPE)
  target_compile_options(undercroft PRIVATE "$<$<CONFIG:Release>:-Oz;-flto>")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")
else()
  set_target_properties(undercroft PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(UNIX)
    target_link_libraries(undercroft PRIVATE m)
  endif()
endif()

# For the project's own targets, which may include the core's private headers.
add_library(undercroft_internal INTERFACE)
target_include_directories(undercroft_internal INTERFACE src)
target_link_libraries(undercroft_internal INTERFACE undercroft undercroft::cjson)
