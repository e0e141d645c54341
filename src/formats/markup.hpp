#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "core/errors.hpp"
#include "formats/folder.hpp"

namespace hexumpire::formats {

/// A tree of elements that knows where each stands in its file.
class Markup {
 public:
  /// From XML, whose own entities are never expanded. Throws InputError.
  static Markup from_xml(const File& file);
  /// From JSON, as XML would have it. A table is an element named after its key, and its numbers and texts are
  /// attributes. A list of tables is an element for each, and a list of numbers is an attribute with commas between.
  /// Throws InputError.
  static Markup from_json(const File& file);

  [[nodiscard]] pugi::xml_node root() const { return tree_.document_element(); }
  [[nodiscard]] Place place_of(pugi::xml_node node) const;

 private:
  Markup(std::string file, std::string_view text);
  [[nodiscard]] Place place_at(std::ptrdiff_t offset) const;

  std::string file_;
  std::vector<std::ptrdiff_t> line_starts_;
  pugi::xml_document tree_;
};

/// A name without its namespace's prefix.
std::string_view local_name(std::string_view name);

}  // namespace hexumpire::formats
