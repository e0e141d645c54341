#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "formats/folder.hpp"

namespace hexumpire::fuzz {

/// Each target has one. Any exception but an InputError is a finding.
void try_input(std::string_view input);

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "This does not hold: %s\n", what);
  std::abort();
}

/// Several files in one input, each under a line like "==> name". What comes before any such line is named `first`.
inline std::vector<formats::File> files_in(std::string_view input, std::string first) {
  constexpr std::string_view mark = "==> ";
  std::vector<formats::File> files;
  if (!input.starts_with(mark)) files.push_back({std::move(first), {}});
  while (!input.empty()) {
    const std::string_view line = input.substr(0, input.find('\n'));
    if (line.starts_with(mark)) {
      files.push_back({std::string(line.substr(mark.size())), {}});
    } else {
      files.back().bytes += input.substr(0, line.size() + 1);
    }
    input.remove_prefix(std::min(line.size() + 1, input.size()));
  }
  return files;
}

inline formats::Files by_path(const std::vector<formats::File>& files) {
  formats::Files all;
  for (const formats::File& file : files) all[file.name] = file.bytes;
  return all;
}

template <class Read>
void allow_refusal(const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    require(!error.cause().empty(), "a refusal has a cause");
  }
}

}  // namespace hexumpire::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hexumpire::fuzz::allow_refusal([&] { hexumpire::fuzz::try_input({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
