use crate::coach::{Cause, Fault, Remark, Scene};
use crate::context::{Context, Sound};
use crate::players::{Action, Deed, Match, News};
use crate::rules::{Game, Position};
use crate::screens::common::{PlayingOn, Playout};

/// A look back at one finished game. It works on a copy, so the match stays as it was.
///
/// Its moves are counted from 1, and step 0 is the empty board.
pub struct Review {
    /// The match, with this game on show.
    played: Match,
    remarks: Vec<Remark>,
    /// That of a lost match.
    commonest: Option<Cause>,
    /// The move that decided the game.
    decisive: Option<usize>,
    /// The move on show.
    step: usize,
    pub(super) playout: Playout,
    /// "Try again": the game played on from before the move on show.
    pub(super) retry: Option<PlayingOn>,
}

impl Review {
    /// `None` unless that game is over and has been on show.
    pub(super) fn new(of: &Match, index: usize) -> Option<Self> {
        let game = of.shown_game(index).filter(|game| game.outcome().is_some())?;
        let (remarks, decisive) = Remark::on_game(game);
        Some(Self {
            played: of.clone().showing_game(index),
            remarks,
            commonest: of.commonest_mistake(),
            decisive: decisive.map(|index| index + 1),
            step: 0,
            playout: Playout::still(Scene::of(game.position())),
            retry: None,
        })
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn length(&self) -> usize {
        self.remarks.len()
    }

    /// The move that lost the game, if one did.
    pub fn turning_point(&self) -> Option<usize> {
        self.decisive.filter(|&step| self.loses(step))
    }

    fn loses(&self, step: usize) -> bool {
        matches!(self.remarks[step - 1].fault, Some(Fault::Loses(_)))
    }

    /// The player's own bad moves. Where no one side is theirs, those of both.
    fn own_errors(&self) -> Vec<usize> {
        let you = self.played.mode().you();
        let is_own_error = |&step: &usize| {
            let remark = self.remarks[step - 1];
            !remark.is_sound() && you != Some(!remark.mover())
        };
        (1..=self.length()).filter(is_own_error).collect()
    }

    /// The move most worth seeing: the player's last that could have lost, or their last error, or
    /// else the one that decided the game.
    pub fn highlight(&self) -> Option<usize> {
        let mut errors =
            self.own_errors().into_iter().filter(|_| self.played.mode().you().is_some());
        let last = errors.clone().next_back();
        errors.rfind(|&step| self.loses(step)).or(last).or(self.decisive)
    }

    /// The move at which this game last has the mistake that a lost match has named.
    pub fn commonest_mistake(&self) -> Option<usize> {
        let mistake = self.commonest?;
        self.own_errors()
            .into_iter()
            .rfind(|&step| self.remarks[step - 1].mistake() == Some(mistake))
    }

    /// What "Try again" is about: the move on show if that is the player's error, or else their
    /// nearest before it, or their first.
    pub fn error_to_retry(&self) -> Option<usize> {
        let errors = self.own_errors();
        errors.iter().rfind(|&&step| step <= self.step).or(errors.first()).copied()
    }

    /// That error itself.
    pub fn error(&self) -> Option<Remark> {
        Some(self.remarks[self.error_to_retry()? - 1])
    }

    pub fn next_error(&self) -> Option<usize> {
        self.own_errors().into_iter().find(|&step| step > self.step)
    }

    /// The move on show. There is none on the empty board.
    pub fn remark(&self) -> Option<Remark> {
        Some(self.remarks[self.step.checked_sub(1)?])
    }

    /// The move that the player has made in place of their error, and whether it puts that right.
    /// If they play on and make another mistake, it is that one.
    pub fn second_try(&self) -> Option<(Remark, bool)> {
        let (remarks, _) = Remark::on_game(self.retry.as_ref()?.current().game());
        let mut own = remarks.into_iter().skip(self.step - 1).step_by(2);
        let first = own.next()?;
        let is_right = self.remark()?.better().contains(first.square);
        let later = own.find(|remark| is_right && remark.mistake().is_some());
        Some(later.map_or((first, is_right), |mistake| (mistake, false)))
    }

    pub(super) fn show(&mut self, step: usize, context: &mut Context) {
        self.step = step.min(self.length());
        self.retry = None;
        self.playout = match self.remark() {
            Some(remark) if remark.is_sound() => Playout::still(remark.scene()),
            Some(remark) => Playout::correcting(remark),
            None => Playout::still(Scene::of(Position::new(self.played.game().opener()))),
        };
        self.playout.start(context);
    }

    /// Does nothing at either end, or while a retry has the board, and with it the arrow keys.
    pub(super) fn step_by(&mut self, moves: isize, context: &mut Context) {
        let step = self.step.checked_add_signed(moves).filter(|&step| step <= self.length());
        if let Some(step) = step
            && self.retry.is_none()
        {
            self.show(step, context);
        }
    }

    /// Seats the player just before their error, against Hard.
    pub(super) fn try_again(&mut self, context: &mut Context) {
        let Some(step) = self.error_to_retry() else { return };
        let mut game = Game::new(self.played.game().opener());
        for &square in &self.played.game().moves()[..step - 1] {
            _ = game.play(square);
        }
        self.playout = Playout::still(Scene::of(game.position()));
        self.step = step;
        self.retry = Some(PlayingOn::start(game, context));
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let Some(retry) = &mut self.retry else { return };
        let is_first_move = retry.current().game().moves().len() + 1 == self.step;
        let Some(News::Placed(_)) = retry.act(action, context) else { return };
        let Some((remark, true)) = self.second_try().filter(|_| is_first_move) else { return };
        // A move that ends the game has the sound of that result.
        if remark.after().turn().is_some() {
            context.play_sound(Sound::Right);
        }
        // Only mistakes against a bot are slips.
        if self.played.mode().opposing_bot().is_some() {
            context.device.note(context.device.player(), Deed::PutRight(remark));
        }
    }
}
