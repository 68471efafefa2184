#include "pokemon/rules/duel.h"

Answer pokemon_answer(const Dex *dex, IdList team, Typing opponent) {
    Answer best = {0, -WIDEST_MARGIN};
    for (size_t i = 0; i < team.count; i++) {
        int margin = pokemon_margin(dex, pokemon_typing(dex, team.ids[i]), opponent);
        if (margin > best.margin) best = (Answer){i, margin};
    }
    return best;
}

void pokemon_answered_by(const Dex *dex, IdList team, size_t member, IdList opponents,
                         SpeciesList *answered) {
    answered->count = 0;
    for (size_t i = 0; i < opponents.count; i++) {
        Answer answer = pokemon_answer(dex, team, pokemon_typing(dex, opponents.ids[i]));
        if ((answer.margin > 0 ? answer.member : team.count) == member)
            answered->ids[answered->count++] = opponents.ids[i];
    }
}
