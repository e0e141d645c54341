#include "api/study_repository.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "play/settings.hpp"

namespace hexumpire::api {
namespace {

constexpr const char* setup_part = "setup";
constexpr const char* results_part = "findings";
constexpr const char* csv_part = "csv";
/// In the stored summary, since damage may take a whole piece of the CSV.
constexpr const char* csv_bytes = "csv_bytes";

host::Rejection damaged_study() {
  return {host::Rejection::Kind::conflict, "damaged_study",
          "This study is damaged where it was stored. Remove it, and run it again."};
}

Json object_of_study(const std::string& text) {
  Json json = Json::parse(text, nullptr, false);
  if (!json.is_object()) throw damaged_study();
  return json;
}

}  // namespace

host::Rejection unknown_study() {
  return {host::Rejection::Kind::not_found, "unknown_study",
          "There is no such study here. It was removed, or was run somewhere else."};
}

Json setup_of(const lab::StudySpec& spec) {
  const Scenario& reference = *spec.variants[spec.reference].scenario;
  Json setup = {
      {"source", spec.request.scenario},   {"seed", spec.request.seed},   {"bots", spec.request.bots},
      {"settings", spec.request.settings}, {"game", reference.game()},    {"rules", reference.rules_version()},
      {"scenario", reference.save()},      {"reference", spec.reference}, {"variants", Json::array()}};
  for (const auto& [values, scenario] : spec.variants) {
    Json variant = {{"values", values}, {"change", Json::diff(setup.at("scenario"), scenario->save())}};
    setup.at("variants").push_back(std::move(variant));
  }
  return setup;
}

lab::StudySpec spec_of_variant(const play::Catalogue& catalogue, const Json& setup, const Json& values) {
  const Json& variants = setup.at("variants");
  const Json& wanted = values.is_null() ? variants.at(setup.at("reference").get<std::size_t>()).at("values") : values;
  const auto variant =
      std::find_if(variants.begin(), variants.end(), [&](const Json& each) { return each.at("values") == wanted; });
  if (variant == variants.end()) throw InputError("this study has no variant with those values");
  const std::shared_ptr<const Scenario> scenario =
      catalogue.restore(setup.at("game").get<std::string>(), setup.at("scenario").patch(variant->at("change")));
  if (scenario->rules_version() != setup.at("rules"))
    throw InputError("the rules have been corrected since this study, so its games would go otherwise; run it again");

  lab::Request request;
  setup.at("source").get_to(request.scenario);
  setup.at("seed").get_to(request.seed);
  setup.at("bots").get_to(request.bots);
  lab::StudySpec spec(std::move(request),
                      [&](const play::ScenarioOptions& /*options*/) { return std::shared_ptr(scenario); });
  // Only to be shown: the scenario has them already.
  setup.at("settings").get_to(spec.request.settings);
  for (const auto& [key, value] : wanted.items()) spec.request.settings[key] = play::setting_text(value);
  return spec;
}

StudyRepository::StudyRepository(host::Store& store, LabLimits limits, Report report)
    : store_(store), limits_(limits), report_(std::move(report)) {
  enforce_limits();
}

void StudyRepository::save(const std::string& id, const std::string& token_hash, Json summary, const Update& update) {
  std::vector<host::StudyPart> parts;
  if (update.setup != nullptr) parts.push_back(host::StudyPart{setup_part, formats::json_text(*update.setup)});
  parts.push_back(host::StudyPart{results_part, formats::json_text(update.results)});
  if (update.csv.size() > update.saved_csv_bytes)
    parts.push_back(host::StudyPart{csv_part, std::string(update.csv.substr(update.saved_csv_bytes)), true});
  summary[csv_bytes] = update.csv.size();
  store_.write_study(host::StudyRow{id, token_hash, formats::json_text(summary)}, parts);
}

void StudyRepository::remove(const std::string& id) {
  store_.remove_study(id);
  enforce_limits();
}

void StudyRepository::enforce_limits() try {
  const std::vector<host::StudySize> sizes = store_.study_sizes();
  // A damaged row may claim any size, and must not cost the others theirs.
  const auto bytes_of = [&](const host::StudySize& study) {
    return study.bytes > 0 && std::cmp_less_equal(study.bytes, LabLimits{}.stored_bytes)
               ? static_cast<std::size_t>(study.bytes)
               : 0;
  };
  std::size_t bytes = 0;
  for (const host::StudySize& study : sizes) bytes += bytes_of(study);
  // The newest stays, however large.
  for (std::size_t index = 0; index + 1 < sizes.size(); ++index) {
    const host::StudySize& oldest = sizes[index];
    const bool is_one_too_many = sizes.size() - index > limits_.stored_studies;
    if (!is_one_too_many && (bytes <= limits_.stored_bytes || bytes_of(oldest) == 0)) continue;
    is_one_too_many ? store_.remove_study(oldest.id) : store_.clear_study(oldest.id);
    bytes -= bytes_of(oldest);
    report_(fmt::format("The room for studies is full, so {} {} was removed.",
                        is_one_too_many ? "study" : "the report of study", oldest.id));
  }
  const auto share = [](std::size_t part, std::size_t all) {
    return static_cast<double>(part) / static_cast<double>(all);
  };
  room_used_ = std::min(1.0, std::max(share(bytes, limits_.stored_bytes), share(sizes.size(), limits_.stored_studies)));
} catch (const host::StoreFailure& failure) {
  report_("cannot make room for studies: " + failure.cause());
}

std::optional<std::string> StudyRepository::token_hash(const std::string& id) const {
  const std::optional<host::StudyRow> row = store_.study(id);
  return row ? std::optional(row->token_hash) : std::nullopt;
}

Json StudyRepository::summary(const std::string& id) const {
  Json summary = stored_summary(id);
  summary.erase(csv_bytes);
  return summary;
}

Json StudyRepository::stored_summary(const std::string& id) const {
  const std::optional<host::StudyRow> row = store_.study(id);
  if (!row) throw unknown_study();
  Json summary = object_of_study(row->summary);
  if (!summary["state"].is_string()) throw damaged_study();
  // Its server was killed.
  if (summary["state"] == "running") summary.update({{"state", "stopped"}, {"interrupted", true}});
  if (row->is_cleared) summary["cleared"] = true;
  return summary;
}

Json StudyRepository::setup(const std::string& id) const { return object_of_study(part(id, setup_part)); }

std::string StudyRepository::results(const std::string& id) const {
  std::string text = part(id, results_part);
  if (text.empty()) throw damaged_study();
  return text;
}

std::string StudyRepository::csv(const std::string& id) const {
  std::string text = part(id, csv_part);
  if (stored_summary(id)[csv_bytes] != text.size()) throw damaged_study();
  return text;
}

std::string StudyRepository::part(const std::string& id, const char* name) const {
  const std::vector<host::CompressedChunk> pieces = store_.study_part(id, name);
  if (pieces.empty() && summary(id).contains("cleared")) {
    throw host::Rejection(host::Rejection::Kind::not_found, "unknown_study",
                          "This study's report was removed, as the oldest, when the room for studies was "
                          "full. Run it again to have it back.");
  }
  std::string text;
  try {
    for (const host::CompressedChunk& piece : pieces) text += piece.text();
  } catch (const host::StoreFailure&) {
    throw damaged_study();
  }
  return text;
}

}  // namespace hexumpire::api
