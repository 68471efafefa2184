/* The endings among three and four, against plain twins that play by the referee. */
#include "support/check.h"

#include "briscola/rules/left_out.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/referee.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/heuristics.h"
#include "briscola/search/player/splits.h"
#include "games.h"

#include <math.h>
#include <stdlib.h>

static int result_for(const Table *game, int seat) {
    int own = game->points[game_side(game, seat)], most = 0;
    for (int side = 0; side < game->sides; side++)
        if (side != game_side(game, seat) && game->points[side] > most) most = game->points[side];
    return (own > most) - (own < most);
}

/* Each seat takes the lowest of the cards that are best for its side. */
static Table played_best(const Table *game) {
    Table best = *game;
    int most = -2;
    for (arb_cards rest = game->hands[game->to_move]; rest; rest &= rest - 1) {
        Table next = *game;
        assert_int_equal(briscola_play(&next, cards_first(rest), NULL), ARB_OK);
        next = played_best(&next);
        if (result_for(&next, game->to_move) <= most) continue;
        most = result_for(&next, game->to_move);
        best = next;
    }
    return best;
}

static Table some_ending(int number, int least_played) {
    int seats = 3 + number % 2, from = (seats == 3 ? 30 : 28) + least_played;
    return some_table((uint64_t)number, seats, 0, from + number / 2 % 5);
}

TEST(open_hands_are_valued_as_by_trying_every_play) {
    int undecided = 0;
    for (int number = 0; number < 80; number++) {
        Table game = some_ending(number, 0), end = played_best(&game);
        Ending ending = {info_at(&game).actual.now};
        memcpy(ending.hands, game.hands, sizeof ending.hands);
        for (int seat = 0; seat < game.seats; seat++)
            assert_int_equal(briscola_open_value(&ending, seat),
                             VALUE_WIN * result_for(&end, seat));
        undecided += !ending_over(&ending);
    }
    assert_true(undecided >= 40);
}

static int lead_of_first_pair(const Table *game) {
    int sign = game->to_move % 2 ? -1 : 1,
        most = game_over(game) ? sign * (game->points[0] - game->points[1]) : -ARB_DECK_POINTS;
    for (arb_cards rest = game->hands[game->to_move]; rest; rest &= rest - 1) {
        Table next = *game;
        assert_int_equal(briscola_play(&next, cards_first(rest), NULL), ARB_OK);
        int lead = sign * lead_of_first_pair(&next);
        if (lead > most) most = lead;
    }
    return sign * most;
}

TEST(pairs_that_play_for_points_get_the_minimax_lead) {
    for (int number = 1; number < 60; number += 2) {
        Table game = some_ending(number, 0);
        Ending ending = {info_at(&game).actual.now};
        ending.now.for_points = true;
        memcpy(ending.hands, game.hands, sizeof ending.hands);
        assert_int_equal(briscola_open_value(&ending, 0),
                         briscola_lead_value(lead_of_first_pair(&game), true));
    }
}

typedef struct {
    Ending ending;
    double weight;
    const Split *split;
} Possible;

enum { MOST_POSSIBLE = 90 };

static double plain_total(const InfoState *info, const Possible *worlds, int count);

static double total_after(const InfoState *info, const Possible *worlds, int count, arb_card card,
                          bool guessed) {
    Possible next[MOST_POSSIBLE];
    int kept = 0, mover = worlds->ending.now.mover;
    for (const Possible *world = worlds; world < worlds + count; world++) {
        arb_cards hand = world->ending.hands[mover];
        if (!(hand & card_bit(card))) continue;
        next[kept] = (Possible){ending_after(world->ending, card), world->weight, world->split};
        if (guessed) {
            PlayOdds odds = briscola_ending_odds(&world->ending);
            double share =
                odds_with_share(&odds, place_in_hand(hand, card), world->split->rule_shares[mover]);
            next[kept].weight *= share / ODDS_TOTAL;
        }
        kept++;
    }
    return kept > 0 ? plain_total(info, next, kept) : 0;
}

static double plain_total(const InfoState *info, const Possible *worlds, int count) {
    const Ending *first = &worlds->ending;
    int me = info_seat(info), mover = first->now.mover;
    double weight = 0, share = 0, total = 0, most = -INFINITY;
    for (const Possible *world = worlds; world < worlds + count; world++) {
        weight += world->weight;
        share += world->weight * world->split->rule_shares[mover] / ODDS_TOTAL;
    }
    if (!first->hands[mover]) return weight * situation_value(&first->now, me);
    bool guessed = side_of(&first->now, mover) != side_of(&first->now, me) ||
                   cards_count(info->known[mover]) < briscola_state_hand_size(&info->actual, mover);
    for (int card = 0; card < ARB_DECK_SIZE; card++) {
        double after = total_after(info, worlds, count, (arb_card)card, guessed);
        total += after;
        if (first->hands[mover] >> card & 1) most = fmax(most, after);
    }
    if (guessed) return total;
    double by_rule = total_after(info, worlds, count,
                                 briscola_greedy_card(&first->now, first->hands[mover]), false);
    return mover == me ? most : most + (by_rule - most) * share / weight;
}

/* Returns how many of the cards' values are a guess. */
static int assert_agrees(const Observation *seen, const Table *game) {
    static Splits splits;
    Possible worlds[MOST_POSSIBLE] = {0};
    Network network = network_for(seen->seats);
    InfoState info;
    Belief belief;
    double weight = 0;
    int guesses = 0, true_splits = 0;
    briscola_info_state(seen, &info);
    briscola_belief(&network, &info, TRICK_COUNT, &belief);
    briscola_list_splits(&info, &belief, &splits);
    assert_in_range(splits.count, 1, MOST_POSSIBLE);
    for (int i = 0; i < splits.count; i++) {
        worlds[i] = (Possible){{info_now(&info)->now}, splits.list[i].weight, &splits.list[i]};
        memcpy(worlds[i].ending.hands, splits.list[i].hands, sizeof splits.list[i].hands);
        weight += worlds[i].weight;
        true_splits += !memcmp(splits.list[i].hands, game->hands, sizeof splits.list[i].hands);
    }
    assert_int_equal(true_splits, 1);
    Evaluation evaluation = briscola_last_tricks(&info, &belief);
    for (const Estimate *card = evaluation.cards; card < evaluation.cards + evaluation.count;
         card++) {
        assert_near(total_after(&info, worlds, splits.count, card->card, false) / weight,
                    card->value, 60);
        guesses += !card->sure;
    }
    return guesses;
}

TEST(the_last_tricks_agree_with_plain_expectimax) {
    int guesses = 0;
    for (int number = 0; number < 40; number++) {
        Table game = some_ending(number, 1);
        Observation seen = turn_at(&game);
        guesses += assert_agrees(&seen, &game);
    }
    assert_true(guesses >= 30);
}

TEST(a_partner_who_has_not_shown_its_hand_is_guessed_at) {
    int guesses = 0;
    for (int number = 1; number < 24; number += 2) {
        Table game = some_ending(number, 3);
        Observation seen = turn_at(&game);
        briscola_hide_partners(&game, &seen);
        guesses += assert_agrees(&seen, &game);
    }
    assert_true(guesses >= 5);
}

TEST(a_sure_value_is_what_any_play_comes_to) {
    int sure = 0;
    for (int number = 0; number < 120; number++) {
        Table game = some_ending(number, 2);
        Network network = network_for(game.seats);
        InfoState info = info_at(&game);
        Effort effort = briscola_expert_effort(game.seats);
        Evaluation evaluation = briscola_evaluate(&network, &info, &effort, NULL);
        for (const Estimate *card = evaluation.cards; card < evaluation.cards + evaluation.count;
             card++) {
            Table next = game;
            if (!card->sure) continue;
            assert_int_equal(briscola_play(&next, card->card, NULL), ARB_OK);
            next = played_best(&next);
            assert_int_equal(card->value, VALUE_WIN * result_for(&next, game.to_move));
            sure += !briscola_result_settled(&info.actual);
        }
    }
    assert_true(sure >= 20);
}

static Choice choice_without(Observation seen, arb_cards candidates, arb_card left_out) {
    seen.unseen = (seen.unseen | candidates) ^ card_bit(left_out);
    return briscola_choose(&seen, ARB_PLAYER_EXPERT, NULL);
}

static int chance_in(const Choice *choice, arb_card card) {
    const RatedCard *option = choice->options;
    while (option->card != card) option++;
    return option->win;
}

TEST(an_unknown_card_left_out_gives_the_mean_over_those_that_it_may_be) {
    int doubtful = 0;
    for (int number = 0; number < 120; number += 2) {
        Table game = some_ending(number, 2);
        Observation seen = turn_at(&game), unsure = seen;
        arb_cards candidates = briscola_blanks(0, seen.unseen | briscola_observed_left_out(&seen));
        briscola_hide_left_out(candidates, &unsure);
        Choice choice = briscola_choose(&unsure, ARB_PLAYER_EXPERT, NULL);
        int sum = 0, total = 0, differs = 0;
        for (arb_cards rest = candidates; rest; rest &= rest - 1) {
            Choice named = choice_without(seen, candidates, cards_first(rest));
            int weight = card_rank(cards_first(rest)) == ARB_TWO ? 30 : 1;
            sum += weight * chance_in(&named, choice.card);
            total += weight;
            differs |= !named.proven || chance_in(&named, choice.card) != choice.options[0].win;
        }
        assert_true(total > 0 && abs(choice.options[0].win - sum / total) <= 10);
        assert_false(choice.proven && differs);
        doubtful += differs && cards_count(candidates) > 1;
    }
    assert_true(doubtful >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_hands_are_valued_as_by_trying_every_play),
        cmocka_unit_test(pairs_that_play_for_points_get_the_minimax_lead),
        cmocka_unit_test(the_last_tricks_agree_with_plain_expectimax),
        cmocka_unit_test(a_partner_who_has_not_shown_its_hand_is_guessed_at),
        cmocka_unit_test(an_unknown_card_left_out_gives_the_mean_over_those_that_it_may_be),
        cmocka_unit_test(a_sure_value_is_what_any_play_comes_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
