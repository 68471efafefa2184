#include "magic/notation/hand.h"

#include "magic/model/worth.h"
#include "magic/notation/attributes.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/unplayed.h"
#include "magic/notation/words/phrases.h"

#include <inttypes.h>

enum { TYPED_TEXT_LIMIT = 1000 };
static const char typed_layout[] = "typed";

/* What the card is while it is in a hand: only what can be used from there. */
static arb_status card_in_hand(const Card *card, Arena *arena, Permanent *held, Refusal *error) {
    const Permanent *printed = &card->permanent;
    *held = (Permanent){.kinds = KIND_NONCREATURE,
                        .qualities = creature_colours(printed),
                        .worth = CARD_IN_HAND_WORTH,
                        .states = face_is_instant(&card->face) ? STATE_INSTANT : 0,
                        .name = printed->name,
                        .printed = printed,
                        .cost = printed->cost,
                        .fate = ARB_MAGIC_DIES,
                        .zone = ZONE_HAND};
    if (face_is_spell(&card->face)) held->abilities = printed->abilities;
    for (const Ability *ability = printed->abilities; ability && !face_is_spell(&card->face);
         ability = ability->next) {
        Ability own = *ability;
        own.next = held->abilities;
        if (ability->kind == ABILITY_OF_HAND &&
            !(held->abilities = arena_copy(arena, &own, sizeof own)))
            return REFUSE_MEMORY(error);
    }
    return ARB_OK;
}

static const Reading *flash_line(const Card *card) {
    for (const Reading *reading = card->readings; reading; reading = reading->next)
        for (Text rest = reading->line; !text_empty(rest);)
            if (text_is(text_trim(scan_field(&rest, ",;")), "flash")) return reading;
    return NULL;
}

static arb_status add_flash(const Card *card, Arena *arena, Permanent *held, Refusal *error) {
    const Reading *line = face_is_spell(&card->face) ? NULL : flash_line(card);
    if (!line) return ARB_OK;
    Permanent *cast = arena_copy(arena, &card->permanent, sizeof *cast);
    if (cast) cast->worth = permanent_default_worth(cast);
    const Reading *unread = line_of_entering(card);
    Ability *spell =
        cast ? flash_ability_make(arena, cast, (unread ? unread : line)->line, !unread) : NULL;
    if (!spell) return REFUSE_MEMORY(error);
    spell->next = held->abilities;
    held->abilities = spell;
    return ARB_OK;
}

static size_t hand_size(const Player *player) {
    size_t size = 0;
    for (size_t at = 0; at < player->other_count; at++)
        size += creature_is(&player->others[at], STATE_IN_HAND | STATE_SUPPOSED);
    return size;
}

typedef struct {
    const Card *card;
    int32_t copies, worth;
    uint32_t state;
} HandEntry;

static arb_status add_entry(Position *position, arb_magic_role role, HandEntry entry,
                            CardDatabase *database, Refusal *error) {
    if ((size_t)entry.copies > HAND_LIMIT - hand_size(&position->players[role]))
        return REFUSE(error, ARB_LIMIT, "too-many-cards-in-hand",
                      "a hand may have at most {most} cards, with those that are only asked about",
                      HAND_LIMIT);
    Permanent held;
    TRY(card_in_hand(entry.card, &database->board, &held, error));
    TRY(add_flash(entry.card, &database->board, &held, error));
    if (!unplayed_add_to_hand(entry.card, &database->board, &held)) return REFUSE_MEMORY(error);
    held.states |= entry.state;
    held.worth = entry.worth;
    for (; entry.copies > 0; entry.copies--)
        TRY(position_add_noncreature(position, role, &held, error));
    return ARB_OK;
}

static arb_status scan_card(Text *text, CardDatabase *database, const Card **card, Refusal *error) {
    Face face;
    bool found;
    database->finds_instants = true;
    arb_status status = cards_scan_name(database, text, &face, &found, error);
    database->finds_instants = false;
    TRY(status);
    if (!found) {
        cards_refuse_card_in_hand(database, *text, error);
        return ARB_UNKNOWN;
    }
    if (face.lacks_text || (!face.cost && face_is_spell(&face)))
        return REFUSE(
            error, ARB_UNKNOWN, "card-lacks-cost",
            "an earlier import did not keep the text or cost of {card}; get the cards again",
            face.name);
    return cards_read(database, &face, card, error);
}

static arb_status read_typed_card(Text text, Arena *arena, const Card **read, Refusal *error) {
    Text cost = {memchr(text.at, '{', text_size(text)), text.end}, rest = cost,
         name = text_trim((Text){text.at, cost.at});
    while (!text_empty(rest) && *rest.at == '{') scan_field(&rest, "}");
    cost.end = rest.at;
    scan_char(&rest, ':');
    rest = text_trim(rest);
    if (text_empty(rest) || text_size(text) > TYPED_TEXT_LIMIT || text_size(name) > NAME_LIMIT ||
        memchr(text.at, '#', text_size(text)))
        return REFUSE(error, ARB_SYNTAX, "malformed-instant",
                      "an instant is written out as its name, its cost in braces and its text, in "
                      "at most {most} bytes, not {text}",
                      TYPED_TEXT_LIMIT, text);
    char colours[sizeof COLOUR_LETTERS] = "";
    for (const char *letter = COLOUR_LETTERS; *letter; letter++)
        if (memchr(cost.at, *letter, text_size(cost))) colours[strlen(colours)] = *letter;
    Face face = {arena_string(arena, text_empty(name) ? text_of("Instant") : name),
                 typed_layout,
                 "Instant",
                 arena_string(arena, rest),
                 "",
                 "",
                 arena_string(arena, text_of(colours)),
                 arena_string(arena, cost)};
    Card *card = arena_copy(arena, &(Card){0}, sizeof *card);
    if (!face.name || !face.text || !face.colours || !face.cost || !card ||
        !card_read(arena, &face, card))
        return REFUSE_MEMORY(error);
    *read = card;
    return ARB_OK;
}

arb_status hand_add(Position *position, arb_magic_role role, Text text, uint32_t state,
                    CardDatabase *database, Refusal *error) {
    HandEntry entry = {NULL, 1, CARD_IN_HAND_WORTH, state};
    text = text_trim(text);
    if (!text_empty(text) && memchr(text.at, '{', text_size(text))) {
        TRY(read_typed_card(text, &database->board, &entry.card, error));
        return add_entry(position, role, entry, database, error);
    }
    TRY(deck_list_cut_count(&text, &entry.copies, error));
    TRY(scan_card(&text, database, &entry.card, error));
    deck_list_skip_printing(&text, attribute_comes_next);
    scan_char(&text, ',');
    if (phrase_scan(&text, "worth")) TRY(phrase_number(&text, "worth", 0, &entry.worth, error));
    if (!phrase_at_end(text))
        return REFUSE(
            error, ARB_SYNTAX, "after-card-in-hand",
            "{text} follows {card}; give one card at a time, with nothing after it but its worth",
            text_trim(text), entry.card->face.name);
    if (state == STATE_SUPPOSED) entry.copies = 1;
    return add_entry(position, role, entry, database, error);
}

arb_status hand_scan_card(Position *position, arb_magic_role role, Text *text,
                          CardDatabase *database, Refusal *error) {
    HandEntry entry = {NULL, 1, CARD_IN_HAND_WORTH, STATE_IN_HAND};
    TRY(scan_card(text, database, &entry.card, error));
    return add_entry(position, role, entry, database, error);
}

void hand_card_write(Out *out, const Permanent *card) {
    const Face *face = &card_of(card)->face;
    out_untrusted(out, text_of(face->name));
    if (face->layout == typed_layout) {
        out_char(out, ' ');
        out_untrusted(out, text_of(face->cost));
        out_char(out, ' ');
        out_untrusted(out, text_of(face->text));
    } else if (card->worth != CARD_IN_HAND_WORTH) {
        out_format(out, ", worth %" PRId32, card->worth);
    }
}

/* "2 Forest" and the like, as lands are given. */
static uint32_t scan_basic_land(Text *text) {
    static const char *const names[] = {"plains", "island, islands", "swamp, swamps",
                                        "mountain, mountains", "forest, forests"};
    for (size_t at = 0; at < COUNT_OF(names); at++)
        if (phrase_scan(text, names[at]))
            return 1U << (strchr(MANA_LETTERS, "WUBRG"[at]) - MANA_LETTERS);
    return 0;
}

/* One letter, "*", or several letters with slashes between. 0 if none comes next. */
static uint32_t scan_types(Text *text) {
    if (scan_char(text, '*')) return ANY_MANA & ~COLOURLESS_MANA;
    uint32_t types = 0;
    do {
        scan_spaces(text);
        const char *letter =
            is_letter(scan_peek(text)) ? strchr(MANA_LETTERS, *text->at & ~0x20) : NULL;
        if (!letter) return 0;
        types |= 1U << (letter - MANA_LETTERS);
        text->at++;
    } while (scan_char(text, '/'));
    return types;
}

arb_status mana_read(Text text, CardDatabase *database, Player *player, Refusal *error) {
    GivenMana given = {0};
    if (player->given_mana)
        return REFUSE(error, ARB_SYNTAX, "total-twice", "this player's {what} is given twice",
                      "mana");
    for (Text rest = text = text_trim(text); !phrase_at_end(rest); scan_char(&rest, ',')) {
        bool has_braces = scan_char(&rest, '{');
        uint64_t count = 1;
        scan_spaces(&rest);
        bool has_count = is_digit(scan_peek(&rest)) && scan_digits(&rest, &count);
        uint32_t types = scan_basic_land(&rest);
        if (!types) types = has_count ? COLOURLESS_MANA : scan_types(&rest);
        if (!types || (has_braces && !scan_char(&rest, '}')))
            return REFUSE(error, ARB_SYNTAX, "malformed-mana",
                          "mana is written as in \"UUR\", \"2GG\" or \"W/U *\", with a letter out "
                          "of WUBRGC for each source, not {text}",
                          text);
        if (!mana_add_sources(&given.mana, types, count) || text_size(text) > 12 * MANA_LIMIT)
            return REFUSE(error, ARB_LIMIT, "too-much-mana",
                          "a player may have at most {most} mana", MANA_LIMIT);
    }
    given.text = arena_string(&database->board, text_empty(text) ? text_of("0") : text);
    player->given_mana = given.text ? arena_copy(&database->board, &given, sizeof given) : NULL;
    player->mana = given.mana;
    return player->given_mana ? ARB_OK : REFUSE_MEMORY(error);
}

void warn_of_unused_lands(const Position *position, Warnings *warnings) {
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        const Player *player = &position->players[at.role];
        if (player->given_mana || !player->lands || !permanent_is_present(permanent)) continue;
        for (const Ability *trick = permanent->abilities; trick; trick = trick->next) {
            if (trick->kind != ABILITY_ACTIVATED || !mana_total(&trick->cost->mana)) continue;
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "lands-give-no-mana",
                        "{card} has an ability that costs mana, and lands give none; give the "
                        "{side}'s open mana, or 0",
                        text_of(permanent->name), role_player(at.role));
            return;
        }
    }
}

void warn_of_idle_cards(const Position *position, Warnings *warnings) {
    for (Reference at = {0}; !position->plays && position_next(position, &at);) {
        const Permanent *card = position_permanent(position, at);
        const Player *player = &position->players[at.role];
        bool is_affordable = !player->given_mana && player_has_supposed_card(player);
        if (!creature_is(card, STATE_IN_HAND | STATE_SUPPOSED) ||
            (at.number > FIRST_NONCREATURE && card[-1].name == card->name))
            continue;
        for (const Ability *trick = card->abilities; trick; trick = trick->next)
            is_affordable |=
                ability_is_trick(trick) && trick_is_affordable(position, at, trick, true);
        if (!card->abilities) {
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "not-an-instant",
                        "{card} is no instant and has no flash, so it is not cast in combat",
                        text_of(card->name));
        } else if (!is_affordable) {
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "card-not-affordable",
                        "the {side} has not been given the mana for {card}, which costs {cost}",
                        role_player(at.role), text_of(card->name),
                        text_of(card->cost ? card->cost : ""));
        }
    }
}
