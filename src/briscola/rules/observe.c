#include "briscola/rules/observe.h"

#include <assert.h>
#include <string.h>

/* Every card that has been the turn-up. All have seen who took it. */
static arb_cards cards_turned_up(const Table *game) {
    arb_cards cards = game->stock_count > 0 ? card_bit(game_turn_up(game)) : 0;
    for (int i = 0; i < game->swap_count; i++) cards |= card_bit(game->swaps[i].taken);
    return cards;
}

/* Partners show each other their hands once the stock is gone. */
static bool may_see_hand(const Table *game, int seat, int holder) {
    return holder == seat ||
           (game_stock_left(game) == 0 && game_side(game, holder) == game_side(game, seat));
}

static void observe_cards(const Table *game, int seat, Observation *seen) {
    arb_cards turned_up = cards_turned_up(game);
    seen->unseen = briscola_cards_left(game) & ~turned_up;
    for (int holder = 0; holder < game->seats; holder++) {
        seen->hands[holder] =
            game->hands[holder] & (may_see_hand(game, seat, holder) ? ALL_CARDS : turned_up);
        seen->unseen &= ~seen->hands[holder];
    }
}

void briscola_observe(const Table *game, const Match *match, int seat, Observation *seen) {
    assert(briscola_game_ok(game));
    memset(seen, 0, sizeof *seen);
    observe_cards(game, seat, seen);
    seen->seat = seat;
    seen->seats = game->seats;
    seen->sides = game->sides;
    seen->to_move = game->to_move;
    seen->card_count = game->card_count;
    seen->played_count = game->played_count;
    seen->trick_count = game->trick_count;
    seen->swap_count = game->swap_count;
    seen->stock_left = game_stock_left(game);
    seen->trump = game->trump;
    seen->rules = game->rules;
    seen->deck = game->deck;
    seen->match = *match;
    seen->turn_up = game_turn_up(game);
    memcpy(seen->points, game->points, sizeof seen->points);
    memcpy(seen->played, game->played, sizeof seen->played);
    memcpy(seen->tricks, game->tricks, sizeof seen->tricks);
    memcpy(seen->swaps, game->swaps, sizeof seen->swaps);
    assert(briscola_observation_ok(seen));
}

void briscola_hide_partners(const Table *game, Observation *seen) {
    arb_cards turned_up = cards_turned_up(game);
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat == seen->seat) continue;
        seen->unseen |= seen->hands[seat] & ~turned_up;
        seen->hands[seat] &= turned_up;
    }
}
