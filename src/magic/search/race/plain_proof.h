/* The proof of a race on a plain board: an AND/OR search with a table of positions. Each function
 * says whether the attacking player prevails, unless the search has given up. */
#ifndef MAGIC_SEARCH_RACE_PLAIN_PROOF_H
#define MAGIC_SEARCH_RACE_PLAIN_PROOF_H

#include "magic/search/race/plain_combat.h"

/* By some attack. */
bool plain_turn_prevails(Tables *tables, const PlainBoard *board, Aim aim);

/* The same, and sets how many of each kind then attack. */
bool plain_attack_find(Tables *tables, const PlainBoard *board, Aim aim,
                       uint16_t counts[SIDE_KIND_LIMIT]);

/* Against all blocks. If not, *refutation is set to some. */
bool plain_attack_prevails(Tables *tables, const PlainAttack *attack, Aim aim,
                           PlainBlocks *refutation);

/* By some division of its damage. */
bool plain_blocks_prevail(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                          Aim aim);

#endif
