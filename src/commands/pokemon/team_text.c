/* A team's report for people. */
#include "commands/pokemon/team.h"

enum { GRID_MEMBERS = 12 }; /* past this, a column for each would not be read */

void survey_print_member(Out *out, const Survey *survey, size_t member) {
    const char *nickname = survey->team->members[member].nickname;
    if (*nickname) out_format(out, "%s (", nickname);
    print_pokemon(out, &survey->setting, survey->duellists[member]);
    if (*nickname) out_char(out, ')');
}

static void print_heading(Out *out, const Survey *survey) {
    const Team *team = survey->team;
    if (survey->place > 1) out_char(out, '\n');
    out_style(out, STYLE_BOLD);
    if (*team->name) {
        out_untrusted(out, text_of(team->name));
    } else {
        out_format(out, survey->team_count > 1 ? "Team %zu" : "Team", survey->place);
    }
    out_style(out, STYLE_PLAIN);
    out_format(out, ": %zu member%s, ", team->member_count, plural(team->member_count));
    if (team->rules.classic) {
        out_string(out, "classic rules\n");
    } else {
        out_format(out, "generation %d\n", survey->setting.dex.generation);
    }
}

static void say_shared(Out *lines, const Survey *survey) {
    out_string(lines, survey->shared_count ? "Shared weaknesses: " : "Shared weaknesses: none");
    for (size_t i = 0; i < survey->shared_count; i++) {
        Type type = survey->shared[i];
        int resistant = survey->report.resistant[type];
        out_format(lines, "%s%s (%d weak, %d resist%s)", i ? ", " : "", type_name(type),
                   survey->report.weak[type], resistant, resistant == 1 ? "s" : "");
    }
    out_char(lines, '\n');
}

static void say_opponents(Out *lines, const Survey *survey, const char *label, const Pool *list) {
    out_format(lines, "%s: %s", label, list->count ? "" : "none");
    print_pokemon_list(lines, &survey->setting, pool_list(list),
                       survey->setting.request->explain ? list->count : NAMES_SHOWN);
    out_char(lines, '\n');
}

static void say_swap(Out *lines, const Survey *survey) {
    const arb_pokemon_report *report = &survey->report;
    out_string(lines, report->swap_in ? "Best swap: replace " : "Best swap: none helps\n");
    if (!report->swap_in) return;
    survey_print_member(lines, survey, report->swap_out);
    out_string(lines, " with ");
    print_pokemon(lines, &survey->setting, report->swap_in);
    out_string(lines, " (");
    print_typing(lines, pokemon_typing(&survey->setting.dex, report->swap_in));
    out_format(lines, "), to beat %d with a margin of ", report->swap_merit.answered);
    print_margin(lines, report->swap_merit.margin);
    out_char(lines, '\n');
}

static void print_findings(Out *out, const Survey *survey) {
    Out lines = {0};
    say_shared(&lines, survey);
    say_opponents(&lines, survey, "Not hit for neutral or better", &survey->walls);
    say_opponents(&lines, survey, "Beaten by no member", &survey->unanswered);
    out_string(&lines, "On types alone it ");
    print_merit(&lines, survey->report.merit, survey->field.opponents.count);
    out_char(&lines, '\n');
    say_swap(&lines, survey);
    print_lines(out, &survey->setting, &lines, 0);
    out_free_draft(&lines, out);
}

/* "3", and "3*" for the form that its item turns it into. */
static void grid_label(Grid *grid, size_t member, size_t form) {
    out_format(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), "%zu%s", member + 1, form ? "*" : "");
}

static void print_members(Out *out, const Survey *survey) {
    const Setting *setting = &survey->setting;
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"", "member", "types", "ability", "item", NULL});
    for (size_t i = 0; i < survey->team->member_count; i++) {
        const Member *member = &survey->team->members[i];
        Battler forms[2];
        size_t count = pokemon_battle_forms(&setting->dex, member->battler, forms);
        for (size_t form = 0; form < count; form++) {
            grid_label(&grid, i, form);
            Out *name = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
            print_pokemon(name, setting, forms[form].pokemon);
            if (*member->nickname && form == 0) out_format(name, " \"%s\"", member->nickname);
            print_typing(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), battler_typing(&forms[form]));
            grid_name(&grid, ARB_POKEMON_ABILITY, forms[form].ability);
            grid_name(&grid, ARB_POKEMON_ITEM, forms[form].item);
            grid_end_row(&grid);
        }
    }
    grid_show(&grid, setting, out);
}

/* A cell for each form of each member: what the type does to it or, with no type, its label. */
static void grid_forms(Grid *grid, const Survey *survey, Type type) {
    const Dex *dex = &survey->setting.dex;
    size_t members = survey->team->member_count;
    for (size_t i = 0; i < members && members <= GRID_MEMBERS; i++) {
        Battler forms[2];
        size_t count = pokemon_battle_forms(dex, survey->team->members[i].battler, forms);
        for (size_t form = 0; form < count; form++) {
            if (type) {
                grid_multiplier(grid, &survey->setting, pokemon_taken(dex, type, &forms[form]));
            } else {
                grid_label(grid, i, form);
            }
        }
    }
}

static void print_weaknesses(Out *out, const Survey *survey) {
    Grid grid = {0};
    grid_text(&grid, "hit by");
    grid_forms(&grid, survey, ARB_POKEMON_NO_TYPE);
    grid_heading(&grid, (const char *const[]){"weak", "resist", NULL});
    for (Type type = 1; type <= survey->setting.dex.last_type; type++) {
        grid_text(&grid, type_name(type));
        grid_forms(&grid, survey, type);
        grid_integer(&grid, survey->report.weak[type]);
        grid_integer(&grid, survey->report.resistant[type]);
        grid_end_row(&grid);
    }
    grid_show(&grid, &survey->setting, out);
}

void survey_print_duels(Out *out, const Survey *survey) {
    const Setting *setting = &survey->setting;
    const Dex *dex = &setting->dex;
    size_t members = survey->team->member_count;
    size_t columns = setting->csv || members <= GRID_MEMBERS ? members : 0;
    Grid grid = {0};
    grid_text(&grid, "against");
    for (size_t i = 0; i < columns; i++) {
        if (setting->csv) {
            survey_print_member(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), survey, i);
        } else {
            grid_label(&grid, i, 0);
        }
    }
    grid_heading(&grid, (const char *const[]){"send", NULL});
    for (size_t row = 0; row < survey->field.opponents.count; row++) {
        Id opponent = survey->field.opponents.ids[row];
        Typing theirs = pokemon_typing(dex, opponent);
        print_pokemon(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), setting, opponent);
        for (size_t i = 0; i < columns; i++)
            grid_margin(&grid, setting,
                        pokemon_margin(dex, pokemon_typing(dex, survey->duellists[i]), theirs));
        Answer answer = pokemon_answer(dex, survey_duellists(survey), theirs);
        Out *cell = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
        survey_print_member(cell, survey, answer.member);
        if (answer.margin <= 0 && !setting->csv)
            out_string(cell, answer.margin ? ", to lose" : ", to tie");
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

void survey_print_text(Out *out, const Survey *survey) {
    print_heading(out, survey);
    if (survey->team->member_count == 0) return;
    print_findings(out, survey);
    out_char(out, '\n');
    print_members(out, survey);
    out_char(out, '\n');
    if (survey->against) {
        survey_print_duels(out, survey);
        out_char(out, '\n');
    }
    print_weaknesses(out, survey);
    if (survey->notes.size) out_char(out, '\n');
    print_lines(out, &survey->setting, &survey->notes, 0);
}
