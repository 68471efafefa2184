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
        SAY(out, "You have {points} point{s} and the opponent {theirs}, with {left} still in play.",
            taken[0], taken[1], facts->left);
    } else if (seen->seats == 4) {
        SAY(out,
            "Your pair has {points} point{s} and the other {theirs}, with {left} still in play.",
            taken[0], taken[1], facts->left);
    } else {
        SAY(out,
            "You have {points} point{s}, the next player {next} and the one before you {before}, "
            "with {left} still in play.",
            taken[0], taken[1], taken[2], facts->left);
    }
}

typedef enum {
    WON,
    LOST,
    DRAWN,
    DRAW_AT_BEST,
    OPEN_FOR_TWO,
    OPEN_FOR_PAIRS,
    OUTLOOK_COUNT
} Outlook;

static const char *const ROUND_OUTLOOKS[OUTLOOK_COUNT] = {
    TRANSLATABLE("The round is already won, so the rest is played for points."),
    TRANSLATABLE("The round is already lost, so the rest is played for points."),
    TRANSLATABLE("No points are left, so the round is a draw."),
    TRANSLATABLE("You cannot win the round, and need all that is left to draw."),
    TRANSLATABLE("You need {needed} more to win the round, and the opponent {theirs}."),
    TRANSLATABLE("You need {needed} more to win the round, and the other pair {theirs}."),
};

static const char *const MATCH_OUTLOOKS[OUTLOOK_COUNT] = {
    TRANSLATABLE("The match is already won, so the rest is played for points."),
    TRANSLATABLE("The match is already lost, so the rest is played for points."),
    TRANSLATABLE("No points are left, so the match is a draw."),
    TRANSLATABLE("You cannot win the match, and need all that is left to draw."),
    TRANSLATABLE("You need {needed} more to win the match, and the opponent {theirs}."),
    TRANSLATABLE("You need {needed} more to win the match, and the other pair {theirs}."),
};

static void say_goal_among_three(const Facts *facts, Out *out) {
    int lead = facts->taken[0] - facts->taken[facts->taken[1] > facts->taken[2] ? 1 : 2];
    if (facts->settled) {
        SAY(out, ROUND_OUTLOOKS[lead > 0 ? WON : lead < 0 ? LOST : DRAWN]);
    } else if (-lead == facts->left) {
        SAY(out, ROUND_OUTLOOKS[DRAW_AT_BEST]);
    } else {
        SAY(out, "The most points win, and {needed} more would make you sure of that.",
            facts->needs[0]);
    }
}

static Outlook outlook_of_two_sides(const Observation *seen, const Facts *facts) {
    if (facts->needs[0] == 0) return WON;
    if (facts->needs[1] == 0) return LOST;
    if (facts->left == 0) return DRAWN;
    if (facts->needs[0] > facts->left) return DRAW_AT_BEST;
    return seen->seats == 4 ? OPEN_FOR_PAIRS : OPEN_FOR_TWO;
}

static void say_goal(const Observation *seen, const Facts *facts, Out *out) {
    const char *const *outlooks =
        observed_round(seen) == ARB_SINGLE_ROUND ? ROUND_OUTLOOKS : MATCH_OUTLOOKS;
    if (seen->seats == 3) {
        say_goal_among_three(facts, out);
    } else if (observed_round(seen) == ARB_FIRST_ROUND) {
        SAY(out, "This is round one of two, so every point counts.");
    } else {
        SAY(out, outlooks[outlook_of_two_sides(seen, facts)], facts->needs[0], facts->needs[1]);
    }
}

static Said said_set_or_none(arb_cards cards, const Observation *seen, const Out *out) {
    if (cards) return said_set(cards, &seen->rules, seen->deck);
    /* Translators: in place of a list of cards. */
    return said_string(translated(out->language, "none"));
}

static void say_trumps(const Observation *seen, const Facts *facts, Out *out) {
    SAY(out, "Trumps still out: {cards}.", said_set_or_none(facts->trumps_out, seen, out));
}

static void say_high_cards(const Observation *seen, const Facts *facts, Out *out) {
    Said cards = said_set_or_none(facts->high_out, seen, out);
    if (seen->rules & ARB_RULE_BISCA) {
        SAY(out, "Other aces and sevens still out: {cards}.", cards);
    } else {
        SAY(out, "Other aces and threes still out: {cards}.", cards);
    }
}

static void say_who_draws_turn_up(const Observation *seen, const Facts *facts, Out *out) {
    Said card = said_card(facts->turn_up, seen->deck);
    int last = seen->trick_count + facts->draws_left;
    if (seen->seats == 2 && facts->draws_left == 1) {
        SAY(out, "The loser of this trick draws the turn-up, {card}.", card);
    } else if (seen->seats == 2) {
        SAY(out, "The loser of trick {trick} draws the turn-up, {card}.", last, card);
    } else if (facts->draws_left == 1) {
        SAY(out, "The player before the winner of this trick draws the turn-up, {card}.", card);
    } else {
        SAY(out, "The player before the winner of trick {trick} draws the turn-up, {card}.", last,
            card);
    }
}

static void say_stock(const Observation *seen, const Facts *facts, Out *out) {
    if (facts->draws_left > 1) {
        SAY(out, "{count} draws are left.", facts->draws_left);
        out_char(out, ' ');
    }
    if (facts->draws_left > 0) {
        say_who_draws_turn_up(seen, facts, out);
    } else if (seen->seats == 2) {
        SAY(out, "The stock is gone, so no card is hidden.");
    } else {
        SAY(out, "The stock is gone.");
    }
}

static void say_trick(const Observation *seen, const Facts *facts, Out *out) {
    const Trick *trick = &seen->tricks[seen->trick_count];
    (void)facts;
    if (seen->seats == 2 || observed_cards_down(seen) == 0) return;
    int place = (trick->winner - trick->leader + seen->seats) % seen->seats;
    Said card = said_card(seen->played[seen->trick_count * seen->seats + place], seen->deck);
    if (trick->winner % seen->sides == seen->seat % seen->sides) {
        SAY(out, "Your partner's {card} is taking the trick, which holds {points} point{s}.", card,
            trick->points);
    } else {
        SAY(out, "An opponent's {card} is taking the trick, which holds {points} point{s}.", card,
            trick->points);
    }
}

static void say_their_trumps(const Observation *seen, const Facts *facts, Out *out) {
    const HandFacts *hand = &facts->others[0];
    if (seen->seats > 2) return;
    if (!facts->trumps_out) {
        SAY(out, "The opponent holds no trump.");
    } else if (facts->draws_left == 0) {
        SAY(out, "The opponent holds {count} trump{s}.", cards_count(facts->trumps_out));
    } else if (percent(hand->holds_trump) == percent(hand->blind_trump)) {
        SAY(out, "The opponent holds a trump: {chance}%.", percent(hand->holds_trump));
    } else {
        SAY(out,
            "The opponent holds a trump: {chance}% by their play, {blind}% by the cards alone.",
            percent(hand->holds_trump), percent(hand->blind_trump));
    }
}

static void say_who_has_trumps(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats == 2 || !facts->trumps_out) return;
    int next = percent(facts->others[0].holds_trump),
        before = percent(facts->others[seen->seats - 2].holds_trump);
    if (seen->seats == 4 && !facts->others[1].all_known) {
        SAY(out,
            "Chances of holding a trump: the next player {next}%, your partner {partner}%, the "
            "player before you {before}%.",
            next, percent(facts->others[1].holds_trump), before);
    } else {
        SAY(out,
            "Chances of holding a trump: the next player {next}%, the player before you {before}%.",
            next, before);
    }
}

static void say_partners_hand(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats < 4 || facts->draws_left > 0) return;
    if (facts->others[1].all_known) {
        SAY(out, "Your partner's hand: {cards}.",
            said_set_or_none(facts->others[1].known, seen, out));
    } else {
        SAY(out, "Partners may now show their hands, which would make this advice better.");
    }
}

static void say_their_style(const Observation *seen, const Facts *facts, Out *out) {
    if (seen->seats == 2 && facts->draws_left > 0 && facts->others[0].by_rule)
        SAY(out, "They seem to play by simple rules of thumb, and the chances allow for that.");
}

static arb_card likeliest(const HandFacts *hand, arb_cards cards) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (hand->holds[cards_first(cards)] >= hand->holds[best]) best = cards_first(cards);
    return best;
}

static void print_likeliest(Out *out, const Said *value) {
    enum { MOST_SHOWN = 5 };
    const Facts *facts = value->subject;
    arb_cards rest = facts->out;
    for (int shown = 0; rest && shown < MOST_SHOWN; shown++) {
        arb_card card = likeliest(facts->others, rest);
        rest ^= card_bit(card);
        if (shown > 0) out_string(out, ", ");
        briscola_print_card(out, card, (arb_deck)value->detail);
        out_format(out, " %d%%", percent(facts->others[0].holds[card]));
    }
}

static void say_their_cards(const Observation *seen, const Facts *facts, Out *out) {
    Said cards = {print_likeliest, 0, facts, (int)seen->deck};
    if (seen->seats > 2) return;
    if (facts->draws_left == 0) {
        SAY(out, "Their hand: {cards}.", said_set_or_none(facts->out, seen, out));
    } else if (seen->played_count == 0) {
        SAY(out, "They have not played yet, so any card is as likely as another.");
    } else {
        SAY(out, "Their likeliest cards: {cards}.", cards);
    }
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
    briscola_json_set(json, "trumps_out", facts->trumps_out, seen->rules, seen->deck);
    briscola_json_set(json, "high_cards_out", facts->high_out, seen->rules, seen->deck);
    json_add_fraction(json, "opponent_has_trump", facts->others[0].holds_trump, ARB_CERTAIN);
    json_holds(json, "opponent_holds", &facts->others[0], facts->out, seen->deck);
    json_hands(seen, facts, json);
    json_close(json);
}

void briscola_json_facts(const Observation *seen, const Facts *facts, Text reason, Json *json) {
    json_open_array(json, "notes");
    if (!text_empty(reason)) json_add_text(json, NULL, reason);
    for (Sentence *const *say = SENTENCES; *say; say++) {
        Out sentence = out_draft(json->out);
        (*say)(seen, facts, &sentence);
        if (!text_empty(out_contents(&sentence)))
            json_add_text(json, NULL, out_contents(&sentence));
        out_free_draft(&sentence, json->out);
    }
    json_close(json);
    json_facts(seen, facts, json);
}
