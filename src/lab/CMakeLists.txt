hexumpire_layer(lab SOURCES simulation.cpp USES core HIDES Threads::Threads)
