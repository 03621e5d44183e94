//! The options that give a size and variants, for commands that read and commands that make.

use super::messages::english;
use super::runner::Failure;
use super::values::whole;
use crate::format::read::Asked;
use crate::sudoku::model::{Boxes, Genre, LARGEST_SIDE, SMALLEST_SIDE, Variant};
use crate::text::numbers::parse_whole;
use crate::text::{Worded, say};

#[derive(Default, clap::Args)]
pub struct RulesArgs {
    /// The side of the board, from 4 to 25 [default: recognised in a file, otherwise 9]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(SMALLEST_SIDE as u64, LARGEST_SIDE as u64))]
    size: Option<u64>,
    /// The shape of a box, such as 3x2, which gives the side too [default: nearly square, and
    /// wider than high]
    #[arg(long = "box", value_name = "HIGHxWIDE", conflicts_with = "size", value_parser = boxes)]
    boxes: Option<Boxes>,
    /// Variants, from x, windoku, disjoint, anti-knight, anti-king, jigsaw and killer
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = variant)]
    rules: Vec<Variant>,
}

impl RulesArgs {
    /// What to make.
    pub fn genre(&self) -> Result<Genre, Failure> {
        let usual = self.size.map_or(Boxes::CLASSIC, |side| Boxes::usual(side as usize));
        let plain = Genre { boxes: self.boxes.unwrap_or(usual), ..Genre::CLASSIC };
        let genre = self.rules.iter().copied().fold(plain, Genre::with);
        genre.check().map_err(|error| Failure::Usage(error.words(english())))?;
        Ok(genre)
    }

    /// What to supply to a file. Without a size, only variants that no size allows are refused,
    /// since the classic board takes all the others.
    pub fn asked(&self) -> Result<Asked, Failure> {
        let genre = self.genre()?;
        Ok(Asked {
            side: self.size.map(|side| side as usize),
            boxes: self.boxes.and(Some(genre.boxes)),
            variants: genre.variants,
        })
    }
}

fn boxes(text: &str) -> Result<Boxes, String> {
    let length = |text| usize::try_from(parse_whole(text)?).ok();
    let shape = text.split_once(['x', 'X', '×']);
    shape
        .and_then(|(high, wide)| Some(Boxes { height: length(high)?, width: length(wide)? }))
        .filter(|boxes| boxes.is_supported())
        .ok_or_else(|| {
            say!(english(), "cli-expected-box", least = SMALLEST_SIDE, most = LARGEST_SIDE)
        })
}

fn variant(name: &str) -> Result<Variant, String> {
    let names = || Variant::ALL.map(Variant::name).join(", ");
    Variant::named(name.trim()).ok_or_else(|| say!(english(), "cli-expected-rule", names = names()))
}
