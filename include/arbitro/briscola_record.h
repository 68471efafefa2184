/* Briscola's records: games as plain text that a person can read and type. */
#ifndef ARBITRO_BRISCOLA_RECORD_H
#define ARBITRO_BRISCOLA_RECORD_H

#include "briscola_game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each text ends with a zero, and is empty when it was not given. */
typedef struct arb_briscola_tags {
    char players[ARB_MOST_SEATS][64];
    char event[128], date[32], note[512];
    char level[32]; /* of the computer's seat */
    char seed[24];  /* that the cards were shuffled from, in decimal */
} arb_briscola_tags;

/* One game of a record. */
typedef struct arb_briscola_record {
    arb_briscola_tags tags;
    arb_briscola_match match; /* the standing before this game */
    arb_briscola_deal deal;
    arb_briscola_game game; /* after the last move */

    /* Set when only one seat's hand was written down. The other cards are then placed so as to fit
     * the play: the game is right as `own_seat` saw it, and made up for the other seats. */
    bool own_hand_only;
    int own_seat;
    arb_cards unseen; /* the cards that have not shown themselves yet */
} arb_briscola_record;

/* Reads and referees every game in a file's bytes: at least one. The caller frees *records with
 * arb_briscola_free_records; after a refusal it is NULL. */
ARB_API arb_status arb_briscola_read_records(const char *bytes, size_t size,
                                             arb_briscola_record **records, size_t *count,
                                             arb_error *error);

ARB_API void arb_briscola_free_records(arb_briscola_record *records);

enum { ARB_RECORD_TEXT_SIZE = 8192 }; /* enough for any game */

/* Writes one game, ended by a zero. A file of several is their texts one after another. Refuses a
 * record whose game does not follow from its deal. */
ARB_API arb_status arb_briscola_write_record(const arb_briscola_record *record,
                                             char text[ARB_RECORD_TEXT_SIZE], arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
