//! Locks that outlive a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Cleaning up must go on after another thread has panicked, so a poisoned lock is taken too.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
