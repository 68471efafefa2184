/* An observation as the bytes that arbitro/briscola_env.h describes. */
#ifndef BRISCOLA_SEARCH_ENVIRONMENT_ENCODING_H
#define BRISCOLA_SEARCH_ENVIRONMENT_ENCODING_H

#include "arbitro/briscola_env.h"
#include "briscola/model/observation.h"

/* Writes ARB_DECK_SIZE bytes. */
void briscola_encode_cards(arb_cards cards, uint8_t *bytes);

/* Of a game for two or four, with no variant. */
void briscola_encode(const Observation *seen, uint8_t *bytes);

#endif
