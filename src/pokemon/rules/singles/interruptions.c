#include "pokemon/rules/singles/interruptions.h"

#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/singles/harm.h"
#include "pokemon/rules/singles/volatiles.h"

static void cure_user(Simulator *sim) {
    active_of(&sim->referee, ATTACKING)->status = STATUS_NONE;
    note_event(&sim->referee, EVENT_STATUS, ATTACKING, STATUS_NONE, 0);
    referee_refresh(&sim->referee);
}

/* The counts take in the turn on which it wakes. */
static bool stays_asleep(Simulator *sim) {
    enum { SHORTEST = 2, LONGEST = 4, OF_REST = 3 };
    uint8_t *own = volatiles_of(sim, ATTACKING);
    int before = own[VOLATILE_SLEEP];
    own[VOLATILE_SLEEP] =
        (uint8_t)(before + 1 + (working_ability(sim, ATTACKING) == ABILITY_EARLY_BIRD));
    bool wakes = own[VOLATILE_RESTING] ? own[VOLATILE_SLEEP] >= OF_REST
                                       : runs_out(sim, DIE_SLEEP, ATTACKING, SHORTEST, LONGEST,
                                                  before, own[VOLATILE_SLEEP]);
    if (wakes) cure_user(sim);
    return !wakes && !move_has(move_in_use(sim), WORKS_ASLEEP);
}

static bool stays_frozen(Simulator *sim) {
    if (move_has(move_in_use(sim), THAWS_USER)) return false;
    bool thaws = happens_by_chance(sim, (Odds){1, 5});
    if (thaws) cure_user(sim);
    return !thaws;
}

static bool loafs(Simulator *sim) {
    if (working_ability(sim, ATTACKING) != ABILITY_TRUANT) return false;
    return !(volatiles_of(sim, ATTACKING)[VOLATILE_LOAFING] ^= 1);
}

static bool hits_itself(Simulator *sim) {
    enum { SHORTEST = 2, LONGEST = 5 };
    uint8_t *own = volatiles_of(sim, ATTACKING);
    int turn = own[VOLATILE_CONFUSION];
    if (!turn) return false;
    bool ends = runs_out(sim, DIE_CONFUSION, ATTACKING, SHORTEST + own[VOLATILE_LONG_CONFUSION],
                         LONGEST, turn - 1, turn);
    own[VOLATILE_CONFUSION] = ends ? 0 : (uint8_t)(turn + 1);
    if (ends) own[VOLATILE_LONG_CONFUSION] = 0;
    return !ends && happens_by_chance(sim, (Odds){33, 100});
}

static bool breaks_choice_lock(Simulator *sim) {
    unsigned locked = volatiles_of(sim, ATTACKING)[VOLATILE_CHOICE_LOCK];
    Id move = move_in_use(sim);
    return locked && has_choice_lock(sim, ATTACKING) && move != MOVE_STRUGGLE &&
           set_in_role(sim, ATTACKING)->moves[locked - 1].move != move;
}

Interruption interruption_of_move(Simulator *sim) {
    uint8_t *own = volatiles_of(sim, ATTACKING);
    const Active *user = active_of(&sim->referee, ATTACKING);
    if (stop_volatile(sim, ATTACKING, VOLATILE_RECHARGE)) {
        own[VOLATILE_LOAFING] = 0;
        return BY_RECHARGE;
    }
    if (user->status == STATUS_SLEEP && stays_asleep(sim)) return BY_SLEEP;
    if (user->status == STATUS_FREEZE && stays_frozen(sim)) return BY_FREEZE;
    if (loafs(sim)) return BY_TRUANT;
    if (own[VOLATILE_FLINCH]) return BY_FLINCH;
    Interruption restriction = restriction_on(sim, ATTACKING, move_in_use(sim));
    if (restriction) return restriction;
    if (hits_itself(sim)) return BY_CONFUSION;
    if (own[VOLATILE_ATTRACT] && happens_by_chance(sim, (Odds){1, 2})) return BY_ATTRACT;
    if (user->status == STATUS_PARALYSIS && happens_by_chance(sim, (Odds){1, 4}))
        return BY_PARALYSIS;
    if (breaks_choice_lock(sim)) return BY_CHOICE_LOCK;
    if (own[VOLATILE_LOST_FOCUS] && move_in_use(sim) == MOVE_FOCUS_PUNCH) return BY_LOST_FOCUS;
    if (user->status == STATUS_FREEZE) cure_user(sim);
    return NOT_INTERRUPTED;
}

/* As by a move of 40 power with no type, on which nothing bears but the stages. */
void hurt_in_confusion(Simulator *sim) {
    enum { POWER = 40 };
    Referee *referee = &sim->referee;
    int level = 2 * set_in_role(sim, ATTACKING)->level / 5 + 2;
    int base = level * POWER * staged_stat(referee, ATTACKING, STAT_ATK) /
                   staged_stat(referee, ATTACKING, STAT_DEF) / 50 +
               2;
    Rolls rolls;
    rolls.count = FACE_LIMIT;
    for (int i = 0; i < FACE_LIMIT; i++) rolls.at[i] = (uint32_t)(base * (85 + i) / 100);
    if (has_hook(referee, ATTACKING, HOOK_SHIELD, true))
        doubt(sim, ATTACKING, (Origin){FROM_ABILITY, working_ability(sim, ATTACKING)});
    referee->cause = (Origin){0};
    take_rolled_damage(sim, ATTACKING, &rolls, false);
}
