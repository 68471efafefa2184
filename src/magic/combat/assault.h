/* An attack by kinds: what the search for blocks works on. */
#ifndef MAGIC_COMBAT_ASSAULT_H
#define MAGIC_COMBAT_ASSAULT_H

#include "magic/combat/lineup.h"

/* Equal attackers, or one band. */
typedef struct {
    const Troop *troops; /* of one of them; `first` is a place in the attackers' lineup */
    uint32_t size, count;
    bool optional; /* for a bound: each may withdraw once it has seen the blocks */
} Party;

typedef struct {
    const Lineup *attackers, *blockers;
    Party *parties;
    size_t party_count;
    Troop *troops;         /* by place in the attackers' lineup */
    Troop *blocker_troops; /* one of each kind */
} Assault;

/* Where a blocker stands. A plan has one for each place in the blockers' lineup. */
typedef struct {
    uint32_t party; /* counted from 1; 0 when it does not block */
    uint32_t copy;
} Post;

/* Starts with the whole lineup attacking. Free it whether this succeeds or not. */
arb_status assault_make(const Lineup *attackers, const Lineup *blockers, Assault *assault,
                        arb_error *error);
void assault_free(Assault *assault);

/* Of each kind, least[k] attack and up to most[k] may. The triggers count only the first. */
void assault_choose(Assault *assault, const uint32_t *least, const uint32_t *most);

static inline const Creature *assault_blocker(const Assault *assault, size_t kind) {
    return assault->blocker_troops[kind].creature;
}

static inline Reach assault_reach(const Assault *assault, const Party *party, size_t kind) {
    return blocker_reach(party->troops, party->size, assault_blocker(assault, kind),
                         assault->blockers->side->lands);
}

/* Writes a plan as each blocker's `blocks`. */
void assault_write_blocks(const Assault *assault, const Post *plan, uint32_t *blocks);

#endif
