/* The functions of arbitro/magic_log.h. */
#include "magic/api/advice.h"
#include "magic/api/convert.h"
#include "magic/notation/log/board_fit.h"
#include "magic/notation/log/reader.h"
#include "magic/search/review/review.h"

#include <stdlib.h>

arb_magic_log *arb_magic_log_new(void) { return log_reader_new(); }

arb_status arb_magic_log_feed(arb_magic_log *log, const void *bytes, size_t size,
                              arb_error *error) {
    if (!log || (!bytes && size > 0)) return refuse_arguments("a log and bytes are needed", error);
    const char *start = bytes ? bytes : "";
    Refusal refusal;
    return refusal_export(log_reader_feed(log, (Text){start, start + size}, &refusal), &refusal,
                          error);
}

arb_status arb_magic_log_finish(arb_magic_log *log, arb_error *error) {
    if (!log) return refuse_arguments("a log is needed", error);
    Refusal refusal;
    return refusal_export(log_reader_end(log, &refusal), &refusal, error);
}

void arb_magic_log_free(arb_magic_log *log) { log_reader_free(log); }

static const LogGame *game_at(const arb_magic_log *log, size_t at) {
    return log && at < log_reader_games(log)->count ? &log_reader_games(log)->items[at] : NULL;
}

static const LogTurn *turn_at(const LogGame *game, size_t at) {
    return game && at < game->turns.count ? &game->turns.items[at] : NULL;
}

bool arb_magic_log_get_game(const arb_magic_log *log, size_t game, arb_magic_log_game *found) {
    const LogGame *known = game_at(log, game);
    if (known && found)
        *found = (arb_magic_log_game){known->result, known->turns.count, known->started};
    return known && found;
}

bool arb_magic_log_get_turn(const arb_magic_log *log, size_t game, size_t turn,
                            arb_magic_log_turn *found) {
    const LogTurn *known = turn_at(game_at(log, game), turn);
    if (!known || !found) return false;
    uint8_t seat = game_at(log, game)->seat;
    *found = (arb_magic_log_turn){known->number,          known->active_seat == seat,
                                  turn_has_combat(known), known->is_stale,
                                  known->life[seat - 1],  known->life[other_seat(seat) - 1]};
    return true;
}

arb_status arb_magic_log_board(const arb_magic_log *log, size_t game, size_t turn,
                               arb_magic_log_step step, const arb_magic_cards *cards, char **text,
                               arb_error *error) {
    const LogTurn *known = turn_at(game_at(log, game), turn);
    if (text) *text = NULL;
    if (!known || !text || (unsigned)step >= LOG_STEP_COUNT)
        return refuse_arguments("a turn of a finished log, a step and a text are needed", error);
    CardDatabase database = {0};
    LoggedPosition logged = {0};
    Refusal refusal;
    arb_status status = cards_import(cards, &database, &refusal);
    if (status == ARB_OK) status = logged_position_read(known, step, &database, &logged, &refusal);
    if (status == ARB_OK && !logged.is_read) status = logged_position_refuse(&logged, &refusal);
    out_char(&logged.text, 0);
    if (status == ARB_OK && logged.text.status != ARB_OK) status = REFUSE_MEMORY(&refusal);
    if (status == ARB_OK) {
        *text = logged.text.bytes;
        logged.text = (Out){0};
    }
    logged_position_free(&logged);
    cards_free(&database);
    return refusal_export(status, &refusal, error);
}

void arb_magic_log_board_free(char *text) { free(text); }

static arb_magic_log_review review_export(const LogReview *review) {
    Prospects played = review->played.choices->prospects, best = review->best.choices->prospects;
    return (arb_magic_log_review){true,
                                  review->finding,
                                  review_is_mistake(review),
                                  review->excuses,
                                  verdict_export(played.verdict),
                                  verdict_export(best.verdict),
                                  played.chance,
                                  best.chance};
}

arb_status arb_magic_log_review_turn(const arb_magic_log *log, size_t game, size_t turn,
                                     const arb_magic_cards *cards, const arb_search *search,
                                     arb_magic_log_review *review, arb_error *error) {
    const LogGame *played = game_at(log, game);
    const LogTurn *known = turn_at(played, turn);
    if (!known || !review)
        return refuse_arguments("a turn of a finished log and a review are needed", error);
    CardDatabase database = {0};
    LoggedPosition logged = {0};
    LogReview found = {0};
    Refusal refusal;
    arb_status status = cards_import(cards, &database, &refusal);
    if (status == ARB_OK)
        status = logged_position_read(known, turn_step_of_choice(played, known), &database, &logged,
                                      &refusal);
    if (status == ARB_OK && logged.is_read)
        status = log_review(played, &logged, search ? search : &(arb_search){0}, &found, &refusal);
    *review = status == ARB_OK && found.state == JUDGED ? review_export(&found)
                                                        : (arb_magic_log_review){0};
    log_review_free(&found);
    logged_position_free(&logged);
    cards_free(&database);
    return refusal_export(status, &refusal, error);
}
