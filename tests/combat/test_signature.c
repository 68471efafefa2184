/* The signature of the best blocks and the best attack, on one thread. */
#include "boards.h"
#include "support/signature.h"

typedef arb_status Solver(const arb_magic_board *, const arb_magic_options *, const arb_search *,
                          arb_magic_advice *, arb_error *);

static void sign_score(Signature *signature, arb_magic_score score) {
    sign_answer(signature, score.lethal);
    sign_answer(signature, score.material);
    sign_answer(signature, score.life);
}

static void sign_choice(Signature *signature, const arb_magic_board *board,
                        const arb_magic_choice *choice) {
    sign_score(signature, choice->result.score);
    sign_answer(signature, choice->swing);
    for (size_t at = 0; at < board->sides[ARB_MAGIC_ATTACKING].count; at++)
        sign_answer(signature, choice->attacks[at]);
    for (size_t at = 0; at < board->sides[ARB_MAGIC_DEFENDING].count; at++)
        sign_answer(signature, choice->blocks[at]);
    for (size_t at = 0; at < choice->result.event_count; at++) {
        const arb_magic_event *event = &choice->result.events[at];
        const int64_t parts[] = {event->phase,    event->kind,   event->role,
                                 event->creature, event->target, event->amount};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++)
            sign_answer(signature, parts[part]);
    }
}

/* Every fifth question has too small a budget, so that unproven answers are signed too. */
static void sign_boards(Signature *signature, Solver *solve, Shape shape, uint64_t count) {
    for (uint64_t seed = 0; seed < count; seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        sample.options.next = seed % 3 == 0 ? 2 : 0;
        arb_search search = {.budget = seed % 5 == 0 ? 300 : 300000};
        arb_magic_advice advice;
        assert_int_equal(solve(&sample.board, &sample.options, &search, &advice, NULL), ARB_OK);
        signature->nodes += advice.nodes;
        sign_answer(signature, advice.proven);
        sign_score(signature, advice.bound);
        for (size_t at = 0; at < advice.count; at++)
            sign_choice(signature, &sample.board, &advice.choices[at]);
        arb_magic_advice_free(&advice);
    }
}

static void test_blocks(void **state) {
    (void)state;
    Signature signature = {0};
    sign_boards(&signature, arb_magic_block, (Shape){4, 4, 5}, 400);
    sign_boards(&signature, arb_magic_block, (Shape){9, 9, 6, true}, 60);
    assert_signature(signature, 0xe8ea82d8e86fdcfb, 4078355);
}

static void test_attacks(void **state) {
    (void)state;
    Signature signature = {0};
    sign_boards(&signature, arb_magic_attack, (Shape){4, 4, 5}, 300);
    sign_boards(&signature, arb_magic_attack, (Shape){7, 7, 6, true}, 40);
    assert_signature(signature, 0xd1b190986b6f25c3, 4558897);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_blocks),
                                       cmocka_unit_test(test_attacks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
