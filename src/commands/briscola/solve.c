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

static void print_points(Out *out, const Said *points) {
    const arb_briscola_value *value = points->subject;
    if (value->most > value->least) {
        /* Translators: a range of points. */
        SAY(out, "{least} to {most}", value->least, value->most);
    } else {
        out_integer(out, value->least);
    }
}

static Said said_points(const arb_briscola_value *value) {
    return (Said){print_points, .subject = value};
}

static void print_values(const Request *request, const Answer *answer, Out *out) {
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_TEXT, "card");
    grid_title(&grid, CELL_NUMBER, "points");
    grid_end_row(&grid);
    for (int i = 0; i < answer->solution.value_count; i++) {
        const arb_briscola_value *value = &answer->solution.values[i];
        briscola_print_card(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), value->card,
                            answer->asked.deck);
        say_value(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), said_points(value));
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static void print_line(const Answer *answer, Out *out) {
    enum { TRICKS_A_LINE = 10 };
    const Table *game = &answer->played_out.game;
    SAY(out, "Best line:");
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
    Said name = said_seat(&answer->played_out, game->to_move),
         card = said_card(best->card, game->deck);
    if (game_cards_down(game) > 0) {
        SAY_LINE(out, "{name} plays {card} and takes {points} of the {left} point{s} left.", name,
                 card, said_points(best), answer->left);
    } else {
        SAY_LINE(out, "{name} leads {card} and takes {points} of the {left} point{s} left.", name,
                 card, said_points(best), answer->left);
    }
    out_char(out, '\n');
    print_values(request, answer, out);
    out_char(out, '\n');
    if (!answer->solution.proven) {
        SAY_LINE(out, "Not proven: the budget ran out.");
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
    answer.played_out.game.rules &= VARIANTS; /* the line goes on past 61 */
    arb_status status = briscola_solve(&record->game, &request->search, &answer.solution, error);
    TRY(blame_deal(request, status, error));
    answer.left = briscola_points_left(&record->game);
    for (int i = 0; i < answer.solution.line_count; i++)
        TRY(briscola_play(&answer.played_out.game, answer.solution.line[i], error));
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
