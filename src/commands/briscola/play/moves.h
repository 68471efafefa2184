/* Making moves and taking them back. Each change is saved and told. */
#ifndef COMMANDS_BRISCOLA_PLAY_MOVES_H
#define COMMANDS_BRISCOLA_PLAY_MOVES_H

#include "commands/briscola/play/state.h"

arb_status play_computers_move(Sitting *play, Refusal *error);

/* Plays the card that a person has typed, by its number or its name. Words that name no card at all
 * set *understood to false. */
arb_status play_typed_card(Sitting *play, Text typed, bool *understood, Refusal *error);

arb_status play_swap(Sitting *play, Refusal *error);

/* Goes back to before the viewer's last move or, with no viewer, to before any person's. */
arb_status play_take_back(Sitting *play, Refusal *error);

#endif
