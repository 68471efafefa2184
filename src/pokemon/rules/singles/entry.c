#include "pokemon/rules/singles/entry.h"

#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/singles/turn_end.h"
#include "pokemon/rules/singles/volatiles.h"

BattleState state_at_start(const OneOnOne *question) {
    BattleState state = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Set *set = &question->sides[side].set;
        state.battle.sides[side] = active_as_given(&question->dex, &question->sides[side]);
        state.sides[side].started_ability = state.battle.sides[side].ability;
        for (size_t slot = 0; slot < set->move_count; slot++)
            state.sides[side].pp[slot] = pokemon_move_facts[set->moves[slot].move].pp;
    }
    return state;
}

BattleState first_state(const OneOnOne *question) {
    BattleState state = question->from ? *question->from : state_at_start(question);
    state.progress.phase = PHASE_ENTRY;
    return state;
}

static bool minds_gender(Simulator *sim, Role role) {
    Id ability = active_of(&sim->referee, role)->ability;
    return ability == ABILITY_RIVALRY || ability == ABILITY_CUTE_CHARM ||
           slot_of(set_in_role(sim, role), MOVE_ATTRACT) < SLOT_COUNT;
}

/* Showdown tosses a coin for one that is not given. */
static void settle_genders(Simulator *sim) {
    if (!minds_gender(sim, ATTACKING) && !minds_gender(sim, DEFENDING)) return;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        uint8_t *gender = &active_of(&sim->referee, role)->gender;
        if (!*gender)
            *gender = happens(sim, DIE_GENDER, role, 0, (Odds){1, 2}) ? GENDER_MALE : GENDER_FEMALE;
    }
}

/* Generation 9 has no Mega Evolution and no Z-Moves. A Mega form is taken from the start. */
static void doubt_gear(Simulator *sim, Role role) {
    Referee *referee = &sim->referee;
    const Holder *holder = &referee->holders[role];
    Id item = active_of(referee, role)->item;
    for (const Held *held = holder->held; held < holder->held + holder->count; held++)
        if (held->hook == HOOK_PASSIVE && held->rule->verb == ACT_REMARK)
            perform_row(referee, role, held);
    bool is_mega_stone = pokemon_item_facts[item].flags & ITEM_CHANGES_FORM &&
                         pokemon_takes_mega_place(referee->dex, set_in_role(sim, role));
    if (is_mega_stone || pokemon_item_facts[item].flags & ITEM_IS_Z_CRYSTAL)
        doubt(sim, role, (Origin){FROM_ITEM, item});
}

/* A primal weather goes with the last ability that keeps it up. */
static void end_primal_weather(Simulator *sim, Role role) {
    Referee *referee = &sim->referee;
    Id lost = combatant_of(sim, role)->started_ability;
    const Rule *row =
        row_of(referee->dex, (Origin){FROM_ABILITY, lost}, HOOK_ENTRY, ACT_SET_FIELD, -1);
    if (!row || active_of(referee, role_other(role))->ability == lost) return;
    referee->battle.field &= ~(FIELD_OF(row->amount) & PRIMAL_WEATHER);
    time_field(sim, role);
}

static void start_ability(Simulator *sim, Role role) {
    Referee *referee = &sim->referee;
    Active *active = active_of(referee, role);
    end_primal_weather(sim, role);
    combatant_of(sim, role)->started_ability = active->ability;
    stop_volatile(sim, role, VOLATILE_SLOW_START);
    volatiles_of(sim, role)[VOLATILE_LOAFING] = 0;
    active->conditions &=
        ~(CONDITIONS_OF(CONDITION_ABILITY_ON) | CONDITIONS_OF(CONDITION_LOST_ITEM) |
          CONDITIONS_OF(CONDITION_ABILITY_SPENT));
    active->boosted_stat = 0;
    referee_refresh(referee);
    doubt_gear(sim, role);
    run_hook(referee, role, HOOK_ENTRY);
}

void start_new_abilities(Simulator *sim) {
    Role role = DEFENDING;
    for (int i = 0; i < ROLE_COUNT; i++, role = ATTACKING)
        while (combatant_of(sim, role)->started_ability != active_of(&sim->referee, role)->ability)
            start_ability(sim, role);
}

static void enter(Simulator *sim) {
    Referee *referee = &sim->referee;
    bool both_act = has_hook(referee, ATTACKING, HOOK_ENTRY, false) &&
                    has_hook(referee, DEFENDING, HOOK_ENTRY, false);
    Role role = both_act ? faster_role(sim) : ATTACKING;
    for (int i = 0; i < ROLE_COUNT; i++, role = role_other(role)) {
        doubt_gear(sim, role);
        run_hook(referee, role, HOOK_ENTRY);
        start_new_abilities(sim);
    }
    for (role = 0; role < ROLE_COUNT; role++) {
        run_hook(referee, role, HOOK_READY);
        run_hook(referee, role, HOOK_SURROUNDINGS);
        run_hook(referee, role, HOOK_AFTER_MOVE);
    }
    run_updates(referee);
}

/* The stages that are given came later, and show whatever the entry did to those stats. */
void play_entry(Simulator *sim) {
    Active *actives = sim->referee.battle.sides;
    Boosts given[] = {actives[ATTACKING].boosts, actives[DEFENDING].boosts};
    actives[ATTACKING].boosts = actives[DEFENDING].boosts = (Boosts){{0}};
    settle_genders(sim);
    enter(sim);
    for (Role role = 0; role < ROLE_COUNT; role++)
        for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
            if (given[role].at[stage]) actives[role].boosts.at[stage] = given[role].at[stage];
}

static Type tera_type_of(const Dex *dex, const Set *set) {
    Typing typing = pokemon_typing(dex, pokemon_held_form(dex, set));
    switch (pokemon_number(set->species)) {
    case POKEMON_OGERPON: return typing.types[typing_size(typing) - 1];
    case POKEMON_TERAPAGOS: return ARB_POKEMON_STELLAR;
    default: return set->tera_type ? set->tera_type : typing.types[0];
    }
}

void terastallize(Simulator *sim, Role role) {
    Referee *referee = &sim->referee;
    Active *active = active_of(referee, role);
    active->tera = tera_type_of(referee->dex, set_in_role(sim, role));
    referee->cause = (Origin){0};
    note_event(referee, EVENT_TERASTALLIZED, role, active->tera, 0);
    Id form = tera_form(active->species, active->tera);
    if (change_form(referee, role, form))
        active->ability = pokemon_sole_ability(referee->dex, form);
    start_new_abilities(sim);
    run_updates(referee);
}
