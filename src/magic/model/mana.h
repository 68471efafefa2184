/* Mana that a player has, and mana that a cost asks for (106, 107.4).
 *
 * Nobody has to say which source pays for which symbol. By Hall's theorem some costs can be paid
 * together just if, for each set of types, no more symbols need one of those than there are sources
 * of one. So both are kept as a count for each set. */
#ifndef MAGIC_MODEL_MANA_H
#define MAGIC_MODEL_MANA_H

#include <stdbool.h>
#include <stdint.h>

#define MANA_LETTERS "WUBRGC" /* by bit */
enum { COLOURLESS_MANA = 1 << 5, ANY_MANA = 2 * COLOURLESS_MANA - 1, MANA_LIMIT = 100 };

typedef struct {
    uint8_t of[ANY_MANA + 1];
} Mana;

static inline uint32_t mana_total(const Mana *mana) { return mana->of[ANY_MANA]; }

/* So many sources that each give one of these types, or symbols that each take one. False, with
 * nothing added, if that would make more than MANA_LIMIT. */
bool mana_add_sources(Mana *pool, uint32_t types, uint64_t count);
bool mana_add_symbols(Mana *cost, uint32_t types, uint64_t count);

bool mana_covers(const Mana *pool, const Mana *cost);
void mana_spend(Mana *pool, const Mana *cost);

#endif
