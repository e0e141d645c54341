#include "formats/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view utf8_name = "UTF-8";

struct ByteOrderMark {
  std::string_view bytes;
  std::string_view encoding;
};
/// The first begins like the third.
constexpr std::array<ByteOrderMark, 5> byte_order_marks = {{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                            {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                            {"\xFF\xFE", "UTF-16LE"},
                                                            {"\xFE\xFF", "UTF-16BE"},
                                                            {"\xEF\xBB\xBF", utf8_name}}};

/// The encoding in `<?xml ... encoding="NAME"?>`, if it is no form of Unicode: one that can be read here is UTF-8.
std::string_view declared_code_page(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return {};
  const std::string_view declaration = bytes.substr(0, bytes.substr(0, 200).find("?>") + 1);
  const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (quote == std::string_view::npos) return {};
  const std::string_view rest = declaration.substr(quote + 1);
  const std::string_view name = rest.substr(0, rest.find(declaration[quote]));
  return lower_case(name).starts_with("utf") ? "" : name;
}

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter converter_from(const std::string& encoding, const Place& place) {
  // After a slash iconv takes options, such as dropping what it cannot read.
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || "-_.:"sv.find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!encoding.empty() && std::ranges::all_of(encoding, is_plain)) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) != -1) return {opened, iconv_close};
  }
  throw InputError(place, fmt::format("unknown encoding {}; use a name that iconv knows, such as windows-1252, "
                                      "windows-1251, shift_jis or macintosh",
                                      in_quotes(encoding)));
}

/// As far as it can be converted. If that is not all, a byte that is not UTF-8 stands for the rest.
std::string converted(std::string_view bytes, const Converter& converter) {
  std::string text;
  std::string block(std::size_t{64} * 1024, '\0');
  char* from = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  for (bool is_flushed = false; !is_flushed;) {
    // Some code pages hold a letter back, in case an accent follows it.
    is_flushed = left == 0;
    char* to = block.data();
    std::size_t room = block.size();
    const bool has_failed =
        iconv(converter.get(), is_flushed ? nullptr : &from, &left, &to, &room) == std::size_t(-1) && errno != E2BIG;
    text.append(block.data(), to);
    if (has_failed) return text + '\xFF';
  }
  return text;
}

/// How much of it, from the start, is UTF-8.
std::size_t utf8_length(std::string_view bytes) {
  std::size_t at = 0;
  while (at < bytes.size() && bytes[at] != '\0') {
    utf8proc_int32_t code = 0;
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()) + at;
    const utf8proc_ssize_t read = *next < 0x80 ? 1 : utf8proc_iterate(next, std::ssize(bytes.substr(at)), &code);
    if (read < 0) break;
    at += static_cast<std::size_t>(read);
  }
  return at;
}

std::string with_plain_line_ends(std::string_view decoded) {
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

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& file, const std::string& encoding) {
  std::string name(declared_code_page(bytes));
  if (name.empty()) name = encoding.empty() ? utf8_name : encoding;
  const auto mark =
      std::ranges::find_if(byte_order_marks, [&](const auto& each) { return bytes.starts_with(each.bytes); });
  if (mark != byte_order_marks.end()) {
    name = mark->encoding;
    bytes.remove_prefix(mark->bytes.size());
  }
  std::string text = name == utf8_name ? std::string(bytes) : converted(bytes, converter_from(name, {file}));
  const std::size_t good = utf8_length(text);
  if (good == text.size()) return text;
  const Place place{file, static_cast<int>(std::ranges::count(with_plain_line_ends(text.substr(0, good)), '\n')) + 1};
  if (text.find('\0') != std::string::npos) {
    throw InputError(place,
                     fmt::format("this is not a text file in {}; save it as plain text in UTF-8 (in a spreadsheet, "
                                 "as \"CSV UTF-8\"), or name its encoding, as in --encoding utf-16le",
                                 name));
  }
  throw InputError(place,
                   fmt::format("this line is not {}; save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\"), "
                               "or name its encoding, as in --encoding windows-1252",
                               name));
}

std::string decode_text(std::string_view bytes, const std::string& file) {
  return with_plain_line_ends(to_utf8(bytes, file));
}

std::string text_or_bytes(std::string_view bytes) try { return to_utf8(bytes, {}); } catch (const InputError&) {
  return std::string(bytes);
}

bool is_utf8(std::string_view bytes) { return utf8_length(bytes) == bytes.size(); }

std::string well_formed(std::string_view text) {
  std::string mended;
  for (std::size_t good = utf8_length(text); good < text.size(); good = utf8_length(text)) {
    (mended += text.substr(0, good)) += "\uFFFD";
    text.remove_prefix(good + 1);
  }
  return mended += text;
}

void require_encoding(const std::string& name) { converter_from(name, {}); }

}  // namespace hexumpire::formats
