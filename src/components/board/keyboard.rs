//! The keyboard on a board: arrows move the focus, and digits play the squares.

use leptos::ev::KeyboardEvent;

use crate::rules::Square;

/// Who has the Left and Right keys.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrows {
    #[default]
    Board,
    /// The board while one of its squares has the focus, and otherwise the screen.
    FocusedSquare,
    Screen,
}

/// The keys that play the squares, row by row, on an English and on a Nepali keyboard.
const SQUARE_KEYS: [&str; 2] = ["123456789", "१२३४५६७८९"];

/// What a key does: it takes the focus to a square, and may play it.
pub struct Keystroke {
    pub square: Square,
    pub plays: bool,
}

impl Keystroke {
    pub fn of(event: &KeyboardEvent, focused: Option<Square>, arrows: Arrows) -> Option<Self> {
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return None;
        }
        let key = event.key();
        let is_for_screen = match arrows {
            Arrows::Board => false,
            Arrows::FocusedSquare => {
                focused.is_none() && matches!(&*key, "ArrowLeft" | "ArrowRight")
            }
            Arrows::Screen => true,
        };
        if is_for_screen {
            return None;
        }
        let typed = typed_square(&key);
        let square = typed.or(neighbour(focused.unwrap_or(Square::Middle), &key))?;
        Some(Self { square, plays: typed.is_some() })
    }
}

fn typed_square(key: &str) -> Option<Square> {
    let key: char = key.parse().ok()?;
    let index = SQUARE_KEYS.iter().find_map(|keys| keys.chars().position(|each| each == key));
    Square::from_index(index?)
}

/// The square that an arrow key leads to. At an edge that is the same square.
fn neighbour(from: Square, key: &str) -> Option<Square> {
    let (row, column) = (from.row(), from.column());
    let wanted = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        _ => return None,
    };
    Square::ALL.into_iter().find(|square| (square.row(), square.column()) == wanted).or(Some(from))
}
