use crate::bots::Level;
use crate::coach::Rung;
use crate::model::{Match, Mode, Slug};

/// One step of the path to never losing. Each has a medal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Win,
    Block,
    BeatEasy,
    Fork,
    StopFork,
    BeatMedium,
    Keys,
    Unbeaten,
}

/// What earns a step's medal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Every puzzle of the rung.
    Solve(Rung),
    /// One game won, with no hint.
    Beat(Level),
    KnowKeys,
    /// Five games against Hard, with no loss and no hint.
    StayUnbeaten,
}

impl Slug for Step {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Win, "win"),
        (Self::Block, "block"),
        (Self::BeatEasy, "easy"),
        (Self::Fork, "fork"),
        (Self::StopFork, "stop"),
        (Self::BeatMedium, "medium"),
        (Self::Keys, "keys"),
        (Self::Unbeaten, "unbeaten"),
    ];
}

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SLUGS.iter().map(|&(step, _)| step)
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Win => Goal::Solve(Rung::Win),
            Self::Block => Goal::Solve(Rung::Block),
            Self::BeatEasy => Goal::Beat(Level::Easy),
            Self::Fork => Goal::Solve(Rung::Fork),
            Self::StopFork => Goal::Solve(Rung::StopFork),
            Self::BeatMedium => Goal::Beat(Level::Medium),
            Self::Keys => Goal::KnowKeys,
            Self::Unbeaten => Goal::StayUnbeaten,
        }
    }
}

impl Goal {
    pub fn step(self) -> Option<Step> {
        Step::all().find(|step| step.goal() == self)
    }

    /// Whether `played` is under way, and could still reach this goal.
    pub fn is_open_in(self, played: &Match) -> bool {
        let could_reach = match self {
            Self::Beat(wanted) => {
                let is_last_chance_gone = played.is_game_hinted()
                    && played.showing() + 1 == played.series().format().length.games();
                matches!(played.mode(), Mode::Bot { level, .. } if level == wanted)
                    && !is_last_chance_gone
            }
            Self::StayUnbeaten => played.is_flawless_against_hard(),
            Self::Solve(_) | Self::KnowKeys => false,
        };
        could_reach && played.has_moves_to_lose()
    }
}
