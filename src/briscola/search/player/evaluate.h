/* The searches, which put a value on each card in hand. */
#ifndef BRISCOLA_SEARCH_PLAYER_EVALUATE_H
#define BRISCOLA_SEARCH_PLAYER_EVALUATE_H

#include "briscola/search/player/sampler.h"
#include "core/search.h"

typedef struct {
    arb_card card;
    Value value;
    Value noise;       /* the standard error of its gap to the best card */
    int32_t tie_break; /* decides between equal values */
    bool draw;         /* best play is sure to end level, which an even chance is not */
    bool sure;         /* the value rests on no guess */
} Estimate;

typedef struct {
    int count;
    Estimate cards[ARB_HAND_SIZE];
    bool exact; /* every value is sure */
} Evaluation;

/* How a sampled deal is played on. */
typedef enum {
    BY_NETWORK, /* for a few tricks, after which the critic scores it */
    BY_RULE     /* by the greedy rule, to the end */
} Playout;

/* How hard to think. A node is a card played in a sampled deal. */
typedef struct {
    Playout playout;
    int memory;      /* each other seat's plays that are read for clues */
    int tricks;      /* played out in each deal, this one included; 0 asks the critic at once */
    int least_deals; /* before a card is given up as worse */
    uint64_t nodes;  /* the default budget */
    int last_stop; /* cards before the stock is gone; any nearer, a deal is played out and solved */
    Value slack;   /* a card is given up once it can hardly be better by more than this */
} Effort;

Effort briscola_expert_effort(int seats);

/* For chances that a person will read. The expert's are rougher, since it has only to choose. */
enum { REVIEW_NODES = 100000 };
extern const Effort briscola_review_effort;

/* Best first. */
Evaluation briscola_evaluate(const Network *network, const InfoState *info, const Effort *effort,
                             const arb_search *search);

/* A value as a chance out of ARB_CERTAIN. Only a known result is shown as certain. */
int briscola_chance(Value value, bool sure);

/* The parts of briscola_evaluate, which list the cards in rising order. */

/* The stock is gone: for two seats, and for more. */
Evaluation briscola_minimax(const InfoState *info);
Evaluation briscola_last_tricks(const InfoState *info, const Belief *belief);

enum { EXPECTIMAX_FROM = STOCK_SIZE - 4 };

/* Two seats' last two tricks with a draw: every deal, against the opponent of the belief. */
Evaluation briscola_expectimax(const Network *network, const InfoState *info, const Belief *belief);

/* Earlier: sampled deals, the same for each card. */
Evaluation briscola_monte_carlo(const Network *network, const Effort *effort, Sampler *sampler,
                                Quota *quota);

/* The same numbers for the same state and seed. `purpose` tells apart the uses of one state. */
Random briscola_info_random(const InfoState *info, const arb_search *search, uint64_t purpose);

#endif
