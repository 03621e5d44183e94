//! Printed pages, read back as a person would: each digit by where it stands in its frame.

use crate::support::Folder;

struct Text {
    x: f32,
    y: f32,
    words: String,
}

/// A grid's outer frame, as its left, bottom and side.
type Frame = [f32; 3];

/// The frames and the pieces of text of a page, which is not compressed.
fn marks(page: &str) -> (Vec<Frame>, Vec<Text>) {
    let (mut frames, mut texts) = (Vec::new(), Vec::<Text>::new());
    let mut corners: Vec<[f32; 2]> = Vec::new();
    for line in page.lines() {
        let numbers: Vec<f32> = line.split(' ').map_while(|word| word.parse().ok()).collect();
        match (line.rsplit(' ').next().unwrap(), &numbers[..]) {
            ("m", &[x, y]) => corners = vec![[x, y]],
            ("l", &[x, y]) => corners.push([x, y]),
            ("s", _) => frames.push([corners[3][0], corners[3][1], corners[1][0] - corners[0][0]]),
            ("Td", &[x, y]) => texts.push(Text { x, y, words: String::new() }),
            ("Tj", _) => texts.last_mut().unwrap().words += &line[1..line.len() - ") Tj".len()],
            _ => {}
        }
    }
    (frames, texts)
}

/// Each grid of the file, as its caption and its 81 cells.
fn printed_grids(pdf: &str) -> Vec<(String, String)> {
    let mut grids = Vec::new();
    for page in pdf.split("\nstream\n").skip(1) {
        let (frames, texts) = marks(page);
        for [left, bottom, side] in frames {
            let (mut caption, mut cells) = (String::new(), vec!["."; 81]);
            for Text { x, y, words } in &texts {
                let (across, down) = ((x - left) / side, (bottom + side - y) / side);
                if (0.0..1.0).contains(&across) && (0.0..1.0).contains(&down) {
                    cells[(down * 9.0) as usize * 9 + (across * 9.0) as usize] = words;
                } else if across.abs() < 0.001 && (-0.05..0.0).contains(&down) {
                    caption.clone_from(words);
                }
            }
            grids.push((caption, cells.concat()));
        }
    }
    grids
}

#[test]
fn a_pdf_shows_every_puzzle_and_then_every_answer() {
    let folder = Folder::new();
    for (count, per_page, pages) in [(1, 1, 2), (3, 2, 3), (13, 4, 6), (13, 6, 5)] {
        let order = format!("puzzles {count} --seed 2");
        assert_eq!(folder.run(&format!("{order} --per-page {per_page} -o out.pdf")).code, Some(0));
        let pdf = std::fs::read(folder.path("out.pdf")).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.contains(&format!("/Count {pages}\n")));

        let table = folder.run(&format!("{order} --format csv")).out;
        let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|r| r.split(',').collect()).collect();
        let mut expected = Vec::new();
        for (name, column) in [("Puzzle", 0), ("Answer", 1)] {
            for (number, row) in (1..).zip(&rows) {
                expected.push((format!("{name} {number}   {}", row[4]), row[column].to_owned()));
            }
        }
        assert_eq!(expected.len(), 2 * count);
        assert_eq!(printed_grids(&pdf), expected);
    }
}
