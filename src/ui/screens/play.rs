use leptos::prelude::*;

use crate::ui::components::{Actions, Art, Bar, Board, Finale, Games, Player, Text, mood_name};
use crate::ui::context::use_dispatch;
use crate::ui::part::Part;
use crate::ui::region::{maybe, region};
use crate::view::{Action, Ending, Layout, Mark, PlayView, StatusView};

/// The one play screen, for every mode.
#[component]
pub fn Play(view: Part<PlayView>) -> AnyView {
    let dispatch = use_dispatch();
    let on_tap = Callback::new(move |square| dispatch.send(Action::Tap(square)));
    let class = move || match view.with(|play| play.layout) {
        Layout::Upright => "play",
        Layout::Flat => "play flat",
        Layout::Inviting => "play inviting",
        Layout::Online => "play online",
    };
    let mood = move || view.with(|play| play.mood).map(mood_name);
    let finale = region(view.narrow(|play| &play.finale), |finale| {
        maybe(finale, |view| view! { <Finale view /> })
    });
    view! {
        <div class=class data-mood=mood>
            <Bar view=view.narrow(|play| &play.bar) />
            <Player view=view.narrow(|play| &play.near) />
            <Player view=view.narrow(|play| &play.far) />
            <Games view=view.narrow(|play| &play.slots) />
            <Board view=view.narrow(|play| &play.board) on_tap />
            {finale}
            <Status view=view.narrow(|play| &play.status) />
            <Actions view=view.narrow(|play| &play.actions) />
        </div>
    }
    .into_any()
}

#[component]
fn Status(view: Part<StatusView>) -> AnyView {
    region(view, |status| {
        let result = status.result.map(|result| match result {
            Ending::Won(mark) => mark.letter(),
            Ending::Drawn => "draw",
        });
        view! {
            <div class="status" data-about=status.mark.map(Mark::letter) data-match-result=result>
                <Art class="face" picture=status.picture />
                <Text class="headline" text=status.headline />
                <Text class="detail" text=status.detail is_live=status.is_detail_live />
            </div>
        }
    })
}
