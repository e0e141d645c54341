hexumpire_layer(search SOURCES sequential_halving.cpp world_dice.cpp USES core)
