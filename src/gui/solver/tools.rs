//! Starts the Solver panel's tools: explaining, watching, comparing and checking.

use super::checking::Checking;
use super::explanation::Explanation;
use super::model::Solver;
use super::scene::Watching;
use crate::gui::shell::Shell;
use crate::sudoku::Grid;
use crate::sudoku::logic::explain;
use crate::sudoku::methods::Method;
use crate::tasks::solve::{self, Comparison};
use std::path::PathBuf;

/// What covers the puzzle until Esc or Back.
pub enum Tool {
    Explain(Box<Explanation>),
    Watch(Box<Watching>),
    /// `None` while the methods still run.
    Compare(Option<Comparison>),
    Check(Box<Checking>),
}

impl Solver {
    pub fn close_tool(&mut self) {
        (self.tool, self.tool_job) = (None, None);
    }

    pub fn explain(&mut self, shell: &Shell) {
        if let Some(puzzle) = self.shown().map(|shown| shown.record.puzzle) {
            self.explain_from(puzzle, false, shell);
        }
    }

    /// Points out mistakes if there are any, since no sound step follows from them.
    pub fn hint(&mut self, shell: &Shell) {
        let Some(analysis) = self.shown().and_then(|shown| shown.analysis) else { return };
        let Some(editor) = self.editor() else { return };
        let (tried, is_sound) =
            (*editor.grid(), editor.mistakes(&analysis.solution).next().is_none());
        if is_sound && !tried.is_solved() {
            self.explain_from(tried, true, shell);
        } else {
            self.checked = Some(tried);
        }
    }

    fn explain_from(&mut self, start: Grid, is_hint: bool, shell: &Shell) {
        let Some(analysis) = self.shown().and_then(|shown| shown.analysis) else { return };
        self.tool_job = Some(shell.workers.start(move |control| {
            let steps = explain(&start.into(), &analysis.solution.into(), control)?;
            Ok(Explanation::new(start, steps, is_hint).map(Box::new).map(Tool::Explain))
        }));
    }

    pub fn watch(&mut self, method: Method) {
        let method = method.with_steps();
        let Some(puzzle) = self.shown().map(|shown| shown.record.puzzle) else { return };
        let mut watching = Watching::start(method, puzzle, self.seed);
        if let Some(Tool::Watch(earlier)) = &self.tool {
            watching.player.speed = earlier.player.speed;
        }
        (self.tool, self.tool_job) = (Some(Tool::Watch(Box::new(watching))), None);
    }

    pub fn compare(&mut self, shell: &Shell) {
        let Some(file) = &self.file else { return };
        let (results, options) = (file.results.clone(), self.options(shell));
        self.tool = Some(Tool::Compare(None));
        self.tool_job = Some(shell.workers.start(move |control| {
            Ok(Some(Tool::Compare(Some(solve::compare(&results, &options, control)?))))
        }));
    }

    pub fn check(&mut self, boards: PathBuf, against: Option<PathBuf>, shell: &Shell) {
        self.tool_job = None;
        self.tool = Some(Tool::Check(Box::new(Checking::start(boards, against, shell))));
    }

    pub fn check_against(&mut self, puzzles: PathBuf, shell: &Shell) {
        if let Some(Tool::Check(checking)) = &self.tool {
            self.check(checking.boards.clone(), Some(puzzles), shell);
        }
    }
}
