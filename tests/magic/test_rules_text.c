#include "magic/api/convert.h"
#include "magic/notation/cards/rules_text.h"
#include "magic/notation/describe.h"
#include "support/check.h"

static void note_unmodelled(void *out, Text line) {
    out_string(out, " | ");
    out_bytes(out, line.at, text_size(line));
}

/* `wanted` is the keywords, and then each line that is not modelled after a bar. */
static void assert_reads(const char *text, const char *wanted) {
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_face face = {"Ilse, the Test", "normal", "Creature — Human", text, "1", "1", "W"};
    arb_magic_cards cards;
    arb_magic_creature creature;
    assert_int_equal(arb_magic_import_add(import, &face, NULL), ARB_OK);
    assert_int_equal(arb_magic_import_finish(import, &cards, NULL), ARB_OK);
    assert_int_equal(arb_magic_creature_read(face.name, &cards, &creature, NULL), ARB_OK);

    Out out = {0};
    Permanent permanent = creature_import(&creature);
    creature_write_attributes(&out, &permanent, DESCRIBE_KEYWORDS, "");
    if (creature.unmodelled)
        rules_text_read(face.name, creature.unmodelled, &permanent,
                        (TextListener){&out, note_unmodelled});
    out_char(&out, 0);
    assert_string_equal(out.bytes, wanted);
    out_free(&out);
    arb_magic_import_free(import);
}

TEST(lists_of_keywords_are_granted_with_their_parameters) {
    assert_reads("", "");
    assert_reads("Flying (This creature can't be blocked (ever) by some.)\r\nBushido 2; trample",
                 "flying, trample, bushido 2");
    assert_reads("Protection from white, from blue, and from Goblins, haste",
                 "haste, protection from white, protection from blue, protection from Goblins");
    assert_reads("Exalted, exalted\nLegendary landwalk", "legendary landwalk, exalted 2 times");
    assert_reads("Flash\nMenace, ward {2}\nWard—Pay 3 life, then discard.\nCycling {1}{W}",
                 "menace");
}

TEST(sentences_about_the_creature_itself_are_granted) {
    assert_reads("This creature can’t block and can't be blocked.",
                 "can't block, can't be blocked");
    assert_reads("Ilse attacks each combat if able.", "must attack");
    assert_reads("Ilse, the Test can't attack or block.", "can't attack, can't block");
    assert_reads("This creature can block only creatures with flying.", "blocks only flying");
    assert_reads("All creatures able to block this creature do so.", "lure");
}

TEST(text_with_a_condition_or_another_subject_grants_nothing_and_is_reported) {
    static const char *const lines[] = {
        "During your turn, this creature has lifelink.",
        "This creature has flying as long as you control an Island.",
        "Other creatures you control have vigilance, trample, and haste.",
        "{W}: This creature gains first strike until end of turn.",
        "This creature can't be blocked by Walls.",
        "This creature can't block unless you control a Vampire.",
        "This creature can't attack or block alone.",
        "All creatures able to block enchanted creature do so.",
        "Flying creatures you control get +1/+1.",
        "Threshold — Flying",
        "• Flying",
        "8+ | Flying, trample",
        "Protection from mana value 3 or greater",
        "Protection from creatures with flying",
        "Protection from non-Spirit creatures",
        "Bushido X",
        "Modular 2",
        "Flying (and the rest is lost",
    };
    for (size_t at = 0; at < COUNT_OF(lines); at++) {
        Out wanted = {0};
        note_unmodelled(&wanted, text_of(lines[at]));
        out_char(&wanted, 0);
        assert_reads(lines[at], wanted.bytes);
        out_free(&wanted);
    }
}

TEST(a_list_that_is_known_in_part_is_granted_in_part_and_reported) {
    assert_reads("Flying, annihilator 2, haste", "flying, haste | Flying, annihilator 2, haste");
    assert_reads("Reach\nMelee", "reach, melee | Melee");
    assert_reads("Vigilance\nLEVEL 2-6\n3/3\nFirst strike",
                 "vigilance | LEVEL 2-6 | 3/3 | First strike");
}

TEST(every_built_in_creature_is_found_and_wholly_modelled) {
    assert_true(magic_built_in_count >= 100);
    for (size_t at = 0; at < magic_built_in_count; at++) {
        arb_magic_creature creature;
        assert_int_equal(
            arb_magic_creature_read(magic_built_in_cards[at].name, NULL, &creature, NULL), ARB_OK);
        assert_ptr_equal(creature.name, magic_built_in_cards[at].name);
        assert_null(creature.unmodelled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_of_keywords_are_granted_with_their_parameters),
        cmocka_unit_test(sentences_about_the_creature_itself_are_granted),
        cmocka_unit_test(text_with_a_condition_or_another_subject_grants_nothing_and_is_reported),
        cmocka_unit_test(a_list_that_is_known_in_part_is_granted_in_part_and_reported),
        cmocka_unit_test(every_built_in_creature_is_found_and_wholly_modelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
