file(GLOB bridge CONFIGURE_DEPENDS bridge/*.c)

# A module is the core, the bridge and the C files of its own folder.
foreach(module generator view export)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/*.c)
  if(NOT sources)
    continue()
  endif()
  add_executable(${module} ${sources} ${bridge})
  target_include_directories(${module} PRIVATE . bridge)
  target_link_libraries(${module} PRIVATE undercroft_internal)
  target_compile_options(${module} PRIVATE "$<$<CONFIG:Release>:-Os;-flto>")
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
    "$<IF:$<CONFIG:Release>,-flto,--profiling-funcs>")
endforeach()
