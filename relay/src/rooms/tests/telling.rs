//! Who is owed a notice, of what, and when.

use super::*;

impl Table {
    /// Both have joined, and then the host has subscribed.
    fn subscribed() -> Self {
        let mut table = Self::joined();
        table.send(HOST, notify("host")).unwrap();
        table
    }

    fn owed(&self) -> Option<Owed> {
        self.room.owed(Side::Host, self.now)
    }

    /// How long the host would wait for a notice.
    fn wait(&self) -> Option<u32> {
        self.wait_with(Seats::default())
    }

    fn wait_with(&self, present: Seats) -> Option<u32> {
        Some(self.room.scheduled(present, self.now)?.due(Side::Host)? - self.now)
    }

    fn attempt(&mut self, attempt: Attempt) {
        self.room = self.room.after(Side::Host, &attempt, self.now);
    }

    fn post(&mut self) {
        self.attempt(Attempt::Posted(self.owed().unwrap().news));
    }
}

#[test]
fn a_seat_is_owed_only_what_the_other_has_done_since_it_subscribed() {
    let mut table = Table::joined();
    table.append(GUEST, 0);
    assert_eq!(table.wait(), None);
    table.send(HOST, notify("host")).unwrap();
    table.append(HOST, 0);
    assert_eq!((table.owed(), table.wait()), (None, None));
    table.append(GUEST, 1);
    assert_eq!(table.owed().map(|owed| (owed.entries, owed.unseen)), Some((2, 1)));
    assert_eq!([table.wait(), table.wait_with(Seats::from_iter(Side::ALL))], [Some(0), Some(15)]);
    table.room = table.room.seen_by(Side::Host).unwrap();
    assert_eq!((table.owed(), table.room.seen_by(Side::Host)), (None, None));
}

#[test]
fn a_join_and_the_guests_first_words_are_one_notice() {
    let mut table = Table::hosted();
    table.send(HOST, notify("host")).unwrap();
    table.send(GUEST, Request::Join { room: None, secret: token(GUEST) }).unwrap();
    table.now += 2;
    table.append(GUEST, 0);
    assert_eq!((table.owed(), table.wait()), (None, Some(1)));
    table.now += 1;
    table.post();
    assert_eq!(table.wait(), None);
}

#[test]
fn what_came_during_a_post_follows_the_pause_with_all_that_is_unseen() {
    let mut table = Table::subscribed();
    table.append(GUEST, 0);
    let news = table.owed().unwrap().news;
    table.append(GUEST, 1);
    table.attempt(Attempt::Posted(news));
    assert_eq!((table.owed(), table.wait()), (None, Some(11)));
    table.now += 11;
    assert_eq!(table.owed().unwrap().unseen, 2);
}

#[test]
fn a_petition_is_news_for_the_seat_that_can_answer_while_it_is_open() {
    let mut table = Table::subscribed();
    table.send(GUEST, notify("guest")).unwrap();
    table.ask_for_the_guests_seat();
    assert!(table.owed().unwrap().has_petition);
    assert_eq!(table.room.owed(Side::Guest, table.now), None);
    table.send(STRANGER, Request::Retract { room: None }).unwrap();
    assert_eq!(table.owed(), None);
}

#[test]
fn a_failed_post_waits_twice_as_long_each_time_and_is_given_up_after_a_day() {
    let mut table = Table::subscribed();
    table.append(GUEST, 0);
    let mut waits = Vec::new();
    table.attempt(Attempt::Failed(60));
    while let Some(wait) = table.wait() {
        waits.push(wait - 1);
        table.now += wait;
        table.attempt(Attempt::Failed(0));
    }
    assert_eq!(waits[..4], [60, 20, 40, 80]);
    assert_eq!((waits.iter().max(), waits.iter().sum::<u32>() / 3_600), (Some(&3_600), 23));
}

#[test]
fn a_new_subscription_is_owed_what_the_old_was_without_its_long_wait() {
    let mut table = Table::subscribed();
    table.append(GUEST, 0);
    table.attempt(Attempt::Failed(u32::MAX));
    assert_eq!(table.wait(), Some(3_601));
    table.send(HOST, notify("new")).unwrap();
    assert_eq!(table.wait(), Some(11));
}

#[test]
fn a_wait_from_a_clock_that_was_far_ahead_is_not_kept() {
    let mut table = Table::subscribed();
    table.now += 1_000_000;
    table.append(GUEST, 0);
    table.post();
    table.now -= 1_000_000;
    table.append(GUEST, 1);
    assert_eq!(table.wait(), Some(0));
}

#[test]
fn an_ended_subscription_is_refused_and_does_not_take_its_successor_with_it() {
    let mut table = Table::subscribed();
    table.attempt(Attempt::Gone(subscription("host")));
    assert_eq!(table.room.subscription(Side::Host), None);
    assert_eq!(table.send(HOST, notify("host")), refused(Reason::PushGone));
    table.send(HOST, notify("new")).unwrap();
    table.attempt(Attempt::Gone(subscription("host")));
    assert_eq!(table.room.subscription(Side::Host), Some(&subscription("new")));
}

#[test]
fn a_subscription_with_no_contact_takes_that_of_its_players_next_hello() {
    let table = Table::subscribed();
    let contact_after_hello = |who| {
        let mut connection = connect(who);
        connection.contact = Some("https://page.example".into());
        let change = apply(&mut connection, Some(&table.room), &hello(who, None), 0);
        change.unwrap()?.subscriber(Side::Host)?.contact.clone()
    };
    assert_eq!([HOST, GUEST].map(contact_after_hello), [Some("https://page.example".into()), None]);
}
