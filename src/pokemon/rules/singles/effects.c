#include "pokemon/rules/singles/effects.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/singles/volatiles.h"

/* ---- HP ---- */

/* Assurance does not count this as being hurt. */
static bool pay(Simulator *sim, Role role, int amount) {
    uint8_t *was_hurt = &volatiles_of(sim, role)[VOLATILE_WAS_HURT], before = *was_hurt;
    lose_hp(&sim->referee, role, (int)most_of(amount, 1));
    *was_hurt = before;
    return true;
}

static bool rest(Simulator *sim, Role role) {
    Referee *referee = &sim->referee;
    Active *active = active_of(referee, role);
    uint8_t before = active->status;
    active->status = STATUS_NONE;
    referee_refresh(referee);
    bool sleeps = give_status(referee, role, STATUS_SLEEP, false);
    if (sleeps) {
        active->toxic_turns = 0;
        volatiles_of(sim, role)[VOLATILE_RESTING] = 1;
        heal(referee, role, active->stats[STAT_HP]);
    } else {
        active->status = before;
    }
    referee_refresh(referee);
    return sleeps;
}

static bool make_substitute(Simulator *sim, Role role) {
    int hp = active_of(&sim->referee, role)->stats[STAT_HP] / 4;
    combatant_of(sim, role)->substitute = (uint16_t)hp;
    stop_volatile(sim, role, VOLATILE_BINDING);
    return pay(sim, role, hp);
}

static bool share_pain(Referee *referee) {
    int mean = (exact_hp(referee, ATTACKING) + exact_hp(referee, DEFENDING)) / 2;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Active *active = active_of(referee, role);
        int before = active->hp;
        set_hp(referee, role, (int)least_of(mean, active->stats[STAT_HP]));
        log_add(referee->log, (Event){EVENT_HP, HOOK_NONE, (uint8_t)role, referee->cause,
                                      active->hp - before, active->hp});
    }
    return true;
}

static bool sap_strength(Referee *referee) {
    int strength = staged_stat(referee, DEFENDING, STAT_ATK);
    bool acted = change_stages(referee, DEFENDING, boosts_of(1 << STAT_ATK, -1), true);
    acted |= hp_at_most(referee, ATTACKING, active_of(referee, ATTACKING)->stats[STAT_HP] - 1);
    drain(referee, ATTACKING, strength);
    return acted;
}

static bool change_hp(Simulator *sim, Role role, const Rule *rule) {
    Referee *referee = &sim->referee;
    int most = active_of(referee, role)->stats[STAT_HP];
    Combatant *own = combatant_of(sim, role);
    switch (rule->verb) {
    case ACT_PAY: return pay(sim, role, most * rule->amount / rule->per);
    case ACT_PAY_ROUNDED: return pay(sim, role, (most + rule->per / 2) / rule->per);
    case ACT_RECOVER:
        return heal(referee, role, (int)chain_apply((uint32_t)rule->amount, (uint32_t)most));
    case ACT_HEAL_BY_ROOTS:
        return heal(referee, role, with_big_root(referee, role, (int)most_of(most / rule->per, 1)));
    case ACT_REST: return rest(sim, role);
    case ACT_SUBSTITUTE: return make_substitute(sim, role);
    case ACT_END_SUBSTITUTE: own->substitute = 0; return true;
    case ACT_SHARE_PAIN: return share_pain(referee);
    default: return sap_strength(referee);
    }
}

/* ---- What the two exchange ---- */

/* An item that is bound to a Pokémon can neither leave it nor be given to it. */
static bool can_change_hands(Referee *referee, Role role) {
    const Active *active = active_of(referee, role), *other = active_of(referee, role_other(role));
    return !item_is_bound_to(active->item, active->species) &&
           !item_is_bound_to(active->item, other->species);
}

static bool swap_items(Simulator *sim) {
    Referee *referee = &sim->referee;
    Id items[] = {active_of(referee, ATTACKING)->item, active_of(referee, DEFENDING)->item};
    if (!(items[0] | items[1]) || !can_change_hands(referee, ATTACKING) ||
        !can_change_hands(referee, DEFENDING))
        return false;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Active *active = active_of(referee, role);
        if (active->item) lose_item(referee, role);
        active->item = items[role_other(role)];
        if (active->item) active->conditions &= ~CONDITIONS_OF(CONDITION_LOST_ITEM);
    }
    return true;
}

static bool exchange_stages(Referee *referee, const Rule *rule) {
    Boosts *own = &active_of(referee, ATTACKING)->boosts,
           *theirs = &active_of(referee, DEFENDING)->boosts;
    bool acted = rule->verb != ACT_INVERT_STAGES;
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++) {
        int8_t mine = own->at[stage], other = theirs->at[stage];
        if (!(rule->amount >> stage & 1)) continue;
        acted |= other != 0;
        if (rule->verb != ACT_INVERT_STAGES) own->at[stage] = other;
        if (rule->verb == ACT_SWAP_STAGES) theirs->at[stage] = mine;
        if (rule->verb == ACT_INVERT_STAGES) theirs->at[stage] = (int8_t)-other;
    }
    return acted;
}

static bool exchange_stats(Referee *referee, const Rule *rule) {
    uint16_t *own = active_of(referee, ATTACKING)->stats,
             *theirs = active_of(referee, DEFENDING)->stats;
    for (Stat stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (!(rule->amount >> stat & 1)) continue;
        uint16_t mine = own[stat], mean = (uint16_t)((mine + theirs[stat]) / 2);
        own[stat] = rule->verb == ACT_SWAP_STATS ? theirs[stat] : mean;
        theirs[stat] = rule->verb == ACT_SWAP_STATS ? mine : mean;
    }
    return true;
}

static bool swap_sides(Simulator *sim) {
    for (Volatile what = VOLATILE_REFLECT; what <= VOLATILE_AURORA_VEIL; what++) {
        uint8_t turns[] = {volatiles_of(sim, ATTACKING)[what], volatiles_of(sim, DEFENDING)[what]};
        for (Role role = 0; role < ROLE_COUNT; role++) {
            stop_volatile(sim, role, what);
            if (turns[role_other(role)]) start_volatile(sim, role, what, 1);
            volatiles_of(sim, role)[what] = turns[role_other(role)];
        }
    }
    return true;
}

static bool copy_ability(Referee *referee, Role role) {
    Active *active = active_of(referee, role);
    Id theirs = active_of(referee, role_other(role))->ability;
    if (!theirs || pokemon_ability_flags[theirs] & ABILITY_IS_UNTRACEABLE ||
        has_property(referee, role, KEEPS_ABILITY))
        return false;
    active->ability = theirs;
    return true;
}

/* ---- PP ---- */

bool spend_pp(Combatant *own, unsigned slot, int amount) {
    if (slot >= SLOT_COUNT || !own->pp[slot]) return false;
    if (own->pp[slot] != AMPLE_PP) own->pp[slot] = (uint8_t)most_of(own->pp[slot] - amount, 0);
    return true;
}

/* Of the first move that has none. */
static bool restore_pp(Simulator *sim, Role role, int amount) {
    const Set *set = set_in_role(sim, role);
    uint8_t *pp = combatant_of(sim, role)->pp;
    for (size_t slot = 0; slot < set->move_count; slot++) {
        if (pp[slot]) continue;
        pp[slot] = (uint8_t)least_of(amount, pokemon_move_facts[set->moves[slot].move].pp);
        return true;
    }
    return false;
}

/* ---- Chance ---- */

static bool spread_spores(Simulator *sim, Role role) {
    static const Die die = {DIE_PICK, .faces = 4, .total = 100, .weights = {11, 10, 9, 70}};
    static const Status statuses[] = {STATUS_SLEEP, STATUS_PARALYSIS, STATUS_POISON, STATUS_NONE};
    if (working_ability(sim, role) == ABILITY_OVERCOAT ||
        working_item(sim, role) == ITEM_SAFETY_GOGGLES)
        return false;
    Status status = statuses[sim->dice->cast(sim->dice, &die)];
    return status && give_status(&sim->referee, role, status, true);
}

/* One of the stats in a set that is not at that stage, or STAT_HP if all are. */
static Stat pick_stat(Simulator *sim, Role role, int stats, int unless_at) {
    Stat open[STAGE_COUNT];
    unsigned count = 0;
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (stats >> stage & 1 && active_of(&sim->referee, role)->boosts.at[stage] != unless_at)
            open[count++] = (Stat)stage;
    return count ? open[pick_one(sim, count)] : STAT_HP;
}

static bool boost_any(Simulator *sim, Role role, int stats, bool lowers_another) {
    Boosts changes = {{0}};
    Stat raised = pick_stat(sim, role, stats, MAX_STAGE);
    changes.at[raised] = 2;
    if (lowers_another) changes.at[pick_stat(sim, role, stats & ~(1 << raised), -MAX_STAGE)] = -1;
    return change_stages(&sim->referee, role, changes, false);
}

/* ---- Moves ---- */

static bool protect(Simulator *sim, bool is_shield) {
    enum { LONGEST_STREAK = 6 };
    Combatant *own = combatant_of(sim, ATTACKING);
    uint8_t *streak = &own->volatiles[VOLATILE_PROTECT_STREAK];
    *streak = (uint8_t)least_of(*streak + 1, LONGEST_STREAK);
    own->volatiles[VOLATILE_PROTECTED] = 1;
    if (is_shield) own->shield = move_in_use(sim);
    return true;
}

static bool call_move(Simulator *sim, bool is_own) {
    const Set *set = set_in_role(sim, ATTACKING);
    Attack open[SLOT_COUNT];
    unsigned count = 0;
    Id last = sim->progress.last_move;
    if (!is_own && last == MOVE_HIDDEN_POWER) doubt(sim, ATTACKING, (Origin){FROM_MOVE, last});
    if (!is_own && last && !move_has(last, NO_COPYCAT)) open[count++] = (Attack){last};
    for (size_t slot = 0; is_own && slot < set->move_count; slot++)
        if (!move_has(set->moves[slot].move, NO_SLEEP_TALK)) open[count++] = set->moves[slot];
    if (count) sim->called = open[pick_one(sim, count)];
    return count;
}

static bool foresee(Simulator *sim, int turns) {
    if (!start_volatile(sim, ATTACKING, VOLATILE_FUTURE_MOVE, turns)) return false;
    combatant_of(sim, ATTACKING)->future_move = move_in_use(sim);
    return true;
}

bool perform_in_battle(Referee *referee, Role holder, const Held *held) {
    Simulator *sim = simulator_of(referee);
    const Rule *rule = held->rule;
    Role role = rule->flags & RULE_TO_FOE ? role_other(holder) : holder;
    Combatant *own = combatant_of(sim, role);
    switch (rule->verb) {
    case ACT_START: return start_volatile(sim, role, (Volatile)rule->amount, rule->per);
    case ACT_STOP: return stop_volatile(sim, role, (Volatile)rule->amount);
    case ACT_PROTECT: return protect(sim, rule->amount);
    case ACT_SWAP_ITEMS: return swap_items(sim);
    case ACT_SWAP_STAGES:
    case ACT_COPY_STAGES:
    case ACT_INVERT_STAGES: return exchange_stages(referee, rule);
    case ACT_SWAP_STATS:
    case ACT_SHARE_STATS: return exchange_stats(referee, rule);
    case ACT_SWAP_SIDES: return swap_sides(sim);
    case ACT_COPY_ABILITY: return copy_ability(referee, role);
    case ACT_DRAIN_PP: return spend_pp(own, own->volatiles[VOLATILE_LAST_MOVE] - 1U, rule->amount);
    case ACT_RESTORE_PP: return restore_pp(sim, role, rule->amount);
    case ACT_GIVE_ANY_STATUS:
        return give_status(referee, role, (Status)(rule->amount >> 8 * pick_one(sim, 3) & 0xFF),
                           true);
    case ACT_SPREAD_SPORES: return spread_spores(sim, role);
    case ACT_BOOST_ANY: return boost_any(sim, role, rule->amount, rule->per);
    case ACT_CALL_MOVE: return call_move(sim, rule->amount);
    case ACT_FORESEE: return foresee(sim, rule->amount);
    default: return change_hp(sim, role, rule);
    }
}
