#pragma once

// Plain records as they are stored. Each record's fields are named once, for saving and loading alike, and a field at
// its default is left out: states stay small, and one that was stored before a field was added still loads.

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include "core/errors.hpp"
#include "core/json.hpp"
#include "core/seat.hpp"
#include "core/words.hpp"

namespace hexumpire::play {

/// A record lists its stored fields with BOOST_DESCRIBE_STRUCT. Schema has static overloads for the other types that
/// need them:
///   names(Enum)                      for one that is stored by name, so that a later version may add to it anywhere;
///   pack(value), unpack(json, value) for one with a form of its own.
template <class Schema>
struct Stored {
  /// Neither a list nor a record of fields.
  template <class Value>
  static constexpr bool is_one_piece =
      std::is_scalar_v<Value> || std::is_same_v<Value, SeatSet> ||
      requires(const Value& value) { value.has_value(); } || requires(const Value& value) { Schema::pack(value); };

  template <class Value>
  static Json save(const Value& value) {
    if constexpr (requires { Schema::pack(value); }) {
      return Schema::pack(value);
    } else if constexpr (requires { Schema::names(value); }) {
      return name_in(Schema::names(value), value);
    } else if constexpr (std::is_scalar_v<Value>) {
      return value;
    } else if constexpr (std::is_same_v<Value, SeatSet>) {
      return value.bits();
    } else if constexpr (requires { value.has_value(); }) {
      return value ? save(*value) : Json();
    } else if constexpr (requires { value.data(); }) {
      Json items = Json::array();
      for (const auto& item : value) items.push_back(save(item));
      return items;
    } else {
      static const Value defaults{};
      Json record = Json::object();
      for_each_field<Value>([&](const char* name, auto member) {
        if (value.*member != defaults.*member) record[name] = save(value.*member);
      });
      return record;
    }
  }

  /// The same, less the parts that equal the other's. Json::diff() of the two ways round is that of the whole saves.
  template <class Value>
  static Json save_differing(const Value& value, const Value& other) {
    if constexpr (is_one_piece<Value>) {
      return save(value);
    } else if constexpr (requires { value.data(); }) {
      Json items = Json::array();
      for (std::size_t at = 0; at < value.size(); ++at) {
        items.push_back(at >= other.size()       ? save(value[at])
                        : value[at] == other[at] ? Json()
                                                 : save_differing(value[at], other[at]));
      }
      return items;
    } else {
      static const Value defaults{};
      Json record = Json::object();
      for_each_field<Value>([&](const char* name, auto member) {
        if (value.*member == other.*member || value.*member == defaults.*member) return;
        record[name] =
            other.*member == defaults.*member ? save(value.*member) : save_differing(value.*member, other.*member);
      });
      return record;
    }
  }

  template <class Value>
  static void load(const Json& json, Value& value) {
    if constexpr (requires { Schema::unpack(json, value); }) {
      Schema::unpack(json, value);
    } else if constexpr (requires { Schema::names(value); }) {
      value = static_cast<Value>(index_in(Schema::names(value), json.get<std::string>()));
    } else if constexpr (std::is_scalar_v<Value>) {
      json.get_to(value);
    } else if constexpr (std::is_same_v<Value, SeatSet>) {
      value = SeatSet::from_bits(json);
    } else if constexpr (requires { value.has_value(); }) {
      if (!json.is_null()) load(json, value.emplace());
    } else if constexpr (requires { value.data(); }) {
      if constexpr (requires { value.resize(0); }) value.resize(json.size());
      for (std::size_t at = 0; at < json.size(); ++at) load(json[at], value.at(at));
    } else {
      for_each_field<Value>([&](const char* name, auto member) {
        if (const auto found = json.find(name); found != json.end()) load(*found, value.*member);
      });
    }
  }

  /// Loads again only the field or item that the JSON Pointer leads into. An item that was added or removed counts as a
  /// change of its whole list.
  template <class Value>
  static void reload(const Json& json, std::string_view pointer, Value& value) {
    if constexpr (!is_one_piece<Value>) {
      if (!pointer.empty() && reload_part(json, pointer.substr(1), value)) return;
    }
    value = Value{};
    load(json, value);
  }

 private:
  template <class Record>
  static void for_each_field(const auto& visit) {
    using Fields = boost::describe::describe_members<Record, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Fields>([&](auto field) { visit(field.name, field.pointer); });
  }

  template <class Value>
  static bool reload_part(const Json& json, std::string_view path, Value& value) {
    const std::string_view key = path.substr(0, path.find('/'));
    const std::string_view rest = path.substr(key.size());
    if constexpr (requires { value.data(); }) {
      const std::optional<int> item = integer_in(key);
      if (rest.empty() || !item || json.size() != value.size() || !std::cmp_less(*item, json.size())) return false;
      reload(json.at(static_cast<std::size_t>(*item)), rest, value.at(static_cast<std::size_t>(*item)));
    } else {
      static const Value defaults{};
      for_each_field<Value>([&](const char* name, auto member) {
        if (key != name) return;
        if (!json.contains(name)) {
          value.*member = defaults.*member;
        } else if (rest.empty()) {
          value.*member = defaults.*member;
          load(json.at(name), value.*member);
        } else {
          reload(json.at(name), rest, value.*member);
        }
      });
    }
    return true;
  }
};

/// What every game's scenario begins with, described or stored.
template <class Scenario>
Json write_heading(const Scenario& scenario) {
  return {{"name", scenario.name},
          {"title", scenario.title},
          {"summary", scenario.summary},
          {"warnings", scenario.warnings}};
}

/// A scenario with only that part. Throws InputError for one that a later version has stored.
template <class Scenario>
Scenario load_heading(const Json& saved, int newest_format) {
  if (const int format = saved.at("format"); format > newest_format) {
    throw InputError("this game's scenario has format " + std::to_string(format) +
                     ", but this version of Hexumpire reads up to format " + std::to_string(newest_format));
  }
  return {.name = saved.at("name"),
          .title = saved.at("title"),
          .summary = saved.at("summary"),
          .warnings = saved.at("warnings")};
}

}  // namespace hexumpire::play
