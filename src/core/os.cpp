#include "core/os.hpp"

#include <cstdlib>

namespace hexumpire::os {

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets a variable
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace hexumpire::os
