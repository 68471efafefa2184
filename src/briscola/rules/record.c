/* A record of one hand starts with the unseen cards in made-up places, and each one changes places
 * with another as it shows itself, so the one referee judges both kinds. */
#include "briscola/rules/record.h"

#include "briscola/model/names.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/referee.h"

#include <assert.h>

static arb_cards exchange_in_set(arb_cards set, arb_card one, arb_card other) {
    arb_cards both = card_bit(one) ^ card_bit(other); /* none, when they are the same card */
    return cards_count(set & both) == 1 ? set ^ both : set;
}

static void exchange_in(arb_cards hands[2], arb_card *stock, arb_card one, arb_card other) {
    for (int seat = 0; seat < 2; seat++) hands[seat] = exchange_in_set(hands[seat], one, other);
    for (int i = 0; i < ARB_DECK_SIZE - 2 * ARB_HAND_SIZE; i++)
        if (stock[i] == one || stock[i] == other) stock[i] ^= one ^ other;
}

/* Puts an unseen card in a seat's hand, if that hand has an unseen card to make way for it. */
static bool reveal(Record *record, int seat, arb_card card) {
    arb_cards places = record->game.hands[seat] & record->unseen;
    if (!places || card >= ARB_DECK_SIZE || !(record->unseen & card_bit(card))) return false;
    arb_card place = places & card_bit(card) ? card : cards_first(places);
    exchange_in(record->deal.hands, record->deal.stock, card, place);
    exchange_in(record->game.hands, record->game.stock, card, place);
    record->unseen ^= card_bit(card);
    return true;
}

arb_status briscola_start_own_hand(Record *record, arb_card turn_up, Refusal *error) {
    Deal *deal = &record->deal;
    arb_cards own = deal->hands[record->own_seat];
    if (cards_count(own) != ARB_HAND_SIZE)
        return REFUSE(error, ARB_ILLEGAL, "wrong-dealt-hand-size",
                      "the hand as dealt has {due} cards, not {count}", ARB_HAND_SIZE,
                      cards_count(own));
    if (own & card_bit(turn_up))
        return REFUSE(error, ARB_ILLEGAL, "turn-up-dealt-to-hand",
                      "{card} is both the turn-up and in the hand",
                      briscola_card_name(turn_up, deal->deck));
    record->unseen = ALL_CARDS & ~own & ~card_bit(turn_up);
    arb_cards rest = record->unseen;
    for (int i = 0; i < ARB_HAND_SIZE; i++, rest &= rest - 1)
        deal->hands[!record->own_seat] |= card_bit(cards_first(rest));
    for (; rest; rest &= rest - 1) deal->stock[deal->stock_count++] = cards_first(rest);
    deal->stock[deal->stock_count++] = turn_up;
    deal->trump = card_suit(turn_up);
    return briscola_start(deal, &record->game, error);
}

arb_status briscola_take_back(Record *record, int played_count, Refusal *error) {
    Table *game = &record->game;
    TRY(briscola_rewind(&record->deal, game, played_count, game, error));
    if (!record->own_hand_only) return ARB_OK;
    arb_cards seen = game->hands[record->own_seat] | card_bit(game->stock[game->stock_count - 1]);
    for (int i = 0; i < game->played_count; i++) seen |= card_bit(game->played[i]);
    for (int i = 0; i < game->swap_count; i++) seen |= card_bit(game->swaps[i].taken);
    record->unseen = ALL_CARDS & ~seen;
    assert(briscola_record_ok(record));
    return ARB_OK;
}

arb_status briscola_check_drawn(const Record *record, Refusal *error) {
    int trick = record->game.trick_count;
    if (!(record->game.hands[record->own_seat] & record->unseen)) return ARB_OK;
    REFUSAL_SET(error, ARB_SYNTAX, "draw-not-given",
                "trick {trick} needs \"drew CARD\", since only one hand is given", trick);
    refusal_mark_number(error, "trick", (uint64_t)trick);
    return ARB_SYNTAX;
}

static arb_status in_trick(int trick, arb_status status, Refusal *error) {
    if (status != ARB_OK) refusal_in(error, "trick", (uint64_t)trick);
    return status;
}

static arb_status refuse_draw(const Record *record, arb_card card, Refusal *error) {
    const char *name = briscola_card_name(card, record->game.deck);
    int seat = record->own_seat + 1;
    if (record->unseen & card_bit(card))
        return REFUSE(error, ARB_ILLEGAL, "nothing-to-draw",
                      "seat {seat} cannot have drawn {card}, having no unseen card to draw", seat,
                      name);
    return REFUSE(error, ARB_ILLEGAL, "drawn-card-seen-before",
                  "seat {seat} cannot have drawn {card}, which was seen before", seat, name);
}

arb_status briscola_record_draw(Record *record, arb_card card, Refusal *error) {
    const Table *game = &record->game;
    int trick = game->trick_count;
    if (!record->own_hand_only)
        return REFUSE(error, ARB_SYNTAX, "draw-in-open-record",
                      "\"drew\" is only for a record that has ? for a hand");
    if (trick == 0 || game_cards_down(game) > 0) {
        REFUSAL_SET(error, ARB_ILLEGAL, "draw-before-trick-ends",
                    "{card} is drawn before the trick is over",
                    briscola_card_name(card, game->deck));
        return in_trick(trick + 1, ARB_ILLEGAL, error);
    }
    if (reveal(record, record->own_seat, card)) return ARB_OK;
    if (game_card_drawn(game, trick - 1, record->own_seat) == card) return ARB_OK;
    return in_trick(trick, refuse_draw(record, card, error), error);
}

/* The referee's own refusal could tell of a made-up place, so an unseen card is refused here. */
static arb_status reveal_move(Record *record, arb_card move, Refusal *error) {
    const Table *game = &record->game;
    int other = !record->own_seat;
    TRY(briscola_check_drawn(record, error));
    if (move == ARB_SWAP) {
        reveal(record, other, briscola_swap_card(game));
        return ARB_OK;
    }
    if (!(record->unseen & card_bit(move)) ||
        (game->to_move == other && reveal(record, other, move)))
        return ARB_OK;
    REFUSAL_SET(error, ARB_ILLEGAL, "card-not-held", "seat {seat} does not hold {card}",
                game->to_move + 1, briscola_card_name(move, game->deck));
    return in_trick(game->trick_count + 1, ARB_ILLEGAL, error);
}

arb_status briscola_record_move(Record *record, arb_card move, Refusal *error) {
    if (record->own_hand_only) TRY(reveal_move(record, move, error));
    TRY(briscola_play(&record->game, move, error));
    assert(briscola_record_ok(record));
    return ARB_OK;
}
