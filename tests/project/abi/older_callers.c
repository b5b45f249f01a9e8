// Every option struct, cut short at each of its fields, acts as a whole one whose later fields have
// their defaults.
#include "older.h"
#include "support/suite.h"
#include "support/yard.h"

#include <string.h>

static const asc_vec3 here = {4.5F, 5.5F, 0};
static const asc_vec3 there = {5.5F, 2.5F, 1};
static const asc_sound beep = {.layers = {{.gain = 1, .pitch = 440, .decay = 1}}};

static asc_map *map;
static asc_art *art;
static asc_cells *cells;

static void create_objects(void) {
    asc_map_destroy(asc_map_create(cut(FILL(asc_map_options)), noted()));
    asc_maze_destroy(asc_maze_create(cut(FILL(asc_maze_options)), noted()));
    asc_renderer_destroy(asc_renderer_create(cut(FILL(asc_renderer_options)), noted()));
    asc_mixer_destroy(asc_mixer_create(cut(FILL(asc_mixer_options)), noted()));
    asc_simulation_destroy(asc_simulation_create(map, cut(FILL(asc_simulation_options)), noted()));
    asc_navigator_destroy(asc_navigator_create(map, cut(FILL(asc_navigator_options)), noted()));
    asc_particles_destroy(asc_particles_create(map, cut(FILL(asc_particles_options)), noted()));
    asc_plan_destroy(asc_plan_create(map, cut(FILL(asc_plan_options)), noted()));
    asc_ansi_destroy(asc_ansi_create(cut(FILL(asc_ansi_options)), noted()));
}

static void read_texts(void) {
    asc_art_text *drawing = FILL(asc_art_text);
    drawing->frame_count = 1;
    drawing->frames = (const char *const[]){"ab"};
    asc_art_destroy(asc_art_parse(cut(drawing), noted()));

    asc_level_text *level = FILL(asc_level_text);
    level->text = "ascast 1\n";
    level->length = strlen(level->text);
    asc_map *scratch = yard_create(4, 4);
    asc_level_parse_into(scratch, cut(level), noted());
    asc_map_destroy(scratch);

    asc_track_options *band = FILL(asc_track_options);
    band->instrument_count = 1;
    band->instruments = &(asc_instrument){.name = "bass", .sound = beep};
    asc_track_destroy(asc_track_parse("tempo 120 steps=1 bar=1\nbass A2 |\n", cut(band), noted()));
}

static void load_files(void) {
    asc_map_destroy(
        asc_level_load(SOURCE_ROOT "/examples/room.level", cut(FILL(asc_level_options)), noted()));
    asc_art_destroy(asc_image_load(SOURCE_ROOT "/tests/project/abi/dot.png",
                                   cut(FILL(asc_image_options)), noted()));
}

static void name_things(void) {
    asc_material *material = FILL(asc_material);
    material->name = "brick";
    asc_map_add_material(map, cut(material), noted());
    asc_zone *zone = FILL(asc_zone);
    zone->name = "hall";
    asc_map_add_zone(map, cut(zone), noted());
    asc_mark *mark = FILL(asc_mark);
    mark->name = "spawn";
    asc_map_add_mark(map, cut(mark), noted());
    asc_thing *thing = FILL(asc_thing);
    thing->kind = "key";
    asc_map_add_thing(map, cut(thing), noted());
    asc_door *door = FILL(asc_door);
    door->name = "gate";
    asc_map_add_door(map, cut(door), noted());
    asc_sheet *sheet = FILL(asc_sheet);
    sheet->name = "imp";
    sheet->art = art;
    asc_map_add_sheet(map, cut(sheet), noted());
}

static void furnish(void) {
    asc_map_add_storey(map, (asc_rect){7, 7, 1, 1}, cut(FILL(asc_storey)), noted());
    asc_map_add_light(map, cut(FILL(asc_light)), noted());
    asc_tape *tape = FILL(asc_tape);
    tape->text = "KEEP OUT";
    asc_map_set_wall_tape(map, cut(tape), noted());
    asc_map_set_atmosphere(map, cut(FILL(asc_atmosphere)), noted());
    asc_map_add_box(map, asc_map_add_prop(map, "crate", NULL), cut(FILL(asc_box)), noted());
    asc_panel *panel = FILL(asc_panel);
    panel->to = there;
    asc_map_add_panel(map, cut(panel), noted());
    asc_sign *sign = FILL(asc_sign);
    sign->text = "EXIT";
    asc_map_add_sign(map, cut(sign), noted());
    asc_sprite *sprite = FILL(asc_sprite);
    sprite->sheet = 0;
    asc_map_add_sprite(map, cut(sprite), noted());
    yard_build(map);
}

static void simulate(void) {
    asc_simulation *simulation = asc_simulation_create(map, NULL, NULL);
    asc_actor *actor = FILL(asc_actor);
    actor->body.position = here;
    asc_simulation_add_actor(simulation, cut(actor), noted());
    asc_simulation_launch(simulation, cut(FILL(asc_projectile)), noted());
    asc_simulation_add_trigger(simulation, cut(FILL(asc_trigger)), noted());
    asc_simulation_move_door(simulation, 0, cut(FILL(asc_door_motion)), noted());
    asc_steering aimed;
    asc_steering_init(&aimed, sizeof aimed);
    asc_aim_help_step(cut(FILL(asc_aim_help)), simulation, &aimed, &(asc_command){0}, noted());
    asc_simulation_destroy(simulation);

    asc_controller *player = cut(FILL(asc_controller));
    asc_controller_teleport(player, map, here, 0, noted());
    asc_controller_step(player, map, &(asc_command){.forward = 1}, noted());
    asc_ray *line = FILL(asc_ray);
    line->from = there;
    line->direction = (asc_vec3){1, 0, 0};
    asc_map_trace(map, cut(line), &(asc_hit){0}, noted());

    asc_input *input = asc_input_create(NULL, NULL);
    asc_steering *steering = cut(FILL(asc_steering));
    asc_steering_face(steering, 1, 0.5F);
    asc_steering_command(steering, input);
    asc_steering_look(steering, input, 0.5F);
    asc_input_destroy(input);
}

static void draw_world(void) {
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_renderer_add_beam(renderer, cut(FILL(asc_beam)), noted());
    asc_view *view = FILL(asc_view);
    view->eye = there;
    asc_renderer_draw(renderer, map, cut(view), cells, noted());
    asc_renderer_destroy(renderer);

    asc_particles *particles = asc_particles_create(map, NULL, NULL);
    asc_particles_add_burst(particles, cut(FILL(asc_burst)), noted());
    asc_particles_destroy(particles);

    asc_hand *hand = asc_hand_create(NULL, NULL);
    asc_weapon *weapon = FILL(asc_weapon);
    weapon->parts[0].art = art;
    asc_hand_add_weapon(hand, cut(weapon), noted());
    asc_hand_draw(hand, cut(FILL(asc_hand_look)), cells, NULL, noted());
    asc_hand_destroy(hand);

    asc_cells_corrupt(cells, cut(FILL(asc_corruption)), NULL, noted());
}

static void draw_interface(void) {
    asc_cells_print_in(cells, NULL, "text", cut(FILL(asc_text_style)), noted());

    asc_input *input = asc_input_create(NULL, NULL);
    asc_input_add_menu_actions(input, NULL);
    asc_menu *menu = asc_menu_create(input, NULL, NULL);
    asc_menu_draw(menu, cells, NULL, cut(FILL(asc_menu_style)), noted());
    asc_menu_destroy(menu);
    asc_input_destroy(input);

    asc_plan *plan = asc_plan_create(map, NULL, NULL);
    asc_plan_view *filled = FILL(asc_plan_view);
    filled->area = (asc_rect){0, 0, 20, 10};
    asc_plan_view *view = cut(filled);
    asc_plan_draw(plan, view, cut(FILL(asc_plan_style)), cells, noted());
    asc_plan_draw_marker(view, cut(FILL(asc_plan_marker)), cells);
    asc_plan_view_fit(view, (asc_vec2){0, 0}, (asc_vec2){8, 8}, noted());
    asc_plan_view_follow(view, (asc_vec2){2, 2}, noted());
    asc_plan_destroy(plan);
}

static void play(void) {
    asc_mixer *mixer = asc_mixer_create(NULL, NULL);
    asc_mixer_play(mixer, &beep, cut(FILL(asc_voice)), noted());
    asc_mixer_set_bus(mixer, 0, cut(FILL(asc_bus)), noted());
    asc_mixer_destroy(mixer);

    asc_script *script = asc_script_parse("script", "wait 1\n", strlen("wait 1\n"), NULL, NULL);
    asc_script_advance(script, cut(FILL(asc_script_host)), noted());
    asc_script_destroy(script);

    asc_display_options *options = FILL(asc_display_options);
    options->kind = ASC_DISPLAY_NONE;
    asc_display_destroy(asc_display_create(cut(options), noted()));
}

static void set_crt(void) {
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_NONE;
    asc_display *display = asc_display_create(&options, NULL);
    asc_display_set_crt(display, cut(FILL(asc_crt)), noted());
    asc_display_destroy(display);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    return app && command && error ? ASC_OK : ASC_ERROR_ARGUMENT;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    return app && view && error ? ASC_OK : ASC_ERROR_ARGUMENT;
}

static void run_program(void) {
    asc_program *program = FILL(asc_program);
    program->tick = tick;
    program->draw = draw;
    noted()->status = asc_main(cut(program), 3, (char *[]){"older", "--script", "/dev/null", NULL});
}

static void call_everything(int field_count, bool is_short, older_outcomes *outcomes) {
    older_begin(field_count, is_short, outcomes);
    map = yard_create(8, 8);
    art = asc_art_create(2, 2, 1, NULL, NULL);
    cells = asc_cells_create(40, 20, NULL, NULL);
    name_things();
    furnish();
    create_objects();
    read_texts();
    load_files();
    simulate();
    draw_world();
    draw_interface();
    play();
    set_crt();
    run_program();
    asc_cells_destroy(cells);
    asc_art_destroy(art);
    asc_map_destroy(map);
    older_end();
}

START_TEST(the_calls_succeed_with_whole_structs) {
    static older_outcomes whole;
    call_everything(older_most_fields(), false, &whole);
    for (int call = 0; call < whole.count; call++) {
        ck_assert_msg(whole.errors[call].status == ASC_OK, "call %d: %s", call,
                      whole.errors[call].message);
    }
}

START_TEST(a_short_struct_acts_as_one_with_defaults_in_the_rest) {
    static older_outcomes whole;
    static older_outcomes shorter;
    call_everything(_i, false, &whole);
    call_everything(_i, true, &shorter);
    ck_assert_int_eq(shorter.count, whole.count);
    for (int call = 0; call < whole.count; call++) {
        ck_assert_int_eq(shorter.errors[call].status, whole.errors[call].status);
        ck_assert_str_eq(shorter.errors[call].message, whole.errors[call].message);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_calls_succeed_with_whole_structs);
    // No struct was ever its size alone.
    tcase_add_loop_test(tests, a_short_struct_acts_as_one_with_defaults_in_the_rest, 2,
                        older_most_fields());
    return "older callers";
}
