/* A game as it is written down: its deal, its play, its match, and who played it. */
#ifndef BRISCOLA_MODEL_RECORD_H
#define BRISCOLA_MODEL_RECORD_H

#include "briscola/model/match.h"
#include "briscola/model/table.h"
#include "core/refusal.h"

enum { RECORD_GAME_LIMIT = 100000 };

/* Each text ends with a zero, and is empty when it was not given. */
typedef struct {
    char players[ARB_MOST_SEATS][64];
    char event[128], date[32], note[512];
    char level[32];  /* of the computer's seat */
    char seed[24];   /* that the cards were shuffled from, in decimal */
    unsigned people; /* a bit for each seat that is a person's in `play` */
    bool signals;    /* a person there may ask their partner what it holds */
} Tags;

typedef struct {
    Tags tags;
    Match match; /* the standing before this game */
    Deal deal;
    Table game; /* after the last move */

    /* Set when only one seat's hand was written down. The other cards are then placed so as to fit
     * the play: the game is right as `own_seat` saw it, and made up for the other seats. */
    bool own_hand_only;
    int own_seat;
    arb_cards unseen;    /* the cards that have not shown themselves yet */
    bool left_out_named; /* among three, the card that the deal lacks is not made up */
} Record;

/* The games of one file. Starts as all zeros. */
typedef struct {
    Record *games;
    size_t count, capacity;
} Records;

static inline Record *records_last(const Records *records) {
    return &records->games[records->count - 1];
}

/* Adds a game of all zeros, which may move the others. */
arb_status briscola_records_add(Records *records, Refusal *error);

static inline bool record_knows_hand(const Record *record, int seat) {
    return !record->own_hand_only || seat == record->own_seat;
}

/* The card that a seat drew after a trick; ARB_NO_CARD if it drew none or nobody wrote it down. */
static inline arb_card record_known_draw(const Record *record, int trick, int seat) {
    arb_card card = game_card_drawn(&record->game, trick, seat);
    if (card == ARB_NO_CARD || record->unseen & card_bit(card)) return ARB_NO_CARD;
    return record_knows_hand(record, seat) || card == game_turn_up(&record->game) ? card
                                                                                  : ARB_NO_CARD;
}

/* With the stock gone, one hand of two tells the other. */
static inline bool record_knows_every_card(const Record *record) {
    return !record->own_hand_only ||
           (record->game.seats == 2 && game_stock_left(&record->game) == 0);
}

/* The game has the deal's seats, rules and cards, and no card that was played counts as unseen. */
bool briscola_record_ok(const Record *record);

#endif
