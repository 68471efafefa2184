/* Writing a set as Showdown exports it. */
#ifndef POKEMON_NOTATION_PASTE_EXPORT_WRITER_H
#define POKEMON_NOTATION_PASTE_EXPORT_WRITER_H

#include "core/out.h"
#include "pokemon/model/set.h"

/* With no line end after the last line. */
void export_write(Out *out, const Set *set);

/* "252 Atk / 4 SpD / 252 Spe"; nothing if it has none. */
void export_write_evs(Out *out, const Set *set);

/* "Hidden Power Fire" */
void write_attack(Out *out, Attack attack);

/* "Fire" */
void write_type(Out *out, Type type);

#endif
