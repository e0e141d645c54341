#pragma once

// The campaign as the harness takes it.

#include "games/campaign/io/validation.hpp"
#include "games/campaign/test_campaign.hpp"
#include "harness/harness.hpp"

namespace hexumpire::campaign {

struct TestableIo : Io {
  /// As a host would say: the second nation is the computer's, and people hold the rest.
  struct Rules : campaign::Rules {
    static State start(const Scenario& scenario) {
      State state = campaign::start(scenario);
      state.open.progress.people = scenario.seats() - SeatSet{seat_at(1)};
      return state;
    }
  };

  static constexpr auto load_scenario = &campaign::load_scenario;
  static constexpr auto validate_scenario = &campaign::validate_scenario;
  static constexpr auto validate_state = &campaign::validate_state;

  static std::vector<std::string> subjects(const View& view) {
    std::vector<std::string> subjects = {"", "0101", "nobody-1,0101"};
    for (const Counter& counter : view.open().counters) {
      const std::string group = id_of(view.scenario(), counter.nation, counter.group);
      for (const char* hex : {",0101", ",0303", ",0501"}) subjects.push_back(group + hex);
      if (view.map().has_hexes()) continue;
      for (const Site& site : view.map().sites) subjects.push_back(group + "," + site.id);
    }
    return subjects;
  }

  static void add_secrets_of_groups(const Dossier& real, const Dossier& drawn, std::set<std::string>& secrets) {
    for (const Group& group : real.groups) {
      const Group* twin = drawn.find(group.id);
      if (twin != nullptr && twin->posture.shelters != group.posture.shelters) secrets.insert("who shelters");
      if (twin != nullptr && twin->posture.guards != group.posture.guards) secrets.insert("who guards");
      if (twin != nullptr && group.placed && twin->hex != group.hex) secrets.insert("placings");
    }
  }

  static void add_secrets_of_dossiers(const Dossier& real, const Dossier& drawn, std::set<std::string>& secrets) {
    if (real.row != drawn.row) secrets.insert("recruits");
    if (!std::ranges::equal(real.elements, drawn.elements, {}, &Element::type, &Element::type))
      secrets.insert("contents");
    if (!std::ranges::equal(real.groups, drawn.groups, {}, &Group::path, &Group::path)) secrets.insert("orders");
    if (real.dealings.wishes != drawn.dealings.wishes) secrets.insert("wishes");
    if (real.dealings.offers_had != drawn.dealings.offers_had) secrets.insert("offers");
    if (real.dealings.passage_changes != drawn.dealings.passage_changes) secrets.insert("passage");
    if (real.dealings.unaided != drawn.dealings.unaided) secrets.insert("aid");
    if (!std::ranges::equal(real.groups, drawn.groups, {}, &Group::lent_to, &Group::lent_to))
      secrets.insert("contingents");
    if (real.tallies != drawn.tallies) secrets.insert("secret counters");
    if (real.acts != drawn.acts) secrets.insert("special orders");
    const auto count = [](const Dossier& own, auto member) { return std::ranges::count_if(own.elements, member); };
    if (count(real, &Element::hits) != count(drawn, &Element::hits)) secrets.insert("hits");
    if (count(real, &Element::disbands) != count(drawn, &Element::disbands)) secrets.insert("disbanding");
    if (real.gold != drawn.gold) secrets.insert("gold");
    if (real.reserve != drawn.reserve) secrets.insert("reserve");
    if (real.purchases != drawn.purchases) secrets.insert("purchases");
    if (real.works != drawn.works) secrets.insert("works");
    if (real.dummies.size() != drawn.dummies.size()) secrets.insert("dummies");
    if (real.parleys != drawn.parleys) secrets.insert("choices at meetings");
  }

  static std::vector<std::string> secrets_apart(const State& one, const State& other, Viewer /*viewer*/) {
    std::set<std::string> secrets;
    for (std::size_t nation = 0; nation < one.dossiers.size(); ++nation) {
      add_secrets_of_groups(one.dossiers[nation], other.dossiers[nation], secrets);
      add_secrets_of_dossiers(one.dossiers[nation], other.dossiers[nation], secrets);
    }
    if (one.open.counters != other.open.counters) secrets.insert("counters");
    if (std::ranges::any_of(one.open.battles, &Battle::needs_witness) && one.line_ups != other.line_ups)
      secrets.insert("a battle that needs a witness");
    if (one.secrets.tallies != other.secrets.tallies) secrets.insert("the umpire's counters");
    return {secrets.begin(), secrets.end()};
  }
};

}  // namespace hexumpire::campaign
