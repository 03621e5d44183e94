# Everything that Gridsmith says, in English. To add a language, copy this file under its locale's
# name and translate it. The syntax is Fluent's: https://projectfluent.org

## The language itself

language-name = English
# One word of ASCII letters, which must never change.
language-in-settings = English
sentence = { $clause }.
time-ms = { $ms } ms
time-s = { $s } s
time-min-s = { $s ->
    [0] { $min } min
   *[other] { $min } min { $s } s
}
time-h-min = { $min ->
    [0] { $h } h
   *[other] { $h } h { $min } min
}
time-d-h = { $d } d { $h } h

## The window as a whole

command-queens = Queens
command-generator = Generator
command-solver = Solver
command-previous = Previous
command-next = Next
command-100-back = 100 back
command-100-on = 100 on
command-first = First
command-last = Last
command-go-to-a-number = Go to a number
command-a-larger-queens-board = A larger queens board
command-a-smaller-queens-board = A smaller queens board
command-open-puzzles = Open puzzles
command-save = Save
command-copy-the-board-shown = Copy the board shown
command-paste-puzzles = Paste puzzles
command-undo = Undo
command-redo = Redo
command-play-or-pause-a-search = Play or pause a search
command-cancel-a-job-or-go-back = Cancel a job, or go back
command-this-list = This list
keys = Keys
about-keys = Tab moves between controls, and Enter presses one. While a field or a board has the focus, the keys belong to it, and Esc leaves it.
key-hints = Arrow keys browse  ·  { $open } opens puzzles  ·  { $save } saves  ·  F1 lists every key
nothing-earlier = This is the first
nothing-later = This is the last
number-from-to = Enter a whole number from { $least } to { $most }.
mend-the-number = Correct the number marked in red first.
how-many = How many
file-size = File size
unknown = unknown
format = Format
grid-format = Grid
line-format = Line
done = Done
cancel = Cancel
dismiss = Dismiss
start-again = Start again
more = More

settings = Settings
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
language = Language
threads = Threads
every-core = Every core ({ $cores })
about = Gridsmith { $version }, free under the MIT licence. The Chinese translation is a model's.

activity-searching = Searching
activity-counting = Counting
activity-saving = Saving
activity-making = Making puzzles
activity-solving = Solving
activity-explaining = Explaining
activity-comparing = Comparing
activity-checking = Checking
resumed-at = resumed at { $percent }%
per-second = { $rate } a second
time-left = { $time } left
stop = Stop
cancelled = Cancelled
cancelled-nothing-changed = Cancelled. No file of yours was changed.
already-saving = Wait for the save that is running, or cancel it.
will-be-saved = { $name } will be written when the last puzzle is done.
show-in-folder = Show in folder
drop-to-solve = Drop the file to solve it

stop-the-job = Stop the job?
job-would-be-lost = A job is still running. An unfinished file is not written; a count goes on later from where it stopped.
keep-going = Keep going
close-gridsmith = Close Gridsmith?
close = Close
keep-open = Keep open
discard-typing = Discard what you typed?
typing-would-be-lost = The digits that you typed into the grid are not saved.
puzzles-would-be-lost = The puzzles that were made are not saved.
discard = Discard
keep-typing = Keep them

dialog-title-open-puzzles = Open puzzles
dialog-title-check-a-file = Check a file
dialog-title-choose-the-puzzles = Choose the puzzles
dialog-title-save-solutions = Save solutions
dialog-title-save-boards = Save boards
dialog-title-save-puzzles = Save puzzles
dialog-title-save-results = Save results
dialog-title-save-puzzle = Save puzzle
dialog-title-export-pdf = Export PDF
waiting-for-dialog = Choose a file in the dialog.
no-dialog-service = This desktop offers no file dialog; installing xdg-desktop-portal or zenity adds one. Type the file's path instead.
path = Path
type-a-path = Type a path first.
open-path = Open
save-path = Save
file-exists = A file of that name exists already.
replace = Replace

export-pdf = Export PDF…
about-pdf = Numbered puzzles with their levels, and the answers at the back.
puzzles-per-page = Puzzles a page
paper = Paper
export = Export…
too-many-pages = A PDF has at most { $pages } pages. This way that is { $most } puzzles, not { $count }.

cannot-start =
    Gridsmith cannot open its window: it needs a display and OpenGL ({ $cause }).
    Its work can also be done without a window: run gridsmith-cli --help.
settings-damaged = The settings were damaged ({ $cause }), so the defaults are in use. The old file is kept as { $kept_as }.
settings-unreadable = { $path } cannot be read ({ $cause }). The defaults are in use, and changes will not be saved.
settings-newer = { $path } is from a newer Gridsmith. The defaults are in use, and changes will not be saved.
settings-not-saved = The settings are not being saved. { $cause }

## The Queens panel, and the player

board-size = Board size
one-solution-counted = solution, counted here
solutions-counted = solutions, counted here
solutions-published = solutions, as published in the OEIS
counting-solutions = Counting the solutions…
total-unknown = The total is not known
count = Count
stop-counting = Cancel the count
count-tip = A cancelled count goes on later from where it stopped.
distinct-under-symmetry = Distinct under symmetry
distinct-tip = Keep only the first of the solutions that turn or reflect into one another.
no-pins-with-distinct = Pins do not go with symmetry: a turn would move them
columns = Columns
copy-columns = Copy columns
clear-pins = Clear pins
watch-the-search = Watch the search
what-to-save = What to save
all-solutions = All
only-the-first = The first few
queens-format-board = Boards
queens-format-columns = Columns
save-solutions = Save solutions…
random = Random

solution-of = Solution { $number } of { $total }
solution-number = Solution { $number }
solution-from-the-end = Solution { $number } from the end
last-solution = The last solution
a-solution = A solution
no-solution = No solution
searching = Searching…
search-cancelled = Search cancelled
esc-stops-the-search = Searching… Esc cancels
total-is-published = The total is the published one, not counted here
no-way-to-place = Any { $size } queens on this board attack each other
how-to-pin = Click a square to pin a queen there
how-to-unpin = Click a pinned queen to free her
pins-attack = The crossed pins attack each other
pins-have-no-completion = No solution includes all of these pins

about-textbook-search = Backtracking tries each square of a row from the left, and goes back a row when none is safe. It always searches the whole board, without pins or symmetry.
back-to-solutions = Back to the solutions
solutions-found = Solutions
attacked-square = An attacked square
just-placed = Just placed
tried-but-attacked = Tried, but attacked
taken-back = Taken back
square-is-attacked = Row { $row }, column { $column } is attacked
queen-placed = A queen goes on row { $row }, column { $column }
queen-taken-back = The queen on row { $row }, column { $column } is taken back
no-safe-square = Dead end: this row has no safe square
every-row-has-a-queen = Every row has a queen

play = Play
pause = Pause
rewind = Rewind
step-back = Step back
step-forward = Step forward
run-to-solution = Run to the next solution
speed = Speed: { $steps } a second
speed-slider = Speed
steps = Steps
dead-ends = Dead ends
step-number = Step { $number }
how-to-play = Space plays; the arrow keys step
search-has-ended = The search has ended
earlier-steps-forgotten = Steps before this one are no longer kept

## The Generator panel

product-boards = Full boards
product-puzzles = Puzzles
kind = Kind
kind-varied = Varied
kind-shift = Shift
about-kind-varied = Boards that really differ. None repeats.
about-kind-shift = One row, shifted nine ways. None repeats.
top-left-digit = Top-left digit
any = Any
seed = Seed
new-seed = New seed
seed-tip = The same seed and options always give the same file.
save-boards = Save boards…
board-of = Board { $number } of { $total }
preview-of-the-file = These are the very boards that will be saved
nothing-to-preview = Nothing to show

level = Level
symmetry = Symmetry
symmetry-none = None
symmetry-half-turn = Half turn
symmetry-mirror = Mirror
symmetry-diagonal = Diagonal
limit-clues = Set the number of clues
limit-clues-tip = Otherwise a puzzle keeps only the clues that it needs.
fewest-clues = At least
most-clues = At most
save-puzzles = Save puzzles…
open-in-solver = Open in Solver
ready-to-make = Ready to make puzzles
make-puzzles = Make puzzles
looking-for-puzzles = Looking for puzzles…
rare-orders-take-long = Puzzles with very few clues are rare, so they can take long. You can cancel at any time and keep what was found.
stopped-making = Stopped with { $made } of { $count } puzzles.
keep-these = Keep these
none-found = None was found.

## The Solver panel

nothing-open = No puzzles yet
drop-or-paste = Open a file, drop one on this window, or paste puzzles.
about-files = Gridsmith reads grids, one-line puzzles, CSV, JSON and the files of other Sudoku programs, from one puzzle to many millions.
open-puzzles = Open puzzles…
try-a-sample = Try a sample
open = Open…
more-sources = Open from
samples = Samples
recent-files = Recent files
level-sample = { $level } puzzles
every-status-sample = One of every status
pasted-text = Pasted text
made-by-the-generator = From the Generator
solving = Solving…

type-a-puzzle = Type a puzzle
your-puzzle = Your puzzle
how-to-type = Choose a cell and type its digit
about-typing = The arrow keys move, 1 to 9 write, and Delete erases. The solution waits until you press Solve.
type-digits-first = Type some digits first.
clear = Clear
solve = Solve
edit-puzzle = Edit the puzzle
save-puzzle = Save puzzle…

status-unique = One solution
status-multiple = Several solutions
status-solved = Solved
status-none = No solution
status-clash = Clash
status-unreadable = Unreadable
status-timeout = Out of time
layout-grid = Nine-line grids
layout-pencil-marks = Pencil-mark grids
layout-line = One puzzle a line
layout-table = A table
may-be-shifted = The rows from line { $line } on do not divide by nine, so their puzzles may be shifted.
stopped-solving = Solving stopped before the end of the file. Only these results can be saved.
show-only-these = Step through only these
show-all-again = Step through all again
puzzle-of = Puzzle { $number } of { $total }
at-line = { $status }, from line { $line }
damaged-puzzle = This puzzle is damaged
cell = row { $row }, column { $column }
digit-twice = Clash: { $digit } is at { $first } and at { $second }
rated = { $level }, rated { $rating }

show-solution = Show solution
show-solution-tip = Hide the solution to try the puzzle yourself.
check = Check
check-tip = Mark the digits that are wrong.
hint = Hint
no-mistakes = No mistakes so far
you-solved-it = You solved it
explain = Explain
explain-tip = Solve it by logic, one sentence a step.
watch = Watch
watch-tip = See a classic method search, step by step.
needs-one-solution = Only a puzzle with exactly one solution is rated and explained.
needs-a-sound-puzzle = A damaged or clashing puzzle cannot be searched.
already-complete = This board is already complete.
back-to-puzzles = Back to the puzzles

time-limit = Time limit for each puzzle
prove-unique = Look for a second solution
automatic-format = Auto
save-results = Save results…
no-results-yet = No results
open-puzzles-first = Open some puzzles first.

## Levels, techniques and methods

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
technique-full-house = Full house
technique-hidden-single-in-a-box = Hidden single in a box
technique-hidden-single-in-a-line = Hidden single in a line
technique-direct-pointing = Direct pointing
technique-direct-hidden-pair = Direct hidden pair
technique-naked-single = Naked single
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-x-wing = X-wing
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-wing
technique-grouped-turbot-fish = Grouped turbot fish
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-x-chain = X-chain
technique-wxyz-wing = WXYZ-wing
technique-bug = BUG
technique-vwxyz-wing = VWXYZ-wing
technique-xy-chain = XY-chain
technique-uvwxyz-wing = UVWXYZ-wing
technique-alternating-chain = Alternating chain
technique-nishio = Nishio
technique-forcing-chains = Forcing chains
technique-dynamic-forcing-chains = Dynamic forcing chains
technique-trial-and-error = Trial and error
step-of = Step { $number } of { $total }
hint-of = Hint: step { $number } of { $total }
the-pattern = The pattern
removed-candidate = Removed by this step
placed-digit = Placed by this step
about-ratings = r4c7 is row 4, column 7. Ratings are our estimate of Sudoku Explainer's scale.

method = Method
method-fast = Fast
method-backtrack = Backtracking
method-propagate = Propagation
method-cover = Exact cover
method-anneal = Annealing
about-method-fast = Propagation on many puzzles at once, one in each lane of the processor's vectors.
about-method-backtrack = Places the 1 in every box, then the 2, and so on, and undoes at a dead end.
about-method-propagate = Fills every cell that is forced, then guesses in the cell with the fewest candidates.
about-method-cover = Meets the constraint with the fewest choices first: Algorithm X with dancing links.
about-method-anneal = Swaps digits within boxes to lower the repeats, taking fewer bad swaps as it cools.
a-guess = A guess, which may be undone
a-deduction = A deduction
cost = Cost: { $cost } repeats
temperature = Temperature: { $temperature }
guessed = Guess { $digit } at { $cell }
deduced = { $digit } follows at { $cell }
undone = Undo { $cell }
swapped = Swap { $first } with { $second }
dead-end = Dead end: a guess was wrong
reheated = Stuck, so the temperature is raised
search-found-nothing = The search has ended: there is no solution

compare-methods = Compare methods
comparing = Comparing the methods…
about-comparing = Each one solves the same puzzles. The slow ones need a while.
methods-compared = The methods compared
solved = Solved
time = Time
not-counted = not counted

## Reports

failure-title-not-opened = Not opened
failure-title-not-saved = Not saved
failure-title-not-done = Not done
delete-the-checkpoint = Delete that file to count from the start.

check-a-file = Check a file…
about-checking = Is every board complete and valid, does any repeat, and does each solve its puzzle?
boards-to-check = Boards
their-puzzles = Their puzzles, if any
choose-boards = Choose boards…
choose-puzzles = Choose puzzles…
none-chosen = None chosen
checking = Checking…
nothing-is-wrong = Nothing is wrong
boards-read = Boards read
distinct-boards = Valid and distinct
first-faults = The first faults

## Explanations

## Solving, rating and making puzzles

## Reading and writing files

## Checking boards

## Counting queens

## The command line

## Printed pages
