use leptos::prelude::*;

use super::Playout;
use crate::coach::{Idea, Puzzle, Remark, Scene};
use crate::components::{AndThen, Arrows, Board};
use crate::context::{Context, Effect, Sound};
use crate::players::Mood;
use crate::rules::{Position, Square};
use crate::text::{Language, Msg};
use crate::words::{self, Caption};

/// A position that waits for an answer: a puzzle, a lesson's exercise, or one dealt by a drill.
pub struct Task {
    position: Position,
    answer: Option<Remark>,
    pub playout: Playout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaskEvent {
    Tap(Square),
    /// Show the next move of the line on the board, or else the line again.
    AndThen,
    /// Take back an answer.
    TryAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskData {
    pub scene: Scene,
    pub is_defeat: bool,
    pub caption: Caption,
    /// Whether the answer on the board is right.
    pub mood: Option<Mood>,
    /// Whether the line on the board has another move. `None` with no line to show.
    pub has_next: Option<bool>,
}

impl TaskData {
    /// A board with no answer on it.
    pub fn plain(scene: Scene, caption: Caption) -> Self {
        Self { scene, is_defeat: false, caption, mood: None, has_next: None }
    }
}

impl Task {
    pub fn new(position: Position) -> Self {
        Self { position, answer: None, playout: Playout::still(Scene::open(position)) }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn answer(&self) -> Option<Remark> {
        self.answer
    }

    /// Takes `event` as a puzzle does. True if it solves it.
    pub fn update(&mut self, event: TaskEvent, context: &mut Context) -> bool {
        match event {
            TaskEvent::Tap(square) => return self.guess(square, context),
            TaskEvent::AndThen => self.playout.step(context),
            TaskEvent::TryAgain => {
                *self = Self::new(self.position);
                context.emit(Effect::ScrollToTop);
            }
        }
        false
    }

    /// `caption` is what is said until the player steps further down a line.
    pub fn data(&self, language: Language, caption: Caption, is_right: Option<bool>) -> TaskData {
        let scene = self.playout.scene();
        TaskData {
            scene: scene.clone(),
            is_defeat: scene.is_lost_by(Some(self.position.mover())),
            caption: self.playout.caption(language, caption),
            mood: is_right.map(Mood::of_answer),
            has_next: self.playout.has_next(),
        }
    }

    pub fn puzzle_data(&self, language: Language, puzzle: Puzzle) -> TaskData {
        let task = words::coaching::task(language, puzzle);
        let caption = match self.answer {
            // The board is set up for another try.
            Some(_) if self.playout.shows_sequel() => {
                Caption::new(language.get(Msg::NotQuite), &task)
            }
            Some(answer) => words::coaching::verdict(language, answer),
            None => Caption::new(&task, ""),
        };
        self.data(language, caption, self.answer.map(Remark::is_sound))
    }

    /// An answer to a puzzle, which must keep a sure win. After a wrong one, any tap is a new try.
    /// True if this one solves it.
    fn guess(&mut self, square: Square, context: &mut Context) -> bool {
        if self.answer.is_some_and(Remark::is_sound) {
            return false;
        }
        *self = Self::new(self.position);
        let Some(guess) = self.remark(square) else { return false };
        let mut playout = Playout::of(guess);
        if !guess.is_sound() {
            let again = Scene { bad: Some(square), ..Scene::open(self.position) };
            playout = playout.then(again);
        }
        self.show(guess, guess.is_sound(), playout, context);
        guess.is_sound()
    }

    /// The one answer that a drill takes, where any safe move is right.
    pub fn first_try(&mut self, square: Square, context: &mut Context) -> Option<Remark> {
        let answer = self.remark(square).filter(|_| self.answer.is_none())?;
        let playout = match answer.mistake() {
            Some(_) => Playout::correcting(answer),
            None if answer.is_sound() => Playout::of(answer),
            None => {
                let (_, winning) = Idea::of(self.position)?;
                let mut line = Remark::on(self.position, winning).played_out();
                for scene in &mut line {
                    scene.imagined = scene.imagined.with(winning);
                }
                line.insert(0, Scene { ringed: Some(square), ..Scene::of(answer.after()) });
                Playout::new(line)
            }
        };
        self.show(answer, answer.mistake().is_none(), playout, context);
        Some(answer)
    }

    fn remark(&self, square: Square) -> Option<Remark> {
        self.position.legal_moves().contains(square).then(|| Remark::on(self.position, square))
    }

    fn show(&mut self, answer: Remark, is_right: bool, playout: Playout, context: &mut Context) {
        context.play_sound(Sound::Mark(answer.mover(), Some(Mood::of_answer(is_right))));
        playout.start(context);
        self.answer = Some(answer);
        self.playout = playout;
    }
}

#[component]
pub fn TaskBoard(
    #[prop(into)] task: Signal<TaskData>,
    #[prop(into)] send: Callback<TaskEvent>,
    #[prop(into)] on_go_on: Callback<()>,
    #[prop(into, optional)] arrows: Signal<Arrows>,
    #[prop(optional)] is_described: bool,
) -> impl IntoView {
    view! {
        <Board
            scene=move || task.read().scene.clone()
            is_defeat=move || task.read().is_defeat
            mood=move || task.read().mood
            arrows
            is_described
            on_go_on
            on_tap=move |square| send.run(TaskEvent::Tap(square))
        />
        <AndThen
            has_next=move || task.read().has_next
            on_press=move || send.run(TaskEvent::AndThen)
        />
    }
}

#[cfg(test)]
impl TaskData {
    pub fn offers<E>(&self, event: impl Fn(TaskEvent) -> E) -> crate::tests::Offers<E> {
        crate::tests::Offers::board(&self.scene, |square| event(TaskEvent::Tap(square)))
            .and(self.has_next.map(|_| event(TaskEvent::AndThen)))
    }
}
