/* All that `play` knows between one line and the next. */
#ifndef COMMANDS_BRISCOLA_PLAY_STATE_H
#define COMMANDS_BRISCOLA_PLAY_STATE_H

#include "briscola/model/signal.h"
#include "commands/briscola/level.h"
#include "commands/briscola/play/saved_game.h"
#include "commands/briscola/play/seating.h"

typedef struct {
    const Request *request;
    Reply *reply;
    Records records; /* the last is the game in play */
    arb_briscola_player level;
    SavedGame saved;
    int viewer;       /* the seat whose hand may be on the screen, or NOBODY */
    arb_cards shown;  /* that hand as it was shown, which every move changes */
    Signal heard;     /* from the viewer's partner, on this turn */
    bool deck_chosen; /* by the person, and so not to be changed by the words that they type */
    bool unsaved;     /* the last try at saving failed */
    bool left;        /* the person has quit */
} Sitting;

static inline Record *record_of(const Sitting *play) { return records_last(&play->records); }
static inline Out *screen_of(const Sitting *play) { return &play->reply->out; }

void play_set_level(Sitting *play, arb_briscola_player level);
void play_set_deck(Sitting *play, arb_deck deck);

/* A failure is reported once, and so is its end. The game goes on. */
void play_save(Sitting *play);

/* Refuses unless a person is to play, and has been handed the device. */
arb_status play_check_turn(const Sitting *play, Refusal *error);

#endif
