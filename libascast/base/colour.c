#include <ascast/base.h>

asc_colour asc_rgb(uint32_t hex) {
    return (asc_colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}
