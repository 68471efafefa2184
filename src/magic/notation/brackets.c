/* Each scanner takes the place and returns the next, or NULL
 * after a refusal, so that a good line is read in registers, in one pass. */
#include "magic/notation/brackets.h"

#include "core/numbers.h"

#define SELDOM __attribute__((cold, noinline))

_Static_assert(ABILITY_D == 1 && ABILITY_F == 2 && ABILITY_I == 4, "the documented numbers");

typedef struct {
    Text line;
    Refusal *error;
    arb_status status;
} Reader;

/* What each character of an ability may be. One look-up serves letters and numbers alike. */
enum { IS_LETTER = 8, IS_BIT = 16, IS_OCTAL = 32 };

static const uint8_t ability_codes[256] = {
    ['D'] = IS_LETTER | ABILITY_D, ['d'] = IS_LETTER | ABILITY_D, ['F'] = IS_LETTER | ABILITY_F,
    ['f'] = IS_LETTER | ABILITY_F, ['I'] = IS_LETTER | ABILITY_I, ['i'] = IS_LETTER | ABILITY_I,
    ['0'] = IS_OCTAL | IS_BIT,     ['1'] = IS_OCTAL | IS_BIT | 1, ['2'] = IS_OCTAL | 2,
    ['3'] = IS_OCTAL | 3,          ['4'] = IS_OCTAL | 4,          ['5'] = IS_OCTAL | 5,
    ['6'] = IS_OCTAL | 6,          ['7'] = IS_OCTAL | 7,
};

unsigned abilities_from_letters(Text word) {
    unsigned abilities = 0;
    for (const char *at = word.at; at < word.end; at++) {
        unsigned code = ability_codes[(unsigned char)*at];
        if (!(code & IS_LETTER)) return 0;
        abilities |= code & ALL_ABILITIES;
    }
    return abilities;
}

static inline const char *skip_spaces(const char *at, const char *end) {
    while (at < end && is_space(*at)) at++;
    return at;
}

/* Spaces are sought only when the mark is not next. */
static inline bool take(const char **at, const char *end, char mark) {
    if (*at == end || **at != mark) {
        *at = skip_spaces(*at, end);
        if (*at == end || **at != mark) return false;
    }
    ++*at;
    return true;
}

static const char *place_refusal(Reader *reader, const char *at, arb_status status) {
    size_t column = 1;
    for (const char *byte = reader->line.at; byte < at; byte++) column += (*byte & 0xC0) != 0x80;
    refusal_in(reader->error, "column", column);
    reader->status = status;
    return NULL;
}

SELDOM static const char *expected(Reader *reader, const char *at, const char *what) {
    Text rest = {at, reader->line.end};
    if (text_empty(rest)) {
        REFUSAL_SET(reader->error, ARB_SYNTAX, "duel-cut-short", "expected {what}, not the end",
                    what);
    } else {
        REFUSAL_SET(reader->error, ARB_SYNTAX, "malformed-duel", "expected {what}, not {text}",
                    what, rest);
    }
    REFUSAL_APPEND(reader->error, "; a duel is written [[2,2],[1,1,\"DF\"]]");
    return place_refusal(reader, at, ARB_SYNTAX);
}

/* A number with a sign, with ten digits, or with something wrong. */
SELDOM static const char *scan_odd_stat(Reader *reader, const char *at, int32_t least,
                                        int32_t *stat) {
    const char *what = least == 0 ? "power" : "toughness";
    Text rest = {at, reader->line.end}, word = scan_field(&rest, ",[]# \t");
    if (text_empty(word)) return expected(reader, at, what);
    int64_t value = 0;
    arb_status status = text_to_integer(word, what, -INT32_MAX, INT32_MAX, &value, reader->error);
    if (status == ARB_LIMIT) /* again, for the true range in the message */
        status = text_to_integer(word, what, least, INT32_MAX, &value, reader->error);
    if (status == ARB_OK && value < least)
        status = REFUSE(reader->error, ARB_ILLEGAL, "below-least",
                        "{what} must be {least} or more, not {number}", what, least, value);
    *stat = (int32_t)value;
    return status == ARB_OK ? word.end : place_refusal(reader, at, status);
}

static inline const char *scan_stat(Reader *reader, const char *at, const char *end, int32_t least,
                                    int32_t *stat) {
    enum { SAFE_DIGITS = 9 };
    const char *start = at = skip_spaces(at, end);
    uint32_t value = 0;
    for (; at < end && is_digit(*at); at++) value = value * 10 + (uint32_t)(*at - '0');
    bool ends = at < end && (*at == ',' || *at == ']');
    if (!ends || at == start || at - start > SAFE_DIGITS || value < (uint32_t)least)
        return scan_odd_stat(reader, start, least, stat);
    *stat = (int32_t)value;
    return at;
}

SELDOM static const char *refuse_abilities(Reader *reader, const char *at, char quote) {
    Text rest = {at, reader->line.end};
    Text word = scan_field(&rest, quote == '"' ? "\"]" : quote == '\'' ? "']" : ",]");
    if (quote && (rest.at == at || rest.at[-1] != quote))
        return expected(reader, word.end, "a closing quote");
    if (text_empty(word)) return expected(reader, at, "abilities");
    REFUSAL_SET(
        reader->error, ARB_UNKNOWN, "unknown-abilities",
        "unknown abilities {text}; give letters out of DFI, or a number 0-7, or 000-111 in binary",
        word);
    return place_refusal(reader, at, ARB_UNKNOWN);
}

/* Reads the characters as letters and as bits at once, and then sees which they all were. */
static inline const char *scan_abilities(Reader *reader, const char *at, const char *end,
                                         unsigned *abilities) {
    at = skip_spaces(at, end);
    char quote = (char)(at < end && (*at == '"' || *at == '\'') ? *at++ : 0);
    const char *start = at = skip_spaces(at, end);
    unsigned all = ~0U, any = 0, bits = 0, bits_seen = 0, count = 0;
    for (; at < end; at++) {
        unsigned code = ability_codes[(unsigned char)*at];
        if (code == 0 && is_space(*at) && (all & IS_LETTER)) continue;
        if (code == 0) break;
        all &= code;
        any |= code;
        bits = bits << 1 | (code & 1);
        bits_seen |= bits;
        count++;
    }
    at = skip_spaces(at, end);
    bool binary = (all & IS_BIT) && bits_seen <= ALL_ABILITIES;
    bool known = binary | ((all & IS_LETTER) != 0) | (count == 1);
    bool closed =
        quote ? at < end && *at == quote : count > 0 && (at == end || *at == ']' || *at == ',');
    if (!known || !closed) return refuse_abilities(reader, start, quote);
    *abilities = binary ? bits : any & ALL_ABILITIES;
    return quote ? at + 1 : at;
}

/* From after its opening bracket. */
static inline const char *scan_fighter(Reader *reader, const char *at, const char *end,
                                       Fighter *fighter) {
    at = scan_stat(reader, at, end, 0, &fighter->power);
    if (!at) return NULL;
    if (!take(&at, end, ',')) return expected(reader, at, "a comma and the toughness");
    at = scan_stat(reader, at, end, 1, &fighter->toughness);
    if (!at) return NULL;
    fighter->abilities = 0;
    if (at < end && *at == ']') return at + 1;
    if (take(&at, end, ',')) at = scan_abilities(reader, at, end, &fighter->abilities);
    if (!at) return NULL;
    return take(&at, end, ']') ? at : expected(reader, at, "\"]\"");
}

/* Two operands have no brackets around them both, and may have `vs` between. */
SELDOM static const char *skip_parting(const char *at, const char *end) {
    Text rest = {at, end};
    if (!scan_char(&rest, ',') && scan_phrase(&rest, "vs")) scan_char(&rest, '.');
    return rest.at;
}

static inline const char *scan_duel(Reader *reader, Fighter fighters[2]) {
    const char *at = reader->line.at, *end = reader->line.end;
    if (!take(&at, end, '[')) return expected(reader, at, "\"[\"");
    bool wrapped = take(&at, end, '[');
    at = scan_fighter(reader, at, end, &fighters[0]);
    if (!at) return NULL;
    if (!wrapped) at = skip_parting(at, end);
    if (wrapped && !take(&at, end, ','))
        return expected(reader, at, "a comma and a second creature");
    if (!take(&at, end, '[')) return expected(reader, at, "a second creature");
    at = scan_fighter(reader, at, end, &fighters[1]);
    if (!at) return NULL;
    if (wrapped && !take(&at, end, ']')) return expected(reader, at, "\"]\" after two creatures");
    at = skip_spaces(at, end);
    return at == end || *at == '#' ? at : expected(reader, at, "the end or a # comment");
}

arb_status brackets_read(Text text, Fighter fighters[2], Refusal *error) {
    Reader reader = {text, error, ARB_OK};
    scan_duel(&reader, fighters);
    return reader.status;
}
