/* All that there is to know of a one-on-one battle at one moment, as a flat value. Equal moments
 * have equal bytes. */
#ifndef POKEMON_MODEL_BATTLE_STATE_H
#define POKEMON_MODEL_BATTLE_STATE_H

#include "pokemon/model/battle.h"
#include "pokemon/model/encounter.h"

/* A side stays the same all battle, where a Role changes with each move. */
typedef enum { FIRST_SIDE, SECOND_SIDE, SIDE_COUNT } Side;

static inline Side side_other(Side side) { return side == FIRST_SIDE ? SECOND_SIDE : FIRST_SIDE; }

/* A set in a battle has from one move to this many. */
enum { SLOT_COUNT = 4 };

/* SLOT_COUNT if it does not have the move. */
static inline unsigned slot_of(const Set *set, Id move) {
    for (unsigned slot = 0; slot < set->move_count; slot++)
        if (set->moves[slot].move == move) return slot;
    return SLOT_COUNT;
}

/* Showdown calls a battle a tie after so many turns. */
enum { TURN_LIMIT = 1000 };

/* What a Pokémon or its side has for a while. Each is a small number, and 0 while it is absent. */
typedef enum {
    /* The turns that are left, in the order in which they run out */
    VOLATILE_FUTURE_MOVE,
    VOLATILE_WISH,
    VOLATILE_SYRUP,
    VOLATILE_TAUNT,
    VOLATILE_ENCORE,
    VOLATILE_DISABLE,
    VOLATILE_MAGNET_RISE,
    VOLATILE_HEAL_BLOCK,
    VOLATILE_THROAT_CHOP,
    VOLATILE_YAWN,
    VOLATILE_PERISH_SONG,
    VOLATILE_REFLECT,
    VOLATILE_LIGHT_SCREEN,
    VOLATILE_SAFEGUARD,
    VOLATILE_MIST,
    VOLATILE_TAILWIND,
    VOLATILE_AURORA_VEIL,
    VOLATILE_UPROAR,
    VOLATILE_SLOW_START,
    VOLATILE_CHARGING,
    /* Neither player knows how long these will last, so they count the turns that have passed, and
     * a die says at each whether it was the last */
    VOLATILE_SLEEP,
    VOLATILE_CONFUSION,
    VOLATILE_RAMPAGE,
    VOLATILE_BINDING,
    /* One more than a move's slot */
    VOLATILE_CHOICE_LOCK,
    VOLATILE_ENCORED_MOVE,
    VOLATILE_DISABLED_MOVE,
    VOLATILE_LAST_MOVE,
    /* Counts and flags that last */
    VOLATILE_PROTECT_STREAK,
    VOLATILE_STOCKPILE,
    VOLATILE_RESTING,
    VOLATILE_LONG_CONFUSION, /* from Axe Kick */
    VOLATILE_LONG_BINDING,   /* from a Grip Claw */
    VOLATILE_TIGHT_BINDING,  /* from a Binding Band */
    VOLATILE_RECHARGE,
    VOLATILE_LOAFING,
    VOLATILE_ATTRACT,
    VOLATILE_TORMENT,
    VOLATILE_IMPRISON,
    VOLATILE_NO_RETREAT,
    VOLATILE_USED_MOVES, /* a set of slots */
    VOLATILE_TIMES_HIT,  /* only names what Active counts */
    VOLATILE_FAILED_BEFORE,
    VOLATILE_SUCCEEDED_BEFORE,
    /* Of this turn */
    VOLATILE_FAILED,
    VOLATILE_SUCCEEDED,
    VOLATILE_FLINCH,
    VOLATILE_PROTECTED,
    VOLATILE_RAMPAGED,
    VOLATILE_WAS_HURT,
    VOLATILE_WAS_HIT,
    VOLATILE_WAS_RAISED,
    VOLATILE_WAS_LOWERED,
    VOLATILE_LOST_FOCUS,
    VOLATILE_COUNT,
    FIRST_OF_THE_TURN = VOLATILE_FAILED
} Volatile;

/* A move's slot, or CHOICE_FORCED, and perhaps CHOICE_TERA with it. */
typedef uint8_t Choice;

enum {
    CHOICE_FORCED = SLOT_COUNT, /* Struggle, a recharge, or the move that it is locked in */
    CHOICE_SLOT = 7,
    CHOICE_TERA = 8,
    CHOICE_LIMIT = 2 * SLOT_COUNT,
};

/* PP that cannot run out in the turns that are left, and so are not counted. */
enum { AMPLE_PP = UINT8_MAX };

/* What a side has beyond its Active. */
typedef struct {
    uint32_t stellar_types; /* that have had their boost */
    uint16_t substitute;    /* its HP */
    uint16_t retaliation;   /* the damage that its Counter or the like will do */
    Id locked_move, future_move;
    Id shield;          /* the move that protects it in this turn */
    Id started_ability; /* the last that has acted as on entry */
    bool will_move;
    Choice choice; /* these two are 0 unless it will */
    int8_t priority;
    bool is_pranking;
    uint8_t pp[SLOT_COUNT];
    uint8_t volatiles[VOLATILE_COUNT];
    uint8_t unused[2];
} Combatant;

typedef enum {
    TIMER_WEATHER,
    TIMER_TRICK_ROOM,
    TIMER_GRAVITY,
    TIMER_WONDER_ROOM,
    TIMER_MAGIC_ROOM,
    TIMER_TERRAIN,
    TIMER_COUNT
} FieldTimer;

/* What comes next. */
typedef enum {
    PHASE_ENTRY,
    PHASE_CHOICE,
    PHASE_ORDER,
    PHASE_HIT,
    PHASE_AFTER_HIT,
    PHASE_NEXT_MOVER,
    PHASE_FUTURE_MOVES,
    PHASE_OVER,
} Phase;

typedef struct {
    Id move;       /* that is being used */
    Id last_move;  /* of either side, for Copycat */
    uint16_t turn; /* how many have been played */
    uint8_t timers[TIMER_COUNT];
    uint8_t phase;
    uint8_t attacker;             /* a Side */
    bool has_fainted[SIDE_COUNT]; /* only of the first to do so, which loses */
} Progress;

typedef struct {
    Battle battle; /* by Side */
    Combatant sides[SIDE_COUNT];
    Progress progress;
} BattleState;

_Static_assert(sizeof(Combatant) == 80 && sizeof(Progress) == 16 && sizeof(BattleState) == 296,
               "padding would differ between copies");

enum { SCRIPT_LIMIT = 100 };

/* The moves that a side is held to, as slots, of which the last repeats. None leaves it free. */
typedef struct {
    uint8_t count, slots[SCRIPT_LIMIT];
} Script;

/* A question about a whole battle. */
typedef struct {
    Dex dex;
    Participant sides[SIDE_COUNT]; /* as they come in */
    bool may_terastallize[SIDE_COUNT];
    int turns; /* after which it is a draw: from 1 to TURN_LIMIT */
    Script scripts[SIDE_COUNT];
    const BattleState *from; /* a choice in this battle to go on from, or NULL for its start */
} OneOnOne;

#endif
