/* Between a position, with its numbered creatures, and the plain board of the fast searches. */
#ifndef MAGIC_SEARCH_RACE_PLAIN_POSITION_H
#define MAGIC_SEARCH_RACE_PLAIN_POSITION_H

#include "magic/search/race/estimate.h"
#include "magic/search/race/plain_combat.h"

/* Whether they can take it: it is plain, with no band, Vehicle or requirement to block, and has not
 * too many kinds of creature. Nothing has attacked yet. */
bool position_fits_board(const Position *position);

/* As plain_attack_find. It marks the creatures that stay home. */
bool plain_position_find_attack(Tables *tables, Position *position, Aim aim);

/* Such a position's attack as it is declared, and the forms of its creatures. */
typedef struct {
    PlainAttack attack;
    FormId *forms[PLAYER_COUNT]; /* DEAD for one that cannot be in the combat */
} PlainDeclaration;

/* False when the search gives up. Free it either way. */
bool plain_declaration_make(Tables *tables, const Position *position, const int64_t *life_to_keep,
                            PlainDeclaration *declaration);
void plain_declaration_free(PlainDeclaration *declaration);

/* The position's blocks, which are legal. `numbers` may be NULL, and is set as each fight's lineup
 * is. False when the search gives up, or a group is too large. */
bool plain_blocks_read(Tables *tables, const PlainDeclaration *declaration,
                       const Position *position, PlainBlocks *blocks,
                       uint32_t (*numbers)[ENDING_ROOM]);

/* Declares them in the position, with the earliest of equal creatures. */
void plain_blocks_write(const PlainDeclaration *declaration, const PlainBlocks *blocks,
                        Position *position);

/* For the attacker, after its best division. From `enough` on it may be less than that. */
Odds plain_blocks_estimate(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                           Odds enough);

/* Adds to a position whose blocks survive the shares of the best division by which the attacker
 * prevails, or else of the best of all. */
void plain_divide(Tables *tables, Position *position, Aim aim);

#endif
