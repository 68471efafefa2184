#include "magic/rules/steps/choices.h"

#include "core/list.h"

#include <stdlib.h>

uint64_t choices_take(Choices *choices, arb_magic_role chooser, uint64_t count) {
    if (count == 1 || choices->out_of_memory) return 0;
    if (choices->searched) return choices->best.options[choices->next++];
    if (choices->next == choices->count) {
        ChoicePoint *points =
            list_reserve(choices->points, &choices->capacity, choices->count + 1, sizeof *points);
        choices->out_of_memory = !points;
        if (!points) return 0;
        choices->points = points;
        points[choices->count++] = (ChoicePoint){chooser, count};
    }
    return choices->points[choices->next++].taken;
}

static bool is_better_for(arb_magic_role chooser, PlayLine one, PlayLine other) {
    if (!one.options || !other.options) return one.options != NULL;
    int order = score_compare_finely(one.score, other.score);
    return chooser == ARB_MAGIC_ATTACKING ? order > 0 : order < 0;
}

/* Alpha-beta: the other player already has something at least as good at an earlier choice. */
static bool is_refuted(const Choices *choices, const ChoicePoint *point) {
    if (choices->enough && point->chooser == ARB_MAGIC_ATTACKING && point->best.options &&
        score_compare(point->best.score, *choices->enough) >= 0)
        return true;
    if (choices->low_enough && point->chooser == ARB_MAGIC_DEFENDING && point->best.options &&
        score_compare(point->best.score, *choices->low_enough) <= 0)
        return true;
    for (const ChoicePoint *earlier = choices->points; point->best.options && earlier < point;
         earlier++)
        if (earlier->chooser != point->chooser && earlier->best.options &&
            !is_better_for(earlier->chooser, point->best, earlier->best))
            return true;
    return false;
}

static PlayLine line_played(Choices *choices, Score score) {
    PlayLine line = {malloc((choices->count + 1) * sizeof *line.options), score, choices->count};
    choices->out_of_memory |= !line.options;
    for (size_t at = 0; line.options && at < choices->count; at++)
        line.options[at] = choices->points[at].taken;
    return line;
}

void choices_end_line(Choices *choices, const Score *score, bool last) {
    PlayLine line = score ? line_played(choices, *score) : (PlayLine){0};
    choices->next = 0;
    for (; choices->count > 0; choices->count--) {
        ChoicePoint *point = &choices->points[choices->count - 1];
        bool better = is_better_for(point->chooser, line, point->best);
        free(better ? point->best.options : line.options);
        if (better) point->best = line;
        if (!last && !choices->out_of_memory && ++point->taken < point->count &&
            !is_refuted(choices, point))
            return;
        line = point->best;
    }
    choices->best = line;
    choices->searched = true;
}

void choices_restart(Choices *choices) {
    for (size_t at = 0; at < choices->count; at++) free(choices->points[at].best.options);
    free(choices->best.options);
    *choices = (Choices){choices->points, .capacity = choices->capacity};
}

void choices_free(Choices *choices) {
    choices_restart(choices);
    free(choices->points);
}
