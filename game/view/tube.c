#include "view/tube.h"

#include <ascast/crt.h>

bool tube_show(asc_app *app, const settings *chosen, float unease, asc_error *error) {
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    crt.strength = setting_share(chosen, SETTING_CRT);
    crt.flash = setting_share(chosen, SETTING_FLASH);
    crt.aberration += (1 - crt.aberration) * unease * unease;
    crt.vignette += (1 - crt.vignette) * unease;
    return asc_display_set_crt(asc_app_display(app), &crt, error) == ASC_OK;
}
