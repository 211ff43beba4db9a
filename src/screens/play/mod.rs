//! The one play screen, for every mode.

mod actions;
mod control;
mod data;
mod finale;
mod friend;
mod scoreboard;
#[cfg(test)]
pub mod tests;
mod update;
mod view;

pub use control::Control;
pub use data::Data;

use friend::FriendNews;
use leptos::prelude::{Callback, IntoView, ReadSignal};
use relay::Token;

use super::Screen;
use super::common::{NewMatch, Sharing};
use super::invitation::match_to_play;
use crate::components::{InviteEvent, Layout};
use crate::context::{Context, Delay, Effect, Report, Sound};
use crate::navigation::{Go, Route};
use crate::online::{Class, Presence, Reaction};
use crate::players::{Match, Mode, News, Table, Timer};
use crate::rules::Square;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Language;
use crate::words;

pub struct Play {
    source: Source,
    /// The match as the player last heard of it.
    shown: Match,
    hint: Option<HintDepth>,
    question: Option<Question>,
    /// The match is over, and its last board has been seen.
    shows_finale: bool,
    /// The latest change was a move, and not a return to a match that was already over.
    has_just_moved: bool,
    /// This match is a rematch in which two people have swapped marks.
    has_swapped: bool,
    /// Nobody has moved for so long that they have probably gone.
    is_idle: bool,
    sharing: Sharing,
    /// The player has asked to see the invite again, after their friend joined.
    shows_link: bool,
    friend: FriendNews,
}

/// Where the match is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Table(Table),
    /// The room on screen.
    Room,
    /// The class on screen.
    Class,
}

/// How much of a hint has been asked for.
#[derive(Clone, Copy, PartialEq)]
enum HintDepth {
    Idea,
    Square,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Replace(NewMatch),
    Leave,
    Withdraw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tap(Square),
    Press(Control),
    /// The Enter key, for the likely next step.
    GoOn,
    /// Yes or no, to the question that a button has asked.
    Answer(bool),
    LayFlat(bool),
    React(Reaction),
    /// The switch "Notify me".
    Notify(bool),
    Invite(InviteEvent),
    /// To another friend, who is waiting.
    GoTo(Token),
    /// Yes or no, to somebody who asks for the other seat.
    AllowPetition(bool),
}

impl Source {
    /// The match, as the latest tab or entry has left it.
    fn read(self, context: &mut Context) -> Option<Match> {
        match self {
            Self::Table(table) => context.device.read_match(table),
            Self::Room => match_to_play(context.online.room()?, &context.device),
            Self::Class => {
                context.online.class_mut()?.see_match();
                words::class::current_match(context.language(), context.online.class()?)
            }
        }
    }
}

impl Play {
    /// `None` if there is no match there.
    pub fn open(source: Source, context: &mut Context) -> Option<Self> {
        if source == Source::Table(Table::Bots) && source.read(context).is_none() {
            context.device.start_watching();
        }
        let mut play = Self {
            source,
            shown: source.read(context)?,
            hint: None,
            question: None,
            shows_finale: false,
            has_just_moved: false,
            has_swapped: false,
            is_idle: false,
            sharing: Sharing::default(),
            shows_link: false,
            friend: FriendNews::default(),
        };
        if play.shown.mode().opposing_bot().is_some() {
            context.emit(Effect::Wait(Delay::SolveGame));
        }
        if source == Source::Class && play.shown.series().moves().count() < 2 {
            context.play_sound(Sound::Friend);
        }
        play.tell(News::GameBegan, context);
        Some(play)
    }

    /// The class that the match is in, if it is in one.
    fn class<'a>(&self, context: &'a Context) -> Option<&'a Class> {
        context.online.class().filter(|_| self.source == Source::Class)
    }

    /// Whether it is a pupil's, and has nothing left to play or to see.
    fn is_done_in_class(&self) -> bool {
        self.source == Source::Class && (self.shown.result().is_some() || self.shown.is_paused())
    }

    #[cfg(test)]
    pub fn shown(&self) -> &Match {
        &self.shown
    }
}

impl Screen for Play {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        self.handle(event, context);
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        match report {
            Report::Elapsed(timer) => self.act(timer.action, context),
            Report::Waited(Delay::Finale) => self.show_finale(context),
            Report::Waited(Delay::NextMatch) if !context.device.is_hidden => {
                self.press(Control::NextMatch, context)
            }
            Report::Waited(Delay::Idle) => self.is_idle = true,
            // Nobody saw what happened meanwhile.
            Report::Woke => self.start_waits(context),
            _ => self.sharing.hear(report, context),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        // The room has closed, or the match's save has been removed.
        if self.source.read(context).is_none() {
            return context.go(Go::Replace(context.history.route()));
        }
        self.catch_up(context);
        if let Some(room) = context.online.room().map(|room| room.id()) {
            self.sharing.lead_to(&Route::Room(room).fragment(), context);
            if self.friend.follow(context) {
                self.show_link(false);
            }
        }
        if self.shown.result().is_some()
            && self.source != Source::Table(Table::Bots)
            && !context.device.is_hidden
        {
            if let Source::Table(table) = self.source {
                context.device.see_result(table);
            }
            context.device.change_phone(|phone| phone.has_played = true);
        }
    }

    fn timer(&self) -> Option<Timer> {
        self.shown.timer()
    }

    /// While somebody watches, or waits for another's move.
    fn keeps_awake(&self, context: &Context) -> bool {
        let thinker = self.shown.mover().filter(|_| !self.is_idle);
        match self.shown.mode() {
            Mode::Bot { .. } => false,
            Mode::Watch { .. } => self.timer().is_some(),
            Mode::Phone { .. } => thinker.is_some(),
            Mode::Online { you } => {
                let Some(room) = context.online.room() else { return false };
                let is_here = |mark| room.presence(room.side_of(mark)) == Presence::Here;
                thinker != you && thinker.is_some_and(is_here)
            }
        }
    }

    fn has_layer(&self) -> bool {
        self.question.is_some() || self.shows_link
    }

    fn close_layer(&mut self, _: &mut Context) {
        if self.question.take().is_none() {
            self.show_link(false);
        }
    }

    fn data(&self, context: &Context) -> Data {
        data::of(self, context)
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::play(data, send)
    }

    fn speech(data: &Data, _: Language) -> Vec<String> {
        let status = &data.status;
        match data.layout {
            // Its move comes too soon for a sentence.
            _ if data.is_bot_thinking => Vec::new(),
            // There the detail changes with each message sent.
            Layout::Online => vec![status.headline.clone()],
            Layout::Upright | Layout::Flat | Layout::Inviting => {
                vec![status.headline.clone(), status.detail.clone()]
            }
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        tests::offers(data)
    }
}
