/* Single hits, against multipliers measured in another simulator. */
#include "pokemon/hit.h"
#include "pokemon/lookup.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static Id take_id(const Dex *dex, Kind kind, Text *row) {
    Text name = scan_field(row, "\t");
    Id id = 0;
    if (!text_empty(name)) assert_int_equal(pokemon_find(dex, kind, name, &id, NULL), ARB_OK);
    return id;
}

static void take_side(const Dex *dex, Text *row, Battler *side) {
    side->ability = take_id(dex, ARB_POKEMON_ABILITY, row);
    side->item = take_id(dex, ARB_POKEMON_ITEM, row);
    side->tera = (Type)take_id(dex, ARB_POKEMON_TYPE, row);
}

/* Damage is rounded down several times, and is small in the first two generations. */
static bool agrees(const char *line) {
    Text row = text_of(line);
    arb_pokemon_rules rules = {.generation = *scan_field(&row, "\t").at - '0'};
    Dex dex;
    Attack attack;
    Battler target = {0}, attacker = {0};
    assert_int_equal(pokemon_open(&rules, &dex, NULL), ARB_OK);
    assert_int_equal(pokemon_find_move(&dex, scan_field(&row, "\t"), &attack, NULL), ARB_OK);
    assert_int_equal(pokemon_find_target(&dex, scan_field(&row, "\t"), &target, NULL), ARB_OK);
    take_side(&dex, &row, &target);
    take_side(&dex, &row, &attacker);

    Multiplier ours;
    assert_int_equal(arb_pokemon_hit(&rules, attack, &attacker, &target, &ours, NULL), ARB_OK);
    double measured = strtod(row.at, NULL), value = (double)ours.numerator / ours.denominator;
    if (fabs(value - measured) <= 0.04 * value + (rules.generation <= 2 ? 0.015 : 0)) return true;
    print_error("we say %g for %s", value, line);
    return false;
}

TEST(every_measured_hit_agrees) {
    FILE *file = fopen(PROJECT_FOLDER "/tests/pokemon/hits.tsv", "r");
    assert_non_null(file);
    int rows = 0, wrong = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (*line == '#') continue;
        rows++;
        wrong += !agrees(line);
    }
    fclose(file);
    assert_true(rows > 2000);
    assert_int_equal(wrong, 0);
}

TEST(a_bare_type_follows_the_chart_of_the_duels) {
    for (int generation = 1; generation <= ARB_POKEMON_LATEST_GENERATION; generation++) {
        Dex dex;
        pokemon_open(&(arb_pokemon_rules){generation, .inverse = generation == 6}, &dex, NULL);
        for (Id id = 1; id <= dex.species_count; id += 7) {
            Battler target = pokemon_settle(&dex, (Battler){id, .ability = ARB_POKEMON_NO_ABILITY});
            for (Type type = 1; type <= dex.last_type; type++) {
                Multiplier quarters = {pokemon_quarters(&dex, type, pokemon_typing(&dex, id)), 4};
                assert_int_equal(multiplier_compare(pokemon_taken(&dex, type, &target), quarters),
                                 0);
            }
        }
    }
}

TEST(a_caller_s_bad_ids_are_refused) {
    Multiplier multiplier;
    Attack fire = {0, ARB_POKEMON_FIRE};
    const Battler bad[] = {{FORM_END},
                           {1, .ability = ABILITY_END},
                           {1, .item = ITEM_END},
                           {1, .tera = TYPE_END},
                           {.types = {200}},
                           {.types = {ARB_POKEMON_STELLAR}},
                           {0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_not_equal(arb_pokemon_hit(NULL, fire, NULL, &bad[i], &multiplier, NULL), ARB_OK);
    const Attack attacks[] = {{0}, {MOVE_END}, {0, TYPE_END}, {MOVE_HIDDEN_POWER}};
    for (size_t i = 0; i < COUNT_OF(attacks); i++)
        assert_int_not_equal(
            arb_pokemon_hit(NULL, attacks[i], NULL, &(Battler){1}, &multiplier, NULL), ARB_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_measured_hit_agrees),
        cmocka_unit_test(a_bare_type_follows_the_chart_of_the_duels),
        cmocka_unit_test(a_caller_s_bad_ids_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
