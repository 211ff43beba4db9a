//! What each thing is called.

use crate::bots::Level;
use crate::coach::{Cause, Idea, Lesson, Rung, Theme, Tip};
use crate::online::{BadInvite, NoNotices, Presence, Reaction, RelayStatus};
use crate::players::{BadMovingLink, Face, Opponents, Step};
use crate::rules::{Length, Line, Mark, Opening, Square};
use crate::saves::Warning;
use crate::text::{Language, Msg};

pub trait Named: Copy {
    fn message(self) -> Msg;

    fn name(self, language: Language) -> &'static str {
        language.get(self.message())
    }
}

/// Implements [`Named`] from one `Variant => Message` pair for each variant.
macro_rules! names {
    ($type:ty: $($variant:ident => $message:ident),+ $(,)?) => {
        impl Named for $type {
            fn message(self) -> Msg {
                match self {
                    $(Self::$variant => Msg::$message,)+
                }
            }
        }
    };
}

names!(Opponents: Bots => WithBots, Phone => OnThisPhone, Online => FriendsOnline);
names!(BadInvite: NoLink => NotAnInvite, CutOff => CutInvite, TooLong => LongInvite);
names!(BadMovingLink: NoLink => NotAMovingLink, Broken => BrokenMovingLink, Newer => NewerMovingLink, TooLong => LongInvite);
names!(NoNotices:
    Insecure => NoticesInsecure, NotInstalled => NoticesNotInstalled,
    Unsupported => NoticesUnsupported, Refused => NoticesRefused, Failed => NoticesFailed,
    Dismissed => NoticesDismissed, NoWorker => NoticesNoWorker, NoContact => NoticesNoContact,
);
names!(RelayStatus: Ready => FriendsOnlineHint, Offline => Offline, NoRelay => NoRelay, NoAnswer => NoAnswer);
names!(Presence: NotJoined => NotJoined, Here => Here, Away => Away, Left => HasLeft, Unknown => NotKnown);
names!(Face:
    Tiger => Tiger, Panda => Panda, Rhino => Rhino, Elephant => Elephant,
    Monkey => Monkey, Yak => Yak, Rabbit => Rabbit, Parrot => Parrot,
);
names!(Reaction: Wave => Hello, Thumb => WellPlayed, Wow => Wow, Laugh => Haha, Heart => Love);
names!(Mark: X => MarkX, O => MarkO);
names!(Length: One => OneGame, Three => ThreeGames, Five => FiveGames);
names!(Level: Easy => Easy, Medium => Medium, Hard => Hard);
names!(Opening: EachInTurn => EachInTurn, WhoeverLost => WhoeverLost);
names!(Warning: Unsaved => CannotSave, Refused => NoRoomToSave, DamagedSave => DamagedSave, NewerSave => NewerSave);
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
names!(Idea:
    Win => IdeaWin, Lost => IdeaLost, Block => IdeaBlock, Fork => IdeaFork, Trap => IdeaTrap, QuietTrap => IdeaQuietTrap,
    OpenInCorner => IdeaCorner, Beware => IdeaBeware, AllSafe => IdeaSafe,
);
names!(Rung:
    Win => RungWin, Block => RungBlock, Fork => RungFork,
    StopFork => RungStopFork, Opening => RungOpening, EveryWin => RungEveryWin,
);
names!(Lesson:
    Basics => LessonBasics, Line => LessonLine, Draw => LessonDraw, Signs => LessonSigns,
    Matches => LessonMatches, Win => StepWin, Block => LessonBlock, Fork => LessonFork,
    Corners => LessonCorners, StopFork => RungStopFork, Opening => LessonOpening,
    Answer => RungOpening, Trap => LessonTrap, Settings => LessonSettings, Words => LessonWords,
);
names!(Cause:
    PassedUpLine => YouPassedUpLine, MissedBlock => YouMissedBlock,
    AllowedFork => YouAllowedFork, Trap => YouFellInTrap,
);
names!(Step:
    Win => StepWin, Block => RungBlock, BeatEasy => StepEasy, Fork => StepFork,
    StopFork => RungStopFork, BeatMedium => StepMedium, Keys => KeyPositions, Unbeaten => StepUnbeaten,
);
names!(Tip:
    Opening => ThinkOpening, Threaten => ThinkThreaten, ThreatenWithCare => ThinkThreat,
    DoNotThreaten => ThinkNoThreat, LookAhead => ThinkSecondMove,
);
names!(Theme:
    Opening => RungOpening, SecondMove => ThemeSecondMove,
    StopFork => RungStopFork, ThreatenSafely => ThemeThreat,
);
