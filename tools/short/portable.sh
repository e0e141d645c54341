# The routes and all below them start no thread, read no clock, open no socket and use neither os/ nor SQLite.
calls_nothing_native() {
  local native='pthread_create|std::thread|_clock::now|clock_gettime|nanosleep|hexumpire::(os|storage|server|workers)::'
  native+='|SQLite::|sqlite3_|MPI_| (socket|open|time|getenv)$'
  local symbols
  symbols=$(nm -uCA build/test/src/{core,runtime,grid,formats,play,search,games,games/[!C]*/,lab,host,api}/lib*.a) || return
  ! grep -E "$native" <<<"$symbols"
}
check 'the host, the lab and the routes are portable' calls_nothing_native
