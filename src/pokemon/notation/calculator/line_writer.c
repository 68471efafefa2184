#include "pokemon/notation/calculator/line_writer.h"

#include "core/numbers.h"
#include "pokemon/model/training.h"
#include "pokemon/notation/paste/export_writer.h"
#include "pokemon/rules/battle/plays.h"

typedef struct {
    Out *out;
    const Encounter *encounter;
    const Damage *damage;
    Conditions conditions[ROLE_COUNT]; /* that bore on the damage */
    bool status[ROLE_COUNT];
    Id items[ROLE_COUNT], abilities[ROLE_COUNT];
    bool shows_stats;
} Writer;

static void word(Out *out, const char *text) {
    out_string(out, text);
    out_char(out, ' ');
}

/* In tenths, with no ".0". */
static void write_tenths(Out *out, int64_t tenths) {
    out_integer(out, tenths / TENTHS);
    if (tenths % TENTHS) out_bytes(out, (char[]){'.', (char)('0' + tenths % TENTHS)}, 2);
}

static void sort_findings(Writer *writer) {
    const Findings *findings = &writer->damage->findings;
    for (const Finding *each = findings->at; each < findings->at + findings->count; each++) {
        bool is_between_hits = each->kind == FOUND_ACTING && each->origin_kind == FROM_ABILITY &&
                               writer->damage->use.hits_left > 1;
        if (each->kind != FOUND_SHAPING && !is_between_hits) continue;
        if (each->origin_kind == FROM_ITEM) writer->items[each->holder] = each->id;
        if (each->origin_kind == FROM_ABILITY) writer->abilities[each->holder] = each->id;
        if (each->origin_kind == FROM_STATUS) writer->status[each->holder] = true;
        if (each->origin_kind == FROM_CONDITION)
            writer->conditions[each->holder] |= CONDITIONS_OF(each->id);
    }
    for (Role role = 0; role < ROLE_COUNT; role++)
        writer->conditions[role] |=
            writer->damage->sides[role].conditions & CONDITIONS_OF(CONDITION_DYNAMAX);
}

static void write_stage_and_level(const Writer *writer, Role role, int stage) {
    Out *out = writer->out;
    const Encounter *encounter = writer->encounter;
    if (stage > 0) out_char(out, '+');
    if (stage) out_integer(out, stage);
    if (stage) out_char(out, ' ');
    int level = encounter->sides[role].set.level;
    if (level == training_level(&encounter->dex)) return;
    word(out, "Lvl");
    out_integer(out, level);
    out_char(out, ' ');
}

static void write_evs(const Writer *writer, Role owner, Stat shown) {
    Out *out = writer->out;
    const Set *set = &writer->encounter->sides[owner].set;
    bool is_swapped = writer->encounter->field & FIELD_OF(FIELD_WONDER_ROOM) &&
                      (shown == STAT_DEF || shown == STAT_SPD);
    Stat stat = !is_swapped ? shown : shown == STAT_DEF ? STAT_SPD : STAT_DEF;
    int sign = nature_sign(set->nature, stat);
    out_integer(out, set->evs[stat]);
    if (sign) out_char(out, sign > 0 ? '+' : '-');
    out_char(out, ' ');
    word(out, pokemon_stat_name(shown));
    if (is_swapped) out_format(out, "(%s) ", pokemon_stat_name(stat));
    if (set->ivs[stat] != MAX_IV && !writer->encounter->dex.rules.champions)
        out_format(out, "%d IVs ", set->ivs[stat]);
}

static bool has(const Writer *writer, Role role, Condition condition) {
    return writer->conditions[role] >> condition & 1;
}

static void write_field_abilities(const Writer *writer, Field which) {
    for (Field rest = writer->damage->findings.field & which; rest; rest &= rest - 1)
        word(writer->out, pokemon_field_terms[__builtin_ctz(rest)].name);
}

static void write_rivalry(const Writer *writer) {
    const Participant *sides = writer->encounter->sides;
    bool same = set_gender(&sides[ATTACKING].set) == set_gender(&sides[DEFENDING].set);
    word(writer->out, same ? "buffed" : "nerfed");
}

static void write_pokemon(const Writer *writer, Role role) {
    enum {
        ATTACKERS = FIELD_OF(FIELD_SWORD_OF_RUIN) | FIELD_OF(FIELD_BEADS_OF_RUIN) |
                    FIELD_OF(FIELD_DARK_AURA) | FIELD_OF(FIELD_FAIRY_AURA),
        DEFENDERS = FIELD_OF(FIELD_TABLETS_OF_RUIN) | FIELD_OF(FIELD_VESSEL_OF_RUIN) |
                    FIELD_OF(FIELD_AURA_BREAK),
    };
    Out *out = writer->out;
    const Active *active = &writer->damage->sides[role];
    Id ability = writer->abilities[role];
    if (writer->items[role]) word(out, pokemon_name(ARB_POKEMON_ITEM, writer->items[role]));
    if (ability) word(out, pokemon_name(ARB_POKEMON_ABILITY, ability));
    if (ability == ABILITY_RIVALRY) write_rivalry(writer);
    write_field_abilities(writer, role == ATTACKING ? ATTACKERS : DEFENDERS);
    if (writer->status[role]) word(out, "burned");
    if (ability == ABILITY_SUPREME_OVERLORD)
        out_format(out, "%d %s fainted ", active->allies_fainted,
                   active->allies_fainted == 1 ? "ally" : "allies");
    if (has(writer, role, CONDITION_PROTECT)) word(out, "protected");
    if (has(writer, role, CONDITION_DYNAMAX) && role == DEFENDING) word(out, "Dynamax");
    if (active->tera) word(out, "Tera");
    if (active->tera) write_type(out, active->tera);
    if (active->tera) out_char(out, ' ');
    out_string(out, pokemon_name(ARB_POKEMON_SPECIES, active->species));
}

static void write_conditions(const Writer *writer, Role role) {
    static const struct {
        char before[16], after[9];
        Condition condition;
    } forms[] = {
        {"", "", CONDITION_HELPING_HAND},
        {"through ", "", CONDITION_REFLECT},
        {"through ", "", CONDITION_LIGHT_SCREEN},
        {"with an ally's ", "", CONDITION_FLOWER_GIFT},
        {"with an ally's ", "", CONDITION_STEELY_SPIRIT},
        {"with an ally's ", "", CONDITION_FRIEND_GUARD},
        {"with an ally's ", "", CONDITION_AURORA_VEIL},
        {"", " boosted", CONDITION_BATTERY},
        {"", " boosted", CONDITION_POWER_SPOT},
        {"", " boosted", CONDITION_CHARGE},
        {"under ", "", CONDITION_FORESIGHT},
        {"under ", "", CONDITION_SMACK_DOWN},
        {"under ", "", CONDITION_TAR_SHOT},
        {"after ", "", CONDITION_GLAIVE_RUSH},
    };
    for (size_t i = 0; writer->conditions[role] && i < COUNT_OF(forms); i++)
        if (has(writer, role, forms[i].condition))
            out_format(writer->out, " %s%s%s", forms[i].before,
                       pokemon_condition_terms[forms[i].condition].name, forms[i].after);
}

static void write_move(const Writer *writer) {
    Out *out = writer->out;
    const Damage *damage = writer->damage;
    Attack attack = writer->encounter->play.attack;
    const MoveEra *era = pokemon_move_era(&writer->encounter->dex, attack.move);
    out_char(out, ' ');
    write_attack(out, attack);
    bool shows_type = era->traits & IS_VARIABLE && attack.move != MOVE_HIDDEN_POWER &&
                      damage->use.type != era->type && !(damage->use.flags & USE_RETYPED);
    bool is_usual = damage->power == era->power * TENTHS && !writer->encounter->play.power &&
                    !row_of(&writer->encounter->dex, (Origin){FROM_MOVE, attack.move},
                            HOOK_BASE_POWER, ACT_SCALE, -1);
    if (damage->power && (!is_usual || shows_type)) {
        out_string(out, " (");
        write_tenths(out, damage->power);
        out_string(out, shows_type ? " BP " : " BP");
        if (shows_type) write_type(out, damage->use.type);
        out_char(out, ')');
    }
    if (era->most_hits == 1) return;
    if (damage->least_hits < damage->most_hits) {
        out_format(out, " (%d-%d hits)", damage->least_hits, damage->most_hits);
    } else {
        out_format(out, " (%d hit%s)", damage->most_hits, plural(damage->most_hits));
    }
}

static void write_surroundings(const Writer *writer) {
    enum { SHOWN = ANY_WEATHER | ANY_TERRAIN | FIELD_OF(FIELD_GRAVITY) };
    const char *joint = " in ";
    for (Field rest = writer->damage->findings.field & SHOWN; rest; rest &= rest - 1) {
        out_string(writer->out, joint);
        out_string(writer->out, pokemon_field_terms[__builtin_ctz(rest)].name);
        joint = " and ";
    }
    write_conditions(writer, DEFENDING);
    if (writer->damage->use.flags & USE_CRITICAL) out_string(writer->out, " on a critical hit");
    if (writer->encounter->field & FIELD_OF(FIELD_WONDER_ROOM) && writer->shows_stats)
        out_string(writer->out, " in Wonder Room");
}

static void write_question(const Writer *writer) {
    const Damage *damage = writer->damage;
    bool has_evs = writer->encounter->dex.generation > 2;
    write_stage_and_level(writer, ATTACKING, damage->attack.stage);
    if (has_evs && writer->shows_stats)
        write_evs(writer, damage->attack.owner, damage->attack.stat);
    write_pokemon(writer, ATTACKING);
    write_conditions(writer, ATTACKING);
    write_move(writer);
    out_string(writer->out, " vs. ");
    write_stage_and_level(writer, DEFENDING, damage->defense.stage);
    if (has_evs) write_evs(writer, DEFENDING, STAT_HP);
    if (has_evs && writer->shows_stats) word(writer->out, "/");
    if (has_evs && writer->shows_stats) write_evs(writer, DEFENDING, damage->defense.stat);
    write_pokemon(writer, DEFENDING);
    write_surroundings(writer);
}

/* ---- The result ---- */

void line_write_shares(Out *out, const Assessment *assessment) {
    int64_t hp = assessment_hp(assessment);
    write_tenths(out, damage_least(&assessment->damage) * (int64_t)1000 / hp);
    out_string(out, " - ");
    write_tenths(out, damage_most(&assessment->damage) * (int64_t)1000 / hp);
    out_char(out, '%');
}

void write_chance(Out *out, Chance chance) {
    int64_t tenths = (int64_t)(((chance >> 16) * 1000 + (CERTAINTY >> 17)) / (CERTAINTY >> 16));
    write_tenths(out, chance == CERTAINTY || !chance ? tenths : most_of(1, least_of(tenths, 999)));
    out_char(out, '%');
}

void write_uses(Out *out, int uses) {
    out_char(out, (char)(uses == 1 ? 'O' : '0' + uses));
    out_string(out, "HKO");
}

void line_write_verdict(Out *out, const Knockouts *ko) {
    if (!ko->first && ko->user_may_faint) out_string(out, "no KO before its user faints");
    if (!ko->first && !ko->user_may_faint) out_format(out, "no KO in %d uses", ko->count);
    if (!ko->first) return;
    Chance chance = ko->within[ko->first - 1];
    if (chance != CERTAINTY) write_chance(out, chance);
    out_string(out, chance == CERTAINTY ? "guaranteed " : " chance to ");
    write_uses(out, ko->first);
}

/* What merely acted is not named twice. */
static bool is_told_after(const Writer *writer, const Findings *all, const Finding *finding) {
    if (finding->kind == FOUND_SHAPING || finding->kind >= FOUND_REMARK) return false;
    if (finding->kind != FOUND_ACTING) return true;
    const Id *named = finding->origin_kind == FROM_ITEM ? writer->items : writer->abilities;
    return finding->id != named[finding->holder] &&
           !findings_have(all, finding_origin(finding), finding->holder, FOUND_HURTING);
}

static void write_cause(Out *out, const Finding *finding) {
    Origin origin = finding_origin(finding);
    bool is_hazard = origin.kind == FROM_CONDITION && origin.id >= CONDITION_STEALTH_ROCK &&
                     origin.id <= CONDITION_SPIKES_3;
    bool is_weather = origin.kind == FROM_FIELD && FIELD_OF(origin.id) & ANY_WEATHER;
    out_string(out, !is_weather               ? origin_name(origin)
                    : origin.id == FIELD_SAND ? "sandstorm"
                                              : "hail");
    if (finding->kind == FOUND_HURTING && !is_hazard) out_string(out, " damage");
    if (finding->kind == FOUND_HEALING &&
        (origin.kind != FROM_ABILITY || origin.id != ABILITY_POISON_HEAL))
        out_string(out, " recovery");
}

static void write_aftermath(const Writer *writer, const Knockouts *ko) {
    const Finding *told[FINDING_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < ko->findings_to_first; i++)
        if (is_told_after(writer, &ko->findings, &ko->findings.at[i]))
            told[count++] = &ko->findings.at[i];
    for (size_t i = 0; i < count; i++) {
        const char *last_joint = count == 2 ? " and " : ", and ";
        out_string(writer->out, i == 0 ? " after " : i + 1 == count ? last_joint : ", ");
        write_cause(writer->out, told[i]);
    }
}

void line_write_causes(Out *out, const Encounter *encounter, const Assessment *assessment) {
    Writer writer = {out, encounter, &assessment->damage};
    sort_findings(&writer);
    if (damage_most(writer.damage)) write_aftermath(&writer, &assessment->ko);
}

void line_write(Out *out, const Encounter *encounter, const Assessment *assessment) {
    const Damage *damage = &assessment->damage;
    Writer writer = {out, encounter, damage, .shows_stats = damage->power > 0};
    sort_findings(&writer);
    write_question(&writer);
    out_string(out, ": ");
    out_integer(out, damage_least(damage));
    out_char(out, '-');
    out_integer(out, damage_most(damage));
    out_string(out, " (");
    line_write_shares(out, assessment);
    out_char(out, ')');
    if (!damage_most(damage)) return;
    out_string(out, " -- ");
    line_write_verdict(out, &assessment->ko);
    const Active *target = &damage->given.sides[DEFENDING];
    if (target->hp < target->stats[STAT_HP]) out_format(out, " from %d HP", target->hp);
    write_aftermath(&writer, &assessment->ko);
}
