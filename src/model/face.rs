use super::Slug;

/// The animal that stands for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Tiger,
    Panda,
    Rhino,
    Elephant,
    Monkey,
    Yak,
    Rabbit,
    Parrot,
}

impl Slug for Face {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Tiger, "tiger"),
        (Self::Panda, "panda"),
        (Self::Rhino, "rhino"),
        (Self::Elephant, "elephant"),
        (Self::Monkey, "monkey"),
        (Self::Yak, "yak"),
        (Self::Rabbit, "rabbit"),
        (Self::Parrot, "parrot"),
    ];
}

impl Face {
    /// What two people have until they choose.
    pub const STANDARD: [Self; 2] = [Self::Tiger, Self::Panda];

    /// The face that a tap leads to. It is never `taken`.
    pub fn next(self, taken: Option<Self>) -> Self {
        let next = self.later(1);
        if Some(next) == taken { next.later(1) } else { next }
    }

    /// This face, unless it is `taken`. Then `luck` picks another, so that not every guest who has
    /// kept the standard face turns into the same animal.
    pub fn unless(self, taken: Option<Self>, luck: usize) -> Self {
        let others = Self::SLUGS.len() - 1;
        if Some(self) == taken { self.later(1 + luck % others) } else { self }
    }

    fn later(self, steps: usize) -> Self {
        Self::SLUGS[(self as usize + steps) % Self::SLUGS.len()].0
    }

    /// Reads two different faces.
    pub(super) fn pair((first, second): (&str, &str)) -> Option<[Self; 2]> {
        Some([Self::from_slug(first)?, Self::from_slug(second)?]).filter(|_| first != second)
    }
}
