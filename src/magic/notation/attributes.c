#include "magic/notation/attributes.h"

#include "magic/notation/brackets.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/words/keyword_scan.h"
#include "magic/notation/words/phrases.h"
#include "magic/notation/words/quality_scan.h"

/* By bit. */
static const struct {
    const char *name, *spellings;
} states[] = {
    {"tapped", ""},          {"summoning-sick", "sick, summoning sickness"},
    {"token", "tokens"},     {"commander", ""},
    {"home", "stays home"},  {"vehicle", ""},
    {"crewed", "stationed"}, {"face-down", ""},
    {"saddled", ""},         {"monstrous", ""},
    {"renowned", ""},        {"solved", ""},
};

const char *creature_state_name(uint32_t state) { return states[__builtin_ctz(state)].name; }

/* No letter comes twice, so the code of a set such as DDF grants nothing. */
static bool scan_letters(Text *text, Permanent *creature) {
    Text word = {text->at, text->at};
    while (word.end < text->end && is_letter(*word.end)) word.end++;
    unsigned keywords = abilities_from_letters(word);
    if (keywords == 0 || (size_t)__builtin_popcount(keywords) != text_size(word)) return false;
    creature->keywords |= keywords;
    text->at = word.end;
    return true;
}

static bool scan_state(Text *text, Permanent *creature) {
    for (size_t row = 0; row < COUNT_OF(states); row++) {
        if (!phrase_scan(text, states[row].spellings) && !phrase_scan(text, states[row].name))
            continue;
        creature->states |= 1U << row;
        return true;
    }
    return phrase_scan(text, "untapped");
}

static bool scan_sign(Text *text, char sign) {
    Text rest = *text;
    bool found = scan_char(&rest, sign) && scan_char(&rest, '1') && scan_char(&rest, '/') &&
                 scan_char(&rest, sign) && scan_char(&rest, '1') && !is_digit(scan_peek(&rest));
    if (found) *text = rest;
    return found;
}

/* 1 for "+1/+1", -1 for "-1/-1", and otherwise 0. */
static int scan_counter_sign(Text *text) {
    return scan_sign(text, '+') ? 1 : scan_sign(text, '-') ? -1 : 0;
}

static bool skip_signed_number(Text *text) {
    uint64_t digits;
    return (scan_char(text, '+') || scan_char(text, '-')) && scan_digits(text, &digits);
}

bool bonus_comes_next(Text text) {
    return skip_signed_number(&text) && scan_char(&text, '/') && skip_signed_number(&text) &&
           !phrase_scan(&text, "counter, counters");
}

static arb_status scan_bonus(Text *text, Entry *entry, Refusal *error) {
    int32_t power = 0, toughness = 0;
    TRY(phrase_number(text, "power", -INT32_MAX, &power, error));
    scan_char(text, '/');
    TRY(phrase_number(text, "toughness", -INT32_MAX, &toughness, error));
    if (phrase_scan(text, "until end of turn, until the end of turn, until the end of the turn, "
                          "until eot, this turn")) {
        TRY(phrase_add_wide(&entry->creature.power_change, power, "power", error));
        return phrase_add_wide(&entry->creature.toughness_change, toughness, "toughness", error);
    }
    TRY(phrase_add(&entry->power_bonus, power, "power", error));
    return phrase_add(&entry->toughness_bonus, toughness, "toughness", error);
}

/* Any other word must be one that its own text puts before "counter". */
static bool is_kind_of_counter(Text kind, const Permanent *permanent) {
    Text known = kind;
    if (phrase_scan(
            &known,
            "stun, finality, level, charge, lore, loyalty, time, oil, age, fade, defense") &&
        text_empty(known))
        return true;
    for (const char *at = permanent->unmodelled; at && (at = strstr(at, " counter")); at++) {
        Text before = {at - least_of((int64_t)text_size(kind), at - permanent->unmodelled), at};
        if (phrase_scan_one(&before, kind) && text_empty(before)) return true;
    }
    return false;
}

static arb_status add_marks(Entry *entry, Text kind, int32_t amount, Refusal *error) {
    char *name = arena_string(&entry->database->arena, kind);
    if (!name) return REFUSE_MEMORY(error);
    for (char *at = name; *at; at++) *at = to_lower(*at);
    if (permanent_add_counters(&entry->creature, name, amount)) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "too-many-counter-kinds",
                  "a permanent may have at most {most} other kinds of counter", MARK_KINDS);
}

static arb_status scan_marks(Text *text, int32_t amount, Entry *entry, bool *found,
                             Refusal *error) {
    Text rest = text_trim(*text), kind = {rest.at, rest.at};
    while (kind.end < rest.end && is_letter(*kind.end)) kind.end++;
    rest.at = kind.end;
    *found = entry->database && !entry->database->is_released &&
             phrase_scan(&rest, "counter, counters") && is_kind_of_counter(kind, &entry->creature);
    if (*found) text->at = rest.at;
    return *found ? add_marks(entry, kind, amount, error) : ARB_OK;
}

/* Counters or damage, whose amount has been read. */
static arb_status scan_counted(Text *text, int32_t amount, Entry *entry, bool *found,
                               Refusal *error) {
    Permanent *creature = &entry->creature;
    *found = true;
    int sign = scan_counter_sign(text);
    if (sign != 0 || phrase_scan(text, "shield, shields")) {
        phrase_scan(text, "counter, counters");
        /* +1/+1 and -1/-1 counters cancel in pairs (704.5q). */
        return sign
                   ? phrase_add_wide(&creature->counters, (int64_t)sign * amount, "counters", error)
                   : phrase_add(&creature->shields, amount, "shield counters", error);
    }
    if (phrase_scan(text, "commander damage, commander damage dealt")) {
        creature->states |= ARB_MAGIC_COMMANDER;
        return phrase_add_wide(&creature->commander_damage, amount, "commander damage", error);
    }
    *found = phrase_scan(text, "damage, damage marked, marked damage, marked");
    return *found ? phrase_add_wide(&creature->damage, amount, "damage", error)
                  : scan_marks(text, amount, entry, found, error);
}

/* "2 shield counters", "a +1/+1 counter", "3 damage", and "damage 3" too. */
static arb_status scan_amount_of(Text *text, Entry *entry, bool *found, Refusal *error) {
    Text rest = *text, label = *text;
    int32_t amount = 1;
    if (phrase_scan(&rest, "damage, marked damage, marked, commander damage")) {
        label.end = rest.at;
        *text = rest;
        TRY(phrase_number(text, "damage", 0, &amount, error));
        return scan_counted(&label, amount, entry, found, error);
    }
    uint64_t digits;
    if (scan_digits(&rest, &digits)) {
        Text number = {text->at, rest.at};
        TRY(phrase_number(&number, "an amount", 0, &amount, error));
        phrase_scan(&rest, "x");
    } else {
        phrase_scan_numeral(&rest, &amount);
    }
    TRY(scan_counted(&rest, amount, entry, found, error));
    if (*found) *text = rest;
    return ARB_OK;
}

static arb_status scan_share(Text *text, Entry *entry, Refusal *error) {
    if (entry->share_count == SHARE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-shares",
                      "a division may have at most {most} shares", SHARE_LIMIT);
    int32_t amount = 0, target = 0;
    TRY(phrase_number(text, "assigns", 0, &amount, error));
    phrase_scan(text, "damage");
    if (!phrase_scan(text, "to"))
        return REFUSE(error, ARB_SYNTAX, "malformed-share",
                      "a share is written \"assigns 2 to 1\" or \"to player\"");
    if (!phrase_scan(text, "player, the player, defender, the defender")) {
        phrase_scan(text, "blocker, attacker");
        TRY(phrase_number(text, "the target of a share", 1, &target, error));
    }
    entry->shares[entry->share_count++] =
        (Share){.step = entry->step, .target = (uint32_t)target, .amount = amount};
    return ARB_OK;
}

/* "assigns 2 to 1, 3 to player, then assigns 5 to player". */
static bool scan_share_opening(Text *text, Entry *entry) {
    if (phrase_scan(text, "then, then assigns")) {
        entry->step = ARB_MAGIC_REGULAR_STEP;
        return true;
    }
    Text rest = *text;
    uint64_t digits;
    return phrase_scan(text, "assigns") ||
           (entry->share_count > 0 && scan_digits(&rest, &digits) && phrase_scan(&rest, "to"));
}

static arb_status scan_once(Text *text, const char *what, int32_t least, uint32_t *field,
                            Refusal *error) {
    int32_t number = 0;
    TRY(phrase_number(text, what, least, &number, error));
    if (*field != 0 && *field != (uint32_t)number)
        return REFUSE(error, ARB_ILLEGAL, "conflicting-numbers",
                      "\"{what}\" is given twice, with different numbers", what);
    *field = (uint32_t)number;
    return ARB_OK;
}

/* A creature that can block several attackers says so for each. */
static arb_status scan_block(Text *text, Entry *entry, Refusal *error) {
    uint32_t *first = &entry->creature.blocks, attacker = 0;
    if (!*first || !entry->database || entry->database->is_released)
        return scan_once(text, "blocks", 0, first, error);
    TRY(scan_once(text, "blocks", 1, &attacker, error));
    for (size_t at = 0; at < entry->more_block_count; at++)
        if (entry->more_blocks[at] == attacker) return ARB_OK;
    if (entry->more_block_count == MORE_BLOCK_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-blocks",
                      "it can block at most {most} attacker{s} (509.1a)", 1 + MORE_BLOCK_LIMIT);
    if (attacker != *first) entry->more_blocks[entry->more_block_count++] = attacker;
    return ARB_OK;
}

/* "chosen red" or "chosen Goblin": as it entered. */
static arb_status scan_chosen(Text *text, Permanent *permanent, Refusal *error) {
    Permanent chosen = {0};
    phrase_scan(text, "color, colour, type, creature type");
    scan_char(text, ':');
    int type = creature_type_scan(text);
    if (type < 0 && !(quality_scan(text, &chosen) && chosen.qualities & ARB_MAGIC_COLOURS))
        return REFUSE(error, ARB_SYNTAX, "malformed-choice",
                      "\"chosen\" needs a colour or a creature type, as in \"chosen red\"");
    if (type >= 0) permanent->chosen_type = (uint16_t)(type + 1);
    permanent->chosen_colours |= (uint16_t)(chosen.qualities & ARB_MAGIC_COLOURS);
    return ARB_OK;
}

static arb_status scan_level(Text *text, Entry *entry, Refusal *error) {
    int32_t level = 0;
    TRY(phrase_number(text, "level", 0, &level, error));
    return add_marks(entry, text_of("level"), level, error);
}

/* What the player has chosen for the creature. */
static arb_status scan_choice(Text *text, Entry *entry, bool *found, Refusal *error) {
    *found = true;
    if (phrase_scan(text, "worth")) {
        if (entry->has_worth)
            return REFUSE(error, ARB_SYNTAX, "worth-twice", "\"worth\" is given twice");
        entry->has_worth = true;
        return phrase_number(text, "worth", 0, &entry->creature.worth, error);
    }
    if (phrase_scan(text, "band")) return scan_once(text, "band", 1, &entry->creature.band, error);
    if (phrase_scan(text, "blocks, blocking, blocks attacker, blocking attacker"))
        return scan_block(text, entry, error);
    if (phrase_scan(text, "chosen")) return scan_chosen(text, &entry->creature, error);
    if (entry->database && !entry->database->is_released && phrase_scan(text, "level"))
        return scan_level(text, entry, error);
    if (scan_share_opening(text, entry)) return scan_share(text, entry, error);
    *found = false;
    return ARB_OK;
}

/* Only the targets of triggered abilities are kept off by these. */
static bool scan_inert(Text *text, Permanent *creature) {
    Text name = *text;
    if (!keyword_scan_inert(text)) return false;
    creature->rules |= phrase_scan(&name, "hexproof from") ? 0
                       : phrase_scan(&name, "hexproof")    ? RULE_HEXPROOF
                       : phrase_scan(&name, "shroud")      ? RULE_SHROUD
                       : phrase_scan(&name, "ward")        ? RULE_WARD
                                                           : 0;
    phrase_scan(text, "counter");
    return true;
}

static arb_status scan_attribute(Text *text, Entry *entry, bool *found, Refusal *error) {
    Permanent *creature = &entry->creature;
    *found = bonus_comes_next(*text);
    if (*found) return scan_bonus(text, entry, error);
    *found = scan_letters(text, creature);
    if (!*found) TRY(keyword_scan(text, creature, found, error));
    if (*found) phrase_scan(text, "counter"); /* a keyword counter grants it (122.1b) */
    if (!*found) TRY(scan_choice(text, entry, found, error));
    if (!*found) TRY(scan_amount_of(text, entry, found, error));
    if (!*found)
        *found = scan_state(text, creature) || quality_scan(text, creature) ||
                 scan_inert(text, creature);
    return ARB_OK;
}

bool attribute_comes_next(Text text) {
    Entry entry;
    bool found = false;
    entry_clear(&entry);
    scan_spaces(&text);
    return scan_attribute(&text, &entry, &found, NULL) != ARB_OK || found;
}

bool ability_or_state_comes_next(Text text) {
    Permanent creature = {0};
    bool found = false;
    return keyword_scan(&text, &creature, &found, NULL) != ARB_OK || found ||
           scan_state(&text, &creature);
}

static void offer_attributes(Nearest *nearest, Text typed) {
    static const char *const others[] = {"worth",  "blocks",         "band",         "assigns",
                                         "damage", "shield counter", "+1/+1 counter"};
    nearest_start(nearest, typed);
    keywords_offer(nearest);
    for (size_t row = 0; row < COUNT_OF(states); row++)
        nearest_offer(nearest, text_of(states[row].name));
    for (size_t row = 0; row < COUNT_OF(others); row++)
        nearest_offer(nearest, text_of(others[row]));
    qualities_offer(nearest, ARB_MAGIC_COLOURLESS);
}

/* Where an attribute ends is not known, so the correction is sought for fewer and fewer words. */
static arb_status refuse_attribute(Text text, Refusal *error) {
    enum { LONGEST_TRIED = 60 };
    if (!error) return ARB_UNKNOWN;
    Text whole = scan_field(&text, ",;)]"), words = whole;
    if (phrase_scan(&words, "until, this turn"))
        return REFUSE(error, ARB_UNKNOWN, "only-bonus-ends",
                      "only a change of size can last until end of turn, as in \"flying, +1/+1 "
                      "until end of turn\"; a keyword stays for the swing back");
    if (phrase_scan(&words, "planeswalker, battle"))
        return REFUSE(error, ARB_UNKNOWN, "not-modelled-card-type",
                      "planeswalkers and battles are not modelled");
    Nearest nearest;
    for (words = whole; !text_empty(words); words.end--) {
        bool at_gap = words.end == whole.end || is_space(*words.end);
        if (!at_gap || text_size(words) > LONGEST_TRIED) continue;
        offer_attributes(&nearest, words);
        if (nearest.best[0]) return REFUSE_UNKNOWN(error, "attribute", &nearest);
    }
    return REFUSE(error, ARB_UNKNOWN, "unknown-name", "unknown {what} {text}", "attribute", whole);
}

static bool is_separator(char c) { return c != 0 && strchr(" \t,;()[]", c) != NULL; }

/* "with flying" is a keyword, and needs no cards. */
static bool may_name_a_card(Text text) {
    Entry plain;
    entry_clear(&plain);
    Text field = scan_field(&text, ",;");
    return (scan_peek(&field) >= 'A' && scan_peek(&field) <= 'Z') ||
           attributes_read(field, &plain, NULL) != ARB_OK;
}

static bool names_a_role(Text text) {
    scan_field(&text, " ");
    return phrase_scan(&text, "role");
}

static arb_status scan_attachable(Text *text, CardDatabase *database, const Card **card,
                                  Refusal *error) {
    Text rest = *text, as_attribute = *text;
    Face face;
    Entry plain;
    bool found = false, is_attribute = false;
    TRY(cards_scan_name(database, &rest, &face, &found, error));
    if (!found && names_a_role(*text)) TRY(cards_scan_token(database, &rest, &face, &found, error));
    if (!found) return ARB_OK;
    TRY(cards_read(database, &face, card, error));
    entry_clear(&plain);
    scan_attribute(&as_attribute, &plain, &is_attribute, NULL);
    if (is_attribute &&
        (as_attribute.at > rest.at || (as_attribute.at == rest.at && !card_can_be_attached(*card))))
        *card = NULL;
    if (*card && !card_can_be_attached(*card))
        return REFUSE(error, ARB_ILLEGAL, "not-an-attachment",
                      "{card} is no Aura or Equipment ({type_line}); give it a line of its own",
                      face.name, face.type_line);
    if (*card) *text = rest;
    return ARB_OK;
}

/* "2x Bonesplitter", "opponent's Pacifism", "Floating Shield (chosen red)". */
static arb_status scan_attachment(Text *text, Entry *entry, bool *found, Refusal *error) {
    Text rest = text_trim(*text), counted = rest;
    Attachment attachment = {
        .is_opponents = phrase_scan(&rest, "opponent's, the opponent's, an opponent's, their")};
    uint64_t copies;
    bool is_counted = scan_digits(&counted, &copies) && copies > 0 &&
                      (phrase_scan(&counted, "x") || is_space(scan_peek(&counted)));
    if (is_counted) rest = counted;
    if (!is_counted) copies = 1;
    rest = text_trim(rest);
    *found = false;
    if (!entry->database || entry->database->is_released || !may_name_a_card(rest)) return ARB_OK;
    TRY(scan_attachable(&rest, entry->database, &attachment.card, error));
    if (!attachment.card) return ARB_OK;
    Text inside = rest;
    if (scan_char(&inside, '(') && phrase_initial(inside) == scan_peek(&inside) &&
        (attachment.attributes = scan_field(&inside, ")")).at &&
        (memchr(attachment.attributes.at, ' ', text_size(attachment.attributes)) ||
         attribute_comes_next(attachment.attributes))) {
        rest = inside;
    } else {
        attachment.attributes = (Text){rest.at, rest.at};
        deck_list_skip_printing(&rest, attribute_comes_next);
    }
    if (copies > ATTACHMENT_LIMIT - entry->attachment_count)
        return REFUSE(error, ARB_LIMIT, "too-many-attachments",
                      "a permanent may have at most {most} attachments", ATTACHMENT_LIMIT);
    while (copies-- > 0) entry->attachments[entry->attachment_count++] = attachment;
    *text = rest;
    *found = true;
    return ARB_OK;
}

arb_status attributes_read(Text text, Entry *entry, Refusal *error) {
    for (bool may_attach = false, is_after_with = false;;) {
        while (is_separator(scan_peek(&text))) text.at++;
        if (text_empty(text)) return ARB_OK;
        if (phrase_scan(&text, "and")) continue;
        if (phrase_scan(&text, "with, equipped with, enchanted with, enchanted by")) {
            may_attach = is_after_with = true;
            continue;
        }
        Text start = text;
        bool found = false;
        if (may_attach) TRY(scan_attachment(&text, entry, &found, error));
        may_attach = found;
        if (!found) TRY(scan_attribute(&text, entry, &found, error));
        if (text_is(text, ".")) text.at = text.end;
        bool is_whole = found && (text_empty(text) || is_separator(*text.at));
        if (!is_whole && is_after_with && entry->database && *start.at >= 'A' && *start.at <= 'Z')
            return cards_refuse_name(entry->database, start, false, error);
        if (!is_whole) return refuse_attribute(start, error);
        is_after_with = false;
    }
}
