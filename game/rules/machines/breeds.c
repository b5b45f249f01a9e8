#include "rules/machines/breeds.h"

static const attack_row sting = {KIND_BOLT,    .wind_up = 0.6F, .rest = 1.3F, .reach = 30,
                                 .volleys = 1, .gap = 0.2F,     .fan = 1,     .speed = 15,
                                 .damage = 8,  .lead = 1};
static const attack_row ram = {ASC_NONE,    .wind_up = 0.7F, .rest = 0.6F, .reach = 15,
                               .gap = 1.7F, .speed = 11,     .damage = 18};
static const attack_row rocket = {KIND_ROCKET,  .wind_up = 1,       .rest = 1.9F, .reach = 40,
                                  .volleys = 1, .gap = 0.5F,        .fan = 1,     .speed = 7.5F,
                                  .damage = 10, .blast_damage = 20, .lead = 0.5F};

static const attack_row salvo = {KIND_ROCKET,  .wind_up = 1.1F,    .rest = 1.6F, .reach = 60,
                                 .volleys = 3, .gap = 0.55F,       .fan = 1,     .speed = 8.5F,
                                 .damage = 8,  .blast_damage = 18, .lead = 1};
static const attack_row barrage = {KIND_ROCKET,  .wind_up = 1, .rest = 1.4F,       .reach = 60,
                                   .volleys = 2, .gap = 0.8F,  .fan = 3,           .spacing = 0.36F,
                                   .speed = 9,   .damage = 8,  .blast_damage = 18, .lead = 0.8F};
static const attack_row spray = {KIND_BOLT,    .wind_up = 0.9F, .rest = 1.3F, .reach = 60,
                                 .volleys = 4, .gap = 0.4F,     .fan = 5,     .spacing = 0.2F,
                                 .speed = 13,  .damage = 8,     .lead = 1};
static const attack_row summons = {KIND_DRONE,   .wind_up = 1.2F, .rest = 1.5F, .reach = 60,
                                   .volleys = 1, .gap = 0.5F,     .fan = 2,     .spacing = 2.6F};
static const attack_row swoop = {ASC_NONE, .wind_up = 1.1F, .rest = 0.6F, .reach = 30,
                                 .gap = 2, .speed = 12,     .damage = 25};

static const breed breeds[] = {
    [KIND_DRONE] = {4.2F, 1.8F, 4, .altitude = 1.5F, .distance = 9, .flinch = 0.35F, 1, {{&sting}}},
    [KIND_CART] = {4.5F, 1.6F, 6, .flinch = 0.1F, .phase_count = 1, {{&ram}}},
    [KIND_GUARD] = {2.3F, 1.2F, 8, .distance = 13, .flinch = 0.1F, 1, {{&rocket}}},
    [KIND_BOSS] = {3.4F,
                   2,
                   3,
                   .altitude = 2.2F,
                   .distance = 14,
                   .phase_count = 3,
                   {{&salvo},
                    {&summons, &spray, &salvo, &spray},
                    {&swoop, &barrage, &spray, &swoop, &summons}}},
};

const breed *breed_of(const agent *machine) {
    return &breeds[machine->actor->kind];
}

const attack_row *attack_of(const agent *machine) {
    const attack_row *const *attacks = breed_of(machine)->attacks[machine->mind->variant];
    int32_t count = 1;
    while (attacks[count] != NULL) {
        count++;
    }
    return attacks[machine->mind->attack % count];
}
