#include "briscola/rules/points.h"
#include "briscola/rules/rounds.h"
#include "commands/briscola/report.h"
#include "commands/grid.h"

void briscola_print_seat(Out *out, const Record *record, int seat) {
    const char *name = record->tags.players[seat];
    if (name[0]) {
        out_untrusted(out, text_of(name));
    } else {
        out_format(out, "Seat %d", seat + 1);
    }
}

void briscola_print_side(Out *out, const Record *record, int side) {
    const Table *game = &record->game;
    bool named = game->seats == game->sides;
    for (int seat = side; seat < game->seats; seat += game->sides)
        named |= record->tags.players[seat][0] != 0;
    if (!named) out_string(out, "Seats ");
    for (int seat = side; seat < game->seats; seat += game->sides) {
        if (seat > side) out_string(out, seat + game->sides < game->seats ? ", " : " and ");
        if (named) {
            briscola_print_seat(out, record, seat);
        } else {
            out_integer(out, seat + 1);
        }
    }
}

/* "72 to 48", the first side's figure first. */
static void print_figures(Out *out, const int *figures, int sides, int first) {
    out_integer(out, figures[first]);
    for (int side = 0; side < sides; side++)
        if (side != first) out_format(out, " to %d", figures[side]);
}

static void print_win(Out *out, const Record *record, int side, const char *what,
                      const int *figures) {
    const Table *game = &record->game;
    briscola_print_side(out, record, side);
    out_format(out, " %s%s, ", game->seats > game->sides ? "win" : "wins", what);
    print_figures(out, figures, game->sides, side);
}

void briscola_print_result(Out *out, const Record *record) {
    const Table *game = &record->game;
    int winner = briscola_winner(game);
    if (winner >= 0) {
        print_win(out, record, winner, "", game->points);
    } else {
        if (winner == ARB_TIED)
            out_string(out, game->sides == 2 ? "A draw, " : "A tie at the top, ");
        if (winner == ARB_UNDECIDED)
            out_format(out, "Unfinished after %d of %d trick%s, ", game->trick_count,
                       game->card_count / game->seats, plural(game->card_count / game->seats));
        print_figures(out, game->points, game->sides, 0);
    }
    out_string(out, ".\n");
}

void briscola_print_match(Out *out, const Record *record) {
    Match standing = record_standing(record);
    int winner = briscola_match_winner(&standing);
    bool by_points = standing.format == ARB_TWO_ROUNDS;
    const int *figures = match_scores(&standing);
    if (winner >= 0) {
        print_win(out, record, winner, " the match", figures);
    } else {
        out_string(out, winner == ARB_TIED ? "The match is drawn, " : "The match stands at ");
        print_figures(out, figures, record->game.sides, 0);
    }
    if (by_points) {
        out_format(out, " after %d of 2 rounds.\n", standing.rounds);
    } else {
        out_format(out, " in a best of %d.\n", standing.best_of);
    }
}

static const char *const REASONS[TRICK_REASON_COUNT] = {
    [HIGHEST_TRUMP] = "is the highest trump",
    [ONLY_TRUMP] = "is the only trump",
    [HIGHEST_OF_SUIT] = "is the highest of the suit led",
    [UNANSWERED] = "was neither followed nor trumped",
};

static void write_score_after(Out *out, const Table *game, int trick) {
    int points[ARB_MOST_SIDES];
    briscola_points_after(game, trick + 1, points);
    for (int side = 0; side < game->sides; side++)
        out_format(out, side ? "-%d" : "%d", points[side]);
}

static void print_table(const Request *request, const Record *record, Out *out) {
    const Table *game = &record->game;
    Grid grid = {0};
    out_string(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), "trick");
    grid_text(&grid, "led by");
    grid_text(&grid, "cards");
    grid_text(&grid, "taken by");
    out_string(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), "points");
    grid_text(&grid, "score");
    grid_end_row(&grid);
    for (int trick = 0; trick < game->trick_count; trick++) {
        grid_integer(&grid, trick + 1);
        briscola_print_seat(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), record,
                            game->tricks[trick].leader);
        briscola_print_list(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN),
                            &game->played[trick * game->seats], game->seats, game->deck);
        briscola_print_seat(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), record,
                            game->tricks[trick].winner);
        grid_integer(&grid, game->tricks[trick].points);
        write_score_after(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), game, trick);
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static void print_swaps(const Record *record, int first_trick, int last_trick, Out *out) {
    const Table *game = &record->game;
    for (int i = 0; i < game->swap_count; i++) {
        const Swap *swap = &game->swaps[i];
        int trick = swap->after / game->seats;
        if (trick < first_trick || trick > last_trick) continue;
        briscola_print_seat(out, record, swap->seat);
        out_string(out, " swaps ");
        briscola_print_card(out, swap->given, game->deck);
        out_string(out, " for the turn-up, ");
        briscola_print_card(out, swap->taken, game->deck);
        out_format(out, ", %s trick %d.\n", swap->after % game->seats ? "in" : "before", trick + 1);
    }
}

/* "Anna leads Ah, Bruno plays 2s." or "Anna draws Kd, Bruno 4c.", from the given seat round. */
static void print_round(const Record *record, int trick, bool draws, Out *out) {
    const Table *game = &record->game;
    int first = draws ? game->tricks[trick].winner : game->tricks[trick].leader, told = 0;
    for (int place = 0; place < game->seats; place++) {
        int seat = (first + place) % game->seats;
        arb_card card =
            draws ? record_known_draw(record, trick, seat) : game_card_played(game, trick, seat);
        if (card == ARB_NO_CARD) continue;
        out_string(out, told == 0 ? "  " : told % 3 == 0 ? ",\n  " : ", ");
        briscola_print_seat(out, record, seat);
        out_string(out, draws ? " draws " : told == 0 ? " leads " : " plays ");
        briscola_print_card(out, card, game->deck);
        told++;
    }
    if (told > 0) out_string(out, ".\n");
}

void briscola_explain_tricks(const Record *record, int first, Out *out) {
    const Table *game = &record->game;
    for (int trick = first; trick < game->trick_count; trick++) {
        const Trick *taken = &game->tricks[trick];
        print_swaps(record, trick, trick, out);
        out_format(out, "Trick %d\n", trick + 1);
        print_round(record, trick, false, out);
        out_string(out, "  ");
        briscola_print_card(out, game_card_played(game, trick, taken->winner), game->deck);
        out_format(out, " %s: ", REASONS[briscola_trick_reason(game, trick)]);
        briscola_print_seat(out, record, taken->winner);
        out_format(out, " takes %d, for ", taken->points);
        write_score_after(out, game, trick);
        out_string(out, ".\n");
        print_round(record, trick, true, out);
    }
}

void briscola_print_tricks(const Request *request, const Record *record, Out *out) {
    int tricks = record->game.trick_count;
    if (request->explain) {
        briscola_explain_tricks(record, 0, out);
    } else if (tricks > 0) {
        print_table(request, record, out);
    }
    print_swaps(record, request->explain ? tricks : 0, tricks, out);
}
