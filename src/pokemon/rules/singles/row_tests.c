#include "pokemon/rules/singles/row_tests.h"

#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/singles/choices.h"

bool secondary_happens(Simulator *sim, unsigned percent) {
    Odds odds = {percent << has_property(&sim->referee, ATTACKING, DOUBLES_CHANCES), 100};
    return happens(sim, DIE_SECONDARY, ATTACKING, sim->referee.battle.use.hits_made, odds);
}

static bool will_attack(Simulator *sim, Role role, int least_priority) {
    Id move = move_to_come(sim, role);
    return move && combatant_of(sim, role)->priority >= least_priority &&
           pokemon_move_era(sim->referee.dex, move)->category != CATEGORY_STATUS;
}

static bool moves_pass(Simulator *sim, Role role, TestKind kind) {
    const Set *set = set_in_role(sim, role);
    const Combatant *own = combatant_of(sim, role);
    bool is_out = false, dances = false, has_unused = set->move_count < 2;
    for (size_t slot = 0; slot < set->move_count; slot++) {
        Id move = set->moves[slot].move;
        is_out |= !own->pp[slot];
        dances |= move_has(move, IS_DANCE);
        has_unused |=
            move != move_in_use(sim) && !(own->volatiles[VOLATILE_USED_MOVES] >> slot & 1);
    }
    return kind == TEST_OUT_OF_PP ? is_out : kind == TEST_DANCES ? dances : !has_unused;
}

bool passes_in_battle(Referee *referee, Role role, const Test *test) {
    Simulator *sim = simulator_of(referee);
    const Active *active = active_of(referee, role);
    int value = (int)test->value;
    switch (test->kind) {
    case TEST_VOLATILE: return volatiles_of(sim, role)[value & 0xFF] >= value >> 8;
    case TEST_WORKING_ABILITY: return working_ability(sim, role) == value;
    case TEST_WORKING_ITEM: return working_item(sim, role) == value;
    case TEST_KNOWS: return slot_of(set_in_role(sim, role), (Id)value) < SLOT_COUNT;
    case TEST_HIDDEN: return is_hidden(sim, role);
    case TEST_REMEMBERS: return remembers(sim, role, (Volatile)value);
    case TEST_FACT: return move_has(move_in_use(sim), test->value);
    case TEST_CHANCE: return happens_by_chance(sim, (Odds){test->value, 100});
    case TEST_SECONDARY: return secondary_happens(sim, test->value);
    case TEST_BY_FOE: return referee->cause_holder != role;
    case TEST_FIRST_TURN: return sim->progress.turn == 0;
    case TEST_WILL_ATTACK: return will_attack(sim, role, value + LOWEST_PRIORITY);
    case TEST_CAN_PAY:
        return active->stats[STAT_HP] > 1 &&
               !hp_at_most(referee, role, active->stats[STAT_HP] * value / 100);
    case TEST_ATTACK_STAGE: return active->boosts.at[STAT_ATK] == value - MAX_STAGE;
    case TEST_DISLIKES: return nature_sign(set_in_role(sim, role)->nature, (Stat)value) < 0;
    case TEST_FLINCHES: return pokemon_move_facts[move_in_use(sim)].flinch_percent;
    case TEST_CATEGORIES_TIE: return physical_lead(referee) == 0;
    case TEST_SUBSTITUTE: return combatant_of(sim, role)->substitute;
    default: return moves_pass(sim, role, test->kind);
    }
}
