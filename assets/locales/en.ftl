# Everything that Gridsmith says, in English. To add a language, copy this file under its locale's
# name and translate it. The syntax is Fluent's: https://projectfluent.org

## The language itself

language-name = English
# One word of ASCII letters, which must never change.
language-in-settings = English
sentence = { $clause }.
time-us = { $us } µs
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

tally-item = { $count } { $name }
tally-join = { $earlier }, { $next }

## The window as a whole

command-queens = Queens
command-generator = Sudoku generator
command-solver = Sudoku solver
command-previous = Previous
command-next = Next
command-100-back = 100 back
command-100-on = 100 on
command-first = First
command-last = Last
command-go-to-a-number = Go to a number
command-up = More queens; back in a proof or solutions
command-down = Fewer queens; on in a proof or solutions
command-open-puzzles = Open puzzles
command-save = Save what is shown
command-copy-the-board-shown = Copy the board shown
command-copy-picture = Copy as a picture
command-save-picture = Save as a picture
command-paste-puzzles = Paste puzzles
command-undo = Undo
command-redo = Redo
command-hint = Next hint, or take the advice
command-next-pen = Digits or marks; the next pen
command-fill = Fill in marks, or a pattern
command-check = Mark what is wrong
command-play-or-pause-a-search = Play or pause a search
command-next-dead-end = Run to the next dead end
command-cancel-a-job-or-go-back = Cancel a job, or go back
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-usual-zoom = Zoom to 100%
command-full-screen = Full screen
command-this-list = This list
keys = Keys
about-keys = Tab moves between controls, and Enter presses one. A field or a board keeps the keys until Esc. Shift and a digit is a pencil mark. Where H and N are digits, use F7 and F8.
nothing-earlier = This is the first
nothing-later = This is the last
number-from-to = Enter a whole number from { $least } to { $most }.
mend-the-number = Correct the number marked in red first. It may be under More.
how-many = How many
file-size = File size
unknown = unknown
format = Format
grid-format = Grid
line-format = Line
csv-format = CSV
shapes-need-json = f-puzzles JSON, which keeps regions and cages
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
zoom = Zoom
percent = { $percent }%
zoomed = Zoom: { $percent }%
no-room-to-zoom = The window is too small for { $wanted }%, so the zoom is { $used }% until it is larger.
threads = Threads
every-core = Every core ({ $cores })
about = Gridsmith { $version }, free under the MIT licence. The Chinese translation is a model's.

activity-searching = Searching
activity-counting = Counting
activity-measuring = Measuring
activity-saving = Saving
activity-making = Making puzzles
activity-filling = Filling the pattern
search-of-at-most = search { $number } of at most { $most }
activity-solving = Solving
activity-explaining = Explaining
activity-comparing = Comparing
activity-checking = Checking
resumed-at = resumed at { $percent }%
per-second = { $rate } a second
tries-so-far = { $tries } tries
time-left = { $time } left
stop = Stop
cancelled-nothing-changed = Cancelled. No file of yours was changed.
already-saving = Wait for the save that is running, or cancel it.
will-be-saved = { $name } will be written when the last puzzle is done.
not-written = { $name } was not written, because the job stopped before the last puzzle.
show-in-folder = Show in folder
saved-solutions = { $count ->
    [one] Saved { $count } solution
   *[other] Saved { $count } solutions
}
saved-boards = { $count ->
    [one] Saved { $count } board
   *[other] Saved { $count } boards
}
saved-puzzles = { $count ->
    [one] Saved { $count } puzzle
   *[other] Saved { $count } puzzles
}
saved-results = { $count ->
    [one] Saved { $count } result
   *[other] Saved { $count } results
}
saved-steps = { $count ->
    [one] Saved 1 step
   *[other] Saved { $count } steps
}
saved-report = Saved the report
saved-game = Saved the game
drop-to-solve = Drop the file to solve it
drop-to-check = Drop files or folders to check them

stop-the-job = Stop the job?
job-would-be-lost = A job is still running. An unfinished file is not written; a count goes on later from where it stopped.
about-stopping = An unfinished file is not written. Puzzles that were found can be kept, and a count goes on later from where it stopped.
keep-going = Keep going
close-gridsmith = Close Gridsmith?
close = Close
keep-open = Keep open
do-not-save = Don't save
save-first = Save…
typing-would-be-lost = Games and drafts cannot be saved by themselves here. Each is saved to a file of its own.
puzzles-would-be-lost = { $sets ->
    [one] The puzzles that were made are not saved.
   *[other] { $sets } sets of puzzles that were made are not saved. Each is saved to a file of its own.
}

dialog-title-open-puzzles = Open puzzles
dialog-title-check-a-folder = Check a folder
dialog-title-save-the-grades = Save the grades
dialog-title-choose-the-puzzles = Choose the puzzles
dialog-title-save-solutions = Save solutions
dialog-title-save-the-board = Save the board
dialog-title-save-the-table = Save the table
dialog-title-save-boards = Save boards
dialog-title-save-puzzles = Save puzzles
dialog-title-save-results = Save results
dialog-title-print = Print to a file
dialog-title-save-picture = Save a picture
file-type-text = Text
file-type-csv = CSV table
file-type-json = f-puzzles JSON
file-type-json-lines = f-puzzles JSON, a puzzle a line
file-type-game = Gridsmith game
file-type-pdf = PDF document
file-type-svg = SVG drawing
file-type-png = PNG image
waiting-for-dialog = Choose a file in the dialog.
no-dialog-service = This desktop offers no file dialog; installing xdg-desktop-portal or zenity adds one. Type the file's path instead.
path = Path
type-a-path = Type a path first.
open-path = Open
save-path = Save
file-exists = A file of that name exists already.
replace = Replace

print = Print…
title-choice = Title
name-line-choice = A line for name and date
first-number-choice = First number
answers-back = At the back
answers-none = Left out
answers-only = On their own
sections-choice = A new page for each level
sections-auto = If the levels come in groups
sections-level = Always, easiest first
sections-none = Never
no-page-yet = The page shows once its puzzles are ready.
page-of = Page { $number } of { $total }
of-pages = of { $total }
puzzles-per-page = Puzzles a page
fewer-fit = Puzzles like this ({ $genre }) go { $count } to a page, to leave room to write.
paper = Paper
paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-legal = Legal
paper-6x9 = 6 × 9 in
export = Export…
picture = Picture
picture-tip = Copy or save this board as a picture
save-picture-as = Save as { $format }…
picture-copied = Copied the board as a picture.
no-board-to-picture = There is no board on screen to take a picture of.
saved-pictures = { $count ->
    [one] Saved { $count } picture
   *[other] Saved { $count } pictures
}

cannot-start =
    Gridsmith cannot open its window: it needs a display and OpenGL ({ $cause }).
    Its work can also be done without a window: run gridsmith-cli --help.
settings-damaged = The settings file was damaged, so Gridsmith has started with the usual settings. The old file is kept as { $kept_as }.
settings-unreadable = { $path } cannot be read. The usual settings are in use, and changes will not be saved.
settings-newer = { $path } is from a newer Gridsmith. The usual settings are in use, and changes will not be saved.
settings-not-saved = The settings are not being saved. { $cause }
game-kept-aside = A saved game was damaged: { $cause }. It is kept as { $kept_as }.
game-left-alone = { $path } was not opened, and is left as it is: { $cause }.
games-not-saved = Games and drafts are not being saved. { $cause }
notices-of-games = { $count ->
    [one] Games and drafts
   *[other] Games and drafts: { $count } notices
}

## The Queens panel, and the player

board-size = Board size
total-solutions = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
solutions-published = As published in the OEIS
counting-solutions = Counting the solutions…
total-unknown = The total is not known
count = Count
stop-counting = Stop counting
count-tip = A stopped count goes on later from where it was.
go-on-counting = Go on counting from { $percent }%
count-stopped = The count stopped at { $percent }%
count-can-go-on = The work on { $size } queens is kept. It can go on whenever you return to that board.
go-back-and-count = Go back and count on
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
hints-queens = Left and Right browse  ·  Up and Down change the size  ·  { $copy } copies this solution  ·  { $save } saves  ·  F1 lists every key
hints-table = { $copy } copies the table  ·  { $save } saves it  ·  Esc goes back  ·  F1 lists every key
how-it-grows = How it grows
growth-terms = Measured just now on this computer, on one thread. A quick run is repeated, and its best time counts.
growth-patience = Go on until a size takes
measure-again = Measure again
copy-table = Copy the table
chart = Chart
textbook = Textbook
our-search = Gridsmith
textbook-steps = Textbook steps
solutions-column = Solutions
growth-about-textbook = The search that you can watch: one square at a time, with three arrays. Each try, retreat, dead end and solution is a step.
growth-about-ours = Takes a whole row at once in bit masks, skips mirror images, and on larger boards joins two halves. It has no steps of the same kind to count.
growth-chart = A chart of the table
growth-time-title = Time to count every solution
growth-counts-title = Steps and solutions
growth-across = N, the number of queens
log-scale = Logarithmic: each line is ten times the one below

solution-of = Solution { $number } of { $total }
solution-number = Solution { $number }
solution-from-the-end = Solution { $number } from the end
last-solution = The last solution
a-solution = A solution
no-solution = No solution
searching = Searching…
search-cancelled = Search cancelled
esc-stops-the-search = Searching… Esc cancels
total-is-published = The total is the published one
no-way-to-place = Any { $size } queens on this board attack each other
how-to-pin = Click a square to pin a queen there
how-to-unpin = Click a pinned queen to free her
pins-attack = The crossed pins attack each other
pins-have-no-completion = No solution includes all of these pins

about-textbook-search = It always searches the whole board, without pins or symmetry.
back-to-solutions = Back to the solutions
save-this-board = Save this board…
hints-queens-watch = Space plays  ·  Left and Right step  ·  D runs to a dead end  ·  End runs to a solution  ·  { $copy } copies, { $save } saves  ·  Esc goes back
safe-square = Safe
attacked-square = Attacked
true-in-array = True in an array
just-placed = Just placed
tried-but-attacked = Tried, but attacked
taken-back = Taken back
square-is-attacked = Row { $row }, column { $column } is attacked by { $count ->
    [one] the queen in row
   *[other] the queens in rows
} { $rows }
queen-placed = A queen goes on row { $row }, column { $column }
queen-taken-back = The queen on row { $row }, column { $column } is taken back
no-safe-square = Dead end: row { $row } has no safe square
every-row-has-a-queen = Every row has a queen
array-is-clear = { $name }[ ] is false everywhere
array-is-true-at = { $name }[ ] is true at { $indices }
search-summary = { $size } × { $size }: { $count ->
    [0] no solution
    [one] 1 solution
   *[other] { $count } solutions
}
squares-tried = Squares tried
queens-placed = Queens placed
# In pseudocode, a step lights the lines that end in its @tag. Keep the tags and the arrays' names.
code-queens =
    fill(r):
      if r > N: a solution; return @solution
      for c from 1 to N:
        if column[c] or rising[r + c] @reject
            or falling[r − c]: next c @reject
        put a queen on row r, column c @place
        set those three to true @place
        fill(r + 1)
        set those three to false @retreat
        take the queen back @retreat
      if no c was safe: a dead end @dead-end

play = Play
pause = Pause
rewind = Rewind
step-back = Step back
step-forward = Step forward
run-to-solution = Run to the next solution
speed = Speed: { $steps }/s
speed-slider = Speed
steps = Steps
dead-ends = Dead ends
step-number = Step { $number }
how-to-play = Space plays; the arrow keys step
search-has-ended = The search has ended
timeline = Timeline: { $length }
steps-in-all = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
steps-at-least = { $count }+ steps
search-tree = Search tree
about-search-tree = The path to the current choice runs down the right. What was tried before hangs to its left, and the oldest parts fold into triangles. Click a node to go there.
tree-choices = { $count ->
    [one] 1 choice
   *[other] { $count } choices
}
tree-dead-ends = { $count ->
    [one] 1 dead end
   *[other] { $count } dead ends
}
tree-deductions = { $count ->
    [one] 1 deduction
   *[other] { $count } deductions
}
tree-folded = folded
node-start = Start
node-row = Row { $row }
node-round = Round { $number }
node-several = Several earlier choices
node-queen = A queen on row { $row }, column { $column }
node-digit = { $digit } at row { $row }, column { $column }
node-at-step = { $choice } · step { $step }

## The Generator panel

product-boards = Full boards
product-puzzles = Puzzles
hints-boards = Left and Right browse  ·  { $copy } copies this board  ·  { $save } saves them all  ·  F1 lists every key
hints-puzzles = Left and Right browse  ·  { $copy } copies this puzzle  ·  { $save } saves them all  ·  F1 lists every key
kind = Kind
kind-varied = Varied
kind-shift = Shift
about-kind-varied = Boards that really differ. None repeats.
about-kind-shift = One row, shifted nine ways. None repeats.
top-left-digit = Top-left digit
any = Any
seed = Seed
new-seed = New seed
seed-tip = The same seed and options always give the same file. After a save, changing an option takes a new seed, unless you typed this one.
save-boards = Save boards…
board-of = Board { $number } of { $total }
preview-of-the-file = The file will hold these boards
looking-for-a-board = Looking for a board…
large-orders-take-long = Large boards and some rules take a while. You can cancel at any time and keep what was found.
nothing-to-preview = Nothing to show

level = Level
levels-tip = Several levels share the puzzles evenly, the easiest first.
level-ratings = Rated { $range }
hardest-step-choice = Hardest step
rating-choice = Rating
rating-tip = Enter a range such as 3.0-4.5, or one rating. The scale runs from 1.0 to 9.5.
symmetry = Symmetry
symmetry-none = None
symmetry-half-turn = Half turn
symmetry-mirror = Mirror
symmetry-diagonal = Diagonal
limit-clues = Range of clues
limit-clues-tip = Otherwise a puzzle keeps only the clues that it needs.
fewest-clues = At least
most-clues = At most
range-of-blanks = { $fewest } to { $most } blanks
with-blanks = { $clues }, { $blanks }
blanks = { $count ->
    [one] 1 blank
   *[other] { $count } blanks
}
save-puzzles = Save puzzles…
ready-to-make = Ready to make puzzles
make-puzzles = Make puzzles
looking-for-puzzles = Looking for puzzles…
rare-orders-take-long = Puzzles with very few clues are rare, so they can take long. You can cancel at any time and keep what was found.
order-proves-rare = { $tries } tries have found none yet, so such puzzles are rare. You can cancel at any time.
orders-can-be-cancelled = You can cancel at any time and keep what was found.
stopped-making = Stopped at { $made } of { $count }.
stopped-among-levels = Stopped at { $levels }.
level-share = { $count } { $level }
keep-these = Keep these
none-found = None was found.
earlier-puzzles = { $unsaved ->
    [0] Earlier puzzles
    [one] Earlier puzzles: 1 unsaved set
   *[other] Earlier puzzles: { $unsaved } unsaved sets
}
earlier-tip = Bring back puzzles that were made with other options.
made-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
made-clues = { $fewest } to { $most } clues
made-rated = rated { $range }
made-seed = seed { $seed }
made-saved = saved
made-not-saved = not saved

## The Solver panel

mode-results = Results
mode-play = Play
mode-edit = Edit
mode-explain = Explain
mode-watch = Watch
hints-nothing-open = { $open } opens puzzles  ·  F2 to F6 change the mode  ·  F1 lists every key
hints-results = Left and Right browse  ·  { $open } opens puzzles  ·  { $save } saves the results  ·  F1 lists every key
hints-unsuited = Left and Right browse  ·  F2 to F6 change the mode  ·  F1 lists every key
hints-go-on = Enter goes on with the latest  ·  { $open } opens puzzles  ·  F1 lists every key
hints-list = Esc goes back  ·  F1 lists every key
keys-of-digits = 1 to { $last }
keys-of-large-digits = 1 to 9 and A to { $last }
hints-playing = { $digits } write  ·  Shift or { $pen } for marks  ·  { $hint } gives a hint  ·  Esc leaves the board  ·  F1 lists every key
hints-clues = { $digits } write and move on  ·  Space skips  ·  { $pen } takes the next pen  ·  Esc leaves the board
hints-cages = Shift and an arrow extend a cage  ·  Type its sum  ·  Delete removes it  ·  { $pen } takes the next pen
hints-regions = Shift and an arrow extend a region  ·  { $digits } choose a cell's region  ·  { $pen } takes the next pen
hints-pattern = A digit chooses a cell  ·  Space skips  ·  { $fill } fills the pattern  ·  { $pen } takes the next pen
hints-solutions = Left and Right flip through the solutions  ·  Esc goes back
hints-steps = Left and Right step  ·  Down and Up walk a proof  ·  { $save } saves  ·  Esc goes back  ·  F1 lists every key
hints-search = Space plays  ·  Left and Right step  ·  D runs to a dead end  ·  End runs to the solution  ·  { $save } saves  ·  Esc goes back
hints-tool = { $save } saves the report  ·  Esc goes back  ·  F1 lists every key
hints-check = { $open } chooses files  ·  { $save } saves the report  ·  Esc goes back  ·  F1 lists every key
hints-faults = Left and Right change the file  ·  Up and Down the fault  ·  Esc shows all files
nothing-open = No puzzles yet
drop-or-paste = Open a file, drop one on this window, or paste puzzles.
open-or-paste = Open a file, or paste puzzles.
about-files = Gridsmith reads grids, one-line puzzles, CSV, JSON, XML, workbooks and the games of other Sudoku programs, from one puzzle to many millions, of any size from 4×4 to 25×25.
open-puzzles = Open puzzles…
try-a-sample = Try a sample
open = Open…
more-sources = Open from
samples = Samples
recent-files = Recent files
in-progress = In progress
game-in-progress = Game with { $clues } clues{ $added ->
    [0] {""}
    [one] {" "}and 1 digit of yours
   *[other] {" "}and { $added } digits of yours
}
game-of-a-file = Puzzle { $number } of { $file }{ $added ->
    [0] {""}
    [one] , with 1 digit of yours
   *[other] , with { $added } digits of yours
}
draft-in-progress = Your puzzle with { $clues ->
    [one] 1 clue
   *[other] { $clues } clues
}
killer-in-progress = Your puzzle with { $cages ->
    [one] 1 cage
   *[other] { $cages } cages
}
minutes-ago = { $count ->
    [0] Just now
   *[other] { $count } min ago
}
hours-ago = { $count } h ago
days-ago = { $count } days ago
games-and-drafts = Games and drafts
all-games-and-drafts = All games and drafts ({ $count })
about-games-and-drafts = Each saves itself as you work, and stays until it is solved or discarded. One that is discarded can be brought back until the window closes.
go-on = Go on
discard = Discard
bring-back = Bring back
new-puzzle = New puzzle
tools = Tools
back = Back
back-to-file = Back to { $name }
your-game = Your game
level-sample = { $level } puzzles
every-status-sample = One of every status
sizes-sample = Other sizes
variants-sample = Killers, jigsaws and more
pasted-text = Pasted text
made-by-the-generator = From the Generator
solving = Solving…

your-puzzle = Your puzzle
erase = Erase
key-of-digit = Type it as { $key }
type-digits-first = Type some digits first.
clear = Clear
solve = Solve
play-it = Play it
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
can-be-undone = Undo brings everything back.
pen-clues = Clues
pen-cages = Cages
pen-regions = Regions
pen-pattern = Pattern
about-pen-clues = Type the clues in reading order, with a space for a blank, or choose a cell and then its digit.
about-pen-cages = Drag over cells to draw a cage, then enter its sum. Drag from a cage to extend it.
about-pen-regions = Drag from a region to extend it. A region is tinted until it has the right size.
about-pen-pattern = Choose the cells that are to have clues. Filling gives all of them new digits.
cells-in-region = Cells in this region: { $count }
cells-in-pattern = { $count ->
    [one] 1 cell chosen
   *[other] { $count } cells chosen
}
choose-cells-first = Choose some cells first.
fill-pattern = Fill this pattern
draft-solution = Solution { $number }
exact-solutions = { $count } solutions
more-solutions = Over { $count } solutions
at-least-solutions = At least { $count } solutions
solutions-unknown = Too hard to count
show-the-solutions = Flip through the solutions
hide-the-solutions = Hide the solutions
many-clues-lacking = One more clue would not be enough.
a-clue-leaves = The solutions differ in { $cells } cells. A clue at { $cell } leaves { $count ->
    [one] just one.
   *[other] { $count }.
}
add-the-clue = Add a clue
needs-no-clue = It needs no clue.
spare-clues = { $count ->
    [0] Every clue is needed.
    [one] The ringed clue is not needed.
   *[other] Each of the { $count } ringed clues could go.
}
remove-spare-clues = { $count ->
    [one] Remove 1 clue
   *[other] Remove { $count } clues
}
no-single-repair = No one clue or sum is at fault, so look for several slips.
repair-suspects = { $count ->
    [one] Only the framed number can be the slip.
   *[other] Any of the { $count } framed numbers could be the slip.
}
repair-clue = { $suspects } With { $digit } at { $cell } there is one solution.
repair-sum = { $suspects } With a sum of { $sum } at { $cell } there is one solution.
repair-removal = { $suspects } Without the one at { $cell } it can be solved.
change-it = Change it
remove-it = Remove it

status-unique = One solution
status-multiple = Several solutions
status-solved = A solution found
status-none = No solution
status-clash = Clash
status-unreadable = Unreadable
status-timeout = Out of time
stopped-solving = Solving stopped before the end of the file. Only these results can be saved.
may-lack-rules = No puzzle here has just one solution. If they are a variant, such as X, choose its rules.
show-only-these = Step through only these
show-all-again = Step through all again
puzzle-of = Puzzle { $number } of { $total }
at-line = { $status }, from line { $line }
damaged-puzzle = This puzzle cannot be read
encoding = Encoding
show-skipped-lines = Show the skipped lines
skipped-lines = { $count ->
    [one] 1 skipped line
   *[other] { $count } skipped lines
}
about-skipped-lines = These lines hold no puzzle: titles, comments and other text. Empty lines and rules are not listed.
only-the-first-lines = Only the first { $count } are listed.
line-number = Line { $line }
skipped-line = Line { $line }: { $words }
save-lines = Save the lines…
save-as-format = Save as
cell = row { $row }, column { $column }
digit-twice = Clash: { $digit } is at { $first } and at { $second }
cage-misses-its-sum = The cage at { $cell } does not add up to { $sum }
rated = { $clues } · { $level }, rated { $rating }
clues = { $count ->
    [one] 1 clue
   *[other] { $count } clues
}
puzzle-among = { $title } · { $status } { $number }/{ $total }
solved-in = { $method } · { $time }

check = Check
pen-digits = Digits
pen-marks = Marks
digits-left = { $count } still to place
fill-marks = Fill in marks
clear-marks = Clear marks
restart = Restart
save-game = Save game…
mark-ruled-out = No mark: { $digit } is already at { $cell }
marks-lost = { $count ->
    [one] No wrong digit, but 1 framed cell lacks its true mark
   *[other] No wrong digit, but { $count } framed cells lack their true marks
}
hints-need-one-solution = Check and Hint need a puzzle with exactly one solution. Edit shows what would mend this one.
cannot-play-damage = A damaged puzzle cannot be played.
mistakes-marked = { $count ->
    [one] 1 wrong digit marked
   *[other] { $count } wrong digits marked
}
hint = Hint
more-of-the-hint = Tell me more
apply-hint = Apply
put-the-hint-away = Put the hint away
where-to-look = Where to look
look-at = Look at { $place }.
look-at-the-tinted-cells = Look at the tinted cells.
mend-this-first = Put this right first
hint-wrong-digit = The { $digit } at { $cell } is wrong.
hint-lost-mark = The marks at { $cell } lack the digit that belongs there.
hint-lost-mark-is = The marks at { $cell } should still include { $digit }.
no-mistakes = No mistakes so far
you-solved-it = You solved it
game-won = Solved
every-rule-holds = Every cell is filled, and every rule holds.
next-puzzle = Next puzzle
needs-one-solution = Only a puzzle with exactly one solution is rated and explained.
needs-a-sound-puzzle = A damaged or clashing puzzle cannot be searched.
already-complete = This board is already complete.

time-limit = Time for each
prove-unique = Look for a second solution
automatic-format = Auto
save-results = Save results…
save-steps = Save the steps…
save-with-proofs = Save with proofs…
save-proofs-too = Save the proofs too
save-board = Save the board…
nothing-to-save = There is nothing here to save yet.
open-puzzles-first = Open some puzzles first.

## Levels and solutions in Results

activity-rating = Rating
rate-the-puzzles = Rate the puzzles
rate-the-rest = Rate the other { $count }
about-rating-all = Counts the puzzles of each level. Only those with exactly one solution have one.
only-these = Only the { $count } shown: { $kind }
all-of-the-file = All { $count }
wait-for-the-counts = Wait until the counts are complete, or stop the job.
hints-filtered = Left and Right browse  ·  Click the count again for every puzzle  ·  { $save } saves the whole file's results
solution-of-more = Solution { $number } of { $total }+
count-up-to = Counts the solutions up to { $limit }.
previous-solution = Previous solution
next-solution = Next solution
no-more-are-listed = No more are listed here. On the command line, solve --all writes them.
hints-several = Left and Right browse  ·  Down and Up flip through the solutions  ·  { $copy } copies this one  ·  { $save } saves the results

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
technique-beyond-the-scale = Beyond the scale
technique-full-cage = Full cage
technique-hidden-single-in-a-region = Hidden single in a region
technique-naked-single-in-a-cage = Naked single in a cage
technique-cage-combinations = Cage combinations
technique-cage-digit = Cage digit
technique-rule-of-45 = Rule of 45
technique-hidden-single-in-an-extra-house = Hidden single in an extra house
technique-innies-and-outies = Innies and outies
technique-common-peers = Common peers
technique-law-of-leftovers = Law of leftovers
technique-cage-claiming = Cage claiming
about-technique-full-house = A row, column or box has one blank left. It takes the one digit that is missing.
about-technique-hidden-single-in-a-box = A box needs every digit. If rows and columns shut a digit out of all its blanks but one, the digit goes there.
about-technique-hidden-single-in-a-line = A row or column needs every digit. If a digit fits only one of its blanks, it goes there.
about-technique-direct-pointing = A box has a digit in one line only, which bars it from the rest of that line. That leaves it one place in another box.
about-technique-direct-hidden-pair = Two digits fit only the same two cells of a row, column or box, and so fill them. That leaves a third digit one place.
about-technique-naked-single = A cell sees every digit but one in its row, column and box, or has lost them to earlier steps. It takes the one that is left.
about-technique-direct-hidden-triple = Three digits fit only the same three cells of a row, column or box, and so fill them. That leaves a fourth digit one place.
about-technique-pointing = All of a box's places for a digit lie in one line. The line gets the digit inside that box, so it cannot have it anywhere else.
about-technique-claiming = All of a line's places for a digit lie in one box. The box gets the digit in that line, so it cannot have it anywhere else.
about-technique-naked-pair = Two cells of a row, column or box can hold only the same two digits. They use both up, so no other cell there can have either.
about-technique-x-wing = Two rows have a digit only in the same two columns. Whichever way it falls, both columns get it in those rows, and nowhere else. Rows and columns may swap roles.
about-technique-hidden-pair = Two digits fit only the same two cells of a row, column or box. They fill both, so those cells lose their other candidates.
about-technique-naked-triple = Three cells of a row, column or box have only three candidates between them. They use all three up, so no other cell there can have any.
about-technique-swordfish = An X-wing of three: three rows have a digit only within three columns, which then cannot have it in any other row. Rows and columns may swap roles.
about-technique-hidden-triple = Three digits fit only the same three cells of a row, column or box. They fill all three, so those cells lose their other candidates.
about-technique-skyscraper = Two parallel lines each have two places for a digit, and one place of each sees the other. Those cannot both hold it, so at least one of the far ends does, and a cell that sees both ends cannot.
about-technique-two-string-kite = A row and a column each have two places for a digit, and one place of each shares a box. Those cannot both hold it, so at least one of the far ends does, and a cell that sees both ends cannot.
about-technique-turbot-fish = A box and another box or line each have two places for a digit, and one place of each sees the other. So at least one of the far ends holds it, and a cell that sees both ends cannot.
about-technique-xy-wing = A cell with candidates X and Y sees one with X and Z, and one with Y and Z. Whichever it holds, at least one of those two is Z, so a cell that sees both is not.
about-technique-grouped-turbot-fish = A turbot fish in which a few cells, in one box and one line, count as a single place. The empty rectangle is one kind.
about-technique-xyz-wing = A cell with candidates X, Y and Z sees one with X and Z, and one with Y and Z. At least one of the three is Z, so a cell that sees them all is not.
about-technique-unique-rectangle = Four blanks in two rows, two columns and two boxes cannot end up with just two digits, which could then swap and give a second solution. So at least one of them holds something else.
about-technique-unique-loop = A longer unique rectangle: a loop of blanks, two in each row, column and box that it visits. It cannot end up with just two digits, which could then swap and give a second solution.
about-technique-naked-quad = Four cells of a row, column or box have only four candidates between them. They use all four up, so no other cell there can have any.
about-technique-jellyfish = An X-wing of four: four rows have a digit only within four columns, which then cannot have it in any other row. Rows and columns may swap roles.
about-technique-hidden-quad = Four digits fit only the same four cells of a row, column or box. They fill all four, so those cells lose their other candidates.
about-technique-x-chain = A chain on one digit: if it is not here it is there, so not in a third place, so in a fourth, and so on. At least one of the two ends holds it, so a cell that sees both cannot.
about-technique-wxyz-wing = Four cells have four candidates between them, and only Z could repeat. The other three cannot fill four cells, so Z is there, and not in a cell that sees all its places.
about-technique-bug = BUG is short for bivalue universal grave: every blank has two candidates, and each candidate two places in its row, column and box. Such a board has two solutions or none, so at least one of the few extra candidates must be true.
about-technique-vwxyz-wing = Five cells have five candidates between them, and only Z could repeat. The other four cannot fill five cells, so Z is there, and not in a cell that sees all its places.
about-technique-xy-chain = A chain of cells with two candidates each, where each cell's digit decides the next. If the first is not Z the last is, so a cell that sees both ends is not Z.
about-technique-uvwxyz-wing = Six cells have six candidates between them, and only Z could repeat. The other five cannot fill six cells, so Z is there, and not in a cell that sees all its places.
about-technique-alternating-chain = Strong links (if this is false, that is true) alternate with weak ones (if this is true, that is false). So at least one of the chain's two ends is true, and whatever both would rule out is false.
about-technique-nishio = Suppose that a digit is in a cell, or is not, and follow that digit alone across the board. If it cannot then be placed everywhere that needs it, the supposition was wrong.
about-technique-forcing-chains = Try each digit of a cell, or each place of a digit in a row, column or box, and follow a chain from it. One of the cases is the truth, so whatever they all lead to is true.
about-technique-dynamic-forcing-chains = Forcing chains that remember: a move may rest on several earlier ones together. Either every case leads to the same, or one supposition leads to a contradiction and is wrong. In a killer, a cage's sum rules out more, after a true candidate or a false one.
about-technique-trial-and-error = None of Gridsmith's techniques makes progress here, so this digit is taken from the solution. By hand, you would try each digit of the cell until all but one fail.
about-technique-beyond-the-scale = The search for chains has used up its allowance on this puzzle, so this digit is taken from the solution. A technique may exist, but was not sought.
about-technique-full-cage = A cage has one blank left. It takes whatever is missing from the sum.
about-technique-hidden-single-in-a-region = A region needs every digit. If a digit fits only one of its blanks, it goes there.
about-technique-naked-single-in-a-cage = Its cage's sum and the digits that it sees have left a cell one candidate.
about-technique-cage-combinations = List the sets of different digits that make a cage's sum and fit its cells. A candidate that none of them uses can go.
about-technique-cage-digit = Every way to make a cage's sum uses a certain digit. It is in the cage, then, and not in a cell that sees all its places there.
about-technique-rule-of-45 = A row, column or box of nine adds up to 45, and other sizes have their own total. Compare that with the cages that cover it, and the difference is the one cell that is left over or sticks out.
about-technique-hidden-single-in-an-extra-house = A diagonal, a window or another extra group needs every digit too. If a digit fits only one of its blanks, it goes there.
about-technique-innies-and-outies = The rule of 45 for several cells. Those left over inside (innies), less those that stick out (outies), make a known total, and candidates that cannot be part of it go.
about-technique-common-peers = A cell sees every place that a digit has in some row, column or box, by whichever rule. Wherever the digit goes there, that cell cannot have it.
about-technique-law-of-leftovers = Some rows or columns hold the same digits as that many regions do. Leave out the cells that they share, and what is left of each holds the same digits.
about-technique-cage-claiming = A row, column or box has a digit only inside one cage. The cage must use it, which rules out the combinations without it.
step-of = Step { $number } of { $total }
finding-steps = Finding the steps…
go-to-technique = Go to a technique
what-is-this = What is this?
step-summary = Summary
step-proof = Proof
previous-statement = Previous statement
next-statement = Next statement
the-pattern = The pattern
removed-candidate = Removed
placed-digit = Placed
sign-start = Start
sign-true = True
sign-false = False
sign-one-of = At least one is true
sign-both = Both true and false
sign-by-case = True in one case, false in another
sign-strong-link = Strong link: makes true
sign-weak-link = Weak link: makes false
sign-sum-link = Cage's sum: makes false
about-houses = In this puzzle, what is said of a row, column or box holds for every { $houses }.
about-ratings = r4c7 is row 4, column 7. Ratings are our estimate of Sudoku Explainer's scale.
about-own-ratings = r4c7 is row 4, column 7. The ratings of other sizes and rules are our own.
point-to-enlarge = Where cells are small, point at one to see all its candidates.

method = Method
method-fast = Fast
method-cells = Cell by cell
method-backtrack = Backtracking
method-propagate = Propagation
method-cover = Exact cover
method-anneal = Annealing
about-method-fast = Propagation on many puzzles at once, one in each lane of the processor's vectors.
about-method-cells = Tries the digits in order in the first empty cell, and undoes at a dead end.
about-method-backtrack = Places the 1 in every box, then the 2, and so on, and undoes at a dead end.
about-method-propagate = Fills every cell that is forced, then guesses in the cell with the fewest candidates.
about-method-cover = Meets the constraint with the fewest choices first: Algorithm X with dancing links.
about-method-anneal = Swaps digits within boxes to lower the repeats, taking fewer bad swaps as it cools.
a-guess = A guess
a-deduction = A deduction
a-candidate-lost = Ruled out by this step
plot-to-come = Cost and temperature are plotted here from the first swap.
cost = Cost: { $cost } conflicts
temperature = Temperature: { $temperature }
guessed-digit = Guess { $digit } at { $cell }, { $count ->
    [one] where only { $digits } fits
   *[other] whose candidates are { $digits }
}
guessed-place = Guess { $digit } at { $cell }, { $count ->
    [one] its only place
   *[other] one of its { $count } places
} in { $place }
guessed-with-combination = Guess { $digit } at { $cell }, which depends on the combination chosen for a cage
filled-at-random = { $digit } is missing from { $place }, and goes to { $cell } by chance
only-candidate = { $digit } is the only candidate left at { $cell }
only-place = { $digit } has only one place left in { $place }: { $cell }
guess-undone = Take back the guess of { $digit } at { $cell }
deduction-undone = Clear { $cell }, which followed from a wrong guess
forced-digit-undone = Clear { $cell }. No guess led to it, so the puzzle has no solution
after-sums = The sums rule out { $count ->
    [one] 1 candidate
   *[other] { $count } candidates
}. { $step }
after-combination = A cage’s combination rules out { $count ->
    [one] 1 candidate
   *[other] { $count } candidates
}. { $step }
watched-cage = the cage at { $cell }
swapped = Swap { $first } with { $second }
dead-end = Dead end: the board breaks a rule
no-candidate = Dead end: { $cell } has no candidate left
no-place = Dead end: { $digit } has no place left in { $place }
no-way-to-sum = Dead end: { $cage } cannot make its sum
annealed = Solved: the cost has fallen to 0
solved-after = Solved after { $guesses ->
    [one] 1 guess
   *[other] { $guesses } guesses
}, { $deductions ->
    [one] 1 deduction
   *[other] { $deductions } deductions
} and { $dead_ends ->
    [one] 1 dead end
   *[other] { $dead_ends } dead ends
}
reheated = Stuck, so the temperature is raised
search-found-nothing = The search has ended: there is no solution
# A step lights the lines that end in its @tag. Those with @sums show only for a killer.
code-cells =
    solve():
      if no cell is empty: solved @solved
      take the first empty cell
      a digit fits if no peer has it
          and its cage can reach its sum @sums
      if none fits: a dead end; return @no-digit
      for each digit that fits, in order:
        write it in the cell @guess
        solve()
        erase it @undo-guess
code-backtrack =
    solve():
      if no box lacks a digit: solved @solved
      d = the lowest digit that a box lacks
      b = the first box that lacks d
      if a sum is out of reach: a dead end @no-sum @sums
      for each cell of b where d fits:
        write d in the cell @guess
        solve()
        erase it @undo-guess
      if d fitted nowhere: a dead end @no-place
code-propagate =
    solve():
      a cell has no candidate: a dead end @no-digit
      a cell has one: write it; solve() @one-digit
      a digit has no place: a dead end @no-place
      a digit has one place: write it; solve() @one-place
      if a digit was written: erase it; return @undo-deduction
      a cage misses its sum: a dead end @no-sum @sums
      sums rule out candidates: start over @narrow @sums
      every cell is filled: solved @solved
      take the cell with fewest candidates
      for each of its candidates:
        write it; solve() @guess
        erase it @undo-guess
code-cover =
    solve():
      if every need is met: solved @solved
      take the need with the fewest moves:
          a cell's digit, or a digit's place
          or a cage's combination @narrow @sums
      if it has none: a dead end; return @no-digit @no-place @no-sum
      for each move that meets it:
        make the move: forced if alone, @one-digit @one-place
            or else a guess @guess
        cover the needs that it meets
        solve()
        uncover them; take the move back @undo-guess @undo-deduction
code-anneal =
    fill each box at random @guess
    cost = the number of conflicts
    while cost > 0:
      pick two free cells of one box
      rise = what a swap adds to cost
      if rise ≤ 0, or with a chance @swap
          of exp(−rise / T): swap them @swap
      after many tries, lower T by 1%
      if T < 0.25: reheat to T = 0.45 @reheat
    solved @solved

compare-methods = Compare methods
comparing = Comparing the methods…
about-comparing = Each one solves the same puzzles. The slow ones need a while.
methods-compared = The methods compared
comparison-terms = { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
} from across the file, with at most { $limit } for each. Every method stops at the first solution.
save-table = Save the table…
solved = Solved
time = Time
not-counted = not counted
more-than = over { $figure }
about-comparison-bars = Each bar starts at zero, on the scale at the top of its column. A step of one method is not as much work as a step of another.
about-more-than = “Over” marks a method that ran out of time on some puzzles. To finish, it would need more.

## Sizes and rules

variant-x = X
variant-windoku = Windoku
variant-disjoint = Disjoint groups
variant-anti-knight = Anti-knight
variant-anti-king = Anti-king
variant-jigsaw = Jigsaw
variant-killer = Killer
variant-meaning = { $name }. { $meaning }
about-variant-x = Both diagonals hold every digit once.
about-variant-windoku = Each shaded window holds every digit once.
about-variant-disjoint = Cells in the same place of their boxes differ.
about-variant-anti-knight = Cells a knight's move apart differ.
about-variant-anti-king = Cells that touch at a corner differ.
about-variant-jigsaw = Regions of any shape take the place of boxes.
about-variant-killer = The digits of a cage differ, and add up to its sum.
board-square = { $side }×{ $side }
board-with-boxes = { $side }×{ $side }, boxes { $high }×{ $wide }
board-size-choice = Size
rules-choice = Rules
classic-rules = Classic
shapes-come-from-files = Regions and cages come from a file, the Generator or Edit.
rules-side = a board's side must be from { $least } to { $most }, not { $side }
rules-windows = windoku needs square boxes, so a side of 4, 9, 16 or 25
rules-groups = disjoint groups need boxes, which a jigsaw or a prime side lacks
rules-cages = cages need a side of at most { $most }
rules-misplaced = a cell is off the board or in no region
rules-region = the region at { $cell } has a size of { $cells } instead of { $side }
rules-house = an extra region has a size of { $cells } instead of { $side }
rules-houses = there are too many extra regions
rules-overlap = two cages share { $cell }
rules-cage = the cage at { $cell } has { $cells } cells, but there are only { $side } digits
rules-unreadable-sum = the cage at { $cell } has a label that is not a sum
rules-sum = the cage at { $cell }, of size { $cells }, cannot add up to { $sum }

## Reports

failure-title-not-opened = Not opened
failure-title-not-saved = Not saved
failure-title-not-done = Not done

about-checking = Is every board complete and valid, does any repeat, and does each solve its puzzle?
about-checking-puzzles = Does every puzzle have exactly one solution, and does any repeat?
about-checking-queens = Does each listing have every solution exactly once, nothing else, and the right sum?
drop-files-here = You can also drop files or folders here, or paste text.
choose-files = Choose files…
choose-folder = Choose folder…
several-chosen = { $count } chosen
files-of-boards = Files of boards
files-of-puzzles = Files of puzzles
puzzles-to-check = Puzzles
task-count = How many
task-corner = Top left digit
task-blanks = Blanks
task-bad-count = How many must be a whole number from 1, or empty.
task-bad-blanks = Blanks must be a range such as 40-55, one number, or empty.
task-bad-corner = The top left digit must be from 1 to { $side }.
task-large-listing = Listings can be checked for boards up to { $most }.
exact-layout = Exact layout
exact-grid-tip = Single spaces between digits, none at the end of a row, and one empty line between boards.
exact-queens-tip = X or 0 and a space for each square, an empty line after each board, and sum= last.
column-verdict = Verdict
column-file = File
column-faults = Faults
column-first-fault = First fault
checked-so-far = { $done } of { $files } files checked
checking-stopped = Stopped after { $done } of { $files } files
check-every-file-first = The table can be saved once every file is checked.
all-files = All files
previous-file = Previous file
next-file = Next file
line-is-empty = The line is empty.
boards-to-check = Boards
their-puzzles = Their puzzles, if any
choose-puzzles = Choose puzzles…
none-chosen = None chosen
check-files = Check files
check-again = Check again
remove-puzzles = Remove
not-checked = Not checked
check-passed = Passed
check-passed-without-puzzles = Valid boards, not checked against puzzles
check-failed = Failed: { $count ->
    [one] 1 fault
   *[other] { $count } faults
}
save-report = Save the report…
checking = Checking…

unusable-checkpoint = { $cause }. Delete that file to count from the start.

## Explanations

step = { $reason }, so { $result }
places-seen = { $places ->
    [1] it
    [2] both
   *[other] them all
}
seen-by-one = { $reason }; { $cell } sees { $seen }
seen-by-several = { $reason }; that rules out the cells that see { $seen }
cell-is = { $cell } is { $digit }
cells-are-not = { $cells } { $count ->
    [one] is
   *[other] are
} not { $digits }
cell-is-both = { $cell } is both { $digit } and not { $digit }
cell-with-candidates = { $cell } ({ $digits })
either-clause = { $first }, or { $second }
cells-cannot-be = { $cells } cannot be { $digits }
two-clauses = { $first }; { $second }
list-comma = { $list }, { $next }
list-and = { $list } and { $last }
list-or = { $list } or { $last }
house = { $kind ->
    [row] row { $label }
    [column] column { $label }
    [box] box { $label }
    [region] the region at { $label }
    [falling] the falling diagonal
    [rising] the rising diagonal
    [window] window { $label }
    [group] the disjoint group of { $label }
   *[extra] the extra region at { $label }
}
houses = { $kind ->
    [row] rows { $labels }
    [column] columns { $labels }
    [box] boxes { $labels }
    [region] the regions at { $labels }
    [window] windows { $labels }
    [group] the disjoint groups of { $labels }
   *[extra] the extra regions at { $labels }
}
kind-of-house = { $kind ->
    [row] row
    [column] column
    [box] box
    [region] region
    [falling] diagonal
    [rising] diagonal
    [window] window
    [group] disjoint group
   *[extra] extra region
}
cage = the { $sum } cage at { $cell }

why-last-cell = { $house } has one blank left
why-only-place = { $digit } has only one place in { $house }
why-only-digit = only one digit still fits { $cell }
why-locked = the { $digit } of { $house } must be in { $within }
why-locked-leaves = { $lock }, which leaves it one place in { $house }
why-seen-places = the { $digit } of { $house } must be at { $places }, each of which sees { $seers }
cage-needs = { $cage } needs { $equation }
houses-total = { $houses } must total { $total }, and the cages and digits make { $known }
known-without = { $known }, with { $innies } still to add
known-with = { $known }, with { $outies } to take off
known-with-and-without = { $known }, with { $outies } to take off and { $innies } to add
total-leaves = { $total }, which leaves { $equation }
why-listed-ways = { $sum }, which the candidates can make only as { $ways }
why-sum-holds = { $sum }; { $need }, so { $places }
why-sum-claimed = { $sum }, and must use the { $digit } of { $house }, which has no other place
sum-without = with no { $digit }, { $end }
sum-has-no-way = the candidates cannot make that
sum-only-repeats = that takes a forbidden repeat
sum-at-most = the sum is at most { $most }
sum-at-least = the sum is at least { $least }
left-side-short = the left side is at most { $most } and the right at least { $least }
right-side-short = the left side is at least { $least } and the right at most { $most }
barring-repeats = { $bound } without a forbidden repeat
rest-has-no-way = { $rest }, which { $count ->
    [one] is not among its candidates
   *[other] their candidates cannot make
}
rest-repeats = { $rest }, which takes a forbidden repeat
rest-lacks-digit = { $rest }, which leaves no way to place the { $digit }
if-misfit = if { $misfits }, then { $end }
leftovers-match = the digits of { $lines } are those of { $regions }, which leaves the same digits in { $these } as in { $those }
why-leftovers-lack = { $law }, and the former must still take { $digit }
why-leftovers-level = { $law }, and the latter can no longer take { $digit }
why-naked-set = in { $house }, { $cells } can hold only { $digits }
why-hidden-set = { $digits } fit { $house } only at { $cells }
why-hidden-set-leaves = { $set }, which leaves one place for { $digit }
why-fish = { $digit } fits { $lines } only in { $crossing }
why-strong-links = the places for { $digit } in { $houses } are linked: { $chain }
why-wing = { $others } can each fill only one of the { $count } cells { $cells }, so { $places }
why-loop = { $digits } could swap in { $cells } and give two solutions unless { $escape }
why-grave = two candidates in every blank, with two places for each in every { $houses }, would be a bivalue universal grave (BUG) with two solutions or none, which is escaped only if { $escape }
escape-leaves = { $escape }; that takes one of { $cells }, and the { $digit } of { $house }, which has no other place, takes the other
escape-forms-set = { $escape }; whichever of them it is, it and { $partners } can hold only { $digits }, and use them up in { $house }
if-then = if { $start }, then { $moves }
if-then-later = if { $start }, then { $moves }, and { $count } moves later { $end }
why-chain = { $chain }, which means that { $ends }
against-supposition = { $claim }, a contradiction
with-cage-sums = given the cages' sums, { $reason }
why-every-digit = every digit of { $cell } leads to the same: { $cases }
why-every-place = every place for { $digit } in { $house } leads to the same: { $cases }
more-cases = { $cases }; and likewise in { $count ->
    [one] 1 more case
   *[other] { $count } more cases
}
why-trial = no technique applies, but by trial and error only one digit in { $cell } leads to a solution
why-shortcut = a technique would take too long to find, but by trial and error only one digit in { $cell } leads to a solution

# A statement of a proof has a claim, the name of its rule, and the rule spelled out.
suppose = suppose that { $claim }
statement = { $claim }: { $rule }
rule-from = { $rule } ({ $grounds })
rule-last-digit = { $count ->
    [one] last digit
   *[other] only digits
}
rule-last-place = { $count ->
    [one] last place
   *[other] only places
} in { $house }
rule-same-cell = same cell
rule-same-house = once in { $house }
rule-sees = ruled out by each
rule-used-up = used up
rule-too-few-digits = too few digits
rule-sum-of-houses = rule of 45
rule-leftovers = law of leftovers
rule-one-solution = one solution
rule-either-way = either way
rule-contradiction = contradiction
rule-every-case = every case
rule-trial = trial and error
because = because { $reason }
because-of-grounds = because { $grounds }, and { $reason }
by-supposing = this is only to see what follows from it
by-last-digit = the cell has no other candidate
by-last-place = { $house } has no other place for { $digit }
by-same-cell = a cell holds only one digit
by-same-house = { $house } holds only one { $digit }
by-tie = the two cells are { $tie }
by-sees = whichever is true rules this out, in its own cell or in one that it sees
by-cells-used-up = that fills all of { $cells }
by-digits-used-up = that uses up { $digits } in { $houses }
by-too-few-digits = each of their other digits can fill only one of these cells, which leaves at least one cell over
by-loop = { $digits } could otherwise swap in { $cells } and give two solutions
by-grave = every candidate would otherwise be one of a pair in its cell and in every { $houses }, which gives two solutions or none
by-either-way = either { $opposite }, or else the chain holds and { $end }
by-refuting-itself = supposing that { $supposed } led to the opposite, so the supposition is wrong
by-contradiction = supposing that { $supposed } made { $cell } both { $digit } and not { $digit }
by-every-digit = it follows from every digit that { $cell } can hold
by-every-place = it follows from every place for { $digit } in { $house }
by-trial = no other digit there leads to a solution

## Solving, rating and making puzzles

fault-none = no solution
fault-timeout = timeout: the method gave up
fault-clash = clash: { $digit } is at { $first } and at { $second }
fault-with-tie = { $fault }, { $tie }
tie-row = in the same row
tie-column = in the same column
tie-box = in the same box
tie-region = in the same region
tie-diagonal = on the same diagonal
tie-window = in the same window
tie-disjoint-group = in the same disjoint group
tie-extra-house = in the same extra region
tie-cage = in the same cage
tie-knight = a knight's move apart
tie-king = a king's move apart
fault-unreadable = unreadable: { $damage }
unrated-several = several solutions
unrated-clash = two givens clash

too-few-clues = no puzzle with fewer than { $fewest } clues has exactly one solution
too-many-clues = a puzzle needs a blank, so it has at most { $most } clues
empty-clue-range = the clue range { $fewest }-{ $most } is empty; put the smaller number first
odd-clues = with this symmetry ({ $symmetry }) the clues of an even side come in pairs, so there cannot be { $clues }
making-gave-up = { $tries } tries in a row found no new puzzle; choose another difficulty, more clues or a larger board
level-gave-up = { $tries } tries in a row found no new puzzle at the level { $level }; choose another level or range of clues, or a larger board
rating-range = { $lowest } to { $highest }
empty-rating-range = the rating range { $range } is empty; put the lower rating first
unused-rating-range = no step is rated { $range } under these rules ({ $rules }); widen the range
level-outside-range = the level “{ $level }” is rated { $own }, so none of its puzzles is rated { $range }
unsound-technique = “{ $technique }” relies on digits that could swap, which cages and chess moves may forbid, so it is not used under these rules
impossible-technique = no step is “{ $technique }” under these rules ({ $rules })
outside-level = “{ $technique }” is rated { $own }, so it is never the hardest step at the level “{ $level }”, which is rated { $range }
outside-range = “{ $technique }” is rated { $own }, so it is never the hardest step of a puzzle rated { $range }
pattern-damaged = cannot read the pattern in { $name }: { $damage }; draw a clue as x and any other cell as a dot
no-pattern = { $name } marks no cell; draw a row a line, with x for a clue and a dot for any other cell
pattern-full = every cell of the pattern is a clue, and a puzzle needs a blank
pattern-too-thin = under these rules one solution takes at least { $fewest } clues, and the pattern has { $clues }
pattern-free-rows = rows { $one } and { $other } have no clue, so they could change places in any solution; put a clue in one of them
pattern-free-columns = columns { $one } and { $other } have no clue, so they could change places in any solution; put a clue in one of them
pattern-unfilled = { $tries } tries found no digits that give this pattern one solution; add a clue, or spread the clues more evenly
shapes-have-no-board = no board satisfies these rules with these regions and cages
shapes-gave-no-board = found no board that satisfies these rules with these regions and cages; there may be none
past-the-page-limit = a PDF has at most { $pages } pages, which this way is { $most } puzzles; print them in parts
past-the-picture-limit = at most { $pictures } pictures are written at once, which this way is { $most } puzzles; print them in parts, or as a PDF
several-pictures = several pictures need a file name to number, such as puzzle.svg
picture-name-taken = { $path } exists already; choose another name, so that no picture replaces a file
damaged-font = the system's font { $name }, which the title needs, is damaged
title-too-long = the title is too long for the page, at { $count } characters; shorten it
title-control-code = the title has the control code { $code }, which cannot be printed
title-no-font = the title needs a font for the { $script } script ({ $code }), and this system has none that can be embedded; install one, or change the title
title-no-font-for-sign = the title has the sign { $code }, which is in no font here that can be embedded; leave it out
nothing-to-print = there is no puzzle to print

temporary-missing = the temporary folder { $folder } does not exist; create it, or set { $variable } to another folder and start Gridsmith again
temporary-full = the temporary folder { $folder } is full; free some space, or set { $variable } to another folder and start Gridsmith again
temporary-fails = the temporary folder { $folder } cannot be used ({ $cause }); set { $variable } to another folder and start Gridsmith again

## Reading and writing files

task-cancelled = cancelled
internal-error = internal error: { $message }
out-of-memory = there is not enough memory: this needs another { $needed }; raise the limit, or ask for less

cannot-read = cannot read { $name }: { $cause }
source-standard-input = standard input
source-text = the text
read-not-found = there is no such file; check the name and the folder
read-folder = it is a folder; choose a file in it
read-no-files = the folder holds no files to check
read-link-to-folder = it is a link to a folder, which is not followed
read-not-a-file = it is a pipe or a device, not a file
read-long-pipe = the puzzles are read again for each file, and a pipe is kept only up to { $most }; save them as a file
read-unforeseen = it caused an internal error; check it by itself to see the cause
read-no-listing = it holds no queens solution for N = { $size }; write each as rows of X and 0, or as the column of each row
read-empty = it is empty; give a file with a puzzle as nine rows of nine digits, 0 for a blank
read-no-puzzle = it holds no puzzle; write one as nine rows of nine digits, or 81 on a line
read-no-puzzle-in = read as { $encoding }, it holds no puzzle; name another encoding, or none
read-contradiction = the puzzle at line { $line } is not what was asked for: { $conflict }
conflict-side = it is { $found }×{ $found }, not { $asked }×{ $asked }
conflict-boxes = its boxes are { $found }, not { $asked }
conflict-regions = it has no jigsaw regions
conflict-cages = it has no cages
conflict-variant = its own rules do not include { $name }
read-document = it is a document; save it as plain text first
read-damaged-workbook = it is a workbook that is damaged or cut short; open it in a spreadsheet program, and save it as CSV
read-locked-workbook = it is a workbook with a password; save it without one
read-large-workbook = it is a workbook that unpacks to more than the limit of 256 MiB; save it as CSV
read-picture = it is a picture or a PDF; type the puzzle in, or save it as plain text
read-archive = it is a compressed archive; unpack it first
read-not-text = it is not text; save the puzzles as plain text or CSV
read-long-line = the line or record at line { $line } is longer than the limit of 1 MiB; put each puzzle on a line of its own
read-deep-record = the record at line { $line } is nested deeper than the limit of 64 levels
game-newer = it is a game of version { $version }, from a newer Gridsmith
game-too-large = a saved game has at most 1 MB
game-syntax = the game is damaged at line { $line } ({ $cause })
game-rows = `{ $field }` has { $rows } rows instead of { $side }
game-cells = row { $row } of `{ $field }` has { $cells } cells instead of { $side }
game-word = `{ $field }` has "{ $word }", which does not belong there

read-as-grids = read as nine-line grids
read-as-other-grids = read as { $side }×{ $side } grids
read-as-pencil-marks = read as pencil-mark grids
read-as-lines = read as one puzzle a line
read-as-table = read as a table with one puzzle a row
read-as-format = read as { $format }
read-as-workbook = read as a workbook
read-as-game = read as a saved game
read-complete = { $count ->
    [one] { $reading }, { $count } grid already complete
   *[other] { $reading }, { $count } grids already complete
}
read-ambiguous = { $reading }; warning: the encoding of line { $line } is in doubt
read-skipping = { $count ->
    [one] { $reading }, { $count } other line skipped
   *[other] { $reading }, { $count } other lines skipped
}
read-choice = { $reading }; warning: the field "{ $taken }" was read, and the grids in "{ $left }" were not
read-shifted = { $reading }; warning: the rows from line { $line } on do not divide by { $side }, so their puzzles may be shifted

damage-one-cell = line { $line } has 1 cell instead of { $due }
damage-cells = line { $line } has { $cells } cells instead of { $due }
damage-one-row = the grid at line { $line } has 1 row instead of { $due }
damage-rows = the grid at line { $line } has { $rows } rows instead of { $due }
damage-stray = line { $line } has a stray { $stray }
damage-uneven-row = line { $line } is not written like the other rows
damage-split = an empty line splits the grid before line { $line }
damage-missing = line { $line } holds the place of a missing grid
damage-exponent = a spreadsheet turned the digits at line { $line } into a number and lost most of them
damage-layout = the cells at line { $line } are in a layout that cannot be read
damage-cut-off = the file ends inside the record at line { $line }
damage-too-large = line { $line } has { $number } in a cell but the digits end at { $side }
damage-regions = line { $line } gives the regions of { $cells } cells instead of { $due }
damage-astray = the arrows at line { $line } leave the board or go round in a loop
damage-garbled = the coded puzzle at line { $line } is damaged or cut short; copy it again
damage-large-link = the link at line { $line } unpacks to more than the limit of 1 MiB
damage-seed = line { $line } has a random seed of Solo and not a puzzle; copy the game ID instead
damage-lacking = the puzzle at line { $line } needs a rule that Gridsmith lacks: { $name }
damage-no-regions = the puzzle at line { $line } is said to be a jigsaw but has no regions
damage-no-cages = the puzzle at line { $line } is said to be a killer but has no cages
damage-rules = the rules at line { $line } make no sense: { $reason }
damage-ambiguous = the bytes of line { $line } fit more than one encoding or none; name it with --encoding (latin1 or gbk for example)

cannot-write = cannot write { $path }: { $cause }
write-closed-pipe = the reader closed the pipe
write-is-input = it is also the input; choose another file
write-is-folder = it is a folder; give the name of a file in it
write-read-only = it is read-only; choose another name
write-no-folder = there is no folder { $folder }; create it, or choose another
write-no-space = it needs { $needed } and only { $free } is free; make room, or choose another disk
write-disk-full = the disk is full; make room, or choose another
write-too-large = it would pass the limit on a file's size; raise the limit, choose another disk, or ask for less

too-many-boards = there are only { $capacity } different { $boards }, and this asks for board { $last }
too-many-varied = varied boards
too-many-shift = shift boards
too-many-with-corner = { $boards } with a fixed corner
too-many-of-rules = boards ({ $rules })
series-ends = a seed's sequence of these boards ends at board { $most }
boards-ran-dry = gave up after { $boards } boards, when { $draws } more in a row were all repeats; there may be few others under these rules
no-board = no board satisfies these rules ({ $rules }); drop a rule or choose another size
no-board-found = gave up looking for a board that satisfies these rules ({ $rules }), and there may be none; drop a rule or choose another size
shift-is-classic = shift boards are only for classic 9×9 Sudoku
corner-past-side = the corner digit must be from 1 to { $side }
made-loses-shapes = this format has no place for regions or cages; use jsonl or json, as in a name that ends in .jsonl

## Checking boards

scope = Checked: that { $points }.
scope-boards = each board is complete and valid
scope-no-repeats = none repeats
scope-against = each solves its puzzle in { $name }
scope-corner = each has { $digit } at the top left
scope-puzzles = each puzzle has exactly one solution
scope-holes = each has { $range } blanks
scope-level = each is of the level { $level }
scope-queens = each board is a solution for N = { $size }
scope-all-once = every solution is there exactly once
scope-sum = the sum is right (a listing of columns needs none)
scope-count = a file holds exactly { $count }
scope-layout = the layout is exact
scope-with-caveat = { $checked } { $caveat }
scope-full-puzzles = Warning: no puzzle has a blank, so the boards were only compared with other boards.
scope-without-puzzles = Not checked: whether they solve any puzzles, since none were given.
files-left-out = Left out: { $names }.
files-and-others = { $count } more
layout-byte-order-mark = the file starts with a byte order mark; save it as plain text without one
layout-not-a-grid-row = expected a row of numbers with single spaces between them, and 0 for a blank
layout-not-a-queens-row = expected a row of X and 0, each followed by one space
layout-row-length = the row's length is { $found }, not { $side }
layout-space-at-end = the row ends in a space
layout-no-space-at-end = the row lacks the space after its last square
layout-no-empty-line = expected an empty line after the board
layout-empty-line = an empty line does not belong here
layout-not-a-sum = expected sum= and the number, with no spaces
layout-after-sum = nothing may follow the sum
listing-row-length = the row in line { $line } has a length of { $found }, not { $size }
listing-row-count = { $found ->
    [one] it has 1 row instead of { $size }
   *[other] it has { $found } rows instead of { $size }
}
listing-stray = line { $line } has a character that is neither a queen nor an empty square
listing-not-a-number = one of its columns is not a whole number
listing-number-count = it has { $found } numbers instead of { $size }
listing-off-board = { $number } is off the board, which counts from { $first } to { $last }

# In English, the rest of this section is the output of `check`, which scripts may read.
check-at-board = board { $number } (line { $line }): { $fault }
check-at-puzzle = puzzle { $number } (line { $line }): { $fault }
check-at-line = line { $line }: { $fault }
check-at-solution = solution { $number }: { $fault }
check-place = row { $row } column { $column }
check-unreadable = unreadable: { $damage }
check-missing = missing: no solution is given
check-incomplete = { $blanks ->
    [one] incomplete: { $blanks } blank
   *[other] incomplete: { $blanks } blanks
}
check-invalid = invalid: { $digit } is at both { $first } and { $second }
check-wrong-sum = invalid: the cage at { $place } adds up to { $found }, not { $sum }
check-repeat = repeats board { $of }
check-mismatch = does not solve its puzzle: { $place } is { $found }, not { $given }
check-other-size = does not solve its puzzle: its side is { $found }, not { $side }
check-unreadable-puzzle = its puzzle is unreadable: { $damage }
check-no-puzzle = there is no puzzle for this board
check-no-board = there is no board for this puzzle
check-corner = wrong corner: the top left digit is { $found }, not { $wanted }
check-no-solution = has no solution
check-several-solutions = has several solutions
check-undecided = undecided after { $time }, so the rest of the file was not checked
check-repeated-puzzle = repeats puzzle { $of }
check-blanks = wrong number of blanks: { $found }, not { $wanted }
check-no-blanks = has no blanks, so it is no puzzle
check-level = wrong level: { $found }, not { $wanted }
check-attack = invalid: the queens at { $first } and { $second } attack each other
check-few-queens = incomplete: { $found } of { $size } queens
check-absent = missing: { $columns }
check-sum = wrong sum: { $found }, not { $total }
check-no-sum = no sum: the listing should end with sum={ $total }
check-count = wrong count: the file holds { $found }, not { $wanted }
check-layout = wrong layout: { $departure }
check-more-faults = and { $count } more
check-totals = { $boards ->
    [one] { $boards } board, { $distinct } valid and distinct, { $faults }
   *[other] { $boards } boards, { $distinct } valid and distinct, { $faults }
}
check-puzzle-totals = { $count ->
    [one] { $count } puzzle, { $distinct } distinct with one solution, { $faults }
   *[other] { $count } puzzles, { $distinct } distinct with one solution, { $faults }
}
check-no-faults = no faults
check-faults = { $count ->
    [one] { $count } fault: { $kinds }
   *[other] { $count } faults: { $kinds }
}
check-kind-unreadable = unreadable
check-kind-missing = missing
check-kind-incomplete = incomplete
check-kind-invalid = invalid
check-kind-repeated = repeated
check-kind-mismatched = not solving the puzzle
check-kind-unpaired = unpaired
check-kind-no-solution = with no solution
check-kind-several-solutions = with several solutions
check-kind-undecided = undecided
check-kind-corner = with a wrong corner
check-kind-blanks = with a wrong number of blanks
check-kind-level = of a wrong level
check-kind-count = wrong count
check-kind-sum = wrong sum
check-kind-layout = wrong layout
verdict-pass = pass
verdict-fail = fail
verdict-unreadable = unreadable
grade-row = { $name }: { $verdict }: { $detail }
grade-of-size = { $detail } ({ $size })
grade-with-fault = { $row }; first, { $fault }
grade-empty = it is empty
grade-tally = { $files ->
    [one] { $files } file: { $pass } passed, { $fail } failed, { $unread } unreadable
   *[other] { $files } files: { $pass } passed, { $fail } failed, { $unread } unreadable
}

## Counting and listing solutions

list-stopped = stopped at the limit of { $limit }; there are more solutions
cli-list-stopped = stopped at the limit of { $limit } for { $count ->
    [one] { $count } puzzle that has
   *[other] { $count } puzzles that have
} more solutions; --limit raises it
cli-count-stopped = { $count ->
    [one] { $count } count
   *[other] { $count } counts
} reached the limit of { $limit }; --limit raises it
cli-all-needs-text = --all writes grids or lines, not { $format }; give --format grid or line, or name the output .txt

## The library

library-needs-shapes = jigsaw and killer need their shapes: leave them out of the rules, and use `with_regions` or `with_cages`
library-cell-count = the board has { $cells } cells, not { $found }
library-digit = cell { $cell } holds { $digit }, but the highest digit is { $side }
library-encoding = there is no encoding named { $label }
library-not-one-puzzle = the text does not hold exactly one puzzle
library-no-solution = the puzzle has no solution
library-several = the puzzle has several solutions

## Canonical forms

canonical-not-classic = not classic: it is { $rules }, and only plain 9×9 has a canonical form
canonical-extra-houses = { $rules }, with extra houses
canonical-count-written = written
canonical-count-not-classic = not classic

## Selecting puzzles, and keeping columns

cli-expected-status = expected unique, multiple, none, clash or unreadable
cli-columns-need-csv = --keep-columns writes CSV, so it cannot go with another --format or an output named for one
read-left-out = { $reading }; warning: the field "{ $name }" at line { $line } was left out, since the first puzzles have no such column
read-bare = { $reading }; warning: no columns were kept for { $count ->
        [one] the puzzle at line { $line }, since it has no readable row or record to itself
       *[other] { $count } puzzles, the first at line { $line }, since they have no readable row or record to themselves
    }
read-guessed = { $reading }; warning: line { $line } is not UTF-8, so the kept columns may be garbled unless you give --encoding
select-reversed = a range runs from the lower number to the higher
select-two-pipes = FILE and --except cannot both be standard input
select-other = { $name }: { $puzzles } { $reading }
select-other-unreadable = warning: { $name } has { $count } unreadable, the first at line { $line }; copies of those are not dropped
select-as-written = { $count } not classic 9×9, and so compared as written, without disguises
select-anew = warning: the puzzles are written anew, without any ids or other fields; --format csv keeps those
select-nothing = no puzzle was selected
select-selected = selected
select-unmatched = not matching
select-repeated = repeated
select-excepted = in the other file

## Counting queens

queens-bad-size = N must be from 1 to { $most }, not { $size }
queens-pin-outside = the pin at { $pin } is outside the { $size } × { $size } board
queens-pins-with-unique = pins cannot be combined with distinct solutions: a turn or a reflection would move the pinned queens
queens-unsolvable = there is no solution
queens-past-published = there is no solution { $number }: the published total is { $total }
queens-past-total = there is no solution { $number }: the total is { $total }
record-at-fault = { $path } { $fault }
record-malformed = is damaged, or is not the record of a queens count
record-altered = is damaged: its numbers do not match its checksum
record-too-new = has format version { $version }, which needs a newer Gridsmith
record-of-other-count = { $path } belongs to { $found }, not to { $wanted }
parts-mismatched = { $first } and { $second } are not parts of one count: they hold { $first_count } and { $second_count }
part-unfinished = { $path } is unfinished: it stopped at { $percent }%
part-repeated = { $path } repeats part { $part }, which { $earlier } already gave
parts-missing = { $count ->
    [one] { $count } part of { $of } missing: { $numbers }
   *[other] { $count } parts of { $of } missing: { $numbers }
}

## The command line

cli-error = error: { $cause }
cli-interrupted = interrupted
standard-output = standard output
cli-boards = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
cli-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
cli-solutions = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
cli-queens = { $count ->
    [one] { $count } queen
   *[other] { $count } queens
}
cli-parts = { $count ->
    [one] { $count } part
   *[other] { $count } parts
}
cli-time-left = { $done }, { $time } left
cli-in-tries = { $done } in { $tries } tries
cli-with-size = { $made } ({ $size })
cli-in-time = { $done } in { $time }
cli-with-seed = { $summary }, seed { $seed }
cli-with-tally = { $summary }: { $tally }

cli-no-command = give a command, or -c, -s or -n
cli-flag-with-command = -c, -s and -n cannot be used with a command
cli-corner-alone = --corner goes with -c, or after generate
cli-goes-with-n = { $flag } goes with -n, as in: -n 10 -m 2 -r 40~55 -u
cli-expected-mode = expected 1 for easy, 2 for medium or 3 for hard
cli-expected-blanks = expected a range of blanks within the 81 cells, such as 20~55, or one number
cli-blanks-reversed = the smaller number comes first; write { $fewest }~{ $most }
cli-no-blanks = a puzzle needs a blank
cli-too-many-blanks = no puzzle with more than { $most } blanks has exactly one solution
cli-flags-gave-up = gave up after { $tries } fruitless tries in a row; puzzles with over 60 blanks are rare, and so are medium and hard ones with few, so change -r or -m
cli-expected-whole = expected a whole number from { $least } to { $most }
cli-expected-box = expected a height and a width, such as 2x3, whose product is from { $least } to { $most }
cli-expected-rule = expected one or more of { $names }
cli-expected-seconds = expected a number of seconds above 0, such as 10 or 0.5

cli-expected-encoding = expected the name of an encoding, such as { $usual }
cli-encoding-alone = --encoding goes with -s, or after a command that reads puzzles
cli-other-extension = warning: the output is named .{ $extension }, but it was written as { $written }; { $advice }
cli-refused-extension = the output is named .{ $extension }, but this command writes { $written }; { $advice }
cli-wrote-text = plain text
cli-wrote-pdf = a PDF
cli-for-print = `print FILE -o NAME.{ $extension }` prints a file's puzzles, and `puzzles -o NAME.{ $extension }` new ones
cli-for-json = `solve`, `select` and `puzzles` write JSON, with `--format json`
cli-for-workbook = for a spreadsheet, use `solve`, `rate` or `puzzles` with `-o NAME.csv`
cli-boards-read = boards { $reading }
cli-puzzles-read = puzzles { $reading }
cli-not-checked = not checked: whether the boards solve any puzzles; give those with --against
cli-full-puzzles = warning: no puzzle has a blank, so the boards were only compared with other boards
cli-two-standard-inputs = only one of the files can be standard input
cli-not-for-queens = { $flag } is for Sudoku, so it does not go with --queens
cli-count-of-queens = --count does not go with --queens, since N sets the number of solutions
cli-not-for-puzzles = { $flag } is for completed boards, so it does not go with --puzzles
cli-needs-puzzles = { $flag } is for files of puzzles; add --puzzles
cli-corner-past-side = --corner { $digit } is no digit of a { $side }×{ $side } board; give one from 1 to { $side }, or a larger --size
cli-holes-past-cells = --holes asks for { $least } blanks, more than a { $side }×{ $side } board has cells; give fewer, or a larger --size
cli-expected-holes = expected a range of blanks such as 40-55, the smaller number first, or one number
cli-skip-without-seed = warning: slices made with --skip are sure not to overlap only if they share a --seed
cli-may-lack-rules = hint: every puzzle has several solutions; if they are a variant, name its rules, as in --rules x
cli-shapes-left-out = the output has the solutions alone, with no regions or cages: check it with --against, or keep them with --format jsonl
cli-more-like-these = and { $count } more like these
cli-not-rated = not rated
cli-first-not-rated = the first not rated is puzzle { $number } (line { $line }): { $why }

cli-expected-clues = expected a range such as 24-30, or one number
cli-expected-ratings = expected a range such as 3.0-4.5, or one rating; the scale runs from 1.0 to 9.5, in tenths
cli-expected-technique = expected one of: { $names }
cli-first-pattern = warning: the file has more than one pattern, and only the first is used
cli-expected-per-page = expected 1, 2, 4 or 6
cli-expected-language = expected one of { $codes }
cli-only-for-print = the options under Printing in --help, such as --title and --paper, are for a PDF or pictures; add -o FILE.pdf
cli-not-on-terminal = a terminal cannot show a { $format }; add -o FILE.{ $extension }
cli-print-needs-output = give the file to write, as -o NAME.pdf, -o NAME.svg or -o NAME.png
cli-print-extension = `print` writes .pdf, .svg and .png files, and the name { $name } ends in none of these; for text, CSV or JSON, use `solve`
cli-pictures-have-no-paper = warning: a picture holds one puzzle and has no paper, so --per-page and --paper change nothing
cli-fewer-fit = warning: puzzles like these ({ $genre }) go { $count } to a page, to leave room to write
cli-mixed-levels = hint: the levels are mixed, so they share pages; --sections level sorts them, each under its heading
cli-flawed = { $count ->
    [one] warning: puzzle { $number } (line { $line }) is marked on its page: { $why }
   *[other] warning: { $count } puzzles without exactly one solution are marked on their pages; the first is puzzle { $number } (line { $line }): { $why }
}
cli-on-pages = { $count ->
    [one] { $puzzles } on { $count } page
   *[other] { $puzzles } on { $count } pages
}
cli-as-pictures = { $count ->
    [one] { $puzzles } as { $count } picture
   *[other] { $puzzles } as { $count } pictures
}
cli-gave-up = gave up after { $tries } fruitless tries in a row; widen --clues, change --level or raise --tries
cli-too-rare = gave up after { $tries } fruitless tries in a row, since such puzzles are rare or do not exist; loosen the order or raise --tries
cli-fewer-than-levels = warning: there are more levels than puzzles, so the hardest get none
cli-pattern-gave-up = gave up after { $tries } fruitless tries in a row; add a clue to the pattern, spread its clues more evenly or raise --tries
cli-level-out-of-reach = gave up after { $tries } tries, since a board this small ({ $rules }) is seldom or never { $level }; change --level or --size
cli-ran-out = gave up after { $tries } fruitless tries in a row; a board this small ({ $rules }) may have few other such puzzles
cli-found-no-puzzle = found no puzzle with seed { $seed }: { $cause }
cli-short = { $puzzles } short: { $cause }

cli-ask-for-size = Number of queens:
cli-no-size = give N, as an argument or on standard input
cli-size-unreadable = cannot read N from standard input: { $cause }
cli-bad-size = invalid value { $value } for N: { $expected }
cli-larger-with-random = { $expected } (--random takes larger boards)
cli-with-pin-or-unique = { $expected } with --pin or --unique
cli-expected-pin = expected a row and a column from 1 to { $most }, such as 1,4
cli-expected-part = expected K/M with 1 ≤ K ≤ M ≤ { $most }, such as 3/8
cli-conflict = { $one } cannot be combined with { $other }: one { $does }, the other { $wants }
cli-counts = counts the solutions
cli-picks-by-number = picks a solution by its number
cli-lists-first = lists the first solutions
cli-picks-by-chance = picks a solution by chance
cli-format-with-count = --format cannot be combined with { $option }: a count shows no solution
cli-seed-without-random = --seed needs --random: nothing else is left to chance
cli-pin-with-unique = --pin cannot be combined with --unique: a turn or a reflection would move the pins
cli-pins-attack = the pins at { $first } and { $second } attack each other
cli-resumed = resumed at { $percent }%
cli-part = part { $part }
cli-no-solution = there is no solution for N = { $size }
cli-no-solution-with-pins = there is no solution for N = { $size } with these pins

## Printed pages
print-title = Sudoku
print-answers = Answers
print-name = Name
print-date = Date
print-how-to-play = Write 1 to { $side } once in every row, column and bold-lined region.
print-puzzle = Puzzle { $number }
print-answer = Answer { $number }
print-several-solutions = several solutions
print-one-of-several = one of several
print-no-solution = no solution
print-unreadable = could not be read
