/* The reason for advice that looks wasteful, in words. */
#include "briscola/search/player/big_trump.h"
#include "commands/briscola/best.h"

enum { CLOSE_CALL = ARB_CERTAIN / 100 };

static void say_motive(const Observation *seen, arb_card card, const BigTrump *spent, Out *out) {
    Said big = said_card(card, seen->deck), smaller = said_card(spent->smaller, seen->deck);
    Said threat = said_card(spent->threat, seen->deck);
    int points = card_worth(seen->rules, card);
    if (spent->motive == WINS_NOW && observed_round(seen) == ARB_SINGLE_ROUND) {
        SAY(out,
            "{smaller} would take this trick too, but the {points} points of {big} win the round "
            "now.",
            smaller, points, big);
    } else if (spent->motive == WINS_NOW) {
        SAY(out,
            "{smaller} would take this trick too, but the {points} points of {big} win the match "
            "now.",
            smaller, points, big);
    } else if (spent->motive == COULD_BE_LOST && spent->threat_count > 1) {
        SAY(out,
            "{smaller} would take this trick too, but {big} banks its {points} points now, and "
            "could later fall to {threat} or higher.",
            smaller, big, points, threat);
    } else if (spent->motive == COULD_BE_LOST) {
        SAY(out,
            "{smaller} would take this trick too, but {big} banks its {points} points now, and "
            "could later fall to {threat}.",
            smaller, big, points, threat);
    } else if (spent->motive == EQUALS) {
        SAY(out,
            "{smaller} would take this trick too, but {big} banks its {points} points now, and no "
            "trump still out beats {kept}.",
            smaller, big, points, smaller);
    } else {
        SAY(out,
            "{smaller} would take this trick too, but {big} banks its {points} points now, and "
            "keeps {kept}, which can take a later trick or be let go cheaply.",
            smaller, big, points, smaller);
    }
}

bool briscola_print_reason(const Observation *seen, const Choice *choice, Out *out) {
    BigTrump spent = briscola_big_trump(seen, choice);
    if (spent.motive == NO_BIG_TRUMP) return false;
    say_motive(seen, choice->card, &spent, out);
    if (spent.motive == WINS_NOW || spent.gain >= CLOSE_CALL) return true;
    out_char(out, ' ');
    SAY(out, spent.gain == 0 ? TRANSLATABLE("The chances are the same.")
                             : TRANSLATABLE("It is a close call."));
    return true;
}
