// Where chafa is not installed, the encoder is timed alone.
#include "printer.h"

printer chafa_printer(int32_t columns, int32_t rows) {
    (void)columns;
    (void)rows;
    return (printer){.name = "terminal chafa"};
}
