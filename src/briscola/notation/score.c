#include "briscola/notation/score.h"

static void count_points(Score *score) {
    score->points[0] = cards_points(score->piles[0].set);
    score->points[1] = score->rounds == ROUNDS ? cards_points(score->piles[1].set) : 0;
}

arb_status briscola_read_rounds(Text one, Text two, arb_deck deck, Score *score, Refusal *error) {
    score->rounds = ROUNDS;
    for (int i = 0; i < ROUNDS; i++) {
        arb_status status = briscola_read_pile(i == 0 ? one : two, deck, &score->piles[i], error);
        if (status != ARB_OK) refusal_in(error, "pile", (uint64_t)i + 1);
        TRY(status);
    }
    count_points(score);
    return ARB_OK;
}

arb_status briscola_read_score(Text text, arb_deck deck, Score *score, Refusal *error) {
    PileSyntax syntax = {deck, "pile", ROUNDS};
    TRY(briscola_read_piles(text, &syntax, score->piles, &score->rounds, error));
    count_points(score);
    return ARB_OK;
}

/* The comma of a line that has no other mark between its cards but spaces, or NULL. */
static const char *lone_comma(Text line) {
    const char *comma = memchr(line.at, ',', text_size(line));
    if (!comma) return NULL;
    for (const char *at = line.at; at < line.end; at++)
        if (at != comma && strchr(",/;|\t[({", *at)) return NULL;
    return comma;
}

/* A lone comma among cards that otherwise have spaces between them parts two piles, as a
 * spreadsheet writes two cells. Between just two cards it is the comma of a list. */
arb_status briscola_read_score_line(Text line, arb_deck deck, Score *score, Refusal *error) {
    arb_status status = briscola_read_score(line, deck, score, error);
    bool maybe_cells = status == ARB_OK ? score->rounds == 1 : status == ARB_ILLEGAL;
    const char *comma = maybe_cells ? lone_comma(line) : NULL;
    if (!comma) return status;
    Score cells;
    TRY(briscola_read_rounds((Text){line.at, comma}, (Text){comma + 1, line.end}, deck, &cells,
                             error));
    if (cells.piles[0].count + cells.piles[1].count <= 2) return status;
    *score = cells;
    return ARB_OK;
}
