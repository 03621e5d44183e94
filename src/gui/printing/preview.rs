//! One page as it will be printed. It is drawn by the code that writes the files, off the window's
//! thread.

use crate::format::fonts::Typesetter;
use crate::format::picture::png::Pixels;
use crate::format::print::{Book, Entry, PageSetup, Title};
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::job::lock;
use crate::tasks::TaskError;
use crate::tasks::print::{PrintError, Subject};
use std::sync::{Arc, Mutex};

pub struct Page {
    pub pixels: Arc<Pixels>,
    pub index: u64,
    pub count: u64,
}

/// All that a page depends on.
#[derive(Clone, PartialEq)]
struct Wish {
    setup: PageSetup,
    index: u64,
    ready: u64,
    /// The width and height to fit into, in pixels.
    room: [f32; 2],
}

/// What is slow to find, and is kept from one page to the next.
#[derive(Default)]
struct Workshop {
    entries: Vec<Entry>,
    typesetter: Typesetter,
}

#[derive(Default)]
pub struct Preview {
    /// The page that is wanted.
    pub index: u64,
    pub page: Option<Page>,
    pub fault: Option<TaskError>,
    /// A title is judged apart from the page, since solving a file may take long.
    pub title_fault: Option<TaskError>,
    workshop: Arc<Mutex<Workshop>>,
    drawing: Option<Job<Option<Page>>>,
    drawn: Option<Wish>,
    fitting: Option<Job<()>>,
    fitted: Option<PageSetup>,
}

impl Preview {
    /// The last page stays until the next is ready, so that nothing flickers.
    pub fn follow(
        &mut self,
        subject: Option<&Subject>,
        setup: &PageSetup,
        room: [f32; 2],
        shell: &Shell,
    ) {
        if let Some(finished) = self.drawing.finished() {
            match finished.result {
                Ok(page) => (self.page, self.fault) = (page.or(self.page.take()), None),
                Err(error) => self.fault = Some(error),
            }
        }
        self.follow_title(setup, shell);
        let Some(subject) = subject.filter(|_| self.drawing.is_none()) else { return };
        let wish = Wish { setup: setup.clone(), index: self.index, ready: subject.ready(), room };
        if wish.ready > 0 && self.drawn.as_ref() != Some(&wish) {
            self.drawn = Some(wish.clone());
            let (subject, workshop, threads) =
                (subject.clone(), self.workshop.clone(), shell.threads);
            self.drawing = Some(shell.workers.start(move |control| {
                let workshop = &mut *lock(&workshop);
                if (workshop.entries.len() as u64) < wish.ready {
                    workshop.entries = subject.entries(&wish.setup, threads, control)?;
                }
                Ok(workshop.draw(&wish))
            }));
        }
    }

    fn follow_title(&mut self, setup: &PageSetup, shell: &Shell) {
        if let Some(finished) = self.fitting.finished() {
            self.title_fault = finished.result.err();
        }
        if self.fitting.is_none() && self.fitted.as_ref() != Some(setup) {
            let setup = self.fitted.insert(setup.clone()).clone();
            self.fitting = Some(shell.workers.start(move |_| {
                Title::fit(&setup, &mut Typesetter::default()).map_err(PrintError::Title)?;
                Ok(())
            }));
        }
    }
}

impl Workshop {
    /// `None` if the title will not do.
    fn draw(&mut self, Wish { setup, index, room, .. }: &Wish) -> Option<Page> {
        let title = Title::fit(setup, &mut self.typesetter).ok()?;
        let book = Book::new(&self.entries, setup, &title);
        let count = book.pages() as u64;
        let index = count.checked_sub(1)?.min(*index);
        let picture = book.picture(index as usize, &mut self.typesetter);
        let scale = (room[0] / picture.width).min(room[1] / picture.height);
        Some(Page { pixels: Arc::new(Pixels::of(&picture, scale)), index, count })
    }
}
