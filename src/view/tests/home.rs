use super::*;
use crate::model::{BrowserFacts, Effect, Players, RelayStatus};

fn home(model: &Model) -> HomeView {
    match app(model).screen {
        Screen::Home(home) => *home,
        other => panic!("not the game page: {other:?}"),
    }
}

fn dimmed(model: &Model) -> Vec<&'static str> {
    let SettingsView { players, mark, length, level, opening, .. } = home(model).settings;
    let all = [players, mark, length, level, opening].into_iter();
    all.filter(|setting| setting.is_dimmed).map(|setting| setting.legend).collect()
}

#[test]
fn a_setting_with_no_effect_is_dimmed() {
    let mut model = Browser::default().open(Route::Home);
    assert_eq!(dimmed(&model), [""; 0]);
    model.update(Choice::Players(Players::Phone).into());
    model.update(Choice::Length(Length::One).into());
    assert_eq!(dimmed(&model), ["Difficulty", "Who opens the next game"]);
}

#[test]
fn an_unfinished_match_has_a_card_and_play_asks_before_replacing_it() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    model.tap("03142");
    model.update(Event::Arrived(Route::Home));
    let card = LinkView::new(
        Route::parse("#/play/tiger-panda"),
        "Continue",
        "Tiger and Panda · Game 1 of 3 · 1–0",
    );
    assert_eq!(
        home(&model).cards.cards[0].link,
        card.with_picture(Picture::Animal(crate::model::Face::Panda))
    );
    model.update(Event::Play);
    let question = home(&model).start.play.question.unwrap();
    assert_eq!(question.text, "Game 1 of 3 · 1–0. A new match would end this one.");
    assert_eq!(question.at_stake.unwrap().right.name, "Panda");
    assert_eq!((question.no.variant, question.yes.variant), (Variant::Primary, Variant::Plain));
    assert_eq!((question.no.picture, question.yes.picture), (Some(Picture::Play), None));
    assert_eq!(labels(&[question.no, question.yes]), "Keep playing, Start new match");
}

#[test]
fn a_finished_match_has_a_card_only_if_its_end_was_not_watched() {
    for (event, cards) in [(Event::Woke, 0), (Event::Hid, 1)] {
        let browser = Browser::default();
        let mut model = browser.playing(on_this_phone(Length::One));
        model.update(event);
        model.tap("03142");
        assert_eq!(home(&browser.open(Route::Home)).cards.cards.len(), cards);
    }
}

#[test]
fn friends_online_says_what_is_wrong_with_the_relay_or_a_paste() {
    let mut model = Browser::default().open(Route::Home);
    assert_eq!(home(&model).settings.paste, None);
    assert_eq!(model.update(Choice::Players(Players::Online).into()), [Effect::CheckRelay]);
    model.update(OnlineEvent::RelayChecked(RelayStatus::NoRelay).into());
    model.update(OnlineEvent::Pasted("hello".into()).into());
    assert_eq!(home(&model).start.fault, "This site has no server for online play.");
    assert_eq!(home(&model).settings.paste, Some("There is no invite link in that text."));
}

#[test]
fn an_update_and_the_offer_to_install_arrive_as_events() {
    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model
        .update(PageEvent::Browser(BrowserFacts { has_prompt: true, ..Default::default() }).into());
    model.update(Event::Arrived(Route::Home));
    assert_eq!((home(&model).install, home(&model).bar.update), (None, None));

    model.update(Event::Play);
    model.tap("03142");
    model.update(Event::Arrived(Route::Home));
    model.update(PageEvent::UpdateWaiting(true).into());
    let [decline, install] = home(&model).install.unwrap().buttons.try_into().unwrap();
    assert_eq!(model.update(install.event), [Effect::Install]);
    model.update(decline.event);
    assert_eq!(home(&model).install, None);
    assert_eq!(model.update(home(&model).bar.update.unwrap().event), [Effect::Update]);
}

#[test]
fn the_language_changes_once_its_catalogue_has_come() {
    let (mut model, nepali) = (Browser::default().open(Route::Home), Language::built("ne"));
    let switch = home(&model).bar.language;
    assert_eq!(model.update(switch.event), [Effect::LoadLanguage(nepali.id())]);
    assert_eq!(model.update(PageEvent::LanguageLoaded(nepali.id(), None).into()), []);
    let notice = app(&model).notice.unwrap().text;
    assert_eq!(notice, "नेपाली could not be downloaded. Check your connection.");
    assert_eq!(model.update(Event::Woke), [Effect::LoadLanguage(nepali.id())]);
    assert_eq!(app(&model).title, "Katakut");
    model.update(PageEvent::LanguageLoaded(nepali.id(), Some(nepali)).into());
    assert_eq!((app(&model).title.as_str(), app(&model).notice), ("काटाकुट", None));
    assert_eq!(home(&model).bar.language.label, "English");
}
