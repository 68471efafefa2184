#include "games.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/rules/stated.h"
#include "briscola/search/arena/duplicate.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/turn.h"
#include "support/check.h"

#include <math.h>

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
    StatedPosition stated = {2,
                             0,
                             view->hand,
                             view->turn_up,
                             ARB_NO_CARD,
                             view->played_count,
                             view->played,
                             .round = view->round,
                             .carried = view->carried,
                             .deck = view->deck};
    Observation seen;
    assert_int_equal(briscola_observe_stated(&stated, &seen, NULL), ARB_OK);
    return seen;
}

Observation turn_at(const Table *game) {
    Observation seen;
    assert_int_equal(briscola_observe_turn(game, &(Match){ARB_ONE_ROUND}, &seen, NULL), ARB_OK);
    return seen;
}

InfoState info_at(const Table *game) {
    InfoState info;
    Observation seen = turn_at(game);
    briscola_info_state(&seen, &info);
    return info;
}

Table some_table(uint64_t number, int seats, unsigned rules, int cards) {
    Deal deal;
    Table game;
    assert_int_equal(briscola_shuffle_deal(seats, 7, number, &deal, NULL), ARB_OK);
    deal.rules = rules;
    assert_int_equal(briscola_start(&deal, &game, NULL), ARB_OK);
    while (!game_over(&game)) {
        Observation seen = turn_at(&game);
        arb_briscola_player player = seen.stock_left > 0 ? ARB_PLAYER_MEDIUM : ARB_PLAYER_BEGINNER;
        arb_card move = briscola_pick(&seen, player, NULL);
        if (move != ARB_SWAP && game.played_count == cards) break;
        assert_int_equal(briscola_play(&game, move, NULL), ARB_OK);
    }
    return game;
}

void assert_near(double one, double other, double margin) {
    if (!(fabs(one - other) <= margin))
        fail_msg("%.1f is not within %.1f of %.1f", one, margin, other);
}

static arb_status pick(void *players, int contestant, const Observation *seen, uint64_t seed,
                       arb_card *card, Refusal *error) {
    (void)error;
    *card = briscola_pick(seen, ((arb_briscola_player *)players)[contestant],
                          &(arb_search){.seed = seed});
    return ARB_OK;
}

double score_against(arb_briscola_player one, arb_briscola_player other, int seats, unsigned rules,
                     int deals) {
    arb_briscola_player players[] = {one, other};
    Duplicate duplicate = {seats, rules, .seed = 7, .choose = pick, .context = players};
    Tally tally = {0};
    for (int deal = 0; deal < deals; deal++)
        assert_int_equal(briscola_play_duplicate(&duplicate, (uint64_t)deal, &tally, NULL), ARB_OK);
    return 100.0 * (double)tally_summary(&tally, side_count(seats)).score / WHOLE_SCORE;
}
