//! The list of screens, and which of them each route opens.

use leptos::prelude::*;

use super::root::OnShow;
use crate::screens::teachers::Teachers;
use crate::context::{Context, Report};
use crate::navigation::{Go, Route};
use crate::players::{Table, Timer};
use crate::screens::Screen;
use crate::screens::book::Book;
use crate::screens::certificate::Certificate;
use crate::screens::clear::Clear;
use crate::screens::drill::Drill;
use crate::screens::home::Home;
use crate::screens::invitation::Invitation;
use crate::screens::lesson::Lesson;
use crate::screens::lessons::Lessons;
use crate::screens::moving::Moving;
use crate::screens::path::Path;
use crate::screens::picker::Picker;
use crate::screens::play::{Play, Source};
use crate::screens::puzzle::Puzzle;
use crate::screens::puzzles::Puzzles;
use crate::screens::record::Record;
use crate::screens::review::Review;
use crate::screens::share::Share;
use crate::screens::worksheet::Worksheet;
use crate::text::Language;

impl AnyScreen {
    /// The screen for `route`, or else the way on from a route that has nothing to show.
    pub fn open(route: Route, context: &mut Context) -> Result<Self, Go> {
        let play = |source, context| Play::open(source, context).map(Self::Play);
        Ok(match route {
            Route::Home => Self::Home(Home::open(context)),
            Route::Play => {
                let table = context.device.last_table();
                play(Source::Table(table), context).ok_or(Go::Replace(Route::Home))?
            }
            Route::Resume(faces) => {
                let [first, second] = faces.map(|face| context.device.roster.slot_of(face));
                context.device.sit_at(Table::new(first, second));
                return Err(Go::Replace(Route::Play));
            }
            Route::Watch => play(Source::Table(Table::Bots), context).ok_or(Go::Back)?,
            Route::Room(_) => play(Source::Room, context).unwrap_or(Self::Invitation(Invitation)),
            Route::CutInvite => Self::Invitation(Invitation),
            // A review is not saved, so after a reload the way is back to its match.
            Route::Review(game) => {
                Self::Review(game.and_then(|game| Review::open(game, context)).ok_or(Go::Back)?)
            }
            Route::Lessons => Self::Lessons(Lessons),
            Route::Lesson(lesson) => Self::Lesson(Lesson::open(lesson)),
            Route::Teachers => Self::Teachers(Teachers),
Route::Puzzles => Self::Puzzles(Puzzles),
            Route::Puzzle(puzzle) => Self::Puzzle(Puzzle::open(puzzle)),
            Route::Worksheet(rung) => Self::Worksheet(Worksheet(rung)),
            Route::Book(sketch) => Self::Book(Book::open(sketch)),
            Route::Share(shared) => Self::Share(Share::open(shared)),
            Route::Path => Self::Path(Path::default()),
            Route::Certificate => Self::Certificate(Certificate),
            Route::Drill(deck) => Self::Drill(Drill::open(deck, context)),
            Route::Record => Self::Record(Record::default()),
            Route::Clear => Self::Clear(Clear::default()),
            Route::Picker(picking) => Self::Picker(Picker(picking)),
            Route::MovingLink => Self::Moving(Moving::open(context)),
        })
    }
}

/// Makes an enum each of the screens' states, events and data, and passes each call of [`Screen`]
/// on to whichever is on show.
macro_rules! screens {
    ($($name:ident),+ $(,)?) => {
        pub enum AnyScreen {
            $($name($name),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyEvent {
            $($name(<$name as Screen>::Event),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyData {
            $($name(Box<<$name as Screen>::Data>),)+
        }

        impl AnyScreen {
            pub fn update(&mut self, event: AnyEvent, context: &mut Context) {
                match (self, event) {
                    $((Self::$name(screen), AnyEvent::$name(event)) => screen.update(event, context),)+
                    // A second tap, after its screen has gone.
                    _ => {}
                }
            }

            pub fn hear(&mut self, report: Report, context: &mut Context) {
                match self { $(Self::$name(screen) => screen.hear(report, context),)+ }
            }

            pub fn follow(&mut self, context: &mut Context) {
                match self { $(Self::$name(screen) => screen.follow(context),)+ }
            }

            pub fn has_layer(&self) -> bool {
                match self { $(Self::$name(screen) => screen.has_layer(),)+ }
            }

            pub fn close_layer(&mut self, context: &mut Context) {
                match self { $(Self::$name(screen) => screen.close_layer(context),)+ }
            }

            pub fn timer(&self) -> Option<Timer> {
                match self { $(Self::$name(screen) => screen.timer(),)+ }
            }

            pub fn keeps_awake(&self, context: &Context) -> bool {
                match self { $(Self::$name(screen) => screen.keeps_awake(context),)+ }
            }

            pub fn waits_underneath(&self) -> bool {
                match self { $(Self::$name(_) => $name::WAITS_UNDERNEATH,)+ }
            }

            pub fn data(&self, context: &Context) -> AnyData {
                match self { $(Self::$name(screen) => AnyData::$name(screen.data(context).into()),)+ }
            }
        }

        impl AnyData {
            pub fn speech(&self, language: Language) -> Vec<String> {
                match self { $(Self::$name(data) => $name::speech(data, language),)+ }
            }

            /// The markup of the screen in `shown`, which then follows it.
            pub fn view(shown: RwSignal<OnShow>, send: Callback<AnyEvent>) -> AnyView {
                match shown.with_untracked(|shown| shown.data.clone()) {
                    $(Self::$name(_) => {
                        let data = Memo::new(move |_| match &shown.read().data {
                            Self::$name(data) => Clone::clone(&**data),
                            _ => unreachable!("each kind of screen has its own signal"),
                        });
                        let send = Callback::new(move |event| send.run(AnyEvent::$name(event)));
                        $name::view(data.into(), send).into_any()
                    })+
                }
            }

            #[cfg(test)]
            pub fn offers(&self) -> crate::tests::Offers<AnyEvent> {
                match self { $(Self::$name(data) => $name::offers(data).map(AnyEvent::$name),)+ }
            }
        }
    };
}

screens! {
    Book, Certificate, Clear, Drill, Home, Invitation, Lesson, Lessons, Moving, Path, Picker, Play,
    Puzzle, Puzzles, Record, Review, Share, Teachers,
    Worksheet,
}
