#include "pokemon/rules/singles/pace.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/chart.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/battle/turn.h"
#include "pokemon/rules/singles/reach.h"

static uint16_t mean_damage(Simulator *sim) {
    Referee *referee = &sim->referee;
    use_prepare(referee);
    if (referee->battle.use.traits & IS_STATUS || !chart_meet(referee) ||
        is_blocked_at(sim, DEFENDING, HOOK_IMMUNITY))
        return 0;
    Odds odds = hit_odds(referee), critical = critical_odds(referee);
    HitCounts counts = hit_counts(referee);
    Rolls rolls;
    hit_rolls(referee, critical.cases == critical.of, &rolls);
    int64_t damage = (int64_t)rolls.at[rolls.count / 2] * (counts.least + counts.most) / 2;
    if (use_has(referee, USE_CHARGING) || move_has(move_in_use(sim), NEEDS_RECHARGE | NOT_TWICE))
        damage = damage * 2 / 3;
    return (uint16_t)least_of(damage * odds.cases / odds.of, INT16_MAX);
}

Hitting hitting_of(Simulator *sim) {
    Referee *referee = &sim->referee;
    Dice likeliest = likeliest_dice(), *dice = sim->dice;
    Findings ignored;
    findings_clear(&ignored);
    referee->findings = &ignored;
    sim->dice = &likeliest;
    Hitting hitting = {.faster = (uint16_t)side_of(sim, faster_role(sim))};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Set *set = &sim->question->sides[side].set;
        for (size_t slot = 0; slot < set->move_count; slot++) {
            take_up_move(sim, side, set->moves[slot]);
            Battle before = referee->battle;
            hitting.damage[side][slot] = mean_damage(sim);
            referee->battle = before;
        }
    }
    referee->findings = &sim->findings;
    sim->dice = dice;
    return hitting;
}

/* The commonest of what a Pokémon loses in a turn by itself, in sixteenths of its HP. */
static int sixteenths_lost(const Active *active) {
    int by_status = active->status == STATUS_TOXIC    ? active->toxic_turns + 2
                    : active->status == STATUS_POISON ? 2
                                                      : active->status == STATUS_BURN;
    return by_status + 2 * active_has(active, CONDITION_LEECH_SEED) +
           2 * active_has(active, CONDITION_SALT_CURE) + 2 * (active->item == ITEM_LIFE_ORB) -
           (active->item == ITEM_LEFTOVERS);
}

Pace pace_of(const BattleState *state, const Hitting *hitting) {
    Pace pace = {.faster = hitting->faster};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Combatant *own = &state->sides[side];
        const Active *foe = &state->battle.sides[side_other(side)];
        unsigned lock = own->volatiles[VOLATILE_CHOICE_LOCK];
        int64_t best = 0, most = foe->stats[STAT_HP];
        for (unsigned slot = 0; slot < SLOT_COUNT; slot++)
            if (own->pp[slot] && (!lock || lock == slot + 1))
                best = most_of(best, hitting->damage[side][slot]);
        pace.damage[side] =
            (uint16_t)most_of(best + most * sixteenths_lost(foe) / 16, most / 32 + 1);
    }
    return pace;
}
