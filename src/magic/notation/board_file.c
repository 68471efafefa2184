#include "magic/notation/board_file.h"

#include "magic/notation/hand.h"
#include "magic/notation/plays.h"

#include "core/cells.h"
#include "core/lines.h"
#include "core/numbers.h"
#include "magic/notation/attributes.h"
#include "magic/notation/board_finish.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/words/phrases.h"
#include "magic/notation/words/quality_scan.h"

#include <stdlib.h>

static const char *const headings[] = {
    [ARB_MAGIC_ATTACKING] = "attackers, attacker, attacking, attack, attacking player, "
                            "attacking creatures",
    [ARB_MAGIC_DEFENDING] = "blockers, blocker, blocking, blocks, block, defenders, defender, "
                            "defending, defence, defense, defending player, blocking creatures",
};

typedef struct {
    Position *position;
    CardDatabase *database;
    arb_magic_role role; /* the defender's until the first heading, as in the options */
    bool has_heading, has_blockers, has_life[2], has_poison[2];
    uint64_t second_list; /* the line of the present heading, if it starts one */
    char *cells;          /* LINE_LIMIT bytes */
} BoardReader;

/* In the middle of a line, // joins the names of a card's two faces and starts no comment. */
static Text without_comment(Text line) {
    if (text_size(line) >= 2 && !memcmp(line.at, "//", 2)) return (Text){line.at, line.at};
    return scan_field(&line, "#");
}

static void skip_bullet(Text *line) {
    Text rest = *line;
    bool marked = scan_char(&rest, '-') || scan_char(&rest, '*') || scan_phrase(&rest, "•");
    if (marked && is_space(scan_peek(&rest))) *line = text_trim(rest);
}

/* "Attackers", "Attackers (3):" or "[attackers]". More may follow a colon or a comma. */
static bool scan_heading(Text *line, arb_magic_role role) {
    Text rest = *line;
    uint64_t count;
    scan_char(&rest, '[');
    if (!phrase_scan(&rest, headings[role])) return false;
    scan_char(&rest, ']');
    if (scan_char(&rest, '(') && !(scan_digits(&rest, &count) && scan_char(&rest, ')')))
        return false;
    if (!text_empty(scan_field(&rest, ":,;"))) return false;
    *line = text_trim(rest);
    return true;
}

/* Refuses "Opponent:" and "Blokers: life 7", but not a card's name with a colon in it. */
static arb_status check_not_heading(Text line, Refusal *error) {
    if (!memchr(line.at, ':', text_size(line))) return ARB_OK;
    Text label = scan_field(&line, ":");
    Nearest nearest;
    nearest_start(&nearest, label);
    nearest_offer(&nearest, text_of("Attackers"));
    nearest_offer(&nearest, text_of("Blockers"));
    nearest_offer(&nearest, text_of("Defenders"));
    if (!nearest.best[0] && !phrase_at_end(line)) return ARB_OK;
    return REFUSE(error, ARB_UNKNOWN, "unknown-heading",
                  "unknown heading {text}; write \"Attackers:\" or \"Blockers:\"", label);
}

/* Takes the label of "life 7", "life: 7" or "7 life", and gives the number. A card's name may
 * start with the same word, as Poison-Tip Archer does. */
static bool scan_total(Text *line, const char *label, Text *number) {
    Text rest = *line;
    if (phrase_scan(&rest, label)) {
        bool marked = scan_char(&rest, ':') || scan_char(&rest, '=') || scan_char(&rest, ',') ||
                      scan_char(&rest, ';');
        Text word = rest;
        scan_char(&word, '-');
        if (!marked && is_letter(scan_peek(&word))) return false;
        *number = scan_field(&rest, ",;");
    } else {
        *number = scan_field(&rest, " \t");
        if (!is_digit(scan_peek(number)) || !phrase_scan(&rest, label)) return false;
        if (!text_empty(scan_field(&rest, ",;"))) return false;
    }
    *line = text_trim(rest);
    return true;
}

static arb_status set_total(Text number, const char *what, bool *given, int64_t *total,
                            Refusal *error) {
    if (*given)
        return REFUSE(error, ARB_SYNTAX, "total-twice", "this player's {what} is given twice",
                      what);
    *given = true;
    return text_to_integer(number, what, -INT32_MAX, INT32_MAX, total, error);
}

/* The colon tells these from cards such as Hand of Honor and Mana Flare. Each takes the whole line.
 */
static arb_status scan_trick(BoardReader *reader, arb_magic_role role, Text line, bool *found,
                             Refusal *error) {
    bool is_hand = phrase_scan(&line, "hand"), is_mana = !is_hand && phrase_scan(&line, "mana");
    *found = (is_hand || is_mana || phrase_scan(&line, "play")) && scan_char(&line, ':');
    if (!*found) return ARB_OK;
    if (is_hand)
        return hand_add(reader->position, role, line, STATE_IN_HAND, reader->database, error);
    return is_mana ? mana_read(line, reader->database, &reader->position->players[role], error)
                   : play_add(reader->position, line, reader->database, error);
}

/* Takes one fact about a player, if one comes next: "life 7", "attacker life 7", "lands Swamp". */
static arb_status scan_setting(BoardReader *reader, Text *line, bool *found, Refusal *error) {
    arb_magic_role role = reader->role;
    Text rest = *line, number;
    if (phrase_scan(&rest, "attacker, attacker's")) role = ARB_MAGIC_ATTACKING;
    if (phrase_scan(&rest, "defender, defender's")) role = ARB_MAGIC_DEFENDING;
    scan_char(&rest, '-');
    Player *player = &reader->position->players[role];

    *found = true;
    if (scan_total(&rest, "life, life total", &number)) {
        *line = rest;
        return set_total(number, "life", &reader->has_life[role], &player->life, error);
    }
    if (scan_total(&rest, "poison, poison counters", &number)) {
        *line = rest;
        return set_total(number, "poison", &reader->has_poison[role], &player->poison, error);
    }
    Text fact = rest;
    if (!reader->database->is_released && phrase_scan(&fact, "fact") &&
        strchr(" \t:", scan_peek(&fact))) {
        line->at = line->end;
        scan_char(&fact, ':');
        return fact_read(fact, reader->database, player, error);
    }
    bool skips_all = text_is(rest, "after triggers");
    if (!reader->database->is_released &&
        (skips_all || text_is(rest, "after beginning of combat"))) {
        line->at = line->end;
        *(skips_all ? &reader->position->skips_opening : &reader->position->skips_beginning) = true;
        return ARB_OK;
    }
    *found = false;
    if (!reader->database->is_released) TRY(scan_trick(reader, role, rest, found, error));
    if (*found) {
        line->at = line->end;
        return ARB_OK;
    }
    const char *label = rest.at;
    *found = phrase_scan(&rest, "lands") && !memchr(label, '\'', (size_t)(rest.at - label));
    if (!*found) return ARB_OK;
    line->at = line->end;
    if (!scan_char(&rest, ':')) scan_char(&rest, '=');
    return lands_read(rest, player, error);
}

/* A deck list's "4 Swamp (DMU) 279". */
static bool read_land(Text line, Player *player) {
    int32_t count;
    int kind = deck_list_cut_count(&line, &count, NULL) == ARB_OK ? land_scan(&line) : -1;
    if (kind < 0) return false;
    deck_list_skip_printing(&line, attribute_comes_next);
    if (phrase_at_end(line)) player_add_lands(player, (size_t)kind, (uint64_t)count);
    return phrase_at_end(line);
}

/* "Defender: life 7" and "Blocker: 2/2" start no list. */
static void start_side(BoardReader *reader, arb_magic_role role, const Line *line, Text heading,
                       Text rest) {
    scan_char(&heading, '[');
    bool starts_list = role == ARB_MAGIC_DEFENDING &&
                       (text_empty(rest) || phrase_scan(&heading, "blockers, defenders"));
    reader->second_list = starts_list && reader->has_blockers ? line->number : 0;
    reader->has_blockers |= starts_list;
    reader->role = role;
    reader->has_heading = true;
}

/* It may be a second opponent's, and must not pass for more of the first's. */
static arb_status refuse_second_list(uint64_t line, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "second-defender",
                "a second list of blockers starts on line {line}; a board has one defender, so "
                "list all its creatures under one heading",
                line);
    refusal_mark_number(error, "line", line);
    return ARB_SYNTAX;
}

static arb_status take_line(const Line *line, void *state, Refusal *error) {
    BoardReader *reader = state;
    Text text = line->text;
    if (cells_suspected(text)) text = cells_unwrap(text, reader->cells);
    text = without_comment(text);
    skip_bullet(&text);
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        Text heading = text;
        if (!scan_heading(&text, role)) continue;
        start_side(reader, role, line, heading, text);
        break;
    }
    for (bool found = true; found && !text_empty(text);)
        TRY(scan_setting(reader, &text, &found, error));
    if (text_empty(text)) return ARB_OK;
    TRY(check_not_heading(text, error));
    if (!reader->has_heading)
        return REFUSE(error, ARB_SYNTAX, "before-heading",
                      "{text} comes before a heading, \"Attackers:\" or \"Blockers:\"", text);
    if (read_land(text, &reader->position->players[reader->role])) return ARB_OK;
    if (reader->second_list) return refuse_second_list(reader->second_list, error);
    return board_add_entry(reader->position, reader->role, text, reader->database, error);
}

arb_status board_read(Text bytes, CardDatabase *database, Position *position, Refusal *error) {
    BoardReader reader = {position, database, ARB_MAGIC_DEFENDING, .cells = malloc(LINE_LIMIT)};
    if (!reader.cells) return REFUSE_MEMORY(error);
    arb_status status = lines_each_in(bytes, take_line, &reader, error);
    free(reader.cells);
    if (status == ARB_OK && !reader.has_heading)
        return REFUSE(error, ARB_SYNTAX, "no-heading",
                      "a board needs a heading, \"Attackers:\" or \"Blockers:\"");
    return status;
}
