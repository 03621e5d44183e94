# shellcheck shell=bash
# Functions that drive the real window with real keys. Source this inside headless-desktop.sh.

# Retry a check for about a minute; on failure keep a picture of the screen.
await() {
    for _ in {1..600}; do "$@" &>/dev/null && return; sleep 0.1; done
    local picture
    picture=$(mktemp --suffix=.png)
    import -window root "$picture"
    echo "timed out waiting for: $* (see $picture)" >&2
    exit 1
}

window() { xdotool search --onlyvisible --limit 1 --name "^($1)\$"; }
closed() { ! window "$1"; }
focus() { await window "$1"; xdotool windowactivate --sync "$(window "$1")"; }

# start PROGRAM [ARG...]
start() {
    "$@" &
    app=$!
    focus Gridsmith
    sleep 1.5 # the first frame
}

# Close the window as its close button would, and wait for the program's exit code.
quit() {
    wmctrl -i -c "$(window Gridsmith)"
    await closed Gridsmith
    wait "$app"
}

press() { xdotool key --delay 150 "$@"; sleep 0.3; }

# click X Y, in points from the window's top left corner.
click() {
    local scale=${SCALE:-1}
    xdotool mousemove --window "$(window Gridsmith)" $(($1 * scale)) $(($2 * scale)) sleep 0.2 click 1
    sleep 0.4
}

# answer_dialog TITLE PATH
answer_dialog() {
    local title="$1|zenity" # rfd does not pass the title on to zenity
    focus "$title"
    sleep 1
    xdotool key ctrl+l ctrl+a # open the path box and select its old text
    printf %s "$2" | xclip -selection clipboard
    xdotool key ctrl+v
    sleep 1 # let the dialog check the path
    xdotool key Return
    await closed "$title"
    focus Gridsmith
    sleep 0.5
}

# settings FIELDS: the RON fields that the next start will find.
settings() {
    mkdir -p "$XDG_CONFIG_HOME/gridsmith"
    echo "(version: 1, $1)" >"$XDG_CONFIG_HOME/gridsmith/settings.ron"
}

picture() { sleep 0.6; import -window "$(window Gridsmith)" "$1"; }
