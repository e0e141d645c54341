find_package(ZLIB REQUIRED)
hexumpire_layer(host
  SOURCES authorise.cpp bot_moves.cpp bot_runner.cpp branch.cpp change.cpp entry_reader.cpp host.cpp host_links.cpp
          host_records.cpp host_replays.cpp import.cpp match_cache.cpp match_from_record.cpp match_repository.cpp
          parsed_record.cpp picture.cpp record.cpp record_field.cpp replay.cpp rerun.cpp saved_match.cpp seating.cpp
          secrets.cpp store.cpp team.cpp verify.cpp view_cache.cpp
  USES play runtime
  HIDES PkgConfig::sodium ZLIB::ZLIB)
