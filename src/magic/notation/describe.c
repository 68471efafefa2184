#include "magic/notation/describe.h"

#include "magic/model/creature_types.h"
#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/model/worth.h"
#include "magic/notation/attributes.h"
#include "magic/notation/cards/face.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

/* Only what the creature has beyond `base` is handed over. */
typedef struct {
    const Permanent *creature, *base;
    AttributeFn *take;
    void *data;
} Lister;

static const Permanent blank;

PRINTF_LIKE(2) static void list(const Lister *lister, const char *format, ...) {
    char attribute[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(attribute, sizeof attribute, format, arguments);
    va_end(arguments);
    lister->take(lister->data, attribute);
}

static void list_bits(const Lister *lister, const char *opening, uint32_t bits, uint32_t last,
                      const char *(*name)(uint32_t bit)) {
    for (uint32_t bit = 1; bit <= last; bit <<= 1)
        if (bits & bit) list(lister, "%s%s", opening, name(bit));
}

static void list_colours(const Lister *lister) {
    uint32_t colours = lister->creature->qualities, base = lister->base->qualities;
    if (base & ~colours & ARB_MAGIC_COLOURS) {
        list(lister, "colorless");
        base = 0;
    }
    list_bits(lister, "", colours & ~base, ARB_MAGIC_GREEN, quality_name);
}

static void list_types(const Lister *lister) {
    uint32_t known = lister->base->qualities | ARB_MAGIC_COLOURS;
    list_bits(lister, "", lister->creature->qualities & ~known, LAST_OWN_QUALITY, quality_name);
    list_bits(lister, "", lister->creature->land_types & ~lister->base->land_types, LAST_LAND,
              land_name);
    for (size_t type = 0; type < magic_type_count; type++)
        if (types_hold(lister->creature->types, type) && !types_hold(lister->base->types, type))
            list(lister, "%s", magic_types[type]);
}

static void list_protection(const Lister *lister) {
    const Permanent *creature = lister->creature, *base = lister->base;
    list_bits(lister, "protection from ", creature->protection & ~base->protection, LAST_QUALITY,
              protection_name);
    for (size_t type = 0; type < magic_type_count; type++)
        if (types_hold(creature->protection_types, type) &&
            !types_hold(base->protection_types, type))
            list(lister, "protection from %s", type_plural(type).string);
}

static void list_keyword(const Lister *lister, const Keyword *keyword) {
    int32_t amount = keyword_amount(keyword, lister->creature);
    if (amount == 0) return;
    amount -= keyword_amount(keyword, lister->base);
    if (keyword->parameter == PARAMETER_QUALITY) {
        list_protection(lister);
    } else if (keyword->parameter == PARAMETER_LAND) {
        list_bits(lister, "", lister->creature->landwalk & ~lister->base->landwalk, LAST_LAND,
                  landwalk_name);
    } else if (amount > 0 && keyword->parameter == PARAMETER_NUMBER) {
        list(lister, "%s %" PRId32, keyword->name, amount);
    } else if (amount > 1) {
        list(lister, "%s %" PRId32 " times", keyword->name, amount);
    } else if (amount == 1) {
        list(lister, "%s", keyword->name);
    }
}

static void list_counters(const Lister *lister, int64_t count, const char *kind) {
    if (count > 0) list(lister, "%" PRId64 " %s counter%s", count, kind, plural(count));
}

static void list_condition(const Lister *lister) {
    const Permanent *creature = lister->creature;
    list_counters(lister, creature->counters, "+1/+1");
    list_counters(lister, -(int64_t)creature->counters, "-1/-1");
    list_counters(lister, creature->shields, "shield");
    for (const Mark *mark = creature->marks; mark < creature->marks + MARK_KINDS; mark++)
        list_counters(lister, mark->count, mark->name);
    if (creature->power_change || creature->toughness_change)
        list(lister, "%+" PRId64 "/%+" PRId64 " until end of turn", creature->power_change,
             creature->toughness_change);
    if (creature->damage) list(lister, "%" PRId64 " damage", creature->damage);
    list_bits(lister, "", creature->states & ~lister->base->states & ~(uint32_t)ARB_MAGIC_HOME,
              LAST_TYPED_STATE, creature_state_name);
    list_bits(lister, "chosen ", creature->chosen_colours, ARB_MAGIC_GREEN, quality_name);
    if (creature->chosen_type) list(lister, "chosen %s", magic_types[creature->chosen_type - 1]);
    if (creature->commander_damage)
        list(lister, "%" PRId64 " commander damage", creature->commander_damage);
}

static void list_groups(const Lister *lister, unsigned groups) {
    const Permanent *creature = lister->creature;
    if (groups & DESCRIBE_COLOURS) list_colours(lister);
    if (groups & DESCRIBE_TYPES) list_types(lister);
    for (size_t row = 0; groups & DESCRIBE_KEYWORDS && row < magic_keyword_count; row++)
        list_keyword(lister, &magic_keywords[row]);
    if (groups & DESCRIBE_CONDITION) list_condition(lister);
    if (!(groups & DESCRIBE_CHOICES)) return;
    if (creature->band) list(lister, "band %" PRIu32, creature->band);
    uint32_t rules = creature->rules & ~lister->base->rules;
    if (rules & RULE_HEXPROOF) list(lister, "hexproof");
    if (rules & RULE_SHROUD) list(lister, "shroud");
    if (rules & RULE_WARD) list(lister, "ward");
}

void creature_each_attribute(const Permanent *creature, unsigned groups, AttributeFn *take,
                             void *data) {
    list_groups(&(Lister){creature, &blank, take, data}, groups);
}

typedef struct {
    Out *out;
    const char *joint;
} Joiner;

static void join(void *data, const char *attribute) {
    Joiner *joiner = data;
    out_string(joiner->out, joiner->joint);
    out_string(joiner->out, attribute);
    joiner->joint = ", ";
}

void creature_write_attributes(Out *out, const Permanent *creature, unsigned groups,
                               const char *opening) {
    creature_each_attribute(creature, groups, join, &(Joiner){out, opening});
}

static void write_beyond(Out *out, const Permanent *permanent, const Permanent *base,
                         const char *opening) {
    Permanent typed = permanent_as_typed(permanent);
    Joiner joiner = {out, opening};
    Lister lister = {&typed, base, join, &joiner};
    list_groups(&lister, ~0U);
    if (permanent->worth != permanent_default_worth(permanent))
        list(&lister, "worth %" PRId32, permanent->worth);
}

void creature_write(Out *out, const Permanent *creature) {
    const Permanent *card = creature->printed ? creature->printed : &blank;
    Permanent typed = permanent_as_typed(creature);
    bool has_size = !creature->lacks_size && !(typed.kinds & KIND_NONCREATURE) &&
                    (!creature->printed || card->lacks_size || card->kinds & KIND_NONCREATURE ||
                     card->power != typed.power || card->toughness != typed.toughness);
    if (creature->name) out_untrusted(out, text_of(creature->name));
    const Face *face = creature->printed ? &card_of(creature)->face : &(Face){0};
    if (face->shares_name) out_string(out, " token");
    /* Before a size, a token's name would be only a label. */
    if (has_size && face->is_token) {
        out_format(out, ", %+" PRId64 "/%+" PRId64, (int64_t)typed.power - card->power,
                   (int64_t)typed.toughness - card->toughness);
    } else if (has_size) {
        out_format(out, "%s%" PRId32 "/%" PRId32, creature->name ? " " : "", typed.power,
                   typed.toughness);
    }
    write_beyond(out, creature, card, has_size && !face->is_token ? " " : ", ");
}

void attachment_write(Out *out, const Position *position, Reference attachment) {
    const Permanent *permanent = position_permanent(position, attachment);
    Permanent base = *permanent->printed;
    base.kinds |= KIND_NONCREATURE;
    out_string(out, attachment.role == permanent->bearer.role ? "" : "opponent's ");
    out_untrusted(out, text_of(permanent->name));
    Out more = {0};
    write_beyond(&more, permanent, &base, " (");
    out_bytes(out, more.bytes, more.size);
    if (more.size > 0) out_char(out, ')');
    out_free_draft(&more, out);
}

void attachments_write(Out *out, const Position *position, Reference bearer) {
    for (Reference at = {0};
         position_permanent(position, bearer)->link && position_next(position, &at);) {
        if (!references_match(position_permanent(position, at)->bearer, bearer)) continue;
        out_string(out, ", with ");
        attachment_write(out, position, at);
    }
}

void shares_write(Out *out, const Position *position, arb_magic_role role, size_t number,
                  size_t *next) {
    bool twice =
        creature_has(&position->players[role].creatures[number - 1], ARB_MAGIC_DOUBLE_STRIKE);
    for (; *next < position->share_count; ++*next) {
        const Share *share = &position->shares[*next];
        if (share->role != role) continue;
        if (share->source != number) return;
        bool second = twice && share->step == ARB_MAGIC_REGULAR_STEP;
        out_format(out, ", %sassigns %" PRId64 " to ", second ? "then " : "", share->amount);
        if (share->target) {
            out_integer(out, share->target);
        } else {
            out_string(out, "player");
        }
    }
}
