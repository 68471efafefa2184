#include "commands/pokemon/matchup.h"

const SideOptions pokemon_side_options[SIDE_COUNT] = {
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

/* Leaves *id alone without the option, and sets it to `none` for that word. */
static arb_status read_id(const Setting *setting, const Option *option, Kind kind, Id none, Id *id,
                          Refusal *error) {
    const Word *word = request_find(setting->request, option);
    if (!word) return ARB_OK;
    *id = none;
    if (text_is(word->text, "none") || text_is(word->text, "no ability")) return ARB_OK;
    return pokemon_find(&setting->dex, kind, word->text, id, error);
}

static arb_status read_side(Matchup *matchup, Side side, Refusal *error) {
    const Setting *setting = &matchup->setting;
    const SideOptions *options = &pokemon_side_options[side];
    Battler *battler = &matchup->sides[side];
    Id tera = 0;
    TRY(read_id(setting, &options->ability, ARB_POKEMON_ABILITY, ARB_POKEMON_NO_ABILITY,
                &battler->ability, error));
    TRY(read_id(setting, &options->item, ARB_POKEMON_ITEM, 0, &battler->item, error));
    TRY(read_id(setting, &options->tera, ARB_POKEMON_TYPE, 0, &tera, error));
    battler->tera = (Type)tera;
    TRY(pokemon_check_battler(&setting->dex, battler, error));
    *battler = pokemon_settle(&setting->dex, *battler);
    return ARB_OK;
}

arb_status matchup_read(const Setting *setting, Text target, Matchup *matchup, Refusal *error) {
    *matchup = (Matchup){.setting = *setting};
    const Dex *dex = &setting->dex;
    TRY(pokemon_find_target(dex, target, &matchup->sides[TARGET], error));
    const Word *attacker = request_find(setting->request, &pokemon_attacker_option);
    if (attacker) TRY(pokemon_find_target(dex, attacker->text, &matchup->sides[ATTACKER], error));
    TRY(read_side(matchup, TARGET, error));
    return read_side(matchup, ATTACKER, error);
}

static void try_ability(const Matchup *matchup, Side side, Id ability, const Attack *attacks,
                        size_t count, Remarks *remarks) {
    Matchup other = *matchup;
    other.sides[side].ability = ability;
    Out *notes = &remarks->notes;
    size_t first = remarks->count;
    for (size_t i = 0; i < count; i++) {
        Multiplier multiplier = matchup_strike(&other, attacks[i], NULL);
        if (!multiplier_compare(multiplier, matchup_strike(matchup, attacks[i], NULL))) continue;
        if (remarks->count == first) {
            out_string(notes, "If ");
            print_pokemon(notes, &matchup->setting, matchup->sides[side].pokemon);
            out_format(notes, " has %s: ", ability_name(ability));
        } else {
            out_string(notes, ", ");
        }
        if (count > 1) out_format(notes, "%s ", type_name(attacks[i].type));
        print_multiplier(notes, multiplier);
        remarks->list[remarks->count++] = (Alternative){side, ability, attacks[i], multiplier};
    }
    if (remarks->count > first) out_string(notes, ".\n");
}

void matchup_remark_on_abilities(const Matchup *matchup, Side side, const Attack *attacks,
                                 size_t count, Remarks *remarks) {
    const Setting *setting = &matchup->setting;
    const Battler *battler = &matchup->sides[side];
    if (!battler->pokemon) return;
    const Id *abilities = pokemon_era(&setting->dex, battler->pokemon)->abilities;
    for (int slot = 0; !battler->ability && slot < ARB_POKEMON_ABILITY_SLOTS; slot++)
        if (abilities[slot] && (slot == 0 || abilities[slot] != abilities[0]))
            try_ability(matchup, side, abilities[slot], attacks, count, remarks);

    Out *notes = &remarks->notes;
    const char *ability = ability_name(battler->ability);
    if (ability && !pokemon_may_have(&setting->dex, battler->pokemon, battler->ability)) {
        out_format(notes, "%s is not one of the abilities of ", ability);
        print_pokemon(notes, setting, battler->pokemon);
        out_string(notes, ", but is counted.\n");
    }
}

static void remark_on_form(const Setting *setting, const Battler *battler, Out *notes) {
    Battler forms[2];
    if (pokemon_battle_forms(&setting->dex, *battler, forms) == 2 &&
        forms[1].pokemon != battler->pokemon) {
        out_string(notes, "This is before it becomes ");
        print_battler(notes, setting, &forms[1]);
        out_string(notes, ".\n");
    }
}

void matchup_remark(const Matchup *matchup, const Attack *attacks, size_t count, Remarks *remarks) {
    remarks->count = 0;
    remarks->notes = (Out){0};
    for (Side side = TARGET; side < SIDE_COUNT; side++) {
        matchup_remark_on_abilities(matchup, side, attacks, count, remarks);
        remark_on_form(&matchup->setting, &matchup->sides[side], &remarks->notes);
    }
}

void json_add_battler_keys(Json *json, const Setting *setting, const Battler *battler) {
    if (battler->pokemon) {
        json_add_pokemon_keys(json, setting, battler->pokemon);
    } else {
        json_add_null(json, "number");
        json_add_null(json, "name");
        json_add_typing(json, "types", (Typing){{battler->types[0], battler->types[1]}});
    }
    json_add_string(json, "ability", ability_name(battler->ability));
    json_add_string(json, "item", arb_pokemon_name(ARB_POKEMON_ITEM, battler->item));
    json_add_string(json, "tera", type_name(battler->tera));
}

void matchup_add_json(Json *json, const Matchup *matchup, const Remarks *remarks) {
    json_open_object(json, "target");
    json_add_battler_keys(json, &matchup->setting, &matchup->sides[TARGET]);
    json_close(json);
    json_open_array(json, "alternatives");
    for (size_t i = 0; i < remarks->count; i++) {
        const Alternative *alternative = &remarks->list[i];
        json_open_object(json, NULL);
        json_add_string(json, "side", alternative->side == TARGET ? "target" : "attacker");
        json_add_string(json, "ability", ability_name(alternative->ability));
        json_add_string(json, "type", type_name(alternative->attack.type));
        json_add_multiplier(json, "multiplier", alternative->multiplier);
        json_close(json);
    }
    json_close(json);
    json_add_lines(json, "notes", &remarks->notes);
}

void print_battler(Out *out, const Setting *setting, const Battler *battler) {
    const char *ability = ability_name(battler->ability);
    if (battler->pokemon) {
        print_pokemon(out, setting, battler->pokemon);
        out_string(out, " (");
    }
    print_typing(out, (Typing){{battler->types[0], battler->types[1]}});
    if (battler->tera) out_format(out, ", Tera %s", type_name(battler->tera));
    if (ability) out_format(out, ", %s", ability);
    if (battler->item) out_format(out, ", %s", arb_pokemon_name(ARB_POKEMON_ITEM, battler->item));
    if (battler->pokemon) out_char(out, ')');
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
