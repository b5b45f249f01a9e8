// Preloaded into the sanitized tests. Mesa's global variables hold a few blocks for good, which
// LeakSanitizer takes for leaks once Mesa is unloaded; so nothing is.
int dlclose(void *library);

int dlclose(void *library) {
    (void)library;
    return 0;
}
