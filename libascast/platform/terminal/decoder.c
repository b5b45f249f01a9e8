// Finds where each character, sequence, string and paste ends. sequence.c says what they mean.
#include "platform/terminal/decoder.h"

#include "base/characters.h"
#include "platform/terminal/sequence.h"

#include <string.h>

// The bytes of a sequence leave the terminal together, but a network may part them.
#define ESCAPE_SECONDS 0.05
#define SEQUENCE_SECONDS 1.0
#define PASTE_SECONDS 5.0

enum { BELL = 7, CANCEL = 0x18, ESCAPE = 0x1B, FIRST_FINAL = '@', LAST_FINAL = '~' };
enum { OLD_MOUSE_BYTES = 3 };

static const char paste_end[] = "\x1b[201~";
static const terminal_report nothing = {0};

static void begin(terminal_decoder *decoder, decoder_state state) {
    *decoder = (terminal_decoder){.state = state};
}

static void keep(terminal_decoder *decoder, uint8_t byte) {
    if (decoder->length < LONGEST_SEQUENCE) {
        decoder->text[decoder->length] = (char)byte;
    }
    decoder->length += decoder->length <= LONGEST_SEQUENCE;
}

static const char *kept_text(const terminal_decoder *decoder) {
    return decoder->length <= LONGEST_SEQUENCE ? decoder->text : NULL;
}

static terminal_report in_text(terminal_decoder *decoder, uint8_t byte) {
    begin(decoder, byte == ESCAPE ? AFTER_ESCAPE : IN_TEXT);
    if (byte >= 0xC2 && byte <= 0xF4) {
        decoder->state = IN_CHARACTER;
        decoder->bytes_to_come = 1 + (byte >= 0xE0) + (byte >= 0xF0);
        decoder->character = byte & (0x3F >> decoder->bytes_to_come);
    }
    return byte < 0x80 && byte != ESCAPE ? asc_read_character(byte) : nothing;
}

static terminal_report in_character(terminal_decoder *decoder, uint8_t byte) {
    if (!asc_continues_character((char)byte)) {
        return in_text(decoder, byte);
    }
    decoder->character = decoder->character << 6 | (byte & 0x3F);
    if (--decoder->bytes_to_come > 0) {
        return nothing;
    }
    decoder->state = IN_TEXT;
    return decoder->character >= 0x80 ? asc_read_character(decoder->character) : nothing;
}

// False if the byte starts no sequence.
static bool after_escape(terminal_decoder *decoder, uint8_t byte) {
    if (byte == '[' || byte == 'O') {
        begin(decoder, byte == '[' ? IN_CSI : IN_SS3);
    } else if (byte != '\0' && strchr("P]_^X", byte) != NULL) {
        begin(decoder, IN_STRING);
        keep(decoder, byte);
    } else {
        return false;
    }
    return true;
}

static terminal_report in_sequence(terminal_decoder *decoder, uint8_t byte) {
    if (byte < ' ' || byte > LAST_FINAL) {
        return in_text(decoder, byte);
    }
    if (byte < FIRST_FINAL) {
        keep(decoder, byte);
        return nothing;
    }
    const decoder_state state = decoder->state;
    const char *text = kept_text(decoder);
    decoder->state = IN_TEXT;
    if (text == NULL) {
        return nothing;
    }
    if (state != IN_CSI) {
        return state == IN_SS3 ? asc_read_ss3((char)byte) : asc_read_console_key((char)byte);
    }
    if (*text == '\0' && (byte == '[' || byte == 'M')) {
        begin(decoder, byte == '[' ? IN_CONSOLE_KEY : IN_OLD_MOUSE);
        return nothing;
    }
    if (byte == '~' && strcmp(text, "200") == 0) {
        begin(decoder, IN_PASTE);
        return nothing;
    }
    return asc_read_csi(text, (char)byte);
}

static terminal_report in_old_mouse(terminal_decoder *decoder) {
    if (++decoder->length == OLD_MOUSE_BYTES) {
        decoder->state = IN_TEXT;
    }
    return nothing;
}

static terminal_report in_string(terminal_decoder *decoder, uint8_t byte) {
    if (byte == ESCAPE) {
        decoder->state = AFTER_STRING_ESCAPE;
    } else if (byte == BELL || byte == CANCEL) {
        decoder->state = IN_TEXT;
    } else {
        keep(decoder, byte);
    }
    return nothing;
}

static terminal_report after_string_escape(terminal_decoder *decoder, uint8_t byte) {
    if (byte != '\\') {
        return after_escape(decoder, byte) ? nothing : in_text(decoder, byte);
    }
    decoder->state = IN_TEXT;
    return kept_text(decoder) != NULL ? asc_read_string(decoder->text) : nothing;
}

static terminal_report in_paste(terminal_decoder *decoder, uint8_t byte) {
    decoder->length =
        byte == (uint8_t)paste_end[decoder->length] ? decoder->length + 1 : byte == ESCAPE;
    if (paste_end[decoder->length] == '\0') {
        decoder->state = IN_TEXT;
    }
    return nothing;
}

static terminal_report step(terminal_decoder *decoder, uint8_t byte) {
    switch (decoder->state) {
    case IN_CHARACTER:
        return in_character(decoder, byte);
    case IN_CSI:
    case IN_SS3:
    case IN_CONSOLE_KEY:
        return in_sequence(decoder, byte);
    case IN_OLD_MOUSE:
        return in_old_mouse(decoder);
    case IN_STRING:
        return in_string(decoder, byte);
    case AFTER_STRING_ESCAPE:
        return after_string_escape(decoder, byte);
    case IN_PASTE:
        return in_paste(decoder, byte);
    default:
        return in_text(decoder, byte);
    }
}

int32_t asc_decode_byte(terminal_decoder *decoder, uint8_t byte,
                        terminal_report reports[MOST_REPORTS_A_BYTE]) {
    int32_t count = 0;
    if (decoder->state == AFTER_ESCAPE) {
        if (after_escape(decoder, byte)) {
            return 0;
        }
        reports[count++] = asc_decoder_give_up(decoder);
    }
    reports[count] = step(decoder, byte);
    return count + (reports[count].kind != REPORT_NOTHING);
}

double asc_decoder_patience(const terminal_decoder *decoder) {
    switch (decoder->state) {
    case IN_TEXT:
        return 0;
    case AFTER_ESCAPE:
        return ESCAPE_SECONDS;
    case IN_PASTE:
        return PASTE_SECONDS;
    default:
        return SEQUENCE_SECONDS;
    }
}

terminal_report asc_decoder_give_up(terminal_decoder *decoder) {
    const bool was_escape = decoder->state == AFTER_ESCAPE;
    begin(decoder, IN_TEXT);
    return was_escape ? asc_read_character(ESCAPE) : nothing;
}
