/* pokemon team: a report on each team of a paste. */
#include "commands/pokemon/team.h"

#include "pokemon/notation/paste/list.h"
#include "pokemon/notation/paste/paste.h"

static void remark_on_members(TeamAnswer *answer) {
    const Team *team = answer->team;
    Attacks types = pokemon_every_type(&team->dex);
    bool moveless = false;
    for (size_t i = 0; i < team->member_count; i++) {
        Matchup matchup = {&team->dex,
                           {[TARGET] = member_forms(team, i).at[0], [ATTACKER] = pokemon_unnamed}};
        Remarks remarks = {.notes = answer->notes};
        matchup_remark_on_abilities(&answer->setting, &matchup, TARGET, &types, &remarks);
        answer->notes = remarks.notes;
        moveless |= team->members[i].set.move_count == 0;
    }
    if (moveless)
        out_string(&answer->notes,
                   "A member with no moves is taken to attack with its own types.\n");
}

/* Everything that could refuse a team, so that no refusal follows another team's report. */
static arb_status open_team(TeamAnswer *answer, const Team *team, Refusal *error) {
    answer->team = team;
    answer->setting.dex = team->dex;
    if (team->member_count > ARB_POKEMON_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-members",
                      "a report covers at most {most} members", ARB_POKEMON_MEMBER_LIMIT);
    return lists_resolve(&answer->setting, &answer->lists, error);
}

static arb_status report_on(TeamAnswer *answer, const Team *team, Refusal *error) {
    TRY(open_team(answer, team, error));
    const Lists *lists = &answer->lists;
    pokemon_report_on(team, &lists->pool, species_view(&lists->opponents), &answer->report);
    answer->notes.size = 0;
    remark_on_members(answer);
    return ARB_OK;
}

static arb_status report_on_all(TeamAnswer *answer, const Paste *paste, Reply *reply,
                                Refusal *error) {
    bool json = answer->setting.request->json;
    if (json) json_open_object(&reply->json, NULL);
    if (json) json_open_array(&reply->json, "teams");
    for (size_t i = 0; i < paste->team_count && reply->out.status == ARB_OK; i++) {
        answer->place = i + 1;
        TRY(report_on(answer, &paste->teams[i], error));
        if (json) {
            team_add_json(&reply->json, answer);
        } else if (answer->setting.csv) {
            team_print_csv(&reply->out, answer);
        } else {
            team_print_text(&reply->out, answer);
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

static arb_status answer_paste(TeamAnswer *answer, const Paste *paste, Reply *reply,
                               Refusal *error) {
    const Request *request = answer->setting.request;
    answer->team_count = paste->team_count;
    answer->against = request_has(request, &pokemon_against_option);
    TRY(lists_read(&answer->setting, &answer->lists, error));
    for (size_t i = 0; i < paste->team_count; i++) {
        arb_status status = open_team(answer, &paste->teams[i], error);
        if (status != ARB_OK) refusal_in(error, "team", i + 1);
        TRY(status);
    }
    for (size_t i = 0; !request->json && i < paste->note_count; i++)
        reply_note(reply, "%s", paste->notes[i].message);
    return report_on_all(answer, paste, reply, error);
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
        return blame_operand(0, paste_load(setting, &request->operands[0], paste, error), error);
    Out names = {0};
    join_names(request, &names);
    arb_status status = names.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = pokemon_read_names(setting->dex.rules, out_contents(&names), paste, error);
    out_free(&names);
    return status;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    TeamAnswer answer = {0};
    Paste paste;
    TRY(setting_read(request, reply, &answer.setting, error));
    TRY(read_teams(&answer.setting, &paste, error));
    arb_status status = answer_paste(&answer, &paste, reply, error);
    out_free_draft(&answer.notes, &reply->out);
    paste_free(&paste);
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
