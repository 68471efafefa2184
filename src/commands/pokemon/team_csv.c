/* A team as a spreadsheet, which `team` reads back to the same report. */
#include "commands/pokemon/team.h"

/* Without the commas of "10,000,000 Volt Thunderbolt", which would part it when it is read. */
static void print_move(Out *out, Attack move) {
    for (const char *at = pokemon_name(ARB_POKEMON_MOVE, move.move); *at; at++)
        if (*at != ',') out_char(out, *at);
    if (move.type) out_format(out, " %s", type_name(move.type));
}

static void grid_moves(Grid *grid, const Set *set) {
    Out *cell = grid_cell(grid, CELL_TEXT, STYLE_PLAIN);
    for (size_t i = 0; i < set->move_count; i++) {
        if (i) out_string(cell, " / ");
        print_move(cell, set->moves[i]);
    }
}

/* What the report needs that a form does not show. */
static void grid_choices(Grid *grid, const Team *team, const Battler *form) {
    grid_name(grid, ARB_POKEMON_TYPE, form->set->tera_type);
    grid_moves(grid, form->set);
    grid_text(grid, form->species == pokemon_held_form(&team->dex, form->set) ? "yes" : "");
    grid_text(grid, team->format);
    grid_rules(grid, &team->dex);
}

/* The teams of one file may be of different generations, so every type has a column. */
static void grid_form(Grid *grid, const TeamAnswer *answer, size_t member, const Battler *form) {
    const Setting *setting = &answer->setting;
    grid_integer(grid, (int64_t)answer->place);
    grid_text(grid, answer->team->name);
    grid_integer(grid, (int64_t)member + 1);
    grid_text(grid, answer->team->members[member].nickname);
    grid_pokemon(grid, setting, form->species);
    grid_name(grid, ARB_POKEMON_ABILITY, form->ability);
    grid_name(grid, ARB_POKEMON_ITEM, form->item);
    for (Type type = 1; type <= (Type)ARB_POKEMON_FAIRY; type++) {
        if (type <= setting->dex.last_type) {
            grid_multiplier(grid, setting, pokemon_taken(&setting->dex, type, form));
        } else {
            grid_text(grid, "");
        }
    }
    grid_choices(grid, answer->team, form);
    grid_end_row(grid);
}

void team_print_csv(Out *out, const TeamAnswer *answer) {
    bool of_damage = answer->damage.wants_threats ||
                     request_has(answer->setting.request, &pokemon_damage_option);
    if (answer->opponents.count || of_damage) {
        if (answer->place > answer->first) out_char(out, '\n');
        if (answer->team->member_count && of_damage) team_damage_print(out, &answer->damage);
        if (answer->team->member_count && !of_damage) team_print_duels(out, answer);
        return;
    }
    if (answer->place == answer->first) {
        out_string(out, "team,team name,member,nickname,number,name,types,ability,item");
        for (Type type = 1; type <= (Type)ARB_POKEMON_FAIRY; type++)
            out_format(out, ",%s", type_name(type));
        out_string(out, ",tera type,moves,named,format,generation,inverse\n");
    }
    Grid grid = {0};
    for (size_t i = 0; i < answer->team->member_count; i++) {
        BattleForms forms = member_forms(answer->team, i);
        for (size_t form = 0; form < forms.count; form++)
            grid_form(&grid, answer, i, &forms.at[form]);
    }
    grid_print_csv(&grid, out);
}
