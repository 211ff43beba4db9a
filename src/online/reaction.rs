use serde::{Deserialize, Serialize};

use crate::slug::Slug;

/// One of the few things that friends can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Wave,
    Thumb,
    Wow,
    Laugh,
    Heart,
}

impl Slug for Reaction {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Wave, "wave"),
        (Self::Thumb, "thumb"),
        (Self::Wow, "wow"),
        (Self::Laugh, "laugh"),
        (Self::Heart, "heart"),
    ];
}
