/** @file
 * The whole core library. The window and the main loop are in <ascast/platform.h>.
 *
 * Read <ascast/base.h> first, for the rules that hold everywhere. A shooter then needs level.h,
 * simulation.h, actor.h, combat.h and render.h, and from the platform library, program.h.
 */
#ifndef ASCAST_ASCAST_H
#define ASCAST_ASCAST_H

#include <ascast/actor.h>
#include <ascast/aim_help.h>
#include <ascast/animation.h>
#include <ascast/ansi.h>
#include <ascast/art.h>
#include <ascast/base.h>
#include <ascast/body.h>
#include <ascast/cast.h>
#include <ascast/cells.h>
#include <ascast/chase.h>
#include <ascast/combat.h>
#include <ascast/command.h>
#include <ascast/controller.h>
#include <ascast/corruption.h>
#include <ascast/debug.h>
#include <ascast/encode.h>
#include <ascast/entity.h>
#include <ascast/event.h>
#include <ascast/file_path.h>
#include <ascast/fixture.h>
#include <ascast/flash.h>
#include <ascast/font.h>
#include <ascast/gamepad.h>
#include <ascast/hand.h>
#include <ascast/hash.h>
#include <ascast/image.h>
#include <ascast/input.h>
#include <ascast/key.h>
#include <ascast/layer.h>
#include <ascast/level.h>
#include <ascast/light.h>
#include <ascast/machinery.h>
#include <ascast/map.h>
#include <ascast/material.h>
#include <ascast/maze.h>
#include <ascast/menu.h>
#include <ascast/mixer.h>
#include <ascast/navigation.h>
#include <ascast/noise.h>
#include <ascast/particles.h>
#include <ascast/place.h>
#include <ascast/plan.h>
#include <ascast/ramp.h>
#include <ascast/random.h>
#include <ascast/raster.h>
#include <ascast/recorder.h>
#include <ascast/render.h>
#include <ascast/route.h>
#include <ascast/script.h>
#include <ascast/simulation.h>
#include <ascast/sound.h>
#include <ascast/sprite.h>
#include <ascast/stage.h>
#include <ascast/steering.h>
#include <ascast/store.h>
#include <ascast/text.h>
#include <ascast/ticker.h>
#include <ascast/touch.h>
#include <ascast/trace.h>
#include <ascast/track.h>
#include <ascast/vector.h>
#include <ascast/version.h>

#endif
