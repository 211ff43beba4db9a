//! Reading what is on screen.

use super::*;
use crate::app::Frame;
use crate::screens::common::TaskData;
pub use crate::screens::play::tests::summary;
use crate::screens::{
    book, certificate, clear, drill, home, lesson, moving, path, picker, play, projector, pupil,
    puzzle, puzzles, record, review, share, teachers,
};

macro_rules! readers {
    ($($reader:ident: $screen:ident in $module:ident,)+) => {
        $(#[track_caller]
        pub fn $reader(tab: &Tab) -> $module::Data {
            match tab.screen() {
                Some(AnyData::$screen(data)) => *data,
                other => panic!("another screen is on show: {other:?}"),
            }
        })+
    };
}

readers! {
    book_screen: Book in book,
    certificate_screen: Certificate in certificate,
    drill_screen: Drill in drill,
    home: Home in home,
    lesson_screen: Lesson in lesson,
    moving_screen: Moving in moving,
    path_screen: Path in path,
    picker_screen: Picker in picker,
    play_screen: Play in play,
    projector: Projector in projector,
    pupil_screen: Pupil in pupil,
    teachers_screen: Teachers in teachers,
    clear_screen: Clear in clear,
    puzzle_screen: Puzzle in puzzle,
    puzzles_screen: Puzzles in puzzles,
    record_screen: Record in record,
    review_screen: Review in review,
    share_screen: Share in share,
}

pub fn frame(tab: &Tab) -> Frame {
    tab.data().1
}

/// That of the puzzle, the lesson or the drill on show.
pub fn task(tab: &Tab) -> TaskData {
    match tab.route() {
        Route::Puzzle(_) => puzzle_screen(tab).task,
        Route::Lesson(_) => lesson_screen(tab).exercise.unwrap(),
        _ => drill_screen(tab).dealt.unwrap().task,
    }
}

/// The game page's cards, a line each.
pub fn cards(tab: &Tab) -> Vec<String> {
    home(tab).cards.into_iter().map(|card| format!("{} | {}", card.headline, card.detail)).collect()
}

/// Some labels, in English.
pub fn labels(messages: impl IntoIterator<Item = Msg>) -> String {
    Vec::from_iter(messages.into_iter().map(|message| Language::built("en").get(message)))
        .join(", ")
}

/// What a review says under its board, in one line: headline, detail and buttons.
pub fn under_board(tab: &Tab) -> String {
    let review::Data { caption, likely, other, .. } = review_screen(tab);
    let buttons = labels(likely.into_iter().chain(other).map(Reply::label));
    format!("{} | {} | {buttons}", caption.headline, caption.detail)
}

/// Goes to the record, and gives each friend there as "Yak 2-1".
pub fn friends(network: &mut Network, phone: usize) -> Vec<String> {
    network.act(phone, Input::Visit(Route::Record));
    let tab = &network.phones[phone].tab;
    let line = |record::FriendRow { person, tally, .. }| {
        format!(
            "{} {}-{}",
            crate::words::play::person(tab.language(), &person),
            tally.own,
            tally.theirs
        )
    };
    record_screen(tab).friends.into_iter().map(line).collect()
}

/// That of the browser's present player.
pub fn moving_link(browser: &Browser) -> String {
    share_screen(&browser.open(Route::Share(Shared::Player))).link.address
}
