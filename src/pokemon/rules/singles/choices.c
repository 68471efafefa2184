#include "pokemon/rules/singles/choices.h"

Interruption restriction_on(Simulator *sim, Role role, Id move) {
    const uint8_t *own = volatiles_of(sim, role);
    Role foe = role_other(role);
    uint32_t traits = pokemon_move_era(sim->referee.dex, move)->traits;
    if (own[VOLATILE_DISABLE] &&
        set_in_role(sim, role)->moves[own[VOLATILE_DISABLED_MOVE] - 1].move == move)
        return BY_DISABLE;
    if (sim->referee.battle.field & FIELD_OF(FIELD_GRAVITY) && move_has(move, NOT_IN_GRAVITY))
        return BY_GRAVITY;
    if (own[VOLATILE_HEAL_BLOCK] && move_has(move, IS_HEALING)) return BY_HEAL_BLOCK;
    if (own[VOLATILE_THROAT_CHOP] && traits & IS_SOUND) return BY_THROAT_CHOP;
    if (own[VOLATILE_TAUNT] && traits & IS_STATUS) return BY_TAUNT;
    if (volatiles_of(sim, foe)[VOLATILE_IMPRISON] &&
        slot_of(set_in_role(sim, foe), move) < SLOT_COUNT)
        return BY_IMPRISON;
    return NOT_INTERRUPTED;
}

bool has_choice_lock(const Simulator *sim, Role role) {
    Id item = working_item(sim, role);
    return item == ITEM_CHOICE_BAND || item == ITEM_CHOICE_SPECS || item == ITEM_CHOICE_SCARF ||
           working_ability(sim, role) == ABILITY_GORILLA_TACTICS;
}

static bool is_held_to_another(Simulator *sim, Role role, unsigned slot) {
    const uint8_t *own = volatiles_of(sim, role);
    unsigned locked = has_choice_lock(sim, role) ? own[VOLATILE_CHOICE_LOCK] : 0;
    return (locked && locked != slot + 1) ||
           (own[VOLATILE_ENCORE] && own[VOLATILE_ENCORED_MOVE] != slot + 1);
}

static bool may_choose(Simulator *sim, Role role, unsigned slot) {
    const Combatant *own = combatant_of(sim, role);
    Id move = set_in_role(sim, role)->moves[slot].move;
    if (!own->pp[slot] || is_held_to_another(sim, role, slot)) return false;
    if (own->volatiles[VOLATILE_LAST_MOVE] == slot + 1 &&
        (own->volatiles[VOLATILE_TORMENT] || move_has(move, NOT_TWICE)))
        return false;
    if (working_item(sim, role) == ITEM_ASSAULT_VEST && move != MOVE_ME_FIRST &&
        pokemon_move_era(sim->referee.dex, move)->traits & IS_STATUS)
        return false;
    return !restriction_on(sim, role, move);
}

/* The script's move for this turn if it can be chosen, and otherwise the first that can. */
static void follow_script(const Script *script, unsigned turn, Choices *choices) {
    uint8_t wanted = script->slots[turn < script->count ? turn : script->count - 1U];
    if (memchr(choices->at, wanted, choices->count)) choices->at[0] = wanted;
    choices->count = 1;
}

static bool can_terastallize(const Active *active) {
    Id form = active->species;
    return !active->tera && !pokemon_is_mega(form) && form != POKEMON_GROUDON_PRIMAL &&
           form != POKEMON_KYOGRE_PRIMAL;
}

Choices choices_of(Simulator *sim, Side side) {
    Role role = role_of(sim, side);
    const Combatant *own = &sim->sides[side];
    Choices choices = {0};
    if (!own->locked_move && !own->volatiles[VOLATILE_RECHARGE])
        for (uint8_t slot = 0; slot < sim->question->sides[side].set.move_count; slot++)
            if (may_choose(sim, role, slot)) choices.at[choices.count++] = slot;
    if (!choices.count) return (Choices){1, {CHOICE_FORCED}};
    const Script *script = &sim->question->scripts[side];
    if (script->count) follow_script(script, sim->progress.turn, &choices);
    if (!sim->question->may_terastallize[side] || !can_terastallize(active_of(&sim->referee, role)))
        return choices;
    for (unsigned i = 0, plain = choices.count; i < plain; i++)
        choices.at[choices.count++] = choices.at[i] | CHOICE_TERA;
    return choices;
}

Attack attack_chosen(const Simulator *sim, Side side, Choice choice) {
    const Combatant *own = &sim->sides[side];
    if (choice != CHOICE_FORCED) return sim->question->sides[side].set.moves[choice & CHOICE_SLOT];
    if (own->volatiles[VOLATILE_RECHARGE]) return (Attack){0};
    return (Attack){own->locked_move ? own->locked_move : MOVE_STRUGGLE};
}

Id move_to_come(Simulator *sim, Role role) {
    const Combatant *own = combatant_of(sim, role);
    return own->will_move ? attack_chosen(sim, side_of(sim, role), own->choice).move : 0;
}
