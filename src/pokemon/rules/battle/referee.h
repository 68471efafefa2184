/* A battle, with the rules that are in force in it gathered for each Pokémon. */
#ifndef POKEMON_RULES_BATTLE_REFEREE_H
#define POKEMON_RULES_BATTLE_REFEREE_H

#include "pokemon/model/encounter.h"
#include "pokemon/rules/battle/record.h"

typedef struct {
    const Rule *rule;
    Origin origin;
    uint8_t hook;
    bool as_target;
} Held;

enum { HELD_LIMIT = 128 }; /* above what every condition and field effect come to at once */

typedef struct {
    Conditions conditions; /* these four are what the rest was gathered for */
    Id ability, item;
    uint8_t status;

    uint64_t properties;
    uint64_t hooks[2];                /* that have a row, by `as_target` */
    Field field;                      /* as it feels it */
    Id working_ability, working_item; /* 0 while it does nothing */
    Origin broken; /* its ability, if Mold Breaker or the like has switched that off */
    size_t count;
    Held held[HELD_LIMIT];
} Holder;

/* What the rules have looked at since it was cleared. It lets one run of a step stand for every HP
 * of the target that would have gone the same way. */
typedef struct {
    int slack;                      /* how much lower the target's HP could be */
    bool user_hp_mattered;          /* a test found it low, or its exact value was taken */
    uint8_t stats_read[ROLE_COUNT]; /* sets of them */
} Watch;

typedef struct Referee Referee;

/* What a whole battle adds to the rules of damage. */
typedef struct {
    const Rule *(*rules_of)(Origin origin); /* these come before the origin's others */
    bool (*passes)(Referee *referee, Role role, const Test *test);
    bool (*perform)(Referee *referee, Role holder, const Held *held);
    void (*notice)(Referee *referee, const Event *event);
} Extension;

/* Hears of each way in which the rules depend on HP, so that a step need not be played again for
 * other HP that would go the same way. Between these, HP changes only by known amounts. */
typedef struct HpObserver HpObserver;
struct HpObserver {
    void (*compared)(HpObserver *observer, const Referee *referee, Role role, int limit);
    void (*read)(HpObserver *observer, const Referee *referee, Role role);
    void (*set)(HpObserver *observer, const Referee *referee, Role role);
};

struct Referee {
    const Dex *dex;
    const Set *sets[ROLE_COUNT];
    Play play;
    const MoveEra *move;    /* NULL for none */
    const Rule *stated_row; /* the move's row that accounts for the power of the play, if any */
    bool undying;           /* HP stops at 1, and no hit is shielded */
    Battle battle;

    Origin cause; /* of what is being done, and who holds it */
    Role cause_holder;
    const uint32_t *running; /* the value that the formula has reached */
    int shown_power;         /* of the last hit, as Play has it */
    Watch watch;
    Findings *findings;
    Log *log; /* these three may be NULL */
    const Extension *extension;
    HpObserver *observer;

    Field gathered_field;
    bool gathered_in_use, use_matters;
    Holder holders[ROLE_COUNT];
};

/* Leaves the sets and the battle to be given, and then referee_gather to be called. `play` may
 * have no move. */
void referee_open(Referee *referee, const Dex *dex, Play play, Findings *findings);
void referee_gather(Referee *referee);

/* Gathers again if the battle has changed in a way that needs it. */
void referee_refresh(Referee *referee);

static inline Active *active_of(Referee *referee, Role role) {
    return &referee->battle.sides[role];
}

static inline bool has_property(const Referee *referee, Role role, Property property) {
    return referee->holders[role].properties >> property & 1;
}

/* The same, where it bears on damage: what grants it is then noted. */
bool uses_property(Referee *referee, Role role, Property property);

/* The row that grants it, or NULL. */
const Held *property_source(const Referee *referee, Role role, Property property);

static inline bool has_hook(const Referee *referee, Role role, Hook hook, bool as_target) {
    return referee->holders[role].hooks[as_target] >> hook & 1;
}

/* The rules learn of HP and stats only through these four. */
static inline bool hp_at_most(Referee *referee, Role role, int limit) {
    int hp = referee->battle.sides[role].hp;
    Watch *watch = &referee->watch;
    if (referee->observer) referee->observer->compared(referee->observer, referee, role, limit);
    if (role == ATTACKING) watch->user_hp_mattered |= hp <= limit;
    if (role == DEFENDING && hp > limit && hp - limit - 1 < watch->slack)
        watch->slack = hp - limit - 1;
    return hp <= limit;
}

static inline int exact_hp(Referee *referee, Role role) {
    if (referee->observer) referee->observer->read(referee->observer, referee, role);
    if (role == ATTACKING) referee->watch.user_hp_mattered = true;
    if (role == DEFENDING) referee->watch.slack = 0;
    return referee->battle.sides[role].hp;
}

static inline int stat_of(Referee *referee, Role role, Stat stat) {
    referee->watch.stats_read[role] |= (uint8_t)(1U << stat);
    return referee->battle.sides[role].stats[stat];
}

static inline bool has_fainted(const Referee *referee, Role role) {
    if (referee->observer) referee->observer->compared(referee->observer, referee, role, 0);
    return referee->battle.sides[role].hp == 0;
}

/* To an amount that does not follow from what it had. */
static inline void set_hp(Referee *referee, Role role, int hp) {
    if (referee->observer) referee->observer->set(referee->observer, referee, role);
    referee->battle.sides[role].hp = (uint16_t)hp;
}

static inline bool use_has(const Referee *referee, unsigned flags) {
    return referee->battle.use.flags & flags;
}

#endif
