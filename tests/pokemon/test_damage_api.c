#include "arbitro/pokemon_damage.h"
#include "support/check.h"

static arb_pokemon_calculator *calculator_of(const char *rules) {
    arb_pokemon_calculator *calculator;
    assert_int_equal(arb_pokemon_calculator_new(rules, &calculator, NULL), ARB_OK);
    return calculator;
}

static arb_pokemon_fighter *fighter_of(const arb_pokemon_calculator *calculator, const char *set,
                                       const char *standing) {
    arb_pokemon_fighter *fighter;
    assert_int_equal(arb_pokemon_fighter_read(calculator, set, standing, &fighter, NULL), ARB_OK);
    return fighter;
}

static arb_pokemon_id id_of(arb_pokemon_kind kind, const char *name) {
    arb_pokemon_id id;
    assert_int_equal(arb_pokemon_find(NULL, kind, name, &id, NULL), ARB_OK);
    return id;
}

TEST(fighters_and_lines_give_the_same_damage) {
    static const char line[] = "+1 252 Atk Garchomp Stone Edge vs. 0 HP / 0 Def Zapdos through "
                               "Reflect: 187-221 (58.2 - 68.8%) -- guaranteed 2HKO";
    arb_pokemon_calculator *calculator = calculator_of(NULL);
    arb_pokemon_fighter *garchomp = fighter_of(calculator, "Garchomp\nEVs: 252 Atk", "+1 Atk");
    arb_pokemon_fighter *zapdos = fighter_of(calculator, "0 HP Zapdos", NULL);
    arb_pokemon_attack move = {id_of(ARB_POKEMON_MOVE, "Stone Edge")};
    const arb_pokemon_damage *damage;
    size_t count;
    assert_int_equal(arb_pokemon_calculator_set_field(calculator, "reflect", NULL), ARB_OK);
    assert_int_equal(arb_pokemon_calculator_set_field(calculator, "fog", NULL), ARB_UNKNOWN);
    assert_int_equal(
        arb_pokemon_damage_of(calculator, garchomp, move, zapdos, ARB_POKEMON_WHOLE, &damage, NULL),
        ARB_OK);
    assert_string_equal(arb_pokemon_damage_line(calculator), line);
    assert_true(arb_pokemon_damage_is_reliable(damage) && arb_pokemon_damage_ko(damage, 1) == 0 &&
                arb_pokemon_damage_ko(damage, 20) == 1);
    assert_float_equal(arb_pokemon_damage_odds(damage, 1), 0.8 / 8,
                       1e-6); /* a critical hit that lands */

    assert_int_equal(arb_pokemon_damage_of_line(calculator, line, ARB_POKEMON_ROLLS, &damage, NULL),
                     ARB_OK);
    assert_int_equal(arb_pokemon_damage_rolls(damage, &count)[0], 187);
    assert_true(count == 16 && arb_pokemon_damage_hp(damage) == 321 &&
                arb_pokemon_damage_ko(damage, 1) == -1);
    assert_null(arb_pokemon_damage_line(calculator));
    arb_pokemon_fighter_free(garchomp);
    arb_pokemon_fighter_free(zapdos);
    arb_pokemon_calculator_free(calculator);
}

TEST(a_format_sets_the_level_and_what_is_allowed) {
    arb_pokemon_calculator *calculator = calculator_of("gen9vgc2024regh"),
                           *old = calculator_of("4");
    arb_pokemon_fighter *fighter = fighter_of(calculator, "252+ Spe Choice Scarf Garchomp", NULL);
    int speed;
    assert_int_equal(arb_pokemon_fighter_speed(calculator, fighter, &speed, NULL), ARB_OK);
    assert_int_equal(speed, 253);
    assert_true(arb_pokemon_calculator_allows(calculator, ARB_POKEMON_SPECIES, 445));
    assert_false(arb_pokemon_calculator_allows(calculator, ARB_POKEMON_SPECIES,
                                               id_of(ARB_POKEMON_SPECIES, "Flutter Mane")));
    assert_int_equal(arb_pokemon_fighter_speed(old, fighter, &speed, NULL), ARB_USAGE);
    assert_int_equal(arb_pokemon_fighter_speed(NULL, fighter, &speed, NULL), ARB_USAGE);
    arb_pokemon_fighter_free(fighter);
    arb_pokemon_calculator_free(calculator);
    arb_pokemon_calculator_free(old);
    assert_int_equal(arb_pokemon_calculator_new("gen9oo", &old, NULL), ARB_UNKNOWN);
    assert_null(old);
}

TEST(a_fighter_drops_nothing_that_it_is_given) {
    arb_pokemon_calculator *calculator = calculator_of("9"), *regulation = calculator_of("regi");
    arb_pokemon_fighter *fighter;
    assert_int_equal(
        arb_pokemon_fighter_read(calculator, "Mew @ Choice Bnad", NULL, &fighter, NULL),
        ARB_SYNTAX);
    assert_int_equal(arb_pokemon_fighter_read(calculator, "Mew", "on a crit", &fighter, NULL),
                     ARB_USAGE);
    fighter = fighter_of(calculator, "Mew @ Leftovers", "Lvl 50");
    int speed;
    assert_int_equal(arb_pokemon_fighter_speed(calculator, fighter, &speed, NULL), ARB_OK);
    assert_int_equal(speed, 120);
    assert_int_equal(arb_pokemon_fighter_speed(regulation, fighter, &speed, NULL), ARB_USAGE);
    arb_pokemon_fighter_free(fighter);
    arb_pokemon_calculator_free(calculator);
    arb_pokemon_calculator_free(regulation);
}

TEST(a_spread_or_its_clash) {
    arb_pokemon_calculator *calculator = calculator_of("9");
    arb_pokemon_fighter *heatran = fighter_of(calculator, "Heatran @ Leftovers", NULL);
    arb_pokemon_goal goals[] = {{ARB_POKEMON_OUTSPEED, "0 Spe Rotom-Wash"},
                                {ARB_POKEMON_SURVIVE, "252 Atk Garchomp Earthquake"}};
    arb_pokemon_spread spread;
    assert_int_equal(
        arb_pokemon_spread_find(calculator, heatran, goals, 1, false, NULL, &spread, NULL), ARB_OK);
    assert_true(spread.possible && spread.proven && spread.reliable && spread.spent == 76 &&
                spread.evs[5] == 76);
    assert_string_equal(spread.paste, "Heatran @ Leftovers\nEVs: 76 Spe");
    assert_int_equal(
        arb_pokemon_spread_find(calculator, heatran, goals, 2, true, NULL, &spread, NULL), ARB_OK);
    assert_true(!spread.possible && spread.proven && !goals[0].clashes && goals[1].clashes);
    arb_pokemon_fighter_free(heatran);
    arb_pokemon_calculator_free(calculator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fighters_and_lines_give_the_same_damage),
        cmocka_unit_test(a_format_sets_the_level_and_what_is_allowed),
        cmocka_unit_test(a_fighter_drops_nothing_that_it_is_given),
        cmocka_unit_test(a_spread_or_its_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
