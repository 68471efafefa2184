/* Who sits where: which seats are people's, and what each is called on the screen. */
#ifndef COMMANDS_BRISCOLA_PLAY_SEATING_H
#define COMMANDS_BRISCOLA_PLAY_SEATING_H

#include "commands/briscola/report.h"

enum { NOBODY = -1 };

/* A bit for each seat. A record that does not say has one person, in the first. */
static inline unsigned seats_of_people(const Record *record) {
    return record->tags.people ? record->tags.people : 1;
}

static inline bool is_person(const Record *record, int seat) {
    return seats_of_people(record) >> seat & 1;
}
static inline int first_person(const Record *record) {
    return __builtin_ctz(seats_of_people(record));
}
static inline int people_count(const Record *record) {
    return __builtin_popcount(seats_of_people(record));
}

/* Several people take turns at one screen. */
static inline bool is_shared(const Record *record) { return people_count(record) > 1; }

/* One person against the computer. */
static inline bool is_duel(const Record *record) {
    return record->game.seats == 2 && !is_shared(record);
}

/* A person who has the screen alone is spoken to, and not named. */
static inline bool is_you(const Record *record, int seat) {
    return !is_shared(record) && is_person(record, seat);
}

static inline bool in_pairs(const Record *record) { return record->game.seats == 4; }
static inline int partner_of(int seat) { return seat ^ 2; }

/* "You", or the player's name. It is for lists and captions, and never a verb's subject if "You".
 */
Said said_label(const Record *record, int seat);

/* "You and North 21, East and West 14", for a figure by side. */
typedef struct {
    const Record *record;
    const int *figures;
} Totals;

Said said_totals(const Totals *totals);

#endif
