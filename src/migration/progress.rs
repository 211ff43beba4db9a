//! `player:<face>` and `rivalries`, version 4, and the one `progress` that held both before.
//!
//! The last release left `progress` where it was, and kept in `taken:*` how much of it had been counted.
//! A copy of `progress` is of some earlier time, so it is set against `most:*`, the most that it ever had.

use serde::Deserialize;

use super::{Old, pair};
use crate::bots::Level;
use crate::coach::Shape;
use crate::players::{
    Answer, Face, KeyStatus, Profile, Progress, Rivalries, Rivalry, Slip, Slot, Tallies, Tally,
    add_new, fingerprint,
};
use crate::slug::Slug;

/// `rivalries` has only `counted` and `rivalries`.
#[derive(Deserialize)]
struct Record {
    /// Won, drawn and lost for each bot in turn, or nothing.
    games: Option<Vec<u32>>,
    solved: Option<Vec<u32>>,
    // Version 1 ends here.
    counted: Option<(u32, u32)>,
    rivalries: Option<String>,
    medals: Option<String>,
    missed: Option<Vec<Shape>>,
    once: Option<Vec<Shape>>,
    known: Option<Vec<Shape>>,
    latest: Option<Shape>,
    slips: Option<Vec<Shape>>,
    // Version 3 ends here.
    stars: Option<String>,
}

/// All that such a save can hold.
#[derive(Clone)]
struct Counts {
    progress: Progress,
    rivalries: Rivalries,
}

/// Fills in the progress of `profiles`, and gives the tallies between them.
pub fn take(old: &mut Old, heir: Slot, profiles: &mut [Profile; Slot::COUNT]) -> Rivalries {
    let copies = old.copies_of("progress");
    let mut read = |key: &str| old.take(key, 4, convert);
    let mut own =
        profiles.each_ref().map(|profile| read(&format!("player:{}", profile.face.slug())));
    let mut heirs = Counts::from_halves(own[heir.index()].take(), read("rivalries"));
    let taken = Counts::from_halves(read("taken:progress"), read("taken:rivalries"));
    let mut most = Counts::from_halves(read("most:progress"), read("most:rivalries"));

    if let Some(older) = read("progress") {
        heirs.add_beyond(&older, &taken);
        most.add_beyond(&older, &most.clone());
    }
    for copy in copies.iter().filter_map(|key| read(key)) {
        heirs.add_beyond(&copy, &most);
        most.add_beyond(&copy, &most.clone());
    }

    own[heir.index()] = Some(heirs.clone());
    // With storage full this runs at every start, and its games must be the same games each time.
    let all_saves = String::from_iter(old.texts.values().map(String::as_str));
    let old_counter = |face: Face| fingerprint(&[face.slug(), &all_saves]);
    for (profile, counts) in profiles.iter_mut().zip(own) {
        let Some(Counts { progress, .. }) = counts else { continue };
        let (counter, tallies) = (profile.progress.counter, tallies(&progress));
        let games = (tallies != Tallies::default()).then_some((old_counter(profile.face), tallies));
        profile.progress = Progress { counter, games: Default::default(), ..progress };
        profile.progress.games.extend(games);
    }
    heirs.rivalries
}

impl Counts {
    fn from_halves(progress: Option<Self>, rivalries: Option<Self>) -> Self {
        Self {
            progress: progress.map_or(Progress::new(0), |counts| counts.progress),
            rivalries: rivalries.map(|counts| counts.rivalries).unwrap_or_default(),
        }
    }

    /// Adds what `other` has beyond `seen`, which is an earlier state of it.
    fn add_beyond(&mut self, other: &Self, seen: &Self) {
        add_progress(&mut self.progress, &other.progress, &seen.progress);
        for &rivalry in other.rivalries.all().iter().rev() {
            let before = seen.rivalries.between(rivalry.players);
            for winner in rivalry.players.map(Some).into_iter().chain([None]) {
                let more = rivalry.won_by(winner).saturating_sub(before.won_by(winner));
                if more > 0 {
                    self.rivalries.add(rivalry.players, winner, more);
                }
            }
        }
    }
}

fn add_progress(own: &mut Progress, other: &Progress, seen: &Progress) {
    fn unseen<T: Copy + PartialEq>(items: &[T], seen: &[T]) -> Vec<T> {
        items.iter().copied().filter(|item| !seen.contains(item)).collect()
    }

    let sum = Level::ALL.map(|level| {
        let more = other.tally(level).with(seen.tally(level), u32::saturating_sub);
        own.tally(level).with(more, u32::saturating_add)
    });
    own.games.insert(0, sum);
    add_new(&mut own.solved, &unseen(&other.solved, &seen.solved));
    add_new(&mut own.medals, &unseen(&other.medals, &seen.medals));
    add_new(&mut own.slips, &unseen(&other.slips, &seen.slips));
    add_new(&mut own.keys.stars, &unseen(&other.keys.stars, &seen.keys.stars));
    for &answer in &other.keys.answers {
        if answer.status > seen.keys.status(answer.shape)
            && answer.status > own.keys.status(answer.shape)
        {
            own.keys.set(answer);
            own.keys.latest = other.keys.latest;
        }
    }
}

fn tallies(progress: &Progress) -> Tallies {
    Level::ALL.map(|level| progress.tally(level))
}

fn convert(record: Record) -> Option<Counts> {
    let mut progress = Progress::new(0);
    match record.games.unwrap_or_default().as_chunks() {
        ([], []) => {}
        (&[easy, medium, hard], []) => {
            let tally = |[won, drawn, lost]: [u32; 3]| Tally { won, drawn, lost };
            progress.games.insert(0, [easy, medium, hard].map(tally));
        }
        _ => return None,
    }
    progress.counted = record.counted;
    progress.solved = record.solved.unwrap_or_default();
    for (shapes, status) in [
        (record.missed, KeyStatus::Missed),
        (record.once, KeyStatus::SafeOnce),
        (record.known, KeyStatus::Known),
    ] {
        shapes
            .into_iter()
            .flatten()
            .for_each(|shape| progress.keys.set(Answer::undated(shape, status)));
    }
    progress.keys.latest = record.latest;
    progress.keys.stars = slugs(&record.stars.unwrap_or_default())?;
    let slips = record.slips.into_iter().flatten();
    progress.slips = slips.map(|shape| Slip { shape, is_mended: false, at: 0 }).collect();
    match record.medals {
        Some(medals) => progress.medals = slugs(&medals)?,
        None => progress.earn_what_it_shows(),
    }
    let pairs = record.rivalries.unwrap_or_default();
    let pairs = pairs.split_terminator(';').map(rivalry).collect::<Option<_>>()?;
    Some(Counts { progress, rivalries: Rivalries { pairs, counted: record.counted } })
}

fn slugs<T: Slug>(text: &str) -> Option<Vec<T>> {
    text.split_terminator(' ').map(T::from_slug).collect()
}

/// `tiger panda 2 1 0`
fn rivalry(text: &str) -> Option<Rivalry> {
    let [first, second, won, lost, draws] = Vec::from_iter(text.split(' '))[..] else {
        return None;
    };
    Some(Rivalry {
        players: pair(Some([first.into(), second.into()]))?,
        wins: [won.parse().ok()?, lost.parse().ok()?],
        draws: draws.parse().ok()?,
    })
}
