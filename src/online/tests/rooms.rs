use crate::tests::*;

fn moves(network: &Network) -> Vec<String> {
    network.phones.iter().map(|phone| phone.tab.moves()).collect()
}

#[test]
fn there_is_no_table_and_so_no_link_until_the_relay_has_the_room() {
    let mut network = Network::hosted(Settings::default());
    assert_eq!(network.phones[HOST].tab.current_match(), None);
    network.settle();
    assert_eq!(network.phones[HOST].room().opponent(), Some(Presence::NotJoined));
    let looker = network.open_link(Browser::default());
    assert_eq!(network.phones[looker].browser.keys(), [""; 0]);
    network.act(looker, InvitationEvent::Join);
    assert_eq!(
        network.phones[HOST]
            .told
            .iter()
            .filter(|&news| *news == labels([Msg::FriendJoined]))
            .count(),
        1
    );
}

#[test]
fn next_game_is_each_players_own_and_a_rematch_needs_both() {
    let mut network = Network::joined(Length::Three);
    for opener in [GUEST, HOST] {
        network.play(if opener == GUEST { "03142" } else { "3142" });
        network.act(opener, Input::Act(Action::NextGame));
        network.play("0");
        assert!(network.phones[1 - opener].tab.shown().game().outcome().is_some());
        network.act(1 - opener, Input::Act(Action::NextGame));
    }
    network.play("3142");
    network.act(GUEST, Input::Act(Action::Rematch));
    network.act(GUEST, Input::Act(Action::Rematch));
    assert!(network.phones[HOST].tab.shown().result().is_some());
    network.act(HOST, Input::Act(Action::Rematch));
    assert_eq!(moves(&network), ["", ""]);
    assert_eq!(network.phones[HOST].tab.shown().mode(), Mode::Online { you: Some(Mark::O) });
}

#[test]
fn what_a_modified_client_sends_out_of_place_is_ignored_by_all() {
    let mut network = Network::joined(Length::One);
    network.play("4");
    let junk = [
        "move 0 0 1 4",
        "move 0 0 0 0",
        "move 1 0 1 0",
        "move 0 1 1 0",
        "move 0 0 1 9",
        "move 0 0 1 0 0",
        "rematch 0",
        "<b>",
    ];
    network.forge(GUEST, junk.into_iter().cycle().take(200));
    network.forge(HOST, ["move 0 0 1 0"]);
    network.settle();
    network.open_link(Browser::default());
    network.play("08");
    assert_eq!(moves(&network), ["408"; 3]);
}

#[test]
fn after_a_restore_from_before_the_join_the_guest_sits_down_again() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    let backup = network.relay.rooms.clone();
    network.open_link(Browser::default());
    network.act(GUEST, InvitationEvent::Join);
    network.play("401");
    network.relay.rooms = backup;
    network.ring_alarm(HOST);
    network.ring_alarm(GUEST);
    network.settle();
    network.play("82");
    assert_eq!(moves(&network), ["82"; 2]);
}

#[test]
fn a_second_tab_that_saw_the_invitation_takes_up_the_seat() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    let browser = Browser::default();
    let [first, second] = [(); 2].map(|()| network.open_link(browser.clone()));
    network.act(first, InvitationEvent::Join);
    network.act(second, Event::StorageChanged(SavedRoom::key(network.route.room().unwrap())));
    assert_eq!(
        [first, second].map(|tab| network.phones[tab].room().seat()),
        [Some(Side::Guest); 2]
    );
}

#[test]
fn a_match_stays_listed_until_its_end_has_been_seen() {
    let mut network = Network::joined(Length::One);
    let listed = |network: &Network, phone: usize| {
        network.phones[phone]
            .tab
            .online
            .listed(FIRST)
            .into_iter()
            .map(Room::is_your_turn)
            .collect::<Vec<_>>()
    };
    network.act(GUEST, Input::Visit(Route::Home));
    assert_eq!(listed(&network, GUEST), [false]);
    network.act(HOST, Input::Act(Action::Tap(Square::Middle)));
    assert_eq!(
        (listed(&network, GUEST), network.phones[HOST].room().opponent()),
        (vec![true], Some(Presence::Away))
    );

    network.act(HOST, Control::Leave);
    network.act(HOST, Input::Answer(true));
    assert_eq!((listed(&network, HOST), listed(&network, GUEST)), (vec![], vec![false]));
    network.act(GUEST, Input::Visit(network.route));
    assert_eq!(network.phones[GUEST].room().opponent(), Some(Presence::Left));
    assert!(network.phones[GUEST].tab.shown().playable().is_empty());
    network.act(GUEST, Input::Visit(Route::Home));
    assert!(listed(&network, GUEST).is_empty());
}

#[test]
fn a_room_stays_followed_while_a_rematch_or_a_seat_is_asked_for() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(GUEST, Input::Act(Action::Rematch));
    network.act(GUEST, Input::Visit(Route::Home));
    network.act(HOST, Input::Act(Action::Rematch));
    assert!(network.phones[GUEST].tab.online.listed(FIRST).into_iter().any(Room::is_your_turn));

    network.hang_up(HOST);
    let moved = network.open_link(Browser::default());
    network.act(moved, Control::Petition(Mark::O));
    assert!(
        network.phones[GUEST].tab.online.listed(FIRST).into_iter().any(Room::is_asked_for_seat)
    );
}

#[test]
fn a_room_that_the_relay_never_had_is_not_listed() {
    let host = &mut Network::hosted(Settings::default()).phones[HOST];
    host.send(Input::Visit(Route::Home));
    assert!(host.tab.online.listed(FIRST).is_empty());
}

#[test]
fn a_vanished_room_is_a_dead_end_with_a_new_link_on_offer() {
    let mut network = Network::joined(Length::Three);
    network.relay.rooms.clear();
    network.act(HOST, Report::Woke);
    let host = &mut network.phones[HOST];
    assert_eq!(host.room().problem(), Some(Problem::Refused(Reason::UnknownRoom)));
    host.send(InvitationEvent::NewLink);
    assert_ne!(host.tab.route(), network.route);
    assert_eq!(host.room().setup().unwrap().format.length, Length::Three);
}

/// Does whatever the phone's player could do next.
fn play_on(network: &mut Network, phone: usize, random: &mut fastrand::Rng) {
    let Some(shown) = network.phones[phone].tab.current_match() else { return };
    let event = match random.choice(shown.playable().iter().collect::<Vec<_>>()) {
        _ if phone == GUEST && shown.mode().you().is_none() => InvitationEvent::Join.into(),
        Some(square) => Input::Act(Action::Tap(square)),
        None if shown.has_next_game() => Input::Act(Action::NextGame),
        None => Input::Act(Action::Rematch),
    };
    network.phones[phone].send(event);
}

fn break_something(network: &mut Network, phone: usize, random: &mut fastrand::Rng) {
    match (random.u8(..9), network.phones[phone].wire.as_mut()) {
        (0, Some(wire)) => wire.is_dead = true,
        (1, Some(wire)) => _ = wire.up.pop_front(),
        (2, Some(wire)) => _ = wire.down.pop_front(),
        (3, Some(wire)) => wire.up.extend(wire.up.front().cloned()),
        (4, Some(wire)) => {
            wire.down.front().cloned().into_iter().for_each(|signal| wire.down.push_front(signal))
        }
        (5, _) => network.reload(phone),
        (6, _) => (0..network.phones.len()).for_each(|phone| network.hang_up(phone)),
        (7, _) => network.relay.is_store_down = true,
        _ => network.phones[phone].send(Report::Woke),
    }
}

fn round_of(tab: &Tab) -> u32 {
    tab.shown().game_id().0
}

/// The round and the moves that the relay has stored, as a newcomer to the link would see them.
fn stored_play(network: &Network) -> (u32, String) {
    let mut copy = Network::new(0);
    (copy.route, copy.relay.rooms) = (network.route, network.relay.rooms.clone());
    copy.open_link(Browser::default());
    (round_of(&copy.phones[0].tab), copy.phones[0].tab.moves())
}

#[test]
fn through_drops_delays_duplicates_and_restarts_both_end_on_the_same_match() {
    let mut rematches = 0;
    for seed in 0..40 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut network =
            Network::hosted(Settings { length: Length::Three, ..Settings::default() });
        network.settle();
        network.open_link(Browser::default());
        network.open_link(Browser::default());
        let mut acknowledged = std::collections::BTreeMap::<u32, String>::new();
        for _ in 0..6_000 {
            let phone = random.usize(..3);
            match random.u8(..100) {
                0..32 => _ = network.deliver_up(phone),
                32..72 => _ = network.deliver_down(phone),
                72..90 => play_on(&mut network, phone, random),
                90..95 => network.ring_alarm(phone),
                95..98 => network.relay.is_store_down = false,
                _ => break_something(&mut network, phone, random),
            }
            // Whatever any phone has shown as arrived must stay, in order, for good.
            let room = network.phones[phone].room();
            if room.state().is_some() && !room.is_sending() {
                let known = acknowledged.entry(round_of(&network.phones[phone].tab)).or_default();
                let shown = network.phones[phone].tab.moves();
                assert!(shown.starts_with(&*known) || known.starts_with(&shown), "seed {seed}");
                *known = shown.max(known.clone());
            }
        }

        network.relay.is_store_down = false;
        for _ in 0..5 {
            (0..3).for_each(|phone| network.ring_alarm(phone));
            network.settle();
        }
        let (round, stored) = stored_play(&network);
        for phone in &network.phones {
            assert_eq!(
                (round_of(&phone.tab), phone.tab.moves()),
                (round, stored.clone()),
                "seed {seed}"
            );
            assert!(!phone.room().is_sending() && phone.room().problem().is_none(), "seed {seed}");
        }
        assert!(acknowledged.keys().all(|&seen| seen <= round));
        assert!(
            stored.starts_with(acknowledged.get(&round).map_or("", String::as_str)),
            "seed {seed}"
        );

        let log = network.stored().entries();
        assert_eq!(
            log.len(),
            std::collections::HashSet::<_>::from_iter(&log).len(),
            "seed {seed} doubled an entry"
        );
        rematches += round;
    }
    assert!(rematches > 40, "the faults left too little play to test: {rematches} rematches");
}

#[test]
fn the_screen_stays_on_while_a_friend_who_is_here_is_thinking() {
    let mut network = Network::joined(Length::One);
    let is_on = |network: &Network| [HOST, GUEST].map(|at| network.phones[at].tab.keeps_awake());
    assert_eq!(is_on(&network), [false, true]);
    network.act(HOST, Input::Visit(Route::Home));
    network.ring_alarm(GUEST);
    network.settle();
    assert_eq!(is_on(&network), [false, false]);
}

#[test]
fn a_friend_who_joins_is_never_away_first() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    network.open_link(Browser::default());
    network.phones[GUEST].send(InvitationEvent::Join);
    while network.deliver_up(GUEST) {}
    while network.deliver_down(HOST) {
        assert_eq!(network.phones[HOST].room().opponent(), Some(Presence::Here));
    }
    assert_eq!(
        network.phones[HOST].told,
        ["Game 1 of 5. Your turn.".into(), labels([Msg::FriendJoined])]
    );
}

#[test]
fn another_rooms_match_is_no_move_in_this_one() {
    let mut network = Network::joined(Length::One);
    network.play("04");
    let host = &mut network.phones[HOST];
    let mut save =
        SavedRoom::read(&host.browser.get(&SavedRoom::key(host.room().id())).unwrap()).unwrap();
    save.confirmed.series = crate::rules::Series::new(save.confirmed.series.format());
    read_moves("815").for_each(|square| _ = save.confirmed.series.play(square));
    let other = Token::from_fn(&mut || 0);
    host.browser.set(&SavedRoom::key(other), &save.encode()).unwrap();
    host.send(Input::Visit(Route::Room(other)));
    assert_eq!(
        (host.tab.moves().as_str(), host.told.last().unwrap().as_str()),
        ("815", "Yak’s turn.")
    );
}
