hexumpire_layer(play
  SOURCES bots.cpp driver.cpp hosted_dice.cpp
  USES core formats
  HIDES PkgConfig::sodium)
