mod actions;
mod finale;

use actions::ActionsRow;
use finale::FinaleCard;
use leptos::prelude::*;

use super::{Control, Data, Event};
use crate::components::When;
use crate::components::{
    Art, AwardCard, Bar, Board, Games, Layout, Maybe, Picture, Scoreboard, Text,
};
use crate::players::Ending;
use crate::rules::Mark;

pub fn play(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let layout = move || data.read().layout;
    let is_inviting = move || layout() == Layout::Inviting;
    let has_invited = Memo::new(move |before| is_inviting() || before == Some(&true));
    let has_games = Memo::new(move |_| !data.read().games.is_empty());
    view! {
        <div
            class="play"
            class:one-game=move || !has_games.get()
            data-layout=move || layout().name()
        >
            <Bar title=move || data.read().title.clone() />
            <Scoreboard near=memo!(data.near) far=memo!(data.far) layout />
            <When is=move || has_games.get() && !is_inviting()>
                <Games
                    games=move || data.read().games.clone()
                    on_review=move |game| send.run(Event::Press(Control::Review(game)))
                />
            </When>
            <Board
                scene=move || data.read().scene.clone()
                is_defeat=move || data.read().is_defeat
                mood=move || data.read().mood
                shows_turn=true
                on_tap=move |square| send.run(Event::Tap(square))
                on_go_on=move || send.run(Event::GoOn)
            />
            <Maybe of=move || data.read().finale.clone() let:finale>
                <FinaleCard finale />
            </Maybe>
            <StatusLine data />
            <div class="award-place" aria-live="polite">
                <Maybe of=move || data.read().award let:award>
                    <AwardCard award is_placed=true />
                </Maybe>
            </div>
            <ActionsRow data send />
            // The board grows when the friend joins.
            <When is=move || has_invited.get() && !is_inviting()>
                <div class="cover over-screen" />
            </When>
        </div>
    }
}

#[component]
fn StatusLine(data: ReadSignal<Data>) -> impl IntoView {
    let result = move || {
        data.read().status.result.map(|result| match result {
            Ending::Won(mark) => mark.letter(),
            Ending::Drawn => "draw",
        })
    };
    view! {
        <div
            class="status"
            class:hinting=move || data.read().status.picture == Picture::Bulb
            data-layout=move || data.read().layout.name()
            data-about=move || data.read().status.mark.map(Mark::letter)
            data-match-result=result
        >
            <Art picture=move || data.read().status.picture />
            <strong>
                <Text words=move || data.read().status.headline.clone() />
            </strong>
            <p aria-live=move || data.read().status.is_detail_live.then_some("polite")>
                <Text words=move || data.read().status.detail.clone() />
            </p>
        </div>
    }
}
