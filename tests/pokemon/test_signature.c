/* The signature of the best team, on one thread. The questions name their generation and use base
 * forms alone, whose ids are national numbers, so that newer data leaves them as they are. */
#include "arbitro/pokemon.h"
#include "core/random.h"
#include "support/signature.h"

enum { LINEUPS = 4, LIST_MOST = 300 };

static const uint32_t species_in[] = {151, 251, 386, 493, 649, 721, 809, 905, 1025};

static void sign_merit(Signature *signature, arb_pokemon_merit merit) {
    sign_answer(signature, merit.answered);
    sign_answer(signature, merit.margin);
}

static void sign_build(Signature *signature, arb_pokemon_rules rules, arb_pokemon_order order,
                       uint64_t budget, size_t capacity) {
    arb_pokemon_lineup lineups[LINEUPS];
    arb_pokemon_proof proof;
    arb_search search = {.budget = budget};
    assert_int_equal(arb_pokemon_build(&rules, &order, &search, lineups, capacity, &proof, NULL),
                     ARB_OK);
    signature->nodes += proof.nodes;
    sign_answer(signature, proof.proven);
    sign_merit(signature, proof.bound);
    for (size_t at = 0; at < proof.lineup_count; at++) {
        sign_merit(signature, lineups[at].merit);
        for (size_t member = 0; member < ARB_POKEMON_SIZE_LIMIT; member++)
            sign_answer(signature, lineups[at].members[member]);
    }
}

static arb_pokemon_list draw(Random *random, int generation, arb_pokemon_id *ids, size_t count) {
    for (size_t at = 0; at < count; at++)
        ids[at] = (arb_pokemon_id)(1 + random_below(random, species_in[generation - 1]));
    return (arb_pokemon_list){ids, count};
}

TEST(whole_dexes) {
    Signature signature = {0};
    for (int generation = 1; generation <= 9; generation++) {
        arb_pokemon_rules rules = {generation, .inverse = generation % 4 == 0};
        sign_build(&signature, rules, (arb_pokemon_order){3}, 0, LINEUPS);
        sign_build(&signature, rules, (arb_pokemon_order){6}, 0, 1);
    }
    sign_build(&signature, (arb_pokemon_rules){.classic = true}, (arb_pokemon_order){0}, 0, 2);
    sign_build(&signature, (arb_pokemon_rules){9}, (arb_pokemon_order){12}, 5000, 1);
    assert_signature(signature, 0x48fa2a6c8c76ef15, 33553);
}

/* Every fifth question has too small a budget, so that unproven answers are signed too. */
TEST(drawn_pools_and_opponents) {
    Signature signature = {0};
    Random random = {1};
    for (int round = 0; round < 120; round++) {
        arb_pokemon_id with[2], pool[LIST_MOST], opponents[LIST_MOST];
        arb_pokemon_rules rules = {1 + round % 9, .inverse = round % 7 == 0};
        arb_pokemon_order order = {.size = 2 + random_below(&random, 7)};
        order.with = draw(&random, rules.generation, with, random_below(&random, 3));
        order.pool = draw(&random, rules.generation, pool, 30 + random_below(&random, 270));
        order.opponents =
            draw(&random, rules.generation, opponents, 1 + random_below(&random, LIST_MOST));
        sign_build(&signature, rules, order, round % 5 ? 0 : 10, round % 2 ? LINEUPS : 1);
    }
    assert_signature(signature, 0x6623d4d173807da9, 7853);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_dexes),
                                       cmocka_unit_test(drawn_pools_and_opponents)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
