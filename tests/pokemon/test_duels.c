/* Duels, rankings and names. */
#include "arbitro/classic.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/suggest.h"
#include "support/check.h"
#include "twin.h"

TEST(the_classic_examples) {
    static const int cases[][3] = {{33, 28, 28}, {77, 52, -1}, {25, 44, 44}, {57, 51, -1},
                                   {98, 34, 98}, {3, 6, 6},    {9, 62, 62},  {81, 30, -1},
                                   {0, 1, 0},    {1, 101, 0},  {65537, 4, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(pk_special_winner(cases[i][0], cases[i][1]), cases[i][2]);
}

TEST(every_duel_and_standing_follows_the_definition) {
    static const arb_pokemon_rules all[] = {
        {1}, {2}, {5}, {9}, {.classic = true}, {3, .inverse = true}};
    static arb_pokemon_standing standings[FORM_END];
    const arb_pokemon_list dex_list = {0};
    for (const arb_pokemon_rules *rules = all; rules < all + COUNT_OF(all); rules++) {
        Dex dex = twin_dex(*rules);
        size_t count;
        assert_int_equal(
            arb_pokemon_rank(rules, dex_list, dex_list, standings, FORM_END, &count, NULL), ARB_OK);
        assert_int_equal(count, dex.species_count);
        for (size_t i = 0; i < count; i++) {
            Id ours = standings[i].pokemon;
            int by_side[3] = {0};
            for (Id theirs = 1; theirs <= dex.species_count; theirs++) {
                arb_pokemon_verdict verdict = pokemon_judge(&dex, (Id[]){ours, theirs});
                int margin = twin_score(&dex, ours, theirs) - twin_score(&dex, theirs, ours);
                if (verdict.scores[0] != twin_score(&dex, ours, theirs) ||
                    verdict.winner != (margin > 0   ? ours
                                       : margin < 0 ? theirs
                                                    : -1))
                    fail_msg("%d against %d", ours, theirs);
                by_side[verdict.side]++;
            }
            assert_int_equal(standings[i].ties, by_side[0]);
            assert_int_equal(standings[i].wins, by_side[1]);
            assert_int_equal(standings[i].losses, by_side[2]);
            if (i > 0 && standings[i - 1].wins <= standings[i].wins)
                assert_true(standings[i - 1].wins == standings[i].wins &&
                            standings[i - 1].pokemon < ours);
        }
    }
}

static const char *found(Kind kind, const char *name) {
    static arb_error error;
    Id id;
    if (arb_pokemon_find(NULL, kind, name, &id, &error) != ARB_OK) return error.message;
    return arb_pokemon_name(kind, id);
}

/* This also fails when the index is older than the tables or the folding of names. */
TEST(every_name_that_is_printed_is_read_back) {
    for (Kind kind = ARB_POKEMON_SPECIES; kind <= ARB_POKEMON_TYPE; kind++)
        for (Id id = 1; arb_pokemon_name(kind, id); id++)
            assert_string_equal(found(kind, arb_pokemon_name(kind, id)),
                                arb_pokemon_name(kind, id));
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        for (Id id = 1; id < FORM_END; id++) {
            LocalName name = pokemon_local_name(id, language);
            Match match = pokemon_match(ARB_POKEMON_SPECIES, text_of(name.string));
            if (match.id != id || match.other) fail_msg("%s is not read back", name.string);
        }
    }
}

TEST(forms_are_read_as_people_write_them) {
    static const char *const cases[][2] = {
        {"Alolan Vulpix", "Vulpix-Alola"},
        {"Mega Charizard X", "Charizard-Mega-X"},
        {"Mega-Glurak Y", "Charizard-Mega-Y"},
        {"メガリザードンＸ", "Charizard-Mega-X"},
        {"Goupix d'Alola", "Vulpix-Alola"},
        {"heat rotom", "Rotom-Heat"},
        {"Landorus-T", "Landorus-Therian"},
        {"Giratina (Altered Forme)", "Giratina"},
        {"Galarian Darmanitan (Zen Mode)", "Darmanitan-Galar-Zen"},
        {"Shadow Rider Calyrex", "Calyrex-Shadow"},
        {"Paldean Tauros (Blaze Breed)", "Tauros-Paldea-Blaze"},
        {"Primal Groudon", "Groudon-Primal"},
        {"Nidoran-F", "Nidoran♀"},
        {"type null", "Type: Null"},
        {"Flabe\u0301be\u0301", "Flabébé"},
        {"カ\u3099ラカ\u3099ラ", "Marowak"},
        {"#025", "Pikachu"},
        {"Nidoran", "\"Nidoran\" fits both Nidoran♀ and Nidoran♂"},
        {"Mega Charizard", "\"Mega Charizard\" fits both Charizard-Mega-X and Charizard-Mega-Y"},
        {"Pikachoo", "unknown Pokémon \"Pikachoo\"; did you mean \"Pikachu\"?"},
        {"65561", "no Pokémon has the number \"65561\": they run from 1 to 1025"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(found(ARB_POKEMON_SPECIES, cases[i][0]), cases[i][1]);
}

static size_t plain_distance(const Dex *dex, Kind kind, Text typed) {
    Nearest nearest;
    nearest_start(&nearest, typed);
    for (Id id = 1; arb_pokemon_name(kind, id); id++) {
        if (!pokemon_exists(dex, kind, id)) continue;
        nearest_offer(&nearest, text_of(arb_pokemon_name(kind, id)));
        for (int i = 1; kind == ARB_POKEMON_SPECIES && id < SPECIES_END && i < LANGUAGE_COUNT; i++)
            nearest_offer(&nearest, text_of(pokemon_local_name(id, i).string));
    }
    return nearest.distance;
}

TEST(a_suggestion_is_as_near_as_any_name) {
    Random random = {1};
    for (int round = 0; round < 150; round++) {
        Dex dex = twin_dex((arb_pokemon_rules){1 + round % 9});
        Kind kind = (Kind)(round % 4);
        Id id = (Id)(1 + random_below(&random, 250));
        LocalName name = pokemon_local_name(id, (int)random_below(&random, LANGUAGE_COUNT));
        if (kind != ARB_POKEMON_SPECIES)
            text_copy(text_of(arb_pokemon_name(kind, id)), name.string, sizeof name.string);
        for (size_t slips = random_below(&random, 4); slips > 0 && name.string[1]; slips--) {
            char *at = name.string + random_below(&random, (uint32_t)strlen(name.string));
            if (random_below(&random, 2))
                *at = (char)('a' + random_below(&random, 26));
            else
                memmove(at, at + 1, strlen(at));
        }
        Nearest nearest;
        pokemon_nearest(&dex, kind, text_of(name.string), &nearest);
        assert_int_equal(nearest.distance, plain_distance(&dex, kind, text_of(name.string)));
    }
}

TEST(a_description_is_of_its_generation) {
    arb_pokemon_info info;
    assert_int_equal(arb_pokemon_describe(&(arb_pokemon_rules){1}, 82, "de", &info, NULL), ARB_OK);
    assert_true(info.fully_evolved && !info.types[1] && !info.abilities[0]);
    assert_int_equal(arb_pokemon_describe(NULL, 82, "fr", &info, NULL), ARB_OK);
    assert_true(!info.fully_evolved && info.types[1] == ARB_POKEMON_STEEL);
    assert_string_equal(info.name, "Magnéton");
    assert_int_equal(arb_pokemon_describe(NULL, 82, "tlh", &info, NULL), ARB_UNKNOWN);
    assert_int_equal(arb_pokemon_describe(&(arb_pokemon_rules){10}, 82, NULL, &info, NULL),
                     ARB_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_examples),
        cmocka_unit_test(every_duel_and_standing_follows_the_definition),
        cmocka_unit_test(every_name_that_is_printed_is_read_back),
        cmocka_unit_test(forms_are_read_as_people_write_them),
        cmocka_unit_test(a_suggestion_is_as_near_as_any_name),
        cmocka_unit_test(a_description_is_of_its_generation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
