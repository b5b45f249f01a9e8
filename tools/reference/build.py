"""Writes the API reference and the manual as web pages, and fails on whatever is undocumented.

    build.py SOURCE_ROOT OUTPUT_FOLDER
"""
import os
import re
import shutil
import subprocess
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

import manual

HERE = Path(__file__).resolve().parent


def convert_header(text):
    """Keeps each line's number, so that Doxygen's messages fit the real header."""
    # Doxygen gives the comment after `float floor, ceiling;` to the last field alone.
    def split_fields(found):
        return ' '.join(f'{found[1]}{name}; {found[3]}' for name in found[2].split(', '))

    text = re.sub(r'^( +(?:const )?\w+ )(\*?\w+(?:, \*?\w+)+); +(/\*\*<.*\*/)', split_fields, text, flags=re.M)
    text = re.sub(r'`([^`\n]*[@\\][^`\n]*)`', lambda found: manual.as_code(found[1]), text)
    return re.sub(r'(?<!#include )<(ascast/\w+\.h)>', r'\1', text)


def opening_comment(header):
    comment = re.match(r'/\*\* @file\n(.*?)\n \*/', header.read_text(encoding='utf-8'), re.S)
    if not comment:
        sys.exit(f'{header} should open with a /** @file comment')
    return re.sub(r'^ \* ?', '', convert_header(comment[1]), flags=re.M).split('\n\n')


def main_page(headers, pages):
    rows = [row.split(': ') for row in (HERE / 'subjects.txt').read_text().splitlines() if row[0] != '#']
    listed = {name for _, names in rows for name in names.split()}
    if listed != headers.keys():
        sys.exit(f'{HERE}/subjects.txt and the headers differ in: {" ".join(sorted(listed ^ headers.keys()))}')
    lines = ['# libascast {#mainpage}', '',
             'A C engine for first-person games drawn in coloured ASCII. This is the reference for each',
             'function and type; @ref manual-readme "the introduction" and @ref manual "the manual"',
             'show how they work together.', '',
             '## Rules for every header', '', '\n\n'.join(opening_comment(headers['base'])[1:])]
    for subject, names in rows:
        lines += ['', f'## {subject}', '', '| Header | Has |', '|---|---|']
        for name in names.split():
            summary = ' '.join(opening_comment(headers[name])[0].split())
            lines.append(f'| @ref ascast/{name}.h "{name}.h" | {summary} |')
    contents = ['# Manual {#manual}', '', *(f'- @subpage {manual.label(page)}' for page in pages)]
    return '\n'.join(lines) + '\n', '\n'.join(contents) + '\n'


def undocumented_constants(folder):
    """Doxygen 1.9.4 passes over an enum's values. One comment may speak for a whole enum."""
    def is_documented(symbol):
        return any(''.join(symbol.find(part).itertext()).strip() for part in ('briefdescription', 'detaileddescription'))

    return [f'{value.findtext("name")} is not documented' for path in sorted(folder.glob('*_8h.xml'))
            for enum in xml.parse(path).iterfind('.//memberdef[@kind="enum"]') if not is_documented(enum)
            for value in enum.iter('enumvalue') if not is_documented(value)]


def unknown_functions(headers, pages):
    """Doxygen leaves a call to a function that does not exist as plain text."""
    declared = ' '.join(re.sub(r'/\*.*?\*/', '', path.read_text(encoding='utf-8'), flags=re.S) for path in headers)
    known = set(re.findall(r'\basc_\w+', declared))
    return [f'{path}: there is no {name}()' for path in [*headers, *pages]
            for name in re.findall(r'\b(asc_\w+)\(', path.read_text(encoding='utf-8')) if name not in known]


def main(root, output):
    for folder in ('include/ascast', 'pages', 'html', 'xml'):
        shutil.rmtree(output / folder, ignore_errors=True)
        (output / folder).mkdir(parents=True)
    headers = {path.stem: path for path in root.glob('include/ascast/*.h')}
    pages = [root / 'README.md', *sorted(root.glob('docs/*.md'))]
    texts = dict(zip(['pages/index.md', 'pages/manual.md'], main_page(headers, pages)))
    texts.update({f'pages/{page.name}': manual.convert(page, root, output / 'html') for page in pages})
    texts.update({path.relative_to(root): convert_header(path.read_text(encoding='utf-8')) for path in headers.values()})
    for name, text in texts.items():
        (output / name).write_text(text, encoding='utf-8')

    version = '.'.join(re.findall(r'#define ASC_VERSION_[A-Z]+ (\d+)', headers['version'].read_text()))
    run = subprocess.run(['doxygen', HERE / 'Doxyfile'], cwd=output, stderr=subprocess.PIPE, text=True,
                         env={**os.environ, 'ASCAST_VERSION': version, 'ASCAST_TOOLS': str(HERE)})
    sys.stderr.write(run.stderr.replace(f'{output}/pages', 'docs').replace(f'{output}/', ''))
    for page in output.glob('html/*.html'):
        manual.reveal(page)
    faults = undocumented_constants(output / 'xml') + unknown_functions(headers.values(), pages)
    if faults:
        sys.exit('\n'.join(faults))
    if run.returncode == 0:
        print((output / 'html/index.html').as_uri())
    return run.returncode


sys.exit(main(*(Path(argument).resolve() for argument in sys.argv[1:])))
