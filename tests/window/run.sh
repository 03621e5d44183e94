#!/usr/bin/env bash
# The real window, with real key presses and the real Open and Save dialogs.
#
#   scripts/headless-desktop.sh tests/window/run.sh FOLDER_OF_PROGRAMS [PUZZLE_FILE]
set -euo pipefail
root=$(dirname "$(realpath "$0")")/../..
# shellcheck source=scripts/drive.sh
source "$root/scripts/drive.sh"
PATH=$(realpath "$1"):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
puzzles="$work/我的 puzzles.txt"
cp "${2:-$root/assets/samples/expert.txt}" "$puzzles"

passed=0
pass() { passed=$((passed + 1)); echo "ok: $1"; }

# Whether Ctrl+C in the window copies what the command prints.
copies() {
    printf nothing | xclip -selection clipboard
    press ctrl+c
    [[ $(timeout 5 xclip -selection clipboard -o) == "$("$@")" ]]
}

mkdir "$work/saves"
has_a_draft() { [[ -n $(find "$work/saves" -type f -size +0) ]]; }
checkpoint=$XDG_CONFIG_HOME/gridsmith/counts/queens-20.ron
for ending in TERM:130 INT:130 HUP:129; do
    settings 'queens: (size: 20, format: Columns, only_first: true, first: 20000000)'
    start gridsmith
    click 150 200 # Count
    await test -f "$checkpoint"
    press ctrl+s
    answer_dialog "Save solutions" "$work/saves/long.txt"
    await has_a_draft
    xdotool key ctrl+2 sleep 0.4 # less than the window waits before it saves its settings
    kill -s "${ending%:*}" "$app"
    status=0
    wait "$app" || status=$?
    [[ $status == "${ending#*:}" && -z $(ls -A "$work/saves") ]]
    grep -q 'panel: Generator' "$XDG_CONFIG_HOME/gridsmith/settings.ron"
    grep -q 'sum: [1-9]' "$checkpoint"
    rm "$checkpoint"
done
pass "a signal leaves no unfinished file, and keeps the settings and a count"

settings 'queens: (size: 13)'
start prlimit --fsize=10000000 gridsmith
press ctrl+s
answer_dialog "Save solutions" "$work/saves/too large.txt"
sleep 2
press Down ctrl+s
answer_dialog "Save solutions" "$work/saves/small.txt"
await test -f "$work/saves/small.txt"
[[ $(ls -A "$work/saves") == small.txt ]]
xdotool key ctrl+q
wait "$app"
pass "a limit on file size fails only that save, and Ctrl+Q closes"

settings ''
start gridsmith
for number in 2 3 4; do
    press Right
    await copies gridsmith-cli queens 8 --nth "$number"
done
press End
await copies gridsmith-cli queens 8 --nth 92
press Up
await copies gridsmith-cli queens 9 --nth 1
pass "the arrow keys flip through solutions"

press ctrl+s
answer_dialog "Save solutions" "$work/queens.txt"
gridsmith-cli queens 9 -o "$work/expected.txt"
await cmp "$work/queens.txt" "$work/expected.txt"
pass "solutions are saved"

press ctrl+2 ctrl+s
answer_dialog "Save boards" "$work/boards.txt"
await test -f "$work/boards.txt"
gridsmith-cli check "$work/boards.txt"
[[ $(wc -c <"$work/boards.txt") == 162999 ]]
await copies head -n 9 "$work/boards.txt"
pass "the boards saved are the boards shown"

press ctrl+o
answer_dialog "Open puzzles" "$puzzles"
press ctrl+s
answer_dialog "Save results" "$work/结果.csv"
gridsmith-cli solve "$puzzles" -o "$work/expected.csv"
await cmp "$work/结果.csv" "$work/expected.csv"
pass "a file is opened, solved and saved"

gridsmith-cli solve "$root/assets/samples/easy.txt" -o "$work/easy.txt"
xclip -selection clipboard <"$root/assets/samples/easy.txt"
press ctrl+v
await copies head -n 9 "$work/easy.txt"
pass "pasted puzzles are solved"

has_a_picture() { timeout 5 xclip -selection clipboard -t image/png -o | identify - | grep -q 1440x1440; }
press ctrl+shift+c
await has_a_picture
press ctrl+shift+s
answer_dialog "Save a picture" "$work/board.svg"
await grep -q '</svg>' "$work/board.svg"
pass "the board is copied and saved as a picture"

press ctrl+1
quit
grep -qF "$puzzles" "$XDG_CONFIG_HOME/gridsmith/settings.ron"
start gridsmith
await copies gridsmith-cli queens 9 --nth 1
quit
pass "settings survive a restart"

# Neither a portal nor zenity.
start env DBUS_SESSION_BUS_ADDRESS="unix:path=$work/none" PATH=/none "$(command -v gridsmith)"
press ctrl+s
sleep 2
press ctrl+a
xdotool type "$work/typed.txt"
press Return
await cmp "$work/typed.txt" "$work/queens.txt"
quit
pass "with no dialog service, a path can be typed"

status=0
env -u DISPLAY gridsmith 2>"$work/message" || status=$?
[[ $status == 2 ]]
grep -q gridsmith-cli "$work/message"
pass "with no display, it points to the command line"

echo "$passed passed, 0 failed"
