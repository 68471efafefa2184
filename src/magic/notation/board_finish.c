#include "magic/notation/board_finish.h"

#include "magic/model/check.h"
#include "magic/model/footprint.h"
#include "magic/model/worth.h"
#include "magic/notation/hand.h"
#include "magic/notation/unplayed.h"
#include "magic/notation/words/phrases.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/text/doubts.h"
#include "magic/rules/text/evaluate.h"
#include "magic/rules/text/relevance.h"

enum { FACT_LIMIT = 64, RECENT_KINDS = 64 };

static size_t fact_count(const Player *player) {
    size_t count = 0;
    for (const Fact *fact = player->facts; fact; fact = fact->next) count++;
    return count;
}

/* The number may stand first or last. */
static arb_status cut_value(Text *name, int64_t *value, Refusal *error) {
    Text rest = *name, number = scan_field(&rest, " \t");
    if (text_is(number, "no") || text_is(number, "not")) {
        *value = 0;
    } else if (!is_digit(scan_peek(&number))) {
        number = (Text){name->end, name->end};
        while (number.at > name->at && is_digit(number.at[-1])) number.at--;
        rest = (Text){name->at, number.at};
        while (!text_empty(rest) && strchr(" \t:=", rest.end[-1])) rest.end--;
    }
    *name = text_trim(rest);
    return is_digit(scan_peek(&number))
               ? text_to_integer(number, "a fact", 0, INT32_MAX, value, error)
               : ARB_OK;
}

arb_status fact_read(Text text, CardDatabase *database, Player *player, Refusal *error) {
    Fact fact = {.value = 1, .next = player->facts};
    Text name = text_trim(text);
    TRY(cut_value(&name, &fact.value, error));
    if (!is_letter(scan_peek(&name)) || memchr(name.at, '#', text_size(name)) ||
        text_size(name) > NAME_LIMIT)
        return REFUSE(error, ARB_SYNTAX, "malformed-fact",
                      "a fact is written as in \"7 cards in graveyard\" or \"monarch\", not {text}",
                      text);
    if (fact_count(player) == FACT_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-facts", "a player may have at most {most} facts",
                      FACT_LIMIT);
    if (!(fact.name = arena_string(&database->board, name))) return REFUSE_MEMORY(error);
    for (const Fact *earlier = player->facts; earlier; earlier = earlier->next)
        if (fact_names_match(earlier->name, fact.name))
            return REFUSE(error, ARB_SYNTAX, "fact-twice", "the fact {text} is given twice", name);
    const Fact *added = arena_copy(&database->board, &fact, sizeof fact);
    if (added) player->facts = added;
    return added ? ARB_OK : REFUSE_MEMORY(error);
}

typedef struct {
    const Fact *fact;
    bool is_used;
} FactUse;

static void note_fact_term(void *data, const Test *test, const Amount *amount) {
    FactUse *use = data;
    Player player = {.facts = &(Fact){use->fact->name, use->fact->value}};
    int64_t value;
    (void)test;
    use->is_used |= amount && amount->kind == AMOUNT_FACT &&
                    (fact_names_match(amount->name, use->fact->name) ||
                     (strcmp(amount->name, STARTING_LIFE_FACT) != 0 &&
                      player_fact(&player, amount->name, &value)));
}

static void note_fact_use(void *data, const Permanent *permanent) {
    FactUse *use = data;
    use->is_used |= (permanent->attack_cost || permanent->block_cost) &&
                    fact_names_match(use->fact->name, MANA_FACT);
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next) {
        ability_each_term(ability, note_fact_term, data);
        ability_each_traits(ability, note_fact_use, data);
    }
}

static void warn_of_unused_facts(const Position *position, Warnings *warnings) {
    for (const Player *player = position->players; player < position->players + PLAYER_COUNT;
         player++) {
        for (FactUse use = {player->facts}; use.fact; use = (FactUse){use.fact->next}) {
            for (Reference at = {0}; !use.is_used && position_next(position, &at);)
                note_fact_use(&use, position_permanent(position, at));
            if (use.is_used) continue;
            Refusal *warning = warnings_add(warnings);
            REFUSAL_SET(warning, ARB_OK, "fact-not-used", "no card on this board asks for {text}",
                        text_of(use.fact->name));
            if (fact_names_match(use.fact->name, MANA_FACT))
                REFUSAL_APPEND(warning, "; it pays only for attacking and blocking");
        }
    }
}

static bool has_text(const Position *position) {
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        if (permanent->abilities || permanent_can(permanent, CAN_TRIGGER) ||
            permanent->bearer.number || creature_is(permanent, STATE_IN_HAND | STATE_SUPPOSED))
            return true;
    }
    return position->more_block_count > 0 || position->skips_opening || position->plays;
}

static arb_status check_size(const Position *position, Refusal *error) {
    size_t active[PLAYER_COUNT] = {0};
    for (Reference at = {0}; position_next(position, &at);)
        active[at.role] += permanent_has_live_text(position_permanent(position, at));
    for (size_t role = 0; active[0] + active[1] > 0 && role < PLAYER_COUNT; role++)
        if (active[role] > TEXT_CARD_LIMIT ||
            player_permanent_count(&position->players[role]) > TEXT_BOARD_LIMIT)
            return REFUSE(error, ARB_LIMIT, "too-much-text",
                          "where rules text can act in the combat, a side may have at most {most} "
                          "permanents, {with_text} of them with such text",
                          TEXT_BOARD_LIMIT, TEXT_CARD_LIMIT);
    return ARB_OK;
}

static Permanent land_of_kind(size_t row, uint32_t count) {
    uint32_t lands = 1U << row | magic_kinds_of_land[row].also;
    Permanent land = {.kinds = KIND_NONCREATURE,
                      .qualities = ARB_MAGIC_LAND,
                      .cost = "",
                      .copies = count - 1,
                      .land_types = lands & ((2 * ARB_MAGIC_FOREST - 1) | ARB_MAGIC_DESERT |
                                             ARB_MAGIC_NONBASIC_LAND)};
    if (lands & (2 * ARB_MAGIC_FOREST - 1)) land.kinds |= KIND_BASIC;
    if (lands & ARB_MAGIC_SNOW_LAND) land.qualities |= ARB_MAGIC_SNOW;
    if (lands & ARB_MAGIC_LEGENDARY_LAND) land.qualities |= ARB_MAGIC_LEGENDARY;
    if (lands & ARB_MAGIC_ARTIFACT_LAND) land.qualities |= ARB_MAGIC_ARTIFACT;
    return land;
}

static arb_status add_lands(Position *position, arb_magic_role role, Refusal *error) {
    for (size_t row = 0; row < LAND_KIND_COUNT; row++) {
        uint32_t count = position->players[role].land_counts[row];
        Permanent land = land_of_kind(row, count);
        if (count > 0) TRY(position_add_noncreature(position, role, &land, error));
    }
    return ARB_OK;
}

/* Permanents that are alike share their own traits, so that they compare as equal. */
static arb_status keep_own_traits(Position *position, Arena *arena, Refusal *error) {
    const Permanent *recent[RECENT_KINDS] = {0};
    size_t kinds = 0;
    for (Reference at = {0}; position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        for (size_t kind = 0; kind < RECENT_KINDS && recent[kind] && !permanent->own; kind++)
            if (recent[kind]->name == permanent->name &&
                recent[kind]->lacks_size == permanent->lacks_size &&
                traits_compare(recent[kind], permanent) == 0)
                permanent->own = recent[kind];
        if (!permanent->own)
            permanent->own = recent[kinds++ % RECENT_KINDS] =
                arena_copy(arena, permanent, sizeof *permanent);
        if (!permanent->own) return REFUSE_MEMORY(error);
        if (permanent->bearer.number)
            position_permanent(position, permanent->bearer)->link = ++position->clock;
    }
    return ARB_OK;
}

static arb_status ask_for_size(const Position *position, Reference creature, const Doubts *doubts,
                               Refusal *error) {
    const Permanent *permanent = position_permanent(position, creature);
    const Doubt *doubt = doubts->items, *end = doubts->items ? doubt + doubts->count : NULL;
    while (doubt < end && !(doubt->ability->defines_size &&
                            position_permanent(position, doubt->holder)->name == permanent->name &&
                            doubt->holder.role == creature.role && doubt->kind != DOUBT_OUTDATED))
        doubt++;
    if (doubt == end && creature_toughness(permanent) > 0) return ARB_OK;
    const Face *face = &card_of(permanent)->face;
    REFUSAL_SET(error, ARB_UNKNOWN, "variable-card-size",
                "{card} is {power}/{toughness}; give its size now, as in \"{example} 4/5\"",
                face->name, face->power, face->toughness, face->name);
    if (doubt < end && doubt->kind == DOUBT_FACT)
        REFUSAL_APPEND(error, ", or give the {side}'s fact \"{fact}\"", role_player(doubt->role),
                       doubt->name);
    if (doubt == end) REFUSAL_APPEND(error, ", or give what it counts");
    refusal_in_creature(error, creature.role, creature.number, NULL);
    return ARB_UNKNOWN;
}

static arb_status settle_sizes(Position *position, Refusal *error) {
    Doubts doubts = {0};
    arb_status status = ARB_OK;
    bool has_doubts = false;
    for (Reference at = {0}; status == ARB_OK && position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        if (!permanent->lacks_size) continue;
        if (!has_doubts) status = doubts_find(position, ALL_DECLARED, NULL, &doubts, error);
        has_doubts = true;
        if (status == ARB_OK) status = ask_for_size(position, at, &doubts, error);
        if (permanent->worth == WORTH_TO_COME)
            permanent->worth = permanent_default_worth(permanent);
    }
    doubts_free(&doubts);
    return status;
}

/* A size that is typed for a * is the one that it has now. False if there is none. */
static bool follow_typed_sizes(Position *position) {
    bool any = false;
    for (size_t at = 0; at < position->own_holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        const Change *change = holding->ability->changes;
        Permanent *creature = position_permanent(position, holding->holder);
        Scope scope = {position, holding->holder, .affected = holding->holder};
        if (!holding->ability->defines_size || creature->lacks_size || !change) continue;
        if (change->power)
            creature->size_offsets[0] =
                (int32_t)amount_clamp(creature->own->power - amount_value(&scope, change->power));
        if (change->toughness)
            creature->size_offsets[1] = (int32_t)amount_clamp(
                creature->own->toughness - amount_value(&scope, change->toughness));
        any = creature->follows_size = true;
    }
    return any;
}

/* A creature's first shares are for its first strike, which may have been granted. */
static void settle_shares(Position *position) {
    for (size_t at = 0; at < position->share_count; at++) {
        Share *share = &position->shares[at];
        const Permanent *creature =
            position_permanent(position, (Reference){share->role, share->source});
        if (creature_strikes_first(creature) != creature_strikes_first(creature->own))
            share->step = creature_strikes_first(creature) ? ARB_MAGIC_FIRST_STRIKE_STEP
                                                           : ARB_MAGIC_REGULAR_STEP;
    }
}

static void warn_of_no_lands(const Position *position, Warnings *warnings) {
    bool has_lands = player_lands(&position->players[0]) || player_lands(&position->players[1]);
    for (size_t at = 0; !has_lands && at < position->own_holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        if (!holding->ability->footprint.counts_lands) continue;
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "no-lands-given",
                    "{card} looks at lands, and this board has none",
                    position_permanent(position, holding->holder)->name);
        return;
    }
}

static arb_status finish(Position *position, CardDatabase *database, Refusal *error) {
    warn_of_unused_facts(position, database->warnings);
    if (!database->is_only_shown && !unplayed_add_to_board(position, &database->board))
        return REFUSE_MEMORY(error);
    if (!has_text(position)) {
        for (Reference at = {0}; !database->is_only_shown && position_next(position, &at);)
            permanent_forget_text(position_permanent(position, at));
        return ARB_OK;
    }
    TRY(check_size(position, error));
    if (!database->keyword_abilities)
        database->keyword_abilities = keyword_abilities_read(&database->arena);
    if (!(position->keyword_abilities = database->keyword_abilities)) return REFUSE_MEMORY(error);
    TRY(add_lands(position, ARB_MAGIC_ATTACKING, error));
    TRY(add_lands(position, ARB_MAGIC_DEFENDING, error));
    TRY(keep_own_traits(position, &database->board, error));
    TRY(relevance_start(position, error));
    if (follow_typed_sizes(position)) TRY(relevance_start(position, error));
    warn_of_no_lands(position, database->warnings);
    warn_of_idle_cards(position, database->warnings);
    settle_shares(position);
    return settle_sizes(position, error);
}

static arb_status read_once(BoardFn *read, void *data, Position *position, CardDatabase *database,
                            Refusal *error) {
    TRY(read(data, error));
    TRY(finish(position, database, error));
    return position_check(position, error);
}

static bool says_dead(const Refusal *refusal) {
    static const char *const codes[] = {"no-toughness", "no-toughness-with-counters",
                                        "already-dead", "card-needs-counters"};
    for (size_t at = 0; at < COUNT_OF(codes); at++)
        if (!strcmp(refusal->code, codes[at])) return true;
    return false;
}

/* A creature is refused as dead where it is read, so that the refusal has its line. But a later
 * card may keep it alive, and then the second reading stands. */
arb_status board_read_whole(BoardFn *read, void *data, Position *position, CardDatabase *database,
                            Refusal *error) {
    size_t warned = warnings_count(database->warnings);
    Refusal first, second;
    arb_status status = read_once(read, data, position, database, &first);
    if (status != ARB_OK && says_dead(&first) && position_is_plain(position)) {
        position_free(position);
        if (database->warnings) database->warnings->count = warned;
        database->is_lenient = true;
        arb_status again = read_once(read, data, position, database, &second);
        database->is_lenient = false;
        if (again == ARB_OK) return ARB_OK;
        if (!position_is_plain(position)) first = second;
        status = first.status;
    }
    if (status != ARB_OK && error) *error = first;
    return status;
}
