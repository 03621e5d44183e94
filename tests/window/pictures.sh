#!/usr/bin/env bash
# Every view of the real window, in both themes, against the pictures in docs/images.
#
#   scripts/headless-desktop.sh tests/window/pictures.sh FOLDER_OF_PROGRAMS
#
# With TAKE=FOLDER it takes new pictures instead: TAKE=docs/images accepts a change to the look.
# WINDOW_LANGUAGE=Chinese and WINDOW_SIZE=800,560 show other languages and sizes.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/drive.sh
source scripts/drive.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0

# matches PICTURE [AREA]: whether the window looks the same, outside an area that shows a time.
matches() {
    local blank=()
    if [[ -n ${2-} ]]; then blank=(-draw "rectangle $2"); fi
    import -window "$(window Gridsmith)" "$work/now.png"
    convert "$work/now.png" "${blank[@]}" "$work/now.ppm"
    convert "$1" "${blank[@]}" "$work/then.ppm"
    # The fuzz allows for another rounding of smoothed edges. No pixel may differ by more.
    compare -metric AE -fuzz 8% "$work/then.ppm" "$work/now.ppm" null:
}

# look NAME [AREA]
look() {
    local name=$1-${theme,,}.png
    xdotool mousemove --window "$(window Gridsmith)" 200 26
    if [[ -n ${TAKE-} ]]; then
        sleep 1
        picture "$TAKE/$name"
        mogrify -strip -define png:compression-level=9 "$TAKE/$name"
    else
        await matches "docs/images/$name" "${2-}"
        passed=$((passed + 1))
        echo "ok: $name"
    fi
}

# mode KEY: a mode takes a few frames to get ready for keys.
mode() { press "$1"; sleep 1.5; }

# A class of eight, of whom four go wrong.
mkdir "$work/class"
for student in {1..8}; do
    gridsmith-cli generate 20 --seed "$student" -o "$work/class/s0$student.txt"
done
sed -i -E '3s/^(.) (.)/\2 \1/' "$work/class/s02.txt"
gridsmith-cli generate 1 --seed 3 >>"$work/class/s03.txt"
: >"$work/class/s05.txt"
sed -i '42s/^./0/' "$work/class/s08.txt"

for theme in Light Dark; do
    settings "theme: $theme, language: Some(${WINDOW_LANGUAGE-English}),
        window_size: (${WINDOW_SIZE-1080,740}),
        generator: (product: Puzzles, level: Some(Hard), symmetry: HalfTurn)"
    start gridsmith
    press ctrl+g 3 7 Return
    look queens
    click 150 336 # Watch the search
    press Next Right Right
    look queens-watch
    press Escape
    click 240 336 # Tools
    click 250 380 # How it grows
    sleep 3
    look growth "304,160 1080,706"

    press ctrl+2
    click 100 273 # Seed
    press ctrl+a 7 Return
    look generator

    xclip -selection clipboard <assets/samples/every-status.txt
    press ctrl+v
    look results "16,184 284,202"
    mode F3
    press ctrl+f h
    look play
    press ctrl+n
    xdotool type --delay 30 "$(grep -m 1 -E '^.{81}$' assets/samples/hard.txt | sed s/7/1/)"
    look edit
    quit
    rm -r "$XDG_CONFIG_HOME/gridsmith/games"

    start gridsmith assets/samples/expert.txt
    mode F5
    press ctrl+g 2 5 Return
    look explain
    mode F6
    press Next
    look watch

    click 220 124 # Tools
    click 240 168 # Check files
    click 220 182 # Choose folder…
    focus "Check a folder|检查文件夹|zenity"
    sleep 1
    press alt+Home # GTK selects no folder while it lists recent files
    answer_dialog "Check a folder|检查文件夹" "$work/class"
    look check
    press Right Right
    look fault
    quit

    start gridsmith assets/samples/expert.txt
    press ctrl+g 1 7 Return
    mode F5
    press ctrl+g 1 9 Return Down Down Down Down Down Down Down Down Down Down
    look proof
    quit

    start gridsmith assets/samples/variants.jsonl
    press Right
    look jigsaw
    press Left
    mode F5
    press ctrl+g 3 0 Return
    look killer
    quit

    start gridsmith assets/samples/sizes.txt
    mode F3
    look small
    press Escape ctrl+g 5 Return
    mode F5
    press ctrl+g 2 0 Return
    look large
    quit
done

if [[ -z ${TAKE-} ]]; then echo "$passed passed, 0 failed"; fi
