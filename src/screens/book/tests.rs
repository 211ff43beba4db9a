use std::collections::HashMap;

use crate::tests::*;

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

fn open(address: &str) -> Tab {
    Browser::default().open(Route::parse(address))
}

fn says(tab: &Tab) -> String {
    let book = book_screen(tab);
    format!("{} | {}", book.title, book.caption.headline)
}

#[test]
fn every_position_that_can_arise_has_its_values_and_any_other_is_refused() {
    let mut met = HashMap::new();
    for opener in *b"xo" {
        assert_eq!(solve([b'-'; 9], opener, &mut met), 0);
    }
    assert_eq!(met.len(), 2 * 5_478);
    for (&(cells, mover), expected) in &met {
        let address = format!("#/book/{}/{}", str::from_utf8(&cells).unwrap(), mover as char);
        let mut tab = open(&address);
        tab.update(BookEvent::ShowAnswers(true));
        let book = book_screen(&tab);
        let shown = book.values.map(|value| {
            value.map(|value| i8::from(value == Mood::Win) - i8::from(value == Mood::Loss))
        });
        assert_eq!(&shown, expected, "{address}");
        assert!(!book.is_setting_up, "{address}");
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
    let mut tab = open("#/book/xx-------");
    tab.tap("1");
    assert!(book_screen(&tab).may_swap);
    tab.update(BookEvent::SwapMover);
    assert_eq!(tab.route().fragment(), "#/book/xo-------/o");
}

#[test]
fn it_plays_both_sides_takes_back_and_counts_for_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open(Route::parse("#/book"));
    tab.tap("01448");
    tab.update(BookEvent::ShowAnswers(true));
    assert_eq!(says(&tab), "X to move | The middle left is a fork: two ways for X to win.");
    assert_eq!(book_screen(&tab).scene.threats.len(), 2);
    for event in [BookEvent::StartAgain, BookEvent::TakeBack, BookEvent::TakeBack] {
        tab.update(event);
    }
    assert_eq!(tab.route().fragment(), "#/book/xo--x----");

    tab.update(BookEvent::PlayOn);
    tab.finish_match(|shown| shown.playable().first());
    assert_eq!(book_screen(&tab).caption.headline, "The bot wins this game");
    tab.update(Input::Back);
    assert_eq!((book_screen(&tab).title.as_str(), browser.keys().len()), ("O to move", 0));
}

#[test]
fn a_puzzle_leads_to_its_position_and_back() {
    let mut tab = open("#/puzzles/81");
    tab.update(crate::screens::common::way_to_book(puzzle_screen(&tab).puzzle.position));
    assert_eq!(tab.route().fragment(), "#/book/----x----");
    tab.tap("0");
    tab.update(Go::Open(Route::Share(Shared::Book(book_screen(&tab).sketch))));
    tab.update(Go::Back);
    assert!(book_screen(&tab).can_take_back);
    assert_eq!(tab.parent(), Some(Route::parse("#/puzzles/81")));
}

#[test]
fn it_remembers_that_o_opened_as_marks_are_drawn() {
    let mut tab = open("#/book");
    tab.update(BookEvent::SetUp(true));
    tab.update(BookEvent::SwapMover);
    tab.tap("044");
    assert_eq!(
        (book_screen(&tab).title.as_str(), tab.route().fragment().as_str()),
        ("O to move", "#/book/x---o----/o")
    );
}

#[test]
fn starting_again_hides_the_answers() {
    let mut tab = open("#/book/x--------");
    tab.update(BookEvent::ShowAnswers(true));
    tab.update(BookEvent::StartAgain);
    assert_eq!(book_screen(&tab).values, [None; 9]);
}
