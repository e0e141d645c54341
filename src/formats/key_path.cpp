#include "formats/key_path.hpp"

#include <iterator>
#include <limits>
#include <map>
#include <utility>

#include "formats/paths.hpp"
#include "formats/toml.hpp"

namespace hexumpire::formats {
namespace {

/// The values of one file, by where they begin. It is empty for a file that is missing, or is not TOML.
class ValueIndex {
 public:
  ValueIndex(const Folder& folder, const std::string& file) {
    Findings ignored;
    if (extension_of(file) == "toml" && ignored.attempt([&] { root_ = parse_toml(folder.read(file).bytes, file); }))
      add(root_);
  }

  /// Of the last value that begins there or before, since a place may lie inside a map's picture. Null if none does.
  [[nodiscard]] Json path_at(int line, int column) const {
    const auto after = starts_.upper_bound({line, column > 0 ? column : std::numeric_limits<int>::max()});
    return after == starts_.begin() ? Json() : path_of(*std::prev(after)->second);
  }

 private:
  void add(const Node& node) {
    // A heading begins several values at once, and the innermost is kept.
    starts_[{node.place.line, node.place.column}] = &node;
    for (const Node& child : node.children) {
      parents_[&child] = &node;
      add(child);
    }
  }

  [[nodiscard]] Json path_of(const Node& node) const {
    if (&node == &root_) return Json::array();
    const Node& parent = *parents_.at(&node);
    Json path = path_of(parent);
    path.push_back(parent.kind == Node::Kind::list ? Json(&node - parent.children.data()) : Json(node.key));
    return path;
  }

  Node root_;
  std::map<std::pair<int, int>, const Node*> starts_;
  std::map<const Node*, const Node*> parents_;
};

}  // namespace

void add_key_paths(Json& findings, const Folder& folder) {
  std::map<std::string, ValueIndex> files;
  for (Json& finding : findings) {
    const std::string file = finding.at("file");
    const ValueIndex& values = files.try_emplace(file, folder, file).first->second;
    if (Json path = values.path_at(finding.at("line"), finding.at("column")); !path.is_null())
      finding["path"] = std::move(path);
  }
}

}  // namespace hexumpire::formats
