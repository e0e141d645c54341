find_package(SQLiteCpp REQUIRED)
hexumpire_layer(host
  SOURCES agenda.cpp archive.cpp change.cpp host.cpp picture.cpp secrets.cpp store.cpp venue.cpp
  USES play Threads::Threads
  HIDES SQLiteCpp PkgConfig::sodium)
