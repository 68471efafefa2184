#include "games.h"

#include "briscola/rules/stated.h"
#include "support/check.h"

arb_briscola_record played_record(uint64_t number, int cards, const arb_briscola_player players[2],
                                  const arb_briscola_match *match) {
    arb_briscola_record record = {0};
    if (match) record.match = *match;
    assert_int_equal(arb_briscola_shuffle(2, 7, number, &record.deal, NULL), ARB_OK);
    assert_int_equal(arb_briscola_start(&record.deal, &record.game, NULL), ARB_OK);
    for (arb_briscola_game *game = &record.game; game->played_count < cards;) {
        arb_briscola_view view;
        arb_briscola_choice choice;
        arb_error error;
        assert_int_equal(arb_briscola_view_of(game, match, &view, NULL), ARB_OK);
        if (arb_briscola_choose(&view, players[game->to_move], NULL, &choice, &error) != ARB_OK)
            fail_msg("%s", error.message);
        assert_int_equal(arb_briscola_play(game, choice.card, NULL), ARB_OK);
    }
    return record;
}

arb_briscola_view some_view(uint64_t number, int cards) {
    static const arb_briscola_player players[] = {ARB_PLAYER_MEDIUM, ARB_PLAYER_MEDIUM};
    int carried = 45 + (int)(number % 31);
    arb_briscola_match match = {number % 3 ? ARB_TWO_ROUNDS : ARB_ONE_ROUND};
    if (number % 3 == 2)
        match = (arb_briscola_match){ARB_TWO_ROUNDS, 0, 1, {carried, ARB_DECK_POINTS - carried}};
    arb_briscola_record record = played_record(number, cards, players, &match);
    arb_briscola_view view;
    assert_int_equal(arb_briscola_view_of(&record.game, &match, &view, NULL), ARB_OK);
    return view;
}

Observation observation_of(const arb_briscola_view *view) {
    StatedPosition stated = {view->hand,  view->turn_up, view->played_count, view->played,
                             view->round, view->carried, view->deck};
    Observation seen;
    assert_int_equal(briscola_observe_stated(&stated, &seen, NULL), ARB_OK);
    return seen;
}

double score_against(arb_briscola_player one, arb_briscola_player other, int games) {
    double total = 0;
    for (int game = 0; game < games; game++) {
        int seat = game % 2;
        arb_briscola_player players[] = {seat ? other : one, seat ? one : other};
        arb_briscola_record record =
            played_record((uint64_t)game / 2, ARB_DECK_SIZE, players, NULL);
        int winner = arb_briscola_winner(&record.game);
        total += winner == ARB_TIED ? 50 : 100 * (winner == seat);
    }
    return total / games;
}
