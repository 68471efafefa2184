/* From names as people write them to ids. */
#ifndef POKEMON_NOTATION_LOOKUP_H
#define POKEMON_NOTATION_LOOKUP_H

#include "core/names.h"
#include "pokemon/model/set.h"
#include "pokemon/notation/index.h"

Match pokemon_match(Kind kind, Text name);

static inline bool pokemon_is_species(Text name) {
    return pokemon_match(ARB_POKEMON_SPECIES, name).id != 0;
}

/* One of Showdown's that is in no national dex: those of Create-A-Pokémon, and the like. */
bool pokemon_is_invented(Text name);

/* A comment starts at a # that has a gap before it and no digit after it. */
static inline Text pokemon_without_comment(Text line) {
    for (const char *at = line.at; (at = memchr(at, '#', (size_t)(line.end - at))); at++)
        if ((at == line.at || is_space(at[-1])) && (at + 1 == line.end || !is_digit(at[1])))
            return text_trim((Text){line.at, at});
    return line;
}

arb_status pokemon_find(const Dex *dex, Kind kind, Text name, Id *id, Refusal *error);

/* Two Pokémon on one line, and perhaps a comment. */
arb_status pokemon_read_pair(const Dex *dex, Text line, Id pair[2], Refusal *error);

/* A type, but not Stellar, which is on no chart. */
arb_status pokemon_find_chart_type(const Dex *dex, Text name, Type *type, Refusal *error);

/* A move, perhaps with its type after it: "Hidden Power [Fire]". The first is of any generation. */
Attack pokemon_match_move(Text name);
arb_status pokemon_find_move(const Dex *dex, Text name, Attack *attack, Refusal *error);

/* A type, or else a move. */
arb_status pokemon_find_attack(const Dex *dex, Text name, Attack *attack, Refusal *error);

/* A Pokémon, or up to three types such as "fire/flying". The rest is as set_of leaves it. */
arb_status pokemon_find_target(const Dex *dex, Text name, Set *target, Refusal *error);

#endif
