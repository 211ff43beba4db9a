use leptos::prelude::*;

use crate::ui::components::{Actions, Art, Award, Bar, Board, Finale, Scoreboard, mood_name};
use crate::ui::context::use_dispatch;
use crate::ui::memos::text;
use crate::view::{Action, Ending, Layout, Mark, PlayView, Square, StatusView};

/// The one play screen, for every mode.
#[component]
pub fn Play(view: Memo<PlayView>) -> impl IntoView {
    let dispatch = use_dispatch();
    let layout = move || match view.read().layout {
        Layout::Upright => "upright",
        Layout::Flat => "flat",
        Layout::Inviting => "inviting",
        Layout::Online => "online",
    };
    let finale = Memo::new(move |_| view.read().finale.clone());
    let award = Memo::new(move |_| view.read().award);
    let is_inviting = move || view.read().layout == Layout::Inviting;
    let has_invited = Memo::new(move |before| is_inviting() || before == Some(&true));
    view! {
        <div
            class="play"
            class:one-game=move || view.read().slots.is_empty()
            data-layout=layout
            data-watched=move || view.read().is_watched
            data-mood=move || view.read().mood.map(mood_name)
        >
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <Scoreboard
                near=Memo::new(move |_| view.read().near.clone())
                far=Memo::new(move |_| view.read().far.clone())
                games=Memo::new(move |_| view.read().slots.clone())
            />
            <Board
                view=Memo::new(move |_| view.read().board.clone())
                on_tap=move |square: Square| dispatch.send(Action::Tap(square))
            />
            <ShowLet some=finale let:view>
                <Finale view />
            </ShowLet>
            <Status view=Memo::new(move |_| view.read().status.clone()) />
            <div class="award-place" aria-live="polite">
                <ShowLet some=award let:view>
                    <Award view />
                </ShowLet>
            </div>
            <Actions view=Memo::new(move |_| view.read().actions.clone()) />
            // The board grows when the friend joins.
            <Show when=move || has_invited.get() && !is_inviting()>
                <div class="cover over-screen" />
            </Show>
        </div>
    }
}

#[component]
fn Status(view: Memo<StatusView>) -> impl IntoView {
    let result = move || {
        view.read().result.map(|result| match result {
            Ending::Won(mark) => mark.letter(),
            Ending::Drawn => "draw",
        })
    };
    view! {
        <div
            class="status"
            data-about=move || view.read().mark.map(Mark::letter)
            data-match-result=result
        >
            <Art picture=move || view.read().picture />
            <strong prop:textContent=text(move || view.read().headline.clone()) />
            <p
                aria-live=move || view.read().is_detail_live.then_some("polite")
                prop:textContent=text(move || view.read().detail.clone())
            />
        </div>
    }
}
