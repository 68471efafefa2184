/* The reason for advice that looks wasteful, in words. */
#include "briscola/search/player/big_trump.h"
#include "commands/briscola/best.h"

enum { CLOSE_CALL = ARB_CERTAIN / 100 };

static void say_motive(const Observation *seen, arb_card card, const BigTrump *spent, Out *out) {
    const char *big = briscola_card_name(card, seen->deck);
    const char *smaller = briscola_card_name(spent->smaller, seen->deck);
    int points = card_worth(seen->rules, card);
    out_format(out, "%s would take this trick too, but ", smaller);
    if (spent->motive == WINS_NOW) {
        out_format(out, "the %d points of %s win the %s now.", points, big,
                   observed_round(seen) == ARB_SINGLE_ROUND ? "round" : "match");
        return;
    }
    out_format(out, "%s banks its %d points now", big, points);
    if (spent->motive == COULD_BE_LOST) {
        out_string(out, ", and could later fall to ");
        briscola_print_card(out, spent->threat, seen->deck);
        out_string(out, spent->threat_count > 1 ? " or higher." : ".");
    } else if (spent->motive == EQUALS) {
        out_format(out, ", and no trump still out beats %s.", smaller);
    } else {
        out_format(out, ", and keeps %s, which can take a later trick or be let go cheaply.",
                   smaller);
    }
}

bool briscola_print_reason(const Observation *seen, const Choice *choice, Out *out) {
    BigTrump spent = briscola_big_trump(seen, choice);
    if (spent.motive == NO_BIG_TRUMP) return false;
    say_motive(seen, choice->card, &spent, out);
    if (spent.motive != WINS_NOW && spent.gain < CLOSE_CALL)
        out_string(out, spent.gain == 0 ? " The chances are the same." : " It is a close call.");
    return true;
}
