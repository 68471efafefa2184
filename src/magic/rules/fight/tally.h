/* What fights add up to. */
#ifndef MAGIC_RULES_FIGHT_TALLY_H
#define MAGIC_RULES_FIGHT_TALLY_H

#include "magic/model/position.h"
#include "magic/model/score.h"

/* What a fight adds to the whole combat. More is always better for the attacker. */
typedef enum {
    TALLY_MATERIAL,
    TALLY_LIFE,       /* the score's `life` */
    TALLY_AFFLICT,    /* the defender's life lost before damage, */
    TALLY_EARLY_LOSS, /* net, by the end of the first-strike step, */
    TALLY_LOSS,       /* and by the end */
    TALLY_POISON,
    TALLY_COMMANDER, /* 1 when a commander's damage reaches 21 */
    TALLY_COUNT
} TallyPart;

/* The parts that can lose the game, in the order in which a loss is put down to them. */
static const TallyPart lethal_parts[] = {TALLY_LOSS, TALLY_EARLY_LOSS, TALLY_AFFLICT, TALLY_POISON,
                                         TALLY_COMMANDER};

typedef struct {
    int64_t of[TALLY_COUNT];
} Tally;

/* Orders tallies by material and then life. */
static inline int tally_compare(const Tally *one, const Tally *other) {
    TallyPart part =
        one->of[TALLY_MATERIAL] != other->of[TALLY_MATERIAL] ? TALLY_MATERIAL : TALLY_LIFE;
    return (one->of[part] > other->of[part]) - (one->of[part] < other->of[part]);
}

static inline void tally_add(Tally *sum, const Tally *more, int64_t times) {
    for (size_t part = 0; part < TALLY_COUNT; part++) sum->of[part] += more->of[part] * times;
}

static inline Score tally_score(const Tally *tally) {
    return (Score){false, tally->of[TALLY_MATERIAL], tally->of[TALLY_LIFE]};
}

/* The least of each part that loses the game; NEVER for the parts of the score. */
static inline Tally lethal_tally(const Player *defender, int32_t keep_life) {
    int64_t loss = defender->life - player_life_to_keep(defender, keep_life) + 1;
    return (Tally){{[TALLY_MATERIAL] = NEVER,
                    [TALLY_LIFE] = NEVER,
                    [TALLY_AFFLICT] = loss,
                    [TALLY_EARLY_LOSS] = loss,
                    [TALLY_LOSS] = loss,
                    [TALLY_POISON] = ARB_MAGIC_LETHAL_POISON - defender->poison,
                    [TALLY_COMMANDER] = 1}};
}

#endif
