#include "pokemon/rules/battle/actions.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/move_type.h"

/* ---- The move ---- */

static Type type_by_user(Referee *referee) {
    const Active *user = active_of(referee, ATTACKING);
    bool item_works = !has_property(referee, ATTACKING, IGNORES_ITEM) &&
                      !(referee->battle.field & FIELD_OF(FIELD_MAGIC_ROOM));
    Battler battler = {referee->sets[ATTACKING],    user->species, user->typing, user->ability,
                       item_works ? user->item : 0, user->tera};
    Type chosen = pokemon_chosen_type(referee->play.attack, &battler);
    return chosen ? chosen : (Type)referee->battle.use.type;
}

static int plain_damage(Referee *referee, Stat attack, Stat defense) {
    int level = 2 * referee->sets[ATTACKING]->level / 5 + 2;
    return level * referee->move->power * staged_stat(referee, ATTACKING, attack) /
           (int)most_of(staged_stat(referee, DEFENDING, defense), 1) / 50;
}

int physical_lead(Referee *referee) {
    return plain_damage(referee, STAT_ATK, STAT_DEF) - plain_damage(referee, STAT_SPA, STAT_SPD);
}

static bool is_better_physical(Referee *referee, bool by_damage) {
    if (by_damage) return physical_lead(referee) > 0;
    return staged_stat(referee, ATTACKING, STAT_ATK) > staged_stat(referee, ATTACKING, STAT_SPA);
}

static bool change_move(Referee *referee, const Rule *rule) {
    Use *use = &referee->battle.use, before = *use;
    switch (rule->verb) {
    case ACT_RETYPE: use->type = (Type)rule->amount; break;
    case ACT_RETYPE_BY_USER: use->type = type_by_user(referee); break;
    case ACT_CHOOSE_CATEGORY:
        if (!referee->play.category && is_better_physical(referee, rule->amount))
            use->category = CATEGORY_PHYSICAL;
        break;
    case ACT_ADD_TRAITS: use->traits |= (uint32_t)rule->amount; break;
    case ACT_DROP_TRAITS: use->traits &= ~(uint32_t)rule->amount; break;
    case ACT_MARK: use->flags |= (uint32_t)rule->amount; break;
    default: use->priority = (int8_t)(use->priority + rule->amount);
    }
    return memcmp(use, &before, sizeof before) != 0;
}

/* ---- HP ---- */

static bool sap(Referee *referee, Role role, int amount) {
    if (!hurt(referee, role, amount)) return false;
    drain(referee, role_other(role), amount);
    return true;
}

static int hazard_damage(const Referee *referee, const Active *active, Type type, int parts) {
    Typing typing = active_typing(active);
    const uint8_t *halves = referee->dex->chart->halves[type];
    return active_base_hp(active) * halves[typing.types[0]] * halves[typing.types[1]] / (4 * parts);
}

/* `ripeness` is 2 for a berry under Ripen, and otherwise 1. */
static bool change_hp(Referee *referee, Role role, const Rule *rule, int ripeness) {
    enum { MOST_TOXIC_TURNS = 15 };
    Active *active = active_of(referee, role);
    int base = active_base_hp(active), per = (int)most_of(rule->per, 1),
        share = base * rule->amount / per;
    switch (rule->verb) {
    case ACT_HEAL: return heal(referee, role, ripeness * share);
    case ACT_HEAL_POINTS: return heal(referee, role, ripeness * rule->amount);
    case ACT_HEAL_BY_DEALT:
        return referee->battle.use.dealt && heal(referee, role, referee->battle.use.dealt / per);
    case ACT_HURT: return hurt(referee, role, ripeness * base / per);
    case ACT_HURT_ROUNDED: return hurt(referee, role, (base + per / 2) / per);
    case ACT_HURT_BY_TYPE:
        return hurt(referee, role, hazard_damage(referee, active, (Type)rule->amount, per));
    case ACT_HURT_BY_TOXIC:
        if (active->toxic_turns < MOST_TOXIC_TURNS) active->toxic_turns++;
        return hurt(referee, role, (int)most_of(share, 1) * active->toxic_turns);
    case ACT_SAP: return sap(referee, role, (int)most_of(share, 1));
    default: lose_hp(referee, role, active->stats[STAT_HP]); return true;
    }
}

/* ---- Stages ---- */

Boosts boosts_of(int stages, int change) {
    Boosts boosts = {{0}};
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (stages >> stage & 1) boosts.at[stage] = (int8_t)change;
    return boosts;
}

static bool download(Referee *referee, Role role) {
    Role foe = role_other(role);
    bool physical = staged_stat(referee, foe, STAT_DEF) < staged_stat(referee, foe, STAT_SPD);
    return change_stages(referee, role, boosts_of(1 << (physical ? STAT_ATK : STAT_SPA), 1), false);
}

static bool clear_stages(Referee *referee, Role role, bool only_lowered) {
    Boosts *boosts = &active_of(referee, role)->boosts, before = *boosts;
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++) {
        if (!boosts->at[stage] || (only_lowered && boosts->at[stage] > 0)) continue;
        note_event(referee, EVENT_STAGE, role, stage, -boosts->at[stage]);
        boosts->at[stage] = 0;
    }
    return memcmp(boosts, &before, sizeof before) != 0;
}

static bool steal_stages(Referee *referee, Role role) {
    Boosts *theirs = &active_of(referee, role_other(role))->boosts, taken = {{0}};
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++) {
        if (theirs->at[stage] <= 0) continue;
        taken.at[stage] = theirs->at[stage];
        theirs->at[stage] = 0;
    }
    return change_stages(referee, role, taken, false);
}

/* It is chosen by the stages of that moment. Those given with a question came later. */
static Stat best_stat(Referee *referee, Role role) {
    int (*value_of)(Referee *, Role, Stat) = referee->extension ? staged_stat : stat_of;
    Stat best = STAT_ATK;
    for (Stat stat = STAT_DEF; stat < STAT_COUNT; stat++)
        if (value_of(referee, role, stat) > value_of(referee, role, best)) best = stat;
    return best;
}

static bool change_boosts(Referee *referee, Role role, const Rule *rule, int ripeness) {
    switch (rule->verb) {
    case ACT_BOOST:
        return change_stages(referee, role, boosts_of(rule->amount, ripeness * rule->per),
                             rule->flags & RULE_TO_FOE);
    case ACT_BOOST_BY_DOWNLOAD: return download(referee, role);
    case ACT_CLEAR_STAGES: return clear_stages(referee, role, rule->amount);
    case ACT_STEAL_STAGES: return steal_stages(referee, role);
    default:
        active_of(referee, role)->boosted_stat =
            rule->amount ? (uint8_t)best_stat(referee, role) : 0;
        return true;
    }
}

/* ---- The rest of a Pokémon ---- */

static bool may_lose_ability(const Referee *referee, Role role, unsigned flag) {
    return !(pokemon_ability_flags[referee->battle.sides[role].ability] & flag) &&
           !has_property(referee, role, KEEPS_ABILITY);
}

static void swap_abilities(Referee *referee) {
    Active *sides = referee->battle.sides;
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (!may_lose_ability(referee, role, ABILITY_IS_UNSWAPPABLE)) return;
    Id kept = sides[ATTACKING].ability;
    sides[ATTACKING].ability = sides[DEFENDING].ability;
    sides[DEFENDING].ability = kept;
}

/* A Pokémon that has Terastallized keeps its types, old and new. */
static void change_types(Referee *referee, Active *active, const Rule *rule) {
    Type type = rule->verb == ACT_TAKE_MOVE_TYPE ? referee->battle.use.type : (Type)rule->amount;
    Typing *typing = &active->typing;
    if (active->tera || (rule->verb == ACT_TAKE_MOVE_TYPE && !type)) return;
    if (rule->verb == ACT_LOSE_TYPE) {
        *typing = typing_of(typing->types[typing->types[0] == type], ARB_POKEMON_NO_TYPE);
    } else {
        *typing = type ? typing_of(type, 0) : pokemon_typing(referee->dex, active->species);
    }
}

/* Those that need no telling but the name of their cause. */
static bool change_quietly(Referee *referee, Role role, const Rule *rule) {
    Active *active = active_of(referee, role), before = *active;
    switch (rule->verb) {
    case ACT_CURE: active->status = active->toxic_turns = 0; break;
    case ACT_ADD_CONDITION: active->conditions |= CONDITIONS_OF(rule->amount); break;
    case ACT_END_CONDITION: active->conditions &= ~CONDITIONS_OF(rule->amount); break;
    case ACT_GIVE_ABILITY:
        if (may_lose_ability(referee, role, ABILITY_IS_INNATE)) active->ability = (Id)rule->amount;
        break;
    case ACT_SWAP_ABILITIES: swap_abilities(referee); break;
    case ACT_REGROW_BERRY:
        active->item = active->last_berry;
        active->last_berry = 0;
        break;
    default: change_types(referee, active, rule);
    }
    if (memcmp(active, &before, sizeof before) == 0) return false;
    bool is_bookkeeping = rule->verb == ACT_END_CONDITION ||
                          (rule->verb == ACT_ADD_CONDITION && rule->amount >= CONDITION_ABILITY_ON);
    if (!is_bookkeeping) note_event(referee, EVENT_OTHER, role, 0, 0);
    if (!is_bookkeeping && referee->cause.kind != FROM_MOVE) note_acting(referee, role);
    return true;
}

static bool change_field(Referee *referee, Role holder, const Rule *rule) {
    Field *field = &referee->battle.field, before = *field;
    if (rule->verb == ACT_END_FIELD) {
        *field &= ~(Field)rule->amount;
    } else if (!(*field & PRIMAL_WEATHER) ||
               !(FIELD_OF(rule->amount) & (ANY_WEATHER ^ PRIMAL_WEATHER))) {
        *field = field_with(*field, (FieldEffect)rule->amount);
    }
    if (*field == before) return false;
    note_event(referee, EVENT_OTHER, holder, 0, 0);
    note_acting(referee, holder);
    return true;
}

static bool do_verb(Referee *referee, Role holder, const Held *held);

/* It has its effect whatever the eater's HP, but cures only the statuses that it is for. */
static bool eat_other_berry(Referee *referee, Role eater) {
    Origin berry = {FROM_ITEM, active_of(referee, role_other(eater))->item};
    lose_item(referee, role_other(eater));
    for (const Rule *rule = rules_of(berry); rule && rule->hook; rule++)
        if ((rule->hook == HOOK_UPDATE || rule->hook == HOOK_AFTER_USE) &&
            rule_is_in(rule, referee->dex->edition) &&
            (rule->verb != ACT_CURE ||
             rule->tests[0].value >> active_of(referee, eater)->status & 1))
            do_verb(referee, eater, &(Held){rule, berry});
    return true;
}

static bool do_verb(Referee *referee, Role holder, const Held *held) {
    const Rule *rule = held->rule;
    Role role = rule->flags & RULE_TO_FOE ? role_other(holder) : holder;
    bool is_ripe = held->origin.kind == FROM_ITEM && has_property(referee, holder, RIPENS) &&
                   pokemon_item_facts[held->origin.id].flags & ITEM_IS_BERRY;
    if (rule->verb >= FIRST_BATTLE_VERB) return referee->extension->perform(referee, holder, held);
    if (rule->verb < ACT_RETYPE) return true; /* for its caller to read */
    if (rule->verb < ACT_HEAL) return change_move(referee, rule);
    if (rule->verb < ACT_BOOST) return change_hp(referee, role, rule, 1 + is_ripe);
    if (rule->verb < ACT_GIVE_STATUS) return change_boosts(referee, role, rule, 1 + is_ripe);
    switch (rule->verb) {
    case ACT_GIVE_STATUS: return give_status(referee, role, (Status)rule->amount, role != holder);
    case ACT_CHANGE_FORM: return change_form(referee, role, (Id)rule->amount);
    case ACT_LOSE_ITEM: lose_item(referee, role); return true;
    case ACT_EAT_BERRY: return eat_other_berry(referee, role);
    case ACT_TAKE_ITEM: return take_item(referee, role);
    case ACT_SET_FIELD:
    case ACT_END_FIELD: return change_field(referee, holder, rule);
    case ACT_REMARK:
        findings_add(referee->findings, held->origin, holder,
                     FOUND_REMARK + (unsigned)rule->amount);
        return false;
    default: return change_quietly(referee, role, rule);
    }
}

/* What happens up to a hit bears on its damage, except the ending of a screen. */
static bool shapes_damage(const Rule *rule) {
    bool is_early = rule->hook >= HOOK_MOVE && rule->hook <= HOOK_IMMUNITY;
    return (is_early || rule->hook == HOOK_SURROUNDINGS) && rule->verb != ACT_ADD_CONDITION &&
           rule->verb != ACT_HASTEN && rule->verb != ACT_BOOST_BEST_STAT && rule->verb != ACT_NONE;
}

bool perform_row(Referee *referee, Role holder, const Held *held) {
    referee->cause = held->origin;
    referee->cause_holder = holder;
    bool acted = do_verb(referee, holder, held);
    if (acted && shapes_damage(held->rule)) credit_row(referee, holder, held);
    /* Comatose passes for sleep, but no berry cures it. */
    if (!(held->rule->flags & RULE_CONSUMES) || (held->rule->verb == ACT_CURE && !acted))
        return acted;
    use_up_item(referee, holder);
    return true;
}

bool perform_rows(Referee *referee, Cursor cursor) {
    bool acted = false;
    Origin ended = {0};
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        if (held->origin.kind == ended.kind && held->origin.id == ended.id) continue;
        acted |= perform_row(referee, cursor.holder, held);
        if (held->rule->flags & RULE_ENDS_LIST) ended = held->origin;
    }
    if (acted) referee_refresh(referee);
    return acted;
}

void run_updates(Referee *referee) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (has_fainted(referee, role)) continue;
        run_hook(referee, role, HOOK_SURROUNDINGS);
        run_hook(referee, role, HOOK_UPDATE);
    }
}
