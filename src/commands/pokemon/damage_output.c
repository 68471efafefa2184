#include "commands/pokemon/damage_output.h"

#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/notation/paste/export_writer.h"

/* Each follows the name of its cause. */
static const struct {
    const char *words;
    bool is_of_later_uses;
} sayings[REMARK_COUNT] = {
    [REMARK_BY_CHANCE] = {"may act by chance, and is taken not to", true},
    [REMARK_SITUATIONAL] = {"may be stronger, by what has happened before; its power can be given"},
    [REMARK_TAKEN_TO_WORK] = {"cannot be used at will, but each use is taken to work", true},
    [REMARK_SLOW] =
        {"makes a use take more than a turn, but the end of a turn is counted once for each", true},
    [REMARK_HITS_EACH_TURN] =
        {"hits on each of several turns, and each of those is counted as a use", true},
    [REMARK_RUNS_OUT] = {"is taken to last, though it may run out before the knock-out", true},
    [REMARK_STAYS_IN] = {"would switch a Pokémon out, but both are taken to stay in", true},
    [REMARK_NO_CRASH] = {"is taken not to hurt its user when it misses"},
    [REMARK_NOT_ON] =
        {"is taken to have no partner; attacker-ability-on in the field gives it one"},
    [REMARK_NOT_YET] = {"has not acted yet, and does at the end of the first turn"},
    [REMARK_NOT_ENTERED] = {"has not acted, as entry abilities act only when that is asked for"},
    [DOUBT_POWER] = {"has a power that the question does not settle; it can be given"},
    [DOUBT_RETALIATION] = {"returns damage that its user has taken, and here it has taken none"},
    [DOUBT_GENDERS] = {"goes by the two genders, which are not both given"},
    [DOUBT_UNMODELLED] = {"has an effect that is not modelled"},
};

static void say(Out *lines, const Findings *findings, bool doubts, bool needs_one_use) {
    for (const Finding *each = findings->at; each < findings->at + findings->count; each++) {
        if (each->kind < FOUND_REMARK) continue;
        Remark remark = (Remark)(each->kind - FOUND_REMARK);
        if ((remark >= FIRST_DOUBT) != doubts ||
            (needs_one_use && sayings[remark].is_of_later_uses))
            continue;
        Out line = {0};
        out_format(&line, "%s %s.\n", origin_name(finding_origin(each)), sayings[remark].words);
        add_new_lines(lines, &line);
    }
}

void say_found_doubts(Out *lines, const Findings *findings) { say(lines, findings, true, false); }
void say_found_remarks(Out *lines, const Findings *findings) { say(lines, findings, false, false); }

static void say_assessed(Out *lines, const Assessment *assessment, bool doubts) {
    Findings remarks;
    findings_clear(&remarks);
    assessment_add_remarks(assessment, 0, &remarks);
    say(lines, &remarks, doubts, assessment->ko.within[0] == CERTAINTY);
}

void say_doubts(Out *lines, const Assessment *assessment) {
    say_assessed(lines, assessment, true);
    if (assessment->ko.is_cut || assessment->odds.is_cut)
        out_string(lines,
                   "There are too many ways for it to go, so the later chances are too low.\n");
}

void say_remarks(Out *lines, const Assessment *assessment) {
    say_assessed(lines, assessment, false);
    if (assessment->ko.user_may_faint)
        out_string(lines, "The attacker may faint first, and then makes no more uses.\n");
}

void print_first_doubt(Out *out, const Out *doubts, char after) {
    Text rest = out_contents(doubts), first = scan_field(&rest, "\n");
    if (text_empty(first)) return;
    out_string(out, "Not reliable: ");
    out_bytes(out, first.at, text_size(first));
    out_char(out, after);
}

void print_unreliable(Out *out, const Assessment *assessment, char after) {
    if (assessment_is_reliable(assessment)) return;
    Out doubts = {0};
    say_doubts(&doubts, assessment);
    print_first_doubt(out, &doubts, after);
    out_free_draft(&doubts, out);
}

static void print_entries(Out *out, const char *label, const Knockouts *ko) {
    enum { SHOWN = 3 };
    int first = ko->first; /* of those that round to anything */
    while (first < ko->count && ko->within[first - 1] < CERTAINTY / 2000) first++;
    out_string(out, label);
    for (int uses = first; uses <= ko->count && uses < first + SHOWN; uses++) {
        Chance chance = ko->within[uses - 1];
        if (uses > first && chance == ko->within[uses - 2]) break;
        out_string(out, uses == first ? ": " : ", ");
        write_uses(out, uses);
        out_char(out, ' ');
        write_chance(out, chance);
    }
    out_char(out, '\n');
}

void print_chances(Out *out, const Assessment *assessment) {
    const Knockouts *ko = &assessment->ko, *odds = &assessment->odds;
    if (ko->first && ko->within[ko->first - 1] != CERTAINTY)
        print_entries(out, "If each use hits", ko);
    if (odds->first && memcmp(odds->within, ko->within, (size_t)odds->count * sizeof(Chance)) != 0)
        print_entries(out, "With misses and critical hits", odds);
}

void grid_hit(Grid *grid, const Encounter *encounter, const Assessment *assessment) {
    if (!encounter->play.attack.move) {
        grid_texts(grid, (const char *const[]){"none", "", "", NULL});
        return;
    }
    const Knockouts *ko = &assessment->ko;
    write_attack(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), encounter->play.attack);
    line_write_shares(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), assessment);
    Out *cell = grid_cell(grid, CELL_TEXT, ko->first == 1 ? STYLE_BOLD : STYLE_PLAIN);
    if (ko->first && ko->within[ko->first - 1] != CERTAINTY) {
        write_chance(cell, ko->within[ko->first - 1]);
        out_char(cell, ' ');
    }
    if (ko->first) write_uses(cell, ko->first);
    if (!ko->first) out_string(cell, "no KO");
    if (!assessment_is_reliable(assessment)) out_string(cell, ", not reliable");
}

/* To nine places, where only 0 and certainty are 0 and 1. */
static void json_add_chance(Json *json, const char *key, Chance chance) {
    enum { PARTS = 1000 * 1000 * 1000, DROPPED_BITS = 23 };
    int64_t parts =
        (int64_t)(((chance >> DROPPED_BITS) * PARTS + (CERTAINTY >> (DROPPED_BITS + 1))) /
                  (CERTAINTY >> DROPPED_BITS));
    json_add_fraction(
        json, key, chance == CERTAINTY || !chance ? parts : most_of(1, least_of(parts, PARTS - 1)),
        PARTS);
}

static void add_chances(Json *json, const char *key, const Knockouts *ko) {
    json_open_array(json, key);
    for (int i = 0; i < ko->count; i++) json_add_chance(json, NULL, ko->within[i]);
    json_close(json);
}

void json_add_hit_keys(Json *json, const Encounter *encounter, const Assessment *assessment) {
    const Damage *damage = &assessment->damage;
    Out text = {0};
    line_write(&text, encounter, assessment);
    json_add_written(json, "line", &text);
    json_add_bool(json, "reliable", assessment_is_reliable(assessment));
    write_attack(&text, encounter->play.attack);
    json_add_written(json, "move", &text);
    json_add_string(json, "type", type_name(damage->use.type));
    json_add_integer(json, "min", damage_least(damage));
    json_add_integer(json, "max", damage_most(damage));
    json_add_integer(json, "hp", assessment_hp(assessment));
    json_add_integer(json, "hp_left", damage->sides[DEFENDING].hp);
    line_write_verdict(&text, &assessment->ko);
    json_add_written(json, "verdict", &text);
    line_write_causes(&text, encounter, assessment);
    json_add_text(json, "causes", text_trim(out_contents(&text)));
    add_chances(json, "ko", &assessment->ko);
    out_free_draft(&text, json->out);
}

void json_add_assessment_keys(Json *json, const Encounter *encounter,
                              const Assessment *assessment) {
    const Damage *damage = &assessment->damage;
    json_add_hit_keys(json, encounter, assessment);
    add_chances(json, "odds", &assessment->odds);
    json_open_array(json, "rolls");
    for (size_t i = 0; i < damage->rolls.count; i++)
        json_add_integer(json, NULL, damage->rolls.at[i]);
    json_close(json);
    json_add_string(json, "category",
                    damage->use.category == CATEGORY_PHYSICAL ? "physical" : "special");
    json_add_fraction(json, "power", damage->power, TENTHS);
    json_add_integer(json, "priority", damage->use.priority);
    json_open_array(json, "hits");
    json_add_integer(json, NULL, damage->least_hits);
    json_add_integer(json, NULL, damage->most_hits);
    json_close(json);
    Out doubts = {0};
    say_doubts(&doubts, assessment);
    json_add_lines(json, "doubts", &doubts);
    out_free(&doubts);
}

static bool has_line(const Out *lines, Text line) {
    for (Text rest = out_contents(lines); !text_empty(rest);) {
        Text own = scan_field(&rest, "\n");
        if (text_equal(own, line)) return true;
    }
    return false;
}

void add_new_lines(Out *lines, Out *added) {
    for (Text rest = out_contents(added); !text_empty(rest);) {
        Text line = scan_field(&rest, "\n");
        if (has_line(lines, line)) continue;
        out_bytes(lines, line.at, text_size(line));
        out_char(lines, '\n');
    }
    out_free_draft(added, lines);
    *added = (Out){0};
}
