/* From names as people write them to ids. */
#ifndef POKEMON_LOOKUP_H
#define POKEMON_LOOKUP_H

#include "core/names.h"
#include "pokemon/dex.h"

/* What a name fits in any generation: nothing, one thing, or, with a rival, more than one. */
typedef struct {
    Id id, rival;
} Match;

/* `key` is from name_key. */
Match pokemon_match_key(Kind kind, Text key);
Match pokemon_match(Kind kind, Text name);

/* Reads a species in any language with words for a form around it: "Mega Glurak X". */
Match pokemon_match_form(Text name, Text key);

static inline bool pokemon_is_species(Text name) {
    return pokemon_match(ARB_POKEMON_SPECIES, name).id != 0;
}

/* A comment starts at a # that has a gap before it and no digit after it. */
static inline Text pokemon_without_comment(Text line) {
    for (const char *at = line.at; (at = memchr(at, '#', (size_t)(line.end - at))); at++)
        if ((at == line.at || is_space(at[-1])) && (at + 1 == line.end || !is_digit(at[1])))
            return text_trim((Text){line.at, at});
    return line;
}

/* The nearest name that the generation has, in any language. The first adds to a search begun. */
void pokemon_offer_names(const Dex *dex, Kind kind, Nearest *nearest);
void pokemon_nearest(const Dex *dex, Kind kind, Text name, Nearest *nearest);

arb_status pokemon_find(const Dex *dex, Kind kind, Text name, Id *id, Refusal *error);

/* Two Pokémon on one line, and perhaps a comment. */
arb_status pokemon_read_pair(const Dex *dex, Text line, Id pair[2], Refusal *error);

/* A type, but not Stellar, which is on no chart. */
arb_status pokemon_find_chart_type(const Dex *dex, Text name, Type *type, Refusal *error);

/* A move, perhaps with its type after it: "Hidden Power [Fire]". The first is of any generation. */
arb_pokemon_attack pokemon_match_move(Text name);
arb_status pokemon_find_move(const Dex *dex, Text name, arb_pokemon_attack *attack, Refusal *error);

/* A type, or else a move. */
arb_status pokemon_find_attack(const Dex *dex, Text name, arb_pokemon_attack *attack,
                               Refusal *error);

/* A Pokémon, or a typing such as "fire/flying". Sets `pokemon` or `types`. */
arb_status pokemon_find_target(const Dex *dex, Text name, arb_pokemon_battler *target,
                               Refusal *error);

#endif
