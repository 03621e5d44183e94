//! The Queens panel's state: the problem, its total, saving and watching.

use super::browser::{Browser, LARGEST_INDEXED};
use super::count::{Count, Standing};
use super::scene::Search;
use super::tool::Tool;
use crate::format::queens::{QueensFormat, listing_size, text};
use crate::gui::checking::Checking;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::entry::Entry;
use crate::gui::player::Player;
use crate::gui::shell::{Effect, Saving, Shell, Written};
use crate::gui::worker::Running;
use crate::queens::{MAX_SIZE, Problem, Square, published_total};
use crate::tasks::queens::{ListRequest, list};
use crate::text::say;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A larger open board takes days to count, which is work for a cluster.
const LARGEST_COUNTED: usize = 22;
const MOST_SAVED: u64 = 1_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub size: usize,
    pub unique: bool,
    pub format: QueensFormat,
    pub only_first: bool,
    pub first: u64,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            size: 8,
            unique: false,
            format: QueensFormat::Board,
            only_first: false,
            first: 1_000,
        }
    }
}

impl Choices {
    pub fn clamp(&mut self) {
        self.size = self.size.clamp(1, MAX_SIZE);
        self.first = self.first.clamp(1, MOST_SAVED);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Total {
    Counted(u128),
    Published(u128),
    Unknown,
}

impl Total {
    pub fn number(self) -> Option<u128> {
        match self {
            Self::Counted(total) | Self::Published(total) => Some(total),
            Self::Unknown => None,
        }
    }
}

pub struct Queens {
    pub choices: Choices,
    pub first: Entry,
    pub pins: Vec<Square>,
    pub player: Option<Player<Search>>,
    pub tool: Option<Tool>,
    pub checking: Checking,
    pub saving: Saving,
    pub browser: Browser,
    pub count: Count,
    /// A count that was stopped by a change of size, pins or symmetry.
    pub interrupted: Option<Count>,
}

impl Queens {
    pub fn new(choices: Choices, shell: &Shell) -> Self {
        let problem = Problem { size: choices.size, pins: Vec::new(), unique: choices.unique };
        Self {
            first: Entry::new(choices.first, 1..=MOST_SAVED),
            choices,
            pins: Vec::new(),
            player: None,
            tool: None,
            checking: Checking::default(),
            saving: Saving::default(),
            browser: Browser::new(problem.clone(), shell),
            count: Count::new(problem, shell),
            interrupted: None,
        }
    }

    /// Follows changed choices and collects finished jobs.
    pub fn update(&mut self, shell: &Shell) {
        self.first.store(&mut self.choices.first);
        self.follow_choices(shell);
        let interrupted = self.interrupted.as_mut().map_or(Ok(()), Count::update);
        for result in [self.browser.update(shell), self.count.update(), interrupted] {
            if let Err(error) = result {
                self.saving.fail(error);
            }
        }
        self.update_tool(shell);
        self.saving.update();
    }

    fn follow_choices(&mut self, shell: &Shell) {
        let size = self.choices.size;
        if size != self.browser.problem.size {
            self.pins.clear();
            self.player = self.player.take().map(|earlier| {
                let mut player = Search::player(size);
                player.speed = earlier.speed;
                player
            });
        }
        self.follow_problem(shell);
    }

    fn follow_problem(&mut self, shell: &Shell) {
        let Choices { size, unique, .. } = self.choices;
        let problem = Problem { size, pins: self.pins.clone(), unique };
        if problem != self.browser.problem {
            self.browser = Browser::new(problem.clone(), shell);
            let left = self.interrupted.take_if(|count| count.problem == problem);
            let count = left.unwrap_or_else(|| Count::new(problem, shell));
            let earlier = std::mem::replace(&mut self.count, count);
            if let Some(running) = earlier.running() {
                running.control.cancel();
                self.interrupted = Some(earlier);
            }
        }
    }

    /// Returns to the board whose count was interrupted, and counts on.
    pub fn go_on_counting(&mut self, shell: &Shell) {
        let Some(Count { problem, .. }) = self.interrupted.take() else { return };
        (self.player, self.tool) = (None, None);
        self.choices.size = problem.size;
        self.choices.unique = problem.unique;
        self.pins = problem.pins;
        self.follow_problem(shell);
        self.count.start(shell);
    }

    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        if self.tool.is_some() {
            return self.command_tool(command, shell);
        }
        let size = &mut self.choices.size;
        match (command, &mut self.player) {
            (Command::Up, _) => *size = (*size + 1).min(MAX_SIZE),
            (Command::Down, _) => *size = (*size - 1).max(1),
            (Command::Go(to), Some(player)) => player.go(to),
            (Command::Go(to), None) => self.browser.go(to, shell),
            (Command::PlayOrPause, Some(player)) => player.play_or_pause(),
            (Command::NextDeadEnd, Some(player)) => player.run_to_dead_end(),
            (Command::Cancel, player) => *player = None,
            (Command::Copy, Some(player)) => {
                shell.request(Effect::Copy(player.frame.scene.text(*size, self.choices.format)));
            }
            (Command::Copy, None) => {
                if let Some(shown) = &self.browser.shown {
                    shell.request(Effect::Copy(text(&shown.placement, self.choices.format)));
                }
            }
            (Command::Save, _) => self.ask_to_save(shell),
            _ => {}
        }
        self.follow_choices(shell);
    }

    /// The job that Esc cancels. The unasked count is not one, nor a quick search behind a tool.
    pub fn running(&self) -> Option<Running> {
        let slow_search = self.browser.searching().filter(Running::is_noticeable);
        let tool = self.tool.as_ref().and_then(Tool::running);
        slow_search
            .or(self.saving.running())
            .or(tool)
            .or(self.checking.running())
            .or(self.count.running())
            .or(self.browser.searching().filter(|_| self.tool.is_none()))
    }

    pub fn toggle_pin(&mut self, square: Square) {
        match self.pins.iter().position(|&pin| pin == square) {
            Some(place) => drop(self.pins.remove(place)),
            None => self.pins.push(square),
        }
        self.pins.sort_by_key(|pin| (pin.row, pin.column));
    }

    pub fn is_attacked_by_a_pin(&self, square: Square) -> bool {
        self.pins.iter().any(|pin| pin.attacks(square))
    }

    pub fn total(&self) -> Total {
        let Problem { size, ref pins, unique } = self.browser.problem;
        let will_be_counted = self.browser.counting().is_some();
        let published =
            published_total(size, unique).filter(|_| pins.is_empty() && !will_be_counted);
        let counted = match self.count.standing {
            Some(Standing::Finished(total)) => Some(total),
            _ => self.browser.total().map(u128::from),
        };
        counted.map(Total::Counted).or(published.map(Total::Published)).unwrap_or(Total::Unknown)
    }

    /// The index of the solution shown, where known.
    pub fn position(&self) -> Option<u64> {
        let shown = self.browser.shown.as_ref()?;
        let from_the_end =
            || u64::try_from(self.total().number()?).ok()?.checked_sub(shown.after? + 1);
        shown.before.or_else(from_the_end)
    }

    pub fn can_count(&self) -> bool {
        let Problem { size, ref pins, .. } = self.browser.problem;
        size > LARGEST_INDEXED
            && size.saturating_sub(pins.len()) <= LARGEST_COUNTED
            && !matches!(self.total(), Total::Counted(_))
    }

    /// `None` while the number typed is not valid.
    fn limit(&self) -> Option<Option<u64>> {
        if self.choices.only_first { self.first.value().map(Some) } else { Some(None) }
    }

    /// The size of the file that saving would write. Without a total, it is an upper bound.
    pub fn file_size(&self) -> Option<u128> {
        let (limit, total) = (self.limit()?.map(u128::from), self.total().number());
        let solutions = limit.into_iter().chain(total).min()?;
        Some(listing_size(
            self.choices.size,
            self.choices.format,
            solutions,
            Some(solutions) == total,
        ))
    }

    pub fn why_not_save(&self, shell: &Shell) -> Option<String> {
        let lacks_limit = self.player.is_none() && self.limit().is_none();
        let invalid = lacks_limit.then(|| say!(shell.text, "mend-the-number"));
        invalid.or(self.saving.running().map(|_| say!(shell.text, "already-saving")))
    }

    pub fn ask_to_save(&mut self, shell: &mut Shell) {
        if self.why_not_save(shell).is_some() {
            return;
        }
        let size = self.choices.size;
        let Some(player) = &mut self.player else {
            return shell
                .request(Effect::Ask(Purpose::SaveSolutions, format!("queens-{size}.txt")));
        };
        // The board must not move on while the dialog is open.
        if player.is_moving() {
            player.play_or_pause();
        }
        let name = format!("queens-{size}-step-{}.txt", player.frame.steps);
        shell.request(Effect::Ask(Purpose::SaveSearch, name));
    }

    pub fn save_search(&mut self, path: PathBuf, shell: &Shell) {
        let Some(player) = &self.player else { return };
        let board = player.frame.scene.text(self.choices.size, self.choices.format);
        self.saving.start_whole(shell, path, Vec::new(), Written::Boards(1), || board.into());
    }

    pub fn save(&mut self, path: PathBuf, shell: &Shell) {
        let Some(limit) = self.limit() else { return };
        let (problem, format, threads) =
            (self.browser.problem.clone(), self.choices.format, shell.threads);
        self.saving.start(shell, path, move |to, control| {
            let report = list(&ListRequest { problem, format, limit, to, threads }, control)?;
            Ok(Written::Solutions(report.solutions))
        });
    }
}
