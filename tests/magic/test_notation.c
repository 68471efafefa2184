#include "arbitro/magic.h"
#include "core/clean.h"
#include "core/random.h"
#include "magic/model/creature_types.h"
#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/model/worth.h"
#include "magic/notation/describe.h"
#include "magic/notation/entry.h"
#include "support/check.h"

#include <stdio.h>

static CardDatabase built_in = {.is_released = true};

static Permanent read_one(const char *text) {
    char buffer[4096];
    Text clean;
    Permanent creature = {0};
    Refusal error;
    if (text_clean(text_of(text), buffer, &clean, &error) != ARB_OK ||
        creature_read(clean, &built_in, &creature, NULL, &error) != ARB_OK)
        fail_msg("%s: %s", text, error.message);
    return creature;
}

static void assert_written(const char *text, const char *wanted) {
    Permanent creature = read_one(text);
    Out out = {0};
    creature_write(&out, &creature);
    out_char(&out, 0);
    assert_string_equal(out.bytes, wanted);
    out_free(&out);
}

TEST(players_spellings_read_as_the_printed_ones) {
    static const char *const pairs[][2] = {
        {"1/1 DF", "1/1 first strike, deathtouch"},
        {" 4 / 4  TRAMPLE;First-Strike.", "4/4 first strike, trample"},
        {"−2/4 can’t block and cant be blocked", "-2/4 can't block, can't be blocked"},
        {"1/1 toxic 2, toxic1, exalted, exalted", "1/1 toxic 3, exalted 2 times"},
        {"2/2 pro-red, green", "2/2 green, protection from red"},
        {"2/2 protection from red and from Elves",
         "2/2 protection from red, protection from Elves"},
        {"2/2 black artifact Zombie Wall (tapped)", "2/2 black, artifact, Wall, Zombie, tapped"},
        {"2/2 3 +1/+1 counters, a -1/-1 counter", "2/2 2 +1/+1 counters"},
        {"2/2 shield counter, damage 1, sick", "2/2 1 shield counter, 1 damage, summoning-sick"},
        {"5/5 16 commander damage", "5/5 commander, 16 commander damage"},
        {"2/2 hexproof, ward {2}, snow swampwalk", "2/2 snow swampwalk"},
        {"1/1 banding, band 2, worth 0", "1/1 banding, band 2, worth 0"},
        {"2/2 green/red-white flanking 2, exalted 1 damage",
         "2/2 white, red, green, flanking 2 times, exalted, 1 damage"},
        {"Goblin token 1/1 haste", "1/1 Goblin, haste, token"},
        {"serra ANGEL (DMU) 33 *F*", "Serra Angel"},
        {"Serra Angel (tapped)", "Serra Angel, tapped"},
        {"Serra Angel 5/5, lifelink", "Serra Angel 5/5 lifelink"},
        {"Serra Angel +1/+1 counter", "Serra Angel, 1 +1/+1 counter"},
        {"Serra Angel (DDF)", "Serra Angel"},
        {"1 [DMU:33] Serra Angel", "Serra Angel"},
        {"1 Serra Angel|DMU|1, tapped", "Serra Angel, tapped"},
        {"a 2/2 white Knight creature token with haste", "2/2 white, Knight, haste, token"},
        {"2/2 two +1/+1 counters, flying counter", "2/2 flying, 2 +1/+1 counters"},
        {"Grizzly Bears +3/+3 until end of turn, trample",
         "Grizzly Bears, trample, +3/+3 until end of turn"},
        {"Serra Angel, -2/-0", "Serra Angel 2/4"},
        {"Serra Angel -2/4", "Serra Angel -2/4"},
        {"1/1 undying, +1/+1, +1/+0", "3/2 undying"},
        {"Akroma, Angel of Wrath, menace", "Akroma, Angel of Wrath, menace"},
    };
    for (size_t at = 0; at < COUNT_OF(pairs); at++) assert_written(pairs[at][0], pairs[at][1]);
}

TEST(every_spelling_in_the_table_gives_its_own_keyword) {
    static const char *const endings[] = {[PARAMETER_NONE] = "",
                                          [PARAMETER_NUMBER] = " 1",
                                          [PARAMETER_COPIES] = "",
                                          [PARAMETER_QUALITY] = " from red"};
    for (const Keyword *row = magic_keywords; row < magic_keywords + magic_keyword_count; row++) {
        if (row->parameter == PARAMETER_LAND) continue;
        const Keyword *main =
            row->parameter == PARAMETER_NONE ? keyword_row((arb_magic_keyword)row->slot) : row;
        Text rest = text_of(row->spellings ? row->spellings : "");
        for (Text word = text_of(row->name); !text_empty(word); word = scan_field(&rest, ",")) {
            char text[100];
            snprintf(text, sizeof text, "1/1 %.*s%s", (int)text_size(word), word.at,
                     endings[row->parameter]);
            Permanent creature = read_one(text);
            for (size_t at = 0; at < magic_keyword_count; at++)
                assert_int_equal(keyword_amount(&magic_keywords[at], &creature),
                                 &magic_keywords[at] == main);
        }
    }
}

static uint32_t few_bits(Random *random, uint32_t last) {
    uint64_t bits = random_next(random);
    return (uint32_t)(bits & bits >> 20 & bits >> 40) & (2 * last - 1);
}

static Permanent random_creature(Random *random, size_t type) {
    Permanent creature = {.power = (int32_t)random_below(random, 9) - 2, .toughness = 7};
    int32_t *amounts[] = {&creature.shields,    &creature.toxic,    &creature.poisonous,
                          &creature.bushido,    &creature.rampage,  &creature.afflict,
                          &creature.absorb,     &creature.flanking, &creature.exalted,
                          &creature.battle_cry, &creature.worth};
    for (size_t at = 0; at < COUNT_OF(amounts); at++) *amounts[at] = (int32_t)few_bits(random, 2);
    creature.damage = few_bits(random, 2);
    creature.keywords = random_next(random) & (2 * ARB_MAGIC_BIT(ARB_MAGIC_PROWESS) - 1);
    creature.keywords &= random_next(random);
    creature.counters = (int32_t)random_below(random, 5) - 2;
    creature.qualities = few_bits(random, LAST_OWN_QUALITY);
    creature.protection = few_bits(random, LAST_QUALITY);
    creature.landwalk = few_bits(random, LAST_LAND);
    creature.states = few_bits(random, ARB_MAGIC_COMMANDER);
    creature.band = few_bits(random, 2);
    creature.types[type / 64] = creature.protection_types[type / 64] = UINT64_C(1) << type % 64;
    return creature;
}

TEST(what_is_written_reads_back_as_the_same_creature) {
    Random random = {1};
    for (size_t round = 0; round < 5 * magic_type_count; round++) {
        Permanent creature = random_creature(&random, round % magic_type_count);
        Out out = {0};
        creature_write(&out, &creature);
        out_char(&out, 0);
        Permanent again = read_one(out.bytes);
        if (creature_compare(&creature, &again) != 0) fail_msg("%s", out.bytes);
        out_free(&out);
    }
}

TEST(bad_creatures_are_refused_by_their_cause) {
    static const struct {
        const char *text;
        arb_status status;
        const char *message;
    } cases[] = {
        {"", ARB_SYNTAX, "a size such as 2/2"},
        {"2", ARB_SYNTAX, "a size such as 2/2"},
        {"2/", ARB_SYNTAX, "toughness"},
        {"2.5/2", ARB_SYNTAX, "2.5"},
        {"2/0", ARB_ILLEGAL, "toughness"},
        {"2/2 2 -1/-1 counters", ARB_ILLEGAL, "with its counters"},
        {"2/2 2 damage", ARB_ILLEGAL, "already dead"},
        {"*/2", ARB_UNKNOWN, "give its value"},
        {"99999999999/2", ARB_LIMIT, "power"},
        {"1/1 toxic 2147483647, toxic 1", ARB_LIMIT, "toxic"},
        {"2/2 tramlpe", ARB_UNKNOWN, "did you mean \"trample\"?"},
        {"2/2 flying frist strike", ARB_UNKNOWN, "did you mean \"first strike\"?"},
        {"flying 2/2", ARB_UNKNOWN, "attributes go after the size"},
        {"Grizzly Bears -2/-2", ARB_ILLEGAL, "toughness must be 1 or more"},
        {"2147483647/1 +1/+1", ARB_LIMIT, "power"},
        {"2/2 toxic", ARB_SYNTAX, "toxic needs a number"},
        {"2/2 protection from rde", ARB_UNKNOWN, "did you mean \"red\"?"},
        {"2/2 landwalk", ARB_SYNTAX, "swampwalk"},
        {"2/2 planeswalker", ARB_UNKNOWN, "not modelled"},
        {"2/2 worth 1, worth 2", ARB_SYNTAX, "twice"},
        {"Sera Angle", ARB_UNKNOWN, "did you mean \"Serra Angel\"?"},
        {"Serra Angel (taped)", ARB_UNKNOWN, "did you mean \"tapped\"?"},
        {"Tarmogoyf 4/5", ARB_UNKNOWN, "magic cards update"},
        {"0x 1/1", ARB_ILLEGAL, "copies"},
        {"2x 1/1", ARB_ILLEGAL, "one creature"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        arb_magic_creature creature;
        arb_error error = {0};
        if (arb_magic_creature_read(cases[at].text, NULL, &creature, &error) != cases[at].status)
            fail_msg("%s: %s", cases[at].text, error.message);
        assert_contains(error.message, cases[at].message);
    }
}

TEST(the_default_worth_ranks_creatures_as_a_player_would) {
    static const char *const rising[] = {"0/1 token",
                                         "1/1 token",
                                         "1/1",
                                         "Typhoid Rats",
                                         "Grizzly Bears",
                                         "Wind Drake",
                                         "Vampire Nighthawk",
                                         "Serra Angel",
                                         "Colossal Dreadmaw",
                                         "Baneslayer Angel",
                                         "Akroma, Angel of Wrath"};
    for (size_t at = 1; at < COUNT_OF(rising); at++)
        if (read_one(rising[at - 1]).worth >= read_one(rising[at]).worth)
            fail_msg("%s", rising[at]);
    assert_int_equal(read_one("-5/1 token, defender, can't block").worth, 1);
    assert_int_equal(read_one("2147483647/2147483647 double strike").worth, INT32_MAX);
    assert_int_equal(read_one("1/1 undying, a +1/+1 counter").worth, read_one("2/2").worth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_spellings_read_as_the_printed_ones),
        cmocka_unit_test(every_spelling_in_the_table_gives_its_own_keyword),
        cmocka_unit_test(what_is_written_reads_back_as_the_same_creature),
        cmocka_unit_test(bad_creatures_are_refused_by_their_cause),
        cmocka_unit_test(the_default_worth_ranks_creatures_as_a_player_would),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cards_free(&built_in);
    return failed;
}
