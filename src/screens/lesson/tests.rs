use crate::tests::*;

#[test]
fn next_leads_through_every_lesson_of_the_contents_and_on_to_the_path() {
    let mut tab = Browser::default().open(Route::Lessons);
    tab.update(Input::Follow(Route::Lesson(Lesson::Basics)));
    for &(lesson, _) in Lesson::SLUGS {
        assert_eq!(tab.route(), Route::Lesson(lesson));
        assert_ne!(lesson_screen(&tab).paragraphs.is_empty(), lesson_screen(&tab).terms.is_empty());
        tab.update(LessonEvent::Next);
    }
    assert_eq!(tab.route(), Route::Path);
}

#[test]
fn an_exercise_gives_its_answer_only_once_it_is_solved() {
    let mut tab = Browser::default().open(Route::Lesson(Lesson::Trap));
    for square in ["", "2", "1"] {
        tab.tap(square);
        let is_told =
            labels(lesson_screen(&tab).paragraphs.iter().copied()).contains("play an edge");
        assert_eq!(is_told, square == "1");
    }
    assert_eq!(tab.progress().medals, []);
}

#[test]
fn a_lesson_and_a_puzzle_are_shared_by_their_own_addresses() {
    let puzzle = Puzzle::find(81).unwrap();
    for (shared, route) in [
        (Shared::Lesson(Lesson::Fork), Route::Lesson(Lesson::Fork)),
        (Shared::Puzzle(puzzle), Route::Puzzle(puzzle)),
    ] {
        let mut tab = Browser::default().open(Route::Share(shared));
        assert_eq!(
            share_screen(&tab).link.address,
            format!("https://katakut.example/{}", route.fragment())
        );
        assert_eq!(announced(tab.update(Report::Copied)), ["Copied"]);
    }
}

#[test]
fn a_fork_rests_on_its_two_threats_and_can_be_stepped_through_and_replayed() {
    let mut tab = Browser::default().open(Route::Lesson(Lesson::Fork));
    let position = tab.task_position().unwrap();
    tab.press(Action::Tap(position.best_moves().first().unwrap()));
    tab.play_out();
    let fork = task(&tab);
    assert_eq!(fork.scene.threats.len(), 2);
    assert!(fork.caption.detail.contains("two ways to win"));
    for (words, has_next) in [("cannot block both", true), ("takes the win", false)] {
        tab.update(Input::Task(TaskEvent::AndThen));
        let shown = task(&tab);
        assert!(shown.caption.detail.contains(words));
        assert_eq!(shown.has_next, Some(has_next));
    }
    tab.update(Input::Task(TaskEvent::AndThen));
    assert_eq!(task(&tab), fork);
}

#[test]
fn every_board_with_dots_can_be_played_on() {
    let mut played = 0;
    for &(lesson, _) in Lesson::SLUGS {
        let Some(square) = lesson.illustration().and_then(|it| it.scene().playable.first()) else {
            continue;
        };
        let mut tab = Browser::default().open(Route::Lesson(lesson));
        tab.press(Action::Tap(square));
        assert!(task(&tab).scene.position.mark_at(square).is_some(), "{lesson:?}");
        played += usize::from(lesson == Lesson::Signs);
    }
    assert_eq!(played, 1);
}
