//! Where a class stands, after some of its log. Every reader works out the same pairs, boards and
//! points, so nobody ever reports a result.

use relay::{ClassEntry, Cursor, JOINS_PER_CLASS, PUPILS_PER_CLASS, SeatEvent, SeatNumber};

use super::{Body, CutShort, Pair};
use crate::players::Face;
use crate::rules::{Format, Game, Mark, SeriesOutcome};

const POINTS_FOR_A_WIN: u32 = 2;
const POINTS_FOR_A_DRAW: u32 = 1;

/// Its size depends on the pupils alone, however long they play.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassState {
    /// The entries that it has had.
    pub cursor: Cursor,
    pub format: Format,
    pub is_pairing: bool,
    /// How many pairs have been made.
    pub matches: u32,
    /// In the order of their seats, from the first after the teacher's.
    pub(super) pupils: Vec<Pupil>,
    /// Each stays until both of its pupils have moved on.
    pub(super) pairs: Vec<Pair>,
    /// Who is free, the one who has waited longest first.
    pub(super) queue: Vec<SeatNumber>,
    teachers_entries: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub seat: SeatNumber,
    /// `None` until they have said who they are.
    pub face: Option<Face>,
    pub name: String,
    /// Tells apart pupils with one name. It counts from 1.
    pub number: u32,
    pub points: u32,
    /// How many they have begun.
    pub matches: u32,
    pub is_away: bool,
    pub is_removed: bool,
    /// The number of their pair, until they are ready for another.
    pub(super) pair: Option<u32>,
    /// How often they have played whoever has each seat.
    pub(super) meetings: Vec<u32>,
    /// How many more times they have been X than O.
    pub(super) times_x: i32,
    /// They have waited long enough, or been the odd one out.
    pub(super) takes_anybody: bool,
    /// How much of the log is theirs, junk and all.
    entries: u32,
}

impl Pupil {
    fn new(seat: SeatNumber) -> Self {
        Self {
            seat,
            face: None,
            name: String::new(),
            number: 1,
            points: 0,
            matches: 0,
            is_away: false,
            is_removed: false,
            pair: None,
            meetings: vec![0; JOINS_PER_CLASS as usize + 1],
            times_x: 0,
            takes_anybody: false,
            entries: 0,
        }
    }
}

impl ClassState {
    pub fn new(format: Format) -> Self {
        Self {
            cursor: Cursor::default(),
            format,
            is_pairing: false,
            matches: 0,
            pupils: Vec::new(),
            pairs: Vec::new(),
            queue: Vec::new(),
            teachers_entries: 0,
        }
    }

    /// In the order that they came, without any who were removed.
    pub fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.is_removed)
    }

    pub fn pupil(&self, seat: SeatNumber) -> Option<&Pupil> {
        self.pupils.get(seat.index().checked_sub(1)?)
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn pair_of(&self, seat: SeatNumber) -> Option<&Pair> {
        let number = self.pupil(seat)?.pair?;
        self.pairs.iter().find(|pair| pair.number == number)
    }

    /// The same, while their match is under way.
    pub fn pair_in_play(&self, seat: SeatNumber) -> Option<&Pair> {
        self.pair_of(seat).filter(|pair| pair.is_playing())
    }

    pub fn is_full(&self) -> bool {
        self.pupils().count() >= PUPILS_PER_CLASS as usize
            || self.pupils.len() >= JOINS_PER_CLASS as usize
    }

    /// Pairing has been stopped, and the last match has ended.
    pub fn is_over(&self) -> bool {
        self.matches > 0 && !self.is_pairing && !self.pairs.iter().any(Pair::is_playing)
    }

    /// Those with the most points: the first three places, or fewer in a class so small that
    /// three would show who is last.
    pub fn is_leader(&self, pupil: &Pupil) -> bool {
        let places = (self.pupils().count() / 3).clamp(1, 3);
        let ahead = self.pupils().filter(|other| other.points > pupil.points).count();
        let level = self.pupils().filter(|other| other.points == pupil.points).count();
        pupil.points > 0 && (ahead == 0 || ahead + level <= places)
    }

    /// How many bodies `seat` has in the log.
    pub fn entries_of(&self, seat: SeatNumber) -> u32 {
        self.pupil(seat).map_or(self.teachers_entries, |pupil| pupil.entries)
    }

    /// Whether `body` from `seat` would change anything now. For a move, its pair says.
    pub fn would_count(&self, seat: SeatNumber, body: &Body) -> bool {
        let Some(pupil) = self.pupil(seat) else {
            let ends = |pair: &Pair| pair.is_playing() && *body == Body::End(pair.number);
            return *body == Body::Pairing(!self.is_pairing) || self.pairs.iter().any(ends);
        };
        let is_waiting = self.queue.contains(&seat);
        match *body {
            Body::Pupil { .. } => pupil.face.is_none(),
            Body::Ready(matches) => {
                let is_busy = is_waiting || self.pair_in_play(seat).is_some();
                matches == pupil.matches && pupil.face.is_some() && !is_busy
            }
            Body::Anybody(matches) => {
                matches == pupil.matches && is_waiting && !pupil.takes_anybody
            }
            Body::Pairing(_) | Body::End(_) | Body::Move { .. } => false,
        }
    }

    /// Takes the log's next entry, and gives the game that it has ended, if it has.
    pub fn push(&mut self, entry: &ClassEntry) -> Option<Game> {
        self.cursor = self.cursor.after_class_entry(entry);
        let &ClassEntry(seat, ref event) = entry;
        match event {
            SeatEvent::Joined => self.pupils.push(Pupil::new(seat)),
            SeatEvent::Away | SeatEvent::Removed => {
                self.see_off(seat, *event == SeatEvent::Removed)
            }
            SeatEvent::Said(text) => {
                self.count_entry(seat);
                match Body::parse(text)? {
                    body @ Body::Move { .. } => return self.play(seat, &body),
                    body if self.would_count(seat, &body) => self.apply(seat, body),
                    _ => return None,
                }
            }
        }
        self.pair_up();
        None
    }

    pub(super) fn pupil_mut(&mut self, seat: SeatNumber) -> Option<&mut Pupil> {
        self.pupils.get_mut(seat.index().checked_sub(1)?)
    }

    fn count_entry(&mut self, seat: SeatNumber) {
        match self.pupil_mut(seat) {
            Some(pupil) => (pupil.entries, pupil.is_away) = (pupil.entries + 1, false),
            None => self.teachers_entries += 1,
        }
    }

    fn apply(&mut self, seat: SeatNumber, body: Body) {
        match (body, seat.index().wrapping_sub(1)) {
            (Body::Pairing(is_on), _) => self.is_pairing = is_on,
            (Body::End(number), _) => {
                if let Some(index) = self.pairs.iter().position(|pair| pair.number == number) {
                    self.cut_short(index, CutShort::ByTeacher);
                }
            }
            (Body::Pupil { face, name }, index) => {
                let is_namesake =
                    |other: &&Pupil| other.face.is_some() && other.name.eq_ignore_ascii_case(&name);
                let highest = self.pupils().filter(is_namesake).map(|other| other.number).max();
                let pupil = &mut self.pupils[index];
                (pupil.face, pupil.name, pupil.number) =
                    (Some(face), name, highest.unwrap_or(0) + 1);
            }
            (Body::Ready(_), index) => {
                self.pupils[index].pair = None;
                self.queue.push(seat);
                self.clear_pairs();
            }
            (Body::Anybody(_), index) => self.pupils[index].takes_anybody = true,
            (Body::Move { .. }, _) => {}
        }
    }

    fn play(&mut self, seat: SeatNumber, body: &Body) -> Option<Game> {
        let index = self.index_in_play(seat)?;
        let pair = &mut self.pairs[index];
        let game = pair.series.games().len() - 1;
        let game = pair.play(seat, body).then(|| pair.series.games()[game].clone())?;
        self.score(index);
        game.outcome().map(|_| game)
    }

    fn see_off(&mut self, seat: SeatNumber, is_removed: bool) {
        if let Some(index) = self.index_in_play(seat) {
            self.cut_short(index, CutShort::LeftBy(self.pairs[index].mark_of(seat)));
        }
        self.queue.retain(|&waiting| waiting != seat);
        let Some(pupil) = self.pupil_mut(seat) else { return };
        pupil.is_away = true;
        if is_removed {
            *pupil = Pupil { face: pupil.face, is_away: true, is_removed, ..Pupil::new(seat) };
            self.clear_pairs();
        }
    }

    fn cut_short(&mut self, index: usize, why: CutShort) {
        self.pairs[index].cut_short = Some(why);
        self.score(index);
    }

    fn index_in_play(&self, seat: SeatNumber) -> Option<usize> {
        self.pairs.iter().position(|pair| pair.seats.contains(&seat) && pair.is_playing())
    }

    /// Gives out the points, if the pair at `index` has just finished.
    fn score(&mut self, index: usize) {
        let Some(outcome) = self.pairs[index].outcome() else { return };
        for mark in Mark::ALL {
            if let Some(pupil) = self.pupil_mut(self.pairs[index].seat_of(mark)) {
                pupil.points += match outcome {
                    SeriesOutcome::Won(winner) if winner == mark => POINTS_FOR_A_WIN,
                    SeriesOutcome::Won(_) => 0,
                    SeriesOutcome::Drawn => POINTS_FOR_A_DRAW,
                };
            }
        }
    }

    fn clear_pairs(&mut self) {
        let pupils = &self.pupils;
        self.pairs.retain(|pair| pupils.iter().any(|pupil| pupil.pair == Some(pair.number)));
    }
}
