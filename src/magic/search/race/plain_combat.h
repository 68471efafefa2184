/* One combat on a plain board, as its fights, and the boards that it can leave. */
#ifndef MAGIC_SEARCH_RACE_PLAIN_COMBAT_H
#define MAGIC_SEARCH_RACE_PLAIN_COMBAT_H

#include "magic/search/race/fights.h"

enum { FIGHT_LIMIT = 64 }; /* blocked attackers in one combat */

/* An attack, before blocks. */
typedef struct {
    Side attackers, blockers; /* as they were declared; and all that may block */
    PlainBoard rest;          /* the next turn's, without those */
    Tally lethal;
    uint32_t lands;
    Boost boost;
} PlainAttack;

/* So many of each of the attacking player's kinds attack. */
void plain_attack_make(Tables *tables, const PlainBoard *board, const uint16_t *counts,
                       PlainAttack *attack);

typedef struct {
    const KnownFight *fights[FIGHT_LIMIT];
    uint32_t count;
    uint16_t unblocked[SIDE_KIND_LIMIT], idle[SIDE_KIND_LIMIT]; /* of the attack's kinds */
} PlainBlocks;

/* None. */
void plain_blocks_start(const PlainAttack *attack, PlainBlocks *blocks);

static inline bool tally_is_lethal(const Tally *tally, const Tally *lethal) {
    for (size_t at = 0; at < COUNT_OF(lethal_parts); at++)
        if (tally->of[lethal_parts[at]] >= lethal->of[lethal_parts[at]]) return true;
    return false;
}

/* The most that the attacker can reach in each part. */
Tally plain_blocks_tally(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks);

static inline bool plain_blocks_lose(Tables *tables, const PlainAttack *attack,
                                     const PlainBlocks *blocks) {
    Tally most = plain_blocks_tally(tables, attack, blocks);
    return tally_is_lethal(&most, &attack->lethal);
}

/* Hands over each board that the attacker's divisions can leave, with the sequel of each fight,
 * until `visit` returns true. Returns whether it did. */
typedef bool SequelFn(void *data, const PlainBoard *next, const Sequel *const *sequels);
bool plain_sequels_each(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                        SequelFn *visit, void *data);

#endif
