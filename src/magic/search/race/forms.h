/* A form is one creature in one condition, such as tapped and with a counter. Each is kept once and
 * has a number, so that a board of a race is no more than how many there are of each. */
#ifndef MAGIC_SEARCH_RACE_FORMS_H
#define MAGIC_SEARCH_RACE_FORMS_H

#include "magic/rules/declare/restrictions.h"
#include "magic/search/race/profile.h"
#include "magic/search/race/tables.h"

typedef uint16_t FormId;
enum { DEAD = 0 };

typedef struct Form {
    Permanent creature;
    FormId id, next_turn[2]; /* by whether it untaps */
    bool knows_next_turn;
    bool may_attack, may_block, ever_attacks;
    bool is_asset;      /* nobody is ever the worse for having it, since it can be left unused */
    int64_t most_power; /* before any boost, in this turn or a later one */
    Profile profile;
} Form;

/* DEAD too when the search gives up. */
FormId form_of(Tables *tables, const Permanent *creature);

/* The same for a creature of a position, with its text taken to do nothing more. */
FormId form_import(Tables *tables, const Permanent *creature);

static inline const Form *form_at(const Tables *tables, FormId id) { return tables->forms[id]; }

FormId form_next_turn(Tables *tables, FormId id, bool untaps);
FormId form_attacking(Tables *tables, FormId id, Boost boost);

enum { SIDE_KIND_LIMIT = 32 };

/* Creatures, in the order of their forms. */
typedef struct {
    uint32_t size;
    bool overflows; /* it had too many kinds, and counts some creatures as others */
    struct {
        FormId form;
        uint16_t count;
    } kinds[SIDE_KIND_LIMIT];
} Side;

void side_add(Side *side, FormId form, uint32_t count);
uint64_t side_key(const Side *side);

/* The start of a turn in a plain position. The arrays go by arb_magic_role. */
typedef struct {
    Side sides[PLAYER_COUNT];
    int64_t life[PLAYER_COUNT], poison[PLAYER_COUNT];
    struct Fixtures {
        uint32_t lands;
        Boost boost; /* of the permanents that are no creatures */
    } fixtures[PLAYER_COUNT];
} PlainBoard;

/* With no creatures. Each life total is lowered by what must be kept beyond 1. */
PlainBoard plain_board_of_players(const Position *position, const int64_t *life_to_keep);

/* The same with them. */
PlainBoard plain_board_import(Tables *tables, const Position *position,
                              const int64_t *life_to_keep);

/* Of all one player's permanents. */
Boost plain_board_boost(const Tables *tables, const PlainBoard *board, arb_magic_role role);

#endif
