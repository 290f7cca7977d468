//! The stream: a bounded queue of jobs, which one thread issues to the device in order.
//!
//! A job is *issued* once the device has its commands, and *finished* once they have run. On a GPU many are between
//! the two. A job's ticket is its position in the order, so a handle needs no memory of its own: it is done once that
//! many jobs have finished.

mod fetch;
mod lending;
mod pending;
mod work;
mod worker;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::Waker;
use std::thread::{self, ThreadId};

pub use lending::lend;
pub use pending::Pending;
pub use work::{InUse, Work};
use worker::Worker;

use crate::error::error;
use crate::process::Owner;
use crate::{Result, Tensor, lock};

/// Asking for more waits while the unfinished jobs [weigh](Work::weight) this much.
const CAPACITY: usize = 4096;

type Outcome = Result<Vec<Tensor>>;

enum Listener {
    Handle(Option<Waker>),
    Callback(Box<dyn FnOnce(Outcome) + Send>),
    Nobody,
}

struct Job {
    /// None once it is issued.
    work: Option<Work>,
    listener: Listener,
    weight: usize,
}

pub struct Stream {
    state: Mutex<State>,
    job_added: Condvar,
    job_finished: Condvar,
    /// How many jobs were ever added and finished, for those who would rather not lock.
    added: AtomicU64,
    finished: AtomicU64,
    worker: OnceLock<ThreadId>,
    owner: Arc<Owner>,
}

/// Waking a thread is a system call, which costs more than a small job. So the state says who is asleep.
#[derive(Default)]
struct State {
    /// The unfinished ones.
    jobs: VecDeque<Job>,
    weight: usize,
    finished: u64,
    /// Failures and results that a handle has yet to take, by ticket.
    outcomes: VecDeque<(u64, Outcome)>,
    /// The least count of finished jobs that a thread is waiting for.
    awaited: Option<u64>,
    /// Whether the callback of the last job to finish is running.
    is_calling_back: bool,
    is_worker_asleep: bool,
    is_closed: bool,
}

impl State {
    fn listener(&mut self, ticket: u64) -> Option<&mut Listener> {
        let position = ticket.checked_sub(self.finished)?;
        Some(&mut self.jobs[position as usize].listener)
    }

    fn take(&mut self, ticket: u64) -> Outcome {
        let at = self.outcomes.binary_search_by_key(&ticket, |(own, _)| *own);
        at.ok().and_then(|at| self.outcomes.remove(at)).map_or(Ok(Vec::new()), |(_, outcome)| outcome)
    }

    /// They stay in the order of their tickets. A tree would add much code to each application.
    fn keep(&mut self, ticket: u64, outcome: Outcome) {
        match self.outcomes.binary_search_by_key(&ticket, |(own, _)| *own) {
            Ok(at) => self.outcomes[at].1 = outcome,
            Err(at) => self.outcomes.insert(at, (ticket, outcome)),
        }
    }
}

impl Stream {
    pub fn new(owner: Arc<Owner>) -> Self {
        Self {
            state: Mutex::default(),
            job_added: Condvar::new(),
            job_finished: Condvar::new(),
            added: 0.into(),
            finished: 0.into(),
            worker: OnceLock::new(),
            owner,
        }
    }

    /// Adds a job whose outcome goes to a handle.
    pub fn submit<T>(self: &Arc<Self>, work: Work, convert: fn(Vec<Tensor>) -> T) -> Pending<T> {
        let ticket = self.owner.pin().ok().map(|_pin| {
            self.add(work, Listener::Handle(None)).unwrap_or_else(|failure| {
                // With no worker there is no other job, so this one can finish out of turn.
                let mut state = lock(&self.state);
                let ticket = state.finished;
                state.keep(ticket, Err(failure));
                state.finished += 1;
                [&self.added, &self.finished].iter().for_each(|count| count.store(ticket + 1, Ordering::Release));
                ticket
            })
        });
        Pending { stream: self.clone(), ticket, convert }
    }

    /// Adds a job whose outcome goes to its tensors.
    pub fn enqueue(self: &Arc<Self>, work: Work) -> Result {
        let _pin = self.owner.pin()?;
        self.add(work, Listener::Nobody).map(drop)
    }

    fn add(self: &Arc<Self>, work: Work, listener: Listener) -> Result<u64> {
        let (mut state, weight) = (lock(&self.state), work.weight());
        self.start_worker(&mut state)?;
        while weight > 0 && state.weight + weight > CAPACITY && !self.is_in_callback() {
            let next = state.finished + 1;
            state = self.wait_for(state, next);
        }
        let ticket = state.finished + state.jobs.len() as u64;
        state.jobs.push_back(Job { work: Some(work), listener, weight });
        state.weight += weight;
        self.added.store(ticket + 1, Ordering::Release);
        self.wake_worker(state);
        Ok(ticket)
    }

    pub fn is_idle(&self) -> bool {
        self.finished.load(Ordering::Acquire) == self.added.load(Ordering::Acquire)
    }

    /// A callback runs on the worker, which must not wait for itself.
    pub fn is_in_callback(&self) -> bool {
        self.worker.get().is_some_and(|&worker| worker == thread::current().id())
    }

    /// Waits for the jobs that have been added so far, though not for the last one's callback, which may be waiting for
    /// this thread. A callback cannot wait, so it makes the queued uploads itself, and may then use their tensors.
    pub fn drain(&self) {
        if self.is_idle() {
            return;
        }
        let mut state = lock(&self.state);
        if state.is_calling_back && self.is_in_callback() {
            let uploads: Vec<_> = state.jobs.iter_mut().filter_map(|job| job.work.as_mut()?.take_upload()).collect();
            drop(state);
            uploads.iter().for_each(|(to, tensor)| to.upload_now(tensor));
        } else {
            drop(self.wait_for(state, self.added.load(Ordering::Acquire)));
        }
    }

    pub fn close(&self) {
        let mut state = lock(&self.state);
        state.is_closed = true;
        self.wake_worker(state);
    }

    /// Waits until `count` jobs have finished, except in a callback.
    fn wait_for<'a>(&self, mut state: MutexGuard<'a, State>, count: u64) -> MutexGuard<'a, State> {
        while state.finished < count && !self.is_in_callback() {
            state.awaited = Some(state.awaited.map_or(count, |other| other.min(count)));
            state = self.job_finished.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state
    }

    fn wake_worker(&self, mut state: MutexGuard<'_, State>) {
        if std::mem::take(&mut state.is_worker_asleep) {
            drop(state);
            self.job_added.notify_one();
        }
    }

    fn start_worker(self: &Arc<Self>, state: &mut State) -> Result {
        if self.worker.get().is_none() {
            let (stream, builder) = (self.clone(), thread::Builder::new().name("tensorc-stream".into()));
            let worker = builder.stack_size(crate::KERNEL_STACK).spawn(move || Worker::new(&stream).serve());
            let worker = worker.map_err(|cause| error!(OutOfMemory, "cannot start a thread: {cause}"))?;
            self.worker.get_or_init(|| worker.thread().id());
            self.owner.pin_for_ever();
            state.jobs.reserve(work::MOST_SUBMISSIONS);
        }
        Ok(())
    }

    /// Finishes the oldest job, and tells whoever listens.
    fn announce(&self, outcome: Outcome) {
        let mut state = lock(&self.state);
        let (ticket, job) = (state.finished, state.jobs.pop_front().expect("an issued job is queued"));
        (state.finished, state.weight) = (ticket + 1, state.weight - job.weight);
        state.is_calling_back = matches!(job.listener, Listener::Callback(_));
        self.finished.store(ticket + 1, Ordering::Release);
        if state.awaited.take_if(|count| *count <= ticket + 1).is_some() {
            self.job_finished.notify_all();
        }
        match job.listener {
            Listener::Handle(waker) => {
                if !outcome.as_ref().is_ok_and(Vec::is_empty) {
                    state.keep(ticket, outcome);
                }
                drop(state);
                waker.into_iter().for_each(Waker::wake);
            }
            Listener::Callback(callback) => {
                drop(state);
                // A callback's panic has nobody to go to, and must not end the stream.
                let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| callback(outcome)));
                lock(&self.state).is_calling_back = false;
            }
            Listener::Nobody => {}
        }
    }
}
