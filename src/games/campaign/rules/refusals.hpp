#pragma once

#include <array>

#include "core/refusal.hpp"

namespace hexumpire::campaign::no {

// clang-format off
constexpr Refusal game_over{"game_over", "C23", "The campaign is over."};
constexpr Refusal not_now{"not_now", "", "That cannot be done now."};
constexpr Refusal not_for_players{"not_for_players", "", "That is not for a nation to do."};
constexpr Refusal not_for_officials{"not_for_officials", "", "Only a nation can do that."};
constexpr Refusal umpire_only{"umpire_only", "", "Only an umpire can make a correction."};
constexpr Refusal no_change{"no_change", "", "That is so already."};
constexpr Refusal has_resigned{"has_resigned", "C23", "You have resigned."};
constexpr Refusal no_such_group{"no_such_group", "C2", "You have no such group."};
constexpr Refusal no_such_element{"no_such_element", "C2", "You have no such element."};

constexpr Refusal not_recruiting{"not_recruiting", "C6", "You have no recruits to pick now."};
constexpr Refusal not_in_row{"not_in_row", "C6", "The row that you rolled has no such element."};
constexpr Refusal over_half{"over_half", "C6", "With every centre lost, you may take only half the row's worth."};
constexpr Refusal nobody_enlisted{"nobody_enlisted", "C6", "Pick your recruits before you place them."};
constexpr Refusal bad_muster{"bad_muster", "C6", "Recruits go in a land hex with no troops, next to one of your centres."};

constexpr Refusal not_spotting{"not_spotting", "C7", "Spotting comes after recruitment, and before you commit."};
constexpr Refusal has_looked{"has_looked", "C7", "Your spotter has had this turn's look."};
constexpr Refusal not_looking{"not_looking", "C9", "Your spotter is not looking."};

constexpr Refusal not_plotting{"not_plotting", "C10", "Orders are not being plotted now."};
constexpr Refusal committed{"committed", "C10", "You have committed. Reopen your orders to change them."};
constexpr Refusal picked_elsewhere{"picked_elsewhere", "C10", "A split takes elements from one group."};
constexpr Refusal nobody_picked{"nobody_picked", "C10", "Pick the elements that are to split off."};
constexpr Refusal too_small{"too_small", "C10", "A split may not leave either group under the smallest size."};
constexpr Refusal apart{"apart", "C10", "Only two groups in one hex can merge."};
constexpr Refusal not_adjacent{"not_adjacent", "C11", "Each hex of a path must be next to the one before."};
constexpr Refusal at_sea{"at_sea", "C11", "A group cannot march into the sea."};
constexpr Refusal off_road{"off_road", "C11", "A march that long must follow a road at every step."};
constexpr Refusal too_far_on_foot{"too_far_on_foot", "C11", "That is too far for a group with any foot, even by road."};
constexpr Refusal too_far{"too_far", "C11", "That is too far, even by road."};
constexpr Refusal not_linked{"not_adjacent", "C26", "Each place of a path must have a link to it from the one before."};
constexpr Refusal no_way_there{"not_adjacent", "C26", "No links lead there from where the group stands."};
constexpr Refusal one_way{"one_way", "C26", "That link leads only the other way."};
constexpr Refusal link_closed{"link_closed", "C26", "That way is closed in this season."};
constexpr Refusal link_barred{"link_barred", "C26", "Not all of that group's troops can go that way."};
constexpr Refusal slow_link{"off_road", "C26", "That march is longer than one of its links allows."};
constexpr Refusal not_in_port{"not_in_port", "C12", "Troops sail from a port that you control."};
constexpr Refusal no_harbour{"no_harbour", "C12", "Troops sail to another port that you control."};
constexpr Refusal fleet_not_in_port{"not_in_port", "C48", "A voyage starts from a port."};
constexpr Refusal no_port_there{"no_harbour", "C48", "A voyage goes to another port."};
constexpr Refusal overloaded{"overloaded", "C12", "That group is more than the ships can lift."};
constexpr Refusal ships_taken{"ships_taken", "C12", "The ships make one voyage a turn, and another group is to sail elsewhere."};
constexpr Refusal ships_full{"overloaded", "C12", "With those that are to sail already, that is more than the ships can lift."};

constexpr Refusal no_dummies{"no_dummies", "C29", "This campaign has no dummies."};
constexpr Refusal too_many_dummies{"too_many_dummies", "C29", "You have all the dummies that you may."};
constexpr Refusal dummy_in_company{"dummy_in_company", "C29", "A dummy cannot be made where another nation's troops are."};
constexpr Refusal not_a_dummy{"not_a_dummy", "C29", "You have no such dummy."};
constexpr Refusal no_placing{"no_placing", "C30", "Groups are placed in secret only at a new year, in a campaign that has that."};
constexpr Refusal pinned_down{"pinned_down", "C30", "A group that faces an enemy, or is at a siege, cannot be placed elsewhere."};
constexpr Refusal not_a_base{"not_a_base", "C30", "A group is placed in a site that you control, with no enemy or siege."};

constexpr Refusal own_nation{"own_nation", "C15", "A stance is towards another nation."};
constexpr Refusal too_late_to_mark{"too_late_to_mark", "C15", "Mark who goes on with your orders, or before you choose at a meeting."};
constexpr Refusal unfit_general{"unfit_general", "C19", "A god, dragon, paladin, lurker or sneaker cannot be a general."};
constexpr Refusal does_not_lead{"unfit_general", "C40", "That unit cannot be a general."};
constexpr Refusal generals_count{"generals_count", "C19", "Give a number of generals from 1 to 9, where 9 means as many as are allowed."};
constexpr Refusal militia_count{"militia_count", "C19", "That is more militia than a hex can raise."};

constexpr Refusal no_diplomacy{"no_diplomacy", "C50", "Relations are fixed in this campaign."};
constexpr Refusal not_another_nation{"not_another_nation", "C50", "Name another nation that is in the campaign."};
constexpr Refusal not_a_new_year{"not_a_new_year", "C50", "War is declared only in the first season of a year."};
constexpr Refusal no_passage_rule{"no_passage_rule", "C51", "Nobody needs leave to pass in this campaign."};
constexpr Refusal not_at_peace{"not_at_peace", "C51", "Leave to pass is for a nation at peace with you. An ally has it already."};
constexpr Refusal no_passage{"no_passage", "C51", "That site's holder is at peace with you, and has not given you leave to enter."};
constexpr Refusal is_a_vassal{"is_a_vassal", "C52", "A vassal has its overlord's wars and treaties, and makes none of its own."};
constexpr Refusal has_an_overlord{"has_an_overlord", "C52", "That nation is a vassal. Deal with its overlord."};
constexpr Refusal no_rebellion{"no_rebellion", "C52", "Vassals cannot rebel in this campaign."};
constexpr Refusal too_soon_to_rebel{"too_soon_to_rebel", "C52", "You have not served long enough to rebel."};
constexpr Refusal no_contingents{"no_contingents", "C53", "Nobody sends contingents in this campaign."};
constexpr Refusal not_an_ally{"not_an_ally", "C53", "Contingents go only to allies."};
constexpr Refusal not_your_vassal{"not_your_vassal", "C53", "Contingents are demanded only of your own vassals."};
constexpr Refusal neutral_does_not_treat{"neutral_does_not_treat", "C54", "A neutral power makes no treaties."};
constexpr Refusal is_absent{"absent", "C56", "Your nation is not in the campaign now."};
constexpr Refusal last_nation{"last_nation", "C56", "The last nation that could win cannot leave."};
constexpr Refusal locals_stay{"locals_stay", "C56", "The garrisons' own power neither joins nor leaves."};

constexpr Refusal no_meeting{"no_meeting", "C15", "You have no choice of fight or truce to make there."};
constexpr Refusal not_attacked{"not_attacked", "C16", "You are not being asked to stand or withdraw there."};
constexpr Refusal no_refuge{"no_refuge", "C16", "Withdraw to an adjacent land hex with no foreign troops, meeting or battle."};
constexpr Refusal no_debt{"no_debt", "C16", "You have no losses to choose."};
constexpr Refusal not_liable{"not_liable", "C16", "Losses come from the troops that withdrew or sailed."};

constexpr Refusal not_in_battle{"not_in_battle", "C20", "You are in no such battle."};
constexpr Refusal no_side_to_pick{"no_side_to_pick", "C19", "You are not being asked to pick a side there."};
constexpr Refusal battle_over{"battle_over", "C20", "That battle is over."};
constexpr Refusal way_settled{"way_settled", "C20", "It is settled how that battle is fought."};
constexpr Refusal way_unsettled{"way_unsettled", "C20", "It is not yet settled how that battle is fought."};
constexpr Refusal no_such_way{"no_such_way", "C20", "Answer table, screen, auto or any."};
constexpr Refusal not_on_tabletop{"not_on_table", "C20", "That battle is not on a table."};
constexpr Refusal claimed{"claimed", "C20", "A result has been entered. Confirm it or dispute it."};
constexpr Refusal unclaimed{"unclaimed", "C20", "There is no result for you to confirm."};
constexpr Refusal was_not_there{"was_not_there", "C20", "That element was not in this battle."};
constexpr Refusal defender_has_nothing{"winner_has_nothing", "C20", "The defender cannot win with nothing left."};
constexpr Refusal attacker_has_nothing{"winner_has_nothing", "C20", "The attacker cannot win with nothing left."};
constexpr Refusal swept_is_no_draw{"swept_is_no_draw", "C20", "One side has nothing left, so it is no draw."};
constexpr Refusal undisputed{"undisputed", "C20", "The host is shown a battle only when its result is disputed, or waits for a person to confirm it."};
constexpr Refusal fought_already{"fought_already", "C20", "People have entered or disputed a result there, so it is not hurried. Open it and rule on it."};
constexpr Refusal uninspected{"uninspected", "C20", "The host must first open that battle, in front of everybody."};

constexpr Refusal not_a_witness{"not_a_witness", "C25", "That result needs the word of a person who is not on the side that entered it."};
constexpr Refusal no_witness_wanted{"no_witness_wanted", "C25", "No result there is waiting for a witness."};
constexpr Refusal not_the_claimant{"not_the_claimant", "C25", "Only the nation that entered the result can show it."};
constexpr Refusal not_to_be_shown{"not_to_be_shown", "C25", "The losses are shown only to a witness who is not in the battle."};

constexpr Refusal not_bare_points{"not_bare_points", "C40", "This campaign's troops are not bare points."};
constexpr Refusal too_few_points{"too_few_points", "C40", "There are not that many points there."};
constexpr Refusal hits_count{"hits_count", "C41", "A unit ends a battle with at least the hits that it brought, and at most those that destroy it."};
constexpr Refusal has_no_hits{"has_no_hits", "C41", "That unit takes no partial losses. Enter its fate, or for bare points its nation's losses."};
constexpr Refusal no_screen{"no_screen", "C42", "This campaign's units fight on a table or by the formula, and not on screen."};
constexpr Refusal no_prestige{"no_prestige", "C43", "This campaign has no prestige."};
constexpr Refusal no_upkeep{"no_upkeep", "C45", "Troops are disbanded only in a campaign with upkeep."};
constexpr Refusal no_purchases{"no_purchases", "C46", "Troops are not bought in this campaign."};
constexpr Refusal not_on_sale{"not_on_sale", "C46", "Your nation cannot buy that unit."};
constexpr Refusal no_muster_there{"no_muster_there", "C46", "Troops are bought at your centres and mustering sites, and ships at your harbours, if none but friends are there."};
constexpr Refusal too_dear{"too_dear", "C46", "You do not have the gold for that."};
constexpr Refusal over_the_limit{"over_the_limit", "C46", "That would take your army past its limit."};
constexpr Refusal army_too_large{"army_too_large", "C46", "A nation can field at most 1,000 elements, and raise 50,000 in all."};
constexpr Refusal no_figure_to_buy{"no_free_figure", "C24", "You have no free figure of that type."};
constexpr Refusal not_ordered{"not_ordered", "C46", "You have not ordered that there."};
constexpr Refusal no_building{"no_building", "C47", "Nothing is built in this campaign."};
constexpr Refusal not_yours_to_build_on{"not_yours_to_build_on", "C47", "You build at a site that you hold, if none but friends are there."};
constexpr Refusal unsuited_site{"unsuited_site", "C47", "That site does not have what the building needs."};
constexpr Refusal built_already{"built_already", "C47", "A site has at most one building of each kind."};
constexpr Refusal too_few_ships{"too_few_ships", "C48", "That group does not have the ships to carry all its troops."};
constexpr Refusal part_by_sea{"part_by_sea", "C48", "A move is all by sea or all by land."};
constexpr Refusal ships_inland{"ships_inland", "C48", "Ships do not march inland."};

constexpr Refusal not_retreating{"not_retreating", "C21", "That group has no retreat to choose."};
constexpr Refusal wrong_way{"wrong_way", "C21", "That group may not retreat there."};

constexpr Refusal winter_quarters{"winter_quarters", "C32", "Nobody marches in winter."};
constexpr Refusal not_your_move{"not_your_move", "C33", "It is another nation's move."};
constexpr Refusal no_sieges{"no_sieges", "C34", "This campaign has no sieges."};
constexpr Refusal no_relief{"no_relief", "C35", "This campaign has no marches of relief."};
constexpr Refusal overstacked{"overstacked", "C37", "That would leave more of your troops there than a place may hold. Order others out of it first."};
constexpr Refusal too_many_groups{"too_many_groups", "C37", "You have as many groups as a nation may."};
constexpr Refusal group_too_large{"group_too_large", "C37", "Together they would be more than a place may hold."};

constexpr Refusal turns_count{"turns_count", "C23", "The last turn must be this one or later, and at most turn 100."};
constexpr Refusal nothing_to_hurry{"nothing_to_hurry", "C20", "No battle is left to hurry. One whose result people have entered or disputed needs a ruling."};
constexpr Refusal troops_in_motion{"troops_in_motion", "C10", "Troops can be corrected only while orders are plotted."};
constexpr Refusal not_a_site{"not_a_site", "C3", "Only a site is controlled."};
constexpr Refusal not_land{"not_land", "C1", "Troops stand on land."};
constexpr Refusal no_such_troops{"no_such_element", "C2", "That nation has no such element."};
constexpr Refusal no_free_figure{"no_free_figure", "C24", "That nation has no free figure of that type."};
constexpr Refusal too_many_elements{"too_many_elements", "C2", "That nation has had all the elements that it can number."};

constexpr Refusal not_aimed_at_a_site{"bad_target", "C57", "That order is aimed at a site."};
constexpr Refusal not_aimed_at_another{"bad_target", "C57", "That order is aimed at another nation that is in the campaign."};
constexpr Refusal no_such_act{"not_ordered", "C57", "You have given no such order."};
constexpr Refusal order_limit{"order_limit", "C57", "You have given that order as often as a turn allows."};
constexpr Refusal order_spent{"order_spent", "C57", "You have given that order as often as the campaign allows."};
constexpr Refusal order_too_dear{"too_dear", "C57", "You cannot pay for that order."};
constexpr Refusal not_calm{"troops_in_motion", "C60", "That correction must wait until the recruits are placed or the marches are over."};

/// On a map of places, each of these stands in for the refusal that has its code.
constexpr auto without_hexes = std::to_array<Refusal>({
  {"bad_muster", "C6", "Recruits go in a place with no troops, one link from one of your centres."},
  {"apart", "C10", "Only two groups in one place can merge."},
  {"too_far_on_foot", "C26", "That is too far for a group with any foot, by any kind of link."},
  {"too_far", "C26", "That is too far, by any kind of link."},
  {"militia_count", "C19", "That is more militia than a place can raise."},
  {"no_refuge", "C16", "Withdraw along an open link, to a place with no foreign troops, meeting or battle."},
});
// clang-format on

}  // namespace hexumpire::campaign::no
