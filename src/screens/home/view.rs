use leptos::prelude::*;

use super::card_list::CardList;
use super::settings::SettingsForm;
use super::{Data, Event};
use crate::coach::Figure;
use crate::components::When;
use crate::components::{
    Art, Bar, Button, Link, Look, Matchup, Maybe, Picture, ReplaceQuestion, Sign, Text,
    use_language,
};
use crate::navigation::Route;
use crate::text::Msg;

pub fn home(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let cards = move || data.read().cards.len() + usize::from(data.read().offers_install);
    let lettering = move || match language.get().id().code() {
        "en" => Some(Picture::NameInEnglish.draw("lettering")),
        "ne" => Some(Picture::NameInNepali.draw("lettering")),
        _ => None,
    };
    view! {
        <div class="home" data-cards=move || cards().min(2).to_string()>
            <Sign class="home-sign">
                <Bar title=Msg::AppName>{lettering}</Bar>
                <p class="tagline">
                    <Text words=Msg::Tagline />
                </p>
                <Matchup rivals=move || data.read().rivals.clone() scene=Figure::Sample.scene() />
            </Sign>
            <When is=move || cards() != 0>
                <CardList data send />
            </When>
            <SettingsForm data send />
            <div class="start">
                <Button
                    label=Msg::Play
                    look=move || match &*data.read() {
                        Data { is_awaited: true, .. } => Look::Plain,
                        Data { is_unavailable: true, .. } => Look::Unavailable,
                        _ => Look::Primary,
                    }
                    picture=Picture::Play
                    on_press=move || send.run(Event::Play)
                />
                <Maybe of=move || data.read().at_stake.clone() let:at_stake>
                    <ReplaceQuestion
                        at_stake
                        on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                    />
                </Maybe>
                <Link to=Route::Watch label=Msg::WatchTheBots>
                    {Picture::HARD.draw("")}
                </Link>
            </div>
            <nav class="places">
                <Link to=Route::Path label=Msg::MyPath>
                    <Art picture=move || {
                        data.read().next_step.map_or(Picture::Path, Picture::Medal)
                    } />
                </Link>
                <Link to=Route::Lessons label=Msg::HowToPlay>
                    {Picture::Book.draw("")}
                </Link>
                <Link to=Route::Puzzles label=Msg::Puzzles>
                    {Picture::Puzzle.draw("")}
                </Link>
                <Link to=Route::Record label=Msg::Record>
                    {Picture::Trophy.draw("")}
                </Link>
            </nav>
        </div>
    }
}
