#pragma once

#include "cli/commands.hpp"

namespace hexumpire::cli {

struct DesignOptions {
  std::string path;
  std::string scenario;  ///< for `check`, whose limits an army list is held to; for `new`, the one to copy
  KeyValues settings;
  std::string encoding;
};

int check(const DesignOptions& call, OutputFormat format);
int copy_scenario(const DesignOptions& call, OutputFormat format);

}  // namespace hexumpire::cli
