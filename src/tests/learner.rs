//! A player on the teaching screens.

use super::*;

pub fn losing(position: Position) -> Square {
    position.legal_moves().iter().min_by_key(|&square| position.value_of(square)).unwrap()
}

pub fn best(current: &Match) -> Option<Square> {
    Level::Hard.choices(current.game().position()).pick(|_| 0)
}

pub fn key_status(tab: &Tab, position: Position) -> KeyStatus {
    tab.progress().keys.status(KeyPosition::of(position).unwrap().shape)
}

impl Tab {
    /// The position that a puzzle, a lesson or a drill has set.
    pub fn task_position(&self) -> Option<Position> {
        match self.screen()? {
            AnyData::Puzzle(data) => Some(data.puzzle.position),
            AnyData::Lesson(data) => {
                data.exercise.and(data.lesson.illustration()).map(|it| it.scene().position)
            }
            AnyData::Drill(data) => data.dealt.map(|dealt| dealt.position),
            _ => None,
        }
    }

    /// Lets a line play out on the board, to where it rests.
    pub fn play_out(&mut self) {
        while self.update(Report::Waited(Delay::Beat)).contains(&Effect::Wait(Delay::Beat)) {}
    }

    /// Steps on from where a line rests, to its end.
    pub fn step_to_end(&mut self) {
        self.play_out();
        while task(self).has_next == Some(true) {
            self.update(Input::Task(TaskEvent::AndThen));
        }
    }

    /// Answers the drill's position, leaving any summary first, and moves on. Gives its key.
    pub fn drill(&mut self, is_right: bool) -> KeyPosition {
        if self.task_position().is_none() {
            self.update(DrillEvent::Next);
        }
        let position = self.task_position().unwrap();
        let square =
            if is_right { position.best_moves().first().unwrap() } else { losing(position) };
        self.press(Action::Tap(square));
        self.update(DrillEvent::Next);
        KeyPosition::of(position).unwrap()
    }

    /// Does whatever the path's next step asks for, as a good player would.
    pub fn take_next_step(&mut self) {
        let step = self.progress().next_step().unwrap();
        self.update(Input::Visit(Route::Path));
        self.update(PathEvent::Take(step));
        if let Route::Lesson(_) = self.route() {
            self.update(LessonEvent::Next);
        }
        match self.route() {
            Route::Puzzle(puzzle) => {
                _ = self.press(Action::Tap(puzzle.position.best_moves().first().unwrap()))
            }
            Route::Drill(_) => _ = self.drill(true),
            _ => self.finish_match(best),
        }
    }
}
