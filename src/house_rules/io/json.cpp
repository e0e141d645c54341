// The shapes of docs/api.md.

#include "core/words.hpp"
#include "house_rules/io/reader.hpp"
#include "house_rules/io/sentences.hpp"

namespace hexumpire::house_rules {
namespace {

Json write_about(const Vocabulary& vocabulary, About about) {
  Json ids = Json::array();
  for (const Option& thing : vocabulary.things) {
    if ((thing.supplies & about) != 0) ids.push_back(thing.id);
  }
  return ids;
}

Json write_options(const Vocabulary& vocabulary, std::span<const Option> options) {
  Json list = Json::array();
  for (const Option& option : options) {
    Json& json = list.emplace_back(Json{{"id", option.id}, {"label", option.label}});
    if (option.needs != 0) json["needs"] = write_about(vocabulary, option.needs);
    if (option.supplies != 0) json["about"] = write_about(vocabulary, option.supplies);
    if (!option.mechanic.empty()) json["mechanic"] = option.mechanic;
  }
  return list;
}

Json write_param(const Vocabulary& vocabulary, const Word& word, const Param& param) {
  // In the order of Type.
  const std::array types =
      std::to_array<std::string_view>({"", "number", "dice", "flag", "text", "choice", "conditions", "effects", "count",
                                       "counter", "table", param.kind});
  Json json = {{"key", word.key_of(param)},
               {"label", param.label.empty() ? word.label : param.label},
               {"type", types.at(static_cast<std::size_t>(param.type))}};
  if (param.is_optional || !param.fallback.empty()) json["optional"] = true;
  if (param.is_advanced) json["advanced"] = true;
  if (!param.options.empty()) json["choices"] = write_options(vocabulary, param.options);
  if (!param.fallback.empty()) json["default"] = words_of(param.fallback);
  if (param.type == Type::number) json.update({{"least", param.least}, {"most", param.most}});
  return json;
}

Json write_words(const Vocabulary& vocabulary, const std::vector<const Word*>& words) {
  Json list = Json::array();
  for (const Word* word : words) {
    Json& json = list.emplace_back(Json{{"id", word->id}, {"label", word->label}, {"help", word->help}});
    const bool is_trigger = word->main.type == Type::none;
    json[is_trigger ? "about" : "needs"] = write_about(vocabulary, is_trigger ? word->supplies : word->needs);
    json["params"] = Json::array();
    for (const Param* param : word->all_params()) {
      if (param->implied == 0) json["params"].push_back(write_param(vocabulary, *word, *param));
    }
    if (word->counts) json["counts"] = true;
    if (word->is_standing) json["standing"] = true;
    if (!word->mechanic.empty()) json["mechanic"] = word->mechanic;
  }
  return list;
}

}  // namespace

Json write_vocabulary(const Vocabulary& vocabulary) {
  Json json = {{"triggers", write_words(vocabulary, vocabulary.triggers)},
               {"conditions", write_words(vocabulary, vocabulary.conditions)},
               {"effects", write_words(vocabulary, vocabulary.effects)},
               {"owners", write_options(vocabulary, vocabulary.owners)}};
  for (const Option& thing : vocabulary.things) json["placeholders"].push_back(thing.id);
  return json;
}

Json describe_book(const Book& book) {
  Json json = {{"counters", Json::array()}, {"rules", Json::array()}, {"tables", Json::array()}};
  for (const Counter& counter : book.counters) {
    json["counters"].push_back(
        {{"id", counter.id}, {"name", counter.name}, {"of", counter.owner->id}, {"secret", counter.is_secret}});
  }
  for (const Rule& rule : book.rules)
    json["rules"].push_back(
        {{"id", rule.id}, {"name", rule.name}, {"number", rule.number}, {"sentence", rule.sentence}});
  for (const Table& table : book.tables) {
    Json rows = Json::array();
    for (const Row& row : table.rows) {
      rows.push_back({{"roll", faces_of(table, row)},
                      {"faces", row.faces},
                      {"text", book.text_of(row.text)},
                      {"sentence", row.sentence}});
    }
    json["tables"].push_back({{"id", table.id}, {"name", table.name}, {"rows", rows}});
  }
  return json;
}

}  // namespace hexumpire::house_rules
