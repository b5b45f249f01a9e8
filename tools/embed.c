// Turns files into a C header, so that a program carries its data with it.
//
//     embed OUTPUT TABLE FOLDER FILE...
//
// The header is for one source file to include. It defines TABLE, with a row for each FILE:
//
//     static const struct { const char *name; const char *bytes; size_t size; } TABLE[];
//
// `name` is what follows the last "FOLDER/" in the file's path, or else the file's own name.
// `bytes` ends with a 0 that `size` does not count. In Meson, list the header among the sources:
//
//     custom_target(input: files('data/a.txt', 'data/art/b.txt'), output: 'data_files.h',
//                   command: [embed_tool, '@OUTPUT@', 'data_files', 'data', '@INPUT@'])
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUTPUT = 1, TABLE, FOLDER, FIRST_FILE };
enum { BYTES_PER_LINE = 24, EXIT_USAGE = 2 };

static const char *name_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    const char *within = NULL;
    const char *part = path;
    for (const char *slash = strchr(part, '/'); slash != NULL; slash = strchr(part, '/')) {
        if ((size_t)(slash - part) == length && strncmp(part, folder, length) == 0) {
            within = slash + 1;
        }
        part = slash + 1;
    }
    return within != NULL ? within : part;
}

// A list of numbers, because a string literal of more than 4,095 bytes is not portable.
static bool write_bytes(FILE *output, const char *table, int index, const char *path) {
    FILE *input = fopen(path, "rb");
    if (input == NULL) {
        perror(path);
        return false;
    }
    fprintf(output, "static const unsigned char %s_%d[] = {", table, index);
    size_t count = 0;
    for (int byte = getc(input); byte != EOF; byte = getc(input)) {
        fprintf(output, "%s%d,", count++ % BYTES_PER_LINE == 0 ? "\n" : "", byte);
    }
    fputs("0};\n", output);
    const bool failed = ferror(input) != 0;
    if (failed) {
        perror(path);
    }
    return fclose(input) == 0 && !failed;
}

static void write_row(FILE *output, const char *table, int index, const char *name) {
    fputs("{\"", output);
    for (; *name != '\0'; name++) {
        fprintf(output, "\\%03o", (unsigned char)*name);
    }
    fprintf(output, "\", (const char *)%s_%d, sizeof %s_%d - 1},\n", table, index, table, index);
}

static bool write_header(FILE *output, int count, char **arguments) {
    const char *table = arguments[TABLE];
    fputs("// Written by tools/embed.c.\n#include <stddef.h>\n", output);
    for (int index = FIRST_FILE; index < count; index++) {
        if (!write_bytes(output, table, index, arguments[index])) {
            return false;
        }
    }
    fprintf(output, "static const struct { const char *name, *bytes; size_t size; } %s[] = {\n",
            table);
    for (int index = FIRST_FILE; index < count; index++) {
        write_row(output, table, index, name_within(arguments[index], arguments[FOLDER]));
    }
    fputs("};\n", output);
    return true;
}

int main(int count, char **arguments) {
    if (count <= FIRST_FILE) {
        fputs("usage: embed OUTPUT TABLE FOLDER FILE...\n", stderr);
        return EXIT_USAGE;
    }
    FILE *output = fopen(arguments[OUTPUT], "w");
    if (output == NULL) {
        perror(arguments[OUTPUT]);
        return EXIT_FAILURE;
    }
    const bool all_read = write_header(output, count, arguments);
    const bool write_failed = ferror(output) != 0;
    if (fclose(output) != 0 || write_failed) {
        perror(arguments[OUTPUT]);
        return EXIT_FAILURE;
    }
    return all_read ? EXIT_SUCCESS : EXIT_FAILURE;
}
