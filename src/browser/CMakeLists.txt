hexumpire_layer(browser SOURCES engine.cpp USES api lab storage)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(hexumpire_engine bindings.cpp lab_bindings.cpp)
target_compile_options(hexumpire_engine PRIVATE ${HEXUMPIRE_FLAGS})
target_link_libraries(hexumpire_engine PRIVATE browser games embind)
set_target_properties(hexumpire_engine PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine)
target_link_options(hexumpire_engine PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_ES6
  # Whoever runs it hands it the compiled module, so it needs nothing of Node's to run there too.
  -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH
  # The stack lies first, so that overflowing it traps, and spoils no data.
  -sSTACK_SIZE=4MB -Wl,--stack-first)
