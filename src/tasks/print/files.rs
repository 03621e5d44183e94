//! A book into its files. None appears until all are whole.

use super::PrintError;
use crate::format::fonts::Typesetter;
use crate::format::output::{Destination, Output};
use crate::format::picture::{pdf, png, svg};
use crate::format::print::{Answers, Book, Entry, Medium, PageSetup, Title};
use crate::job::{Control, pipeline};
use crate::tasks::TaskError;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// 300 dots an inch, which is what a press asks for.
const PIXELS_PER_POINT: f32 = 300.0 / 72.0;

#[derive(Clone, Debug)]
pub struct Printed {
    /// Or pictures.
    pub pages: usize,
    pub bytes: u64,
    pub has_mixed_levels: bool,
}

/// The files that pictures of `count` puzzles go to, in the order of their book: `OUT.svg` for one,
/// `OUT-1.svg` and so on for several, and `OUT-1-answer.svg` for an answer beside its puzzle.
pub fn picture_names(path: &Path, count: u64, answers: Answers) -> Vec<PathBuf> {
    let name = |number: u64, ending: &str| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if count > 1 { format!("-{number}{ending}") } else { ending.into() });
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let endings: &[&str] = if answers == Answers::Back { &["", "-answer"] } else { &[""] };
    endings.iter().flat_map(|ending| (1..=count).map(|number| name(number, ending))).collect()
}

/// Made before the puzzles are ready, so that a title or a name that will not do costs no wait.
pub struct Printer {
    setup: PageSetup,
    title: Title,
    destination: Destination,
    inputs: Vec<PathBuf>,
}

impl Printer {
    /// For at most `count` puzzles. `inputs` are files that must not be replaced.
    pub fn new(
        count: u64,
        setup: &PageSetup,
        destination: &Destination,
        inputs: &[&Path],
    ) -> Result<Self, TaskError> {
        if count == 0 {
            return Err(PrintError::NothingToPrint.into());
        }
        let title = Title::fit(setup, &mut Typesetter::default()).map_err(PrintError::Title)?;
        let (setup, destination) = (setup.clone(), destination.clone());
        let inputs = inputs.iter().map(PathBuf::from).collect();
        let printer = Self { setup, title, destination, inputs };
        Output::check(&printer.destinations(count)?[0], &printer.inputs())?;
        Ok(printer)
    }

    pub fn print(
        &self,
        entries: &[Entry],
        threads: usize,
        control: &Control,
    ) -> Result<Printed, TaskError> {
        let book = Book::new(entries, &self.setup, &self.title);
        let destinations = self.destinations(entries.len() as u64)?;
        let (mut places, mut whole, mut bytes) = (0..destinations.len(), Vec::new(), 0);
        control.set_total(control.progress().done + destinations.len() as u64);
        pipeline::run(
            threads,
            control,
            |(place, _): &mut (usize, Vec<u8>)| Ok(places.next().map(|it| *place = it).is_some()),
            |typesetter, (place, file), control| {
                *file = self.render(&book, *place, typesetter, control)?;
                Ok::<_, TaskError>(())
            },
            |(place, file)| {
                let (to, size) = (&destinations[*place], file.len() as u64);
                let mut output = Output::create(to, Some(size), &self.inputs())?;
                output.write(file)?;
                whole.push(output.close()?);
                bytes += size;
                control.advance(1, 0);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        whole.into_iter().try_for_each(|output| output.publish())?;
        Ok(Printed { pages: book.pages(), bytes, has_mixed_levels: book.has_mixed_levels() })
    }

    /// The file at `place` among the destinations.
    fn render(
        &self,
        book: &Book,
        place: usize,
        typesetter: &mut Typesetter,
        control: &Control,
    ) -> Result<Vec<u8>, TaskError> {
        match self.setup.medium {
            Medium::Svg => Ok(svg::file(&book.picture(place, typesetter))),
            Medium::Png => {
                Ok(png::Pixels::of(&book.picture(place, typesetter), PIXELS_PER_POINT).file())
            }
            Medium::Pdf => {
                let mut document = pdf::Document::new();
                for index in 0..book.pages() {
                    control.check()?;
                    document.add_page(&book.picture(index, typesetter));
                }
                let file = document.finish(&self.title.text, self.setup.language.locale());
                Ok(file.map_err(PrintError::DamagedFont)?)
            }
        }
    }

    fn destinations(&self, count: u64) -> Result<Vec<Destination>, PrintError> {
        let PageSetup { medium, answers, .. } = self.setup;
        match &self.destination {
            one if medium == Medium::Pdf || (count == 1 && answers != Answers::Back) => {
                Ok(vec![one.clone()])
            }
            // A device has no neighbours to number.
            Destination::File(path) if path.is_file() || !path.exists() => {
                Ok(picture_names(path, count, answers).into_iter().map(Destination::File).collect())
            }
            _ => Err(PrintError::SeveralPictures),
        }
    }

    fn inputs(&self) -> Vec<&Path> {
        self.inputs.iter().map(PathBuf::as_path).collect()
    }
}
