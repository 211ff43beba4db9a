//! A class: one room with a seat for the teacher and one for each pupil. A tab follows at most one.

mod absences;
mod body;
mod code;
mod following;
mod mistakes;
mod pair;
mod pairing;
mod saved;
mod state;
#[cfg(test)]
mod tests;

use absences::Absences;
use body::Body;
pub use code::{code_in_link, is_part_of_code, typed_code};
use following::Following;
use mistakes::Mistakes;
pub use pair::{CutShort, Pair};
use relay::{Code, Request, SeatNumber, Token};
pub use saved::SavedClass;
pub use state::{ClassState, Pupil};

use super::{Presence, Problem, Setup};
use crate::coach::Cause;
use crate::players::{Action, Device, Match, Move, News, Person, Slot};
use crate::rules::{Mark, Position};
use crate::saves::{Saved, Saves};

/// One tab's side of it.
pub struct Class {
    /// `None` until the relay has made the class.
    code: Option<Code>,
    /// Who is at the tab, unless this browser is the teacher's.
    pupil: Option<Slot>,
    /// `None` for somebody who has only looked.
    data: Option<SavedClass>,
    saved: Option<Saved<SavedClass>>,
    /// The pupil's own, once all that is pending has arrived.
    pair: Option<Pair>,
    following: Following,
    mistakes: Mistakes,
}

impl Class {
    /// The class with `code`, as this browser's teacher or else its present player knows it.
    pub(super) fn find(code: Code, device: &mut Device) -> Self {
        SavedClass::remove_expired(device);
        let is_taught = device.saves.text(&SavedClass::key(code, None)).is_some();
        let mut class = Self::new(Some(code), (!is_taught).then(|| device.player()));
        class.read_save(&mut device.saves);
        class
    }

    /// A new class, of which this browser is the teacher.
    pub(super) fn create(setup: Setup, device: &mut Device) -> Self {
        let mut class = Self::new(None, None);
        class.following.create = Some(setup);
        class.take_secret(Token::from_fn(&mut || device.random()), device);
        class
    }

    fn new(code: Option<Code>, pupil: Option<Slot>) -> Self {
        let (following, mistakes) = Default::default();
        Self { code, pupil, data: None, saved: None, pair: None, following, mistakes }
    }

    pub fn code(&self) -> Option<Code> {
        self.code
    }

    pub fn is_teacher(&self) -> bool {
        self.pupil.is_none()
    }

    /// Whether it is no longer the view of whoever is at the tab.
    pub(super) fn is_anothers(&self, device: &Device) -> bool {
        self.pupil.is_some_and(|pupil| pupil != device.player())
    }

    /// Once the whole log has come.
    pub fn state(&self) -> Option<&ClassState> {
        self.following.state.as_ref().filter(|_| self.following.is_whole)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.following.problem
    }

    /// Whether newcomers are refused, or will be once the relay has heard.
    pub fn is_closed(&self) -> bool {
        let order = |order: &Request| {
            if let Request::Close { closed, .. } = *order { Some(closed) } else { None }
        };
        self.following.orders.iter().find_map(order).unwrap_or(self.following.is_closed)
    }

    pub fn is_removed(&self) -> bool {
        self.following.is_removed
    }

    /// Whether the player has asked for a seat, and perhaps been given one.
    pub fn has_joined(&self) -> bool {
        self.data.is_some()
    }

    pub fn own_pupil(&self) -> Option<&Pupil> {
        self.state()?.pupil(self.following.seat?)
    }

    pub fn presence(&self, seat: SeatNumber) -> Presence {
        match self.state().and_then(|state| state.pupil(seat)) {
            Some(pupil) if pupil.is_away => Presence::Left,
            _ if matches!(self.problem(), Some(Problem::Unreachable(_))) => Presence::Unknown,
            _ if self.following.present.contains(seat) => Presence::Here,
            _ => Presence::Away,
        }
    }

    pub fn commonest_mistake(&self) -> Option<(Cause, Position)> {
        self.mistakes.commonest()
    }

    /// The pupil's own, until they are ready for another.
    pub fn pair(&self) -> Option<&Pair> {
        self.pair.as_ref()
    }

    /// That pair's. `person` says what each is called.
    pub fn current_match(&self, person: impl Fn(&Pupil) -> Person) -> Option<Match> {
        let (pair, state) = (self.pair()?, self.state()?);
        let you = pair.mark_of(self.following.seat?);
        let person = |mark: Mark| state.pupil(pair.seat_of(mark)).map(&person);
        let people = [person(you)?, person(!you)?];
        let current = Match::online(
            pair.number,
            Some(you),
            people,
            pair.series.clone(),
            pair.cut_short.is_some(),
        );
        let (number, game) = self.data.as_ref()?.showing;
        Some(current.showing_game(if number == pair.number { game } else { 0 }))
    }

    /// The player at the tab, if they have a seat and the class has yet to end.
    pub fn player_in_it(&self) -> Option<Slot> {
        let goes_on = self.state().is_some_and(|state| !state.is_over());
        self.pupil.filter(|_| goes_on && self.own_pupil().is_some() && !self.is_removed())
    }

    /// Whether a match has begun that the pupil has yet to see.
    pub fn is_calling(&self) -> bool {
        self.pair()
            .zip(self.data.as_ref())
            .is_some_and(|(pair, data)| data.showing.0 != pair.number)
    }

    pub fn is_sending_move(&self) -> bool {
        self.data
            .iter()
            .flat_map(|data| &data.pending)
            .any(|body| matches!(body, Body::Move { .. }))
    }

    pub fn join(&mut self, device: &mut Device) {
        if let Some(room) = self.following.room.filter(|_| !self.has_joined()) {
            self.take_secret(room, device);
        }
    }

    /// The pupil has the match on screen.
    pub fn see_match(&mut self) {
        if let Some((pair, data)) = self.pair.as_ref().zip(self.data.as_mut())
            && data.showing.0 != pair.number
        {
            data.showing = (pair.number, 0);
        }
    }

    /// Queues `action` in `current` for the log, and says what the screen should show of it at once.
    pub fn act(&mut self, action: Action, current: &Match) -> Option<News> {
        let (pair, data) = self.pair.as_ref().zip(self.data.as_mut())?;
        match action {
            Action::Tap(square) if current.playable().contains(square) => {
                self.say(pair.move_to(square));
                Some(News::Placed(Move {
                    before: current.game().position(),
                    square,
                    was_hinted: false,
                }))
            }
            Action::NextGame if current.has_next_game() => {
                data.showing = (pair.number, current.showing() + 1);
                Some(News::GameBegan)
            }
            _ => None,
        }
    }

    /// The pupil is done with their match, if it is over.
    pub fn get_ready(&mut self) {
        if let Some(pupil) = self.own_pupil() {
            self.say(Body::Ready(pupil.matches));
        }
    }

    pub fn set_pairing(&mut self, is_on: bool) {
        self.say(Body::Pairing(is_on));
    }

    pub fn end_match(&mut self, pair: u32) {
        self.say(Body::End(pair));
    }

    pub fn remove(&mut self, seat: SeatNumber) {
        self.following.orders.push(Request::Remove { room: self.following.room, seat });
    }

    pub fn set_closed(&mut self, closed: bool) {
        self.following.orders.retain(|order| !matches!(order, Request::Close { .. }));
        self.following.orders.push(Request::Close { room: self.following.room, closed });
    }

    /// Takes up what another tab has saved.
    pub(super) fn read_save(&mut self, saves: &mut Saves) {
        let Some(code) = self.code else { return };
        let saved =
            self.saved.get_or_insert_with(|| Saved::new(&SavedClass::key(code, self.pupil)));
        if saved.read(saves)
            && let Some(data) = saved.get()
        {
            self.following.room = Some(data.room);
            self.data = Some(data.clone());
            self.derive();
        }
    }

    /// Follows every event. A pupil says who they are, and that they are free, without being asked.
    fn settle(&mut self, device: &mut Device) {
        match self.own_pupil().filter(|_| !device.is_hidden && self.pair.is_none()) {
            Some(Pupil { face: None, .. }) => {
                self.say(Body::Pupil { face: device.face(), name: device.profile().name.clone() });
            }
            Some(_) => self.get_ready(),
            None => {}
        }
        if self.saved.is_none() {
            self.read_save(&mut device.saves);
        }
        if let Some((saved, data)) = self.saved.as_mut().zip(self.data.as_mut())
            && saved.get() != Some(data)
        {
            data.used = device.now();
            saved.set(&mut device.saves, data.clone());
        }
    }

    fn take_secret(&mut self, room: Token, device: &mut Device) {
        let secret = Token::from_fn(&mut || device.random());
        self.following.room = Some(room);
        self.data =
            Some(SavedClass { room, secret, pending: Vec::new(), showing: (0, 0), used: 0 });
    }

    /// It is dropped at once unless it would count.
    fn say(&mut self, body: Body) {
        if let Some(data) = self.data.as_mut().filter(|data| !data.pending.contains(&body)) {
            data.pending.push(body);
            self.derive();
        }
    }

    /// Drops each pending body that is done or can no longer be, and applies the rest to the pair.
    fn derive(&mut self) {
        let Following { state: Some(state), seat: Some(seat), is_whole: true, .. } =
            &self.following
        else {
            return self.pair = None;
        };
        let mut pair = state.pair_of(*seat).cloned();
        if let Some(SavedClass { pending, .. }) = &mut self.data {
            pending.retain(|body| match (body, &mut pair) {
                (Body::Move { .. }, Some(pair)) => pair.play(*seat, body),
                // It may follow a last move that is still on its way.
                (&Body::Ready(matches), Some(pair)) => {
                    !pair.is_playing()
                        && state.pupil(*seat).is_some_and(|pupil| pupil.matches == matches)
                }
                _ => state.would_count(*seat, body),
            });
            pair.take_if(|_| pending.iter().any(|body| matches!(body, Body::Ready(_))));
        }
        self.pair = pair;
    }
}
