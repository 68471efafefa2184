/* Plays battles with random choices for tests/pokemon/battles.test.mjs, which plays them again in
 * @pkmn/sim. Each line of input is a seed, a tab and a packed team of two. Each line of output is a
 * JSON array, with the state at the start of every turn.
 *
 * The two simulators cast their dice in different orders, so a die's result is made to depend only
 * on what it is for. oracles/battle.mjs has the same function. */
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/singles/admission.h"
#include "pokemon/rules/singles/turn.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_BATTLE = 60 };

typedef struct {
    Dice dice;
    const Simulator *sim;
    uint32_t seed;
    double still_on[DIE_KIND_COUNT]
                   [SIDE_COUNT]; /* the chance that a hidden count has come so far */
} NamedDice;

/* From 0 up to 1. */
static double fraction(uint32_t seed, uint32_t turn, uint32_t kind, uint32_t side, uint32_t index) {
    const uint32_t parts[] = {turn, kind, side, index, 0};
    uint32_t hash = seed;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = (hash + parts[i] + 1) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash / 4294967296.0;
}

/* Showdown draws such a count once, at its start. */
static unsigned cast_for_hidden_count(NamedDice *named, const Die *die) {
    double *still_on = &named->still_on[die->kind][die->side];
    if (die->index == 0) *still_on = 1;
    *still_on *= (double)die->weights[1] / die->total;
    return fraction(named->seed, 0, die->kind, die->side, 0) >= 1 - *still_on ? 1 : 0;
}

static unsigned cast(Dice *dice, const Die *die) {
    NamedDice *named = (NamedDice *)dice;
    if (die->kind >= DIE_SLEEP) return cast_for_hidden_count(named, die);
    const Progress *progress = &named->sim->progress;
    uint32_t turn = progress->phase == PHASE_ENTRY ? 0 : progress->turn + 1U;
    double at =
        fraction(named->seed, turn, die->kind, die->kind == DIE_EFFECT ? 0 : die->side, die->index);
    return die_face_at(die, (unsigned)(at * die->total));
}

static const char *name_or_none(Kind kind, Id id) { return id ? pokemon_name(kind, id) : ""; }

static void print_numbers(const char *key, const int *numbers, size_t count) {
    printf(",\"%s\":[", key);
    for (size_t i = 0; i < count; i++) printf(i ? ",%d" : "%d", numbers[i]);
    printf("]");
}

static void print_side(const BattleState *state, Side side, const Choices *choices, Choice chosen) {
    const Active *active = &state->battle.sides[side];
    const Combatant *own = &state->sides[side];
    int boosts[STAGE_COUNT], pp[SLOT_COUNT], open[CHOICE_LIMIT];
    for (size_t i = 0; i < STAGE_COUNT; i++) boosts[i] = (int)active->boosts.at[i];
    for (size_t i = 0; i < SLOT_COUNT; i++) pp[i] = own->pp[i];
    for (size_t i = 0; i < choices->count; i++) open[i] = choices->at[i];
    printf("{\"hp\":%d,\"substitute\":%d,\"status\":\"%s\",\"item\":\"%s\",\"confused\":%s",
           active->hp, own->substitute, pokemon_status_terms[active->status].word,
           name_or_none(ARB_POKEMON_ITEM, active->item),
           own->volatiles[VOLATILE_CONFUSION] ? "true" : "false");
    print_numbers("boosts", boosts + STAT_ATK, STAGE_COUNT - STAT_ATK);
    print_numbers("pp", pp, SLOT_COUNT);
    print_numbers("choices", open, choices->count);
    printf(",\"chosen\":%d}", chosen);
}

static void play_turn(Simulator *sim, Random *random) {
    BattleState state;
    Choice chosen[SIDE_COUNT];
    simulator_save(sim, &state);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Choices choices = choices_of(sim, side);
        chosen[side] = choices.at[random_below(random, choices.count)];
        printf(side ? "," : "[");
        print_side(&state, side, &choices, chosen[side]);
    }
    printf("],");
    simulator_choose(sim, chosen);
    /* By way of the flat state at each step, which must hold all that matters. */
    while (!phase_is_at_rest(sim->progress.phase)) {
        simulator_save(sim, &state);
        simulator_load(sim, &state);
        simulator_step(sim);
    }
}

/* It ends with the halves that the first side has won, or with null at something not modelled. */
static void play(const Team *team, uint32_t seed) {
    static Simulator sim;
    OneOnOne question = {team->dex,
                         {{team->members[0].set}, {team->members[1].set}},
                         {seed % 4 == 0, seed % 4 == 0},
                         LONGEST_BATTLE};
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (battle_admit(&question.dex, &question.sides[side], 0, NULL) != ARB_OK) abort();
    NamedDice dice = {{cast}, &sim, seed};
    Random random = {seed};
    simulator_open(&sim, &question, &dice.dice);
    simulator_play(&sim);
    printf("[");
    while (sim.progress.phase == PHASE_CHOICE && !sim.doubts.has_doubt) play_turn(&sim, &random);
    printf(sim.doubts.has_doubt ? "null]\n" : "%u]\n", halves_won(&sim.progress));
}

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    int status = EXIT_SUCCESS;
    while (status == EXIT_SUCCESS && getline(&line, &capacity, stdin) > 0) {
        char *packed;
        uint32_t seed = (uint32_t)strtoul(line, &packed, 10);
        Paste paste;
        Rules rules = {ARB_POKEMON_LATEST_GENERATION};
        if (pokemon_read_paste(rules, text_of(packed + 1), 1, &paste, NULL) == ARB_OK &&
            paste.teams[0].member_count == SIDE_COUNT) {
            play(&paste.teams[0], seed);
        } else {
            fprintf(stderr, "not a team of two: %s", line);
            status = EXIT_FAILURE;
        }
        paste_free(&paste);
    }
    free(line);
    return status;
}
