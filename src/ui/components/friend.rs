use leptos::prelude::*;

use super::{Button, ConfirmButton};
use crate::ui::context::use_dispatch;
use crate::ui::memos::text;
use crate::view::FriendView;

/// A friend online, with a box for what the player calls them.
#[component]
pub fn Friend(view: Memo<FriendView>) -> impl IntoView {
    let dispatch = use_dispatch();
    let room = text(move || view.read().room.as_str().to_owned());
    // While it is the same friend, the box keeps what is being typed.
    let name = move || {
        room.track();
        view.read_untracked().name.clone()
    };
    view! {
        <li
            class="friend"
            data-picture=move || view.read().picture.name()
            data-number=move || view.read().number.to_string()
        >
            <input
                type="text"
                autocomplete="off"
                aria-label=move || view.read().name_label.clone()
                placeholder=move || view.read().animal.clone()
                prop:value=name
                on:input=move |input| {
                    let event = view.read_untracked().naming(event_target_value(&input));
                    dispatch.send(event);
                }
            />
            <p aria-live="polite" prop:textContent=text(move || view.read().detail.clone()) />
            <Button view=move || view.read().again.clone() />
            <ConfirmButton view=Memo::new(move |_| view.read().forget.clone()) class="wide" />
        </li>
    }
}
