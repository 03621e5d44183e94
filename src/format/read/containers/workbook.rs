//! Excel and OpenDocument workbooks, through `calamine`. A zip file cannot be read as a stream, so
//! the workbook is held whole, and one sheet's cells at a time.

use super::sheet::Sheet;
use crate::format::read::input::Input;
use crate::format::read::parser::Parser;
use crate::format::read::{Problem, ReadError, sniff};
use calamine::{
    Data, Error, Ods, OdsError, Reader, SheetType, Sheets, Xls, XlsError, Xlsb, Xlsx, XlsxError,
};
use quick_xml::events::Event;
use std::io::{self, BufReader, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use zip::ZipArchive;

/// The limit for a workbook, packed or not.
const LARGEST: u64 = 256 << 20;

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
        self.sheet = guarded(|| sheet(&mut self.book, &name))?;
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
    if archive.by_name("content.xml").is_ok_and(is_too_large) {
        return Err(Problem::LargeWorkbook);
    }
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

/// OpenDocument writes a run of equal rows or cells once, and `calamine` spells it out, with
/// every empty cell above and to the left.
fn is_too_large(content: impl Read) -> bool {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let [mut rows, mut columns, mut widest, mut row_repeats, mut repeats, mut text] = [0u64; 6];
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
            Ok(Event::Text(part)) => {
                text =
                    text.saturating_add((part.len() as u64).saturating_mul(repeats * row_repeats));
                continue;
            }
            Ok(Event::Eof) | Err(_) => return text > LARGEST,
            Ok(_) => continue,
        };
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let count = |name| {
            attribute(name)
                .and_then(|count| count.value.parse().ok())
                .map_or(1, |count: u32| count.into())
        };
        match tag.local_name().into_inner() {
            "table" => {
                rows = 0;
                widest = 0;
            }
            "table-row" => {
                row_repeats = count("table:number-rows-repeated");
                rows += row_repeats;
                columns = 0;
            }
            "table-cell" | "covered-table-cell" => {
                repeats = count("table:number-columns-repeated");
                columns += repeats;
                if attribute("office:value-type").is_some() {
                    widest = widest.max(columns);
                    if rows.saturating_mul(widest) > LARGEST / size_of::<Data>() as u64 {
                        return true;
                    }
                }
            }
            _ => {}
        }
    }
}

fn sheet(book: &mut Book, name: &str) -> Result<Sheet, Problem> {
    let (mut cells, mut room) = (Vec::new(), LARGEST);
    // Many cells may share one long text.
    let mut keep = |place, value: &Data| {
        let Some(text) = text(value) else { return Ok(()) };
        room = room.checked_sub(text.len() as u64).ok_or(Problem::LargeWorkbook)?;
        cells.push((place, text));
        Ok(())
    };
    // A range has room for every cell between its corners, however few are used.
    if let Sheets::Xlsx(book) = book {
        let mut reader = book.worksheet_cells_reader(name).map_err(problem)?;
        while let Some(cell) = reader.next_cell().map_err(problem)? {
            keep(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(problem)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            keep((top + row as u32, left + column as u32), value)?;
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
