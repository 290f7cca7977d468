//! Writes the body of a loop kernel: its members in turn, with a barrier wherever one depends on an earlier one.
//!
//! A kernel that can be suspended carries a *mode* through its loops, which is the same for all threads:
//!
//! | mode | the kernel |
//! |---|---|
//! | 0 | Runs |
//! | −n | Has run out of fuel at the start of a round of loop n, and skips all that is left |
//! | n | Was suspended there by the last dispatch, and skips all that comes before |

use std::cell::RefCell;
use std::collections::HashMap;

use tensorc_dialects::{Builder, Element, Error, Family, Function, IntPredicate, Op, Rewriter, Type, Value};

use super::fuel::Fuel;
use super::member::Members;
use super::step::{Kind, Step, TILE_NUMBER};
use super::storage::{Home, Storage};
use super::words::View;
use crate::integers::ceil_div;

/// What a workgroup that has finished leaves in place of a loop's number.
const FINISHED: i64 = -1;
/// A thread that copies alone writes out up to this many loads and stores, so that the buffer can stay in registers.
const MOST_UNROLLED_COPIES: i64 = 32;
/// The lanes of a CPU's copy.
const COPY_LANES: i64 = 8;

/// All that has been decided about a loop kernel.
pub struct Design<'a> {
    pub steps: &'a [&'a Step],
    pub members: &'a Members,
    pub storage: &'a Storage,
    pub fuel: &'a Fuel,
    pub groups: i64,
    pub threads: i64,
}

/// Each member's function, and the groups that it was scheduled for.
pub type Built = HashMap<String, (Function, i64)>;

/// The arrays that members need for themselves. They take turns with them.
pub fn member_arrays(built: &Built, order: &[String]) -> Vec<Type> {
    let mut all: Vec<Type> = Vec::new();
    for name in order {
        let mut free = all.clone();
        for ty in own_arrays(built[name].0).map(Value::ty) {
            free.iter().position(|&it| it == ty).map_or_else(|| all.push(ty), |at| _ = free.remove(at));
        }
    }
    all
}

fn own_arrays(member: Function) -> impl Iterator<Item = Value> {
    member.op().walk().into_iter().filter(|op| op.name() == "device.shared").map(Op::result)
}

#[derive(Clone, Copy)]
struct Progress {
    mode: Value,
    fuel: Value,
}

impl Progress {
    fn of(values: &[Value]) -> Self {
        Self { mode: values[0], fuel: values[1] }
    }

    fn values(self) -> Vec<Value> {
        vec![self.mode, self.fuel]
    }
}

pub struct Emitter<'a> {
    b: &'a Builder,
    design: &'a Design<'a>,
    built: &'a Built,
    /// The bound buffers, then the state.
    arguments: &'a [Value],
    slots: Vec<Value>,
    arrays: Vec<Value>,
    /// The round in which each point of suspension was left.
    rounds: Vec<Value>,
    /// What has been accessed since the last barrier, and whether it was written.
    pending: RefCell<Vec<(View, bool)>>,
}

impl<'a> Emitter<'a> {
    /// A kernel that can be suspended has one more argument, which is 0 in its first dispatch.
    pub fn emit(b: &'a Builder, design: &'a Design, built: &'a Built, arrays: &[Type], arguments: &'a [Value]) {
        let declare = |ty: Type| b.shared(ty.count(), ty.element());
        let slots = design.storage.slots.iter().map(|slot| declare(slot.ty)).collect();
        let arrays = arrays.iter().copied().map(declare).collect();
        let mut this =
            Self { b, design, built, arguments, slots, arrays, rounds: Vec::new(), pending: RefCell::default() };
        let points = design.fuel.suspended_at.len() as i64;
        if points == 0 {
            return this.run(this.int(0));
        }
        let is_first = b.cmpi(IntPredicate::Eq, arguments[arguments.len() - 1], b.index(0));
        let header = this.view(Home::Spilled(0), Element::I32);
        let words: Vec<Value> = (0..=points).map(|at| header.load(b, b.index(at))).collect();
        let mode = b.select(is_first, this.int(0), words[0]);
        this.rounds = words[1..].to_vec();
        this.access(&[(header, false)]);
        this.barrier();
        b.when(this.compare(IntPredicate::Ne, mode, FINISHED), || this.run(mode));
    }

    fn run(&self, mode: Value) {
        let (b, storage) = (self.b, self.design.storage);
        let saved = || {
            let slots = storage.slots.iter().zip(&self.slots);
            slots.filter_map(|(slot, &own)| Some((self.view(Home::Spilled(slot.saved_at?), own.element()), own)))
        };
        let cached = || {
            let each = storage.cached.iter().map(|&(slot, source, is_written)| (self.slots[slot], source, is_written));
            each.map(|(own, source, is_written)| (self.view(source, own.element()), own, is_written))
        };
        cached().for_each(|(source, own, _)| self.copy(source, View::of(own), own.count()));
        self.when(self.compare(IntPredicate::Eq, mode, 0), || self.number_tile());
        self.when(self.compare(IntPredicate::Sgt, mode, 0), || {
            saved().for_each(|(place, own)| self.copy(place, View::of(own), own.count()));
        });
        let mode = self.sequence(self.design.steps, Progress { mode, fuel: self.int(self.design.fuel.budget) }).mode;
        let changed = cached().filter(|&(.., is_written)| is_written);
        changed.for_each(|(source, own, _)| self.copy(View::of(own), source, own.count()));
        if self.rounds.is_empty() {
            return;
        }
        let is_suspended = self.compare(IntPredicate::Slt, mode, 0);
        self.when(is_suspended, || saved().for_each(|(place, own)| self.copy(View::of(own), place, own.count())));
        self.record(0, b.select(is_suspended, b.sub(self.int(0), mode), self.int(FINISHED)));
        b.when(self.is_leader(), || self.report(is_suspended));
    }

    fn number_tile(&self) {
        let is_number = |buffer: &Value| buffer.producer().is_some_and(|op| op.attr(TILE_NUMBER).is_some());
        if let Some(view) = self.design.storage.homes.keys().copied().find(is_number).map(|it| self.buffer(it)) {
            self.access(&[(view, true)]);
            self.b.when(self.is_leader(), || {
                view.store(self.b, self.b.index(0), self.b.convert(self.group(), Element::I32))
            });
        }
    }

    /// Tells the host whether to dispatch again. Where there are several workgroups, it has cleared the word.
    fn report(&self, is_suspended: Value) {
        let (b, state) = (self.b, self.arguments[self.design.storage.bound.len()]);
        if self.design.groups == 1 {
            return b.store(state, b.index(0), b.select(is_suspended, self.int(1), self.int(0)));
        }
        b.when(is_suspended, || match self.design.members.target.family {
            Family::Cpu => b.store(state, b.index(0), self.int(1)),
            _ => b.atomic_or(state, b.index(0), self.int(1)),
        });
    }

    /// Writes a word of the workgroup's header.
    fn record(&self, word: i64, value: Value) {
        let header = self.view(Home::Spilled(0), Element::I32);
        self.b.when(self.is_leader(), || header.store(self.b, self.b.index(word), value));
    }

    fn int(&self, value: i64) -> Value {
        self.b.int(Element::I32, value)
    }

    fn compare(&self, predicate: IntPredicate, value: Value, constant: i64) -> Value {
        self.b.cmpi(predicate, value, self.b.int(value.ty(), constant))
    }

    fn group(&self) -> Value {
        if self.design.groups == 1 { self.b.index(0) } else { self.b.group_id(0) }
    }

    fn thread(&self) -> Value {
        if self.design.threads == 1 { self.b.index(0) } else { self.b.thread_id() }
    }

    fn is_leader(&self) -> Value {
        self.compare(IntPredicate::Eq, self.thread(), 0)
    }

    fn view(&self, home: Home, element: Element) -> View {
        let (b, storage) = (self.b, self.design.storage);
        let first = match home {
            Home::Slot(slot) => return View::of(self.slots[slot]),
            Home::Bound(position) => return View::of(self.arguments[position]),
            Home::Packed(word) => b.index(word),
            Home::Spilled(word) => {
                b.add(b.mul(self.group(), b.index(storage.group_words)), b.index(storage.common_words + word))
            }
        };
        View { memory: self.arguments[storage.bound.len()], first_word: Some(first), element }
    }

    fn buffer(&self, buffer: Value) -> View {
        self.view(self.design.storage.homes[&buffer], buffer.element())
    }

    /// Notes the accesses of one step, after a barrier if they conflict with earlier ones.
    fn access(&self, accesses: &[(View, bool)]) {
        let storage = self.design.storage;
        let is_constant =
            |view: View| (storage.bound.iter().zip(self.arguments)).any(|(it, &own)| !it.1 && own == view.memory);
        let conflicts = |&(view, writes): &(View, bool)| {
            self.pending.borrow().iter().any(|&(other, wrote)| other == view && (writes || wrote))
        };
        if accesses.iter().any(conflicts) {
            self.barrier();
        }
        self.pending.borrow_mut().extend(accesses.iter().filter(|(view, _)| !is_constant(*view)));
    }

    /// Waits for all pending accesses.
    fn barrier(&self) {
        let pending = self.pending.take();
        if self.design.threads == 1 || pending.is_empty() {
            return;
        }
        match pending.iter().any(|(view, _)| view.memory.producer().is_none()) {
            true => self.b.buffer_barrier(),
            false => self.b.barrier(),
        }
    }

    /// Every region starts and ends with nothing pending, so it does not matter whether or how often it runs.
    fn region<R>(&self, body: impl FnOnce() -> R) -> R {
        let outcome = body();
        self.barrier();
        outcome
    }

    fn when(&self, condition: Value, then: impl FnOnce()) {
        if condition.as_number().is_some() {
            return self.b.when(condition, then);
        }
        self.barrier();
        self.b.when(condition, || self.region(then));
    }

    /// Runs steps if the condition holds, whatever the mode.
    fn sequence_if(&self, condition: Value, steps: &[Step], progress: Progress) -> Progress {
        self.barrier();
        let then = || self.region(|| self.sequence(&Vec::from_iter(steps), progress).values());
        Progress::of(&self.b.branch(condition, then, || progress.values()))
    }

    /// A flag or an index, which all threads read.
    fn read(&self, buffer: Value) -> Value {
        let view = self.buffer(buffer);
        self.access(&[(view, false)]);
        self.region(|| view.load(self.b, self.b.index(0)))
    }

    fn sequence(&self, steps: &[&Step], mut progress: Progress) -> Progress {
        let (b, fuel) = (self.b, self.design.fuel);
        let numbered: Vec<_> = steps.iter().map(|&step| (step, fuel.points(step))).collect();
        for run in numbered.chunk_by(|a, b| a.1.is_none() && b.1.is_none()) {
            progress = match (&run[0].0.kind, run[0].1) {
                (_, None) => {
                    let runs = self.compare(IntPredicate::Eq, progress.mode, 0);
                    self.when(runs, || run.iter().for_each(|(step, _)| self.whole(step)));
                    let cost = fuel.total(run.iter().map(|&(step, _)| step)).min(fuel.budget);
                    Progress { fuel: b.select(runs, b.sub(progress.fuel, self.int(cost)), progress.fuel), ..progress }
                }
                (Kind::Switch { index, branches }, _) => self.resumable_switch(*index, branches, progress),
                (_, Some(points)) => self.resumable_loop(run[0].0, points, progress),
            };
        }
        progress
    }

    /// A step in which the kernel is never suspended.
    fn whole(&self, step: &Step) {
        let b = self.b;
        let all = |steps: &[Step]| steps.iter().for_each(|step| self.whole(step));
        match &step.kind {
            Kind::Dispatch { kernel, buffers } => self.member(kernel, buffers, &self.design.members.written(step)),
            Kind::Copy { from, to } => self.copy(self.buffer(*from), self.buffer(*to), from.count()),
            Kind::Repeat { count, body } => {
                self.barrier();
                b.for_range(b.index(0), b.index(*count), 1, &[], |_, _| self.region(|| (all(body), Vec::new()).1));
            }
            Kind::Switch { index, branches } => {
                let index = self.read(*index);
                (0..branches.len())
                    .for_each(|at| self.when(self.names(index, at, branches.len()), || all(&branches[at])));
            }
            Kind::While { .. } => unreachable!("a loop that may never end is a point of suspension"),
        }
    }

    /// Whether an index chooses that branch.
    fn names(&self, index: Value, branch: usize, branches: usize) -> Value {
        self.compare(if branch + 1 < branches { IntPredicate::Eq } else { IntPredicate::Uge }, index, branch as i64)
    }

    /// Whether the kernel is on its way to a point of suspension in that range.
    fn seeks(&self, mode: Value, (first, last): (i64, i64)) -> Value {
        self.b.and(self.compare(IntPredicate::Sge, mode, first), self.compare(IntPredicate::Sle, mode, last))
    }

    fn resumable_switch(&self, index: Value, branches: &[Vec<Step>], progress: Progress) -> Progress {
        let (b, index, mode) = (self.b, self.read(index), progress.mode);
        branches.iter().enumerate().fold(progress, |progress, (at, steps)| {
            let is_chosen = b.and(self.compare(IntPredicate::Eq, mode, 0), self.names(index, at, branches.len()));
            let points = steps.iter().filter_map(|step| self.design.fuel.points(step));
            let is_taken = points.fold(is_chosen, |taken, points| b.or(taken, self.seeks(mode, points)));
            self.sequence_if(is_taken, steps, progress)
        })
    }

    /// The loop carries the progress, its round, and whether to go on.
    fn resumable_loop(&self, step: &Step, points: (i64, i64), progress: Progress) -> Progress {
        use IntPredicate::{Eq, Sge, Sgt, Sle, Slt};
        let (b, own, is_sought) = (self.b, points.0, self.seeks(progress.mode, points));
        let round = |carried: &[Value]| {
            let (Progress { mode, fuel }, round) = (Progress::of(carried), carried[2]);
            let runs = b.or(self.compare(Eq, mode, 0), self.compare(Eq, mode, own));
            let mode = b.select(runs, b.select(self.compare(Sle, fuel, 0), self.int(-own), self.int(0)), mode);
            let fuel = b.select(runs, b.sub(fuel, self.int(self.design.fuel.control)), fuel);
            let mut progress = Progress { mode, fuel };
            let (holds, body) = match &step.kind {
                Kind::Repeat { count, body } => (self.compare(Slt, round, *count), body),
                Kind::While { condition, flag, body } => {
                    progress = self.sequence(&Vec::from_iter(condition), progress);
                    (self.compare(IntPredicate::Ne, self.read(*flag), 0), body)
                }
                _ => unreachable!("only loops are points of suspension"),
            };
            let enters = b.or(b.and(self.compare(Eq, progress.mode, 0), holds), self.compare(Sgt, progress.mode, 0));
            let Progress { mode, fuel } = self.sequence_if(enters, body, progress);
            let goes_on = b.and(enters, self.compare(Sge, mode, 0));
            vec![mode, fuel, b.select(goes_on, b.add(round, self.int(1)), round), goes_on]
        };
        self.barrier();
        let is_active = b.or(self.compare(Eq, progress.mode, 0), is_sought);
        let first_round = b.select(is_sought, self.rounds[own as usize - 1], self.int(0));
        let initial = [progress.mode, progress.fuel, first_round, is_active];
        let last =
            b.while_loop(&initial, |carried| Ok(carried[3]), |carried| Ok(round(carried))).expect("the types agree");
        b.when(self.compare(Slt, last[0], 0), || self.record(own, last[2]));
        Progress::of(&last)
    }

    fn copy(&self, from: View, to: View, count: i64) {
        let (b, threads) = (self.b, self.design.threads);
        self.access(&[(from, false), (to, true)]);
        let one = |at: Value| to.store(b, at, from.load(b, at));
        let repeat = |turns: i64, turn: &dyn Fn(Value)| match turns {
            _ if turns == 1 || (threads == 1 && count <= MOST_UNROLLED_COPIES) => {
                (0..turns).for_each(|at| turn(b.index(at)))
            }
            _ => drop(b.for_range(b.index(0), b.index(turns), 1, &[], |at, _| (turn(at), Vec::new()).1)),
        };
        if self.design.members.target.family == Family::Cpu && from.first_word.or(to.first_word).is_none() {
            repeat(count / COPY_LANES, &|turn| {
                let at = b.mul(turn, b.index(COPY_LANES));
                b.store(to.memory, at, b.load(from.memory, at, COPY_LANES));
            });
            return (count - count % COPY_LANES..count).for_each(|at| one(b.index(at)));
        }
        repeat(ceil_div(count, threads), &|turn| {
            let at = b.add(b.mul(turn, b.index(threads)), self.thread());
            if count % threads == 0 { one(at) } else { b.when(self.compare(IntPredicate::Ult, at, count), || one(at)) }
        });
    }

    /// Inlines a member once for each of the groups that it was scheduled for.
    fn member(&self, name: &str, buffers: &[Value], written: &[Value]) {
        let (b, (function, groups)) = (self.b, self.built[name]);
        let views: Vec<View> = buffers.iter().map(|&buffer| self.buffer(buffer)).collect();
        let mut free = self.arrays.clone();
        let mut take =
            |ty: Type| free.remove(free.iter().position(|it| it.ty() == ty).expect("each has been declared"));
        let arrays: HashMap<Value, Value> = own_arrays(function).map(|own| (own, take(own.ty()))).collect();
        let accesses = views.iter().zip(buffers).map(|(&view, buffer)| (view, written.contains(buffer)));
        let accesses: Vec<_> = accesses.chain(arrays.values().map(|&array| (View::of(array), true))).collect();
        let inline = |group: Value| {
            self.access(&accesses);
            let rule = |b: &Rewriter, op: Op, operands: &[Value]| {
                let view = |at: usize| {
                    Some(op.operand(at))
                        .filter(|it| it.ty().is_memref() && it.producer().is_none())
                        .map(|it| views[it.position()])
                };
                Ok(match op.name() {
                    "gpu.block_id" => Some(vec![group]),
                    "device.shared" => Some(vec![arrays[&op.result()]]),
                    "memref.load" => view(0).map(|view| vec![view.load(b, operands[1])]),
                    "memref.store" => view(1).map(|view| (view.store(b, operands[2], operands[0]), Vec::new()).1),
                    name if (0..operands.len()).filter_map(view).any(|view| view.first_word.is_some()) => {
                        return Err(Error::bug(format!("`{name}` cannot address a buffer that is held in words")));
                    }
                    _ => None,
                })
            };
            let memories: Vec<Value> = views.iter().map(|view| view.memory).collect();
            Rewriter::new(b, &rule).inline(function.block(), &memories).expect("a kernel can be copied");
        };
        if groups == 1 {
            return inline(b.index(0));
        }
        self.barrier();
        b.for_range(b.index(0), b.index(groups), 1, &[], |group, _| self.region(|| (inline(group), Vec::new()).1));
    }
}
