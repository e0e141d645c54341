#include "formats/text.hpp"

#include <array>

#include "core/errors.hpp"

namespace hexumpire::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view no_break_space = "\u00A0";

void append_utf8(std::string& text, char32_t code) {
  const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return put(code);
  const unsigned tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  put((0xFF80U >> tail) | (code >> (6 * tail)));
  for (unsigned left = tail; left-- > 0;) put(0x80U | ((code >> (6 * left)) & 0x3FU));
}

bool is_utf8(std::string_view bytes) {
  constexpr std::array<char32_t, 4> smallest = {0, 0x80, 0x800, 0x10000};
  for (std::size_t at = 0; at < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[at++]);
    if (lead < 0x80) continue;
    const unsigned tail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || at + tail > bytes.size()) return false;
    char32_t code = lead & (0x3FU >> tail);
    for (unsigned left = tail; left > 0; --left) {
      const auto byte = static_cast<unsigned char>(bytes[at++]);
      if ((byte & 0xC0U) != 0x80U) return false;
      code = (code << 6U) | (byte & 0x3FU);
    }
    if (code < smallest[tail] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return false;
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  // It is Latin-1 but for the bytes from 0x80 to 0x9F.
  constexpr std::u32string_view high =
      U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
      U"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
  std::string text;
  for (const char signed_byte : bytes) {
    const auto byte = static_cast<unsigned char>(signed_byte);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte);
  }
  return text;
}

/// `high_byte` is 0 for big-endian text and 1 for little-endian.
std::string from_utf16(std::string_view bytes, std::size_t high_byte) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + high_byte]) * 256U +
           static_cast<unsigned char>(bytes[at + 1 - high_byte]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00U) == 0xD800U && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00U) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(text, (code >= 0xD800 && code < 0xE000) ? U'\uFFFD' : code);
  }
  return text;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE"sv)) return from_utf16(bytes.substr(2), 1);
  if (bytes.starts_with("\xFE\xFF"sv)) return from_utf16(bytes.substr(2), 0);
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) return from_utf16(bytes, bytes[0] == '\0' ? 0 : 1);
  if (bytes.starts_with("\xEF\xBB\xBF"sv)) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

std::string decode_text(std::string_view bytes, const std::string& file) {
  const std::string decoded = to_utf8(bytes);
  if (decoded.find('\0') != std::string::npos) {
    throw InputError({file}, "this is not a text file; save it as plain text (for a spreadsheet, as CSV)");
  }
  std::string text;
  text.reserve(decoded.size());
  for (std::size_t at = 0; at < decoded.size(); ++at) {
    if (decoded.compare(at, no_break_space.size(), no_break_space) == 0) {
      text += ' ';
      ++at;
    } else if (decoded[at] != '\r') {
      text += decoded[at];
    } else if (at + 1 == decoded.size() || decoded[at + 1] != '\n') {
      text += '\n';
    }
  }
  return text;
}

}  // namespace hexumpire::formats
