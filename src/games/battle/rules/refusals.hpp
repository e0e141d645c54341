#pragma once

// Every reason why the rules of battle say no.

#include "core/refusal.hpp"

namespace hexumpire::battle::no {

// clang-format off
constexpr Refusal not_now{"not_now", "", "That cannot be done now."};
constexpr Refusal not_for_players{"not_for_players", "", "Only the referee does that."};
constexpr Refusal has_resigned{"resigned", "", "You have resigned."};
constexpr Refusal not_yours{"not_yours", "B2", "That element is not in one of your commands."};
constexpr Refusal no_such_army{"no_such_army", "B1", "There is no such army."};

constexpr Refusal unfit_general{"unfit_general", "B2", "A god, dragon, paladin, lurker or sneaker cannot be a general."};
constexpr Refusal no_general{"no_general", "B2", "An army needs a general, if anyone in it can be one."};
constexpr Refusal no_such_command{"no_such_command", "B2", "An element is given to a general whom its army does not have."};
constexpr Refusal late_chief{"late_chief", "B2", "A side's first general must start on the field, if anyone who could be one does."};
constexpr Refusal empty_side{"empty_side", "B5", "Each side needs an element that is there from the start."};
constexpr Refusal not_a_general{"not_a_general", "B2", "Elements are shared among your own generals."};
constexpr Refusal general_stays{"general_stays", "B2", "A general stays in its own command."};
constexpr Refusal no_change{"no_change", "", "That would change nothing."};
constexpr Refusal chief_first{"chief_first", "B2", "The chief must start on the field, and this is the last square."};

constexpr Refusal occupied{"occupied", "B3", "Only one element stands in a square."};
constexpr Refusal off_the_field{"off_the_field", "B3", "That would leave the field."};
constexpr Refusal impassable{"impassable", "B4", "Nobody can stand there."};
constexpr Refusal barred{"barred_going", "B9", "These troops cannot enter bad going."};
constexpr Refusal no_perch{"no_perch", "B11", "Aerials never stop in a wood or town."};
constexpr Refusal leaves_feature{"leaves_feature", "B26", "A lurker never leaves the feature in which it appeared."};

constexpr Refusal bad_site{"bad_site", "B5", "The stronghold stands in good going, on the middle half of your own edge."};
constexpr Refusal too_far_in{"too_far_in", "B5", "That square is too far from your own edge."};
constexpr Refusal not_deployed_now{"not_deployed_now", "B5", "Gods, dragons, lurkers and late troops wait off the field."};
constexpr Refusal undeployed{"undeployed", "B5", "Deploy every element first."};
constexpr Refusal not_due{"not_due", "B6", "That element does not arrive now."};
constexpr Refusal not_on_edge{"not_on_edge", "B6", "Late troops come on along their own edge."};

constexpr Refusal too_few_pips{"too_few_pips", "B8", "Its command has too few PIPs left."};
constexpr Refusal not_on_field{"not_on_field", "B9", "That element is not on the field."};
constexpr Refusal has_moved{"has_moved", "B9", "An element moves once a bound."};
constexpr Refusal too_far{"too_far", "B9", "That is further than it can move in this going."};
constexpr Refusal squeezed{"squeezed", "B9", "A diagonal step cannot squeeze between two blocked squares."};
constexpr Refusal not_the_mover{"not_the_mover", "B9", "Only the element that has just moved can still be faced."};
constexpr Refusal blocked{"blocked", "B11", "The way is barred by troops that it cannot pass through."};
constexpr Refusal zone{"zone", "B12", "In an enemy's zone it may only close with that enemy, stop facing it, or go directly away."};
constexpr Refusal cannot_face{"zone", "B12", "There it must face the enemy."};
constexpr Refusal engaged{"engaged", "B13", "Front to front, it leaves only if it is the faster and has no enemy on its flank or rear: alone, straight back, 2 or more."};
constexpr Refusal no_heart{"demoralised", "B29", "No move of a demoralised command may end nearer the enemy."};

constexpr Refusal not_a_group{"not_a_group", "B10", "A group is two or more of one command, all aerial or all ground, joined side to side or front to back, and facing one way."};
constexpr Refusal not_a_column{"not_a_column", "B10", "A column is of one command, all aerial or all ground, and each faces the one before it."};
constexpr Refusal group_too_far{"too_far", "B10", "A group moves at its slowest member's speed."};
constexpr Refusal line_in_bad_going{"line_in_bad_going", "B10", "Only a column enters bad going."};
constexpr Refusal hemmed_in{"hemmed_in", "B10", "This group has nowhere to go."};
constexpr Refusal no_way_for_column{"no_way_for_column", "B10", "The column has no way there: it takes straight steps through empty squares, at its slowest member's speed."};

constexpr Refusal nothing_to_turn_to{"nothing_to_turn_to", "B14", "It must turn to face an enemy whose front touches it."};
constexpr Refusal no_fight{"no_fight", "B14", "Name an element of your side that is front to front, and has yet to fight."};
constexpr Refusal no_assault{"no_assault", "B16", "Name an element that faces the stronghold."};
constexpr Refusal nobody_assaults{"no_assault", "B16", "Nobody has yet to attack the stronghold."};

constexpr Refusal cannot_shoot{"cannot_shoot", "B17", "Only shooters and artillery on the field shoot."};
constexpr Refusal has_shot{"has_shot", "B17", "An element shoots at most once a bound."};
constexpr Refusal artillery_waits{"artillery_waits", "B17", "Artillery shoots only in its own bound."};
constexpr Refusal artillery_moved{"artillery_moved", "B17", "Artillery that has moved cannot shoot."};
constexpr Refusal nothing_to_shoot{"no_target", "B17", "The target must be an enemy on the field."};
constexpr Refusal out_of_range{"out_of_range", "B17", "The target is out of range."};
constexpr Refusal out_of_arc{"out_of_arc", "B17", "The target must be ahead, in the shooter's file or the one on either side."};
constexpr Refusal shot_into_combat{"in_close_combat", "B17", "Neither the shooter nor its target may be in close combat."};
constexpr Refusal screened{"screened", "B17", "An element, stronghold, wood, town or hill lies between."};
constexpr Refusal already_shot_at{"already_shot_at", "B17", "That enemy has been shot at: further shooters had to aid that shot."};

constexpr Refusal cannot_cast{"cannot_cast", "B18", "Only a magician on the field bespells."};
constexpr Refusal has_cast{"has_cast", "B18", "A magician casts or aids one spell a bound."};
constexpr Refusal nothing_to_bespell{"no_target", "B18", "The target must be an enemy on the field."};
constexpr Refusal out_of_spell_range{"out_of_range", "B18", "The target is out of range."};
constexpr Refusal spell_into_combat{"in_close_combat", "B18", "Neither the magician nor its target may be in close combat."};

constexpr Refusal cannot_come{"cannot_come", "B25", "Only a lost horde, or a god, dragon or lurker that waits, can be brought on."};
constexpr Refusal still_late{"still_late", "B6", "That element has not reached the battle yet."};
constexpr Refusal not_own_edge{"not_own_edge", "B25", "Hordes and dragons come on at their own edge."};
constexpr Refusal not_own_half{"not_own_half", "B25", "A god arrives in its own half."};
constexpr Refusal enemy_too_near{"enemy_too_near", "B25", "It must come on more than 2 from any enemy."};
constexpr Refusal no_ambush{"no_ambush", "B26", "A lurker appears in bad going, with its front touching an enemy."};
constexpr Refusal lurked_out{"lurked_out", "B26", "A lurker appears at most three times."};
constexpr Refusal not_held{"not_held", "B27", "Only an element that an enemy has ensorcelled can be freed."};
constexpr Refusal brings_nothing{"demoralised", "B29", "A demoralised command brings nothing on."};
// clang-format on

}  // namespace hexumpire::battle::no
