#include "api/gzip.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <stdexcept>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>

#include "core/words.hpp"

namespace hexumpire::api {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;

std::shared_ptr<z_stream> new_stream(int (*end)(z_stream*)) {
  return {new z_stream{}, [end](z_stream* stream) {
            end(stream);
            delete stream;
          }};
}

void feed(z_stream& stream, std::string_view bytes) {
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

}  // namespace

void GzipWriter::write(std::string_view text) {
  plain_size_ += text.size();
  deflate_all(text, Z_NO_FLUSH);
}

std::string GzipWriter::finish() {
  deflate_all("", Z_FINISH);
  stream_.reset();
  return std::move(bytes_);
}

void GzipWriter::deflate_all(std::string_view text, int flush) {
  if (stream_ == nullptr) {
    stream_ = new_stream(deflateEnd);
    constexpr int memory_level = 8;
    if (deflateInit2(stream_.get(), Z_BEST_SPEED, Z_DEFLATED, gzip_window, memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
      throw std::bad_alloc();
  }
  feed(*stream_, text);
  std::array<Bytef, 16384> block;
  do {
    stream_->next_out = block.data();
    stream_->avail_out = block.size();
    deflate(stream_.get(), flush);
    bytes_.append(reinterpret_cast<const char*>(block.data()), block.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
}

std::string gzip(std::string_view text) {
  GzipWriter writer;
  writer.write(text);
  return writer.finish();
}

std::string_view CompressedFiles::of(const std::string& name, std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  std::string& kept = by_name_[name];
  if (kept.empty()) kept = gzip(bytes);
  return kept;
}

GzipReader::GzipReader(std::string_view bytes) : stream_(new_stream(inflateEnd)) {
  if (inflateInit2(stream_.get(), gzip_window) != Z_OK) throw std::bad_alloc();
  feed(*stream_, bytes);
}

std::string GzipReader::read(std::size_t most) {
  std::string text(most, '\0');
  stream_->next_out = reinterpret_cast<Bytef*>(text.data());
  stream_->avail_out = static_cast<uInt>(most);
  if (inflate(stream_.get(), Z_NO_FLUSH) < 0) throw std::runtime_error("this is not gzip");
  text.resize(most - stream_->avail_out);
  return text;
}

bool accepts_gzip(std::string_view header) {
  const std::string codings = lower_case(header);
  return std::ranges::any_of(split(codings, ','), [](std::string_view coding) {
    const std::size_t mark = std::min(coding.find(';'), coding.size());
    const bool is_refused = mark < coding.size() && coding.find_first_of("123456789", mark) == std::string_view::npos;
    return trimmed(coding.substr(0, mark)) == "gzip" && !is_refused;
  });
}

}  // namespace hexumpire::api
