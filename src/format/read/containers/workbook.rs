//! Excel and OpenDocument workbooks, through `calamine`. A zip file cannot be read as a stream, so
//! the workbook is held whole, and one sheet's cells at a time.

use super::sheet::Sheet;
use crate::format::read::input::Input;
use crate::format::read::parser::Parser;
use crate::format::read::{Problem, ReadError, sniff};
use calamine::{
    Data, Error, Ods, OdsError, Reader, SheetType, Sheets, Xls, XlsError, Xlsb, Xlsx, XlsxError,
};
use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use zip::ZipArchive;

/// The limit for a workbook, packed or not.
pub const LARGEST: u64 = 256 << 20;

type Book = Sheets<Cursor<Vec<u8>>>;

pub struct Workbook {
    book: Box<Book>,
    names: std::vec::IntoIter<String>,
    sheet: Sheet,
}

impl Workbook {
    pub fn open(input: &mut Input) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        while !input.peek(1)?.is_empty() {
            bytes.extend_from_slice(input.unread());
            input.consume(input.unread().len(), 0);
            if input.size().unwrap_or(0).max(bytes.len() as u64) > LARGEST {
                return Err(input.refuse(Problem::LargeWorkbook));
            }
        }
        let book = guarded(|| open(bytes)).map_err(|problem| input.refuse(problem))?;
        let sheets =
            book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
        Ok(Self { book: Box::new(book), names: names.into_iter(), sheet: Sheet::default() })
    }

    /// Takes a row or a grid. False after the last sheet.
    pub fn step(&mut self, parser: &mut Parser) -> Result<bool, Problem> {
        if self.sheet.step(parser) {
            return Ok(true);
        }
        parser.end_table();
        let Some(name) = self.names.next() else { return Ok(false) };
        self.sheet = guarded(|| sheet(&mut self.book, &name).map_err(problem))?;
        Ok(true)
    }
}

/// `calamine` trusts some of a file's numbers, and panics where they are wrong.
fn guarded<T>(read: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or(Err(Problem::DamagedWorkbook))
}

fn problem(error: impl Into<Error>) -> Problem {
    match error.into() {
        Error::Xls(XlsError::Password)
        | Error::Xlsx(XlsxError::Password)
        | Error::Ods(OdsError::Password) => Problem::LockedWorkbook,
        _ => Problem::DamagedWorkbook,
    }
}

fn open(bytes: Vec<u8>) -> Result<Book, Problem> {
    if bytes.starts_with(sniff::COMPOUND_FILE) {
        if let Err(XlsxError::Password) = Xlsx::new(Cursor::new(&bytes)) {
            return Err(Problem::LockedWorkbook);
        }
        let word: Vec<u8> = "WordDocument".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let is_document = memchr::memmem::find(&bytes, &word).is_some();
        let cause = |error| if is_document { Problem::Document } else { problem(error) };
        return Xls::new(Cursor::new(bytes)).map(Sheets::Xls).map_err(cause);
    }
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(|_| Problem::DamagedWorkbook)?;
    check_size(&mut archive)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if has("content.xml") {
        Ods::new(Cursor::new(bytes)).map(Sheets::Ods).map_err(problem)
    } else if has("xl/workbook.bin") {
        Xlsb::new(Cursor::new(bytes)).map(Sheets::Xlsb).map_err(problem)
    } else {
        Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).map_err(problem)
    }
}

/// Unpacks every member to nowhere, since the sizes that a zip file states may be false.
fn check_size(archive: &mut ZipArchive<Cursor<&Vec<u8>>>) -> Result<(), Problem> {
    if archive.decompressed_size().is_some_and(|stated| stated > u128::from(LARGEST)) {
        return Err(Problem::LargeWorkbook);
    }
    let mut room = LARGEST;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(|_| Problem::DamagedWorkbook)?;
        let size = io::copy(&mut member.take(room + 1), &mut io::sink());
        room = room
            .checked_sub(size.map_err(|_| Problem::DamagedWorkbook)?)
            .ok_or(Problem::LargeWorkbook)?;
    }
    Ok(())
}

fn sheet(book: &mut Book, name: &str) -> Result<Sheet, Error> {
    let mut cells = Vec::new();
    // A range has room for every cell between its corners, however few are used.
    if let Sheets::Xlsx(book) = book {
        let mut reader = book.worksheet_cells_reader(name)?;
        while let Some(cell) = reader.next_cell()? {
            cells.extend(
                text(&cell.get_value().clone().into()).map(|text| (cell.get_position(), text)),
            );
        }
    } else {
        let range = book.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.extend(text(value).map(|text| ((top + row as u32, left + column as u32), text)));
        }
    }
    Ok(Sheet::of(cells))
}

fn text(value: &Data) -> Option<String> {
    let text = match value {
        // Only 15 digits are kept. The zeros that would be printed after them are no blanks.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        value => value.to_string(),
    };
    (!text.trim().is_empty()).then_some(text)
}
