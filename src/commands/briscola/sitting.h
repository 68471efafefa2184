/* A person at the table with the computer: the turns, and what may be typed at them. */
#ifndef COMMANDS_BRISCOLA_SITTING_H
#define COMMANDS_BRISCOLA_SITTING_H

#include "commands/briscola/dealing.h"
#include "commands/briscola/level.h"
#include "commands/briscola/play_screen.h"
#include "commands/briscola/saved_game.h"

typedef struct {
    const Request *request;
    Reply *reply;
    Records records; /* the last is the game in play */
    arb_briscola_player level;
    SavedGame saved;
    bool unsaved; /* the last try at saving failed */
    bool left;    /* the person has quit */
} Sitting;

void sitting_set_level(Sitting *sitting, arb_briscola_player level);

/* A failure is reported once, and so is its end. The game goes on. */
void sitting_save(Sitting *sitting);

/* Plays until the person leaves, saving after every card. */
arb_status sitting_play(Sitting *sitting, Refusal *error);

#endif
