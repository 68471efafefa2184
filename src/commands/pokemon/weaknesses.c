/* pokemon weaknesses: what every type does to one target. */
#include "commands/pokemon/matchup.h"

typedef struct {
    Attacks attacks;
    Multiplier multipliers[TYPE_END];
} Taken;

static void print_json(Reply *reply, const Setting *setting, const Matchup *matchup,
                       const Taken *taken, const Remarks *remarks) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_object(json, "multipliers");
    for (size_t i = 0; i < taken->attacks.count; i++)
        json_add_multiplier(json, type_name(taken->attacks.at[i].type), taken->multipliers[i]);
    json_close(json);
    matchup_add_json(reply, setting, matchup, remarks);
    json_close(json);
}

static void print_csv(Out *out, const Setting *setting, const Taken *taken) {
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"type", "multiplier", NULL});
    for (size_t i = 0; i < taken->attacks.count; i++) {
        grid_text(&grid, type_name(taken->attacks.at[i].type));
        grid_multiplier(&grid, setting, taken->multipliers[i]);
        grid_end_row(&grid);
    }
    grid_print_csv(&grid, out);
}

/* The greatest multiplier under `ceiling`, which is -1 when there is none. */
static Multiplier next_below(const Taken *taken, Multiplier ceiling) {
    Multiplier best = {-1, 1};
    for (size_t i = 0; i < taken->attacks.count; i++) {
        Multiplier each = taken->multipliers[i];
        if (multiplier_compare(each, ceiling) < 0 && multiplier_compare(each, best) > 0)
            best = each;
    }
    return best;
}

static void print_groups(Out *out, const Setting *setting, const Taken *taken) {
    enum { TYPES_COLUMN = 8 };
    Multiplier level = {INT32_MAX, 1};
    while ((level = next_below(taken, level)).numerator >= 0) {
        Out label = {0}, types = {0};
        print_multiplier(&label, level);
        out_repeat(&types, " ", label.size < TYPES_COLUMN ? TYPES_COLUMN - label.size : 1);
        out_bytes(out, label.bytes, label.size);
        const char *joint = "";
        for (size_t i = 0; i < taken->attacks.count; i++) {
            if (multiplier_compare(taken->multipliers[i], level) != 0) continue;
            out_format(&types, "%s%s", joint, type_name(taken->attacks.at[i].type));
            joint = ", ";
        }
        print_paragraph(out, setting, &types, TYPES_COLUMN);
        out_free_draft(&label, out);
    }
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    Set sets[PARTY_COUNT];
    Matchup matchup;
    TRY(setting_read(request, &setting, error));
    TRY(matchup_read(&setting, 0, sets, &matchup, error));
    Taken taken = {pokemon_every_type(&setting.dex)};
    for (size_t i = 0; i < taken.attacks.count; i++)
        taken.multipliers[i] = matchup_hit(&matchup, taken.attacks.at[i], NULL);
    Remarks remarks;
    matchup_remark(&setting, &matchup, &taken.attacks, &remarks);

    if (request->json) {
        print_json(reply, &setting, &matchup, &taken, &remarks);
    } else if (setting.csv) {
        print_csv(&reply->out, &setting, &taken);
        reply_lines(reply, &remarks.notes);
    } else {
        print_battler(&reply->out, &setting, &matchup.sides[TARGET]);
        out_string(&reply->out, " takes\n");
        print_groups(&reply->out, &setting, &taken);
        print_lines(&reply->out, &setting, &remarks.notes, 0);
    }
    out_free_draft(&remarks.notes, &reply->out);
    return ARB_OK;
}

const Command pokemon_weaknesses_command = {
    .name = "weaknesses",
    .operands = "TARGET",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "give every type's multiplier against a Pokémon or typing",
    .details = "Abilities and items count as they do for hit. When no ability is given, it says "
               "which of the possible ones would change the answer.",
    .example = "pokemon weaknesses Bronzong",
    .options = (const Option *const[]){MATCHUP_OPTIONS, &pokemon_csv_option, NULL},
    .run = run,
};
