#include "pokemon/rules/singles/memory.h"

#include "core/numbers.h"
#include "pokemon/rules/singles/rows/lists.h"

typedef struct {
    uint64_t own, foe;
    int drained_pp; /* from the foe's last move */
    bool restores_pp, calls_moves, copies_moves;
} Needs;

static void add_needs(Needs *needs, Origin origin) {
    for (const Rule *rule = battle_rules_of(origin); rule && rule->hook; rule++) {
        uint64_t *remembered = rule->flags & RULE_TO_FOE ? &needs->foe : &needs->own;
        if (rule->verb == ACT_REMEMBER) *remembered |= (uint64_t)1 << rule->amount;
        if (rule->verb == ACT_DRAIN_PP)
            needs->drained_pp = (int)most_of(needs->drained_pp, rule->amount);
        needs->restores_pp |= rule->verb == ACT_RESTORE_PP;
        needs->calls_moves |= rule->verb == ACT_CALL_MOVE;
        needs->copies_moves |= rule->verb == ACT_CALL_MOVE && !rule->amount;
    }
}

static bool either_has(const BattleState *start, Id ability) {
    return start->battle.sides[FIRST_SIDE].ability == ability ||
           start->battle.sides[SECOND_SIDE].ability == ability;
}

/* Items change hands, and so either side's counts for both. */
static Needs needs_of(const OneOnOne *question, Side side) {
    Needs needs = {0};
    const Set *set = &question->sides[side].set;
    for (size_t slot = 0; slot < set->move_count; slot++)
        add_needs(&needs, (Origin){FROM_MOVE, set->moves[slot].move});
    for (Side holder = 0; holder < SIDE_COUNT; holder++)
        add_needs(&needs, (Origin){FROM_ITEM, question->sides[holder].set.item});
    return needs;
}

/* A drain may come on a turn after the move's use, and twice on one by Magic Bounce. */
static void count_pp_a_turn(Simulator *sim, const BattleState *start, const Needs needs[],
                            Side side) {
    const Set *set = &sim->question->sides[side].set;
    bool is_pressed = either_has(start, ABILITY_TRACE)
                          ? either_has(start, ABILITY_PRESSURE)
                          : start->battle.sides[side_other(side)].ability == ABILITY_PRESSURE;
    int drained = 2 * (needs[FIRST_SIDE].drained_pp + needs[SECOND_SIDE].drained_pp);
    for (size_t slot = 0; slot < set->move_count; slot++) {
        bool feels = needs[side].calls_moves || move_has(set->moves[slot].move, FEELS_PRESSURE);
        sim->pp_a_turn[side][slot] =
            needs[side].restores_pp ? 0 : (uint8_t)(1 + (is_pressed && feels) + drained);
    }
}

void decide_memory(Simulator *sim, const BattleState *start) {
    Needs needs[] = {needs_of(sim->question, FIRST_SIDE), needs_of(sim->question, SECOND_SIDE)};
    sim->remembers_last_move = needs[FIRST_SIDE].copies_moves || needs[SECOND_SIDE].copies_moves;
    bool moves_change_hands = sim->remembers_last_move || either_has(start, ABILITY_MAGIC_BOUNCE);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Needs *other = &needs[side_other(side)];
        sim->remembered[side] = needs[side].own | other->foe;
        if (moves_change_hands) sim->remembered[side] |= needs[side].foe | other->own;
        count_pp_a_turn(sim, start, needs, side);
    }
}

void mark_ample_pp(const Simulator *sim, Side side, int turns, uint8_t pp[SLOT_COUNT]) {
    for (size_t slot = 0; slot < sim->question->sides[side].set.move_count; slot++) {
        int cost = sim->pp_a_turn[side][slot];
        if (cost && pp[slot] > cost * turns) pp[slot] = AMPLE_PP;
    }
}

void forget_ample_pp(Simulator *sim) {
    for (Side side = 0; side < SIDE_COUNT && sim->horizon; side++)
        mark_ample_pp(sim, side, sim->horizon - sim->progress.turn, sim->sides[side].pp);
}
