#include "pokemon/search/battle/guesses.h"

#include "core/numbers.h"
#include "pokemon/search/battle/branches.h"

Worth with_more_turns(Worth worth) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        worth.of[HOPED][side] += (worth.of[LATER][side] - worth.of[HOPED][side]) / 8 * 5;
    return worth;
}

Worth with_narrower_bands(Worth worth) {
    Share gain = worth_gap(&worth, LATER) / 2;
    for (Side side = 0; side < SIDE_COUNT && gain; side++) {
        Share *hoped = &worth.of[HOPED][side], *later = &worth.of[LATER][side];
        *later += gain;
        *hoped += (Share)((uint64_t)gain * (*hoped + gain) / *later);
    }
    return worth;
}

/* ---- Hints ---- */

static uint64_t hint_hash(const Step *step, const int hp[SIDE_COUNT]) {
    enum { WIDTH = 48 };
    uint64_t key = step->likeness;
    for (Side side = 0; side < SIDE_COUNT; side++)
        key = key << 16 | (uint64_t)((step->most_hp[side] - hp[side] + WIDTH - 1) / WIDTH);
    return random_mix(key);
}

void leave_hint(Hint *hints, const Steps *steps, uint32_t step, const int hp[SIDE_COUNT],
                const Worth *worth) {
    uint64_t hash = hint_hash(&steps->at[step], hp);
    Hint *hint = &hints[hash % HINT_COUNT];
    hint->check = (uint32_t)(hash >> 32);
    hint->turns_left = steps->sim.horizon - steps->at[step].turn;
    memcpy(hint->hoped, worth->of[HOPED], sizeof hint->hoped);
    memcpy(hint->later, worth->of[LATER], sizeof hint->later);
}

/* ---- The pace ---- */

enum { TURN = 256 };

/* In parts of TURN: between the whole turns that it needs and their exact number. */
static int64_t turns_to_win(int hp, int pace) {
    return (TURN * ((hp + pace - 1) / pace) + TURN * hp / pace + TURN / 2) / 2;
}

/* A lead of a turn counts for less in a long race. */
static Share share_by_race(const Pace *pace, const int hp[SIDE_COUNT]) {
    int64_t first = turns_to_win(hp[SECOND_SIDE], pace->damage[FIRST_SIDE]),
            second = turns_to_win(hp[FIRST_SIDE], pace->damage[SECOND_SIDE]);
    int64_t lead = 3 * (second - first + (pace->faster == FIRST_SIDE ? TURN : -TURN) / 2);
    int64_t length = TURN + least_of(first, second) / 2;
    return (Share)(WHOLE / 2 + (WHOLE / 2 - WHOLE / 1024) * lead / (length + most_of(lead, -lead)));
}

/* A side that is too slow to win before the horizon has little to hope for. */
static Worth guess_by_pace(const Steps *steps, const Step *step, const int hp[SIDE_COUNT]) {
    enum { STEEPNESS = 6 };
    Worth worth = worth_hoping(share_by_race(&step->pace, hp));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        uint64_t reach = (uint64_t)(steps->sim.horizon - step->turn) * step->pace.damage[side] * 11;
        uint64_t needed = (uint64_t)hp[side_other(side)] * 10;
        if (reach >= needed) continue;
        uint64_t part = (reach << 16) / needed;
        for (int i = 0; i < STEEPNESS; i++)
            worth.of[HOPED][side] = (Share)(worth.of[HOPED][side] * part >> 16);
    }
    return worth;
}

static Worth guess_at_result(unsigned halves) {
    enum { DOUBT = WHOLE / 64 };
    return worth_hoping(DOUBT + halves * (WHOLE / 2 - DOUBT));
}

static Worth guess_by_play(Steps *steps, uint32_t step, const int start[SIDE_COUNT]) {
    int hp[] = {start[FIRST_SIDE], start[SECOND_SIDE]};
    while (step_is_by_chance(&steps->at[step])) {
        Fork leaf = likeliest_leaf(steps, step, hp);
        if (leaf.kind != FORK_STEP) return guess_at_result(leaf.number);
        for (Side side = 0; side < SIDE_COUNT; side++) hp[side] = hp_at_leaf(&leaf, side, hp[side]);
        const Owed *owed = owed_at_leaf(steps, &leaf);
        if (owed && (hp[owed->side] -= owed->amounts[owed->faces / 2]) <= 0)
            return guess_at_result(owed->side == FIRST_SIDE ? 0 : 2);
        step = leaf.next;
    }
    return guess_by_pace(steps, &steps->at[step], hp);
}

Worth guess_worth(const Hint *hints, Steps *steps, uint32_t step, const int hp[SIDE_COUNT]) {
    uint64_t hash = hint_hash(&steps->at[step], hp);
    const Hint *hint = &hints[hash % HINT_COUNT];
    if (steps->at[step].kind == STEP_HORIZON || hint->check != hash >> 32)
        return guess_by_play(steps, step, hp);
    Worth worth = {{{0}, {hint->hoped[0], hint->hoped[1]}, {hint->later[0], hint->later[1]}}};
    return steps->sim.horizon - steps->at[step].turn > hint->turns_left ? with_more_turns(worth)
                                                                        : worth;
}
