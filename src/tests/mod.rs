//! What the app's native tests stand on. Each module keeps its own tests, and takes all that they
//! need from here.

mod browser;
mod classroom;
mod controls;
mod input;
mod learner;
mod monkey;
mod network;
mod offers;
mod phone;
mod saves;
mod screens;
mod server;
mod tab;

pub use browser::Browser;
pub use classroom::TEACHER;
pub use controls::FakeControl;
pub use input::Input;
pub use learner::{best, key_status, losing};
pub use network::{GUEST, HOST, Network};
pub use offers::Offers;
pub use relay::{Reason, Request, Side, Subscription, Token};
pub use saves::*;
pub use screens::*;
pub use tab::Tab;

pub use crate::app::{AnyData, Event};
pub use crate::bots::Level;
pub use crate::coach::*;
pub use crate::components::{BarEvent, Highlight, Layout, Picture, PlayerCard};
pub use crate::context::*;
pub use crate::navigation::*;
pub use crate::online::*;
pub use crate::players::*;
pub use crate::rules::{Length, Mark, Opening, Position, Square, Squares};
pub use crate::saves::{Save, Storage, Warning};
pub use crate::screens::book::Event as BookEvent;
pub use crate::screens::common::TaskEvent;
pub use crate::screens::drill::Event as DrillEvent;
pub use crate::screens::home::Event as HomeEvent;
pub use crate::screens::invitation::Event as InvitationEvent;
pub use crate::screens::lesson::Event as LessonEvent;
pub use crate::screens::moving::Bring;
pub use crate::screens::path::Event as PathEvent;
pub use crate::screens::play::{Control, Event as PlayEvent};
pub use crate::screens::projector::{Event as ProjectorEvent, Layer};
pub use crate::screens::pupil::Event as PupilEvent;
pub use crate::screens::record::{Event as RecordEvent, Whose};
pub use crate::screens::review::{Event as ReviewEvent, Reply};
pub use crate::screens::teachers::StartClass;
pub use crate::slug::Slug;
pub use crate::text::{Language, Msg};

/// The text of a file in `tests/fixtures`.
macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/", $name))
    };
}
pub(crate) use fixture;

/// Games that X opens, as the squares to tap.
pub const X_WINS: &str = "03142";
pub const O_WINS: &str = "031485";
pub const DRAW: &str = "048176253";

pub fn on_this_phone(length: Length) -> Settings {
    Settings { opponents: Opponents::Phone, length, ..Settings::default() }
}

/// One digit a move.
pub fn read_moves(digits: &str) -> impl Iterator<Item = Square> {
    digits.bytes().map(|digit| Square::ALL[usize::from(digit - b'0')])
}

pub fn write_moves(moves: impl Iterator<Item = Square>) -> String {
    moves.map(|square| square.index().to_string()).collect()
}

/// The browser has a subscription, whose address ends so.
pub fn subscribed(name: &str) -> Input {
    let endpoint = format!("https://push.example/{name}");
    let to = Subscription { endpoint, p256dh: "k".into(), auth: "a".into() };
    OnlineEvent::Notices(NoticeEvent::Subscribed(to)).into()
}

pub fn sounds(effects: Vec<Effect>) -> Vec<Sound> {
    let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
    effects.into_iter().filter_map(sound).collect()
}

/// What a screen reader is told.
pub fn announced(effects: Vec<Effect>) -> Vec<String> {
    let words = |effect| if let Effect::Announce(words) = effect { Some(words) } else { None };
    effects.into_iter().filter_map(words).collect()
}

/// Makes a property test try the same `cases` on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
