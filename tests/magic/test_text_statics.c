/* Static abilities and replacement effects, and the descriptions and conditions in them. */
#include "invented.h"

TEST(descriptions_keep_every_qualifier) {
    READ("each other attacking Elf creature you control such that its power is 2 or less",
         "Other attacking Elf creatures you control with power 2 or less get +1/+1.");
    READ("each Skeleton or Vampire or Zombie you control",
         "Skeletons, Vampires, and Zombies you control get +1/+1.");
    READ("each non-token non-Angel creature the opponent controls",
         "Nontoken, non-Angel creatures your opponents control get -1/-0.");
    READ("not (with flying or with reach)", "Creatures without flying or reach get -1/-0.");
    READ("each Wolf or Bear creature", "Each creature that's a Wolf or a Bear gets +1/+0.");
    UNREAD("Creatures you control that are all colors get +1/+1.");
    UNREAD("Creatures you don't own get +1/+1.");
}

TEST(the_last_words_of_a_list_describe_only_what_they_can) {
    PLAYS("Ilse can't be blocked except by Walls and/or creatures with flying.",
          "combat -a Ilse -b '0/4 Wall, blocks 1'", "\"defender_life\":20,");
    PLAYS("Ilse can't be blocked except by Walls and/or creatures with flying.",
          "combat -a Ilse -b '0/4 blocks 1'", "\"error\"");
    READ("a creature bearing an Aura or an enchantment creature",
         "Whenever Ilse attacks, tap target enchanted creature or enchantment creature.");
    READ("a Saga or an enchantment creature",
         "Whenever Ilse attacks, tap target Saga or enchantment creature.");
}

TEST(conditions_are_held_to) {
    PLAYS("Ilse gets +2/+0 as long as you control a Swamp.", "combat -a Ilse",
          "\"defender_life\":18,");
    PLAYS("Ilse gets +2/+0 as long as you control a Swamp.",
          "combat -a Ilse --attacker-lands '1 Swamp'", "\"defender_life\":16,");
    PLAYS("As long as an opponent has 10 or less life, Ilse has double strike.",
          "combat -a Ilse --life 10", "\"defender_life\":6,");
    PLAYS("During your turn, Ilse has first strike.", "combat -a 2/2 -b 'Ilse, blocks 1'",
          "\"blockers_dead\":[1]");
    assert_plays(
        (Invented){
            "Enchanted creature gets +2/+2 as long as it's a Human. Otherwise, it gets -1/-0.",
            AURA},
        (Invented){""}, "combat -a '2/2, with Ilse'", "\"defender_life\":19,");
    READ("is 3 or more and this card's tide counter count is 3 or less: this card gets",
         "As long as there are exactly three tide counters on Ilse, it gets +1/+1.");
    UNREAD("Ilse gets +2/+0 as long as an Equipment named Otto is attached to a creature you "
           "control.");
    UNREAD("As long as Ilse is paired with another creature, both creatures have flying.");
}

TEST(what_the_board_does_not_give_is_asked_for) {
    DOUBTED("Ilse gets +1/+0 for each card in your hand.", "combat -a Ilse");
    PLAYS("Ilse gets +1/+0 for each card in your hand.",
          "combat -a Ilse --attacker-fact '3 cards in hand'", "\"defender_life\":15,");
    PLAYS("Ilse gets +1/+0 for each creature card in your graveyard.",
          "combat -a Ilse -a 1/1 -b '1/1 first strike, blocks 2' --attacker-fact '1 creature cards "
          "in graveyard'",
          "\"defender_life\":16,");
    DOUBTED("Ilse has double strike as long as you've cast two or more spells this turn.",
            "combat -a Ilse");
    DOUBTED("Creatures of the chosen type get +1/+1.", "combat -a Ilse");
}

TEST(amounts_are_worked_out) {
    PLAYS("Ilse gets +X/+0, where X is 1 plus twice the number of other creatures you control.",
          "combat -a Ilse -a '1/1 home'", "\"defender_life\":15,");
    PLAYS("Ilse gets +X/+0, where X is the greatest power among other creatures you control.",
          "combat -a Ilse -a '1/1 home' -a '4/4 home'", "\"defender_life\":14,");
    PLAYS("Ilse gets +1/+0 for each basic land type among lands you control.",
          "combat -a Ilse --attacker-lands '2 Swamp, 1 Island'", "\"defender_life\":16,");
    READ("/(the number of Elf permanents you control plus 1)",
         "Ilse's power is equal to the number of Elves you control and its toughness is equal to "
         "that number plus 1.");
    UNREAD("Ilse gets +X/+0.");
}

TEST(types_and_abilities_are_changed) {
    assert_plays((Invented){"Enchanted creature loses all abilities and is a blue Frog with base "
                            "power and toughness 1/1.",
                            AURA},
                 (Invented){""}, "combat -a '4/4 double strike, with Ilse'",
                 "\"defender_life\":19,");
    assert_plays((Invented){"Enchanted creature has \"Whenever this creature attacks, tap target "
                            "creature defending player controls.\"",
                            AURA},
                 (Invented){""}, "combat -a '2/2, with Ilse' -b 1/1", "\"defender_life\":18,");
    READ("is also Sliver",
         "Creatures you control are Slivers in addition to their other types. The same is true for "
         "creature spells you control and creature cards you own that aren't on the battlefield.");
    UNREAD("Enchanted creature has \"Whenever this creature attacks, flip a coin.\"", AURA);
    UNREAD("Enchanted creature is a green Elk creature with base power and toughness 1/1.", AURA);
    UNREAD("Lands you control are the chosen type in addition to their other types.", ENCHANTMENT);
    UNREAD("Enchanted creature is a Treasure artifact.", AURA);
}

TEST(restrictions_and_requirements_bind) {
    PLAYS("Ilse can't be blocked by creatures with power 2 or less.",
          "combat -a Ilse -b '2/2 blocks 1'", "\"error\"");
    PLAYS("Ilse can't be blocked by creatures with power 2 or less.",
          "combat -a Ilse -b '3/3 blocks 1'", "\"attackers_dead\":[1]");
    PLAYS("Ilse can't attack unless defending player controls an Island.",
          "combat -a Ilse --lands '1 Island'", "\"defender_life\":18,");
    PLAYS("Ilse can't attack unless defending player controls an Island.", "combat -a Ilse",
          "\"error\"");
    PLAYS("Ilse can block an additional creature each combat.",
          "combat -a 1/1 -a 0/1 -b 'Ilse, blocks 1, blocks 2'", "\"attackers_dead\":[1,2]");
    PLAYS("Each creature assigns combat damage equal to its toughness rather than its power.",
          "combat -a 0/4 -b Ilse", "\"defender_life\":16,");
}

TEST(a_rule_that_is_not_modelled_casts_doubt_when_it_would_count) {
    PLAYS("Ilse must be blocked by an Elf if able.", "combat -a Ilse -b 1/1",
          "\"defender_life\":18,");
    PLAYS("Ilse must be blocked by an Elf if able.", "combat -a Ilse -b '1/1 Elf, blocks 1'",
          "\"blockers_dead\":[1]");
    DOUBTED("Ilse must be blocked by an Elf if able.", "combat -a Ilse -b '1/1 Elf'");
    assert_doubted((Invented){"Enchanted creature can't attack, block, or crew Vehicles.", AURA},
                   (Invented){"Crew 1", "Artifact — Vehicle"},
                   "combat -a '2/2 home, with Ilse' -a Otto");
    PLAYS("Ilse has hexproof if it hasn't dealt damage yet.", "combat -a Ilse",
          "\"defender_life\":18,");
    assert_doubted((Invented){"Ilse can't be the target of abilities from white sources."},
                   (Invented){"Whenever Otto attacks, destroy target creature."},
                   "combat -a Otto -b Ilse");
}

TEST(damage_life_and_death_are_replaced) {
    PLAYS("Prevent all combat damage that would be dealt to and dealt by Ilse.",
          "combat -a Ilse -b '3/1 blocks 1'", "\"attackers_dead\":[],\"blockers_dead\":[]");
    PLAYS("If a source you control would deal damage to a player, it deals double that damage "
          "instead.",
          "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Double all damage Ilse would deal.", "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("If a source would deal damage to you, prevent 1 of that damage.",
          "combat -a 2/2 -a 3/3 -b Ilse", "\"defender_life\":17,");
    PLAYS("Whenever Ilse attacks, it deals 1 damage to defending player.\nIf a source you control "
          "would deal an amount of noncombat damage less than Ilse's power to an opponent, that "
          "source deals damage equal to Ilse's power instead.",
          "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Lifelink\nIf you would gain life, you gain twice that much life instead.",
          "combat -a Ilse", "\"attacker_life\":24,");
    PLAYS("Lifelink\nPlayers can't gain life.", "combat -a Ilse", "\"attacker_life\":20,");
    PLAYS("If a creature would die, exile it instead.\nWhen Ilse dies, you gain 3 life.",
          "combat -a Ilse -b '3/3 blocks 1'", "\"attacker_life\":20,");
    UNREAD("All damage that would be dealt to you is dealt to Ilse instead.");
}

TEST(prevention_may_halve_and_may_be_ruled_out) {
    PLAYS("If a source would deal damage to you, prevent half that damage, rounded up.",
          "combat -a 5/5 -b Ilse", "\"defender_life\":18,");
    PLAYS("Combat damage that would be dealt by creatures you control can't be prevented.",
          "combat -a Ilse -b '2/2 protection from white, blocks 1'", "\"blockers_dead\":[1]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prevention_may_halve_and_may_be_ruled_out),
        cmocka_unit_test(descriptions_keep_every_qualifier),
        cmocka_unit_test(the_last_words_of_a_list_describe_only_what_they_can),
        cmocka_unit_test(conditions_are_held_to),
        cmocka_unit_test(what_the_board_does_not_give_is_asked_for),
        cmocka_unit_test(amounts_are_worked_out),
        cmocka_unit_test(types_and_abilities_are_changed),
        cmocka_unit_test(restrictions_and_requirements_bind),
        cmocka_unit_test(a_rule_that_is_not_modelled_casts_doubt_when_it_would_count),
        cmocka_unit_test(damage_life_and_death_are_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
