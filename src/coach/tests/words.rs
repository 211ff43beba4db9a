//! What each tip, hint and caption claims, in every position where it can show.

use super::*;
use crate::coach::Tip;
use crate::rules::Line;

fn threatens(position: Position, square: Square) -> bool {
    !position.after(square).winning_squares(position.mover()).is_empty()
}

fn can_fork(position: Position) -> bool {
    position.legal_moves().iter().any(|square| Remark::on(position, square).scene().is_decisive())
}

/// The position once the threat just made has been blocked.
fn blocked(position: Position) -> Position {
    position.after(position.winning_squares(!position.mover()).first().unwrap())
}

#[test]
fn following_a_tip_is_safe() {
    let errors = remarks(Mark::X)
        .filter(|remark| matches!(remark.mistake(), Some(Cause::AllowedFork | Cause::Trap)));
    for position in errors.map(|error| error.before) {
        let (moves, mover) = (position.legal_moves(), position.mover());
        let safe = moves.filter(|square| !position.value_of(square).is_loss());
        let threats = moves.filter(|square| threatens(position, square));
        let followed = match Tip::of(position) {
            Tip::Opening if moves.contains(Square::Middle) => Squares::NONE.with(Square::Middle),
            Tip::Opening => moves.filter(|square| square.row() != 1 && square.column() != 1),
            Tip::Threaten => threats,
            Tip::ThreatenWithCare => {
                threats.filter(|at| blocked(position.after(at)).winning_squares(!mover).len() < 2)
            }
            Tip::DoNotThreaten => {
                assert!((threats & safe).is_empty());
                let is_theirs = |line: &Line| {
                    let marks = line.squares().map(|square| position.mark_at(square));
                    marks.contains(&Some(!mover)) && !marks.contains(&Some(mover))
                };
                let theirs = Line::ALL.into_iter().filter(is_theirs).flat_map(Line::squares);
                assert_eq!(safe & theirs.collect(), safe, "{position:?}");
                safe
            }
            Tip::LookAhead => safe,
        };
        assert!(!followed.is_empty() && followed & safe == followed, "{position:?}");
    }
}

#[test]
fn each_reason_is_true_of_the_board_after_its_move() {
    for remark in remarks(Mark::X).filter(|remark| remark.is_sound()) {
        let (after, mover) = (remark.after(), remark.mover());
        let ways = after.winning_squares(mover).len();
        let is_true = match remark.merit() {
            Some(Merit::Line) => after.outcome().and_then(|it| it.winner()) == Some(mover),
            Some(Merit::Fork) => ways > 1 && after.winning_squares(!mover).is_empty(),
            Some(Merit::Trap) => ways == 1 && after.value().is_loss(),
            Some(Merit::QuietTrap) => after.value().is_loss(),
            Some(Merit::Block) => after.winning_squares(!mover).is_empty(),
            Some(Merit::LateBlock) => after.value().is_win(),
            Some(Merit::SafeThreat) => {
                ways == 1 && blocked(after).winning_squares(!mover).len() < 2
            }
            Some(Merit::Safe) => !after.value().is_win() && !can_fork(after),
            None => remark.before.value().is_loss(),
        };
        assert!(is_true, "{remark:?}");
    }
}

#[test]
fn a_first_hint_shows_something_and_never_only_its_square() {
    for position in remarks(Mark::X).map(|remark| remark.before) {
        let (idea, square) = Idea::of(position).unwrap();
        let focus = idea.focus(position, square);
        let is_only_move = position.legal_moves().len() == 1;
        assert!(!focus.is_empty() && (focus != Squares::NONE.with(square) || is_only_move));
        match idea {
            Idea::Trap => assert!(can_fork(blocked(position.after(square))), "{position:?}"),
            Idea::QuietTrap => assert!(!threatens(position, square), "{position:?}"),
            _ => {}
        }
    }
}
