/* Lines that can change no combat, and lines that only look like them. */
#include "core/out.h"
#include "invented.h"

TEST(costs_permissions_and_other_steps_are_idle) {
    IDLE("{T}, Sacrifice a creature: Destroy target creature. Activate only as a sorcery.");
    IDLE("Equip {2}");
    IDLE("Red spells you cast cost {1} less to cast.");
    IDLE("You may play lands from your graveyard.");
    IDLE("As long as Ilse is attacking, defending player can't cast spells.");
    IDLE("If an opponent controls seven or more lands, this spell costs {6} less to cast.");
    IDLE("Ilse enters with two +1/+1 counters on it.");
    IDLE("If Ilse was kicked, it enters with two +1/+1 counters on it.");
    IDLE("When Ilse enters, flip a coin.");
    IDLE("Whenever you cast an instant, sorcery, or Wizard spell, flip a coin.");
    IDLE("At the beginning of your upkeep, sacrifice a creature.");
    IDLE("At the beginning of your end step, creatures you control get +1/+1 until end of turn.");
    IDLE("If you would draw a card, draw two cards instead.");
    IDLE("Untap all creatures you control during each other player's untap step.");
    IDLE("When Ilse enters, target opponent reveals their hand. Exile a card from it until Ilse "
         "leaves the battlefield.");
    IDLE("I, II — Destroy target creature.\nIII — You may cast spells from your graveyard this "
         "turn.",
         "Enchantment — Saga");
}

TEST(an_idle_opening_hides_nothing) {
    UNREAD("Players can't draw cards or gain life.");
    UNREAD("You have no maximum hand size and don't lose the game for having 0 or less life.");
    UNREAD("Spells you cast cost {1} less to cast and creatures you control get +1/+1.");
    UNREAD("You may play an additional land on each of your turns. Creatures can't attack you.");
    UNREAD("If a creature card with flying was exiled with Ilse's delve ability, Ilse has flying.");
    UNREAD("As long as Ilse is equipped, if a triggered ability of an Equipment attached to it "
           "triggers, that ability triggers an additional time.");
    UNREAD("If a permanent entering or leaving the battlefield causes an ability to trigger, that "
           "ability triggers an additional time.");
    UNREAD("If you would get one or more poison counters, you get one poison counter instead.");
    UNREAD("If you would put one or more counters on a permanent or player, put twice that many "
           "instead.");
    UNREAD("Untap each other attacking creature.");
}

TEST(entering_can_leave_more_than_a_board_shows) {
    UNREAD("You may have Ilse enter as a copy of any creature on the battlefield.");
    UNREAD("As Ilse enters, it becomes your choice of 5/1 or 1/5.");
    UNREAD("If Ilse was kicked, it enters with a +1/+1 counter on it and with trample.");
    UNREAD("As Ilse transforms into Ilse, you get an emblem with \"Whenever a creature dies, you "
           "gain 1 life.\"");
}

TEST(an_effect_of_an_earlier_step_may_still_last) {
    DOUBTED("At the beginning of your upkeep, Ilse gains flying until end of turn.",
            "combat -a Ilse");
    PLAYS("At the beginning of your upkeep, Ilse gains flying until end of turn.",
          "combat -a 1/1 -b Ilse", "\"defender_life\":19,");
    UNREAD(
        "At the beginning of your end step, creatures you control get +0/+2 until your next turn.");
    UNREAD("I — Whenever a creature attacks this turn, you gain 1 life.", "Enchantment — Saga");
    UNREAD("I — This Saga gains \"Creatures you control get +1/+0.\"", "Enchantment — Saga");
}

TEST(leaving_can_set_something_free) {
    PLAYS("When Ilse enters, exile target creature until Ilse leaves the battlefield.",
          "combat -a Ilse", "\"defender_life\":18,");
    DOUBTED("When Ilse enters, exile target creature until Ilse leaves the battlefield.",
            "combat -a Ilse -b '3/3 blocks 1'");
    DOUBTED("When Ilse enters, gain control of target creature for as long as you control Ilse.",
            "combat -a Ilse -b '3/3 blocks 1'");
    DOUBTED("Champion an Elf", "combat -a Ilse -b '3/3 blocks 1'");
    DOUBTED("As long as Ilse is in your graveyard, creatures you control have trample.",
            "combat -a Ilse -b '3/3 blocks 1'");
    IDLE("When Ilse enters, exile target creature until Ilse leaves the battlefield.", ENCHANTMENT);
    assert_doubted(
        (Invented){"When Ilse enters, exile target creature until Ilse leaves the battlefield.",
                   ENCHANTMENT},
        (Invented){"Whenever Otto attacks, destroy target enchantment."}, "combat -a Otto -b Ilse");
}

TEST(idle_text_casts_doubt_once_another_ability_wakes_it) {
    assert_plays(
        (Invented){"Creature cards in graveyards can't enter the battlefield.", ENCHANTMENT},
        (Invented){""}, "combat -a 2/2 -b '3/3 blocks 1' -b Ilse", "\"attackers_dead\":[1]");
    assert_doubted(
        (Invented){"Creature cards in graveyards can't enter the battlefield.", ENCHANTMENT},
        (Invented){""}, "combat -a '2/2 persist' -b '3/3 blocks 1' -b Ilse");
    assert_doubted(
        (Invented){
            "Spells and abilities your opponents control can't cause you to sacrifice permanents."},
        (Invented){"Annihilator 1"}, "combat -a Otto -b Ilse");
    assert_doubted((Invented){"I, II — Each opponent loses 2 life.", "Enchantment — Saga"},
                   (Invented){"Whenever Otto attacks, proliferate."},
                   "combat -a Otto -a 'Ilse, 1 lore counter'");
    assert_doubted(
        (Invented){"As a creature you control enters, it becomes a 7/7 Dinosaur.", ENCHANTMENT},
        (Invented){"Mobilize 1"}, "combat -a Otto -a Ilse");
    DOUBTED("If you would draw a card, flip a coin instead.\nWhenever Ilse attacks, draw a card.",
            "combat -a Ilse");
}

TEST(a_line_that_is_too_much_work_is_unread) {
    Out text = {0};
    out_string(&text, "At the beginning of your upkeep, draw a card");
    for (size_t at = 0; at < 60; at++) out_string(&text, ", then mill a card");
    out_string(&text, ". Ilse gains flying until end of turn.");
    out_char(&text, 0);
    UNREAD(text.bytes);
    out_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costs_permissions_and_other_steps_are_idle),
        cmocka_unit_test(an_idle_opening_hides_nothing),
        cmocka_unit_test(entering_can_leave_more_than_a_board_shows),
        cmocka_unit_test(an_effect_of_an_earlier_step_may_still_last),
        cmocka_unit_test(leaving_can_set_something_free),
        cmocka_unit_test(idle_text_casts_doubt_once_another_ability_wakes_it),
        cmocka_unit_test(a_line_that_is_too_much_work_is_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
