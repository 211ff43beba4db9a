//! Checks every label, square and piece of advice against the solver.

mod keys;
mod playouts;
mod words;

use std::collections::{HashMap, HashSet};

use super::*;
use crate::rules::Square::*;
use crate::rules::{Game, Line, Mark, Position, Square, Squares, Value};

pub fn positions(opener: Mark) -> HashSet<Position> {
    let mut found = HashSet::new();
    let mut waiting = vec![Position::new(opener)];
    while let Some(position) = waiting.pop() {
        if found.insert(position) {
            waiting.extend(position.legal_moves().iter().map(|square| position.after(square)));
        }
    }
    found
}

pub fn remarks(opener: Mark) -> impl Iterator<Item = Remark> {
    let of = |position: Position| {
        position.legal_moves().iter().map(move |square| Remark::on(position, square))
    };
    positions(opener).into_iter().flat_map(of)
}

fn set(squares: &[Square]) -> Squares {
    squares.iter().copied().collect()
}

fn after(moves: &[Square]) -> Position {
    moves.iter().copied().fold(Position::new(Mark::X), Position::after)
}

fn not_losing(position: Position) -> Squares {
    position.legal_moves().filter(|square| !position.value_of(square).is_loss())
}

fn exercise(lesson: Lesson) -> Puzzle {
    match lesson.illustration() {
        Some(Illustration::Exercise(puzzle)) => puzzle,
        _ => panic!("{lesson:?} has no exercise"),
    }
}

const CORNERS: [Square; 4] = [TopLeft, TopRight, BottomLeft, BottomRight];
const EDGES: [Square; 4] = [Top, Left, Right, Bottom];

#[test]
fn the_causes_add_up_to_the_known_counts() {
    for opener in Mark::ALL {
        let faults: Vec<_> = remarks(opener).filter_map(|remark| remark.fault).collect();
        let count = |cause| faults.iter().filter(|&&fault| fault == Fault::Loses(cause)).count();
        let causes = [Cause::PassedUpLine, Cause::MissedBlock, Cause::AllowedFork, Cause::Trap];
        assert_eq!(causes.map(count), [2_792, 2_308, 624, 196]);
    }
}

#[test]
fn every_label_agrees_with_the_solver() {
    let mut seen = HashSet::new();
    for remark in Mark::ALL.into_iter().flat_map(remarks) {
        let before = remark.before;
        let mover = remark.mover();
        let was = before.value();
        let is = before.value_of(remark.square);
        let blocked = before.winning_squares(!mover).contains(remark.square);
        let threats = remark.after().winning_squares(mover).len();
        let kind = match (is, blocked) {
            (Value::Win(1), _) => Kind::Wins,
            _ if was == Value::Win(1) => Kind::MissesWin,
            (Value::Loss(2), false) => Kind::MissesBlock,
            (Value::Loss(2), true) => Kind::BlocksOne,
            (Value::Win(3), true) => Kind::BlocksAndForks,
            (Value::Win(3), false) => Kind::Forks,
            (_, true) => Kind::Blocks,
            _ if threats == 1 => Kind::Threatens,
            _ => Kind::Quiet,
        };
        assert_eq!(remark.kind(), kind, "{remark:?}");
        seen.insert(kind);
    }
    assert_eq!(seen.len(), 9);
}

#[test]
fn every_fault_comes_with_true_advice_and_a_true_reply() {
    for remark in Mark::ALL.into_iter().flat_map(remarks) {
        let before = remark.before;
        let after = remark.after();
        let rank = |value: Value| i8::from(value.is_win()) - i8::from(value.is_loss());
        assert_eq!(
            remark.fault.is_some(),
            rank(before.value_of(remark.square)) < rank(before.value())
        );
        if remark.is_sound() {
            assert!(
                remark.fault.is_none() && remark.better().is_empty() && remark.reply().is_none()
            );
            continue;
        }
        let lifts = |square| rank(before.value_of(square)) > rank(before.value_of(remark.square));
        let better = match remark.mistake() {
            Some(Cause::PassedUpLine | Cause::MissedBlock) => before.careful_moves(),
            _ => before.legal_moves().filter(lifts),
        };
        assert!(remark.better() == better && !better.is_empty(), "{remark:?}");

        let Some(plan) = remark.reply() else {
            assert!(before.value_of(remark.square).is_win() || after.outcome().is_some());
            continue;
        };
        let value = match plan {
            Plan::Win(_) => Value::Win(1),
            Plan::Fork(_) => Value::Win(3),
            Plan::Trap(_) | Plan::QuietTrap(_) => Value::Win(5),
            Plan::Hold(_) => Value::Draw,
        };
        assert!(after.value() == value && after.best_moves().contains(plan.square()), "{remark:?}");
    }
}

#[test]
fn every_merit_is_true_and_every_move_that_holds_has_one() {
    let mut seen = Vec::new();
    for remark in remarks(Mark::X).filter(|remark| remark.mistake().is_none()) {
        let value = remark.before.value_of(remark.square);
        let after = remark.after();
        let threats = after.winning_squares(remark.mover()).len();
        let blocks = remark.before.winning_squares(!remark.mover()).contains(remark.square);
        let is_true = match remark.merit() {
            Some(Merit::Line) => value == Value::Win(1),
            Some(Merit::Fork) => value == Value::Win(3) && threats >= 2,
            Some(Merit::Trap) => value == Value::Win(5) && threats == 1,
            Some(Merit::QuietTrap) => value == Value::Win(5) && threats == 0,
            Some(Merit::Block) => blocks && value == Value::Draw,
            Some(Merit::LateBlock) => blocks && value.is_loss(),
            Some(Merit::SafeThreat) => value == Value::Draw && threats == 1,
            Some(Merit::Safe) => value == Value::Draw && threats == 0,
            None => value.is_loss(),
        };
        assert!(is_true, "{remark:?}");
        if !seen.contains(&remark.merit()) {
            seen.push(remark.merit());
        }
    }
    assert_eq!(seen.len(), 9);
}

#[test]
fn every_game_opens_on_its_turning_point() {
    fn walk(
        game: &Game,
        seen: &mut HashSet<(Position, Option<usize>)>,
        loser_held: [Option<usize>; 2],
        gave_up: Option<usize>,
    ) {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let key = outcome
                .winner()
                .map_or(gave_up, |winner| loser_held[usize::from(winner == Mark::X)]);
            // Games that end alike after the same turning point need only one check.
            if seen.insert((position, key)) {
                let (remarks, found) = Remark::on_game(game);
                assert_eq!(found, key);
                let is_loss =
                    key.is_some_and(|key| matches!(remarks[key].fault, Some(Fault::Loses(_))));
                assert_eq!(is_loss, outcome.winner().is_some());
            }
        }
        for square in position.legal_moves().iter() {
            let mut next = game.clone();
            let mut held = loser_held;
            let number = game.moves().len();
            next.play(square).unwrap();
            if !position.value().is_loss() {
                held[number % 2] = Some(number);
            }
            let gives_up = position.value().is_win() && !position.value_of(square).is_win();
            walk(&next, seen, held, gives_up.then_some(number).or(gave_up));
        }
    }
    walk(&Game::new(Mark::X), &mut HashSet::new(), [None; 2], None);
}

#[test]
fn every_hint_is_true_and_names_a_best_square() {
    for position in Mark::ALL.into_iter().flat_map(positions) {
        let Some((idea, square)) = Idea::of(position) else {
            assert!(position.outcome().is_some());
            continue;
        };
        let value = position.value();
        let blocks = position.winning_squares(!position.mover());
        assert!(position.best_moves().contains(square));
        assert_eq!(idea == Idea::Lost, value.is_loss());
        assert_eq!(idea == Idea::OpenInCorner, position.legal_moves() == Squares::ALL);
        assert_eq!(idea == Idea::Win, value == Value::Win(1));
        assert!(
            match idea {
                Idea::Win => true,
                Idea::Lost => blocks.is_empty() || blocks.contains(square),
                Idea::Block => blocks.contains(square),
                Idea::Fork => value == Value::Win(3),
                Idea::Trap | Idea::QuietTrap =>
                    value == Value::Win(5)
                        && !position.after(square).winning_squares(position.mover()).is_empty(),
                Idea::OpenInCorner =>
                    position.legal_moves() == Squares::ALL && CORNERS.contains(&square),
                Idea::Beware =>
                    value == Value::Draw && not_losing(position) != position.legal_moves(),
                Idea::AllSafe =>
                    value == Value::Draw && not_losing(position) == position.legal_moves(),
            },
            "{idea:?} in {position:?}"
        );
    }
}

/// The same for any two boards that rotation and reflection make alike.
fn shape(position: Position) -> [&'static str; 9] {
    let mut board = Square::ALL.map(|square| position.mark_at(square).map_or("", Mark::letter));
    let turns = (0..8).map(|step| {
        let from =
            if step == 4 { [2, 1, 0, 5, 4, 3, 8, 7, 6] } else { [6, 3, 0, 7, 4, 1, 8, 5, 2] };
        board = from.map(|index| board[index]);
        board
    });
    turns.min().unwrap()
}

#[test]
fn no_two_puzzles_are_alike_and_every_sure_win_is_among_them() {
    let shapes = |puzzles: &[Puzzle]| {
        puzzles.iter().map(|puzzle| shape(puzzle.position)).collect::<HashSet<_>>()
    };
    assert_eq!(shapes(Puzzle::all()).len(), Puzzle::all().len());
    let slow_wins = positions(Mark::X)
        .into_iter()
        .filter(|position| position.value().is_win() && position.value() != Value::Win(1));
    let sure_wins = Vec::from_iter(Rung::Fork.puzzles().chain(Rung::EveryWin.puzzles()));
    assert_eq!(shapes(&sure_wins), slow_wins.map(shape).collect());
    assert_eq!(Rung::ALL.map(|rung| rung.puzzles().count()), [4, 4, 4, 4, 3, 65]);

    assert_eq!(Puzzle::all(), Vec::from_iter(Rung::ALL.into_iter().flat_map(Rung::puzzles)));
}

#[test]
fn every_released_puzzle_keeps_its_address() {
    for line in include_str!("../../../tests/fixtures/puzzles-v1.txt").lines() {
        let (code, board) = line.split_once(' ').unwrap();
        let position = Puzzle::find(code.parse().unwrap()).unwrap().position;
        assert_eq!(
            Square::ALL.map(|square| position.mark_at(square).map_or(".", Mark::letter)).concat(),
            board
        );
    }
}

#[test]
fn the_right_answers_are_exactly_what_each_puzzle_asks_for() {
    let exercises = [Lesson::Win, Lesson::Block, Lesson::Fork, Lesson::Trap].map(exercise);
    for &Puzzle { position, rung } in Puzzle::all().iter().chain(&exercises) {
        for square in position.legal_moves().iter() {
            let value = position.value_of(square);
            let is_right = match rung {
                Rung::Win => value == Value::Win(1),
                Rung::Block => position.winning_squares(!position.mover()).contains(square),
                Rung::Fork => value == Value::Win(3),
                Rung::StopFork => value != Value::Loss(4),
                Rung::Opening => !value.is_loss(),
                Rung::EveryWin => value.is_win(),
            };
            assert_eq!(Remark::on(position, square).is_sound(), is_right, "{rung:?} {position:?}");
        }
    }
}

#[test]
fn each_lower_rung_teaches_its_own_idea_with_a_real_choice() {
    for (rung, idea) in [
        (Rung::Win, Idea::Win),
        (Rung::Block, Idea::Block),
        (Rung::Fork, Idea::Fork),
        (Rung::StopFork, Idea::Beware),
    ] {
        for Puzzle { position, .. } in rung.puzzles() {
            assert_eq!(Idea::of(position).unwrap().0, idea);
            assert!(position.legal_moves().len() >= 4);
        }
    }
}

#[test]
fn the_fork_lessons_exercise_is_a_fork_and_no_block() {
    let position = exercise(Lesson::Fork).position;
    assert_eq!(position.careful_moves(), position.legal_moves());
    let kinds = Vec::from_iter(
        position.best_moves().iter().map(|square| Remark::on(position, square).kind()),
    );
    assert!(!kinds.is_empty() && kinds.iter().all(|&kind| kind == Kind::Forks));
}

#[test]
fn each_figure_shows_what_its_caption_says() {
    assert_eq!(
        (Figure::Won.scene().struck(), Figure::Won.scene().position.mark_at(Middle)),
        (vec![Line::FallingDiagonal], Some(Mark::X))
    );
    assert_eq!(Figure::Drawn.scene().position.outcome(), Some(crate::rules::Outcome::Drawn));
    let signs = Figure::Signs.scene();
    assert_eq!(
        (signs.playable.len(), signs.ringed, signs.position.mark_at(Middle)),
        (7, Some(Middle), Some(Mark::O))
    );

    let fork = Figure::Fork.scene();
    assert_eq!(
        (fork.position.value(), fork.threats),
        (Value::Loss(2), vec![Line::LeftColumn, Line::RisingDiagonal])
    );
    let stopped = Figure::ForkStopped.scene();
    assert_eq!((stopped.position.value(), stopped.threats), (Value::Draw, vec![Line::TopRow]));
    let idle = after(&[Middle, TopLeft, BottomRight, Top]);
    assert!(matches!(Plan::of(idle), Some(Plan::Fork(_))));

    assert_eq!(Figure::AnswerCorner.scene().good, set(&[Middle]));
    assert_eq!(Figure::AnswerMiddle.scene().good, set(&CORNERS));
    assert_eq!(not_losing(exercise(Lesson::Trap).position), set(&EDGES));
}

#[test]
fn the_advice_holds() {
    assert_eq!(after(&[]).value(), Value::Draw, "careful players draw");
    for corner in CORNERS {
        assert_eq!(not_losing(after(&[corner])), set(&[Middle]));
        assert_eq!(
            not_losing(after(&[corner, Middle, Square::ALL[8 - corner.index()]])),
            set(&EDGES)
        );
    }
    assert_eq!(not_losing(after(&[Middle])), set(&CORNERS));
    assert_eq!(not_losing(after(&[Top])), set(&[Middle, Bottom, TopLeft, TopRight]));

    let mut lines_through = HashMap::new();
    Line::ALL
        .into_iter()
        .flat_map(Line::squares)
        .for_each(|square| *lines_through.entry(square).or_insert(0) += 1);
    assert_eq!(
        [CORNERS, EDGES].map(|squares| squares.map(|square| lines_through[&square])),
        [[3; 4], [2; 4]]
    );
    assert_eq!(lines_through[&Middle], 4);

    for position in positions(Mark::X).into_iter().filter(|position| position.outcome().is_none()) {
        assert!(
            !(position.careful_moves() & position.best_moves()).is_empty(),
            "win if you can, else block"
        );
    }
}

#[test]
fn between_players_who_always_block_every_win_comes_from_a_fork() {
    fn walk(position: Position, earlier: [Option<Kind>; 2]) {
        for square in position.careful_moves().iter() {
            let kind = Remark::on(position, square).kind();
            assert!(
                kind != Kind::Wins
                    || matches!(earlier[0], Some(Kind::Forks | Kind::BlocksAndForks))
            );
            walk(position.after(square), [earlier[1], Some(kind)]);
        }
    }
    walk(Position::new(Mark::X), [None; 2]);
}
