//! The grades of one run, which arrive while it goes on.

use crate::format::read::Source;
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::tasks::TaskError;
use crate::tasks::check::{self, CSV_HEADING, Fault, Files, Grade, LeftOut, Tally, Task};
use crate::text::{Language, Worded};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

/// What is known before the first file is read.
#[derive(Default)]
pub struct Plan {
    pub files: usize,
    pub paths: Vec<PathBuf>,
    pub longest_name: String,
    pub left_out: LeftOut,
    pub puzzles_have_blanks: bool,
}

enum News {
    Plan(Plan),
    Grade(Box<Grade>),
}

/// The file whose faults are shown in place of the table, and the fault whose board is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open {
    pub file: usize,
    pub fault: usize,
}

pub struct Table {
    pub task: Task,
    pub plan: Plan,
    pub grades: Vec<Grade>,
    pub tally: Tally,
    /// Why it ended before the last file.
    pub stopped: Option<TaskError>,
    pub open: Option<Open>,
    job: Option<Job<()>>,
    news: Receiver<News>,
}

impl Table {
    pub fn start(sources: Vec<Source>, task: Task, shell: &Shell) -> Self {
        let ((sender, news), threads, mut own) = (mpsc::channel(), shell.threads, task.clone());
        let text = shell.text;
        let job = shell.workers.start(move |control| {
            let mut files = Files::find(&sources, own.against().and_then(Source::path), control)?;
            files.name_from(common_folder(&sources).unwrap_or(Path::new("")));
            let plan = Plan {
                files: files.count(),
                paths: files.paths().map(Path::to_owned).collect(),
                longest_name: files.longest_name(text),
                left_out: files.left_out.clone(),
                puzzles_have_blanks: own.prepare(control)?,
            };
            // Nobody listens once the table is dropped, and that cancels the job too.
            let _ = sender.send(News::Plan(plan));
            check::grade(files, &own, threads, control, |grade| {
                let _ = sender.send(News::Grade(grade.into()));
                Ok(())
            })
        });
        let (plan, grades, tally) = Default::default();
        Self { task, plan, grades, tally, stopped: None, open: None, job: Some(job), news }
    }

    pub fn update(&mut self) {
        // Asked first, so that no news comes after the end.
        let finished = self.job.finished();
        for news in self.news.try_iter() {
            match news {
                News::Plan(plan) => self.plan = plan,
                News::Grade(grade) => {
                    self.tally.add(grade.verdict());
                    self.grades.push(*grade);
                }
            }
        }
        if let Some(finished) = finished {
            self.stopped = finished.result.err();
        }
        if self.plan.files == 1 && self.open.is_none() && !self.grades.is_empty() {
            self.open = Some(Open { file: 0, fault: 0 });
        }
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Checking)
    }

    pub fn is_whole(&self) -> bool {
        self.job.is_none() && self.stopped.is_none()
    }

    fn faults_of(&self, file: usize) -> &[Fault] {
        self.grades[file].result.as_ref().map_or(&[], |report| &report.first_faults)
    }

    /// From the table, any move opens the first file.
    pub fn go_to_file(&mut self, to: Move) {
        let count = self.grades.len() as u64;
        let file = self.open.map_or(0, |open| to.within(open.file as u64, count) as usize);
        self.open = (count > 0).then_some(Open { file, fault: 0 });
    }

    pub fn go_to_fault(&mut self, to: Move) {
        if let Some(Open { file, fault }) = self.open {
            let fault = to.within(fault as u64, self.faults_of(file).len() as u64) as usize;
            self.open = Some(Open { file, fault });
        }
    }

    pub fn scope(&self, text: Language) -> String {
        let scope = self.task.scope(self.plan.puzzles_have_blanks, text);
        [scope].into_iter().chain(self.plan.left_out.sentence(text)).collect::<Vec<_>>().join("\n")
    }

    pub fn csv(&self, text: Language) -> String {
        self.grades.iter().fold(CSV_HEADING.into(), |csv, grade| csv + &grade.csv_row(text))
    }

    /// What was checked, and each file with the faults that are named.
    pub fn report(&self, text: Language) -> String {
        let files: String = self.grades.iter().map(|grade| grade.with_faults(text)).collect();
        format!("{}\n{}\n\n{files}", self.scope(text), self.tally.words(text))
    }
}

/// The deepest folder that holds them all. A folder holds itself.
fn common_folder(sources: &[Source]) -> Option<&Path> {
    let paths = || sources.iter().filter_map(Source::path);
    let holds_all = |folder: &&Path| folder.is_dir() && paths().all(|it| it.starts_with(folder));
    paths().next()?.ancestors().find(holds_all)
}
