#include "magic/notation/words/quality_scan.h"

#include "magic/model/creature_types.h"
#include "magic/notation/words/phrases.h"

int creature_type_scan(Text *text) {
    char initial = phrase_initial(*text);
    for (size_t type = 0; type < magic_type_count; type++) {
        if (to_lower(magic_types[type][0]) != initial) continue;
        if (phrase_scan_one(text, text_of(magic_types[type])) ||
            phrase_scan_one(text, text_of(type_plural(type).string)))
            return (int)type;
    }
    return -1;
}

uint64_t kind_scan(Text *text) {
    char initial = phrase_initial(*text);
    for (size_t kind = 0; kind < magic_kind_count; kind++) {
        if (!initial || to_lower(magic_kinds[kind][0]) != initial) continue;
        char plural[sizeof magic_kinds[kind] + 1];
        size_t size = strlen(magic_kinds[kind]);
        memcpy(plural, magic_kinds[kind], size);
        plural[size] = 's';
        if (phrase_scan_one(text, (Text){plural, plural + size}) ||
            phrase_scan_one(text, (Text){plural, plural + size + 1}))
            return UINT64_C(1) << kind;
    }
    return 0;
}

static bool type_scan(Text *text, uint64_t types[ARB_MAGIC_TYPE_WORDS]) {
    int type = creature_type_scan(text);
    if (type >= 0) types[type / 64] |= UINT64_C(1) << type % 64;
    return type >= 0;
}

uint32_t colours_from_letters(const char *letters) {
    uint32_t colours = 0;
    for (; *letters; letters++)
        for (size_t bit = 0; COLOUR_LETTERS[bit]; bit++)
            if (to_lower(*letters) == to_lower(COLOUR_LETTERS[bit])) colours |= 1U << bit;
    return colours;
}

/* The rest of "red/green" or "white-blue-black". */
static void scan_joined_colours(Text *text, Permanent *creature) {
    for (uint32_t colour = 1; colour <= ARB_MAGIC_GREEN;) {
        Text rest = *text;
        if (!scan_char(&rest, '/') && !scan_char(&rest, '-')) return;
        if (phrase_scan(&rest, quality_name(colour))) {
            creature->qualities |= colour;
            *text = rest;
            colour = 1;
        } else {
            colour <<= 1;
        }
    }
}

/* The other kinds of land follow from these and from its qualities. */
static bool scan_land_type(Text *text, Permanent *creature) {
    enum { LAND_TYPES = (2 * ARB_MAGIC_FOREST - 1) | ARB_MAGIC_DESERT | ARB_MAGIC_NONBASIC_LAND };
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1) {
        if (!(land & LAND_TYPES) ||
            !(phrase_scan_one(text, text_of(land_name(land))) ||
              (land == ARB_MAGIC_NONBASIC_LAND && phrase_scan(text, "nonbasic"))))
            continue;
        creature->qualities |= ARB_MAGIC_LAND;
        creature->land_types |= land;
        return true;
    }
    return false;
}

bool quality_scan(Text *text, Permanent *creature) {
    for (uint32_t quality = 1; quality <= LAST_OWN_QUALITY; quality <<= 1) {
        if (!phrase_scan(text, quality_name(quality))) continue;
        creature->qualities |= quality;
        scan_joined_colours(text, creature);
        return true;
    }
    if (phrase_scan(text, "colorless, colourless")) {
        creature->qualities &= ~(uint32_t)ARB_MAGIC_COLOURS;
        return true;
    }
    return phrase_scan(text, "creature, creatures") || type_scan(text, creature->types) ||
           scan_land_type(text, creature);
}

void qualities_offer(Nearest *nearest, uint32_t last) {
    for (uint32_t quality = 1; quality <= last; quality <<= 1)
        nearest_offer(nearest, text_of(quality_name(quality)));
    for (size_t type = 0; type < magic_type_count; type++)
        nearest_offer(nearest, text_of(magic_types[type]));
}

static bool scan_protected_quality(Text *text, Permanent *creature) {
    if (phrase_scan(text, "each color, each colour, all colors, all colours")) {
        creature->protection |= ARB_MAGIC_COLOURS;
        return true;
    }
    for (size_t row = 0; row < QUALITY_COUNT; row++) {
        if (!phrase_scan(text, magic_qualities[row].plural) &&
            !phrase_scan(text, magic_qualities[row].name) &&
            !phrase_scan(text, magic_qualities[row].spellings))
            continue;
        creature->protection |= 1U << row;
        return true;
    }
    /* No creature in a combat is one of these. */
    return phrase_scan(text, "instants, sorceries, planeswalkers, spells") ||
           type_scan(text, creature->protection_types);
}

static arb_status refuse_quality(Text text, Refusal *error) {
    Text quality = scan_field(&text, ",;");
    if (text_empty(quality))
        return REFUSE(error, ARB_SYNTAX, "protection-without-quality",
                      "protection needs a quality, as in protection from red");
    Nearest nearest;
    nearest_start(&nearest, quality);
    qualities_offer(&nearest, LAST_QUALITY);
    return REFUSE_UNKNOWN(error, "quality for protection", &nearest);
}

arb_status protection_scan(Text *text, Permanent *creature, Refusal *error) {
    scan_char(text, '-');
    phrase_scan(text, "from");
    if (!scan_protected_quality(text, creature)) return refuse_quality(*text, error);
    for (;;) {
        phrase_scan(text, "creatures");
        /* After a bare comma comes another attribute: "protection from red, green" is green. */
        Text rest = *text;
        scan_char(&rest, ',');
        bool joined = phrase_scan(&rest, "and"), from = phrase_scan(&rest, "from");
        if (!joined && !from) return ARB_OK;
        if (!scan_protected_quality(&rest, creature))
            return from ? refuse_quality(rest, error) : ARB_OK;
        *text = rest;
    }
}

bool landwalk_scan(Text *text, uint32_t *lands) {
    char initial = phrase_initial(*text);
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1) {
        if (*landwalk_name(land) != initial || !phrase_scan(text, landwalk_name(land))) continue;
        *lands |= land;
        return true;
    }
    return false;
}

int land_scan(Text *text) {
    for (int row = 0; row < LAND_KIND_COUNT; row++)
        if (phrase_scan_one(text, text_of(magic_kinds_of_land[row].name)) ||
            phrase_scan(text, magic_kinds_of_land[row].spellings))
            return row;
    return -1;
}

static arb_status refuse_land(Text text, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, scan_field(&text, ",;/"));
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1)
        nearest_offer(&nearest, text_of(land_name(land)));
    return REFUSE_UNKNOWN(error, "kind of land", &nearest);
}

arb_status lands_read(Text text, Player *player, Refusal *error) {
    if (text_is(text, "none")) return ARB_OK;
    while (!phrase_at_end(text)) {
        if (scan_char(&text, ',') || scan_char(&text, ';') || scan_char(&text, '/') ||
            phrase_scan(&text, "and"))
            continue;
        uint64_t count;
        Text rest = text;
        bool counted = scan_digits(&rest, &count);
        if (counted) phrase_scan(&rest, "x");
        int kind = land_scan(&rest);
        if (kind < 0) return refuse_land(text_empty(rest) ? text : rest, error);
        player_add_lands(player, (size_t)kind, counted ? count : 1);
        text = rest;
    }
    return ARB_OK;
}
