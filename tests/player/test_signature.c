/* The signature of the solver, of every player and of the review, through the public API. */
#include "arbitro/briscola.h"
#include "support/signature.h"

/* The players give no count of nodes, but tell of their progress as they draw on the budget. */
static bool count_nodes(void *signature, const char *job, uint64_t done, uint64_t total) {
    (void)job, (void)total;
    ((Signature *)signature)->nodes += done + 1;
    return true;
}

/* In turn: one round, round one of two, round two with any points carried, and a best of three. */
static arb_briscola_match match_of(int number) {
    int carried = number * 7 % (ARB_DECK_POINTS + 1);
    switch (number % 4) {
    case 0: return (arb_briscola_match){ARB_ONE_ROUND};
    case 1: return (arb_briscola_match){ARB_TWO_ROUNDS};
    case 2: return (arb_briscola_match){ARB_TWO_ROUNDS, 0, 1, {carried, ARB_DECK_POINTS - carried}};
    default: return (arb_briscola_match){ARB_BEST_OF, 3};
    }
}

/* The cards come from a random play-out, so that no question depends on a player. */
static arb_briscola_record record_at(int seats, int number, unsigned rules, int cards) {
    arb_briscola_record record = {.match = match_of(number)};
    assert_int_equal(arb_briscola_shuffle(seats, 11, (uint64_t)number, &record.deal, NULL), ARB_OK);
    record.deal.leader = number / 4 % 2;
    record.deal.rules = rules;
    assert_int_equal(arb_briscola_start(&record.deal, &record.game, NULL), ARB_OK);
    arb_briscola_game whole = record.game;
    arb_briscola_play_out(&whole, (uint64_t)number);
    for (int i = 0; i < cards; i++)
        assert_int_equal(arb_briscola_play(&record.game, whole.played[i], NULL), ARB_OK);
    return record;
}

TEST(the_solver) {
    Signature signature = {0};
    for (int number = 0; number < 120; number++) {
        unsigned rules = number % 3 == 0 ? ARB_RULE_BISCA : 0;
        arb_briscola_game game = record_at(2, number, rules, number % ARB_DECK_SIZE).game;
        arb_search search = {.budget = number % 7 < 2 ? 300 * (uint64_t)number + 1 : 0};
        arb_briscola_solution solution;
        assert_int_equal(arb_briscola_solve(&game, &search, &solution, NULL), ARB_OK);
        signature.nodes += solution.nodes;
        sign_answer(&signature, solution.proven);
        for (int i = 0; i < solution.value_count; i++) {
            sign_answer(&signature, solution.values[i].card);
            sign_answer(&signature, solution.values[i].least);
            sign_answer(&signature, solution.values[i].most);
        }
        for (int i = 0; i < solution.line_count; i++) sign_answer(&signature, solution.line[i]);
    }
    assert_signature(signature, 0x425a2a03f2025577, 44350068);
}

static void sign_options(Signature *signature, const arb_briscola_choice *choice) {
    sign_answer(signature, choice->card);
    sign_answer(signature, choice->proven);
    for (int i = 0; i < choice->option_count; i++) {
        sign_answer(signature, choice->options[i].card);
        sign_answer(signature, choice->options[i].win);
    }
}

static void sign_choice(Signature *signature, arb_briscola_player player, int number,
                        uint64_t budget) {
    arb_briscola_record record = record_at(2, number, 0, number % 41 % ARB_DECK_SIZE);
    arb_search search = {budget, (uint64_t)number % 3, .progress = count_nodes,
                         .context = signature};
    arb_briscola_view view;
    arb_briscola_choice choice;
    assert_int_equal(arb_briscola_view_of(&record.game, &record.match, &view, NULL), ARB_OK);
    assert_int_equal(arb_briscola_choose(&view, player, &search, &choice, NULL), ARB_OK);
    sign_options(signature, &choice);
}

TEST(every_player_at_its_own_budget) {
    Signature signature = {0};
    for (arb_briscola_player player = 0; player <= ARB_PLAYER_SAMPLER; player++)
        for (int number = 0; number < 164; number++) sign_choice(&signature, player, number, 0);
    assert_signature(signature, 0xc558701c748e0472, 5981790);
}

/* A search that is cut off gives other chances if it counts a single node otherwise. */
TEST(every_player_at_small_budgets) {
    Signature signature = {0};
    for (arb_briscola_player player = 0; player <= ARB_PLAYER_SAMPLER; player++)
        for (int number = 200; number < 364; number++)
            sign_choice(&signature, player, number, 1 + (uint64_t)(number * 37 % 600));
    assert_signature(signature, 0x5b8f4074a98d7eb8, 1090);
}

TEST(the_expert_at_other_tables) {
    Signature signature = {0};
    for (int number = 0; number < 3 * 39; number++) {
        arb_briscola_record record =
            record_at(2 + number % 3, number, (unsigned)number / 3 % 3, number / 3);
        arb_search search = {.progress = count_nodes, .context = &signature};
        arb_briscola_choice choice;
        if (record.deal.seats == 3) record.match = match_of(0);
        assert_int_equal(
            arb_briscola_choose_move(&record, ARB_PLAYER_EXPERT, &search, &choice, NULL), ARB_OK);
        sign_options(&signature, &choice);
    }
    assert_signature(signature, 0x7b8579c6a70d48ee, 802964);
}

static void sign_review(Signature *signature, const arb_briscola_review *review) {
    for (int i = 0; i < review->move_count; i++) {
        const arb_briscola_move_review *move = &review->moves[i];
        const int parts[] = {move->number, move->seat,  move->card,     move->better,
                             move->before, move->after, (int)move->mark};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++)
            sign_answer(signature, parts[part]);
    }
    for (int seat = 0; seat < 2; seat++) {
        const arb_briscola_side_review *side = &review->sides[seat];
        const int parts[] = {side->judged, side->start, side->end, side->lost, side->luck};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++)
            sign_answer(signature, parts[part]);
        for (int mark = 0; mark < ARB_MARK_COUNT; mark++) sign_answer(signature, side->marks[mark]);
    }
}

/* The last review has the default budget, and so only a few moves. */
TEST(the_review) {
    Signature signature = {0};
    for (int number = 0; number <= 12; number++) {
        int cards = number == 12 ? 3 : number % 3 ? ARB_DECK_SIZE : 25;
        arb_briscola_record record = record_at(2, number, 0, cards);
        record.own_hand_only = number % 5 == 1;
        record.own_seat = number % 2;
        arb_search search = {(uint64_t)(12 - number) * 150, (uint64_t)number,
                             .progress = count_nodes, .context = &signature};
        arb_briscola_review review;
        assert_int_equal(arb_briscola_review_game(&record, &search, &review, NULL), ARB_OK);
        sign_review(&signature, &review);
    }
    assert_signature(signature, 0x92307c3b3bb3834e, 6399);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver),
        cmocka_unit_test(every_player_at_its_own_budget),
        cmocka_unit_test(every_player_at_small_budgets),
        cmocka_unit_test(the_expert_at_other_tables),
        cmocka_unit_test(the_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
