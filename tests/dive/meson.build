test('noise', executable('test-noise', 'noise.c', dependencies: test_dep), timeout: 300)
