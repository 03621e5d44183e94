use super::png::Pixels;
use super::*;
use crate::format::fonts::Typesetter;

const RED: Rgba = Rgba([255, 0, 0, 255]);

fn with_text(words: &str, anchor: Anchor) -> Picture {
    let (mut picture, line) = (Picture::new(100.0, 40.0), Typesetter::default().line(words, true));
    picture.write(Text { line, at: Point::new(50.0, 30.0), anchor, size: 20.0, ink: RED });
    picture
}

/// The left, top, right and bottom pixel that is not white.
fn inked(picture: &Picture) -> [usize; 4] {
    let pixels = Pixels::of(picture, 2.0);
    let width = pixels.size()[0] as usize;
    let all = pixels.rgba().chunks(4).enumerate();
    let inked = all.filter(|(_, pixel)| pixel[1] < 128).map(|(at, _)| (at % width, at / width));
    inked.fold([usize::MAX, usize::MAX, 0, 0], |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
fn text_stands_on_its_baseline_at_its_anchor() {
    let [left, top, right, bottom] = inked(&with_text("H", Anchor::Middle));
    assert_eq!((left + right, top, bottom), (199, 31, 59));
    assert!(inked(&with_text("H", Anchor::Left))[0] > 100);
    assert!(inked(&with_text("H", Anchor::Right))[2] < 100);
}

#[test]
fn a_png_holds_the_pixels_and_a_veil_lets_the_paper_through() {
    let mut picture = Picture::new(2.0, 1.0);
    let corners = Point::new(0.5, 0.5).square(1.0);
    picture.marks.push(Mark::Fill { corners, ink: Rgba([255, 0, 0, 51]) });
    let file = std::io::Cursor::new(Pixels::of(&picture, 1.0).file());
    let mut pixels = [0; 8];
    ::png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [255, 204, 204, 255, 255, 255, 255, 255]);
}

#[test]
fn markup_in_a_text_stays_text_in_an_svg() {
    let svg = String::from_utf8(svg::file(&with_text("</text><b a='1'>&", Anchor::Left))).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;b a=&apos;1&apos;&gt;&amp;</text>"), "{svg}");
}
