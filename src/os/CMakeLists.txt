# The clock, and files that the store refers to, though a browser's never opens one.
if(EMSCRIPTEN)
  hexumpire_layer(os SOURCES posix/files.cpp posix/system_clock.cpp USES runtime)
  return()
endif()

set(system posix)
if(WIN32)
  set(system windows)
endif()
hexumpire_layer(os
  SOURCES network.cpp output_file.cpp worker_threads.cpp
          ${system}/console.cpp ${system}/files.cpp ${system}/network.cpp ${system}/system.cpp
          ${system}/system_clock.cpp
  USES runtime Threads::Threads)

if(WIN32)
  target_sources(os PRIVATE windows/mingw_fixes.cpp windows/signals.cpp windows/win32.cpp)
  target_link_libraries(os PUBLIC advapi32 iphlpapi mswsock ole32 shell32 uuid ws2_32)
  # Every thread gets Linux's 8 MB of stack, which the caps on nesting assume. mingw_fixes.cpp explains the wrap.
  target_link_options(os INTERFACE LINKER:--stack,8388608 LINKER:--wrap,_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
