/// How this browser can put the app on the home screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InstallOffer {
    Prompt,
    /// An iPhone's, or an iPad's.
    ShareMenu,
}

/// What a browser says of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BrowserFacts {
    pub user_agent: String,
    pub has_touch: bool,
    pub is_installed: bool,
    pub has_prompt: bool,
}

/// What the browsers inside other apps add to their user agent. None of them can install.
const IN_APP_NAMES: [&str; 11] = [
    "FBAN",
    "FBAV",
    "FB_IAB",
    "GSA",
    "Instagram",
    "Line",
    "MicroMessenger",
    "Snapchat",
    "Viber",
    "WhatsApp",
    "wv",
];

impl BrowserFacts {
    pub fn install_offer(&self) -> Option<InstallOffer> {
        let has = |name: &str| {
            let is_separator = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
            self.user_agent.split(is_separator).any(|word| word == name)
        };
        // An iPad calls itself a Mac, but has a touch screen.
        let is_ios = has("iPhone") || has("iPad") || (has("Macintosh") && self.has_touch);
        if self.is_installed || IN_APP_NAMES.into_iter().any(has) {
            None
        } else if is_ios {
            // Any other app's web view leaves this word out.
            has("Safari").then_some(InstallOffer::ShareMenu)
        } else {
            self.has_prompt.then_some(InstallOffer::Prompt)
        }
    }
}

#[test]
fn only_a_browser_that_can_install_offers_to() {
    let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
    let android = "Mozilla/5.0 (Linux; Android 11; K) Chrome/120.0.0.0 Mobile Safari/537.36";
    for (user_agent, expected) in [
        (
            format!("{iphone} Version/17.5 Mobile/15E148 Safari/604.1"),
            Some(InstallOffer::ShareMenu),
        ),
        ("Mozilla/5.0 (Macintosh) Version/17.5 Safari/605.1".into(), Some(InstallOffer::ShareMenu)),
        (android.into(), Some(InstallOffer::Prompt)),
        (format!("{iphone} Mobile/15E148"), None),
        (format!("{iphone} Mobile/15E148 Safari/604.1 [FBAN/FBIOS;FBAV/470.0]"), None),
        (format!("{iphone} Mobile/15E148 Safari Line/14.9.0"), None),
        (android.replace("K)", "K; wv)"), None),
    ] {
        let facts =
            BrowserFacts { user_agent, has_touch: true, is_installed: false, has_prompt: true };
        assert_eq!(facts.install_offer(), expected, "{facts:?}");
        assert_eq!(BrowserFacts { is_installed: true, ..facts }.install_offer(), None);
    }
}
