//! The end of the path: a certificate, and the way on to the sure wins.

use leptos::prelude::*;

use super::Screen;
use super::common::{SureWins, way_to_sure_wins};
use crate::components::{Art, Button, ButtonGroup, Page, Picture, Signature, Text, use_language};
use crate::context::{Context, Effect};
use crate::navigation::{Go, Route};
use crate::players::{Person, Step};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

pub struct Certificate;

#[derive(Clone, Debug, PartialEq)]
pub struct Print;

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub player: Person,
    pub sure_wins: Go,
}

impl Screen for Certificate {
    type Event = Print;
    type Data = Data;

    fn update(&mut self, Print: Print, context: &mut Context) {
        context.emit(Effect::Print);
    }

    /// It is only for a player who has every medal.
    fn follow(&mut self, context: &mut Context) {
        if context.progress().next_step().is_some() {
            context.go(Go::Replace(Route::Path));
        }
    }

    fn data(&self, context: &Context) -> Data {
        Data { player: context.device.person(), sure_wins: way_to_sure_wins(context) }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Print>) -> impl IntoView {
        let language = use_language();
        let medal = |step: Step| {
            view! {
                <li>
                    {Picture::Medal(step).draw("")} <p>
                        <Text words=step.message() />
                    </p>
                </li>
            }
        };
        view! {
            <Page title=Msg::Certificate is_narrow=true>
                <section class="certificate">
                    {Picture::Confetti.draw("streamers")} <h2>
                        <Art picture=move || Picture::Animal(data.read().player.face) />
                        <Text words=move || title(language.get(), &data.read().player) />
                    </h2> <p>
                        <Text words=Msg::CertificateNote />
                    </p> <ul class="honours">{Step::all().map(medal).collect_view()}</ul>
                    <Signature />
                </section>
                <ButtonGroup>
                    <SureWins go=move || data.get().sure_wins />
                    <Button label=Msg::Print on_press=move || send.run(Print) />
                </ButtonGroup>
            </Page>
        }
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        vec![title(language, &data.player), language.get(Msg::CertificateNote).into()]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Print> {
        Offers::none().and([Print]).ways([data.sure_wins])
    }
}

fn title(language: Language, player: &Person) -> String {
    language.say(Phrase::CertificateTitle { name: &words::play::person(language, player) })
}
