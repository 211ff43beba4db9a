//! A class as its teacher sees it, and shows it: how to join, the pupils, and every board.

mod data;
mod view;

pub use data::Data;
#[cfg(test)]
pub use data::Stage;
use leptos::prelude::{Callback, IntoView, ReadSignal};
use relay::{Code, SeatNumber};

use super::Screen;
use super::common::Sharing;
use crate::components::InviteEvent;
use crate::context::{Context, Report, Sound};
use crate::navigation::Route;
use crate::online::{Class, ClassState};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Msg;

pub struct Projector {
    code: Code,
    sharing: Sharing,
    layer: Option<Layer>,
    /// Whether the class was over when last seen.
    was_over: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The question whether to remove this pupil.
    Removing(SeatNumber),
    /// The board of the pair with this number, enlarged.
    Board(u32),
    /// The link and the code, as large as before the first match.
    Poster,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pairing(bool),
    /// To newcomers.
    Close(bool),
    Open(Layer),
    /// That of the pair with this number, if one of them will not play on.
    EndMatch(u32),
    Answer(bool),
    Invite(InviteEvent),
}

impl Projector {
    pub fn open(code: Code) -> Self {
        Self { code, sharing: Sharing::default(), layer: None, was_over: None }
    }
}

impl Screen for Projector {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        let Some(class) = context.online.class_mut() else { return };
        match event {
            Event::Pairing(is_on) => class.set_pairing(is_on),
            Event::Close(is_closed) => class.set_closed(is_closed),
            Event::EndMatch(pair) => class.end_match(pair),
            Event::Open(layer) => self.layer = Some(layer),
            Event::Answer(is_yes) => {
                if let (Some(Layer::Removing(seat)), true) = (self.layer.take(), is_yes) {
                    class.remove(seat);
                }
            }
            Event::Invite(event) => self.sharing.update(event, Msg::ClassText, context),
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        self.sharing.hear(report, context);
    }

    fn follow(&mut self, context: &mut Context) {
        self.sharing.lead_to(&Route::Class(Some(self.code)).fragment(), context);
        let Some(state) = context.online.class().and_then(Class::state) else { return };
        self.layer.take_if(|layer| !is_there(*layer, state));
        if self.was_over.replace(state.is_over()) == Some(false) && state.is_over() {
            context.play_sound(Sound::Summit);
        }
    }

    fn has_layer(&self) -> bool {
        self.layer.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.layer = None;
    }

    fn data(&self, context: &Context) -> Data {
        data::of(self, context)
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::projector(data, send)
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        Offers::likely([Event::Pairing(!data.is_pairing)])
            .and([
                Event::Close(!data.is_closed),
                Event::Invite(InviteEvent::Copy),
                Event::Open(Layer::Poster),
            ])
            .and(data.pupils.iter().map(|pupil| Event::Open(Layer::Removing(pupil.seat))))
            .and(data.boards.iter().flat_map(|board| {
                [Event::Open(Layer::Board(board.pair)), Event::EndMatch(board.pair)]
            }))
            .ways(data.mistake.as_ref().map(|(_, position)| super::common::way_to_book(*position)))
            .answers(data.layer.is_some(), Event::Answer)
    }
}

/// Whether what `layer` is about is still in the class.
fn is_there(layer: Layer, state: &ClassState) -> bool {
    match layer {
        Layer::Removing(seat) => state.pupils().any(|pupil| pupil.seat == seat),
        Layer::Board(number) => data::pairs_on_show(state).any(|pair| pair.number == number),
        Layer::Poster => true,
    }
}
