/* A team's report for programs and spreadsheets. */
#include "commands/pokemon/team.h"

static const char *unless_empty(const char *string) { return *string ? string : NULL; }

static void add_form(Json *json, const Setting *setting, const Battler *form) {
    json_open_object(json, NULL);
    json_add_pokemon_keys(json, setting, form->pokemon);
    json_add_string(json, "ability", ability_name(form->ability));
    json_open_object(json, "multipliers");
    for (Type type = 1; type <= setting->dex.last_type; type++)
        json_add_multiplier(json, type_name(type), pokemon_taken(&setting->dex, type, form));
    json_close(json);
    json_close(json);
}

static void add_member(Json *json, const Setting *setting, const Member *member) {
    json_open_object(json, NULL);
    json_add_pokemon_keys(json, setting, member->battler.pokemon);
    json_add_string(json, "nickname", unless_empty(member->nickname));
    json_add_string(json, "ability", ability_name(member->battler.ability));
    json_add_string(json, "item", arb_pokemon_name(ARB_POKEMON_ITEM, member->battler.item));
    json_add_string(json, "tera_type", type_name(member->tera_type));

    Battler forms[2];
    size_t count = pokemon_battle_forms(&setting->dex, member->battler, forms);
    json_open_array(json, "moves");
    for (size_t i = 0; i < member->move_count; i++) {
        Trace trace;
        pokemon_strike(&setting->dex, member->moves[i], &forms[count - 1], &(Battler){0}, &trace);
        json_open_object(json, NULL);
        json_add_string(json, "name", arb_pokemon_name(ARB_POKEMON_MOVE, member->moves[i].move));
        json_add_string(json, "type", type_name(trace.type));
        json_add_bool(json, "damaging", !(trace.traits & IS_STATUS));
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "forms");
    for (size_t i = 0; i < count; i++) add_form(json, setting, &forms[i]);
    json_close(json);
    json_close(json);
}

static void add_weaknesses(Json *json, const Survey *survey) {
    json_open_object(json, "weaknesses");
    for (Type type = 1; type <= survey->setting.dex.last_type; type++) {
        json_open_object(json, type_name(type));
        json_add_integer(json, "weak", survey->report.weak[type]);
        json_add_integer(json, "resistant", survey->report.resistant[type]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "shared_weaknesses");
    for (size_t i = 0; i < survey->shared_count; i++)
        json_add_string(json, NULL, type_name(survey->shared[i]));
    json_close(json);
}

static void add_opponents(Json *json, const char *key, const Setting *setting, const Pool *list) {
    json_open_array(json, key);
    for (size_t i = 0; i < list->count; i++) json_add_pokemon(json, NULL, setting, list->ids[i]);
    json_close(json);
}

static void add_swap(Json *json, const Survey *survey) {
    const arb_pokemon_report *report = &survey->report;
    if (!report->swap_in) {
        json_add_null(json, "swap");
        return;
    }
    json_open_object(json, "swap");
    json_add_integer(json, "member", (int64_t)report->swap_out + 1);
    json_add_pokemon(json, "out", &survey->setting, survey->duellists[report->swap_out]);
    json_add_pokemon(json, "in", &survey->setting, report->swap_in);
    json_add_merit_keys(json, report->swap_merit);
    json_close(json);
}

static void add_duels(Json *json, const Survey *survey) {
    const Dex *dex = &survey->setting.dex;
    json_open_array(json, "against");
    for (size_t row = 0; survey->team->member_count && row < survey->field.opponents.count; row++) {
        Id opponent = survey->field.opponents.ids[row];
        Typing theirs = pokemon_typing(dex, opponent);
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, &survey->setting, opponent);
        json_open_array(json, "margins");
        for (size_t i = 0; i < survey->team->member_count; i++) {
            int margin = pokemon_margin(dex, pokemon_typing(dex, survey->duellists[i]), theirs);
            json_add_fraction(json, NULL, margin, EIGHTHS);
        }
        json_close(json);
        Answer answer = pokemon_answer(dex, survey_duellists(survey), theirs);
        json_add_integer(json, "send", (int64_t)answer.member + 1);
        json_close(json);
    }
    json_close(json);
}

void survey_add_json(Json *json, const Survey *survey) {
    const Setting *setting = &survey->setting;
    const Team *team = survey->team;
    json_open_object(json, NULL);
    json_add_string(json, "name", unless_empty(team->name));
    json_add_string(json, "format", unless_empty(team->format));
    json_add_integer(json, "generation", setting->dex.generation);
    json_open_array(json, "members");
    for (size_t i = 0; i < team->member_count; i++) add_member(json, setting, &team->members[i]);
    json_close(json);
    add_weaknesses(json, survey);
    add_opponents(json, "walls", setting, &survey->walls);
    add_opponents(json, "unanswered", setting, &survey->unanswered);
    json_add_merit_keys(json, survey->report.merit);
    json_add_integer(json, "opponents", (int64_t)survey->field.opponents.count);
    add_swap(json, survey);
    if (survey->against) add_duels(json, survey);
    json_add_lines(json, "notes", &survey->notes);
    json_close(json);
}

/* The teams of one file may be of different generations, so every type has a column. */
static void grid_form(Grid *grid, const Survey *survey, size_t member, const Battler *form) {
    const Setting *setting = &survey->setting;
    grid_integer(grid, (int64_t)survey->place);
    grid_text(grid, survey->team->name);
    grid_integer(grid, (int64_t)member + 1);
    grid_text(grid, survey->team->members[member].nickname);
    grid_pokemon(grid, setting, form->pokemon);
    grid_name(grid, ARB_POKEMON_ABILITY, form->ability);
    grid_name(grid, ARB_POKEMON_ITEM, form->item);
    for (Type type = 1; type <= (Type)ARB_POKEMON_FAIRY; type++) {
        if (type <= setting->dex.last_type) {
            grid_multiplier(grid, setting, pokemon_taken(&setting->dex, type, form));
        } else {
            grid_text(grid, "");
        }
    }
    grid_end_row(grid);
}

void survey_print_csv(Out *out, const Survey *survey) {
    if (survey->against) {
        if (survey->place > 1) out_char(out, '\n');
        if (survey->team->member_count) survey_print_duels(out, survey);
        return;
    }
    if (survey->place == 1) {
        out_string(out, "team,team name,member,nickname,number,name,types,ability,item");
        for (Type type = 1; type <= (Type)ARB_POKEMON_FAIRY; type++)
            out_format(out, ",%s", type_name(type));
        out_char(out, '\n');
    }
    Grid grid = {0};
    for (size_t i = 0; i < survey->team->member_count; i++) {
        Battler forms[2];
        size_t count =
            pokemon_battle_forms(&survey->setting.dex, survey->team->members[i].battler, forms);
        for (size_t form = 0; form < count; form++) grid_form(&grid, survey, i, &forms[form]);
    }
    grid_print_csv(&grid, out);
}
