"""Prints line coverage by folder, and the files with the most lines missed. It fails below 90%.

    coverage.py GCOVR_JSON
"""
import json
import sys
from collections import Counter
from pathlib import Path

LEAST_PER_CENT = 90
WORST_FILES = 10


def main() -> int:
    lines: Counter[str] = Counter()
    reached: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    for source in json.loads(Path(sys.argv[1]).read_text())['files']:
        counts = [line['count'] for line in source['lines'] if not line.get('gcovr/noncode')]
        missed[source['file']] = counts.count(0)
        for row in Path(source['file']).parts[1], 'total':
            lines[row] += len(counts)
            reached[row] += len(counts) - counts.count(0)
    print('Most lines missed:', *(f'{count:6} {name}' for name, count in missed.most_common(WORST_FILES)), sep='\n')
    for row in sorted(lines, key=lambda name: (name == 'total', name)):
        print(f'{row:8} {reached[row]:6} of {lines[row]:6} lines {reached[row] / lines[row]:7.1%}')
    return int(100 * reached['total'] < LEAST_PER_CENT * lines['total'])


sys.exit(main())
