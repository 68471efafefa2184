/* Playing a turn so as to get all that a verdict promises, and beyond that by the estimate. */
#ifndef MAGIC_SEARCH_RACE_PLANNER_H
#define MAGIC_SEARCH_RACE_PLANNER_H

#include "magic/search/race/proof.h"

/* It must stay where it is. */
typedef struct {
    Tables tables;
    Position root; /* the position that was asked about, made plain if that changes nothing */
    Aim horizon;   /* in the turn that is being played */
    uint64_t proof_nodes;
    bool is_sure; /* each choice so far is known to keep to its verdict */
} Planner;

/* Blocks and shares are dropped. `keeper` is the player whose life `options->keep_life` is about.
 */
void planner_start(Planner *planner, const Position *position, const AdviceOptions *options,
                   arb_magic_role keeper, const arb_search *settings, uint64_t usual_nodes);

/* Frees it, and returns the first refusal. */
arb_status planner_finish(Planner *planner, Refusal *error);

/* With a budget of its own, and no further than `turns`. */
Verdict planner_judge(Planner *planner, const Position *position, Stage stage, uint32_t turns);

/* Each adds up to `wanted` choices, the best first, with their chances. An attack has no blocks,
 * and blocks have their opening. There may be none if the board is too large. */
void plan_attacks(Planner *planner, const Position *start, Verdict verdict, size_t wanted,
                  Advice *advice);
void plan_blocks(Planner *planner, const Position *declared, Verdict verdict, size_t wanted,
                 Advice *advice);

/* Gives an attack its best blocks. The verdict is the one after that attack. False if it has none.
 */
bool plan_reply(Planner *planner, const Position *start, Verdict verdict, Choice *choice);

/* Sets the choice's result, and `end` as for position_copy. The verdict is the one after its
 * blocks. */
void plan_combat(Planner *planner, const Position *start, Verdict verdict, Choice *choice,
                 Position *end);

/* The position in which a choice's blocks have been declared, as BLOCKS_DECLARED has it. False if
 * the game is over by then, or after a refusal. */
bool planner_declare(Planner *planner, const Position *start, const Choice *choice,
                     Position *blocked);

#endif
