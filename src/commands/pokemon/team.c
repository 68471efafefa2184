/* pokemon team: a report on each team of a paste. */
#include "commands/pokemon/team.h"

#include "pokemon/notation/formats.h"
#include "pokemon/notation/paste/list.h"
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/legality.h"

#include <stdlib.h>

static const Option team_option = {
    .name = "team",
    .value = "N",
    .help = "report only on the Nth team of the file",
};

static const Option list_option = {
    .name = "list",
    .help = "list the file's teams with their numbers, and report on none",
};

static bool is_as_listed(const TeamAnswer *answer, size_t member, const Battler *form) {
    return !form->tera &&
           form->species == entrant_species(&answer->team->dex, &answer->members[member]);
}

void team_meet(const TeamAnswer *answer, const Entrant *opponent, const Contestant *form,
               Meeting *meeting) {
    const Dex *dex = &answer->team->dex;
    meeting->send = 0;
    meeting->send_as = NULL;
    for (size_t i = 0; i < answer->team->member_count; i++) {
        Stance stance = contest_stance(dex, &answer->members[i], opponent);
        const Contestant *ours = &answer->members[i].forms[stance.form];
        meeting->margins[i] = form ? contest_margin(dex, ours, form) : stance.margin;
        if (i > 0 && meeting->margins[i] <= meeting->margins[meeting->send]) continue;
        meeting->send = i;
        meeting->send_as = is_as_listed(answer, i, &ours->battler) ? NULL : &ours->battler;
    }
}

bool team_changes_form(const TeamAnswer *answer) {
    for (size_t i = 0; i < answer->team->member_count; i++) {
        const Entrant *member = &answer->members[i];
        if (!is_as_listed(answer, i, &member->forms[member->count - 1].battler)) return true;
    }
    return false;
}

static void remark_on_abilities(TeamAnswer *answer, const Battler *battler) {
    Attacks types = pokemon_every_type(&answer->team->dex);
    Matchup matchup = {&answer->team->dex, {[TARGET] = *battler, [ATTACKER] = pokemon_unnamed}};
    Remarks remarks = {.notes = answer->notes};
    matchup_remark_on_abilities(&answer->setting, &matchup, TARGET, &types, &remarks);
    answer->notes = remarks.notes;
}

static void warn_once_of_generations(TeamAnswer *answer) {
    Generations used = 1U << answer->team->dex.form_generation;
    if (!(answer->met_in & used))
        warn_of_generations(&answer->setting, answer->opponents.generations);
    answer->met_in |= used;
}

static void remark_on_opponents(TeamAnswer *answer, size_t lacked) {
    const Opponents *opponents = &answer->opponents;
    bool two_forms = false, few = opponents->count <= 2 * NAMES_SHOWN;
    for (const Entrant *each = opponents->at; each < opponents->at + opponents->count; each++) {
        if (few) remark_on_abilities(answer, &each->forms[0].battler);
        two_forms |= each->count > 1;
        if (answer->place == answer->first)
            warn_of_disputed_ability(&answer->setting, &each->forms[each->count - 1].battler);
    }
    warn_once_of_generations(answer);
    if (two_forms)
        out_string(&answer->notes, "An opponent that can Terastallize or change form has a second "
                                   "row, and counts as the worse of the two for each member.\n");
    if (lacked)
        out_format(&answer->notes,
                   "Generation %d lacks %zu of the opponents' abilities, items and Tera types, "
                   "which are left out.\n",
                   answer->team->dex.generation, lacked);
}

static void remark_on_choices(TeamAnswer *answer) {
    bool two_forms = false;
    for (size_t i = 0; i < answer->team->member_count; i++)
        two_forms |= answer->members[i].count > 1;
    if (two_forms)
        out_string(&answer->notes,
                   "A member that can Terastallize or Mega Evolve is taken to do so against each "
                   "opponent where that helps, though only one can in a battle.\n");
}

static void remark_on_members(TeamAnswer *answer) {
    const Team *team = answer->team;
    bool moveless = false;
    for (size_t i = 0; i < team->member_count; i++) {
        BattleForms forms = member_forms(team, i);
        remark_on_abilities(answer, &forms.at[0]);
        warn_of_disputed_ability(&answer->setting, &forms.at[forms.count - 1]);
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
    TRY(team_damage_check(&answer->setting, team, error));
    return lists_resolve(&answer->setting, &answer->lists, error);
}

static arb_status report_by_types(TeamAnswer *answer, const Team *team, Refusal *error) {
    const Lists *lists = &answer->lists;
    Opponents *opponents = &answer->opponents;
    if (opponents->count == 0) {
        pokemon_report_on(team, &lists->pool, species_view(&lists->opponents), &answer->report);
        return ARB_OK;
    }
    size_t lacked = opponents_resolve(&team->dex, opponents);
    for (size_t i = 0; i < team->member_count; i++)
        answer->members[i] = entrant_of(&team->dex, &team->members[i].set);
    remark_on_choices(answer);
    if (team->member_count) remark_on_opponents(answer, lacked);
    return pokemon_report_against(team, &lists->pool, opponents->at, opponents->count,
                                  &answer->report, error);
}

static arb_status check_format(TeamAnswer *answer, const Team *team, Refusal *error) {
    answer->breaches.count = 0;
    team_breaches(team, &answer->breaches);
    if (*team->format && !team->dex.rules.format && !format_match(text_of(team->format)))
        out_string(&answer->notes,
                   "The team's format is not one that is known, so the swap is not held to it.\n");
    return answer->breaches.out_of_memory ? REFUSE_MEMORY(error) : ARB_OK;
}

static arb_status report_on(TeamAnswer *answer, const Team *team, Refusal *error) {
    TRY(open_team(answer, team, error));
    answer->notes.size = 0;
    remark_on_members(answer);
    TRY(check_format(answer, team, error));
    TRY(report_by_types(answer, team, error));
    return team_damage_work_out(&answer->damage, &answer->setting, team, &answer->opponents, error);
}

static arb_status report_on_all(TeamAnswer *answer, const Paste *paste, Reply *reply,
                                Refusal *error) {
    bool json = answer->setting.request->json;
    if (json) json_open_object(&reply->json, NULL);
    if (json) json_open_array(&reply->json, "teams");
    for (size_t i = answer->first - 1; i < answer->last && reply->out.status == ARB_OK; i++) {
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
    const Opponents *opponents = &answer->opponents;
    if (request_has(answer->setting.request, &list_option))
        team_add_list(&reply->json, "all_teams", paste->teams, paste->team_count);
    if (opponents->count)
        team_add_list(&reply->json, "opposing_teams", opponents->teams, opponents->team_count);
    reply_add_warnings(reply);
    json_close(&reply->json);
    return ARB_OK;
}

/* With NO_TEAM the places run from 1 to 0. */
static arb_status choose_teams(TeamAnswer *answer, size_t wanted, size_t count, Refusal *error) {
    answer->team_count = count;
    answer->first = 1;
    answer->last = wanted == EVERY_TEAM ? count : 0;
    if (wanted == EVERY_TEAM || wanted == NO_TEAM) return ARB_OK;
    answer->first = answer->last = wanted;
    return check_team_number(&team_option, (int64_t)wanted, count, error);
}

static arb_status read_lists(TeamAnswer *answer, Refusal *error) {
    TRY(lists_read_filter(&answer->setting, &answer->lists, error));
    TRY(opponents_read(&answer->setting, &answer->opponents, &answer->lists.opponents, error));
    TRY(lists_resolve(&answer->setting, &answer->lists, error));
    if (answer->opponents.count == 0) return ARB_OK;
    answer->members = calloc(ARB_POKEMON_MEMBER_LIMIT, sizeof *answer->members);
    return answer->members ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status answer_paste(TeamAnswer *answer, const Paste *paste, size_t wanted, Reply *reply,
                               Refusal *error) {
    const Request *request = answer->setting.request;
    TRY(choose_teams(answer, wanted, paste->team_count, error));
    for (size_t i = 0; request->json && i < paste->note_count; i++)
        warn_of_note(&answer->setting, &paste->notes[i]);
    TRY(read_lists(answer, error));
    if (wanted == NO_TEAM) TRY(team_damage_check(&answer->setting, NULL, error));
    for (size_t i = answer->first - 1; i < answer->last; i++) {
        arb_status status = open_team(answer, &paste->teams[i], error);
        if (status != ARB_OK && answer->first == answer->last)
            refusal_mark_number(error, "team", i + 1);
        if (status != ARB_OK && answer->first < answer->last) refusal_in(error, "team", i + 1);
        TRY(status);
    }
    for (size_t i = 0; !request->json && i < paste->note_count; i++)
        reply_note(reply, "%s", paste->notes[i].message);
    if (wanted == NO_TEAM && !request->json) team_print_list(&reply->out, &answer->setting, paste);
    return report_on_all(answer, paste, reply, error);
}

static void add_name(Out *names, Text name) {
    out_bytes(names, name.at, text_size(name));
    out_char(names, ',');
}

/* Puts commas between the names. Someone who quotes one name is taken to have quoted them all. */
static void join_names(const Setting *setting, Out *names) {
    const Request *request = setting->request;
    bool quoted = false;
    for (size_t i = 0; i < request->operand_count; i++)
        quoted |= strchr(request->operands[i].raw, ' ') != NULL;
    for (size_t i = 0; quoted && i < request->operand_count; i++)
        add_name(names, request->operands[i].text);
    Text rest = request_operands_from(request, 0);
    for (Text before = {rest.at, rest.at}; !quoted && !text_empty(rest);) {
        Text name = paste_scan_name(&rest);
        Refusal note;
        if (paste_parts_two_ways(before, name, &note)) warn_of_note(setting, &note);
        add_name(names, name);
        before = name;
    }
}

/* Several operands are one team's names. */
static arb_status read_teams(const Setting *setting, size_t wanted, Paste *paste, Refusal *error) {
    const Request *request = setting->request;
    if (request->operand_count == 1)
        return blame_operand(0, paste_load(setting, &request->operands[0], wanted, paste, error),
                             error);
    Out names = {0};
    join_names(setting, &names);
    arb_status status = names.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = pokemon_read_names(setting->dex.rules, out_contents(&names), wanted, paste, error);
    out_free(&names);
    return status;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    TeamAnswer answer = {0};
    Paste paste;
    TRY(setting_read(request, &answer.setting, error));
    int64_t chosen = 0;
    TRY(request_integer(request, &team_option, 1, INT32_MAX, &chosen, error));
    size_t wanted = request_has(request, &list_option) ? NO_TEAM : (size_t)chosen;
    TRY(read_teams(&answer.setting, wanted, &paste, error));
    arb_status status = answer_paste(&answer, &paste, wanted, reply, error);
    out_free_draft(&answer.notes, &reply->out);
    opponents_free(&answer.opponents);
    free(answer.members);
    team_damage_free(&answer.damage, &reply->out);
    warnings_free(&answer.breaches);
    paste_free(&paste);
    return status;
}

const Command pokemon_team_command = {
    .name = "team",
    .operands = "FILE | NAME...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report on a team's weak points and coverage",
    .details = "It reads Showdown exports, packed and JSON teams, spreadsheets and lists of names. "
               "A header's format sets "
               "the generation and what is legal, unless --gen or --format does. The report has "
               "the weaknesses that members "
               "share, with abilities and items counted; what no move hits for neutral or better; "
               "the opponents that no member beats on types; and the swap from the pool that helps "
               "most. --against adds the grid of margins and whom to send against each, and then "
               "both sides' abilities, items, changes of form and Tera types count throughout. It "
               "also adds each side's best hit on the other, by real damage, and --threats does "
               "that for a format's usual sets.",
    .example = "pokemon team examples/team.txt --no-legendaries",
    .options =
        (const Option *const[]){&team_option, &list_option, RULES_OPTIONS, &pokemon_against_option,
                                &pokemon_against_team_option, &pokemon_threats_option,
                                &pokemon_top_option, &pokemon_damage_option,
                                FIELD_OPTIONS(pokemon_own_and_other), POOL_OPTIONS,
                                &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
