//! The follow-up assignment's flags: `-n`, `-m`, `-r` and `-u`.

use crate::support::Folder;

/// A column of what `rate` says of sudoku.txt.
fn rated(folder: &Folder, column: &str) -> Vec<String> {
    let table = folder.run("rate sudoku.txt").out;
    let mut rows = table.lines().map(|row| row.split(',').collect::<Vec<_>>());
    let place = rows.next().unwrap().iter().position(|&name| name == column).unwrap();
    rows.map(|row| row[place].to_owned()).collect()
}

#[test]
fn each_mode_is_a_level() {
    let folder = Folder::new();
    for (mode, level) in [(1, "easy"), (2, "medium"), (3, "hard")] {
        let done = folder.run(&format!("-n 5 -m {mode}"));
        assert_eq!((done.code, done.out.as_str()), (Some(0), ""), "{}", done.err);
        assert_eq!(rated(&folder, "level"), [level; 5]);
    }
}

#[test]
fn the_range_counts_blanks_and_every_puzzle_has_one_solution() {
    let folder = Folder::new();
    for (flags, blanks) in [
        ("-r 20~55 -u", 20..=55),
        ("-u -r 30-32", 30..=32),
        ("-r ４０～４０", 40..=40),
        ("-r 0~1", 1..=1),
    ] {
        assert_eq!(folder.run(&format!("-n 20 {flags}")).code, Some(0), "{flags}");
        let file = folder.read("sudoku.txt");
        assert_eq!(file.split("\n\n").count(), 20);
        for grid in file.split("\n\n") {
            assert_eq!(grid.lines().map(str::len).collect::<Vec<_>>(), [17; 9]);
            assert!(blanks.contains(&grid.matches('0').count()), "{flags}: {grid}");
        }
        assert!(folder.run("solve sudoku.txt").err.contains("20 unique"));
    }
}

#[test]
fn each_misuse_has_its_message_and_writes_nothing() {
    let folder = Folder::new();
    for (arguments, reason) in [
        ("-n", "a value is required"),
        ("-n 3 -r 20 55", "such as 20~55"),
        ("-n 0", "from 1 to 1,000,000,000"),
        ("-n -3", "from 1 to 1,000,000,000"),
        ("-n abc", "from 1 to 1,000,000,000"),
        ("-n 1 -n 2", "cannot be used multiple times"),
        ("-n 1 -c 1", "cannot be used with"),
        ("-n 1 -s puzzles.txt", "cannot be used with"),
        ("-n 1 generate 1", "cannot be used with a command"),
        ("-n 1 --corner 2", "goes with -c"),
        ("-m 1", "-m goes with -n"),
        ("-r 20~55", "-r goes with -n"),
        ("-c 5 -u", "-u goes with -n"),
        ("-n 1 -m 4", "1 for easy, 2 for medium or 3 for hard"),
        ("-n 1 -m -1", "1 for easy"),
        ("-n 1 -m hard", "1 for easy"),
        ("-n 1 -r 55~20", "write 20~55"),
        ("-n 1 -r 20~", "such as 20~55"),
        ("-n 1 -r -5~20", "such as 20~55"),
        ("-n 1 -r 20~82", "such as 20~55"),
        ("-n 1 -r 0", "needs a blank"),
        ("-n 1 -r 65~70", "more than 64 blanks"),
        ("-n 1 -m 3 -r 1~2", "change -r or -m"),
    ] {
        let done = folder.run(arguments);
        assert_eq!((done.code, done.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(done.err.contains(reason), "{arguments}: {}", done.err);
        assert!(!folder.path("sudoku.txt").exists());
    }
}
