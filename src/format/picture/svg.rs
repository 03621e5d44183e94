//! A picture as SVG. Text stays text, so the viewer supplies the font.

use super::{Anchor, Mark, Picture, Rgba, Stroke, Text, short};
use crate::draw::{Pen, Point};
use quick_xml::escape::escape;

const FONTS: &str = "Inter, 'Helvetica Neue', Arial, 'Noto Sans CJK SC', sans-serif";

pub fn file(picture: &Picture) -> Vec<u8> {
    let (width, height) = (short(picture.width), short(picture.height));
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="{FONTS}">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
    ];
    lines.extend(picture.marks.iter().map(|mark| match mark {
        Mark::Fill { corners, ink } => {
            format!(r#"<polygon points="{}" {}/>"#, points(corners), paint("fill", *ink))
        }
        Mark::Stroke(mark) => stroke(mark),
        Mark::Text(mark) => text(mark),
    }));
    lines.push("</svg>\n".into());
    lines.join("\n").into_bytes()
}

fn stroke(stroke: &Stroke) -> String {
    let element = if stroke.is_closed { "polygon" } else { "polyline" };
    let pen = match stroke.pen {
        Pen::Plain => String::new(),
        Pen::Capped => r#" stroke-linecap="square""#.into(),
        Pen::Dashed(dash) => format!(r#" stroke-dasharray="{dash:.3}""#),
    };
    let (points, ink, width) =
        (points(&stroke.points), paint("stroke", stroke.ink), short(stroke.width));
    format!(r#"<{element} points="{points}" fill="none" {ink} stroke-width="{width}"{pen}/>"#)
}

fn text(text: &Text) -> String {
    let anchor = match text.anchor {
        Anchor::Left => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::Right => r#" text-anchor="end""#,
    };
    let weight = if text.line.is_bold { r#" font-weight="600""# } else { "" };
    let [x, y, size] = [text.at.x, text.at.y, text.size].map(short);
    let (ink, words) = (paint("fill", text.ink), escape(&text.line.text));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{weight}{anchor} {ink}>{words}</text>"#)
}

fn paint(attribute: &str, Rgba([red, green, blue, opacity]): Rgba) -> String {
    let colour = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    match opacity {
        u8::MAX => colour,
        _ => format!(r#"{colour} {attribute}-opacity="{}""#, short(f32::from(opacity) / 255.0)),
    }
}

fn points(points: &[Point]) -> String {
    let pairs = points.iter().map(|point| format!("{},{}", short(point.x), short(point.y)));
    pairs.collect::<Vec<_>>().join(" ")
}
