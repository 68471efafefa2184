#include "magic/notation/text/card_text.h"

#include "magic/model/footprint.h"
#include "magic/notation/text/grammar.h"

#include <stdlib.h>

enum { WORD_LIMIT = 400 }; /* in a line that is read */

typedef struct {
    Arena *arena;
    Permanent *permanent;
    Word words[1 + WORD_LIMIT]; /* the first is empty, so that any word has one before it */
    const Test *tier;           /* of the lines that follow */
    unsigned bearer_sorts;
    CardSort sort;
} CardReader;

/* The modes of an ability stand on lines of their own (700.2). Those that are chosen as it enters
 * are abilities in their own right. */
static Text take_line(Text *rest) {
    Text line = scan_field(rest, "\n"), opening = line;
    if (scan_phrase(&opening, "•") || scan_phrase(&opening, "as")) return line;
    for (Text ahead = *rest; scan_phrase(&ahead, "•"); ahead = *rest)
        line.end = scan_field(rest, "\n").end;
    return line;
}

/* All the lines of an instant's effect are one ability. */
static Text take_spell_lines(Text *rest) {
    Text line = scan_field(rest, "\n");
    for (Text ahead = *rest; !spell_line_stands_apart(line) && !text_empty(ahead); *rest = ahead) {
        Text next = scan_field(&ahead, "\n");
        if (spell_line_stands_apart(next)) break;
        line.end = next.end;
    }
    return line;
}

static LineReading read_spell(Parser *parser, CardReader *reader) {
    LineReading reading = {0};
    if (reader->sort == CARD_SORCERY) return (LineReading){"a sorcery is not cast in combat"};
    abilities_add(reader->permanent,
                  read_spell_line(parser, reader->permanent->cost, &reading.idle),
                  parser->line->text);
    return reading;
}

static const Test *counters_within(Parser *parser, const char *kind, int64_t least, int64_t most) {
    const Amount *count =
        NEW(parser, Amount, AMOUNT_COUNTERS, .name = kind, .noun = noun_of(parser, NOUN_SELF));
    return test_and(parser, test_at_least(parser, count, number_of(parser, least)),
                    most < AMOUNT_LIMIT ? test_at_least(parser, number_of(parser, most), count)
                                        : NULL);
}

/* "2-6" or "7+". */
static const Test *read_range(Parser *parser, const char *kind) {
    Text range = text_of(parser->word->text);
    uint64_t least, most = AMOUNT_LIMIT;
    if (!scan_digits(&range, &least) ||
        !(scan_char(&range, '+') || (scan_char(&range, '-') && scan_digits(&range, &most))) ||
        !text_empty(range) || least > AMOUNT_LIMIT || most > AMOUNT_LIMIT)
        return NULL;
    parser->word++;
    return counters_within(parser, kind, (int64_t)least, (int64_t)most);
}

/* A leveler's levels, a Class's, and a Spacecraft's stations (711.2, 716.2, 721.2). A Class's level
 * is held as level counters. */
static const Test *read_tier(Parser *parser) {
    Parser ahead = *parser;
    const Test *tier = NULL;
    int64_t level;
    if (take(&ahead, "{} : level")) {
        if (take_number(&ahead, &level))
            tier = counters_within(&ahead, "level", level, AMOUNT_LIMIT);
        take(&ahead, "—");
    } else if (take(&ahead, "level")) {
        tier = read_range(&ahead, "level");
    } else {
        bool is_named = take(&ahead, "station");
        tier = read_range(&ahead, "charge");
        if (!is_named && *ahead.word->text != '|') tier = NULL;
        if (tier && !is_named) ahead.word++;
        if (tier) parser->line->is_station = true;
    }
    if (tier) *parser = ahead;
    return tier;
}

static unsigned sorts_enchanted(Parser parser) {
    Description description;
    if (!take(&parser, "enchant")) return 0;
    if (take(&parser, "creature or vehicle")) return SORT_CREATURE;
    return read_description(&parser, &description) ? test_sorts(description.test) : SORT_PLAYER;
}

/* At its last station it is a creature (721.2b), and one that is typed as "stationed" is there. */
static void add_last_station(Parser *parser, CardReader *reader) {
    Change *change =
        NEW(parser, Change, CHANGE_ADD_TYPES, NEW(parser, Permanent, .kinds = KIND_ANIMATED));
    abilities_add(reader->permanent,
                  NEW(parser, Ability, ABILITY_STATIC, .condition = reader->tier,
                      .noun = noun_of(parser, NOUN_SELF), .changes = change),
                  parser->line->text);
}

static bool has_later_station(Text rest) {
    for (uint64_t least; !text_empty(rest);) {
        Text line = take_line(&rest);
        scan_phrase(&line, "station");
        scan_spaces(&line);
        if (scan_digits(&line, &least) && scan_char(&line, '+')) return true;
    }
    return false;
}

static Reading *read_one_line(CardReader *reader, Text text, Text rest) {
    Permanent *permanent = reader->permanent;
    unsigned own_sorts = !(permanent->kinds & KIND_NONCREATURE)  ? SORT_CREATURE
                         : permanent->qualities & ARB_MAGIC_LAND ? SORT_LAND
                                                                 : SORT_OTHER;
    Line line = {arena_room(reader->arena, LINE_ROOM),
                 0,
                 0,
                 permanent->name,
                 own_sorts,
                 reader->bearer_sorts,
                 text,
                 reader->words + WORD_LIMIT,
                 reader->words + 1,
                 permanent->qualities & ARB_MAGIC_ENCHANTMENT};
    if (!line.room) return NULL;
    Parser parser = {&line, reader->words + 1};
    LineReading read = {0};
    Ability *animation = NULL;
    if (!words_split(text, permanent->name, permanent->qualities & ARB_MAGIC_LEGENDARY,
                     reader->words + 1, WORD_LIMIT)) {
        line.steps = LINE_STEPS;
    } else if (reader->sort != CARD_PERMANENT) {
        read = read_spell(&parser, reader);
    } else {
        unsigned sorts = sorts_enchanted(parser);
        animation = read_animation(parser);
        if (sorts) reader->bearer_sorts = sorts;
        const Test *tier = read_tier(&parser);
        if (tier && line.is_station && !has_later_station(rest))
            tier = test_or(&parser, tier, test_with(&parser, TEST_STATE, STATE_CREWED));
        if (tier) reader->tier = tier;
        if (line.is_station && !has_later_station(rest) && creature_is(permanent, STATE_VEHICLE))
            add_last_station(&parser, reader);
        read = at_line_end(&parser) ? (LineReading){"it heads the lines below"}
                                    : read_line(&parser, reader->tier, permanent);
    }
    if (line_is_spent(&line)) {
        abilities_add(permanent,
                      reader->sort == CARD_PERMANENT ? unread_ability(&parser, 0, NULL)
                                                     : unread_from_hand(&parser),
                      text);
        read = (LineReading){0};
    }
    Reading *reading = NEW(&parser, Reading, text, read.idle, {line.farthest->printed.at, text.end},
                           read.is_bare, animation);
    arena_keep(reader->arena, line.used);
    return reading;
}

static const Ability *reversed(const Ability *abilities, const Ability *end) {
    const Ability *in_order = end;
    for (const Ability *next; abilities != end; in_order = abilities, abilities = next) {
        next = abilities->next;
        ((Ability *)abilities)->next = in_order;
    }
    return in_order;
}

bool card_text_read(Arena *arena, const char *text, CardSort sort, Permanent *permanent,
                    const Reading **readings) {
    *readings = NULL;
    if (!*text) return true;
    CardReader *reader = malloc(sizeof *reader);
    if (!reader) return false;
    reader->arena = arena;
    reader->permanent = permanent;
    reader->words[0] = (Word){0};
    reader->tier = NULL;
    reader->sort = sort;
    reader->bearer_sorts = SORT_CREATURE;
    bool is_read = true;
    for (Text rest = text_of(text); is_read && !text_empty(rest);) {
        Text line = sort == CARD_INSTANT ? take_spell_lines(&rest) : take_line(&rest);
        if (text_empty(line)) continue;
        Reading *reading = read_one_line(reader, line, rest);
        is_read = reading != NULL;
        if (is_read) *readings = reading;
        if (is_read) readings = &reading->next;
    }
    permanent->abilities = reversed(permanent->abilities, NULL);
    free(reader);
    return is_read;
}

const KeywordAbility *keyword_abilities_read(Arena *arena) {
    Line line = {arena_room(arena, LINE_ROOM)};
    Parser parser = {&line};
    const KeywordAbility *list = NULL;
    if (!line.room) return NULL;
    for (const Keyword *row = magic_keywords + magic_keyword_count; row-- > magic_keywords;) {
        line.steps = 0;
        const Ability *ability = keyword_ability(&parser, row);
        if (ability) list = NEW(&parser, KeywordAbility, row, ability, list);
    }
    arena_keep(arena, line.used);
    return list;
}

/* An Aura would need a target, and any other card a place that a board has none of. */
Ability *flash_ability_make(Arena *arena, const Permanent *permanent, Text text, bool is_read) {
    Line line = {arena_room(arena, LINE_RESERVE)};
    Parser parser = {&line};
    CostReading reading = {.is_unread = !permanent->cost || !*permanent->cost};
    if (!line.room) return NULL;
    read_mana_symbols(text_of(permanent->cost ? permanent->cost : ""), &reading);
    is_read &= !reading.is_unread && !reading.cost.x_count &&
               !(permanent->kinds & KIND_NONCREATURE) && !permanent->lacks_size;
    Action *enters = is_read ? NEW(&parser, Action, ACT_CREATE, noun_of(&parser, NOUN_YOU),
                                   .amount = number_of(&parser, 1), .token = permanent)
                             : NEW(&parser, Action, ACT_UNREAD);
    Ability *spell =
        NEW(&parser, Ability, ABILITY_OF_HAND, text, .modes = NEW(&parser, Mode, NULL, enters),
            .cost = cost_keep(&parser, &reading), .is_spell = true);
    spell->footprint = ability_footprint(spell);
    arena_keep(arena, line.used);
    return spell;
}
