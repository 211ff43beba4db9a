/// A screen, as named by the address's fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// The game page.
    Home,
    Play,
    Watch,
}

impl Route {
    /// Reads a fragment. Tracking parameters are ignored, and anything unknown is the game page.
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.split(['?', '&']).next().unwrap_or_default();
        match path.trim_matches(['#', '/']) {
            "play" => Self::Play,
            "watch" => Self::Watch,
            _ => Self::Home,
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Home => "#/",
            Self::Play => "#/play",
            Self::Watch => "#/watch",
        }
        .into()
    }
}
