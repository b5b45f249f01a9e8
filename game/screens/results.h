// The pages that tell how runs went.
#ifndef MALL_SCREENS_RESULTS_H
#define MALL_SCREENS_RESULTS_H

#include "screens/form.h"

void write_pause(form *sheet);
void write_death(form *sheet);
void write_victory(form *sheet);
void write_scores(form *sheet);

typedef struct clock_text {
    char text[24];
} clock_text;

// Minutes and seconds: "12:05".
clock_text clock_of(int32_t ticks);

#endif
