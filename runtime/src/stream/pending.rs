//! The handle that a submission returns.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use super::{Listener, Stream};
use crate::error::error;
use crate::{Result, Tensor, lock};

/// A call that was submitted. Wait on it, poll it, await it or give it a callback.
///
/// While it is held, a GPU gets the next call only when this one has ended, since a callback may yet read the outputs.
/// Dropping it does not cancel the call, but discards its result and any failure.
#[must_use = "a failure arrives only through this handle"]
pub struct Pending<T = ()> {
    pub(super) stream: Arc<Stream>,
    /// None once the outcome is taken or handed over.
    pub(super) ticket: Option<u64>,
    pub(super) convert: fn(Vec<Tensor>) -> T,
}

impl<T> Pending<T> {
    fn ticket(&self) -> Result<u64> {
        self.stream.owner.check()?;
        self.ticket.ok_or_else(|| error!(Input, "the call's result was already taken"))
    }
}

impl<T: 'static> Pending<T> {
    /// Whether the call has ended, so that [`Self::wait`] would return at once.
    pub fn is_done(&self) -> bool {
        self.ticket().ok().is_none_or(|ticket| ticket < lock(&self.stream.state).finished)
    }

    /// Waits for the call to end.
    pub fn wait(mut self) -> Result<T> {
        let ticket = self.ticket()?;
        let mut state = self.stream.wait_for(lock(&self.stream.state), ticket + 1);
        if ticket >= state.finished {
            return Err(error!(Input, "a callback cannot wait for a later call on the same runtime"));
        }
        self.ticket = None;
        state.take(ticket).map(self.convert)
    }

    /// Calls `callback` when the call ends: on the stream's thread before the next submission starts, or here and now
    /// if it has ended already. Other threads' reads, writes and runs wait for it, so it must not wait for them.
    pub fn then(mut self, callback: impl FnOnce(Result<T>) + Send + 'static) {
        let (Ok(ticket), convert) = (self.ticket(), self.convert) else { return callback(self.wait()) };
        self.ticket = None;
        let mut state = lock(&self.stream.state);
        match state.listener(ticket) {
            Some(listener) => *listener = Listener::Callback(Box::new(move |outcome| callback(outcome.map(convert)))),
            None => {
                let outcome = state.take(ticket);
                drop(state);
                callback(outcome.map(convert));
            }
        }
    }
}

impl<T> Future for Pending<T> {
    type Output = Result<T>;

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<Result<T>> {
        let this = self.get_mut();
        let ticket = this.ticket()?;
        let mut state = lock(&this.stream.state);
        if let Some(listener) = state.listener(ticket) {
            *listener = Listener::Handle(Some(context.waker().clone()));
            return Poll::Pending;
        }
        this.ticket = None;
        Poll::Ready(state.take(ticket).map(this.convert))
    }
}

impl<T> fmt::Debug for Pending<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        let Some(ticket) = self.ticket.filter(|_| self.stream.owner.check().is_ok()) else { return };
        let mut state = lock(&self.stream.state);
        match state.listener(ticket) {
            Some(listener) => *listener = Listener::Nobody,
            None => drop(state.take(ticket)),
        }
    }
}
