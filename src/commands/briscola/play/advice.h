/* What a person may ask about the game, without changing it. */
#ifndef COMMANDS_BRISCOLA_PLAY_ADVICE_H
#define COMMANDS_BRISCOLA_PLAY_ADVICE_H

#include "commands/briscola/play/state.h"

arb_status play_hint(Sitting *play, Refusal *error);

/* The partner says what it holds, and the hint takes note of that for the rest of the turn. */
arb_status play_ask_partner(Sitting *play, Refusal *error);

arb_status play_list_tricks(Sitting *play, Refusal *error);

/* For the first person, or for a player given by name or seat. */
arb_status play_review(Sitting *play, Refusal *error);
arb_status play_review_player(Sitting *play, Text player, Refusal *error);

#endif
