#include "commands/pokemon/battle_output.h"

#include "commands/pokemon/battle_story.h"
#include "commands/pokemon/bounds_output.h"
#include "commands/pokemon/damage_output.h"

static void print_side(Out *out, const BattleAnswer *answer, Side side, bool starts_sentence) {
    if (!answer->is_of_teams) {
        print_combatant(out, &answer->setting, &answer->round.rules, side);
        return;
    }
    out_format(out, "%che %s team", starts_sentence ? 'T' : 't',
               side == FIRST_SIDE ? "first" : "other");
}

static Choice choice_at(const BattleAnswer *answer, Side side, unsigned index) {
    return answer->is_of_teams ? 0 : answer->solution.choices[side].at[index];
}

static void print_choice_name(Out *out, const BattleAnswer *answer, Side side, unsigned index) {
    if (answer->is_of_teams) {
        print_entry(out, &answer->setting, answer->round.sides[side], index);
        return;
    }
    Choice choice = choice_at(answer, side, index);
    const Set *set = &answer->round.rules.sides[side].set;
    Id move = choice == CHOICE_FORCED ? MOVE_STRUGGLE : set->moves[choice & CHOICE_SLOT].move;
    out_string(out, pokemon_name(ARB_POKEMON_MOVE, move));
}

static void print_choice(Out *out, const BattleAnswer *answer, Side side, unsigned index) {
    if (choice_at(answer, side, index) & CHOICE_TERA) out_string(out, "Tera + ");
    print_choice_name(out, answer, side, index);
}

/* ---- For programs ---- */

static void add_side(Json *json, const BattleAnswer *answer, Side side) {
    Roster roster = answer->round.sides[side];
    Out name = {0};
    json_open_object(json, NULL);
    json_open_array(json, "members");
    for (size_t i = 0; i < roster.count; i++) {
        json_open_object(json, NULL);
        json_add_entry_keys(json, &answer->setting, &roster.at[i]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "choices");
    for (unsigned i = 0; i < answer->solution.table.counts[side]; i++) {
        json_open_object(json, NULL);
        print_choice_name(&name, answer, side, i);
        json_add_written(json, "name", &name);
        json_add_bool(json, "tera", choice_at(answer, side, i) & CHOICE_TERA);
        json_add_share(json, "share", answer->solution.mixes[side].of[i]);
        json_close(json);
    }
    json_close(json);
    json_close(json);
    out_free(&name);
}

static void add_table(Json *json, const GridGame *table) {
    json_open_array(json, "table");
    for (unsigned row = 0; row < table->counts[FIRST_SIDE]; row++) {
        json_open_array(json, NULL);
        for (unsigned column = 0; column < table->counts[SECOND_SIDE]; column++) {
            json_open_object(json, NULL);
            json_add_bounds_keys(json, table->at[row][column]);
            json_close(json);
        }
        json_close(json);
    }
    json_close(json);
}

void battle_print_json(Reply *reply, const BattleAnswer *answer) {
    const BattleValue *value = &answer->solution.value;
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_bool(json, "reliable", !value->doubts.has_doubt);
    json_add_bounds_keys(json, value->win);
    json_add_bool(json, "proven", bounds_are_proven(value->win));
    json_add_integer(json, "nodes", (int64_t)value->nodes);
    json_add_bool(json, "teams", answer->is_of_teams);
    json_open_array(json, "sides");
    for (Side side = 0; side < SIDE_COUNT; side++) add_side(json, answer, side);
    json_close(json);
    add_table(json, &answer->solution.table);
    json_add_lines(json, "line", &answer->line);
    json_add_lines(json, "doubts", &answer->doubts);
    json_add_lines(json, "notes", &answer->notes);
    reply_add_warnings(reply);
    json_close(json);
}

/* ---- For people ---- */

/* Of the side that is the more likely to win. */
static void print_verdict(Out *out, const BattleAnswer *answer) {
    Bounds win = answer->solution.value.win;
    Side side = win.estimate >= WHOLE / 2 ? FIRST_SIDE : SECOND_SIDE;
    if (side == SECOND_SIDE) win = bounds_reversed(win);
    bool is_open = win.high - win.low > most_share(answer->round.goal, POINT);
    if (is_open) out_string(out, "Not settled: ");
    print_side(out, answer, side, !is_open);
    out_string(out, " beats ");
    print_side(out, answer, side_other(side), false);
    out_char(out, ' ');
    if (is_open) print_range(out, win);
    if (!is_open) print_share(out, win.estimate);
    out_string(out, " of the time");
    if (answer->round.rules.turns < TURN_LIMIT) out_string(out, ", if a draw counts as half a win");
    if (!bounds_are_proven(win)) {
        out_string(out, is_open ? " (a guess: " : " (proved: ");
        if (is_open) print_share(out, win.estimate);
        if (!is_open) print_range(out, win);
        out_char(out, ')');
    }
    out_string(out, is_open ? ".\nWhat follows rests on guesses. A larger --budget may settle it.\n"
                            : ".\n");
}

static void print_mix(Out *out, const BattleAnswer *answer, Side side) {
    const Mix *mix = &answer->solution.mixes[side];
    const char *before = answer->is_of_teams ? " picks " : " starts with ";
    Out text = {0};
    print_side(&text, answer, side, true);
    for (unsigned i = 0; i < answer->solution.table.counts[side]; i++) {
        if (mix->of[i] < WHOLE / 2000) continue;
        out_string(&text, before);
        print_choice(&text, answer, side, i);
        before = ", ";
        if (mix->of[i] > WHOLE - WHOLE / 2000) continue;
        out_char(&text, ' ');
        print_share(&text, mix->of[i]);
    }
    out_char(&text, '.');
    print_paragraph(out, &answer->setting, &text, 2);
}

static void print_table(Out *out, const BattleAnswer *answer) {
    const GridGame *table = &answer->solution.table;
    Grid grid = {0};
    bool has_guess = false;
    grid_text(&grid, "");
    for (unsigned column = 0; column < table->counts[SECOND_SIDE]; column++)
        print_choice(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), answer, SECOND_SIDE, column);
    grid_end_row(&grid);
    for (unsigned row = 0; row < table->counts[FIRST_SIDE]; row++) {
        print_choice(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), answer, FIRST_SIDE, row);
        for (unsigned column = 0; column < table->counts[SECOND_SIDE]; column++) {
            grid_chance(&grid, table->at[row][column]);
            has_guess |= bounds_are_loose(table->at[row][column]);
        }
        grid_end_row(&grid);
    }
    out_string(out, "\nThe chance in 100 for ");
    print_side(out, answer, FIRST_SIDE, false);
    out_format(out, ", by %s%s:\n", answer->is_of_teams ? "picks" : "first moves",
               has_guess ? " (~ is a guess, and ? is not known)" : "");
    grid_print(&grid, answer->setting.request->host, out);
}

void battle_print_text(Out *out, const BattleAnswer *answer) {
    const GridGame *table = &answer->solution.table;
    print_first_doubt(out, &answer->doubts, '\n');
    print_verdict(out, answer);
    if (table->counts[FIRST_SIDE] * table->counts[SECOND_SIDE] > 1) {
        for (Side side = 0; side < SIDE_COUNT; side++) print_mix(out, answer, side);
        print_table(out, answer);
    }
    if (answer->line.size) out_string(out, "\nThe likeliest line:\n");
    print_lines(out, &answer->setting, &answer->line, 2);
    if (answer->notes.size) out_char(out, '\n');
    print_lines(out, &answer->setting, &answer->notes, 0);
}
