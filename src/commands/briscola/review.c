/* briscola review: where a game was lost, and whether by play or by luck. */
#include "commands/briscola/review.h"

#include "briscola/rules/left_out.h"

#include <stdlib.h>

const char *const briscola_mark_names[ARB_MARK_COUNT] = {
    NULL, TRANSLATABLE("inaccuracy"), TRANSLATABLE("mistake"), TRANSLATABLE("blunder")};

static const Option seat_option = {
    .name = "seat",
    .value = "N",
    .help = "whose chance the graph shows, from 1",
};

static arb_status review(const Request *request, Reviewed *reviewed, Refusal *error) {
    TRY(briscola_review(reviewed->record, &request->search, &reviewed->review, error));
    Graph *graph = &reviewed->graph;
    for (int i = 0; i < reviewed->review.move_count; i++) {
        const MoveReview *move = &reviewed->review.moves[i];
        if (move->seat != reviewed->seat) continue;
        graph->marks[graph->count] = move->mark;
        graph->draws[graph->count] = move->draw_before;
        graph->chances[graph->count++] = move->before;
    }
    if (!game_over(&reviewed->record->game)) return ARB_OK;
    const SideReview *side = &reviewed->review.seats[reviewed->seat];
    graph->draws[graph->count] = side->draw;
    graph->chances[graph->count++] = side->end;
    return ARB_OK;
}

arb_status briscola_print_review(const Request *request, const Record *record, int seat, Out *out,
                                 Refusal *error) {
    Reviewed reviewed = {record, .seat = seat};
    TRY(review(request, &reviewed, error));
    briscola_review_text(request, &reviewed, out);
    return ARB_OK;
}

static void json_move(const MoveReview *move, const Table *game, Json *json) {
    arb_deck deck = game->deck;
    json_open_object(json, NULL);
    json_add_integer(json, "trick", move->number / game->seats + 1);
    json_add_integer(json, "seat", move->seat + 1);
    briscola_json_card(json, "card", move->card, deck);
    json_add_fraction(json, "before", move->before, ARB_CERTAIN);
    json_add_fraction(json, "after", move->after, ARB_CERTAIN);
    json_add_bool(json, "draw_before", move->draw_before);
    json_add_bool(json, "draw_after", move->draw_after);
    briscola_json_card(json, "better", move->better, deck);
    json_add_bool(json, "missed_swap", move->missed_swap);
    json_add_string(json, "mark", briscola_mark_names[move->mark]);
    json_close(json);
}

static void json_side(const Reviewed *reviewed, int seat, Json *json) {
    const SideReview *side = &reviewed->review.seats[seat];
    const char *name = reviewed->record->tags.players[seat];
    json_open_object(json, NULL);
    json_add_integer(json, "seat", seat + 1);
    json_add_string(json, "name", name[0] ? name : NULL);
    json_add_fraction(json, "start", side->start, ARB_CERTAIN);
    json_add_fraction(json, "result", side->end, ARB_CERTAIN);
    json_add_bool(json, "draw", side->draw);
    json_add_fraction(json, "lost_by_play", side->lost, ARB_CERTAIN);
    json_add_fraction(json, "lost_by_partner", side->lost_by_partner, ARB_CERTAIN);
    if (reviewed->review.others_judged) {
        json_add_fraction(json, "gained_from_opponent", side->gained, ARB_CERTAIN);
    } else {
        json_add_null(json, "gained_from_opponent");
    }
    json_add_fraction(json, "luck", side->luck, ARB_CERTAIN);
    json_add_integer(json, "inaccuracies", side->marks[ARB_INACCURACY]);
    json_add_integer(json, "mistakes", side->marks[ARB_MISTAKE]);
    json_add_integer(json, "blunders", side->marks[ARB_BLUNDER]);
    json_close(json);
}

static void print_json(const Reviewed *reviewed, Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_integer(json, "seat", reviewed->seat + 1);
    json_add_bool(json, "finished", game_over(&reviewed->record->game));
    json_open_array(json, "moves");
    for (int i = 0; i < reviewed->review.move_count; i++)
        json_move(&reviewed->review.moves[i], &reviewed->record->game, json);
    json_close(json);
    json_open_array(json, "graph");
    for (int i = 0; i < reviewed->graph.count; i++) {
        json_open_object(json, NULL);
        json_add_integer(json, "trick", i + 1);
        json_add_fraction(json, "win", reviewed->graph.chances[i], ARB_CERTAIN);
        json_add_bool(json, "draw", reviewed->graph.draws[i]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "sides");
    for (int seat = 0; seat < reviewed->record->game.seats; seat++)
        if (reviewed->review.seats[seat].judged) json_side(reviewed, seat, json);
    json_close(json);
    reply_add_warnings(reply);
    json_close(json);
}

static arb_status answer(const Request *request, const Record *record, Reply *reply,
                         Refusal *error) {
    int64_t seat = record->own_hand_only ? record->own_seat + 1 : 1;
    TRY(request_integer(request, &seat_option, 1, record->game.seats, &seat, error));
    Reviewed reviewed = {record, .seat = (int)seat - 1};
    if (!record_knows_hand(record, reviewed.seat)) {
        REFUSAL_SET(error, ARB_ILLEGAL, "hand-not-in-record",
                    "this record does not hold the hand of seat {seat}", seat);
        return blame_option(&seat_option, ARB_ILLEGAL, error);
    }
    TRY(review(request, &reviewed, error));
    if (cards_count(briscola_left_out_candidates(record)) > 1)
        briscola_warn_of_left_out(request->warnings);
    if (request->json) {
        print_json(&reviewed, reply);
    } else {
        briscola_review_text(request, &reviewed, &reply->out);
    }
    return ARB_OK;
}

static arb_status run_review(const Request *request, Reply *reply, Refusal *error) {
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK) status = answer(request, records_last(&records), reply, error);
    bool one_of_many = records.count > 1 && !request_has(request, &briscola_game_option);
    if (status == ARB_OK && one_of_many && !request->json) {
        out_char(&reply->out, '\n');
        SAY_LINE(&reply->out, "This was the last of {count} games. --game N reviews another.",
                 (int64_t)records.count);
    }
    free(records.games);
    return status;
}

const Command briscola_review_command = {
    .name = "review",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "show where a game was lost, and whether by play or by luck",
    .details =
        "Judges each move of a record's last game on what that player could see, and names the "
        "better card where there was one. A move that lowers the chance to win by 2%, beyond the "
        "search's noise, is an inaccuracy; by 5% a mistake, and by 10% a blunder. The record may "
        "be unfinished, or hold only your own hand. --budget is for each move.",
    .example = "briscola review examples/briscola-match.txt",
    .options = (const Option *const[]){&briscola_game_option, &seat_option, &briscola_until_option,
                                       &briscola_deck_option, &budget_option, &seed_option, NULL},
    .run = run_review,
};
