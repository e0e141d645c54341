#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/markup.hpp"
#include "formats/tiled.hpp"

namespace hexumpire::formats::tiled {

/// The top four bits of a tile's number flip and turn its picture.
constexpr std::uint32_t tile_bits = 0x0FFF'FFFF;

/// In whichever of Tiled's two formats it is. Throws InputError.
Markup markup_of(const File& file);

/// A part of a Tiled file, which reads alike in both formats. What is malformed throws an InputError with its place.
class Element {
 public:
  explicit Element(const Markup& markup) : markup_(&markup), node_(markup.root()) {}

  [[nodiscard]] Place place() const { return markup_->place_of(node_); }
  [[noreturn]] void fail(const std::string& cause) const { throw InputError(place(), cause); }

  /// Its name in TMX.
  [[nodiscard]] std::string_view kind() const;
  [[nodiscard]] std::vector<Element> children() const;
  [[nodiscard]] std::vector<Element> children(std::string_view wanted) const;
  /// The first such child, or an element that is empty.
  [[nodiscard]] Element child(std::string_view wanted) const;
  explicit operator bool() const { return !node_.empty(); }

  [[nodiscard]] bool has(const char* key) const { return !node_.attribute(key).empty(); }
  [[nodiscard]] std::string_view raw(const char* key) const { return node_.attribute(key).value(); }
  [[nodiscard]] std::string_view content() const { return node_.child_value(); }
  /// A name or a path.
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] int integer(const char* key, int least, int most) const;
  /// `fallback` if it is missing.
  [[nodiscard]] double real(const char* key, double fallback = 0) const;
  [[nodiscard]] double real_in(std::string_view written) const;
  /// Without its flips and turns.
  [[nodiscard]] std::uint32_t tile_in(std::string_view written) const;

  [[nodiscard]] std::shared_ptr<const Tag> tag() const;

 private:
  Element(const Markup* markup, pugi::xml_node node) : markup_(markup), node_(node) {}

  const Markup* markup_;
  pugi::xml_node node_;
};

}  // namespace hexumpire::formats::tiled
