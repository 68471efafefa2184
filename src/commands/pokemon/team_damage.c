#include "commands/pokemon/team_damage.h"

#include "commands/pokemon/damage_output.h"
#include "pokemon/model/training.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/plays.h"

#include <stdlib.h>

enum { THREATS_SHOWN = 10 };

const Option pokemon_threats_option = {
    .name = "threats",
    .help = "list the format's usual sets that do best against it, by real damage"};
const Option pokemon_damage_option = {
    .name = "damage",
    .help = "with --csv and --against, the table of damage in place of that of margins"};

static bool wants_threats(const Setting *setting) {
    return request_has(setting->request, &pokemon_threats_option);
}

arb_status team_damage_check(const Setting *setting, const Team *team, Refusal *error) {
    Standing standing;
    size_t top;
    TRY(standing_read(setting, &pokemon_own_and_other, &standing, error));
    TRY(setting_top(setting, FORM_END, &top, error));
    if (!wants_threats(setting) || !team || !team->member_count) return ARB_OK;
    Set set;
    if (setting->dex.rules.classic || !usual_next(&(UsualSets){&setting->dex}, &set))
        REFUSAL_SET(error, ARB_UNKNOWN, "no-usual-sets",
                    "there are usual sets only from generation 6, and not for every format");
    else if (team->member_count > GRID_MEMBER_LIMIT)
        REFUSAL_SET(error, ARB_LIMIT, "too-many-for-threats",
                    "threats are found for at most {most} members", GRID_MEMBER_LIMIT);
    else
        return ARB_OK;
    return blame_option(&pokemon_threats_option, error->status, error);
}

static arb_status grid_make(DamageGrid *grid, size_t rows, size_t members, Refusal *error) {
    free(grid->rows);
    free(grid->races);
    *grid = (DamageGrid){0};
    if (!rows) return ARB_OK;
    grid->rows = calloc(rows, sizeof *grid->rows);
    grid->races = calloc(rows * members, sizeof *grid->races);
    return grid->rows && grid->races ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status add_row(TeamDamage *damage, DamageGrid *grid, const Participant *opponent,
                          Refusal *error) {
    GridRow *row = &grid->rows[grid->count];
    *row = (GridRow){*opponent, .races = grid->races + grid->count++ * damage->member_count};
    Encounter encounter = damage->encounter;
    encounter.sides[DEFENDING] = *opponent;
    for (size_t i = 0; i < damage->member_count; i++) {
        encounter.sides[ATTACKING] = damage->members[i];
        TRY(race_of(&encounter, &damage->room, &row->races[i], error));
        row->wins += row->races[i].outcome < 0;
        say_found_doubts(&damage->doubts, &row->races[i].doubts);
    }
    return ARB_OK;
}

/* How many of some sets leave something out. */
typedef struct {
    size_t usual, moveless, untrained, with_points;
} Gaps;

static Participant participant_in_grid(const Setting *setting, const Set *set,
                                       const SideStanding *standing, Gaps *gaps) {
    const Dex *dex = &setting->dex;
    Mention mention = mention_of_member(set);
    Participant participant = participant_of_mention(dex, &mention);
    standing_apply_side(dex, standing, &participant);
    gaps->usual += participant.source != NULL;
    gaps->moveless += participant.set.move_count == 0;
    gaps->untrained += participant.set.move_count && !set_total_evs(&participant.set);
    gaps->with_points += set_seems_of_champions(dex, &participant.set);
    return participant;
}

static void note_gaps(Out *notes, const TeamDamage *damage, Gaps gaps) {
    out_string(notes, "In the damage, nobody Terastallizes");
    out_string(notes,
               damage->encounter.on_entry ? ".\n" : ", and entry abilities have not acted.\n");
    if (gaps.usual)
        out_format(notes, "A usual set is taken for each Pokémon that is only named: %zu here.\n",
                   gaps.usual);
    if (gaps.moveless)
        out_format(notes, "Pokémon with no moves do no damage: %zu here.\n", gaps.moveless);
    if (gaps.with_points)
        REFUSAL_SET(warnings_add(damage->setting->request->warnings), ARB_OK,
                    "team-has-stat-points",
                    "{count} of the sets are taken with very few EVs; if those are stat points, "
                    "the game must be given as Champions",
                    gaps.with_points);
    if (gaps.untrained)
        out_format(notes, "Sets that give no EVs are taken with none: %zu here.\n", gaps.untrained);
}

static void note_sources(Out *notes, const Setting *setting) {
    Id ids[FORM_END];
    IdList missing = restricted_without_sets(&setting->dex, ids);
    say_usual_sources(notes, &setting->dex);
    if (!missing.count) return;
    out_string(notes, "Pokémon that have none are left out, and among them the restricted ");
    print_pokemon_list(notes, setting, missing, missing.count);
    out_string(notes, ".\n");
}

static arb_status add_threats(TeamDamage *damage, Refusal *error) {
    const Setting *setting = damage->setting;
    Threats threats = {0};
    size_t top = THREATS_SHOWN;
    arb_status status = setting_top(setting, FORM_END, &top, error);
    if (status == ARB_OK)
        status = threats_find(&damage->encounter, damage->members, damage->member_count,
                              &damage->room, &threats, error);
    if (top > threats.count) top = threats.count;
    if (status == ARB_OK) status = grid_make(&damage->threats, top, damage->member_count, error);
    for (size_t i = 0; i < top && status == ARB_OK; i++)
        status = add_row(damage, &damage->threats, &threats.at[i].participant, error);
    damage->sets_tried = threats.sets_tried;
    free(threats.at);
    note_sources(&damage->notes, setting);
    return status;
}

static arb_status fill(TeamDamage *damage, const Team *team, const Opponents *opponents,
                       Refusal *error) {
    const Dex *dex = &damage->setting->dex;
    Standing standing;
    Gaps gaps = {0};
    bool fits = true;
    TRY(standing_read(damage->setting, &pokemon_own_and_other, &standing, error));
    damage->encounter = (Encounter){*dex, .field = standing.field | field_of_format(dex),
                                    .on_entry = standing.on_entry};
    damage->encounter.sides[DEFENDING].conditions = standing.sides[DEFENDING].conditions;
    for (size_t i = 0; i < team->member_count; i++) {
        damage->members[i] = participant_in_grid(damage->setting, &team->members[i].set,
                                                 &standing.sides[ATTACKING], &gaps);
        fits &= participant_check(dex, &damage->members[i], NULL) == ARB_OK;
    }
    damage->member_count = team->member_count;
    size_t rows = opponents->count <= GRID_OPPONENT_LIMIT ? opponents->count : 0;
    TRY(grid_make(&damage->opponents, rows, team->member_count, error));
    for (size_t i = 0; i < rows; i++) {
        Participant opponent = participant_in_grid(damage->setting, &opponents->sets[i].with_moves,
                                                   &standing.sides[DEFENDING], &gaps);
        fits &= participant_check(dex, &opponent, NULL) == ARB_OK;
        TRY(add_row(damage, &damage->opponents, &opponent, error));
    }
    if (!fits) {
        damage->opponents.count = damage->member_count = 0;
        out_string(&damage->notes,
                   "No damage is worked out, as a set has EVs where Champions has stat points.\n");
        return ARB_OK;
    }
    if (damage->wants_threats) TRY(add_threats(damage, error));
    out_bytes(&damage->notes, damage->doubts.bytes, damage->doubts.size);
    if (rows || damage->wants_threats) note_gaps(&damage->notes, damage, gaps);
    return ARB_OK;
}

arb_status team_damage_work_out(TeamDamage *damage, const Setting *setting, const Team *team,
                                const Opponents *opponents, Refusal *error) {
    damage->setting = setting;
    damage->wants_threats = wants_threats(setting);
    damage->opponents.count = damage->threats.count = damage->member_count = damage->notes.size =
        damage->doubts.size = 0;
    if (!team->member_count || setting->dex.rules.classic ||
        !(opponents->count || damage->wants_threats))
        return ARB_OK;
    if (team->member_count > GRID_MEMBER_LIMIT || opponents->count > GRID_OPPONENT_LIMIT)
        out_format(&damage->notes,
                   "The grid of damage takes at most %d members and %d opponents.\n",
                   GRID_MEMBER_LIMIT, GRID_OPPONENT_LIMIT);
    return team->member_count > GRID_MEMBER_LIMIT ? ARB_OK : fill(damage, team, opponents, error);
}

void team_damage_free(TeamDamage *damage, Out *answer) {
    out_free_draft(&damage->doubts, answer);
    out_free_draft(&damage->notes, answer);
    grid_make(&damage->opponents, 0, 0, NULL);
    grid_make(&damage->threats, 0, 0, NULL);
    distribution_free(&damage->room);
}

/* ---- Printing ---- */

static const char *side_name(int sign) {
    return sign > 0 ? "member" : sign < 0 ? "opponent" : "either";
}

static bool has_any_hit(const DamageGrid *grid, size_t members) {
    for (size_t i = 0; i < grid->count * members; i++)
        if (grid->races[i].hits[ATTACKING].encounter.play.attack.move ||
            grid->races[i].hits[DEFENDING].encounter.play.attack.move)
            return true;
    return false;
}

static void grid_race(Grid *table, const Setting *setting, const Race *race, bool names_opponent) {
    Out *cell = grid_cell(table, CELL_TEXT, STYLE_PLAIN);
    if (names_opponent) print_pokemon(cell, setting, race->speeds.sides[DEFENDING].species);
    Style style = race->outcome > 0 ? STYLE_GREEN : race->outcome < 0 ? STYLE_RED : STYLE_PLAIN;
    print_pokemon(grid_cell(table, CELL_TEXT, style), setting,
                  race->speeds.sides[ATTACKING].species);
    for (const BestHit *hit = race->hits; hit < race->hits + ROLE_COUNT; hit++)
        grid_hit(table, &hit->encounter, &hit->assessment);
    grid_text(table, side_name(race->speeds.order));
    grid_end_row(table);
}

static void print_races(Out *out, const TeamDamage *damage, const DamageGrid *grid) {
    const Setting *setting = damage->setting;
    Grid table = {0};
    grid_heading(&table, (const char *const[]){"against", "member", "best move", "deals", "KO",
                                               "their best", "takes", "their KO", "first", NULL});
    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++)
        for (size_t i = 0; i < damage->member_count; i++)
            grid_race(&table, setting, &row->races[i], i == 0 || setting->csv);
    grid_show(&table, setting, out);
}

static void print_members_who(Out *out, const TeamDamage *damage, const GridRow *row, int sign) {
    Id ids[GRID_MEMBER_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < damage->member_count; i++)
        if (row->races[i].outcome * sign > 0)
            ids[count++] = row->races[i].speeds.sides[ATTACKING].species;
    if (!count) out_string(out, "none");
    print_pokemon_list(out, damage->setting, (IdList){ids, count}, count);
}

static void print_threats(Out *out, const TeamDamage *damage) {
    const Setting *setting = damage->setting;
    Grid table = {0};
    out_format(out, "Threats among %zu usual sets, in a race of best moves\n", damage->sets_tried);
    grid_heading(&table, (const char *const[]){"threat", "item", "beats", "is beaten by", NULL});
    for (const GridRow *row = damage->threats.rows;
         row < damage->threats.rows + damage->threats.count; row++) {
        print_pokemon(grid_cell(&table, CELL_TEXT, STYLE_PLAIN), setting,
                      row->participant.set.species);
        grid_name(&table, ARB_POKEMON_ITEM, row->participant.set.item);
        out_format(grid_cell(&table, CELL_TEXT, STYLE_PLAIN), "%d of %zu", row->wins,
                   damage->member_count);
        print_members_who(grid_cell(&table, CELL_TEXT, STYLE_PLAIN), damage, row, 1);
        grid_end_row(&table);
    }
    grid_show(&table, setting, out);
    out_char(out, '\n');
}

void team_damage_print(Out *out, const TeamDamage *damage) {
    if (damage->setting->csv) {
        print_races(out, damage, damage->wants_threats ? &damage->threats : &damage->opponents);
        return;
    }
    print_first_doubt(out, &damage->doubts, '\n');
    if (has_any_hit(&damage->opponents, damage->member_count)) {
        print_races(out, damage, &damage->opponents);
        out_char(out, '\n');
    }
    if (!damage->threats.count) return;
    print_threats(out, damage);
    if (damage->setting->request->explain) print_races(out, damage, &damage->threats);
    if (damage->setting->request->explain) out_char(out, '\n');
}

static void add_best_hit(Json *json, const char *key, const BestHit *hit) {
    if (!hit->encounter.play.attack.move) {
        json_add_null(json, key);
        return;
    }
    json_open_object(json, key);
    json_add_hit_keys(json, &hit->encounter, &hit->assessment);
    json_close(json);
}

static void add_race(Json *json, const Race *race) {
    json_open_object(json, NULL);
    add_best_hit(json, "deals", &race->hits[ATTACKING]);
    add_best_hit(json, "takes", &race->hits[DEFENDING]);
    json_open_array(json, "speeds");
    for (Role role = 0; role < ROLE_COUNT; role++)
        json_add_integer(json, NULL, race->speeds.speeds[role]);
    json_close(json);
    json_add_integer(json, "first", side_by_sign(race->speeds.order));
    json_add_bool(json, "reliable", !race->doubts.has_doubt);
    json_add_integer(json, "winner", side_by_sign(race->outcome));
    json_close(json);
}

static void add_grid(Json *json, const char *key, const TeamDamage *damage,
                     const DamageGrid *grid) {
    if (!grid->count) return;
    json_open_array(json, key);
    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        json_open_object(json, NULL);
        json_add_participant_keys(json, damage->setting, &row->participant,
                                  &row->races[0].speeds.sides[DEFENDING]);
        json_add_integer(json, "beats", row->wins);
        json_open_array(json, "races");
        for (size_t i = 0; i < damage->member_count; i++) add_race(json, &row->races[i]);
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

void team_damage_add_json(Json *json, const TeamDamage *damage) {
    const Dex *dex = &damage->encounter.dex;
    if (damage->notes.size) json_add_lines(json, "damage_notes", &damage->notes);
    if (!damage->opponents.count && !damage->threats.count) return;
    json_open_array(json, "sets");
    for (size_t i = 0; i < damage->member_count; i++) {
        Active active = active_as_given(dex, &damage->members[i]);
        json_add_participant(json, NULL, damage->setting, &damage->members[i], &active);
    }
    json_close(json);
    add_grid(json, "damage", damage, &damage->opponents);
    add_grid(json, "threats", damage, &damage->threats);
}
