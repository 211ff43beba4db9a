//! The switch "Notify me".

use leptos::prelude::*;

use crate::components::{Maybe, Switch, Text, use_language};
use crate::context::Context;
use crate::online::{NoNotices, Room};
use crate::text::Msg;
use crate::words::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NotifySwitch {
    /// `None` if there is no switch.
    pub is_on: Option<bool>,
    pub why_not: Option<Msg>,
}

impl NotifySwitch {
    pub fn of(context: &Context) -> Self {
        let lack = context.page.lacks_notices();
        let is_inviting = context.online.room().is_some_and(Room::is_unused);
        Self {
            is_on: lack.is_none().then(|| context.online.is_notifying(&context.device)),
            why_not: lack.or(context.online.notices().fault()).map(|why| match why {
                NoNotices::NotInstalled if is_inviting => Msg::NoticesInstallFirst,
                _ => why.message(),
            }),
        }
    }
}

#[component]
pub fn NotifyMe(
    #[prop(into)] switch: Signal<NotifySwitch>,
    #[prop(into)] on_switch: Callback<bool>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <Maybe of=move || switch.get().is_on let:is_on>
            <Switch class="notify" label=Msg::NotifyMe is_on on_switch />
        </Maybe>
        <small class="no-notices" aria-live="polite">
            <Text words=move || switch.get().why_not.map_or("", |why| language.get().get(why)) />
        </small>
    }
}
