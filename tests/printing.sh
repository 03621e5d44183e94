#!/usr/bin/env bash
# Printed files as other programs see them. It needs poppler-utils, librsvg2-bin and fonts-dejavu-core.
#
#   tests/printing.sh FOLDER_OF_PROGRAMS
set -euo pipefail
PATH=$(realpath "$1"):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# prints TITLE OPTION...: every font is embedded, subset and mapped to Unicode, the pages render
# without complaint, and the title can be extracted.
prints() {
    gridsmith-cli puzzles --seed 1 --title "$@" -o out.pdf 2>/dev/null
    pdffonts out.pdf | tail -n +3 >fonts.txt
    [[ -s fonts.txt ]]
    if grep -v ' yes yes yes ' fonts.txt; then exit 1; fi
    pdftoppm -r 20 out.pdf page 2>complaints.txt
    [[ ! -s complaints.txt ]]
    pdftotext out.pdf out.txt
    grep -qF "$1" out.txt
    echo "ok: $1"
}

prints "Winter puzzles" 60 --level easy,medium,hard,expert
prints "Class 2" 6 --size 6 --per-page 6 --name-line --answers none
prints 三年级数独练习 4 --language zh --name-line
prints סודוקו 1 # in a font of the system, from right to left

gridsmith-cli puzzles 1 --title '<b>"Q&A"</b>' -o out.svg 2>/dev/null
rsvg-convert --format pdf out.svg | pdftotext - out.txt
grep -qF '<b>"Q&A"</b>' out.txt
echo "ok: a title stays text in an SVG"
