/* Contests, and the report against sets, held to scores that are summed from single hits. */
#include "pokemon/rules/effects.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/hit.h"
#include "pokemon/rules/rank.h"
#include "pokemon/search/report.h"
#include "support/check.h"
#include "twin.h"

enum { OPPONENTS = 5, POOL = 15 };

/* Half the time, one that bears on types. */
static Id draw_named(const Dex *dex, Random *random, Kind kind, uint32_t end) {
    bool bearing = random_below(random, 2);
    for (;;) {
        Id id = (Id)(1 + random_below(random, end - 1));
        if (pokemon_exists(dex, kind, id) && (!bearing || pokemon_bears_on_types(kind, id)))
            return id;
    }
}

static Set draw_set(const Dex *dex, Random *random) {
    Set set = set_of(0);
    twin_draw(dex, random, &set.species, 1);
    if (random_below(random, 2))
        set.ability = draw_named(dex, random, ARB_POKEMON_ABILITY, ABILITY_END);
    set.item = draw_named(dex, random, ARB_POKEMON_ITEM, ITEM_END);
    if (pokemon_has_tera(dex)) set.tera_type = (Type)random_below(random, TYPE_END);
    return set;
}

static int plain_score(const Dex *dex, const Battler *attacker, const Battler *target) {
    double sum = 0, count = 0;
    for (Type type = 1; type <= dex->last_type; type++) {
        if (!typing_has(attacker->typing, type) && attacker->tera != type) continue;
        Multiplier hit = pokemon_hit(dex, (Attack){0, type}, attacker, target, NULL);
        sum += (double)hit.numerator / hit.denominator;
        count++;
    }
    return (int)(SCORE_UNIT * sum / count + 0.5);
}

static int plain_margin(const Dex *dex, const Battler *ours, const Battler *theirs) {
    return plain_score(dex, ours, theirs) - plain_score(dex, theirs, ours);
}

TEST(a_score_is_the_mean_of_the_hits) {
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        Dex dex = twin_dex((arb_pokemon_rules){3 + round % 7, .inverse = round % 10 == 0});
        Set sets[] = {draw_set(&dex, &random), draw_set(&dex, &random)};
        Contestant one = contestant_of(battler_of(&dex, &sets[0], sets[0].tera_type));
        Contestant other = contestant_of(battler_of(&dex, &sets[1], sets[1].tera_type));
        assert_int_equal(contest_score(&dex, &one, &other),
                         plain_score(&dex, &one.battler, &other.battler));
    }
}

TEST(the_counters_are_all_that_win_by_their_margins) {
    static Counters counters;
    Random random = {2};
    Dex dex = twin_dex((arb_pokemon_rules){0});
    Pool pool;
    pool.count = pokemon_whole_dex(&dex, pool.ids).count;
    for (int round = 0; round < 10; round++) {
        Set set = draw_set(&dex, &random);
        Battler target = battler_of(&dex, &set, set.tera_type);
        pokemon_counters(&dex, &pool, &target, &counters);
        int margins[SPECIES_END], last = INT32_MAX;
        size_t winners = 0;
        for (Id id = 1; id < SPECIES_END; id++) {
            Set own = set_of(id);
            Battler ours = battler_of(&dex, &own, ARB_POKEMON_NO_TYPE);
            margins[id] = plain_margin(&dex, &ours, &target);
            winners += margins[id] > 0;
        }
        assert_int_equal(counters.count, winners);
        for (const Counter *each = counters.at; each < counters.at + winners; each++) {
            assert_int_equal(each->deals - each->takes, margins[each->pokemon]);
            assert_in_range(margins[each->pokemon], 1, last);
            last = margins[each->pokemon];
        }
    }
}

static Merit plain_merit(const Team *team, const Entrant *opponents) {
    Merit merit = {0};
    for (const Entrant *each = opponents; each < opponents + OPPONENTS; each++) {
        int best = INT32_MIN;
        for (size_t i = 0; i < team->member_count; i++) {
            Entrant member = entrant_of(&team->dex, &team->members[i].set);
            for (size_t form = 0; form < member.count; form++) {
                const Battler *ours = &member.forms[form].battler;
                int first = plain_margin(&team->dex, ours, &each->forms[0].battler);
                int last = plain_margin(&team->dex, ours, &each->forms[each->count - 1].battler);
                int worse = first < last ? first : last;
                if (worse > best) best = worse;
            }
        }
        merit.answered += best > 0;
        merit.margin += best;
    }
    return merit;
}

static Merit best_after_a_swap(const Team *team, const Pool *pool, const Entrant *opponents) {
    Merit best = plain_merit(team, opponents);
    for (Member *out = team->members; out < team->members + team->member_count; out++) {
        Set kept = out->set;
        for (size_t i = 0; i < pool->count; i++) {
            out->set = set_of(pool->ids[i]);
            Merit merit = plain_merit(team, opponents);
            if (merit_better(merit, best)) best = merit;
        }
        out->set = kept;
    }
    return best;
}

static void assert_same_merit(Merit one, Merit other) {
    assert_true(one.answered == other.answered && one.margin == other.margin);
}

TEST(the_swap_against_sets_is_the_best_of_all) {
    static Report report;
    Random random = {3};
    for (int round = 0; round < 60; round++) {
        Member members[3] = {0};
        Team team = {.dex = twin_dex((arb_pokemon_rules){round % 2 ? 9 : 5}),
                     members,
                     1 + random_below(&random, 3)};
        for (size_t i = 0; i < team.member_count; i++)
            members[i].set = draw_set(&team.dex, &random);
        Set sets[OPPONENTS];
        Entrant opponents[OPPONENTS];
        for (size_t i = 0; i < OPPONENTS; i++) {
            sets[i] = draw_set(&team.dex, &random);
            opponents[i] = entrant_of(&team.dex, &sets[i]);
        }
        Id ids[POOL];
        for (size_t i = 0; i < POOL; i++)
            ids[i] = (Id)(1 + random_below(&random, team.dex.species_count));
        Pool pool;
        pool_of_list((IdList){ids, POOL}, &pool);

        assert_int_equal(pokemon_report_against(&team, &pool, opponents, OPPONENTS, &report, NULL),
                         ARB_OK);
        assert_same_merit(report.merit, plain_merit(&team, opponents));
        assert_same_merit(report.swap.merit, best_after_a_swap(&team, &pool, opponents));
        if (report.swap.in) members[report.swap.out].set = set_of(report.swap.in);
        assert_same_merit(report.swap.merit, plain_merit(&team, opponents));
    }
}

static int margin_between(const Dex *dex, const Set *ours, const Entrant *theirs) {
    static Report report;
    Member member = {.set = *ours};
    Team team = {.dex = *dex, &member, 1};
    Pool pool = {{1}, 1};
    assert_int_equal(pokemon_report_against(&team, &pool, theirs, 1, &report, NULL), ARB_OK);
    return (int)report.merit.margin;
}

/* Only when both have a choice does it matter who must be sure of the margin. */
TEST(a_set_counts_the_same_on_either_side) {
    Random random = {4};
    Dex dex = twin_dex((arb_pokemon_rules){0});
    for (size_t round = 0; round < 10 * (size_t)FORM_CHANGE_COUNT; round++) {
        const FormChange *change = &pokemon_form_changes[round % FORM_CHANGE_COUNT];
        Set sets[] = {draw_set(&dex, &random), draw_set(&dex, &random)};
        sets[0].species = change->from;
        sets[0].item = change->item;
        if (round % 2) sets[1].tera_type = ARB_POKEMON_NO_TYPE;
        Entrant one = entrant_of(&dex, &sets[0]), other = entrant_of(&dex, &sets[1]);
        int sum = margin_between(&dex, &sets[0], &other) + margin_between(&dex, &sets[1], &one);
        assert_true(one.count > 1 && other.count > 1 ? sum <= 0 : sum == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_is_the_mean_of_the_hits),
        cmocka_unit_test(the_counters_are_all_that_win_by_their_margins),
        cmocka_unit_test(the_swap_against_sets_is_the_best_of_all),
        cmocka_unit_test(a_set_counts_the_same_on_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
