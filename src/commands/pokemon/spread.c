/* pokemon spread: the fewest EVs that meet some goals. */
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/standing_options.h"
#include "pokemon/model/training.h"
#include "pokemon/notation/calculator/goal_reader.h"
#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/notation/paste/export_writer.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/race.h"
#include "pokemon/search/spread/cheapest.h"

#include <stdlib.h>

static const Option goal_options[GOAL_KINDS] = {
    [GOAL_SURVIVE] =
        {.name = "survive",
         .value = "'PHRASE MOVE'",
         .repeats = true,
         .help = "live through the highest roll of this; it may end in \"twice\" or \"15/16\""},
    [GOAL_KNOCK_OUT] = {.name = "ko",
                        .value = "'MOVE vs. PHRASE'",
                        .repeats = true,
                        .help = "knock this out with the lowest roll; it may end in \"in 2 hits\""},
    [GOAL_OUTSPEED] = {.name = "outspeed",
                       .value = "PHRASE",
                       .repeats = true,
                       .help = "move before this, or before a Speed, with no tie"},
};
static const Option nature_option = {.name = "choose-nature",
                                     .help = "take whichever nature needs the fewest EVs"};

typedef struct {
    Setting setting;
    Participant own;
    Goal goals[GOAL_LIMIT];
    const Word *words[GOAL_LIMIT];
    size_t count;
    Cheapest cheapest;
    Distribution room;
    Out lines; /* one for each goal */
    Out doubts, notes;
} Answer;

static arb_status add_goal(Answer *answer, const Standing *standing, GoalKind kind,
                           const Word *word, Refusal *error) {
    const Setting *setting = &answer->setting;
    if (answer->count == GOAL_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-goals", "a spread has at most {most} goals",
                      GOAL_LIMIT);
    Text text = strchr(word->raw, '\n') ? text_of(word->raw) : word->text;
    arb_status status = goal_read(&setting->dex, kind, text, &answer->own, standing,
                                  &answer->goals[answer->count], setting->request->warnings, error);
    if (status != ARB_OK) refusal_in(error, "goal", answer->count + 1);
    answer->words[answer->count++] = word;
    return blame_option(word->option, status, error);
}

static arb_status read_question(Answer *answer, Refusal *error) {
    const Setting *setting = &answer->setting;
    const Request *request = setting->request;
    Standing standing;
    Mention mention;
    TRY(standing_read(setting, &pokemon_own_and_other, &standing, error));
    TRY(operands_read_set(setting, &mention, error));
    TRY(blame_operand(0, mention_check_stats(&mention, error), error));
    answer->own = participant_of_mention(&setting->dex, &mention);
    standing_apply_side(&setting->dex, &standing.sides[ATTACKING], &answer->own);
    standing.field = standing_field(&standing, field_of_mention(&setting->dex, &mention));
    memset(answer->own.set.evs, 0, sizeof answer->own.set.evs);
    for (const Word *word = request->options; word < request->options + request->option_count;
         word++)
        for (GoalKind kind = 0; kind < GOAL_KINDS; kind++)
            if (word->option == &goal_options[kind])
                TRY(add_goal(answer, &standing, kind, word, error));
    if (answer->count) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "no-goals",
                  "give a goal with --survive, --ko or --outspeed, as in: arbitro {example}",
                  request->example);
}

static void note_other(Answer *answer, const Participant *other, const Active *active) {
    Out added = {0};
    if (other->given != GIVEN_AS_PHRASE) note_participant(&added, &answer->setting, other, active);
    add_new_lines(&answer->notes, &added);
}

static void say_race(Answer *answer, const Goal *goal, const Encounter *encounter) {
    Speeds speeds;
    speeds_of(encounter, 0, 0, NULL, &speeds);
    out_format(&answer->lines, "Speed %d against %d", speeds.speeds[ATTACKING],
               goal->speed ? goal->speed : speeds.speeds[DEFENDING]);
    if (goal->speed) return;
    out_string(&answer->lines, " for ");
    print_pokemon(&answer->lines, &answer->setting, speeds.sides[DEFENDING].species);
    note_other(answer, &encounter->sides[DEFENDING], &speeds.sides[DEFENDING]);
}

static arb_status say_hit(Answer *answer, const Goal *goal, const Encounter *encounter,
                          Refusal *error) {
    Assessment assessment;
    Role other = role_other(goal_role(goal));
    TRY(assess(encounter, ASSESS_LINE, &answer->room, &assessment, error));
    line_write(&answer->lines, encounter, &assessment);
    note_other(answer, &encounter->sides[other], &assessment.damage.sides[other]);
    bool may_live =
        goal->kind == GOAL_KNOCK_OUT && !goal->uses && assessment.ko.within[0] != CERTAINTY;
    if (may_live && answer->cheapest.is_possible)
        REFUSAL_SET(warnings_add(answer->setting.request->warnings), ARB_OK, "roll-is-no-knock-out",
                    "the lowest roll is all of the HP of {name}, and yet it may live; end the goal "
                    "with \"in 1 hit\" to count what saves it",
                    pokemon_name(ARB_POKEMON_SPECIES, encounter->sides[other].set.species));
    return ARB_OK;
}

/* Without a spread, each goal is shown with all that could help it. */
static Spread spread_to_show(const Answer *answer, const Goal *goal) {
    if (answer->cheapest.is_possible) return answer->cheapest.spread;
    Spread fullest = {.nature = answer->own.set.nature};
    memset(fullest.evs, training_allowance(&answer->setting.dex).per_stat, sizeof fullest.evs);
    if (goal->encounter.field & FIELD_OF(FIELD_TRICK_ROOM)) fullest.evs[STAT_SPE] = 0;
    return fullest;
}

static arb_status describe_goal(Answer *answer, const Goal *goal, Refusal *error) {
    Spread spread = spread_to_show(answer, goal);
    Encounter encounter = goal->encounter;
    Findings remarks;
    spread_apply(&spread, &encounter.sides[goal_role(goal)]);
    if (goal->kind == GOAL_OUTSPEED) say_race(answer, goal, &encounter);
    if (goal->kind != GOAL_OUTSPEED) TRY(say_hit(answer, goal, &encounter, error));
    out_char(&answer->lines, '\n');
    findings_clear(&remarks);
    TRY(goal_add_remarks(goal, &spread, &answer->room, &remarks, error));
    say_found_doubts(&answer->doubts, &remarks);
    say_found_remarks(&answer->notes, &remarks);
    return ARB_OK;
}

static arb_status describe(Answer *answer, Refusal *error) {
    Active own = active_as_given(&answer->setting.dex, &answer->own);
    if (answer->own.source) {
        out_string(&answer->notes, "The rest of the set is the usual one in ");
        print_source(&answer->notes, answer->own.source);
        out_string(&answer->notes, ".\n");
    } else if (answer->own.given != GIVEN_AS_NAME) {
        note_participant(&answer->notes, &answer->setting, &answer->own, &own);
    }
    for (size_t i = 0; i < answer->count; i++) TRY(describe_goal(answer, &answer->goals[i], error));
    if (answer->cheapest.is_possible) spread_apply(&answer->cheapest.spread, &answer->own);
    return answer->lines.status || answer->doubts.status || answer->notes.status
               ? REFUSE_MEMORY(error)
               : ARB_OK;
}

static int points_left(const Answer *answer) {
    Allowance allowance = training_allowance(&answer->setting.dex);
    return (allowance.total - answer->cheapest.spent) / allowance.step * allowance.step;
}

static void add_goals(Json *json, const Answer *answer) {
    Text lines = out_contents(&answer->lines);
    json_open_array(json, "goals");
    for (size_t i = 0; i < answer->count; i++) {
        json_open_object(json, NULL);
        json_add_string(json, "kind", answer->words[i]->option->name);
        json_add_text(json, "text", answer->words[i]->text);
        json_add_text(json, "line", scan_field(&lines, "\n"));
        json_add_bool(json, "clashes", answer->cheapest.clashes[i]);
        json_close(json);
    }
    json_close(json);
}

static void print_json(Reply *reply, const Answer *answer) {
    const Setting *setting = &answer->setting;
    const Cheapest *cheapest = &answer->cheapest;
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_bool(json, "possible", cheapest->is_possible);
    json_add_bool(json, "proven", cheapest->is_proven);
    json_add_bool(json, "reliable", answer->doubts.size == 0);
    if (cheapest->is_possible) {
        Active active = active_as_given(&setting->dex, &answer->own);
        json_add_integer(json, "spent", cheapest->spent);
        json_add_integer(json, "left", points_left(answer));
        json_add_evs(json, "evs", cheapest->spread.evs);
        json_add_string(json, "nature", pokemon_nature_name(cheapest->spread.nature));
        json_add_participant(json, "set", setting, &answer->own, &active);
    } else {
        json_add_null(json, "spent");
    }
    add_goals(json, answer);
    json_add_lines(json, "doubts", &answer->doubts);
    json_add_lines(json, "notes", &answer->notes);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_spread(Out *out, const Answer *answer) {
    const Cheapest *cheapest = &answer->cheapest;
    const char *unit = training_unit(&answer->setting.dex);
    out_format(out, "%d %s%s meet%s every goal, and %s; %d %s left.\n\n", cheapest->spent, unit,
               plural(cheapest->spent), cheapest->spent == 1 ? "s" : "",
               cheapest->is_proven ? "no fewer can" : "that is not proven the fewest",
               points_left(answer), points_left(answer) == 1 ? "is" : "are");
    export_write(out, &answer->own.set);
    out_string(out, "\n\n");
    out_bytes(out, answer->lines.bytes, answer->lines.size);
}

static void print_clash(Out *out, const Answer *answer) {
    size_t count = 0;
    for (size_t i = 0; i < answer->count; i++) count += answer->cheapest.clashes[i];
    if (count == 1) out_string(out, "No spread meets this goal:\n");
    if (count > 1)
        out_format(out, "No spread meets these %zu goals together, though it can any fewer:\n",
                   count);
    Text lines = out_contents(&answer->lines);
    for (size_t i = 0; i < answer->count; i++) {
        Text line = scan_field(&lines, "\n");
        if (!answer->cheapest.clashes[i]) continue;
        out_format(out, "  --%s ", answer->words[i]->option->name);
        out_untrusted(out, answer->words[i]->text);
        out_char(out, '\n');
        if (count == 1) out_format(out, "At its best: %.*s\n", (int)text_size(line), line.at);
    }
    if (!request_has(answer->setting.request, &nature_option) && answer->setting.dex.generation > 2)
        out_string(out, "--choose-nature would try the other natures.\n");
}

static void print_text(Out *out, const Answer *answer) {
    print_first_doubt(out, &answer->doubts, '\n');
    if (answer->cheapest.is_possible) {
        print_spread(out, answer);
    } else if (answer->cheapest.is_proven) {
        print_clash(out, answer);
    } else {
        out_string(out, "Not proven: the search reached a limit before it found a spread.\n");
    }
    print_lines(out, &answer->setting, &answer->notes, 0);
}

static arb_status solve(const Request *request, Answer *answer, Reply *reply, Refusal *error) {
    TRY(setting_read_for_sets(request, &answer->setting, error));
    TRY(read_question(answer, error));
    warn_of_participant(&answer->setting, &answer->own);
    SpreadQuestion question = {answer->goals, answer->count, request_has(request, &nature_option)};
    TRY(spread_cheapest(&question, &request->search, &answer->cheapest, error));
    TRY(describe(answer, error));
    if (request->json) print_json(reply, answer);
    if (!request->json) print_text(&reply->out, answer);
    return ARB_OK;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Answer *answer = calloc(1, sizeof *answer);
    if (!answer) return REFUSE_MEMORY(error);
    arb_status status = solve(request, answer, reply, error);
    out_free(&answer->lines);
    out_free(&answer->doubts);
    out_free(&answer->notes);
    distribution_free(&answer->room);
    free(answer);
    return status;
}

const Command pokemon_spread_command = {
    .name = "spread",
    .operands = "SET|FILE",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "find the fewest EVs that meet some goals, and prove it",
    .details = "The set's own EVs are ignored, and its nature and IVs are kept. It prints the set "
               "ready to paste or, if no spread will do, the fewest goals that clash. A goal may "
               "say more, as in \"+2 Outrage vs. 252 HP / 0 Def Latios through Reflect\"; the "
               "other options hold for every goal.",
    .example =
        "pokemon spread Heatran --survive '252 SpA Latios Surf' --outspeed '0 Spe Rotom-Wash'",
    .options = (const Option *const[]){&goal_options[GOAL_SURVIVE], &goal_options[GOAL_KNOCK_OUT],
                                       &goal_options[GOAL_OUTSPEED], &nature_option, GAME_OPTIONS,
                                       STANDING_OPTIONS(pokemon_own_and_other, ATTACKING),
                                       FIELD_OPTIONS(pokemon_own_and_other), &pokemon_allies_option,
                                       &pokemon_level_option, &budget_option, NULL},
    .run = run,
};
