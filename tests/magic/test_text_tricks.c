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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
