//! The rules that a board's digits do not show, as text says them: `# rules: box 3x2, x`.

use super::inert;
use crate::sudoku::model::{Boxes, Genre, Variant, Variants};
use std::fmt;

/// Regions and cages are no part of it, since a name cannot say where they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    unusual_boxes: Option<Boxes>,
    variants: Variants,
}

impl Remark {
    pub fn of(Genre { boxes, variants }: Genre) -> Self {
        Self {
            unusual_boxes: (boxes != Boxes::usual(boxes.side())).then_some(boxes),
            variants: variants.without(Variant::Jigsaw).without(Variant::Killer),
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The line that starts a file, or nothing where there is nothing to say.
    pub fn comment(self) -> String {
        self.comment_after(Self::default())
    }

    /// A comment holds until the next, so only a change needs one.
    pub fn comment_after(self, before: Self) -> String {
        if self == before { String::new() } else { format!("# rules: {self}\n") }
    }

    pub fn csv_field(self) -> String {
        inert::csv_field(&self.to_string())
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boxes = self.unusual_boxes.map(|it| format!("box {}x{}", it.height, it.width));
        let names = self.variants.iter().map(|variant| variant.name().to_owned());
        let items: Vec<String> = boxes.into_iter().chain(names).collect();
        if items.is_empty() { f.write_str("classic") } else { f.write_str(&items.join(", ")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remark(height: usize, width: usize, variants: &[Variant]) -> Remark {
        let variants = variants.iter().copied().collect();
        Remark::of(Genre { boxes: Boxes { height, width }, variants })
    }

    #[test]
    fn only_what_the_digits_do_not_show_is_said() {
        assert_eq!(remark(2, 3, &[Variant::Killer]).comment(), "");
        let tall = remark(3, 2, &[Variant::AntiKnight, Variant::X]);
        assert_eq!(tall.comment(), "# rules: box 3x2, x, anti-knight\n");
        assert_eq!(tall.csv_field(), "\"box 3x2, x, anti-knight\"");
        assert_eq!(remark(3, 3, &[Variant::Windoku]).csv_field(), "windoku");
        assert_eq!(tall.comment_after(tall), "");
        assert_eq!(remark(3, 3, &[]).comment_after(tall), "# rules: classic\n");
    }
}
