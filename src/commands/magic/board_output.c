#include "commands/magic/board_output.h"

#include "magic/model/qualities.h"
#include "magic/notation/describe.h"
#include "magic/notation/hand.h"
#include "magic/rules/text/doubts.h"

static void print_size(Out *out, const Permanent *creature) {
    out_integer(out, creature_power(creature));
    out_char(out, '/');
    out_integer(out, creature_toughness(creature));
}

void creature_print_label(Out *out, const Permanent *creature) {
    if (creature->name) {
        out_untrusted(out, text_of(creature->name));
    } else if (creature->kinds & KIND_NONCREATURE) {
        out_string(out, creature->land_types ? land_name(creature->land_types) : "land");
    } else {
        print_size(out, creature);
    }
}

void creature_print_summary(Out *out, const Permanent *creature) {
    if (creature->name) {
        creature_print_label(out, creature);
        out_char(out, ' ');
    }
    print_size(out, creature);
    creature_write_attributes(out, creature, DESCRIBE_KEYWORDS, " ");
}

static void add_attribute(void *json, const char *attribute) {
    json_add_string(json, NULL, attribute);
}

static void add_group(Json *json, const char *key, const Permanent *creature, unsigned group) {
    json_open_array(json, key);
    creature_each_attribute(creature, group, add_attribute, json);
    json_close(json);
}

void creature_add_traits_json(Json *json, const Permanent *creature) {
    add_group(json, "colours", creature, DESCRIBE_COLOURS);
    add_group(json, "types", creature, DESCRIBE_TYPES);
    add_group(json, "keywords", creature, DESCRIBE_KEYWORDS);
}

bool permanent_has_unread_text(const Permanent *permanent) {
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next)
        if (ability_is_in_doubt(ability)) return true;
    return false;
}

const Fact *fact_given_after(const Player *player, const Fact *earlier) {
    const Fact *fact = player->facts == earlier ? NULL : player->facts;
    while (fact && fact->next != earlier) fact = fact->next;
    return fact;
}

/* A board that is written out has the notation. */
typedef struct {
    Json *json;
    const Position *position;
    bool has_notation;
    Out scratch;
    size_t share;
} Writer;

static void add_unread(Json *json, const Permanent *permanent) {
    const char *last = NULL;
    json_add_bool(json, "unmodelled", permanent_has_unread_text(permanent));
    if (!permanent_has_unread_text(permanent)) return;
    json_open_array(json, "unread");
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next) {
        if (!ability_is_in_doubt(ability) || ability->text.at == last) continue;
        json_add_text(json, NULL, ability->text);
        last = ability->text.at;
    }
    json_close(json);
}

/* What permanents have whether or not they are attached. */
static void add_status(Json *json, const Permanent *permanent) {
    add_group(json, "condition", permanent, DESCRIBE_CONDITION);
    add_unread(json, permanent);
    if (permanent->kinds & KIND_EQUIPMENT) json_add_bool(json, "equipment", true);
}

static void add_attachments(Writer *writer, Reference bearer) {
    const Position *position = writer->position;
    if (!position_permanent(position, bearer)->link) return;
    json_open_array(writer->json, "attachments");
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *attachment = position_permanent(position, at);
        if (!references_match(attachment->bearer, bearer)) continue;
        json_open_object(writer->json, NULL);
        json_add_string(writer->json, "name", attachment->name);
        json_add_string(writer->json, "side", role_player(at.role));
        add_status(writer->json, attachment);
        attachment_write(&writer->scratch, position, at);
        json_add_written(writer->json, "notation", &writer->scratch);
        json_close(writer->json);
    }
    json_close(writer->json);
}

static void add_notation(Writer *writer, Reference reference, bool is_bare) {
    size_t share = writer->share;
    creature_write(&writer->scratch, position_permanent(writer->position, reference));
    if (!is_bare) attachments_write(&writer->scratch, writer->position, reference);
    if (reference.number < FIRST_NONCREATURE)
        shares_write(&writer->scratch, writer->position, reference.role, reference.number,
                     is_bare ? &share : &writer->share);
    json_add_written(writer->json, is_bare ? "bare_notation" : "notation", &writer->scratch);
}

static void add_permanent(Writer *writer, Reference reference) {
    const Permanent *permanent = position_permanent(writer->position, reference);
    creature_add_traits_json(writer->json, permanent);
    add_status(writer->json, permanent);
    add_attachments(writer, reference);
    if (!writer->has_notation) return;
    if (permanent->link) add_notation(writer, reference, true);
    add_notation(writer, reference, false);
}

static void add_more_blocks(Json *json, const Position *position, Reference blocker) {
    if (blocker.role != ARB_MAGIC_DEFENDING || position->more_block_count == 0) return;
    json_open_array(json, "also_blocks");
    for (size_t at = 0; at < position->more_block_count; at++)
        if (position->more_blocks[at].blocker == blocker.number)
            json_add_integer(json, NULL, position->more_blocks[at].attacker);
    json_close(json);
}

static void add_creature(Writer *writer, Reference reference) {
    Json *json = writer->json;
    const Permanent *creature = position_permanent(writer->position, reference);
    json_open_object(json, NULL);
    json_add_integer(json, "number", reference.number);
    json_add_string(json, "name", creature->name);
    creature_print_label(&writer->scratch, creature);
    json_add_written(json, "label", &writer->scratch);
    json_add_integer(json, "power", creature_power(creature));
    json_add_integer(json, "toughness", creature_toughness(creature));
    json_add_integer(json, "worth", creature->worth);
    json_add_integer(json, "band", creature->band);
    json_add_integer(json, "blocks", creature->blocks);
    add_more_blocks(json, writer->position, reference);
    if (creature->more_blocks) json_add_integer(json, "can_block", 1 + creature->more_blocks);
    json_add_bool(json, "home", creature_is(creature, ARB_MAGIC_HOME));
    add_permanent(writer, reference);
    json_close(json);
}

static void add_totals(Json *json, const Player *player) {
    json_add_integer(json, "life", player->life);
    json_add_integer(json, "poison", player->poison);
    json_open_array(json, "lands");
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1)
        if (player->lands & land) json_add_string(json, NULL, land_name(land));
    json_close(json);
    json_open_array(json, "land_counts");
    for (size_t kind = 0; kind < LAND_KIND_COUNT; kind++) {
        if (player->land_counts[kind] == 0) continue;
        json_open_object(json, NULL);
        json_add_string(json, "name", magic_kinds_of_land[kind].name);
        json_add_integer(json, "count", player->land_counts[kind]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "facts");
    for (const Fact *fact = NULL; (fact = fact_given_after(player, fact));) {
        json_open_object(json, NULL);
        json_add_string(json, "name", fact->name);
        json_add_integer(json, "count", fact->value);
        json_close(json);
    }
    json_close(json);
}

static void add_hand(Writer *writer, const Player *player) {
    Json *json = writer->json;
    bool any = false;
    if (player->given_mana) json_add_string(json, "mana", player->given_mana->text);
    for (size_t at = 0; at < player->other_count; at++) {
        if (!creature_is(&player->others[at], STATE_IN_HAND)) continue;
        if (!any) json_open_array(json, "hand");
        any = true;
        json_open_object(json, NULL);
        json_add_string(json, "name", player->others[at].name);
        hand_card_write(&writer->scratch, &player->others[at]);
        json_add_written(json, "notation", &writer->scratch);
        json_close(json);
    }
    if (any) json_close(json);
}

static void add_side(Writer writer, arb_magic_role role) {
    Json *json = writer.json;
    const Player *player = &writer.position->players[role];
    json_open_object(json, role_player(role));
    add_totals(json, player);
    add_hand(&writer, player);
    json_open_array(json, "creatures");
    for (uint32_t number = 1; number <= player->creature_count; number++)
        add_creature(&writer, (Reference){role, number});
    json_close(json);
    json_open_array(json, "permanents");
    for (uint32_t at = 0; at < player->other_count; at++) {
        if (!permanent_is_listed_apart(&player->others[at])) continue;
        json_open_object(json, NULL);
        json_add_string(json, "name", player->others[at].name);
        add_permanent(&writer, (Reference){role, FIRST_NONCREATURE + at});
        json_close(json);
    }
    json_close(json);
    json_close(json);
    out_free_draft(&writer.scratch, json->out);
}

void board_add_players_json(Json *json, const Position *position) {
    add_side((Writer){json, position, true}, ARB_MAGIC_ATTACKING);
    add_side((Writer){json, position, true}, ARB_MAGIC_DEFENDING);
}

void board_add_json(Json *json, const Position *position) {
    json_open_object(json, "board");
    add_side((Writer){json, position}, ARB_MAGIC_ATTACKING);
    add_side((Writer){json, position}, ARB_MAGIC_DEFENDING);
    json_close(json);
}
