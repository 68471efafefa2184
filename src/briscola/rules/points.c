#include "briscola/rules/points.h"

void briscola_points_after(const Table *game, int tricks, int points[ARB_MOST_SIDES]) {
    for (int side = 0; side < ARB_MOST_SIDES; side++) points[side] = 0;
    for (const Trick *trick = game->tricks; trick < game->tricks + tricks; trick++)
        points[game_side(game, trick->winner)] += trick->points;
}

int briscola_points_left(const Table *game) {
    int points = game->tricks[game->trick_count].points;
    for (arb_cards left = briscola_cards_left(game); left; left &= left - 1)
        points += card_worth(game->rules, cards_first(left));
    return points;
}

TrickReason briscola_trick_reason(const Table *game, int trick) {
    arb_suit won = card_suit(game_card_played(game, trick, game->tricks[trick].winner));
    int of_that_suit = 0;
    for (int seat = 0; seat < game->seats; seat++)
        of_that_suit += card_suit(game_card_played(game, trick, seat)) == won;
    if (won == game->trump) return of_that_suit > 1 ? HIGHEST_TRUMP : ONLY_TRUMP;
    return of_that_suit > 1 ? HIGHEST_OF_SUIT : UNANSWERED;
}
