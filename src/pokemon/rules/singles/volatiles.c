#include "pokemon/rules/singles/volatiles.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/row_tests.h"
#include "pokemon/rules/singles/choices.h"

/* The conditions whose rows do a volatile's work. */
static const Conditions conditions_of[VOLATILE_COUNT] = {
    [VOLATILE_MAGNET_RISE] = CONDITIONS_OF(CONDITION_MAGNET_RISE),
    [VOLATILE_HEAL_BLOCK] = CONDITIONS_OF(CONDITION_HEAL_BLOCK),
    [VOLATILE_REFLECT] = CONDITIONS_OF(CONDITION_REFLECT),
    [VOLATILE_LIGHT_SCREEN] = CONDITIONS_OF(CONDITION_LIGHT_SCREEN),
    [VOLATILE_SAFEGUARD] = CONDITIONS_OF(CONDITION_SAFEGUARD),
    [VOLATILE_MIST] = CONDITIONS_OF(CONDITION_MIST),
    [VOLATILE_TAILWIND] = CONDITIONS_OF(CONDITION_TAILWIND),
    [VOLATILE_AURORA_VEIL] = CONDITIONS_OF(CONDITION_AURORA_VEIL),
    [VOLATILE_UPROAR] = CONDITIONS_OF(CONDITION_UPROAR),
    [VOLATILE_SLOW_START] = CONDITIONS_OF(CONDITION_ABILITY_ON),
    [VOLATILE_BINDING] = CONDITIONS_OF(CONDITION_BOUND),
};

static bool is_kept_off(Simulator *sim, Role role, Volatile what) {
    Cursor cursor = {role, HOOK_STATUS};
    for (const Held *held; (held = rule_next(&sim->referee, &cursor));)
        if (held->rule->verb == ACT_WARD_OFF && held->rule->amount == (int32_t)what) return true;
    return false;
}

/* One more than the slot of its last move, or 0 if that was none of its own or has no PP. */
static uint8_t last_usable_move(Simulator *sim, Role role) {
    const Combatant *own = combatant_of(sim, role);
    uint8_t last = own->volatiles[VOLATILE_LAST_MOVE];
    return last && last <= SLOT_COUNT && own->pp[last - 1] ? last : 0;
}

/* Returns its value, or 0 if it cannot start. A restriction on a Pokémon that has already moved
 * lasts a turn longer, so that it holds for as many moves. */
static int prepare(Simulator *sim, Role role, Volatile what, int value) {
    Combatant *own = combatant_of(sim, role);
    bool has_moved = !own->will_move && role == DEFENDING;
    uint8_t last = last_usable_move(sim, role);
    switch (what) {
    case VOLATILE_TAUNT: return value + has_moved;
    case VOLATILE_ENCORE:
        if (!last || move_has(set_in_role(sim, role)->moves[last - 1].move, NO_ENCORE)) return 0;
        own->volatiles[VOLATILE_ENCORED_MOVE] = last;
        return value + has_moved;
    case VOLATILE_DISABLE:
        own->volatiles[VOLATILE_DISABLED_MOVE] = last;
        return last ? value + has_moved : 0;
    case VOLATILE_FLINCH: return own->will_move && move_to_come(sim, role) != MOVE_FOCUS_PUNCH;
    case VOLATILE_RAMPAGE:
    case VOLATILE_UPROAR:
    case VOLATILE_CHARGING: own->locked_move = move_in_use(sim); return value;
    default: return value;
    }
}

static int lengthened(Simulator *sim, Role role, Volatile what, int turns) {
    enum { WITH_LIGHT_CLAY = 8 };
    bool is_screen =
        what == VOLATILE_REFLECT || what == VOLATILE_LIGHT_SCREEN || what == VOLATILE_AURORA_VEIL;
    return is_screen && working_item(sim, role) == ITEM_LIGHT_CLAY ? WITH_LIGHT_CLAY : turns;
}

bool start_volatile(Simulator *sim, Role role, Volatile what, int value) {
    uint8_t *volatiles = volatiles_of(sim, role);
    if (what == VOLATILE_STOCKPILE) return ++volatiles[what];
    if (volatiles[what] || is_kept_off(sim, role, what)) return false;
    volatiles[what] = (uint8_t)prepare(sim, role, what, lengthened(sim, role, what, value));
    if (!volatiles[what]) return false;
    active_of(&sim->referee, role)->conditions |= conditions_of[what];
    return true;
}

bool stop_volatile(Simulator *sim, Role role, Volatile what) {
    uint8_t *volatiles = volatiles_of(sim, role);
    if (!volatiles[what]) return false;
    volatiles[what] = 0;
    /* One that is brought down from the air loses its move. */
    if (what == VOLATILE_CHARGING && role == DEFENDING) drop_choice(combatant_of(sim, role));
    Conditions ended = what == VOLATILE_CHARGING ? SEMI_INVULNERABLE : conditions_of[what];
    active_of(&sim->referee, role)->conditions &= ~ended;
    return true;
}

bool runs_out(Simulator *sim, DieKind kind, Role role, int least, int most, int before, int after) {
    int passed = (int)most_of(before, least - 1);
    Odds odds = {(uint32_t)most_of(after - passed, 0), (uint32_t)(most - passed)};
    return happens(sim, kind, role, passed - (least - 1), odds);
}

void count_rampage_turn(Simulator *sim, Role role, bool goes_on) {
    enum { SHORTEST = 2, LONGEST = 3 };
    uint8_t *volatiles = volatiles_of(sim, role);
    int before = volatiles[VOLATILE_RAMPAGE];
    bool is_last = runs_out(sim, DIE_RAMPAGE, role, SHORTEST, LONGEST, before, before + 1);
    volatiles[VOLATILE_RAMPAGE] = goes_on && !is_last ? (uint8_t)(before + 1) : 0;
    volatiles[VOLATILE_RAMPAGED] = volatiles[VOLATILE_RAMPAGE] != 0;
    sim->referee.cause_holder = role;
    if (is_last) start_volatile(sim, role, VOLATILE_CONFUSION, 1);
}

void drop_stale_volatiles(Simulator *sim, Role role) {
    Combatant *own = combatant_of(sim, role);
    const Active *active = active_of(&sim->referee, role);
    uint8_t *at = own->volatiles;
    if (!active_has(active, CONDITION_REFLECT)) at[VOLATILE_REFLECT] = 0;
    if (!active_has(active, CONDITION_LIGHT_SCREEN)) at[VOLATILE_LIGHT_SCREEN] = 0;
    if (!active_has(active, CONDITION_AURORA_VEIL)) at[VOLATILE_AURORA_VEIL] = 0;
    if (active->status != STATUS_SLEEP) at[VOLATILE_SLEEP] = at[VOLATILE_RESTING] = 0;
    if (!at[VOLATILE_CONFUSION]) at[VOLATILE_LONG_CONFUSION] = 0;
    if (!at[VOLATILE_BINDING]) at[VOLATILE_LONG_BINDING] = at[VOLATILE_TIGHT_BINDING] = 0;
    if (!at[VOLATILE_ENCORE]) at[VOLATILE_ENCORED_MOVE] = 0;
    if (!at[VOLATILE_DISABLE]) at[VOLATILE_DISABLED_MOVE] = 0;
    if (!at[VOLATILE_RAMPAGE] && !at[VOLATILE_UPROAR] && !at[VOLATILE_CHARGING])
        own->locked_move = 0;
}
