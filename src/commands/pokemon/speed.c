/* pokemon speed: a set's place among the usual speeds of a format. */
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/damage_story.h"
#include "commands/pokemon/lists.h"
#include "commands/pokemon/standing_options.h"
#include "core/list.h"
#include "pokemon/model/training.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/search/speed_tiers.h"

#include <stdlib.h>

enum { SHOWN_EACH_WAY = 6 };

typedef struct {
    const char *name;
    Standing change;
} Variant;

static const Variant variants[] = {
    {"Choice Scarf", {{{.item = ITEM_CHOICE_SCARF}}}},
    {"+1", {{{.boosts = {{[STAT_SPE] = 1}}}}}},
    {"+2", {{{.boosts = {{[STAT_SPE] = 2}}}}}},
    {"-1", {{{.boosts = {{[STAT_SPE] = -1}}}}}},
    {"Tailwind", {{{.conditions = CONDITIONS_OF(CONDITION_TAILWIND)}}}},
    {"paralysis", {{{.status = STATUS_PARALYSIS}}}},
    {"their Tailwind", {{[DEFENDING] = {.conditions = CONDITIONS_OF(CONDITION_TAILWIND)}}}},
    {"Trick Room", {.field = FIELD_OF(FIELD_TRICK_ROOM)}},
};

typedef struct {
    Setting setting;
    Standing standing;
    Encounter encounter;
    Tier *tiers;
    size_t count, capacity;
    const char *others;                          /* what they are */
    Placing placing, varied[COUNT_OF(variants)]; /* with the speed 0 where there is no such thing */
    Speeds own;
    Out doubts, notes;
} Answer;

static arb_status add_tier(Answer *answer, Participant participant, Refusal *error) {
    Tier *tiers = list_reserve(answer->tiers, &answer->capacity, answer->count + 1, sizeof *tiers);
    if (!tiers) return REFUSE_MEMORY(error);
    standing_apply_side(&answer->setting.dex, &answer->standing.sides[DEFENDING], &participant);
    answer->tiers = tiers;
    TRY(participant_check(&answer->setting.dex, &participant, error));
    tiers[answer->count++] = (Tier){participant};
    return ARB_OK;
}

static arb_status add_team(Answer *answer, const Team *team, Refusal *error) {
    TRY(pokemon_check_list_size(answer->count + team->member_count, error));
    for (size_t i = 0; i < team->member_count; i++) {
        warn_of_stat_points(&answer->setting, &team->members[i].set);
        Mention mention = mention_of_member(&team->members[i].set);
        TRY(add_tier(answer, participant_of_mention(&answer->setting.dex, &mention), error));
    }
    return ARB_OK;
}

static arb_status add_opponents(Answer *answer, const Word *word, Refusal *error) {
    Setting setting = setting_settled(&answer->setting);
    Paste paste;
    TRY(paste_load_option(&setting, word, EVERY_TEAM, &paste, error));
    arb_status status = ARB_OK;
    for (size_t i = 0; i < paste.team_count && status == ARB_OK; i++)
        status = add_team(answer, &paste.teams[i], error);
    paste_free(&paste);
    return status;
}

static arb_status add_fastest(Answer *answer, Id form, Refusal *error) {
    const Dex *dex = &answer->setting.dex;
    Participant fastest = {plain_set_of(dex, form)};
    fastest.set.evs[STAT_SPE] = (uint8_t)training_allowance(dex).per_stat;
    if (dex->generation > 2) fastest.set.nature = nature_of(STAT_SPE, STAT_SPA);
    return add_tier(answer, fastest, error);
}

static arb_status add_all_at_fastest(Answer *answer, Refusal *error) {
    const Dex *dex = &answer->setting.dex;
    Id ids[FORM_END];
    IdList all =
        dex->rules.format ? filter_opponents_of_format(dex, ids) : pokemon_whole_dex(dex, ids);
    answer->others = "Pokémon at their fastest";
    for (size_t i = 0; i < all.count; i++)
        if (dex->rules.format || pokemon_fully_evolved(dex, all.ids[i]))
            TRY(add_fastest(answer, all.ids[i], error));
    return ARB_OK;
}

static arb_status add_usual(Answer *answer, Refusal *error) {
    const Dex *dex = &answer->setting.dex;
    UsualSets sets = {dex};
    for (Set set; usual_next(&sets, &set);) TRY(add_tier(answer, (Participant){set}, error));
    if (!answer->count) return add_all_at_fastest(answer, error);
    Id ids[FORM_END];
    IdList missing = restricted_without_sets(dex, ids);
    for (size_t i = 0; i < missing.count; i++) TRY(add_fastest(answer, missing.ids[i], error));
    answer->others = "usual speeds";
    say_usual_sources(&answer->notes, dex);
    if (missing.count)
        out_string(&answer->notes,
                   "Restricted Pokémon that have no usual set are taken at their fastest.\n");
    return ARB_OK;
}

static arb_status add_others(Answer *answer, Refusal *error) {
    const Request *request = answer->setting.request;
    answer->others = "opponents";
    for (const Word *word = NULL; (word = request_next(request, &pokemon_against_option, word));) {
        arb_status status = add_opponents(answer, word, error);
        if (status != ARB_OK) refusal_in_option(error, pokemon_against_option.name);
        TRY(status);
    }
    return request_has(request, &pokemon_against_option) ? ARB_OK : add_usual(answer, error);
}

/* One of the others that is in doubt leaves the set's own speed as it is, and so is only noted. */
static void say_findings(Answer *answer) {
    say_found_doubts(&answer->doubts, &answer->own.findings);
    say_found_remarks(&answer->notes, &answer->own.findings);
    Encounter encounter = answer->encounter;
    for (const Tier *tier = answer->tiers; tier < answer->tiers + answer->count; tier++) {
        Speeds speeds;
        encounter.sides[DEFENDING] = tier->participant;
        speeds_of(&encounter, 0, 0, NULL, &speeds);
        say_found_doubts(&answer->notes, &speeds.findings);
    }
}

static Placing place_with(Answer *answer, const Standing *change) {
    const Dex *dex = &answer->setting.dex;
    Encounter encounter = answer->encounter;
    Id item = change->sides[ATTACKING].item;
    standing_apply_side(dex, &change->sides[ATTACKING], &encounter.sides[ATTACKING]);
    encounter.sides[DEFENDING].conditions = change->sides[DEFENDING].conditions;
    encounter.field |= change->field;
    if (encounter_check_standing(&encounter, NULL) != ARB_OK) return (Placing){0};
    bool is_bound = pokemon_item_facts[answer->encounter.sides[ATTACKING].set.item].bound_to ||
                    pokemon_is_mega(answer->own.sides[ATTACKING].species);
    if (item && (is_bound || !pokemon_exists(dex, ARB_POKEMON_ITEM, item) ||
                 !format_allows(dex->rules.format, ARB_POKEMON_ITEM, item)))
        return (Placing){0};
    return tiers_place(&encounter, answer->tiers, answer->count);
}

static arb_status work_out(Answer *answer, Refusal *error) {
    const Setting *setting = &answer->setting;
    Mention mention;
    TRY(standing_read(setting, &pokemon_own_and_other, &answer->standing, error));
    TRY(operands_read_set(setting, &mention, error));
    Participant own = participant_of_mention(&setting->dex, &mention);
    Encounter *encounter = &answer->encounter;
    standing_apply_side(&setting->dex, &answer->standing.sides[ATTACKING], &own);
    *encounter = encounter_alone(
        &setting->dex, &own,
        standing_field(&answer->standing, field_of_mention(&setting->dex, &mention)));
    encounter->on_entry = answer->standing.on_entry;
    TRY(encounter_check_standing(encounter, error));
    speeds_of(encounter, 0, 0, NULL, &answer->own);
    warn_of_participant(setting, &own);
    note_participant(&answer->notes, setting, &own, &answer->own.sides[ATTACKING]);
    TRY(add_others(answer, error));
    answer->count = tiers_sort(encounter, answer->tiers, answer->count);
    for (size_t i = 0; i < COUNT_OF(variants); i++)
        answer->varied[i] = place_with(answer, &variants[i].change);
    say_findings(answer);
    answer->placing = tiers_place(encounter, answer->tiers, answer->count);
    return ARB_OK;
}

/* "252+ Spe, Choice Scarf x 1.5" */
static void print_how(Out *out, const Encounter *encounter, Role role) {
    const Participant *participant = &encounter->sides[role];
    int sign = nature_sign(participant->set.nature, STAT_SPE), iv = participant->set.ivs[STAT_SPE];
    Speeds speeds;
    Log log;
    log.count = 0;
    speeds_of(encounter, 0, 0, &log, &speeds);
    out_format(out, "%d%s Spe", participant->set.evs[STAT_SPE],
               sign > 0   ? "+"
               : sign < 0 ? "-"
                          : "");
    if (iv != MAX_IV) out_format(out, " %d IVs", iv);
    if (speeds.sides[role].boosts.at[STAT_SPE])
        out_format(out, ", at %+d", speeds.sides[role].boosts.at[STAT_SPE]);
    for (const Event *event = log.at; event < log.at + log.count; event++) {
        if (event->role != role) continue;
        out_format(out, ", %s x ", origin_name(event->origin));
        print_factor(out, event->first, event->second);
    }
}

static void print_tier_how(Out *out, const Answer *answer, const Tier *tier) {
    Encounter encounter = answer->encounter;
    encounter.sides[DEFENDING] = tier->participant;
    print_how(out, &encounter, DEFENDING);
}

static const char *order_name(const Tier *tier) {
    return tier->order < 0 ? "before" : tier->order > 0 ? "after" : "tie";
}

static void add_placing_keys(Json *json, Placing placing) {
    json_add_integer(json, "speed", placing.speed);
    json_add_integer(json, "before", (int64_t)placing.before);
    json_add_integer(json, "ties", (int64_t)placing.ties);
    json_add_integer(json, "after", (int64_t)placing.after);
}

static void print_json(Reply *reply, const Answer *answer) {
    const Setting *setting = &answer->setting;
    Json *json = &reply->json;
    Out how = {0};
    json_open_object(json, NULL);
    json_add_bool(json, "reliable", answer->doubts.size == 0);
    add_placing_keys(json, answer->placing);
    print_how(&how, &answer->encounter, ATTACKING);
    json_add_written(json, "how", &how);
    json_add_participant(json, "set", setting, &answer->encounter.sides[ATTACKING],
                         &answer->own.sides[ATTACKING]);
    json_open_array(json, "variants");
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        if (!answer->varied[i].speed) continue;
        json_open_object(json, NULL);
        json_add_string(json, "with", variants[i].name);
        add_placing_keys(json, answer->varied[i]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "tiers");
    for (const Tier *tier = answer->tiers; tier < answer->tiers + answer->count; tier++) {
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, setting, tier->form);
        json_add_integer(json, "speed", tier->speed);
        json_add_string(json, "moves", order_name(tier));
        print_tier_how(&how, answer, tier);
        json_add_written(json, "how", &how);
        json_close(json);
    }
    json_close(json);
    json_add_lines(json, "notes", &answer->notes);
    reply_add_warnings(reply);
    json_close(json);
    out_free(&how);
}

static void grid_own(Grid *grid, const Answer *answer) {
    out_integer(grid_cell(grid, CELL_NUMBER, STYLE_BOLD), answer->placing.speed);
    print_pokemon(grid_cell(grid, CELL_TEXT, STYLE_BOLD), &answer->setting,
                  answer->own.sides[ATTACKING].species);
    out_string(grid_cell(grid, CELL_TEXT, STYLE_BOLD), "this set");
    print_how(grid_cell(grid, CELL_TEXT, STYLE_BOLD), &answer->encounter, ATTACKING);
    grid_end_row(grid);
}

static void print_tiers(Out *out, const Answer *answer) {
    const Setting *setting = &answer->setting;
    size_t place = answer->placing.after,
           reach = setting->csv || setting->request->explain ? answer->count : SHOWN_EACH_WAY;
    size_t end =
        (size_t)least_of((int64_t)answer->count, (int64_t)(place + answer->placing.ties + reach));
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"speed", "name", "moves", "how", NULL});
    for (size_t i = place > reach ? place - reach : 0; i < end; i++) {
        const Tier *tier = &answer->tiers[i];
        if (i == place) grid_own(&grid, answer);
        grid_integer(&grid, tier->speed);
        print_pokemon(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), setting, tier->form);
        grid_text(&grid, order_name(tier));
        print_tier_how(grid_cell(&grid, CELL_TEXT, STYLE_DIM), answer, tier);
        grid_end_row(&grid);
    }
    if (place == end) grid_own(&grid, answer);
    grid_show(&grid, setting, out);
}

static void print_variants(Out *out, const Answer *answer) {
    Grid grid = {0};
    grid_heading(&grid,
                 (const char *const[]){"with", "speed", "it moves before", "ties", "after", NULL});
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        Placing placing = answer->varied[i];
        if (!placing.speed) continue;
        grid_text(&grid, variants[i].name);
        grid_integer(&grid, placing.speed);
        grid_integer(&grid, (int64_t)placing.before);
        grid_integer(&grid, (int64_t)placing.ties);
        grid_integer(&grid, (int64_t)placing.after);
        grid_end_row(&grid);
    }
    grid_show(&grid, &answer->setting, out);
}

static void print_text(Out *out, const Answer *answer) {
    Placing placing = answer->placing;
    Out text = {0};
    print_first_doubt(out, &answer->doubts, '\n');
    print_pokemon(&text, &answer->setting, answer->own.sides[ATTACKING].species);
    out_format(
        &text,
        " has a Speed of %d. Of %zu %s it moves before %zu, ties with %zu and moves after %zu.",
        placing.speed, answer->count, answer->others, placing.before, placing.ties, placing.after);
    print_paragraph(out, &answer->setting, &text, 0);
    out_char(out, '\n');
    print_tiers(out, answer);
    out_char(out, '\n');
    print_variants(out, answer);
    if (answer->notes.size) out_char(out, '\n');
    print_lines(out, &answer->setting, &answer->notes, 0);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Answer answer = {0};
    arb_status status = setting_read_for_sets(request, &answer.setting, error);
    if (status == ARB_OK) status = work_out(&answer, error);
    if (status == ARB_OK && request->json) {
        print_json(reply, &answer);
    } else if (status == ARB_OK && answer.setting.csv) {
        print_tiers(&reply->out, &answer);
        reply_lines(reply, &answer.notes);
    } else if (status == ARB_OK) {
        print_text(&reply->out, &answer);
    }
    out_free_draft(&answer.doubts, &reply->out);
    out_free_draft(&answer.notes, &reply->out);
    free(answer.tiers);
    return status;
}

const Command pokemon_speed_command = {
    .name = "speed",
    .operands = "SET|FILE",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "place a set among a format's usual speeds",
    .details = "It shows the nearest speeds above and below, and how a Choice Scarf, boosts, "
               "Tailwind or Trick Room would change its place. --explain, --csv and --json give "
               "the whole list, and --against takes a team in place of the format.",
    .example = "pokemon speed '252+ Spe Garchomp' --format gen9ou",
    .options = (const Option *const[]){GAME_OPTIONS, &pokemon_against_option,
                                       STANDING_OPTIONS(pokemon_own_and_other, ATTACKING),
                                       &pokemon_own_and_other.sides[DEFENDING].boosts,
                                       &pokemon_own_and_other.sides[DEFENDING].status,
                                       FIELD_OPTIONS(pokemon_own_and_other), &pokemon_level_option,
                                       &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
