#include "magic/notation/cards/verdict.h"

#include "magic/rules/text/doubts.h"

Verdict line_verdict(const Card *card, const Reading *reading) {
    Verdict verdict = reading->idle ? LINE_IDLE : LINE_KEYWORDS;
    for (const Ability *ability = card->permanent.abilities; ability; ability = ability->next) {
        if (!reading_gave(reading, ability)) continue;
        bool acts = ability->kind != ABILITY_BETWEEN && !ability_effect_is_unread(ability) &&
                    (!ability->cues ||
                     ability->footprint.listens & ~(uint32_t)(ON_OTHER_STEP | ON_PLAY | ON_LANDS));
        if (ability_is_in_doubt(ability) || (face_is_spell(&card->face) && !acts))
            return LINE_UNREAD;
        verdict = acts || verdict == LINE_READ ? LINE_READ : LINE_IDLE;
    }
    return verdict;
}

const char *line_idleness(const Card *card, const Reading *reading) {
    uint32_t on = 0;
    for (const Ability *ability = card->permanent.abilities; ability; ability = ability->next)
        on |= reading_gave(reading, ability) ? ability->footprint.listens : 0;
    if (reading->idle) return reading->idle;
    if (on == ON_PRIORITY)
        return "it is an activated ability that was not read, and answers say when it could be "
               "used";
    if (on & ON_OTHER_STEP || !on) return "it applies in another step";
    return !(on & ~(uint32_t)(ON_PLAY | ON_ANY_TRICK))
               ? "it triggers when something is cast or activated"
           : on & ON_ENTERS ? "it triggers when a permanent enters"
                            : "it triggers on something that no combat does by itself";
}

bool card_is_reliable(const Card *card) {
    for (const Reading *reading = card->readings; reading; reading = reading->next)
        if (line_verdict(card, reading) == LINE_UNREAD) return false;
    return !card->face.lacks_text;
}
