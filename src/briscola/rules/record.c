/* A record of one hand starts with the unseen cards in made-up places, and each one changes places
 * with another as it shows itself, so the one referee judges both kinds. */
#include "briscola/rules/record.h"

#include "briscola/model/names.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/left_out.h"
#include "briscola/rules/referee.h"

#include <assert.h>

static arb_cards exchange_in_set(arb_cards set, arb_card one, arb_card other) {
    arb_cards both = card_bit(one) ^ card_bit(other); /* none, when they are the same card */
    return cards_count(set & both) == 1 ? set ^ both : set;
}

static void exchange_in(arb_cards hands[ARB_MOST_SEATS], arb_card *stock, int stock_count,
                        arb_card one, arb_card other) {
    for (int seat = 0; seat < ARB_MOST_SEATS; seat++)
        hands[seat] = exchange_in_set(hands[seat], one, other);
    for (int i = 0; i < stock_count; i++)
        if (stock[i] == one || stock[i] == other) stock[i] ^= one ^ other;
}

static void exchange(Record *record, arb_card one, arb_card other) {
    int count = record->deal.stock_count;
    exchange_in(record->deal.hands, record->deal.stock, count, one, other);
    exchange_in(record->game.hands, record->game.stock, count, one, other);
    record->unseen = exchange_in_set(record->unseen, one, other);
}

/* The first of the cards that is worth nothing, or ARB_NO_CARD. */
static arb_card first_blank(unsigned rules, arb_cards cards) {
    arb_cards blanks = briscola_blanks(rules, cards);
    return blanks ? cards_first(blanks) : ARB_NO_CARD;
}

static bool is_left_out(const Record *record, arb_card card) {
    return card < ARB_DECK_SIZE && !(deal_cards(&record->deal) & card_bit(card));
}

static arb_status check_in_deck(const Record *record, arb_card card, Refusal *error) {
    if (!record->left_out_named || !is_left_out(record, card)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "card-was-left-out", "{card} was left out of the deck",
                  briscola_card_name(card, record->game.deck));
}

/* Unseen, or supposed to be one of those that three or six players leave out. */
static bool is_hidden(const Record *record, arb_card card) {
    if (card >= ARB_DECK_SIZE) return false;
    return record->unseen & card_bit(card) ||
           (!record->left_out_named && is_left_out(record, card));
}

/* Puts a hidden card in a seat's hand, if that hand has an unseen card to make way for it. */
static bool reveal(Record *record, int seat, arb_card card) {
    if (!(record->game.hands[seat] & record->unseen) || !is_hidden(record, card)) return false;
    if (!(record->unseen & card_bit(card))) {
        arb_card left_out = first_blank(record->deal.rules, record->unseen);
        if (left_out == ARB_NO_CARD) return false;
        exchange(record, card, left_out);
    }
    arb_cards places = record->game.hands[seat] & record->unseen;
    if (!(places & card_bit(card))) exchange(record, card, cards_first(places));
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
    for (int i = 0; i < ARB_DECK_SIZE % deal->seats; i++)
        record->unseen ^= card_bit(cards_first(briscola_blanks(deal->rules, record->unseen)));
    arb_cards rest = record->unseen;
    for (int seat = 0; seat < deal->seats; seat++)
        for (; cards_count(deal->hands[seat]) < ARB_HAND_SIZE; rest &= rest - 1)
            deal->hands[seat] |= card_bit(cards_first(rest));
    for (; rest; rest &= rest - 1) deal->stock[deal->stock_count++] = cards_first(rest);
    deal->stock[deal->stock_count++] = turn_up;
    deal->trump = card_suit(turn_up);
    return briscola_start(deal, &record->game, error);
}

arb_status briscola_name_left_out(Record *record, arb_card card, Refusal *error) {
    const Deal *deal = &record->deal;
    TRY(briscola_check_leaves_one_out(deal->seats, error));
    TRY(briscola_check_left_out(card, briscola_left_out_candidates(record), deal->deck, error));
    if (!record->own_hand_only) return ARB_OK;
    exchange(record, card, cards_first(ALL_CARDS & ~deal_cards(deal)));
    record->left_out_named = true;
    return ARB_OK;
}

arb_status briscola_take_back(Record *record, int played_count, Refusal *error) {
    Table *game = &record->game;
    TRY(briscola_rewind(&record->deal, game, played_count, game, error));
    if (!record->own_hand_only) return ARB_OK;
    arb_cards seen = game->hands[record->own_seat] | card_bit(game->stock[game->stock_count - 1]);
    for (int i = 0; i < game->played_count; i++) seen |= card_bit(game->played[i]);
    for (int i = 0; i < game->swap_count; i++) seen |= card_bit(game->swaps[i].taken);
    record->unseen |= deal_cards(&record->deal) & ~seen;
    assert(briscola_record_ok(record));
    return ARB_OK;
}

arb_status briscola_check_drawn(const Record *record, Refusal *error) {
    int trick = record->game.trick_count;
    if (game_over(&record->game)) return ARB_OK; /* at 61, nobody need draw */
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
    TRY(check_in_deck(record, card, error));
    if (is_hidden(record, card))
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

/* When no seat is named, only one other hand can be supposed to hold the card. */
static arb_status reveal_swap(Record *record, Refusal *error) {
    const Table *game = &record->game;
    arb_card given = briscola_swap_card(game);
    if (game->seats == 2) reveal(record, !record->own_seat, given);
    if (game->seats == 2 || !is_hidden(record, given)) return ARB_OK;
    return in_trick(game->trick_count + 1,
                    briscola_refuse_unknown_swapper(given, game->deck, error), error);
}

/* The referee's own refusal could tell of a made-up place, so an unseen card is refused here. */
static arb_status reveal_move(Record *record, arb_card move, Refusal *error) {
    const Table *game = &record->game;
    TRY(briscola_check_drawn(record, error));
    if (move == ARB_SWAP) return reveal_swap(record, error);
    TRY(in_trick(game->trick_count + 1, check_in_deck(record, move, error), error));
    if (!is_hidden(record, move) ||
        (game->to_move != record->own_seat && reveal(record, game->to_move, move)))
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

arb_status briscola_record_swap(Record *record, int seat, Refusal *error) {
    const Table *game = &record->game;
    arb_card given = briscola_swap_card(game);
    TRY(in_trick(game->trick_count + 1, briscola_check_swapper(seat, game->seats, error), error));
    if (record->own_hand_only) TRY(briscola_check_drawn(record, error));
    if (!record_knows_hand(record, seat)) reveal(record, seat, given);
    if (given == ARB_NO_CARD || game->hands[seat] & ~record->unseen & card_bit(given))
        return briscola_record_move(record, ARB_SWAP, error);
    REFUSAL_SET(error, ARB_ILLEGAL, "card-not-held", "seat {seat} does not hold {card}", seat + 1,
                briscola_card_name(given, game->deck));
    return in_trick(game->trick_count + 1, ARB_ILLEGAL, error);
}
