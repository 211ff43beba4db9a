mod actions;
mod finale;

use actions::ActionsRow;
use finale::FinaleCard;
use leptos::prelude::*;

use super::data::Status;
use super::{Control, Data, Event};
use crate::components::When;
use crate::components::{
    Art, AwardCard, Bar, Board, Games, Layout, Maybe, Picture, Scoreboard, Text,
};
use crate::players::Ending;
use crate::rules::Mark;

pub fn play(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let layout = memo!(data.layout);
    let is_inviting = move || layout.get() == Layout::Inviting;
    let has_invited = Memo::new(move |before| is_inviting() || before == Some(&true));
    let has_games = Memo::new(move |_| !data.read().games.is_empty());
    view! {
        <div
            class="play"
            class:one-game=move || !has_games.get()
            data-layout=move || layout.get().name()
        >
            <Bar title=move || data.read().title.clone() />
            <Scoreboard near=memo!(data.near) far=memo!(data.far) layout />
            <When is=move || has_games.get() && !is_inviting()>
                <Games
                    games=memo!(data.games)
                    on_review=move |game| send.run(Event::Press(Control::Review(game)))
                />
            </When>
            <Board
                scene=move || data.read().scene.clone()
                is_defeat=move || data.read().is_defeat
                mood=memo!(data.mood)
                shows_turn=true
                on_tap=move |square| send.run(Event::Tap(square))
                on_go_on=move || send.run(Event::GoOn)
            />
            <Maybe of=move || data.read().finale.clone() let:finale>
                <FinaleCard finale />
            </Maybe>
            <StatusLine status=memo!(data.status) layout />
            <div class="award-place" aria-live="polite">
                <Maybe of=move || data.read().award let:award>
                    <AwardCard award is_placed=true />
                </Maybe>
            </div>
            <ActionsRow actions=memo!(data.actions) layout is_watched=memo!(data.is_watched) send />
            // The board grows when the friend joins.
            <When is=move || has_invited.get() && !is_inviting()>
                <div class="cover over-screen" />
            </When>
        </div>
    }
}

#[component]
fn StatusLine(
    #[prop(into)] status: Signal<Status>,
    #[prop(into)] layout: Signal<Layout>,
) -> impl IntoView {
    let result = move || {
        status.read().result.map(|result| match result {
            Ending::Won(mark) => mark.letter(),
            Ending::Drawn => "draw",
        })
    };
    view! {
        <div
            class="status"
            class:hinting=move || status.read().picture == Picture::Bulb
            data-layout=move || layout.get().name()
            data-about=move || status.read().mark.map(Mark::letter)
            data-match-result=result
        >
            <Art picture=move || status.read().picture />
            <strong>
                <Text words=move || status.read().headline.clone() />
            </strong>
            <p aria-live=move || status.read().is_detail_live.then_some("polite")>
                <Text words=move || status.read().detail.clone() />
            </p>
        </div>
    }
}
