//! Moving links, which lose nothing and count nothing twice.

use crate::screens::moving::Newcomer;
use crate::tests::*;

const LINK_V1: &str = fixture!("move-v1.txt");

fn open(browser: &Browser, link: &str) -> Tab {
    let mut tab = browser.open(Route::Home);
    tab.update(Input::FollowLink(link.trim().into()));
    tab
}

fn newcomer(tab: &Tab) -> Newcomer {
    moving_screen(tab).unwrap()
}

/// Opens `link`, and presses its main button.
fn bring(browser: &Browser, link: &str) -> Tab {
    let mut tab = open(browser, link);
    tab.update(Bring(newcomer(&tab).main.unwrap().to));
    browser.open(Route::Home)
}

fn send(from: &Browser, to: &Browser) -> Tab {
    bring(to, &moving_link(from))
}

/// The present player, who has the first slot, wins so many games against Easy.
fn win(browser: &Browser, games: usize) {
    for _ in 0..games {
        let mut tab = against_bot(browser, "easy", 1, DRAW);
        tab.press(Action::Rematch);
        while tab.shown().match_mood() != Some(Mood::Win) {
            tab.press(Action::Rematch);
            tab.finish_match(best);
        }
    }
}

fn wins(browser: &Browser) -> usize {
    browser.open(Route::Home).record(Level::Easy)[0]
}

/// One player, on two phones.
fn two_phones() -> [Browser; 2] {
    let phones = [1, 2].map(Browser::numbered);
    send(&phones[0], &phones[1]);
    phones
}

#[test]
fn a_link_of_each_version_carries_everything_and_today_s_is_written_unchanged() {
    let link = fixture!("move-v2.txt").trim();
    assert_eq!(moving_link(&with_everything()), link);
    for (link, face) in [(LINK_V1, Face::Tiger), (link, Face::Tiger)] {
        let tab = bring(&Browser::default(), link);
        assert_eq!((tab.device.face(), tab.holdings()), (face, [8, 1, 43, 1, 38, 0]));
        assert_eq!(tab.record(Level::Medium), [4, 5, 6]);
    }
}

#[test]
fn with_a_link_of_version_1_each_count_becomes_the_larger_however_often_it_is_opened() {
    let browser = Browser::default();
    win(&browser, 3);
    for _ in 0..2 {
        let tab = bring(&browser, LINK_V1);
        assert_eq!((tab.record(Level::Easy)[0], tab.record(Level::Medium)), (3, [4, 5, 6]));
        assert_eq!(tab.progress().medals.len(), 8);
    }
}

#[test]
fn a_link_of_version_1_finds_the_animal_that_it_came_as() {
    let browser = Browser::default();
    win(&browser, 1);
    let mut tab = open(&browser, LINK_V1);
    let came_as = newcomer(&tab).other.unwrap();
    tab.update(Bring(came_as.to));
    assert_eq!(bring(&browser, LINK_V1).device.face(), came_as.face);
}

#[test]
fn each_game_counts_once_however_often_a_link_is_opened_or_sent_back() {
    let [first, second] = two_phones();
    win(&first, 2);
    win(&second, 3);
    let old_link = moving_link(&first);
    for _ in 0..2 {
        send(&first, &second);
        send(&second, &first);
        assert_eq!([wins(&first), wins(&second)], [5, 5]);
    }
    win(&first, 1);
    bring(&first, &old_link);
    send(&first, &second);
    assert_eq!([wins(&first), wins(&second)], [6, 6]);
}

#[test]
fn two_halves_of_a_rung_make_its_medal() {
    let phones = two_phones();
    for (puzzle, browser) in Rung::Win.puzzles().zip(phones.iter().cycle()) {
        browser
            .open(Route::Puzzle(puzzle))
            .press(Action::Tap(puzzle.position.best_moves().first().unwrap()));
    }
    assert_eq!(send(&phones[0], &phones[1]).progress().medals, [Step::Win]);
}

#[test]
fn neither_phone_s_slips_push_out_the_other_s() {
    let phones = two_phones();
    let mut shapes = Vec::new();
    for (browser, keys) in phones.iter().zip(KeyPosition::all().chunks(10)) {
        let mut device = browser.device();
        for key in keys {
            let position = key.shape.position(Mark::X);
            device.note(FIRST, Deed::Moved(Remark::on(position, losing(position))));
            shapes.push(key.shape);
        }
    }
    let slips = send(&phones[0], &phones[1]).progress().slips();
    assert!(shapes.len() == 20 && shapes.iter().all(|shape| slips.contains(shape)));
}

#[test]
fn an_older_link_neither_hides_a_later_mistake_nor_brings_back_one_that_was_put_right() {
    let browser = with_everything();
    let key = KeyPosition::all()[20];
    let position = key.shape.position(Mark::X);
    let standing =
        |tab: Tab| (key_status(&tab, position), tab.progress().slips().contains(&key.shape));
    let while_known = moving_link(&browser);
    assert_eq!(standing(browser.open(Route::Home)), (KeyStatus::Known, false));

    browser.device().note(FIRST, Deed::Moved(Remark::on(position, losing(position))));
    assert_eq!(standing(bring(&browser, &while_known)), (KeyStatus::Missed, true));
    let while_missed = moving_link(&browser);
    browser
        .device()
        .note(FIRST, Deed::Answered(Remark::on(position, position.best_moves().first().unwrap())));
    assert_eq!(standing(bring(&browser, &while_missed)), (KeyStatus::SafeOnce, false));
}

#[test]
fn the_main_button_never_joins_two_people_and_a_later_link_finds_the_same_player() {
    let [sister, brother] = [1, 2].map(Browser::numbered);
    win(&sister, 2);
    win(&brother, 1);
    let animal = send(&sister, &brother).device.face();
    assert_ne!(animal, Face::Tiger);
    win(&sister, 1);
    let mut tab = send(&sister, &brother);
    assert_eq!((tab.device.face(), wins(&brother)), (animal, 3));
    tab.pick(Picking::Own, Face::Tiger);
    assert_eq!(wins(&brother), 1);
}

#[test]
fn one_person_who_began_on_two_phones_can_say_so_once() {
    let [first, second] = [1, 2].map(Browser::numbered);
    win(&first, 2);
    win(&second, 1);
    let mut tab = open(&second, &moving_link(&first));
    tab.update(Bring(newcomer(&tab).other.unwrap().to));
    assert_eq!(send(&second, &first).device.face(), Face::Tiger);
    assert_eq!([wins(&first), wins(&second)], [3, 3]);
}

#[test]
fn with_storage_full_a_link_and_a_change_of_animal_are_refused_whole() {
    let browser = with_everything();
    let link = moving_link(&Browser::of(Face::Yak));
    let mut tab = open(&browser, &link);
    browser.leave_room(Some(0));
    let before = browser.contents().texts.clone();

    tab.update(Bring(newcomer(&tab).main.unwrap().to));
    assert_eq!(
        (tab.route(), tab.device.saves.warning()),
        (Route::MovingLink, Some(Warning::Refused))
    );
    tab.update(Input::Visit(Route::Record));
    tab.pick(Picking::Unused, Face::Elephant);
    assert_eq!((tab.device.face(), tab.holdings()), (Face::Tiger, FULL));
    assert_eq!(browser.contents().texts, before);
}

#[test]
fn a_link_is_found_as_people_paste_it_and_refused_if_cut_or_altered() {
    for link in [LINK_V1.trim(), fixture!("move-v2.txt").trim()] {
        let found = MovingLink::find(link);
        assert!(found.is_ok());
        let (head, tail) = link.split_at(90);
        for text in [
            format!(" My medals: {link}. Bye"),
            format!("{link} see you soon"),
            format!("{link}?fbclid=1"),
            format!("{head}\n{tail}"),
            format!("\u{200e}{}", link.to_uppercase()),
            link.replace('#', "%23"),
            format!("{head} {link}"),
        ] {
            assert_eq!(MovingLink::find(&text), found, "{text}");
        }
        // The last digits may be only padding.
        for at in link.find("move/").unwrap() + 7..link.len() - 8 {
            let other = if &link[at..=at] == "2" { "3" } else { "2" };
            for text in [link[..at].into(), format!("{}{other}{}", &link[..at], &link[at + 1..])] {
                assert_eq!(MovingLink::find(&text), Err(BadMovingLink::Broken), "{text}");
            }
        }
        assert_eq!(MovingLink::find(&link.repeat(99)), Err(BadMovingLink::TooLong));
        let browser = Browser::default();
        assert_eq!(moving_screen(&open(&browser, head)), Err(BadMovingLink::Broken));
        assert_eq!(browser.keys(), [""; 0]);
    }
    assert_eq!(MovingLink::find(&LINK_V1.replace("move/01", "move/03")), Err(BadMovingLink::Newer));
    assert_eq!(MovingLink::find("hello"), Err(BadMovingLink::NoLink));
}
