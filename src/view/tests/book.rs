use std::collections::HashMap;

use super::*;
use crate::coach::{Rung, Sketch};
use crate::model::{BookEvent, Storage};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Cells = [u8; 9];

/// A second solver, which shares nothing with the app's. It notes each position that it meets, and
/// gives what the side to move can get: 1, 0 or -1.
fn solve(cells: Cells, mover: u8, met: &mut HashMap<(Cells, u8), [Option<i8>; 9]>) -> i8 {
    let is_lost = LINES.iter().any(|line| line.iter().all(|&at| cells[at] == b'x' + b'o' - mover));
    if !met.contains_key(&(cells, mover)) {
        let values = std::array::from_fn(|at| {
            let mut after = cells;
            after[at] = mover;
            (cells[at] == b'-' && !is_lost).then(|| -solve(after, b'x' + b'o' - mover, met))
        });
        met.insert((cells, mover), values);
    }
    met[&(cells, mover)].into_iter().flatten().max().unwrap_or(-i8::from(is_lost))
}

fn open(address: &str) -> Model {
    Browser::default().open(Route::parse(address))
}

fn says(model: &Model) -> String {
    let book = study_screen(model);
    format!("{} | {}", book.head.title, book.words.caption.headline)
}

#[test]
fn every_position_that_can_arise_has_its_values_and_any_other_is_refused() {
    let mut met = HashMap::new();
    for opener in *b"xo" {
        assert_eq!(solve([b'-'; 9], opener, &mut met), 0);
    }
    assert_eq!(met.len(), 2 * 5_478);
    let mut model = open("#/book");
    for (&(cells, mover), expected) in &met {
        let address = format!("#/book/{}/{}", str::from_utf8(&cells).unwrap(), mover as char);
        model.update(Event::Arrived(Route::parse(&address)));
        model.update(BookEvent::ShowAnswers(true).into());
        let shown = study_screen(&model).board.squares.map(|square| {
            square
                .value
                .map(|(value, _)| i8::from(value == Mood::Win) - i8::from(value == Mood::Loss))
        });
        assert_eq!(&shown, expected, "{address}");
        assert!(!model.book().is_setting_up(), "{address}");
    }
    let sketches = (0..).map_while(Sketch::from_code).flat_map(|sketch| {
        let other = sketch.is_level().then(|| Sketch::new(sketch.marks(), Mark::O));
        [sketch].into_iter().chain(other)
    });
    let real = Vec::from_iter(sketches.filter(|sketch| sketch.position().is_ok()));
    assert_eq!(real.len(), met.len());
    for sketch in real {
        assert_eq!(Route::parse(&Route::Book(Some(sketch)).fragment()), Route::Book(Some(sketch)));
        let position = sketch.position().ok().filter(|position| position.turn().is_some());
        assert_eq!(sketch.game().map(|game| game.position()), position);
    }
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for typed in [
        "X-O-O---X",
        "x.0.o...x",
        "x_o_o___x/",
        "x-o-o%E2%80%94-x",
        "x.o.o…x",
        "x-o%20-o-%20--x",
        "x-o-o---x.",
        "x-o-o---x/X?fbclid=1",
    ] {
        assert_eq!(
            open(&format!("#/book/{typed}")).route().fragment(),
            "#/book/x-o-o---x",
            "{typed}"
        );
    }
    assert_eq!(says(&open("#/book/x-o-o---x/O")), "O to move | What now? Tap a square.");
    for typed in ["x-o", "x-o-o---xo", "x-o-a---x"] {
        assert!(says(&open(&format!("#/book/{typed}"))).contains("needs nine squares"), "{typed}");
    }
    assert_eq!(open("#/puzzles/9").route().fragment(), "#/book/--x------");
}

#[test]
fn a_position_that_cannot_arise_says_why_and_can_be_mended() {
    for (cells, why) in [
        ("xx-------", "X has had two turns more than O."),
        ("ooooooooo", "O has had nine turns more than X."),
        ("xxxooo---", "X and O cannot both have a line."),
        ("xxxoo-o--", "O has played after X had won."),
    ] {
        assert_eq!(says(&open(&format!("#/book/{cells}"))), format!("This cannot happen | {why}"));
    }
    let mut model = open("#/book/xx-------");
    model.tap("1");
    model.update(study_screen(&model).head.later.unwrap().event);
    assert_eq!(model.route().fragment(), "#/book/xo-------/o");
}

#[test]
fn it_plays_both_sides_takes_back_and_counts_for_nothing() {
    let browser = Browser::default();
    let mut model = browser.open(Route::parse("#/book"));
    model.tap("01448");
    model.update(BookEvent::ShowAnswers(true).into());
    assert_eq!(says(&model), "X to move | The middle left is a fork: two ways for X to win.");
    assert_eq!(study_screen(&model).board.threats.len(), 2);
    for event in [BookEvent::StartAgain, BookEvent::TakeBack, BookEvent::TakeBack] {
        model.update(event.into());
    }
    assert_eq!(model.route().fragment(), "#/book/xo--x----");

    model.update(BookEvent::PlayOn.into());
    model.finish_match(|shown| shown.playable().first());
    assert_eq!(study_screen(&model).head.place, "The bot wins this game");
    model.update(BookEvent::StopPlaying.into());
    assert_eq!((study_screen(&model).head.title.as_str(), browser.keys().len()), ("O to move", 0));
}

#[test]
fn a_puzzle_leads_to_its_position_and_back() {
    let mut model = open("#/puzzles/81");
    model.update(study_screen(&model).words.asides.remove(0).event);
    assert_eq!(model.route().fragment(), "#/book/----x----");
    model.tap("0");
    let page = model.route();
    model.update(study_screen(&model).words.asides.pop().unwrap().event);
    model.update(Event::Arrived(page));
    assert!(model.book().can_take_back());
    assert_eq!(model.parent(), Some(Route::parse("#/puzzles/81")));
}

#[test]
fn a_worksheet_has_its_answers_apart() {
    let sections = list_screen(&Browser::default().open(Route::Worksheet(Rung::Opening))).sections;
    let ticks = |section: &SectionView| {
        Vec::from_iter(section.items.iter().map(|item| match item {
            ItemView::Tile(TileView { board: Some(board), .. }) => {
                board.squares.iter().filter(|square| square.is_good).count()
            }
            other => panic!("not a board: {other:?}"),
        }))
    };
    assert_eq!([ticks(&sections[1]), ticks(&sections[2])], [[0, 0, 0], [1, 4, 4]]);
}
