#include "settings/settings.h"

#include "look/quality.h"
#include "rules/model/kinds.h"

#include <ascast/app.h>

static const char *quality_label(int32_t value) {
    return qualities[value].name;
}

static const char *switch_label(int32_t value) {
    return value != 0 ? "ON" : "OFF";
}

static const char *aim_help_label(int32_t value) {
    static const char *const labels[] = {
        [ASC_AIM_HELP_AUTOMATIC] = "AUTO", [ASC_AIM_HELP_ON] = "ON", [ASC_AIM_HELP_OFF] = "OFF"};
    return labels[value];
}

static const char *difficulty_label(int32_t value) {
    return difficulties[value].title;
}

const setting_row setting_rows[SETTING_COUNT] = {
    [SETTING_QUALITY] = {"quality", "Resolution", 0, QUALITY_COUNT - 1, 1, QUALITY_HIGH, "",
                         quality_label},
    [SETTING_FIELD_OF_VIEW] = {"field-of-view", "Field of view", 60, 120, 5, 90, "°", NULL},
    [SETTING_SENSITIVITY] = {"sensitivity", "Look sensitivity", 10, 400, 10, 100, "%", NULL},
    [SETTING_INVERT] = {"invert", "Invert look", 0, 1, 1, 0, "", switch_label},
    [SETTING_AIM_HELP] = {"aim-help", "Aim help", 0, ASC_AIM_HELP_OFF, 1, ASC_AIM_HELP_AUTOMATIC,
                          "", aim_help_label},
    [SETTING_BRIGHTNESS] = {"brightness", "Brightness", 50, 150, 5, 100, "%", NULL},
    [SETTING_BACKGROUND] = {"background", "Background strength", 0, 150, 10, 100, "%", NULL},
    [SETTING_HEAD_BOB] = {"head-bob", "Head bob", 0, 100, 10, 100, "%", NULL},
    [SETTING_FLASH] = {"flash", "Flash intensity", 0, 100, 10, 100, "%", NULL},
    [SETTING_CRT] = {"crt", "CRT effect", 0, 100, 10, 70, "%", NULL},
    [SETTING_MASTER_VOLUME] = {"volume", "Volume", 0, 100, 5, 80, "%", NULL},
    [SETTING_MUSIC_VOLUME] = {"music-volume", "Music", 0, 100, 5, 70, "%", NULL},
    [SETTING_EFFECTS_VOLUME] = {"effects-volume", "Effects", 0, 100, 5, 100, "%", NULL},
    [SETTING_MINI_MAP] = {"mini-map", "Mini-map", 0, 1, 1, 1, "", switch_label},
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty", 0, DIFFICULTY_COUNT - 1, 1,
                            DIFFICULTY_NORMAL, "", difficulty_label},
};

settings usual_settings(void) {
    settings usual;
    for (int32_t row = 0; row < SETTING_COUNT; row++) {
        usual.values[row] = setting_rows[row].usual;
    }
    return usual;
}

float setting_share(const settings *chosen, setting which) {
    return (float)chosen->values[which] / 100;
}
