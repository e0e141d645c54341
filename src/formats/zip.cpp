#include "formats/zip.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <zip.h>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

zip_t* opened(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) return nullptr;
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) zip_source_free(source);
  return archive;
}

bool is_link(zip_t* archive, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  // The high half is a Unix mode, whose top four bits give the kind of file.
  return attributes >> 28U == 0xAU;
}

std::string why_it_will_not_open(zip_t* archive, const std::string& name) {
  switch (zip_error_code_zip(zip_get_error(archive))) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return "this zip is encrypted; make it again without a password";
    case ZIP_ER_COMPNOTSUPP:
      return fmt::format("{} is packed in an unusual way; make the zip again with the method Deflate", in_quotes(name));
    default: return fmt::format("{} is damaged", in_quotes(name));
  }
}

}  // namespace

Zip::Zip(std::string file, std::string_view bytes) : file_(std::move(file)), archive_(opened(bytes), zip_discard) {
  const auto damaged = [&] { return InputError({file_}, "this file is damaged, or has been cut short"); };
  if (!archive_) throw damaged();
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
  if (count > most_entries)
    throw InputError({file_}, fmt::format("a zip may have at most {} entries", grouped(most_entries)));
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts;
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0) throw damaged();
    const std::string_view name = facts.name;
    if (name.ends_with('/') || name.ends_with('\\')) continue;
    entries_.push_back({std::string(name), facts.size, index, is_link(archive_.get(), index), facts.comp_size});
  }
}

const Zip::Entry* Zip::find(std::string_view name) const {
  const auto plain = [](std::string_view path) {
    std::string lower = lower_case(path);
    std::ranges::replace(lower, '\\', '/');
    return lower;
  };
  const std::string wanted = plain(name);
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return entry.name.size() == name.size() && plain(entry.name) == wanted; });
  return found == entries_.end() ? nullptr : &*found;
}

std::string Zip::read(const Entry& entry) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                 zip_fclose);
  if (!stream) throw InputError({file_}, why_it_will_not_open(archive_.get(), entry.name));
  std::string bytes(entry.size, '\0');
  // Asking for one byte more shows a false size, and has the checksum tested.
  char more = 0;
  if (zip_fread(stream.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(stream.get(), &more, 1) != 0)
    throw InputError({file_}, fmt::format("{} is damaged", in_quotes(entry.name)));
  return bytes;
}

}  // namespace hexumpire::formats
