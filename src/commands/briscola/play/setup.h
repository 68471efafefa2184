/* A new game's table, from the options of `play`. */
#ifndef COMMANDS_BRISCOLA_PLAY_SETUP_H
#define COMMANDS_BRISCOLA_PLAY_SETUP_H

#include "commands/briscola/play/state.h"

extern const Option play_people_option, play_opponents_option, play_players_option,
    play_signals_option;

/* Deals, and seats and names the players. */
arb_status play_start_new(Sitting *play, Refusal *error);

/* Applies --people, --opponents and --signals, which may also change a game that is resumed. */
arb_status play_seat_people(const Request *request, Record *record, Refusal *error);

#endif
