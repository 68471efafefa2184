/* pokemon team: a report on each team of a paste. */
#include "commands/pokemon/team.h"

static void list_marked(const bool *marks, Pool *list) {
    list->count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (marks[id]) list->ids[list->count++] = id;
}

static void list_shared(Survey *survey) {
    const int *weak = survey->report.weak, *resistant = survey->report.resistant;
    Type *shared = survey->shared;
    for (Type type = 1; type <= survey->setting.dex.last_type; type++) {
        if (weak[type] < 2) continue;
        size_t place = survey->shared_count++;
        int exposure = weak[type] - resistant[type];
        for (; place > 0 && weak[shared[place - 1]] - resistant[shared[place - 1]] < exposure;
             place--)
            shared[place] = shared[place - 1];
        shared[place] = type;
    }
}

static void remark_on_members(Survey *survey) {
    const Dex *dex = &survey->setting.dex;
    Attack types[TYPE_END];
    for (Type type = 1; type <= dex->last_type; type++) types[type - 1] = (Attack){0, type};
    size_t moveless = 0;
    for (size_t i = 0; i < survey->team->member_count; i++) {
        const Member *member = &survey->team->members[i];
        Battler forms[2];
        pokemon_battle_forms(dex, member->battler, forms);
        Remarks remarks = {.notes = survey->notes};
        matchup_remark_on_abilities(&(Matchup){survey->setting, {forms[0]}}, TARGET, types,
                                    dex->last_type, &remarks);
        survey->notes = remarks.notes;
        moveless += member->move_count == 0;
    }
    if (moveless)
        out_string(&survey->notes,
                   "A member with no moves is taken to attack with its own types.\n");
}

/* Everything that could refuse a team, so that no refusal follows another team's report. */
static arb_status open_team(Survey *survey, const Team *team, Refusal *error) {
    survey->team = team;
    TRY(pokemon_open(&team->rules, &survey->setting.dex, error));
    if (team->member_count > ARB_POKEMON_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-members",
                      "a report covers at most {most} members", ARB_POKEMON_MEMBER_LIMIT);
    TRY(field_resolve(&survey->setting, &survey->field, error));
    return pokemon_check_list(&survey->setting.dex, roster_list(&survey->field.opponents), error);
}

static arb_status survey_team(Survey *survey, const Team *team, Refusal *error) {
    TRY(open_team(survey, team, error));
    const Dex *dex = &survey->setting.dex;
    memset(&survey->report, 0, sizeof survey->report);
    survey->shared_count = survey->notes.size = 0;
    if (team->member_count > 0)
        TRY(pokemon_report_on(team, pool_list(&survey->field.pool),
                              roster_list(&survey->field.opponents), &survey->report, error));
    for (size_t i = 0; i < team->member_count; i++)
        survey->duellists[i] = pokemon_settle(dex, team->members[i].battler).pokemon;
    list_marked(survey->report.walls, &survey->walls);
    list_marked(survey->report.unanswered, &survey->unanswered);
    list_shared(survey);
    remark_on_members(survey);
    return ARB_OK;
}

static arb_status report_on_all(Survey *survey, const Paste *paste, Reply *reply, Refusal *error) {
    bool json = survey->setting.request->json;
    if (json) json_open_object(&reply->json, NULL);
    if (json) json_open_array(&reply->json, "teams");
    for (size_t i = 0; i < paste->team_count && reply->out.status == ARB_OK; i++) {
        survey->place = i + 1;
        TRY(survey_team(survey, &paste->teams[i], error));
        if (json) {
            survey_add_json(&reply->json, survey);
        } else if (survey->setting.csv) {
            survey_print_csv(&reply->out, survey);
        } else {
            survey_print_text(&reply->out, survey);
        }
    }
    if (!json) return ARB_OK;
    json_close(&reply->json);
    json_open_array(&reply->json, "notes");
    for (size_t i = 0; i < paste->note_count; i++)
        json_add_string(&reply->json, NULL, paste->notes[i].message);
    json_close(&reply->json);
    json_close(&reply->json);
    return ARB_OK;
}

static arb_status answer(Survey *survey, const Paste *paste, Reply *reply, Refusal *error) {
    const Request *request = survey->setting.request;
    survey->team_count = paste->team_count;
    survey->against = request_has(request, &pokemon_against_option);
    TRY(field_read(&survey->setting, &survey->field, error));
    for (size_t i = 0; i < paste->team_count; i++) {
        arb_status status = open_team(survey, &paste->teams[i], error);
        if (status != ARB_OK) refusal_in(error, "team", i + 1);
        TRY(status);
    }
    for (size_t i = 0; !request->json && i < paste->note_count; i++)
        reply_note(reply, "%s", paste->notes[i].message);
    return report_on_all(survey, paste, reply, error);
}

static void add_name(Out *names, Text name) {
    out_bytes(names, name.at, text_size(name));
    out_char(names, ',');
}

/* Puts commas between the names. Someone who quotes one name is taken to have quoted them all. */
static void join_names(const Request *request, Out *names) {
    bool quoted = false;
    for (size_t i = 0; i < request->operand_count; i++)
        quoted |= strchr(request->operands[i].raw, ' ') != NULL;
    for (size_t i = 0; quoted && i < request->operand_count; i++)
        add_name(names, request->operands[i].text);
    for (Text rest = request_operands_from(request, 0); !quoted && !text_empty(rest);)
        add_name(names, paste_scan_name(&rest));
}

/* Several operands are one team's names. */
static arb_status read_teams(const Setting *setting, Paste *paste, Refusal *error) {
    const Request *request = setting->request;
    if (request->operand_count == 1)
        return paste_load(setting, &request->operands[0], paste, error);
    Out names = {0};
    join_names(request, &names);
    arb_status status = names.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = pokemon_read_names(&setting->dex.rules, out_contents(&names), paste, error);
    out_free(&names);
    return status;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Survey survey = {0};
    Paste paste;
    TRY(setting_read(request, reply, &survey.setting, error));
    TRY(read_teams(&survey.setting, &paste, error));
    arb_status status = answer(&survey, &paste, reply, error);
    out_free_draft(&survey.notes, &reply->out);
    arb_pokemon_free_paste(&paste);
    return status;
}

const Command pokemon_team_command = {
    .name = "team",
    .operands = "FILE | NAME...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report on a team's weak points and coverage",
    .details = "It reads Showdown exports, packed teams and lists of names. A header's format sets "
               "the generation, unless --gen does. The report has the weaknesses that members "
               "share, with abilities and items counted; what no move hits for neutral or better; "
               "the opponents that no member beats on types; and the swap from the pool that helps "
               "most. --against adds the grid of duels, and whom to send against each.",
    .example = "pokemon team examples/team.txt --no-legendaries",
    .options = (const Option *const[]){RULES_OPTIONS, &pokemon_against_option, POOL_OPTIONS,
                                       &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
