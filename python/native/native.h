/* What the Python package calls besides the C API. It is no part of that API, and
 * python/arbitro/_library.py declares the same. */
#ifndef PYTHON_NATIVE_NATIVE_H
#define PYTHON_NATIVE_NATIVE_H

#include "arbitro/briscola.h"
#include "arbitro/magic.h"
#include "arbitro/pokemon_damage.h"
#include "arbitro/run.h"

/* The `context` of a host or a search. Set the first two, and zero the rest. */
typedef struct {
    void *call;
    arb_progress_fn *hear;
    int64_t heard_at; /* in milliseconds */
    bool is_stopped, used_threads;
} PythonContext;

/* Sets this machine's saving, unzipping, programs and threads. Its progress goes to `hear` twenty
 * times a second at most, since each time Python has to take the GIL. */
ARB_API void python_fill_host(arb_host *host);

/* NULL when there is no home. */
ARB_API const char *python_data_folder(char *path, size_t capacity);

/* Writes what an environment would for the seat to move. The lists are of card names. */
ARB_API arb_status python_briscola_observe(int seats, const char *turn_up, const char *hand,
                                           const char *played, const char *partner, uint8_t *bytes,
                                           arb_error *error);

/* Loops over arrays of `count`. After a refusal *count is the index of the element at fault. */

/* Each creature is three numbers: its power, its toughness, and the index of its other traits. */
ARB_API arb_status python_magic_duels(const char *const *letters, size_t letter_count,
                                      const int32_t *first, const int32_t *second,
                                      uint8_t *outcomes, size_t *count, arb_error *error);

ARB_API arb_status python_pokemon_duels(const arb_pokemon_rules *rules, const arb_pokemon_id *first,
                                        const arb_pokemon_id *second, arb_pokemon_verdict *verdicts,
                                        size_t *count, arb_error *error);

/* Under the calculator's own rules. */
ARB_API arb_status python_pokemon_find_move(const arb_pokemon_calculator *calculator,
                                            const char *name, arb_pokemon_attack *attack,
                                            arb_error *error);

/* Each answer is the count of its rolls, the defender's HP, whether it is reliable, and then
 * `width` rolls, with the greatest repeated if there are fewer. */
ARB_API arb_status python_pokemon_rolls(arb_pokemon_calculator *calculator, size_t width,
                                        const arb_pokemon_fighter *const *attackers,
                                        const arb_pokemon_attack *attacks,
                                        const arb_pokemon_fighter *const *defenders,
                                        int32_t *answers, size_t *count, arb_error *error);

#endif
