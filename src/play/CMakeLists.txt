hexumpire_layer(play
  SOURCES bots.cpp
  USES core formats)
