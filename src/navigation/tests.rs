use crate::tests::*;

#[test]
fn addresses_ignore_tracking_parameters() {
    assert_eq!(Route::parse("#/play?fbclid=abc"), Route::Play);
    assert_eq!(Route::parse("#/watch/&utm_source=x"), Route::Watch);
    assert_eq!(Route::parse("#nonsense"), Route::Home);
}

#[test]
fn lessons_have_lasting_addresses() {
    for name in
        ["basics", "signs", "matches", "block", "fork", "opening", "trap", "settings", "words"]
    {
        let address = format!("#/learn/{name}");
        assert!(matches!(Route::parse(&address), Route::Lesson(_)));
        assert_eq!(Route::parse(&address).fragment(), address);
    }
    assert_eq!(Route::parse("#/learn/fork?fbclid=1"), Route::Lesson(Lesson::Fork));
    assert_eq!(Route::parse("#/learn/fork?share=1"), Route::Lesson(Lesson::Fork));
    assert_eq!(Route::parse("#/puzzles/7777777"), Route::Puzzles);
}

#[test]
fn every_teaching_screen_is_found_by_its_own_address() {
    let lessons = Lesson::SLUGS.iter().enumerate().flat_map(|(place, &(lesson, _))| {
        assert_eq!(lesson as usize, place);
        [Route::Lesson(lesson), Route::Share(Shared::Lesson(lesson))]
    });
    let puzzles = Puzzle::all().iter().map(|&puzzle| Route::Share(Shared::Puzzle(puzzle)));
    let others = [Route::Lessons, Route::Path, Route::Drill(Deck::Keys), Route::Drill(Deck::Slips)];
    for route in lessons.chain(puzzles).chain(others) {
        assert_eq!(Route::parse(&route.fragment()), route);
    }
    assert_eq!(Route::Drill(Deck::Keys).fragment(), "#/path/keys");
}

/// The addresses in a tab's history, the lowest first.
fn stack(tab: &Tab) -> String {
    Vec::from_iter(tab.entries.iter().map(|entry| entry.fragment.as_str())).join(" ")
}

fn walk(browser: &Browser, addresses: &str) -> Tab {
    let mut tab = browser.open(Route::Home);
    for address in addresses.split(' ') {
        tab.update(Input::Follow(Route::parse(address)));
    }
    tab
}

#[test]
fn the_way_back_from_a_lesson_is_the_way_that_it_was_reached() {
    let mut tab = walk(&Browser::default(), "#/learn #/learn/block");
    tab.update(Go::Replace(Route::Lesson(Lesson::Fork)));
    tab.update(Go::Open(Route::Share(Shared::Lesson(Lesson::Fork))));
    for expected in ["#/ #/learn #/learn/fork", "#/ #/learn", "#/", "#/"] {
        tab.update(Go::Back);
        assert_eq!(stack(&tab), expected);
    }
}

#[test]
fn the_way_back_is_the_phone_s_own_back_and_is_the_same_after_a_reload() {
    for (addresses, expected) in [
        ("#/puzzles #/puzzles/81", "#/ #/puzzles"),
        ("#/path #/puzzles/81", "#/ #/path"),
        ("#/path #/watch", "#/ #/path"),
        ("#/learn #/learn/fork #/book", "#/ #/learn #/learn/fork"),
        ("#/learn/fork/share", "#/"),
    ] {
        let browser = Browser::default();
        let tab = walk(&browser, addresses);
        let mut reloaded = browser.reload(&tab, 1);
        reloaded.update(Event::Started);
        for (mut tab, back) in [
            (tab, Go::Back.into()),
            (reloaded, Go::Back.into()),
            (walk(&browser, addresses), Input::Back),
        ] {
            tab.update(back);
            assert_eq!(stack(&tab), expected, "{addresses}");
        }
    }
}

#[test]
fn a_page_that_opens_on_any_screen_has_the_game_page_under_it_and_one_back_then_leaves() {
    for taps in 0..3 {
        let mut tab = Browser::default().open(Route::Record);
        assert_eq!((stack(&tab).as_str(), tab.history.awaits_tap()), ("#/ #/record", true));
        (0..taps).for_each(|_| _ = tab.update(Event::Tapped));
        assert_eq!(stack(&tab), if taps == 0 { "#/ #/record" } else { "#/ #/ #/record" });
        tab.update(Input::Back);
        assert_eq!((tab.route(), tab.has_left_app), (Route::Home, false));
        tab.update(Input::Back);
        assert!(tab.has_left_app);
    }
}

#[test]
fn a_second_tap_on_the_way_back_does_nothing_until_the_browser_has_moved() {
    let mut history =
        History::new(Entry { fragment: "#/learn/fork".into(), state: Some("#/ #/learn".into()) });
    assert!(history.go_back() && history.go_back());
    assert_eq!(history.take_commands(), [HistoryCommand::Back]);
}

#[test]
fn a_game_page_that_is_out_of_the_browser_s_reach_takes_the_screen_s_place() {
    let mut tab = walk(&Browser::default(), &["#/record #/learn"; 30].join(" "));
    tab.update(Go::Back);
    assert_eq!((tab.route(), tab.entries.len(), tab.history.below()), (Route::Home, 61, &[][..]));
}

#[test]
fn an_entry_whose_state_is_no_stack_is_taken_for_a_link() {
    let mut history = History::new(Entry { fragment: "#/record".into(), state: Some("2".into()) });
    assert_eq!(history.below(), [Route::Home]);
    assert_eq!(
        history.arrive(&Entry { fragment: "#/path".into(), state: Some("1".into()) }),
        Arrived::ByLink
    );
}

#[test]
fn leaving_a_screen_drops_its_state() {
    let mut tab = walk(&Browser::default(), "#/record");
    tab.update(RecordEvent::Paste("hello".into()));
    assert!(record_screen(&tab).bad_paste.is_some());
    tab.update(Go::Open(Route::Clear));
    tab.update(Go::Back);
    assert_eq!(record_screen(&tab).bad_paste, None);
}

#[test]
fn a_review_is_not_saved_so_a_reload_goes_back_to_its_match() {
    let browser = Browser::default();
    let mut tab = against_bot(&browser, "easy", 1, X_WINS);
    tab.update(Control::Review(0));
    let mut reloaded = browser.reload(&tab, 1);
    reloaded.update(Event::Started);
    assert_eq!(
        (stack(&tab).as_str(), stack(&reloaded).as_str()),
        ("#/ #/play #/review", "#/ #/play")
    );
}

/// A tab at the game page, which has asked whether to replace a match.
fn asking() -> Tab {
    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.tap("4");
    tab.update(Go::Back);
    tab.update(HomeEvent::Play);
    assert!(home(&tab).at_stake.is_some());
    tab
}

#[test]
fn either_back_closes_a_question_and_only_the_next_leaves_the_screen() {
    for back in [Input::Back, Go::Back.into()] {
        let mut tab = asking();
        tab.update(back);
        assert_eq!((home(&tab).at_stake, tab.has_left_app), (None, false));
        tab.update(Input::Back);
        assert!(tab.has_left_app);
    }
}

#[test]
fn a_question_that_was_answered_costs_no_back() {
    let mut tab = asking();
    tab.update(Input::Answer(false));
    tab.update(Input::Back);
    assert_eq!(stack(&tab), "#/");

    let mut tab = walk(&Browser::default(), "#/record #/record/clear");
    for _ in 0..3 {
        tab.update(crate::screens::clear::Event::Ask(Clearing::Rivalries));
        tab.update(Input::Answer(false));
    }
    tab.update(Input::Back);
    assert_eq!(stack(&tab), "#/ #/record");
}
