hexumpire_layer(search SOURCES contest.cpp fate.cpp USES core)
