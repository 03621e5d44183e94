//! `canonical`.

use crate::support::{Folder, run, shared};

/// The least of all completed boards.
const LEAST_BOARD: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

/// Transposed, turned upside down, and with each digit `d` renamed `10 - d`.
fn disguised(line: &str) -> String {
    let cell = |place: usize| match line.as_bytes()[place % 9 * 9 + 8 - place / 9] {
        b'.' => '.',
        digit => char::from(b'9' - (digit - b'1')),
    };
    (0..81).map(cell).collect()
}

#[test]
fn a_puzzle_given_as_an_argument_gets_its_form() {
    let ran = Folder::new().run(&format!("canonical {}", disguised(LEAST_BOARD)));
    assert_eq!((ran.code, ran.out), (Some(0), format!("{LEAST_BOARD}\n")));
    assert!(ran.err.contains("1 puzzle in"), "{}", ran.err);
}

#[test]
fn forms_keep_their_order_whatever_the_layout_the_disguise_and_the_threads() {
    let folder = Folder::new();
    folder.run("generate 2100 --seed 1 -o grids.txt");
    let lines = folder.run("generate 2100 --seed 1 --format line").out;
    folder.write("copies.txt", String::from_iter(lines.lines().map(|it| disguised(it) + "\n")));
    let forms = folder.run("canonical grids.txt --threads 1").out;
    assert_eq!(forms.lines().count(), 2_100);
    assert_eq!(folder.run("canonical copies.txt --threads 3 -o forms.txt").code, Some(0));
    assert_eq!(folder.read("forms.txt"), forms);
    let last = folder.run(&format!("canonical {}", lines.lines().last().unwrap())).out;
    assert!(last.len() == 82 && forms.ends_with(&last));
}

#[test]
fn a_puzzle_without_a_form_keeps_its_place_and_is_reported() {
    let (folder, clash) = (Folder::new(), format!("{:.<81}", "77"));
    let short = &LEAST_BOARD[1..];
    let input = format!("{clash}\n{short}\n{LEAST_BOARD}\n# rules: x\n{clash}\n");
    let ran = run(&mut folder.command("canonical -"), input);
    let faults = [
        "puzzle 2 (line 2): unreadable: line 2 has 80 cells instead of 81",
        "puzzle 4 (line 5): not classic: it is 9×9, X, and only plain 9×9 has a canonical form",
    ];
    let expected = format!("{:.>81}\n# {}\n{LEAST_BOARD}\n# {}\n", "11", faults[0], faults[1]);
    assert_eq!((ran.code, &ran.out), (Some(1), &expected));
    assert!(ran.err.starts_with(&faults.join("\n")), "{}", ran.err);
    assert!(ran.err.ends_with("2 written, 1 not classic, 1 unreadable\n"), "{}", ran.err);

    let again = run(&mut folder.command("canonical -"), expected);
    assert_eq!(again.out.lines().nth(2), Some(LEAST_BOARD));
}

#[test]
fn only_the_first_few_faults_are_named() {
    let ran = run(&mut Folder::new().command("canonical -"), "1234341221434321\n".repeat(8));
    assert_eq!((ran.code, ran.out.lines().count()), (Some(1), 8));
    assert_eq!(ran.err.lines().nth(5), Some("and 3 more like these"));
}

#[test]
fn a_named_encoding_is_used() {
    let folder = Folder::new();
    folder.write("wide.txt", Vec::from_iter(LEAST_BOARD.encode_utf16().flat_map(u16::to_be_bytes)));
    assert_eq!(folder.run("canonical wide.txt --encoding utf-16be").out.trim_end(), LEAST_BOARD);
    assert_eq!(folder.run("canonical wide.txt --encoding utf-16le").code, Some(2));
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = Folder::new();
    for name in ["a.pdf", "a.svg", "a.PNG", "a.json", "a.xlsx"] {
        let ran = folder.run(&format!("canonical {LEAST_BOARD} -o {name}"));
        assert!(ran.code == Some(2) && ran.err.contains("writes plain text"), "{ran:?}");
        assert!(!folder.path(name).exists());
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_forms_are_written_as_known() {
    let table = std::fs::read_to_string(shared("data/minlex.tsv")).unwrap();
    let (puzzles, forms): (Vec<_>, Vec<_>) =
        table.lines().skip(1).filter_map(|row| row.split_once('\t')).unzip();
    let ran = run(&mut Folder::new().command("canonical -"), puzzles.join("\n"));
    assert_eq!((ran.out.lines().collect::<Vec<_>>(), forms.len()), (forms, 1_000));
}
