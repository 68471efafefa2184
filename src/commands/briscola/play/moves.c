#include "commands/briscola/play/moves.h"

#include "briscola/notation/card.h"
#include "briscola/rules/open_swap.h"
#include "briscola/rules/record.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/turn.h"
#include "commands/briscola/play/faces.h"
#include "commands/briscola/play/news.h"

static arb_status make_move(Sitting *play, arb_card move, Refusal *error) {
    Record *record = record_of(play);
    const Table *game = &record->game;
    TRY(briscola_record_move(record, move, error));
    play_save(play);
    if (move == ARB_SWAP) {
        news_swap(record, &game->swaps[game->swap_count - 1], screen_of(play));
        return ARB_OK;
    }
    play->heard = NO_SIGNAL;
    if (game_cards_down(game) == 0) news_last_trick(record, screen_of(play));
    if (game_over(game)) news_result(record, screen_of(play));
    return ARB_OK;
}

/* A player's chance comes from what it sees, so a game that is resumed goes as it would have. */
arb_status play_computers_move(Sitting *play, Refusal *error) {
    Observation seen;
    TRY(briscola_observe_turn(&record_of(play)->game, &record_of(play)->match, &seen, error));
    return make_move(play, briscola_pick(&seen, play->level, NULL), error);
}

static arb_status play_place(Sitting *play, int place, Refusal *error) {
    const Table *game = &record_of(play)->game;
    Pile hand = briscola_sorted(game->hands[game->to_move], game->rules);
    if (place >= 0 && place < hand.count) return make_move(play, hand.cards[place], error);
    return REFUSE(error, ARB_ILLEGAL, "no-such-card-in-hand", "you have no card number {number}",
                  place + 1);
}

/* The referee's own refusal could say where a card is. */
static arb_status play_one_of(Sitting *play, arb_cards called, Text typed, Refusal *error) {
    const Table *game = &record_of(play)->game;
    arb_cards held = called & game->hands[game->to_move];
    if (cards_count(held) == 1) return make_move(play, cards_first(held), error);
    if (held)
        return REFUSE(error, ARB_ILLEGAL, "words-fit-several-cards",
                      "{text} fits {count} of your cards; give both rank and suit", typed,
                      cards_count(held));
    if (cards_count(called) > 1)
        return REFUSE(error, ARB_ILLEGAL, "words-fit-no-card", "you hold no {text}", typed);
    return REFUSE(error, ARB_ILLEGAL, "card-not-in-your-hand", "you do not hold {card}",
                  briscola_card_name(cards_first(called), game->deck));
}

static void follow_words(Sitting *play, const Spelling *spelling) {
    Out *out = screen_of(play);
    arb_deck deck = spelling_shown_deck(spelling);
    spelling_warn(spelling, play->request->warnings);
    reply_end_warnings(play->reply, false);
    if (deck == spelling->deck) return;
    play_set_deck(play, deck);
    SAY_LINE(
        out, "Cards are now in the {deck} deck, where C is {suit}. To go back, type: deck french",
        translated(out->language, briscola_deck_names[deck]), briscola_suit_name(ARB_HEARTS, deck));
}

arb_status play_typed_card(Sitting *play, Text typed, bool *understood, Refusal *error) {
    const Table *game = &record_of(play)->game;
    *understood = false;
    TRY(play_check_turn(play, error));
    *understood = text_size(typed) == 1 && is_digit(*typed.at);
    if (*understood) return play_place(play, *typed.at - '1', error);
    Spelling spelling = {game->deck, play->deck_chosen || game->deck != ARB_FRENCH_DECK,
                         .rules_named = true, .follows = true};
    arb_card card;
    arb_status status = briscola_read_card(typed, &spelling, &card, error);
    arb_cards called = status == ARB_OK ? card_bit(card) : briscola_cards_called(typed, &spelling);
    *understood = called != 0;
    if (!called) return status;
    follow_words(play, &spelling);
    return play_one_of(play, called, typed, error);
}

/* The referee is asked only when its refusal can tell nothing of another hand. */
arb_status play_swap(Sitting *play, Refusal *error) {
    const Table *game = &record_of(play)->game;
    TRY(play_check_turn(play, error));
    arb_card given = briscola_swap_card(game);
    Swap swap;
    if (given == ARB_NO_CARD) return make_move(play, ARB_SWAP, error);
    if (!(game->hands[game->to_move] & card_bit(given)))
        return REFUSE(error, ARB_ILLEGAL, "swap-card-not-in-your-hand",
                      "only {card} can be given for the turn-up, and you do not hold it",
                      briscola_card_name(given, game->deck));
    if (briscola_open_swap(game, &swap)) return make_move(play, ARB_SWAP, error);
    return REFUSE(error, ARB_ILLEGAL, "your-side-has-no-trick",
                  "you may swap once your side has taken a trick");
}

/* Takes the last move off a game's history, which is all that rewinding reads. Returns its seat. */
static int forget_move(Table *history) {
    const Swap *swaps = history->swaps;
    if (history->swap_count > 0 && swaps[history->swap_count - 1].after == history->played_count)
        return swaps[--history->swap_count].seat;
    if (history->played_count == 0) return NOBODY;
    return game_seat_of_play(history, --history->played_count);
}

static bool may_take_back(const Sitting *play, int seat) {
    return play->viewer == NOBODY ? is_person(record_of(play), seat) : seat == play->viewer;
}

arb_status play_take_back(Sitting *play, Refusal *error) {
    Record *record = record_of(play);
    Table history = record->game;
    int seat = forget_move(&history);
    while (seat != NOBODY && !may_take_back(play, seat)) seat = forget_move(&history);
    if (seat == NOBODY)
        return REFUSE(error, ARB_ILLEGAL, "nothing-to-take-back",
                      "you have not played in this round yet");
    /* A card that one person has drawn and seen could otherwise go to another. */
    int drawn_before = history.played_count - history.played_count % history.seats;
    bool reshuffles = is_shared(record) && drawn_before < record->game.drawn;
    if (reshuffles) briscola_reshuffle_stock(&record->deal, drawn_before);
    TRY(briscola_rewind(&record->deal, &history, history.played_count, &record->game, error));
    play->heard = NO_SIGNAL;
    play->shown = 0;
    play_save(play);
    SAY_LINE(screen_of(play), "Taken back.");
    if (reshuffles)
        SAY_LINE(screen_of(play), "The cards drawn since are shuffled back into the stock.");
    return ARB_OK;
}
