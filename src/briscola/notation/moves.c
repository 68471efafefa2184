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
        if (!scan_phrase(&text, "swap"))
            TRY(scan_card_in_trick(&text, spelling, game, game->trick_count + 1, &move, error));
        TRY(briscola_record_move(record, move, error));
    }
    return ARB_OK;
}
