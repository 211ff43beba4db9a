use crate::tests::*;

fn dimmed(tab: &Tab) -> String {
    let settings = home(tab).settings;
    labels(
        super::settings::GROUPS
            .iter()
            .filter(|group| !(group.matters)(settings))
            .map(|group| group.legend),
    )
}

#[test]
fn a_setting_with_no_effect_is_dimmed() {
    let mut tab = Browser::default().open(Route::Home);
    assert_eq!(dimmed(&tab), "");
    tab.update(Choice::Opponents(Opponents::Phone));
    tab.update(Choice::Length(Length::One));
    assert_eq!(dimmed(&tab), "Difficulty, Who opens the next game");
}

#[test]
fn an_unfinished_match_has_a_card_and_play_asks_before_replacing_it() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    tab.tap("03142");
    tab.update(Input::Visit(Route::Home));
    assert_eq!(cards(&tab), ["Continue | Tiger and Panda · Game 1 of 3 · 1–0"]);
    let card = home(&tab).cards.remove(0);
    assert_eq!(
        (card.to, card.opponent),
        (Route::parse("#/play/tiger-panda"), Picture::Animal(Face::Panda))
    );
    tab.update(HomeEvent::Play);
    let at_stake = home(&tab).at_stake.unwrap();
    assert_eq!(at_stake.words, "Game 1 of 3 · 1–0. A new match would end this one.");
    assert_eq!(at_stake.rivals[1].name, "Panda");
}

#[test]
fn a_finished_match_has_a_card_only_if_its_end_was_not_watched() {
    for (event, cards) in [(Event::Report(Report::Woke), 0), (Event::Hid, 1)] {
        let browser = Browser::default();
        let mut tab = browser.playing(on_this_phone(Length::One));
        tab.update(event);
        tab.tap("03142");
        assert_eq!(home(&browser.open(Route::Home)).cards.len(), cards);
    }
}

#[test]
fn friends_online_says_what_is_wrong_with_the_relay_or_a_paste() {
    let mut tab = Browser::default().open(Route::Home);
    assert_eq!(tab.update(Choice::Opponents(Opponents::Online)), [Effect::CheckRelay]);
    assert_eq!(home(&tab).fault, None);
    tab.update(Report::RelayChecked(RelayStatus::NoRelay));
    assert_eq!(labels(home(&tab).fault), "This site has no server for online play.");
    tab.update(HomeEvent::Paste("hello".into()));
    assert_eq!(labels(home(&tab).fault), "There is no invite link or class code in that text.");
}

#[test]
fn a_link_in_the_wrong_box_goes_where_it_belongs() {
    let mut tab = Browser::default().open(Route::Home);
    tab.update(HomeEvent::Paste(format!("Look: {}", fixture!("move-v2.txt"))));
    assert!(moving_screen(&tab).is_ok());

    let room = Route::Room(Token::from_fn(&mut || 7));
    tab.update(Input::Visit(Route::Record));
    tab.update(RecordEvent::Paste(format!("https://katakut.example/{}", room.fragment())));
    assert_eq!(tab.route(), room);
}

#[test]
fn a_waiting_turn_comes_first_and_takes_the_place_of_play_as_the_thing_to_tap() {
    let mut network = Network::joined(Length::One);
    let browser = network.phones[HOST].browser.clone();
    for _ in 0..3 {
        network.host(HOST, Settings::default());
        network.pass(1);
    }
    browser.playing(Settings::default()).tap("4");
    let data = home(&browser.open(Route::Home));
    assert!(data.cards.iter().map(|card| &card.headline).eq(["Your turn", "Continue"]));
    assert_eq!((data.is_awaited, data.card_count), (true, Some(5)));
}

#[test]
fn an_update_and_the_offer_to_install_arrive_as_events() {
    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.update(PageEvent::Browser(BrowserFacts { has_prompt: true, ..Default::default() }));
    tab.update(Input::Visit(Route::Home));
    assert_eq!((home(&tab).offers_install, frame(&tab).bar.has_update), (false, false));

    tab.update(HomeEvent::Play);
    tab.tap("03142");
    tab.update(Input::Visit(Route::Home));
    tab.update(PageEvent::UpdateWaiting(true));
    assert_eq!((home(&tab).offers_install, frame(&tab).bar.has_update), (true, true));
    assert_eq!(tab.update(HomeEvent::Install), [Effect::Install]);
    tab.update(HomeEvent::DeclineInstall);
    assert!(!home(&tab).offers_install);
    tab.update(Input::Visit(Route::Record));
    assert_eq!(record_screen(&tab).install, Some(InstallOffer::Prompt));
    assert_eq!(tab.update(BarEvent::Update), [Effect::Update]);
}

#[test]
fn a_match_with_moves_is_replaced_only_once_the_player_agrees() {
    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.tap("4");
    tab.update(Input::Visit(Route::Home));
    assert_eq!(tab.update(HomeEvent::Play), []);
    assert!(home(&tab).at_stake.is_some());
    tab.update(Input::Answer(false));
    assert_eq!(tab.route(), Route::Play);
    tab.update(Input::Answer(true));
    tab.update(Input::Visit(Route::Watch));
    tab.wait();
    tab.update(Input::Visit(Route::Play));
    assert_eq!(tab.moves(), "4");

    tab.update(Input::Visit(Route::Home));
    tab.update(HomeEvent::Play);
    tab.update(Input::Answer(true));
    assert_eq!(tab.route(), Route::Play);
    assert_eq!(tab.moves(), "");
}

#[test]
fn play_asks_again_after_a_relay_that_was_away_and_then_invites() {
    let mut tab = Browser::default().open(Route::Home);
    tab.update(Choice::Opponents(Opponents::Online));
    for (status, invites) in [(RelayStatus::NoAnswer, false), (RelayStatus::Ready, true)] {
        tab.update(Report::RelayChecked(RelayStatus::NoAnswer));
        assert_eq!(tab.update(HomeEvent::Play), [Effect::CheckRelay]);
        tab.update(Report::RelayChecked(status));
        assert_eq!(tab.route().room().is_some(), invites);
    }
}

#[test]
fn a_card_has_the_moves_age_by_the_relays_clock_and_an_unseen_reaction() {
    let mut network = Network::joined(Length::One);
    network.play("4");
    network.phones[HOST].wire = None;
    network.play("0");
    network.relay.now += 9 * 3_600;
    network.act(GUEST, PlayEvent::React(Reaction::Wow));
    network.open(HOST, Route::Home);
    network.settle();
    assert_eq!(cards(&network.phones[HOST].tab), ["Your turn | Yak · 9 hours ago · Wow!"]);

    let room = network.route;
    network.act(HOST, Input::Visit(room));
    network.play("216");
    network.act(HOST, Input::Visit(Route::Home));
    assert_eq!(cards(&network.phones[HOST].tab), [""; 0]);
    network.act(GUEST, PlayEvent::React(Reaction::Thumb));
    assert_eq!(
        cards(&network.phones[HOST].tab),
        ["See the result | Yak · just now · Well played!"]
    );
}

#[test]
fn a_hidden_page_is_away_and_has_not_seen_the_end() {
    let mut network = Network::joined(Length::One);
    network.play("0314");
    network.act(GUEST, Event::Hid);
    network.play("2");
    assert_eq!(
        summary(&network.phones[HOST].tab),
        "You win the match! |  | Tell them, Review, Rematch | 0"
    );
    let home = network.phones[GUEST].browser.open(Route::Home);
    assert_eq!(cards(&home), ["See the result | Tiger · just now"]);
}

#[test]
fn leaving_waits_visibly_until_the_relay_has_it() {
    let mut network = Network::joined(Length::One);
    network.hang_up(HOST);
    network.relay.is_store_down = true;
    network.act(HOST, Control::Leave);
    network.act(HOST, Input::Answer(true));
    let waiting = "Not sent yet | Leaving the match. Your friend has not been told yet.";
    assert_eq!(cards(&network.phones[HOST].tab), [waiting]);
    network.relay.is_store_down = false;
    network.act(HOST, Report::Woke);
    assert_eq!(cards(&network.phones[HOST].tab), [""; 0]);
}

#[test]
fn a_card_has_the_friends_face_the_board_and_the_time_since_the_last_move() {
    let mut network = Network::joined(Length::Three);
    network.play("40");
    network.act(HOST, Input::Visit(Route::Home));
    let host = &network.phones[HOST];
    for (seconds, ago) in
        [(59, "just now"), (300, "5 min ago"), (3_600, "1 hour ago"), (200_000, "2 days ago")]
    {
        host.browser.set_clock(seconds);
        let card = home(&host.tab).cards.remove(0);
        assert_eq!(card.detail, format!("Yak · Game 1 of 3 · 0–0 · {ago}"));
        assert_eq!(
            (card.opponent.name(), card.position.mark_at(Square::TopLeft), card.is_urgent),
            ("yak", Some(Mark::O), true)
        );
    }
}
