//! Workbooks, each made here with the least that its format asks for.

use super::records::{both, found};
use super::refusals::problem;
use super::*;
use std::io::Write;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in members {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn columns() -> impl Iterator<Item = String> {
    ["", "A"].into_iter().flat_map(|first| ('A'..='Z').map(move |last| format!("{first}{last}")))
}

/// A sheet with the cells of this CSV. What starts with `=` is a number.
pub fn xlsx(csv: &str) -> Vec<u8> {
    let mut sheet = String::from("<worksheet><sheetData>");
    for (row, line) in (1..).zip(csv.lines()) {
        sheet += &format!("<row r='{row}'>");
        for (column, text) in columns().zip(line.split(',')).filter(|(_, text)| !text.is_empty()) {
            sheet += &match text.strip_prefix('=') {
                Some(number) => format!("<c r='{column}{row}'><v>{number}</v></c>"),
                None => format!("<c r='{column}{row}' t='inlineStr'><is><t>{text}</t></is></c>"),
            };
        }
        sheet += "</row>";
    }
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='r1' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='a' sheetId='1' r:id='r1'/></sheets></workbook>",
        ),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &(sheet + "</sheetData></worksheet>")),
    ])
}

fn ods(manifest: &str) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let sheet = |name: &str, text| {
        format!(
            "<table:table table:name='{name}'><table:table-row>{}</table:table-row></table:table>",
            cell(text)
        )
    };
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        (
            "META-INF/manifest.xml",
            &format!("<manifest:file-entry>{manifest}</manifest:file-entry>"),
        ),
        ("content.xml", &format!("<all>{}{}</all>", sheet("a", PUZZLE), sheet("b", OTHER))),
    ])
}

fn placed(puzzle: &Grid, margin: usize) -> String {
    rows(puzzle, SHEET.row, "").iter().map(|row| format!("{}{row}\n", ",".repeat(margin))).collect()
}

#[test]
fn a_sheet_may_hold_grids_anywhere() {
    let mut gapped = grid(OTHER);
    gapped.0[36..45].fill(0);
    let sheet = format!(
        "Week 1\n\n{}\n\n\n{}\n{}",
        placed(&grid(PUZZLE), 2),
        placed(&gapped, 17),
        placed(&grid(OTHER), 0)
    );
    let (batch, summary) = read_all(&xlsx(&sheet), Wanted::Puzzles).unwrap();
    assert_eq!(results(&batch), all_read(&[grid(PUZZLE), gapped, grid(OTHER)]));
    assert_eq!((batch.lines, summary.container), (vec![3, 15, 25], Some(Container::Workbook)));
    assert_eq!(found(ods("")), both());
}

#[test]
fn a_grid_whose_edge_is_in_doubt_does_not_borrow_from_the_next() {
    for empty in [0..9, 0..18, 72..81] {
        let mut puzzle = grid(OTHER);
        puzzle.0[empty].fill(0);
        let found =
            found(xlsx(&format!("\n\n{}\n{}", placed(&puzzle, 1), placed(&grid(PUZZLE), 1))));
        assert!(
            matches!(&found[..], [Err(Cause::RowCount(_)), Ok(next)] if next == PUZZLE),
            "{found:?}"
        );
    }
}

#[test]
fn a_sheet_may_hold_a_table() {
    let number = OTHER.replace('.', "0");
    let found = found(xlsx(&format!("Week 1\n\nid,puzzle\n=1,{PUZZLE}\n=2\n=3,={number}\n")));
    assert_eq!(found, [Ok(PUZZLE.into()), Err(Cause::Missing), Err(Cause::Exponent)]);
}

#[test]
fn a_workbook_that_cannot_be_read_says_why() {
    let whole = xlsx(PUZZLE);
    assert!(matches!(problem(&whole[..whole.len() / 2]), Problem::DamagedWorkbook));
    assert!(matches!(problem(xlsx("a,b")), Problem::NoPuzzle));
    let locked = ods("<manifest:encryption-data></manifest:encryption-data>");
    assert!(matches!(problem(locked), Problem::LockedWorkbook));

    let repeated = "<table:table-row table:number-rows-repeated='9000'>\
        <table:table-cell table:number-columns-repeated='9000' office:value-type='float'/>";
    let mimetype = ("mimetype", "application/vnd.oasis.opendocument.spreadsheet");
    assert!(matches!(
        problem(zipped(&[mimetype, ("content.xml", repeated)])),
        Problem::LargeWorkbook
    ));

    // The size that the last member unpacks to, in the archive's directory.
    let mut large = whole;
    let size = memchr::memmem::rfind(&large, b"PK\x01\x02").unwrap() + 24;
    large[size..size + 4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert!(matches!(problem(large), Problem::LargeWorkbook));
}
