/* Naming a computer player, and its table. */
#ifndef COMMANDS_BRISCOLA_LEVEL_H
#define COMMANDS_BRISCOLA_LEVEL_H

#include "briscola/search/player/choose.h"
#include "commands/command.h"

/* "beginner" to "sampler", in the order of arb_briscola_player. */
extern const Option briscola_level_option;

arb_status briscola_read_player(Text name, arb_briscola_player *player, Refusal *error);

/* --seats, for a table that the computer plays at. */
extern const Option briscola_computer_seats_option;

arb_status briscola_request_computer_seats(const Request *request, int *seats, Refusal *error);

#endif
