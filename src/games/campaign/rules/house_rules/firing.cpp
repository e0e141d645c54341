#include "games/campaign/rules/house_rules/firing.hpp"

namespace hexumpire::campaign {
namespace {

using Line = event::HouseRule::Line;

bool covers(Audience wider, Audience narrower) {
  return wider.is_public || (!narrower.is_public && (narrower.seats - wider.seats).empty());
}

bool has_a_secret_row(const house::Book& book, const house::Table& table) {
  bool has_one = false;
  for (const house::Row& row : table.rows) {
    walk(book, row.effects, true,
         [&](const house::Clause& clause, bool /*is_effect*/) { has_one = has_one || book.is_secret(clause); });
  }
  return has_one;
}

}  // namespace

int Firing::roll(int sides) {
  return referee.roll(RollPurpose::house_rule, subject.nation ? index(*subject.nation) : most_powers,
                      static_cast<std::size_t>(sides));
}

bool Firing::has_its_group() const {
  return stage() != Stage::over && (!subject.group || known(*subject.nation)->find(*subject.group) != nullptr);
}

std::optional<Seat> Firing::one_of(const house::Value& nations) {
  const SeatSet meant = nations_for(nations);
  return meant.empty() ? std::nullopt : std::optional(referee.draw_lots(RollPurpose::house_rule, meant));
}

Audience Firing::addressees(const house::Value& nations) {
  return house::pick_of(nations) == house::Pick::all ? Audience::everyone() : Audience::only(nations_for(nations));
}

void Firing::foresee(house::Span effects) {
  walk(book(), effects, true, [&](const house::Clause& clause, bool /*is_effect*/) {
    if (!book().is_secret(clause)) return;
    const bool is_addressed = clause.word->secrecy == house::Secrecy::addressed;
    const house::Value& whom = clause[!is_addressed             ? house::slot::who
                                      : clause[house::slot::to] ? house::slot::to
                                                                : house::slot::main];
    const SeatSet nations = candidates(whom);
    const bool are_all_told = is_addressed && whom.option != nullptr && whom.option->is_several;
    keep_among(nations.size() == 1 || are_all_told ? nations : SeatSet{});
  });
}

void Firing::claim_victory(SeatSet winners) {
  if (allowance_->claims++ > 0 && allowance_->claimants != winners) allowance_->is_one_claim = false;
  allowance_->claimants = allowance_->claimants | winners;
  has_claimed = true;
}

void Firing::fire(const house::Rule& rule) {
  rule_ = &rule;
  if (subject.group) look_for({*subject.nation});
  if (referee.heard() || rule.times > 0) foresee(rule.effects);
  if (rule.times > 0) {
    house::Tally firings = firings_of(rule);
    ++firings.value;
    keep_tally(rule.when.word->is_foreseen ? referee.dossier(*subject.nation).tallies
               : audience.is_public        ? referee.open().tallies
                                           : referee.secrets().tallies,
               firings);
  }
  carry_out(rule.effects);
}

bool Firing::correct(Referee& referee, Allowance& allowance, const Correction& correction) {
  Firing firing(referee, allowance, *correction.book, {});
  firing.correction_ = &correction;
  firing.carry_out(correction.book->rules[0].effects);
  return firing.reports_ > 0;
}

void Firing::carry_out(house::Span effects) {
  for (const house::Clause& effect : book()[effects]) {
    if (has_claimed || stage() == Stage::over || --allowance_->effects <= 0) return;
    house::effect_of(effect).apply(*this, effect);
  }
}

void Firing::roll_on(std::size_t table) {
  if (depth_ == longest_chain) return;
  const house::Table& rolled = scenario().house.tables[table];
  const int face = referee.roll(RollPurpose::table, subject.nation ? index(*subject.nation) : most_powers,
                                static_cast<std::size_t>(rolled.faces));
  const house::Row& row = rolled.row_for(face);
  Firing inner(referee, *allowance_, scenario().house, subject);
  inner.depth_ = depth_ + 1;
  inner.audience = audience;
  if (subject.group) inner.look_for({*subject.nation});
  if (rolled.is_secret) inner.keep_among(subject.nation ? SeatSet{*subject.nation} : SeatSet{});
  if (referee.heard()) {
    // Were only its open rows told to all, a silence would tell of the others.
    if (subject.nation && has_a_secret_row(scenario().house, rolled)) inner.keep_among({*subject.nation});
    inner.foresee(row.effects);
    std::vector<int> tallies = inner.tallies_for(row.text);
    if (correction_ != nullptr) introduce();
    inner.tell(inner.audience, {.line = Line::row, .number = table, .amount = face, .tallies = std::move(tallies)});
  }
  ++reports_;
  inner.carry_out(row.effects);
}

void Firing::tell(Audience told, event::HouseRule what) {
  what.subject = subject;
  referee.tell(told, std::move(what));
}

void Firing::introduce() {
  const bool is_first = reports_++ == 0;
  if (correction_ != nullptr && is_first) tell(Audience::everyone(), {.line = Line::corrected});
  if (rule_ == nullptr || !referee.heard()) return;
  std::optional<Audience>& have_heard =
      allowance_->have_heard[static_cast<std::size_t>(rule_ - scenario().house.rules.data())];
  if (have_heard && covers(*have_heard, audience)) return;
  tell(audience, {.line = Line::fired, .rule = rule_});
  have_heard = Audience{audience.is_public, audience.seats | have_heard.value_or(Audience{}).seats};
}

void Firing::report(Audience told, const house::Clause& effect, event::HouseRule done) {
  introduce();
  if (!referee.heard()) return;
  done.line = Line::done;
  done.effect = &effect;
  if (covers(audience, told)) done.rule = rule_;
  if (correction_ != nullptr) done.correction = *correction_;
  tell(told, std::move(done));
}

Audience Firing::audience_of(const house::Counter& counter, std::size_t of) const {
  if (!counter.is_secret) return Audience::everyone();
  return Audience::only(counter.owner->supplies == house::has::nation ? SeatSet{seat_at(of)} : SeatSet{});
}

bool Firing::set_tally(std::size_t counter, std::size_t of, int value) {
  const house::Counter& kept = book().counters[counter];
  const bool is_a_nations = kept.owner->supplies == house::has::nation;
  house::Tallies& tallies = !kept.is_secret ? referee.open().tallies
                            : is_a_nations  ? referee.dossier(seat_at(of)).tallies
                                            : referee.secrets().tallies;
  house::Tally tally{static_cast<std::uint16_t>(counter), static_cast<std::uint16_t>(of), kept.start};
  const int before = tally_in(tallies, tally);
  tally.value = std::clamp(value, kept.range.least, kept.range.most);
  if (tally.value == before) return false;
  keep_tally(tallies, tally);
  Subject owner;
  if (is_a_nations) owner.nation = seat_at(of);
  if (kept.owner->supplies == house::has::place) owner.hex = static_cast<Hex>(of);
  happen(referee, Trigger::counter_changes, owner, static_cast<int>(counter));
  return true;
}

std::vector<int> Firing::tallies_for(const house::Value& text) {
  std::vector<int> values;
  for (const int number : book().numbers_of(text)) {
    const auto counter = static_cast<std::size_t>(number);
    const std::optional<std::size_t> of = owner_in_subject(book().counters[counter]);
    values.push_back(of ? tally(counter, *of) : 0);
  }
  return values;
}

}  // namespace hexumpire::campaign
