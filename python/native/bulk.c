#include "python/native/native.h"

#include "core/host_error.h"
#include "pokemon/api/calculator.h"
#include "pokemon/notation/lookup.h"

#include <stdio.h>
#include <stdlib.h>

enum { POWER, TOUGHNESS, TRAITS, CREATURE_NUMBERS };

static arb_status read_letters(const char *letters, arb_magic_creature *creature,
                               arb_error *error) {
    char brackets[128];
    arb_magic_creature other;
    snprintf(brackets, sizeof brackets, "[[1,1,\"%s\"],[1,1]]", letters);
    return arb_magic_duel_read(brackets, creature, &other, error);
}

static arb_magic_creature sized(const arb_magic_creature *traits, const int32_t *numbers) {
    arb_magic_creature creature = traits[numbers[TRAITS]];
    creature.power = numbers[POWER];
    creature.toughness = numbers[TOUGHNESS];
    return creature;
}

arb_status python_magic_duels(const char *const *letters, size_t letter_count, const int32_t *first,
                              const int32_t *second, uint8_t *outcomes, size_t *count,
                              arb_error *error) {
    arb_magic_creature *traits = calloc(letter_count + 1, sizeof *traits);
    if (!traits) return HOST_ERROR_MEMORY(error);
    arb_status status = ARB_OK;
    for (size_t at = 0; at < letter_count && status == ARB_OK; at++)
        status = read_letters(letters[at], &traits[at], error);
    if (status != ARB_OK) *count = 0;
    for (size_t at = 0; at < *count && status == ARB_OK; at++) {
        arb_magic_creature attacker = sized(traits, first + at * CREATURE_NUMBERS),
                           blocker = sized(traits, second + at * CREATURE_NUMBERS);
        arb_magic_outcome outcome = ARB_MAGIC_NEITHER_DIE;
        status = arb_magic_duel(&attacker, &blocker, &outcome, error);
        outcomes[at] = (uint8_t)outcome;
        if (status != ARB_OK) *count = at;
    }
    free(traits);
    return status;
}

arb_status python_pokemon_duels(const arb_pokemon_rules *rules, const arb_pokemon_id *first,
                                const arb_pokemon_id *second, arb_pokemon_verdict *verdicts,
                                size_t *count, arb_error *error) {
    arb_status status = ARB_OK;
    for (size_t at = 0; at < *count; at++)
        if ((status = arb_pokemon_duel(rules, first[at], second[at], &verdicts[at], error)))
            *count = at;
    return status;
}

arb_status python_pokemon_find_move(const arb_pokemon_calculator *calculator, const char *name,
                                    arb_pokemon_attack *attack, arb_error *error) {
    Refusal refusal;
    return refusal_export(pokemon_find_move(&calculator->dex, text_of(name), attack, &refusal),
                          &refusal, error);
}

static int32_t *put_rolls(const arb_pokemon_damage *damage, size_t width, int32_t *answer) {
    size_t count;
    const uint32_t *rolls = arb_pokemon_damage_rolls(damage, &count);
    *answer++ = (int32_t)count;
    *answer++ = arb_pokemon_damage_hp(damage);
    *answer++ = arb_pokemon_damage_is_reliable(damage);
    for (size_t at = 0; at < width; at++) *answer++ = (int32_t)rolls[at < count ? at : count - 1];
    return answer;
}

arb_status python_pokemon_rolls(arb_pokemon_calculator *calculator, size_t width,
                                const arb_pokemon_fighter *const *attackers,
                                const arb_pokemon_attack *attacks,
                                const arb_pokemon_fighter *const *defenders, int32_t *answers,
                                size_t *count, arb_error *error) {
    arb_status status = ARB_OK;
    for (size_t at = 0; at < *count; at++) {
        const arb_pokemon_damage *damage;
        status = arb_pokemon_damage_of(calculator, attackers[at], attacks[at], defenders[at],
                                       ARB_POKEMON_ROLLS, &damage, error);
        if (status == ARB_OK) answers = put_rolls(damage, width, answers);
        if (status != ARB_OK) *count = at;
    }
    return status;
}
