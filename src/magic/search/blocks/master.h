/* The master problem: choosing among the pools' groups, through the integer program. */
#ifndef MAGIC_SEARCH_BLOCKS_MASTER_H
#define MAGIC_SEARCH_BLOCKS_MASTER_H

#include "magic/search/blocks/state.h"

/* Make one part least, and then another. */
typedef struct {
    TallyPart first, second;
    unsigned dangers;  /* the parts that must stay short of lethal */
    int64_t ceiling;   /* on the first */
    int64_t enough[2]; /* stop at these, or less */
} Goal;

typedef struct {
    bool found, finished;
    Tally tally;      /* of BlockSearch.chosen */
    int64_t bound[2]; /* on the first part, and on the second when the first is at its bound */
} MasterResult;

bool picks_add(Picks *picks, Pick pick);

/* Lists every group as a column. */
bool master_list_all(BlockSearch *search);

/* The goal of the least score among blocks that survive. */
Goal goal_of_score(const BlockSearch *search, Score enough);

/* The most of each part that survives; NEVER for those that are no danger. */
Tally survival_limits(const BlockSearch *search, unsigned dangers);

/* How many creatures its group has. */
int64_t pick_blockers(const BlockSearch *search, Pick pick);

/* Writes the program, with a column for each pick listed. The rows are the kinds of blocker, the
 * requirements, and each limit that is below NEVER. */
void master_build(BlockSearch *search, TallyPart cost, const Tally *limits, int64_t most_blockers);

/* Chooses among those listed, which it uses up. */
arb_status master_solve(BlockSearch *search, Goal goal, MasterResult *master, Refusal *error);

/* Sets the prices, up to `refund`, that the relaxed choice among all the groups suggests. */
arb_status master_price(BlockSearch *search, TallyPart cost, const Tally *limits, Prices *prices,
                        Refusal *error);

void picks_write_plan(const BlockSearch *search, const Picks *picks, Block *plan);

#endif
