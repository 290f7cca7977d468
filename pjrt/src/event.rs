//! The end of some work in the stream, for any number of listeners.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use tensorc_runtime::{DeviceTensor, Pending};

use crate::error::{Code, Result};

type Listener = Box<dyn FnOnce(Result) + Send>;

#[derive(Clone)]
pub enum Event {
    /// Small work on an idle CPU ends before it is asked about, and then needs no shared state.
    Ended(Result),
    Queued(Arc<Mutex<State>>),
}

#[derive(Default)]
pub struct State {
    outcome: Option<Result>,
    listeners: Vec<Listener>,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Event {
    /// Ends when a tensor that was just asked for is made.
    pub fn when_made(tensor: &DeviceTensor) -> Self {
        match tensor.try_ready() {
            Some(outcome) => Self::Ended(outcome.map_err(Into::into)),
            None => Self::after(tensor.ready(), drop),
        }
    }

    /// Ends when `pending` has ended, and `finish` has had its result.
    pub fn after<T: 'static>(pending: Pending<T>, finish: impl FnOnce(T) + Send + 'static) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let event = Self::Queued(state.clone());
        pending.then(move |result| {
            let outcome: Result = result.map(finish).map_err(Into::into);
            let ended = State { outcome: Some(outcome.clone()), listeners: Vec::new() };
            let State { listeners, .. } = std::mem::replace(&mut *lock(&state), ended);
            listeners.into_iter().for_each(|listener| listener(outcome.clone()));
        });
        event
    }

    pub fn has_ended(&self) -> bool {
        self.outcome().is_some()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Result> {
        match self {
            Self::Ended(outcome) => Some(outcome.clone()),
            Self::Queued(state) => lock(state).outcome.clone(),
        }
    }

    /// Calls `listener` at the end: on the stream's thread, or here and now if that is past.
    pub fn then(&self, listener: impl FnOnce(Result) + Send + 'static) {
        let outcome = match self {
            Self::Ended(outcome) => outcome.clone(),
            Self::Queued(state) => match &mut *lock(state) {
                State { outcome: Some(outcome), .. } => outcome.clone(),
                State { listeners, .. } => return listeners.push(Box::new(listener)),
            },
        };
        listener(outcome);
    }

    pub fn wait(&self) -> Result {
        let (sender, receiver) = mpsc::channel();
        self.then(move |outcome| drop(sender.send(outcome)));
        receiver.recv().map_err(|_| Code::Internal.because("the stream dropped a job"))?
    }
}
