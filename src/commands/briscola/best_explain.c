/* The facts of best --explain, in words. */
#include "commands/briscola/best.h"

typedef void Sentence(const Observation *seen, const Facts *facts, Out *out);

static int percent(int chance) {
    int rounded = (chance + 50) / 100;
    return rounded == 100 && chance < ARB_CERTAIN ? 99 : rounded + (rounded == 0 && chance > 0);
}

static void say_points(const Observation *seen, const Facts *facts, Out *out) {
    (void)seen;
    out_format(out, "You have %d point%s and the opponent %d, with %d still in play.",
               facts->taken[0], plural(facts->taken[0]), facts->taken[1], facts->left);
}

static void say_goal(const Observation *seen, const Facts *facts, Out *out) {
    const char *prize = observed_round(seen) == ARB_SINGLE_ROUND ? "round" : "match";
    if (observed_round(seen) == ARB_FIRST_ROUND) {
        out_string(out, "This is round one of two, so every point counts.");
    } else if (facts->needs[0] == 0 || facts->needs[1] == 0) {
        out_format(out, "The %s is already %s, so the rest is played for points.", prize,
                   facts->needs[0] == 0 ? "won" : "lost");
    } else if (facts->left == 0) {
        out_format(out, "No points are left, so the %s is a draw.", prize);
    } else if (facts->needs[0] > facts->left) {
        out_format(out, "You cannot win the %s, and need all that is left to draw.", prize);
    } else {
        out_format(out, "You need %d more to win the %s, and the opponent %d.", facts->needs[0],
                   prize, facts->needs[1]);
    }
}

static void say_cards(const char *label, arb_cards cards, arb_deck deck, Out *out) {
    out_format(out, "%s: %s", label, cards ? "" : "none");
    briscola_print_set(out, cards, deck);
    out_char(out, '.');
}

static void say_trumps(const Observation *seen, const Facts *facts, Out *out) {
    say_cards("Trumps still out", facts->trumps_out, seen->deck, out);
}

static void say_high_cards(const Observation *seen, const Facts *facts, Out *out) {
    say_cards("Other aces and threes still out", facts->high_out, seen->deck, out);
}

static void say_stock(const Observation *seen, const Facts *facts, Out *out) {
    if (facts->draws_left == 0) {
        out_string(out, "The stock is gone, so no card is hidden.");
        return;
    }
    if (facts->draws_left > 1) out_format(out, "%d draws are left. ", facts->draws_left);
    out_format(out, "The loser of %s draws the turn-up, ",
               facts->draws_left == 1 ? "this trick" : "trick 17");
    briscola_print_card(out, seen->turn_up, seen->deck);
    out_char(out, '.');
}

static void say_their_trumps(const Observation *seen, const Facts *facts, Out *out) {
    (void)seen;
    if (!facts->trumps_out) {
        out_string(out, "The opponent holds no trump.");
    } else if (facts->draws_left == 0) {
        int count = cards_count(facts->trumps_out);
        out_format(out, "The opponent holds %d trump%s.", count, plural(count));
    } else if (percent(facts->holds_trump) == percent(facts->blind_trump)) {
        out_format(out, "The opponent holds a trump: %d%%.", percent(facts->holds_trump));
    } else {
        out_format(out, "The opponent holds a trump: %d%% by their play, %d%% by the cards alone.",
                   percent(facts->holds_trump), percent(facts->blind_trump));
    }
}

static arb_card likeliest(const Facts *facts, arb_cards cards) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (facts->holds[cards_first(cards)] >= facts->holds[best]) best = cards_first(cards);
    return best;
}

static void say_their_cards(const Observation *seen, const Facts *facts, Out *out) {
    enum { MOST_SHOWN = 5 };
    if (facts->draws_left == 0) {
        say_cards("Their hand", facts->out, seen->deck, out);
        return;
    }
    if (seen->played_count == 0) {
        out_string(out, "They have not played yet, so any card is as likely as another.");
        return;
    }
    out_string(out, "Their likeliest cards:");
    arb_cards rest = facts->out;
    for (int shown = 0; rest && shown < MOST_SHOWN; shown++) {
        arb_card card = likeliest(facts, rest);
        rest ^= card_bit(card);
        out_string(out, shown > 0 ? ", " : " ");
        briscola_print_card(out, card, seen->deck);
        out_format(out, " %d%%", percent(facts->holds[card]));
    }
    out_char(out, '.');
}

static Sentence *const SENTENCES[] = {say_points, say_goal,         say_trumps,      say_high_cards,
                                      say_stock,  say_their_trumps, say_their_cards, NULL};

void briscola_print_facts(const Observation *seen, const Facts *facts, Out *out) {
    for (Sentence *const *say = SENTENCES; *say; say++) {
        (*say)(seen, facts, out);
        out_char(out, '\n');
    }
}

static void json_pair(Json *json, const char *key, const int pair[2]) {
    json_open_array(json, key);
    for (int side = 0; side < 2; side++) json_add_integer(json, NULL, pair[side]);
    json_close(json);
}

static void json_facts(const Observation *seen, const Facts *facts, Json *json) {
    json_open_object(json, "facts");
    json_pair(json, "points", facts->taken);
    if (observed_round(seen) == ARB_FIRST_ROUND) {
        json_add_null(json, "needed");
    } else {
        json_pair(json, "needed", facts->needs);
    }
    briscola_json_set(json, "trumps_out", facts->trumps_out, seen->deck);
    briscola_json_set(json, "high_cards_out", facts->high_out, seen->deck);
    json_add_fraction(json, "opponent_has_trump", facts->holds_trump, ARB_CERTAIN);
    json_open_object(json, "opponent_holds");
    for (arb_cards rest = facts->out; rest;) {
        arb_card card = likeliest(facts, rest);
        rest ^= card_bit(card);
        json_add_fraction(json, briscola_card_name(card, seen->deck), facts->holds[card],
                          ARB_CERTAIN);
    }
    json_close(json);
    json_close(json);
}

void briscola_json_facts(const Observation *seen, const Facts *facts, Text reason, Json *json) {
    json_open_array(json, "notes");
    if (!text_empty(reason)) json_add_text(json, NULL, reason);
    for (Sentence *const *say = SENTENCES; *say; say++) {
        Out sentence = {0};
        (*say)(seen, facts, &sentence);
        json_add_text(json, NULL, out_contents(&sentence));
        out_free_draft(&sentence, json->out);
    }
    json_close(json);
    json_facts(seen, facts, json);
}
