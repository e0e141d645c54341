#include "os/console.hpp"

#include <cerrno>
#include <cstdio>

#include <unistd.h>

#include "os/system.hpp"

namespace hexumpire::os {

void prepare_console(std::string_view /*title*/) {}

std::error_code print(Output output, std::string_view text) {
  std::FILE* stream = output == Output::results ? stdout : stderr;
  if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) return {};
  return {errno, std::generic_category()};
}

bool has_terminal() { return isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

bool has_own_window() { return false; }

}  // namespace hexumpire::os
