/* The private set: what each reader fills in, the battler that it makes, and the invariants. */
#include "core/out.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/forms.h"
#include "pokemon/search/cover/cover.h"
#include "support/check.h"
#include "twin.h"

#include <stdio.h>

static Paste paste_of(const char *text, size_t notes) {
    Paste paste;
    assert_int_equal(pokemon_read_paste((Rules){0}, text_of(text), EVERY_TEAM, &paste, NULL),
                     ARB_OK);
    assert_int_equal(paste.note_count, notes);
    assert_true(team_ok(paste.teams));
    return paste;
}

static Set first_set(const char *text) {
    Paste paste = paste_of(text, 0);
    Set set = paste.teams[0].members[0].set;
    paste_free(&paste);
    return set;
}

static void add_stats(Out *out, const uint8_t values[STAT_COUNT]) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        out_format(out, "%c%d", stat ? '/' : ' ', values[stat]);
}

/* Each member as "level nature EVs IVs", between semicolons. */
static void check_noted_spreads(const char *text, size_t notes, const char *expected) {
    Paste paste = paste_of(text, notes);
    Out out = {0};
    for (size_t i = 0; i < paste.teams[0].member_count; i++) {
        const Set *set = &paste.teams[0].members[i].set;
        out_format(&out, "%s%d %s", i ? "; " : "", set->level,
                   set->nature ? pokemon_nature_name(set->nature) : "-");
        add_stats(&out, set->evs);
        add_stats(&out, set->ivs);
    }
    out_char(&out, 0);
    assert_string_equal(out.bytes, expected);
    out_free(&out);
    paste_free(&paste);
}

static void check_spreads(const char *text, const char *expected) {
    check_noted_spreads(text, 0, expected);
}

#define NO_EVS " 0/0/0/0/0/0"
#define MAX_IVS " 31/31/31/31/31/31"
#define BARE "100 -" NO_EVS MAX_IVS

TEST(an_export_gives_the_spread) {
    check_spreads("Mew\nLevel: 50\nEVs: 1 HP / 2 Atk / 3 Def / 4 SpA / 5 SpD / 252 Spe\n"
                  "Timid Nature\nIVs: 0 Atk / 30 spd\n- Surf\n\nAbra\n- Cut",
                  "50 Timid 1/2/3/4/5/252 31/0/31/31/30/31; " BARE);
    check_spreads("Mew Lv. 24\nEVs: 1 SAtk, 2 Sp. Def / 3 Speed", "24 - 0/0/0/1/2/3" MAX_IVS);
    check_spreads("Mew\nNature: adamant / Jolly", "100 Adamant" NO_EVS MAX_IVS);
    check_spreads("Mew\nEVs: 252+ Atk / - SpA / 4 Spe", "100 Adamant 0/252/0/0/0/4" MAX_IVS);
    check_spreads("Mew\nEVs: 4 HP / 252 Def (Bold)", "100 Bold 4/0/252/0/0/0" MAX_IVS);
}

TEST(a_packed_team_gives_the_spread) {
    check_spreads("Mew||||surf|Timid|4,,,252,,252|F|,0,30,,,|S|50|]Abra||||cut|||||||",
                  "50 Timid 4/0/0/252/0/252 31/0/30/31/31/31; " BARE);
    check_noted_spreads("Mew||||surf|undefined|999,x,8||32,,,,,1||0|", 4,
                        "100 - 0/0/8/0/0/0 31/31/31/31/31/1");
}

TEST(a_spreadsheet_gives_the_spread) {
    check_spreads("Level,Name,Nature,EVs,IVs\n5,Mew,Calm,252 HP / 4 SpD,0 Atk\n,Abra,,,",
                  "5 Calm 252/0/0/0/4/0 31/0/31/31/31/31; " BARE);
}

TEST(a_list_gives_bare_sets_and_details_go_to_its_last) {
    check_spreads("Mew, Abra\nLevel: 7", BARE "; 7 -" NO_EVS MAX_IVS);
}

TEST(what_cannot_be_read_is_noted) {
    check_noted_spreads("Mew\nLevel: 101\nLevel: 0\nLevel: 5x\nGrumpy Nature\nNature:\n"
                        "EVs: 256 HP / 4 Luck / Atk / + Def / - HP\nIVs: 32 HP / 0+ Atk / Def",
                        6, BARE);
    check_noted_spreads("Mew\nEVs: 4 Luck / 8 Def / 9 Def\nHidden Power: Ise", 2,
                        "100 - 0/0/8/0/0/0" MAX_IVS);
}

static void assert_same_set(Set one, Set other) {
    assert_true(one.species == other.species && one.ability == other.ability &&
                one.item == other.item && one.tera_type == other.tera_type);
    assert_true(one.level == other.level && one.nature == other.nature);
    assert_memory_equal(one.evs, other.evs, STAT_COUNT);
    assert_memory_equal(one.ivs, other.ivs, STAT_COUNT);
    assert_int_equal(one.move_count, other.move_count);
    for (size_t i = 0; i < one.move_count; i++)
        assert_true(one.moves[i].move == other.moves[i].move &&
                    one.moves[i].type == other.moves[i].type);
}

TEST(every_form_gives_the_same_set) {
    Set heatran = {
        485,
        .ability = ABILITY_FLAME_BODY,
        .item = ITEM_LEFTOVERS,
        .tera_type = ARB_POKEMON_GRASS,
        .level = 50,
        .nature = nature_of(STAT_SPD, STAT_ATK),
        .evs = {252, 0, 0, 4, 252, 0},
        .ivs = {31, 30, 30, 31, 31, 31},
        .move_count = 2,
        .moves = {{MOVE_PROTECT}, {MOVE_HIDDEN_POWER, ARB_POKEMON_ICE}},
    };
    assert_same_set(heatran, first_set("Heatran @ Leftovers\nAbility: Flame Body\nLevel: 50\n"
                                       "Tera Type: Grass\nEVs: 252 HP / 4 SpA / 252 SpD\n"
                                       "Calm Nature\nIVs: 30 Atk / 30 Def\n- Protect\n"
                                       "- Hidden Power"));
    assert_same_set(heatran, first_set("Heatran||leftovers|H|protect,hiddenpower|Calm|"
                                       "252,,,4,252,||,30,30,,,||50|,,,,,Grass"));
    assert_same_set(heatran, first_set("species;item;ability;level;tera;evs;nature;ivs;moves\n"
                                       "Heatran;Leftovers;Flame Body;50;Grass;"
                                       "252 HP / 4 SpA / 252 SpD;Calm;30 Atk / 30 Def;"
                                       "Protect, Hidden Power"));
    assert_same_set(heatran,
                    first_set("[{\"species\":\"Heatran\",\"item\":\"Leftovers\",\"ability\":"
                              "\"Flame Body\",\"level\":50,\"teraType\":\"Grass\",\"nature\":"
                              "\"Calm\",\"evs\":{\"hp\":252,\"spa\":4,\"spd\":252},\"ivs\":"
                              "[31,30,30],\"moves\":[\"Protect\",\"Hidden Power\"]}]"));
}

TEST(every_nature_is_read_by_name_and_by_signs) {
    static const char *const changes[][3] = {
        {"Lonely", "Atk", "Def"}, {"Adamant", "Atk", "SpA"}, {"Naughty", "Atk", "SpD"},
        {"Brave", "Atk", "Spe"},  {"Bold", "Def", "Atk"},    {"Impish", "Def", "SpA"},
        {"Lax", "Def", "SpD"},    {"Relaxed", "Def", "Spe"}, {"Modest", "SpA", "Atk"},
        {"Mild", "SpA", "Def"},   {"Rash", "SpA", "SpD"},    {"Quiet", "SpA", "Spe"},
        {"Calm", "SpD", "Atk"},   {"Gentle", "SpD", "Def"},  {"Careful", "SpD", "SpA"},
        {"Sassy", "SpD", "Spe"},  {"Timid", "Spe", "Atk"},   {"Hasty", "Spe", "Def"},
        {"Jolly", "Spe", "SpA"},  {"Naive", "Spe", "SpD"}};
    char text[64];
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        snprintf(text, sizeof text, "Mew\nEVs: + %s / - %s", changes[i][1], changes[i][2]);
        assert_string_equal(pokemon_nature_name(first_set(text).nature), changes[i][0]);
    }
    for (Nature nature = 1; nature < (Nature)NATURE_END; nature++) {
        snprintf(text, sizeof text, "Mew\n%s Nature", pokemon_nature_name(nature));
        assert_int_equal(first_set(text).nature, nature);
    }
}

static void check_form(const Battler *form, const char *species, Id ability) {
    assert_string_equal(pokemon_name(ARB_POKEMON_SPECIES, form->species), species);
    assert_int_equal(form->ability, ability);
}

TEST(a_battler_changes_form_and_its_set_does_not) {
    Dex dex = twin_dex((arb_pokemon_rules){0});
    Set arceus = first_set("Arceus @ Flame Plate\nLevel: 80");
    Battler plated = battler_of(&dex, &arceus, ARB_POKEMON_WATER);
    check_form(&plated, "Arceus-Fire", ABILITY_MULTITYPE);
    assert_true(plated.set->level == 80 && plated.set->species == 493);
    assert_int_equal(battler_typing(&plated).types[0], ARB_POKEMON_WATER);

    Set charizard = first_set("Charizard @ Charizardite X\nAbility: Tough Claws");
    BattleForms forms = pokemon_battle_forms(&dex, &charizard, ARB_POKEMON_NO_TYPE);
    assert_int_equal(forms.count, 2);
    check_form(&forms.at[0], "Charizard", ABILITY_NONE);
    check_form(&forms.at[1], "Charizard-Mega-X", ABILITY_TOUGH_CLAWS);
}

TEST(a_broken_set_or_battler_fails_its_invariant) {
    Dex dex = twin_dex((arb_pokemon_rules){8});
    Set mew = set_of(151), sets[] = {mew, mew, mew, mew, mew, mew, mew};
    assert_true(set_ok(&dex, &mew));
    sets[0].level = 0;
    sets[1].ivs[STAT_SPE] = MAX_IV + 1;
    sets[2].nature = NATURE_END;
    sets[3].typing.types[0] = ARB_POKEMON_FIRE;
    sets[4].tera_type = ARB_POKEMON_FIRE;
    sets[5].move_count = 1;
    sets[6].species = 1000;
    for (size_t i = 0; i < COUNT_OF(sets); i++) assert_false(set_ok(&dex, &sets[i]));

    Battler good = battler_of(&dex, &mew, ARB_POKEMON_NO_TYPE), bad[] = {good, good, good, good};
    assert_true(battler_ok(&dex, &good));
    bad[0].species = 150;
    bad[1].typing.types[1] = ARB_POKEMON_FIRE;
    bad[2].ability = ARB_POKEMON_NO_ABILITY;
    bad[3].tera = ARB_POKEMON_FIRE;
    for (size_t i = 0; i < COUNT_OF(bad); i++) assert_false(battler_ok(&dex, &bad[i]));
    assert_false(team_ok(&(Team){.dex = dex, &(Member){set_of(0)}, 1}));
}

TEST(a_broken_pool_or_cover_fails_its_invariant) {
    Dex dex = twin_dex((arb_pokemon_rules){1});
    assert_true(pool_ok(&dex, &(Pool){{4, 1}, 2}));
    assert_false(pool_ok(&dex, &(Pool){{4, 4}, 2}));
    assert_false(pool_ok(&dex, &(Pool){{152}, 1}));
    assert_false(groups_ok(&(Groups){{{{ARB_POKEMON_FIRE}}}, {1}, 1}));

    static Cover cover = {{{{3}}, LANES}, 3, .row_count = 2, .pick_count = 1};
    cover.gains = pokemon_gains_portable;
    cover.rows[1].at[0] = value_of(4);
    Merit merit = {3, (int64_t)12 * EIGHTH};
    assert_true(cover_ok(&cover) && selection_ok(&cover, &(Selection){{1}, merit}));
    assert_false(selection_ok(&cover, &(Selection){{0}, merit}));
    assert_false(cover_rows_ok(&cover, (uint8_t[]){1, 1}, 2));
    cover.opponents++;
    assert_false(cover_ok(&cover));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_gives_the_spread),
        cmocka_unit_test(a_packed_team_gives_the_spread),
        cmocka_unit_test(a_spreadsheet_gives_the_spread),
        cmocka_unit_test(a_list_gives_bare_sets_and_details_go_to_its_last),
        cmocka_unit_test(what_cannot_be_read_is_noted),
        cmocka_unit_test(every_form_gives_the_same_set),
        cmocka_unit_test(every_nature_is_read_by_name_and_by_signs),
        cmocka_unit_test(a_battler_changes_form_and_its_set_does_not),
        cmocka_unit_test(a_broken_set_or_battler_fails_its_invariant),
        cmocka_unit_test(a_broken_pool_or_cover_fails_its_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
