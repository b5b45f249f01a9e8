#include "camera.h"

// In m/s.
#define FLYING_SPEED 5.0F
#define FAST_FLYING_SPEED 20.0F

static void move_feet(asc_controller *player, asc_vec3 feet) {
    player->body.position = feet;
    player->body.velocity = (asc_vec3){0};
    player->body.state = 0;
    player->body.lift = ASC_NONE;
    player->last_eye = player->eye;
    player->eye = (asc_vec3){feet.x, feet.y, feet.z + player->eye_height};
}

void camera_place(camera *self, const asc_map *map, asc_vec3 feet) {
    asc_controller *player = &self->player;
    move_feet(player, feet);
    player->last_eye = player->eye;
    self->is_trapped = !asc_body_fits(&player->body, map, feet);
}

void camera_settle(camera *self, const asc_map *map) {
    camera_place(self, map, self->player.body.position);
}

asc_status camera_step(camera *self, const asc_map *map, const asc_command *command, float climb,
                       asc_error *error) {
    asc_controller *player = &self->player;
    if (!self->wants_to_fly && !self->is_trapped) {
        return asc_controller_step(player, map, command, error);
    }
    const asc_vec3 level = asc_aim(command->yaw, 0);
    const asc_vec3 way =
        asc_vec3_along((asc_vec3){level.y * command->right, -level.x * command->right, climb},
                       asc_aim(command->yaw, command->pitch), command->forward);
    const float speed = (command->buttons & ASC_BUTTON_RUN) != 0 ? FAST_FLYING_SPEED : FLYING_SPEED;
    move_feet(player, asc_vec3_along(player->body.position, way, speed / ASC_TICKS_PER_SECOND));
    self->is_trapped = !asc_body_fits(&player->body, map, player->body.position);
    return ASC_OK;
}

asc_id camera_door(const camera *self, const asc_hit *sighted) {
    return sighted->door != ASC_NONE ? sighted->door : self->player.body.lift;
}

asc_hit camera_sight(const asc_map *map, asc_vec3 eye, float yaw, float pitch) {
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = eye;
    line.direction = asc_aim(yaw, pitch);
    line.blocks = ASC_BLOCKS_ALL;
    asc_hit hit = {.door = ASC_NONE};
    asc_map_trace(map, &line, &hit, NULL);
    return hit;
}
