/* A team's report for programs. */
#include "commands/pokemon/team.h"

static const char *unless_empty(const char *string) { return *string ? string : NULL; }

static void add_form(Json *json, const Setting *setting, const Battler *form) {
    json_open_object(json, NULL);
    json_add_pokemon_keys(json, setting, form->species);
    json_add_string(json, "ability", ability_name(form->ability));
    json_open_object(json, "multipliers");
    for (Type type = 1; type <= setting->dex.last_type; type++)
        json_add_multiplier(json, type_name(type), pokemon_taken(&setting->dex, type, form));
    json_close(json);
    json_close(json);
}

static void add_member(Json *json, const TeamAnswer *answer, size_t index) {
    const Setting *setting = &answer->setting;
    const Member *member = &answer->team->members[index];
    json_open_object(json, NULL);
    json_add_pokemon_keys(json, setting, member->set.species);
    json_add_string(json, "nickname", unless_empty(member->nickname));
    json_add_string(json, "ability", ability_name(member->set.ability));
    json_add_string(json, "item", pokemon_name(ARB_POKEMON_ITEM, member->set.item));
    json_add_string(json, "tera_type", type_name(member->set.tera_type));

    BattleForms forms = member_forms(answer->team, index);
    json_open_array(json, "moves");
    for (size_t i = 0; i < member->set.move_count; i++) {
        Attack attack = member->set.moves[i];
        MoveUse use = pokemon_move_use(&setting->dex, attack, &forms.at[forms.count - 1]);
        json_open_object(json, NULL);
        json_add_string(json, "name", pokemon_name(ARB_POKEMON_MOVE, attack.move));
        json_add_string(json, "type", type_name(use.type));
        json_add_bool(json, "damaging", use.damaging);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "forms");
    for (size_t i = 0; i < forms.count; i++) add_form(json, setting, &forms.at[i]);
    json_close(json);
    json_close(json);
}

static void add_weaknesses(Json *json, const TeamAnswer *answer) {
    json_open_object(json, "weaknesses");
    for (Type type = 1; type <= answer->setting.dex.last_type; type++) {
        json_open_object(json, type_name(type));
        json_add_integer(json, "weak", answer->report.weaknesses.weak[type]);
        json_add_integer(json, "resistant", answer->report.weaknesses.resistant[type]);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "shared_weaknesses");
    for (size_t i = 0; i < answer->report.weaknesses.shared_count; i++)
        json_add_string(json, NULL, type_name(answer->report.weaknesses.shared[i]));
    json_close(json);
}

static void add_opponents(Json *json, const char *key, const Setting *setting, const Pool *list) {
    json_open_array(json, key);
    for (size_t i = 0; i < list->count; i++) json_add_pokemon(json, NULL, setting, list->ids[i]);
    json_close(json);
}

static void add_swap(Json *json, const TeamAnswer *answer) {
    const Report *report = &answer->report;
    if (!report->swap.in) {
        json_add_null(json, "swap");
        return;
    }
    json_open_object(json, "swap");
    json_add_integer(json, "member", (int64_t)report->swap.out + 1);
    json_add_pokemon(json, "out", &answer->setting, answer->report.species[report->swap.out]);
    json_add_pokemon(json, "in", &answer->setting, report->swap.in);
    json_add_merit_keys(json, report->swap.merit);
    json_close(json);
}

static void add_meeting(Json *json, const TeamAnswer *answer, const Entrant *opponent,
                        const Contestant *form) {
    Meeting meeting;
    team_meet(answer, opponent, form, &meeting);
    json_open_array(json, "margins");
    for (size_t i = 0; i < answer->team->member_count; i++)
        json_add_fraction(json, NULL, meeting.margins[i], SCORE_UNIT);
    json_close(json);
    json_add_integer(json, "send", (int64_t)meeting.send + 1);
    if (!meeting.send_as) return;
    json_open_object(json, "send_as");
    json_add_battler_keys(json, &answer->setting, meeting.send_as);
    json_close(json);
}

static void add_duels(Json *json, const TeamAnswer *answer) {
    json_open_array(json, "against");
    for (size_t row = 0; answer->team->member_count && row < answer->opponents.count; row++) {
        const Entrant *opponent = &answer->opponents.at[row];
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, &answer->setting,
                              entrant_species(&answer->team->dex, opponent));
        add_meeting(json, answer, opponent, NULL);
        json_add_integer(json, "team", (int64_t)answer->opponents.sets[row].team + 1);
        json_open_array(json, "forms");
        for (size_t form = 0; form < opponent->count; form++) {
            json_open_object(json, NULL);
            json_add_battler_keys(json, &answer->setting, &opponent->forms[form].battler);
            add_meeting(json, answer, opponent, &opponent->forms[form]);
            json_close(json);
        }
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

void team_add_list(Json *json, const char *key, const Team *teams, size_t count) {
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_open_object(json, NULL);
        json_add_string(json, "name", unless_empty(teams[i].name));
        json_add_integer(json, "size", (int64_t)teams[i].member_count);
        json_close(json);
    }
    json_close(json);
}

static void add_legality(Json *json, const TeamAnswer *answer) {
    const Format *format = answer->team->dex.rules.format;
    if (!format) return;
    json_open_object(json, "legality");
    json_add_string(json, "format", format->id);
    json_add_bool(json, "legal", answer->breaches.count == 0);
    json_open_array(json, "breaches");
    for (size_t i = 0; i < answer->breaches.count; i++)
        json_add_string(json, NULL, answer->breaches.items[i].message);
    json_close(json);
    json_close(json);
}

void team_add_json(Json *json, const TeamAnswer *answer) {
    const Setting *setting = &answer->setting;
    const Team *team = answer->team;
    json_open_object(json, NULL);
    json_add_string(json, "name", unless_empty(team->name));
    json_add_string(json, "format", unless_empty(team->format));
    json_add_integer(json, "generation", setting->dex.generation);
    if (setting->dex.rules.champions) json_add_bool(json, "champions", true);
    json_open_array(json, "members");
    for (size_t i = 0; i < team->member_count; i++) add_member(json, answer, i);
    json_close(json);
    add_weaknesses(json, answer);
    add_opponents(json, "walls", setting, &answer->report.walls);
    add_opponents(json, "unanswered", setting, &answer->report.unanswered);
    json_add_merit_keys(json, answer->report.merit);
    json_add_integer(json, "opponents", (int64_t)answer->lists.opponents.count);
    add_swap(json, answer);
    if (answer->opponents.count) add_duels(json, answer);
    add_legality(json, answer);
    team_damage_add_json(json, &answer->damage);
    json_add_lines(json, "notes", &answer->notes);
    json_close(json);
}
