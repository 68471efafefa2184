#include "core/names.h"

#include "core/numbers.h"

bool names_match(Text one, Text other) {
    char one_key[NAME_KEY_SIZE], other_key[NAME_KEY_SIZE];
    return name_key(one, one_key) && name_key(other, other_key) && !strcmp(one_key, other_key);
}

/* Bytes added, dropped or changed, with two neighbours swapped counting as one. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size) {
    uint8_t rows[3][NAME_KEY_SIZE] = {{0}};
    for (size_t j = 0; j <= b_size; j++) rows[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= a_size; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (uint8_t)i;
        for (size_t j = 1; j <= b_size; j++) {
            int64_t cost = least_of(above[j], row[j - 1]) + 1;
            cost = least_of(cost, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost = least_of(cost, two_above[j - 2] + 1);
            }
            row[j] = (uint8_t)cost;
        }
    }
    return rows[a_size % 3][b_size];
}

/* Beyond about one edit in three letters, a suggestion is more puzzling than helpful. */
static size_t edits_allowed(size_t key_size) { return (key_size + 1) / 3; }

void nearest_start(Nearest *nearest, Text typed) {
    nearest->typed = typed;
    nearest->key_size = name_key(typed, nearest->key);
    nearest->distance = edits_allowed(nearest->key_size) + 1;
    nearest->best[0] = 0;
}

void nearest_offer(Nearest *nearest, Text candidate) {
    enum { LEAST_PREFIX = 3 };
    char key[NAME_KEY_SIZE];
    size_t size = name_key(candidate, key), typed = nearest->key_size;
    if (size == 0 || typed == 0) return;
    size_t distance = size > typed ? size - typed : typed - size;
    if (distance < nearest->distance) distance = edit_distance(nearest->key, typed, key, size);
    if (typed >= LEAST_PREFIX && size > typed && !memcmp(key, nearest->key, typed)) {
        distance = (size_t)least_of((int64_t)distance, (int64_t)edits_allowed(typed));
    }
    if (distance >= nearest->distance) return;
    nearest->distance = distance;
    text_copy(candidate, nearest->best, sizeof nearest->best);
}

void nearest_explain(const Nearest *nearest, const char *what, Refusal *error) {
    REFUSAL_SET(error, ARB_UNKNOWN, "unknown-name", "unknown {what} {text}", what, nearest->typed);
    if (nearest->best[0]) REFUSAL_APPEND(error, "; did you mean \"{suggestion}\"?", nearest->best);
}

arb_status name_find(Text name, const char *const *names, const char *what, int *index,
                     Refusal *error) {
    for (int i = 0; names[i]; i++) {
        if (!names_match(name, text_of(names[i]))) continue;
        *index = i;
        return ARB_OK;
    }
    Nearest nearest;
    nearest_start(&nearest, name);
    for (int i = 0; names[i]; i++) nearest_offer(&nearest, text_of(names[i]));
    nearest_explain(&nearest, what, error);
    if (!nearest.best[0]) REFUSAL_APPEND(error, "; use {choices}", names);
    return ARB_UNKNOWN;
}
