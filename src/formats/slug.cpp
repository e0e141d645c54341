#include "formats/slug.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "formats/paths.hpp"

namespace hexumpire::formats {
namespace {

bool is_part_of_a_word(utf8proc_int32_t letter) {
  const utf8proc_category_t category = utf8proc_category(letter);
  // Letters, their marks, and numbers; then pictures such as an anchor.
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) || category == UTF8PROC_CATEGORY_SO;
}

/// Apostrophes, and what cannot be seen.
bool is_passed_over(utf8proc_int32_t letter) {
  return letter == '\'' || letter == 0x2018 || letter == 0x2019 || utf8proc_category(letter) == UTF8PROC_CATEGORY_CF;
}

}  // namespace

std::string slug_of(std::string_view name) {
  const std::string plain = folded(name);
  std::string slug;
  bool after_a_gap = false;
  for (std::string_view rest = plain; !rest.empty();) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t read =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &letter);
    const std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
    if (read > 0 && is_part_of_a_word(letter)) {
      if (after_a_gap && !slug.empty()) slug += '-';
      slug += rest.substr(0, length);
      after_a_gap = false;
    } else if (read <= 0 || !is_passed_over(letter)) {
      after_a_gap = true;
    }
    rest.remove_prefix(length);
  }
  return slug;
}

std::string without_accents(std::string_view text) {
  constexpr unsigned options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK;
  utf8proc_uint8_t* made = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                               &made, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  if (length < 0) return std::string(text);
  return {reinterpret_cast<const char*>(made), static_cast<std::size_t>(length)};
}

}  // namespace hexumpire::formats
