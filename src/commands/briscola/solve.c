/* briscola solve: best play with every card known. */
#include "briscola/search/solver/solve.h"
#include "briscola/rules/points.h"
#include "briscola/rules/referee.h"
#include "commands/briscola/report.h"
#include "commands/grid.h"

#include <stdlib.h>

typedef struct {
    arb_briscola_solution solution;
    Table asked;
    Record played_out; /* along the best line */
    int left;          /* the points not yet taken */
} Answer;

static void print_json(const Answer *answer, Reply *reply) {
    Json *json = &reply->json;
    const arb_briscola_solution *solution = &answer->solution;
    const Table *game = &answer->asked;
    json_open_object(json, NULL);
    json_add_integer(json, "points", solution->values[0].least);
    briscola_json_card(json, "card", solution->values[0].card, game->deck);
    json_open_object(json, "cards");
    for (int i = 0; i < solution->value_count; i++)
        json_add_integer(json, briscola_card_name(solution->values[i].card, game->deck),
                         solution->values[i].least);
    json_close(json);
    json_add_integer(json, "seat", game->to_move + 1);
    json_add_integer(json, "taken", game->points[game->to_move]);
    json_add_integer(json, "left", answer->left);
    briscola_json_list(json, "line", solution->line, solution->line_count, game->deck);
    json_add_bool(json, "proven", solution->proven);
    json_add_integer(json, "bound", solution->values[0].most);
    json_add_integer(json, "nodes", (int64_t)solution->nodes);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_points(Out *out, const arb_briscola_value *value) {
    out_integer(out, value->least);
    if (value->most > value->least) out_format(out, " to %d", value->most);
}

static void print_values(const Request *request, const Answer *answer, Out *out) {
    Grid grid = {0};
    grid_text(&grid, "card");
    out_string(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), "points");
    grid_end_row(&grid);
    for (int i = 0; i < answer->solution.value_count; i++) {
        const arb_briscola_value *value = &answer->solution.values[i];
        briscola_print_card(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), value->card,
                            answer->asked.deck);
        print_points(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), value);
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static void print_line(const Answer *answer, Out *out) {
    enum { TRICKS_A_LINE = 10 };
    const Table *game = &answer->played_out.game;
    out_string(out, "Best line:");
    for (int trick = answer->asked.trick_count; trick < game->trick_count; trick++) {
        int shown = trick - answer->asked.trick_count;
        out_string(out, shown == 0 ? " " : shown == TRICKS_A_LINE ? ",\n           " : ", ");
        briscola_print_list(out, &game->played[trick * 2], 2, game->deck);
    }
    out_char(out, '\n');
}

static void print_text(const Request *request, const Answer *answer, Out *out) {
    const arb_briscola_value *best = &answer->solution.values[0];
    const Table *game = &answer->asked;
    briscola_print_seat(out, &answer->played_out, game->to_move);
    out_string(out, game_cards_down(game) > 0 ? " plays " : " leads ");
    briscola_print_card(out, best->card, game->deck);
    out_string(out, " and takes ");
    print_points(out, best);
    out_format(out, " of the %d point%s left.\n\n", answer->left, plural(answer->left));
    print_values(request, answer, out);
    out_char(out, '\n');
    if (!answer->solution.proven) {
        out_string(out, "Not proven: the budget ran out.\n");
        return;
    }
    if (request->explain) {
        briscola_explain_tricks(&answer->played_out, game->trick_count, out);
    } else {
        print_line(answer, out);
    }
    if (game_is_whole(game)) briscola_print_result(out, &answer->played_out);
}

/* With a record, the fault is in the file and in no option. */
static arb_status blame_deal(const Request *request, arb_status status, Refusal *error) {
    static const char *const of_hands[] = {"solving-needs-two-seats", NULL};
    static const char *const of_rules[] = {"solving-with-swap-open", NULL};
    static const char *const of_played[] = {"game-over", NULL};
    if (request->operand_count > 0) return status;
    blame_for_codes(&briscola_hands_option, of_hands, status, error);
    blame_for_codes(&briscola_rules_option, of_rules, status, error);
    return blame_for_codes(&briscola_played_option, of_played, status, error);
}

static arb_status solve(const Request *request, const Record *record, Reply *reply,
                        Refusal *error) {
    if (!record_knows_every_card(record)) {
        REFUSAL_SET(error, ARB_ILLEGAL, "solving-needs-every-card",
                    "this record has only one hand, and solving needs every card");
        REFUSAL_APPEND(error, "; try best");
        return ARB_ILLEGAL;
    }
    Answer answer = {.asked = record->game, .played_out = *record};
    Table *game = &answer.played_out.game;
    if (!game_over(game)) game->rules &= VARIANTS; /* the figures count points to the last card */
    arb_status status = briscola_solve(game, &request->search, &answer.solution, error);
    TRY(blame_deal(request, status, error));
    answer.left = briscola_points_left(&record->game);
    for (int i = 0; i < answer.solution.line_count; i++)
        TRY(briscola_play(game, answer.solution.line[i], error));
    if (request->json) {
        print_json(&answer, reply);
    } else {
        print_text(request, &answer, &reply->out);
    }
    return ARB_OK;
}

static arb_status run_solve(const Request *request, Reply *reply, Refusal *error) {
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK) status = solve(request, records_last(&records), reply, error);
    free(records.games);
    return status;
}

const Command briscola_solve_command = {
    .name = "solve",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "find the best play for two players when every card is known",
    .details = "Gives the exact points that the player to move takes from here on with each card, "
               "the trick in play included, and a best line to the end. The position is a deal, or "
               "a record's last game; --played and --until move on or back from it.",
    .example = "briscola solve --hands 'Ah 3c 7d / 2s Kc 3h' --stock 'Ac 4d Qh 5s'",
    .options = (const Option *const[]){POSITION_OPTIONS, &budget_option, NULL},
    .run = run_solve,
};
