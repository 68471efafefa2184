#include "magic/notation/cards/face.h"

#include "core/numbers.h"
#include "magic/notation/cards/rules_text.h"
#include "magic/notation/words/quality_scan.h"

/* Other words, such as the dash or a type that is newer than our list, do not bear on combat:
 * protection from an unknown type is itself reported as unmodelled. */
static void read_type_line(Text line, Permanent *creature) {
    while (!text_empty(line)) {
        if (!quality_scan(&line, creature)) scan_field(&line, " ");
    }
}

static bool read_stat(const char *printed, int32_t *stat) {
    int64_t value = 0;
    /* An augment's "+1" is added to another card's size. */
    if (*printed == '+' ||
        text_to_integer(text_of(printed), "", -INT32_MAX, INT32_MAX, &value, NULL) != ARB_OK)
        return false;
    *stat = (int32_t)value;
    return true;
}

/* A Spacecraft becomes a creature by its station ability, much as a Vehicle does by crew. */
static bool needs_crew(const Face *face) {
    return !strstr(face->type_line, "Creature") &&
           (strstr(face->type_line, "Vehicle") || strstr(face->type_line, "Spacecraft"));
}

bool face_to_creature(const Face *face, Permanent *creature) {
    *creature = (Permanent){.name = face->name, .qualities = colours_from_letters(face->colours)};
    read_type_line(text_of(face->type_line), creature);
    if (creature->qualities & ARB_MAGIC_LAND && !strstr(face->type_line, "Basic"))
        creature->land_types |= ARB_MAGIC_NONBASIC_LAND;
    if (needs_crew(face)) creature->states |= STATE_VEHICLE;
    if (rules_text_read(face->name, face->text, creature, (TextListener){0}) > 0)
        creature->unmodelled = face->text;
    bool has_power = read_stat(face->power, &creature->power);
    return read_stat(face->toughness, &creature->toughness) && has_power;
}
