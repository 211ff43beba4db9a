use serde::{Deserialize, Serialize};

use crate::slug::Slug;

/// An animal, which is a player on this phone or a friend on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
}
