use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Taps};
use super::controls::{Button, Text, group, saying};
use super::icon::Glyph;
use super::shell::{language, t};
use crate::session::{Device, Event, Review};
use crate::text::Msg;

/// Steps through a finished game, or plays on from its turning point.
#[component]
pub fn ReviewScreen<'a>(device: &'a Device, review: &'a Review) -> AnyView {
    let title = language().fill(Msg::ReviewTitle, &[&language().number(review.index + 1)]);
    let (scene, taps, words) = match device.table() {
        Some(retry) => (retry.scene(), Taps::Move, [language().game_status(retry), String::new()]),
        None => (review.scene(), Taps::Nothing, language().review(review)),
    };
    let over_board = match taps {
        Taps::Move => vec![view! { <Button class="quiet" label=t(Msg::BackToReview) press=Event::Step(review.step()) /> }.into_any()],
        _ => stepper(review),
    };
    let try_again = review.key().map(|_| view! { <Button class="button primary" label=t(Msg::TryAgain) press=Event::TryAgain /> });
    let key = review.key().filter(|_| taps == Taps::Nothing).map(|key| {
        let class = if key == review.step() { "button unneeded" } else { "button" };
        view! { <Button class label=t(Msg::TurningPoint) press=Event::Step(key) /> }
    });
    view! {
        <div class="study" data-turning-point=review.turning_point().map(|number| number.to_string())>
            <Bar title device back=Msg::BackToMatch />
            {group("over-board", over_board)}
            <Board scene taps />
            {saying(words, taps == Taps::Nothing)}
            <div class="row">{try_again} {key}</div>
        </div>
    }
    .into_any()
}

fn stepper(review: &Review) -> Vec<AnyView> {
    let step = review.step();
    let arrow = |icon, label, to: usize| {
        let class = if to == step { "button arrow unneeded" } else { "button arrow" };
        view! { <Button class icon label=t(label) press=Event::Step(to) /> }.into_any()
    };
    let place = language()
        .fill(Msg::MoveOf, &[&language().number(step), &language().number(review.length())]);
    vec![
        arrow(Glyph::BACK, Msg::EarlierMove, step.saturating_sub(1)),
        view! { <Text class="place" text=place is_live=true /> }.into_any(),
        arrow(Glyph::FORWARD, Msg::LaterMove, review.length().min(step + 1)),
    ]
}
