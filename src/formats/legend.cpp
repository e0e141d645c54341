#include "formats/legend.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

using grid::Hex;
using Words = std::span<const std::string_view>;

/// "Road Ends" as "roadend".
std::string stem_of(std::string_view word) {
  std::string stem = lower_case(word);
  std::erase_if(stem, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
  // Layers are often numbered.
  stem.erase(stem.find_last_not_of("0123456789") + 1);
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

/// Finds a word under any of its names.
class Synonyms {
 public:
  explicit Synonyms(Words words) {
    for (const std::string_view names : words) {
      for (const std::string_view name : words_of(names)) places_.emplace(stem_of(name), names_.size());
      names_.emplace_back(words_of(names)[0]);
    }
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view word) const {
    constexpr std::size_t longest = 30;
    const auto found = word.size() > longest ? places_.end() : places_.find(stem_of(word));
    return found == places_.end() ? std::nullopt : std::optional{found->second};
  }

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> places_;
};

/// Tiled once called a class a type, and people give a property either name.
constexpr std::array<const char*, 6> class_properties = {"type",        "class",        "kind",
                                                         "terraintype", "terrain_type", "terrain type"};

std::string_view class_of(const Tag& tag) {
  if (!tag.class_name.empty()) return tag.class_name;
  for (const char* name : class_properties) {
    if (const auto found = tag.properties.find(name); found != tag.properties.end()) return found->second.written;
  }
  return {};
}

struct Meaning {
  std::optional<std::size_t> terrain;
  std::optional<std::size_t> feature;
  std::string name;
};

class ContentsReader {
 public:
  ContentsReader(const TiledMap& map, const Legend& legend, Findings& findings)
      : map_(map), legend_(legend), findings_(findings), terrains_(legend.terrains), features_(legend.features) {}

  MapContents contents() && {
    contents_.marks.reset(map_.grid);
    for (const Patch& patch : map_.patches) findings_.attempt([&] { read(patch); });
    std::vector<std::string> unsaid;
    for (const Hex hex : map_.grid.hexes()) {
      if (contents_.marks[hex] != 0) continue;
      contents_.marks[hex] = map_.has_tile[hex] ? legend_.marks[0] : legend_.gap;
      if (map_.has_tile[hex]) unsaid.push_back(map_.grid.name(hex));
    }
    const std::string& usual = terrains_.names()[0];
    if (std::ssize(unsaid) == map_.hexes()) {
      findings_.note(map_.place, fmt::format("the tiles say nothing about terrain, so the whole map is {}; give each "
                                             "tile a class: {}",
                                             usual, listed(terrains_.names(), "or")));
    } else if (!unsaid.empty()) {
      const std::string cause = fmt::format("no tile gives the terrain of {}, such as {}; taken as {}",
                                            counted(std::ssize(unsaid), "hex", "hexes"), unsaid[0], usual);
      findings_.note(map_.place, cause, {}, std::move(unsaid));
    }
    return std::move(contents_);
  }

 private:
  /// The innermost tag wins. A feature takes no terrain from the groups round its layer, and a line is never both.
  [[nodiscard]] Meaning meaning_of(const Patch& patch) const {
    Meaning meaning;
    for (const std::shared_ptr<const Tag>& tag : patch.tags) {
      if (const auto given = tag->properties.find("terrain"); given != tag->properties.end() && !meaning.terrain) {
        const Node& word = given->second;
        meaning.terrain = terrains_.find(word.written);
        meaning.feature = features_.find(word.written);
        if (!meaning.terrain && !meaning.feature) word.fail(unknown_word("terrain", word.written, terrains_.names()));
      }
      for (const std::string_view word : {class_of(*tag), tag->is_layer ? std::string_view(tag->name) : ""}) {
        if (!meaning.terrain && !meaning.feature) meaning.terrain = terrains_.find(word);
        if (!meaning.feature) meaning.feature = features_.find(word);
      }
      // A layer names its objects, unless its name is only their kind, as in "Towns".
      if (meaning.name.empty() && (!tag->is_layer || features_.find(class_of(*tag)))) meaning.name = tag->name;
      if ((meaning.feature && tag->is_layer) || (meaning.terrain && patch.shape == Patch::Shape::line)) break;
    }
    return meaning;
  }

  void note_unknown(const Patch& patch) {
    const auto classed =
        std::ranges::find_if(patch.tags, [](const std::shared_ptr<const Tag>& tag) { return !class_of(*tag).empty(); });
    if (classed != patch.tags.end()) {
      if (!unknown_.insert(classed->get()).second || unknown_.size() > Findings::most + 1) return;
      std::vector<std::string> valid = terrains_.names();
      valid.insert(valid.end(), features_.names().begin(), features_.names().end());
      findings_.note((*classed)->place, "passed over: " + unknown_word("class", class_of(**classed), valid));
    } else if (patch.shape != Patch::Shape::tiles) {
      const Tag& layer = **std::ranges::find_if(patch.tags, &Tag::is_layer);
      findings_.note(layer.place,
                     fmt::format("objects with no class in the layer {} are passed over; give them one: {}",
                                 in_quotes(layer.name), listed(features_.names(), "or")));
    }
  }

  void read(const Patch& patch) {
    Meaning meaning = meaning_of(patch);
    if (patch.shape == Patch::Shape::text && !meaning.feature) meaning.feature = features_.find("label");
    if (!meaning.terrain && !meaning.feature) {
      if (!height_of(patch)) note_unknown(patch);
      return;
    }
    if (patch.hexes.empty() && patch.sides.empty())
      return findings_.note(patch.place(), "this object is off the map, and is passed over");
    if (meaning.terrain && patch.shape != Patch::Shape::text) {
      for (const Hex hex : patch.hexes) contents_.marks[hex] = legend_.marks[*meaning.terrain];
    }
    if (!meaning.feature) return;
    const std::string& kind = features_.names()[*meaning.feature];
    std::size_t place = contents_.features.size();
    if (patch.shape == Patch::Shape::tiles) {
      const Tag* layer = std::ranges::find_if(patch.tags, &Tag::is_layer)->get();
      place = painted_.try_emplace({layer, *meaning.feature}, place).first->second;
    }
    if (place == contents_.features.size()) contents_.features.push_back({kind, meaning.name, &patch});
    std::vector<Hex>& hexes = contents_.features[place].hexes;
    hexes.insert(hexes.end(), patch.hexes.begin(), patch.hexes.end());
  }

  const TiledMap& map_;
  const Legend& legend_;
  Findings& findings_;
  Synonyms terrains_;
  Synonyms features_;
  MapContents contents_;
  std::map<std::pair<const Tag*, std::size_t>, std::size_t> painted_;
  std::set<const Tag*> unknown_;
};

}  // namespace

MapContents contents_of(const TiledMap& map, const Legend& legend, Findings& findings) {
  return ContentsReader(map, legend, findings).contents();
}

std::optional<Node> height_of(const Patch& patch) {
  if (const Node* given = patch.property("height")) return *given;
  for (const auto& tag : patch.tags) {
    const std::string name = tag->is_layer ? lower_case(tag->name.substr(0, 12)) : "";
    const std::string_view number = name.starts_with("height") ? trimmed(std::string_view(name).substr(6)) : "";
    if (integer_in(number)) return text_node("height", std::string(number), tag->place);
  }
  return std::nullopt;
}

void note_other_properties(const Feature& feature, const std::vector<std::string>& known, Findings& findings) {
  std::size_t told = 0;
  for (const auto& [name, property] : feature.patch->tags.front()->properties) {
    if (name == "terrain" || name == "height" || std::ranges::count(class_properties, name) > 0 ||
        std::ranges::count(known, name.substr(0, name.find('.'))) > 0)
      continue;
    if (++told > 3) return;
    findings.note(property.place, "passed over: " + unknown_word("property", name, known));
  }
}

Node picture_node(std::string key, const TiledMap& map, const grid::ByHex<char>& marks) {
  std::string picture;
  for (int row = 1; row <= map.grid.rows(); ++row) {
    for (int column = 1; column <= map.grid.columns(); ++column)
      (picture += marks[*map.grid.at(column, row)]) += column == map.grid.columns() ? '\n' : ' ';
  }
  return text_node(std::move(key), std::move(picture), map.place);
}

}  // namespace hexumpire::formats
