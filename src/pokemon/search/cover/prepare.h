/* Before the search: a good first answer, and prices that make its bound tight. */
#ifndef POKEMON_SEARCH_COVER_PREPARE_H
#define POKEMON_SEARCH_COVER_PREPARE_H

#include "pokemon/search/cover/cover.h"

/* Fills in the rest of the cover, and returns a good selection, found quickly. */
Selection cover_prepare(Cover *cover);

#endif
