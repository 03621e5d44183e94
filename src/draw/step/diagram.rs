//! What a step adds to a board: marks on candidates, links between them, and frames round cells.

use super::arrows::{Arrow, Force};
use super::route::Map;
use super::{Mark, Sign};
use crate::draw::room::Place;
use crate::draw::{Colour, Point, Scene, Weight};
use crate::sudoku::logic::{Claim, Group, Proof, Rule, Statement, Step};
use crate::sudoku::model::Candidate;

/// The most arrows from the ends of a pattern to what they remove. More would hide the pattern.
const MOST_RAYS: usize = 8;

/// The most arrows into a cell's last digit. More would cover the cell, whose marks say enough.
const MOST_IN_A_CELL: usize = 2;

#[derive(Clone, Default)]
pub struct Diagram {
    marks: Vec<Marked>,
    /// The current ones first, so that they get the clearest way.
    links: Vec<Link>,
    /// What the current statement is about.
    framed: Vec<Candidate>,
    /// Whether a cell is tinted as the start of a branch.
    pub(super) has_start: bool,
    /// Whether an overview leaves out the unmarked candidates even where there is no mark.
    pub is_sparse: bool,
}

#[derive(Clone, Copy)]
struct Marked {
    candidate: Candidate,
    mark: Mark,
    colour: Colour,
    /// Whether it holds only under a supposition.
    is_in_branch: bool,
}

/// From a ground to what follows from it. Either end may be a group of candidates.
#[derive(Clone)]
struct Link {
    ends: [Vec<Candidate>; 2],
    arrow: Arrow,
}

impl Diagram {
    pub fn marked(&self) -> impl Iterator<Item = Candidate> {
        self.marks.iter().map(|marked| marked.candidate)
    }

    pub fn has_mark(&self, candidate: Candidate) -> bool {
        self.marked().any(|marked| marked == candidate)
    }

    pub(super) fn mark_result(&mut self, step: &Step) {
        self.mark(step.placed.as_slice(), Mark::Placed);
        self.mark(&step.removed, Mark::Removed);
    }

    /// A candidate keeps the first mark that it is given.
    pub(super) fn mark(&mut self, candidates: &[Candidate], mark: Mark) {
        for &candidate in candidates {
            if !self.has_mark(candidate) {
                self.marks.push(Marked {
                    candidate,
                    mark,
                    colour: mark.colour(),
                    is_in_branch: false,
                });
            }
        }
    }

    /// Under suppositions, a candidate can turn out both true and false.
    pub(super) fn mark_in_branch(&mut self, claim: &Claim, colour: Colour) {
        let mark = Mark::of(claim);
        for &candidate in &claim.candidates {
            match self.marks.iter_mut().find(|marked| marked.candidate == candidate) {
                None => self.marks.push(Marked { candidate, mark, colour, is_in_branch: true }),
                Some(earlier) if earlier.is_in_branch && earlier.mark != mark => {
                    (earlier.mark, earlier.colour) = (Mark::Both, Mark::Both.colour());
                }
                Some(_) => {}
            }
        }
    }

    /// Links a statement's grounds to it.
    pub(super) fn link(&mut self, proof: &Proof, statement: &Statement, colour: Colour) {
        let Claim { candidates, holds } = &statement.claim;
        let force = match statement.rule {
            Rule::Last(Group::Cell(_)) if statement.grounds.len() > MOST_IN_A_CELL => return,
            Rule::Sum(_) => Force::Sum,
            _ if *holds => Force::Strong,
            _ => Force::Weak,
        };
        let cells = |ends: &[Vec<Candidate>; 2]| ends.each_ref().map(|end| end[0].cell);
        for ground in proof.grounds_of(statement) {
            let ends = [ground.candidates.clone(), candidates.clone()];
            // A sum rules out many digits at once, and one arrow from cell to cell stands for all.
            let stands_for_it = |link: &Link| match (link.arrow.force, force) {
                (Force::Sum, Force::Sum) => cells(&link.ends) == cells(&ends),
                _ => link.ends == ends,
            };
            if !self.links.iter().any(stands_for_it) {
                self.links.push(Link { ends, arrow: Arrow::new(force, colour) });
            }
        }
    }

    /// Makes a statement stand out. Call it before any other is linked.
    pub(super) fn make_current(&mut self, proof: &Proof, statement: &Statement) {
        self.framed.clone_from(&statement.claim.candidates);
        let grounds: Vec<Candidate> =
            proof.grounds_of(statement).flat_map(|it| it.candidates.clone()).collect();
        match statement.rule {
            // Each of the ground's candidates must rule out each of the claim's.
            Rule::Sees if grounds.len() * self.framed.len() <= MOST_RAYS => {
                for (&from, &to) in
                    grounds.iter().flat_map(|a| self.framed.iter().map(move |b| (a, b)))
                {
                    let arrow = Arrow::new(Force::Weak, Colour::Text);
                    self.links.push(Link { ends: [vec![from], vec![to]], arrow });
                }
            }
            Rule::Contradiction => self.framed.extend(grounds.last()),
            Rule::Last(_) | Rule::Once(_) | Rule::Sum(_) => {
                self.link(proof, statement, Colour::Text)
            }
            _ => {}
        }
        self.links.iter_mut().for_each(|link| link.arrow.is_current = true);
    }

    pub(super) fn signs(&self) -> Vec<Sign> {
        let is_shown = |sign: &Sign| match *sign {
            Sign::Start => self.has_start,
            Sign::Mark(mark) => self.marks.iter().any(|marked| marked.mark == mark),
            Sign::Link(force) => self.links.iter().any(|it| it.arrow.force == force),
        };
        Sign::all().filter(is_shown).collect()
    }

    /// Call it last, once the scene has every other digit that the arrows must keep clear of.
    pub fn draw(&self, scene: &mut Scene, place_of: impl Fn(Candidate) -> Place) {
        // In a cage the candidates stand close, and a mark must still go round its digit.
        let place_of = |candidate| {
            let place = place_of(candidate);
            Place { width: place.width.max(1.25 * place.text_size), ..place }
        };
        for &candidate in &self.framed {
            let Point { x, y } = place_of(candidate).centre;
            let cell = Point::new(x.floor() + 0.5, y.floor() + 0.5);
            scene.outline(cell.square(1.0), Weight::Thick, Colour::Text);
        }
        if !self.links.is_empty() {
            self.draw_links(scene, &place_of);
        }
        for &Marked { candidate, mark, colour, .. } in &self.marks {
            let Place { centre, width, text_size } = place_of(candidate);
            let ink = mark.draw(scene, centre, width, colour);
            scene.text(centre, candidate.digit.to_string(), text_size, true, ink);
        }
    }

    fn draw_links(&self, scene: &mut Scene, place_of: &impl Fn(Candidate) -> Place) {
        let mut map = Map::of(scene, self.marked().map(place_of));
        let mut courses = Vec::new();
        for Link { ends: [from, to], arrow } in &self.links {
            let pairs = from.iter().flat_map(|&a| to.iter().map(move |&b| [a, b].map(place_of)));
            let length = |[a, b]: &[Place; 2]| a.centre.distance(b.centre);
            let nearest = pairs.min_by(|a, b| length(a).total_cmp(&length(b)));
            let course = nearest.and_then(|ends| map.route(&ends, arrow.head_length(scene.side)));
            courses.extend(course.map(|course| (arrow, course)));
        }
        for (arrow, course) in courses.into_iter().rev() {
            arrow.draw(scene, &course, |point| map.is_on_a_digit(point));
        }
    }
}
