//! A box for a link. Whichever box it is, the link goes where it belongs.

use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::online::{BadInvite, find_invite};
use crate::players::{BadMovingLink, MovingLink};
use crate::text::Msg;
use crate::words::Named;

/// Opens the link in `text`, or else says what is wrong. `no_link` is what this box says of other words.
pub fn open_pasted(text: &str, no_link: Msg, context: &mut Context) -> Option<Msg> {
    let route = match (find_invite(text), MovingLink::find_fragment(text)) {
        (Ok(room), _) => Route::Room(room),
        (_, Ok(fragment)) => {
            context.history.set_moving_link(fragment);
            Route::MovingLink
        }
        (_, Err(fault)) if fault != BadMovingLink::NoLink => return Some(fault.message()),
        (Err(fault), _) if fault != BadInvite::NoLink => return Some(fault.message()),
        _ => return (!text.trim().is_empty()).then_some(no_link),
    };
    context.go(Go::Open(route));
    None
}
