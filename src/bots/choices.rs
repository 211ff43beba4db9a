use crate::rules::{Square, Squares};

/// The squares that a bot may play. Each one's chance is its weight over [`Choices::total`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    weights: [usize; 9],
}

impl Choices {
    pub(super) fn uniform(squares: Squares) -> Self {
        Self::weighted(|square| usize::from(squares.contains(square)))
    }

    pub(super) fn weighted(weight: impl Fn(Square) -> usize) -> Self {
        Self { weights: Square::ALL.map(weight) }
    }

    /// Each square that can be chosen, with its weight, in ascending order of square.
    pub fn iter(&self) -> impl Iterator<Item = (Square, usize)> + use<> {
        Square::ALL.into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0)
    }

    /// The sum of the weights.
    pub fn total(&self) -> usize {
        self.weights.iter().sum()
    }

    /// Samples a square, or gives `None` if there is no choice.
    ///
    /// `roll(n)` must return a uniformly random number below `n`.
    pub fn pick(&self, roll: impl FnOnce(usize) -> usize) -> Option<Square> {
        let total = Some(self.total()).filter(|&total| total > 0)?;
        let mut tickets =
            self.iter().flat_map(|(square, weight)| std::iter::repeat_n(square, weight));
        tickets.nth(roll(total))
    }
}
