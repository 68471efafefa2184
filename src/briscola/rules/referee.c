/* The referee: tricks, draws, and the exchange of the turn-up. */
#include "briscola/rules/referee.h"

#include "core/random.h"
#include "core/refusal.h"

/* Bisca's order, as the card that has the same place and worth in Briscola's. */
static arb_card bisca_counterpart(arb_card card) {
    static const arb_rank ranks[ARB_RANK_COUNT] = {
        [ARB_ACE] = ARB_ACE,    [ARB_SEVEN] = ARB_THREE, [ARB_KING] = ARB_KING,
        [ARB_JACK] = ARB_QUEEN, [ARB_QUEEN] = ARB_JACK,  [ARB_SIX] = ARB_SEVEN,
        [ARB_FIVE] = ARB_SIX,   [ARB_FOUR] = ARB_FIVE,   [ARB_THREE] = ARB_FOUR,
        [ARB_TWO] = ARB_TWO,
    };
    return card_of(card_suit(card), ranks[card_rank(card)]);
}

arb_card briscola_counterpart(const Table *game, arb_card card) {
    return game->rules & ARB_RULE_BISCA ? bisca_counterpart(card) : card;
}

static arb_cards bisca_beating(arb_card best, arb_suit trump) {
    arb_cards beating = 0;
    for (arb_card card = 0; card != ARB_DECK_SIZE; card++)
        if (card_beats(bisca_counterpart(card), bisca_counterpart(best), trump))
            beating |= card_bit(card);
    return beating;
}

arb_card briscola_swap_card(const Table *game) {
    if (!(game->rules & ARB_RULE_SWAP) || game_stock_left(game) == 0) return ARB_NO_CARD;
    arb_card turn_up = game_turn_up(game);
    if (card_rank(turn_up) == ARB_TWO) return ARB_NO_CARD;
    return card_of(game->trump, card_rank(turn_up) > ARB_SEVEN ? ARB_SEVEN : ARB_TWO);
}

static int holder_of(const Table *game, arb_card card) {
    for (int seat = 0; seat < game->seats; seat++)
        if (game->hands[seat] & card_bit(card)) return seat;
    return -1;
}

/* A game that began at a later trick does not say who took the earlier ones. */
static bool may_have_won_a_trick(const Table *game, int side) {
    for (int trick = 0; trick < game->trick_count; trick++)
        if (game_side(game, game->tricks[trick].winner) == side) return true;
    return !game_is_whole(game);
}

static arb_status swap_turn_up(Table *game, Refusal *error) {
    if (!(game->rules & ARB_RULE_SWAP))
        return REFUSE(error, ARB_ILLEGAL, "swap-not-in-rules",
                      "the turn-up is exchanged only under the rule \"swap\"");
    if (game_stock_left(game) == 0)
        return REFUSE(error, ARB_ILLEGAL, "no-turn-up-left",
                      "there is no turn-up left to swap for");
    arb_card given = briscola_swap_card(game), taken = game->stock[game->stock_count - 1];
    const char *taken_name = arb_briscola_card_name(taken, game->deck);
    const char *given_name = arb_briscola_card_name(given, game->deck);
    if (given == ARB_NO_CARD)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-cannot-be-swapped",
                      "no card can be swapped for the turn-up, {turn_up}", taken_name);
    int seat = holder_of(game, given);
    if (seat < 0)
        return REFUSE(error, ARB_ILLEGAL, "swap-card-not-held",
                      "nobody holds {card} to swap for {turn_up}", given_name, taken_name);
    if (!may_have_won_a_trick(game, game_side(game, seat)))
        return REFUSE(error, ARB_ILLEGAL, "swap-before-winning-a-trick",
                      "seat {seat} cannot swap {card} for {turn_up} before winning a trick",
                      seat + 1, given_name, taken_name);
    game->hands[seat] ^= card_bit(given) | card_bit(taken);
    game->stock[game->stock_count - 1] = given;
    game->swaps[game->swap_count++] =
        (arb_briscola_swap){(uint8_t)game->played_count, (uint8_t)seat, given, taken};
    return ARB_OK;
}

static arb_status refuse_card(const Table *game, arb_card card, Refusal *error) {
    const char *name = arb_briscola_card_name(card, game->deck);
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

/* From here on `seats` is passed down, so that the two-player game is compiled on its own. */
static inline int seat_after(int seat, int seats) {
    if (seats == 2) return seat ^ 1;
    return seat + 1 == seats ? 0 : seat + 1;
}

static inline void finish_trick(Table *game, int seats, int winner, int points) {
    game->points[seats <= 3 ? winner : winner & 1] += points;
    game->tricks[++game->trick_count].leader = (uint8_t)winner;
    game->to_move = winner;
    game->beating = ALL_CARDS;
    int drawn = game->drawn;
    if (drawn == game->stock_count) return;
    for (int i = 0, seat = winner; i < seats; i++, seat = seat_after(seat, seats))
        game->hands[seat] |= card_bit(game->stock[drawn + i]);
    game->drawn = drawn + seats;
}

static inline void lead_card(Table *game, int seats, int worth, arb_cards beating) {
    arb_briscola_trick *trick = &game->tricks[game->trick_count];
    int seat = game->to_move;
    game->beating = beating;
    game->to_move = seat_after(seat, seats);
    trick->winner = (uint8_t)seat;
    trick->points = (uint8_t)worth;
}

static inline void follow_card(Table *game, int seats, arb_card card, int worth,
                               arb_cards beating) {
    arb_briscola_trick *trick = &game->tricks[game->trick_count];
    int seat = game->to_move, next = seat_after(seat, seats);
    /* Who takes a trick is a coin toss to the branch predictor, so it is chosen by a mask. */
    arb_cards takes = 0 - (game->beating >> card & 1);
    int ahead = seats == 2 ? next : trick->winner, winner = ahead ^ ((ahead ^ seat) & (int)takes);
    int points = trick->points + worth;
    trick->winner = (uint8_t)winner;
    trick->points = (uint8_t)points;
    if (seats == 2 || next == trick->leader) {
        finish_trick(game, seats, winner, points);
    } else {
        game->beating ^= (game->beating ^ beating) & takes;
        game->to_move = next;
    }
}

__attribute__((noinline)) static arb_status score_in_any_game(Table *game, arb_card card) {
    arb_cards beating = game->rules & ARB_RULE_BISCA ? bisca_beating(card, game->trump)
                                                     : cards_beating(card, game->trump);
    if (game->to_move == game->tricks[game->trick_count].leader) {
        lead_card(game, game->seats, briscola_worth(game, card), beating);
    } else {
        follow_card(game, game->seats, card, briscola_worth(game, card), beating);
    }
    return ARB_OK;
}

/* Returns the card's place among those played. */
static inline int take_from_hand(Table *game, arb_card card) {
    int place = game->played_count++;
    game->hands[game->to_move] ^= card_bit(card);
    game->played[place] = card;
    return place;
}

static inline bool is_plain_for_two(const Table *game) {
    return game->seats == 2 && !(game->rules & ARB_RULE_BISCA);
}

arb_status briscola_play(arb_briscola_game *game, arb_card move, Refusal *error) {
    if (move >= ARB_DECK_SIZE || !(game->hands[game->to_move] & card_bit(move)))
        return play_other_move(game, move, error);
    int place = take_from_hand(game, move);
    if (!is_plain_for_two(game)) return score_in_any_game(game, move);
    if (place & 1) {
        follow_card(game, 2, move, card_points(move), 0);
    } else {
        lead_card(game, 2, card_points(move), cards_beating(move, game->trump));
    }
    return ARB_OK;
}

static inline arb_card take_at_random(Table *game, int held, Random *random) {
    arb_cards hand = game->hands[game->to_move], second = hand & (hand - 1);
    arb_cards from[ARB_HAND_SIZE] = {hand, second, second & (second - 1)};
    arb_card card = cards_first(from[random_below(random, (uint32_t)held)]);
    take_from_hand(game, card);
    return card;
}

void arb_briscola_play_out(arb_briscola_game *game, uint64_t seed) {
    Random random = {seed};
    if (!game) return;
    while (!game_over(game) && (!is_plain_for_two(game) || game_cards_down(game) > 0)) {
        int held = cards_count(game->hands[game->to_move]);
        score_in_any_game(game, take_at_random(game, held, &random));
    }
    for (int tricks = (game->card_count - game->played_count) / 2; tricks > 0; tricks--) {
        int held = tricks < ARB_HAND_SIZE ? tricks : ARB_HAND_SIZE;
        arb_card led = take_at_random(game, held, &random);
        lead_card(game, 2, card_points(led), cards_beating(led, game->trump));
        arb_card reply = take_at_random(game, held, &random);
        follow_card(game, 2, reply, card_points(reply), 0);
    }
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
