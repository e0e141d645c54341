#include "games/campaign/io/affairs.hpp"

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/diplomacy_json.hpp"
#include "games/campaign/io/mechanics/links.hpp"
#include "games/campaign/io/mechanics/powers_json.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/secrets.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {

Json option_for(const View& view, const std::string& label, const Action& action, bool chosen) {
  Json json = {{"label", label}, {"action", write_action(view, action)}};
  if (chosen) {
    json["chosen"] = true;
  } else if (const Verdict verdict = refusal(view, Actor::of(view.seat()), action)) {
    json["refusal"] = write_refusal(verdict);
  }
  return json;
}

void Affairs::open(std::string_view id, std::string_view title, std::string_view rule, const std::string& summary) {
  json_["affairs"].push_back(
      {{"id", id}, {"title", title}, {"rule", rule}, {"summary", summary}, {"rows", Json::array()}});
}

void Affairs::add(AffairRow row) {
  Json json = {{"label", row.label}, {"text", row.text}, {"options", std::move(row.options)}};
  if (row.nation) json["nation"] = write_nation(view_.scenario(), row.nation);
  if (row.hex) json["hex"] = write_hex(view_.map(), row.hex);
  if (row.group) json["group"] = id_of(view_.scenario(), view_.seat(), *row.group);
  json_["affairs"].back()["rows"].push_back(std::move(json));
}

void Affairs::mark(Hex hex, std::string_view sign, const std::string& text, std::optional<Seat> nation) {
  json_["marks"].push_back({{"hex", view_.map().name(hex)},
                            {"kind", sign},
                            {"text", text},
                            {"nation", write_nation(view_.scenario(), nation)}});
}

void add_affairs(const View& view, Json& json) {
  json["affairs"] = json["marks"] = Json::array();
  Affairs affairs(view, json);
  // Gold, and the reserve.
  add_economy_affairs(view, affairs);

  // Diplomacy, and neutral powers.
  add_diplomacy(view, affairs);
  add_garrisons(view, affairs);

  // Seasons, sieges, supply, stacking and victory.
  add_season_affairs(view, affairs);

  // What is hidden.
  add_link_affairs(view, affairs);
  add_secrecy_affairs(view, affairs);

  // House rules.
  show_house_rules(view, affairs);
}

}  // namespace hexumpire::campaign
