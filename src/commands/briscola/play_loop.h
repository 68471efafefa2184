/* A person at the table with the computer: the turns, and what may be typed at them. */
#ifndef COMMANDS_BRISCOLA_PLAY_LOOP_H
#define COMMANDS_BRISCOLA_PLAY_LOOP_H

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
    arb_cards shown;  /* the hand on the screen, which every move changes */
    bool deck_chosen; /* by the person, and so not to be changed by the words that they type */
    bool unsaved;     /* the last try at saving failed */
    bool left;        /* the person has quit */
} PlayLoop;

void play_set_level(PlayLoop *loop, arb_briscola_player level);

/* A failure is reported once, and so is its end. The game goes on. */
void play_save(PlayLoop *loop);

/* Plays until the person leaves, saving after every card. */
arb_status play_run(PlayLoop *loop, Refusal *error);

#endif
