#include "commands/pokemon/rosters.h"

#include "commands/pokemon/lists.h"
#include "core/list.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/singles/admission.h"

const Option pokemon_turns_option = {
    .name = "turns",
    .value = "N",
    .help = "call it a draw, which counts half, after N turns",
};
const Option pokemon_terastallize_option = {
    .name = "terastallize",
    .value = "SIDE",
    .choices = (const char *const[]){"both", "first", "other", NULL},
    .help = "let that side choose when to Terastallize",
};
const Option pokemon_within_option = {
    .name = "within",
    .value = "POINTS",
    .help = "search until the bounds are so near; 1 by default, and 0 for the exact chance",
};

arb_status round_robin_read(const Setting *setting, uint64_t budget, RoundRobin *round,
                            Refusal *error) {
    enum { BOTH, FIRST, OTHER, NEITHER };
    const Request *request = setting->request;
    int64_t turns = TURN_LIMIT, points = 1;
    TRY(battle_check_rules(&setting->dex, error));
    TRY(request_integer(request, &pokemon_turns_option, 1, TURN_LIMIT, &turns, error));
    TRY(request_integer(request, &pokemon_within_option, 0, 100, &points, error));
    int tera = request_choice(request, &pokemon_terastallize_option, NEITHER);
    *round = (RoundRobin){
        {setting->dex,
         .may_terastallize = {tera == BOTH || tera == FIRST, tera == BOTH || tera == OTHER},
         (int)turns},
        .goal = (Share)points * POINT,
        .budget = request->search.budget ? request->search.budget : budget,
    };
    return ARB_OK;
}

arb_status entries_add(Entries *entries, const Participant *participant, Refusal *error) {
    TRY(pokemon_check_list_size(entries->count + 1, error));
    Participant *all =
        list_reserve(entries->at, &entries->capacity, entries->count + 1, sizeof *all);
    if (!all) return REFUSE_MEMORY(error);
    entries->at = all;
    all[entries->count++] = *participant;
    return ARB_OK;
}

static arb_status add_paste(const Setting *setting, const Paste *paste, Entries *entries,
                            Refusal *error) {
    for (const Team *team = paste->teams; team < paste->teams + paste->team_count; team++)
        for (size_t i = 0; i < team->member_count; i++) {
            Mention mention = mention_of_member(&team->members[i].set);
            Participant participant = participant_of_mention(&setting->dex, &mention);
            TRY(entries_add(entries, &participant, error));
        }
    return ARB_OK;
}

static arb_status add_mention(const Setting *setting, const Mention *mention, Entries *entries,
                              Refusal *error) {
    TRY(mention_check_stats(mention, error));
    Participant participant = participant_of_mention(&setting->dex, mention);
    /* An entry keeps no field, so this is the last chance to refuse one. */
    if (mention->phrase.field)
        TRY(battle_admit(&setting->dex, &participant, mention->phrase.field, error));
    return entries_add(entries, &participant, error);
}

static arb_status read_operand(const Setting *setting, size_t operand, Entries *entries,
                               Refusal *error) {
    const Word *word = &setting->request->operands[operand];
    bool is_list = strchr(word->raw, ',') && is_letter(*word->raw);
    Mention mention;
    if (!word_is_paste(setting, word)) {
        arb_status status = operand_read_set(setting, operand, &mention, error);
        if (status == ARB_OK) return add_mention(setting, &mention, entries, error);
        if (!is_list) return status;
    }
    Paste paste;
    TRY(paste_load(setting, word, EVERY_TEAM, &paste, error));
    for (size_t i = 0; i < paste.note_count; i++) warn_of_note(setting, &paste.notes[i]);
    arb_status status = add_paste(setting, &paste, entries, error);
    paste_free(&paste);
    if (status != ARB_OK || entries->count) return status;
    return REFUSE(error, ARB_USAGE, "no-one-to-battle", "there is no Pokémon in it");
}

arb_status entries_read_operand(const Setting *setting, size_t operand, Entries *entries,
                                Refusal *error) {
    Setting settled = setting_settled(setting);
    return blame_operand(operand, read_operand(&settled, operand, entries, error), error);
}

arb_status entries_read_option(const Setting *setting, const Option *option, Entries *entries,
                               Refusal *error) {
    Setting settled = setting_settled(setting);
    for (const Word *word = NULL; (word = request_next(setting->request, option, word));) {
        Paste paste = {0};
        arb_status status = paste_load_option(&settled, word, EVERY_TEAM, &paste, error);
        if (status == ARB_OK) status = add_paste(setting, &paste, entries, error);
        paste_free(&paste);
        if (status != ARB_OK) refusal_in_option(error, option->name);
        TRY(status);
    }
    return ARB_OK;
}

void print_entry(Out *out, const Setting *setting, Roster roster, size_t index) {
    const Set *set = &roster.at[index].set;
    size_t of_species = 0, with_item = 0, place = 0;
    for (size_t i = 0; i < roster.count; i++) {
        const Set *other = &roster.at[i].set;
        of_species += other->species == set->species;
        with_item += other->species == set->species && other->item == set->item;
        if (i == index) place = with_item;
    }
    print_pokemon(out, setting, set->species);
    if (of_species > 1 && set->item)
        out_format(out, " @ %s", pokemon_name(ARB_POKEMON_ITEM, set->item));
    if (with_item > 1) out_format(out, " (%zu)", place);
}

void print_moves(Out *out, const Set *set) {
    for (size_t slot = 0; slot < set->move_count; slot++)
        out_format(out, slot ? ", %s" : "%s",
                   pokemon_name(ARB_POKEMON_MOVE, set->moves[slot].move));
}

void note_moves(Out *notes, const Setting *setting, const Participant *participant) {
    if (participant->given == GIVEN_AS_EXPORT) return;
    print_pokemon(notes, setting, participant->set.species);
    out_string(notes, " is taken with ");
    print_moves(notes, &participant->set);
    out_string(notes, ".\n");
}

void json_add_entry_keys(Json *json, const Setting *setting, const Participant *participant) {
    Active active = active_as_given(&setting->dex, participant);
    json_add_participant_keys(json, setting, participant, &active);
}
