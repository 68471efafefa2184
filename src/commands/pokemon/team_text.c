/* A team's report for people. */
#include "commands/pokemon/team.h"

enum { GRID_MEMBERS = 12 }; /* past this, a column for each would not be read */

void team_print_member(Out *out, const TeamAnswer *answer, size_t member) {
    const char *nickname = answer->team->members[member].nickname;
    if (*nickname) out_format(out, "%s (", nickname);
    print_pokemon(out, &answer->setting, answer->report.species[member]);
    if (*nickname) out_char(out, ')');
}

static void print_heading(Out *out, const TeamAnswer *answer) {
    const Team *team = answer->team;
    if (answer->place > answer->first) out_char(out, '\n');
    out_style(out, STYLE_BOLD);
    if (*team->name) {
        out_untrusted(out, text_of(team->name));
    } else {
        out_format(out, answer->team_count > 1 ? "Team %zu" : "Team", answer->place);
    }
    out_style(out, STYLE_PLAIN);
    out_format(out, ": %zu member%s, ", team->member_count, plural(team->member_count));
    if (team->dex.rules.classic) {
        out_string(out, "classic rules\n");
    } else if (team->dex.rules.champions) {
        out_string(out, "Champions\n");
    } else {
        out_format(out, "generation %d\n", answer->setting.dex.generation);
    }
}

static void say_shared(Out *lines, const TeamAnswer *answer) {
    out_string(lines, answer->report.weaknesses.shared_count ? "Shared weaknesses: "
                                                             : "Shared weaknesses: none");
    for (size_t i = 0; i < answer->report.weaknesses.shared_count; i++) {
        Type type = answer->report.weaknesses.shared[i];
        int resistant = answer->report.weaknesses.resistant[type];
        out_format(lines, "%s%s (%d weak, %d resist%s)", i ? ", " : "", type_name(type),
                   answer->report.weaknesses.weak[type], resistant, resistant == 1 ? "s" : "");
    }
    out_char(lines, '\n');
}

static void say_opponents(Out *lines, const TeamAnswer *answer, const char *label,
                          const Pool *list) {
    out_format(lines, "%s: %s", label, list->count ? "" : "none");
    print_pokemon_list(lines, &answer->setting, pool_view(list),
                       answer->setting.request->explain ? list->count : NAMES_SHOWN);
    out_char(lines, '\n');
}

static void say_swap(Out *lines, const TeamAnswer *answer) {
    const Report *report = &answer->report;
    out_string(lines, report->swap.in ? "Best swap: replace " : "Best swap: none helps\n");
    if (!report->swap.in) return;
    team_print_member(lines, answer, report->swap.out);
    out_string(lines, " with ");
    print_pokemon(lines, &answer->setting, report->swap.in);
    out_string(lines, " (");
    print_typing(lines, pokemon_typing(&answer->setting.dex, report->swap.in));
    out_format(lines, "), to beat %d with a margin of ", report->swap.merit.answered);
    print_margin(lines, report->swap.merit.margin);
    out_char(lines, '\n');
}

static void say_legality(Out *lines, const TeamAnswer *answer) {
    const Format *format = answer->team->dex.rules.format;
    if (!format) return;
    out_format(lines,
               answer->breaches.count ? "Not legal in %s: "
                                      : "Legal in %s, but for its moves, which are not checked",
               format->id);
    for (size_t i = 0; i < answer->breaches.count; i++)
        out_format(lines, "%s%s", i ? "; " : "", answer->breaches.items[i].message);
    out_char(lines, '\n');
}

static void print_findings(Out *out, const TeamAnswer *answer) {
    Out lines = {0};
    say_legality(&lines, answer);
    say_shared(&lines, answer);
    say_opponents(&lines, answer, "Not hit for neutral or better", &answer->report.walls);
    say_opponents(&lines, answer, "Beaten by no member", &answer->report.unanswered);
    out_string(&lines, answer->opponents.count ? "On types, abilities and items it "
                                               : "On types alone it ");
    print_merit(&lines, answer->report.merit, answer->lists.opponents.count);
    out_char(&lines, '\n');
    say_swap(&lines, answer);
    print_lines(out, &answer->setting, &lines, 0);
    out_free_draft(&lines, out);
}

/* "3", and "3*" for the form that its item turns it into. */
static void grid_label(Grid *grid, size_t member, size_t form) {
    out_format(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), "%zu%s", member + 1, form ? "*" : "");
}

static void print_members(Out *out, const TeamAnswer *answer) {
    const Setting *setting = &answer->setting;
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"", "member", "types", "ability", "item", NULL});
    for (size_t i = 0; i < answer->team->member_count; i++) {
        const Member *member = &answer->team->members[i];
        BattleForms forms = member_forms(answer->team, i);
        for (size_t form = 0; form < forms.count; form++) {
            grid_label(&grid, i, form);
            Out *name = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
            print_pokemon(name, setting, forms.at[form].species);
            if (*member->nickname && form == 0) out_format(name, " \"%s\"", member->nickname);
            print_typing(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), battler_typing(&forms.at[form]));
            grid_name(&grid, ARB_POKEMON_ABILITY, forms.at[form].ability);
            grid_name(&grid, ARB_POKEMON_ITEM, forms.at[form].item);
            grid_end_row(&grid);
        }
    }
    grid_show(&grid, setting, out);
}

/* A cell for each form of each member: what the type does to it or, with no type, its label. */
static void grid_forms(Grid *grid, const TeamAnswer *answer, Type type) {
    const Dex *dex = &answer->setting.dex;
    size_t members = answer->team->member_count;
    for (size_t i = 0; i < members && members <= GRID_MEMBERS; i++) {
        BattleForms forms = member_forms(answer->team, i);
        for (size_t form = 0; form < forms.count; form++) {
            if (type) {
                grid_multiplier(grid, &answer->setting, pokemon_taken(dex, type, &forms.at[form]));
            } else {
                grid_label(grid, i, form);
            }
        }
    }
}

static void print_weaknesses(Out *out, const TeamAnswer *answer) {
    Grid grid = {0};
    grid_text(&grid, "hit by");
    grid_forms(&grid, answer, ARB_POKEMON_NO_TYPE);
    grid_heading(&grid, (const char *const[]){"weak", "resist", NULL});
    for (Type type = 1; type <= answer->setting.dex.last_type; type++) {
        grid_text(&grid, type_name(type));
        grid_forms(&grid, answer, type);
        grid_integer(&grid, answer->report.weaknesses.weak[type]);
        grid_integer(&grid, answer->report.weaknesses.resistant[type]);
        grid_end_row(&grid);
    }
    grid_show(&grid, &answer->setting, out);
}

static void print_form(Out *out, const Setting *setting, const Battler *form) {
    print_pokemon(out, setting, form->species);
    if (form->tera) out_format(out, " (Tera %s)", type_name(form->tera));
}

/* "Heatran (Flash Fire, Air Balloon)", and under it "Heatran (Tera grass)". A spreadsheet has only
 * what tells the two rows apart. */
static void print_opponent(Out *out, const Setting *setting, const Battler *form) {
    const char *joint = " (";
    print_form(out, setting, form);
    const Cause held[] = {{ARB_POKEMON_ABILITY, form->ability}, {ARB_POKEMON_ITEM, form->item}};
    for (size_t i = 0; i < COUNT_OF(held) && !setting->csv && !form->tera; i++) {
        if (!pokemon_bears_on_types(held[i].kind, held[i].id)) continue;
        out_format(out, "%s%s", joint, pokemon_name(held[i].kind, held[i].id));
        joint = ", ";
    }
    if (*joint == ',') out_char(out, ')');
}

static void grid_opposing_team(Grid *grid, const Opponents *opponents, size_t row) {
    size_t team = opponents->sets[row].team;
    if (*opponents->teams[team].name) {
        grid_text(grid, opponents->teams[team].name);
    } else {
        out_format(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), "Team %zu", team + 1);
    }
}

/* The columns that a grid of duels has only when they say something. */
typedef struct {
    size_t members;
    bool their_team, send_as;
} Columns;

static void grid_meeting(Grid *grid, const TeamAnswer *answer, size_t row, const Contestant *form,
                         Columns columns) {
    const Setting *setting = &answer->setting;
    Meeting meeting;
    team_meet(answer, &answer->opponents.at[row], form, &meeting);
    print_opponent(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), setting, &form->battler);
    for (size_t i = 0; i < columns.members; i++) grid_margin(grid, setting, meeting.margins[i]);
    Out *cell = grid_cell(grid, CELL_TEXT, STYLE_PLAIN);
    team_print_member(cell, answer, meeting.send);
    int best = meeting.margins[meeting.send];
    if (best <= 0 && !setting->csv) out_string(cell, best ? ", to lose" : ", to tie");
    if (columns.their_team) grid_opposing_team(grid, &answer->opponents, row);
    if (columns.send_as) {
        cell = grid_cell(grid, CELL_TEXT, STYLE_PLAIN);
        if (meeting.send_as) print_form(cell, setting, meeting.send_as);
    }
    grid_end_row(grid);
}

static void grid_duels_heading(Grid *grid, const TeamAnswer *answer, Columns columns) {
    grid_text(grid, "against");
    for (size_t i = 0; i < columns.members; i++) {
        if (answer->setting.csv) {
            team_print_member(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), answer, i);
        } else {
            grid_label(grid, i, 0);
        }
    }
    grid_text(grid, "send");
    if (columns.their_team) grid_text(grid, "their team");
    if (columns.send_as) grid_text(grid, "send as");
    grid_end_row(grid);
}

void team_print_duels(Out *out, const TeamAnswer *answer) {
    const Opponents *opponents = &answer->opponents;
    size_t members = answer->team->member_count;
    Columns columns = {answer->setting.csv || members <= GRID_MEMBERS ? members : 0,
                       opponents->several, team_changes_form(answer)};
    Grid grid = {0};
    grid_duels_heading(&grid, answer, columns);
    for (size_t row = 0; row < opponents->count; row++)
        for (size_t form = 0; form < opponents->at[row].count; form++)
            grid_meeting(&grid, answer, row, &opponents->at[row].forms[form], columns);
    grid_show(&grid, &answer->setting, out);
}

void team_print_list(Out *out, const Setting *setting, const Paste *paste) {
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"team", "members", "name", NULL});
    for (size_t i = 0; i < paste->team_count; i++) {
        grid_integer(&grid, (int64_t)i + 1);
        grid_integer(&grid, (int64_t)paste->teams[i].member_count);
        grid_text(&grid, paste->teams[i].name);
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

void team_print_text(Out *out, const TeamAnswer *answer) {
    print_heading(out, answer);
    if (answer->team->member_count == 0) return;
    print_findings(out, answer);
    out_char(out, '\n');
    print_members(out, answer);
    out_char(out, '\n');
    if (answer->opponents.count) {
        team_print_duels(out, answer);
        out_char(out, '\n');
    }
    team_damage_print(out, &answer->damage);
    print_weaknesses(out, answer);
    if (answer->notes.size || answer->damage.notes.size) out_char(out, '\n');
    print_lines(out, &answer->setting, &answer->notes, 0);
    print_lines(out, &answer->setting, &answer->damage.notes, 0);
}
