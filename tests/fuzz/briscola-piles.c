/* Any pile that is read holds different cards, and reads the same from their short forms. */
#include "briscola/notation/card.h"
#include "briscola/notation/score.h"
#include "core/clean.h"
#include "core/out.h"

#include <stdlib.h>

static void check_pile(const Pile *pile, arb_deck deck) {
    Out names = {0};
    Pile again;
    for (int i = 0; i < pile->count; i++)
        out_format(&names, "%s ", arb_briscola_card_name(pile->cards[i], deck));
    if (briscola_read_pile(out_contents(&names), &(Spelling){deck}, &again, NULL) != ARB_OK)
        abort();
    if (again.set != pile->set || cards_count(pile->set) != pile->count) abort();
    out_free(&names);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *buffer = malloc(size + 1);
    Text text = {(const char *)data, (const char *)data + size};
    bool clean = buffer && text_clean(text, buffer, &text, NULL) == ARB_OK;
    for (arb_deck deck = 0; clean && deck <= ARB_SPANISH_DECK; deck++) {
        Pile piles[3];
        Refusal error;
        int count;
        Score score = {{deck, .follows = true}, deck == ARB_SPANISH_DECK ? ARB_RULE_BISCA : 0};
        if (briscola_read_score_line(text, &score, &error) == ARB_OK &&
            score.points[0] + score.points[1] > 2 * ARB_DECK_POINTS)
            abort();
        briscola_cards_called(text, &score.spelling);
        briscola_read_suit(text, &score.spelling, &(arb_suit){0}, &error);
        if (briscola_read_piles(text, &(PileSyntax){&(Spelling){deck}, "pile", 3}, piles, &count,
                                &error))
            continue;
        for (int i = 0; i < count; i++) check_pile(&piles[i], deck);
    }
    free(buffer);
    return 0;
}
