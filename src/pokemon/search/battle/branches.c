#include "pokemon/search/battle/branches.h"

typedef struct {
    Dice dice;
    HpObserver observer;
    Steps *steps;
    const Path *path;
    unsigned dice_cast, forks_met;
    uint32_t fork; /* the next to be filled in, once the path has been followed */
    int start[SIDE_COUNT];
    int least[SIDE_COUNT], most[SIDE_COUNT]; /* that the forks so far leave `start` to be */
    bool is_set[SIDE_COUNT];
} Recorder;

static Recorder *recorder_of(HpObserver *observer) {
    return (Recorder *)(void *)((char *)observer - offsetof(Recorder, observer));
}

/* Goes down one of its branches. Returns them all, or NULL if the fork was there already. */
static Fork *record_fork(Recorder *recorder, Fork fork, unsigned taken) {
    Steps *steps = recorder->steps;
    if (recorder->forks_met++ < recorder->path->forks || steps->has_failed) return NULL;
    fork.next = steps_add_forks(steps, fork.count);
    if (steps->has_failed) return NULL;
    fork.weight = steps->forks[recorder->fork].weight;
    steps->forks[recorder->fork] = fork;
    recorder->fork = fork.next + taken;
    return &steps->forks[fork.next];
}

static unsigned cast_and_record(Dice *dice, const Die *die) {
    Recorder *recorder = (Recorder *)dice;
    const Path *path = recorder->path;
    unsigned face = recorder->dice_cast < path->dice ? path->faces[recorder->dice_cast++] : 0;
    Fork *branches =
        record_fork(recorder, (Fork){FORK_DIE, .count = die->faces, .number = die->total}, face);
    for (unsigned i = 0; branches && i < die->faces; i++) branches[i].weight = die->weights[i];
    return face;
}

static void compare_start(Recorder *recorder, Side side, int limit) {
    if (recorder->is_set[side] || limit < recorder->least[side] || limit >= recorder->most[side])
        return;
    bool is_above = recorder->start[side] > limit;
    if (is_above) recorder->least[side] = limit + 1;
    if (!is_above) recorder->most[side] = limit;
    record_fork(recorder, (Fork){FORK_COMPARISON, (uint8_t)side, 2, .number = (uint16_t)limit},
                is_above);
}

static void record_comparison(HpObserver *observer, const Referee *referee, Role role, int limit) {
    Recorder *recorder = recorder_of(observer);
    Side side = side_of(&recorder->steps->sim, role);
    compare_start(recorder, side, limit - (referee->battle.sides[role].hp - recorder->start[side]));
}

/* As comparisons that halve what is left open. */
static void record_reading(HpObserver *observer, const Referee *referee, Role role) {
    (void)referee;
    Recorder *recorder = recorder_of(observer);
    Side side = side_of(&recorder->steps->sim, role);
    while (!recorder->is_set[side] && recorder->least[side] < recorder->most[side])
        compare_start(recorder, side, (recorder->least[side] + recorder->most[side]) / 2);
}

static void record_setting(HpObserver *observer, const Referee *referee, Role role) {
    (void)referee;
    Recorder *recorder = recorder_of(observer);
    recorder->is_set[side_of(&recorder->steps->sim, role)] = true;
}

static bool number_owed(Steps *steps, const OwedDamage *damage, uint32_t *number) {
    const Die *die = &damage->die;
    Owed owed = {die->side, die->faces, (uint8_t)die->total};
    for (unsigned face = 0; face < die->faces; face++) {
        owed.weights[face] = (uint8_t)die->weights[face];
        owed.amounts[face] = damage->amounts[face];
    }
    if (!numbering_add(&steps->owed, &owed, number)) return false;
    ++*number;
    return true;
}

static bool record_leaf(Recorder *recorder, const OwedDamage *damage) {
    Steps *steps = recorder->steps;
    Fork leaf = {FORK_RESULT, .number = (uint16_t)halves_won(&steps->sim.progress)};
    if (steps->sim.progress.phase != PHASE_OVER) {
        BattleState state;
        simulator_save(&steps->sim, &state);
        leaf.kind = FORK_STEP;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int before = recorder->is_set[side] ? 0 : recorder->start[side];
            leaf.is_set |= (uint8_t)(recorder->is_set[side] << side);
            leaf.hp[side] = (int16_t)(state.battle.sides[side].hp - before);
        }
        if (!steps_find(steps, &state, &leaf.next) ||
            (damage->die.faces && !number_owed(steps, damage, &leaf.owed)))
            return false;
    }
    leaf.weight = steps->forks[recorder->fork].weight;
    steps->forks[recorder->fork] = leaf;
    return true;
}

void play_branch(Steps *steps, uint32_t step, const int hp[SIDE_COUNT], const Path *path,
                 uint32_t fork) {
    if (steps->has_failed) return;
    Simulator *sim = &steps->sim;
    const uint16_t *most = steps->at[step].most_hp;
    Recorder recorder = {{cast_and_record},
                         {record_comparison, record_reading, record_setting},
                         steps,
                         path,
                         .fork = fork,
                         {hp[0], hp[1]},
                         {1, 1},
                         {most[0], most[1]}};
    OwedDamage damage;
    BattleState state;
    situations_get(&steps->situations, steps->at[step].situation, hp, &state);
    simulator_load(sim, &state);
    if (steps->at[step].is_pair) simulator_choose(sim, steps->at[step].chosen);
    sim->dice = &recorder.dice;
    sim->owed = &damage;
    sim->referee.observer = &recorder.observer;
    simulator_step(sim);
    sim->dice = NULL;
    sim->owed = NULL;
    sim->referee.observer = NULL;
    steps->plays++;
    if (!steps->has_failed && !record_leaf(&recorder, &damage)) steps->has_failed = true;
}

static unsigned likeliest_branch(const Steps *steps, const Fork *fork) {
    enum { MOST_FACES_BUT_OF_A_ROLL = 4 };
    if (fork->count > MOST_FACES_BUT_OF_A_ROLL) return fork->count / 2U;
    const Fork *branches = &steps->forks[fork->next];
    unsigned best = 0;
    for (unsigned i = 1; i < fork->count; i++)
        if (branches[i].weight > branches[best].weight) best = i;
    return best;
}

Fork likeliest_leaf(Steps *steps, uint32_t step, const int hp[SIDE_COUNT]) {
    Path path;
    path.dice = path.forks = 0;
    for (uint32_t at = steps->at[step].tree;; path.forks++) {
        if (steps->forks[at].kind == FORK_UNPLAYED) play_branch(steps, step, hp, &path, at);
        const Fork *fork = &steps->forks[at];
        if (fork->kind != FORK_DIE && fork->kind != FORK_COMPARISON) return *fork;
        unsigned branch =
            fork->kind == FORK_DIE ? likeliest_branch(steps, fork) : hp[fork->side] > fork->number;
        if (fork->kind == FORK_DIE) path.faces[path.dice++] = (uint8_t)branch;
        at = fork->next + branch;
    }
}
