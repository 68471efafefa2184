/* Triggered abilities: their cues, their pronouns and their effects. */
#include "invented.h"

TEST(cues_wait_for_the_right_happening) {
    PLAYS("Whenever Ilse attacks and isn't blocked, it gets +2/+0 until end of turn.",
          "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Whenever Ilse attacks alone, it gets +2/+0 until end of turn.", "combat -a Ilse -a 1/1",
          "\"defender_life\":17,");
    PLAYS("Whenever Ilse and at least two other creatures attack, you gain 2 life.",
          "combat -a Ilse -a '2x 1/1'", "\"attacker_life\":22,");
    PLAYS("Whenever one or more creatures you control deal combat damage to a player, you gain 1 "
          "life.",
          "combat -a Ilse -a 1/1", "\"attacker_life\":21,");
    PLAYS("Whenever Ilse becomes blocked by a creature, you gain 1 life.",
          "combat -a Ilse -b '2x 0/4 blocks 1'", "\"attacker_life\":22,");
    PLAYS("Whenever Ilse becomes blocked, you gain 1 life.", "combat -a Ilse -b '2x 0/4 blocks 1'",
          "\"attacker_life\":21,");
    PLAYS("At the beginning of combat on your turn, you gain 1 life.", "combat -a 1/1 -b Ilse",
          "\"defender_life\":19,");
    PLAYS("When you cycle Ilse or it dies, you may have it deal 1 damage to target player.",
          "combat -a Ilse -b '3/3 blocks 1'", "\"defender_life\":19,");
    PLAYS("Whenever Ilse attacks, blocks, or becomes the target of a spell, you gain 1 life.",
          "combat -a Ilse", "\"attacker_life\":21,");
    UNREAD("Whenever all non-Wall creatures you control attack, you gain 1 life.");
    UNREAD("Whenever Ilse trains, you gain 1 life.");
    UNREAD("When Ilse becomes renowned, you gain 1 life.");
    UNREAD("Whenever you pay life, put a +1/+1 counter on Ilse.");
}

TEST(an_effect_is_not_taken_for_part_of_its_cue) {
    PLAYS("Lifelink, double strike\nWhenever you gain life, put a +1/+1 counter on this creature.",
          "combat -a Ilse", "\"defender_life\":15,");
    READ("when you gain life: each creature you control gets",
         "Whenever you gain life, put a +1/+1 counter on each creature you control.");
    READ("when this card is tapped: you draw 1",
         "Whenever Ilse becomes tapped, draw a card, then discard a card.");
}

TEST(a_circumstance_covers_each_happening_of_a_list) {
    PLAYS("Whenever Ilse attacks or blocks while you control a Dinosaur, it gets +1/+1 until end "
          "of turn.",
          "combat -a Ilse", "\"defender_life\":18,");
}

TEST(the_first_time_is_only_once) {
    PLAYS("Lifelink, double strike\nWhenever you gain life for the first time each turn, each "
          "opponent loses 5 life.",
          "combat -a Ilse --attacker-fact '0 life gained'", "\"defender_life\":11,");
    PLAYS("Lifelink\nWhenever you gain life for the first time each turn, each opponent loses 5 "
          "life.",
          "combat -a Ilse --attacker-fact '1 life gained'", "\"defender_life\":18,");
    DOUBTED("Lifelink\nWhenever you gain life for the first time each turn, each opponent loses 5 "
            "life.",
            "combat -a Ilse");
    PLAYS(
        "Whenever a creature attacks, you gain 1 life. This ability triggers only once each turn.",
        "combat -a Ilse -a 1/1", "\"attacker_life\":21,");
    UNREAD("Whenever a creature is dealt damage, you may gain that much life. Do this only once "
           "each turn.");
}

TEST(a_card_that_goes_to_a_graveyard_from_anywhere_may_have_died) {
    READ("when this card dies",
         "When Ilse is put into a graveyard from anywhere, shuffle it into its owner's library.");
    PLAYS("Whenever a card is put into an opponent's graveyard from anywhere, you gain 1 life.",
          "combat -a Ilse -b '1/1 blocks 1'", "\"attacker_life\":21,");
    PLAYS("Whenever a card is put into an opponent's graveyard from anywhere, you gain 1 life.",
          "combat -a Ilse -b '2/2 blocks 1'", "\"attacker_life\":20,");
    DOUBTED("Whenever a card is put into an opponent's graveyard from anywhere, you gain 1 "
            "life.\nWhenever Ilse attacks, defending player mills a card.",
            "combat -a Ilse");
    DOUBTED("Whenever a creature is exiled from the battlefield, you gain 1 life.\nWhenever Ilse "
            "attacks, exile target creature.",
            "combat -a Ilse -b 1/1");
}

TEST(that_creature_is_the_one_that_fits) {
    READ("that one deals that much damage to the controller of the other",
         "Whenever an Archer you control deals damage to a creature, that Archer deals that much "
         "damage to that creature's controller.");
    READ("(that one gets +2/+2",
         "Whenever a creature you control attacks, you may return a land you control to its "
         "owner's hand. If you do, the creature gets +2/+2 until end of turn.");
    READ("the other one gets +1/+1",
         "Whenever Ilse crews a Vehicle, that Vehicle gets +1/+1 until end of turn.");
    assert_plays((Invented){"Whenever a creature blocks a creature with lesser power, destroy the "
                            "attacking creature.",
                            ENCHANTMENT},
                 (Invented){""}, "combat -a 1/5 -b '2/2 blocks 1' -b Ilse",
                 "\"attackers_dead\":[1]");
    READ(": this card loses defender",
         "Whenever a creature attacks you, if Ilse has defender, it loses defender.");
    assert_plays(
        (Invented){
            "When Ilse dies, create X 1/1 white Spirit creature tokens, where X is its power."},
        (Invented){"Whenever a Spirit enters, you gain 1 life.", ENCHANTMENT},
        "combat -a Ilse -a Otto -b '3/3 blocks 1'", "\"attacker_life\":22,");
    READ("(that one comes back",
         "Whenever a creature you control dies, you may sacrifice Ilse. If you do, return that "
         "card to the battlefield.",
         ENCHANTMENT);
    UNREAD("Whenever a creature deals damage to you or a creature you control, Ilse deals 1 damage "
           "to that creature.");
    UNREAD("Whenever Ilse attacks, you may sacrifice a Food. If you do, it gets +2/+2 until end of "
           "turn.");
    UNREAD("Whenever a creature dealt damage by enchanted creature this turn dies, put a +1/+1 "
           "counter on that creature.",
           AURA);
}

TEST(that_player_is_one_who_was_named) {
    PLAYS("Whenever a creature an opponent controls attacks, that player loses 1 life.",
          "combat -a 1/1 -b Ilse", "\"attacker_life\":19,");
    PLAYS("Whenever a source an opponent controls deals damage to you, that player loses 1 life.",
          "combat -a 1/1 -b Ilse", "\"attacker_life\":19,");
    assert_plays((Invented){"Whenever Ilse becomes the target of a spell or ability an opponent "
                            "controls, that player loses 4 life."},
                 (Invented){"Whenever Otto attacks, tap target creature an opponent controls."},
                 "combat -a Otto -b Ilse", "\"attacker_life\":16,");
    READ("(the choice's fact \"cards in hand\") damage",
         "Whenever a creature dies, Ilse deals damage to target player equal to the number of "
         "cards in that player's hand.");
    READ("the attacking player draws 1", "Whenever a player attacks, that attacking player may "
                                         "discard a card. If the player does, they draw a card.");
    READ("tapped, attacking", "Whenever you attack, for each opponent, create a 1/1 white Human "
                              "creature token that's tapped and attacking that player.");
    UNREAD("When Ilse leaves the battlefield, that player gains 6 life.");
    UNREAD("Whenever Ilse deals combat damage to a player, you gain 3 life if that player has more "
           "life than each other player.");
}

TEST(that_much_is_the_amount_of_the_happening) {
    PLAYS("Whenever Ilse is dealt damage, it deals that much damage to each opponent.",
          "combat -a Ilse -b '3/3 blocks 1'", "\"defender_life\":17,");
    PLAYS("Whenever you attack with one or more creatures, you gain that much life.",
          "combat -a Ilse -a 1/1", "\"attacker_life\":22,");
    UNREAD("When Ilse dies, if it had one or more -1/-1 counters on it, each opponent loses that "
           "much life.");
    UNREAD("Whenever Ilse is dealt damage, it deals 5 damage to each opponent and you gain that "
           "much life.");
}

TEST(what_is_forgotten_on_leaving_is_not_read) {
    UNREAD("Whenever another creature you control dies, you gain 1 life if it was attacking.");
    UNREAD("When Ilse dies, if it was equipped, you gain 1 life.");
    UNREAD("When Ilse dies, you gain 1 life for each Aura attached to it.");
    PLAYS("When Ilse dies, if it had a +1/+1 counter on it, you gain life equal to its power.",
          "combat -a 'Ilse, 1 +1/+1 counter' -b '3/3 blocks 1'", "\"attacker_life\":23,");
}

TEST(groups_and_x_are_settled_once) {
    PLAYS("Whenever Ilse attacks, creatures you control with power 2 or less get +2/+0 and gain "
          "double strike until end of turn.",
          "combat -a Ilse", "\"defender_life\":12,");
    UNREAD("Whenever Ilse attacks, put a +1/+1 counter on each creature with power 2 or less. "
           "Those creatures gain flying until end of turn.");
    UNREAD("Whenever Ilse attacks, put X +1/+1 counters on it and you gain X life, where X is "
           "Ilse's power.");
    UNREAD("Whenever Ilse attacks, create an X/X green Ooze creature token, where X is the number "
           "of creatures you control.");
    PLAYS("Whenever Ilse attacks, each opponent loses X life and you gain X life, where X is "
          "Ilse's power.",
          "combat -a Ilse", "\"attacker_life\":22,");
}

TEST(durations_are_kept) {
    READ("gets +2/+0 until end of turn", "Whenever Ilse attacks, red creatures get +2/+0 and white "
                                         "creatures get +0/+2 until end of turn.");
    READ("until your next turn", "Whenever Ilse attacks, it gains flying until your next turn.");
    PLAYS("Whenever Ilse blocks a creature, destroy that creature at end of combat.",
          "combat -a 5/5 -b 'Ilse, blocks 1'", "\"attackers_dead\":[1],\"blockers_dead\":[1]");
    PLAYS("When Ilse dies, you gain 3 life at the beginning of the next end step.",
          "combat -a Ilse -b '3/3 blocks 1'", "\"attacker_life\":20,");
    READ("something after this combat",
         "Whenever another creature dies, return that card to the battlefield under your control "
         "at the beginning of the next end step. Sacrifice the creature when you lose control of "
         "Ilse.");
}

TEST(choices_are_made_by_the_right_player) {
    PLAYS("Whenever Ilse attacks, destroy target creature an opponent controls.",
          "combat -a Ilse -b 1/1 -b 5/5", "\"blockers_dead\":[2]");
    PLAYS("Whenever Ilse attacks, destroy target creature of defending player's choice that an "
          "opponent controls.",
          "combat -a Ilse -b 1/1 -b 5/5", "\"blockers_dead\":[1]");
    PLAYS("Whenever Ilse attacks, defending player sacrifices a creature.",
          "combat -a Ilse -b 1/1 -b 5/5", "\"blockers_dead\":[1]");
    PLAYS("Whenever Ilse attacks, choose one —\n• You gain 1 life.\n• Each opponent loses 3 life.",
          "combat -a Ilse", "\"defender_life\":15,");
    PLAYS("Whenever Ilse attacks, choose target creature. That creature gets +2/+0 until end of "
          "turn.",
          "combat -a Ilse", "\"defender_life\":16,");
    READ("other than the second choice other than the choice",
         "Whenever Ilse attacks, tap target creature, tap another "
         "target creature, and tap another target creature.");
    PLAYS("You may exert Ilse as it attacks. When you do, it gets +2/+2 until end of turn.",
          "combat -a Ilse", "\"defender_life\":16,");
    PLAYS("Whenever Ilse attacks, it gets +1/+0 until end of turn. If you control a Swamp, it gets "
          "+3/+0 until end of turn instead.",
          "combat -a Ilse --attacker-lands '1 Swamp'", "\"defender_life\":15,");
}

TEST(a_price_is_paid_in_full_or_not_at_all) {
    PLAYS("Whenever Ilse attacks, you may tap two untapped creatures you control. If you do, each "
          "opponent loses 5 life.",
          "combat -a Ilse -a '1/1 home'", "\"defender_life\":18,");
    PLAYS("Whenever Ilse attacks, you may tap two untapped creatures you control. If you do, each "
          "opponent loses 5 life.",
          "combat -a Ilse -a '2x 1/1 home'", "\"defender_life\":13,");
    PLAYS("Whenever Ilse attacks, you may remove two charge counters from it. If you do, each "
          "opponent loses 5 life.",
          "combat -a 'Ilse, 1 charge counter'", "\"defender_life\":18,");
    PLAYS("Whenever Ilse attacks, you may sacrifice it and pay {2}. If you do, you gain 5 life.",
          "combat -a Ilse", "\"attackers_dead\":[]");
    PLAYS("Whenever Ilse attacks, it deals 3 damage to you unless you pay {2}.", "combat -a Ilse",
          "\"attacker_life\":17,");
    UNREAD("Whenever Ilse attacks, you may pay {X}. If you do, destroy target creature with mana "
           "value X.");
    UNREAD("Whenever Ilse attacks, you may pay {W/P}. If you do, you gain 5 life.");
    UNREAD("Whenever Ilse attacks, you may pay {E}. If you do, you gain 5 life.");
}

TEST(a_card_comes_back_as_its_text_says) {
    READ("this card has flying",
         "When Ilse dies, return it to the battlefield with a flying counter on it.");
    assert_plays((Invented){"When Ilse dies, if it was a creature, return it to the battlefield "
                            "under its owner's control. It's an enchantment.",
                            "Enchantment Creature — Elk"},
                 (Invented){""}, "combat -a Ilse -b '3/3 blocks 1'", "\"attackers_returned\":[1]");
    UNREAD("Whenever Ilse attacks, you may remove a flying counter from it. If you do, you gain 1 "
           "life.");
    UNREAD("When enchanted creature dies, return Ilse from your graveyard to the battlefield.",
           AURA);
    UNREAD("Whenever Ilse attacks, put a hone counter on each Equipment you control.");
    UNREAD("When Ilse dies, return target creature card from your graveyard to the battlefield.");
}

TEST(what_hangs_on_the_unknown_counts_only_if_it_is_noticed) {
    PLAYS("Whenever Ilse attacks, reveal the top card of your library. If it's a land card, draw a "
          "card.",
          "combat -a Ilse", "\"defender_life\":18,");
    assert_doubted((Invented){"Whenever Ilse attacks, reveal the top card of your library. If it's "
                              "a land card, draw a card."},
                   (Invented){"Whenever you draw a card, you gain 2 life.", ENCHANTMENT},
                   "combat -a Ilse -a Otto");
    PLAYS("Whenever a creature with flash attacks, draw a card.", "combat -a Ilse",
          "\"defender_life\":18,");
    assert_doubted((Invented){"Whenever a creature with flash attacks, draw a card."},
                   (Invented){"Whenever you draw a card, you gain 2 life.", ENCHANTMENT},
                   "combat -a Ilse -a Otto");
    assert_plays((Invented){"Whenever Ilse attacks, draw a card."},
                 (Invented){"Whenever you draw a card, you gain 2 life.", ENCHANTMENT},
                 "combat -a Ilse -a Otto", "\"attacker_life\":22,");
    UNREAD("Whenever Ilse attacks, reveal the top card of your library. If it's a land card, you "
           "gain 1 life.");
    UNREAD("Whenever Ilse attacks, if you have a full party, it gains \"When this creature dies, "
           "you gain 1 life\" until end of turn.");
}

TEST(cards_off_the_battlefield_hide_no_other_effect) {
    READ("something off the battlefield",
         "When Ilse dies, search your library for up to two basic land cards, reveal them, put "
         "them into your hand, then shuffle.");
    UNREAD("Whenever Ilse attacks, exile target card from a graveyard and you gain 1 life.");
    READ(
        "gain 1 life",
        "Whenever Ilse attacks, exile up to one target card from a graveyard and you gain 1 life.");
    READ("exile this", "When Ilse dies, you may exile it. When you do, return target card from "
                       "your graveyard to your hand.");
    UNREAD("Whenever Ilse attacks, create a Zombie token.");
    UNREAD("Whenever Ilse attacks, exile target creature you own, then search your library for a "
           "basic land card. Put both cards onto the battlefield, then shuffle.");
    PLAYS("Whenever Ilse attacks, add {R} and Ilse deals 1 damage to you.", "combat -a Ilse",
          "\"attacker_life\":19,");
    UNREAD("Whenever Ilse attacks, search your library for a creature card, put it onto the "
           "battlefield, then shuffle.");
    UNREAD("Whenever Ilse attacks, put a permanent card with mana value equal to the number of "
           "lands you control from your hand onto the battlefield.");
    UNREAD("Whenever Ilse attacks, you may cast a spell with mana value equal to the number of "
           "Elves you control without paying its mana cost.");
    UNREAD("Whenever Ilse attacks, exile the top card of your library. You may cast it without "
           "paying its mana cost.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cues_wait_for_the_right_happening),
        cmocka_unit_test(an_effect_is_not_taken_for_part_of_its_cue),
        cmocka_unit_test(a_circumstance_covers_each_happening_of_a_list),
        cmocka_unit_test(the_first_time_is_only_once),
        cmocka_unit_test(a_card_that_goes_to_a_graveyard_from_anywhere_may_have_died),
        cmocka_unit_test(that_creature_is_the_one_that_fits),
        cmocka_unit_test(that_player_is_one_who_was_named),
        cmocka_unit_test(that_much_is_the_amount_of_the_happening),
        cmocka_unit_test(what_is_forgotten_on_leaving_is_not_read),
        cmocka_unit_test(groups_and_x_are_settled_once),
        cmocka_unit_test(durations_are_kept),
        cmocka_unit_test(choices_are_made_by_the_right_player),
        cmocka_unit_test(a_price_is_paid_in_full_or_not_at_all),
        cmocka_unit_test(a_card_comes_back_as_its_text_says),
        cmocka_unit_test(what_hangs_on_the_unknown_counts_only_if_it_is_noticed),
        cmocka_unit_test(cards_off_the_battlefield_hide_no_other_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
