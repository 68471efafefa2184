/* A combat in progress: a position, and the events that change it. */
#ifndef MAGIC_RULES_STEPS_COMBAT_H
#define MAGIC_RULES_STEPS_COMBAT_H

#include "magic/model/position.h"
#include "magic/rules/steps/choices.h"

typedef struct Combat {
    Position *position;
    Trace *trace;
    size_t happened; /* the trace's later events are still to be applied */
    arb_magic_phase phase;
    uint32_t cause; /* as in Event */
    Choices *choices;

    int64_t first_life[PLAYER_COUNT], first_poison;
    bool can_lose;
    int64_t life_to_keep;
    uint32_t commander; /* the first to reach 21, or 0 */
    arb_magic_loss loss;
    bool illegal; /* a division in this line is */
    bool inexact; /* a choice in it may not have been the best */
} Combat;

/* A duel leaves the players out of it, so that nobody can lose. */
#define NOBODY_LOSES (-1)

/* `keep_life` is as in arb_magic_options, or NOBODY_LOSES. */
Combat combat_start(Position *position, Trace *trace, int32_t keep_life);

/* Numbers the next event of the trace, and applies it to the position. */
void combat_apply_next(Combat *combat);
void combat_apply_all(Combat *combat);

/* Adds an event in the present step, and applies it. */
void combat_record(Combat *combat, Event event);

/* The state-based check of the defending player. If it has lost, that ends the trace. */
void combat_check_defender(Combat *combat);

static inline bool combat_is_over(const Combat *combat) {
    return combat->illegal ||
           (combat->loss != ARB_MAGIC_NO_LOSS && combat->loss != ARB_MAGIC_LOSS_BY_KEEP_LIFE);
}

Score combat_score(const Combat *combat);

/* What an effect may do. It chooses among `count` options, as is best for the chooser. */
uint64_t combat_choose(Combat *combat, arb_magic_role chooser, uint64_t count);
void combat_modify(Combat *combat, Reference source, Reference target, int32_t power,
                   int32_t toughness, Duration duration);
void combat_gain_life(Combat *combat, arb_magic_role role, int64_t amount);
void combat_take_defender_life(Combat *combat, int64_t amount);

#endif
