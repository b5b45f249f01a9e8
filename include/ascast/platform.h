/** @file
 * The platform library, ascast-platform, and the core that it stands on.
 */
#ifndef ASCAST_PLATFORM_H
#define ASCAST_PLATFORM_H

#include <ascast/app.h>
#include <ascast/ascast.h>
#include <ascast/crt.h>
#include <ascast/display.h>
#include <ascast/folder.h>
#include <ascast/playback.h>
#include <ascast/program.h>
#include <ascast/speaker.h>

#endif
