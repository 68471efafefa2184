#include "briscola/notation/moves.h"

#include "briscola/notation/card.h"
#include "briscola/notation/pile.h"
#include "briscola/rules/record.h"

static arb_status scan_card_in_trick(Text *text, Spelling *spelling, Table *game, int trick,
                                     arb_card *card, Refusal *error) {
    arb_status status = briscola_scan_card(text, spelling, card, error);
    game->deck = spelling_shown_deck(spelling);
    if (status != ARB_OK) refusal_in(error, "trick", (uint64_t)trick);
    return status;
}

/* Skips what may stand between moves, as in "7d - Kd (drew: Qs)". False at the end. */
static bool scan_move_gap(Text *text) {
    while (briscola_scan_gap(text))
        if (!scan_char(text, '-') && !scan_char(text, ':')) return true;
    return false;
}

/* "swap", or "swap(3)". No card is one digit alone, so a bracket that holds one is a seat. */
static bool scan_swap(Text *text, int *seat) {
    if (!scan_phrase(text, "swap")) return false;
    Text rest = *text;
    if (!scan_char(&rest, '(')) return true;
    rest = text_trim(rest);
    if (text_empty(rest) || *rest.at < '1' || *rest.at > '9') return true;
    int named = *rest.at++ - '1';
    if (!scan_char(&rest, ')')) return true;
    *seat = named;
    *text = rest;
    return true;
}

arb_status briscola_play_moves(Text text, Spelling *spelling, Record *record, Refusal *error) {
    Table *game = &record->game;
    while (scan_move_gap(&text)) {
        arb_card move = ARB_SWAP;
        if (scan_phrase(&text, "drew") || scan_phrase(&text, "draw") ||
            scan_phrase(&text, "draws")) {
            scan_move_gap(&text);
            TRY(scan_card_in_trick(&text, spelling, game, game->trick_count, &move, error));
            TRY(briscola_record_draw(record, move, error));
            continue;
        }
        int seat = ANY_SEAT;
        if (!scan_swap(&text, &seat))
            TRY(scan_card_in_trick(&text, spelling, game, game->trick_count + 1, &move, error));
        TRY(seat == ANY_SEAT ? briscola_record_move(record, move, error)
                             : briscola_record_swap(record, seat, error));
    }
    return ARB_OK;
}

bool briscola_mentions_swap(Text text) {
    for (; !text_empty(text); text.at++)
        if (to_lower(*text.at) == 's' && scan_phrase(&text, "swap")) return true;
    return false;
}

static arb_status add_swap(int seat, StatedPosition *stated, Refusal *error) {
    if (stated->swap_count == ARB_MOST_SWAPS)
        return REFUSE(error, ARB_ILLEGAL, "too-many-swaps", "a round has at most {most} swaps",
                      ARB_MOST_SWAPS);
    stated->swaps[stated->swap_count++] = (StatedSwap){stated->played_count, seat};
    return ARB_OK;
}

arb_status briscola_read_stated_moves(Text text, Spelling *spelling, arb_card played[ARB_DECK_SIZE],
                                      StatedPosition *stated, Refusal *error) {
    stated->played = played;
    while (scan_move_gap(&text) && stated->played_count < ARB_DECK_SIZE) {
        int seat = ANY_SEAT;
        TRY(scan_swap(&text, &seat)
                ? add_swap(seat, stated, error)
                : briscola_scan_card(&text, spelling, &played[stated->played_count++], error));
    }
    return ARB_OK;
}
