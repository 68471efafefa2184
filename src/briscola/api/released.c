/* The released functions that can refuse. */
#include "arbitro/classic.h"
#include "briscola/notation/record.h"
#include "briscola/search/player/choose.h"

#include <stdlib.h>

static arb_status refuse_null(const char *what, arb_error *error) {
    Refusal refusal;
    return refusal_export(REFUSE(&refusal, ARB_USAGE, "null-argument", "{what} is NULL", what),
                          &refusal, error);
}

arb_status arb_briscola_shuffle(int seats, uint64_t seed, uint64_t number, arb_briscola_deal *deal,
                                arb_error *error) {
    if (!deal) return refuse_null("the deal", error);
    Refusal refusal;
    return refusal_export(briscola_shuffle_deal(seats, seed, number, deal, &refusal), &refusal,
                          error);
}

arb_status arb_briscola_start(const arb_briscola_deal *deal, arb_briscola_game *game,
                              arb_error *error) {
    if (!deal || !game) return refuse_null("the deal or the game", error);
    Refusal refusal;
    return refusal_export(briscola_start(deal, game, &refusal), &refusal, error);
}

arb_status arb_briscola_play(arb_briscola_game *game, arb_card move, arb_error *error) {
    if (!game) return refuse_null("the game", error);
    Refusal refusal;
    return refusal_export(briscola_play(game, move, &refusal), &refusal, error);
}

arb_status arb_briscola_view_of(const arb_briscola_game *game, const arb_briscola_match *match,
                                arb_briscola_view *view, arb_error *error) {
    if (!game || !view) return refuse_null("the game or the view", error);
    Refusal refusal;
    return refusal_export(briscola_view_of(game, match, view, &refusal), &refusal, error);
}

arb_status arb_briscola_solve(const arb_briscola_game *game, const arb_search *search,
                              arb_briscola_solution *solution, arb_error *error) {
    if (!game || !solution) return refuse_null("the game or the solution", error);
    Refusal refusal;
    return refusal_export(briscola_solve(game, search, solution, &refusal), &refusal, error);
}

arb_status arb_briscola_choose(const arb_briscola_view *view, arb_briscola_player player,
                               const arb_search *search, arb_briscola_choice *choice,
                               arb_error *error) {
    if (!view || !choice) return refuse_null("the view or the choice", error);
    Refusal refusal;
    return refusal_export(briscola_choose_in_view(view, player, search, choice, &refusal), &refusal,
                          error);
}

arb_status arb_briscola_review_game(const arb_briscola_record *record, const arb_search *search,
                                    arb_briscola_review *review, arb_error *error) {
    if (!record || !review) return refuse_null("the record or the review", error);
    Refusal refusal;
    return refusal_export(briscola_review(record, search, review, &refusal), &refusal, error);
}

arb_status arb_briscola_write_record(const arb_briscola_record *record,
                                     char text[ARB_RECORD_TEXT_SIZE], arb_error *error) {
    if (!record || !text) return refuse_null("the record or the text", error);
    Refusal refusal;
    return refusal_export(briscola_write_checked(record, text, &refusal), &refusal, error);
}

arb_status arb_briscola_read_pile(const char *text, arb_deck deck, arb_briscola_pile *pile,
                                  arb_error *error) {
    if (!text || !pile) return refuse_null("the text or the pile", error);
    Refusal refusal;
    arb_status status = (unsigned)deck < DECK_COUNT
                            ? briscola_read_raw_pile(text, deck, pile, &refusal)
                            : (arb_status)REFUSE(&refusal, ARB_UNKNOWN, "invalid-deck",
                                                 "no deck {number}", (int)deck);
    return refusal_export(status, &refusal, error);
}

arb_status arb_briscola_read_records(const char *bytes, size_t size, arb_briscola_record **records,
                                     size_t *count, arb_error *error) {
    if (!bytes || !records || !count) return refuse_null("an argument", error);
    Refusal refusal;
    Records read = {0};
    arb_status status = briscola_records_read((Text){bytes, bytes + size}, &read, &refusal);
    if (status != ARB_OK) free(read.games);
    *records = status == ARB_OK ? read.games : NULL;
    *count = status == ARB_OK ? read.count : 0;
    return refusal_export(status, &refusal, error);
}

void arb_briscola_free_records(arb_briscola_record *records) { free(records); }

const char *briscola_score(const char *round_one, const char *round_two) {
    Pile one, two;
    if (!round_one || !round_two) return NULL;
    if (briscola_read_raw_pile(round_one, ARB_FRENCH_DECK, &one, NULL) != ARB_OK) return NULL;
    if (briscola_read_raw_pile(round_two, ARB_FRENCH_DECK, &two, NULL) != ARB_OK) return NULL;
    return briscola_verdict_words(
        arb_briscola_verdict(cards_points(one.set), cards_points(two.set)));
}
