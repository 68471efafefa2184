/* Between the released structs and the private model. */
#ifndef MAGIC_API_CONVERT_H
#define MAGIC_API_CONVERT_H

#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

Permanent creature_import(const arb_magic_creature *creature);

/* Of one that has not been in a combat, so that its numbers fit. The released struct has no room
 * for some things: the size takes in its modifiers, and a Vehicle with no crew can't attack or
 * block.
 */
arb_magic_creature creature_export(const Permanent *creature);

/* Also checks the position. Free it whether this succeeds or not. */
arb_status board_import(const arb_magic_board *board, Position *position, Refusal *error);

/* Adds to one side of a board, whose array must be the library's. */
arb_status board_append(arb_magic_board *board, arb_magic_role role, arb_magic_creature creature,
                        size_t copies, Refusal *error);

/* Adds all the position's creatures, lands and shares, or after a refusal none. */
arb_status board_append_all(arb_magic_board *board, const Position *position, Refusal *error);

static inline bool role_ok(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING || role == ARB_MAGIC_DEFENDING;
}

/* A pointer is NULL, or a role is none. `needed` says what is. */
static inline arb_status refuse_arguments(const char *needed, arb_error *error) {
    Refusal refusal;
    return refusal_export(REFUSE(&refusal, ARB_USAGE, "missing-argument", "{reason}", needed),
                          &refusal, error);
}

/* `cards` may be NULL. */
arb_status cards_import(const arb_magic_cards *cards, CardDatabase *database, Refusal *error);

#endif
