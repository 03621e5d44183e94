//! Files that hold solutions or a game's state beside their puzzles, under any name or none.

use super::records::found;
use super::*;

/// `text`, with two boards for `S1` and `S2`, and puzzles that they solve for `P1` and `P2`.
fn filled(text: &str) -> String {
    let mut text = text.to_owned();
    for (number, board) in (1..=2).zip(crate::sudoku::boards(1)) {
        let board = board.to_string();
        let puzzle = board.replace(['1', '4', '5', '8'], ".");
        text = text.replace(&format!("P{number}"), &puzzle).replace(&format!("S{number}"), &board);
    }
    text
}

fn both() -> [Result<String, Cause>; 2] {
    [Ok(filled("P1")), Ok(filled("P2"))]
}

#[test]
fn a_solution_is_no_result_wherever_it_stands() {
    for text in [
        r#"{"P1": "S1", "P2": "S2"}"#,
        r#"{"P1": {"solution": "S1"}, "P2": {"solution": "S2"}}"#,
        "id,puzzle,solution\n1,P1,S1\nP2,S2\n",
        r#"<div data-puzzle="P1" data-solution="S1"></div><p data-puzzle="P2" data-solution="S2">"#,
        "- answer: S1\n  puzzle: P1\n- answer: S2\n  puzzle: P2\n",
        "P1\nP2\nSolutions\nS1\nS2\n",
    ] {
        assert_eq!(found(filled(text)), both(), "{text}");
    }
}

#[test]
fn solutions_before_their_puzzles_are_read_for_a_check() {
    let text = filled("- answer: S1\n  puzzle: P1\n- answer: S2\n  puzzle: P2\n");
    let boards = results(&read_all(text.as_bytes(), Wanted::Solutions).unwrap().0);
    assert_eq!(boards, [Ok(grid(&filled("S1"))), Ok(grid(&filled("S2")))]);
}

#[test]
fn a_solution_without_its_puzzle_keeps_the_puzzles_place() {
    let ([first, last], lost) = (both(), Err(Cause::Missing));
    for text in [
        "input,output\n,S1\nP2,S2\n",
        "Nr;Rätsel;Lösung\n1;;S1\n2;P2;S2\n",
        "unsolved,solved\n,S1\nP2,S2\n",
        r#"[{"input": null, "output": "S1"}, {"input": "P2", "output": "S2"}]"#,
        r#"[{"initialBoard": null, "currentBoard": "P1"}, {"initialBoard": "P2"}]"#,
        "id,Original grid,player\n1,,P1\n2,P2,P2\n",
        "- puzzle: null\n  solution: S1\n- puzzle: P2\n  solution: S2\n",
        r#"{"puzzle": {"0": null, "1": "P2"}, "solution": {"0": "S1", "1": "S2"}}"#,
    ] {
        assert_eq!(found(filled(text)), [lost.clone(), last.clone()], "{text}");
    }
    for text in [
        "[\"P1\", \"S1\"]\n[\"\", \"S2\"]\n",
        "id,puzzle,solution\n1,P1,S1\n2,S2\n",
        "puzzle\nP1\n\"\"\n",
        "puzzle\nP1\n#VALUE!\n",
        r#"{"data": [[0, "P1", "S1"], [1, "", "S2"]]}"#,
        r#"[{"initialBoard": "P1", "currentBoard": "P1"}, {"initialBoard": null, "currentBoard": "P2"}]"#,
        r#"<all><row><f name="in">P1</f><f name="out">S1</f></row>
           <row><f name="in"/><f name="out">S2</f></row></all>"#,
    ] {
        assert_eq!(found(filled(text)), [first.clone(), lost.clone()], "{text}");
    }
}

#[test]
fn full_boards_beside_empty_fields_are_results_where_there_are_no_pairs() {
    let boards = [Ok(filled("S1")), Ok(filled("S2"))];
    assert_eq!(found(filled("1,,S1\n2,,S2\n")), boards);
    assert_eq!(found(filled(r#"[{"a": null, "b": "S1"}, {"a": null, "b": "S2"}]"#)), boards);
}

#[test]
fn other_puzzles_in_a_record_are_read_and_a_games_state_is_not() {
    let [first, last] = both();
    assert_eq!(
        found(filled(r#"{"solved": [{"puzzle": "P1"}], "new": [{"puzzle": "P2"}]}"#)),
        both()
    );
    assert_eq!(found(filled("puzzle,solution\nP1,S1\n\nMore, from the paper:\nP2\n")), both());
    let archive = filled(r#"{"puzzle": "P1", "archive": ["P2", "P2"]}"#);
    assert_eq!(found(archive), [first.clone(), last.clone(), last]);
    for text in [
        r#"{"puzzle": "P1", "history": ["P1", "P1"]}"#,
        r#"{"initialBoard": "P1", "currentBoard": "P2"}"#,
    ] {
        assert_eq!(found(filled(text)), std::slice::from_ref(&first), "{text}");
        assert!(summary(&filled(text)).warns(), "{text}");
    }
}

#[test]
fn keys_and_full_stops_are_not_cells() {
    let numbered = |values: Vec<String>| {
        let fields = values.iter().enumerate().map(|(key, value)| format!("\"{key}\": {value}"));
        format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
    };
    let row = |row: &[u8]| numbered(row.iter().map(u8::to_string).collect());
    let records: Vec<String> = grid(&filled("P1")).0.chunks(9).map(row).collect();
    assert_eq!(found(format!("[{}]", records.join(","))), both()[..1]);
    assert_eq!(found(numbered(records)), [Err(Cause::UnknownLayout)]);

    let cells = format!("[{}]", [r#"{"value": 0, "given": false}"#; 9].join(","));
    assert_eq!(found(format!("[{}]", [cells.as_str(); 9].join(","))), [Err(Cause::UnknownLayout)]);

    let zeros = filled("P1").replace('.', "0");
    assert_eq!(found(format!("Try {zeros}.")), both()[..1]);
    assert_eq!(found(format!("Try {}.", &zeros[1..])), [Err(Cause::LineLength(80))]);
}
