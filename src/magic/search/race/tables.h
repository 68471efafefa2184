/* What the searches of one race share: their budget, and all that they have worked out. */
#ifndef MAGIC_SEARCH_RACE_TABLES_H
#define MAGIC_SEARCH_RACE_TABLES_H

#include "core/arena.h"
#include "core/random.h"
#include "core/search.h"
#include "magic/model/position.h"
#include "magic/search/race/memo.h"

enum { MATCHUP_FORMS = 128 }; /* how later forms fare against each other is not kept */

/* It must stay where it is. */
typedef struct {
    const arb_search *settings;
    const struct Weights *weights; /* of the estimate */
    bool expects_slips;            /* see AttackRater */
    uint64_t rating_nodes;         /* that the estimate may take for one choice */
    Budget budget;
    Quota quota;
    uint64_t nodes; /* of the budgets before this one */
    bool gave_up;   /* on this budget, so that no answer since is of any use */
    bool is_cancelled;
    arb_status status;
    Refusal error;

    Arena arena;
    size_t kept_bytes;
    struct Form **forms; /* by id */
    size_t form_count, form_capacity;
    Memo known, results; /* things in the arena; and who wins a position */
    uint8_t (*matchups)[MATCHUP_FORMS];
    bool lacks_drains; /* only the player who attacks can win in a turn */
} Tables;

void tables_start(Tables *tables, const arb_search *settings);

/* Frees them, and returns the first refusal that a search met. */
arb_status tables_finish(Tables *tables, Refusal *error);

/* Starts a budget of so many nodes, whatever the settings say. */
void tables_renew(Tables *tables, const char *job, uint64_t nodes);

/* False, having given up, once the budget has run out. */
static inline bool tables_spend(Tables *tables, uint64_t nodes) {
    tables->gave_up |= !quota_spend(&tables->quota, nodes);
    return !tables->gave_up;
}

/* Whether a call that was given `tables->error` succeeded. If not, the search gives up for good. */
bool tables_allow(Tables *tables, arb_status status);

/* Room that is then known by the key. NULL, having given up, if there is none. */
void *tables_keep(Tables *tables, uint64_t key, size_t size);

static inline void *tables_recall(const Tables *tables, uint64_t key) {
    const Note *note = memo_find(&tables->known, key);
    return note ? note->item : NULL;
}

static inline uint64_t key_add(uint64_t key, int64_t value) {
    return random_mix(key + (uint64_t)value + 1);
}

/* Of all that the rules can see of a permanent between combats, but for its link. */
uint64_t permanent_key(const Permanent *permanent);

/* What a search is to decide: whether `winner` can force a win within so many turns, this one
 * included. The other player prevails by preventing that. */
typedef struct {
    arb_magic_role winner;
    uint32_t turns;
    int64_t life_to_keep[PLAYER_COUNT]; /* 1, or more if falling below that counts as losing */
} Aim;

static inline Aim aim_next_turn(Aim aim) {
    return (Aim){role_other(aim.winner), aim.turns - 1, {aim.life_to_keep[1], aim.life_to_keep[0]}};
}

#endif
