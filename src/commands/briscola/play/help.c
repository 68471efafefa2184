#include "commands/briscola/play/help.h"

#include "commands/briscola/play/seating.h"
#include "commands/prose.h"

static void print_order(Out *out, const Said *value) {
    const Table *game = value->subject;
    for (int place = ARB_ACE; place >= 0; place--) {
        arb_card card = 0;
        while (card_counterpart(game->rules, card) != place) card++;
        if (place < ARB_ACE) out_string(out, ", ");
        out_string(out, briscola_rank_word(out->language, card_rank(card), game->deck));
    }
}

static void print_wrapped(const arb_host *host, const char *english, Out *out) {
    prose_print(out, host, text_of(translated(out->language, english)), 0, 0);
}

void play_print_rules(const arb_host *host, const Record *record, Out *out) {
    unsigned rules = record->game.rules;
    SAY_LINE(out,
             "Any card may be played: type its number or its name. The highest trump takes\n"
             "the trick, or else the highest card of the suit led. From the top, the order is\n"
             "{ranks}.",
             ((Said){print_order, .subject = &record->game}));
    if (rules & ARB_RULE_BISCA)
        print_wrapped(
            host,
            TRANSLATABLE(
                "The first five are worth 11, 10, 4, 3 and 2 points, and the rest nothing."),
            out);
    if (rules & ARB_RULE_SWAP)
        print_wrapped(host,
                      TRANSLATABLE("Once your side has taken a trick, you may give the 7 of trumps "
                                   "for a higher turn-up, or the 2 for a 7, 6, 5 or 4."),
                      out);
    if (in_pairs(record))
        print_wrapped(host,
                      TRANSLATABLE("Partners sit opposite and add their points. For the last three "
                                   "tricks they see each other's hands."),
                      out);
}
