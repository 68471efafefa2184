#include "commands/pokemon/battle_story.h"

void print_combatant(Out *out, const Setting *setting, const OneOnOne *question, Side side) {
    Id species = question->sides[side].set.species;
    print_pokemon(out, setting, species);
    if (species == question->sides[side_other(side)].set.species) out_format(out, " %d", side + 1);
}

static const char *const interruptions[] = {
    [BY_RECHARGE] = "must recharge",
    [BY_SLEEP] = "is asleep",
    [BY_FREEZE] = "is frozen",
    [BY_TRUANT] = "is loafing",
    [BY_FLINCH] = "flinches",
    [BY_DISABLE] = "is stopped by Disable",
    [BY_GRAVITY] = "is stopped by Gravity",
    [BY_HEAL_BLOCK] = "is kept from healing",
    [BY_THROAT_CHOP] = "is stopped by Throat Chop",
    [BY_TAUNT] = "is stopped by Taunt",
    [BY_IMPRISON] = "is stopped by Imprison",
    [BY_CONFUSION] = "hurts itself in its confusion",
    [BY_ATTRACT] = "is infatuated",
    [BY_PARALYSIS] = "is fully paralysed",
    [BY_CHOICE_LOCK] = "is locked into another move",
    [BY_LOST_FOCUS] = "loses its focus",
    [BY_NO_PP] = "has no PP for its move",
};

static const char *const statuses[STATUS_END] = {
    [STATUS_NONE] = "recovers",           [STATUS_BURN] = "is burned",
    [STATUS_PARALYSIS] = "is paralysed",  [STATUS_POISON] = "is poisoned",
    [STATUS_TOXIC] = "is badly poisoned", [STATUS_SLEEP] = "falls asleep",
    [STATUS_FREEZE] = "is frozen",
};

static void print_hp_change(Out *out, const Event *event) {
    int change = event->kind == EVENT_HIT ? -event->first : event->first;
    if (!event->second) {
        out_string(out, "faints");
        return;
    }
    out_format(out, "%s %d HP, to %d", change > 0 ? "gains" : "loses",
               change > 0 ? change : -change, event->second);
}

/* Returns whether its cause is still to be named. */
static bool print_predicate(Out *out, const Event *event) {
    const char *cause = origin_name(event->origin);
    switch (event->kind) {
    case EVENT_MOVE:
        out_format(out, event->first ? "strikes with its %s" : "uses %s", cause);
        return false;
    case EVENT_CHARGING: out_string(out, "takes a turn over it"); return false;
    case EVENT_INTERRUPTED: out_string(out, interruptions[event->first]); return false;
    case EVENT_MISSED: out_string(out, "misses"); return false;
    case EVENT_FAILED: out_string(out, "but fails"); return false;
    case EVENT_CRITICAL: out_string(out, "lands a critical hit"); return false;
    case EVENT_SUBSTITUTE_HIT:
        out_string(out, event->second ? "has its substitute hit" : "loses its substitute");
        return false;
    case EVENT_TERASTALLIZED:
        out_format(out, "Terastallizes to the %s type", type_name((Type)event->first));
        return false;
    case EVENT_ITEM_GONE:
        out_format(out, "has no %s now", pokemon_name(ARB_POKEMON_ITEM, (Id)event->first));
        return false;
    case EVENT_FORM:
        out_format(out, "becomes %s", pokemon_name(ARB_POKEMON_SPECIES, (Id)event->first));
        return false;
    case EVENT_STAGE:
        out_format(out, "gets %+d %s", event->second, pokemon_stat_name((Stat)event->first));
        return true;
    case EVENT_STATUS: out_string(out, statuses[event->first]); return event->first;
    case EVENT_BLOCKED: out_string(out, "is not affected"); return true;
    default: print_hp_change(out, event); return true;
    }
}

static bool starts_sentence(const Event *event) {
    return event->kind == EVENT_MOVE || event->kind == EVENT_INTERRUPTED ||
           event->kind == EVENT_TERASTALLIZED;
}

/* What a move does needs no cause, and something that only acts is named if it is not the move. */
static bool is_of_move(const Event *event, Id move) {
    return event->origin.kind == FROM_MOVE && event->origin.id == move;
}

/* Hits that follow each other are told as one. Returns the last of them. */
static const Event *join_hits(const Event *first, const Event *end, Event *joined) {
    *joined = *first;
    const Event *last = first;
    for (; first->kind == EVENT_HIT && last + 1 < end && last[1].kind == EVENT_HIT; last++) {
        joined->first += last[1].first;
        joined->second = last[1].second;
    }
    return last;
}

static void say_turn(Out *out, const Setting *setting, const OneOnOne *question,
                     const LineTurn *turn) {
    const Event *last = NULL;
    Id move = 0;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++) {
        const char *cause = is_of_move(event, move) ? NULL : origin_name(event->origin);
        if (event->kind == EVENT_OTHER && !cause) continue;
        if (event->kind == EVENT_MOVE) move = event->origin.id;
        bool goes_on = last && last->role == event->role && last->kind != EVENT_OTHER &&
                       event->kind != EVENT_OTHER && !starts_sentence(event);
        if (last) out_string(out, starts_sentence(event) ? ". " : goes_on ? ", " : "; ");
        last = event;
        if (event->kind == EVENT_OTHER) {
            out_format(out, "%s acts", cause);
            continue;
        }
        if (!goes_on) print_combatant(out, setting, question, event->role);
        if (!goes_on) out_char(out, ' ');
        Event joined;
        event = join_hits(event, turn->events + turn->event_count, &joined);
        if (print_predicate(out, &joined) && cause) out_format(out, " (%s)", cause);
        if (event > last) out_format(out, " (%d hits)", (int)(event - last) + 1);
    }
    out_char(out, '.');
}

/* It may be the reason for the other side's choice, as with Sucker Punch. */
static void say_move_not_made(Out *out, const Setting *setting, const OneOnOne *question,
                              const LineTurn *turn, Side side) {
    if (!turn->chosen[side]) return;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (event->kind == EVENT_MOVE && event->role == side) return;
    out_char(out, ' ');
    print_combatant(out, setting, question, side);
    out_format(out, " had chosen %s.", pokemon_name(ARB_POKEMON_MOVE, turn->chosen[side]));
}

/* The battle is not played past the first faint, though the winner may be about to faint too. */
static void say_end(Out *out, const Setting *setting, const OneOnOne *question, const Line *line) {
    const bool *has_fainted = line->end.has_fainted;
    if (!has_fainted[FIRST_SIDE] && !has_fainted[SECOND_SIDE]) {
        out_string(out,
                   line->end.phase == PHASE_OVER ? "It is a draw.\n" : "The battle goes on.\n");
        return;
    }
    Side loser = has_fainted[FIRST_SIDE] ? FIRST_SIDE : SECOND_SIDE;
    print_combatant(out, setting, question, loser);
    out_string(out, line->have_both_fainted ? " counts as" : " is");
    out_string(out, " the first to faint, so ");
    print_combatant(out, setting, question, side_other(loser));
    out_string(out, " wins.\n");
}

void say_line(Out *lines, const Setting *setting, const OneOnOne *question, const Line *line) {
    for (size_t turn = 0; turn < line->count; turn++) {
        if (!line->turns[turn].event_count) continue;
        out_format(lines, turn ? "Turn %zu: " : "On entry: ", turn);
        say_turn(lines, setting, question, &line->turns[turn]);
        for (Side side = 0; side < SIDE_COUNT; side++)
            say_move_not_made(lines, setting, question, &line->turns[turn], side);
        out_char(lines, '\n');
    }
    say_end(lines, setting, question, line);
}
