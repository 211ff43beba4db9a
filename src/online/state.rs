//! Where a room's play stands, after some of its log. Every honest reader passes over the same junk,
//! and so reaches the same state.

use std::collections::BTreeMap;

use relay::{Cursor, Side};
use serde::{Deserialize, Serialize};

use super::{Body, Moment, Reaction};
use crate::players::{Face, PlayerId, Settings, Wins};
use crate::rules::{Format, Mark, Series, SeriesOutcome, Square};
use crate::slug::Slug;

/// Two apps can play each other only if they replay a log alike.
const RULES_VERSION: &str = "1";

/// How many moves a reaction outlasts. That is as many as its sender can make alone, so a friend
/// who is away still finds it.
const REACTION_MOVES: u32 = 2;

/// No two friends have had more rooms, and it bounds what a modified app can have saved.
const MOST_EARLIER_ROOMS: usize = 500;

/// What the host chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub host_mark: Mark,
    pub format: Format,
}

impl Setup {
    pub fn of(settings: Settings) -> Self {
        Self { host_mark: settings.mark, format: settings.format() }
    }

    /// `None` for rules that this release does not know.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        let [RULES_VERSION, mark, length, opening, ..] = words[..] else { return None };
        let format =
            Format { length: Slug::from_slug(length)?, opening: Slug::from_slug(opening)? };
        Some(Self { host_mark: Slug::from_slug(mark)?, format })
    }

    pub fn text(self) -> String {
        let Format { length, opening } = self.format;
        format!("{RULES_VERSION} {} {} {}", self.host_mark.slug(), length.slug(), opening.slug())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// The entries that it has had.
    pub cursor: Cursor,
    /// The index of the latest that was a move, an offer or an answer to one.
    pub latest_deed: u32,
    /// In the first match.
    pub host_mark: Mark,
    /// How many matches came before this one.
    pub round: u32,
    pub series: Series,
    pub offer: Option<Offer>,
    pub left_by: Option<Side>,
    pub host: Sitter,
    pub guest: Sitter,
    /// What the two have said of their other rooms, as the host would say it.
    pub earlier_wins: BTreeMap<u32, Wins>,
}

/// Of a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    pub number: u32,
    /// The other has said no. They can still change their mind.
    pub is_declined: bool,
}

/// What a seat keeps from one match to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub id: Option<PlayerId>,
    pub face: Option<Face>,
    pub name: String,
    pub clues: Vec<u32>,
    /// The latest.
    pub reaction: Option<(Reaction, Moment)>,
    /// Not counting the present match.
    pub matches_won: u32,
    /// How much of the log is theirs, junk and all.
    pub entries: u32,
    pub bytes: u32,
}

impl RoomState {
    pub fn new(setup: Setup) -> Self {
        Self {
            cursor: Cursor::default(),
            latest_deed: 0,
            host_mark: setup.host_mark,
            round: 0,
            series: Series::new(setup.format),
            offer: None,
            left_by: None,
            host: Sitter::default(),
            guest: Sitter::default(),
            earlier_wins: BTreeMap::new(),
        }
    }

    pub fn setup(&self) -> Setup {
        Setup { host_mark: self.host_mark, format: self.series.format() }
    }

    /// The marks swap with each rematch, so that friends share the extra opening.
    pub fn mark_of(&self, side: Side) -> Mark {
        let is_swapped = self.round % 2 == 1;
        if is_swapped == (side == Side::Host) { !self.host_mark } else { self.host_mark }
    }

    pub fn side_of(&self, mark: Mark) -> Side {
        if self.mark_of(Side::Host) == mark { Side::Host } else { Side::Guest }
    }

    pub fn is_turn_of(&self, side: Side) -> bool {
        self.series.current().position().turn() == Some(self.mark_of(side))
    }

    pub fn sitter(&self, side: Side) -> &Sitter {
        match side {
            Side::Host => &self.host,
            Side::Guest => &self.guest,
        }
    }

    pub fn sitter_mut(&mut self, side: Side) -> &mut Sitter {
        match side {
            Side::Host => &mut self.host,
            Side::Guest => &mut self.guest,
        }
    }

    /// A player who has not said gets a standard face that the other does not have.
    pub fn face_of(&self, side: Side) -> Face {
        let [standard, spare] = [side, !side].map(|side| Face::STANDARD[side.index()]);
        let is_taken = self.sitter(!side).face == Some(standard);
        self.sitter(side).face.unwrap_or(if is_taken { spare } else { standard })
    }

    pub fn moment(&self) -> Moment {
        Moment { round: self.round, moves: self.series.moves().count() as u32 }
    }

    /// The first game of this match that lacks a move which `earlier` had, as after a restore.
    pub fn falls_short_of(&self, earlier: &Self) -> Option<usize> {
        if self.round != earlier.round {
            return (self.round < earlier.round).then(|| self.series.games().len() - 1);
        }
        let mut games = self.series.games().iter().zip(earlier.series.games());
        games.position(|(now, then)| !now.moves().starts_with(then.moves()))
    }

    /// The reaction that is on show.
    pub fn reaction(&self, side: Side) -> Option<(Reaction, Moment)> {
        let now = self.moment();
        let is_fresh =
            |then: Moment| then.round == now.round && now.moves <= then.moves + REACTION_MOVES;
        self.sitter(side).reaction.filter(|&(_, then)| is_fresh(then))
    }

    /// Each player has one reaction for each move.
    pub fn may_react(&self, side: Side, moment: Moment) -> bool {
        moment <= self.moment() && self.sitter(side).reaction.is_none_or(|(_, last)| last < moment)
    }

    /// The matches won in this room, as `side` would say it.
    pub fn wins(&self, side: Side) -> Wins {
        let won = |side| {
            let has_won = self.series.outcome() == Some(SeriesOutcome::Won(self.mark_of(side)));
            self.sitter(side).matches_won.saturating_add(has_won.into())
        };
        Wins { own: won(side), theirs: won(!side) }
    }

    /// The same, in their other rooms.
    pub fn earlier_wins(&self, side: Side) -> BTreeMap<u32, Wins> {
        let mut rooms = self.earlier_wins.clone();
        rooms.values_mut().for_each(|wins| *wins = as_host(side, *wins));
        rooms
    }

    /// The body that plays `square` now.
    pub fn move_to(&self, square: Square) -> Body {
        let game = self.series.games().len() as u32 - 1;
        let number = self.series.current().moves().len() as u32;
        Body::Move { round: self.round, game, number, square }
    }

    /// Takes the log's next entry.
    pub fn push(&mut self, side: Side, text: &str) {
        if let Some(body) = Body::parse(text)
            && self.apply(side, &body)
            && !body.is_about_players()
            && !matches!(body, Body::React(..))
        {
            self.latest_deed = self.cursor.0;
        }
        self.cursor = self.cursor.after(side, text);
        let sitter = self.sitter_mut(side);
        sitter.entries += 1;
        sitter.bytes += text.len() as u32;
    }

    /// Does what `body` says, if `side` may do it now. True if that changed anything.
    pub fn apply(&mut self, side: Side, body: &Body) -> bool {
        match *body {
            _ if self.left_by.is_some() => false,
            Body::Move { square, .. } => {
                self.is_turn_of(side)
                    && *body == self.move_to(square)
                    && self.series.play(square).is_ok()
            }
            Body::Rematch { round } | Body::Offer { round, .. } | Body::Decline { round, .. } => {
                round == self.round && self.series.outcome().is_some() && self.bargain(side, body)
            }
            Body::Leave => self.left_by.replace(side).is_none(),
            Body::React(reaction, moment) => {
                let may = self.may_react(side, moment);
                if may {
                    self.sitter_mut(side).reaction = Some((reaction, moment));
                }
                may
            }
            Body::Player { id, face, ref name } => self.introduce(side, id, face, name),
            Body::Face(face) => {
                let is_free = self.host.face != Some(face) && self.guest.face != Some(face);
                if is_free {
                    self.sitter_mut(side).face = Some(face);
                }
                is_free
            }
            Body::Clues(ref clues) => {
                std::mem::replace(&mut self.sitter_mut(side).clues, clues.clone()) != *clues
            }
            Body::Won(ref rooms) => {
                let raised =
                    rooms.iter().filter(|&&(room, wins)| self.raise(room, as_host(side, wins)));
                raised.count() > 0
            }
        }
    }

    /// `body` is about a rematch of this match, which is over.
    fn bargain(&mut self, side: Side, body: &Body) -> bool {
        let fresh = |number| Some(Offer { by: side, number, is_declined: false });
        match (body, self.offer) {
            (Body::Rematch { .. }, None) => self.offer = fresh(1),
            (&Body::Offer { number, .. }, Some(old))
                if number.checked_sub(1) == Some(old.number) =>
            {
                self.offer = fresh(number);
            }
            // Two fresh offers that cross are an agreement.
            (&Body::Offer { number, .. }, Some(old)) if old.by != side && number == old.number => {
                self.begin_rematch();
            }
            (Body::Rematch { .. }, Some(old)) if old.by != side => self.begin_rematch(),
            (&Body::Decline { offer, .. }, Some(old))
                if old.by != side && offer == old.number && !old.is_declined =>
            {
                self.offer = Some(Offer { is_declined: true, ..old });
            }
            _ => return false,
        }
        true
    }

    fn introduce(&mut self, side: Side, id: PlayerId, face: Face, name: &str) -> bool {
        let old = self.sitter(side).clone();
        let mut new = Sitter { id: Some(id), face: Some(face), name: name.into(), ..old.clone() };
        // What was said before was of another pair.
        if old.id.is_some_and(|old| old != id) {
            new.clues.clear();
            self.earlier_wins.clear();
        }
        *self.sitter_mut(side) = new;
        *self.sitter(side) != old
    }

    /// True if `wins` is more than had been said of `room`.
    fn raise(&mut self, room: u32, wins: Wins) -> bool {
        let said = self.earlier_wins.get(&room).copied().unwrap_or_default();
        let is_more = said.max(wins) != said && self.earlier_wins.len() < MOST_EARLIER_ROOMS;
        if is_more {
            self.earlier_wins.insert(room, said.max(wins));
        }
        is_more
    }

    fn begin_rematch(&mut self) {
        let start = Moment { round: self.round + 1, moves: 0 };
        for side in Side::ALL {
            let (won, on_show) = (self.wins(side).own, self.reaction(side));
            let sitter = self.sitter_mut(side);
            sitter.matches_won = won;
            // One that is on show stays on show.
            sitter.reaction = on_show.map(|(reaction, _)| (reaction, start)).or(sitter.reaction);
        }
        self.round = start.round;
        self.series = Series::new(self.series.format());
        self.offer = None;
    }
}

/// Turns what `side` says into what the host would, and back.
fn as_host(side: Side, wins: Wins) -> Wins {
    if side == Side::Host { wins } else { wins.turned() }
}
