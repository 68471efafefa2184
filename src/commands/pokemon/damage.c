/* pokemon damage: one move's damage, and the exact chances of a knock-out. */
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/damage_story.h"
#include "commands/pokemon/standing_options.h"
#include "commands/stream.h"
#include "pokemon/notation/calculator/line.h"
#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/rules/battle/plays.h"

static const Option hits_option = {
    .name = "hits", .value = "N", .help = "how many times a move of several hits does"};
static const Option power_option = {
    .name = "power",
    .value = "N",
    .help = "the move's power, as for Rage Fist or a doubled Avalanche"};
static const Option z_option = {.name = "z-move", .help = "use the move as a Z-Move"};

typedef struct {
    Setting setting;
    Standing standing;
    Play play; /* what the options say of it */
    bool as_z_move;
    Distribution room;
    Encounter encounter;
    Assessment assessment;
} Question;

static arb_status read_options(const Request *request, Question *question, Refusal *error) {
    int64_t hits = 0, power = 0;
    TRY(setting_read_for_sets(request, &question->setting, error));
    TRY(standing_read(&question->setting, &pokemon_by_role, &question->standing, error));
    TRY(request_integer(request, &hits_option, 1, HIT_LIMIT, &hits, error));
    TRY(request_integer(request, &power_option, 1, POWER_LIMIT, &power, error));
    question->play = (Play){.power = (uint16_t)(power * TENTHS),
                            .hits = (uint8_t)hits,
                            .critical = request_has(request, &pokemon_crit_option)};
    question->as_z_move = request_has(request, &z_option);
    return ARB_OK;
}

static arb_status settle(Question *question, Refusal *error) {
    Encounter *encounter = &question->encounter;
    Play *play = &encounter->play;
    standing_apply(&question->standing, encounter);
    if (question->play.power) play->power = question->play.power;
    if (question->play.hits) play->hits = question->play.hits;
    play->critical |= question->play.critical;
    TRY(encounter_check_standing(encounter, error));
    arb_status status = encounter_settle_play(encounter, error);
    if (status == ARB_LIMIT && question->play.hits)
        return blame_option(&hits_option, status, error);
    TRY(status);
    return question->as_z_move ? blame_option(&z_option, play_make_z(encounter, error), error)
                               : ARB_OK;
}

static arb_status read_line(Question *question, Text text, Refusal *error) {
    const Dex *dex = &question->setting.dex;
    Warnings *warnings = question->setting.request->warnings;
    CalculatorLine line;
    arb_status status = line_read(dex, text, &line, error);
    TRY(stream_wanted(question->setting.request) ? status : blame_operand(0, status, error));
    encounter_of_line(dex, &line, &question->encounter, warnings);
    TRY(settle(question, error));
    encounter_fit_to_line(&line, question->standing.sides[ATTACKING].level, &question->encounter,
                          warnings);
    return ARB_OK;
}

static arb_status read_three(Question *question, Refusal *error) {
    const Setting *setting = &question->setting;
    Mention mentions[ROLE_COUNT];
    TRY(operand_read_set(setting, 0, &mentions[ATTACKING], error));
    Text move = setting->request->operands[1].text;
    TRY(blame_operand(
        1, phrase_read_more(&setting->dex, move, true, &mentions[ATTACKING].phrase, error), error));
    TRY(operand_read_set(setting, 2, &mentions[DEFENDING], error));
    encounter_of_mentions(&setting->dex, mentions, &question->encounter,
                          setting->request->warnings);
    return settle(question, error);
}

static arb_status read_operands(Question *question, Refusal *error) {
    const Request *request = question->setting.request;
    Text line = request_operands_from(request, 0), attacker, defender;
    bool is_line =
        request->operand_count != 3 || (!is_export(line) && line_split(line, &attacker, &defender));
    return is_line ? read_line(question, line, error) : read_three(question, error);
}

/* A calculator's phrase names no ability that did nothing, but one that was typed may have left it
 * out. */
static void note_abilities(Out *notes, const Question *question, Role role) {
    const Damage *own = &question->assessment.damage;
    const Set *set = &question->encounter.sides[role].set;
    if (own->sides[role].boosted_stat == STAT_COUNT)
        out_format(notes, "%s is not named, and so is taken to raise another stat.\n",
                   ability_name(own->sides[role].ability));
    if (set->ability || own->sides[role].ability || question->setting.dex.generation <= 2) return;
    const Id *abilities = pokemon_era(&question->setting.dex, set->species)->abilities;
    for (const Id *each = abilities; each < abilities + ARB_POKEMON_ABILITY_SLOTS; each++) {
        Encounter encounter = question->encounter;
        Damage other;
        encounter.sides[role].set.ability = *each;
        damage_of(&encounter, &other);
        if (damage_least(&other) == damage_least(own) && damage_most(&other) == damage_most(own))
            continue;
        print_pokemon(notes, &question->setting, set->species);
        out_format(notes, " is taken with no ability; with %s it would be %d-%d.\n",
                   ability_name(*each), damage_least(&other), damage_most(&other));
    }
}

static void say_notes(Out *notes, const Question *question) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Participant *side = &question->encounter.sides[role];
        if (side->given == GIVEN_AS_PHRASE)
            note_abilities(notes, question, role);
        else
            note_participant(notes, &question->setting, side,
                             &question->assessment.damage.sides[role]);
    }
    say_remarks(notes, &question->assessment);
}

static void print_json(Reply *reply, const Question *question) {
    const Setting *setting = &question->setting;
    const Encounter *encounter = &question->encounter;
    const Active *sides = question->assessment.damage.sides;
    Json *json = &reply->json;
    Out notes = {0};
    json_open_object(json, NULL);
    json_add_assessment_keys(json, encounter, &question->assessment);
    json_add_participant(json, "attacker", setting, &encounter->sides[ATTACKING],
                         &sides[ATTACKING]);
    json_add_participant(json, "defender", setting, &encounter->sides[DEFENDING],
                         &sides[DEFENDING]);
    if (setting->request->explain) json_add_damage_story(json, setting, encounter);
    say_notes(&notes, question);
    json_add_lines(json, "notes", &notes);
    out_free(&notes);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_line(Out *out, const Question *question, char after_doubt) {
    print_unreliable(out, &question->assessment, after_doubt);
    line_write(out, &question->encounter, &question->assessment);
    out_char(out, '\n');
}

static void print_text(Out *out, const Question *question) {
    const Setting *setting = &question->setting;
    Out notes = {0};
    print_line(out, question, '\n');
    print_chances(out, &question->assessment);
    say_notes(&notes, question);
    print_lines(out, setting, &notes, 0);
    out_free(&notes);
    if (setting->request->explain) print_damage_story(out, setting, &question->encounter);
}

static arb_status answer_whole(Question *question, Reply *reply, Refusal *error) {
    for (Role role = 0; role < ROLE_COUNT; role++)
        warn_of_participant(&question->setting, &question->encounter.sides[role]);
    TRY(assess(&question->encounter, ASSESS_WHOLE, &question->room, &question->assessment, error));
    if (question->setting.request->json) {
        print_json(reply, question);
    } else {
        print_text(&reply->out, question);
    }
    return ARB_OK;
}

static arb_status judge_line(Text line, void *state, Reply *reply, Refusal *error) {
    Question *question = state;
    const Request *request = question->setting.request;
    TRY(read_line(question, line, error));
    if (request->json || request->explain) return answer_whole(question, reply, error);
    TRY(assess(&question->encounter, ASSESS_LINE, &question->room, &question->assessment, error));
    print_line(&reply->out, question, ' ');
    return ARB_OK;
}

static arb_status answer(const Request *request, Question *question, Reply *reply, Refusal *error) {
    TRY(read_options(request, question, error));
    if (stream_wanted(request))
        return stream_answer(request, reply, judge_line, question, false, error);
    TRY(read_operands(question, error));
    return answer_whole(question, reply, error);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Question question;
    question.room = (Distribution){0};
    arb_status status = answer(request, &question, reply, error);
    distribution_free(&question.room);
    return status;
}

const Command pokemon_damage_command = {
    .name = "damage",
    .operands = "ATTACKER MOVE DEFENDER | LINE | -",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "give a move's damage, and the exact chances of a knock-out",
    .details = "Each Pokémon is a Showdown export, a file that holds one, a calculator's phrase "
               "such as \"252+ Atk Choice Band Garchomp\", or a name, which takes a usual set. "
               "LINE is a calculator's whole line, and with - it reads one on each line. The "
               "defender does nothing; berries, recoil and the end of each turn all count.",
    .example = "pokemon damage '252 Atk Garchomp Outrage vs. 252 HP / 0 Def Multiscale Dragonite'",
    .options =
        (const Option *const[]){GAME_OPTIONS, STANDING_OPTIONS(pokemon_by_role, DEFENDING),
                                STANDING_OPTIONS(pokemon_by_role, ATTACKING),
                                FIELD_OPTIONS(pokemon_by_role), &pokemon_crit_option, &hits_option,
                                &power_option, &z_option, &pokemon_allies_option,
                                &pokemon_level_option, &pokemon_inverse_option, NULL},
    .run = run,
};
