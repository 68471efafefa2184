/* The searches, which put a value on each card in hand. */
#ifndef BRISCOLA_PLAYER_JUDGE_H
#define BRISCOLA_PLAYER_JUDGE_H

#include "briscola/player/belief.h"
#include "core/search.h"

typedef struct {
    arb_card card;
    Value value;
    Value noise;   /* the standard error of its gap to the best card */
    int32_t merit; /* decides between equal values */
} Estimate;

typedef struct {
    int count;
    Estimate cards[ARB_HAND_SIZE];
    bool exact;
} Judgement;

/* How a sampled deal is played on. */
typedef enum {
    BY_NETWORK, /* for a few tricks, after which the critic scores it */
    BY_RULE     /* by the greedy rule, to the end */
} Playout;

/* How hard to think. A node is a card played in a sampled deal. */
typedef struct {
    Playout playout;
    int memory;      /* the other seat's plays that are read for clues */
    int tricks;      /* played out in each deal, this one included; 0 asks the critic at once */
    int least_deals; /* before a card is given up as worse */
    uint64_t nodes;  /* the default budget */
} Effort;

extern const Effort briscola_expert_effort;

/* Best first. */
Judgement briscola_judge(const Network *network, const Sight *sight, const Effort *effort,
                         const arb_search *search);

/* A value as a chance out of ARB_CERTAIN. Only a known result is shown as certain. */
int briscola_chance(Value value, bool exact);

/* The parts of briscola_judge, which list the cards in rising order. */

/* The stock is gone. */
Judgement briscola_judge_open(const Scene *scene, arb_cards mine, arb_cards theirs);

enum { ENDING_FROM = OPEN_FROM - 4 };

/* The last two tricks with a draw: every deal, with the network as the opponent. */
Judgement briscola_judge_ending(const Network *network, const Sight *sight, const Belief *belief);

/* Earlier: sampled deals, the same for each card. */
Judgement briscola_judge_samples(const Network *network, const Sight *sight, const Effort *effort,
                                 Dealer *dealer, Quota *quota);

/* The same numbers for the same view and seed. `purpose` tells apart the uses of one view. */
Random briscola_sight_random(const Sight *sight, const arb_search *search, uint64_t purpose);

#endif
