/* Who has won a game or a match, and what a player may know of them. */
#include "briscola/rules/referee.h"

#include "core/refusal.h"

static int side_with_most(const int totals[ARB_MOST_SIDES], int sides) {
    int best = 0;
    bool tied = false;
    for (int side = 1; side < sides; side++) {
        if (totals[side] < totals[best]) continue;
        tied = totals[side] == totals[best];
        best = side;
    }
    return tied ? ARB_TIED : best;
}

int arb_briscola_winner(const arb_briscola_game *game) {
    return game && game_over(game) ? side_with_most(game->points, game->sides) : ARB_UNDECIDED;
}

int arb_briscola_match_winner(const arb_briscola_match *match) {
    if (!match || match->rounds == 0) return ARB_UNDECIDED;
    if (match->format == ARB_TWO_ROUNDS) {
        if (match->rounds < 2) return ARB_UNDECIDED;
        arb_verdict verdict = arb_briscola_verdict(match->points[0], 0);
        return verdict == ARB_DRAW ? ARB_TIED : verdict == ARB_WIN ? 0 : 1;
    }
    int ahead = side_with_most(match->wins, ARB_MOST_SIDES);
    if (match->format != ARB_BEST_OF) return ahead;
    return ahead >= 0 && match->wins[ahead] > match->best_of / 2 ? ahead : ARB_UNDECIDED;
}

void arb_briscola_match_add(arb_briscola_match *match, const arb_briscola_game *game) {
    int winner = arb_briscola_winner(game);
    if (!match || winner == ARB_UNDECIDED || arb_briscola_match_winner(match) != ARB_UNDECIDED)
        return;
    match->rounds++;
    for (int side = 0; side < game->sides; side++) match->points[side] += game->points[side];
    if (winner != ARB_TIED) match->wins[winner]++;
}

arb_status briscola_view_of(const arb_briscola_game *game, const arb_briscola_match *match,
                            arb_briscola_view *view, Refusal *error) {

    if (game->seats != 2 || game->rules != 0 || !game_is_whole(game))
        return REFUSE(
            error, ARB_ILLEGAL, "game-unknown-to-computer",
            "the computer knows only the two-player game, from a whole deal and with no variant");
    if (game_over(game)) return REFUSE(error, ARB_ILLEGAL, "game-over", "the game is over");
    *view = (arb_briscola_view){
        .hand = game->hands[game->to_move],
        .turn_up = game_turn_up(game),
        .played_count = (uint8_t)game->played_count,
        .deck = game->deck,
    };
    memcpy(view->played, game->played, view->played_count);
    if (match && match->format == ARB_TWO_ROUNDS) {
        view->round = match->rounds == 0 ? ARB_FIRST_ROUND : ARB_SECOND_ROUND;
        view->carried = match->points[game->to_move];
    }
    return ARB_OK;
}
