//! What a test can do to a tab.

use super::*;
use crate::app::AnyEvent;
use crate::screens::clear::Event as ClearEvent;
use crate::screens::picker::Pick;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Send(Event),
    /// Go back down to this screen if it is in the stack, and otherwise follow a link to it.
    Visit(Route),
    Follow(Route),
    FollowLink(String),
    /// The phone's own.
    Back,
    /// Each of these is for whichever screen is on show.
    Act(Action),
    Answer(bool),
    Task(TaskEvent),
}

impl Input {
    /// The event that does it on `screen`, if that has such a thing.
    pub(super) fn event_for(self, screen: Option<AnyData>) -> Option<Event> {
        let input: Self = match (self, screen?) {
            (Self::Act(action), AnyData::Play(_)) => action.into(),
            (Self::Act(Action::Tap(square)), AnyData::Review(_)) => ReviewEvent::Tap(square).into(),
            (Self::Act(Action::Tap(square)), AnyData::Book(_)) => BookEvent::Tap(square).into(),
            (Self::Act(Action::Tap(square)), screen) => {
                return Self::Task(TaskEvent::Tap(square)).event_for(Some(screen));
            }
            (Self::Task(event), AnyData::Puzzle(_)) => {
                Event::Screen(AnyEvent::Puzzle(event)).into()
            }
            (Self::Task(event), AnyData::Lesson(_)) => LessonEvent::Task(event).into(),
            (Self::Task(event), AnyData::Drill(_)) => DrillEvent::Task(event).into(),
            (Self::Answer(is_yes), AnyData::Home(_)) => HomeEvent::Answer(is_yes).into(),
            (Self::Answer(is_yes), AnyData::Play(_)) => PlayEvent::Answer(is_yes).into(),
            (Self::Answer(is_yes), AnyData::Path(_)) => PathEvent::Answer(is_yes).into(),
            (Self::Answer(is_yes), AnyData::Record(_)) => RecordEvent::Answer(is_yes).into(),
            (Self::Answer(is_yes), AnyData::Clear(_)) => ClearEvent::Answer(is_yes).into(),
            _ => return None,
        };
        if let Self::Send(event) = input { Some(event) } else { None }
    }
}

macro_rules! inputs {
    ($($from:ty: |$value:ident| $input:expr;)+) => {
        $(impl From<$from> for Input {
            fn from($value: $from) -> Self {
                $input.into()
            }
        })+
    };
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Send(event)
    }
}

inputs! {
    Go: |go| Event::Go(go);
    Report: |report| Event::Report(report);
    BarEvent: |event| Event::Bar(event);
    PageEvent: |event| Event::Page(event);
    OnlineEvent: |event| Event::Online(event);
    AnyEvent: |event| Event::Screen(event);
    BookEvent: |event| AnyEvent::Book(event);
    Bring: |event| AnyEvent::Moving(event);
    ClearEvent: |event| AnyEvent::Clear(event);
    DrillEvent: |event| AnyEvent::Drill(event);
    HomeEvent: |event| AnyEvent::Home(event);
    InvitationEvent: |event| AnyEvent::Invitation(event);
    LessonEvent: |event| AnyEvent::Lesson(event);
    PathEvent: |event| AnyEvent::Path(event);
    ProjectorEvent: |event| AnyEvent::Projector(event);
    PupilEvent: |event| AnyEvent::Pupil(event);
    StartClass: |event| AnyEvent::Teachers(event);
    Pick: |event| AnyEvent::Picker(event);
    PlayEvent: |event| AnyEvent::Play(event);
    RecordEvent: |event| AnyEvent::Record(event);
    ReviewEvent: |event| AnyEvent::Review(event);
    Choice: |choice| HomeEvent::Choose(choice);
    Control: |control| PlayEvent::Press(control);
    Reply: |reply| ReviewEvent::Reply(reply);
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        match action {
            Action::Tap(square) => PlayEvent::Tap(square).into(),
            Action::Hint => Control::Hint.into(),
            Action::NextGame => Control::NextGame.into(),
            Action::Rematch => Control::Rematch.into(),
            Action::TryOtherLevel => Control::TryLevel(Level::Medium).into(),
            Action::Pause(true) => Control::Pause.into(),
            Action::Pause(false) => Control::Resume.into(),
            Action::NextMove => Control::NextMove.into(),
            Action::MoveBot => panic!("only a timer moves a bot"),
        }
    }
}
