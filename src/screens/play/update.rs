//! What each event does, and how each change of the match is told.

use super::{Control, Event, HintDepth, Play, Question, Source, actions, data};
use crate::components::InviteEvent;
use crate::context::{Context, Delay, Effect, Sound};
use crate::navigation::{Go, Route};
use crate::online::{Presence, Room};
use crate::players::{Action, Match, News, Step};
use crate::rules::Mark;
use crate::screens::common::take_step;
use crate::text::Msg;
use crate::words;

impl Play {
    pub(super) fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Tap(square) => self.act(Action::Tap(square), context),
            Event::Press(control) => self.press(control, context),
            Event::GoOn => {
                let actions = actions::of(self, context);
                let likely = actions.way_on.or(actions.may_rematch.then_some(Control::Rematch));
                if let Some(control) = likely.filter(|_| self.shown.mover().is_none()) {
                    self.press(control, context);
                }
            }
            Event::Answer(is_yes) => self.answer(is_yes, context),
            Event::LayFlat(is_flat) => context.device.change_phone(|phone| phone.flat = is_flat),
            Event::React(reaction) => in_room(context, |room| room.react(reaction)),
            Event::Notify(is_on) => context.online.switch_notices(is_on, &mut context.device),
            Event::Invite(event) => {
                let text = if is_friend_away(context) { Msg::NudgeText } else { Msg::InviteText };
                self.sharing.update(event, text, context);
            }
            Event::GoTo(room) => context.go(Go::Replace(Route::Room(room))),
            Event::AllowPetition(is_yes) => in_room(context, |room| room.answer_petition(is_yes)),
        }
    }

    pub(super) fn press(&mut self, control: Control, context: &mut Context) {
        match control {
            Control::NextGame => self.act(Action::NextGame, context),
            Control::NextMatch => {
                if let Some(class) = context.online.class_mut().filter(|_| self.is_done_in_class())
                {
                    class.get_ready();
                }
            }
            Control::Rematch => self.act(Action::Rematch, context),
            Control::TryLevel(_) => self.act(Action::TryOtherLevel, context),
            Control::Pause => self.act(Action::Pause(true), context),
            Control::Resume => self.act(Action::Pause(false), context),
            Control::NextMove => self.act(Action::NextMove, context),
            Control::Hint | Control::CostlyHint | Control::HintSquare => {
                self.act(Action::Hint, context)
            }
            Control::Review(game) => self.review(game, context),
            Control::NextStep(step) => self.take_step(step, context),
            Control::PlayFive | Control::RestartForMedal => self.take_step(Step::Unbeaten, context),
            Control::MyPath => context.go(context.history.way_to(Route::Path)),
            Control::ReadBoard => self.announce(
                words::board::rows(context.language(), self.shown.game().position()),
                context,
            ),
            Control::Leave => self.question = Some(Question::Leave),
            Control::Withdraw => self.question = Some(Question::Withdraw),
            Control::ShowLink => self.show_link(true),
            Control::HideLink => self.show_link(false),
            Control::TellThem if context.can_share => {
                self.sharing.update(InviteEvent::Send, Msg::NudgeText, context)
            }
            Control::TellThem => self.show_link(!self.shows_link),
            Control::NewLink => {
                let room = context.online.host_again(&mut context.device);
                // It takes the old one's place, so that the history cannot grow without end.
                context.go(Go::Replace(Route::Room(room)));
            }
            Control::Decline => in_room(context, Room::decline),
            Control::Petition(mark) => {
                if let Some(room) = context.online.room_mut() {
                    room.petition_for(room.side_of(mark), &mut context.device);
                }
            }
            Control::Retract => in_room(context, Room::retract_petition),
        }
    }

    fn review(&self, game: usize, context: &mut Context) {
        if self.shown.shown_game(game).is_some_and(|game| game.outcome().is_some()) {
            if let Source::Table(table) = self.source {
                context.device.sit_at(table);
            }
            context.go(Go::Open(Route::Review(Some(game))));
        }
    }

    fn take_step(&mut self, step: Step, context: &mut Context) {
        self.question = take_step(step, context).map(Question::Replace);
    }

    fn answer(&mut self, is_yes: bool, context: &mut Context) {
        match (self.question.take(), context.history.route()) {
            (Some(Question::Replace(new)), _) => new.answer(is_yes, context),
            (Some(Question::Leave | Question::Withdraw), Route::Room(room)) if is_yes => {
                context.online.leave(room, &mut context.device.saves);
                context.go(context.history.way_to(Route::Home));
            }
            _ => {}
        }
    }

    pub(super) fn show_link(&mut self, is_shown: bool) {
        self.shows_link = is_shown;
        self.sharing.forget_copy();
    }

    /// An action that was meant for a board which another tab has played on is dropped.
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        if self.catch_up(context) {
            return;
        }
        let news = match self.source {
            Source::Table(table) => context.device.play(table, action).map(|played| {
                context.celebrate(played.prize);
                played.news
            }),

            Source::Class => {
                context.online.class_mut().and_then(|class| class.act(action, &self.shown))
            }
            Source::Room => {
                context.online.room_mut().and_then(|room| room.act(action, &context.device))
            }
        };
        if let (Some(news), Some(current)) = (news, self.source.read(context)) {
            self.show(current);
            self.tell(news, context);
            if news == News::GameBegan {
                context.emit(Effect::ScrollToTop);
            }
        }
    }

    /// Takes up what another tab or a friend has done. True if there was news of that.
    pub(super) fn catch_up(&mut self, context: &mut Context) -> bool {
        let Some(current) = self.source.read(context) else { return false };
        let news = current.news_since(self.shown.stamp());
        let was_done = self.is_done_in_class();
        self.show(current);
        if self.is_done_in_class() && !was_done {
            self.start_waits(context);
        }
        news.map(|news| self.tell(news, context)).is_some()
    }

    fn show(&mut self, current: Match) {
        self.has_swapped |=
            self.source != Source::Class && current.mode().near() != self.shown.mode().near();
        self.shown = current;
    }

    /// The news that the marks have swapped, for whoever has `mark`. It lasts until both have played.
    pub(super) fn swap_news(&self, mark: Mark, is_you: bool, context: &Context) -> Option<String> {
        let is_online_rematch = self.source == Source::Room && self.shown.game_id().0 > 0;
        let is_news =
            (self.has_swapped || is_online_rematch) && self.shown.series().moves().count() < 2;
        is_news.then(|| words::play::swapped(context.language(), &self.shown, mark, is_you))
    }

    /// Says and sounds what has just happened.
    pub(super) fn tell(&mut self, news: News, context: &mut Context) {
        let language = context.language();
        match news {
            News::Paused => return,
            News::Hinted => {
                self.hint =
                    Some(if self.hint.is_some() { HintDepth::Square } else { HintDepth::Idea });
                return;
            }
            News::GameBegan => self.announce(
                words::play::progress(language, &self.shown).unwrap_or_default(),
                context,
            ),
            News::Placed(placed) => {
                self.announce(words::play::placed(language, placed), context);
                context.play_sound(Sound::Mark(placed.mark(), self.shown.game_mood()));
            }
        }
        self.hint = None;
        self.shows_finale = false;
        self.has_just_moved = news != News::GameBegan;
        self.start_waits(context);
    }

    /// Tells a screen reader `news`, and then how play stands.
    fn announce(&self, news: String, context: &mut Context) {
        let (language, current) = (context.language(), &self.shown);
        let mut sentences = vec![news, words::play::lines_made(language, current.game())];
        sentences.extend(current.result().map(|_| words::play::game_status(language, current)));
        sentences.push(data::headline(current, context));
        let has_begun = current.series().moves().next().is_some();
        sentences.extend(
            self.swap_news(current.mode().near(), current.mode().you().is_some(), context)
                .filter(|_| !has_begun),
        );
        sentences.extend(words::play::final_score(language, current));
        sentences.push(words::play::status_detail(language, current));
        context.emit(Effect::Announce(language.sentences(&sentences)));
    }

    /// Starts the waits that count from when a board is first seen.
    pub(super) fn start_waits(&mut self, context: &mut Context) {
        self.is_idle = false;
        context.emit(Effect::Wait(Delay::Idle));
        if self.shown.result().is_some() {
            context.emit(Effect::Wait(Delay::Finale));
        }
        if self.is_done_in_class() {
            context.emit(Effect::Wait(Delay::NextMatch));
        }
    }

    pub(super) fn show_finale(&mut self, context: &mut Context) {
        let Some(mood) = self.shown.match_mood().filter(|_| !context.device.is_hidden) else {
            return;
        };
        self.shows_finale = true;
        // A medal on show has just had a fanfare, which a finale does not play over.
        if std::mem::take(&mut self.has_just_moved) && context.award().is_none() {
            context.play_sound(Sound::Finale(mood));
        }
    }
}

fn in_room(context: &mut Context, change: impl FnOnce(&mut Room)) {
    context.online.room_mut().map(change);
}

fn is_friend_away(context: &Context) -> bool {
    context.online.room().and_then(Room::opponent) == Some(Presence::Away)
}
