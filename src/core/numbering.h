/* Numbers for values of one size, so that equal values have one number and are kept once. */
#ifndef CORE_NUMBERING_H
#define CORE_NUMBERING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as {size}, which is a multiple of 4. */
typedef struct {
    size_t size;
    unsigned char *values;
    size_t count, capacity;
    uint64_t *slots; /* half of a value's hash, and one more than its number */
    size_t slot_count;
} Numbering;

/* `size` is a multiple of 4. */
uint32_t hash_of_bytes(const void *value, size_t size);

/* A new value gets the next number, from 0. False when out of memory. */
bool numbering_add(Numbering *numbering, const void *value, uint32_t *number);

/* False if it is not there. */
bool numbering_find(const Numbering *numbering, const void *value, uint32_t *number);

/* Valid until a value is added. */
static inline const void *numbering_value(const Numbering *numbering, uint32_t number) {
    return numbering->values + number * numbering->size;
}

static inline size_t numbering_bytes(const Numbering *numbering) {
    return numbering->capacity * numbering->size + numbering->slot_count * sizeof(uint64_t);
}

/* It can be used again afterwards. */
void numbering_free(Numbering *numbering);

#endif
