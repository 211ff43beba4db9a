use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use crate::ui::components::{Bar, Board, Button, Div, MaybeButton, Saying, Text};
use crate::ui::context::{Dispatch, use_dispatch};
use crate::ui::part::Part;
use crate::ui::region::region;
use crate::view::{Action, ReviewControls, ReviewView, TeachingEvent};

/// Steps through a finished game, or plays on from its turning point.
#[component]
pub fn Review(view: Part<ReviewView>) -> AnyView {
    let dispatch = use_dispatch();
    let on_tap = Callback::new(move |square| dispatch.send(Action::Tap(square)));
    let keys = window_event_listener(keydown, move |event| step_by_key(&event, dispatch));
    on_cleanup(|| keys.remove());

    let turning_point =
        move || view.with(|review| review.turning_point).map(|number| number.to_string());
    let under_board = region(view, |review| {
        view! {
            <Saying view=review.caption is_live=review.is_caption_live />
            <Div class="row">
                <MaybeButton view=review.try_again />
                <MaybeButton view=review.to_key_move />
            </Div>
        }
    });
    view! {
        <div class="study" data-turning-point=turning_point>
            <Bar view=view.narrow(|review| &review.bar) />
            <Controls view=view.narrow(|review| &review.controls) />
            <Board view=view.narrow(|review| &review.board) on_tap />
            {under_board}
        </div>
    }
    .into_any()
}

#[component]
fn Controls(view: Part<ReviewControls>) -> AnyView {
    let controls = region(view, |controls| match controls {
        ReviewControls::Stepper { earlier, place, later } => view! {
            <Button view=earlier />
            <Text class="place" text=place is_live=true />
            <Button view=later />
        }
        .into_any(),
        ReviewControls::Retrying { back } => view! { <Button view=back /> }.into_any(),
    });
    view! { <Div class="over-board">{controls}</Div> }.into_any()
}

/// Left and Right step through the game, wherever the focus is.
fn step_by_key(event: &KeyboardEvent, dispatch: Dispatch) {
    match event.key().as_str() {
        // With these they are the browser's Back and Forward.
        _ if event.alt_key() || event.meta_key() => {}
        "ArrowLeft" => dispatch.send(TeachingEvent::EarlierMove),
        "ArrowRight" => dispatch.send(TeachingEvent::LaterMove),
        _ => {}
    }
}
