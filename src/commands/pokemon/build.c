/* pokemon build: the best team by types. */
#include "commands/pokemon/lists.h"

enum { USUAL_SIZE = 6, OTHERS_SHOWN = 3 };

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

static const Option next_option = {
    .name = "next",
    .value = "N",
    .help = "also give the N next-best teams",
};

typedef struct {
    Setting setting;
    Field field;
    Roster room; /* for --with, and then for each list that is printed */
    size_t size;
    arb_pokemon_lineup lineups[ARB_POKEMON_LINEUP_LIMIT];
    arb_pokemon_proof proof;
} Build;

static arb_pokemon_list members_of(const Build *build, size_t lineup) {
    return (arb_pokemon_list){build->lineups[lineup].members, build->size};
}

/* The others of the pool with a member's typing, the best base stats first. */
static arb_pokemon_list stand_ins(Build *build, Id member) {
    const Dex *dex = &build->setting.dex;
    const Pool *pool = &build->field.pool;
    build->room.count = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (pool->ids[i] != member &&
            same_typing(pokemon_typing(dex, pool->ids[i]), pokemon_typing(dex, member)))
            build->room.ids[build->room.count++] = pool->ids[i];
    return roster_list(&build->room);
}

/* The opponents that a member is sent against and beats; past the last member, those unanswered. */
static arb_pokemon_list answered_by(Build *build, size_t lineup, size_t member) {
    const Dex *dex = &build->setting.dex;
    const Roster *opponents = &build->field.opponents;
    build->room.count = 0;
    for (size_t i = 0; i < opponents->count; i++) {
        Id id = opponents->ids[i];
        Answer answer = pokemon_answer(dex, members_of(build, lineup), pokemon_typing(dex, id));
        if ((answer.margin > 0 ? answer.member : build->size) == member)
            build->room.ids[build->room.count++] = id;
    }
    return roster_list(&build->room);
}

static void add_lineup_keys(Json *json, Build *build, size_t lineup) {
    const Setting *setting = &build->setting;
    json_open_array(json, "team");
    for (size_t i = 0; i < build->size; i++) {
        Id member = build->lineups[lineup].members[i];
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, setting, member);
        json_add_integer(json, "base_stats", pokemon_era(&setting->dex, member)->base_stats);
        json_add_names(json, "same_typing", setting, stand_ins(build, member));
        arb_pokemon_list answers = answered_by(build, lineup, i);
        json_add_integer(json, "answered", (int64_t)answers.count);
        if (lineup == 0) json_add_names(json, "answers", setting, answers);
        json_close(json);
    }
    json_close(json);
    json_add_merit_keys(json, build->lineups[lineup].merit);
    json_add_names(json, "unanswered", setting, answered_by(build, lineup, build->size));
}

static void print_json(Json *json, Build *build) {
    json_open_object(json, NULL);
    add_lineup_keys(json, build, 0);
    json_add_integer(json, "opponents", (int64_t)build->field.opponents.count);
    json_add_bool(json, "proven", build->proof.proven);
    json_open_object(json, "bound");
    json_add_merit_keys(json, build->proof.bound);
    json_close(json);
    /* The count varies with the threads, and a proven answer must not. */
    if (!build->proof.proven) json_add_integer(json, "nodes", (int64_t)build->proof.nodes);
    json_open_array(json, "next");
    for (size_t lineup = 1; lineup < build->proof.lineup_count; lineup++) {
        json_open_object(json, NULL);
        add_lineup_keys(json, build, lineup);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

/* For people, the best team; as CSV, every team with its place and merit. */
static void print_members(Out *out, Build *build) {
    static const char *const headings[] = {"team",  "answered", "margin",      "number", "name",
                                           "types", "answers",  "same typing", NULL};
    const Setting *setting = &build->setting;
    Grid grid = {0};
    grid_heading(&grid, setting->csv ? headings : headings + 3);
    for (size_t lineup = 0; lineup < (setting->csv ? build->proof.lineup_count : 1); lineup++) {
        for (size_t i = 0; i < build->size; i++) {
            Id member = build->lineups[lineup].members[i];
            if (setting->csv) {
                grid_integer(&grid, (int64_t)lineup + 1);
                grid_integer(&grid, build->lineups[lineup].merit.answered);
                grid_margin(&grid, setting, build->lineups[lineup].merit.margin);
            }
            grid_pokemon(&grid, setting, member);
            grid_integer(&grid, (int64_t)answered_by(build, lineup, i).count);
            print_pokemon_list(grid_cell(&grid, CELL_TEXT, STYLE_DIM), setting,
                               stand_ins(build, member), setting->csv ? FORM_END : OTHERS_SHOWN);
            grid_end_row(&grid);
        }
    }
    grid_show(&grid, setting, out);
}

static void print_proof(Out *text, const Build *build) {
    if (build->proof.proven) {
        out_string(text, "Proven the best by types alone.");
        return;
    }
    out_string(text, "Not proven, as the search was cut short. At most, a team ");
    print_merit(text, build->proof.bound, build->field.opponents.count);
    out_char(text, '.');
}

static void print_answers(Out *out, Build *build) {
    const Setting *setting = &build->setting;
    bool explain = setting->request->explain, few = build->field.opponents.count <= 2 * NAMES_SHOWN;
    Out lines = {0};
    for (size_t i = explain || few ? 0 : build->size; i <= build->size; i++) {
        arb_pokemon_list list = answered_by(build, 0, i);
        if (list.count == 0) continue;
        if (i < build->size) print_pokemon(&lines, setting, build->lineups[0].members[i]);
        out_string(&lines, i < build->size ? " answers " : "No member beats ");
        print_pokemon_list(&lines, setting, list, explain ? list.count : NAMES_SHOWN);
        out_char(&lines, '\n');
    }
    for (size_t i = 0; explain && i < build->size; i++) {
        arb_pokemon_list list = stand_ins(build, build->lineups[0].members[i]);
        if (list.count <= OTHERS_SHOWN + 1) continue;
        print_pokemon(&lines, setting, build->lineups[0].members[i]);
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
    for (size_t lineup = 1; lineup < build->proof.lineup_count; lineup++) {
        grid_integer(&grid, (int64_t)lineup + 1);
        grid_integer(&grid, build->lineups[lineup].merit.answered);
        grid_margin(&grid, setting, build->lineups[lineup].merit.margin);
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
    print_merit(&text, build->lineups[0].merit, build->field.opponents.count);
    out_string(&text, ".\n");
    print_proof(&text, build);
    print_paragraph(out, &build->setting, &text, 0);
    out_char(out, '\n');
    print_members(out, build);
    print_answers(out, build);
    if (build->proof.lineup_count > 1) print_next_best(out, build);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Build build;
    int64_t size = USUAL_SIZE, next = 0;
    TRY(setting_read(request, reply, &build.setting, error));
    TRY(request_integer(request, &size_option, 1, ARB_POKEMON_SIZE_LIMIT, &size, error));
    TRY(request_integer(request, &next_option, 0, ARB_POKEMON_LINEUP_LIMIT - 1, &next, error));
    TRY(field_read(&build.setting, &build.field, error));
    TRY(roster_read(&build.setting, &with_option, &build.room, error));
    for (size_t i = 0; i < build.room.count; i++)
        if (build.field.left_out[build.room.ids[i]])
            return at_option(REFUSE(error, ARB_ILLEGAL, "with-and-without",
                                    "{name} is in both --with and --without",
                                    arb_pokemon_name(ARB_POKEMON_SPECIES, build.room.ids[i])),
                             &with_option, error);

    build.size = (size_t)size;
    arb_pokemon_order order = {build.size, roster_list(&build.room), pool_list(&build.field.pool),
                               roster_list(&build.field.opponents)};
    TRY(pokemon_build(&build.setting.dex.rules, &order, &request->search, build.lineups,
                      (size_t)next + 1, &build.proof, error));
    pokemon_sort_by_stats(&build.setting.dex, &build.field.pool);

    if (request->json) {
        print_json(&reply->json, &build);
    } else if (build.setting.csv) {
        print_members(&reply->out, &build);
        if (!build.proof.proven) reply_note(reply, "not proven, as the search was cut short");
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
        "the one with the best base stats.",
    .example = "pokemon build --gen 1 --with Pikachu --no-legendaries",
    .options = (const Option *const[]){&size_option, &with_option, RULES_OPTIONS, POOL_OPTIONS,
                                       &pokemon_against_option, &next_option, &budget_option,
                                       &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
