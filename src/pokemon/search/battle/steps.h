/* The rules of one battle, worked out once for all HP.
 *
 * A step is a state of the battle with both HP left out. What comes after it is a tree: its forks
 * are the dice that the simulator casts and the comparisons that it makes of HP, and a leaf has the
 * next step and what became of each HP. A branch is played only when it is first needed. */
#ifndef POKEMON_SEARCH_BATTLE_STEPS_H
#define POKEMON_SEARCH_BATTLE_STEPS_H

#include "pokemon/rules/singles/pace.h"
#include "pokemon/rules/singles/turn.h"
#include "pokemon/search/battle/situations.h"

typedef enum {
    STEP_CHOICE, /* the steps after it are its pairs of choices, row by row */
    STEP_CHANCE,
    STEP_PASSING, /* the same, but with so little left of the turn that no worth is kept for it */
    STEP_HORIZON, /* a choice that is not to be played */
} StepKind;

typedef struct {
    uint32_t situation, likeness;
    uint32_t tree;    /* its first fork */
    uint32_t earlier; /* one more than the number of the same choice or pair there, or 0 */
    uint16_t most_hp[SIDE_COUNT];
    uint16_t turn;
    uint8_t kind;
    bool is_pair;
    Choice chosen[SIDE_COUNT];  /* of a pair */
    uint8_t counts[SIDE_COUNT]; /* of a choice's choices */
    Pace pace;                  /* of a choice, or the horizon */
} Step;

typedef enum {
    FORK_UNPLAYED,
    FORK_DIE,        /* `count` branches from `next`, with `number` as their total weight */
    FORK_COMPARISON, /* the first of two if the side had at most `number` HP */
    FORK_STEP,       /* a leaf, whose step is `next` */
    FORK_RESULT,     /* a leaf at which the first side has won `number` halves */
} ForkKind;

typedef struct {
    uint8_t kind, side, count;
    uint8_t is_set; /* a bit for each side whose `hp` is an amount, and not a change */
    uint16_t number;
    uint16_t weight; /* as a branch of a die */
    int16_t hp[SIDE_COUNT];
    uint32_t next;
    uint32_t owed; /* one more than the number of the damage that is still to come off, or 0 */
} Fork;

/* Damage as a leaf has it. */
typedef struct {
    uint8_t side, faces, total, unused;
    uint8_t weights[FACE_LIMIT];
    uint16_t amounts[FACE_LIMIT];
} Owed;

typedef struct Steps Steps;
struct Steps {
    Simulator sim;
    const Steps *earlier; /* those of a nearer horizon, or NULL */
    Situations situations;
    uint32_t *step_of_situation;
    Step *at;
    Fork *forks;
    Numbering owed;
    Numbering pairings; /* each Battle at a choice, whose Hitting is then worked out once */
    Hitting *hittings;
    size_t count, capacity, situation_capacity, fork_count, fork_capacity, hitting_capacity;
    uint64_t plays;  /* that have not yet been paid for */
    bool has_failed; /* for want of memory; all that is unplayed then stays so */
};

enum { ENTRY_STEP = 0 };

/* No turn past the horizon is played, and no PP are counted that last until then. */
void steps_open(Steps *steps, const OneOnOne *question, int horizon, const Steps *earlier);
void steps_close(Steps *steps);

size_t steps_bytes(const Steps *steps);

/* Of the state that the simulator is in, which it may then leave. False when out of memory. */
bool steps_find(Steps *steps, const BattleState *state, uint32_t *step);

/* Returns the first, unless memory has run out. */
uint32_t steps_add_forks(Steps *steps, size_t count);

static inline bool step_is_by_chance(const Step *step) {
    return step->kind == STEP_CHANCE || step->kind == STEP_PASSING;
}

static inline int hp_at_leaf(const Fork *leaf, Side side, int before) {
    return leaf->hp[side] + (leaf->is_set >> side & 1 ? 0 : before);
}

static inline const Owed *owed_at_leaf(const Steps *steps, const Fork *leaf) {
    return leaf->owed ? numbering_value(&steps->owed, leaf->owed - 1) : NULL;
}

#endif
