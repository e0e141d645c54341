#include "os/output_file.hpp"

#include <fstream>
#include <random>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "os/files.hpp"

namespace hexumpire {
namespace {

namespace fs = std::filesystem;

/// What a name leads to.
class Destination {
 public:
  /// Throws InputError if it must not be written.
  Destination(const fs::path& named, const OutputKind& kind) : place_{named.string()}, kind_(kind), path_(named) {
    constexpr int most_links = 40;
    for (int links = 0; kind.is_earlier && !os::descriptor_at(path_) && fs::is_symlink(path_); ++links) {
      if (links == most_links) throw InputError(place_, "this link leads round in a circle");
      path_ = path_.parent_path() / fs::read_symlink(path_);
    }
    is_stream_ = kind.is_earlier && os::is_stream(path_);
    if (!is_stream_) refuse_what_is_in_the_way();
    if ((is_stream_ || fs::exists(path_)) && !os::is_writable(path_))
      throw InputError(place_, "this cannot be written to");
  }

  /// A pipe is not opened, since closing it would end what reads it.
  void try_out() const {
    if (!is_stream_) const os::TemporaryFile trial(path_, permissions());
  }

  void write(const std::function<void(const WriteBytes&)>& fill) const {
    if (is_stream_) {
      const os::Stream stream(path_);
      return fill([&](std::string_view bytes) { stream.write(bytes); });
    }
    os::TemporaryFile file(path_, permissions());
    fill([&](std::string_view bytes) { file.write(bytes); });
    file.publish([this] { refuse_what_is_in_the_way(); });
  }

 private:
  void refuse_what_is_in_the_way() const {
    const fs::file_status there = fs::symlink_status(path_);
    if (!fs::exists(there)) return;
    if (fs::is_directory(there)) throw InputError(place_, "this is a folder; name a file");
    if (kind_.is_earlier && fs::is_regular_file(there)) {
      std::ifstream contents(path_, std::ios::binary);
      if (fs::is_empty(path_) || (contents && kind_.is_earlier(contents))) return;
    }
    throw InputError(place_, kind_.refusal);
  }

  [[nodiscard]] fs::perms permissions() const { return static_cast<fs::perms>(kind_.is_private ? 0600 : 0666); }

  Place place_;
  const OutputKind& kind_;
  fs::path path_;
  bool is_stream_ = false;
};

InputError unwritable(const fs::path& file, const std::system_error& failure) {
  const bool is_lost = failure.code() == std::errc::no_such_file_or_directory;
  return {{file.string()},
          "this cannot be written" + (is_lost ? "; does its folder exist?" : ": " + failure.code().message())};
}

}  // namespace

std::string os::TemporaryFile::interim_name() { return fmt::format(".hexumpire-{:08x}.part", std::random_device()()); }

void check_output(const fs::path& file, const OutputKind& kind) try {
  Destination(file, kind).try_out();
} catch (const std::system_error& failure) {
  throw unwritable(file, failure);
}

void write_output(const fs::path& file, const OutputKind& kind,
                  const std::function<void(const WriteBytes&)>& fill) try {
  Destination(file, kind).write(fill);
} catch (const std::system_error& failure) {
  throw unwritable(file, failure);
}

void write_output(const fs::path& file, const OutputKind& kind, std::string_view contents) {
  write_output(file, kind, [&](const WriteBytes& write) { write(contents); });
}

}  // namespace hexumpire
