#include "pokemon/rules/battle/changes.h"

#include "core/numbers.h"
#include "pokemon/model/training.h"
#include "pokemon/rules/battle/row_tests.h"

void note_event(Referee *referee, EventKind kind, Role role, int first, int second) {
    Event event = {(uint8_t)kind, HOOK_NONE, (uint8_t)role, referee->cause, first, second};
    log_add(referee->log, event);
    if (referee->extension) referee->extension->notice(referee, &event);
}

static void note_finding(Referee *referee, Role role, FindingKind kind) {
    if (role == DEFENDING)
        findings_add(referee->findings, referee->cause, referee->cause_holder, kind);
}

void note_acting(Referee *referee, Role role) { note_finding(referee, role, FOUND_ACTING); }

void lose_hp(Referee *referee, Role role, int amount) {
    Active *active = active_of(referee, role);
    int before = active->hp;
    if (hp_at_most(referee, role, amount)) {
        set_hp(referee, role, referee->undying);
    } else {
        active->hp = (uint16_t)(before - amount);
    }
    note_event(referee, EVENT_HP, role, active->hp - before, active->hp);
}

bool hurt(Referee *referee, Role role, int amount) {
    if (has_fainted(referee, role)) return false;
    const Held *guard = property_source(referee, role, ONLY_HURT_BY_ATTACKS);
    if (guard && role == DEFENDING)
        findings_add(referee->findings, guard->origin, role, FOUND_ACTING);
    if (guard) return false;
    lose_hp(referee, role, (int)most_of(amount, 1));
    note_finding(referee, role, FOUND_HURTING);
    return true;
}

/* Whether it would pass its greatest HP. The watch is for one step of a distribution, in which the
 * user's HP is known, and a target near its greatest would not end with as much less as it had. */
static bool would_overflow(Referee *referee, Role role, int amount) {
    const Active *active = active_of(referee, role);
    int limit = active->stats[STAT_HP] - amount;
    if (referee->observer) return !hp_at_most(referee, role, limit);
    if (role == DEFENDING && !hp_at_most(referee, role, limit)) exact_hp(referee, role);
    return active->hp > limit;
}

bool heal(Referee *referee, Role role, int amount) {
    Active *active = active_of(referee, role);
    if (has_fainted(referee, role) || has_property(referee, role, CANNOT_HEAL)) return false;
    int most = active->stats[STAT_HP], before = active->hp;
    amount = (int)most_of(amount, 1);
    if (!would_overflow(referee, role, amount)) {
        active->hp = (uint16_t)(before + amount);
    } else {
        if (would_overflow(referee, role, 1)) return false;
        set_hp(referee, role, most);
    }
    note_finding(referee, role, FOUND_HEALING);
    note_event(referee, EVENT_HP, role, active->hp - before, active->hp);
    return true;
}

int with_big_root(const Referee *referee, Role role, int amount) {
    enum { BIG_ROOT = 5324 };
    return has_property(referee, role, DRAINS_MORE) ? (amount * BIG_ROOT + 2047) / 4096 : amount;
}

void drain(Referee *referee, Role role, int amount) {
    amount = with_big_root(referee, role, amount);
    if (has_property(referee, role_other(role), HURTS_DRAINERS)) {
        hurt(referee, role, amount);
    } else {
        heal(referee, role, amount);
    }
}

static bool is_prevented(Referee *referee, Role role, Hook hook, int what) {
    Cursor cursor = {role, hook};
    for (const Held *held; (held = rule_next(referee, &cursor));)
        if (held->rule->verb == ACT_PREVENT && held->rule->amount >> what & 1) return true;
    return false;
}

/* Returns the change that was made. */
static int move_stage(Referee *referee, Role role, int stage, int change) {
    int8_t *value = &active_of(referee, role)->boosts.at[stage];
    int before = (int)*value;
    *value = (int8_t)most_of(-MAX_STAGE, least_of(MAX_STAGE, before + change));
    if (*value == before) return 0;
    if (referee->cause.kind != FROM_MOVE) note_acting(referee, role);
    note_event(referee, EVENT_STAGE, role, stage, *value - before);
    return *value - before;
}

static int as_it_takes(const Referee *referee, Role role, int change) {
    if (has_property(referee, role, REVERSES_STAGES)) return -change;
    return has_property(referee, role, DOUBLES_CHANGES) ? 2 * change : change;
}

static void copy_raises(Referee *referee, Role role, Boosts raises) {
    const Held *source = property_source(referee, role, COPIES_RAISES);
    if (!source || (source->origin.kind == FROM_ITEM && !active_of(referee, role)->item)) return;
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        move_stage(referee, role, stage, as_it_takes(referee, role, raises.at[stage]));
    if (source->origin.kind == FROM_ITEM) lose_item(referee, role);
}

static bool lower_by_foe(Referee *referee, Role role, int stage, int change) {
    if (is_prevented(referee, role, HOOK_DROP, stage)) return false;
    if (has_property(referee, role, REFLECTS_DROPS)) {
        role = role_other(role);
        change = as_it_takes(referee, role, change);
        if (change < 0 && is_prevented(referee, role, HOOK_DROP, stage)) return false;
    }
    if (!move_stage(referee, role, stage, change)) return false;
    bool defies = has_property(referee, role, DEFIES_DROPS);
    if (!defies && !has_property(referee, role, COMPETES_ON_DROPS)) return true;
    Boosts raises = {{0}};
    Stat stat = defies ? STAT_ATK : STAT_SPA;
    raises.at[stat] = (int8_t)move_stage(referee, role, (int)stat, 2);
    if (raises.at[stat]) copy_raises(referee, role_other(role), raises);
    return true;
}

bool change_stages(Referee *referee, Role role, Boosts changes, bool by_foe) {
    Boosts raises = {{0}};
    bool changed = false, raised = false;
    for (int stage = STAT_ATK; stage < STAGE_COUNT && !has_fainted(referee, role); stage++) {
        if (!changes.at[stage]) continue;
        int change = as_it_takes(referee, role, changes.at[stage]);
        if (change < 0 && by_foe) {
            changed |= lower_by_foe(referee, role, stage, change);
            continue;
        }
        change = move_stage(referee, role, stage, change);
        raises.at[stage] = (int8_t)most_of(change, 0);
        changed |= change != 0;
        raised |= change > 0;
    }
    if (raised) copy_raises(referee, role_other(role), raises);
    return changed;
}

static bool type_keeps_off(const Referee *referee, Role role, Status status, bool by_foe) {
    Typing typing = active_typing(&referee->battle.sides[role]);
    if (status == STATUS_BURN) return typing_has(typing, ARB_POKEMON_FIRE);
    if (status == STATUS_SLEEP) return false;
    if (status == STATUS_FREEZE) return typing_has(typing, ARB_POKEMON_ICE);
    if (status == STATUS_PARALYSIS)
        return referee->dex->generation >= 6 && typing_has(typing, ARB_POKEMON_ELECTRIC);
    return !has_property(referee, by_foe ? role_other(role) : role, POISONS_ANY_TYPE) &&
           (typing_has(typing, ARB_POKEMON_POISON) || typing_has(typing, ARB_POKEMON_STEEL));
}

static bool set_status(Referee *referee, Role role, Status status, bool by_foe) {
    Active *active = active_of(referee, role);
    if (active->status || has_fainted(referee, role) ||
        type_keeps_off(referee, role, status, by_foe) ||
        is_prevented(referee, role, HOOK_STATUS, (int)status))
        return false;
    active->status = (uint8_t)status;
    note_event(referee, EVENT_STATUS, role, (int)status, 0);
    if (referee->cause.kind != FROM_MOVE) note_acting(referee, role);
    return true;
}

bool give_status(Referee *referee, Role role, Status status, bool by_foe) {
    if (!set_status(referee, role, status, by_foe)) return false;
    if (by_foe && status < STATUS_SLEEP && has_property(referee, role, SHARES_STATUS))
        set_status(referee, role_other(role), status, true);
    return true;
}

void lose_item(Referee *referee, Role role) {
    Active *active = active_of(referee, role);
    note_event(referee, EVENT_ITEM_GONE, role, active->item, 0);
    active->item = 0;
    active->conditions &= ~CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
    active->conditions |= CONDITIONS_OF(CONDITION_LOST_ITEM);
}

void use_up_item(Referee *referee, Role role) {
    Active *active = active_of(referee, role);
    Id item = active->item;
    lose_item(referee, role);
    if (!(pokemon_item_facts[item].flags & ITEM_IS_BERRY)) return;
    active->last_berry = item;
    const Held *pouch = property_source(referee, role, FILLS_CHEEKS);
    if (!pouch) return;
    referee->cause = pouch->origin;
    heal(referee, role, active_base_hp(active) / 3);
}

bool take_item(Referee *referee, Role role) {
    Role other = role_other(role);
    if (has_item(referee, role) || !has_loose_item(referee, other) ||
        has_property(referee, other, KEEPS_ITEM))
        return false;
    Active *taker = active_of(referee, role), *loser = active_of(referee, other);
    taker->item = loser->item;
    taker->conditions &= ~CONDITIONS_OF(CONDITION_LOST_ITEM);
    taker->conditions |= loser->conditions & CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
    lose_item(referee, other);
    return true;
}

bool change_form(Referee *referee, Role role, Id form) {
    const Dex *dex = referee->dex;
    Active *active = active_of(referee, role);
    if (active->species == form || has_fainted(referee, role)) return false;
    int gain = set_stat(dex, referee->sets[role], form, STAT_HP) - active_base_hp(active);
    if (active_has(active, CONDITION_DYNAMAX)) gain *= 2;
    active->stats[STAT_HP] = (uint16_t)(active->stats[STAT_HP] + gain);
    active->hp = (uint16_t)(active->hp + gain);
    for (Stat stat = STAT_ATK; stat < STAT_COUNT; stat++)
        active->stats[stat] = (uint16_t)set_stat(dex, referee->sets[role], form, stat);
    active->species = form;
    active->typing = pokemon_typing(dex, form);
    if (!pokemon_may_have(dex, form, active->ability) && pokemon_sole_ability(dex, form))
        active->ability = pokemon_sole_ability(dex, form);
    note_acting(referee, role);
    note_event(referee, EVENT_FORM, role, form, 0);
    return true;
}
