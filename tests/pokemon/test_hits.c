/* Single hits, against multipliers measured in another simulator. */
#include "pokemon/notation/lookup.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/hit.h"
#include "support/check.h"
#include "twin.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static Id take_id(const Dex *dex, Kind kind, Text *row) {
    Text name = scan_field(row, "\t");
    Id id = 0;
    if (!text_empty(name)) assert_int_equal(pokemon_find(dex, kind, name, &id, NULL), ARB_OK);
    return id;
}

static void take_side(const Dex *dex, Text *row, arb_pokemon_battler *side) {
    side->ability = take_id(dex, ARB_POKEMON_ABILITY, row);
    side->item = take_id(dex, ARB_POKEMON_ITEM, row);
    side->tera = (Type)take_id(dex, ARB_POKEMON_TYPE, row);
}

/* Damage is rounded down several times, and is small in the first two generations. */
static bool agrees(const char *line) {
    Text row = text_of(line);
    arb_pokemon_rules rules = {.generation = *scan_field(&row, "\t").at - '0'};
    Dex dex = twin_dex(rules);
    Attack attack;
    Set named;
    assert_int_equal(pokemon_find_move(&dex, scan_field(&row, "\t"), &attack, NULL), ARB_OK);
    assert_int_equal(pokemon_find_target(&dex, scan_field(&row, "\t"), &named, NULL), ARB_OK);
    arb_pokemon_battler attacker = {0};
    arb_pokemon_battler target = {named.species, {named.typing.types[0], named.typing.types[1]}};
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
        Dex dex = twin_dex((arb_pokemon_rules){generation, .inverse = generation == 6});
        for (Id id = 1; id <= dex.species_count; id += 7) {
            Set set = set_of(id);
            set.ability = ARB_POKEMON_NO_ABILITY;
            Battler target = battler_of(&dex, &set, ARB_POKEMON_NO_TYPE);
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
    const arb_pokemon_battler bad[] = {{FORM_END},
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
            arb_pokemon_hit(NULL, attacks[i], NULL, &(arb_pokemon_battler){1}, &multiplier, NULL),
            ARB_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_measured_hit_agrees),
        cmocka_unit_test(a_bare_type_follows_the_chart_of_the_duels),
        cmocka_unit_test(a_caller_s_bad_ids_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
