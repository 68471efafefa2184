#include "magic/api/plays.h"

/* Each of these is false when out of memory. */
static bool party_export(Arena *arena, const Position *cast, Reference party,
                         arb_magic_party *kept) {
    const char *name = party.number ? position_permanent(cast, party)->name : NULL;
    *kept = (arb_magic_party){party.role, party.number < FIRST_NONCREATURE ? party.number : 0,
                              name ? arena_string(arena, text_of(name)) : NULL};
    return !name || kept->name;
}

static bool play_export(Arena *arena, const Position *cast, const Play *play, bool is_spell,
                        arb_magic_play *kept) {
    arb_magic_party none[SLOT_COUNT + 1] = {{0}}, *parties = arena_copy(arena, none, sizeof none);
    if (!parties) return false;
    *kept = (arb_magic_play){.step = play->step,
                             .is_spell = is_spell,
                             .responds = play->responds,
                             .targets = parties,
                             .target_count = play->target_count,
                             .payment = play->payment.number ? &parties[SLOT_COUNT] : NULL,
                             .ability = play->ability,
                             .mode = play->mode,
                             .x = play->x};
    for (size_t at = 0; at < play->target_count; at++)
        if (!party_export(arena, cast, play->targets[at], &parties[at])) return false;
    return party_export(arena, cast, play->source, &kept->source) &&
           party_export(arena, cast, play->payment, &parties[SLOT_COUNT]);
}

arb_status plays_export(Arena *arena, const Position *start, const Result *result, PlayList *list,
                        Refusal *error) {
    arb_magic_play plays[PLAY_LIMIT];
    size_t count = 0, at = 0;
    Play play;
    for (const Event *told;
         count < PLAY_LIMIT && (told = result_next_play(start, result, &at, &play));)
        if (!play_export(arena, result_cast(start, result), &play, told->ability->is_spell,
                         &plays[count++]))
            return REFUSE_MEMORY(error);
    *list = (PlayList){count ? arena_copy(arena, plays, count * sizeof *plays) : NULL, count};
    return count && !list->items ? REFUSE_MEMORY(error) : ARB_OK;
}
