#include "core/findings.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace hexumpire {

using Level = Finding::Level;

namespace {

class InputErrors : public InputError {
 public:
  InputErrors(const std::string& later_lines, std::vector<Finding> all)
      : InputError(later_lines, InputError(all[0].place, all[0].cause, all[0].rule)), errors(std::move(all)) {}

  std::vector<Finding> errors;
};

}  // namespace

std::string Finding::text() const { return InputError(place, cause, rule).what(); }

void Findings::add(Finding finding) {
  errors_ += finding.level == Level::error ? 1 : 0;
  const auto alike = static_cast<std::size_t>(std::ranges::count(all_, finding.level, &Finding::level));
  if (alike > most || std::ranges::count(all_, finding) > 0) return;
  if (alike == most || (finding.level == Level::error && errors_ > most))
    finding = {finding.level, {}, "there are more than " + std::to_string(most) + " of these; the rest are left out"};
  if (std::ranges::count(all_, finding) == 0) all_.push_back(std::move(finding));
}

void Findings::error(const Place& place, std::string cause, std::string rule, std::vector<std::string> hexes) {
  add({Level::error, place, std::move(cause), std::move(rule), std::move(hexes)});
}

void Findings::spoils(const Place& place, std::string cause, std::string rule, std::vector<std::string> hexes) {
  add({Level::spoils, place, std::move(cause), std::move(rule), std::move(hexes)});
}

void Findings::note(const Place& place, std::string cause, std::string rule, std::vector<std::string> hexes) {
  add({Level::note, place, std::move(cause), std::move(rule), std::move(hexes)});
}

std::vector<Finding> Findings::sorted() const {
  std::vector<Finding> findings = all_;
  std::ranges::stable_sort(findings, {}, [](const Finding& each) {
    const Place& place = each.place;
    return std::tuple{each.level, place.file.empty(), std::string_view(place.file), place.line, place.column};
  });
  return findings;
}

void Findings::add_warnings_to(std::vector<std::string>& warnings) const {
  for (const Finding& finding : all_) {
    if (finding.level != Level::error) warnings.push_back(finding.text());
  }
}

void Findings::throw_if_errors() const {
  if (!has_errors()) return;
  std::vector<Finding> errors = sorted();
  std::erase_if(errors, [](const Finding& finding) { return finding.level != Level::error; });
  std::string rest;
  for (std::size_t at = 1; at < errors.size(); ++at) rest += "\n" + errors[at].text();
  throw InputErrors(rest, std::move(errors));
}

void Findings::take(const InputError& thrown) {
  const auto* several = dynamic_cast<const InputErrors*>(&thrown);
  if (several == nullptr) return error(thrown.place(), thrown.cause(), thrown.rule());
  for (const Finding& finding : several->errors) add(finding);
}

Json Findings::json() const {
  constexpr std::array levels = {"error", "spoils", "note"};
  Json list = Json::array();
  for (const Finding& finding : sorted()) {
    list.push_back({{"level", levels.at(static_cast<std::size_t>(finding.level))},
                    {"file", finding.place.file},
                    {"line", finding.place.line},
                    {"column", finding.place.column},
                    {"message", finding.cause},
                    {"rule", finding.rule},
                    {"hexes", finding.hexes}});
  }
  return {{"ok", std::ranges::count(all_, Level::note, &Finding::level) == std::ssize(all_)}, {"findings", list}};
}

}  // namespace hexumpire
