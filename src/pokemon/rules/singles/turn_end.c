#include "pokemon/rules/singles/turn_end.h"

#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/singles/volatiles.h"

static const Field fields_of[TIMER_COUNT] = {
    [TIMER_WEATHER] = ANY_WEATHER,
    [TIMER_TRICK_ROOM] = FIELD_OF(FIELD_TRICK_ROOM),
    [TIMER_GRAVITY] = FIELD_OF(FIELD_GRAVITY),
    [TIMER_WONDER_ROOM] = FIELD_OF(FIELD_WONDER_ROOM),
    [TIMER_MAGIC_ROOM] = FIELD_OF(FIELD_MAGIC_ROOM),
    [TIMER_TERRAIN] = ANY_TERRAIN,
};

static Field field_lengthened_by(Id item) {
    switch (item) {
    case ITEM_HEAT_ROCK: return FIELD_OF(FIELD_SUN);
    case ITEM_DAMP_ROCK: return FIELD_OF(FIELD_RAIN);
    case ITEM_SMOOTH_ROCK: return FIELD_OF(FIELD_SAND);
    case ITEM_ICY_ROCK: return ANY_SNOW;
    case ITEM_TERRAIN_EXTENDER: return ANY_TERRAIN;
    default: return 0;
    }
}

void time_field(Simulator *sim, Role role) {
    enum { USUAL_TURNS = 5, LONGER_TURNS = 8 };
    Field field = sim->referee.battle.field, changed = field ^ sim->timed_field;
    sim->timed_field = field;
    for (FieldTimer timer = 0; changed && timer < TIMER_COUNT; timer++) {
        Field now = field & fields_of[timer] & ~(Field)PRIMAL_WEATHER;
        int turns = now & field_lengthened_by(working_item(sim, role)) ? LONGER_TURNS : USUAL_TURNS;
        if (changed & fields_of[timer]) sim->progress.timers[timer] = now ? (uint8_t)turns : 0;
    }
}

static void count_down_field(Simulator *sim, FieldTimer timer) {
    uint8_t *turns = &sim->progress.timers[timer];
    if (!*turns || --*turns) return;
    sim->timed_field = sim->referee.battle.field &= ~fields_of[timer];
    referee_refresh(&sim->referee);
    for (Role role = 0; role < ROLE_COUNT; role++) run_hook(&sim->referee, role, HOOK_SURROUNDINGS);
}

/* Only the first faint counts, so the order is asked only when both have something to do. */
static Role first_to_act(Simulator *sim, bool attacker_acts, bool defender_acts) {
    return attacker_acts && defender_acts ? faster_role(sim) : ATTACKING;
}

static void run_in_order(Simulator *sim, Hook hook) {
    Referee *referee = &sim->referee;
    bool attacker_has = has_hook(referee, ATTACKING, hook, false),
         defender_has = has_hook(referee, DEFENDING, hook, false);
    if (!(attacker_has || defender_has) || is_decided(sim)) return;
    Role first = first_to_act(sim, attacker_has, defender_has);
    run_hook(referee, first, hook);
    if (!is_decided(sim)) run_hook(referee, role_other(first), hook);
}

void play_weather(Simulator *sim) {
    count_down_field(sim, TIMER_WEATHER);
    if (!(sim->referee.battle.field & ANY_WEATHER)) return;
    run_in_order(sim, HOOK_END_WEATHER);
    run_updates(&sim->referee);
}

static void expire(Simulator *sim, Role role, Volatile what) {
    Referee *referee = &sim->referee;
    int most = active_of(referee, role)->stats[STAT_HP];
    stop_volatile(sim, role, what);
    referee_refresh(referee);
    referee->cause_holder = role;
    if (what == VOLATILE_WISH) {
        referee->cause = (Origin){FROM_MOVE, MOVE_WISH};
        heal(referee, role, most / 2);
    } else if (what == VOLATILE_YAWN) {
        referee->cause = (Origin){FROM_MOVE, MOVE_YAWN};
        give_status(referee, role, STATUS_SLEEP, false);
    } else if (what == VOLATILE_PERISH_SONG) {
        referee->cause = (Origin){FROM_MOVE, MOVE_PERISH_SONG};
        lose_hp(referee, role, most);
    }
}

static bool is_cut_short(Simulator *sim, Role role, Volatile what) {
    const Combatant *own = combatant_of(sim, role);
    if (what == VOLATILE_UPROAR) return own->volatiles[VOLATILE_THROAT_CHOP];
    return what == VOLATILE_ENCORE && !own->pp[own->volatiles[VOLATILE_ENCORED_MOVE] - 1];
}

static void count_down_own(Simulator *sim, Role role, Volatile what) {
    uint8_t *turns = &volatiles_of(sim, role)[what];
    if (!*turns || is_decided(sim)) return;
    if (*turns == 1 || is_cut_short(sim, role, what)) {
        expire(sim, role, what);
        return;
    }
    --*turns;
    if (what != VOLATILE_SYRUP) return;
    sim->referee.cause = (Origin){FROM_MOVE, MOVE_SYRUP_BOMB};
    change_stages(&sim->referee, role, boosts_of(1 << STAT_SPE, -1), true);
}

static void count_down(Simulator *sim, Volatile first, Volatile last) {
    const uint8_t *own = volatiles_of(sim, ATTACKING), *other = volatiles_of(sim, DEFENDING);
    for (Volatile what = first; what <= last; what++) {
        if (!(own[what] | other[what])) continue;
        bool is_fatal = what == VOLATILE_PERISH_SONG;
        Role role = first_to_act(sim, is_fatal && own[what] == 1, other[what] == 1);
        count_down_own(sim, role, what);
        count_down_own(sim, role_other(role), what);
    }
}

/* The count takes in the turn on which it ends, when it does no harm. */
static void count_binding(Simulator *sim, Role role) {
    enum { SHORTEST = 5, LONGEST = 6, WITH_GRIP_CLAW = 8 };
    uint8_t *own = volatiles_of(sim, role);
    int turn = own[VOLATILE_BINDING];
    if (!turn || is_decided(sim)) return;
    own[VOLATILE_BINDING]++;
    if (own[VOLATILE_LONG_BINDING]
            ? turn == WITH_GRIP_CLAW
            : runs_out(sim, DIE_BINDING, role, SHORTEST, LONGEST, turn - 1, turn))
        expire(sim, role, VOLATILE_BINDING);
}

/* One that was interrupted has not yet counted this turn. Sleep ends one without confusion. */
static void finish_rampage_turn(Simulator *sim, Role role) {
    uint8_t *own = volatiles_of(sim, role);
    if (own[VOLATILE_RAMPAGE] && !own[VOLATILE_RAMPAGED]) count_rampage_turn(sim, role, false);
    if (active_of(&sim->referee, role)->status == STATUS_SLEEP) own[VOLATILE_RAMPAGE] = 0;
}

void play_residuals(Simulator *sim) {
    Referee *referee = &sim->referee;
    count_down(sim, VOLATILE_FUTURE_MOVE, VOLATILE_WISH);
    for (Hook hook = HOOK_END_TERRAIN; hook <= HOOK_END_CURSE; hook++) run_in_order(sim, hook);
    for (Role role = 0; role < ROLE_COUNT; role++) count_binding(sim, role);
    run_in_order(sim, HOOK_END_BINDING);
    count_down(sim, VOLATILE_SYRUP, VOLATILE_CHARGING);
    for (Role role = 0; role < ROLE_COUNT; role++)
        active_of(referee, role)->conditions &=
            ~(CONDITIONS_OF(CONDITION_ROOST) | CONDITIONS_OF(CONDITION_ENDURE));
    referee_refresh(referee);
    for (FieldTimer timer = TIMER_TRICK_ROOM; timer < TIMER_COUNT; timer++)
        count_down_field(sim, timer);
    run_in_order(sim, HOOK_END_LATE);
    for (Role role = 0; role < ROLE_COUNT && !is_decided(sim); role++) {
        run_hook(referee, role, HOOK_AFTER_MOVE);
        finish_rampage_turn(sim, role);
    }
}
