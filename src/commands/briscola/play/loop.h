/* The turns: whose it is, who may look at the screen, and asking for a line. */
#ifndef COMMANDS_BRISCOLA_PLAY_LOOP_H
#define COMMANDS_BRISCOLA_PLAY_LOOP_H

#include "commands/briscola/play/state.h"

/* Plays until the people leave, saving after every card. */
arb_status play_run(Sitting *play, Refusal *error);

#endif
