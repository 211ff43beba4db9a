use crate::model::{Face, Slug};

/// The matches that two faces have played against each other on one phone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rivalry {
    pub faces: [Face; 2],
    /// In the order of the faces.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Rivalry {
    pub(super) fn new(faces: [Face; 2]) -> Self {
        Self { faces, wins: [0; 2], draws: 0 }
    }

    pub(super) fn is_between(self, faces: [Face; 2]) -> bool {
        faces.iter().all(|face| self.faces.contains(face))
    }

    pub fn wins_of(self, face: Face) -> u32 {
        self.place_of(face).map_or(0, |place| self.wins[place])
    }

    pub(super) fn count(&mut self, winner: Option<Face>) {
        let count = match winner.and_then(|winner| self.place_of(winner)) {
            Some(place) => &mut self.wins[place],
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }

    fn place_of(self, face: Face) -> Option<usize> {
        self.faces.iter().position(|&each| each == face)
    }

    /// `tiger panda 2 1 0;`
    pub(super) fn text(self) -> String {
        let [first, second] = self.faces.map(Face::slug);
        let [won, lost] = self.wins;
        format!("{first} {second} {won} {lost} {};", self.draws)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let faces = Face::pair((words.next()?, words.next()?))?;
        let mut number = || words.next()?.parse().ok();
        Some(Self { faces, wins: [number()?, number()?], draws: number()? })
    }
}
