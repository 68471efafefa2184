/* pokemon versus: every move of two sets against each other, and who moves first. */
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/damage_story.h"
#include "commands/pokemon/lists.h"
#include "commands/pokemon/standing_options.h"
#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/battle/race.h"

#include <stdlib.h>

enum { ADDED_MOVE_LIMIT = 8 };
enum { HIT_ROOM = 2 * (MOVE_LIMIT + ADDED_MOVE_LIMIT) }; /* each move, and its Z-Move */

static const Option member_options[ROLE_COUNT] = {
    {.name = "member", .value = "N", .help = "take the Nth Pokémon of the first team"},
    {.name = "other-member", .value = "N", .help = "take the Nth Pokémon of the other team"},
};
static const Option move_options[ROLE_COUNT] = {
    {.name = "move",
     .value = "MOVE",
     .repeats = true,
     .help = "one more move of its own, such as 'Rage Fist (150 BP)'"},
    {.name = "other-move",
     .value = "MOVE",
     .repeats = true,
     .help = "one more move of the other's"},
};
static const Option other_allies_option = {
    .name = "other-allies-fainted", .value = "N", .help = "the same for the other side"};

typedef struct {
    Encounter encounter;
    Assessment assessment;
} MoveAnswer;

typedef struct {
    SpeciesList members; /* of its team, if it is from one */
    size_t chosen;
    MoveAnswer hits[HIT_ROOM];
    size_t hit_count;
} Contender;

typedef struct {
    Setting setting;
    Encounter encounter;
    Contender sides[ROLE_COUNT];
    Speeds speeds;
    Distribution room;
    Out doubts, notes;
} Versus;

/* The members of all the paste's teams are counted on. */
static arb_status take_member(const Paste *paste, const Option *option, Contender *side,
                              Mention *mention, Refusal *error) {
    for (const Team *team = paste->teams; team < paste->teams + paste->team_count; team++) {
        TRY(pokemon_check_list_size(side->members.count + team->member_count, error));
        for (size_t i = 0; i < team->member_count; i++) {
            side->members.ids[side->members.count++] = team->members[i].set.species;
            if (side->members.count == side->chosen)
                *mention = mention_of_member(&team->members[i].set);
        }
    }
    if (side->chosen <= side->members.count) return ARB_OK;
    REFUSAL_SET(error, ARB_LIMIT, "no-such-member", "there is no member {number} among {count}",
                side->chosen, side->members.count);
    return blame_option(option, ARB_LIMIT, error);
}

static arb_status read_mention(Versus *versus, Role role, Mention *mention, Refusal *error) {
    Setting setting = setting_settled(&versus->setting);
    const Word *word = &setting.request->operands[role];
    Contender *side = &versus->sides[role];
    int64_t chosen = 1;
    TRY(request_integer(setting.request, &member_options[role], 1, INT32_MAX, &chosen, error));
    side->chosen = (size_t)chosen;
    bool is_paste = word_is_paste(&setting, word);
    if (!is_paste && operand_read_set(&setting, role, mention, NULL) == ARB_OK && chosen == 1)
        return ARB_OK;
    bool is_list = strchr(word->raw, ',') && is_letter(*word->raw);
    if (!is_paste && !is_list && chosen == 1)
        return operand_read_set(&setting, role, mention, error);
    Paste paste;

    TRY(blame_operand(role, paste_load(&setting, word, EVERY_TEAM, &paste, error), error));
    for (size_t i = 0; i < paste.note_count; i++) warn_of_note(&setting, &paste.notes[i]);
    arb_status status = take_member(&paste, &member_options[role], side, mention, error);
    paste_free(&paste);
    return status;
}

static arb_status read_encounter(Versus *versus, Refusal *error) {
    const Setting *setting = &versus->setting;
    Encounter *encounter = &versus->encounter;
    Standing standing;
    TRY(standing_read(setting, &pokemon_own_and_other, &standing, error));
    int64_t allies = 0;
    TRY(request_integer(setting->request, &other_allies_option, 0, ALLY_LIMIT, &allies, error));
    standing.sides[DEFENDING].allies_fainted = (uint8_t)allies;
    Mention mentions[ROLE_COUNT] = {0};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Participant *side = &encounter->sides[role];
        TRY(read_mention(versus, role, &mentions[role], error));
        TRY(blame_operand(role, mention_check_stats(&mentions[role], error), error));
        *side = participant_of_mention(&setting->dex, &mentions[role]);
        if (side->given == GIVEN_AS_PHRASE) borrow_moves(&setting->dex, &side->set);
    }
    encounter->dex = setting->dex;
    encounter->field = field_of_mentions(&setting->dex, mentions);
    standing_apply(&standing, encounter);
    return encounter_check_standing(encounter, error);
}

static arb_status add_hit(Versus *versus, Contender *side, const Encounter *encounter,
                          Refusal *error) {
    MoveAnswer *hit = &side->hits[side->hit_count];
    hit->encounter = *encounter;
    TRY(assess(&hit->encounter, ASSESS_WHOLE, &versus->room, &hit->assessment, error));
    side->hit_count++;
    Out added = {0};
    say_doubts(&added, &hit->assessment);
    add_new_lines(&versus->doubts, &added);
    say_doubts(&added, &hit->assessment);
    say_remarks(&added, &hit->assessment);
    add_new_lines(&versus->notes, &added);
    return ARB_OK;
}

/* The move has been settled. A Z-Crystal that fits it gives a second hit. */
static arb_status add_move(Versus *versus, Role role, Encounter *encounter, Refusal *error) {
    TRY(add_hit(versus, &versus->sides[role], encounter, error));
    if (!play_fits_crystal(encounter) || play_make_z(encounter, NULL) != ARB_OK) return ARB_OK;
    return add_hit(versus, &versus->sides[role], encounter, error);
}

static Encounter encounter_with(const Versus *versus, Role user, Play play) {
    Encounter encounter =
        user == ATTACKING ? versus->encounter : encounter_reversed(&versus->encounter);
    encounter.play = play;
    encounter.play.critical |= request_has(versus->setting.request, &pokemon_crit_option);
    return encounter;
}

static arb_status add_own_moves(Versus *versus, Role role, Refusal *error) {
    const Set *set = &versus->encounter.sides[role].set;
    for (size_t i = 0; i < set->move_count; i++) {
        Encounter encounter = encounter_with(versus, role, (Play){set->moves[i]});
        if (encounter_settle_play(&encounter, NULL) == ARB_OK)
            TRY(add_move(versus, role, &encounter, error));
    }
    return ARB_OK;
}

static arb_status add_named_moves(Versus *versus, Role role, Refusal *error) {
    const Request *request = versus->setting.request;
    size_t count = 0;
    for (const Word *word = NULL; (word = request_next(request, &move_options[role], word));) {
        if (++count > ADDED_MOVE_LIMIT)
            return REFUSE(error, ARB_LIMIT, "too-many-moves-added",
                          "at most {most} moves can be added", ADDED_MOVE_LIMIT);
        Play play;
        TRY(play_read(&versus->setting.dex, word->text, &play, error));
        Encounter encounter = encounter_with(versus, role, play);
        TRY(encounter_settle_play(&encounter, error));
        TRY(add_move(versus, role, &encounter, error));
    }
    return ARB_OK;
}

static void add_side(Json *json, const Versus *versus, Role role) {
    const Setting *setting = &versus->setting;
    const Contender *side = &versus->sides[role];
    json_open_object(json, NULL);
    json_add_participant_keys(json, setting, &versus->encounter.sides[role],
                              &versus->speeds.sides[role]);
    json_add_integer(json, "speed", versus->speeds.speeds[role]);
    json_add_names(json, "members", setting, species_view(&side->members));
    json_open_array(json, "moves");
    for (const MoveAnswer *hit = side->hits; hit < side->hits + side->hit_count; hit++) {
        json_open_object(json, NULL);
        json_add_assessment_keys(json, &hit->encounter, &hit->assessment);
        if (setting->request->explain) json_add_damage_story(json, setting, &hit->encounter);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static void print_json(Reply *reply, const Versus *versus) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_bool(json, "reliable", versus->doubts.size == 0);
    json_add_integer(json, "first", side_by_sign(versus->speeds.order));
    json_open_array(json, "field");
    for (FieldEffect effect = 0; effect < FIELD_END; effect++)
        if (versus->speeds.field & FIELD_OF(effect))
            json_add_string(json, NULL, pokemon_field_terms[effect].word);
    json_close(json);
    json_open_array(json, "sides");
    for (Role role = 0; role < ROLE_COUNT; role++) add_side(json, versus, role);
    json_close(json);
    json_add_lines(json, "notes", &versus->notes);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_order(Out *out, const Versus *versus) {
    const Speeds *speeds = &versus->speeds;
    Role first = speeds->order >= 0 ? ATTACKING : DEFENDING;
    if (speeds->order) print_pokemon(out, &versus->setting, speeds->sides[first].species);
    out_format(out, "%s, at a Speed of %d against %d.\n",
               speeds->order ? " moves first" : "Either may move first", speeds->speeds[first],
               speeds->speeds[role_other(first)]);
}

static void print_text(Out *out, const Versus *versus) {
    const Setting *setting = &versus->setting;
    print_first_doubt(out, &versus->doubts, '\n');
    print_order(out, versus);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Contender *side = &versus->sides[role];
        out_char(out, '\n');
        if (!side->hit_count) print_pokemon(out, setting, versus->speeds.sides[role].species);
        if (!side->hit_count) out_string(out, " has no move that does damage.\n");
        for (const MoveAnswer *hit = side->hits; hit < side->hits + side->hit_count; hit++) {
            line_write(out, &hit->encounter, &hit->assessment);
            out_char(out, '\n');
        }
    }
    if (versus->notes.size) out_char(out, '\n');
    print_lines(out, setting, &versus->notes, 0);
}

static arb_status answer(const Request *request, Versus *versus, Reply *reply, Refusal *error) {
    TRY(setting_read_for_sets(request, &versus->setting, error));
    TRY(read_encounter(versus, error));
    speeds_of(&versus->encounter, 0, 0, NULL, &versus->speeds);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        warn_of_participant(&versus->setting, &versus->encounter.sides[role]);
        note_participant(&versus->notes, &versus->setting, &versus->encounter.sides[role],
                         &versus->speeds.sides[role]);
    }
    for (Role role = 0; role < ROLE_COUNT; role++) {
        TRY(add_own_moves(versus, role, error));
        TRY(blame_option(&move_options[role], add_named_moves(versus, role, error), error));
    }
    say_found_doubts(&versus->doubts, &versus->speeds.findings);
    say_found_doubts(&versus->notes, &versus->speeds.findings);
    say_found_remarks(&versus->notes, &versus->speeds.findings);
    if (request->json) print_json(reply, versus);
    if (!request->json) print_text(&reply->out, versus);
    return ARB_OK;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Versus *versus = calloc(1, sizeof *versus);
    if (!versus) return REFUSE_MEMORY(error);
    arb_status status = answer(request, versus, reply, error);
    out_free_draft(&versus->doubts, &reply->out);
    out_free_draft(&versus->notes, &reply->out);
    distribution_free(&versus->room);
    free(versus);
    return status;
}

const Command pokemon_versus_command = {
    .name = "versus",
    .operands = "SET|FILE SET|FILE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "give the damage of every move of two sets, both ways",
    .details = "Each is a set as damage takes it, or a team, of which it takes the first member "
               "unless another is chosen. The options with no prefix are the first one's. Who "
               "moves first is told for moves of the same priority.",
    .example = "pokemon versus Garchomp Rotom-Wash --boosts atk+2",
    .options = (const Option *const[]){GAME_OPTIONS, &member_options[ATTACKING],
                                       &member_options[DEFENDING], &move_options[ATTACKING],
                                       &move_options[DEFENDING],
                                       STANDING_OPTIONS(pokemon_own_and_other, ATTACKING),
                                       STANDING_OPTIONS(pokemon_own_and_other, DEFENDING),
                                       FIELD_OPTIONS(pokemon_own_and_other), &pokemon_crit_option,
                                       &pokemon_allies_option, &other_allies_option,
                                       &pokemon_level_option, NULL},
    .run = run,
};
