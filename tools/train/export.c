#include "export.h"

#include "selfplay.h"

#include <math.h>
#include <stdio.h>

enum { SURVEY_GAMES = 30000, OUTPUT_LIMIT = 480 /* two sums of NARROW products fit 32 bits */ };

static const float HEADROOM = 1.15F; /* over the largest middle sum that the survey meets */

/* The largest size that each middle sum reaches. */
typedef float Reach[HEAD_KINDS][2][NARROW];

static void survey_sample(const Model *model, const Sample *sample, Reach reach) {
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        const FloatHead *head = &model->heads[kind][sample->following];
        const Pass *pass = &sample->passes[kind];
        float sums[NARROW], *most = reach[kind][sample->following];
        for (int i = 0; i < NARROW; i++) sums[i] = head->middle_bias[i];
        for (int n = 0; n < pass->active_count; n++)
            for (int i = 0; i < NARROW; i++)
                sums[i] += pass->levels[n] * head->middle[pass->active[n]][i];
        for (int i = 0; i < NARROW; i++)
            if (fabsf(sums[i]) > most[i]) most[i] = fabsf(sums[i]);
    }
}

/* Random play reaches stranger positions than good play does. */
static void survey(const Model *model, uint64_t games, Reach reach) {
    Random random = {0};
    for (uint64_t game = 0; game < games && game < SURVEY_GAMES; game++) {
        arb_card deck[ARB_DECK_SIZE];
        for (World world = selfplay_deal(&random, deck); !world_settled(&world);) {
            Sample sample;
            model_forward(model, &world, &sample);
            survey_sample(model, &sample, reach);
            world_play(&world, sample.inputs.cards[random_below(&random, ARB_HAND_SIZE)]);
        }
    }
}

/* Each wide unit gets the scale at which its largest weight just fits a byte. */
static void round_first(const Model *model, Weights *weights, float level_scales[WIDE]) {
    for (int unit = 0; unit < WIDE; unit++) {
        float most = 1e-6F;
        for (int row = 0; row < ROW_TOTAL; row++)
            most = fmaxf(most, fabsf(model->first[row][unit]));
        for (int row = 0; row < ROW_TOTAL; row++)
            weights->first[row][unit] = (int8_t)lrintf(model->first[row][unit] * INT8_MAX / most);
        level_scales[unit] = INT8_MAX / most / (1 << WIDE_SHIFT);
    }
}

static void round_middle(const FloatHead *from, const float *level_scales, const float *reach,
                         Head *head, float scales[NARROW]) {
    for (int i = 0; i < NARROW; i++) {
        scales[i] = INT16_MAX / (HEADROOM * fmaxf(reach[i], fabsf(from->middle_bias[i])) + 1e-3F);
        for (int unit = 0; unit < WIDE; unit++)
            scales[i] = fminf(scales[i], INT8_MAX * level_scales[unit] /
                                             (fabsf(from->middle[unit][i]) + 1e-9F));
        for (int unit = 0; unit < WIDE; unit++)
            head->middle[unit][i] =
                (int8_t)lrintf(from->middle[unit][i] * scales[i] / level_scales[unit]);
        head->middle_bias[i] = (int16_t)lrintf(from->middle_bias[i] * scales[i]);
    }
}

static void round_output(const FloatHead *from, const float *scales, float unit, Head *head) {
    float most = 0;
    for (int output = 0; output < OUTPUT_COUNT; output++)
        for (int i = 0; i < NARROW; i++)
            most = fmaxf(most, fabsf(from->output[output][i]) / scales[i]);
    for (head->shift = 0; most * unit * 2 <= OUTPUT_LIMIT && head->shift < 14; head->shift++)
        unit *= 2;
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        for (int i = 0; i < NARROW; i++)
            head->output[output][i] = (int16_t)lrintf(from->output[output][i] / scales[i] * unit);
        head->output_bias[output] = (int32_t)lrintf(from->output_bias[output] * unit);
    }
}

void export_round(const Model *model, uint64_t games, Weights *weights) {
    Reach reach = {{{0}}};
    float level_scales[WIDE], scales[NARROW];
    survey(model, games, reach);
    round_first(model, weights, level_scales);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        for (int side = 0; side < 2; side++) {
            const FloatHead *from = &model->heads[kind][side];
            Head *head = &weights->heads[kind][side];
            round_middle(from, level_scales, reach[kind][side], head, scales);
            round_output(from, scales, kind == ACTOR ? LOGIT_ONE : VALUE_WIN, head);
        }
    }
}

#define PRINT_ROW(file, row)                                                                       \
    for (size_t i = 0, size = sizeof(row) / sizeof *(row); i < size; i++)                          \
    fprintf(file, "%s%d%s", i ? "" : "{", (row)[i], i + 1 < size ? "," : "},\n")

static void print_head(FILE *file, const Head *head) {
    fputs("{{\n", file);
    for (int unit = 0; unit < WIDE; unit++) PRINT_ROW(file, head->middle[unit]);
    fputs("},\n", file);
    PRINT_ROW(file, head->middle_bias);
    fputs("{\n", file);
    for (int output = 0; output < OUTPUT_COUNT; output++) PRINT_ROW(file, head->output[output]);
    fputs("},\n", file);
    PRINT_ROW(file, head->output_bias);
    fprintf(file, "%d},\n", head->shift);
}

bool export_weights(const char *path, const Weights *weights, uint64_t games, uint64_t seed) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fprintf(file,
            "/* Made by: tools-train CHECKPOINT data/briscola/weights.c %llu %llu */\n"
            "/* clang-format off */\n#include \"briscola/player/network.h\"\n\n"
            "const Weights briscola_weights = {{\n",
            (unsigned long long)games, (unsigned long long)seed);
    for (int row = 0; row < ROW_TOTAL; row++) PRINT_ROW(file, weights->first[row]);
    fputs("}, {\n", file);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        fputs("{\n", file);
        for (int side = 0; side < 2; side++) print_head(file, &weights->heads[kind][side]);
        fputs("},\n", file);
    }
    fputs("}};\n", file);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}
