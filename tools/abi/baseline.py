"""Compares the shared libraries with the baseline in tests/project/abi/, or writes a new baseline.

    baseline.py check|update SOURCE_ROOT BUILD_ROOT

The build must have debug information. `update` too lists what would break older programs.
"""
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

import layouts

LIBRARIES = {'ascast': 'libascast', 'ascast-platform': 'libascast/platform'}
TYPE_REFERENCES = ('type-id', 'naming-typedef-id')


def describe(library, public_structs):
    """abidw's account of a library's exported functions and the public types that they reach."""
    corpus = xml.fromstring(subprocess.check_output([
        'abidw', '--no-corpus-path', '--no-comp-dir-path', '--no-show-locs', '--no-elf-needed',
        '--no-parameter-names', '--exported-interfaces-only', '--type-id-style', 'hash', library]))
    types, functions = {}, {}
    for unit in corpus.findall('abi-instr'):
        corpus.remove(unit)
        for entry in unit:
            if entry.get('elf-symbol-id'):
                functions[entry.get('name')] = entry
            elif entry.get('id') and len(entry) >= len(types.get(entry.get('id'), ())):
                types[entry.get('id')] = entry
            types.update({bound.get('id'): entry for bound in entry.findall('subrange')
                          if bound.get('id') not in types})
    if len(functions) != len(corpus.find('elf-function-symbols')):
        sys.exit(f'{library} lacks debug information for some of its functions')

    reached, waiting = {}, list(functions.values())
    while waiting:
        entry = waiting.pop()
        if entry.tag == 'class-decl' and entry.get('name') not in public_structs:
            make_opaque(entry)
        for name in {part.get(key) for part in entry.iter() for key in TYPE_REFERENCES} - {None}:
            if name not in reached:
                reached[name] = types[name]
                waiting.append(types[name])

    # One unit in a fixed order, so that moving code between files leaves the baseline alone.
    unit = xml.SubElement(corpus, 'abi-instr', {'address-size': unit.get('address-size'),
                                                'path': 'ascast', 'language': 'LANG_C11'})
    unit.extend(entry for table in (reached, functions) for _, entry in sorted(table.items()))
    return corpus


def make_opaque(struct):
    kept = {key: struct.get(key) for key in ('name', 'is-struct', 'visibility', 'id')}
    struct.clear()
    struct.attrib.update(kept, **{'is-declaration-only': 'yes'})


def write(corpus, path):
    """One line for each type or function."""
    for entry in corpus.iter():
        entry.text = entry.tail = None
    for parent in (corpus, *corpus):
        parent.text = '\n'
        for entry in parent:
            entry.tail = '\n'
    path.write_text(xml.tostring(corpus, encoding='unicode').replace(' />', '/>').replace('"', "'") + '\n')


def forget_growth(corpus, baseline, growable):
    """Cuts fields that were added at the end of size-first structs.

    abidiff's own suppression for this also hides other changes to a struct that has grown.
    """
    before = {struct.get('name'): struct for struct in baseline.iter('class-decl')}
    for struct in corpus.iter('class-decl'):
        old = before.get(struct.get('name'))
        if struct.get('name') in growable and old is not None and 0 < len(old) < len(struct):
            del struct[len(old):]
            struct.set('size-in-bits', old.get('size-in-bits'))


def rows_of(text):
    """layouts.def as {(row, name...): numbers}."""
    return {(row, *names.split(', ')): tuple(map(int, numbers.split(', ')))
            for row, names, numbers in re.findall(r'^(\w+)\((.*?), ([-\d, ]+)\)$', text, re.M)}


def layout_breaks(old_rows, new_rows):
    """What abidiff cannot see: constants, other pointer sizes, and structs that no function takes."""
    for key, old in old_rows.items():
        new = new_rows.get(key)
        if new is None:
            yield f'{".".join(key[1:])} is gone'
        elif new != old and not (key[0] == 'OPTIONS' and all(map(int.__ge__, new, old))):
            yield f'{".".join(key[1:])} was {str(old).strip("(,)")} and is {str(new).strip("(,)")}'
    for key in sorted(new_rows.keys() - old_rows.keys()):
        if ('STRUCT', key[1]) in old_rows:
            yield f'{".".join(key[1:])} is new in a struct that cannot grow'
        elif any(map(int.__lt__, new_rows[key], old_rows.get(('OPTIONS', key[1]), ()))):
            yield f'{".".join(key[1:])} is new, but starts within the old size'


def library_breaks(corpus, baseline, growable):
    with tempfile.TemporaryDirectory() as scratch:
        current = Path(scratch, baseline.name)
        write(corpus, current)
        trimmed = xml.parse(current).getroot()
        forget_growth(trimmed, xml.parse(baseline).getroot(), growable)
        write(trimmed, current)
        result = subprocess.run(['abidiff', '--no-default-suppression', '--no-added-syms',
                                 '--no-architecture', baseline, current],
                                stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        yield f'abidiff, on {baseline.name}:\n{result.stdout}'


def main(action, root, build):
    folder = Path(root, 'tests/project/abi')
    layouts_file = folder / 'layouts.def'
    new_layouts = layouts.describe(root)
    rows = rows_of(new_layouts)
    growable = {key[1] for key in rows if key[0] == 'OPTIONS'}
    public_structs = growable | {key[1] for key in rows if key[0] == 'STRUCT'}

    has_baseline = action == 'check' or layouts_file.exists()
    breaks = list(layout_breaks(rows_of(layouts_file.read_text()), rows)) if has_baseline else []
    for name, place in LIBRARIES.items():
        corpus = describe(Path(build, place, f'lib{name}.so'), public_structs)
        baseline = folder / f'{name}.abi'
        breaks += library_breaks(corpus, baseline, growable) if has_baseline else []
        if action == 'update':
            write(corpus, baseline)
    print('\n'.join(['These changes break older programs:', *breaks]) if breaks else
          'Programs built against the baseline work with these libraries.')
    if action == 'update':
        layouts_file.write_text(new_layouts)
        print(f'Wrote a new baseline in {folder}')
    return 1 if breaks and action == 'check' else 0


if __name__ == '__main__':
    if len(sys.argv) != 4 or sys.argv[1] not in ('check', 'update'):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
