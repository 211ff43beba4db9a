use std::time::Duration;

/// Lets through `count` events a `period`, all at once or spread out.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When everything spent so far will have been earned back.
    repaid_at: Duration,
}

impl Allowance {
    /// Spends one event at the time `now`, unless none is left.
    pub fn spend(&mut self, now: Duration, count: u32, period: Duration) -> bool {
        let is_allowed = self.next_at(count, period) <= now;
        if is_allowed {
            self.repaid_at = self.repaid_at.max(now) + period / count;
        }
        is_allowed
    }

    /// The time from which one more event can be spent.
    pub fn next_at(self, count: u32, period: Duration) -> Duration {
        (self.repaid_at + period / count).saturating_sub(period)
    }

    /// Takes back one event that was spent with the same `count` and `period`.
    pub fn refund(&mut self, count: u32, period: Duration) {
        self.repaid_at = self.repaid_at.saturating_sub(period / count);
    }

    pub fn is_whole(self, now: Duration) -> bool {
        self.repaid_at <= now
    }
}

#[test]
fn a_burst_is_allowed_and_then_earned_back_evenly() {
    let mut allowance = Allowance::default();
    let mut spent_at = |millis| {
        let spend =
            |_: &u32| allowance.spend(Duration::from_millis(millis), 10, Duration::from_secs(1));
        (0..100).filter(spend).count()
    };
    assert_eq!([0, 99, 350, 60_000].map(&mut spent_at), [10, 0, 3, 10]);
}
