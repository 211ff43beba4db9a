use std::sync::{Mutex, MutexGuard, PoisonError};

pub trait Locked<T> {
    /// Locks it even after a panic, which must end one socket and not all.
    fn locked(&self) -> MutexGuard<'_, T>;
}

impl<T> Locked<T> for Mutex<T> {
    fn locked(&self) -> MutexGuard<'_, T> {
        self.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
