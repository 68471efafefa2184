/* A one-on-one battle that is being played, and what each part of its rules needs of it. The
 * referee knows the two Pokémon by their roles in the move at hand, and the rest is kept by side.
 */
#ifndef POKEMON_RULES_SINGLES_SIMULATOR_H
#define POKEMON_RULES_SINGLES_SIMULATOR_H

#include "pokemon/model/battle_state.h"
#include "pokemon/rules/battle/chances.h"
#include "pokemon/rules/battle/power.h"
#include "pokemon/rules/singles/dice.h"

/* Damage that has been rolled for, but is left to the caller to take off a side's HP. */
typedef struct {
    Die die; /* with no faces if there is none; it may have only one */
    uint16_t amounts[FACE_LIMIT];
} OwedDamage;

typedef struct {
    Referee referee; /* first, so that the rows' callbacks can find the rest */
    Combatant sides[SIDE_COUNT];
    Progress progress;

    const OneOnOne *question;
    uint64_t remembered[SIDE_COUNT]; /* the volatiles that some rule of this battle asks for */
    bool remembers_last_move;
    uint8_t pp_a_turn[SIDE_COUNT][SLOT_COUNT]; /* the most that a move can lose; 0 if it can gain */
    int horizon; /* the turn up to which PP must be right; 0 counts them all */

    Dice *dice;
    OwedDamage *owed; /* NULL has the simulator take all damage itself */
    Findings doubts;  /* their holders are sides */
    bool pauses;      /* the step ends after this phase */

    Attack called;         /* by Sleep Talk or Copycat */
    Field timed_field;     /* what the timers were set for */
    Findings findings;     /* doubts that still go by role */
    size_t events_by_side; /* the log's later events still go by role */
} Simulator;

static inline Simulator *simulator_of(Referee *referee) { return (Simulator *)referee; }

static inline Side side_of(const Simulator *sim, Role role) {
    return (Side)((unsigned)role ^ sim->progress.attacker);
}

static inline Role role_of(const Simulator *sim, Side side) {
    return (Role)((unsigned)side ^ sim->progress.attacker);
}

static inline Combatant *combatant_of(Simulator *sim, Role role) {
    return &sim->sides[side_of(sim, role)];
}

static inline uint8_t *volatiles_of(Simulator *sim, Role role) {
    return combatant_of(sim, role)->volatiles;
}

static inline const Set *set_in_role(const Simulator *sim, Role role) {
    return sim->referee.sets[role];
}

static inline Id working_ability(const Simulator *sim, Role role) {
    return sim->referee.holders[role].working_ability;
}

static inline Id working_item(const Simulator *sim, Role role) {
    return sim->referee.holders[role].working_item;
}

/* Semi-invulnerable, with no No Guard about. */
static inline bool is_hidden(const Simulator *sim, Role role) {
    return sim->referee.battle.sides[role].conditions & SEMI_INVULNERABLE &&
           working_ability(sim, ATTACKING) != ABILITY_NO_GUARD &&
           working_ability(sim, DEFENDING) != ABILITY_NO_GUARD;
}

static inline Id move_in_use(const Simulator *sim) { return sim->referee.play.attack.move; }

static inline bool move_has(Id move, uint32_t facts) {
    return pokemon_move_facts[move].flags & facts;
}

static inline bool is_decided(const Simulator *sim) {
    return sim->progress.has_fainted[FIRST_SIDE] || sim->progress.has_fainted[SECOND_SIDE];
}

static inline bool remembers(const Simulator *sim, Role role, Volatile what) {
    return sim->remembered[side_of(sim, role)] >> what & 1;
}

/* Sets a flag only if something may ask for it, so that more states are equal. */
static inline void remember(Simulator *sim, Role role, Volatile what) {
    if (remembers(sim, role, what)) volatiles_of(sim, role)[what] = 1;
}

static inline void drop_choice(Combatant *combatant) {
    combatant->will_move = combatant->is_pranking = false;
    combatant->choice = 0;
    combatant->priority = 0;
}

/* Gives the side the attacker's role, with that move, which may be none. */
void take_up_move(Simulator *sim, Side side, Attack attack);

/* Puts the doubts and the events so far down to sides. */
void settle_records(Simulator *sim);

/* Notes that something which is not modelled has come into play. */
void doubt(Simulator *sim, Role holder, Origin origin);

static inline void doubt_move(Simulator *sim) {
    doubt(sim, ATTACKING, (Origin){FROM_MOVE, move_in_use(sim)});
}

/* `role` is whose die it is. */
bool happens(Simulator *sim, DieKind kind, Role role, int index, Odds odds);
bool happens_by_chance(Simulator *sim, Odds odds);

/* One of `count`, each as likely. */
unsigned pick_one(Simulator *sim, unsigned count);

/* The faster, as Trick Room has it. A tie takes a die. */
Role faster_role(Simulator *sim);

#endif
