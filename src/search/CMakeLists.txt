hexumpire_layer(search SOURCES sequential_halving.cpp USES core)
