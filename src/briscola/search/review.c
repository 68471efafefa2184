#include "briscola/search/review.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/referee.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/turn.h"

static const Effort REVIEW_EFFORT = {BY_NETWORK, .memory = TRICK_COUNT, .tricks = 3,
                                     .least_deals = 2048, .nodes = 100000};

/* The least that a move gives up, for a better card to be named and then for each mark. */
static const int LEAST_LOSS[ARB_MARK_COUNT] = {50, 200, 500, 1000};
enum { CLEAR_ERRORS = 3 }; /* standard errors that are taken off a loss first */

typedef struct {
    Network network;
    const arb_search *search;
    Observation observations[ARB_DECK_SIZE];
    Review *review;
    atomic_bool cancelled;
} Reviewer;

static void mark_move(const Evaluation *evaluation, MoveReview *move) {
    const Estimate *best = &evaluation->cards[0], *played = best;
    for (int i = 1; i < evaluation->count; i++)
        if (evaluation->cards[i].card == move->card) played = &evaluation->cards[i];
    move->before = briscola_chance(best->value, evaluation->exact);
    move->after = briscola_chance(played->value, evaluation->exact);
    move->draw_before = best->draw;
    move->draw_after = played->draw;
    int doubt = CLEAR_ERRORS * played->noise * (ARB_CERTAIN / 2) / VALUE_WIN;
    for (int mark = 0; mark < ARB_MARK_COUNT; mark++) {
        if (move->before - move->after - doubt < LEAST_LOSS[mark]) break;
        move->better = best->card;
        move->mark = (arb_briscola_mark)mark;
    }
}

static void review_move(void *data, size_t index, unsigned worker) {
    Reviewer *reviewer = data;
    uint64_t total = (uint64_t)reviewer->review->move_count;
    if (worker == 0 && !search_report(reviewer->search, "reviewing", index, total))
        reviewer->cancelled = true;
    if (reviewer->cancelled) return;
    InfoState info;
    briscola_info_state(&reviewer->observations[index], &info);
    arb_search alone = {0};
    if (reviewer->search) alone = (arb_search){reviewer->search->budget, reviewer->search->seed};
    Evaluation evaluation = briscola_evaluate(&reviewer->network, &info, &REVIEW_EFFORT, &alone);
    mark_move(&evaluation, &reviewer->review->moves[index]);
}

static arb_status list_moves(const Record *record, Reviewer *reviewer, Refusal *error) {
    Review *review = reviewer->review;
    Table game;
    TRY(briscola_start(&record->deal, &game, error));
    TRY(briscola_check_playable(&game, error));
    for (int number = 0; number < record->game.played_count && number < ARB_DECK_SIZE; number++) {
        arb_card card = record->game.played[number];
        if (record_knows_hand(record, game.to_move)) {
            Observation *seen = &reviewer->observations[review->move_count];
            TRY(briscola_observe_turn(&game, &record->match, seen, error));
            review->moves[review->move_count++] =
                (MoveReview){number, game.to_move, card, ARB_NO_CARD};
        }
        TRY(briscola_play(&game, card, error));
    }
    return ARB_OK;
}

/* The seat's chance with a round to play, when it has `points` from the round before. */
static int chance_with(int points) {
    PublicState level = briscola_state_start(0, ARB_FIRST_ROUND, 0);
    return briscola_chance(briscola_state_value(&level, 0, 2 * points - ARB_DECK_POINTS), false);
}

static void note_result(const Record *record, int seat, SideReview *side) {
    int points = record->game.points[seat];
    arb_briscola_round round = match_next_round(&record->match);
    if (round == ARB_FIRST_ROUND) {
        side->end = chance_with(points);
        return;
    }
    int carried = round == ARB_SECOND_ROUND ? record->match.points[seat] : ARB_DECK_POINTS / 2;
    arb_verdict verdict = briscola_verdict(carried, points);
    side->end = ((int)verdict + 1) * ARB_CERTAIN / 2;
    side->draw = verdict == ARB_DRAW;
}

static void sum_up(const Record *record, Review *review) {
    SideReview *sides = review->sides;
    bool second = record->match.format == ARB_TWO_ROUNDS && record->match.rounds > 0;
    for (int seat = 0; seat < 2; seat++) {
        if (!record_knows_hand(record, seat)) continue;
        int start = second ? chance_with(record->match.points[seat]) : ARB_CERTAIN / 2;
        sides[seat] = (SideReview){true, start, start};
    }
    for (int i = 0; i < review->move_count; i++) {
        const MoveReview *move = &review->moves[i];
        sides[move->seat].lost += move->before - move->after;
        sides[move->seat].marks[move->mark]++;
        sides[move->seat].end = move->after;
        sides[move->seat].draw = move->draw_after;
    }
    for (int seat = 0; seat < 2; seat++) {
        SideReview *side = &sides[seat];
        if (!side->judged) continue;
        if (game_over(&record->game)) note_result(record, seat, side);
        side->luck = side->end - side->start + side->lost - sides[!seat].lost;
    }
}

static arb_status check_record(const Record *record, Refusal *error) {
    const Match *match = &record->match;
    for (int seat = 0; seat < 2 && match->format == ARB_TWO_ROUNDS; seat++)
        if (match->points[seat] < 0 || match->points[seat] > ARB_DECK_POINTS)
            return REFUSE(error, ARB_ILLEGAL, "impossible-points-carried",
                          "a round gives 0 to 120 points, not {points}", match->points[seat]);
    return ARB_OK;
}

arb_status briscola_review(const Record *record, const arb_search *search, Review *review,
                           Refusal *error) {
    *review = (Review){0};
    Reviewer reviewer = {network_built_in(), search, .review = review};
    TRY(check_record(record, error));
    TRY(list_moves(record, &reviewer, error));
    search_each(search, (size_t)review->move_count, review_move, &reviewer);
    if (reviewer.cancelled)
        return REFUSE(error, ARB_LIMIT, "review-cancelled", "the review was cancelled");
    sum_up(record, review);
    return ARB_OK;
}
