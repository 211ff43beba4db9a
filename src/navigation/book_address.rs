//! The exercise book's address: a sketch as a person would type it: `x-o-o---x`, and then `/o` if that side opened.

use percent_encoding::percent_decode_str;

use crate::coach::Sketch;
use crate::rules::Mark;

/// Reads what follows `book` in an address. `None` unless it is nothing, or nine squares.
pub fn read(fragment: &str) -> Option<Sketch> {
    let text = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
    let text = text.split(['?', '&']).next()?.split_once("book")?.1;
    let mut parts = text.split('/').skip(1).filter(|&part| part != "share");
    let letters = parts.next().unwrap_or_default();
    let mut marks = Vec::new();
    for letter in letters.chars().filter(|letter| !matches!(letter, ' ' | '\u{200b}'..='\u{200f}'))
    {
        // A phone's keyboard joins two hyphens into a dash, and three dots into an ellipsis.
        marks.extend_from_slice(match letter {
            'x' | '×' => &[Some(Mark::X)],
            'o' | '0' | '०' => &[Some(Mark::O)],
            '-' | '_' | '.' | '–' => &[None],
            '—' => &[None; 2],
            '…' => &[None; 3],
            _ => return None,
        });
    }
    // The full stop of a sentence that ends with the address.
    if marks.len() == 10 && letters.ends_with('.') {
        marks.pop();
    }
    let is_for_o = parts.next().is_some_and(|mover| mover.starts_with(['o', '0']));
    let marks = if marks.is_empty() { [None; 9] } else { marks.try_into().ok()? };
    Some(Sketch::new(marks, if is_for_o { Mark::O } else { Mark::X }))
}

pub fn write(sketch: Sketch) -> String {
    if sketch == Sketch::EMPTY {
        return "#/book".into();
    }
    let letters = sketch.marks().map(|mark| match mark {
        Some(Mark::X) => "x",
        Some(Mark::O) => "o",
        None => "-",
    });
    let mover = if sketch.opener() == Mark::O { "/o" } else { "" };
    format!("#/book/{}{mover}", letters.concat())
}
