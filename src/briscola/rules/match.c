#include "briscola/rules/match.h"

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

int briscola_winner(const Table *game) {
    return game_over(game) ? side_with_most(game->points, game->sides) : ARB_UNDECIDED;
}

int briscola_match_winner(const Match *match) {
    if (match->rounds == 0) return ARB_UNDECIDED;
    if (match->format == ARB_TWO_ROUNDS) {
        if (match->rounds < 2) return ARB_UNDECIDED;
        arb_verdict verdict = briscola_verdict(match->points[0], 0);
        return verdict == ARB_DRAW ? ARB_TIED : verdict == ARB_WIN ? 0 : 1;
    }
    int ahead = side_with_most(match->wins, ARB_MOST_SIDES);
    if (match->format != ARB_BEST_OF) return ahead;
    return ahead >= 0 && match->wins[ahead] > match->best_of / 2 ? ahead : ARB_UNDECIDED;
}

void briscola_match_add(Match *match, const Table *game) {
    int winner = briscola_winner(game);
    if (winner == ARB_UNDECIDED || briscola_match_winner(match) != ARB_UNDECIDED) return;
    match->rounds++;
    for (int side = 0; side < game->sides; side++) match->points[side] += game->points[side];
    if (winner != ARB_TIED) match->wins[winner]++;
}

Match briscola_match_carrying(int carried) {
    int theirs = ARB_DECK_POINTS - carried;
    return (Match){
        .format = ARB_TWO_ROUNDS,
        .rounds = 1,
        .points = {carried, theirs},
        .wins = {carried > theirs, theirs > carried},
    };
}

arb_status briscola_check_match(const Match *match, const Table *game, Refusal *error) {
    if (match->format != ARB_ONE_ROUND && !game_is_whole(game))
        return REFUSE(error, ARB_ILLEGAL, "match-needs-whole-deal",
                      "a round of a match needs a whole deal, not {count} cards", game->card_count);
    if (match->format == ARB_TWO_ROUNDS && game->sides != 2)
        return REFUSE(error, ARB_ILLEGAL, "two-rounds-for-three-sides",
                      "a match of two rounds is for two sides, not three");
    if (match->format == ARB_TWO_ROUNDS && game->rules & ARB_RULE_END_AT_61)
        return REFUSE(error, ARB_ILLEGAL, "end-at-61-in-two-rounds",
                      "every point counts in a match of two rounds, so a round cannot end at 61");
    return ARB_OK;
}
