//! A seeded monkey in every mode and tool: it presses keys, clicks whatever is on screen, pastes
//! and resizes. It asserts only what must hold however far the jobs have come.

use super::solver::{EDIT, EXPLAIN, HARD, PLAY, WATCH};
use super::*;
use crate::gui::command::{Command, Panel};
use crate::gui::keys::KEYS;
use crate::gui::zoom::SMALLEST_WINDOW;
use crate::random::Random;
use crate::tasks::TaskError;
use crate::text::Worded;
use eframe::egui::{Order, PointerButton, Popup, Pos2, Rect, vec2};
use egui_kittest::kittest::NodeT;

const PUZZLES: [&str; 4] = [
    include_str!("../../../assets/samples/every-status.txt"),
    include_str!("../../../assets/samples/variants.jsonl"),
    include_str!("../../../assets/samples/sizes.txt"),
    HARD,
];
const SCRAPS: [&str; 5] =
    ["", "no puzzle", "1...\n....\n..2.\n....", "{\"size\":", "2 4 1 3\n3 1 4 2"];
const TYPED: [&str; 12] =
    ["1", "2", "4", "7", "9", "0", ".", " ", "a", "G", "-1", "99999999999999999999"];
const SAVED: [&str; 8] =
    ["a.txt", "a.csv", "a.jsonl", "a.ron", "a.pdf", "a.svg", "0.txt", "no folder/a.txt"];
const OPENED: [&str; 8] = ["0.txt", "1.txt", "2.txt", "3.txt", "a.txt", "a.csv", "a.ron", ""];
const SIZES: [[f32; 2]; 4] = [SMALLEST_WINDOW, [800.0, 1000.0], [1080.0, 740.0], [1920.0, 900.0]];

/// The way to a place, once a file is open.
type Way = fn(&mut Window);

const PLACES: [(&str, Way); 12] = [
    ("Results", |window| window.click("Rate the puzzles")),
    ("several solutions", |window| {
        window.send(Event::Paste(PUZZLES[0].into()));
        window.see("Pasted text");
        window.press(&[Key::ArrowRight]);
    }),
    ("Play", |window| window.press(&[PLAY])),
    ("Edit", |window| window.press(&[EDIT])),
    ("Explain", |window| window.press(&[EXPLAIN])),
    ("Watch", |window| window.press(&[WATCH])),
    ("Check files", |window| window.choose("Tools", "Check files")),
    ("Compare", |window| window.choose("Tools", "Compare methods")),
    ("Print", |window| window.click("Print…")),
    ("the Generator", |window| window.choose("Sudoku generator", "Puzzles")),
    ("the queens' search", |window| window.choose("Queens", "Watch the search")),
    ("the queens' tools", |window| window.choose("Queens", "Tools")),
];

#[derive(Clone, Copy)]
enum Temper {
    /// It waits for every job, so its seed decides what it meets.
    Patient,
    /// It acts while jobs run, so no two runs are alike.
    Hasty,
}

struct Monkey {
    window: Window,
    random: Random,
}

impl Monkey {
    fn new(random: Random) -> Self {
        let window = Window::new();
        for (number, text) in PUZZLES.iter().enumerate() {
            std::fs::write(window.path(&format!("{number}.txt")), text).unwrap();
        }
        let mut monkey = Self { window, random };
        let first = monkey.pick(&OPENED[..PUZZLES.len()]);
        monkey.window.open(first);
        monkey.window.see("Puzzle 1 of");
        monkey
    }

    fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.random.below(things.len())]
    }

    /// Each action is printed, so a failed test shows the way to its fault.
    fn act(&mut self) {
        let (saved, opened) = (self.pick(&SAVED), self.pick(&OPENED));
        self.window.will_choose(saved);
        *self.window.answer_to_open.lock().unwrap() =
            Some(Answer::Chosen(self.window.path(opened)));
        print!("[{saved}, {opened}] ");
        match self.random.below(40) {
            0..20 => self.click(),
            20..28 => self.command(),
            28..32 => {
                let key = self.pick(&[Key::Tab, Key::Enter, Key::Delete, Key::ArrowDown]);
                let modifiers = self.pick(&[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]);
                self.key(modifiers, key);
            }
            32..37 => {
                let typed = self.pick(&TYPED);
                println!("type {typed:?}");
                self.window.harness.event(Event::Text(typed.into()));
            }
            37 => {
                let pasted = self.pick(&[&PUZZLES[..], &SCRAPS].concat());
                println!("paste {:?}", pasted.lines().next());
                self.window.harness.event(Event::Paste(pasted.into()));
            }
            38 => self.window.harness.event(Event::Copy),
            _ => {
                let size = self.pick(&SIZES);
                println!("resize to {size:?}");
                self.window.harness.set_size(size.into());
            }
        }
        self.window.harness.step();
    }

    /// Any but those that would only lead away from the place under test.
    fn command(&mut self) {
        let (command, shortcut) = self.pick(KEYS);
        if !matches!(command, Command::Show(_) | Command::ListKeys) {
            self.key(shortcut.modifiers, shortcut.logical_key);
        }
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        println!("press {key:?} with {modifiers:?}");
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.window.harness.input_mut().events.extend([event(true), event(false)]);
    }

    /// On a board or a slider, it may be a drag.
    fn click(&mut self) {
        let targets = self.targets();
        let Some((name, role, rect)) = targets.get(self.random.below(targets.len().max(1))) else {
            return;
        };
        let from = self.point_in(*rect);
        let may_drag = matches!(role, Role::Image | Role::Slider) && self.pick(&[true, false]);
        let to = if may_drag { self.point_in(*rect) } else { from };
        println!("click {role:?} {name:.30} from {from:?} to {to:?}");
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        for (pos, pressed) in [(from, true), (to, false)] {
            let events = [
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers },
            ];
            self.window.harness.input_mut().events.extend(events);
            self.window.harness.step();
        }
    }

    fn point_in(&mut self, rect: Rect) -> Pos2 {
        rect.lerp_inside(vec2(self.random.fraction() as f32, self.random.fraction() as f32))
    }

    /// The controls of an open menu or question, or else those under the top bar.
    fn targets(&self) -> Vec<(String, Role, Rect)> {
        let (harness, ctx) = (&self.window.harness, &self.window.harness.ctx);
        let question = ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
        let is_in_reach = |point: Pos2| match question {
            Some(question) => question.contains(point),
            None if Popup::is_any_open(ctx) => {
                ctx.layer_id_at(point).is_some_and(|layer| layer.order == Order::Foreground)
            }
            None => point.y > 52.0 && ctx.content_rect().contains(point),
        };
        let mut targets = Vec::new();
        for node in harness.root().children_recursive() {
            let facts = node.accesskit_node();
            let times = match facts.role() {
                Role::Image => 6,
                Role::Button | Role::RadioButton | Role::CheckBox | Role::ComboBox => 1,
                Role::Link | Role::Slider | Role::TextInput | Role::MenuItem => 1,
                _ => continue,
            };
            if !facts.is_disabled() && is_in_reach(node.rect().center()) {
                let target = (facts.label().unwrap_or_default(), facts.role(), node.rect());
                targets.extend(std::iter::repeat_n(target, times));
            }
        }
        targets
    }

    /// Until no job runs, and none has started another. The window's clock stands still
    /// meanwhile, or a notice would fade sooner on a slow machine.
    fn wait(&mut self) {
        let now = self.window.harness.ctx.input(|input| input.time);
        let (started, mut calm_frames) = (Instant::now(), 0);
        while calm_frames < 2 {
            if self.window.app().shell.workers.are_idle() {
                calm_frames += 1;
            } else {
                assert!(started.elapsed() < Duration::from_secs(300), "a job never ends");
                calm_frames = 0;
                std::thread::sleep(Duration::from_millis(20));
                self.stop_long_jobs();
            }
            self.window.harness.input_mut().time = Some(now);
            self.window.harness.step();
        }
        self.window.harness.input_mut().time = None;
    }

    /// One may be a count without end, or a save that would fill the disk.
    fn stop_long_jobs(&mut self) {
        for panel in Panel::ALL {
            if let Some(job) = self.window.app().running_in(panel)
                && job.elapsed > Duration::from_secs(2)
            {
                job.control.cancel();
            }
        }
    }

    /// A job's panic is caught, and shown as a notice.
    fn assert_no_job_panicked(&mut self) {
        let panicked = TaskError::Panicked(String::new()).words(self.window.app().shell.text);
        // A notice starts it with a capital.
        let sign: String = panicked.trim_end().chars().skip(1).collect();
        assert!(!self.window.shows(&sign), "{:#?}", self.window.harness.root());
    }

    /// Every job stops, and what the window has stored opens again.
    fn leave(mut self) {
        self.window.until("every job stopped", |harness| {
            let app = harness.state().as_ref().unwrap();
            let jobs = Panel::ALL.into_iter().filter_map(|panel| app.running_in(panel));
            jobs.inspect(|job| job.control.cancel()).count() == 0
        });
        self.assert_no_job_panicked();
        let mut window = self.window.restart();
        assert!(window.app().solver.keeper.troubles.is_empty());
        assert!(!window.path("settings.damaged-1.ron").exists());
    }
}

fn let_loose(seed: u64, actions: usize, temper: Temper) {
    for (number, (place, go_there)) in (0..).zip(PLACES) {
        println!("seed {seed} in {place}");
        let mut monkey = Monkey::new(Random::for_item(seed, number));
        go_there(&mut monkey.window);
        for _ in 0..actions {
            match temper {
                Temper::Patient => monkey.wait(),
                Temper::Hasty => monkey.stop_long_jobs(),
            }
            monkey.assert_no_job_panicked();
            monkey.act();
        }
        monkey.leave();
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let_loose(1, 12, Temper::Patient);
}

/// `MONKEY_SEED` chooses another.
#[test]
#[ignore = "takes a minute, and depends on timing"]
fn a_hasty_monkey_breaks_nothing() {
    let seed = std::env::var("MONKEY_SEED").map_or(2, |seed| seed.parse().unwrap());
    let_loose(seed, 100, Temper::Hasty);
}
