#include "rules/night/stages.h"

#include "base/rows.h"

#define UNEASY (MUSIC_MUZAK | MUSIC_DRONE)
#define HUNTED (MUSIC_DRONE | MUSIC_PULSE | MUSIC_CHOIR)

// clang-format off
const stage_row stages[] = {
    {"briefing", "tape", UNTIL_SAID, MUSIC_MUZAK, .is_calm = true, .lines = {
        "Night desk to the lobby. Good, the radio works.",
        "The power has been off since Tuesday. Now listen. Hear that?",
        "The music is still playing. It comes off one tape, right at the bottom.",
        "Go down, take it out, and bring it back to these doors."}},
    {"torch", NULL, UNTIL_LIT, MUSIC_MUZAK, .is_calm = true, .lines = {
        "Try your torch. There is one battery, and it is already in there."}},
    {"fountain", "fountain", UNTIL_SIGNAL, MUSIC_MUZAK, .lines = {
        "Fountain first. Step right in. Humour me."}},
    {"errand", "key", UNTIL_SAID, MUSIC_MUZAK, .lines = {
        "The dark gets into your head here. Running water gets it out.",
        "You need the basement key. The last one dropped it in the cinema."}},
    {"first-surge", NULL, UNTIL_EVADED, UNEASY, 7, 0, 0.9F, .lines = {
        "One more thing. Something in there likes torches."}},
    {"taught", NULL, UNTIL_SAID, UNEASY, 50, 0, 0.85F, .lines = {
        "That is all there is to it. Dark, still, silent. Every time."}},
    {"key", "key", UNTIL_SIGNAL, UNEASY, 50, .lines = {
        "Screen nine, down at the front. Don't stay for the film."}},
    {"service-door", "basement", UNTIL_SIGNAL, UNEASY, 50, 0, 0.8F, 0.75F, .vital = 1, .lines = {
        "That opens the staff door. Downstairs, at the back of MEGAMART.",
        "Was there always a dummy in the foyer? Never mind."}},
    {"basement", "display", UNTIL_SIGNAL, UNEASY | MUSIC_BELLS, 45, 0, 0.7F, .vital = 1, .lines = {
        "I am losing you a little. Keep west, and follow the music.",
        "Don't mind the small ones. And don't read the walls."}},
    {"display", "leak", UNTIL_SIGNAL, UNEASY | MUSIC_BELLS, 45, 0, 0, 0.8F, .lines = {
        "Window dummies. The inventory says twelve.",
        "I would not count them."}},
    {"leak", "sluice", UNTIL_SIGNAL, UNEASY | MUSIC_BELLS, 45, 0, 0.6F, .vital = 2, .lines = {
        "You are under the fountain. Stand in the leak, it works just as well.",
        "Then the plant room. There is a switch at the end of the catwalk.",
        "If you see a green coat, it's mine. Leave it."}},
    {"deep", "old-mall", UNTIL_SIGNAL, UNEASY | MUSIC_PULSE, 40, 0, 0.55F, 0.8F,
     .vital = 1, .lines = {
        "That was loud. The sluice is down on the floor, in the far corner.",
        "Those boilers were taken out years ago. Are they warm?"}},
    {"old-mall", "rung", UNTIL_SIGNAL, UNEASY | MUSIC_CHOIR, 40, 0.08F, 0.5F, .vital = 2, .lines = {
        "That's odd. My plans stop a floor above you.",
        "The flood is no use to you. Only the fountain. It has to be running.",
        "Oh, they have kept it just as it was. Ring the bell. They like that."}},
    {"service", "fitting", UNTIL_SIGNAL, UNEASY | MUSIC_PULSE, 40, 0.12F, 0, 0.95F, .lines = {
        "Someone will be with you shortly."}},
    {"fitting-rooms", "bottom", UNTIL_SIGNAL, UNEASY | MUSIC_PULSE | MUSIC_CHOIR, 40, 0.15F,
     .lines = {
        "You are coming through so clearly now.",
        "Mind your head. It gets snug. Everyone fits in the end."}},
    {"bottom", "tape", UNTIL_SIGNAL, MUSIC_MUZAK | MUSIC_CHOIR, 0, 0.2F, 0.5F,
     .vital = 1, .lines = {
        "There. Thirty years, and nobody ever turned it over.",
        "Take it out. Go on. I have been so tired."}},
    {"silence", "tape", UNTIL_SAID, .writing = 0.6F, .least_charge = 0.5F, .lines = {
        "Oh. Oh, that is better.",
        "It was a lullaby, you know. And now I am up."}},
    {"climb", "paid", UNTIL_SIGNAL, HUNTED, 32, 0.7F, 0.45F, 0.7F, .vital = 2, .lines = {
        "Night desk to anyone. Come in. We lost you at the staff door.",
        "Whoever you have been talking to, it was not me. Get out.",
        "A car park? We don't have a car park. Pay it, then. Pay anything."}},
    {"ramp", "returned", UNTIL_SIGNAL, HUNTED, 32, 0.8F, 0.4F, .lines = {
        "Thank you. Your stay has been extended.",
        "That wasn't me either. Keep climbing. Back over the catwalk."}},
    {"returned", "surfaced", UNTIL_SIGNAL, HUNTED, 30, 0.9F, 0.3F, .vital = 1, .lines = {
        "Use the leak while you can. Then the back passage, on your left.",
        "Don't listen to the desk. Come back down. You left your coat."}},
    {"surfaced", "upstairs", UNTIL_SIGNAL, HUNTED | MUSIC_BELLS, 28, 1, 0.22F,
     .vital = 1, .lines = {
        "I have you on the cameras. The fire shutter is down. Go over the top.",
        "Who are all those people?"}},
    {"way-out", "upstairs", UNTIL_THE_END, HUNTED | MUSIC_BELLS, 24, 1, 0.15F, 0.8F, .lines = {
        "I have the front doors open. Stop for nothing, except to hide.",
        "Attention, shopper. There is no need to go. We are open all night."}},
};
// clang-format on

const int32_t stage_count = sizeof stages / sizeof *stages;

int32_t stage_named(const char *name) {
    return row_named(stages, sizeof *stages, stage_count, name);
}

const char *const outbursts[OUTBURST_COUNT] = {
    [OUTBURST_STIRRING] = "It's here. Torch off, now! Stand still until it has gone.",
    [OUTBURST_STIRRING_AGAIN] = "It's back. Hide.",
    [OUTBURST_STIRRING_NEAR] = "Light out. Not a sound.",
    [OUTBURST_STIRRING_STILL] = "You have company.",
    [OUTBURST_FADED] = "Gone. Breathe.",
    [OUTBURST_SLIPPING] = "You are not making sense. Get some light on, or get to water.",
    [OUTBURST_HALF_CHARGE] = "That is half your battery.",
    [OUTBURST_LOW_CHARGE] = "Your torch is going. Hurry.",
};
