use crate::slug::Slug;

/// An animal, which is a player on this phone or a friend on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub const ALL: [Self; 8] = [
        Self::Tiger,
        Self::Panda,
        Self::Rhino,
        Self::Elephant,
        Self::Monkey,
        Self::Yak,
        Self::Rabbit,
        Self::Parrot,
    ];

    /// What two people have until they choose.
    pub const STANDARD: [Self; 2] = [Self::Tiger, Self::Panda];

    /// This face, unless it is `taken`. Then `luck` picks another, so that not every guest who has
    /// kept the standard face turns into the same animal.
    pub fn unless(self, taken: Option<Self>, luck: usize) -> Self {
        let count = Self::ALL.len();
        let steps = if Some(self) == taken { 1 + luck % (count - 1) } else { 0 };
        Self::ALL[(self as usize + steps) % count]
    }

    /// This face, once `old` and `new` have changed places.
    pub(super) fn renamed(self, old: Self, new: Self) -> Self {
        match self {
            _ if self == old => new,
            _ if self == new => old,
            _ => self,
        }
    }

    /// Reads two different faces.
    pub(super) fn pair((first, second): (&str, &str)) -> Option<[Self; 2]> {
        Some([Self::from_slug(first)?, Self::from_slug(second)?]).filter(|_| first != second)
    }
}
