#include "briscola/rules/stated_swaps.h"

#include "briscola/model/names.h"
#include "briscola/rules/referee.h"

#include <assert.h>

static arb_status check_swap(const StatedPosition *stated, const StatedSwap *swap, arb_card taken,
                             int stock_size, Refusal *error) {
    arb_card given = card_swapped_for(taken);
    TRY(briscola_check_swappable(stated->rules, swap->after < stock_size ? taken : ARB_NO_CARD,
                                 stated->deck, error));
    for (int i = 0; i < swap->after; i++)
        if (stated->played[i] == given)
            return REFUSE(error, ARB_ILLEGAL, "swap-card-not-held",
                          "nobody holds {card} to swap for {turn_up}",
                          briscola_card_name(given, stated->deck),
                          briscola_card_name(taken, stated->deck));
    return swap->seat == ANY_SEAT ? ARB_OK
                                  : briscola_check_swapper(swap->seat, stated->seats, error);
}

static arb_status in_trick(const StatedPosition *stated, const StatedSwap *swap, arb_status status,
                           Refusal *error) {
    if (status != ARB_OK) refusal_in(error, "trick", (uint64_t)(swap->after / stated->seats) + 1);
    return status;
}

arb_status briscola_check_stated_swaps(const StatedPosition *stated, int stock_size,
                                       Refusal *error) {
    arb_card turn_up = stated->turn_up;
    for (const StatedSwap *swap = stated->swaps; swap < stated->swaps + stated->swap_count;
         swap++) {
        TRY(in_trick(stated, swap, check_swap(stated, swap, turn_up, stock_size, error), error));
        turn_up = card_swapped_for(turn_up);
    }
    return ARB_OK;
}

/* The seat that played or holds a card, or ANY_SEAT. */
static int seat_with(const Table *game, arb_card card) {
    for (int i = 0; i < game->played_count; i++)
        if (game->played[i] == card) return game_seat_of_play(game, i);
    return game->hands[game->to_move] & card_bit(card) ? game->to_move : ANY_SEAT;
}

bool briscola_place_face_up(Table *game, arb_card card, int seat) {
    int holder = seat_with(game, card);
    if (holder != ANY_SEAT) return holder == seat;
    game->hands[seat] |= card_bit(card);
    return cards_count(game->hands[seat]) <= game_hand_size(game, seat);
}

static arb_status place_swap(const StatedSwap *swap, Table *game, Refusal *error) {
    arb_card taken = game_turn_up(game), given = card_swapped_for(taken);
    assert(taken < ARB_DECK_SIZE); /* the swaps have been checked */
    const char *name = briscola_card_name(taken, game->deck);
    int seat = swap->seat != ANY_SEAT ? swap->seat : seat_with(game, taken);
    if (seat == ANY_SEAT && game->seats == 2) seat = !game->to_move;
    if (seat == ANY_SEAT) return briscola_refuse_unknown_swapper(given, game->deck, error);
    if (!briscola_place_face_up(game, taken, seat))
        return REFUSE(
            error, ARB_ILLEGAL, "swapped-card-elsewhere",
            "seat {seat} takes {card} in a swap, but neither plays it nor can still hold it",
            seat + 1, name);
    TRY(briscola_check_trick_won(game, swap->after / game->seats, seat, taken, error));
    game->stock[game->stock_count - 1] = given;
    game->swaps[game->swap_count++] = (Swap){(uint8_t)swap->after, (uint8_t)seat, given, taken};
    return ARB_OK;
}

arb_status briscola_place_stated_swaps(const StatedPosition *stated, Table *game, Refusal *error) {
    for (const StatedSwap *swap = stated->swaps; swap < stated->swaps + stated->swap_count; swap++)
        TRY(in_trick(stated, swap, place_swap(swap, game, error), error));
    return ARB_OK;
}
