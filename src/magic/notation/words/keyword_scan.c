#include "magic/notation/words/keyword_scan.h"

#include "magic/notation/words/phrases.h"
#include "magic/notation/words/quality_scan.h"

/* These act only off the battlefield, or against spells. Anything that can change a creature's
 * size or survival, such as modular or regenerate, must stay out of this list. */
static const char inert_keywords[] =
    "flash, shroud, hexproof, ward, split second, convoke, delve, improvise, assist, cascade, "
    "storm, kicker, multikicker, madness, miracle, evoke, emerge, surge, spectacle, prowl, "
    "freerunning, mayhem, bargain, foretell, plot, warp, suspend, morph, disguise, escape, "
    "disturb, unearth, embalm, eternalize, encore, dredge, transmute, echo, cumulative upkeep, "
    "partner, friends forever, doctor's companion, choose a background, cycling, landcycling, "
    "basic landcycling, plainscycling, islandcycling, swampcycling, mountaincycling, forestcycling";

static void skip_until(Text *text, const char *stops) {
    while (!text_empty(*text) && !strchr(stops, *text->at)) text->at++;
}

/* A number, mana symbols, or both with a dash between: ward 2, kicker {1}{R}, suspend 4—{G}. */
static void skip_cost(Text *text) {
    Text rest = *text;
    uint64_t number;
    scan_spaces(&rest);
    if (scan_digits(&rest, &number)) *text = rest;
    scan_phrase(&rest, "—");
    while (scan_char(&rest, '{')) {
        skip_until(&rest, "}");
        if (scan_char(&rest, '}')) *text = rest;
    }
}

bool keyword_scan_inert(Text *text) {
    if (phrase_scan(text, "hexproof from, affinity for")) {
        skip_until(text, ",;.");
        return true;
    }
    if (!phrase_scan(text, inert_keywords)) return false;
    skip_cost(text);
    return true;
}

static const Keyword *scan_name(Text *text) {
    const Keyword *found = NULL;
    Text after = *text;
    char initial = phrase_initial(*text);
    for (const Keyword *row = magic_keywords; row < magic_keywords + magic_keyword_count; row++) {
        if (*row->name != initial && !row->spellings) continue;
        Text name = *text, other = *text;
        phrase_scan(&name, row->name);
        if (row->spellings && phrase_scan(&other, row->spellings) && other.at > name.at)
            name = other;
        if (name.at <= after.at) continue;
        found = row;
        after = name;
    }
    *text = after;
    return found;
}

/* The 3 of "exalted 3 times" or "exalted 3", but not of "exalted 3 damage"; or else 1. */
static arb_status scan_copies(Text *text, const Keyword *keyword, int32_t *copies, Refusal *error) {
    Text rest = *text;
    uint64_t digits;
    scan_spaces(&rest);
    *copies = 1;
    if (!scan_digits(&rest, &digits)) return ARB_OK;
    if (!phrase_scan(&rest, "times") && !phrase_at_end(rest) && phrase_initial(rest) != ',')
        return ARB_OK;
    TRY(phrase_number(text, keyword->name, 1, copies, error));
    *text = rest;
    return ARB_OK;
}

static arb_status scan_amount(Text *text, const Keyword *keyword, Permanent *creature,
                              Refusal *error) {
    int32_t amount = 0, total = keyword_amount(keyword, creature);
    TRY(keyword->parameter == PARAMETER_COPIES
            ? scan_copies(text, keyword, &amount, error)
            : phrase_number(text, keyword->name, 0, &amount, error));
    TRY(phrase_add(&total, amount, keyword->name, error));
    memcpy((char *)creature + keyword->slot, &total, sizeof total);
    return ARB_OK;
}

arb_status keyword_scan(Text *text, Permanent *creature, bool *found, Refusal *error) {
    *found = true;
    if (landwalk_scan(text, &creature->landwalk)) return ARB_OK;
    const Keyword *keyword = scan_name(text);
    *found = keyword != NULL;
    if (!keyword) return ARB_OK;

    switch (keyword->parameter) {
    case PARAMETER_NUMBER:
    case PARAMETER_COPIES: return scan_amount(text, keyword, creature, error);
    case PARAMETER_QUALITY: return protection_scan(text, creature, error);
    case PARAMETER_LAND:
        return REFUSE(error, ARB_SYNTAX, "landwalk-without-land",
                      "landwalk needs a kind of land, as in swampwalk");
    case PARAMETER_NONE: break;
    }
    creature->keywords |= ARB_MAGIC_BIT(keyword->slot);
    if (keyword->slot == ARB_MAGIC_CANT_ATTACK && phrase_scan(text, "or block"))
        creature->keywords |= ARB_MAGIC_BIT(ARB_MAGIC_CANT_BLOCK);
    return ARB_OK;
}

void keywords_offer(Nearest *nearest) {
    for (size_t row = 0; row < magic_keyword_count; row++)
        nearest_offer(nearest, text_of(magic_keywords[row].name));
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1)
        nearest_offer(nearest, text_of(landwalk_name(land)));
    for (Text rest = text_of(inert_keywords); !text_empty(rest);)
        nearest_offer(nearest, scan_field(&rest, ","));
}
