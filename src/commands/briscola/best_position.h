/* What the player to move can see, from the options of `best` or from a record. */
#ifndef COMMANDS_BRISCOLA_BEST_POSITION_H
#define COMMANDS_BRISCOLA_BEST_POSITION_H

#include "briscola/model/observation.h"
#include "commands/briscola/common.h"

extern const Option best_turn_up_option, best_hand_option, best_played_option,
    best_first_round_option, best_left_out_option, best_partner_option, best_signal_option;

arb_status best_observe(const Request *request, Language language, Observation *seen,
                        Refusal *error);

#endif
