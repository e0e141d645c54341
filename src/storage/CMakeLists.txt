find_package(SQLiteCpp REQUIRED)
hexumpire_layer(storage
  SOURCES admin.cpp backup.cpp checkpointer.cpp database.cpp entry_rows.cpp game_stamp.cpp inventory.cpp salvage.cpp
          sqlite_store.cpp study_rows.cpp virtual_file.cpp
  USES host
  HIDES os SQLiteCpp)
