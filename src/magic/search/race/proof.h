/* The proof of a race in any position. Wherever a turn starts on a plain board, the fast search
 * takes over. Until then every attack and block is put to the referee. */
#ifndef MAGIC_SEARCH_RACE_PROOF_H
#define MAGIC_SEARCH_RACE_PROOF_H

#include "magic/search/advice.h"
#include "magic/search/race/tables.h"

#define PROOF_JOB "looking ahead"

/* How far the turn has come. In a position that fits a plain board the opening is never played, and
 * so the second and third are the same. */
typedef enum { AT_START, ATTACK_DECLARED, OPENING_PLAYED, BLOCKS_DECLARED, COMBAT_OVER } Stage;

/* Whether the attacking player prevails. It means nothing if the search has given up. */
bool attacker_prevails(Tables *tables, const Position *position, Stage stage, Aim aim);

/* Each declares in the position a choice by which its player prevails, if there is one: an attack
 * at the start, or blocks once the opening has been played. */
bool attack_find(Tables *tables, Position *position, Aim aim);
bool blocks_find(Tables *tables, Position *position, Aim aim);

/* The same for a line of play that has ended in this position and score. */
bool line_prevails(Tables *tables, const Position *end, Score score, Aim aim);

/* Tries one more turn at a time, up to those of `horizon`, until the search gives up. */
Verdict verdict_find(Tables *tables, const Position *position, Stage stage, Aim horizon);

/* What a player must prevail in to get no less than the verdict. It may have no turns. */
Aim verdict_aim(Verdict verdict, arb_magic_role player, Aim horizon);

/* The position after a combat, taken into the next turn and made plain if that changes nothing.
 * `next` is as for position_copy. False when the search gives up. */
bool turn_after(Tables *tables, const Position *end, Position *next);

#endif
