/* pokemon hit: the multiplier of one move or type, and the referee's steps in words. */
#include "commands/pokemon/matchup.h"

static const char *cause_name(Cause cause) { return pokemon_name(cause.kind, cause.id); }

static void print_entry(Out *out, const Step *step) {
    if (step->against) {
        out_format(out, "%s against %s: ", type_name(step->attack), type_name(step->against));
    } else {
        bool strong = multiplier_sign(step->factor) > 0;
        out_format(out,
                   "stellar against a target that has%s Terastallized: ", strong ? "" : " not");
    }
    print_multiplier(out, step->factor);
}

static void print_action(Out *out, const Step *step) {
    const Effect *effect = step->effect;
    const char *to = type_name(effect->to), *against = type_name(step->against);
    switch (effect->action) {
    case DO_RETYPE: out_format(out, "the move is %s", to ? to : "typeless"); break;
    case DO_ADD_TYPE: out_format(out, "the move is %s as well", to); break;
    case DO_IGNORE_IMMUNITY: out_format(out, "%s is not immune, and counts 1", against); break;
    case DO_NEUTRALIZE: out_format(out, "a %s target takes neutral damage", against); break;
    case DO_MAKE_WEAK: out_format(out, "%s counts 2", against); break;
    case DO_CUT_WEAKNESS: out_format(out, "%s counts 1", against); break;
    case DO_BLOCK: out_string(out, "the move has no effect"); break;
    case DO_RESIST: out_string(out, "the types count 0.5 in all"); break;
    default: out_string(out, "x "); out_fraction(out, effect->numerator, effect->denominator);
    }
    if (effect->flags & ONCE) out_string(out, ", for one hit");
}

/* The working as sentences, one a line. */
static void print_steps(Out *out, const Trace *trace) {
    for (const Step *step = trace->steps; step < trace->steps + trace->step_count; step++) {
        if (!step->effect) {
            print_entry(out, step);
        } else if (step->cancelled_by.id) {
            out_format(out, "%s: cancelled by %s", cause_name(step->cause),
                       cause_name(step->cancelled_by));
        } else {
            out_format(out, "%s: ", cause_name(step->cause));
            print_action(out, step);
        }
        out_char(out, '\n');
    }
}

static void remark_on_move(Out *notes, Id move, uint32_t traits) {
    const char *name = pokemon_name(ARB_POKEMON_MOVE, move);
    if (traits & IS_UNTARGETED) {
        out_format(notes, "%s is not aimed at the target, whose types make no difference.\n", name);
    } else if (traits & (IS_STATUS | IS_FIXED)) {
        out_format(notes, "%s %s: 1 means that it works, and 0 that it does not.\n", name,
                   traits & IS_STATUS ? "is a status move" : "deals set damage");
    }
}

static void print_question(Out *out, const Setting *setting, const Matchup *matchup, Attack attack,
                           Type type) {
    const char *move = pokemon_name(ARB_POKEMON_MOVE, attack.move);
    if (move) {
        out_format(out, "%s (%s) against ", move, type ? type_name(type) : "typeless");
    } else {
        out_format(out, "%s against ", type_name(attack.type));
    }
    print_battler(out, setting, &matchup->sides[TARGET]);
    out_char(out, '\n');
}

/* The target's first operand: `first`, or the one after a "vs". */
static size_t target_start(const Request *request, size_t first) {
    Text word = request->operands[first].text;
    bool versus = text_is(word, "vs") || text_is(word, "vs.") || text_is(word, "against");
    return first + (versus && first + 1 < request->operand_count);
}

static Text words_before(const Request *request, size_t end) {
    return text_trim((Text){request->joined.at, request_operands_from(request, end).at});
}

/* How many operands name the attack, so that "thunder wave rotom wash" needs no quotes. When no
 * parting makes sense of both sides, it is the one that leaves the most telling refusal. */
static size_t count_attack_words(const Request *request, const Dex *dex) {
    enum { MOST_WORDS = 5 };
    size_t longest_attack = 0, longest_target = 0;
    for (size_t count = 1; count < request->operand_count && count <= MOST_WORDS; count++) {
        Attack attack;
        Set target;
        Text rest = request_operands_from(request, target_start(request, count));
        bool attacks =
            pokemon_find_attack(dex, words_before(request, count), &attack, NULL) == ARB_OK;
        bool targets = pokemon_find_target(dex, rest, &target, NULL) == ARB_OK;
        if (attacks && targets && pokemon_check_attack(dex, attack, NULL) == ARB_OK) return count;
        if (attacks) longest_attack = count;
        if (targets && !longest_target) longest_target = count;
    }
    return longest_attack ? longest_attack : longest_target ? longest_target : 1;
}

static arb_status read_attack(const Dex *dex, Text name, Attack *attack, Refusal *error) {
    TRY(pokemon_find_attack(dex, name, attack, error));
    return pokemon_check_attack(dex, *attack, error);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    Set sets[PARTY_COUNT];
    Matchup matchup;
    Attack attack;
    TRY(setting_read(request, &setting, error));
    size_t words = count_attack_words(request, &setting.dex);
    Text name = words_before(request, words);
    TRY(blame_operand(0, read_attack(&setting.dex, name, &attack, error), error));
    TRY(matchup_read(&setting, target_start(request, words), sets, &matchup, error));

    Trace trace;
    Remarks remarks;
    Out steps = {0};
    Multiplier multiplier = matchup_hit(&matchup, attack, &trace);
    matchup_remark(&setting, &matchup, &(Attacks){{attack}, 1}, &remarks);
    remark_on_move(&remarks.notes, attack.move, trace.traits);
    print_steps(&steps, &trace);

    if (request->json) {
        Json *json = &reply->json;
        json_open_object(json, NULL);
        json_add_multiplier(json, "multiplier", multiplier);
        json_add_string(json, "move", pokemon_name(ARB_POKEMON_MOVE, attack.move));
        json_add_string(json, "type", type_name(trace.type));
        matchup_add_json(reply, &setting, &matchup, &remarks);
        if (request->explain) json_add_lines(json, "steps", &steps);
        json_close(json);
    } else {
        print_multiplier(&reply->out, multiplier);
        out_char(&reply->out, '\n');
        if (request->explain) print_question(&reply->out, &setting, &matchup, attack, trace.type);
        if (request->explain) print_lines(&reply->out, &setting, &steps, 2);
        print_lines(&reply->out, &setting, &remarks.notes, 0);
    }
    out_free_draft(&steps, &reply->out);
    out_free_draft(&remarks.notes, &reply->out);
    return ARB_OK;
}

const Command pokemon_hit_command = {
    .name = "hit",
    .operands = "MOVE|TYPE TARGET",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "give the multiplier of a move or type, with abilities and items",
    .details =
        "The target is a Pokémon, or a typing such as fire/flying. One that can have only one "
        "ability has it, unless --ability none is given. A move whose type varies takes the "
        "type after its name, as in \"Hidden Power Fire\". Stats, weather and the bonus for "
        "the attacker's own type are not counted.",
    .example = "pokemon hit Earthquake Rotom-Wash --attacker-ability 'Mold Breaker' --explain",
    .options = (const Option *const[]){MATCHUP_OPTIONS, NULL},
    .run = run,
};
