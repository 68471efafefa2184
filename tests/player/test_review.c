#include "support/check.h"

#include "briscola/model/cards.h"
#include "games.h"
#include "support/ask.h"

static const arb_search QUICK = {.budget = 2000};
static const arb_briscola_player UNEVEN[] = {ARB_PLAYER_BEGINNER, ARB_PLAYER_HARD};

static arb_briscola_review review_of(const arb_briscola_record *record, const arb_search *search) {
    arb_briscola_review review;
    assert_int_equal(arb_briscola_review_game(record, search, &review, NULL), ARB_OK);
    return review;
}

static void assert_same_move(const arb_briscola_move_review *one,
                             const arb_briscola_move_review *other) {
    assert_int_equal(one->number, other->number);
    assert_int_equal(one->before, other->before);
    assert_int_equal(one->after, other->after);
    assert_int_equal(one->better, other->better);
    assert_int_equal(one->mark, other->mark);
}

TEST(the_weaker_player_gets_the_blame) {
    int lost[2] = {0}, errors[2] = {0};
    for (uint64_t number = 0; number < 16; number++) {
        arb_briscola_record record = played_record(number, ARB_DECK_SIZE, UNEVEN, NULL);
        arb_briscola_review review = review_of(&record, &QUICK);
        assert_int_equal(review.move_count, ARB_DECK_SIZE);
        assert_int_equal(review.sides[0].luck, -review.sides[1].luck);
        for (int seat = 0; seat < 2; seat++) {
            const arb_briscola_side_review *side = &review.sides[seat];
            assert_int_equal(side->end == ARB_CERTAIN, record.game.points[seat] > 60);
            lost[seat] += side->lost;
            errors[seat] += side->marks[ARB_MISTAKE] + side->marks[ARB_BLUNDER];
        }
    }
    assert_true(lost[0] > 2 * lost[1]);
    assert_true(errors[0] >= 10 && errors[1] <= 2);
}

TEST(a_mark_holds_under_another_seed) {
    int marks = 0;
    for (uint64_t number = 0; number < 10; number++) {
        arb_briscola_record record = played_record(number, 30, UNEVEN, NULL);
        arb_briscola_review one = review_of(&record, &QUICK);
        arb_briscola_review other = review_of(&record, &(arb_search){.budget = 6000, .seed = 9});
        for (int i = 0; i < one.move_count; i++) {
            if (one.moves[i].mark == ARB_UNMARKED) continue;
            assert_int_not_equal(one.moves[i].better, one.moves[i].card);
            assert_true(other.moves[i].before - other.moves[i].after >= 150);
            marks++;
        }
    }
    assert_true(marks >= 10);
}

TEST(one_hand_is_judged_as_in_the_whole_record) {
    arb_briscola_record whole = played_record(3, ARB_DECK_SIZE, UNEVEN, NULL), hidden = whole,
                        *read;
    char text[ARB_RECORD_TEXT_SIZE];
    size_t count;
    hidden.own_hand_only = true;
    hidden.own_seat = 1;
    assert_int_equal(arb_briscola_write_record(&hidden, text, NULL), ARB_OK);
    assert_int_equal(arb_briscola_read_records(text, strlen(text), &read, &count, NULL), ARB_OK);
    arb_briscola_review both = review_of(&whole, &QUICK), own = review_of(read, &QUICK);
    arb_briscola_free_records(read);
    assert_int_equal(own.move_count, ARB_MOST_TRICKS);
    assert_false(own.sides[0].judged);
    assert_int_equal(own.sides[1].luck, both.sides[1].luck + both.sides[0].lost);
    for (int i = 0; i < own.move_count; i++)
        assert_same_move(&own.moves[i], &both.moves[own.moves[i].number]);
}

TEST(threads_change_nothing) {
    arb_briscola_record record = played_record(4, 25, UNEVEN, NULL);
    arb_search search = {QUICK.budget, .threads = 4, .parallel = run_in_threads};
    arb_briscola_review one = review_of(&record, &QUICK), many = review_of(&record, &search);
    assert_int_equal(many.move_count, 25);
    for (int i = 0; i < one.move_count; i++) assert_same_move(&one.moves[i], &many.moves[i]);
}

static bool stop_at_three(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context, (void)job, (void)total;
    return done < 3;
}

TEST(a_review_can_be_cancelled) {
    arb_briscola_record record = played_record(4, 25, UNEVEN, NULL);
    arb_briscola_review review;
    arb_search search = {QUICK.budget, .progress = stop_at_three};
    assert_int_equal(arb_briscola_review_game(&record, &search, &review, NULL), ARB_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weaker_player_gets_the_blame),
        cmocka_unit_test(a_mark_holds_under_another_seed),
        cmocka_unit_test(one_hand_is_judged_as_in_the_whole_record),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(a_review_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
