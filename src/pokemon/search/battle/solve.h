/* The chance to win a one-on-one battle when both sides choose as well as can be. */
#ifndef POKEMON_SEARCH_BATTLE_SOLVE_H
#define POKEMON_SEARCH_BATTLE_SOLVE_H

#include "pokemon/rules/singles/choices.h"
#include "pokemon/search/battle/grid_game.h"

enum { BATTLE_BUDGET = 12000000, BATTLE_MEGABYTES = 800 };

typedef struct {
    Bounds win;
    Findings doubts; /* their holders are sides */
    uint64_t nodes;
} BattleValue;

enum { LINE_LIMIT = 12, LINE_EVENT_LIMIT = 64 };

/* Its events go by side. */
typedef struct {
    Event events[LINE_EVENT_LIMIT];
    size_t event_count;
    Id chosen[SIDE_COUNT]; /* the moves, where there was a choice */
} LineTurn;

/* The entry, and then turns with each side's likeliest choice and the likeliest dice. */
typedef struct {
    LineTurn turns[1 + LINE_LIMIT];
    size_t count;
    Progress end; /* which has only the first to faint */
    bool have_both_fainted;
} Line;

typedef struct {
    BattleValue value;
    /* The rest is of the likeliest state after the entry. Dice there can make others. */
    BattleState opening;
    bool has_other_openings;
    Choices choices[SIDE_COUNT];
    GridGame table;
    Mix mixes[SIDE_COUNT];
    Line line;
} BattleSolution;

/* Each stops once the bounds are within `goal`. Both fail only for want of memory. The second then
 * spends a little more on the table, the line, and narrower bounds. */
arb_status battle_value(const OneOnOne *question, Share goal, const arb_search *search,
                        BattleValue *value, Refusal *error);
arb_status battle_solve(const OneOnOne *question, Share goal, const arb_search *search,
                        BattleSolution *solution, Refusal *error);

#endif
