/* The notes of best --explain, in words. */
#include "commands/briscola/best.h"

typedef void Sentence(const arb_briscola_view *view, const Notes *notes, Out *out);

static int percent(int chance) {
    int rounded = (chance + 50) / 100;
    return rounded == 100 && chance < ARB_CERTAIN ? 99 : rounded + (rounded == 0 && chance > 0);
}

static void say_points(const arb_briscola_view *view, const Notes *notes, Out *out) {
    (void)view;
    out_format(out, "You have %d point%s and the opponent %d, with %d still in play.",
               notes->taken[0], plural(notes->taken[0]), notes->taken[1], notes->left);
}

static void say_goal(const arb_briscola_view *view, const Notes *notes, Out *out) {
    const char *prize = view->round == ARB_SINGLE_ROUND ? "round" : "match";
    if (view->round == ARB_FIRST_ROUND) {
        out_string(out, "This is round one of two, so every point counts.");
    } else if (notes->needs[0] == 0 || notes->needs[1] == 0) {
        out_format(out, "The %s is already %s, so the rest is played for points.", prize,
                   notes->needs[0] == 0 ? "won" : "lost");
    } else if (notes->needs[0] > notes->left) {
        out_format(out, "You cannot win the %s, and need all that is left to draw.", prize);
    } else {
        out_format(out, "You need %d more to win the %s, and the opponent %d.", notes->needs[0],
                   prize, notes->needs[1]);
    }
}

static void say_cards(const char *label, arb_cards cards, arb_deck deck, Out *out) {
    out_format(out, "%s: %s", label, cards ? "" : "none");
    briscola_print_set(out, cards, deck);
    out_char(out, '.');
}

static void say_trumps(const arb_briscola_view *view, const Notes *notes, Out *out) {
    say_cards("Trumps still out", notes->trumps_out, view->deck, out);
}

static void say_high_cards(const arb_briscola_view *view, const Notes *notes, Out *out) {
    say_cards("Other aces and threes still out", notes->high_out, view->deck, out);
}

static void say_stock(const arb_briscola_view *view, const Notes *notes, Out *out) {
    if (notes->draws_left == 0) {
        out_string(out, "The stock is gone, so no card is hidden.");
        return;
    }
    if (notes->draws_left > 1) out_format(out, "%d draws are left. ", notes->draws_left);
    out_format(out, "The loser of %s draws the turn-up, ",
               notes->draws_left == 1 ? "this trick" : "trick 17");
    briscola_print_card(out, view->turn_up, view->deck);
    out_char(out, '.');
}

static void say_their_trumps(const arb_briscola_view *view, const Notes *notes, Out *out) {
    (void)view;
    if (!notes->trumps_out) {
        out_string(out, "The opponent holds no trump.");
    } else if (notes->draws_left == 0) {
        int count = cards_count(notes->trumps_out);
        out_format(out, "The opponent holds %d trump%s.", count, plural(count));
    } else if (percent(notes->holds_trump) == percent(notes->blind_trump)) {
        out_format(out, "The opponent holds a trump: %d%%.", percent(notes->holds_trump));
    } else {
        out_format(out, "The opponent holds a trump: %d%% by their play, %d%% by the cards alone.",
                   percent(notes->holds_trump), percent(notes->blind_trump));
    }
}

static arb_card likeliest(const Notes *notes, arb_cards cards) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (notes->holds[cards_first(cards)] >= notes->holds[best]) best = cards_first(cards);
    return best;
}

static void say_their_cards(const arb_briscola_view *view, const Notes *notes, Out *out) {
    enum { MOST_SHOWN = 5 };
    if (notes->draws_left == 0) {
        say_cards("Their hand", notes->out, view->deck, out);
        return;
    }
    if (view->played_count == 0) {
        out_string(out, "They have not played yet, so any card is as likely as another.");
        return;
    }
    out_string(out, "Their likeliest cards:");
    arb_cards rest = notes->out;
    for (int shown = 0; rest && shown < MOST_SHOWN; shown++) {
        arb_card card = likeliest(notes, rest);
        rest ^= card_bit(card);
        out_string(out, shown > 0 ? ", " : " ");
        briscola_print_card(out, card, view->deck);
        out_format(out, " %d%%", percent(notes->holds[card]));
    }
    out_char(out, '.');
}

static Sentence *const SENTENCES[] = {say_points, say_goal,         say_trumps,      say_high_cards,
                                      say_stock,  say_their_trumps, say_their_cards, NULL};

void briscola_print_notes(const arb_briscola_view *view, const Notes *notes, Out *out) {
    for (Sentence *const *say = SENTENCES; *say; say++) {
        (*say)(view, notes, out);
        out_char(out, '\n');
    }
}

static void json_pair(Json *json, const char *key, const int pair[2]) {
    json_open_array(json, key);
    for (int side = 0; side < 2; side++) json_add_integer(json, NULL, pair[side]);
    json_close(json);
}

static void json_facts(const arb_briscola_view *view, const Notes *notes, Json *json) {
    json_open_object(json, "facts");
    json_pair(json, "points", notes->taken);
    if (view->round == ARB_FIRST_ROUND) {
        json_add_null(json, "needed");
    } else {
        json_pair(json, "needed", notes->needs);
    }
    briscola_json_set(json, "trumps_out", notes->trumps_out, view->deck);
    briscola_json_set(json, "high_cards_out", notes->high_out, view->deck);
    json_add_fraction(json, "opponent_has_trump", notes->holds_trump, ARB_CERTAIN);
    json_open_object(json, "opponent_holds");
    for (arb_cards rest = notes->out; rest;) {
        arb_card card = likeliest(notes, rest);
        rest ^= card_bit(card);
        json_add_fraction(json, arb_briscola_card_name(card, view->deck), notes->holds[card],
                          ARB_CERTAIN);
    }
    json_close(json);
    json_close(json);
}

void briscola_json_notes(const arb_briscola_view *view, const Notes *notes, Json *json) {
    json_open_array(json, "notes");
    for (Sentence *const *say = SENTENCES; *say; say++) {
        Out sentence = {0};
        (*say)(view, notes, &sentence);
        json_add_text(json, NULL, out_contents(&sentence));
        out_free_draft(&sentence, json->out);
    }
    json_close(json);
    json_facts(view, notes, json);
}
