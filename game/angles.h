// Angles, in radians.
#ifndef MALL_ANGLES_H
#define MALL_ANGLES_H

#define HALF_TURN 3.14159265F
#define WHOLE_TURN (2 * HALF_TURN)
#define QUARTER_TURN (HALF_TURN / 2)
#define RADIANS_PER_DEGREE (HALF_TURN / 180)

#endif
