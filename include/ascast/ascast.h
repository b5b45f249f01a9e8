/** @file
 * The whole core library. The window and the main loop are in <ascast/platform.h>.
 */
#ifndef ASCAST_ASCAST_H
#define ASCAST_ASCAST_H

#include <ascast/actor.h>
#include <ascast/art.h>
#include <ascast/base.h>
#include <ascast/body.h>
#include <ascast/cells.h>
#include <ascast/combat.h>
#include <ascast/command.h>
#include <ascast/controller.h>
#include <ascast/event.h>
#include <ascast/export.h>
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
#include <ascast/menu.h>
#include <ascast/mixer.h>
#include <ascast/navigation.h>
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
#include <ascast/steering.h>
#include <ascast/store.h>
#include <ascast/text.h>
#include <ascast/ticker.h>
#include <ascast/trace.h>
#include <ascast/track.h>
#include <ascast/vector.h>
#include <ascast/version.h>

#endif
