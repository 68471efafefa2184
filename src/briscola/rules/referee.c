#include "briscola/rules/referee.h"

#include "briscola/model/names.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/trick.h"
#include "core/random.h"

#include <assert.h>

static bool has_turn_up(const Table *game) { return game_stock_left(game) > 0 && !game_over(game); }

arb_card briscola_swap_card(const Table *game) {
    if (!(game->rules & ARB_RULE_SWAP) || !has_turn_up(game)) return ARB_NO_CARD;
    return card_swapped_for(game_turn_up(game));
}

bool briscola_may_still_swap(const Table *game) {
    arb_card given = briscola_swap_card(game);
    return given < ARB_DECK_SIZE && briscola_cards_left(game) & card_bit(given);
}

static int holder_of(const Table *game, arb_card card) {
    for (int seat = 0; seat < game->seats && card < ARB_DECK_SIZE; seat++)
        if (game->hands[seat] & card_bit(card)) return seat;
    return -1;
}

arb_status briscola_check_swappable(unsigned rules, arb_card turn_up, arb_deck deck,
                                    Refusal *error) {
    if (!(rules & ARB_RULE_SWAP))
        return REFUSE(error, ARB_ILLEGAL, "swap-not-in-rules",
                      "the turn-up is exchanged only under the rule \"swap\"");
    if (turn_up == ARB_NO_CARD)
        return REFUSE(error, ARB_ILLEGAL, "no-turn-up-left",
                      "there is no turn-up left to swap for");
    if (card_swapped_for(turn_up) != ARB_NO_CARD) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "turn-up-cannot-be-swapped",
                  "no card can be swapped for the turn-up, {turn_up}",
                  briscola_card_name(turn_up, deck));
}

arb_status briscola_check_swapper(int seat, int seats, Refusal *error) {
    if (seat >= 0 && seat < seats) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "swapper-not-seated",
                  "seat {seat} swaps, but there are {seats} seats", seat + 1, seats);
}

arb_status briscola_refuse_unknown_swapper(arb_card given, arb_deck deck, Refusal *error) {
    return REFUSE(error, ARB_LIMIT, "swap-by-unknown-seat",
                  "with several hands hidden, it is not known which of them swaps {card}; write "
                  "swap(2) for seat 2",
                  briscola_card_name(given, deck));
}

/* A game that began at a later trick does not say who took the earlier ones. */
arb_status briscola_check_trick_won(const Table *game, int tricks, int seat, arb_card taken,
                                    Refusal *error) {
    for (int trick = 0; trick < tricks; trick++)
        if (game_side(game, game->tricks[trick].winner) == game_side(game, seat)) return ARB_OK;
    if (!game_is_whole(game)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "swap-before-winning-a-trick",
                  "seat {seat} cannot swap {card} for {turn_up} before winning a trick", seat + 1,
                  briscola_card_name(card_swapped_for(taken), game->deck),
                  briscola_card_name(taken, game->deck));
}

static arb_status swap_turn_up(Table *game, Refusal *error) {
    arb_card taken = has_turn_up(game) ? game_turn_up(game) : ARB_NO_CARD;
    TRY(briscola_check_swappable(game->rules, taken, game->deck, error));
    arb_card given = card_swapped_for(taken);
    assert(taken < ARB_DECK_SIZE && given < ARB_DECK_SIZE);
    int seat = holder_of(game, given);
    if (seat < 0)
        return REFUSE(error, ARB_ILLEGAL, "swap-card-not-held",
                      "nobody holds {card} to swap for {turn_up}",
                      briscola_card_name(given, game->deck), briscola_card_name(taken, game->deck));
    TRY(briscola_check_trick_won(game, game->trick_count, seat, taken, error));
    game->hands[seat] ^= card_bit(given) | card_bit(taken);
    game->stock[game->stock_count - 1] = given;
    game->swaps[game->swap_count++] =
        (Swap){(uint8_t)game->played_count, (uint8_t)seat, given, taken};
    return ARB_OK;
}

static arb_status refuse_card(const Table *game, arb_card card, Refusal *error) {
    const char *name = briscola_card_name(card, game->deck);
    int seat = game->to_move + 1;
    if (!name)
        return REFUSE(error, ARB_UNKNOWN, "invalid-card-number", "there is no card {number}", card);
    if (game_over(game))
        return REFUSE(error, ARB_ILLEGAL, "card-after-last-trick",
                      "{card} comes after the last trick", name);
    for (int i = 0; i < game->played_count; i++)
        if (game->played[i] == card)
            return REFUSE(error, ARB_ILLEGAL, "card-already-played",
                          "seat {seat} cannot play {card}, which was played in trick {trick}", seat,
                          name, i / game->seats + 1);
    if (holder_of(game, card) >= 0)
        return REFUSE(error, ARB_ILLEGAL, "card-out-of-turn",
                      "seat {seat} is to play, but {card} is in seat {holder}'s hand", seat, name,
                      holder_of(game, card) + 1);
    return REFUSE(error, ARB_ILLEGAL, "card-not-held", "seat {seat} does not hold {card}", seat,
                  name);
}

/* Kept out of line, so that playing a card pays nothing for it. */
__attribute__((noinline)) static arb_status play_other_move(Table *game, arb_card move,
                                                            Refusal *error) {
    arb_status status =
        move == ARB_SWAP ? swap_turn_up(game, error) : refuse_card(game, move, error);
    if (status != ARB_OK && !game_over(game))
        refusal_in(error, "trick", (uint64_t)game->trick_count + 1);
    return status;
}

arb_status briscola_play(Table *game, arb_card move, Refusal *error) {
    arb_status status =
        mover_holds(game, move) ? play_held_card(game, move) : play_other_move(game, move, error);
    assert(briscola_game_ok(game));
    return status;
}

static inline arb_card take_at_random(Table *game, int held, Random *random) {
    arb_cards hand = game->hands[game->to_move], second = hand & (hand - 1);
    arb_cards from[ARB_HAND_SIZE] = {hand, second, second & (second - 1)};
    arb_card card = cards_first(from[random_below(random, (uint32_t)held)]);
    take_from_hand(game, card);
    return card;
}

void briscola_play_out(Table *game, uint64_t seed) {
    Random random = {seed};
    while (!game_over(game) && (!is_plain_for_two(game) || game_cards_down(game) > 0)) {
        int held = cards_count(game->hands[game->to_move]);
        score_in_any_game(game, take_at_random(game, held, &random));
    }
    int cards_left = game_over(game) ? 0 : game->card_count - game->played_count;
    for (int tricks = cards_left / 2; tricks > 0; tricks--) {
        int held = tricks < ARB_HAND_SIZE ? tricks : ARB_HAND_SIZE;
        arb_card led = take_at_random(game, held, &random);
        lead_card(game, 2, card_points(led), cards_beating(led, game->trump));
        arb_card reply = take_at_random(game, held, &random);
        follow_card(game, 2, reply, card_points(reply), 0);
    }
    assert(briscola_game_ok(game));
}

int briscola_moves(const Table *game, arb_card moves[MOST_MOVES]) {
    int count = 0, swap = 0;
    for (int i = 0; i <= game->played_count; i++) {
        for (; swap < game->swap_count && game->swaps[swap].after == i; swap++)
            moves[count++] = ARB_SWAP;
        if (i < game->played_count) moves[count++] = game->played[i];
    }
    return count;
}

arb_status briscola_rewind(const Deal *deal, const Table *game, int played_count, Table *earlier,
                           Refusal *error) {
    arb_card moves[MOST_MOVES];
    int count = briscola_moves(game, moves);
    TRY(briscola_start(deal, earlier, error));
    for (int i = 0; i < count && (earlier->played_count < played_count || moves[i] == ARB_SWAP);
         i++)
        TRY(briscola_play(earlier, moves[i], error));
    return ARB_OK;
}
