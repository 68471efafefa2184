/* Choosing among the rosters' groups, through the integer program. */
#ifndef MAGIC_SOLVE_PICKS_H
#define MAGIC_SOLVE_PICKS_H

#include "magic/solve/defence.h"

/* In a pick, stands for the party's hope. */
enum { GROUP_HOPE = INT32_MAX };

/* Make one part least, and then another. */
typedef struct {
    TallyPart first, second;
    unsigned dangers;  /* the parts that must stay short of lethal */
    int64_t ceiling;   /* on the first */
    int64_t enough[2]; /* stop at these, or less */
} Goal;

typedef struct {
    bool found, finished;
    Tally tally;      /* of Defence.chosen */
    int64_t bound[2]; /* on the first part, and on the second when the first is at its bound */
} Finding;

bool picks_add(Picks *picks, Pick pick);

/* Offers every group; with `hopeful`, also the hope of each partial roster. */
bool picks_offer_all(Defence *defence, bool hopeful);

/* The goal of the least score among blocks that survive. */
Goal goal_of_score(const Defence *defence, Score enough);

/* Chooses among those offered, which it uses up. */
arb_status picks_choose(Defence *defence, Goal goal, Finding *finding, arb_error *error);

/* Prices those offered, for the least material. The first rows are the kinds of blocker. */
arb_status picks_price(Defence *defence, Tariff *tariff, arb_error *error);

void picks_write_plan(const Defence *defence, const Picks *picks, Post *plan);

static inline Score tally_score(const Tally *tally) {
    return (Score){false, tally->of[TALLY_MATERIAL], tally->of[TALLY_LIFE]};
}

#endif
