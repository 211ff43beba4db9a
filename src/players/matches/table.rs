use crate::players::Slot;

const KEY_PREFIX: &str = "match/";

/// Whose match it is. Each table keeps one, so that starting a match never costs anyone else theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// One player, against a bot.
    Alone(Slot),
    /// The lower slot first, whoever sits nearest.
    Pair(Slot, Slot),
    Bots,
}

impl Table {
    /// The table of two people, or of one against a bot if they are the same.
    pub fn new(first: Slot, second: Slot) -> Self {
        if first == second {
            Self::Alone(first)
        } else {
            Self::Pair(first.min(second), first.max(second))
        }
    }

    pub fn players(self) -> Vec<Slot> {
        match self {
            Self::Alone(player) => vec![player],
            Self::Pair(first, second) => vec![first, second],
            Self::Bots => Vec::new(),
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Alone(player) => format!("{KEY_PREFIX}{}", player.index()),
            Self::Pair(first, second) => {
                format!("{KEY_PREFIX}{}-{}", first.index(), second.index())
            }
            Self::Bots => format!("{KEY_PREFIX}bots"),
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let name = key.strip_prefix(KEY_PREFIX)?;
        if name == "bots" {
            return Some(Self::Bots);
        }
        let (first, second) = name.split_once('-').unwrap_or((name, name));
        let slot = |digit: &str| Slot::try_from(digit.parse::<usize>().ok()?).ok();
        Some(Self::new(slot(first)?, slot(second)?))
    }
}
