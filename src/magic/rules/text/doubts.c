#include "magic/rules/text/doubts.h"

#include "core/list.h"
#include "magic/model/footprint.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/declare/restrictions.h"
#include "magic/rules/text/forecast.h"
#include "magic/rules/text/relevance.h"
#include "magic/rules/text/sums.h"

#include <stdlib.h>

typedef struct {
    const Position *position;
    Declared declared;
    const Triggered *triggered;
    Doubts *doubts;
    bool of_next_turn;
    Outlook outlook;
    Reference holder;
    const Ability *ability;
    bool is_typed; /* the size that the ability gives, so that only its changing is in doubt */
    const Amount *stand_in; /* for what is not known, and so no fact that could be given */
} Finder;

void doubts_free(Doubts *doubts) { free(doubts->items); }

static bool names_match(const char *one, const char *other) {
    return one == other || (one && other && !strcmp(one, other));
}

static void add(Finder *finder, DoubtKind kind, const char *name, arb_magic_role role) {
    Doubts *doubts = finder->doubts;
    if (finder->is_typed && kind != DOUBT_OUTDATED) return;
    Doubt doubt = {finder->of_next_turn ? DOUBT_NEXT_TURN : kind, finder->holder, finder->ability,
                   name, role};
    for (size_t at = 0; at < doubts->count; at++) {
        const Doubt *earlier = &doubts->items[at];
        bool is_of_line = earlier->ability->text.at == doubt.ability->text.at,
             is_of_card = name && references_match(earlier->holder, doubt.holder),
             is_alike =
                 earlier->kind == kind && earlier->role == role && names_match(earlier->name, name);
        if ((is_of_line && finder->of_next_turn) || ((is_of_line || is_of_card) && is_alike))
            return;
    }
    Doubt *items = list_reserve(doubts->items, &doubts->capacity, doubts->count + 1, sizeof doubt);
    doubts->out_of_memory |= !items;
    if (items) (doubts->items = items)[doubts->count++] = doubt;
}

static bool may_be_meant(const Finder *finder, const Noun *noun, Reference reference) {
    return forecast_member(&(Forecast){&finder->outlook, finder->holder}, noun, reference) !=
               SURELY_NOT ||
           noun->kind == NOUN_CANDIDATE || noun->kind == NOUN_AFFECTED ||
           noun->kind == NOUN_OTHER ||
           (noun->kind == NOUN_CONTROLLER && noun->of->kind > NOUN_BEARER);
}

static void check_fact(Finder *finder, const Amount *amount) {
    int64_t value;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        if (!may_be_meant(finder, amount->noun, (Reference){role})) continue;
        if (!finder->is_typed &&
            !player_fact(&finder->position->players[role], amount->name, &value)) {
            add(finder, DOUBT_FACT, amount->name, role);
        } else if (amount->number & finder->position->relevance.possible || finder->of_next_turn) {
            add(finder, DOUBT_OUTDATED, amount->name, role);
        }
    }
}

static void check_costs(Finder *finder, const Amount *amount) {
    for (Reference at = {0}; position_next(finder->position, &at);) {
        const Permanent *permanent = position_permanent(finder->position, at);
        bool shows = amount->kind == AMOUNT_MANA_VALUE ||
                     creature_colours(permanent) & (uint32_t)amount->number;
        if (!permanent->cost && shows && !creature_is(permanent, ARB_MAGIC_TOKEN) &&
            may_be_meant(finder, amount->noun, at))
            add(finder, DOUBT_COST, NULL, ARB_MAGIC_ATTACKING);
    }
}

static void check_term(void *data, const Test *test, const Amount *amount) {
    Finder *finder = data;
    const Permanent *holder = position_permanent(finder->position, finder->holder);
    if (test && test->amount && !test->than) {
        finder->stand_in = test->amount;
        add(finder, DOUBT_OUTDATED, test->amount->name, finder->holder.role);
    }
    if (amount && amount->kind == AMOUNT_FACT && amount != finder->stand_in)
        check_fact(finder, amount);
    if (amount && (amount->kind == AMOUNT_MANA_VALUE || amount->kind == AMOUNT_DEVOTION))
        check_costs(finder, amount);
    if (test && test->kind == TEST_CHOSEN_COLOUR && !holder->chosen_colours)
        add(finder, DOUBT_CHOICE, "color", finder->holder.role);
    if (test && test->kind == TEST_CHOSEN_TYPE && !holder->chosen_type)
        add(finder, DOUBT_CHOICE, "type", finder->holder.role);
}

static bool pays(const Finder *finder, arb_magic_role role) {
    const Player *player = &finder->position->players[role];
    int64_t mana, cost = 0;
    for (size_t at = 0; at < player->creature_count; at++)
        cost += role == ARB_MAGIC_ATTACKING ? player->creatures[at].attack_cost
                                            : player->creatures[at].block_cost;
    return cost > 0 && finder->declared <= (Declared)role && !player_fact(player, MANA_FACT, &mana);
}

static void check_changes(Finder *finder, const Change *change) {
    for (; change; change = change->next) {
        if (change->kind == CHANGE_PROTECT && !change->noun)
            check_term(finder, &(Test){TEST_CHOSEN_COLOUR}, NULL);
        if (change->kind == CHANGE_ADD_TYPES && !change->traits)
            check_term(finder, &(Test){TEST_CHOSEN_TYPE}, NULL);
        if (change->kind != CHANGE_RULES) continue;
        if (change->traits->attack_cost && pays(finder, ARB_MAGIC_ATTACKING))
            add(finder, DOUBT_FACT, MANA_FACT, ARB_MAGIC_ATTACKING);
        if (change->traits->block_cost && pays(finder, ARB_MAGIC_DEFENDING))
            add(finder, DOUBT_FACT, MANA_FACT, ARB_MAGIC_DEFENDING);
    }
}

static bool faces_other_ward(const Finder *finder) {
    const Player *player = &finder->position->players[role_other(finder->holder.role)];
    uint32_t wards =
        RULE_WARD_OTHER |
        (mana_total(&finder->position->players[finder->holder.role].mana) ? RULE_WARD : 0U);
    for (size_t at = 0; at < player_permanent_count(player); at++)
        if (player_permanent_at(player, at)->rules & wards) return true;
    return false;
}

static bool has_action(const Action *action, ActionKind kind) {
    for (; action; action = action->next)
        if (action->kind == kind || has_action(action->body, kind) ||
            has_action(action->otherwise, kind))
            return true;
    return false;
}

/* What it returns to a hand could be cast again. */
static bool bounces(const Ability *trick) {
    for (const Mode *mode = trick->modes; mode; mode = mode->next)
        if (has_action(mode->actions, ACT_BOUNCE)) return true;
    return has_action(trick->cost->actions, ACT_BOUNCE);
}

static bool has_idle_creature(const Player *player) {
    for (size_t at = 0; at < player->creature_count; at++)
        if (attack_obstacle(&player->creatures[at])) return true;
    return false;
}

static bool gains_by_attacking(const Player *player) {
    for (size_t at = 0; at < player_permanent_count(player); at++) {
        const Permanent *permanent = player_permanent_at(player, at);
        if (permanent_can(permanent,
                          CAN_HELP_OTHER_ATTACKERS | CAN_HELP_LONE_ATTACKER | CAN_TRIGGER))
            return true;
        for (const Ability *ability = permanent->abilities; ability; ability = ability->next)
            if (ability->footprint.listens & (ON_COMBAT | ON_ATTACKS)) return true;
    }
    return false;
}

/* Nobody gets priority here at the beginning of combat. */
static bool matters_before_attacks(const Finder *finder) {
    const Ability *trick = finder->ability;
    const Player *players = finder->position->players;
    arb_magic_role role = finder->holder.role;
    if (finder->declared != NOTHING_DECLARED) return false;
    if ((finder->of_next_turn || role == ARB_MAGIC_ATTACKING) && trick->frees_attackers &&
        has_idle_creature(&players[role]))
        return true;
    return (finder->of_next_turn || role == ARB_MAGIC_DEFENDING) &&
           (trick->binds_attackers ||
            (trick->footprint.harms && gains_by_attacking(&players[role_other(role)])));
}

static bool lacks_x(const Finder *finder) {
    const Position *position = finder->position;
    if (!finder->ability->cost->x_count || !position->players[finder->holder.role].pays_no_mana)
        return false;
    for (const Play *play = position->plays; play; play = play->next)
        if (references_match(play->source, finder->holder) && play->x < 0) return true;
    return !position->plays && finder->ability->kind == ABILITY_OF_HAND;
}

static void check_trick(Finder *finder) {
    const Ability *trick = finder->ability;
    if (finder->of_next_turn && (trick->footprint.acts_later || bounces(trick)))
        add(finder, DOUBT_NEXT_TURN, NULL, ARB_MAGIC_ATTACKING);
    if (matters_before_attacks(finder))
        add(finder, DOUBT_BEFORE_ATTACKS, NULL, ARB_MAGIC_ATTACKING);
    if (lacks_x(finder)) add(finder, DOUBT_X, NULL, ARB_MAGIC_ATTACKING);
}

static bool has_triggered(const Triggered *triggered, const Ability *ability) {
    if (!triggered || ability->kind != ABILITY_TRIGGERED || triggered->count > TRIGGERED_LIMIT)
        return true;
    for (size_t at = 0; at < triggered->count; at++)
        if (triggered->abilities[at] == ability) return true;
    return false;
}

static void check_ability(Finder finder, const Ability *ability);

static void check_granted(void *data, const Permanent *traits) {
    const Finder *finder = data;
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        if (ability_may_matter(finder->position, ability)) check_ability(*finder, ability);
}

static void check_ability(Finder finder, const Ability *ability) {
    Footprint print = ability->footprint;
    if (!has_triggered(finder.triggered, ability)) return;
    /* A given play is refused if it was not read. */
    if (ability_is_trick(ability) && ability_effect_is_unread(ability) && finder.position->plays)
        return;
    finder.ability = ability;
    finder.is_typed =
        ability->defines_size && !position_permanent(finder.position, finder.holder)->lacks_size;
    if (ability_effect_is_unread(ability)) {
        add(&finder, DOUBT_UNREAD, NULL, ARB_MAGIC_ATTACKING);
        return;
    }
    ability_each_term(ability, check_term, &finder);
    check_changes(&finder, ability->changes);
    if (print.reads & ASPECT_LANDS && finder.position->relevance.possible & ON_LANDS &&
        !(print.causes & ON_TARGETED))
        add(&finder, DOUBT_OUTDATED, "lands", finder.holder.role);
    if (print.causes & ON_TARGETED && print.reads & ASPECT_CREATURES && faces_other_ward(&finder))
        add(&finder, DOUBT_WARD, NULL, ARB_MAGIC_ATTACKING);
    if (ability_is_trick(ability)) check_trick(&finder);
    ability_each_traits(ability, check_granted, &finder);
}

static void check_holdings(Finder finder) {
    finder.outlook =
        outlook_of(finder.position, ASPECT_FACTS | (finder.of_next_turn ? ASPECT_TURN : 0));
    for (size_t at = 0; at < finder.position->own_holding_count; at++) {
        finder.holder = finder.position->holdings[at].holder;
        const Holding *holding = &finder.position->holdings[at];
        if (holding->is_active || holding->ability->kind == ABILITY_OF_HAND)
            check_ability(finder, holding->ability);
    }
}

/* What such a payment would bring is not even read, so the ability may be among no holdings. */
static void check_payments(Finder finder) {
    const Position *position = finder.position;
    if (position->tricks == TRICKS_NONE ||
        !(mana_total(&position->players[0].mana) || mana_total(&position->players[1].mana)))
        return;
    for (finder.holder = (Reference){0}; position_next(position, &finder.holder);) {
        const Permanent *holder = position_permanent(position, finder.holder);
        bool is_there = permanent_is_present(holder) || creature_is(holder, STATE_IN_HAND);
        for (finder.ability = holder->abilities; finder.ability && is_there;
             finder.ability = finder.ability->next)
            if (finder.ability->footprint.offers_payment &&
                may_be_set_off(position->relevance.possible, finder.ability))
                add(&finder, DOUBT_PAYMENT, NULL, ARB_MAGIC_ATTACKING);
    }
}

static arb_status check_next_turn(Finder finder, Refusal *error) {
    Position both = {0};
    arb_status status = position_copy(finder.position, &both, error);
    if (status == ARB_OK) status = relevance_start_for_both_turns(&both, error);
    finder.position = &both;
    finder.of_next_turn = true;
    if (status == ARB_OK) check_holdings(finder);
    for (finder.holder = (Reference){0}; status == ARB_OK && position_next(&both, &finder.holder);)
        for (finder.ability = position_permanent(&both, finder.holder)->abilities; finder.ability;
             finder.ability = finder.ability->next)
            if (finder.ability->footprint.acts_later && !ability_is_trick(finder.ability))
                add(&finder, DOUBT_NEXT_TURN, NULL, ARB_MAGIC_ATTACKING);
    position_free(&both);
    return status;
}

arb_status doubts_find(const Position *position, Declared declared, const Triggered *triggered,
                       Doubts *doubts, Refusal *error) {
    if (position_is_plain(position)) return ARB_OK;
    Finder finder = {position, declared, triggered, doubts};
    check_holdings(finder);
    check_payments(finder);
    doubts->of_combat = doubts->count;
    if (declared == NOTHING_DECLARED) TRY(check_next_turn(finder, error));
    return doubts->out_of_memory ? REFUSE_MEMORY(error) : ARB_OK;
}

static void find_doubt(void *found, const Permanent *traits) {
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        *(bool *)found |= ability_is_in_doubt(ability);
}

static void find_outdated(void *found, const Test *test, const Amount *amount) {
    (void)test;
    *(bool *)found |= amount && amount->kind == AMOUNT_FACT && amount->number & ON_ANY_COMBAT;
}

bool ability_is_in_doubt(const Ability *ability) {
    if (ability_is_trick(ability) ||
        (ability->cues && !(ability->footprint.listens & ON_ANY_COMBAT)))
        return false;
    bool found = ability_effect_is_unread(ability);
    ability_each_traits(ability, find_doubt, &found);
    if (ability->footprint.writes & ASPECTS_OF_COMBAT)
        ability_each_term(ability, find_outdated, &found);
    return found;
}
