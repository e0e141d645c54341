#include "games/campaign/rules/house_rules/reading.hpp"

namespace hexumpire::campaign {

using house::Pick;

int Reading::measure(const house::Clause& condition) {
  ++effort;
  return static_cast<const house::Condition&>(*condition.word).measure(*this, condition);
}

const Dossier* Reading::known(Seat nation) const {
  return state_ != nullptr ? &state_->dossiers[index(nation)] : nation == knower_ ? own_ : nullptr;
}

const Dossier* Reading::secrets_of(Seat nation) {
  keep_among({nation});
  return known(nation);
}

void Reading::look_for(SeatSet nations) {
  if (book().is_veiled) keep_among(nations.size() == 1 ? nations : SeatSet{});
}

SeatSet Reading::standing_in(Hex hex) const {
  SeatSet there;
  for (const Counter& counter : open().counters) {
    if (counter.hex == hex && !counter.at_sea) there.add(counter.nation);
  }
  return there & in_sight;
}

int Reading::year() const {
  const int turn = std::max(1, progress().turn);
  return season() == nullptr ? turn : (turn - 1) / static_cast<int>(scenario().seasons.size()) + 1;
}

SeatSet Reading::candidates(const house::Value& value) const {
  if (!value) return {};
  const auto only = [](std::optional<Seat> nation) { return nation ? SeatSet{*nation} : SeatSet{}; };
  const auto by_score = [&](int sign) {
    return least_of(players(), [&](Seat each) { return sign * progress().scores[index(each)]; });
  };
  const Pick pick = house::pick_of(value);
  if (pick != Pick::named && (value.option->needs & house::has::nation) != 0 && !subject.nation) return {};
  switch (pick) {
    case Pick::named: return {seat_at(static_cast<std::size_t>(value.number))};
    case Pick::subject: return only(subject.nation);
    case Pick::other: return only(subject.other);
    case Pick::holder: return only(subject.hex ? holder(*subject.hex) : std::nullopt);
    case Pick::overlord: return only(treaties_of(*subject.nation).overlord);
    case Pick::leader: return by_score(-1);
    case Pick::last: return by_score(1);
    case Pick::all: return present();
    case Pick::others: return present() - only(subject.nation);
    case Pick::enemies: return present() & at_war_with(*subject.nation);
    case Pick::allies: return present() & treaties_of(*subject.nation).allies;
    case Pick::vassals:
      return nations_where(present(), [&](Seat each) { return treaties_of(each).overlord == subject.nation; });
    case Pick::neutrals: return present() - players();
    case Pick::random: return players();
    case Pick::random_other: return players() - only(subject.nation);
    default: return {};
  }
}

SeatSet Reading::nations_for(const house::Value& value) {
  SeatSet found = candidates(value);
  if (found.empty() || (house::pick_of(value) != Pick::random && house::pick_of(value) != Pick::random_other))
    return found;
  for (int face = roll(found.size()); face > 1; --face) found.remove(found.first());
  return {found.first()};
}

std::optional<Hex> Reading::place_for(const house::Clause& clause, std::size_t slot, std::optional<Seat> whose) {
  const house::Value& value = clause[slot];
  if (!value) return std::nullopt;
  const Pick pick = house::pick_of(value);
  if (pick == Pick::named) return static_cast<Hex>(value.number);
  if (pick == Pick::here) return subject.hex;
  if (pick == Pick::neighbour) return subject.hex ? draw_from(map().land_beside(*subject.hex)) : std::nullopt;
  if (!whose) whose = subject.nation ? subject.nation : subject.hex ? holder(*subject.hex) : std::nullopt;
  if (pick == Pick::capital) {
    if (!whose || scenario().nation(*whose).centres.empty()) return std::nullopt;
    return scenario().nation(*whose).centres[0];
  }
  if (pick != Pick::random_site && (pick != Pick::random_held || !whose)) return std::nullopt;
  SmallVector<Hex, 512> sites;
  for (const Site& site : map().sites) {
    if (house::has_tag(site.tags, clause[house::own::among]) &&
        (pick == Pick::random_site || holder(site.hex) == whose))
      sites.push_back(site.hex);
  }
  return draw_from(sites);
}

const Site* Reading::site_for(const house::Clause& clause) {
  const std::optional<Hex> hex = place_for(clause);
  return hex ? map().site_at(*hex) : nullptr;
}

GroupsOf Reading::groups_for(const house::Clause& clause) {
  GroupsOf found;
  if (clause[house::own::subject]) {
    const Dossier* dossier = subject.nation && subject.group ? known(*subject.nation) : nullptr;
    if (dossier != nullptr && dossier->find(*subject.group) != nullptr)
      found.push_back({*subject.nation, *subject.group});
    return found;
  }
  const Pick pick = house::pick_of(clause[house::own::at]);
  const house::Value& number = clause[house::own::group];
  const bool is_anywhere = number || !clause[house::own::at] || pick == Pick::anywhere;
  const bool is_each_ones_own = pick == Pick::capital || pick == Pick::random_held;
  const std::optional<Hex> shared = is_anywhere || is_each_ones_own ? std::nullopt : place_for(clause);
  for (const Seat nation : nations_for(clause[house::slot::who])) {
    if (known(nation) == nullptr) continue;
    const std::optional<Hex> hex = is_each_ones_own ? place_for(clause, house::own::at, nation) : shared;
    for (const Group& group : known(nation)->groups) {
      const bool is_meant =
          number ? static_cast<int>(group.id) == number.number : is_anywhere || (group.hex == hex && !group.at_sea);
      if (is_meant) found.push_back({nation, group.id});
    }
  }
  return found;
}

int Reading::tally(std::size_t counter, std::size_t of) {
  const house::Counter& kept = book().counters[counter];
  const house::Tally usual{static_cast<std::uint16_t>(counter), static_cast<std::uint16_t>(of), kept.start};
  if (!kept.is_secret) return tally_in(open().tallies, usual);
  if (kept.owner->supplies == house::has::nation) {
    const Dossier* dossier = secrets_of(seat_at(of));
    return dossier != nullptr ? tally_in(dossier->tallies, usual) : kept.start;
  }
  keep_among({});
  return state_ != nullptr ? tally_in(state_->secrets.tallies, usual) : kept.start;
}

SmallVector<std::size_t, most_powers> Reading::owners_for(const house::Clause& clause) {
  SmallVector<std::size_t, most_powers> owners;
  const house::About owner = book().counter_of(clause)->owner->supplies;
  if (owner == house::has::nation) {
    for (const Seat nation : nations_for(clause[house::slot::who])) owners.push_back(index(nation));
  } else if (owner != house::has::place) {
    owners.push_back(0);
  } else if (const Site* site = site_for(clause)) {
    owners.push_back(index(site->hex));
  }
  return owners;
}

std::optional<std::size_t> Reading::owner_in_subject(const house::Counter& counter) const {
  if (counter.owner->supplies == house::has::nation)
    return subject.nation ? std::optional(index(*subject.nation)) : std::nullopt;
  if (counter.owner->supplies == house::has::place)
    return subject.hex ? std::optional(index(*subject.hex)) : std::nullopt;
  return 0;
}

house::Tally Reading::firings_of(const house::Rule& rule) const {
  const house::Book& rules = scenario().house;
  const std::size_t of = rule.times_for == house::has::nation && subject.nation ? index(*subject.nation)
                         : rule.times_for == house::has::place && subject.hex   ? index(*subject.hex)
                                                                                : 0;
  house::Tally key{static_cast<std::uint16_t>(std::ssize(rules.counters) + (&rule - rules.rules.data())),
                   static_cast<std::uint16_t>(of)};
  // A nation counts its own orders. Other firings are counted openly if they were told to all.
  if (rule.when.word->is_foreseen) {
    key.value = tally_in(known(*subject.nation)->tallies, key);
  } else {
    key.value = std::max(tally_in(open().tallies, key), state_ != nullptr ? tally_in(state_->secrets.tallies, key) : 0);
  }
  return key;
}

}  // namespace hexumpire::campaign
