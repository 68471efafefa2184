#include "magic/rules/steps/choices.h"

#include "core/list.h"
#include "core/random.h"

#include <stdlib.h>

void choices_use_killers(Choices *choices) {
    if (!choices->killers) choices->killers = calloc(KILLER_COUNT, sizeof *choices->killers);
    choices->out_of_memory |= !choices->killers;
}

static uint64_t option_at(const ChoicePoint *point) {
    return point->tried == 0 ? point->first : point->tried - (point->tried <= point->first);
}

static bool recall_killer(const Choices *choices, uint64_t key, ChoicePoint *point) {
    Killer killer = choices->killers[key % KILLER_COUNT];
    bool fits = killer.check == (uint16_t)(key >> 48) && killer.option < point->count;
    if (fits) point->first = killer.option;
    return fits;
}

static void note_killer(Choices *choices, const ChoicePoint *point) {
    if (!choices->killers || !point->best.options) return;
    uint16_t option = (uint16_t)point->best.options[point - choices->points];
    choices->killers[point->path % KILLER_COUNT] = (Killer){(uint16_t)(point->path >> 48), option};
    choices->killers[point->sort % KILLER_COUNT] = (Killer){(uint16_t)(point->sort >> 48), option};
}

static ChoicePoint new_point(const Choices *choices, arb_magic_role chooser, uint64_t count) {
    ChoicePoint point = {chooser, count};
    if (!choices->killers) return point;
    const ChoicePoint *last = choices->count > 0 ? &choices->points[choices->count - 1] : NULL;
    point.sort = random_mix(((uint64_t)choices->count << 32) + 2 * count + chooser);
    point.path = random_mix(point.sort + (last ? last->path + option_at(last) : 0));
    if (!recall_killer(choices, point.path, &point)) recall_killer(choices, point.sort, &point);
    return point;
}

uint64_t choices_take(Choices *choices, arb_magic_role chooser, uint64_t count) {
    if (count == 1 || choices->out_of_memory) return 0;
    if (choices->searched) return choices->best.options[choices->next++];
    if (choices->next == choices->count) {
        ChoicePoint *points =
            list_reserve(choices->points, &choices->capacity, choices->count + 1, sizeof *points);
        choices->out_of_memory = !points;
        if (!points) return 0;
        choices->points = points;
        points[choices->count] = new_point(choices, chooser, count);
        choices->count++;
    }
    return option_at(&choices->points[choices->next++]);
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
        line.options[at] = option_at(&choices->points[at]);
    return line;
}

const Score *choices_ceiling(const Choices *choices) {
    const Score *least = NULL;
    for (size_t at = 0; at < choices->count; at++) {
        const ChoicePoint *point = &choices->points[at];
        if (point->chooser == ARB_MAGIC_DEFENDING && point->best.options &&
            (!least || score_compare(point->best.score, *least) < 0))
            least = &point->best.score;
    }
    return least;
}

void choices_end_line(Choices *choices, const Score *score, SearchCourse course) {
    PlayLine line = score ? line_played(choices, *score) : (PlayLine){0};
    bool may_do_better[PLAYER_COUNT] = {course == SEARCH_STOPS_UNSURE,
                                        course == SEARCH_STOPS_UNSURE};
    choices->next = 0;
    for (; choices->count > 0; choices->count--) {
        ChoicePoint *point = &choices->points[choices->count - 1];
        bool is_passed_over = point->best.options && may_do_better[role_other(point->chooser)];
        bool better = !is_passed_over && is_better_for(point->chooser, line, point->best);
        free(better ? point->best.options : line.options);
        if (better) point->best = line;
        bool has_more = ++point->tried < point->count && !is_refuted(choices, point);
        if (has_more && course == SEARCH_GOES_ON && !choices->out_of_memory) return;
        may_do_better[role_other(point->chooser)] &= !is_passed_over;
        may_do_better[point->chooser] |= has_more || is_passed_over;
        note_killer(choices, point);
        line = point->best;
    }
    choices->best = line;
    choices->searched = true;
}

void choices_restart(Choices *choices) {
    for (size_t at = 0; at < choices->count; at++) free(choices->points[at].best.options);
    free(choices->best.options);
    *choices =
        (Choices){choices->points, .capacity = choices->capacity, .killers = choices->killers};
}

void choices_free(Choices *choices) {
    choices_restart(choices);
    free(choices->points);
    free(choices->killers);
}
