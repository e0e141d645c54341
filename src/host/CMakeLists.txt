find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
hexumpire_layer(host
  SOURCES match_repository.cpp change.cpp checkpointer.cpp database.cpp authorise.cpp host.cpp host_links.cpp picture.cpp bot_moves.cpp secrets.cpp
          entry_rows.cpp view_cache.cpp store.cpp study_rows.cpp team.cpp match_cache.cpp
          bot_runner.cpp scheduler.cpp task_queue.cpp worker_threads.cpp
          branch.cpp replay.cpp host_replays.cpp entry_reader.cpp seating.cpp
          parsed_record.cpp import.cpp record.cpp record_field.cpp rerun.cpp match_from_record.cpp saved_match.cpp verify.cpp
          admin.cpp backup.cpp game_stamp.cpp inventory.cpp salvage.cpp
  USES play Threads::Threads
  HIDES SQLiteCpp PkgConfig::sodium ZLIB::ZLIB)
