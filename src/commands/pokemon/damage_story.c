#include "commands/pokemon/damage_story.h"

#include "pokemon/rules/battle/damage.h"
#include "pokemon/rules/battle/knockouts.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"

typedef struct {
    const Setting *setting;
    const Encounter *encounter;
    Referee referee;
    Findings findings;
    Log log;
} Teller;

void print_factor(Out *out, int64_t numerator, int64_t denominator) {
    enum { PARTS = 1000 };
    out_fraction(out, (numerator * PARTS + denominator / 2) / denominator, PARTS);
}

static void print_owner(Out *out, const Teller *teller, Role role) {
    const Participant *sides = teller->encounter->sides;
    if (sides[ATTACKING].set.species == sides[DEFENDING].set.species)
        out_string(out, role == ATTACKING ? "the attacking " : "the defending ");
    print_pokemon(out, teller->setting, sides[role].set.species);
}

static void print_change(Out *out, const Teller *teller, const Event *event) {
    const char *cause = origin_name(event->origin);
    if (event->kind == EVENT_BROKEN) {
        out_format(out, "%s is ignored", cause);
        return;
    }
    if (event->kind == EVENT_OTHER) {
        out_format(out, "%s acts", cause);
        return;
    }
    print_owner(out, teller, event->role);
    switch (event->kind) {
    case EVENT_HIT:
        out_format(out, " takes %d, and has %d HP", event->first, event->second);
        return;
    case EVENT_HP: out_format(out, " %+d HP, to %d", event->first, event->second); break;
    case EVENT_STAGE:
        out_format(out, " %+d %s", event->second, pokemon_stat_name((Stat)event->first));
        break;
    case EVENT_STATUS: out_format(out, " gets %s", pokemon_status_terms[event->first].name); break;
    case EVENT_FORM:
        out_format(out, " becomes %s", pokemon_name(ARB_POKEMON_SPECIES, (Id)event->first));
        break;
    case EVENT_BLOCKED: out_string(out, " is not affected"); break;
    default:
        out_format(out, " has no %s now",
                   event->first ? pokemon_name(ARB_POKEMON_ITEM, (Id)event->first) : "item");
        return;
    }
    out_format(out, " (%s)", cause ? cause : "its type");
}

/* ---- The working ---- */

static const char *step_name(const Event *event) {
    switch (event->hook) {
    case HOOK_BASE_POWER: return "Power";
    case HOOK_POWER: return "Terastallization";
    case HOOK_ATTACK:
    case HOOK_DEFENSE: return "Its stage";
    case HOOK_DEFENSE_APART: return "Both stats, as one is above 255,";
    case HOOK_BASE: return "Base, from the level, power and stats";
    case HOOK_ADD_TWO: return "Plus 2";
    case HOOK_CRITICAL: return "Critical hit";
    case HOOK_ROLL: return "Random roll";
    case HOOK_STAB: return "Same-type bonus";
    case HOOK_TYPES: return "Type chart";
    default: return "Set damage";
    }
}

static void print_stat(Out *out, const Teller *teller, const Event *event) {
    out_string(out, event->hook == HOOK_ATTACK ? "Attack, " : "Defense, ");
    out_format(out, "the %s of ", pokemon_stat_name((Stat)event->first));
    print_owner(out, teller, event->role);
    if (event->second) out_format(out, " at %+d", event->second);
}

/* A line has its factors, or else a name, and then the value that they lead to. */
static void print_step(Out *out, const Teller *teller, const Event *event, bool line_is_open) {
    if (event->kind == EVENT_STAT) {
        print_stat(out, teller, event);
    } else if (event->kind == EVENT_FACTOR) {
        const char *name = origin_name(event->origin);
        out_format(out, "%s%s x ", line_is_open ? ", " : "", name ? name : step_name(event));
        print_factor(out, event->first, event->second);
    } else {
        out_format(out, "%s: %d", line_is_open ? "" : step_name(event), event->first);
        if (event->second != event->first) out_format(out, "-%d", event->second);
        out_char(out, '\n');
    }
}

static bool is_of_working(const Event *event) { return event->kind <= EVENT_STAT; }

/* Up to the next hit's landing. Returns where that is. */
static const Event *say_working(Out *lines, const Teller *teller, const Event *event) {
    const Event *end = teller->log.at + teller->log.count;
    Out asides = {0};
    for (bool line_is_open = false; event < end && event->kind != EVENT_HIT; event++) {
        if (event->hook == HOOK_SPEED || event->hook == HOOK_SPEED_APART ||
            event->hook == HOOK_WEIGHT)
            continue;
        if (is_of_working(event)) {
            print_step(lines, teller, event, line_is_open);
            line_is_open = event->kind != EVENT_VALUE;
            continue;
        }
        Out *out = line_is_open ? &asides : lines;
        print_change(out, teller, event);
        out_char(out, '\n');
    }
    out_bytes(lines, asides.bytes, asides.size);
    out_free_draft(&asides, lines);
    return event;
}

static void open_battle(Teller *teller, bool undying) {
    findings_clear(&teller->findings);
    teller->log.count = 0;
    battle_open(&teller->referee, teller->encounter, NULL, &teller->findings, &teller->log,
                undying);
}

/* A hit is told again only if it differs from the one before. */
static void say_steps(Out *lines, Teller *teller) {
    open_battle(teller, true);
    play_use(&teller->referee, true);
    const Event *event = teller->log.at, *end = event + teller->log.count;
    for (int hit = 1, last = -1; event < end; hit++, event++) {
        size_t start = lines->size;
        if (hit > 1) out_format(lines, "Hit %d\n", hit);
        event = say_working(lines, teller, event);
        if (hit > 1 && (event == end || event->first == last)) lines->size = start;
        if (event == end) break;
        last = event->first;
    }
}

/* ---- A course ---- */

typedef struct {
    Out lines;
    int hp[MOST_USES], count; /* the target's, after each use */
} Course;

static void say_changes(Out *lines, Teller *teller, const char *label, int use) {
    bool is_first = true;
    for (const Event *event = teller->log.at; event < teller->log.at + teller->log.count; event++) {
        if (is_of_working(event) || event->kind == EVENT_BROKEN || event->hook == HOOK_CHART)
            continue;
        if (is_first && use) out_format(lines, "%s %d: ", label, use);
        if (is_first && !use) out_format(lines, "%s: ", label);
        if (!is_first) out_string(lines, "; ");
        print_change(lines, teller, event);
        is_first = false;
    }
    if (!is_first) out_char(lines, '\n');
    teller->log.count = 0;
}

static bool is_over(const Referee *referee) {
    return has_fainted(referee, ATTACKING) || has_fainted(referee, DEFENDING);
}

static Course follow(Teller *teller, bool highest) {
    Referee *referee = &teller->referee;
    Course course = {0};
    open_battle(teller, false);
    say_changes(&course.lines, teller, "At first", 0);
    while (course.count < MOST_USES && !is_over(referee)) {
        if (course.count) turn_end(referee);
        say_changes(&course.lines, teller, "End of turn", course.count);
        if (has_fainted(referee, ATTACKING)) break;
        if (!is_over(referee)) play_use(referee, highest);
        course.hp[course.count++] = referee->battle.sides[DEFENDING].hp;
        say_changes(&course.lines, teller, "Use", course.count);
    }
    return course;
}

void print_damage_story(Out *out, const Setting *setting, const Encounter *encounter) {
    Teller teller = {setting, encounter};
    Out steps = {0};
    say_steps(&steps, &teller);
    out_char(out, '\n');
    print_lines(out, setting, &steps, 0);
    out_free(&steps);
    bool is_blocked = false;
    for (size_t i = 0; i < teller.log.count; i++)
        is_blocked |= teller.log.at[i].kind == EVENT_BLOCKED;
    for (int highest = 0; highest < 2 && !is_blocked; highest++) {
        Course course = follow(&teller, highest);
        out_format(out, "\nWith the %s rolls\n", highest ? "highest" : "lowest");
        print_lines(out, setting, &course.lines, 2);
        out_free(&course.lines);
    }
}

void json_add_damage_story(Json *json, const Setting *setting, const Encounter *encounter) {
    Teller teller = {setting, encounter};
    Out steps = {0};
    say_steps(&steps, &teller);
    json_add_lines(json, "steps", &steps);
    out_free(&steps);
    for (int highest = 0; highest < 2; highest++) {
        Course course = follow(&teller, highest);
        json_open_object(json, highest ? "highest" : "lowest");
        json_open_array(json, "hp");
        for (int i = 0; i < course.count; i++) json_add_integer(json, NULL, course.hp[i]);
        json_close(json);
        json_add_lines(json, "story", &course.lines);
        json_close(json);
        out_free(&course.lines);
    }
}
