//! What comes of a move, as one scene a move.

use super::scene::threats;
use super::{Idea, Remark, Scene};
use crate::rules::{Position, Square};

impl Remark {
    /// The board after the move: a sound move with its threats, and a bad one marked as that.
    pub fn scene(self) -> Scene {
        if self.is_sound() {
            after(self.before, self.square)
        } else {
            Scene { bad: Some(self.square), ..Scene::of(self.after()) }
        }
    }

    /// The board before the move, with the squares that were better.
    pub fn better_scene(self) -> Scene {
        Scene { good: self.better(), ..Scene::of(self.before) }
    }

    /// The move, and then the best play by both sides: to three in a row if the move won or lost
    /// the game, and only the reply if it let a win go.
    pub fn played_out(self) -> Vec<Scene> {
        let value = self.before.value_of(self.square);
        let is_decisive = if self.is_sound() { value.is_win() } else { value.is_loss() };
        let further_moves =
            if is_decisive { usize::MAX } else { usize::from(self.fault.is_some()) };
        let next = |scene: &Scene| {
            let (_, square) = Idea::of(scene.position)?;
            let imagined = scene.imagined.with(square);
            let mut next = Scene { imagined, bad: scene.bad, ..after(scene.position, square) };
            // The loser's threats come too late to matter.
            if next.position.value().is_win() {
                next.threats.clear();
            }
            Some(next)
        };
        let scenes = std::iter::successors(Some(self.scene()), next);
        scenes.take(further_moves.saturating_add(1)).collect()
    }
}

fn after(before: Position, square: Square) -> Scene {
    let position = before.after(square);
    Scene {
        ringed: Some(square),
        threats: threats(position, before.mover()),
        ..Scene::of(position)
    }
}
