"""Prints layouts.def: the size and offsets of each public struct, and the value of each constant.

    layouts.py SOURCE_ROOT

Offsets come from the rule that a field starts at the next multiple of its alignment, not from a
compiler, so that any machine can write them for all. tests/project/abi/layouts.c has compilers
confirm them.
"""
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

# The columns: the bytes in a pointer, and the alignment of an 8-byte number.
MODELS = [(8, 8), (4, 8), (4, 4)]
NUMBER_BYTES = {'char': 1, '_Bool': 1, 'bool': 1, 'float': 4, 'double': 8}
NUMBER_BYTES.update({f'{u}int{8 * n}_t': n for u in ('', 'u') for n in (1, 2, 4, 8)})
HEADING = '''\
// Written by `./run abi update`. The columns are for 64-bit pointers, for 32-bit pointers, and for
// 32-bit x86 outside Windows, which aligns 8-byte numbers to 4. OPTIONS is a size-first struct.'''


class Headers:
    """The public headers' types and constants."""

    def __init__(self, include):
        self.compiler = [*shlex.split(os.environ.get('CC', 'cc')), '-std=c11', f'-I{include}']
        self.source = ''.join(f'#include "{path}"\n' for path in sorted(include.glob('ascast/*.h')))
        text = ' '.join(self.compile(self.source, '-E', '-P').split())
        self.structs = {name: list(fields_of(body))
                        for name, body in re.findall(r'\bstruct (asc_\w+) \{(.*?)\}', text)}
        self.aliases = {new: old for old, new in re.findall(r'typedef (\w+) (asc_\w+);', text)}
        self.aliases.update({name: '*' for name in re.findall(r'typedef [^;{]*\(\*(asc_\w+)', text)})
        bodies = ','.join(re.findall(r'\benum(?: \w+)? \{(.*?)\}', text))
        self.constants = self.evaluate(re.findall(r'(?:^|,) ?(ASC_\w+)', bodies))

    def compile(self, source, *flags):
        return subprocess.run([*self.compiler, *flags, '-x', 'c', '-'], input=source, text=True,
                              stdout=subprocess.PIPE, check=True).stdout

    def evaluate(self, names):
        lines = ''.join(f'printf("%lld ", (long long){name});\n' for name in names)
        with tempfile.TemporaryDirectory() as scratch:
            program = Path(scratch, 'constants')
            self.compile(f'{self.source}#include <stdio.h>\nint main(void) {{{lines}}}', '-o', program)
            return dict(zip(names, map(int, subprocess.check_output([program]).split())))

    def measure(self, kind, model):
        """The size, alignment and fields' offsets of a type."""
        pointer_bytes, widest_alignment = model
        while kind in self.aliases:
            kind = self.aliases[kind]
        if kind in ('*', 'size_t', 'ptrdiff_t'):
            return pointer_bytes, pointer_bytes, []
        if kind in NUMBER_BYTES:
            return NUMBER_BYTES[kind], min(NUMBER_BYTES[kind], widest_alignment), []
        if kind not in self.structs:
            sys.exit(f'a public struct has a field of type {kind}, whose width is not fixed')
        end, alignment, offsets = 0, 1, []
        for _, field_kind, lengths in self.structs[kind]:
            size, field_alignment, _ = self.measure(field_kind, model)
            for length in lengths:
                size *= eval(length.replace('/', '//'), {'__builtins__': {}}, self.constants)
            offsets.append(end + -end % field_alignment)
            end = offsets[-1] + size
            alignment = max(alignment, field_alignment)
        return end + -end % alignment, alignment, offsets


def fields_of(body):
    """Yields the name, type and array lengths of each field; any pointer has the type `*`."""
    for declaration in re.sub(r'\b(const|struct)\b', '', body).split(';')[:-1]:
        if callback := re.search(r'\(\*(\w+)\)', declaration):
            yield callback[1], '*', []
            continue
        kind, declarators = declaration.split(None, 1)
        for declarator in declarators.split(','):
            parts = re.fullmatch(r'([ *]*)(\w+)((?:\[.*\])?)', declarator)
            if not parts:
                sys.exit(f'a public struct cannot have the field "{declaration.strip()}"')
            yield parts[2], '*' if '*' in parts[1] else kind, re.findall(r'\[(.*?)\]', parts[3])


def describe(root):
    headers = Headers(Path(root).resolve() / 'include')
    lines = [HEADING]
    for name, fields in sorted(headers.structs.items()):
        sizes, _, offsets = zip(*(headers.measure(name, model) for model in MODELS))
        row = 'OPTIONS' if fields[0][:2] == ('size', 'uint32_t') else 'STRUCT'
        lines += ['', f'{row}({name}, {", ".join(map(str, sizes))})']
        for field, *columns in zip(fields, *offsets):
            lines.append(f'FIELD({name}, {field[0]}, {", ".join(map(str, columns))})')
    lines += ['', *(f'CONSTANT({name}, {value})' for name, value in sorted(headers.constants.items()))]
    return '\n'.join(lines) + '\n'


if __name__ == '__main__':
    sys.stdout.write(describe(sys.argv[1]))
