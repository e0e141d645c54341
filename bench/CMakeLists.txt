# It starts whichever hexumpire it is given, so it need not be optimised itself. It reads memory from /proc.
if(LINUX)
  add_executable(load load/crowd.cpp load/main.cpp)
  target_compile_options(load PRIVATE ${HEXUMPIRE_FLAGS} -O0)
  target_link_libraries(load PRIVATE rig)
endif()
