use super::*;
use crate::coach::{Cause, Key, Puzzle, Remark, Rung, Shape, Theme};
use crate::rules::{Mark, Position};

const KEYS: Route = Route::Drill(Deck::Keys);

fn dealt(model: &Model) -> Option<Position> {
    model.teaching().task().map(Task::position)
}

pub fn losing(position: Position) -> Square {
    position.legal_moves().iter().min_by_key(|&square| position.value_of(square)).unwrap()
}

fn best(current: &Match) -> Option<Square> {
    Level::Hard.choices(current.game().position()).pick(|_| 0)
}

fn key_status(model: &Model, position: Position) -> KeyStatus {
    model.progress().keys().status(Key::of(position).unwrap().shape)
}

impl Model {
    /// Answers the drill's position, leaving any summary first, and moves on. Gives its key.
    fn drill(&mut self, is_right: bool) -> Key {
        if dealt(self).is_none() {
            self.update(TeachingEvent::Next.into());
        }
        let position = dealt(self).unwrap();
        let square =
            if is_right { position.best_moves().first().unwrap() } else { losing(position) };
        self.press(Action::Tap(square));
        self.update(TeachingEvent::Next.into());
        Key::of(position).unwrap()
    }

    /// Does whatever the path's next step asks for, from the game page, as a good player would.
    pub fn take_next_step(&mut self) {
        let step = self.progress().next_step().unwrap();
        self.update(Event::Arrived(Route::Home));
        self.update(Event::TakeStep(step));
        match self.route() {
            Route::Puzzle(puzzle) => {
                _ = self.press(Action::Tap(puzzle.position.best_moves().first().unwrap()))
            }
            Route::Drill(_) => _ = self.drill(true),
            _ => self.finish_match(best),
        }
    }
}

/// A match against a bot on screen, with the person as X.
fn resumed(browser: &Browser, level: &str, games: u32, moves: &str) -> Model {
    let save = format!(
        r#"{{"version":1,"seed":1,"mode":"bot","mark":"X","level":"{level}","games":"{games}",
        "opening":"turns","moves":"{moves}","showing":0,"paused":false}}"#
    );
    browser.set("match:tiger", &save).unwrap();
    browser.open(Route::Play)
}

#[test]
fn a_learner_goes_from_nothing_to_the_last_medal_and_keeps_them_all() {
    let browser = Browser::default();
    let mut model = browser.open(Route::Home);
    for _ in 0..200 {
        if model.progress().next_step().is_some() {
            model.take_next_step();
        }
    }
    assert_eq!(model.progress().medals(), Vec::from_iter(Step::all()));
    assert_eq!(model.settings().level, Level::Medium, "the path leaves the settings alone");

    for question in [Question::Clear(Clearing::Puzzles), Question::Clear(Clearing::BotGames)] {
        model.update(Event::Ask(question));
        model.update(Event::Answer(true));
    }
    model.update(Event::Arrived(KEYS));
    model.drill(false);
    let mut model = browser.open(Route::Path);
    assert_eq!((model.progress().medals().len(), model.progress().keys().known()), (8, 44));

    model.clear(Clearing::Medals);
    for _ in 0..200 {
        if model.progress().next_step().is_some() {
            model.take_next_step();
        }
    }
    assert_eq!(model.progress().medals().len(), 8, "each can be earned again");
}

#[test]
fn a_medal_is_celebrated_once_after_the_move_that_earned_it() {
    let mut model = resumed(&Browser::default(), "easy", 3, "0314");
    assert!(model.press(Action::Tap(Square::TopRight)).contains(&Effect::Wait(Delay::Medal)));
    assert_eq!(model.teaching().award(), None);
    model.update(Event::Waited(Delay::Medal));
    assert_eq!(model.teaching().award(), Some(Prize::Medal(Step::BeatEasy)));
    model.update(Event::Waited(Delay::MedalSeen));
    model.finish_match(best);
    model.update(Event::Waited(Delay::Medal));
    assert_eq!(
        (model.teaching().award(), model.progress().medals()),
        (None, &[Step::BeatEasy][..])
    );
}

#[test]
fn a_match_has_one_fanfare_with_a_medal_or_without() {
    let browser = Browser::default();
    for _ in ["the medal", "no medal"] {
        let mut model = resumed(&browser, "easy", 1, "0314");
        model.tap("2");
        let effects = [Delay::Medal, Delay::Finale].map(|wait| model.update(Event::Waited(wait)));
        assert_eq!(sounds(effects.concat()), [Sound::Finale(Mood::Win)]);
        assert!(model.shows_finale());
    }
}

#[test]
fn a_save_from_before_medals_earns_those_that_it_shows() {
    let mut solved =
        Vec::from_iter(Rung::Win.puzzles().chain(Rung::StopFork.puzzles()).map(Puzzle::code));
    solved.extend(Rung::Block.puzzles().skip(1).map(Puzzle::code));
    let save = format!(r#"{{"version":1,"games":[0,1,1,1,0,0,0,9,0],"solved":{solved:?}}}"#);
    let model = Browser::holding("progress", &save).open(Route::Path);
    assert_eq!(model.progress().medals(), [Step::Win, Step::StopFork, Step::BeatMedium]);
    assert_eq!((model.progress().next_step(), model.teaching().award()), (Some(Step::Keys), None));
}

#[test]
fn the_last_medal_needs_five_games_no_loss_and_no_hint() {
    let earns = |games, has_hint, is_careful: bool| {
        let browser = Browser::default();
        let mut model = resumed(&browser, "hard", games, "");
        if has_hint {
            model.press(Action::Hint);
        }
        // A reload does not forget the hint.
        let mut model = browser.open(Route::Play);
        model.finish_match(|current| {
            if is_careful || current.showing() != 2 {
                best(current)
            } else {
                current.turn().map(|_| losing(current.game().position()))
            }
        });
        model.progress().medals().contains(&Step::Unbeaten)
    };
    assert!(earns(5, false, true));
    assert!(!earns(3, false, true) && !earns(5, true, true) && !earns(5, false, false));
}

#[test]
fn a_step_goes_on_with_a_match_that_can_earn_it_and_asks_before_replacing_any_other() {
    let mut model = resumed(&Browser::default(), "easy", 3, "40");
    model.update(Event::Arrived(Route::Path));
    model.update(Event::TakeStep(Step::BeatEasy));
    assert_eq!(model.moves(), "40");
    model.update(Event::Arrived(Route::Path));
    model.update(Event::TakeStep(Step::Unbeaten));
    assert_eq!(
        (model.route(), model.question()),
        (Route::Path, Some(Question::ReplaceFor(Step::Unbeaten)))
    );
    model.update(Event::Answer(true));
    assert_eq!(
        (model.shown().mode(), model.shown().series().format().length),
        (Mode::Bot { level: Level::Hard, person: Mark::X }, Length::Five)
    );
}

#[test]
fn one_sitting_learns_every_key_in_two_tries_each_theme_by_theme() {
    let mut model = Browser::default().open(KEYS);
    let mut keys = Vec::new();
    let mut positions = Vec::new();
    while model.progress().keys().known() < 45 {
        positions.extend(dealt(&model));
        keys.push(model.drill(true));
    }
    assert_eq!(keys.len(), 90);
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!((keys[0].theme, keys[89].theme), (Theme::Opening, Theme::ThreatenSafely));
    assert_eq!(model.progress().medals(), [Step::Keys]);
    assert!(Mark::ALL.iter().all(|&mark| positions.iter().any(|each| each.turn() == Some(mark))));
    assert!(positions.iter().any(|&each| Shape::of(each) != Shape::standard_of(each)));
}

#[test]
fn whatever_the_answers_the_dealer_keeps_its_rules() {
    for seed in 0..20 {
        let browser = Browser::default();
        let mut model = browser.open_seeded(KEYS, seed);
        let mut luck = fastrand::Rng::with_seed(seed);
        let mut streaks = [0; 45];
        let mut latest = None;
        for turn in 0..300 {
            if luck.u8(..20) == 0 {
                model = browser.open_seeded(KEYS, seed + turn);
            }
            let unknown = streaks.iter().filter(|&&streak| streak < 2).count();
            let is_right = luck.u8(..10) > 0;
            let key = model.drill(is_right);
            let streak = &mut streaks[Key::all().iter().position(|&each| each == key).unwrap()];
            assert!(*streak < 2 || unknown == 0, "a known position was dealt");
            assert!(latest.replace(key) != Some(key) || unknown == 1, "one came twice running");
            *streak = if is_right { *streak + 1 } else { 0 };
            let known = streaks.iter().filter(|&&streak| streak >= 2).count();
            assert_eq!(model.progress().keys().known(), known);
        }
    }
}

#[test]
fn a_position_got_wrong_opens_the_next_round() {
    let mut model = Browser::default().open(KEYS);
    let round = [true, true, false, true, true].map(|is_right| model.drill(is_right));
    assert_eq!((dealt(&model), model.drill(true)), (None, round[2]));
}

#[test]
fn only_the_first_try_counts_and_none_can_be_passed_over() {
    let mut model = Browser::default().open(KEYS);
    let position = dealt(&model).unwrap();
    model.update(TeachingEvent::Next.into());
    model.press(Action::Tap(losing(position)));
    model.update(TeachingEvent::TryAgain.into());
    model.press(Action::Tap(position.best_moves().first().unwrap()));
    model.play_out();
    let scene = model.teaching().task().unwrap().scene();
    assert_eq!((scene.position, scene.good), (position, position.best_moves()));
    assert_eq!((scene.playable.len(), key_status(&model, position)), (0, KeyStatus::Missed));
}

#[test]
fn unhinted_moves_against_a_bot_count_both_ways() {
    let browser = Browser::default();
    let play = |moves, square, has_hint| {
        let mut model = resumed(&browser, "hard", 1, moves);
        let position = model.shown().game().position();
        if has_hint {
            model.press(Action::Hint);
            model = browser.open(Route::Play);
        }
        model.tap(square);
        key_status(&model, position)
    };
    assert_eq!(play("02", "6", true), KeyStatus::Untried);
    assert_eq!(play("02", "6", false), KeyStatus::SafeOnce);
    assert_eq!(play("20", "8", false), KeyStatus::SafeOnce, "no other position came between");
    assert_eq!(play("10", "4", false), KeyStatus::SafeOnce);
    assert_eq!(play("02", "6", false), KeyStatus::Known);
    assert_eq!(play("02", "1", true), KeyStatus::Known);
    assert_eq!(play("02", "1", false), KeyStatus::Missed);
}

#[test]
fn slips_are_drilled_until_they_are_put_right() {
    let browser = Browser::default();
    // A missed win, and a missed block.
    resumed(&browser, "easy", 1, "0314").tap("5");
    resumed(&browser, "easy", 1, "0481").tap("3");
    let mut model = browser.open(Route::Drill(Deck::Slips));
    for (square, mistake) in [("7", None), ("8", Some(Cause::PassedUpLine))] {
        model.tap(square);
        assert_eq!(model.teaching().task().unwrap().answer().map(Remark::mistake), Some(mistake));
        model.update(TeachingEvent::Next.into());
    }
    assert_eq!((dealt(&model), model.progress().slips().len()), (None, 1));
    model.update(TeachingEvent::Next.into());
    model.tap("2");
    assert_eq!(model.progress().slips(), []);
}

#[test]
fn a_player_who_ignores_threats_is_told_so_and_only_their_latest_slips_are_kept() {
    let mut model =
        Browser::default().playing(Settings { level: Level::Hard, ..Settings::default() });
    let luck = std::cell::RefCell::new(fastrand::Rng::with_seed(1));
    for _ in 0..5 {
        model.press(Action::Rematch);
        model.finish_match(|current| {
            let threats = current.game().position().winning_squares(Mark::O);
            let careless = Vec::from_iter((current.playable() & !threats).iter());
            luck.borrow_mut().choice(careless).or(current.playable().first())
        });
        assert_eq!(model.shown().commonest_mistake(), Some(Cause::MissedBlock));
    }
    assert_eq!(model.progress().slips().len(), 10);
}

#[test]
fn the_fullest_progress_fits_its_save() {
    let most = u32::MAX;
    let codes = Vec::from_iter(Key::all().iter().map(|key| key.shape.turned(3).code()));
    let mut rivalries = String::new();
    for (place, (_, first)) in Face::SLUGS.iter().enumerate() {
        for (_, second) in &Face::SLUGS[..place] {
            rivalries += &format!("{first} {second} {most} {most} {most};");
        }
    }
    let solved = Vec::from_iter(Puzzle::all().iter().map(|puzzle| puzzle.code()));
    let save = format!(
        r#"{{"version":3,"games":{:?},"solved":{solved:?},"counted":[{most},4],"rivalries":"{rivalries}",
        "medals":"win block easy fork stop medium keys unbeaten","missed":{codes:?},"once":{codes:?},
        "known":{codes:?},"latest":2,"slips":{codes:?}}}"#,
        [most; 9]
    );
    let browser = Browser::holding("progress", &save);
    let mut model = browser.open(KEYS);
    model.drill(false);
    assert_eq!((model.notice(), model.progress().medals().len()), (None, 8));
    assert!(browser.get("player:tiger").unwrap().len() < 3_500);
}

#[test]
fn version_3_saves_open_whole_and_version_4_is_read_and_written_unchanged() {
    fn read<T: super::super::saves::Save>(name: &str) -> [T; 2] {
        [3, 4].map(|version| {
            let text =
                std::fs::read_to_string(format!("tests/fixtures/{name}-v{version}.json")).unwrap();
            let value = T::read(&text).unwrap();
            assert!(version == 3 || value.encode().unwrap() == text.trim(), "{name}");
            value
        })
    }
    for progress in read::<Progress>("progress") {
        let counts = (progress.medals().len(), progress.keys().known(), progress.slips().len());
        assert_eq!(counts, (8, 43, 1));
    }
    let [old, new] = read::<Settings>("settings");
    assert!(old.reads_aloud && new.reads_aloud);
    assert_eq!(
        (new.last_table(), new.heir),
        (Table::new(Face::Yak, Face::Parrot), Some(Face::Yak))
    );
    let played = read::<Match>("match").map(|played| (played.hinted, played.is_result_seen));
    assert_eq!(played, [(Some(2), false), (Some(2), true)]);
    let rivalries = include_str!("../../../tests/fixtures/rivalries-v4.json");
    let model = Browser::holding("rivalries", rivalries).open(Route::Record);
    assert_eq!(model.roster().rivalries().all()[0].draws, 3);
}
