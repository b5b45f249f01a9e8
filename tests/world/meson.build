suites += {
  'trace': files('trace.c'),
}
