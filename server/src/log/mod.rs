//! The log: JSON lines on standard error, written by a thread of their own, so that a reader that
//! stalls cannot stall play.

mod repeats;

use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::prelude::*;

use repeats::Repeats;

/// Lines past this many are dropped. The library would set memory aside for 128,000.
const WAITING_LINES: usize = 1024;
const COUNT_EVERY: Duration = Duration::from_secs(60);
/// How long the last lines get to reach the reader.
const LAST_LINES_GRACE: Duration = Duration::from_millis(500);

/// Dropping it writes what is left, if the reader takes it soon.
pub struct Log {
    repeats: Repeats,
    writer: Option<WorkerGuard>,
}

impl Log {
    pub fn start() -> Self {
        let (queue, writer) = NonBlockingBuilder::default()
            .lossy(true)
            .buffered_lines_limit(WAITING_LINES)
            .finish(std::io::stderr());
        let (repeats, dropped) = (Repeats::default(), queue.error_counter());
        let lines = tracing_subscriber::fmt().json().log_internal_errors(false).with_writer(queue);
        lines.finish().with(repeats.clone()).init();
        // The standard hook writes from the thread that panicked, and waits for the reader.
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));

        let counted = repeats.clone();
        thread::spawn(move || keep_counting(&counted, &dropped));
        Self { repeats, writer: Some(writer) }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.repeats.log_counts();
        // The library's guard waits for over a second, and then complains on standard output,
        // which may have the same stalled reader. So it is dropped where it can be left behind.
        let (writer, (done, is_done)) = (self.writer.take(), channel());
        thread::spawn(move || {
            drop(writer);
            done.send(())
        });
        _ = is_done.recv_timeout(LAST_LINES_GRACE);
    }
}

fn keep_counting(repeats: &Repeats, dropped: &ErrorCounter) {
    let mut reported = 0;
    loop {
        thread::sleep(COUNT_EVERY);
        repeats.log_counts();
        let total = dropped.dropped_lines();
        if total > reported {
            tracing::warn!(total, "dropped lines that the log's reader did not take");
            reported = total;
        }
    }
}
