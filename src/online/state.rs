use relay::{Log, Side};

use super::Reaction;
use super::action::{Moment, RoomAction};
use crate::players::Face;
use crate::rules::{Format, Mark, Series, SeriesOutcome, Square};
use crate::slug::Slug;

/// Two apps can play each other only if they replay a log alike.
const RULES_VERSION: &str = "1";

/// How many moves a reaction outlasts. That is as many as its sender can make alone, so a friend
/// who is away still finds it.
const REACTION_MOVES: usize = 2;

/// What the host chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub host_mark: Mark,
    pub format: Format,
}

impl Setup {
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

/// Where a room's play stands.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    pub setup: Setup,
    /// How many matches came before this one.
    pub round: usize,
    pub series: Series,
    pub rematch_offered_by: Option<Side>,
    /// The other has said no. They can still change their mind.
    pub is_rematch_declined: bool,
    pub left_by: Option<Side>,
    /// The host's, then the guest's.
    pub people: [Person; 2],
}

/// What a seat keeps from one match to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Person {
    /// An older app never says.
    pub face: Option<Face>,
    /// The latest.
    pub reaction: Option<(Reaction, Moment)>,
    /// Not counting the present match.
    pub matches_won: u32,
}

impl RoomState {
    pub fn new(setup: Setup, round: usize) -> Self {
        Self {
            setup,
            round,
            series: Series::new(setup.format),
            rematch_offered_by: None,
            is_rematch_declined: false,
            left_by: None,
            people: Default::default(),
        }
    }

    /// Every honest reader passes over the same junk, and so reaches the same state.
    pub fn replay(setup: Setup, log: &Log) -> Self {
        let mut state = Self::new(setup, 0);
        for (side, body) in log.entries() {
            if let Some(action) = RoomAction::parse(body) {
                state.apply(side, action);
            }
        }
        state
    }

    /// The marks swap with each rematch, so that friends share the extra opening.
    pub fn mark_of(&self, side: Side) -> Mark {
        let is_swapped = self.round % 2 == 1;
        let host_mark = if is_swapped { !self.setup.host_mark } else { self.setup.host_mark };
        match side {
            Side::Host => host_mark,
            Side::Guest => !host_mark,
        }
    }

    pub fn side_of(&self, mark: Mark) -> Side {
        if self.mark_of(Side::Host) == mark { Side::Host } else { Side::Guest }
    }

    pub fn is_turn_of(&self, side: Side) -> bool {
        self.series.current().position().turn() == Some(self.mark_of(side))
    }

    pub fn person(&self, side: Side) -> Person {
        self.people[side.index()]
    }

    /// A player who has not said gets a standard face that the other does not have.
    pub fn face_of(&self, side: Side) -> Face {
        let [standard, spare] = [side, !side].map(|side| Face::STANDARD[side.index()]);
        let is_taken = self.person(!side).face == Some(standard);
        self.person(side).face.unwrap_or(if is_taken { spare } else { standard })
    }

    pub fn moment(&self) -> Moment {
        Moment { round: self.round, moves: self.series.moves().count() }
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
    pub fn reaction(&self, side: Side) -> Option<Reaction> {
        let (reaction, then) = self.person(side).reaction?;
        let now = self.moment();
        (then.round == now.round && now.moves <= then.moves + REACTION_MOVES).then_some(reaction)
    }

    /// Each player has one reaction for each move.
    pub fn may_react(&self, side: Side, moment: Moment) -> bool {
        moment <= self.moment() && self.person(side).reaction.is_none_or(|(_, last)| last < moment)
    }

    pub fn matches_won(&self, side: Side) -> u32 {
        let has_won = self.series.outcome() == Some(SeriesOutcome::Won(self.mark_of(side)));
        self.person(side).matches_won + u32::from(has_won)
    }

    /// The action that plays `square` now.
    pub fn move_to(&self, square: Square) -> RoomAction {
        let game = self.series.games().len() - 1;
        let number = self.series.current().moves().len();
        RoomAction::Move { round: self.round, game, number, square }
    }

    /// Does `action` if `side` may do it now. True if it was done.
    pub fn apply(&mut self, side: Side, action: RoomAction) -> bool {
        if self.left_by.is_some() {
            return false;
        }
        match action {
            RoomAction::Move { square, .. } => {
                return self.is_turn_of(side)
                    && action == self.move_to(square)
                    && self.series.play(square).is_ok();
            }
            RoomAction::Rematch { round }
                if round != self.round || self.series.outcome().is_none() =>
            {
                return false;
            }
            RoomAction::Rematch { .. } => match self.rematch_offered_by {
                None => self.rematch_offered_by = Some(side),
                Some(offerer) if offerer == side => return false,
                Some(_) => self.begin_rematch(),
            },
            RoomAction::Decline { round } => {
                let is_open = self.rematch_offered_by == Some(!side) && !self.is_rematch_declined;
                self.is_rematch_declined |= is_open && round == self.round;
                return is_open && round == self.round;
            }
            RoomAction::Leave => self.left_by = Some(side),
            RoomAction::Face(face)
                if self.people.iter().any(|person| person.face == Some(face)) =>
            {
                return false;
            }
            RoomAction::Face(face) => self.people[side.index()].face = Some(face),
            RoomAction::React(_, moment) if !self.may_react(side, moment) => return false,
            RoomAction::React(reaction, moment) => {
                self.people[side.index()].reaction = Some((reaction, moment));
            }
        }
        true
    }

    fn begin_rematch(&mut self) {
        let mut next = Self::new(self.setup, self.round + 1);
        let start = next.moment();
        next.people = [Side::Host, Side::Guest].map(|side| Person {
            face: self.person(side).face,
            // One that is on show stays on show.
            reaction: match self.reaction(side) {
                Some(reaction) => Some((reaction, start)),
                None => self.person(side).reaction,
            },
            matches_won: self.matches_won(side),
        });
        *self = next;
    }
}
