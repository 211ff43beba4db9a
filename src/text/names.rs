//! What each thing is called.

use super::Msg;
use crate::bots::Level;
use crate::rules::{Length, Line, Mark, Opening, Square};
use crate::session::{Notice, Players};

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

names!(Players: Bots => WithBots, Phone => OnThisPhone);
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
