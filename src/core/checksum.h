/* A check against damage to stored bytes, about as quick as reading them. It is no defence against
 * a change made on purpose. Stored files hold it, so its values can never change. */
#ifndef CORE_CHECKSUM_H
#define CORE_CHECKSUM_H

#include "core/text.h"

#include <stdint.h>

/* Each step can be undone, so a change within one aligned run of eight bytes always shows. */
uint64_t checksum(Text bytes, uint64_t seed);

#endif
