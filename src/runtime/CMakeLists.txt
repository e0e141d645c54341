hexumpire_layer(runtime SOURCES scheduler.cpp task_queue.cpp USES core)
