hexumpire_layer(os SOURCES files.cpp output_file.cpp system.cpp worker_threads.cpp USES runtime Threads::Threads)
