#include "commands/magic/doubt_output.h"

#include "commands/magic/board_output.h"

static const char past_a_limit[] =
    "the combat goes past a limit on tokens, counters or triggers, and was cut short";

static void print_quoted(Out *out, Text text) {
    out_char(out, '"');
    for (const char *joint = ""; !text_empty(text); joint = " ") {
        out_string(out, joint);
        out_untrusted(out, scan_field(&text, "\n"));
    }
    out_char(out, '"');
}

static void print_cause(Out *out, const Caveats *caveats, const Doubt *doubt) {
    static const char *const openings[] = {
        [DOUBT_UNREAD] = " has text that was not read: ",
        [DOUBT_FACT] = " depends on ",
        [DOUBT_CHOICE] = " depends on a chosen ",
        [DOUBT_COST] = " looks at mana costs, and one on this board is not known: ",
        [DOUBT_OUTDATED] = " depends on ",
        [DOUBT_WARD] =
            " has targets, and is taken to be stopped by a ward or a \"hexproof from\": ",
        [DOUBT_PAYMENT] = " lets a player pay mana, and it is taken that none is paid: ",
        [DOUBT_BEFORE_ATTACKS] =
            " could matter before attackers are declared, and is not tried there: ",
        [DOUBT_X] =
            " has X in its cost, which is taken as 0 until its player's mana or the X is given: ",
        [DOUBT_NEXT_TURN] = " has text that the swing back leaves out: "};
    creature_print_label(out, position_permanent(caveats->position, doubt->holder));
    out_string(out, doubt->kind == DOUBT_NEXT_TURN && caveats->is_race
                        ? " has text that the later turns leave out: "
                        : openings[doubt->kind]);
    if (doubt->kind == DOUBT_CHOICE) {
        out_format(out, "%s; add it, as in \"chosen %s\"", doubt->name,
                   *doubt->name == 'c' ? "red" : "Elf");
    } else if (doubt->kind == DOUBT_FACT || doubt->kind == DOUBT_OUTDATED) {
        out_format(out, "the %s's ", role_player(doubt->role));
        print_quoted(out, text_of(doubt->name));
        if (doubt->kind == DOUBT_OUTDATED) out_string(out, ", which is not followed in combat");
        if (doubt->kind == DOUBT_OUTDATED) return;
        out_format(out, "; give it as --%sfact \"N ",
                   doubt->role == ARB_MAGIC_ATTACKING ? "attacker-" : "");
        out_untrusted(out, text_of(doubt->name));
        out_char(out, '"');
    } else {
        print_quoted(out, doubt->ability->text);
    }
}

static void print_caveat(Out *out, const Caveats *caveats, size_t at) {
    if (!caveats->doubts.items || (caveats->is_past_a_limit && at + 1 == caveats_count(caveats))) {
        out_string(out, past_a_limit);
    } else {
        print_cause(out, caveats, &caveats->doubts.items[at]);
    }
}

void caveats_print(Out *out, const Caveats *caveats, const char *opening) {
    for (size_t at = 0; at < caveats_count(caveats); at++) {
        out_style(out, STYLE_YELLOW);
        out_format(out, "%sNot reliable: ", opening);
        out_style(out, STYLE_PLAIN);
        print_caveat(out, caveats, at);
        out_char(out, '\n');
    }
}

void caveats_print_briefly(Out *out, const Caveats *caveats) {
    for (size_t at = 0; at < caveats_count(caveats); at++) {
        out_string(out, at == 0 ? " (not reliable: " : "; ");
        print_caveat(out, caveats, at);
    }
    if (caveats_count(caveats) > 0) out_char(out, ')');
}

static const char *holder_name(const Caveats *caveats, size_t at) {
    return position_permanent(caveats->position, caveats->doubts.items[at].holder)->name;
}

void caveats_print_next_turn(Out *out, const Caveats *caveats) {
    const char *joint = " That leaves out some text of ";
    for (size_t at = caveats->doubts.of_combat; at < caveats->doubts.count; at++) {
        size_t earlier = caveats->doubts.of_combat;
        while (holder_name(caveats, earlier) != holder_name(caveats, at)) earlier++;
        if (earlier < at) continue;
        out_string(out, joint);
        creature_print_label(
            out, position_permanent(caveats->position, caveats->doubts.items[at].holder));
        joint = "; ";
    }
    if (caveats_have_next_turn(caveats)) out_char(out, '.');
}

static void add_doubt(Json *json, const Caveats *caveats, size_t at, Out *scratch) {
    static const char *const kinds[] = {"unread", "fact",    "choice",         "cost", "outdated",
                                        "ward",   "payment", "before-attacks", "x",    "next-turn"};
    bool is_limit = caveats->is_past_a_limit && at + 1 == caveats_count(caveats);
    const Doubt *doubt = is_limit ? NULL : &caveats->doubts.items[at];
    json_open_object(json, NULL);
    json_add_string(json, "kind", doubt ? kinds[doubt->kind] : "limit");
    print_caveat(scratch, caveats, at);
    json_add_written(json, "message", scratch);
    if (doubt) {
        json_add_string(json, "card", holder_name(caveats, at));
        json_add_text(json, "text", doubt->ability->text);
    }
    if (doubt && doubt->name) {
        json_add_string(json, "name", doubt->name);
        json_add_string(json, "side", role_player(doubt->role));
    }
    json_close(json);
}

/* One item for each card, with all its unread lines. */
static void add_unmodelled(Json *json, const Caveats *caveats, Out *scratch) {
    const Doubt *doubts = caveats->doubts.items;
    json_open_array(json, "unmodelled");
    for (size_t at = 0; at < caveats->doubts.of_combat; at++) {
        size_t first = 0;
        while (first < at && (doubts[first].kind != DOUBT_UNREAD ||
                              holder_name(caveats, first) != holder_name(caveats, at)))
            first++;
        if (doubts[at].kind != DOUBT_UNREAD || first < at) continue;
        json_open_object(json, NULL);
        creature_print_label(scratch, position_permanent(caveats->position, doubts[at].holder));
        json_add_written(json, "name", scratch);
        json_open_array(json, "text");
        for (size_t later = at; later < caveats->doubts.of_combat; later++)
            if (doubts[later].kind == DOUBT_UNREAD &&
                holder_name(caveats, later) == holder_name(caveats, at))
                json_add_text(json, NULL, doubts[later].ability->text);
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

void caveats_add_json(Json *json, const Caveats *caveats) {
    Out scratch = {0};
    add_unmodelled(json, caveats, &scratch);
    json_add_bool(json, "reliable", caveats_count(caveats) == 0);
    if (caveats_count(caveats) > 0) {
        json_open_array(json, "doubts");
        for (size_t at = 0; at < caveats_count(caveats); at++)
            add_doubt(json, caveats, at, &scratch);
        json_close(json);
    }
    out_free_draft(&scratch, json->out);
}

static bool acts_before_blocks(const Ability *ability) {
    return !ability->cues || ability->footprint.listens & (ON_COMBAT | ON_ATTACKS | ON_TAPPED);
}

void refusal_add_doubt(const Position *position, Refusal *error) {
    Doubts doubts = {0};
    if (error->status != ARB_ILLEGAL) return;
    doubts_find(position, ALL_DECLARED, NULL, &doubts, NULL);
    size_t at = 0;
    while (at < doubts.count && !acts_before_blocks(doubts.items[at].ability)) at++;
    const Doubt *doubt = at < doubts.count ? &doubts.items[at] : NULL;
    const char *card = doubt ? position_permanent(position, doubt->holder)->name : NULL;
    if (card && doubt->kind == DOUBT_FACT) {
        REFUSAL_APPEND(error, "; not reliable: {doubted} depends on the {side}'s fact \"{fact}\"",
                       card, role_player(doubt->role), doubt->name);
    } else if (card) {
        REFUSAL_APPEND(error, "; not reliable: some text of {doubted} is left out", card);
    }
    doubts_free(&doubts);
}
