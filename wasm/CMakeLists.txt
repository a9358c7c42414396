file(GLOB bridge CONFIGURE_DEPENDS bridge/*.c)

# A module is the core, the bridge and the sources that follow its optimisation level.
function(undercroft_module module optimisation)
  add_executable(${module} ${ARGN} ${bridge})
  target_include_directories(${module} PRIVATE . bridge)
  target_link_libraries(${module} PRIVATE undercroft_internal)
  target_compile_options(${module} PRIVATE "$<$<CONFIG:Release>:${optimisation};-flto>")
  # Node isn't in ENVIRONMENT, since bundlers would see its imports: js/instantiate.js supplies the bytes.
  target_link_options(${module} PRIVATE
    --no-entry
    -sMODULARIZE
    -sEXPORT_ES6
    -sENVIRONMENT=web,worker
    -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0
    -sASSERTIONS=0
    -sWASM_BIGINT
    -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=2GB
    -sABORTING_MALLOC=0
    -sTOTAL_STACK=1MB
    -sEXPORTED_FUNCTIONS=_malloc,_free
    "$<$<VERSION_GREATER_EQUAL:${EMSCRIPTEN_VERSION},4.0.0>:-sEXPORTED_RUNTIME_METHODS=HEAPU8$<COMMA>HEAP32>"
    "$<IF:$<CONFIG:Release>,${optimisation};-flto,--profiling-funcs>")
endfunction()

# The core's hot files again, built for size. A module's own objects take the place of the library's.
add_library(small_core OBJECT ${hot_sources})
target_link_libraries(small_core PRIVATE undercroft_internal)
target_compile_options(small_core PRIVATE "$<$<CONFIG:Release>:-Oz;-flto>")

file(GLOB generator_sources CONFIGURE_DEPENDS generator/*.c)
undercroft_module(generator -O3 ${generator_sources})
file(GLOB view_sources CONFIGURE_DEPENDS view/*.c)
undercroft_module(view -Oz ${view_sources} $<TARGET_OBJECTS:small_core>)
file(GLOB export_sources CONFIGURE_DEPENDS export/*.c)
undercroft_module(export -Os ${export_sources})
undercroft_module(paint -O3 paint/paint.c)

# The smallest module that generates. Of the presets it needs only the names, which a landmark may refer to.
set(preset_names "${CMAKE_CURRENT_BINARY_DIR}/preset_names.c")
undercroft_embed(preset "${PROJECT_SOURCE_DIR}/core/presets" "${preset_names}" NAMES_ONLY)
undercroft_module(lean -Oz generator/generate.c generator/pack.c "${preset_names}" $<TARGET_OBJECTS:small_core>)

# The smallest module that opens share links. It has its own build of the files that lead to the search
# or to reading tiles. It draws too, since a second module for that would repeat much of the core.
set(core_sources "${PROJECT_SOURCE_DIR}/core/src")
file(GLOB descriptors CONFIGURE_DEPENDS "${core_sources}/generate/generators/*/descriptor.c")
undercroft_module(opener -Oz generator/link.c opener/preset_text.c "${preset_names}"
  "${core_sources}/generate/pipeline.c" ${descriptors}
  "${core_sources}/config/art.c" ${view_sources} $<TARGET_OBJECTS:small_core>)
target_compile_definitions(opener PRIVATE UC_WITHOUT_SEARCH)

foreach(module lean opener)
  target_link_options(${module} PRIVATE -sMALLOC=emmalloc)
  # Rebuilding the control flow and optimising again saves 1.5% of the download.
  string(JOIN "$<COMMA>" passes --flatten --rereloop -Oz -Oz)
  target_link_options(${module} PRIVATE "$<$<CONFIG:Release>:-sBINARYEN_EXTRA_PASSES=${passes}>")
  if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.58)
    # Debian 12's LTO build of emmalloc doesn't link. This picks plain system libraries; the core is optimised as before.
    target_link_options(${module} PRIVATE -fno-lto)
  endif()
endforeach()
