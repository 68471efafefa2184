/* Records, for the reader, the writer and the commands. docs/briscola.md has the format. */
#ifndef BRISCOLA_NOTATION_RECORD_H
#define BRISCOLA_NOTATION_RECORD_H

#include "arbitro/briscola_review.h"
#include "briscola/notation/pile.h"
#include "briscola/rules/referee.h"
#include "core/out.h"

typedef arb_briscola_record Record;

enum { RECORD_VERSION = 1, RECORD_GAME_LIMIT = 100000, BEST_OF_LIMIT = 99 };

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

/* Appends a file's games, at least one. The caller frees records->games either way. */
arb_status briscola_records_read(Text bytes, Records *records, Refusal *error);

void briscola_records_write(const Records *records, Out *out);

arb_status briscola_write_checked(const Record *record, char text[ARB_RECORD_TEXT_SIZE],
                                  Refusal *error);
arb_status briscola_review(const Record *record, const arb_search *search,
                           arb_briscola_review *review, Refusal *error);

static inline bool record_knows_hand(const Record *record, int seat) {
    return !record->own_hand_only || seat == record->own_seat;
}

/* The card that a seat drew after a trick; ARB_NO_CARD if it drew none or nobody wrote it down. */
static inline arb_card record_known_draw(const Record *record, int trick, int seat) {
    arb_card card = game_card_drawn(&record->game, trick, seat);
    return record_knows_hand(record, seat) || card == game_turn_up(&record->game) ? card
                                                                                  : ARB_NO_CARD;
}

/* The standing once the record's game is counted in, if it is finished. */
static inline Match record_standing(const Record *record) {
    Match match = record->match;
    arb_briscola_match_add(&match, &record->game);
    return match;
}

/* Whether the game is finished, and its match needs another. */
static inline bool record_goes_on(const Record *record) {
    Match match = record_standing(record);
    return game_over(&record->game) && arb_briscola_match_winner(&match) == ARB_UNDECIDED;
}

/* Refuses a match that the game cannot be part of. */
arb_status briscola_check_match(const Match *match, const Table *game, Refusal *error);

/* Round two of a match in which the first side took `carried` points in round one. */
Match briscola_match_carrying(int carried);

/* The values of tags, which options share. */
arb_status briscola_read_match(Text text, Match *match, Refusal *error);
arb_status briscola_read_rules(Text text, unsigned *rules, Refusal *error);
arb_status briscola_read_players(Text text, int seats, arb_briscola_tags *tags, Refusal *error);
arb_status briscola_read_hands(Text text, Deal *deal, Refusal *error);
arb_status briscola_read_stock(Text text, Deal *deal, Refusal *error);

/* Sets deal->trump, and refuses a suit other than the turn-up's. */
arb_status briscola_read_trump(Text text, Deal *deal, Refusal *error);
arb_status briscola_check_trump(const Deal *deal, arb_card turn_up, Refusal *error);

/* "swap" and "bisca" in the order of their bits, "brisca" as another name for swap, then NULL. */
extern const char *const briscola_rule_names[];

/* A game has one variant at most. NULL for the standard rules. */
static inline const char *briscola_rule_name(unsigned rules) {
    return rules ? briscola_rule_names[__builtin_ctz(rules)] : NULL;
}

/* Plays each card and `swap` of the text. In a record of one hand, `drew CARD` follows a trick. */
arb_status briscola_play_moves(Text text, Record *record, Refusal *error);

/* Goes back to when `played_count` cards had been played. */
arb_status briscola_take_back(Record *record, int played_count, Refusal *error);

/* Starts a record of one hand, from that hand alone in record->deal. */
arb_status briscola_start_own_hand(Record *record, arb_card turn_up, Refusal *error);

/* Refuses a record of one hand that has not said what was last drawn. */
arb_status briscola_check_drawn(const Record *record, Refusal *error);

#endif
