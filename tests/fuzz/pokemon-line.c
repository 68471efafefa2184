/* Any bytes as a calculator's line, a goal, a field or a list of moves give a refusal or an answer,
 * and the line that is written for an answer reads back. */
#include "pokemon/notation/calculator/goal_reader.h"
#include "pokemon/notation/calculator/line.h"
#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/notation/formats.h"
#include "pokemon/notation/script.h"
#include "pokemon/rules/battle/plays.h"

#include <stdlib.h>

static bool read_line(const Dex *dex, Text text, Encounter *encounter) {
    CalculatorLine line;
    Refusal error;
    if (line_read(dex, text, &line, &error) != ARB_OK) return false;
    encounter_of_line(dex, &line, encounter, NULL);
    if (encounter_check_standing(encounter, &error) || encounter_settle_play(encounter, &error))
        return false;
    encounter_fit_to_line(&line, false, encounter, NULL);
    return true;
}

static void check_answer(const Encounter *encounter) {
    Distribution room = {0};
    Assessment assessment;
    CalculatorLine again;
    Out out = {0};
    if (assess(encounter, ASSESS_LINE, &room, &assessment, NULL) != ARB_OK) abort();
    for (int i = 1; i < assessment.ko.count; i++)
        if (assessment.ko.within[i] < assessment.ko.within[i - 1]) abort();
    line_write(&out, encounter, &assessment);
    if (line_read(&encounter->dex, out_contents(&out), &again, NULL) != ARB_OK) abort();
    out_free(&out);
    distribution_free(&room);
}

static void read_others(const Dex *dex, Text text) {
    Standing standing = {0};
    const Format *format;
    Refusal error;
    Goal goal;
    Participant own = {plain_set_of(dex, POKEMON_MEW)};
    goal_read(dex, (GoalKind)(text_size(text) % GOAL_KINDS), text, &own, &standing, &goal, NULL,
              NULL);
    standing_read_field(text, SIDES_BY_ROLE, &standing, &error);
    standing_read_boosts(text, &standing.sides[ATTACKING], &error);
    standing_read_hp(text, &standing.sides[ATTACKING], &error);
    standing_read_evs(text, &standing.sides[ATTACKING], &error);
    play_read(dex, text, &goal.encounter.play, &error);
    format_find(text, &format, &error);
}

static void read_script(const Dex *dex, Text text) {
    Set set = {.moves = {{MOVE_SURF}, {MOVE_PROTECT}}, .move_count = 2};
    set.species = POKEMON_MEW;
    Script script = {0};
    Refusal error;
    if (script_read(dex, &set, text, &script, &error) != ARB_OK) return;
    for (size_t i = 0; i < script.count; i++)
        if (script.slots[i] >= set.move_count) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Text text = {(const char *)data + 1, (const char *)data + size};
    int digit = (data[0] + 2) % 10; /* "9" is generation 9, and "0" Champions */
    Dex dex;
    Encounter encounter;
    pokemon_open((Rules){digit ? digit : ARB_POKEMON_LATEST_GENERATION, .champions = !digit}, &dex,
                 NULL);
    if (read_line(&dex, text, &encounter)) check_answer(&encounter);
    read_others(&dex, text);
    read_script(&dex, text);
    return 0;
}
