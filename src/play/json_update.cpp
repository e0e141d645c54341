#include "play/json_update.hpp"

#include <algorithm>
#include <utility>

namespace hexumpire::play {
namespace {

class Updater {
 public:
  explicit Updater(const std::string& path) : path_(path) {}

  void update(Json& value, Json& fresh) {
    if (value.is_object() && fresh.is_object()) {
      update_object(value.get_ref<Json::object_t&>(), fresh.get_ref<Json::object_t&>());
    } else if (value.is_array() && fresh.is_array()) {
      update_list(value.get_ref<Json::array_t&>(), fresh.get_ref<Json::array_t&>());
    } else if (value != fresh) {
      step("replace", path_)["value"] = fresh;
      value = std::move(fresh);
    }
  }

  Json patch() && { return std::move(patch_); }

 private:
  void update_part(std::string key, Json& value, Json& fresh) {
    if (fresh.is_discarded() || (fresh.is_primitive() && value == fresh)) return;
    path_.push_back(std::move(key));
    update(value, fresh);
    path_.pop_back();
  }
  Json& step(const char* op, const Json::json_pointer& path) {
    Json& added = patch_.emplace_back(Json::object());
    added["op"] = op;
    added["path"] = path.to_string();
    return added;
  }
  void remove(const std::string& key) { step("remove", path_ / key); }
  void add(const std::string& key, const Json& value) { step("add", path_ / key)["value"] = value; }

  void update_object(Json::object_t& object, Json::object_t& fresh) {
    std::erase_if(object, [&](const auto& member) {
      if (fresh.contains(member.first)) return false;
      remove(member.first);
      return true;
    });
    for (auto& [key, part] : fresh) {
      if (const auto old = object.find(key); old != object.end()) {
        update_part(key, old->second, part);
      } else {
        add(key, part);
        object.emplace(key, std::move(part));
      }
    }
  }

  void update_list(Json::array_t& list, Json::array_t& fresh) {
    // A list of the latest few, which has lost its first and gained a last.
    if (list.size() > 1 && list.size() == fresh.size() && list.front().is_structured() &&
        !fresh.back().is_discarded() && !(list.front() == fresh.front()) &&
        std::equal(list.begin() + 1, list.end(), fresh.begin())) {
      remove("0");
      list.erase(list.begin());
      add(std::to_string(list.size()), fresh.back());
      return list.push_back(std::move(fresh.back()));
    }
    // An `unchanged` item equals nothing, so it is never in this tail, and keeps its place.
    const auto tail = std::mismatch(list.rbegin(), list.rend(), fresh.rbegin(), fresh.rend()).first - list.rbegin();
    const std::ptrdiff_t old_end = std::ssize(list) - tail;
    const std::ptrdiff_t new_end = std::ssize(fresh) - tail;
    const std::ptrdiff_t shared = std::min(old_end, new_end);
    for (std::size_t at = 0; std::cmp_less(at, shared); ++at) {
      if (!fresh[at].is_discarded()) update_part(std::to_string(at), list[at], fresh[at]);
    }
    for (std::ptrdiff_t at = old_end; at > shared; --at) remove(std::to_string(at - 1));
    for (std::ptrdiff_t at = shared; at < new_end; ++at) add(std::to_string(at), fresh[static_cast<std::size_t>(at)]);
    list.erase(list.begin() + shared, list.begin() + old_end);
    list.insert(list.begin() + shared, std::make_move_iterator(fresh.begin() + shared),
                std::make_move_iterator(fresh.begin() + new_end));
    fresh.clear();  // or the library would move each item once more, to destroy it
  }

  Json::json_pointer path_;
  Json patch_ = Json::array();
};

}  // namespace

Json update(Json& value, Json fresh, const std::string& path) {
  Updater updater(path);
  updater.update(value, fresh);
  return std::move(updater).patch();
}

}  // namespace hexumpire::play
