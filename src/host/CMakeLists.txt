find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
hexumpire_layer(host
  SOURCES archive.cpp change.cpp checkpointer.cpp database.cpp guest.cpp host.cpp links.cpp picture.cpp plan.cpp secrets.cpp
          sheaves.cpp sketchbook.cpp store.cpp study_rows.cpp team.cpp venue.cpp
          bot_runner.cpp scheduler.cpp task_queue.cpp worker_threads.cpp
          branch.cpp film.cpp hindsight.cpp history.cpp seating.cpp
          chronicle.cpp import.cpp record.cpp record_field.cpp replay.cpp revival.cpp saved_match.cpp verify.cpp
          admin.cpp backup.cpp game_stamp.cpp inventory.cpp salvage.cpp
  USES play Threads::Threads
  HIDES SQLiteCpp PkgConfig::sodium ZLIB::ZLIB)
