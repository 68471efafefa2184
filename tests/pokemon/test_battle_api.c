#include "arbitro/pokemon_battle.h"
#include "support/check.h"

#include <math.h>

static const char garchomp[] =
    "Garchomp @ Choice Scarf\nAbility: Rough Skin\n- Stone Edge\n- Earthquake";
static const char volcarona[] =
    "Volcarona\nAbility: Swarm\nTera Type: Water\n- Quiver Dance\n- Bug Buzz";

static arb_status make(const char *rules, const char *first, const char *second,
                       const arb_pokemon_battle_options *options, arb_pokemon_battle **battle) {
    arb_pokemon_calculator *calculator;
    arb_pokemon_fighter *one, *other;
    assert_int_equal(arb_pokemon_calculator_new(rules, &calculator, NULL), ARB_OK);
    assert_int_equal(arb_pokemon_fighter_read(calculator, first, NULL, &one, NULL), ARB_OK);
    assert_int_equal(arb_pokemon_fighter_read(calculator, second, NULL, &other, NULL), ARB_OK);
    arb_status status = arb_pokemon_battle_new(calculator, one, other, options, battle, NULL);
    arb_pokemon_fighter_free(one);
    arb_pokemon_fighter_free(other);
    arb_pokemon_calculator_free(calculator);
    return status;
}

typedef struct {
    double won, total;
    arb_pokemon_battle *missed;
} Tally;

static bool tally_outcome(void *context, const arb_pokemon_battle *after, double chance) {
    Tally *tally = context;
    tally->total += chance;
    if (arb_pokemon_battle_winner(after) == 1) tally->won += chance;
    if (!arb_pokemon_battle_is_over(after))
        assert_int_equal(arb_pokemon_battle_copy(after, 1, &tally->missed, NULL), ARB_OK);
    return true;
}

/* Stone Edge knocks out if it hits, and so only a miss goes on. */
TEST(a_turn_has_its_exact_outcomes) {
    arb_pokemon_battle *battle;
    arb_pokemon_battle_side side;
    arb_pokemon_choice choices[ARB_POKEMON_CHOICE_SLOTS];
    Tally tally = {0};
    assert_int_equal(make(NULL, garchomp, volcarona, NULL, &battle), ARB_OK);
    assert_int_equal(arb_pokemon_battle_outcomes(battle, 0, 0, tally_outcome, &tally, NULL),
                     ARB_OK);
    assert_true(fabs(tally.won - 0.8) < 1e-12 && fabs(tally.total - 1) < 1e-12);
    assert_int_equal(arb_pokemon_battle_turns(battle), 0);

    assert_int_equal(arb_pokemon_battle_look(tally.missed, 2, &side, NULL), ARB_OK);
    assert_true(side.hp == side.most_hp && side.boosts[2] == 1 && side.pp[0] == 31 && !side.status);
    assert_int_equal(arb_pokemon_battle_choices(tally.missed, 1, choices), 1);
    assert_int_equal(arb_pokemon_battle_play(tally.missed, 1, 0, NULL), ARB_ILLEGAL);
    arb_pokemon_battle_free(tally.missed);
    arb_pokemon_battle_free(battle);
}

TEST(the_dice_follow_the_seed_and_the_odds) {
    int won = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        arb_pokemon_battle *battle, *copy;
        assert_int_equal(
            make(NULL, garchomp, volcarona, &(arb_pokemon_battle_options){seed, 1}, &battle),
            ARB_OK);
        assert_int_equal(arb_pokemon_battle_copy(battle, seed, &copy, NULL), ARB_OK);
        assert_int_equal(arb_pokemon_battle_play(battle, 0, 0, NULL), ARB_OK);
        assert_int_equal(arb_pokemon_battle_play(copy, 0, 0, NULL), ARB_OK);
        assert_true(arb_pokemon_battle_is_over(battle) && arb_pokemon_battle_turns(battle) == 1);
        assert_int_equal(arb_pokemon_battle_winner(battle), arb_pokemon_battle_winner(copy));
        assert_int_equal(arb_pokemon_battle_play(battle, 0, 0, NULL), ARB_ILLEGAL);
        won += arb_pokemon_battle_winner(battle);
        arb_pokemon_battle_free(battle);
        arb_pokemon_battle_free(copy);
    }
    assert_in_range(won, 750, 850);
}

static bool add_solved(void *context, const arb_pokemon_battle *after, double chance) {
    arb_pokemon_solution solution = {{arb_pokemon_battle_winner(after) == 1}};
    if (arb_pokemon_battle_is_over(after) && !arb_pokemon_battle_winner(after))
        solution.chance.win = 0.5;
    if (!arb_pokemon_battle_is_over(after))
        assert_int_equal(arb_pokemon_battle_solve(after, 0, NULL, &solution, NULL), ARB_OK);
    *(double *)context += chance * solution.chance.win;
    return true;
}

TEST(a_cell_is_the_mean_of_the_battles_that_follow_it) {
    arb_pokemon_battle *battle;
    arb_pokemon_solution solution;
    arb_pokemon_battle_options options = {.turns = 3, .may_terastallize = {false, true}};
    double mean = 0;
    assert_int_equal(make(NULL, garchomp, volcarona, &options, &battle), ARB_OK);
    assert_int_equal(arb_pokemon_battle_solve(battle, 0, NULL, &solution, NULL), ARB_OK);
    assert_true(solution.proven && solution.reliable && solution.counts[0] == 2 &&
                solution.counts[1] == 4);
    assert_int_equal(solution.choices[1][2], ARB_POKEMON_TERASTALLIZE);
    assert_int_equal(
        arb_pokemon_battle_outcomes(battle, 0, solution.choices[1][2], add_solved, &mean, NULL),
        ARB_OK);
    arb_pokemon_chance cell = solution.table[0][2];
    assert_true(cell.low - 1e-6 <= mean && mean <= cell.high + 1e-6 &&
                cell.high - cell.low <= 0.01);
    arb_pokemon_battle_free(battle);
}

TEST(what_is_not_modelled_is_told) {
    arb_pokemon_battle *battle;
    assert_int_equal(make(NULL, "Mew\n- Metronome", volcarona, NULL, &battle), ARB_OK);
    assert_true(arb_pokemon_battle_is_reliable(battle));
    assert_int_equal(arb_pokemon_battle_play(battle, 0, 0, NULL), ARB_OK);
    assert_false(arb_pokemon_battle_is_reliable(battle));
    arb_pokemon_battle_free(battle);
}

TEST(bad_questions_are_refused) {
    arb_pokemon_battle *battle;
    arb_pokemon_solution solution;
    arb_pokemon_battle_side side;
    assert_int_equal(make("8", garchomp, garchomp, NULL, &battle), ARB_ILLEGAL);
    assert_null(battle);
    assert_int_equal(make(NULL, garchomp, "Magikarp", NULL, &battle), ARB_USAGE);
    assert_int_equal(
        make(NULL, garchomp, garchomp, &(arb_pokemon_battle_options){.turns = 1001}, &battle),
        ARB_LIMIT);
    assert_int_equal(arb_pokemon_battle_new(NULL, NULL, NULL, NULL, &battle, NULL), ARB_USAGE);
    assert_int_equal(make(NULL, garchomp, garchomp, NULL, &battle), ARB_OK);
    assert_int_equal(arb_pokemon_battle_solve(battle, NAN, NULL, &solution, NULL), ARB_LIMIT);
    assert_int_equal(arb_pokemon_battle_look(battle, 3, &side, NULL), ARB_USAGE);
    assert_int_equal(arb_pokemon_battle_outcomes(battle, 0, 0, NULL, NULL, NULL), ARB_USAGE);
    assert_int_equal(arb_pokemon_battle_play(battle, ARB_POKEMON_TERASTALLIZE, 0, NULL),
                     ARB_ILLEGAL);
    arb_pokemon_battle_free(battle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_has_its_exact_outcomes),
        cmocka_unit_test(the_dice_follow_the_seed_and_the_odds),
        cmocka_unit_test(a_cell_is_the_mean_of_the_battles_that_follow_it),
        cmocka_unit_test(what_is_not_modelled_is_told),
        cmocka_unit_test(bad_questions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
