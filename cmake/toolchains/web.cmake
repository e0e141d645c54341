# WebAssembly, by the Emscripten that `./package web` installs and links into build/.
file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../../build/emscripten emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -fwasm-exceptions)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# Emscripten asks for Binaryen 123, and uses nothing that 121 lacks.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
# Linking a trial program would build a second, debugging copy of Emscripten's C and C++ libraries.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(EDITION web)
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
