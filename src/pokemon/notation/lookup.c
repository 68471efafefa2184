#include "pokemon/notation/lookup.h"

#include "core/pair.h"
#include "pokemon/notation/form_names.h"
#include "pokemon/notation/suggest.h"

#include <stdlib.h>

/* "25", "025" or "#25". */
static inline bool is_number(Text name, uint64_t *number) {
    if (scan_peek(&name) == '#') name.at++;
    return scan_digits(&name, number) && text_empty(name);
}

Match pokemon_match(Kind kind, Text name) {
    uint64_t number;
    if (kind == ARB_POKEMON_SPECIES && is_number(name, &number))
        return (Match){number < SPECIES_END ? (Id)number : 0, 0};

    char buffer[NAME_KEY_SIZE];
    Text key = {buffer, buffer + name_key(name, buffer)};
    Match match = pokemon_match_key(kind, key);
    return match.id || kind != ARB_POKEMON_SPECIES ? match : pokemon_match_form(name, key);
}

static int compare_with_invented(const void *key, const void *entry) {
    return strcmp(key, pokemon_strings + *(const uint32_t *)entry);
}

bool pokemon_is_invented(Text name) {
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    return bsearch(key, pokemon_invented_keys, INVENTED_COUNT, sizeof *pokemon_invented_keys,
                   compare_with_invented) != NULL;
}

static arb_status refuse_unknown(const Dex *dex, Kind kind, Text name, Refusal *error) {
    uint64_t number;
    if (!error) return ARB_UNKNOWN; /* nobody would read the suggestion */
    if (kind == ARB_POKEMON_SPECIES && is_number(name, &number))
        return REFUSE(error, ARB_UNKNOWN, "no-such-number",
                      "no Pokémon has the number {text}: they run from 1 to {most}", name,
                      dex->species_count);
    if (kind == ARB_POKEMON_SPECIES && pokemon_is_invented(name))
        return REFUSE(error, ARB_UNKNOWN, "unofficial-pokemon",
                      "{text} is a fan-made or other unofficial Pokémon", name);
    Nearest nearest;
    pokemon_nearest(dex, kind, name, &nearest);
    return REFUSE_UNKNOWN(error, pokemon_kind_name(kind), &nearest);
}

arb_status pokemon_find(const Dex *dex, Kind kind, Text name, Id *id, Refusal *error) {
    Match match = pokemon_match(kind, name);
    *id = match.id;
    if (!match.id) return refuse_unknown(dex, kind, name, error);
    if (match.other)
        return REFUSE(error, ARB_UNKNOWN, "ambiguous-name", "{text} fits both {first} and {second}",
                      name, pokemon_name(kind, match.id), pokemon_name(kind, match.other));
    if (kind == ARB_POKEMON_SPECIES && match.id <= dex->species_count) return ARB_OK;
    return pokemon_check(dex, kind, match.id, error);
}

static bool is_operand(Text name, void *state) {
    (void)state;
    return pokemon_is_species(name);
}

static arb_status read_any_pair(const Dex *dex, Text line, Id pair[2], Refusal *error) {
    Text names[2];
    TRY(pair_split(pokemon_without_comment(line), "Pokémon", is_operand, NULL, names, error));
    TRY(pokemon_find(dex, ARB_POKEMON_SPECIES, names[0], &pair[0], error));
    return pokemon_find(dex, ARB_POKEMON_SPECIES, names[1], &pair[1], error);
}

static inline bool scan_species_number(const Dex *dex, Text *text, Id *id) {
    uint64_t number;
    scan_digits(text, &number);
    *id = (Id)number;
    return number - 1 < dex->species_count;
}

/* Programs mostly send two bare numbers, which need no search for the place to part them. */
arb_status pokemon_read_pair(const Dex *dex, Text line, Id pair[2], Refusal *error) {
    Text rest = line;
    if (scan_species_number(dex, &rest, &pair[0]) &&
        (is_space(scan_peek(&rest)) || scan_peek(&rest) == ',')) {
        rest.at++;
        if (scan_species_number(dex, &rest, &pair[1]) && text_empty(rest)) return ARB_OK;
    }
    return read_any_pair(dex, line, pair, error);
}

arb_status pokemon_find_chart_type(const Dex *dex, Text name, Type *type, Refusal *error) {
    Id id;
    TRY(pokemon_find(dex, ARB_POKEMON_TYPE, name, &id, error));
    *type = (Type)id;
    return pokemon_check_chart_type(dex, *type, error);
}

Attack pokemon_match_move(Text name) {
    char buffer[NAME_KEY_SIZE];
    Text key = {buffer, buffer + name_key(name, buffer)};
    Id whole = pokemon_match_key(ARB_POKEMON_MOVE, key).id;
    if (whole) return (Attack){whole, 0};

    /* Showdown may write a move's power after it: "return102", "hiddenpowerice60". */
    while (key.end > key.at && is_digit(key.end[-1])) key.end--;
    whole = pokemon_match_key(ARB_POKEMON_MOVE, key).id;
    if (whole == MOVE_RETURN || whole == MOVE_FRUSTRATION) return (Attack){whole, 0};
    for (const char *gap = key.at; gap < key.end; gap++) {
        Id type = pokemon_match_key(ARB_POKEMON_TYPE, (Text){gap, key.end}).id;
        Id move = type ? pokemon_match_key(ARB_POKEMON_MOVE, (Text){key.at, gap}).id : 0;
        if (move && (pokemon_move_eras[pokemon_moves[move].era].traits & IS_VARIABLE))
            return (Attack){move, (Type)type};
    }
    return (Attack){0};
}

arb_status pokemon_find_move(const Dex *dex, Text name, Attack *attack, Refusal *error) {
    *attack = pokemon_match_move(name);
    if (!attack->move) return refuse_unknown(dex, ARB_POKEMON_MOVE, name, error);
    TRY(pokemon_check(dex, ARB_POKEMON_MOVE, attack->move, error));
    return attack->type ? pokemon_check(dex, ARB_POKEMON_TYPE, attack->type, error) : ARB_OK;
}

/* For an operand that may be a type or something else. */
static arb_status refuse_either(const Dex *dex, Kind kind, Text name, const char *what,
                                Refusal *error) {
    if (!error) return ARB_UNKNOWN;
    Nearest nearest;
    pokemon_nearest(dex, ARB_POKEMON_TYPE, name, &nearest);
    pokemon_offer_names(dex, kind, &nearest);
    return REFUSE_UNKNOWN(error, what, &nearest);
}

/* Takes one type of "fire/flying", "Fire-Flying" or "fire type". */
static Text scan_type(Text *typing) {
    static const char gaps[] = "/,+- ";
    Text type = scan_field(typing, gaps);
    do {
        while (!text_empty(*typing) && strchr(gaps, *typing->at)) typing->at++;
    } while (scan_phrase(typing, "type"));
    return type;
}

arb_status pokemon_find_attack(const Dex *dex, Text name, Attack *attack, Refusal *error) {
    Text rest = name, type = scan_type(&rest);
    *attack = (Attack){0, (Type)pokemon_match(ARB_POKEMON_TYPE, text_empty(rest) ? type : name).id};
    if (attack->type) return pokemon_check(dex, ARB_POKEMON_TYPE, attack->type, error);
    if (pokemon_match_move(name).move) return pokemon_find_move(dex, name, attack, error);
    if (pokemon_is_species(name))
        return REFUSE(error, ARB_UNKNOWN, "species-for-attack",
                      "{text} is a Pokémon, and not a move or type", name);
    return refuse_either(dex, ARB_POKEMON_MOVE, name, "move or type", error);
}

static arb_status find_typing(const Dex *dex, Text whole, Set *target, Refusal *error) {
    Typing *typing = &target->typing;
    for (Text rest = whole; !text_empty(rest);) {
        Type type;
        TRY(pokemon_find_chart_type(dex, scan_type(&rest), &type, error));
        if (typing_has(*typing, type) || target->added == type) continue;
        if (target->added)
            return REFUSE(error, ARB_SYNTAX, "too-many-types", "{text} has more than three types",
                          whole);
        if (typing->types[1]) {
            target->added = type;
        } else {
            *typing = typing_of(typing->types[0], type);
        }
    }
    return ARB_OK;
}

arb_status pokemon_find_target(const Dex *dex, Text name, Set *target, Refusal *error) {
    uint64_t number;
    *target = set_of(0);
    if (is_number(name, &number) || pokemon_is_species(name) || pokemon_is_invented(name))
        return pokemon_find(dex, ARB_POKEMON_SPECIES, name, &target->species, error);

    Text rest = name;
    bool starts_with_type = pokemon_match(ARB_POKEMON_TYPE, scan_type(&rest)).id != 0;
    if (starts_with_type || memchr(name.at, '/', text_size(name)))
        return find_typing(dex, name, target, error);
    return refuse_either(dex, ARB_POKEMON_SPECIES, name, "Pokémon or type", error);
}
