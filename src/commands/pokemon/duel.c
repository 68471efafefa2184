/* pokemon duel: the judge of two Pokémon by their types. */
#include "pokemon/rules/duel.h"
#include "commands/pokemon/common.h"
#include "commands/stream.h"

static void print_working_json(Json *json, const Dex *dex, Typing ours, Typing theirs) {
    json_open_array(json, "attacks");
    for (int i = 0; i < typing_size(ours); i++) {
        Type attack = ours.types[i];
        json_open_object(json, NULL);
        json_add_string(json, "type", type_name(attack));
        json_open_array(json, "factors");
        for (int j = 0; j < typing_size(theirs); j++)
            json_add_fraction(json, NULL, dex->chart->halves[attack][theirs.types[j]], 2);
        json_close(json);
        json_add_fraction(json, "multiplier", pokemon_quarters(dex, attack, theirs), 4);
        json_close(json);
    }
    json_close(json);
}

static void print_json(Json *json, const Setting *setting, const Id pair[2], Verdict verdict) {
    const Dex *dex = &setting->dex;
    json_open_object(json, NULL);
    json_add_integer(json, "winner", verdict.winner);
    json_add_integer(json, "side", verdict.side);
    json_open_array(json, "scores");
    for (int side = 0; side < 2; side++)
        json_add_fraction(json, NULL, verdict.scores[side], EIGHTHS);
    json_close(json);
    json_open_array(json, "pokemon");
    for (int side = 0; side < 2; side++) {
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, setting, pair[side]);
        if (setting->request->explain)
            print_working_json(json, dex, pokemon_typing(dex, pair[side]),
                               pokemon_typing(dex, pair[!side]));
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static void explain_attack(Out *out, const Dex *dex, Type attack, Typing theirs) {
    out_format(out, "  %s against ", type_name(attack));
    print_typing(out, theirs);
    out_string(out, ": ");
    for (int i = 0; typing_size(theirs) == 2 && i < 2; i++) {
        out_fraction(out, dex->chart->halves[attack][theirs.types[i]], 2);
        out_string(out, i == 0 ? " x " : " = ");
    }
    out_fraction(out, pokemon_quarters(dex, attack, theirs), 4);
    out_char(out, '\n');
}

static void explain_side(Out *out, const Setting *setting, Id pokemon, Id opponent, int score) {
    const Dex *dex = &setting->dex;
    Typing ours = pokemon_typing(dex, pokemon);
    print_pokemon(out, setting, pokemon);
    out_string(out, " scores ");
    out_fraction(out, score, EIGHTHS);
    out_string(out, typing_size(ours) == 2 ? ", the mean of\n" : "\n");
    for (int i = 0; i < typing_size(ours); i++)
        explain_attack(out, dex, ours.types[i], pokemon_typing(dex, opponent));
}

/* `winner` is none for a tie. */
static void print_verdict(Out *out, const Setting *setting, Id winner) {
    out_integer(out, winner ? pokemon_number(winner) : -1);
    out_char(out, ' ');
    out_string(out, winner ? pokemon_local_name(winner, setting->language).string : "tie");
    out_char(out, '\n');
}

static inline Id winner_of(const Id pair[2], Verdict verdict) {
    return (Id[]){0, pair[0], pair[1]}[verdict.side];
}

static void answer(const Setting *setting, const Id pair[2], Reply *reply) {
    Verdict verdict = pokemon_judge(&setting->dex, pair);
    if (setting->request->json) {
        print_json(&reply->json, setting, pair, verdict);
        return;
    }
    print_verdict(&reply->out, setting, winner_of(pair, verdict));
    for (int side = 0; setting->request->explain && side < 2; side++)
        explain_side(&reply->out, setting, pair[side], pair[!side], verdict.scores[side]);
}

static arb_status judge_line(Text line, void *setting, Reply *reply, Refusal *error) {
    Id pair[2];
    TRY(pokemon_read_pair(&((const Setting *)setting)->dex, line, pair, error));
    answer(setting, pair, reply);
    return ARB_OK;
}

/* For a plain stream, every verdict is printed beforehand, by its winner's id. */
typedef struct {
    const Dex *dex;
    Out lines;
    uint32_t starts[FORM_END + 1];
} Verdicts;

static arb_status judge_plainly(Text line, void *state, Reply *reply, Refusal *error) {
    const Verdicts *verdicts = state;
    Id pair[2];
    TRY(pokemon_read_pair(verdicts->dex, line, pair, error));
    const uint32_t *start = &verdicts->starts[winner_of(pair, pokemon_judge(verdicts->dex, pair))];
    out_bytes(&reply->out, verdicts->lines.bytes + start[0], start[1] - start[0]);
    return ARB_OK;
}

static arb_status run_stream(Setting *setting, Reply *reply, Refusal *error) {
    const Request *request = setting->request;
    if (request->json || request->explain)
        return stream_answer(request, reply, judge_line, setting, true, error);
    Verdicts verdicts = {&setting->dex};
    for (Id id = 0; id < FORM_END; id++) {
        print_verdict(&verdicts.lines, setting, id);
        verdicts.starts[id + 1] = (uint32_t)verdicts.lines.size;
    }
    arb_status status = verdicts.lines.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = stream_answer(request, reply, judge_plainly, &verdicts, true, error);
    out_free(&verdicts.lines);
    return status;
}

/* "Mr. Mime" is one Pokémon with or without quotes, but "Porygon 2" without them is two. */
static bool is_one_name(const Request *request, Text line) {
    const Word *first = &request->operands[0];
    if (request->operand_count > 1)
        return !pokemon_is_species(first->text) && pokemon_is_species(line);
    return !strpbrk(first->raw, " ,;\t") || pokemon_is_species(line);
}

static arb_status judge_operands(const Setting *setting, Reply *reply, Refusal *error) {
    Id pair[2];
    for (size_t side = 0; side < 2; side++) {
        Text name = setting->request->operands[side].text;
        arb_status status =
            pokemon_find(&setting->dex, ARB_POKEMON_SPECIES, name, &pair[side], error);
        TRY(blame_operand(side, status, error));
    }
    answer(setting, pair, reply);
    return ARB_OK;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    TRY(setting_read(request, &setting, error));
    if (stream_wanted(request)) return run_stream(&setting, reply, error);
    Text line = request_operands_from(request, 0);
    if (is_one_name(request, line))
        return REFUSE(error, ARB_USAGE, "duel-of-one",
                      "a duel takes two Pokémon, as in: arbitro pokemon duel 3 6");
    TRY(request->operand_count == 2 ? judge_operands(&setting, reply, error)
                                    : judge_line(line, &setting, reply, error));
    if (request->explain && !request->json)
        out_string(&reply->out, "That is by types alone. For real sets, see pokemon battle.\n");
    return ARB_OK;
}

const Command pokemon_duel_command = {
    .name = "duel",
    .operands = "POKEMON POKEMON | -",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "say which of two Pokémon wins on types",
    .details = "A Pokémon is a national number, or a name in any of ten languages, forms included. "
               "Its score is the mean, over its own types, of that type's multiplier against the "
               "other Pokémon. The higher score wins, and a tie is -1. With - it reads a pair a "
               "line, parted by vs, a tab, a comma or a space.",
    .example = "pokemon duel Venusaur Charizard --explain",
    .options = (const Option *const[]){RULES_OPTIONS, &pokemon_lang_option, NULL},
    .run = run,
};
