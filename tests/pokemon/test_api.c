/* Each released function: the NULLs that it refuses, those that it takes, and what its adapter
 * carries over. */
#include "arbitro/pokemon.h"
#include "support/check.h"

static const arb_pokemon_list whole_dex = {0};
static const arb_pokemon_attack ground = {0, ARB_POKEMON_GROUND};

/* `call` passes `error` on. It is made with an error to fill in, and then with none. */
#define assert_refused(call, kind, text)                                                           \
    do {                                                                                           \
        arb_error filled = {0}, *error = &filled;                                                  \
        assert_int_equal(call, kind);                                                              \
        assert_int_equal(filled.status, kind);                                                     \
        assert_string_equal(filled.message, text);                                                 \
        error = NULL;                                                                              \
        assert_int_equal(call, kind);                                                              \
    } while (0)
#define assert_needs(call, what) assert_refused(call, ARB_USAGE, what " is NULL")

TEST(find_and_name) {
    arb_pokemon_id id;
    assert_refused(arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, NULL, &id, error), ARB_USAGE,
                   "no name was given");
    assert_needs(arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, "Mew", NULL, error), "the id");
    assert_refused(arb_pokemon_find(NULL, (arb_pokemon_kind)7, "Mew", &id, error), ARB_UNKNOWN,
                   "unknown name \"Mew\"");
    assert_int_equal(arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, " mew ", &id, NULL), ARB_OK);
    assert_string_equal(arb_pokemon_name(ARB_POKEMON_SPECIES, id), "Mew");
    assert_null(arb_pokemon_name(ARB_POKEMON_SPECIES, 0));
    assert_null(arb_pokemon_name(ARB_POKEMON_MOVE, UINT16_MAX));
    assert_null(arb_pokemon_name((arb_pokemon_kind)7, 1));
}

TEST(describe) {
    arb_pokemon_info info;
    assert_needs(arb_pokemon_describe(NULL, 151, NULL, NULL, error), "the info");
    assert_int_equal(arb_pokemon_describe(NULL, 151, NULL, &info, NULL), ARB_OK);
    assert_true(info.number == 151 && info.legendary && info.base_stats == 600);
}

TEST(duel) {
    arb_pokemon_verdict verdict;
    assert_needs(arb_pokemon_duel(NULL, 3, 6, NULL, error), "the verdict");
    assert_refused(arb_pokemon_duel(&(arb_pokemon_rules){1, true}, 3, 6, &verdict, error),
                   ARB_USAGE, "the classic rules take no generation");
    assert_int_equal(arb_pokemon_duel(&(arb_pokemon_rules){.inverse = true}, 4, 7, &verdict, NULL),
                     ARB_OK);
    assert_int_equal(verdict.winner, 4);
}

TEST(rank) {
    arb_pokemon_standing standings[2] = {{0}};
    arb_pokemon_list starters = {(const arb_pokemon_id[]){7, 4, 4}, 3}, none = {starters.ids, 0};
    size_t count;
    assert_needs(arb_pokemon_rank(NULL, starters, starters, NULL, 1, &count, error),
                 "the array of standings");
    assert_needs(arb_pokemon_rank(NULL, starters, starters, standings, 1, NULL, error),
                 "the count");
    assert_refused(
        arb_pokemon_rank(NULL, (arb_pokemon_list){NULL, 1}, starters, NULL, 0, &count, error),
        ARB_USAGE, "a list has a count but no ids");
    assert_refused(arb_pokemon_rank(NULL, none, starters, NULL, 0, &count, error), ARB_ILLEGAL,
                   "the pool is empty");
    assert_refused(arb_pokemon_rank(NULL, starters, none, NULL, 0, &count, error), ARB_ILLEGAL,
                   "there are no opponents");

    assert_int_equal(arb_pokemon_rank(NULL, whole_dex, starters, NULL, 0, &count, NULL), ARB_OK);
    assert_int_equal(count, 1025);
    assert_int_equal(arb_pokemon_rank(NULL, starters, starters, standings, 1, &count, NULL),
                     ARB_OK);
    assert_true(count == 2 && standings[1].pokemon == 0);
    assert_true(standings[0].pokemon == 7 && standings[0].wins == 2 && standings[0].ties == 1 &&
                standings[0].losses == 0 && standings[0].margin == 24);
}

TEST(hit) {
    arb_pokemon_multiplier multiplier;
    arb_pokemon_battler gastly = {92, .types = {200, 200}}; /* not read beside a Pokémon */
    assert_needs(arb_pokemon_hit(NULL, ground, NULL, NULL, &multiplier, error), "the target");
    assert_needs(arb_pokemon_hit(NULL, ground, NULL, &gastly, NULL, error), "the multiplier");
    assert_int_equal(arb_pokemon_hit(NULL, ground, NULL, &gastly, &multiplier, NULL), ARB_OK);
    assert_int_equal(multiplier.numerator, 0);

    const arb_pokemon_battler weak[] = {{92, .ability = ARB_POKEMON_NO_ABILITY},
                                        {7, .tera = ARB_POKEMON_FIRE},
                                        {.types = {0, ARB_POKEMON_FIRE}},
                                        {.types = {ARB_POKEMON_FIRE, ARB_POKEMON_FIRE}}};
    for (size_t i = 0; i < sizeof weak / sizeof *weak; i++) {
        assert_int_equal(arb_pokemon_hit(NULL, ground, NULL, &weak[i], &multiplier, NULL), ARB_OK);
        assert_true(multiplier.numerator == 2 && multiplier.denominator == 1);
    }
}

TEST(read_and_free_paste) {
    arb_pokemon_paste paste = {.team_count = 1};
    assert_needs(arb_pokemon_read_paste(NULL, "Mew", 3, NULL, error), "the paste");
    assert_needs(arb_pokemon_read_paste(NULL, NULL, 3, &paste, error), "the text");
    assert_int_equal(paste.team_count, 0);
    assert_refused(arb_pokemon_read_paste(NULL, NULL, 0, &paste, error), ARB_SYNTAX,
                   "no Pokémon is named");
    arb_pokemon_free_paste(NULL);

    const char *text = "=== [gen4ou] Old ===\nMew\n- Qqqqqq";
    arb_pokemon_rules inverse = {.inverse = true};
    assert_int_equal(arb_pokemon_read_paste(&inverse, text, strlen(text), &paste, NULL), ARB_OK);
    assert_true(paste.teams[0].rules.generation == 4 && paste.teams[0].rules.inverse);
    assert_string_equal(paste.teams[0].format, "gen4ou");
    assert_int_equal(paste.notes[0].status, ARB_UNKNOWN);
    assert_string_equal(paste.notes[0].message, "line 3: passed over: unknown move \"Qqqqqq\"");
    arb_pokemon_free_paste(&paste);
    assert_true(!paste.teams && !paste.notes);
}

TEST(report_on) {
    static arb_pokemon_report report;
    arb_pokemon_member member = {{4}};
    arb_pokemon_team team = {.member_count = 1};
    assert_needs(arb_pokemon_report_on(NULL, whole_dex, whole_dex, &report, error), "the team");
    assert_needs(arb_pokemon_report_on(&team, whole_dex, whole_dex, &report, error),
                 "the array of members");
    team.members = &member;
    assert_needs(arb_pokemon_report_on(&team, whole_dex, whole_dex, NULL, error), "the report");
    member.move_count = 256;
    assert_refused(arb_pokemon_report_on(&team, whole_dex, whole_dex, &report, error), ARB_LIMIT,
                   "a member has at most 24 moves");

    /* A Tera type counts only once the member has Terastallized. */
    member = (arb_pokemon_member){{4}, ARB_POKEMON_WATER};
    assert_int_equal(arb_pokemon_report_on(&team, whole_dex, whole_dex, &report, NULL), ARB_OK);
    assert_true(report.weak[ARB_POKEMON_WATER] == 1 && report.walls[7] && !report.walls[1]);
    member.battler.tera = ARB_POKEMON_GRASS;
    assert_int_equal(arb_pokemon_report_on(&team, whole_dex, whole_dex, &report, NULL), ARB_OK);
    assert_true(report.resistant[ARB_POKEMON_WATER] == 1 && report.weak[ARB_POKEMON_FIRE] == 1);
}

TEST(build) {
    arb_pokemon_rules rules = {1};
    arb_pokemon_lineup lineup;
    arb_pokemon_proof proof;
    assert_needs(arb_pokemon_build(&rules, NULL, NULL, NULL, 1, &proof, error),
                 "the array of lineups");
    assert_needs(arb_pokemon_build(&rules, NULL, NULL, &lineup, 1, NULL, error), "the proof");
    assert_refused(arb_pokemon_build(&rules, NULL, NULL, NULL, 0, &proof, error), ARB_LIMIT,
                   "ask for 1 to 100 teams");
    assert_refused(
        arb_pokemon_build(&rules, &(arb_pokemon_order){13}, NULL, &lineup, 1, &proof, error),
        ARB_LIMIT, "a team has at most 12 members");
    assert_int_equal(arb_pokemon_build(&rules, NULL, NULL, &lineup, 1, &proof, NULL), ARB_OK);
    assert_true(proof.proven && proof.lineup_count == 1 && lineup.members[5] && !lineup.members[6]);
}

static int callocs_left = -1; /* before the one that fails */

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    return callocs_left >= 0 && callocs_left-- == 0 ? NULL : __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(an_adapter_that_runs_out_of_memory_says_so) {
    const char *text = "Mew\n- Qqqqqq\n=== B ===\nAbra";
    arb_pokemon_paste paste;
    arb_error error;
    int failures = 0;
    for (;; failures++) {
        callocs_left = failures;
        if (arb_pokemon_read_paste(NULL, text, strlen(text), &paste, &error) == ARB_OK) break;
        assert_string_equal(error.message, "out of memory");
        assert_true(!paste.teams && !paste.notes);
    }
    assert_true(failures >= 4); /* the teams, each team's members, and the notes */

    static arb_pokemon_report report;
    callocs_left = 0;
    assert_int_equal(arb_pokemon_report_on(paste.teams, whole_dex, whole_dex, &report, NULL),
                     ARB_LIMIT);
    arb_pokemon_free_paste(&paste);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(find_and_name),
        cmocka_unit_test(describe),
        cmocka_unit_test(duel),
        cmocka_unit_test(rank),
        cmocka_unit_test(hit),
        cmocka_unit_test(read_and_free_paste),
        cmocka_unit_test(report_on),
        cmocka_unit_test(build),
        cmocka_unit_test(an_adapter_that_runs_out_of_memory_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
