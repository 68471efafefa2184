#include "magic/notation/entry.h"

#include "magic/model/modifiers.h"
#include "magic/model/worth.h"
#include "magic/notation/attributes.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/slips.h"
#include "magic/notation/words/phrases.h"

/* Whether a size comes next, well formed or not. A +1/+1 counter is not one. */
static bool starts_with_size(Text text) {
    text = text_trim(text);
    Text power = {text.at, text.at};
    while (power.end < text.end && *power.end && strchr("0123456789+-*.", *power.end)) power.end++;
    text.at = power.end;
    if (text_empty(power) || !scan_char(&text, '/')) return false;
    if (*power.at == '+') return false;
    return !(text_is(power, "-1") && scan_char(&text, '-'));
}

static arb_status scan_stat(Text *text, const char *what, int32_t *value, Refusal *error) {
    Text rest = text_trim(*text), stat = scan_field(&rest, " \t,;/");
    if (memchr(stat.at, '*', text_size(stat)))
        return REFUSE(error, ARB_UNKNOWN, "variable-size", "{what} is {text}; give its value now",
                      what, stat);
    return phrase_number(text, what, -INT32_MAX, value, error);
}

static arb_status scan_size(Text *text, Permanent *creature, Refusal *error) {
    TRY(scan_stat(text, "power", &creature->power, error));
    if (!scan_char(text, '/'))
        return REFUSE(error, ARB_SYNTAX, "malformed-size", "a size is written as in 2/2");
    return scan_stat(text, "toughness", &creature->toughness, error);
}

static bool ends_at_gap(Text head) {
    return is_space(*head.end) || (!text_empty(head) && head.end[-1] == ',');
}

/* The text before its first size. */
static Text before_size(Text text) {
    Text head = {text.at, text.at};
    while (head.end < text.end &&
           !(ends_at_gap(head) && starts_with_size((Text){head.end, text.end}))) {
        /* A run of spaces is passed at once, or each would scan it again. */
        bool spaces = is_space(*head.end++);
        while (spaces && head.end < text.end && is_space(*head.end)) head.end++;
    }
    return head;
}

static bool holds_size(Text text) {
    text.at = before_size(text).end;
    return !text_empty(text) && !bonus_comes_next(text_trim(text));
}

/* "Two 1/1 Soldiers". This comes after the search for a name, as there is a card called Six. */
static bool scan_count_in_words(Text *text, Entry *entry) {
    Text rest = *text;
    int32_t count;
    if (entry->copies > 1 || !phrase_scan_numeral(&rest, &count) || !starts_with_size(rest))
        return false;
    entry->copies = count;
    *text = rest;
    return true;
}

static arb_status refuse_early_attributes(Text head, const CardDatabase *database, Refusal *error) {
    REFUSAL_SET(error, ARB_UNKNOWN, "attributes-before-size",
                "unknown card {text}; attributes go after the size", text_trim(head));
    if (database->index.count == 0)
        REFUSAL_APPEND(error, ", and \"{command}\" adds every card", "magic cards update");
    return ARB_UNKNOWN;
}

/* "Bob, flying" and "tapped Bob". With a capital, as in "Shadow Wolf", the word is of the name. */
static bool hides_ability_or_state(Text name) {
    while (!text_empty(name)) {
        char first = scan_peek(&name);
        if (first >= 'a' && first <= 'z' && ability_or_state_comes_next(name)) return true;
        scan_field(&name, " \t,;(");
    }
    return false;
}

/* A label is written first on its line, where it must not pass for a count, a size or a set. */
static bool reads_as_label(Text name, Text line) {
    int32_t count;
    Text counted = line, numeral = name, printed = name;
    if (deck_list_cut_count(&counted, &count, NULL) != ARB_OK || counted.at != line.at)
        return false;
    if (phrase_scan_numeral(&numeral, &count) && text_empty(numeral)) return false;
    if (scan_peek(&printed) == '[') deck_list_skip_printing(&printed, attribute_comes_next);
    return printed.at == name.at && !starts_with_size(name);
}

/* "Grandma's Pet Rock 3/3". */
static arb_status scan_label(Text *text, Text head, CardDatabase *database, Entry *entry,
                             Refusal *error) {
    Text name = text_trim(head);
    while (!text_empty(name) && strchr(",; ", name.end[-1])) name.end--;
    if (text_empty(name)) return cards_refuse_name(database, head, true, error);
    if (!reads_as_label(name, (Text){name.at, text->end}))
        return REFUSE(error, ARB_UNKNOWN, "label-starts-badly",
                      "unknown card {text}; a label cannot start with a count, a size or a set",
                      name);
    if (hides_ability_or_state(name)) return refuse_early_attributes(head, database, error);
    int32_t copies = entry->copies;
    entry_clear(entry);
    entry->copies = copies;
    TRY(cards_add_label(database, name, &entry->creature.name, error));
    text->at = head.end;
    return scan_size(text, &entry->creature, error);
}

/* "Goblin Wizard" and "Black Dragon" read as attributes, but are written as names. */
static bool looks_like_name(Text head, const Permanent *read) {
    char first = *text_trim(head).at;
    return first >= 'A' && first <= 'Z' && read->keywords == 0 && read->states == 0;
}

/* "Goblin token 1/1". Without that word, a card that is not known could pass for its types. */
static arb_status scan_token(Text *text, CardDatabase *database, Entry *entry, Refusal *error) {
    Text head = before_size(*text);
    if (head.end == text->end) return cards_refuse_name(database, head, true, error);
    if (attributes_read(head, entry, NULL) != ARB_OK ||
        (database->warnings && looks_like_name(head, &entry->creature)))
        return scan_label(text, head, database, entry, error);
    if (!creature_is(&entry->creature, ARB_MAGIC_TOKEN))
        return refuse_early_attributes(head, database, error);
    text->at = head.end;
    return scan_size(text, &entry->creature, error);
}

static arb_status refuse_noncreature(const Face *face, Refusal *error) {
    return REFUSE(error, ARB_ILLEGAL, "not-a-creature",
                  "{card} is not a creature ({type_line}); if it has become one, give its size "
                  "after its name",
                  face->name, face->type_line);
}

static arb_status check_on_board(const Face *face, const CardDatabase *database, Refusal *error) {
    if (face_is_spell(face))
        return REFUSE(error, ARB_ILLEGAL, "not-a-creature",
                      "{card} is not a permanent ({type_line})", face->name, face->type_line);
    return face_fights(face) || !database->is_released ? ARB_OK : refuse_noncreature(face, error);
}

static arb_status refuse_variable_size(const Face *face, Refusal *error) {
    return REFUSE(error, ARB_UNKNOWN, "variable-card-size",
                  "{card} is {power}/{toughness}; give its size now, as in \"{example} 4/5\"",
                  face->name, face->power, face->toughness, face->name);
}

/* A size makes any permanent a creature, as a land may have become. */
static arb_status take_card(Text *text, const Face *face, CardDatabase *database, Entry *entry,
                            Refusal *error) {
    const Card *card;
    TRY(check_on_board(face, database, error));
    TRY(cards_read(database, face, &card, error));
    entry->creature = card->permanent;
    deck_list_skip_printing(text, attribute_comes_next);
    scan_char(text, ',');
    if (starts_with_size(*text) && !bonus_comes_next(*text)) {
        entry->creature.lacks_size = false;
        entry->creature.kinds &= ~(uint64_t)KIND_NONCREATURE;
        if (card->as_creature) entry->creature.abilities = card->as_creature;
        return scan_size(text, &entry->creature, error);
    }
    bool is_known =
        !card->permanent.lacks_size || (!database->is_released && card_defines_size(card));
    return is_known ? ARB_OK : refuse_variable_size(face, error);
}

/* It is a 2/2 with no name, text or types (708.2a). */
static void turn_face_down(Entry *entry, uint32_t rules) {
    int32_t copies = entry->copies;
    entry_clear(entry);
    entry->copies = copies;
    entry->creature = (Permanent){
        .power = 2, .toughness = 2, .rules = rules, .states = STATE_FACE_DOWN, .cost = ""};
}

static bool scan_face_down(Text *text, Entry *entry) {
    Text rest = *text;
    bool has_ward = phrase_scan(&rest, "disguised, cloaked");
    if (!has_ward && !phrase_scan(&rest, "face-down, morph, morphed, manifest, manifested"))
        return false;
    phrase_scan(&rest, "creature, creatures, card");
    if (!phrase_at_end(rest) && phrase_initial(rest) != ',' && !attribute_comes_next(rest))
        return false;
    turn_face_down(entry, has_ward ? RULE_WARD : 0);
    *text = rest;
    return true;
}

static arb_status scan_card(Text *text, CardDatabase *database, Entry *entry, Refusal *error) {
    Face face, token;
    bool found = false, is_token = false;
    if (scan_face_down(text, entry)) return ARB_OK;
    if (scan_peek(text) == '[') deck_list_skip_printing(text, attribute_comes_next);
    Text after_token = *text;
    TRY(cards_scan_name(database, text, &face, &found, error));
    if (!found && scan_count_in_words(text, entry)) return scan_size(text, &entry->creature, error);
    Text rest = *text;
    bool may_be_token = !found || face_is_spell(&face) || phrase_scan(&rest, "token, tokens");
    if (may_be_token && database->warnings && !holds_size(after_token))
        TRY(cards_scan_token(database, &after_token, &token, &is_token, error));
    if (is_token && (!found || after_token.at >= text->at)) {
        *text = after_token;
        token.shares_name = found;
        return take_card(text, &token, database, entry, error);
    }
    return found ? take_card(text, &face, database, entry, error)
                 : scan_token(text, database, entry, error);
}

/* A creature's first shares are for the first step in which it deals damage. */
static arb_status settle_steps(Entry *entry, Refusal *error) {
    if (creature_has(&entry->creature, ARB_MAGIC_DOUBLE_STRIKE)) return ARB_OK;
    if (entry->step == ARB_MAGIC_REGULAR_STEP)
        return REFUSE(error, ARB_ILLEGAL, "second-division-needs-double-strike",
                      "\"then assigns\" needs double strike (702.4b)");
    if (creature_has(&entry->creature, ARB_MAGIC_FIRST_STRIKE)) return ARB_OK;
    for (size_t at = 0; at < entry->share_count; at++)
        entry->shares[at].step = ARB_MAGIC_REGULAR_STEP;
    return ARB_OK;
}

static bool has_more_than_digits(Text text) {
    uint64_t digits;
    scan_digits(&text, &digits);
    return !text_empty(text);
}

static arb_status read_attributes(Text text, CardDatabase *database, Entry *entry, Refusal *error) {
    entry->database = database;
    TRY(attributes_read(text, entry, error));
    if (!creature_is(&entry->creature, STATE_FACE_DOWN) || !entry->creature.printed) return ARB_OK;
    turn_face_down(entry,
                   strstr(entry->creature.unmodelled ? entry->creature.unmodelled : "", "Disguise")
                       ? RULE_WARD
                       : 0);
    entry->database = database;
    return attributes_read(text, entry, error);
}

static arb_status check_size(const Entry *entry, Refusal *error) {
    const Permanent *creature = &entry->creature;
    if (creature->lacks_size || entry->database->is_lenient) return ARB_OK;
    if (creature->name && creature->toughness == 0 && !creature->counters &&
        !(creature->kinds & KIND_NONCREATURE) && !entry->toughness_bonus &&
        !creature->toughness_change)
        return REFUSE(
            error, ARB_ILLEGAL, "card-needs-counters",
            "{card} has toughness 0; give its counters, as in \"{example}, 2 +1/+1 counters\"",
            creature->name, creature->name);
    return creature_check(creature, error);
}

static arb_status check_noncreature(const Entry *entry, Refusal *error) {
    const Permanent *permanent = &entry->creature;
    if (!(permanent->kinds & KIND_NONCREATURE) ||
        !(permanent->blocks || permanent->band || entry->share_count || entry->power_bonus ||
          entry->toughness_bonus))
        return ARB_OK;
    return refuse_noncreature(&card_of(permanent)->face, error);
}

/* A lasting bonus is part of the size, unless the card's text gives that. */
static arb_status add_bonus(Entry *entry, Refusal *error) {
    Permanent *creature = &entry->creature;
    if (creature->lacks_size && (entry->power_bonus || entry->toughness_bonus))
        return REFUSE(error, ARB_ILLEGAL, "bonus-without-size",
                      "give its whole size, or a bonus that lasts \"until end of turn\"");
    TRY(phrase_add(&creature->power, entry->power_bonus, "power", error));
    TRY(phrase_add(&creature->toughness, entry->toughness_bonus, "toughness", error));
    /* The released struct holds each size with its change, in 32 bits. */
    TRY(phrase_add(&(int32_t){creature->power}, creature->power_change, "power", error));
    return phrase_add(&(int32_t){creature->toughness}, creature->toughness_change, "toughness",
                      error);
}

/* Reads `[Nx] [card name] [P/T] [attribute, ...]`, and checks the permanent. */
static arb_status entry_read(Text text, CardDatabase *database, Entry *entry, Refusal *error) {
    entry_clear(entry);
    TRY(deck_list_cut_count(&text, &entry->copies, error));
    if (!has_more_than_digits(text))
        return REFUSE(error, ARB_SYNTAX, "no-creature",
                      "expected a card's name or a size such as 2/2, not {text}", text);

    Permanent *creature = &entry->creature;
    TRY(starts_with_size(text) ? scan_size(&text, creature, error)
                               : scan_card(&text, database, entry, error));
    TRY(read_attributes(text, database, entry, error));
    TRY(add_bonus(entry, error));
    TRY(check_noncreature(entry, error));
    if (!entry->has_worth)
        creature->worth = creature->lacks_size ? WORTH_TO_COME : permanent_default_worth(creature);
    return check_size(entry, error);
}

static arb_status check_alone(const Entry *entry, Refusal *error) {
    const Permanent *creature = &entry->creature;
    if (entry->copies != 1 || entry->share_count > 0 || entry->more_block_count > 0)
        return REFUSE(error, ARB_ILLEGAL, "one-creature-needed",
                      "one creature is needed here, with no count or division");
    if (!creature->lacks_size && !(creature->kinds & KIND_NONCREATURE)) return ARB_OK;
    const Face *face = &card_of(creature)->face;
    return creature->lacks_size ? refuse_variable_size(face, error)
                                : refuse_noncreature(face, error);
}

arb_status creature_read(Text text, CardDatabase *database, Permanent *creature, bool *has_text,
                         Refusal *error) {
    Entry entry;
    TRY(entry_read(text, database, &entry, error));
    TRY(check_alone(&entry, error));
    *creature = entry.creature;
    if (has_text) *has_text = entry.attachment_count > 0 || permanent_has_live_text(creature);
    creature->abilities = NULL;
    permanent_forget_text(creature);
    return ARB_OK;
}

static arb_status add_choices(Position *position, Reference creature, const Entry *entry,
                              Refusal *error) {
    for (size_t at = 0; at < entry->share_count; at++) {
        Share share = entry->shares[at];
        share.role = creature.role;
        share.source = creature.number;
        TRY(position_add_share(position, share, error));
    }
    if (entry->more_block_count > 0 && creature.role == ARB_MAGIC_ATTACKING)
        return REFUSE(error, ARB_ILLEGAL, "attacker-blocks", "only a blocker blocks");
    for (size_t at = 0; at < entry->more_block_count; at++)
        TRY(position_add_block(position, (MoreBlock){creature.number, entry->more_blocks[at]},
                               error));
    return ARB_OK;
}

/* One that is a creature by itself is not while it is attached (702.103b, 702.151b). */
static arb_status attach(Position *position, Reference bearer, const Attachment *attachment,
                         CardDatabase *database, Refusal *error) {
    Entry entry;
    entry_clear(&entry);
    entry.database = database;
    Permanent *permanent = &entry.creature;
    *permanent = attachment->card->permanent;
    TRY(attributes_read(attachment->attributes, &entry, error));
    permanent->kinds |= KIND_NONCREATURE | (permanent->kinds & KIND_EQUIPMENT ? 0 : KIND_AURA);
    memset(permanent->types, 0, sizeof permanent->types);
    permanent->bearer = bearer;
    permanent->lacks_size = false;
    permanent->blocks = permanent->band = 0;
    permanent->power_change = permanent->toughness_change = 0;
    return position_add_noncreature(
        position, attachment->is_opponents ? role_other(bearer.role) : bearer.role, permanent,
        error);
}

static arb_status add_copy(Position *position, arb_magic_role role, Entry *entry, Refusal *error) {
    const Player *player = &position->players[role];
    bool is_creature = !(entry->creature.kinds & KIND_NONCREATURE);
    Reference added = {role, (uint32_t)(is_creature ? player->creature_count + 1
                                                    : player->other_count + FIRST_NONCREATURE)};
    if (!is_creature) entry->creature.power_change = entry->creature.toughness_change = 0;
    TRY(is_creature ? position_add_modified(position, role, &entry->creature, 1, error)
                    : position_add_noncreature(position, role, &entry->creature, error));
    for (size_t at = 0; at < entry->attachment_count; at++)
        TRY(attach(position, added, &entry->attachments[at], entry->database, error));
    return add_choices(position, added, entry, error);
}

arb_status entry_add(Position *position, arb_magic_role role, Text text, CardDatabase *database,
                     Refusal *error) {
    Entry entry;
    TRY(entry_read(text, database, &entry, error));
    TRY(settle_steps(&entry, error));
    warn_of_slips(&entry.creature, text, database->warnings);
    TRY(creature_count_check(position->players[role].creature_count, (size_t)entry.copies, error));
    for (int32_t copy = 0; copy < entry.copies; copy++)
        TRY(add_copy(position, role, &entry, error));
    return ARB_OK;
}

arb_status board_add_entry(Position *position, arb_magic_role role, Text text,
                           CardDatabase *database, Refusal *error) {
    size_t number = position->players[role].creature_count + 1,
           warned = warnings_count(database->warnings);
    arb_status status = entry_add(position, role, text, database, error);
    if (status != ARB_OK) refusal_in_creature(error, role, number, NULL);
    for (; warned < warnings_count(database->warnings); warned++)
        refusal_in_creature(&database->warnings->items[warned], role, number, NULL);
    return status;
}
