/* The battle solver beside its twin, on Pokémon of low levels, whose battles have few states. */
#include "battle_twin.h"
#include "pokemon/rules/singles/admission.h"
#include "pokemon/search/battle/round_robin.h"
#include "support/ask.h"
#include "support/signature.h"
#include "support/trials.h"

static const double SLACK = 1e-8;

static double as_fraction(Share share) { return (double)share / WHOLE; }

static void assert_holds(Bounds bounds, double value, uint64_t seed) {
    if (as_fraction(bounds.low) > value + SLACK || as_fraction(bounds.high) < value - SLACK ||
        bounds.estimate < bounds.low || bounds.estimate > bounds.high)
        fail_msg("seed %" PRIu64 ": %.9f is not from %.9f to %.9f", seed, value,
                 as_fraction(bounds.low), as_fraction(bounds.high));
}

static Dex latest_dex(void) {
    Dex dex;
    assert_int_equal(pokemon_open((Rules){ARB_POKEMON_LATEST_GENERATION}, &dex, NULL), ARB_OK);
    return dex;
}

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static Id any_id(const Dex *dex, Kind kind, uint32_t end, Random *random) {
    Id id;
    do id = (Id)(1 + random_below(random, end - 1));
    while (!pokemon_exists(dex, kind, id));
    return id;
}

/* Half of its moves and gear are of those that look at HP or PP, where bands and horizons bite. */
static Participant any_participant(const Dex *dex, unsigned moves, Random *random) {
    static const Id usual_moves[] = {
        MOVE_SUBSTITUTE, MOVE_RECOVER,    MOVE_REST,         MOVE_ENDURE,        MOVE_PROTECT,
        MOVE_REVERSAL,   MOVE_COUNTER,    MOVE_PAIN_SPLIT,   MOVE_ENDEAVOR,      MOVE_DRAIN_PUNCH,
        MOVE_BRAVE_BIRD, MOVE_STEEL_BEAM, MOVE_SUPER_FANG,   MOVE_DUAL_WINGBEAT, MOVE_BELLY_DRUM,
        MOVE_ENCORE,     MOVE_DISABLE,    MOVE_SPITE,        MOVE_SUCKER_PUNCH,  MOVE_LEECH_SEED,
        MOVE_OUTRAGE,    MOVE_ERUPTION,   MOVE_FUTURE_SIGHT, MOVE_NIGHT_SHADE};
    static const Id abilities[] = {ABILITY_PRESSURE, ABILITY_STURDY, ABILITY_MULTISCALE,
                                   ABILITY_BERSERK, ABILITY_ROUGH_SKIN};
    static const Id items[] = {ITEM_SITRUS_BERRY, ITEM_LEFTOVERS,   ITEM_FOCUS_SASH,  ITEM_LIFE_ORB,
                               ITEM_SHELL_BELL,   ITEM_CHOICE_BAND, ITEM_CUSTAP_BERRY};
    Participant own = {set_of(any_id(dex, ARB_POKEMON_SPECIES, SPECIES_END, random))};
    Set *set = &own.set;
    set->level = (uint8_t)(1 + random_below(random, 9));
    set->ability = random_below(random, 2) ? PICK(random, abilities)
                                           : any_id(dex, ARB_POKEMON_ABILITY, ABILITY_END, random);
    set->item = random_below(random, 2) ? PICK(random, items)
                                        : any_id(dex, ARB_POKEMON_ITEM, ITEM_END, random);
    while (set->move_count < moves)
        set->moves[set->move_count++].move = random_below(random, 2)
                                                 ? PICK(random, usual_moves)
                                                 : any_id(dex, ARB_POKEMON_MOVE, MOVE_END, random);
    own.hp_percent = random_below(random, 4) ? 0 : (uint8_t)(30 + random_below(random, 70));
    assert_int_equal(battle_admit(dex, &own, 0, NULL), ARB_OK);
    return own;
}

/* Short ones with many choices, and long ones with few, in which PP run out. */
static OneOnOne any_battle(uint64_t seed) {
    Random random = {seed};
    OneOnOne question = {latest_dex()};
    bool is_long = seed % 3 == 0;
    question.turns = (int)(is_long ? 5 + random_below(&random, 14) : 1 + random_below(&random, 4));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        question.sides[side] =
            any_participant(&question.dex, 1 + random_below(&random, is_long ? 2 : 4), &random);
        question.may_terastallize[side] =
            question.sides[side].set.move_count <= 2 && !random_below(&random, 6);
    }
    return question;
}

static void check_table(const BattleSolution *found, const PlainGame *plain, uint64_t seed) {
    double first[CHOICE_LIMIT] = {0}, second[CHOICE_LIMIT] = {0};
    assert_true(found->table.counts[FIRST_SIDE] == plain->rows &&
                found->table.counts[SECOND_SIDE] == plain->columns);
    for (unsigned row = 0; row < plain->rows; row++)
        for (unsigned column = 0; column < plain->columns; column++) {
            assert_holds(found->table.at[row][column], plain->at[row][column], seed);
            first[column] += as_fraction(found->mixes[FIRST_SIDE].of[row]) * plain->at[row][column];
            second[row] +=
                as_fraction(found->mixes[SECOND_SIDE].of[column]) * plain->at[row][column];
        }
    Bounds win = found->value.win;
    if (found->has_other_openings || win.high - win.low > WIDEST_GAP_FOR_A_SURE_MIX) return;
    for (unsigned column = 0; column < plain->columns; column++)
        assert_true(first[column] >= as_fraction(win.low) - 1e-7);
    for (unsigned row = 0; row < plain->rows; row++)
        assert_true(second[row] <= as_fraction(win.high) + 1e-7);
}

TEST(the_solver_proves_what_its_twin_finds) {
    enum { MOST_STATES = 1500 };
    static BattleSolution found;
    uint64_t compared = 0, undecided = 0;
    for (uint64_t seed = 1; seed <= trials(150); seed++) {
        OneOnOne question = any_battle(seed);
        PlainSolution plain;
        arb_search search = {.budget = 1 + seed * 7 % 400};
        assert_int_equal(battle_solve(&question, 0, &search, &found, NULL), ARB_OK);
        if (!twin_battle(&question, &found.opening, MOST_STATES, &plain)) continue;
        assert_holds(found.value.win, plain.win, seed);
        check_table(&found, &plain.first_turn, seed);
        assert_int_equal(battle_solve(&question, 0, NULL, &found, NULL), ARB_OK);
        assert_holds(found.value.win, plain.win, seed);
        check_table(&found, &plain.first_turn, seed);
        if (!bounds_are_proven(found.value.win)) fail_msg("seed %" PRIu64 " is not proven", seed);
        compared++;
        undecided += fabs(plain.win * 2 - round(plain.win * 2)) > 0.01;
    }
    /* The shares in a smaller sample stray further. */
    bool is_full = trials(150) >= 150;
    assert_true(compared > (is_full ? trials(150) * 3 / 4 : trials(150) / 2));
    assert_true(undecided > trials(150) / (is_full ? 8 : 16));
}

TEST(a_matrix_game_has_its_twins_value) {
    for (uint64_t seed = 1; seed <= trials(2000); seed++) {
        Random random = {seed};
        Payoffs payoffs = {1 + random_below(&random, 5), 1 + random_below(&random, 5)};
        PlainGame plain = {payoffs.rows, payoffs.columns};
        uint32_t levels = seed % 2 ? 4 : WHOLE; /* few levels make ties, and so degenerate pivots */
        for (unsigned row = 0; row < plain.rows; row++)
            for (unsigned column = 0; column < plain.columns; column++) {
                payoffs.at[row][column] = random_below(&random, levels + 1) * (WHOLE / levels);
                plain.at[row][column] = as_fraction(payoffs.at[row][column]);
            }
        Mix mix;
        Share sure = solve_matrix_game(&payoffs, &mix);
        assert_holds((Bounds){sure, sure, sure + 16}, plain_game_value(&plain), seed);
    }
}

static Roster usual_roster(Participant *room, size_t count) {
    static Dex dex;
    dex = latest_dex();
    UsualSets sets = {&dex};
    for (size_t i = 0; i < count; i++) {
        room[i] = (Participant){0};
        for (int skipped = 0; skipped < 5; skipped++) assert_true(usual_next(&sets, &room[i].set));
        assert_int_equal(battle_admit(&dex, &room[i], 0, NULL), ARB_OK);
    }
    return (Roster){room, count};
}

/* On threads, and with each pair of one roster solved once. */
TEST(a_round_robin_has_each_battles_own_bounds) {
    enum { COUNT = 5 };
    Participant sets[COUNT];
    Roster roster = usual_roster(sets, COUNT);
    RoundRobin round = {{latest_dex(), .turns = TURN_LIMIT}, {roster, roster}, POINT, 5000};
    arb_search threads = {.threads = 3, .parallel = run_in_threads};
    Meetings meetings;
    assert_int_equal(round_robin_solve(&round, &threads, &meetings, NULL), ARB_OK);
    Signature signature = {.nodes = meetings.nodes};
    for (size_t row = 0; row < COUNT; row++)
        for (size_t column = row + 1; column < COUNT; column++) {
            OneOnOne question = {round.rules.dex, {sets[row], sets[column]}, .turns = TURN_LIMIT};
            BattleValue alone;
            assert_int_equal(
                battle_value(&question, POINT, &(arb_search){round.budget}, &alone, NULL), ARB_OK);
            Bounds reversed = bounds_reversed(meetings.at[column * COUNT + row].win);
            assert_memory_equal(&meetings.at[row * COUNT + column].win, &alone.win,
                                sizeof alone.win);
            assert_memory_equal(&reversed, &alone.win, sizeof alone.win);
            sign_answer(&signature, alone.win.low);
            sign_answer(&signature, alone.win.high);
        }
    free(meetings.at);
    assert_signature(signature, 0x027eb072fbf041dd, 35795);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_proves_what_its_twin_finds),
        cmocka_unit_test(a_matrix_game_has_its_twins_value),
        cmocka_unit_test(a_round_robin_has_each_battles_own_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
