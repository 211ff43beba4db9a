//! A box for a link. Whichever box it is, the link goes where it belongs.

use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::online::{BadInvite, code_in_link, find_invite, is_part_of_code, typed_code};
use crate::players::{BadMovingLink, MovingLink};
use crate::text::Msg;
use crate::words::{self, Named};

/// Opens the link in `text`, or looks for the class whose code it is, or else says what is wrong.
/// `no_link` is what this box says of other words.
pub fn open_pasted(text: &str, no_link: Msg, context: &mut Context) -> Option<Msg> {
    context.online.show_class(None, &mut context.device);
    let route = match (find_invite(text), MovingLink::find_fragment(text), code_in_link(text)) {
        (Ok(room), ..) => Route::Room(room),
        (_, Ok(fragment), _) => {
            context.history.set_moving_link(fragment);
            Route::MovingLink
        }
        (_, Err(fault), _) if fault != BadMovingLink::NoLink => return Some(fault.message()),
        (_, _, Some(None)) => return Some(Msg::CutClassLink),
        (_, _, Some(code)) => Route::Class(code),
        (Err(fault), ..) if fault != BadInvite::NoLink => return Some(fault.message()),
        _ if is_part_of_code(text) => return Some(Msg::ShortCode),
        _ => {
            // A mistyped code stays in its box, to be put right.
            let Some(code) = typed_code(text) else {
                return (!text.trim().is_empty()).then_some(no_link);
            };
            context.online.find_class(code, &mut context.device);
            return None;
        }
    };
    context.go(Go::Open(route));
    None
}

/// How it goes with the class that this screen has made, or looked for.
pub fn class_news(context: &Context) -> Option<Msg> {
    let class = context.online.class().filter(|_| context.history.class().is_none())?;
    words::class::problem(class).or(Some(Msg::Connecting))
}
