#pragma once

#include "cli/commands.hpp"

namespace hexumpire::cli {

struct DesignCall {
  std::string path;
  std::string scenario;  ///< for `check`, whose limits an army list is held to; for `new`, the one to copy
  Pairs settings;
  std::string encoding;
};

int check(const DesignCall& call, Style style);
int copy_scenario(const DesignCall& call, Style style);

}  // namespace hexumpire::cli
