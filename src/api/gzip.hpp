#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

struct z_stream_s;

namespace hexumpire::api {

/// Compresses text as it comes, so that a long reply is never held whole.
class GzipWriter {
 public:
  void write(std::string_view text);
  /// Of all that was written.
  [[nodiscard]] std::size_t plain_size() const { return plain_size_; }
  /// The writer is spent.
  std::string finish();

 private:
  void deflate_all(std::string_view text, int flush);

  std::shared_ptr<z_stream_s> stream_;  ///< none before the first write, so that one which waits costs nothing
  std::string bytes_;
  std::size_t plain_size_ = 0;
};

std::string gzip(std::string_view text);

/// Files that never change, each compressed once. Safe on any thread.
class CompressedFiles {
 public:
  std::string_view of(const std::string& name, std::string_view bytes);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> by_name_;
};

class GzipReader {
 public:
  /// The bytes must outlive it.
  explicit GzipReader(std::string_view bytes);

  /// At most so much more of the text; empty at its end.
  std::string read(std::size_t most);

 private:
  std::shared_ptr<z_stream_s> stream_;
};

/// By the request's Accept-Encoding.
bool accepts_gzip(std::string_view header);

}  // namespace hexumpire::api
