#include "commands/pokemon/participants.h"

#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "pokemon/model/training.h"
#include "pokemon/notation/paste/export_writer.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/legality.h"

bool word_is_paste(const Setting *setting, const Word *word) {
    return is_export(text_of(word->raw)) || word_names_file(setting, word);
}

Setting setting_settled(const Setting *setting) {
    Setting settled = *setting;
    settled.dex.rules.generation = setting->dex.generation;
    return settled;
}

/* False if it is no paste, or has no header that names any rules. */
static bool read_header(const Setting *setting, const Word *word, Dex *dex) {
    Paste paste;
    if (!word_is_paste(setting, word) ||
        paste_load(setting, word, EVERY_TEAM, &paste, NULL) != ARB_OK)
        return false;
    bool has_rules = paste.team_count && dex_is_chosen(&paste.teams[0].dex);
    if (has_rules) *dex = paste.teams[0].dex;
    paste_free(&paste);
    return has_rules;
}

arb_status setting_read_for_sets(const Request *request, Setting *setting, Refusal *error) {
    TRY(setting_read(request, setting, error));
    if (dex_is_chosen(&setting->dex)) return ARB_OK;
    const Setting unchosen = *setting;
    for (size_t i = 0; i < request->operand_count; i++) {
        Dex dex;
        if (!read_header(&unchosen, &request->operands[i], &dex)) continue;
        if (!dex_is_chosen(&setting->dex)) setting->dex = dex;
        if (dex.edition != setting->dex.edition ||
            training_level(&dex) != training_level(&setting->dex))
            REFUSAL_SET(warnings_add(request->warnings), ARB_OK, "headers-differ",
                        "the pastes' headers name other rules, and the first one's are taken");
    }
    return ARB_OK;
}

static arb_status read_word(const Setting *setting, const Word *word, Mention *mention,
                            Refusal *error) {
    Warnings *warnings = setting->request->warnings;
    if (!word_names_file(setting, word))
        return mention_read(&setting->dex,
                            strchr(word->raw, '\n') ? text_of(word->raw) : word->text, mention,
                            warnings, error);
    Setting settled = setting_settled(setting);
    Paste paste;
    TRY(paste_load(&settled, word, EVERY_TEAM, &paste, error));
    arb_status status = mention_of_paste(&paste, mention, warnings, error);
    paste_free(&paste);
    return status;
}

arb_status operand_read_set(const Setting *setting, size_t operand, Mention *mention,
                            Refusal *error) {
    return blame_operand(
        operand, read_word(setting, &setting->request->operands[operand], mention, error), error);
}

arb_status operands_read_set(const Setting *setting, Mention *mention, Refusal *error) {
    const Request *request = setting->request;
    if (request->operand_count == 1) return operand_read_set(setting, 0, mention, error);
    return blame_operand(0,
                         mention_read(&setting->dex, request_operands_from(request, 0), mention,
                                      request->warnings, error),
                         error);
}

void warn_of_stat_points(const Setting *setting, const Set *set) {
    if (!set_seems_of_champions(&setting->dex, set)) return;
    REFUSAL_SET(warnings_add(setting->request->warnings), ARB_OK, "stat-points-as-evs",
                "{name} is taken with only {total} EVs; if those are stat points, the game must be "
                "given as Champions",
                pokemon_name(ARB_POKEMON_SPECIES, set->species), set_total_evs(set));
}

void warn_of_participant(const Setting *setting, const Participant *participant) {
    const Dex *dex = &setting->dex;
    const Set *set = &participant->set;
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    warn_of_disputed_ability(setting, &forms.at[forms.count - 1]);
    set_breaches(dex, set, setting->request->warnings);
    warn_of_stat_points(setting, set);
}

void print_source(Out *out, const UsualSource *source) {
    out_format(out, "generation %d %s", source->generation, source->tier);
}

IdList restricted_without_sets(const Dex *dex, Id *ids) {
    UsualSets sets = {dex};
    for (Set set; usual_next(&sets, &set);) continue;
    IdList all = dex->rules.format ? filter_whole_format(dex, ids) : (IdList){ids, 0};
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        if (format_restricts(dex->rules.format, ids[i]) && !sets.source_of[ids[i]])
            ids[count++] = ids[i];
    return (IdList){ids, count};
}

void say_usual_sources(Out *notes, const Dex *dex) {
    const Format *format = dex->rules.format;
    out_string(notes, "The usual sets are those of Showdown's Battle Factory");
    if (!format && !dex->rules.champions)
        out_format(notes, " for generation %d OU", dex->generation);
    if (format && format->doubles) out_string(notes, ", which are made for singles");
    if (dex->rules.champions)
        out_string(notes, ", from the main games and turned into stat points");
    out_string(notes, ".\n");
}

static void note_usual_set(Out *notes, const Participant *participant, const Active *active) {
    const Set *set = &participant->set;
    out_string(notes, " is taken as its usual set in ");
    print_source(notes, participant->source);
    out_string(notes, ": ");
    if (set->item) out_format(notes, "%s, ", pokemon_name(ARB_POKEMON_ITEM, set->item));
    if (active->ability) out_format(notes, "%s, ", ability_name(active->ability));
    if (set->nature) out_format(notes, "%s, ", pokemon_nature_name(set->nature));
    export_write_evs(notes, set);
    out_string(notes, ".\n");
}

void note_participant(Out *notes, const Setting *setting, const Participant *participant,
                      const Active *active) {
    const Dex *dex = &setting->dex;
    const Set *set = &participant->set;
    if (participant->given == GIVEN_AS_NAME && dex->generation > 2) {
        print_pokemon(notes, setting, set->species);
        if (participant->source) note_usual_set(notes, participant, active);
        if (!participant->source)
            out_format(notes, " has no usual set here, and is taken with no %ss.\n",
                       training_unit(dex));
    }
    if (set->ability || active->ability || dex->generation <= 2) return;
    print_pokemon(notes, setting, set->species);
    out_string(notes, " may have more than one ability, and is taken with none.\n");
}

static const char STAT_KEYS[STAT_COUNT][4] = {"hp", "atk", "def", "spa", "spd", "spe"};

void json_add_evs(Json *json, const char *key, const uint8_t evs[STAT_COUNT]) {
    json_open_object(json, key);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        json_add_integer(json, STAT_KEYS[stat], evs[stat]);
    json_close(json);
}

void json_add_participant_keys(Json *json, const Setting *setting, const Participant *participant,
                               const Active *active) {
    const Set *set = &participant->set;
    Out text = {0};
    json_add_pokemon_keys(json, setting, active->species);
    json_add_string(json, "ability", ability_name(active->ability));
    json_add_string(json, "item", pokemon_name(ARB_POKEMON_ITEM, set->item));
    json_add_string(json, "tera", type_name(active->tera));
    json_add_string(json, "tera_type", type_name(set->tera_type));
    json_add_integer(json, "level", set->level);
    json_open_object(json, "stats");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        json_add_integer(json, STAT_KEYS[stat], active->stats[stat]);
    json_close(json);
    json_add_evs(json, "evs", set->evs);
    json_add_string(json, "nature", pokemon_nature_name(set->nature));
    if (participant->source) print_source(&text, participant->source);
    if (participant->source) json_add_written(json, "usual_in", &text);
    if (!participant->source) json_add_null(json, "usual_in");
    export_write(&text, set);
    json_add_written(json, "paste", &text);
    out_free(&text);
}

void json_add_participant(Json *json, const char *key, const Setting *setting,
                          const Participant *participant, const Active *active) {
    json_open_object(json, key);
    json_add_participant_keys(json, setting, participant, active);
    json_close(json);
}
