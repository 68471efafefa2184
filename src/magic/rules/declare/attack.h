/* An attack by kinds: what the search for blocks works on. */
#ifndef MAGIC_RULES_DECLARE_ATTACK_H
#define MAGIC_RULES_DECLARE_ATTACK_H

#include "magic/rules/declare/partition.h"

/* Equal bands. To the searches, a creature that attacks alone is a band of one. */
typedef struct {
    const Combatant
        *combatants; /* of one of them; `first` is a place in the attackers' partition */
    uint32_t size, count;
    bool optional; /* for a bound: each may withdraw once it has seen the blocks */
} Band;

typedef struct {
    const Partition *attackers, *blockers;
    Band *bands;
    size_t band_count;
    Combatant *combatants;         /* by place in the attackers' partition */
    Combatant *blocker_combatants; /* one of each kind */
} Attack;

/* Where a blocker stands. A plan has one for each place in the blockers' partition. */
typedef struct {
    uint32_t band; /* counted from 1; 0 when it does not block */
    uint32_t copy;
} Block;

/* Starts with the whole partition attacking. Free it whether this succeeds or not. */
arb_status attack_make(const Partition *attackers, const Partition *blockers, Attack *attack,
                       Refusal *error);
void attack_free(Attack *attack);

/* Of each kind, least[k] attack and up to most[k] may. The triggers count only the first. */
void attack_choose(Attack *attack, const uint32_t *least, const uint32_t *most);

static inline const Permanent *attack_blocker(const Attack *attack, size_t kind) {
    return attack->blocker_combatants[kind].creature;
}

static inline Eligibility attack_eligibility(const Attack *attack, const Band *band, size_t kind) {
    return blocker_eligibility(band->combatants, band->size, attack_blocker(attack, kind),
                               attack->blockers->lands);
}

/* Writes a plan as each blocker's `blocks`. */
void attack_write_blocks(const Attack *attack, const Block *plan, uint32_t *blocks);

/* A position's attack as declared, against all the creatures that may block. It must stay where it
 * is. */
typedef struct {
    Partition attackers, blockers;
    Attack attack;
} DeclaredAttack;

/* Free it whether this succeeds or not. */
arb_status declared_attack_make(const Position *position, DeclaredAttack *declared, Refusal *error);
void declared_attack_free(DeclaredAttack *declared);

#endif
