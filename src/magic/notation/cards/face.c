#include "magic/notation/cards/face.h"

#include "core/numbers.h"
#include "magic/notation/words/quality_scan.h"

/* Other words, such as the dash or a type that is newer than our list, do not bear on combat: text
 * that speaks of an unknown type is not read. */
static void read_type_line(Text line, Permanent *permanent) {
    while (!text_empty(line)) {
        uint64_t kind = kind_scan(&line);
        permanent->kinds |= kind;
        if (!kind && !quality_scan(&line, permanent)) scan_field(&line, " ");
    }
    if (permanent->qualities & ARB_MAGIC_LAND && !(permanent->kinds & KIND_BASIC))
        permanent->land_types |= ARB_MAGIC_NONBASIC_LAND;
}

static bool read_stat(const char *printed, int32_t *stat) {
    int64_t value = 0;
    /* An augment's "+1" is added to another card's size. */
    if (*printed == '+' ||
        text_to_integer(text_of(printed), "", -INT32_MAX, INT32_MAX, &value, NULL) != ARB_OK)
        return false;
    *stat = (int32_t)value;
    return true;
}

/* A Spacecraft becomes a creature by its station ability, much as a Vehicle does by crew. */
static bool needs_crew(const Face *face) {
    return !strstr(face->type_line, "Creature") &&
           (strstr(face->type_line, "Vehicle") || strstr(face->type_line, "Spacecraft"));
}

static bool has_more_than_keywords(const Reading *reading) {
    while (reading && reading->is_bare) reading = reading->next;
    return reading != NULL;
}

static bool doubt_all_text(Arena *arena, Card *card, const char *why) {
    Ability unread = {ABILITY_UNREAD, text_of(why), .next = card->permanent.abilities};
    return (card->permanent.abilities = arena_copy(arena, &unread, sizeof unread)) != NULL;
}

/* Of two ways to become a creature, it is not known which was taken. */
static void note_animation(Card *card) {
    for (const Reading *reading = card->readings; reading; reading = reading->next) {
        Ability *animation = reading->animation;
        if (!animation) continue;
        if (card->as_creature) *animation = (Ability){ABILITY_UNREAD, animation->text};
        animation->next = card->permanent.abilities;
        card->as_creature = animation;
    }
}

bool card_read(Arena *arena, const Face *face, Card *card) {
    Permanent *permanent = &card->permanent;
    *card = (Card){*face,
                   {.name = face->name,
                    .qualities = colours_from_letters(face->colours),
                    .cost = face->front_cost ? face->front_cost : face->cost,
                    .printed = permanent}};
    read_type_line(text_of(face->type_line), permanent);
    if (face->is_token) permanent->states |= ARB_MAGIC_TOKEN;
    if (face_fights(face)) {
        bool has_power = read_stat(face->power, &permanent->power);
        permanent->lacks_size = !read_stat(face->toughness, &permanent->toughness) || !has_power;
        if (needs_crew(face)) permanent->states |= STATE_VEHICLE;
    } else {
        permanent->kinds |= KIND_NONCREATURE;
    }
    CardSort sort = !face_is_spell(face)    ? CARD_PERMANENT
                    : face_is_instant(face) ? CARD_INSTANT
                                            : CARD_SORCERY;
    if (!card_text_read(arena, face->text, sort, permanent, &card->readings)) return false;
    note_animation(card);
    if (has_more_than_keywords(card->readings)) permanent->unmodelled = face->text;
    return !face->lacks_text ||
           doubt_all_text(arena, card,
                          "(an earlier import did not keep its text; get the cards again)");
}

bool card_defines_size(const Card *card) {
    int32_t stat;
    bool has_power = read_stat(card->face.power, &stat),
         has_toughness = read_stat(card->face.toughness, &stat);
    for (const Ability *ability = card->permanent.abilities; ability; ability = ability->next) {
        has_power |= ability->defines_size && ability->changes->power;
        has_toughness |= ability->defines_size && ability->changes->toughness;
    }
    return has_power && has_toughness;
}
