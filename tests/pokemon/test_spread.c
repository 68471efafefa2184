/* The cheapest spread against a twin that tries every spread, and the best legal team against every
 * team. Spreads are of Champions, whose stat points are few enough for that. */
#include "encounters.h"
#include "pokemon/notation/formats.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/duel.h"
#include "pokemon/rules/legality.h"
#include "pokemon/search/legal_build.h"
#include "pokemon/search/spread/cheapest.h"
#include "support/check.h"
#include "support/trials.h"

enum { GOALS = 3, MOST_SPENT = 9, NONE = 1000 };

static const Rules champions = {ARB_POKEMON_LATEST_GENERATION, .champions = true};
static Distribution room;

static bool meets(const Goal *goals, size_t count, const Spread *spread) {
    Trial trial = {true};
    for (size_t i = 0; i < count && trial.is_met; i++)
        assert_int_equal(goal_try(&goals[i], spread, &room, &trial, NULL), ARB_OK);
    return trial.is_met;
}

static bool any_meets(const Goal *goals, Spread spread, Stat stat, int left) {
    if (stat == STAT_SPE) {
        spread.evs[stat] = (uint8_t)left;
        return meets(goals, GOALS, &spread);
    }
    for (; spread.evs[stat] <= left; spread.evs[stat]++)
        if (any_meets(goals, spread, stat + 1, left - spread.evs[stat])) return true;
    return false;
}

/* One that no points meet and a few do, so that the twin can reach its answer. */
static Goal any_goal(Random *random, const Participant *own, Nature nature) {
    Spread none = {.nature = nature}, few = {{2, 2, 2, 2, 2, 2}, nature};
    for (int tries = 0;; tries++) {
        Goal goal = {random_below(random, GOAL_KINDS), 2 * (random_below(random, 6) == 0),
                     any_encounter(random, champions)};
        goal.encounter.sides[goal_role(&goal)] = *own;
        if (tries > 300 || (!meets(&goal, 1, &none) && meets(&goal, 1, &few))) return goal;
    }
}

TEST(spreads_cost_what_the_twin_finds) {
    Dex dex;
    pokemon_open(champions, &dex, NULL);
    size_t solved = 0, count = trials(24);
    for (uint64_t trial = 0; trial < count; trial++) {
        Random random = random_stream(15, trial);
        Participant own = any_participant(&random, &dex);
        if (trial % 4 == 0) own.set.ability = ABILITY_PROTOSYNTHESIS;
        if (trial % 4 == 0) own.set.item = ITEM_BOOSTER_ENERGY;
        Goal goals[GOALS];
        for (size_t i = 0; i < GOALS; i++) goals[i] = any_goal(&random, &own, own.set.nature);
        int wanted = 0;
        while (wanted <= MOST_SPENT &&
               !any_meets(goals, (Spread){.nature = own.set.nature}, 0, wanted))
            wanted++;
        Cheapest cheapest, with_nature;
        assert_int_equal(spread_cheapest(&(SpreadQuestion){goals, GOALS}, NULL, &cheapest, NULL),
                         ARB_OK);
        assert_true(cheapest.is_proven);
        assert_int_equal(least_of(cheapest.is_possible ? cheapest.spent : NONE, MOST_SPENT + 1),
                         wanted);
        if (!cheapest.is_possible) continue;
        assert_true(meets(goals, GOALS, &cheapest.spread));
        assert_int_equal(
            spread_cheapest(&(SpreadQuestion){goals, GOALS, true}, NULL, &with_nature, NULL),
            ARB_OK);
        assert_true(with_nature.spent <= cheapest.spent &&
                    meets(goals, GOALS, &with_nature.spread));
        for (Nature nature = 1;
             nature < NATURE_END && with_nature.spent > 0 && with_nature.spent <= 3; nature++)
            assert_false(any_meets(goals, (Spread){.nature = nature}, 0, with_nature.spent - 1));
        solved += wanted > 0 && wanted <= MOST_SPENT;
    }
    assert_true(solved > count / 2);
    distribution_free(&room);
}

static void best_of_all(const Dex *dex, const BuildQuestion *question, Id *team, size_t count,
                        size_t from, Merit *best) {
    if (count == question->size) {
        Merit merit = {0};
        for (size_t i = 0; i < question->opponents.count; i++) {
            int64_t margin = -WIDEST_MARGIN;
            for (size_t m = 0; m < count; m++)
                margin = most_of(margin,
                                 pokemon_margin(dex, pokemon_typing(dex, team[m]),
                                                pokemon_typing(dex, question->opponents.ids[i])));
            merit_add(&merit, (int)margin * EIGHTH, 1);
        }
        if (merit_better(merit, *best)) *best = merit;
        return;
    }
    for (size_t i = from; i < question->pool->count; i++) {
        team[count] = question->pool->ids[i];
        if (may_join(dex->rules.format, (IdList){team, count}, team[count]))
            best_of_all(dex, question, team, count + 1, i + 1, best);
    }
}

TEST(legal_teams_are_the_best_of_all) {
    static const Id stock[] = {POKEMON_ROTOM,
                               POKEMON_ROTOM_WASH,
                               POKEMON_ROTOM_HEAT,
                               POKEMON_ROTOM_MOW,
                               POKEMON_KYOGRE,
                               POKEMON_GROUDON,
                               POKEMON_CALYREX_ICE,
                               POKEMON_CALYREX_SHADOW,
                               POKEMON_ZACIAN,
                               POKEMON_TAUROS,
                               POKEMON_TAUROS_PALDEA_AQUA,
                               POKEMON_LANTURN,
                               POKEMON_VAPOREON,
                               POKEMON_DONPHAN,
                               POKEMON_HO_OH,
                               POKEMON_CHARIZARD};
    Dex dex;
    pokemon_open(rules_of_format(format_match(text_of("gen9vgc2024regg"))), &dex, NULL);
    for (uint64_t trial = 0; trial < trials(150); trial++) {
        Random random = random_stream(16, trial);
        Id drawn[10], opponents[20], team[ARB_POKEMON_SIZE_LIMIT];
        Pool pool;
        for (size_t i = 0; i < COUNT_OF(drawn); i++)
            drawn[i] = stock[random_below(&random, COUNT_OF(stock))];
        for (size_t i = 0; i < COUNT_OF(opponents); i++)
            opponents[i] = (Id)(1 + random_below(&random, dex.species_count));
        pool_of_list((IdList){drawn, COUNT_OF(drawn)}, &pool);
        BuildQuestion question = {2 + trial % 4, 1, .pool = &pool,
                                  .opponents = {opponents, COUNT_OF(opponents)}};
        Merit wanted = {-1};
        BestTeams best;
        best_of_all(&dex, &question, team, 0, 0, &wanted);
        assert_int_equal(pokemon_build_legal(&dex, &question, NULL, &best, NULL),
                         wanted.answered < 0 ? ARB_ILLEGAL : ARB_OK);
        if (wanted.answered < 0) continue;
        assert_true(best.proven);
        assert_int_equal(best.lineups[0].merit.answered, wanted.answered);
        assert_int_equal(best.lineups[0].merit.margin, wanted.margin);
        for (size_t i = 0; i < question.size; i++)
            assert_true(may_join(dex.rules.format, (IdList){best.lineups[0].members, i},
                                 best.lineups[0].members[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spreads_cost_what_the_twin_finds),
        cmocka_unit_test(legal_teams_are_the_best_of_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
