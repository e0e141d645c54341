hexumpire_layer(grid SOURCES hex_grid.cpp USES core)
