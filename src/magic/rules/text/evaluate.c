#include "magic/rules/text/evaluate.h"

#include "magic/model/creature_types.h"

static bool find_single(const Scope *scope, const Noun *noun, Reference *found) {
    const Trigger *trigger = scope->trigger;
    switch (noun->kind) {
    case NOUN_SELF: *found = scope->self; return true;
    case NOUN_BEARER:
        *found = position_permanent(scope->position, scope->self)->bearer;
        return found->number != 0;
    case NOUN_SUBJECT:
    case NOUN_OTHER:
        if (!trigger) return false;
        *found = noun->kind == NOUN_SUBJECT ? trigger->happening.subject : trigger->happening.other;
        return true;
    case NOUN_AFFECTED: *found = scope->affected; return true;
    case NOUN_CANDIDATE: *found = scope->candidate; return true;
    case NOUN_CHOSEN:
        if (!trigger || !(trigger->filled >> noun->slot & 1)) return false;
        *found = trigger->slots[noun->slot];
        return true;
    case NOUN_YOU: *found = (Reference){scope->self.role}; return true;
    case NOUN_OPPONENT: *found = (Reference){role_other(scope->self.role)}; return true;
    case NOUN_CHOOSER:
        *found = (Reference){trigger ? trigger->chooser : scope->self.role};
        return true;
    case NOUN_ACTIVE_PLAYER: *found = (Reference){ARB_MAGIC_ATTACKING}; return true;
    case NOUN_DEFENDING_PLAYER: *found = (Reference){ARB_MAGIC_DEFENDING}; return true;
    default: {
        Cursor cursor = {0};
        bool any = noun_next(scope, noun->of, &cursor);
        *found = (Reference){cursor.member.role};
        return any;
    }
    }
}

bool noun_holds(const Scope *scope, const Noun *noun, Reference reference) {
    const Permanent *permanent =
        reference.number ? position_permanent(scope->position, reference) : NULL;
    Reference found;
    switch (noun->kind) {
    case NOUN_ALL:
        return (!permanent || permanent_is_present(permanent)) &&
               test_passes(scope, noun->test, reference);
    case NOUN_MADE:
        return permanent && scope->trigger && creature_is(permanent, STATE_MADE) &&
               permanent->timestamp >= scope->trigger->first_made &&
               permanent->timestamp <= scope->trigger->last_made;
    case NOUN_BOTH:
        return noun_holds(scope, noun->of, reference) || noun_holds(scope, noun->also, reference);
    default: return find_single(scope, noun, &found) && references_match(found, reference);
    }
}

bool noun_next(const Scope *scope, const Noun *noun, Cursor *cursor) {
    if (noun_is_single(noun))
        return cursor->step++ == 0 && find_single(scope, noun, &cursor->member);
    for (;;) {
        if (cursor->step < PLAYER_COUNT) {
            cursor->member = (Reference){(arb_magic_role)cursor->step++};
        } else {
            if (cursor->step++ == PLAYER_COUNT) cursor->member = (Reference){0};
            if (!position_next(scope->position, &cursor->member)) return false;
        }
        if (noun_holds(scope, noun, cursor->member)) return true;
    }
}

bool is_in_combat_now(const Position *position, Reference reference) {
    if (!reference.number || reference.number >= FIRST_NONCREATURE) return false;
    const Permanent *creature = position_permanent(position, reference);
    return reference.role == ARB_MAGIC_ATTACKING
               ? position->players[reference.role].has_attacked && creature_attacks(creature)
               : position->has_blocked && creature_blocks(creature);
}

/* A changeling has every creature type (702.73a). */
static bool has_type(const Permanent *permanent, size_t type) {
    return creature_has(permanent, ARB_MAGIC_CHANGELING) || types_hold(permanent->types, type);
}

static bool share_a_type(const Permanent *one, const Permanent *other) {
    uint64_t shared = 0, any[2] = {creature_has(one, ARB_MAGIC_CHANGELING),
                                   creature_has(other, ARB_MAGIC_CHANGELING)};
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++) {
        shared |= one->types[word] & other->types[word];
        any[0] |= one->types[word];
        any[1] |= other->types[word];
    }
    return shared || (any[0] && creature_has(other, ARB_MAGIC_CHANGELING)) ||
           (any[1] && creature_has(one, ARB_MAGIC_CHANGELING));
}

static bool has_damaged(const Position *position, Reference source, Reference target) {
    for (size_t at = 0; at < position->memory_count; at++) {
        const Memory *memory = &position->memories[at];
        if (memory->kind == MEMORY_DAMAGE &&
            references_match(memory->trigger.happening.subject, source) &&
            references_match(memory->trigger.happening.other, target))
            return true;
    }
    return false;
}

/* One that has died is still known to have fought (608.2h). */
static bool fights(const Position *position, Reference one, Reference other) {
    if (one.role == other.role || !position->has_blocked || !is_in_combat_now(position, one) ||
        !other.number || other.number >= FIRST_NONCREATURE)
        return false;
    if (!is_in_combat_now(position, other) &&
        permanent_is_present(position_permanent(position, other)))
        return false;
    return one.role == ARB_MAGIC_ATTACKING ? creatures_meet(position, one.number, other.number)
                                           : creatures_meet(position, other.number, one.number);
}

static bool is_related(const Position *position, TestKind kind, Reference one, Reference other) {
    if (kind == TEST_HAS_DAMAGED) return has_damaged(position, one, other);
    if (!other.number) return false;
    const Permanent *first = position_permanent(position, one),
                    *second = position_permanent(position, other);
    switch (kind) {
    case TEST_SHARES_COLOUR: return creature_colours(first) & creature_colours(second);
    case TEST_SHARES_TYPE: return share_a_type(first, second);
    case TEST_FIGHTS: return fights(position, one, other);
    case TEST_ATTACHED_TO: return references_match(first->bearer, other);
    default: return has_damaged(position, other, one);
    }
}

static bool bears(const Scope *scope, const Test *test, Reference candidate) {
    for (Reference at = {0}; position_next(scope->position, &at);) {
        const Permanent *permanent = position_permanent(scope->position, at);
        if (references_match(permanent->bearer, candidate) && permanent_is_present(permanent) &&
            test_passes(scope, test, at))
            return true;
    }
    return false;
}

static bool permanent_passes(const Scope *scope, const Test *test, Reference candidate) {
    const Position *position = scope->position;
    const Permanent *permanent = position_permanent(position, candidate);
    bool attacks = candidate.role == ARB_MAGIC_ATTACKING;
    switch (test->kind) {
    case TEST_PERMANENT: return true;
    case TEST_QUALITY: return permanent_qualities(permanent) & test->value;
    case TEST_KIND: return permanent->kinds & test->value;
    case TEST_TYPE: return has_type(permanent, (size_t)test->value);
    case TEST_LAND: return permanent_lands(permanent) & test->value;
    case TEST_STATE: return permanent->states & test->value;
    case TEST_KEYWORD: return keyword_amount(&magic_keywords[test->value], permanent) > 0;
    case TEST_NAMED: return permanent->name && !strcmp(permanent->name, test->name);
    case TEST_CHOSEN_COLOUR:
        return creature_colours(permanent) &
               position_permanent(position, scope->self)->chosen_colours;
    case TEST_CHOSEN_TYPE: {
        size_t chosen = position_permanent(position, scope->self)->chosen_type;
        return chosen && has_type(permanent, chosen - 1);
    }
    case TEST_ATTACKING: return attacks && is_in_combat_now(position, candidate);
    case TEST_BLOCKING: return !attacks && is_in_combat_now(position, candidate);
    case TEST_BLOCKED:
    case TEST_UNBLOCKED:
        return attacks && position->has_blocked && is_in_combat_now(position, candidate) &&
               permanent->blocked == (test->kind == TEST_BLOCKED);
    case TEST_BEARS: return bears(scope, test->first, candidate);
    case TEST_DAMAGED: return permanent->was_damaged || permanent->damage > 0;
    default:
        for (Cursor other = {0}; noun_next(scope, test->noun, &other);)
            if (is_related(position, test->kind, candidate, other.member)) return true;
        return false;
    }
}

bool test_passes(const Scope *scope, const Test *test, Reference candidate) {
    if (!test) return true;
    switch (test->kind) {
    case TEST_AND:
        return test_passes(scope, test->first, candidate) &&
               test_passes(scope, test->second, candidate);
    case TEST_OR:
        return test_passes(scope, test->first, candidate) ||
               test_passes(scope, test->second, candidate);
    case TEST_NOT: return !test_passes(scope, test->first, candidate);
    case TEST_OF:
        for (Cursor cursor = {0}; noun_next(scope, test->noun, &cursor);)
            if (test_passes(scope, test->first, cursor.member)) return true;
        return false;
    case TEST_AT_LEAST: {
        Scope inner = *scope;
        inner.candidate = candidate;
        return amount_value(&inner, test->amount) >= amount_value(&inner, test->than);
    }
    case TEST_DONE: return scope->trigger && scope->trigger->done;
    case TEST_HIDDEN: return true; /* so that whatever may follow is seen to */
    case TEST_IS: return noun_holds(scope, test->noun, candidate);
    case TEST_CONTROLLED_BY:
        return candidate.number && noun_holds(scope, test->noun, (Reference){candidate.role});
    case TEST_PLAYER: return !candidate.number;
    case TEST_ACTIVE: return candidate.role == ARB_MAGIC_ATTACKING;
    default: return candidate.number && permanent_passes(scope, test, candidate);
    }
}

/* Each symbol counts once for devotion, and by its first number for mana value (202.3, 700.5). */
static int64_t cost_total(const char *cost, uint32_t colours) {
    int64_t total = 0;
    for (Text rest = text_of(cost ? cost : ""); scan_char(&rest, '{');) {
        Text symbol = scan_field(&rest, "}");
        uint64_t number;
        uint32_t has = 0;
        for (size_t bit = 0; bit < strlen(COLOUR_LETTERS); bit++)
            has |= memchr(symbol.at, COLOUR_LETTERS[bit], text_size(symbol)) ? 1U << bit : 0;
        if (colours) {
            total += (has & colours) != 0;
        } else {
            total += scan_digits(&symbol, &number) ? (int64_t)(number % AMOUNT_LIMIT)
                                                   : !text_is(symbol, "X");
        }
    }
    return total;
}

int64_t amount_part(const Scope *scope, const Amount *amount, Reference member) {
    const Player *player = &scope->position->players[member.role];
    int64_t value = 0;
    switch (amount->kind) {
    case AMOUNT_LIFE: return player->life;
    case AMOUNT_POISON: return player->poison;
    case AMOUNT_LIFE_GAINED: return player->life_gained;
    case AMOUNT_LIFE_LOST: return player->life_lost;
    case AMOUNT_FACT: player_fact(player, amount->name, &value); return value;
    default: break;
    }
    if (!member.number) return amount->kind == AMOUNT_COUNT;
    const Permanent *permanent = position_permanent(scope->position, member);
    bool known = scope->in_layers || !permanent_is_present(permanent);
    switch (amount->kind) {
    case AMOUNT_POWER: return known ? permanent->known_power : creature_power(permanent);
    case AMOUNT_TOUGHNESS:
        return known ? permanent->known_toughness : creature_toughness(permanent);
    case AMOUNT_MANA_VALUE: return cost_total(permanent->cost, 0);
    case AMOUNT_DEVOTION: return cost_total(permanent->cost, (uint32_t)amount->number);
    case AMOUNT_COUNTERS: return permanent_counters(permanent, amount->name);
    case AMOUNT_COLOURS: return creature_colours(permanent);
    case AMOUNT_LAND_TYPES: return permanent_lands(permanent) & (2 * ARB_MAGIC_FOREST - 1);
    default: return 1 + (int64_t)permanent->copies;
    }
}

static int64_t count_dead(const Scope *scope, const Test *test) {
    int64_t count = 0;
    for (Reference at = {0}; position_next(scope->position, &at);) {
        const Permanent *permanent = position_permanent(scope->position, at);
        int64_t dead = permanent->dead_copies +
                       (!permanent_is_present(permanent) && permanent->zone == ZONE_GRAVEYARD);
        if (dead > 0 && test_passes(scope, test, at)) count += dead;
    }
    return count;
}

static int64_t add_up(const Scope *scope, const Amount *amount) {
    bool is_set = amount->kind == AMOUNT_COLOURS || amount->kind == AMOUNT_LAND_TYPES;
    int64_t total = amount->least ? AMOUNT_LIMIT : 0;
    for (Cursor cursor = {0}; noun_next(scope, amount->noun, &cursor);) {
        int64_t part = amount_part(scope, amount, cursor.member);
        total = is_set             ? total | part
                : amount->greatest ? most_of(total, part)
                : amount->least    ? least_of(total, part)
                                   : total + part;
    }
    return is_set ? __builtin_popcountll((uint64_t)total) : total;
}

static int64_t unclamped_value(const Scope *scope, const Amount *amount) {
    switch (amount->kind) {
    case AMOUNT_NUMBER: return amount->number;
    case AMOUNT_SUM:
        return amount_value(scope, amount->first) + amount_value(scope, amount->second);
    case AMOUNT_PRODUCT:
        /* The second is what is counted, which is taken as 0 when it is below that (107.1b). */
        return amount_value(scope, amount->first) * most_of(amount_value(scope, amount->second), 0);
    case AMOUNT_HALF: return amount_value(scope, amount->first) / 2;
    case AMOUNT_THAT_MUCH: return scope->trigger ? scope->trigger->happening.amount : 0;
    case AMOUNT_KEYWORD_N: return scope->trigger ? scope->trigger->keyword_n : 0;
    case AMOUNT_DEAD: return count_dead(scope, amount->noun->test);
    default: return add_up(scope, amount);
    }
}

int64_t amount_value(const Scope *scope, const Amount *amount) {
    return amount_clamp(unclamped_value(scope, amount));
}
