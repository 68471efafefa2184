#include "calibration.h"

#include "rounds.h"

#include <math.h>
#include <string.h>

enum {
    RANGE_GAMES = 60000,
    PRODUCT_GAMES = 4000
}; /* an extreme takes longer to find than a mean */

static void note_range(const FloatHead *head, const Pass *pass, HeadCalibration *calibration) {
    float sums[NARROW];
    memcpy(sums, head->middle_bias, sizeof sums);
    for (int n = 0; n < pass->active_count; n++)
        for (int i = 0; i < NARROW; i++)
            sums[i] += pass->levels[n] * head->middle[pass->active[n]][i];
    for (int i = 0; i < NARROW; i++)
        if (fabsf(sums[i]) > calibration->range[i]) calibration->range[i] = fabsf(sums[i]);
}

static void note_products(const Shape *shape, const Sample *sample, Calibration *calibration) {
    const uint16_t *rows = sample->inputs.rows;
    int count = sample->inputs.row_count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++) calibration->rows[rows[i] * shape->rows + rows[j]]++;

    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        const Pass *pass = &sample->passes[kind];
        float *units = calibration->heads[kind][sample->inputs.place].units;
        for (int i = 0; i < pass->active_count; i++)
            for (int j = 0; j < pass->active_count; j++)
                units[pass->active[i] * WIDE + pass->active[j]] +=
                    pass->levels[i] * pass->levels[j];
    }
}

static int favourite(const Sample *sample) {
    const float *logits = sample->passes[ACTOR].outputs;
    int top = logits[1] > logits[0];
    return logits[2] > logits[top] ? 2 : top;
}

/* Good play and random play each reach positions that the other seldom does. */
void calibrate_model(const Shape *shape, const Model *model, uint64_t games,
                     Calibration *calibration) {
    Random random = {0};
    memset(calibration, 0, sizeof *calibration);
    for (uint64_t game = 0; game < games && game < RANGE_GAMES; game++) {
        arb_card deck[ARB_DECK_SIZE];
        for (World world = round_deal(shape, &random, deck); !world_settled(&world);) {
            Sample sample;
            model_forward(model, &world, HEAD_KINDS, &sample);
            for (int kind = 0; kind < HEAD_KINDS; kind++)
                note_range(&model->heads[kind][sample.inputs.place], &sample.passes[kind],
                           &calibration->heads[kind][sample.inputs.place]);
            if (game < PRODUCT_GAMES) note_products(shape, &sample, calibration);
            bool wild = game >= PRODUCT_GAMES && random_below(&random, 3) < game % 4;
            int place = wild ? (int)random_below(&random, ARB_HAND_SIZE) : favourite(&sample);
            world_play(&world, sample.inputs.cards[place]);
        }
    }
}
