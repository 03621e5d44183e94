//! A PDF read back as a person would: each digit by where it stands in its frame.

use miniz_oxide::inflate::decompress_to_vec_zlib;
use std::collections::HashMap;

struct Text {
    x: f32,
    y: f32,
    words: String,
}

pub struct Page {
    /// Each grid's outer frame, as its left, bottom and side.
    frames: Vec<[f32; 3]>,
    texts: Vec<Text>,
}

impl Page {
    pub fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text.words == words)
    }

    /// Each grid as its caption and its cells, for boards of this side.
    pub fn grids(&self, cells_across: usize) -> Vec<(String, String)> {
        let read = |&[left, bottom, side]: &[f32; 3]| {
            let (mut caption, mut cells) = (Vec::new(), vec!["."; cells_across.pow(2)]);
            for Text { x, y, words } in &self.texts {
                let (across, down) = ((x - left) / side, (bottom + side - y) / side);
                let cell = |share: f32| (share * cells_across as f32) as usize;
                match (0.0..1.0).contains(&across) {
                    true if (0.0..1.0).contains(&down) => {
                        cells[cell(down) * cells_across + cell(across)] = words
                    }
                    true if (-0.05..0.0).contains(&down) => caption.push(words.as_str()),
                    _ => {}
                }
            }
            (caption.concat(), cells.concat())
        };
        self.frames.iter().map(read).collect()
    }
}

pub struct Pdf {
    /// Each byte as one character, so that streams survive.
    objects: HashMap<usize, String>,
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start}")).1;
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}

impl Pdf {
    pub fn read(path: &std::path::Path) -> Self {
        let file: String = std::fs::read(path).unwrap().into_iter().map(char::from).collect();
        let numbered = file.split("\nendobj\n").filter_map(|object| {
            let (before, body) = object.split_once(" 0 obj\n")?;
            Some((before.rsplit('\n').next()?.parse().ok()?, body.to_owned()))
        });
        Self { objects: numbered.collect() }
    }

    fn with<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a String> {
        self.objects.values().filter(move |object| object.contains(key))
    }

    /// The object that `key` refers to in another.
    fn follow(&self, object: &str, key: &str) -> &str {
        &self.objects[&between(object, &format!("{key} "), " ").parse().unwrap()]
    }

    fn stream(&self, object: &str, key: &str) -> Vec<u8> {
        let packed = between(self.follow(object, key), "stream\n", "\nendstream");
        decompress_to_vec_zlib(&packed.chars().map(|it| it as u8).collect::<Vec<_>>()).unwrap()
    }

    /// The name of each font, without its subset's tag, and the bytes of its program.
    pub fn fonts(&self) -> Vec<(String, usize)> {
        let embedded = |about: &String| {
            (between(about, "+", "\n").to_owned(), self.stream(about, "/FontFile3").len())
        };
        let mut fonts: Vec<_> = self.with("/Type /FontDescriptor").map(embedded).collect();
        fonts.sort();
        fonts
    }

    pub fn has_paper(&self, size: &str) -> bool {
        self.with("/MediaBox").all(|page| between(page, "/MediaBox [0 0 ", "]") == size)
    }

    pub fn pages(&self) -> Vec<Page> {
        let kids = between(self.with("/Kids").next().unwrap(), "/Kids [", "]");
        let ids = kids.split(" 0 R").filter_map(|id| id.trim().parse().ok());
        ids.map(|id: usize| self.page(&self.objects[&id])).collect()
    }

    fn page(&self, page: &str) -> Page {
        let (mut frames, mut texts) = (Vec::new(), Vec::<Text>::new());
        let (mut corners, mut meanings, mut is_new) = (Vec::<[f32; 2]>::new(), "", false);
        for line in String::from_utf8(self.stream(page, "/Contents")).unwrap().lines() {
            let numbers: Vec<f32> = line.split(' ').map_while(|word| word.parse().ok()).collect();
            match (line.rsplit(' ').next().unwrap(), &numbers[..]) {
                ("m", &[x, y]) => corners = vec![[x, y]],
                ("l", &[x, y]) => corners.push([x, y]),
                // A smaller square is the box round a digit that clashes.
                ("s", _) if corners[1][0] - corners[0][0] > 80.0 => {
                    frames.push([corners[3][0], corners[3][1], corners[1][0] - corners[0][0]]);
                }
                ("BT", _) => is_new = true,
                ("Tf", _) => {
                    let font = self.follow(self.follow(page, "/Resources"), between(line, "", " "));
                    meanings = between(self.follow(font, "/ToUnicode"), "beginbfchar", "endcmap");
                }
                ("Tm", &[.., x, y]) if std::mem::take(&mut is_new) => {
                    texts.push(Text { x, y, words: String::new() });
                }
                ("TJ", _) => texts.last_mut().unwrap().words.extend(shown(line, meanings)),
                _ => {}
            }
        }
        Page { frames, texts }
    }
}

/// The characters of a line such as `[(\000A) 20 <0080>] TJ`, by a font's table of meanings. No
/// subset here has more than 255 glyphs.
fn shown(line: &str, meanings: &str) -> Vec<char> {
    let line = line.replace("<00", r"(\000\x");
    let character = |rest: &str| {
        let code = match rest.as_bytes() {
            [b'\\', b'x', ..] => u8::from_str_radix(&rest[2..4], 16).unwrap(),
            [b'\\', b'0'..=b'3', ..] => u8::from_str_radix(&rest[1..4], 8).unwrap(),
            [b'\\', letter, ..] => {
                "btn-fr".find(char::from(*letter)).map_or(*letter, |at| 8 + at as u8)
            }
            plain => plain[0],
        };
        let meaning = between(meanings, &format!("\n<{code:04X}> <"), ">");
        char::from_u32(u32::from_str_radix(meaning, 16).unwrap()).unwrap()
    };
    line.split(r"(\000").skip(1).map(character).collect()
}
