//! The few controls that every screen is made of.

use super::Picture;
use crate::model::{Event, Route};

#[derive(Clone, Debug, PartialEq)]
pub struct ButtonView {
    pub variant: Variant,
    pub label: String,
    pub picture: Option<Picture>,
    pub event: Event,
    /// It would lose something, or answer a question, so a stray tap is held back for longer.
    pub is_weighty: bool,
}

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// The likely next step.
    Primary,
    /// The likely next step, though it cannot work just now.
    Unavailable,
    Plain,
    /// It keeps its place, though it has nothing to do just now.
    Idle,
    Quiet,
    /// Shown only while it has the focus.
    ForKeyboard,
    Switch {
        is_on: bool,
    },
    Arrow {
        icon: Icon,
        is_idle: bool,
    },
    /// Nothing but the small board that it is given.
    Miniature,
    /// It opens the picker, for the `own` face or the `other`.
    Face(&'static str),
    /// A step of the path, with its medal.
    Step,
    Reaction {
        is_idle: bool,
    },
    /// An icon in the top bar.
    Tool(Icon),
    ToolSwitch {
        icon: Icon,
        is_on: bool,
    },
    /// Its label is in the language with this code.
    Language(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Back,
    Forward,
    Sound,
    Speech,
    Update,
}

impl Variant {
    /// `None` unless it is a switch.
    pub fn is_on(self) -> Option<bool> {
        match self {
            Self::Switch { is_on } | Self::ToolSwitch { is_on, .. } => Some(is_on),
            _ => None,
        }
    }

    pub fn is_disabled(self) -> bool {
        matches!(self, Self::Idle | Self::Reaction { is_idle: true })
    }

    pub fn icon(self) -> Option<Icon> {
        match self {
            Self::Arrow { icon, .. } | Self::Tool(icon) | Self::ToolSwitch { icon, .. } => {
                Some(icon)
            }
            _ => None,
        }
    }

    /// Whether its label is for screen readers only.
    pub fn is_wordless(self) -> bool {
        self.icon().is_some()
            || matches!(self, Self::Miniature | Self::Face(_) | Self::Reaction { .. })
    }

    pub fn picker(self) -> Option<&'static str> {
        if let Self::Face(whose) = self { Some(whose) } else { None }
    }

    /// The language of its label, where that is not the page's.
    pub fn language(self) -> Option<&'static str> {
        if let Self::Language(code) = self { Some(code) } else { None }
    }
}

impl ButtonView {
    pub(super) fn new(variant: Variant, label: &str, event: impl Into<Event>) -> Self {
        Self { variant, label: label.into(), picture: None, event: event.into(), is_weighty: false }
    }

    pub(super) fn with_picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub(super) fn weighty(self) -> Self {
        Self { is_weighty: true, ..self }
    }

    pub(super) fn primary(label: &str, event: impl Into<Event>) -> Self {
        Self::new(Variant::Primary, label, event)
    }

    pub(super) fn plain(label: &str, event: impl Into<Event>) -> Self {
        Self::new(Variant::Plain, label, event)
    }

    pub(super) fn quiet(label: &str, event: impl Into<Event>) -> Self {
        Self::new(Variant::Quiet, label, event)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkView {
    pub href: String,
    pub label: String,
    pub detail: String,
    pub picture: Option<Picture>,
}

impl LinkView {
    pub(super) fn new(to: Route, label: &str, detail: &str) -> Self {
        Self { href: to.fragment(), label: label.into(), detail: detail.into(), picture: None }
    }

    pub(super) fn with_picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

/// A sentence in a box, and what can be done about it.
#[derive(Clone, Debug, PartialEq)]
pub struct BannerView {
    pub text: String,
    pub buttons: Vec<ButtonView>,
}

/// The words under a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
}

impl Caption {
    pub(super) fn new(headline: &str, detail: &str) -> Self {
        Self { headline: headline.into(), detail: detail.into() }
    }
}
