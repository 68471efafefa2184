/* Instants and activated abilities: their costs, their timing and their effects. */
#include "invented.h"

#define SPELL(text, words, part)                                                                   \
    assert_plays((Invented){""}, (Invented){""}, words " '" text "'", part)
#define DIES_ALONE "\"attackers_dead\":[1],\"blockers_dead\":[]"
#define KILLS_ALONE "\"attackers_dead\":[],\"blockers_dead\":[1]"
#define BOTH_DIE "\"attackers_dead\":[1],\"blockers_dead\":[1]"

TEST(mana_is_paid_by_colour_and_only_once) {
    const char *pump = "{R}: Ilse gets +1/+0 until end of turn.";
    PLAYS(pump, "combat -a Ilse --attacker-mana RRG", "\"defender_life\":16,");
    PLAYS(pump, "combat -a Ilse --attacker-mana 'R/G * 2'", "\"defender_life\":16,");
    PLAYS(pump, "combat -a Ilse --mana RR", "\"defender_life\":18,");
    PLAYS("{1}{R/G}: Ilse gets +1/+0 until end of turn.", "combat -a Ilse --attacker-mana GWWWW",
          "\"defender_life\":17,");
    PLAYS("{X}{R}: Ilse gets +X/+0 until end of turn.", "combat -a Ilse --attacker-mana 3R",
          "\"defender_life\":15,");
    PLAYS("{R/P}: Ilse gets +1/+0 until end of turn.", "attack -a Ilse --life 4 --attacker-life 5",
          "\"attacker_life\":1,\"defender_life\":0,");
}

TEST(a_creature_taps_only_if_it_may) {
    const char *ping = "{T}: Ilse deals 1 damage to any target.";
    PLAYS(ping, "block -a '3/1 flying' -b Ilse", "\"attackers_dead\":[1],");
    PLAYS(ping, "block -a '3/1 flying' -b 'Ilse, summoning-sick'", "\"attackers_dead\":[],");
    PLAYS(ping, "block -a '3/1 flying' -b 'Ilse, tapped'", "\"attackers_dead\":[],");
    PLAYS(ping, "block -a '3/1 flying' -b Ilse --no-tricks", "\"attackers_dead\":[],");
    PLAYS(ping, "block -a '3/1 flying, hexproof' -b Ilse", "\"attackers_dead\":[],");
    PLAYS(ping, "combat -a '3/1 flying' -b Ilse", "\"attackers_dead\":[],");
}

TEST(restrictions_on_activating_are_kept) {
    PLAYS("{1}: Ilse gets +2/+2 until end of turn. Activate only once each turn.",
          "combat -a Ilse --attacker-mana 3", "\"defender_life\":16,");
    PLAYS("{1}: Ilse gets +2/+2 until end of turn. Activate only as a sorcery.",
          "combat -a Ilse --attacker-mana 3", "\"defender_life\":18,");
    PLAYS("{1}: Ilse gets +2/+2 until end of turn. Activate only during your turn.",
          "combat -a 3/3 -b 'Ilse, blocks 1' --mana 1", KILLS_ALONE);
    IDLE("{T}: Add {G}.");
    PLAYS("When Ilse dies, create a Treasure token with \"{T}, Sacrifice this artifact: Add one "
          "mana of any color.\"",
          "block -a Ilse -b 3/3", DIES_ALONE);
    PLAYS("Sacrifice Ilse: Add {C}.", "block -a '3/3 lifelink' -b Ilse --life 3",
          "\"lethal\":false");
    DOUBTED("{1}: If you've cast a spell this turn, Ilse gets +1/+1 until end of turn.",
            "combat -a Ilse --attacker-mana 1G --attacker-hand Fog --attacker-fact \"0 you've cast "
            "a spell this turn\"");
}

TEST(other_costs_are_paid) {
    PLAYS("Sacrifice another creature: Ilse gets +2/+2 until end of turn.",
          "attack -a Ilse -a 0/1 --life 4", "\"payment\":{\"side\":\"attacker\",\"creature\":2}");
    PLAYS("Sacrifice Ilse: You gain 3 life.", "block -a 5/5 -a '4/4 flying' -b Ilse --life 4",
          "\"defender_life\":3,");
    PLAYS("Remove a +1/+1 counter from Ilse: It deals 1 damage to any target.",
          "block -a '3x 5/1 flying' -b 'Ilse, 2 +1/+1 counters'", "\"defender_life\":15,");
    DOUBTED("Discard a card: Ilse gets +1/+1 until end of turn.", "attack -a Ilse");
}

TEST(regeneration_takes_a_creature_out_of_combat) {
    const char *shield = "{B}: Regenerate Ilse.";
    PLAYS(shield, "combat -a 3/2 -b 'Ilse, blocks 1' --mana B", DIES_ALONE);
    PLAYS(shield, "combat -a '3/2 first strike' -b 'Ilse, blocks 1' --mana B",
          "\"attackers_dead\":[],\"blockers_dead\":[]");
    PLAYS(shield, "combat -a '3/2 wither' -b 'Ilse, blocks 1' --mana B", BOTH_DIE);
}

TEST(an_instant_is_read_from_its_text) {
    SPELL("{G} Prevent all combat damage that would be dealt this turn.",
          "block -a 30/30 --mana G --hand", "\"defender_life\":20,");
    SPELL("{U} Return target creature to its owner’s hand.", "block -a 30/30 --mana U --hand",
          "\"left\":\"bounced\"");
    SPELL("{W} Tap target creature.",
          "attack -a 3/3 -b 0/4 --life 3 --attacker-mana W --attacker-hand", "\"lethal\":true");
    SPELL("{B} Target creature gains deathtouch until end of turn.",
          "combat -a 1/1 -b '6/6 blocks 1' --attacker-mana B --attacker-hand", BOTH_DIE);
    SPELL("{R} Choose one — • Destroy target artifact. • You gain 5 life.",
          "block -a 6/6 --life 4 --mana R --hand", "\"mode\":2");
}

TEST(the_last_to_respond_wins) {
    PLAYS("", "combat -a 2/2 --attacker-hand 'Giant Growth' --attacker-mana G --life 5",
          "\"lethal\":true");
    PLAYS("",
          "combat -a 2/2 --attacker-hand 'Giant Growth' --attacker-mana G --life 5 --hand Shock "
          "--mana R",
          "\"lethal\":false");
}

TEST(a_cast_spell_sets_off_triggers) {
    PLAYS("Prowess", "combat -a Ilse --attacker-hand Shock --attacker-mana R --life 5",
          "\"lethal\":true");
}

TEST(a_trick_that_was_not_read_counts_only_if_it_can_be_paid_for) {
    const char *odd = "{2}{U}: Ilse changes places with the moon.";
    DOUBTED(odd, "block -a 3/3 -b Ilse --mana UUU");
    PLAYS(odd, "block -a 3/3 -b Ilse --mana RRR", "\"defender_life\":17,");
    DOUBTED("{0}: Ilse gets +1/+1 until end of turn.", "attack -a Ilse");
}

TEST(priority_comes_back_after_a_play) {
    PLAYS("",
          "block -a 3/3 --life 3 --mana W --hand '{W} Create a 1/1 white Soldier creature token.' "
          "--attacker-hand Shock --attacker-mana R",
          "\"lethal\":true");
    PLAYS("{B}: Ilse deals 1 damage to each creature and each player.",
          "attack -a 'Ilse, summoning-sick' --life 4 --attacker-mana BBBB", "\"lethal\":true");
}

TEST(summoning_sickness_lasts_through_the_opponents_turn) {
    PLAYS("{T}: Ilse deals 1 damage to any target.",
          "race -a 'Ilse, summoning-sick' -b '2/2 flying' --life 1 --attacker-life 2",
          "\"winner\":2,");
}

TEST(a_pump_may_let_a_creature_crew) {
    assert_plays((Invented){"Crew 4", "Artifact — Vehicle"}, (Invented){"Otto can't block."},
                 "block -a 3/3 -b Ilse -b Otto --hand 'Giant Growth' --mana G --life 3",
                 "\"lethal\":false");
}

TEST(nothing_pays_two_costs) {
    PLAYS("{T}, Tap an untapped creature you control: You gain 5 life.",
          "block -a '3/3 flying' -b Ilse", "\"defender_life\":17,");
    PLAYS("Discard a card: You gain 3 life.",
          "block -a '2x 2/2 flying' -b Ilse --hand Shock --mana R --fact '1 card in hand' --life 1",
          "\"lethal\":true");
}

TEST(untapping_itself_is_no_endless_choice) {
    PLAYS("{T}: Untap target creature.", "block -a 3/3 -b Ilse -b 2/2", "\"proven\":true");
}

TEST(pronouns_of_a_trick_mean_the_right_permanent) {
    READ("damage to this card", "{T}: Ilse deals 1 damage to any target and 1 damage to itself.");
    READ("(the choice's power) x", "Sacrifice a creature: Create X 1/1 white Soldier creature "
                                   "tokens, where X is the sacrificed creature's power.");
    READ("(the choice's power) +1/+1", "Sacrifice a creature: Put X +1/+1 counters on target "
                                       "creature, where X is the sacrificed creature's power.");
    SPELL("{R} Target creature deals damage equal to its power to another target creature.",
          "block -a 3/3 --life 3 --mana R --hand", "\"lethal\":true");
}

TEST(a_fog_holds_for_whatever_comes_to_fit_it) {
    SPELL("{G} Prevent all combat damage that would be dealt this turn by creatures with power 4 "
          "or less.",
          "block -a 2/2 --life 2 --attacker-hand 'Giant Growth' --attacker-mana G --mana G --hand",
          "\"lethal\":true");
}

TEST(each_line_of_an_instant_counts) {
    READ("destroy", "Ilse can't be countered.\nDestroy target creature.", "Instant");
    UNREAD("Destroy target creature.\nFateful hour — If you have 5 or less life, you gain 2 life.",
           "Instant");
    UNREAD("Cast Ilse only if you control an Elf.\nDestroy target creature.", "Instant");
}

TEST(what_would_be_misread_is_left_unread) {
    static const char *const texts[] = {
        "Add {B}{B}{B}.",
        "Return target spell or creature to its owner's hand.",
        "Prevent all damage a red source of your choice would deal this turn.",
        "Exile target creature, then return it to the battlefield under its owner's control.",
        "Destroy target creature at the beginning of the next end step.",
        "Each player returns a creature they control to its owner's hand.",
        "Destroy target artifact, enchantment, or creature with flying."};
    for (size_t at = 0; at < sizeof texts / sizeof *texts; at++) UNREAD(texts[at], "Instant");
}

TEST(what_no_search_tries_is_doubted) {
    DOUBTED("", "block -a 2/2 --what-if '{X}{B} Target creature gets +X/+0 until end of turn.'");
    DOUBTED("", "block -a 2/2 --hand '{9} You may pay 4 life rather than pay the mana cost. You "
                "gain 9 life.'");
    DOUBTED("Instant spells you cast cost {1} less to cast.",
            "block -a 2/2 -b Ilse --hand Murder --mana BB");
    DOUBTED("Players can't pay life or sacrifice creatures to cast spells or activate abilities.",
            "block -a Ilse -b Food --mana 2");
    DOUBTED("Whenever Ilse attacks, each opponent loses 1 life.",
            "attack -a Ilse --hand Shock --mana R");
    DOUBTED("{R}: Ilse gains haste until end of turn.",
            "attack -a 'Ilse, summoning-sick' --attacker-mana R");
    DOUBTED("", "race -a 2/2 --hand Unsummon --mana U");
    DOUBTED("{2}: Put a +1/+1 counter on Ilse. Activate only as a sorcery.",
            "race -a Ilse --attacker-mana 2");
    PLAYS("{2}: Put a +1/+1 counter on Ilse. Activate only as a sorcery.", "race -a Ilse",
          "\"winner\":1,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mana_is_paid_by_colour_and_only_once),
        cmocka_unit_test(a_creature_taps_only_if_it_may),
        cmocka_unit_test(restrictions_on_activating_are_kept),
        cmocka_unit_test(other_costs_are_paid),
        cmocka_unit_test(regeneration_takes_a_creature_out_of_combat),
        cmocka_unit_test(an_instant_is_read_from_its_text),
        cmocka_unit_test(the_last_to_respond_wins),
        cmocka_unit_test(a_cast_spell_sets_off_triggers),
        cmocka_unit_test(a_trick_that_was_not_read_counts_only_if_it_can_be_paid_for),
        cmocka_unit_test(priority_comes_back_after_a_play),
        cmocka_unit_test(summoning_sickness_lasts_through_the_opponents_turn),
        cmocka_unit_test(a_pump_may_let_a_creature_crew),
        cmocka_unit_test(nothing_pays_two_costs),
        cmocka_unit_test(untapping_itself_is_no_endless_choice),
        cmocka_unit_test(pronouns_of_a_trick_mean_the_right_permanent),
        cmocka_unit_test(a_fog_holds_for_whatever_comes_to_fit_it),
        cmocka_unit_test(each_line_of_an_instant_counts),
        cmocka_unit_test(what_would_be_misread_is_left_unread),
        cmocka_unit_test(what_no_search_tries_is_doubted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
