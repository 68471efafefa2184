/* Reading pastes, and the report on a team. */
#include "core/out.h"
#include "support/check.h"
#include "twin.h"

static void add_name(Out *out, const char *before, Kind kind, Id id) {
    if (id) out_format(out, "%s%s", before, arb_pokemon_name(kind, id));
}

static void add_member(Out *out, const arb_pokemon_member *member) {
    if (*member->nickname) out_format(out, "%s=", member->nickname);
    add_name(out, "", ARB_POKEMON_SPECIES, member->battler.pokemon);
    add_name(out, "+", ARB_POKEMON_ABILITY, member->battler.ability);
    add_name(out, "@", ARB_POKEMON_ITEM, member->battler.item);
    add_name(out, "^", ARB_POKEMON_TYPE, member->tera_type);
    for (size_t i = 0; i < member->move_count; i++) {
        add_name(out, "-", ARB_POKEMON_MOVE, member->moves[i].move);
        add_name(out, " ", ARB_POKEMON_TYPE, member->moves[i].type);
    }
}

/* Each team as "generation name[members]" and a ? for each note; or the refusal. */
static void check_paste(const char *text, const char *expected) {
    arb_pokemon_paste paste;
    arb_error error;
    Out out = {0};
    if (arb_pokemon_read_paste(NULL, text, strlen(text), &paste, &error) != ARB_OK)
        out_string(&out, error.message);
    for (size_t t = 0; t < paste.team_count; t++) {
        const arb_pokemon_team *team = &paste.teams[t];
        if (team->rules.generation) out_format(&out, "%d ", team->rules.generation);
        out_format(&out, "%s[", team->name);
        for (size_t i = 0; i < team->member_count; i++) {
            if (i) out_string(&out, ", ");
            add_member(&out, &team->members[i]);
        }
        out_char(&out, ']');
    }
    out_repeat(&out, "?", paste.note_count);
    out_char(&out, 0);
    assert_string_equal(out.bytes, expected);
    out_free(&out);
    arb_pokemon_free_paste(&paste);
}

TEST(the_first_line_of_a_set) {
    check_paste("Bob (Mew) (M) @ Life Orb", "[Bob=Mew@Life Orb]");
    check_paste("Pikachu (Raichu)", "[Pikachu=Raichu]");
    check_paste("a @ b (c) (Mew)\n- Surf", "[a @ b (c)=Mew-Surf]");
    check_paste("9/11, so (Mew) @ Leftovers", "[9/11, so=Mew@Leftovers]");
    check_paste("1/2 (Mew)", "[1/2=Mew]");
    check_paste("Mew\n- Surf\n- Surf (Abra)\nAbility: x (Onix)\n# a (Muk)\n[b] (Seel)",
                "[Mew-Surf, - Surf=Abra, Ability: x=Onix, # a=Muk, [b]=Seel]?");
    check_paste("Mew\nType: Null\nType: Null (M) @ Eviolite",
                "[Mew, Type: Null, Type: Null@Eviolite]");
    check_paste("Nidoran (F)\nRotom (Wash)\nIndeedee-F (F)", "[Nidoran♀, Rotom-Wash, Indeedee-F]");
    check_paste("Mew @ Leftovers / Life Orb\n- Surf / Scald", "[Mew@Leftovers-Surf]");
    check_paste("Mew @ No Item\nAbility: No Ability", "[Mew]");
}

TEST(the_rest_of_a_set) {
    check_paste("Mew\r\n\r\nTrait: Synchronize\r\n\r\nTera Type: Stellar\r\n\r\n~ "
                "Surf\r\nAbra\r\n- Psychic",
                "[Mew+Synchronize^stellar-Surf, Abra-Psychic]");
    check_paste("Mew\n[Synchronize] @ Leftovers\n– King’s Shield\nBold Nature",
                "[Mew+Synchronize@Leftovers-King's Shield]");
    check_paste("Mew\n- Hidden Power [Ice]\nAbra\n- Hidden Power\nIVs: 30 Atk / 30 SpA / 30 Spe\n"
                "Muk\nHidden Power: Rock\n- Hidden Power\nSeel\n- Hidden Power",
                "[Mew-Hidden Power ice, Abra-Hidden Power fire, Muk-Hidden Power rock, "
                "Seel-Hidden Power dark]");
    check_paste("Mew\nMoves: Surf / Scald, Fly\nAbra\nMoveset: Cut / Dig\nMuk\nMove 1: Toxic",
                "[Mew-Surf-Fly, Abra-Cut-Dig, Muk-Toxic]");
    check_paste("> Mew @ Life Orb\n> Synchronize\n> Surf\n> HP Fire\n>\n> Abra\n> - Cut",
                "[Mew+Synchronize@Life Orb-Surf-Hidden Power fire, Abra-Cut]");
    check_paste("=== [gen2ou] ===\nZapdos\nIVs: 26 Def\n- Hidden Power",
                "2 [Zapdos-Hidden Power ice]");
}

TEST(headers_and_packed_teams) {
    check_paste("=== [gen11v1] A/B ===\nMew\n=== Empty ===\n=== [ou] C ===\nLokix",
                "1 A/B[Mew]Empty[]C[Lokix]");
    check_paste("Bob|mew|lifeorb||surf,hiddenpowerfire|||||||,,,,,Ice]Onix|||H|tackle|||||||\n"
                "gen3ou]Old|Muk|||stickyhold||||||||\nAbra",
                "[Bob=Mew+Synchronize@Life Orb^ice-Surf-Hidden Power fire, Onix+Weak Armor-Tackle]"
                "3 Old[Muk+Sticky Hold][Abra]");
    check_paste("=== [gen1ou] A ===\nMuk|||||||||||", "1 A[Muk]");
    check_paste("Muk|||||||||||]Onix|||H",
                "line 1: a packed team has 11 | for each member, but this "
                "has 14; was it cut short?");
    check_paste("Muk|||||||||||]Onix", "line 1: the packed team is cut short at \"Onix\"");
}

TEST(lists_of_names) {
    check_paste("Mew, Mr. Mime; 25\tAbra / Muk", "[Mew, Mr. Mime, Pikachu, Abra, Muk]?");
    check_paste("3 6\nMew Abra", "[Venusaur, Charizard, Mew, Abra]");
    check_paste("# caught\n1. Mew\n2) Abra # slow\n#025 Pikachu\n#4",
                "[Mew, Abra, Pikachu, Charmander]");
    check_paste("mr mime rotom wash Gengar Mega Venusaur & Charizard Mega X",
                "[Mr. Mime, Rotom-Wash, Gengar, Venusaur-Mega, Charizard-Mega-X]?");
    check_paste("Mew, Abra and Tapu Koko\nMuk, and Seel", "[Mew, Abra, Tapu Koko, Muk, Seel]");
    check_paste("[3, 6]", "[Venusaur, Charizard]");
    check_paste("[\"Mew\", \"Mr. Mime\"]", "[Mew, Mr. Mime]");
    check_paste("- Mew\n- Abra\n* Muk", "[Mew, Abra, Muk]");
    check_paste("Mew @ Life Orb, Bob (Abra)", "[Mew@Life Orb, Bob=Abra]");
    check_paste("My box,,\n,,\nlevel,Name,note\n5,\"Mr. Mime\",Abra\n7,Mew,", "[Mr. Mime, Mew]?");
}

TEST(a_spreadsheet_is_read_by_its_heading) {
    check_paste("number,name,level\n,Mew,5\n\"1,2\",Abra,6\n,,", "[Mew, Abra]");
    check_paste("level\tSpecies\tname\n\tMew\tAbra", "[Mew]");
    check_paste("Nickname,Species,Held Item,Ability,Tera Type,Move 1,Move 2,Level\n"
                "Bob,Heatran,Air Balloon,Flash Fire,Grass,Protect,HP Ice,50\n,Mew,,,,,Srf,",
                "[Bob=Heatran+Flash Fire@Air Balloon^grass-Protect-Hidden Power ice, Mew]?");
    check_paste("name,moves\nMew,\"Surf, Fly\"", "[Mew-Surf-Fly]");
    check_paste("no,form\n37,Alolan\n52,Galarian Meowth\n19,Normal\n151,\n25,Shiny",
                "[Vulpix-Alola, Meowth-Galar, Rattata, Mew, Pikachu]?");
    check_paste("| Pokémon | Item |\n|:--|---|\n| Mew | Leftovers |\n| Abra ||",
                "[Mew@Leftovers, Abra]");
    check_paste("name,x\nMew,1\n=== B ===\nAbra", "[Mew]B[Abra]");
    check_paste("level;No.\n5;25", "[Pikachu]");
    check_paste("number,name,level\n25,,5", "line 2: column 2 names no Pokémon");
    check_paste("Pokémon\nMew\n- Surf", "[Mew-Surf]");
    check_paste("Name\nQqqqqq\nMew", "line 2: unknown Pokémon \"Qqqqqq\"");
}

TEST(what_is_not_understood_is_noted) {
    check_paste(
        "My best team\nMew @ Lefovers\nMood: sunny\n- Srf\n- Surf\n-----\nthanks for reading",
        "[Mew-Surf]?????");
    check_paste("Mew @ Life Orb\nLv. 50\nvery shiny\n- Surf", "[Mew@Life Orb-Surf]?");
    check_paste("=== [gen1ou] ===\nMew\n- Scald", "1 [Mew]?");
}

TEST(no_member_is_dropped) {
    check_paste("Mew\n- Surf\n\nCharzard",
                "line 4: unknown Pokémon \"Charzard\"; did you mean \"Charizard\"?");
    check_paste("Mew\n- Surf\n\nQqqqqq\n- Surf", "line 4: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\n- Surf\nQqqqqq\nLevel: 5", "line 3: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\n- Surf\nBob (Qqqqqq) @ Leftovers", "line 3: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\nQqqqqq\nAbra", "line 2: unknown Pokémon \"Qqqqqq\"");
    check_paste("- Mew\n- Qqqqqq\n- Abra", "line 2: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\nQqqqqq\nZzzzzz", "line 2: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\nQqqqqq\nAbra\n- Surf", "line 2: unknown Pokémon \"Qqqqqq\"");
    check_paste("Qqqqqq, Mew", "line 1: unknown Pokémon \"Qqqqqq\"");
    check_paste("Mew\nAbility: Synchronize\n\nAbility: Levitate",
                "line 4: \"Ability: Levitate\" has no line before it that names its Pokémon");
    check_paste("=== [gen1ou] ===\nTogepi",
                "line 2: generation 1 has no Togepi (number 175), which came in generation 2");
    check_paste("", "no Pokémon is named");
}

TEST(a_detail_is_not_taken_for_a_member) {
    check_paste("Calyrex-Ice\nAbility: As One (Glastrier)\n- Protect",
                "[Calyrex-Ice+As One (Glastrier)-Protect]");
    check_paste("Calyrex-Shadow\n[As One (Spectrier)] @ Life Orb",
                "[Calyrex-Shadow+As One (Spectrier)@Life Orb]");
    check_paste("Calyrex-Shadow\nAs One (Spectrier)", "[Calyrex-Shadow+As One (Spectrier)]");
    check_paste("Calyrex-Shadow\nAbility: As One", "[Calyrex-Shadow+As One (Spectrier)]");
    check_paste("Mew\nShiny\nGigantamax\nHappiness 0\nFemale\nLevel 5\n- Surf", "[Mew-Surf]");
    check_paste("Mew\nTera Fire\nJolly\nTera Blast", "[Mew^fire-Tera Blast]");
    check_paste("Mew\n- Surf\n\nShiny (Abra)\n\nLv. 5 (Muk)", "[Mew-Surf, Shiny=Abra, Lv. 5=Muk]");
}

TEST(a_name_may_have_its_level) {
    check_paste("Mew Lv. 5\nAbra lv22\nMuk (Level 7)\nL9 Onix\nSeel - Lvl: 3\nMr. Mime♂ Lv.4",
                "[Mew, Abra, Muk, Onix, Seel, Mr. Mime]");
    check_paste("Mew, Lv. 5\nAbra lv2, Muk lv3", "[Mew, Abra, Muk]");
    check_paste("Mew Lv. 5 Rotom Wash lv6 Abra", "[Mew, Rotom-Wash, Abra]");
    check_paste("Bob (Mew) (M) Lv. 5 @ Life Orb\nAbra @ Leftovers L5",
                "[Bob=Mew@Life Orb, Abra@Leftovers]");
    check_paste("Mew Lv. 500", "[Mew]?");
    check_paste("Charzard Lv. 5",
                "line 1: unknown Pokémon \"Charzard\"; did you mean \"Charizard\"?");
}

TEST(a_packed_team_may_be_wrapped) {
    check_paste("Muk|||||||||||]\nMew|||||||||||\nAbra|||||||||||",
                "[Muk+Stench, Mew+Synchronize][Abra+Synchronize]");
    check_paste("gen1ou]A|Muk|||||||||||\n]Mew|||||||||||]\ngen1ou]B|Abra|||||||||||",
                "1 A[Muk, Mew]1 B[Abra]");
    check_paste("Muk|||||||||||]\n\nMew|||||||||||", "[Muk+Stench][Mew+Synchronize]");
    check_paste("Muk|||||||||||\nMew|||||||||||", "[Muk+Stench][Mew+Synchronize]?");
}

TEST(a_cell_may_have_several_lines) {
    check_paste("name,notes,item\nMew,\"a, \"\"b\"\"\n\nAbra\n\",Life Orb\nMuk,5'11\",Leftovers",
                "[Mew@Life Orb, Muk@Leftovers]");
    check_paste("x\tname\tmoves\n\tMew\t\"Surf\r\nFly\"", "[Mew-Surf-Fly]");
    check_paste("name;\"my\nAbra\"\nMew;", "[Mew]");
    check_paste("name,notes\nMew,\"a\nAbra,", "line 2: a cell's opening quote is never closed");
}

TEST(a_team_may_be_json) {
    check_paste("\xEF\xBB\xBF[{\"moves\":[\"surf\",\"Hidden Power\"],\"hpType\":\"Ice\",\"name\":"
                "\"B\\u00f6b\",\"species\":\"Mew\",\"item\":null,\"teraType\":\"Fire\"},"
                "{\"name\":\"Abra\",\"species\":\"abra\",\"shiny\":true},{\"name\":\"Muk\"}]",
                "[Böb=Mew^fire-Surf-Hidden Power ice, Abra, Muk]");
    check_paste("{\"species\":\"Mew\"}\n{\"species\":25}", "[Mew, Pikachu]");
    check_paste("[[{\"species\":\"Mew\"}],[],[\"Abra\"]]", "[Mew][][Abra]");
    check_paste("[\n \"Mew\",\n 63\n]", "[Mew, Abra]");
    check_paste(
        "{\"teams\":[{\"team\":[{\"species\":\"Mew\"}],\"name\":\"A\",\"format\":\"gen1ou\"},"
        "{\"format\":\"gen2ou\",\"team\":\"Muk|||||||||||\"}]}",
        "1 A[Mew]2 [Muk]");
    check_paste("[{\"species\":\"Mew\",\"item\":{},\"evs\":{\"luck\":1,\"hp\":-1}}]", "[Mew]???");
    check_paste("[\n{\"item\":\"Leftovers\"}]",
                "line 2: this object has no \"species\" that names a Pokémon");
    check_paste("[{\n\"species\":\"Qqqqqq\"}]", "line 2: unknown Pokémon \"Qqqqqq\"");
    check_paste("```json\n[{\"species\":\"Mew\"}]\n```\n", "[Mew]");
    check_paste("{Bob} (Mew)\n[[x]] (Abra)", "[{Bob}=Mew, [[x]]=Abra]");
}

TEST(a_fan_made_pokemon_is_passed_over_with_a_note) {
    check_paste("Mew\n- Surf\n\nBob (Syclant) @ Life Orb\nAbility: Mountaineer\n- Paleo Wave\n"
                "Abra\n=== [gen9cap] B ===\nVenomicon-Epilogue\n- Fly",
                "[Mew-Surf, Abra]9 B[]??");
    check_paste("gen1cap]A|Syclant||||surf|||||||]Mew|||||||||||", "1 A[Mew]?");
    check_paste("Mew, Tomohawk, Abra\nMissingNo.", "[Mew, Abra]??");
    check_paste("name,item\nPyroak,Leftovers\nMew,", "[Mew]?");
    check_paste("[{\"species\":\"Pyroak\",\"moves\":[\"Shadow Strike\"]},\"Mew\"]", "[Mew]?");
    check_paste("Mew\n- Surf\n\nSyclantt @ Life Orb", "line 4: unknown Pokémon \"Syclantt\"");
    check_paste("Syclant", "no Pokémon is named; line 1: passed over: \"Syclant\" is a fan-made or "
                           "other unofficial Pokémon");
}

TEST(a_format_that_changes_types_is_noted) {
    check_paste("=== [gen9camomons] ===\nMew\n=== [gen7inverse] ===\nMew", "9 [Mew]7 [Mew]??");
}

static arb_pokemon_merit best_swap(const Dex *dex, Id *ids, size_t size, arb_pokemon_list pool,
                                   arb_pokemon_list opponents) {
    arb_pokemon_list team = {ids, size};
    arb_pokemon_merit best = twin_merit(dex, team, opponents);
    for (size_t out = 0; out < size; out++) {
        Id kept = ids[out];
        for (size_t i = 0; i < pool.count; i++) {
            ids[out] = pool.ids[i];
            arb_pokemon_merit merit = twin_merit(dex, team, opponents);
            if (pokemon_is_mega(ids[out]) && twin_count_megas(team) > 1) continue;
            if (twin_better(merit, best)) best = merit;
        }
        ids[out] = kept;
    }
    return best;
}

TEST(the_swap_is_the_best_of_all) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Id ids[6], pool_ids[12], opponent_ids[20];
        arb_pokemon_member members[6] = {0};
        arb_pokemon_team team = {.rules = {1 + round % 9}, members, 1 + random_below(&random, 6)};
        Dex dex = twin_dex(team.rules);
        arb_pokemon_list list = twin_draw_megas(&dex, &random, ids, team.member_count);
        arb_pokemon_list pool =
            twin_draw_megas(&dex, &random, pool_ids, 1 + random_below(&random, 12));
        arb_pokemon_list opponents = twin_draw(&dex, &random, opponent_ids, 20);
        for (size_t i = 0; i < list.count; i++) members[i].battler.pokemon = ids[i];

        arb_pokemon_report report;
        assert_int_equal(arb_pokemon_report_on(&team, pool, opponents, &report, NULL), ARB_OK);
        arb_pokemon_merit now = twin_merit(&dex, list, opponents);
        arb_pokemon_merit best = best_swap(&dex, ids, list.count, pool, opponents);
        assert_memory_equal(&report.merit, &now, sizeof now);
        assert_memory_equal(&report.swap_merit, &best, sizeof best);
        assert_int_equal(report.swap_in != 0, twin_better(best, now));
        for (size_t i = 0; i < opponents.count; i++)
            assert_int_equal(
                report.unanswered[opponent_ids[i]],
                !twin_merit(&dex, list, (arb_pokemon_list){opponent_ids + i, 1}).answered);
        if (report.swap_in) ids[report.swap_out] = report.swap_in;
        now = twin_merit(&dex, list, opponents);
        assert_memory_equal(&now, &best, sizeof best);
    }
}

static bool walls(const char *opponent, const char *text) {
    arb_pokemon_paste paste;
    arb_pokemon_report report;
    Id id;
    assert_int_equal(arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, opponent, &id, NULL), ARB_OK);
    assert_int_equal(arb_pokemon_read_paste(NULL, text, strlen(text), &paste, NULL), ARB_OK);
    arb_pokemon_list one = {&id, 1};
    assert_int_equal(arb_pokemon_report_on(paste.teams, one, one, &report, NULL), ARB_OK);
    arb_pokemon_free_paste(&paste);
    return report.walls[id];
}

TEST(coverage_goes_by_the_moves_as_they_would_land) {
    assert_true(walls("Rotom-Wash", "Excadrill\n- Earthquake\n- Toxic"));
    assert_false(walls("Rotom-Wash", "Excadrill\nAbility: Mold Breaker\n- Earthquake"));
    assert_true(walls("Gengar", "Lopunny\n- Return"));
    assert_false(walls("Gengar", "Lopunny @ Lopunnite\n- Return"));
    assert_false(walls("Gengar", "Mew\nTera Type: Dark\n- Tera Blast"));
    assert_true(walls("Vaporeon", "Lapras"));
    assert_false(walls("Vaporeon", "Lapras\n- Freeze-Dry"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_line_of_a_set),
        cmocka_unit_test(the_rest_of_a_set),
        cmocka_unit_test(headers_and_packed_teams),
        cmocka_unit_test(lists_of_names),
        cmocka_unit_test(a_spreadsheet_is_read_by_its_heading),
        cmocka_unit_test(what_is_not_understood_is_noted),
        cmocka_unit_test(no_member_is_dropped),
        cmocka_unit_test(a_detail_is_not_taken_for_a_member),
        cmocka_unit_test(a_name_may_have_its_level),
        cmocka_unit_test(a_packed_team_may_be_wrapped),
        cmocka_unit_test(a_cell_may_have_several_lines),
        cmocka_unit_test(a_team_may_be_json),
        cmocka_unit_test(a_fan_made_pokemon_is_passed_over_with_a_note),
        cmocka_unit_test(a_format_that_changes_types_is_noted),
        cmocka_unit_test(the_swap_is_the_best_of_all),
        cmocka_unit_test(coverage_goes_by_the_moves_as_they_would_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
