//! Progress as it is stored.

use serde::{Deserialize, Serialize};

use super::keys::KeyProgress;
use super::{KeyStatus, Progress, Tally};
use crate::coach::Shape;
use crate::players::Step;
use crate::saves::{Save, from_json, to_json};
use crate::slug::Slug;

/// No real list of positions is longer. With all of them so long, the save still fits.
const MOST_CODES: usize = 45;

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    /// Won, drawn and lost for each tally in turn, or nothing.
    games: Vec<u32>,
    solved: Vec<u32>,
    counted: Option<(u32, u32)>,
    medals: Option<&'a str>,
    missed: Option<Vec<u32>>,
    once: Option<Vec<u32>>,
    known: Option<Vec<u32>>,
    latest: Option<u32>,
    slips: Option<Vec<u32>>,
    stars: Option<&'a str>,
}

impl Save for Progress {
    const VERSION: u32 = 4;

    fn encode(&self) -> Option<String> {
        let games = self.tallies.iter().flat_map(|tally| tally.counts());
        let keys = |wanted| {
            let tried = self.keys.tried.iter().filter(|(_, status)| *status == wanted);
            Some(tried.map(|(shape, _)| shape.code()).collect())
        };
        let medals: Vec<_> = self.medals.iter().map(|step| step.slug()).collect();
        let stars: Vec<_> = self.keys.stars.iter().map(|theme| theme.slug()).collect();
        to_json(&Record {
            version: Self::VERSION,
            games: games.collect(),
            solved: self.solved.clone(),
            counted: self.counted,
            medals: Some(&medals.join(" ")),
            missed: keys(KeyStatus::Missed),
            once: keys(KeyStatus::SafeOnce),
            known: keys(KeyStatus::Known),
            latest: self.keys.latest.map(Shape::code),
            slips: Some(self.slips.iter().map(|slip| slip.code()).collect()),
            stars: Some(&stars.join(" ")),
        })
    }

    fn decode(_version: u32, text: &str) -> Option<Self> {
        // Version 1 ends at `solved`, version 2 at `counted`, and version 3 at `slips`.
        let record: Record = from_json(text)?;
        let mut progress = Self { solved: record.solved, counted: record.counted, ..Self::NONE };
        match record.games.as_chunks() {
            ([], []) => {}
            (&[easy, medium, hard], []) => {
                progress.tallies =
                    [easy, medium, hard].map(|[won, drawn, lost]| Tally { won, drawn, lost });
            }
            _ => return None,
        }
        let KeyProgress { tried, latest, stars } = &mut progress.keys;
        for slug in record.stars.unwrap_or_default().split_terminator(' ') {
            stars.push(Slug::from_slug(slug)?);
        }
        for (codes, status) in [
            (record.missed, KeyStatus::Missed),
            (record.once, KeyStatus::SafeOnce),
            (record.known, KeyStatus::Known),
        ] {
            tried.extend(shapes(codes)?.into_iter().map(|shape| (shape, status)));
        }
        *latest = record.latest.and_then(Shape::from_code);
        progress.slips = shapes(record.slips)?;
        match record.medals {
            Some(medals) => {
                for slug in medals.split_terminator(' ') {
                    progress.earn(Step::from_slug(slug)?.goal());
                }
            }
            None => progress.earn_what_it_shows(),
        }
        Some(progress)
    }
}

fn shapes(codes: Option<Vec<u32>>) -> Option<Vec<Shape>> {
    let codes = Some(codes.unwrap_or_default()).filter(|codes| codes.len() <= MOST_CODES)?;
    codes.into_iter().map(Shape::from_code).collect()
}
