#include "magic/notation/unplayed.h"

#include "magic/model/footprint.h"
#include "magic/notation/words/phrases.h"

static bool starts_with(Text line, const char *phrases) { return phrase_scan(&line, phrases); }

static bool has_phrase(Text line, const char *phrases) {
    for (; !text_empty(line); scan_field(&line, " \n"))
        if (starts_with(line, phrases)) return true;
    return false;
}

static bool has_char(Text line, char wanted) { return memchr(line.at, wanted, text_size(line)); }

static bool add_ability(Permanent *permanent, Arena *arena, Ability ability) {
    ability.footprint = ability_footprint(&ability);
    ability.next = permanent->abilities;
    const Ability *added = arena_copy(arena, &ability, sizeof ability);
    if (added) permanent->abilities = added;
    return added;
}

const Reading *line_of_entering(const Card *card) {
    for (const Reading *reading = card->readings; reading; reading = reading->next) {
        Text line = reading->line;
        if (!reading->idle || has_char(line, ':') || has_phrase(line, "can't be countered"))
            continue;
        bool is_flash = text_is(text_trim(line), "flash");
        if (!is_flash && (!reading->is_bare || has_phrase(line, "enters"))) return reading;
    }
    return NULL;
}

static bool gives_other_cost(Text line) {
    return has_phrase(line, "less to cast, rather than pay, without paying") ||
           starts_with(line,
                       "evoke, convoke, delve, improvise, affinity, emerge, surge, spectacle, "
                       "prowl, freerunning, assist, undaunted, prototype");
}

static bool gives_other_time(Text line) {
    return has_phrase(line, "as though it had flash, spell has flash, when you cycle");
}

static bool gives_second_use(Text line) {
    return starts_with(line, "flashback, rebound, buyback, jump-start, retrace, escape, harmonize, "
                             "recover, dredge, cipher");
}

bool unplayed_add_to_hand(const Card *card, Arena *arena, Permanent *held) {
    static const Cost nothing;
    static const Action unread = {ACT_UNREAD};
    static const Mode mode = {NULL, &unread};
    bool has_tricks = held->abilities, has_room = true;
    for (const Reading *reading = card->readings; reading; reading = reading->next) {
        Text line = reading->line;
        if (gives_other_time(line) || (has_tricks && gives_other_cost(line)))
            has_room &= add_ability(
                held, arena, (Ability){ABILITY_OF_HAND, line, .modes = &mode, .cost = &nothing});
        if (gives_second_use(line))
            has_room &= add_ability(held, arena, (Ability){ABILITY_BETWEEN, line});
    }
    return has_room;
}

static bool is_for_main_phase(const Reading *reading) {
    Text line = reading->line;
    if (!reading->idle) return false;
    if (has_char(line, ':')) return !has_phrase(line, "add");
    return starts_with(line,
                       "equip, reconfigure, level up, outlast, saddle, station, craft, unearth, "
                       "embalm, eternalize, encore, scavenge, escape, disturb");
}

/* Of the symbols in its cost, only {T} and {0} are free. */
static bool needs_mana(Text line) {
    for (Text cost = scan_field(&line, ":"); !text_empty(cost); cost.at++)
        if (*cost.at == '{' && text_size(cost) > 1 && !strchr("T0", cost.at[1])) return true;
    return false;
}

static bool add_main_phase(Permanent *permanent, bool has_mana, Arena *arena) {
    if (has_mana && creature_is(permanent, ARB_MAGIC_COMMANDER))
        return add_ability(permanent, arena,
                           (Ability){ABILITY_BETWEEN, text_of("A commander may be cast again.")});
    const Reading *reading = permanent->printed ? card_of(permanent)->readings : NULL;
    for (; reading; reading = reading->next)
        if (is_for_main_phase(reading) && (has_mana || !needs_mana(reading->line)))
            return add_ability(permanent, arena, (Ability){ABILITY_BETWEEN, reading->line});
    return true;
}

bool unplayed_add_to_board(Position *position, Arena *arena) {
    for (Reference at = {0}; position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        if (permanent_is_present(permanent) &&
            !add_main_phase(permanent, mana_total(&position->players[at.role].mana) > 0, arena))
            return false;
    }
    return true;
}
