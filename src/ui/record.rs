use leptos::prelude::*;

use super::bar::Bar;
use super::controls::{clearing, group, heading, text};
use super::shell::{language, t};
use crate::bots::Level;
use crate::session::{Device, Question};
use crate::text::Msg;

/// Games won, drawn and lost against each bot.
#[component]
pub fn Record<'a>(device: &'a Device) -> AnyView {
    let tally = |level: Level| {
        let count = |(count, name)| {
            group("count", vec![text("name", t(name)), text("value", &language().number(count))])
        };
        let counts = device
            .progress()
            .record(level)
            .into_iter()
            .zip([Msg::Won, Msg::Drawn, Msg::Lost])
            .map(count);
        let name = language().fill(Msg::BotName, &[language().name(level)]);
        group("tally", vec![heading(text("label", &name), None), group("counts", counts.collect())])
    };
    let mut parts = vec![
        view! { <Bar title=t(Msg::Record) device /> }.into_any(),
        text("prose", t(Msg::RecordTitle)),
    ];
    parts.extend(Level::ALL.map(tally));
    parts.push(clearing(device, Question::ClearRecord, Msg::ClearRecord, Msg::ClearRecordQuestion));
    group("page", parts)
}
