/* Keywords, the wordings of different ages, and the layout of a card's lines. */
#include "invented.h"

#include "magic/api/convert.h"
#include "magic/notation/cards/cards.h"
#include "magic/notation/describe.h"

static void assert_keywords(const char *text, const char *wanted) {
    Arena arena = {0};
    Card card;
    Out out = {0};
    assert_true(card_read(
        &arena, &(Face){"Ilse, the Test", "normal", "Creature — Human", text, "1", "1", "W"},
        &card));
    creature_write_attributes(&out, &card.permanent, DESCRIBE_KEYWORDS, "");
    out_char(&out, 0);
    assert_string_equal(out.bytes, wanted);
    out_free(&out);
    arena_free(&arena);
}

TEST(lists_of_keywords_are_granted_with_their_parameters) {
    assert_keywords("", "");
    assert_keywords("Flying\nBushido 2; trample", "flying, trample, bushido 2");
    assert_keywords("Protection from white, from blue, and from Goblins, haste",
                    "haste, protection from white, protection from blue, protection from Goblins");
    assert_keywords("Exalted, exalted\nLegendary landwalk", "legendary landwalk, exalted 2 times");
    assert_keywords("Flash\nMenace\nCycling {1}{W}", "menace");
}

TEST(only_plain_sentences_about_the_creature_itself_are_held_as_keywords) {
    assert_keywords("This creature can’t block and can't be blocked.",
                    "can't block, can't be blocked");
    assert_keywords("Ilse attacks each combat if able.", "must attack");
    assert_keywords("Ilse, the Test can't attack or block.", "can't attack, can't block");
    assert_keywords("This creature can block only creatures with flying.", "blocks only flying");
    assert_keywords("All creatures able to block this creature do so.", "lure");
    assert_keywords("During your turn, this creature has lifelink.", "");
    assert_keywords("Other creatures you control have vigilance, trample, and haste.", "");
    assert_keywords("{W}: This creature gains first strike until end of turn.", "");
    assert_keywords("This creature can't block unless you control a Vampire.", "");
    assert_keywords("Vigilance\nLEVEL 2-6\n3/3\nFirst strike", "vigilance");
}

TEST(every_built_in_creature_is_found_and_wholly_modelled) {
    assert_true(magic_built_in_count >= 100);
    for (size_t at = 0; at < magic_built_in_count; at++) {
        arb_magic_creature creature;
        assert_int_equal(
            arb_magic_creature_read(magic_built_in_cards[at].name, NULL, &creature, NULL), ARB_OK);
        assert_string_equal(creature.name, magic_built_in_cards[at].name);
        assert_null(creature.unmodelled);
    }
}

TEST(keywords_that_trigger_are_spelt_out) {
    PLAYS("Annihilator 1", "combat -a Ilse -b 1/1", "\"blockers_dead\":[1]");
    PLAYS("Mobilize 2", "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Flying, frenzy 2, haste", "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Dethrone", "combat -a Ilse", "\"defender_life\":17,");
    PLAYS("Dethrone", "combat -a Ilse --life 19", "\"defender_life\":17,");
    READ("create 2 x 1/1 Spirit token", "Afterlife 2");
    READ("becomes renowned", "Renown 1");
    READ("this card is not a creature", "Impending 4—{1}{W}");
    PLAYS("Enlist", "combat -a Ilse -a '3/3 home'", "\"defender_life\":15,");
}

TEST(keyword_actions_take_their_numbers) {
    PLAYS("Whenever Ilse attacks, it endures 2.", "combat -a Ilse --life 4",
          "\"defender_life\":0,");
    PLAYS("Whenever Ilse attacks, bolster 2.", "combat -a Ilse -a '1/1 home'",
          "\"defender_life\":18,");
    PLAYS("Whenever Ilse attacks, support 2.", "combat -a Ilse -a 1/1 -a 1/1",
          "\"defender_life\":14,");
    PLAYS("Whenever Ilse attacks, you may blight 1. When you do, each opponent loses 3 life.",
          "combat -a Ilse -a '3/3 home'", "\"defender_life\":15,");
    READ("Orc Army token", "Whenever Ilse attacks, amass Orcs 2.");
    READ("Zombie Army token", "Whenever Ilse attacks, amass 2.");
    assert_plays((Invented){"Whenever Ilse attacks, investigate."},
                 (Invented){"Whenever you cast a spell, you gain 1 life.", ENCHANTMENT},
                 "combat -a Ilse -a Otto", "\"defender_life\":18,");
    assert_doubted((Invented){"Whenever Ilse attacks, investigate."},
                   (Invented){"Whenever you investigate, each opponent loses 1 life.", ENCHANTMENT},
                   "combat -a Ilse -a Otto");
    UNREAD("Whenever Ilse attacks, it connives.");
    UNREAD("Whenever Ilse attacks, bolster X.");
}

TEST(old_and_current_wordings_are_read_alike) {
    READ("this card gets +1/+0", "Whenever Ilse attacks, she gets +1/+0 until end of turn.");
    READ("this card gets +1/+0",
         "Whenever this creature attacks, it gets +1/+0 until end of turn.");
    READ("when another creature you control enters",
         "Whenever another creature enters the battlefield under your control, you gain 1 life.");
    READ("when another creature you control enters",
         "Whenever another creature you control enters, you gain 1 life.");
    READ(
        "greatest mana value",
        "Ilse gets +X/+0, where X is the highest converted mana cost among artifacts you control.");
    READ("greatest mana value",
         "Ilse gets +X/+0, where X is the greatest mana value among artifacts you control.");
    READ("this card dies",
         "When Ilse is put into a graveyard from the battlefield, each player loses "
         "half his or her life, rounded up.");
    READ("can't be blocked by a Wall", "Ilse cannot be blocked by Walls.");
    READ("can't be blocked by a Wall", "Ilse can’t be blocked by Walls.");
    READ("gain 1 life", "Raid — Whenever Ilse attacks, you gain 1 life.");
    READ("gain 1 life", "Raid - Whenever Ilse attacks, you gain 1 life.");
}

TEST(a_tier_has_its_abilities_only_at_its_level) {
    PLAYS("Level up {1}\nLEVEL 2-3\n4/4\nLEVEL 4+\n5/5\nDouble strike",
          "combat -a 'Ilse, 1 level counter'", "\"defender_life\":18,");
    PLAYS("Level up {1}\nLEVEL 2-3\n4/4\nLEVEL 4+\n5/5\nDouble strike",
          "combat -a 'Ilse, 3 level counters'", "\"defender_life\":16,");
    PLAYS("Level up {1}\nLEVEL 2-3\n4/4\nLEVEL 4+\n5/5\nDouble strike",
          "combat -a 'Ilse, 4 level counters'", "\"defender_life\":10,");
    assert_plays(
        (Invented){"{1}: Level 2\nCreatures you control get +1/+0.", "Enchantment — Class"},
        (Invented){""}, "combat -a 2/2 -a Ilse", "\"defender_life\":18,");
    assert_plays(
        (Invented){"{1}: Level 2\nCreatures you control get +1/+0.", "Enchantment — Class"},
        (Invented){""}, "combat -a 2/2 -a 'Ilse, 2 level counters'", "\"defender_life\":17,");
    READ("charge counter count is 3 or more", "Station\n3+ | Creatures you control get +1/+0.",
         "Artifact — Spacecraft");
    READ("as long as this card is solved",
         "To solve — You control a Goblin.\nSolved — Creatures you control get +1/+0.",
         "Enchantment — Case");
    DOUBTED("Max speed — Ilse gets +1/+0.", "combat -a Ilse");
    PLAYS("Max speed — Ilse gets +1/+0.", "combat -a Ilse --attacker-fact '4 speed'",
          "\"defender_life\":17,");
}

TEST(a_mode_that_was_chosen_as_it_entered_is_asked_for) {
    assert_doubted((Invented){"As Ilse enters, choose Sun or Moon.\n• Sun — Creatures you control "
                              "get +1/+0.\n• Moon — You have no maximum hand size.",
                              ENCHANTMENT},
                   (Invented){""}, "combat -a 2/2 -a Ilse");
    assert_plays((Invented){"As Ilse enters, choose Sun or Moon.\n• Sun — Creatures you control "
                            "get +1/+0.\n• Moon — You have no maximum hand size.",
                            ENCHANTMENT},
                 (Invented){""}, "combat -a 2/2 -a Ilse --attacker-fact '1 Sun chosen'",
                 "\"defender_life\":17,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_of_keywords_are_granted_with_their_parameters),
        cmocka_unit_test(only_plain_sentences_about_the_creature_itself_are_held_as_keywords),
        cmocka_unit_test(every_built_in_creature_is_found_and_wholly_modelled),
        cmocka_unit_test(keywords_that_trigger_are_spelt_out),
        cmocka_unit_test(keyword_actions_take_their_numbers),
        cmocka_unit_test(old_and_current_wordings_are_read_alike),
        cmocka_unit_test(a_tier_has_its_abilities_only_at_its_level),
        cmocka_unit_test(a_mode_that_was_chosen_as_it_entered_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
