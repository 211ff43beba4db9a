//! What each thing is called.

use super::Msg;
use crate::bots::Level;
use crate::coach::{Idea, Kind, Lesson, Rung};
use crate::rules::{Length, Line, Mark, Opening, Square};
use crate::session::{BadInvite, Friend, Notice, Players, Reach};

pub trait Named: Copy {
    fn name(self) -> Msg;
}

/// Implements [`Named`] from one `Variant => Message` pair for each variant.
macro_rules! names {
    ($type:ty: $($variant:ident => $message:ident),+ $(,)?) => {
        impl Named for $type {
            fn name(self) -> Msg {
                match self {
                    $(Self::$variant => Msg::$message,)+
                }
            }
        }
    };
}

names!(Players: Bots => WithBots, Phone => OnThisPhone, Online => FriendsOnline);
names!(BadInvite: NoLink => NotAnInvite, CutOff => CutInvite, TooLong => LongInvite);
names!(Reach: Ready => FriendsOnlineHint, Offline => Offline, NoRelay => NoRelay, NoAnswer => NoAnswer);
names!(Friend: NotJoined => NotJoined, Here => Here, Away => Away, Left => HasLeft, Unknown => NotKnown);
names!(Mark: X => MarkX, O => MarkO);
names!(Length: One => OneGame, Three => ThreeGames, Five => FiveGames);
names!(Level: Easy => Easy, Medium => Medium, Hard => Hard);
names!(Opening: EachInTurn => EachInTurn, WhoeverLost => WhoeverLost);
names!(Notice: Unsaved => CannotSave, DamagedSave => DamagedSave, NewerSave => NewerSave);
names!(Square:
    TopLeft => TopLeft, Top => Top, TopRight => TopRight,
    Left => Left, Middle => Middle, Right => Right,
    BottomLeft => BottomLeft, Bottom => Bottom, BottomRight => BottomRight,
);
names!(Line:
    TopRow => TopRow, MiddleRow => MiddleRow, BottomRow => BottomRow,
    LeftColumn => LeftColumn, MiddleColumn => MiddleColumn, RightColumn => RightColumn,
    FallingDiagonal => FallingDiagonal, RisingDiagonal => RisingDiagonal,
);
names!(Kind:
    Wins => KindWins, MissesWin => KindMissesWin, MissesBlock => KindMissesBlock,
    BlocksOne => KindBlocksOne, BlocksAndForks => KindBlocksAndForks, Blocks => KindBlocks,
    Forks => KindForks, Threatens => KindThreatens, Quiet => KindQuiet,
);
names!(Idea:
    Win => IdeaWin, Lost => IdeaLost, Block => IdeaBlock, Fork => IdeaFork, Trap => IdeaTrap,
    OpenInCorner => IdeaCorner, Beware => IdeaBeware, AllSafe => IdeaSafe,
);
names!(Rung:
    Win => RungWin, Block => RungBlock, Fork => RungFork,
    StopFork => RungStopFork, Opening => RungOpening, EveryWin => RungEveryWin,
);
names!(Lesson:
    Basics => LessonBasics, Signs => LessonSigns, Matches => LessonMatches,
    Block => LessonBlock, Fork => LessonFork, Opening => LessonOpening,
    Trap => LessonTrap, Settings => LessonSettings, Words => LessonWords,
);
