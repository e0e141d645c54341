#pragma once

// Each command prints its result on standard output and returns the exit code. A refused input throws InputError.

#include "lab/study_spec.hpp"
#include "server/serve.hpp"

namespace hexumpire {
Bundle bundled_client();
}

namespace hexumpire::cli {

enum class OutputFormat : std::uint8_t { text, json };
using KeyValues = std::map<std::string, std::string>;

/// A folder stands for every .toml file under it.
int adjudicate(const std::vector<std::string>& paths, const std::string& encoding, OutputFormat format);

struct DesignOptions {
  std::string path;
  std::string scenario;  ///< for `check`, whose limits an army list is held to; for `new`, the one to copy
  KeyValues settings;
  std::string encoding;
};
int list_scenarios(OutputFormat format);
int check(const DesignOptions& options, OutputFormat format);
int copy_scenario(const DesignOptions& options, OutputFormat format);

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
int run_lab(const LabOptions& options, OutputFormat format);

}  // namespace hexumpire::cli
