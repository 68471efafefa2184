#include "briscola/search/review.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/referee.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/turn.h"
#include "core/language.h"

/* The least that a move gives up, for a better card to be named and then for each mark. */
static const int LEAST_LOSS[ARB_MARK_COUNT] = {50, 200, 500, 1000};
enum { CLEAR_ERRORS = 3 }; /* standard errors that are taken off a loss first */

enum { UNPAIRED_NOISE = VALUE_WIN / 80 }; /* between two searches, which share no deals */

typedef struct {
    const arb_search *search;
    Observation observations[ARB_DECK_SIZE];
    Review *review;
    atomic_bool cancelled;
} Reviewer;

static Estimate estimate_of(const Evaluation *evaluation, arb_card card) {
    const Estimate *estimate = evaluation->cards;
    while (estimate->card != card) estimate++;
    return *estimate;
}

static void mark_move(unsigned rules, Estimate best, Estimate played, MoveReview *move) {
    move->before = briscola_chance(best.value, best.sure);
    move->after = briscola_chance(played.value, played.sure);
    move->draw_before = best.draw;
    move->draw_after = played.draw;
    int doubt = CLEAR_ERRORS * played.noise * (ARB_CERTAIN / 2) / VALUE_WIN;
    for (int mark = 0; mark < ARB_MARK_COUNT; mark++) {
        if (move->before - move->after - doubt < LEAST_LOSS[mark]) break;
        move->better = briscola_card_with_counterpart(rules, best.card);
        move->mark = (arb_briscola_mark)mark;
    }
}

static void judge_move(const Observation *seen, const arb_search *search, MoveReview *move) {
    Network network = network_for(seen->seats);
    InfoState info;
    briscola_info_state(seen, &info);
    Evaluation evaluation = briscola_evaluate(&network, &info, &briscola_review_effort, search);
    Estimate best = evaluation.cards[0];
    Estimate played = estimate_of(&evaluation, card_counterpart(seen->rules, move->card));
    move->missed_swap = briscola_info_swap(&info);
    if (move->missed_swap) {
        Estimate swapped =
            briscola_evaluate(&network, &info, &briscola_review_effort, search).cards[0];
        best = swapped.value > played.value ? swapped : played;
        if (!best.sure || !played.sure) played.noise += UNPAIRED_NOISE;
    }
    mark_move(seen->rules, best, played, move);
}

static void review_move(void *data, size_t index, unsigned worker) {
    Reviewer *reviewer = data;
    uint64_t total = (uint64_t)reviewer->review->move_count;
    if (worker == 0 && !search_report(reviewer->search, TRANSLATABLE("reviewing"), index, total))
        reviewer->cancelled = true;
    if (reviewer->cancelled) return;
    arb_search alone = {0};
    if (reviewer->search) alone = (arb_search){reviewer->search->budget, reviewer->search->seed};
    judge_move(&reviewer->observations[index], &alone, &reviewer->review->moves[index]);
}

static arb_status list_moves(const Record *record, Reviewer *reviewer, Refusal *error) {
    Review *review = reviewer->review;
    Table game;
    TRY(briscola_start(&record->deal, &game, error));
    TRY(briscola_check_playable(&game, error));
    arb_card moves[MOST_MOVES];
    for (int i = 0, count = briscola_moves(&record->game, moves); i < count; i++) {
        if (moves[i] != ARB_SWAP && record_knows_hand(record, game.to_move)) {
            TRY(briscola_observe_record(record, &game, &reviewer->observations[review->move_count],
                                        error));
            review->moves[review->move_count++] =
                (MoveReview){game.played_count, game.to_move, moves[i], ARB_NO_CARD};
        }
        TRY(briscola_play(&game, moves[i], error));
    }
    return ARB_OK;
}

/* A side's chance with a round to play, when it has `points` from the round before. */
static int chance_with(int points) {
    return briscola_chance(briscola_lead_value(2 * points - ARB_DECK_POINTS, true), false);
}

static int chance_at_start(const Record *record, int side) {
    if (match_next_round(&record->match) == ARB_SECOND_ROUND)
        return chance_with(record->match.points[side]);
    return ARB_CERTAIN / record->game.sides;
}

static void note_result(const Record *record, int side, SideReview *review) {
    const int *points = record->game.points;
    arb_briscola_round round = match_next_round(&record->match);
    if (round == ARB_FIRST_ROUND) {
        review->end = chance_with(points[side]);
        return;
    }
    int most = 0;
    for (int other = 0; other < record->game.sides; other++)
        if (other != side && points[other] > most) most = points[other];
    int lead = points[side] - most;
    if (round == ARB_SECOND_ROUND) lead += 2 * record->match.points[side] - ARB_DECK_POINTS;
    review->end = briscola_chance(briscola_lead_value(lead, false), true);
    review->draw = lead == 0;
}

static void add_moves(const Table *game, int seat, Review *review) {
    SideReview *own = &review->seats[seat];
    for (const MoveReview *move = review->moves; move < review->moves + review->move_count;
         move++) {
        bool ours = game_side(game, move->seat) == game_side(game, seat);
        if (move->seat != seat) {
            if (review->others_judged)
                *(ours ? &own->lost_by_partner : &own->gained) += move->before - move->after;
            continue;
        }
        own->lost += move->before - move->after;
        own->marks[move->mark]++;
        own->end = move->after;
        own->draw = move->draw_after;
    }
}

static void sum_up(const Record *record, Review *review) {
    const Table *game = &record->game;
    review->others_judged = !record->own_hand_only && game->sides == 2;
    for (int seat = 0; seat < game->seats; seat++) {
        if (!record_knows_hand(record, seat)) continue;
        SideReview *own = &review->seats[seat];
        int start = chance_at_start(record, game_side(game, seat));
        *own = (SideReview){true, start, start};
        add_moves(game, seat, review);
        if (game_over(game)) note_result(record, game_side(game, seat), own);
        own->luck = own->end - own->start + own->lost + own->lost_by_partner - own->gained;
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
    Reviewer reviewer = {search, .review = review};
    TRY(check_record(record, error));
    TRY(list_moves(record, &reviewer, error));
    search_each(search, (size_t)review->move_count, review_move, &reviewer);
    if (reviewer.cancelled)
        return REFUSE(error, ARB_LIMIT, "review-cancelled", "the review was cancelled");
    sum_up(record, review);
    return ARB_OK;
}
