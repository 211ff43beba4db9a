//! The list of screens, and which of them each route opens.

use leptos::prelude::*;

use crate::context::{Context, Report};
use crate::navigation::{Go, Route};
use crate::online::Class;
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
use crate::screens::projector::Projector;
use crate::screens::pupil::Pupil;
use crate::screens::puzzle::Puzzle;
use crate::screens::puzzles::Puzzles;
use crate::screens::record::Record;
use crate::screens::review::Review;
use crate::screens::share::Share;
use crate::screens::teachers::Teachers;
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
            Route::Class(Some(code)) if context.online.class().is_some_and(Class::is_teacher) => {
                Self::Projector(Projector::open(code))
            }
            Route::Class(_) => {
                play(Source::Class, context).unwrap_or(Self::Pupil(Pupil::default()))
            }
            Route::CutInvite => Self::Invitation(Invitation),
            // A review is not saved, so after a reload the way is back to its match.
            Route::Review(game) => {
                Self::Review(game.and_then(|game| Review::open(game, context)).ok_or(Go::Back)?)
            }
            Route::Lessons => Self::Lessons(Lessons),
            Route::Lesson(lesson) => Self::Lesson(Lesson::open(lesson)),
            Route::Teachers => Self::Teachers(Teachers::open(context)),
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

/// False if `signal` already held `value`, so that nothing is drawn again.
pub fn set_if_new<T: PartialEq + 'static>(signal: &ArcRwSignal<T>, value: T) -> bool {
    let is_new = *signal.read_untracked() != value;
    if is_new {
        signal.set(value);
    }
    is_new
}

/// Keeps `work` in a function of its own. A browser compiles a function whole at its first call, so with
/// every screen's code inlined into one, a launch would wait for all of it.
#[inline(never)]
pub fn apart<R>(work: impl FnOnce() -> R) -> R {
    work()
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
                    $((Self::$name(screen), AnyEvent::$name(event)) => apart(|| screen.update(event, context)),)+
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
                match self { $(Self::$name(screen) => apart(|| AnyData::$name(screen.data(context).into())),)+ }
            }
        }

        /// What the markup of the screen on show follows.
        #[derive(Clone)]
        pub enum AnySignal {
            $($name(ArcRwSignal<<$name as Screen>::Data>),)+
        }

        impl AnySignal {
            /// Says whether `data` was new, or gives it back if it is another screen's.
            pub fn show(&self, data: AnyData) -> Result<bool, AnyData> {
                match (self, data) {
                    $((Self::$name(signal), AnyData::$name(data)) => Ok(set_if_new(signal, *data)),)+
                    (_, data) => Err(data),
                }
            }

            pub fn view(&self, send: Callback<AnyEvent>) -> AnyView {
                match self {
                    $(Self::$name(signal) => {
                        let send = Callback::new(move |event| send.run(AnyEvent::$name(event)));
                        apart(|| $name::view(signal.read_only().into(), send).into_any())
                    })+
                }
            }
        }

        impl AnyData {
            pub fn speech(&self, language: Language) -> Vec<String> {
                match self { $(Self::$name(data) => $name::speech(data, language),)+ }
            }

            /// A signal of its own kind that holds it.
            pub fn into_signal(self) -> AnySignal {
                match self { $(Self::$name(data) => AnySignal::$name(ArcRwSignal::new(*data)),)+ }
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
    Projector, Pupil, Puzzle, Puzzles, Record, Review, Share, Teachers, Worksheet,
}
