#!/usr/bin/env bash
# Take the manual's pictures from the real window.
#
#   scripts/headless-desktop.sh scripts/screenshots.sh FOLDER_OF_PROGRAMS
set -euo pipefail
PATH=$(realpath "$1"):$PATH
cd "$(dirname "$0")/.."
# shellcheck source=scripts/drive.sh
source scripts/drive.sh

shoot() {
    picture "docs/images/$1.png"
    mogrify -strip -define png:compression-level=9 "docs/images/$1.png"
}
point_away() { click 700 722; }

settings 'theme: Light'
start gridsmith
press ctrl+g 3 7 Return
shoot queens
click 150 337 # Watch the search
point_away
press Next Right Right
shoot watch
quit

settings 'theme: Dark, panel: Generator,
    generator: (product: Puzzles, level: Some(Hard), symmetry: HalfTurn)'
start gridsmith
shoot generator
quit

settings 'theme: Light'
start gridsmith assets/samples/every-status.txt
shoot solver
quit

for language in English Chinese; do
    settings "theme: Dark, language: Some($language)"
    start gridsmith assets/samples/expert.txt
    click 80 308  # Explain
    click 150 333 # the hardest technique
    point_away
    if [[ $language == English ]]; then shoot explain; else shoot explain-zh; fi
    quit
done
