#pragma once

// Bytes to text. Nothing is guessed: a file is UTF-8 unless its byte order mark, its XML declaration or the user names
// another encoding.

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// Without the byte order mark; every other character stays as it is. `encoding` is iconv's name for that of a file
/// which names none itself. Throws InputError, with the line.
std::string to_utf8(std::string_view bytes, const std::string& file, const std::string& encoding = {});

/// The same with "\n" for any line ending. The no-break spaces of pasted text become plain ones.
std::string decode_text(std::string_view bytes, const std::string& file);

/// For telling one kind of file from another: its text, or its bytes if they cannot be decoded.
std::string text_or_bytes(std::string_view bytes);

/// Whether it is text in UTF-8, which has no zero byte.
bool is_utf8(std::string_view bytes);
/// With U+FFFD for each byte that is not, as after a cut or an XML reference to no character.
std::string well_formed(std::string_view text);

/// Throws InputError unless iconv knows it.
void require_encoding(const std::string& name);

}  // namespace hexumpire::formats
