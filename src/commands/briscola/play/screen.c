#include "commands/briscola/play/screen.h"

#include "briscola/rules/observe.h"
#include "briscola/rules/open_swap.h"
#include "commands/briscola/play/faces.h"

static void print_status(const Record *record, const Observation *seen, Out *out) {
    Totals totals = {record, seen->points};
    const char *suit = briscola_suit_word(out->language, seen->trump, seen->deck);
    SAY(out, "Trick {trick} of {tricks}. {scores}.", seen->trick_count + 1,
        seen->card_count / seen->seats, said_totals(&totals));
    out_char(out, is_duel(record) ? ' ' : '\n');
    if (seen->stock_left > 0) {
        SAY_LINE(out, "Trumps are {suit}; {count} card{s} to draw.", suit, seen->stock_left);
    } else {
        SAY_LINE(out, "Trumps are {suit}.", suit);
    }
}

static void add_hand(FaceRow *row, const Observation *seen) {
    Pile hand = briscola_sorted(observed_hand(seen), seen->rules);
    for (int i = 0; i < hand.count; i++) faces_add(row, hand.cards[i], said_number(i + 1), false);
}

static void add_partners_hand(FaceRow *row, const Record *record, const Observation *seen) {
    int partner = partner_of(seen->seat);
    Pile hand = briscola_sorted(seen->hands[partner], seen->rules);
    for (int i = 0; i < hand.count; i++)
        faces_add(row, hand.cards[i], said_label(record, partner), i == 0);
}

static void add_trick(FaceRow *row, const Record *record, const Observation *seen,
                      Language language) {
    int down = observed_cards_down(seen), leader = seen->tricks[seen->trick_count].leader;
    for (int place = 0; place < down; place++) {
        /* Translators: under a card, in at most 11 letters. */
        Said caption = is_duel(record) ? said_string(translated(language, "Arbitro led"))
                                       : said_label(record, (leader + place) % seen->seats);
        faces_add(row, seen->played[seen->played_count - down + place], caption, place == 0);
    }
    /* Translators: under a card, in at most 11 letters. */
    Said caption = said_string(translated(language, "turn-up"));
    if (seen->stock_left > 0) faces_add(row, seen->turn_up, caption, true);
}

/* The trick of more than two seats takes a row of its own, above the hand. */
static void print_cards(const arb_host *host, const Record *record, const Observation *seen,
                        Out *out) {
    FaceRow row = {host, seen->deck, seen->rules};
    const Trick *trick = &seen->tricks[seen->trick_count];
    bool own_row = seen->seats > 2 && observed_cards_down(seen) > 0;
    if (own_row) {
        add_trick(&row, record, seen, out->language);
        faces_print(&row, out);
        SAY_LINE(out, "{name} is ahead, with {points} point{s} on the table.",
                 said_label(record, trick->winner), trick->points);
    }
    add_hand(&row, seen);
    if (!own_row) add_trick(&row, record, seen, out->language);
    if (in_pairs(record) && seen->stock_left == 0) add_partners_hand(&row, record, seen);
    faces_print(&row, out);
}

void screen_table(const arb_host *host, const Record *record, int seat, Out *out) {
    Observation seen;
    Swap swap;
    briscola_observe(&record->game, &record->match, seat, &seen);
    out_char(out, '\n');
    print_status(record, &seen, out);
    print_cards(host, record, &seen, out);
    if (briscola_open_swap(&record->game, &swap) && swap.seat == seat)
        SAY_LINE(out, "You may give {given} for the turn-up, {taken}: type swap.",
                 said_card(swap.given, seen.deck), said_card(swap.taken, seen.deck));
}

arb_card last_drawn(const Table *game, int seat) {
    if (game->trick_count == 0 || game_over(game)) return ARB_NO_CARD;
    return game_card_drawn(game, game->trick_count - 1, seat);
}

void screen_draw(const Record *record, int seat, Out *out) {
    SAY(out, "You draw {card}.", said_card(last_drawn(&record->game, seat), record->game.deck));
}
