/* Among equal scores the answer follows a rule, and so neither the budget nor the machine. */
#include "support/check.h"
#include "twin.h"

typedef arb_magic_score Score;

/* All are worth the same and no two are equal, so that there are many ties and numbers decide. */
static void make_tied(Sample *sample, uint64_t seed, Shape shape) {
    sample_make(sample, seed, shape);
    for (size_t role = 0; role < 2; role++) {
        for (size_t at = 0; at < MOST_CREATURES; at++) {
            sample->creatures[role][at].worth = 1;
            sample->creatures[role][at].types[0] = at;
        }
    }
    sample->board.sides[ARB_MAGIC_DEFENDING].life += 4;
}

static bool blocks_precede(const Board *board, const uint32_t *one, const uint32_t *other) {
    size_t blockers = board->sides[ARB_MAGIC_DEFENDING].count;
    int more = 0;
    for (size_t at = 0; at < blockers; at++) more += (one[at] != 0) - (other[at] != 0);
    for (uint32_t attacker = 1; attacker <= board->sides[ARB_MAGIC_ATTACKING].count; attacker++) {
        int mine = 0, theirs = 0;
        for (size_t at = 0; at < blockers; at++) {
            mine += one[at] == attacker;
            theirs += other[at] == attacker;
        }
        if (more == 0 && mine > 0 && theirs > 0) more = mine - theirs;
        for (size_t at = 0; more == 0 && at < blockers; at++)
            more = (other[at] == attacker) - (one[at] == attacker);
    }
    return more < 0;
}

/* Returns the number of blocks that score as the given ones do. */
static size_t assert_first_by_rule(Sample *sample, const arb_magic_choice *choice) {
    Board *board = &sample->board;
    size_t tied = 0;
    int requirements = twin_requirements_possible(board);
    do {
        if (twin_requirements_met(board) != requirements) continue;
        Score score = referee_score(board, sample->options.keep_life);
        if (score.lethal || arb_magic_score_compare(score, choice->result.score) != 0) continue;
        uint32_t blocks[MOST_CREATURES];
        for (size_t at = 0; at < MOST_CREATURES; at++) blocks[at] = sample->creatures[1][at].blocks;
        if (blocks_precede(board, blocks, choice->blocks)) sample_fail(sample, "tie", score, score);
        tied++;
    } while (twin_next_blocks(board));
    return tied;
}

TEST(tied_blocks_follow_the_rule) {
    uint64_t tied = 0;
    for (uint64_t seed = 0; seed < trials(300); seed++) {
        Sample sample;
        make_tied(&sample, seed, (Shape){4, 4, 3, .no_bands = true});
        arb_magic_advice advice;
        assert_int_equal(arb_magic_block(&sample.board, &sample.options, NULL, &advice, NULL),
                         ARB_OK);
        assert_true(advice.proven);
        tied += assert_first_by_rule(&sample, advice.choices) > 1;
        arb_magic_advice_free(&advice);
    }
    assert_true(tied > trials(100));
}

TEST(tied_attacks_follow_the_rule) {
    uint64_t tied = 0;
    for (uint64_t seed = 0; seed < trials(200); seed++) {
        Sample sample;
        make_tied(&sample, seed, (Shape){4, 3, 3, .no_bands = true});
        sample.options.keep_life = 0;
        arb_magic_advice all, best;
        assert_int_equal(
            arb_magic_attack(&sample.board, &(arb_magic_options){.next = 16}, NULL, &all, NULL),
            ARB_OK);
        assert_int_equal(arb_magic_attack(&sample.board, NULL, NULL, &best, NULL), ARB_OK);
        size_t count = sample.board.sides[ARB_MAGIC_ATTACKING].count;
        assert_memory_equal(best.choices->attacks, all.choices->attacks, count);
        for (const arb_magic_choice *later = all.choices + 1; later < all.choices + all.count;
             later++) {
            if (arb_magic_score_compare(later[-1].result.score, later->result.score) != 0) continue;
            int more = 0;
            for (size_t at = 0; at < count; at++)
                more += later->attacks[at] - later[-1].attacks[at];
            assert_true(more ? (more < 0) == later->result.score.lethal
                             : memcmp(later[-1].attacks, later->attacks, count) > 0);
            tied++;
        }
        unsigned set = 0;
        for (size_t at = 0; at < count; at++) set |= (unsigned)best.choices->attacks[at] << at;
        assert_true(sample_send(&sample, set));
        assert_first_by_rule(&sample, best.choices);
        arb_magic_advice_free(&all);
        arb_magic_advice_free(&best);
    }
    assert_true(tied > trials(100));
}

TEST(the_budget_changes_no_proven_blocks) {
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(150); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){6, 9, 4, .no_bands = true});
        for (size_t at = 0; at < MOST_CREATURES; at++)
            sample.creatures[0][at].worth = sample.creatures[1][at].worth = 2;
        sample.options.next = (uint32_t)(seed % 3);
        arb_magic_advice full, tight;
        assert_int_equal(arb_magic_block(&sample.board, &sample.options, NULL, &full, NULL),
                         ARB_OK);
        for (uint64_t budget = full.nodes / 2 + 1; budget < 16 * full.nodes; budget *= 2) {
            assert_int_equal(arb_magic_block(&sample.board, &sample.options,
                                             &(arb_search){.budget = budget}, &tight, NULL),
                             ARB_OK);
            for (size_t at = 0; full.proven && tight.proven && at < full.count; at++, compared++)
                if (memcmp(full.choices[at].blocks, tight.choices[at].blocks,
                           sample.board.sides[1].count * sizeof(uint32_t)) != 0)
                    sample_fail(&sample, "budget", tight.choices[at].result.score,
                                full.choices[at].result.score);
            arb_magic_advice_free(&tight);
        }
        arb_magic_advice_free(&full);
    }
    assert_true(compared > trials(150));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tied_blocks_follow_the_rule),
                                       cmocka_unit_test(tied_attacks_follow_the_rule),
                                       cmocka_unit_test(the_budget_changes_no_proven_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
