# 64-bit Windows 10, by Debian's MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(CMAKE_C_FLAGS_INIT -D_WIN32_WINNT=0x0A00)
# A unity build's object has more sections than the ordinary format can count.
set(CMAKE_CXX_FLAGS_INIT "-D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOMINMAX -Wa,-mbig-obj")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

set(EDITION windows)
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
