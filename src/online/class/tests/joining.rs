use relay::Code;

use super::*;

#[test]
fn a_class_has_the_teacher_s_settings_a_link_and_a_code_and_can_be_found_again() {
    let mut network = Network::class(0, Length::Three, 2);
    let projector = network.projector();
    assert_eq!(
        projector.link.address,
        format!("https://katakut.example/#/class/{}", projector.code.replace(' ', ""))
    );
    assert_eq!(points(&network), ["P1 0", "P2 0"]);
    assert_eq!(headline(&network, 1), Msg::WaitingForTeacher);

    network.open(TEACHER, Route::Teachers);
    let taught = Route::Class(teachers_screen(&network.phones[TEACHER].tab).taught);
    network.act(TEACHER, Go::Open(taught));
    network.act(TEACHER, PAIR_UP);
    assert_eq!(play_screen(&network.phones[2].tab).title, "Game 1 of 3");
}

#[test]
fn a_code_is_read_as_it_is_typed_and_a_link_as_it_is_pasted() {
    let code = Code::parse("70K1M9QZ");
    for typed in [
        "70K1M9QZ",
        " 7ok1 m9qz\n",
        "7O-KI-M9-QZ",
        "70K1. M9QZ",
        "Code: 70K1 M9QZ",
        "७०kl m९qz।",
        "\u{200e}70K1\u{a0}M9QZ.",
    ] {
        assert_eq!(typed_code(typed), code, "{typed}");
    }
    for typed in ["70K1M9Q", "70K1M9QZZ", "70K1M9QU", "192.168.1.2", ""] {
        assert_eq!(typed_code(typed), None, "{typed}");
    }
    for link in [
        "http://a/#/class/70K1M9QZ?fbclid=1",
        "Join: a/%23/class/7ok1-m9qz. Bye",
        "#class/70K1%20M9QZ",
    ] {
        assert_eq!(code_in_link(link), Some(code), "{link}");
    }
    assert_eq!(code_in_link("a/#/class/70K1M9 see you"), Some(None));
    assert_eq!(["70K1 M9Q", "hello", ""].map(is_part_of_code), [true, false, false]);
    assert_eq!(Route::parse("#/class/70k1"), Route::Class(None));
    assert_eq!(Route::parse("#/class/7ok1m9qz").fragment(), "#/class/70K1M9QZ");
}

#[test]
fn a_wrong_code_stays_in_its_box_and_is_asked_for_once() {
    let mut network = Network::class_of(0);
    let (class, code) = (network.route, network.projector().code);
    network.route = Route::Home;
    let phone = network.open_link(Browser::default());
    network.act(phone, HomeEvent::Paste("AAAA AAAA".into()));
    network.pass(4);
    assert_eq!(home(&network.phones[phone].tab).fault, Some(Msg::UnknownClass));
    network.phones[phone].messages = 0;
    network.pass(50);
    assert!(network.phones[phone].messages <= 10, "only heartbeats");

    network.act(phone, HomeEvent::Paste(code.to_lowercase()));
    assert_eq!(
        (network.phones[phone].tab.route(), headline(&network, phone)),
        (class, Msg::JoinTheClass)
    );
}

#[test]
fn looking_takes_no_seat_and_joining_takes_a_name() {
    let mut network = Network::class_of(0);
    let phone = network.open_link(Browser::default());
    network.act(phone, PupilEvent::Join);
    assert_eq!(pupil_screen(&network.phones[phone].tab).detail, labels([Msg::NameNeeded]));
    assert!(points(&network).is_empty() && network.phones[phone].browser.keys().is_empty());

    network.act(phone, PupilEvent::Name(" <b>आशा</b> ".into()));
    network.act(phone, Go::Open(Route::Picker(Picking::Own)));
    network.act(phone, crate::screens::picker::Pick(Face::Yak));
    network.act(phone, PupilEvent::Join);
    network.act(phone, PupilEvent::Join);
    assert_eq!(points(&network), ["<b>आशा</b> 0"]);
    assert_eq!(network.phones[phone].tab.device.profile().name, "<b>आशा</b>");
}

#[test]
fn two_with_one_name_and_one_animal_are_told_apart() {
    let mut network = Network::class_of(0);
    let phones = ["Asha", "asha"].map(|name| network.join_class(name));
    assert_eq!(points(&network), ["Asha 0", "asha\u{a0}(2) 0"]);
    network.act(TEACHER, PAIR_UP);
    let play = play_screen(&network.phones[phones[0]].tab);
    assert_eq!(
        (play.near.rival.name.as_str(), play.far.rival.name.as_str()),
        ("Asha", "asha\u{a0}(2)")
    );
}

#[test]
fn a_sibling_on_the_same_phone_has_a_seat_of_their_own() {
    let mut network = Network::class_of(1);
    network.act(1, Go::Back);
    network.phones[1].tab.pick(Picking::Own, Face::Yak);
    network.act(1, Input::Follow(network.route));
    assert_eq!(headline(&network, 1), Msg::JoinTheClass);
}

#[test]
fn a_closed_class_and_a_full_one_each_say_so_and_keep_their_own() {
    let mut network = Network::class_of(59);
    network.act(TEACHER, ProjectorEvent::Close(true));
    let late = network.open_link(Browser::default());
    network.reload(1);
    network.settle();
    assert_eq!(
        [late, 1].map(|phone| headline(&network, phone)),
        [Msg::ClassIsClosed, Msg::WaitingForTeacher]
    );

    network.act(TEACHER, ProjectorEvent::Close(false));
    network.join_class("P60");
    assert_eq!((headline(&network, late), points(&network).len()), (Msg::ClassIsFull, 60));
}

#[test]
fn a_removed_pupil_s_name_shows_nowhere_and_their_opponent_loses_nothing() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "40");
    remove(&mut network, 2);
    assert_eq!(
        (points(&network), headline(&network, 2)),
        (vec!["P1 2".into()], Msg::YouWereRemoved)
    );
    for phone in [TEACHER, 1] {
        assert!(network.phones[phone].effects.contains(&Effect::ClearAnnouncements));
        assert!(!format!("{:?}", network.phones[phone].tab.screen()).contains("P2"));
    }
    network.reload(2);
    network.pass(10);
    assert_eq!(headline(&network, 2), Msg::YouWereRemoved);
}

#[test]
fn its_save_is_read_and_written_unchanged_and_goes_after_a_month() {
    let text = fixture!("class-v1.json");
    assert_eq!(SavedClass::read(text).unwrap().encode(), text.trim());

    let network = Network::class_of(1);
    let browser = &network.phones[1].browser;
    let has_class = || browser.keys().iter().any(|key| key.starts_with("class/"));
    for (days, is_kept) in [(29, true), (31, false)] {
        browser.set_clock(days * 24 * 60 * 60);
        browser.open(Route::parse("#/class/AAAAAAAA"));
        assert_eq!(has_class(), is_kept);
    }
}
