//! One phone with many rooms.

use std::collections::{HashMap, VecDeque};

use relay::Connection;

use crate::tests::*;

const DAY: u32 = 24 * 60 * 60;

/// A phone, and a relay that answers each request in turn.
struct Phone {
    browser: Browser,
    tab: Tab,
    stored: HashMap<Token, relay::Room>,
    sockets: HashMap<Token, Option<Connection>>,
    replies: VecDeque<(Token, SocketEvent)>,
    /// Each room that a socket has been opened to, in order.
    opened: Vec<Token>,
}

impl Phone {
    /// It has made `count` invites, a minute apart, and is back on the game page.
    fn with_invites(count: usize) -> (Self, Vec<Token>) {
        let browser = Browser::default();
        let mut phone = Self {
            tab: browser.open(Route::Home),
            browser,
            stored: Default::default(),
            sockets: Default::default(),
            replies: Default::default(),
            opened: Vec::new(),
        };
        phone.send(Choice::Opponents(Opponents::Online));
        let invite = |_| {
            phone.browser.contents().now += 60;
            phone.send(HomeEvent::Play);
            let room = phone.tab.route().room().unwrap();
            phone.settle();
            phone.send(Input::Visit(Route::Home));
            room
        };
        let rooms = (0..count).map(invite).collect();
        (phone, rooms)
    }

    fn reload(&mut self, route: Route, seconds_later: u32) {
        self.browser.contents().now += seconds_later;
        self.sockets.clear();
        self.replies.clear();
        self.opened.clear();
        self.tab = self.browser.load(route, 2);
        self.send(Event::Started);
    }

    fn send(&mut self, input: impl Into<Input>) {
        for effect in self.tab.update(input) {
            let Effect::Online(Command::Socket(room, command)) = effect else { continue };
            match command {
                SocketCommand::Open | SocketCommand::OpenInBackground => {
                    self.sockets.insert(room, None);
                    self.opened.push(room);
                    self.replies.push_back((room, SocketEvent::Opened));
                }
                SocketCommand::Close => {
                    self.sockets.remove(&room);
                    self.replies.retain(|(to, _)| *to != room);
                }
                SocketCommand::Send(text) => self.answer(room, &text),
                SocketCommand::Alarm(_) => {}
            }
            assert!(self.sockets.len() <= 3, "{} sockets are open", self.sockets.len());
        }
    }

    fn answer(&mut self, id: Token, text: &str) {
        let request = Request::decode(text.as_bytes()).unwrap();
        let present = [false; 2];
        let connection = self.sockets.get_mut(&id).unwrap();
        let connection =
            connection.get_or_insert_with(|| Connection::from_hello(&request).unwrap());
        assert_eq!(connection.room, id);
        let reply = match connection.apply(self.stored.get(&id), present, &request, 0) {
            Ok(changed) => {
                self.stored.extend(changed.map(|room| (id, room)));
                relay::Reply::Room(connection.view(&self.stored[&id], present, 0))
            }
            Err(refusal) => relay::Reply::Refused(refusal),
        };
        self.replies.push_back((id, SocketEvent::Received(reply.encode())));
    }

    fn settle(&mut self) {
        while let Some((room, event)) = self.replies.pop_front() {
            self.send(OnlineEvent::Socket(room, event));
        }
    }

    fn listed(&self) -> usize {
        self.tab.online.listed().count()
    }

    fn saved_rooms(&self) -> usize {
        self.browser.keys().iter().filter(|key| key.starts_with("seat:")).count()
    }
}

#[test]
fn the_room_on_screen_goes_first_and_the_rest_follow_most_recent_first() {
    let (mut phone, rooms) = Phone::with_invites(15);
    phone.reload(Route::Room(rooms[0]), 60);
    assert_eq!(phone.opened, [rooms[0]]);
    phone.settle();
    let expected = rooms[..1].iter().chain(rooms[1..].iter().rev());
    assert!(phone.opened[..15].iter().eq(expected), "{:?}", phone.opened);
}

#[test]
fn every_room_is_visited_again_in_turn() {
    let (mut phone, rooms) = Phone::with_invites(15);
    phone.reload(Route::Home, 0);
    phone.settle();
    phone.opened.clear();
    phone.browser.contents().now += 30;
    for room in Vec::from_iter(phone.sockets.keys().copied()) {
        phone.send(OnlineEvent::Socket(room, SocketEvent::Alarm));
    }
    phone.settle();
    assert!(rooms[..13].iter().all(|room| phone.opened.contains(room)), "{:?}", phone.opened);
}

#[test]
fn an_unknown_room_loses_its_card_at_once_and_its_save_a_day_later() {
    let (mut phone, rooms) = Phone::with_invites(50);
    let backup = std::mem::take(&mut phone.stored);
    phone.reload(Route::Home, 0);
    phone.settle();
    assert_eq!((phone.listed(), phone.saved_rooms(), phone.sockets.len()), (0, 50, 0));

    phone.reload(Route::Home, DAY - 1);
    assert_eq!((phone.listed(), phone.opened.len()), (0, 0));
    phone.reload(Route::Room(rooms[1]), 0);
    phone.settle();
    assert_eq!(phone.saved_rooms(), 50);

    phone.stored.insert(rooms[0], backup[&rooms[0]].clone());
    phone.reload(Route::Home, 1);
    phone.settle();
    assert_eq!((phone.listed(), phone.saved_rooms()), (1, 1));
}

#[test]
fn a_withdrawn_invite_is_sent_from_the_game_page_and_its_save_goes_once_it_has_expired() {
    let (mut phone, rooms) = Phone::with_invites(5);
    phone.send(HomeEvent::Withdraw(rooms[0]));
    phone.send(Input::Answer(true));
    phone.settle();
    assert_eq!(
        (phone.listed(), phone.stored[&rooms[0]].entries().pop()),
        (4, Some((Side::Host, "leave")))
    );

    phone.stored.remove(&rooms[0]);
    for days in [7, 1] {
        phone.reload(Route::Home, days * DAY);
        phone.settle();
    }
    assert_eq!(phone.saved_rooms(), 4);
}

#[test]
fn an_event_reads_no_more_saves_for_old_rooms() {
    let reads_for_a_tap = |invites| {
        let (mut phone, _) = Phone::with_invites(invites);
        phone.settle();
        phone.browser.contents().reads = 0;
        phone.send(Choice::Length(Length::One));
        phone.browser.contents().reads
    };
    assert_eq!(reads_for_a_tap(60), reads_for_a_tap(2));
}

#[test]
fn of_two_hundred_finished_matches_ten_are_visited_and_any_that_a_notice_names() {
    let (mut phone, _) = Phone::with_invites(0);
    let room = |index: u32| Token::parse(&format!("{index:032}")).unwrap();
    for index in 0..200 {
        let save = format!(
            r#"{{"version":2,"secret":"{0}","seat":"host","created":true,"joined":true,"closed":true,
            "setup":"1 X 1 turns","round":0,"moves":"03142","pending":"","showing":[0,0],"used":{1}}}"#,
            room(index).as_str(),
            START - index
        );
        phone.browser.set(&format!("room:{}", room(index).as_str()), &save).unwrap();
    }
    phone.reload(Route::Home, 0);
    phone.settle();
    assert_eq!(phone.opened, Vec::from_iter((0..10).map(room)));
    phone.send(OnlineEvent::Noticed(room(150)));
    phone.settle();
    assert_eq!(phone.opened[10..], [room(150)]);
}
