/* pokemon build: the best team by types. */
#include "commands/pokemon/lists.h"
#include "pokemon/rules/duel.h"
#include "pokemon/search/legal_build.h"

enum { OTHERS_SHOWN = 3 };

static const Option size_option = {
    .name = "size",
    .value = "K",
    .help = "how many members, 1-12 (6 by default)",
};
static const Option with_option = {
    .name = "with",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "members that the team must have",
};
static const Option megas_option = {
    .name = "megas",
    .value = "N",
    .help = "the most Megas in the team (1 by default, as one can evolve in a battle)",
};
static const Option next_option = {
    .name = "next",
    .value = "N",
    .help = "also give the N next-best teams",
};

typedef struct {
    Setting setting;
    Lists lists;
    SpeciesList room; /* for --with, and then for each list of opponents that is printed */
    Pool with_stones, others;
    size_t size;
    BestTeams best;
} Build;

static IdList members_of(const Build *build, size_t lineup) {
    return (IdList){build->best.lineups[lineup].members, build->size};
}

/* The others of the pool with a member's typing, the best base stats first. */
static IdList others_of_typing(Build *build, Id member) {
    pool_same_typing(&build->setting.dex, &build->lists.pool, member, &build->others);
    return pool_view(&build->others);
}

/* The opponents that a member is sent against and beats; past the last member, those unanswered. */
static IdList answered_by(Build *build, size_t lineup, size_t member) {
    pokemon_answered_by(&build->setting.dex, members_of(build, lineup), member,
                        species_view(&build->lists.opponents), &build->room);
    return species_view(&build->room);
}

static void add_lineup_keys(Json *json, Build *build, size_t lineup) {
    const Setting *setting = &build->setting;
    json_open_array(json, "team");
    for (size_t i = 0; i < build->size; i++) {
        Id member = build->best.lineups[lineup].members[i];
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, setting, member);
        json_add_integer(json, "base_stats", pokemon_era(&setting->dex, member)->base_stats);
        json_add_names(json, "same_typing", setting, others_of_typing(build, member));
        IdList answers = answered_by(build, lineup, i);
        json_add_integer(json, "answered", (int64_t)answers.count);
        if (lineup == 0) json_add_names(json, "answers", setting, answers);
        json_close(json);
    }
    json_close(json);
    json_add_merit_keys(json, build->best.lineups[lineup].merit);
    json_add_names(json, "unanswered", setting, answered_by(build, lineup, build->size));
}

static void print_json(Reply *reply, Build *build) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    add_lineup_keys(json, build, 0);
    json_add_integer(json, "opponents", (int64_t)build->lists.opponents.count);
    json_add_bool(json, "proven", build->best.proven);
    json_open_object(json, "bound");
    json_add_merit_keys(json, build->best.bound);
    json_close(json);
    /* The count varies with the threads, and a proven answer must not. */
    if (!build->best.proven) json_add_integer(json, "nodes", (int64_t)build->best.nodes);
    json_open_array(json, "next");
    for (size_t lineup = 1; lineup < build->best.count; lineup++) {
        json_open_object(json, NULL);
        add_lineup_keys(json, build, lineup);
        json_close(json);
    }
    json_close(json);
    reply_add_warnings(reply);
    json_close(json);
}

/* For people, the best team; as CSV, every team with its place and merit. */
static void print_members(Out *out, Build *build) {
    static const char *const for_people[] = {"number",  "name",        "types",
                                             "answers", "same typing", NULL};
    static const char *const as_csv[] = {"team",       "answered", "margin",  "number",
                                         "name",       "types",    "answers", "same typing",
                                         "generation", "inverse",  NULL};
    const Setting *setting = &build->setting;
    Grid grid = {0};
    grid_heading(&grid, setting->csv ? as_csv : for_people);
    for (size_t lineup = 0; lineup < (setting->csv ? build->best.count : 1); lineup++) {
        for (size_t i = 0; i < build->size; i++) {
            Id member = build->best.lineups[lineup].members[i];
            if (setting->csv) {
                grid_integer(&grid, (int64_t)lineup + 1);
                grid_integer(&grid, build->best.lineups[lineup].merit.answered);
                grid_margin(&grid, setting, build->best.lineups[lineup].merit.margin);
            }
            grid_pokemon(&grid, setting, member);
            grid_integer(&grid, (int64_t)answered_by(build, lineup, i).count);
            print_pokemon_list(grid_cell(&grid, CELL_TEXT, STYLE_DIM), setting,
                               others_of_typing(build, member),
                               setting->csv ? FORM_END : OTHERS_SHOWN);
            if (setting->csv) grid_rules(&grid, &setting->dex);
            grid_end_row(&grid);
        }
    }
    grid_show(&grid, setting, out);
}

static void print_proof(Out *text, const Build *build) {
    if (build->best.proven) {
        out_string(text, "Proven the best by types alone.");
        return;
    }
    out_string(text, "Not proven, as the search was cut short. At most, a team ");
    print_merit(text, build->best.bound, build->lists.opponents.count);
    out_char(text, '.');
}

static void print_answers(Out *out, Build *build) {
    const Setting *setting = &build->setting;
    bool explain = setting->request->explain, few = build->lists.opponents.count <= 2 * NAMES_SHOWN;
    Out lines = {0};
    for (size_t i = explain || few ? 0 : build->size; i <= build->size; i++) {
        IdList list = answered_by(build, 0, i);
        if (list.count == 0) continue;
        if (i < build->size) print_pokemon(&lines, setting, build->best.lineups[0].members[i]);
        out_string(&lines, i < build->size ? " answers " : "No member beats ");
        print_pokemon_list(&lines, setting, list, explain ? list.count : NAMES_SHOWN);
        out_char(&lines, '\n');
    }
    for (size_t i = 0; explain && i < build->size; i++) {
        IdList list = others_of_typing(build, build->best.lineups[0].members[i]);
        if (list.count <= OTHERS_SHOWN + 1) continue;
        print_pokemon(&lines, setting, build->best.lineups[0].members[i]);
        out_string(&lines, " has the typing of ");
        print_pokemon_list(&lines, setting, list, list.count);
        out_char(&lines, '\n');
    }
    if (lines.size) out_char(out, '\n');
    print_lines(out, setting, &lines, 0);
    out_free_draft(&lines, out);
}

static void print_next_best(Out *out, const Build *build) {
    const Setting *setting = &build->setting;
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"next", "answered", "margin", "team", NULL});
    for (size_t lineup = 1; lineup < build->best.count; lineup++) {
        grid_integer(&grid, (int64_t)lineup + 1);
        grid_integer(&grid, build->best.lineups[lineup].merit.answered);
        grid_margin(&grid, setting, build->best.lineups[lineup].merit.margin);
        print_pokemon_list(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), setting,
                           members_of(build, lineup), build->size);
        grid_end_row(&grid);
    }
    out_char(out, '\n');
    grid_show(&grid, setting, out);
}

static void print_text(Out *out, Build *build) {
    Out text = {0};
    print_pokemon_list(&text, &build->setting, members_of(build, 0), build->size);
    out_string(&text, "\nThe team ");
    print_merit(&text, build->best.lineups[0].merit, build->lists.opponents.count);
    out_string(&text, ".\n");
    print_proof(&text, build);
    print_paragraph(out, &build->setting, &text, 0);
    out_char(out, '\n');
    print_members(out, build);
    print_answers(out, build);
    if (build->best.count > 1) print_next_best(out, build);
}

static arb_status read_required(Build *build, Refusal *error) {
    TRY(list_read(&build->setting, &with_option, &build->room, &build->with_stones, error));
    for (size_t i = 0; i < build->room.count; i++) {
        Id id = build->room.ids[i];
        if (!build->lists.filter.left_out[id]) continue;
        REFUSAL_SET(error, ARB_ILLEGAL, "with-and-without",
                    "{name} is in both --with and --without",
                    pokemon_name(ARB_POKEMON_SPECIES, id));
        return blame_option(&with_option, ARB_ILLEGAL, error);
    }
    warn_of_sole_abilities(&build->setting, &with_option, species_view(&build->room));
    return ARB_OK;
}

/* What the best team has that a battle or the usual rules do not allow. */
static void warn_of_team(const Build *build, const BuildQuestion *question) {
    Warnings *warnings = build->setting.request->warnings;
    IdList team = members_of(build, 0);
    size_t megas = 0;
    for (size_t i = 0; i < team.count; i++) {
        megas += build_counts_as_mega(question, team.ids[i]);
        size_t first = 0;
        while (pokemon_number(team.ids[first]) != pokemon_number(team.ids[i])) first++;
        if (first == i) continue;
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "species-twice",
                    "{first} and {second} are of one species, which most formats forbid",
                    pokemon_name(ARB_POKEMON_SPECIES, team.ids[first]),
                    pokemon_name(ARB_POKEMON_SPECIES, team.ids[i]));
    }
    if (megas <= question->megas || megas <= USUAL_MEGAS) return;
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "several-megas",
                "the team must have {count} Megas, but only one can evolve in a battle", megas);
}

static arb_status solve(Build *build, Refusal *error) {
    const Request *request = build->setting.request;
    const Format *format = build->setting.dex.rules.format;
    int64_t size = format ? format->team_size : USUAL_TEAM_SIZE, next = 0, megas = USUAL_MEGAS;
    TRY(request_integer(request, &size_option, 1,
                        format ? format->team_size : ARB_POKEMON_SIZE_LIMIT, &size, error));
    TRY(request_integer(request, &next_option, 0, ARB_POKEMON_LINEUP_LIMIT - 1, &next, error));
    TRY(request_integer(request, &megas_option, 0, ARB_POKEMON_SIZE_LIMIT, &megas, error));
    TRY(lists_read(&build->setting, &build->lists, error));
    TRY(read_required(build, error));

    build->size = (size_t)size;
    BuildQuestion question = {build->size,
                              (size_t)next + 1,
                              species_view(&build->room),
                              &build->lists.pool,
                              species_view(&build->lists.opponents),
                              (size_t)megas,
                              pool_view(&build->with_stones)};
    arb_status status =
        pokemon_build_legal(&build->setting.dex, &question, &request->search, &build->best, error);
    if (status == ARB_OK) warn_of_team(build, &question);
    if (status != ARB_ILLEGAL) return status;
    if (strcmp(error->code, "pool-of-megas") == 0) REFUSAL_APPEND(error, "; --megas allows more");
    return blame_option(build->room.count > build->size ? &with_option : &size_option, status,
                        error);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Build build;
    TRY(setting_read(request, &build.setting, error));
    TRY(solve(&build, error));
    pool_sort_by_stats(&build.setting.dex, &build.lists.pool);

    if (request->json) {
        print_json(reply, &build);
    } else if (build.setting.csv) {
        print_members(&reply->out, &build);
        if (!build.best.proven) reply_note(reply, "not proven, as the search was cut short");
    } else {
        print_text(&reply->out, &build);
    }
    return ARB_OK;
}

const Command pokemon_build_command = {
    .name = "build",
    .summary = "find the best team by types, and prove it",
    .details =
        "Each opponent meets the member with the best margin against it. The best team beats "
        "the most opponents, and then has the greatest sum of those margins. Only types "
        "count: not stats, moves or abilities. Of the Pokémon that share a typing it takes "
        "the one with the best base stats. It takes at most one Mega, and under --format only a "
        "team that is legal.",
    .example = "pokemon build --gen 1 --with Pikachu --no-legendaries",
    .options =
        (const Option *const[]){&size_option, &with_option, &megas_option, RULES_OPTIONS,
                                POOL_OPTIONS, &pokemon_against_option, &next_option, &budget_option,
                                &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
