#pragma once

#include <cstdint>
#include <string>

#include "cli/commands.hpp"
#include "lab/study_spec.hpp"

namespace hexumpire::cli {

struct LabOptions {
  lab::Request request{.may_name_files = true};
  unsigned threads = 0;  ///< 0 for one on each core
  std::string report;
  std::string csv;
  std::string encoding;
  bool is_fresh = false;
  std::uint64_t watch = 0;  ///< the one game to play again, if not 0
};

/// simulate, sweep and balance. Under an MPI launcher, every rank but the first only plays games.
int run_lab(const LabOptions& call, OutputFormat format);

}  // namespace hexumpire::cli
