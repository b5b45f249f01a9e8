suites += {
  'body': files('body.c'),
  'machinery': files('machinery.c'),
  'navigation': files('navigation.c'),
  'trace': files('trace.c'),
}
