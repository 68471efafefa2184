#include "magic/notation/slips.h"

#include "magic/notation/cards/face.h"

static bool changes_own_size(const Ability *ability) {
    for (; ability; ability = ability->next)
        for (const Change *change = ability->changes; change; change = change->next)
            if (change->kind == CHANGE_SIZE && ability->noun->kind == NOUN_SELF) return true;
    return false;
}

static void warn_of_card(const Permanent *permanent, const Card *card, Text typed,
                         Warnings *warnings) {
    const Permanent *printed = &card->permanent;
    if (strstr(card->face.type_line, "Room") && memchr(typed.at, '/', text_size(typed)))
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "one-door-unlocked",
            "only the door {card} is taken as unlocked; list each unlocked door by its name",
            permanent->name);
    if (card->as_creature && permanent->kinds & KIND_NONCREATURE)
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "not-animated",
            "{card} is not a creature here; if it has become one, give its size after its name",
            permanent->name);
    if (face_fights(&card->face) && !printed->lacks_size && changes_own_size(printed->abilities) &&
        (permanent->power != printed->power || permanent->toughness != printed->toughness))
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "size-before-text",
                    "the size given for {card} stands for its printed one, and its own text is "
                    "applied on top of that",
                    permanent->name);
}

void warn_of_slips(const Permanent *permanent, Text typed, Warnings *warnings) {
    if (creature_lacks_crew(permanent) && !permanent->abilities)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "vehicle-not-crewed",
                    "a Vehicle neither attacks nor blocks unless it is \"crewed\"; add that, and "
                    "mark its crew \"tapped\"");
    if (permanent->kinds & KIND_AURA && permanent->unmodelled &&
        strstr(permanent->unmodelled, "Enchant creature"))
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "aura-not-attached",
                    "{card} enchants nothing; attach it, as in \"2/2, with {example}\"",
                    permanent->name, permanent->name);
    if (permanent->printed) warn_of_card(permanent, card_of(permanent), typed, warnings);
}
