#include "rounding.h"

#include "calibration.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SHIFT = 12 /* leaves an output 19 bits and a sign */, PASSES = 6 };

static const float HEADROOM = 1.25F; /* over the largest middle sum that the calibration met */

/* Rounds the weights of one sum to bytes. Inputs that come together can cancel each other's errors,
 * so each weight is then moved wherever that makes the sum's squared error less. `products` has the
 * summed product of each two inputs. */
static void round_together(const float *exact, int count, const float *products, int8_t *bytes) {
    float slopes[ROW_LIMIT] = {0};
    for (int i = 0; i < count; i++) {
        bytes[i] = (int8_t)lrintf(exact[i]);
        for (int j = 0; j < count; j++)
            slopes[j] += ((float)bytes[i] - exact[i]) * products[i * count + j];
    }
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < count; i++) {
            int step = slopes[i] > 0 ? -1 : 1, moved = bytes[i] + step;
            bool near = fabsf((float)moved - exact[i]) < 2 && abs(moved) <= INT8_MAX;
            if (!near || 2 * fabsf(slopes[i]) <= products[i * count + i]) continue;
            bytes[i] = (int8_t)moved;
            for (int j = 0; j < count; j++) slopes[j] += (float)step * products[i * count + j];
        }
    }
}

/* Each wide unit gets the scale at which its largest weight just fits a byte. */
static void round_first(int rows, const Model *model, const Calibration *calibration,
                        RoundedModel *weights, float level_scales[WIDE]) {
    for (int unit = 0; unit < WIDE; unit++) {
        float most = 1e-6F, exact[ROW_LIMIT];
        int8_t bytes[ROW_LIMIT];
        for (int row = 0; row < rows; row++) most = fmaxf(most, fabsf(model->first[row][unit]));
        for (int row = 0; row < rows; row++) exact[row] = model->first[row][unit] * INT8_MAX / most;
        round_together(exact, rows, calibration->rows, bytes);
        for (int row = 0; row < rows; row++) weights->first[row][unit] = bytes[row];
        level_scales[unit] = INT8_MAX / most / (1 << WIDE_SHIFT);
    }
}

static void round_middle(const FloatHead *from, const float *level_scales,
                         const HeadCalibration *calibration, Head *head, float scales[NARROW]) {
    static float products[WIDE * WIDE];
    for (int i = 0; i < WIDE * WIDE; i++)
        products[i] = calibration->units[i] * level_scales[i / WIDE] * level_scales[i % WIDE];
    for (int i = 0; i < NARROW; i++) {
        float exact[WIDE], range = fmaxf(calibration->range[i], fabsf(from->middle_bias[i]));
        int8_t bytes[WIDE];
        scales[i] = INT16_MAX / (HEADROOM * range + 1e-3F);
        for (int unit = 0; unit < WIDE; unit++)
            scales[i] = fminf(scales[i], INT8_MAX * level_scales[unit] /
                                             (fabsf(from->middle[unit][i]) + 1e-9F));
        for (int unit = 0; unit < WIDE; unit++)
            exact[unit] = from->middle[unit][i] * scales[i] / level_scales[unit];
        round_together(exact, WIDE, products, bytes);
        for (int unit = 0; unit < WIDE; unit++) head->middle[unit][i] = bytes[unit];
        head->middle_bias[i] = (int16_t)lrintf(from->middle_bias[i] * scales[i]);
    }
}

static void round_output(const FloatHead *from, const float *scales, float unit, Head *head) {
    float most = 0;
    for (int output = 0; output < OUTPUT_COUNT; output++)
        for (int i = 0; i < NARROW; i++)
            most = fmaxf(most, fabsf(from->output[output][i]) / scales[i]);
    for (head->shift = 0; most * unit * 2 <= INT16_MAX && head->shift < MOST_SHIFT; head->shift++)
        unit *= 2;
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        for (int i = 0; i < NARROW; i++)
            head->output[output][i] = (int16_t)lrintf(from->output[output][i] / scales[i] * unit);
        head->output_bias[output] = (int32_t)lrintf(from->output_bias[output] * unit);
    }
}

void round_model(const Shape *shape, const Model *model, uint64_t games, RoundedModel *weights) {
    static Calibration calibration;
    float level_scales[WIDE], scales[NARROW];
    calibrate_model(shape, model, games, &calibration);
    round_first(shape->rows, model, &calibration, weights, level_scales);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        for (int place = 0; place < shape->places; place++) {
            const FloatHead *from = &model->heads[kind][place];
            Head *head = &weights->heads[kind][place];
            round_middle(from, level_scales, &calibration.heads[kind][place], head, scales);
            round_output(from, scales, kind == ACTOR ? LOGIT_ONE : VALUE_WIN, head);
        }
    }
}
