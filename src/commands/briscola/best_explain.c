/* The facts of best --explain, in words. */
#include "commands/briscola/best.h"

/* Prints nothing where it has nothing to say. */
typedef void Sentence(const Observation *seen, const Facts *facts, Out *out);

static int percent(int chance) {
    int rounded = (chance + 50) / 100;
    return rounded == 100 && chance < ARB_CERTAIN ? 99 : rounded + (rounded == 0 && chance > 0);
}

static void say_points(const Observation *seen, const Facts *facts, Out *out) {
    const int *taken = facts->taken;
    if (seen->seats == 2) {
        out_format(out, "You have %d point%s and the opponent %d, with %d still in play.", taken[0],
                   plural(taken[0]), taken[1], facts->left);
    } else if (seen->seats == 4) {
        out_format(out, "Your pair has %d point%s and the other %d, with %d still in play.",
                   taken[0], plural(taken[0]), taken[1], facts->left);
    } else {
        out_format(out,
                   "You have %d point%s, the next player %d and the one before you %d, with %d "
                   "still in play.",
                   taken[0], plural(taken[0]), taken[1], taken[2], facts->left);
    }
}

static void say_goal_among_three(const Facts *facts, Out *out) {
    int lead = facts->taken[0] - facts->taken[facts->taken[1] > facts->taken[2] ? 1 : 2];
    if (facts->settled && lead != 0) {
        out_string(out, lead > 0 ? "The round is already won, so the rest is played for points."
                                 : "The round is already lost, so the rest is played for points.");
    } else if (facts->settled) {
        out_string(out, "No points are left, so the round is a draw.");
    } else if (-lead == facts->left) {
        out_string(out, "You cannot win the round, and need all that is left to draw.");
    } else {
        out_format(out, "The most points win, and %d more would make you sure of that.",
                   facts->needs[0]);
    }
}

static void say_goal(const Observation *seen, const Facts *facts, Out *out) {
    const char *prize = observed_round(seen) == ARB_SINGLE_ROUND ? "round" : "match";
    if (seen->seats == 3) {
        say_goal_among_three(facts, out);
    } else if (observed_round(seen) == ARB_FIRST_ROUND) {
        out_string(out, "This is round one of two, so every point counts.");
    } else if (facts->needs[0] == 0 || facts->needs[1] == 0) {
        out_format(out, "The %s is already %s, so the rest is played for points.", prize,
                   facts->needs[0] == 0 ? "won" : "lost");
    } else if (facts->left == 0) {
        out_format(out, "No points are left, so the %s is a draw.", prize);
    } else if (facts->needs[0] > facts->left) {
        out_format(out, "You cannot win the %s, and need all that is left to draw.", prize);
    } else if (seen->seats == 4) {
        out_format(out, "You need %d more to win the %s, and the other pair %d.", facts->needs[0],
                   prize, facts->needs[1]);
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
    say_cards(seen->rules & ARB_RULE_BISCA ? "Other aces and sevens still out"
                                           : "Other aces and threes still out",
              facts->high_out, seen->deck, out);
}

static void say_stock(const Observation *seen, const Facts *facts, Out *out) {
    const char *turn_up = briscola_card_name(facts->turn_up, seen->deck);
    int last = seen->trick_count + facts->draws_left;
    if (facts->draws_left == 0) {
        out_string(out, seen->seats == 2 ? "The stock is gone, so no card is hidden."
                                         : "The stock is gone.");
        return;
    }
    if (facts->draws_left > 1) out_format(out, "%d draws are left. ", facts->draws_left);
    if (seen->seats == 2) {
        out_format(out, "The loser of %s draws the turn-up, ",
                   facts->draws_left == 1 ? "this trick" : "trick 17");
        briscola_print_card(out, facts->turn_up, seen->deck);
        out_char(out, '.');
    } else if (facts->draws_left == 1) {
        out_format(out, "The player before the winner of this trick draws the turn-up, %s.",
                   turn_up);
    } else {
        out_format(out, "The player before the winner of trick %d draws the turn-up, %s.", last,
                   turn_up);
    }
}

static void say_trick(const Observation *seen, const Facts *facts, Out *out) {
    const Trick *trick = &seen->tricks[seen->trick_count];
    (void)facts;
    if (seen->seats == 2 || observed_cards_down(seen) == 0) return;
    int place = (trick->winner - trick->leader + seen->seats) % seen->seats;
    const char *card =
        briscola_card_name(seen->played[seen->trick_count * seen->seats + place], seen->deck);
    if (trick->winner % seen->sides == seen->seat % seen->sides) {
        out_format(out, "Your partner's %s is taking the trick, which holds %d point%s.", card,
                   trick->points, plural(trick->points));
    } else {
        out_format(out, "An opponent's %s is taking the trick, which holds %d point%s.", card,
                   trick->points, plural(trick->points));
    }
}

static void say_their_trumps(const Observation *seen, const Facts *facts, Out *out) {
    const HandFacts *hand = &facts->others[0];
    if (seen->seats > 2) return;
    if (!facts->trumps_out) {
        out_string(out, "The opponent holds no trump.");
    } else if (facts->draws_left == 0) {
        int count = cards_count(facts->trumps_out);
        out_format(out, "The opponent holds %d trump%s.", count, plural(count));
    } else if (percent(hand->holds_trump) == percent(hand->blind_trump)) {
        out_format(out, "The opponent holds a trump: %d%%.", percent(hand->holds_trump));
    } else {
        out_format(out, "The opponent holds a trump: %d%% by their play, %d%% by the cards alone.",
                   percent(hand->holds_trump), percent(hand->blind_trump));
    }
}

static void say_who_has_trumps(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats == 2 || !facts->trumps_out) return;
    int next = percent(facts->others[0].holds_trump),
        before = percent(facts->others[seen->seats - 2].holds_trump);
    if (seen->seats == 4 && !facts->others[1].all_known) {
        out_format(out,
                   "Chances of holding a trump: the next player %d%%, your partner %d%%, the "
                   "player before you %d%%.",
                   next, percent(facts->others[1].holds_trump), before);
    } else {
        out_format(out,
                   "Chances of holding a trump: the next player %d%%, the player before you %d%%.",
                   next, before);
    }
}

static void say_partners_hand(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats < 4 || facts->draws_left > 0) return;
    if (facts->others[1].all_known) {
        say_cards("Your partner's hand", facts->others[1].known, seen->deck, out);
    } else {
        out_string(out, "Partners may now show their hands, which would make this advice better.");
    }
}

static void say_their_style(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats == 2 && facts->draws_left > 0 && facts->others[0].by_rule)
        out_string(out,
                   "They seem to play by simple rules of thumb, and the chances allow for that.");
}

static arb_card likeliest(const HandFacts *hand, arb_cards cards) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (hand->holds[cards_first(cards)] >= hand->holds[best]) best = cards_first(cards);
    return best;
}

static void say_their_cards(const Observation *seen, const Facts *facts, Out *out) {
    enum { MOST_SHOWN = 5 };
    if (seen->seats > 2) return;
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
        arb_card card = likeliest(facts->others, rest);
        rest ^= card_bit(card);
        out_string(out, shown > 0 ? ", " : " ");
        briscola_print_card(out, card, seen->deck);
        out_format(out, " %d%%", percent(facts->others[0].holds[card]));
    }
    out_char(out, '.');
}

static Sentence *const SENTENCES[] = {say_points,        say_goal,           say_trick,
                                      say_trumps,        say_high_cards,     say_stock,
                                      say_partners_hand, say_who_has_trumps, say_their_trumps,
                                      say_their_cards,   say_their_style,    NULL};

void briscola_print_facts(const Observation *seen, const Facts *facts, Out *out) {
    for (Sentence *const *say = SENTENCES; *say; say++) {
        Out trial = {0};
        (*say)(seen, facts, &trial);
        bool speaks = !text_empty(out_contents(&trial));
        out_free_draft(&trial, out);
        if (!speaks) continue;
        (*say)(seen, facts, out); /* again, for the cards' colours */
        out_char(out, '\n');
    }
}

static void json_by_side(Json *json, const char *key, const int *numbers, int sides) {
    json_open_array(json, key);
    for (int side = 0; side < sides; side++) json_add_integer(json, NULL, numbers[side]);
    json_close(json);
}

static void json_holds(Json *json, const char *key, const HandFacts *hand, arb_cards cards,
                       arb_deck deck) {
    json_open_object(json, key);
    while (cards) {
        arb_card card = likeliest(hand, cards);
        cards ^= card_bit(card);
        json_add_fraction(json, briscola_card_name(card, deck), hand->holds[card], ARB_CERTAIN);
    }
    json_close(json);
}

static void json_hands(const Observation *seen, const Facts *facts, Json *json) {
    json_open_array(json, "hands");
    for (const HandFacts *hand = facts->others; hand < facts->others + seen->seats - 1; hand++) {
        json_open_object(json, NULL);
        json_add_integer(json, "seat", hand->seat + 1);
        json_add_fraction(json, "has_trump", hand->holds_trump, ARB_CERTAIN);
        json_holds(json, "holds", hand, facts->out | hand->known, seen->deck);
        json_add_bool(json, "by_rule", hand->by_rule);
        json_close(json);
    }
    json_close(json);
}

static void json_facts(const Observation *seen, const Facts *facts, Json *json) {
    json_open_object(json, "facts");
    json_by_side(json, "points", facts->taken, seen->sides);
    if (observed_round(seen) == ARB_FIRST_ROUND) {
        json_add_null(json, "needed");
    } else {
        json_by_side(json, "needed", facts->needs, seen->sides);
    }
    briscola_json_set(json, "trumps_out", facts->trumps_out, seen->deck);
    briscola_json_set(json, "high_cards_out", facts->high_out, seen->deck);
    json_add_fraction(json, "opponent_has_trump", facts->others[0].holds_trump, ARB_CERTAIN);
    json_holds(json, "opponent_holds", &facts->others[0], facts->out, seen->deck);
    json_hands(seen, facts, json);
    json_close(json);
}

void briscola_json_facts(const Observation *seen, const Facts *facts, Text reason, Json *json) {
    json_open_array(json, "notes");
    if (!text_empty(reason)) json_add_text(json, NULL, reason);
    for (Sentence *const *say = SENTENCES; *say; say++) {
        Out sentence = {0};
        (*say)(seen, facts, &sentence);
        if (!text_empty(out_contents(&sentence)))
            json_add_text(json, NULL, out_contents(&sentence));
        out_free_draft(&sentence, json->out);
    }
    json_close(json);
    json_facts(seen, facts, json);
}
