/* A review, for people: the verdict, the moves, a graph and the totals. */
#include "commands/briscola/best.h"
#include "commands/briscola/review.h"
#include "commands/grid.h"

#include <stdlib.h>

static const char *const SIGNS[ARB_MARK_COUNT] = {"", "?!", "?", "??"};
static const Style MARK_STYLES[ARB_MARK_COUNT] = {STYLE_PLAIN, STYLE_CYAN, STYLE_YELLOW, STYLE_RED};

static void print_better(Out *out, const Said *value) {
    const MoveReview *move = value->subject;
    Said card = said_card(move->better, (arb_deck)value->detail);
    if (move->missed_swap) {
        /* Translators: take the turn-up, and then play the card. */
        SAY(out, "swap + {card}", card);
    } else {
        say_value(out, card);
    }
}

static Said said_better(const MoveReview *move, arb_deck deck) {
    return (Said){print_better, 0, move, (int)deck};
}

static void print_turning_point(const Reviewed *reviewed, Out *out) {
    const MoveReview *worst = NULL, *moves = reviewed->review.moves;
    for (const MoveReview *move = moves; move < moves + reviewed->review.move_count; move++) {
        if (move->seat != reviewed->seat || move->mark == ARB_UNMARKED) continue;
        if (!worst || move->before - move->after > worst->before - worst->after) worst = move;
    }
    const Table *game = &reviewed->record->game;
    Said name = said_seat(reviewed->record, reviewed->seat);
    if (!worst) {
        SAY_LINE(out, "{name} made no clear error.", name);
        return;
    }
    SAY_LINE(
        out,
        "{name} lost most in trick {trick}: {card} left {after}, where {better} kept {before}.",
        name, worst->number / game->seats + 1, said_card(worst->card, game->deck),
        said_prospect(worst->after, worst->draw_after), said_better(worst, game->deck),
        said_prospect(worst->before, worst->draw_before));
}

static void add_move(Grid *grid, const Record *record, const MoveReview *move) {
    const Table *game = &record->game;
    grid_integer(grid, move->number / game->seats + 1);
    briscola_print_seat(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), record, move->seat);
    Out *cell = grid_cell(grid, CELL_TEXT, STYLE_PLAIN);
    Said card = said_card(move->card, game->deck);
    int down = move->number % game->seats;
    if (down > 0) {
        SAY(cell, "{card} on {cards}", card,
            said_cards(game->played + move->number - down, down, game->deck));
    } else {
        say_value(cell, card);
    }
    briscola_print_prospect(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), move->before,
                            move->draw_before);
    briscola_print_prospect(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), move->after,
                            move->draw_after);
    if (move->better != ARB_NO_CARD)
        say_value(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), said_better(move, game->deck));
    if (move->mark != ARB_UNMARKED)
        out_format(grid_cell(grid, CELL_TEXT, MARK_STYLES[move->mark]), "%-2s %s",
                   SIGNS[move->mark], translated(cell->language, briscola_mark_names[move->mark]));
    grid_end_row(grid);
}

static void print_moves(const Request *request, const Reviewed *reviewed, Out *out) {
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_NUMBER, "trick");
    grid_title(&grid, CELL_TEXT, "player");
    grid_title(&grid, CELL_TEXT, "card");
    grid_title(&grid, CELL_NUMBER, "before");
    grid_title(&grid, CELL_NUMBER, "after");
    grid_title(&grid, CELL_TEXT, "better");
    grid_end_row(&grid);
    for (int i = 0; i < reviewed->review.move_count; i++)
        add_move(&grid, reviewed->record, &reviewed->review.moves[i]);
    grid_print(&grid, request->host, out);
}

enum { GRAPH_ROWS = 8, EIGHTHS = 8 };

static int bar_height(int chance) {
    return (chance * GRAPH_ROWS * EIGHTHS + ARB_CERTAIN / 2) / ARB_CERTAIN;
}

static void print_graph_row(const Graph *graph, int row, Out *out) {
    static const char *const BLOCKS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int end = graph->count;
    while (end > 0 && bar_height(graph->chances[end - 1]) <= row * EIGHTHS) end--;
    if (row % 2) {
        out_format(out, "%3d%% ┤", 100 * (row + 1) / GRAPH_ROWS);
    } else {
        out_string(out, "     │");
    }
    for (int i = 0; i < end; i++) {
        int filled = bar_height(graph->chances[i]) - row * EIGHTHS;
        out_char(out, ' ');
        out_style(out, MARK_STYLES[graph->marks[i]]);
        out_repeat(out, BLOCKS[filled < 0 ? 0 : filled < EIGHTHS ? filled : EIGHTHS], 2);
        out_style(out, STYLE_PLAIN);
    }
    out_char(out, '\n');
}

static void print_graph(const Reviewed *reviewed, Out *out) {
    const Graph *graph = &reviewed->graph;
    Said name = said_seat(reviewed->record, reviewed->seat);
    if (reviewed->record->match.format == ARB_TWO_ROUNDS) {
        SAY_LINE(out, "The chance to win the match, trick by trick, for {name}:", name);
    } else {
        SAY_LINE(out, "The chance to win, trick by trick, for {name}:", name);
    }
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) print_graph_row(graph, row, out);
    out_string(out, "     └");
    out_repeat(out, "───", (size_t)graph->count);
    out_string(out, "\n      ");
    int marked = 0, tricks = graph->count - game_over(&reviewed->record->game);
    for (int i = 0; i < graph->count; i++) {
        if (i < tricks) out_format(out, "%3d", i + 1);
        if (graph->marks[i] != ARB_UNMARKED) marked = i + 1;
    }
    if (graph->count > tricks) out_format(out, " %s", translated(out->language, "end"));
    out_char(out, '\n');
    if (!marked) return;
    out_string(out, "      ");
    for (int i = 0; i < marked; i++) out_format(out, "%3s", SIGNS[graph->marks[i]]);
    out_char(out, '\n');
}

static void add_change(Grid *grid, int change) {
    Out *cell = grid_cell(grid, CELL_NUMBER, STYLE_PLAIN);
    if (abs(change) >= ARB_CERTAIN / 2000) out_char(cell, change > 0 ? '+' : '-');
    out_fixed(cell, abs(change), ARB_CERTAIN / 100, 1);
    out_char(cell, '%');
}

static void print_totals(const Request *request, const Reviewed *reviewed, Out *out) {
    const SideReview *sides = reviewed->review.seats;
    int seats = reviewed->record->game.seats;
    bool all = reviewed->review.others_judged;
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_TEXT, "player");
    grid_title(&grid, CELL_NUMBER, "start");
    grid_title(&grid, CELL_NUMBER, "own play");
    if (all && seats == 4) grid_title(&grid, CELL_NUMBER, "partner");
    if (all)
        grid_title(&grid, CELL_NUMBER,
                   seats == 2 ? TRANSLATABLE("opponent's play") : TRANSLATABLE("opponents"));
    grid_title(&grid, CELL_NUMBER,
               all          ? TRANSLATABLE("luck")
               : seats == 2 ? TRANSLATABLE("luck and opponent")
                            : TRANSLATABLE("luck and others"));
    grid_title(&grid, CELL_NUMBER,
               game_over(&reviewed->record->game) ? TRANSLATABLE("end") : TRANSLATABLE("now"));
    for (int mark = ARB_INACCURACY; mark < ARB_MARK_COUNT; mark++)
        grid_title(&grid, CELL_NUMBER, SIGNS[mark]);
    grid_end_row(&grid);
    for (int seat = 0; seat < seats; seat++) {
        if (!sides[seat].judged) continue;
        briscola_print_seat(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), reviewed->record, seat);
        briscola_print_chance(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), sides[seat].start);
        add_change(&grid, -sides[seat].lost);
        if (all && seats == 4) add_change(&grid, -sides[seat].lost_by_partner);
        if (all) add_change(&grid, sides[seat].gained);
        add_change(&grid, sides[seat].luck);
        briscola_print_prospect(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), sides[seat].end,
                                sides[seat].draw);
        for (int mark = ARB_INACCURACY; mark < ARB_MARK_COUNT; mark++)
            grid_integer(&grid, sides[seat].marks[mark]);
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

void briscola_review_text(const Request *request, const Reviewed *reviewed, Out *out) {
    briscola_print_result(out, reviewed->record);
    if (reviewed->record->match.format != ARB_ONE_ROUND)
        briscola_print_match(out, reviewed->record);
    if (reviewed->review.move_count == 0) {
        SAY_LINE(out, "There is no move to review yet.");
        return;
    }
    print_turning_point(reviewed, out);
    out_char(out, '\n');
    print_moves(request, reviewed, out);
    SAY_LINE(out, "A mark needs a fall of 2%, 5% or 10%, beyond the search's noise.");
    out_char(out, '\n');
    print_graph(reviewed, out);
    out_char(out, '\n');
    print_totals(request, reviewed, out);
}
