#include "commands/pokemon/matchup.h"

#include "pokemon/rules/forms.h"

const SideOptions pokemon_side_options[PARTY_COUNT] = {
    [TARGET] =
        {
            {.name = "ability", .value = "NAME", .help = "the target's ability, or none"},
            {.name = "item", .value = "NAME", .help = "the target's item"},
            {.name = "tera", .value = "TYPE", .help = "the target has Terastallized to this type"},
        },
    [ATTACKER] =
        {
            {.name = "attacker-ability",
             .value = "NAME",
             .help = "the attacker's ability, or none"},
            {.name = "attacker-item", .value = "NAME", .help = "the attacker's item"},
            {.name = "attacker-tera", .value = "TYPE", .help = "the attacker's Tera type, in use"},
        },
};
const Option pokemon_attacker_option = {
    .name = "attacker",
    .value = "POKEMON",
    .help = "the attacker, for its ability and for moves that take their user's type",
};

static arb_status read_side(const Setting *setting, Party side, Set *set, Refusal *error) {
    const SideOptions *options = &pokemon_side_options[side];
    Id tera = 0;
    TRY(setting_read_id(setting, &options->ability, ARB_POKEMON_ABILITY, ARB_POKEMON_NO_ABILITY,
                        &set->ability, error));
    TRY(setting_read_id(setting, &options->item, ARB_POKEMON_ITEM, 0, &set->item, error));
    TRY(setting_read_id(setting, &options->tera, ARB_POKEMON_TYPE, 0, &tera, error));
    set->tera_type = (Type)tera;
    return blame_option(&options->tera, pokemon_check_tera(&setting->dex, set->tera_type, error),
                        error);
}

static arb_status read_attacker(const Setting *setting, Set *set, Refusal *error) {
    const Word *word = request_find(setting->request, &pokemon_attacker_option);
    *set = set_of(0);
    if (!word) return ARB_OK;
    arb_status status = pokemon_find_target(&setting->dex, word->text, set, error);
    return blame_option(&pokemon_attacker_option, status, error);
}

void warn_of_disputed_ability(const Setting *setting, const Battler *battler) {
    if (!(pokemon_forms[battler->species].flags & FORM_DISPUTED)) return;
    if (!battler->ability || battler->ability == battler->set->ability) return;
    REFUSAL_SET(warnings_add(setting->request->warnings), ARB_OK, "disputed-ability",
                "sources differ on the ability of {name}; it is taken to be {ability}",
                pokemon_name(ARB_POKEMON_SPECIES, battler->species),
                ability_name(battler->ability));
}

arb_status matchup_read(const Setting *setting, size_t operand, Set sets[PARTY_COUNT],
                        Matchup *matchup, Refusal *error) {
    const Dex *dex = &setting->dex;
    Text target = request_operands_from(setting->request, operand);
    TRY(blame_operand(operand, pokemon_find_target(dex, target, &sets[TARGET], error), error));
    TRY(read_attacker(setting, &sets[ATTACKER], error));
    matchup->dex = dex;
    for (Party side = TARGET; side < PARTY_COUNT; side++) {
        TRY(read_side(setting, side, &sets[side], error));
        matchup->sides[side] = battler_of(dex, &sets[side], sets[side].tera_type);
        warn_of_disputed_ability(setting, &matchup->sides[side]);
    }
    return ARB_OK;
}

/* A sentence for each ability: "If Bronzong has Heatproof: fire 1." */
static void say_alternatives(Out *notes, const Setting *setting, Id pokemon,
                             const Alternative *first, const Alternative *end, bool name_types) {
    for (const Alternative *each = first; each < end; each++) {
        if (each == first || each[-1].ability != each->ability) {
            out_string(notes, "If ");
            print_pokemon(notes, setting, pokemon);
            out_format(notes, " has %s: ", ability_name(each->ability));
        }
        if (name_types) out_format(notes, "%s ", type_name(each->attack.type));
        print_multiplier(notes, each->multiplier);
        out_string(notes, each + 1 < end && each[1].ability == each->ability ? ", " : ".\n");
    }
}

void matchup_remark_on_abilities(const Setting *setting, const Matchup *matchup, Party side,
                                 const Attacks *attacks, Remarks *remarks) {
    const Battler *battler = &matchup->sides[side];
    Alternatives *alternatives = &remarks->alternatives;
    Out *notes = &remarks->notes;
    const Alternative *first = alternatives->at + alternatives->count;
    matchup_add_alternatives(matchup, side, attacks, alternatives);
    say_alternatives(notes, setting, battler->species, first,
                     alternatives->at + alternatives->count, attacks->count > 1);

    if (!has_foreign_ability(matchup->dex, battler)) return;
    out_format(notes, "%s is not one of the abilities of ", ability_name(battler->ability));
    print_pokemon(notes, setting, battler->species);
    out_string(notes, ", but is counted.\n");
}

static void remark_on_form(const Setting *setting, const Battler *battler, Out *notes) {
    Battler next;
    if (!battler_next_form(&setting->dex, battler, &next)) return;
    out_string(notes, "This is before it becomes ");
    print_battler(notes, setting, &next);
    out_string(notes, ".\n");
}

void matchup_remark(const Setting *setting, const Matchup *matchup, const Attacks *attacks,
                    Remarks *remarks) {
    remarks->alternatives.count = 0;
    remarks->notes = (Out){0};
    for (Party side = TARGET; side < PARTY_COUNT; side++) {
        matchup_remark_on_abilities(setting, matchup, side, attacks, remarks);
        remark_on_form(setting, &matchup->sides[side], &remarks->notes);
    }
}

void json_add_battler_keys(Json *json, const Setting *setting, const Battler *battler) {
    if (battler->species) {
        json_add_pokemon_keys(json, setting, battler->species);
    } else {
        json_add_null(json, "number");
        json_add_null(json, "name");
        Types types = battler_own_types(battler);
        json_open_array(json, "types");
        for (int i = 0; i < types.count; i++) json_add_string(json, NULL, type_name(types.at[i]));
        json_close(json);
    }
    json_add_string(json, "ability", ability_name(battler->ability));
    json_add_string(json, "item", pokemon_name(ARB_POKEMON_ITEM, battler->item));
    json_add_string(json, "tera", type_name(battler->tera));
}

void matchup_add_json(Reply *reply, const Setting *setting, const Matchup *matchup,
                      const Remarks *remarks) {
    Json *json = &reply->json;
    json_open_object(json, "target");
    json_add_battler_keys(json, setting, &matchup->sides[TARGET]);
    json_close(json);
    json_open_array(json, "alternatives");
    for (size_t i = 0; i < remarks->alternatives.count; i++) {
        const Alternative *alternative = &remarks->alternatives.at[i];
        json_open_object(json, NULL);
        json_add_string(json, "side", alternative->side == TARGET ? "target" : "attacker");
        json_add_string(json, "ability", ability_name(alternative->ability));
        json_add_string(json, "type", type_name(alternative->attack.type));
        json_add_multiplier(json, "multiplier", alternative->multiplier);
        json_close(json);
    }
    json_close(json);
    json_add_lines(json, "notes", &remarks->notes);
    reply_add_warnings(reply);
}

void print_battler(Out *out, const Setting *setting, const Battler *battler) {
    const char *ability = ability_name(battler->ability);
    if (battler->species) {
        print_pokemon(out, setting, battler->species);
        out_string(out, " (");
    }
    print_typing(out, battler->typing);
    if (battler->set->added) out_format(out, "/%s", type_name(battler->set->added));
    if (battler->tera) out_format(out, ", Tera %s", type_name(battler->tera));
    if (ability) out_format(out, ", %s", ability);
    if (battler->item) out_format(out, ", %s", pokemon_name(ARB_POKEMON_ITEM, battler->item));
    if (battler->species) out_char(out, ')');
}

void grid_multiplier(Grid *grid, const Setting *setting, Multiplier multiplier) {
    int sign = multiplier_sign(multiplier);
    Style style = sign > 0 ? STYLE_RED : sign < 0 ? STYLE_GREEN : STYLE_DIM;
    Out *cell = grid_cell(grid, CELL_NUMBER, multiplier.numerator ? style : STYLE_BLUE);
    if (sign == 0 && !setting->csv) {
        out_char(cell, '.');
    } else {
        print_multiplier(cell, multiplier);
    }
}
