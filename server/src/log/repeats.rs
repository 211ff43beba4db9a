//! Counts the lines that come again and again, in place of writing them. Every line passes through
//! here, so neither a client nor a failing store can flood the log.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use crate::health;

/// What makes two lines the same. Other fields, such as an error, can differ without end.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    message: String,
    reason: Option<String>,
}

#[derive(Default)]
struct Tally {
    written: usize,
    withheld: u64,
}

#[derive(Clone, Default)]
pub struct Repeats(Arc<Mutex<BTreeMap<Kind, Tally>>>);

impl Repeats {
    /// Logs how often each line was withheld since the last call. One that was not is forgotten,
    /// so its next coming is written in full.
    pub fn log_counts(&self) {
        self.tallies().retain(|Kind { message, reason }, tally| {
            let times = std::mem::take(&mut tally.withheld);
            if times > 0 {
                tracing::info!(line = message, reason, times, "repeated");
            }
            times > 0
        });
    }

    fn tallies(&self) -> MutexGuard<'_, BTreeMap<Kind, Tally>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Subscriber> Layer<S> for Repeats {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        let allowed = match event.metadata().target() {
            // The counts themselves.
            module_path!() => return true,
            // Each of these is news, unless the store keeps coming and going.
            health::LOG_TARGET => health::REASONS_PER_OUTAGE,
            _ => 1,
        };
        let kind = Kind::of(event);
        let mut tallies = self.tallies();
        let tally = tallies.entry(kind).or_default();
        let is_written = tally.written < allowed;
        if is_written {
            tally.written += 1;
        } else {
            tally.withheld += 1;
        }
        is_written
    }
}

impl Kind {
    fn of(event: &Event<'_>) -> Self {
        let mut kind = Self::default();
        event.record(&mut |field: &Field, value: &dyn Debug| match field.name() {
            "message" => kind.message = format!("{value:?}"),
            "reason" => kind.reason = Some(format!("{value:?}")),
            _ => {}
        });
        kind
    }
}

#[test]
fn a_line_is_written_again_only_after_a_quiet_spell() {
    use tracing_subscriber::prelude::*;

    let (repeats, log) = (Repeats::default(), tempfile::NamedTempFile::new().unwrap());
    let lines = tracing_subscriber::fmt().json().with_writer(log.reopen().unwrap());
    tracing::subscriber::with_default(lines.finish().with(repeats.clone()), || {
        for times in [3, 5, 0, 1] {
            (0..times).for_each(|error| tracing::info!(target: "elsewhere", error, "failed"));
            repeats.log_counts();
        }
    });
    let times =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["fields"]["times"].as_u64();
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!(log.lines().map(times).collect::<Vec<_>>(), [None, Some(2), Some(5), None]);
}
