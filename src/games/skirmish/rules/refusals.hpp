#pragma once

// Every "no" of the rules. The numbers in a rule are settings, so the messages leave them to the rule book.

#include "core/refusal.hpp"

namespace hexumpire::skirmish::no {

constexpr Refusal game_over{"game_over", "A14", "The game is over."};
constexpr Refusal not_for_players{"not_for_players", "", "Only the referee may do that."};
constexpr Refusal not_now{"not_now", "", "That cannot be done now."};
constexpr Refusal not_yours{"not_your_piece", "K6", "That is not one of your figures."};
constexpr Refusal nothing_to_lift{"nothing_to_lift", "", "That cannot be taken back now."};

constexpr Refusal no_such_army{"no_such_army", "A1", "There is no such army."};
constexpr Refusal already_grouped{"already_grouped", "A4", "That figure is in a group already. Lift it out first."};
constexpr Refusal no_such_group{"no_such_group", "A4", "There is no such group."};
constexpr Refusal group_full{"group_full", "A4", "That group is full."};
constexpr Refusal groups_too_small{"groups_too_small", "A4",
                                   "The figures that are left are needed to bring the other groups up to size."};
constexpr Refusal ungrouped_figures{"ungrouped_figures", "A4", "Every figure must be in a group."};

constexpr Refusal out_of_order{"out_of_order", "A5", "Place the roadblock first, then the tokens in order."};
constexpr Refusal ambush_unfinished{"ambush_unfinished", "A5", "The roadblock and every token must be placed."};
constexpr Refusal near_entry{"near_entry", "A5", "That is too near the Protector's entry."};
constexpr Refusal near_road{"near_road", "A5", "That is too near the road."};
constexpr Refusal near_token{"near_token", "A5", "That is too near another token."};
constexpr Refusal road_token_taken{"road_token_taken", "A5", "No more tokens may stand on the road."};
constexpr Refusal before_roadblock{"before_roadblock", "A5",
                                   "A token on the road must be further along it than the roadblock."};
constexpr Refusal no_roadblock_site{"no_roadblock_site", "A6",
                                    "The roadblock must be a straight line of road hexes that cuts the road."};
constexpr Refusal roadblock_fixed{"roadblock_fixed", "A6", "The roadblock never moves."};
constexpr Refusal roadblock_in_the_way{"roadblock_in_the_way", "A6", "The roadblock's barrier is in the way."};

constexpr Refusal carts_in_order{"carts_in_order", "A8", "Place the carts in order, the front one first."};
constexpr Refusal carts_unplaced{"carts_unplaced", "A8", "Every cart must be placed."};
constexpr Refusal cart_too_deep{"cart_too_deep", "A8", "This cart may not start that far down the road."};
constexpr Refusal cart_backwards{"cart_backwards", "A8",
                                 "A cart's other end may not be further in than its leading end."};
constexpr Refusal carts_would_not_fit{"carts_would_not_fit", "A8",
                                      "The carts must all fit, and leave an entry hex free."};
constexpr Refusal figures_must_enter{"figures_must_enter", "A8", "Every figure that fits must enter."};
constexpr Refusal no_ap_in_set_up{"no_ap_in_set_up", "A8", "No AP are spent during set-up."};
constexpr Refusal too_far_to_enter{"too_far_to_enter", "A8", "That is more than one move from the entry."};
constexpr Refusal cart_off_road{"cart_off_road", "A7", "Carts stay on the road."};
constexpr Refusal cart_shape{"cart_shape", "A7",
                             "A cart stands on two road hexes that touch, the leading end named first."};
constexpr Refusal cart_blocked{"cart_blocked", "A7", "A cart moves only through empty road hexes."};
constexpr Refusal cart_too_far{"cart_too_far", "A7",
                               "The cart cannot get there in one move, through empty road hexes."};
constexpr Refusal cart_only_moves{"cart_only_moves", "A7", "A cart can only move."};
constexpr Refusal only_carts_exit{"only_carts_exit", "A14", "Only carts leave the map."};

constexpr Refusal no_such_zone{"no_such_zone", "G2", "There is no such zone."};
constexpr Refusal outside_zone{"outside_zone", "G3", "That hex is outside your zone."};
constexpr Refusal figures_undeployed{"figures_undeployed", "G3", "You have more figures to place in this turn."};
constexpr Refusal enough_deployed{"enough_deployed", "G3", "You have placed as many as you may in this turn."};
constexpr Refusal deployed_already{"deployed_already", "G3", "That figure is placed already. Lift it first."};
constexpr Refusal deployed_for_good{"deployed_for_good", "G3", "A figure from an earlier turn stays as it was placed."};

constexpr Refusal impassable{"impassable", "K1", "That hex is impassable."};
constexpr Refusal line_in_the_way{"line_in_the_way", "K1", "A wall or barrier is in the way."};
constexpr Refusal occupied{"occupied", "K2", "That hex is taken."};
constexpr Refusal already_acted{"already_acted", "K6", "That piece has already moved or shot this round."};
constexpr Refusal not_on_map{"not_on_map", "K6", "That piece is not on the map."};
constexpr Refusal too_far{"too_far", "K7",
                          "That is too far, counting lines, the road's edge and the way round enemies."};
constexpr Refusal stopped_by_kill_zone{"stopped_by_kill_zone", "K8",
                                       "An enemy kill zone would end the move before then."};
constexpr Refusal hemmed_in{"hemmed_in", "K7", "There is no free hex that it can reach."};
constexpr Refusal held{"held", "K23", "A Stalwart enemy holds that piece where it stands."};
constexpr Refusal facing_settled{"facing_settled", "K7", "A figure picks its facing as its own move ends."};
constexpr Refusal same_facing{"same_facing", "K2", "It faces that way already."};

constexpr Refusal no_ranged_attack{"no_ranged_attack", "K12", "That figure cannot shoot."};
constexpr Refusal engaged{"engaged", "K12", "A figure in an enemy kill zone cannot shoot."};
constexpr Refusal not_an_enemy{"not_an_enemy", "K12", "The target must be an enemy figure on the map."};
constexpr Refusal out_of_range{"out_of_range", "K12", "That target is out of range."};
constexpr Refusal out_of_sight{"out_of_sight", "K13", "Something blocks the line of sight."};
constexpr Refusal fog{"fog", "K14", "That target is lost in the fog."};
constexpr Refusal cart_immune{"cart_immune", "A7", "Carts are immune to shots."};
constexpr Refusal roadblock_immune{"roadblock_immune", "A6", "The roadblock is immune to shots."};

constexpr Refusal lacks_ability{"lacks_ability", "K3", "That figure does not have that ability."};
constexpr Refusal lacks_ap{"lacks_ap", "K3", "That figure does not have the AP."};
constexpr Refusal ability_used{"ability_used", "K4", "That figure has used that ability this round."};
constexpr Refusal always_on{"always_on", "K4", "That ability costs this figure nothing, so it is always on."};
constexpr Refusal ability_out_of_time{"ability_out_of_time", "K4", "That ability is not used at this point."};
constexpr Refusal takes_no_target{"takes_no_target", "K4", "That ability takes no target."};
constexpr Refusal strike_after_move{"strike_after_move", "K21",
                                    "Fast Strike comes straight after the figure's own move."};
constexpr Refusal strike_target{"strike_target", "K21", "Fast Strike needs an enemy figure in the kill zone."};
constexpr Refusal must_strike{"must_strike", "K4", "This figure's Fast Strike is always on: strike first."};
constexpr Refusal spearman_linked{"spearman_linked", "K24", "A Spearman that is linked to an enemy fights for itself."};
constexpr Refusal spearman_target{"spearman_target", "K24",
                                  "A Spearman needs a friend in its kill zone who adds dice."};
constexpr Refusal berserker_idle{"berserker_idle", "K25", "A Berserker needs an enemy figure in its kill zone."};
constexpr Refusal dirty_target{"dirty_target", "K26", "Dirty Fighting needs an enemy in the kill zone who adds dice."};
constexpr Refusal assassin_idle{"assassin_idle", "K20", "There is no critical for an Assassin to use."};

constexpr Refusal tokens_are_destroyers{"tokens_are_destroyers", "A9", "Only the Destroyer activates tokens."};
constexpr Refusal not_a_token{"not_a_token", "A9", "That is not a token on the map."};
constexpr Refusal token_fixed{"token_fixed", "A9", "A token does not move; it is activated."};
constexpr Refusal one_activation{"one_activation", "A9", "No more tokens can be activated this round."};
constexpr Refusal still_hidden{"still_hidden", "A9", "That figure is still hidden under a token."};
constexpr Refusal not_in_group{"not_in_group", "A9", "That figure is not waiting to be placed."};
constexpr Refusal not_nearest{"not_nearest", "A9",
                              "One figure goes on the token's hex, and the rest as near it as they can."};
constexpr Refusal group_unplaced{"group_unplaced", "A9", "Every figure of the group must be placed."};
constexpr Refusal token_too_far{"token_too_far", "A10", "That token is too far from the first."};
constexpr Refusal token_untouchable{"token_untouchable", "A11", "Tokens cannot be attacked."};

constexpr Refusal not_in_front{"not_in_front", "A12",
                               "The target must be an enemy cart or the roadblock, in the figure's front hexes."};
constexpr Refusal already_declared{"already_declared", "A12", "That figure has a target already. Lift it first."};
constexpr Refusal no_ability_in_wrecking{"no_ability_in_wrecking", "A13",
                                         "No ability is used by a figure as it attacks a cart or the roadblock."};
constexpr Refusal not_in_this_attack{"not_in_this_attack", "K17",
                                     "Only a figure that added dice to this attack may do that."};
constexpr Refusal no_such_die{"no_such_die", "K17", "There is no such die."};
constexpr Refusal no_reroll{"no_reroll", "K19", "No figure in this chain has a reroll left."};
constexpr Refusal already_marked{"already_marked", "K19", "That die is marked already."};
constexpr Refusal nothing_marked{"nothing_marked", "K19", "Mark the dice to reroll first."};
constexpr Refusal no_glancing_blow{"no_glancing_blow", "K10", "There is no glancing blow to buy."};
constexpr Refusal no_critical{"no_critical", "K11", "There is no die to make a critical."};
constexpr Refusal die_placed{"die_placed", "K17", "That die is placed already. Lift it first."};
constexpr Refusal die_useless{"die_useless", "K11", "That die can wound none of the targets."};
constexpr Refusal not_a_target{"not_a_target", "K17",
                               "A die goes on an enemy in the kill zone of a figure that added dice."};
constexpr Refusal dice_unplaced{"dice_unplaced", "K17", "Every damage die that can wound must be placed."};

}  // namespace hexumpire::skirmish::no
