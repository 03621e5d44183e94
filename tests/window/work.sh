#!/usr/bin/env bash
# Playing and setting puzzles in the real window, by mouse alone and by keyboard alone.
#
#   scripts/headless-desktop.sh tests/window/work.sh FOLDER_OF_PROGRAMS
set -euo pipefail
root=$(dirname "$(realpath "$0")")/../..
# shellcheck source=scripts/drive.sh
source "$root/scripts/drive.sh"
PATH=$(realpath "$1"):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
games=$XDG_CONFIG_HOME/gridsmith/games

passed=0
pass() { passed=$((passed + 1)); echo "ok: $1"; }

# It needs every clue, and its first hint is the 5 at r6c1.
puzzle=$(grep -m 1 -E '^.{81}$' "$root/assets/samples/hard.txt")
solution=$(gridsmith-cli solve - --format line <<<"$puzzle")

begin() {
    rm -rf "$games"
    settings 'panel: Solver'
    start gridsmith
}

kill_and_start() {
    kill -KILL "$app"
    wait "$app" 2>/dev/null || true
    await closed Gridsmith
    start gridsmith
}

# holds FIELD CELLS: whether a game or draft on the disk has these cells in that grid.
holds() {
    local file
    for file in "$games"/*.ron; do
        [[ $(sed -n "/$1: \[/,/\]/p" "$file" | tr -cd '0-9.') =~ ^$2$ ]] && return
    done
    return 1
}
holds_exactly() { holds "$1" "${2//./[.]}"; }
has_no_game() { ! grep -L 'draft: true' "$games"/*.ron | grep -q .; }

# The player's digits when only the last blank is left.
last=$(awk '{ match($0, /\.[1-9]*$/); print RSTART - 1 }' <<<"$puzzle")
all_but_last=
for cell in {0..80}; do
    [[ ${puzzle:cell:1} == . && $cell != "$last" ]] && all_but_last+=${solution:cell:1} || all_but_last+=.
done
# Marks 1 and 9 in the first cell, and the hint's digit.
was_played() { holds marks '19[.]{80}' && holds entries '[.]{45}5[.]{35}'; }

tap() { xdotool mousemove --window "$(window Gridsmith)" "$1" "$2" sleep 0.05 click 1 sleep 0.1; }
tap_cell() { tap $((490 + $1 % 9 * 50)) $((213 + 50 * ($1 / 9))); }
tap_edit_pad() { tap $((41 + ($1 - 1) % 5 * 54)) $((317 + 36 * (($1 - 1) / 5))); }
tap_play_pad() { tap $((41 + ($1 - 1) % 5 * 54)) $((224 + 42 * (($1 - 1) / 5))); }

begin
click 80 124 # New puzzle
for cell in {0..80}; do
    if [[ ${puzzle:cell:1} != . ]]; then tap_cell "$cell"; tap_edit_pad "${puzzle:cell:1}"; fi
done
await holds_exactly givens "$puzzle"
click 58 672 # Play it
sleep 2
click 216 182 # Marks
tap_cell 0
tap_play_pad 1
tap_play_pad 9
for _ in 1 2 3 4; do click 80 672; sleep 0.5; done # Hint, its two levels, and Apply
await was_played
kill_and_start
click 690 462 # the latest game
sleep 2
for cell in {0..80}; do
    if [[ ${all_but_last:cell:1} != . && $cell != 45 ]]; then tap_cell "$cell"; tap_play_pad "${solution:cell:1}"; fi
done
await holds_exactly entries "$all_but_last"
tap_cell "$last"
tap_play_pad "${solution:last:1}"
await has_no_game
quit
pass "by mouse alone, a puzzle is entered, marked, hinted, and finished after a kill"

begin
press ctrl+n
xdotool type --delay 30 "$puzzle"
await holds_exactly givens "$puzzle"
press F3
sleep 2
press shift+1 n 9 h
sleep 1
press h h h
await was_played
kill_and_start
press Return
sleep 2
for cell in {0..80}; do
    if [[ ${all_but_last:cell:1} != . && $cell != 45 ]]; then xdotool key "${solution:cell:1}"; fi
    if ((cell == last)); then break; fi
    if ((cell % 9 < 8)); then xdotool key Right; else xdotool key Down Left Left Left Left Left Left Left Left; fi
done
await holds_exactly entries "$all_but_last"
press "${solution:last:1}"
await has_no_game
quit
pass "by keyboard alone, the same"

# cage SUM CELL...: drags over cells of a 4×4 board, and enters the sum on the pad.
cage() {
    local sum=$1 cell button=(mousedown 1)
    for cell in "${@:2}"; do
        xdotool mousemove --window "$(window Gridsmith)" $((522 + cell % 4 * 112)) $((244 + 112 * (cell / 4))) \
            sleep 0.1 "${button[@]}" sleep 0.1
        button=()
    done
    xdotool mouseup 1 sleep 0.1
    tap $((37 + (sum - 1) % 6 * 45)) $((317 + 36 * ((sum - 1) / 6)))
}

begin
click 80 124  # New puzzle
click 80 200  # Size
click 80 240  # 4×4
click 116 280 # Cages
cage 3 0 1
cage 4 2 6
cage 9 3 7 11
cage 7 4 5
cage 6 8 12
cage 5 9 10
cage 6 13 14 15
click 242 672 # Save…
answer_dialog Save "$work/killer.json"
await test -f "$work/killer.json"
gridsmith-cli solve "$work/killer.json" --format csv | grep -q ',1234341221434321,unique'
pass "a killer is set from an empty grid to one solution"

press ctrl+n
mistyped=${puzzle/7/1}
xdotool type --delay 30 "$mistyped"
await holds_exactly givens "$mistyped"
takes_the_advice() { press h; holds_exactly givens "$puzzle"; }
await takes_the_advice
quit
pass "a mistyped clue is mended"

echo "$passed passed, 0 failed"
