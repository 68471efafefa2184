#include "briscola/model/table.h"

#include <string.h>

arb_cards briscola_cards_left(const Table *game) {
    arb_cards cards = 0;
    for (int seat = 0; seat < game->seats; seat++) cards |= game->hands[seat];
    for (int i = game->drawn; i < game->stock_count; i++) cards |= card_bit(game->stock[i]);
    return cards;
}

static bool counts_ok(const Table *game) {
    int draws = game->trick_count * game->seats;
    return seat_count_ok(game->seats) && game->sides == side_count(game->seats) &&
           game->played_count <= game->card_count && game->card_count <= ARB_DECK_SIZE &&
           game->trick_count == game->played_count / game->seats &&
           game->drawn == (draws < game->stock_count ? draws : game->stock_count) &&
           game->swap_count <= (game->rules & ARB_RULE_SWAP ? ARB_MOST_SWAPS : 0);
}

static bool seats_ok(const Table *game) {
    int leader = game->tricks[game->trick_count].leader;
    for (int seat = 0; seat < game->seats; seat++)
        if (cards_count(game->hands[seat]) != game_hand_size(game, seat)) return false;
    return game->to_move == (leader + game_cards_down(game)) % game->seats;
}

/* With the hands at their due sizes, a card that was in two places would make the count short. */
static bool cards_ok(const Table *game) {
    arb_cards cards = briscola_cards_left(game);
    for (int i = 0; i < game->played_count; i++) cards |= card_bit(game->played[i]);
    return !(cards & ~ALL_CARDS) && cards_count(cards) == game->card_count &&
           (game->stock_count == 0 || card_suit(game_turn_up(game)) == game->trump);
}

static bool points_ok(const Table *game) {
    int points[ARB_MOST_SIDES] = {0};
    for (int i = 0; i < game->trick_count * game->seats; i++) {
        const Trick *trick = &game->tricks[i / game->seats];
        if (trick[1].leader != trick->winner) return false;
        points[game_side(game, trick->winner)] += card_worth(game->rules, game->played[i]);
    }
    return memcmp(points, game->points, sizeof points) == 0;
}

bool briscola_game_ok(const Table *game) {
    return counts_ok(game) && seats_ok(game) && cards_ok(game) && points_ok(game);
}
