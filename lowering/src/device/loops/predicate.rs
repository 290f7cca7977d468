//! Predication: has a GPU run several rounds of a `while` for each time that the host reads its flag.
//!
//! The kernels that change what the loop carries get the flag as one more buffer, and do nothing once it is clear. The
//! condition then gives the same flag again, so the rounds past the end change nothing, and the results are the same.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::device::{Binding, Device, Kernel};
use tensorc_dialects::{Block, Builder, Element, Family, Function, IntPredicate, Module, Op, Result, Symbol, Target};
use tensorc_dialects::{Type, Value};

use super::step::{Kind, Step, is_declaration};
use super::variants::Variants;
use super::{LAUNCHES_IN_A_READ, dispatch, elementwise_kernel};
use crate::Options;

/// The first rounds take as long as this many reads, and each later batch as that many. Half a batch is wasted on average.
const READS_IN_FIRST_BATCH: f64 = 2.0;
const READS_IN_A_BATCH: f64 = 6.0;
const MOST_ROUNDS: i64 = 32;

/// Whether a round that moves this many bytes is short enough for the wait after it to count.
pub(in crate::device) fn is_brief(bytes: u64, target: &Target) -> bool {
    target.family == Family::Gpu && launches(bytes, target) < LAUNCHES_IN_A_READ
}

/// The launches that take as long as moving this many bytes.
fn launches(bytes: u64, target: &Target) -> f64 {
    bytes as f64 / target.gpu().bytes_per_cycle() / target.gpu().launch_cycles
}

pub fn run(module: Module) -> Result<()> {
    let target = module.target()?;
    let ops = module.public_functions().into_iter().flat_map(|function| function.op().walk());
    let loops: Vec<Op> = ops.filter(|op| op.name() == "scf.while").collect();
    if target.family != Family::Gpu || !Options::of(module).optimize || loops.is_empty() {
        return Ok(());
    }
    let mut predicator = Predicator { module, target, variants: Variants::of(module), guarded: HashMap::new() };
    loops.into_iter().filter_map(Step::of).try_for_each(|step| predicator.predicate(&step))?;
    predicator.variants.remove_retired();
    crate::device::memory_plan::run(module)
}

struct Predicator {
    module: Module,
    target: Target,
    variants: Variants,
    guarded: HashMap<String, Symbol>,
}

impl Predicator {
    fn predicate(&mut self, step: &Step) -> Result<()> {
        let Kind::While { condition, flag, body } = &step.kind else { return Ok(()) };
        let is_local = |buffer: &Value| {
            std::iter::successors(buffer.producer(), |op| op.parent()).skip(1).any(|outer| outer == step.op)
        };
        // What reads the scratch of a kernel that was skipped is skipped too, as it may rely on what that would have written.
        let (mut changers, mut stale): (Vec<&Step>, HashSet<Value>) = Default::default();
        for inner in body.iter().flat_map(Step::walk) {
            let written = self.variants.written(inner);
            if !written.iter().all(is_local) || inner.buffers().iter().any(|buffer| stale.contains(buffer)) {
                stale.extend(written.into_iter().filter(is_local));
                changers.push(inner);
            }
        }
        let time = condition.iter().chain(body).map(|it| self.launches(it)).sum::<f64>();
        let rounds = |reads: f64| ((reads * LAUNCHES_IN_A_READ / time) as i64).min(MOST_ROUNDS);
        let is_pure = condition.iter().flat_map(Step::walk).all(|it| self.variants.written(it).iter().all(is_local));
        // A loop kernel that is being resumed has its flag in its state, and runs long enough as it is.
        let is_resumed = flag.element() != Element::I8;
        if rounds(READS_IN_FIRST_BATCH) < 2 || !is_pure || is_resumed || !changers.iter().all(|it| self.has_room(it)) {
            return Ok(());
        }
        let (b, blocks) = (Builder::before(step.op), step.op.blocks());
        let flag = &if is_local(flag) { *flag } else { self.own_flag(&b, blocks[0], *flag)? };
        changers.into_iter().try_for_each(|changer| self.guard(changer, *flag))?;

        let declarations = step.op.walk().into_iter().filter(|&op| is_declaration(op));
        declarations.for_each(|op| _ = b.insert(op));
        let repeat = |block: Block| {
            block.body().into_iter().filter(|op| op.name() != "device.read").for_each(|op| _ = b.insert(op.duplicate()))
        };
        let batch = |reads: f64| {
            b.for_range(b.index(0), b.index(rounds(reads)), 1, &[], |_, _| {
                (repeat(blocks[1]), repeat(blocks[0]), Vec::new()).2
            })
        };
        repeat(blocks[0]);
        batch(READS_IN_FIRST_BATCH);
        let read = |_: &[Value]| Ok(b.device(&Device::Read, &[*flag], &[Element::Bool.into()]).result());
        b.while_loop(&[], read, |_| Ok(batch(READS_IN_A_BATCH)))?;
        step.op.erase();
        Ok(())
    }

    /// Has the condition copy a flag that the loop carries, as the kernels that test it must not see it change in a round.
    fn own_flag(&self, b: &Builder, condition: Block, carried: Value) -> Result<Value> {
        let own = b.device(&Device::Alloc { arena: None, offset: None }, &[], &[carried.ty()]).result();
        let copy = |b: &Builder, both: &[Value], at: Value| b.store(both[1], at, b.load(both[0], at, 1));
        let buffers = [(carried.ty(), false), (own.ty(), true)];
        let kernel = elementwise_kernel(self.module, "flag", &buffers, 1, b.location(), copy)?;
        dispatch(&Builder::before(condition.terminator().expect("it gives the flag")), &kernel, &[carried, own]);
        Ok(own)
    }

    /// About the time of a step, in launches. It has no end if the host has to read something.
    fn launches(&self, step: &Step) -> f64 {
        let own = 1.0 + launches(step.buffers().iter().map(|buffer| buffer.ty().bytes()).sum(), &self.target);
        match &step.kind {
            Kind::Dispatch { kernel, .. } => {
                let (gpu, flops) = (self.target.gpu(), self.variants.get(kernel)[0].1.flops as f64);
                own + flops / (gpu.cores * gpu.lanes) as f64 / gpu.launch_cycles
            }
            Kind::Copy { .. } => own,
            Kind::Repeat { count, body } => *count as f64 * body.iter().map(|inner| self.launches(inner)).sum::<f64>(),
            Kind::While { .. } | Kind::Switch { .. } => f64::INFINITY,
        }
    }

    /// Whether a step can take the flag too.
    fn has_room(&self, step: &Step) -> bool {
        let limits = self.target.limits;
        let is_ours = match &step.kind {
            Kind::Dispatch { kernel, .. } => self.variants.get(kernel)[0].1.user.is_none(),
            _ => true,
        };
        is_ours && step.buffers().iter().map(|it| limits.slots(it.ty().bytes())).sum::<u64>() < limits.buffers.into()
    }

    fn guard(&mut self, step: &Step, flag: Value) -> Result<()> {
        let kernel = match &step.kind {
            Kind::Dispatch { kernel, .. } if self.guarded.contains_key(kernel) => self.guarded[kernel].clone(),
            Kind::Dispatch { kernel, .. } => {
                let guarded = self.guarded_kernel(kernel, step.buffers().len(), flag.ty())?;
                self.guarded.entry(kernel.clone()).or_insert(guarded).clone()
            }
            _ => self.guarded_copy(step, flag.ty())?,
        };
        let scalars = step.op.operands().into_iter().filter(|operand| !operand.ty().is_memref());
        let operands: Vec<Value> = step.buffers().into_iter().chain([flag]).chain(scalars).collect();
        dispatch(&Builder::before(step.op), &kernel, &operands);
        step.op.erase();
        Ok(())
    }

    fn guarded_copy(&self, copy: &Step, flag: Type) -> Result<Symbol> {
        /// The widest access.
        const LANES: i64 = 4;
        let ty = copy.buffers()[0].ty();
        let (lanes, buffers) =
            (if ty.count() % LANES == 0 { LANES } else { 1 }, [(ty, false), (ty, true), (flag, false)]);
        elementwise_kernel(
            self.module,
            "copy_if",
            &buffers,
            ty.count() / lanes,
            copy.op.location(),
            |b, buffers, at| {
                let at = b.mul(at, b.index(lanes));
                b.when(is_set(b, buffers[2]), || b.store(buffers[1], at, b.load(buffers[0], at, lanes)));
            },
        )
    }

    /// Copies every variant of a kernel, with its body in a branch. The flag is the dispatch's buffer of that position.
    fn guarded_kernel(&mut self, name: &str, position: usize, flag: Type) -> Result<Symbol> {
        let module = self.module;
        self.variants.derive(name, |function, kernel| {
            let count = kernel.bindings.len();
            let mut types: Vec<Type> = function.arguments().into_iter().map(Value::ty).collect();
            types.insert(count, flag);
            let name = format!("{}_if", function.name());
            let guarded = module.add_function(&name, &types, function.op().location(), |b, arguments| {
                let old = Function::of(function.op().duplicate()).expect("it is a copy of a function");
                let others = arguments[..count].iter().chain(&arguments[count + 1..]);
                old.arguments().into_iter().zip(others).for_each(|(old, &new)| old.replace_with(new));
                let (shared, body): (Vec<Op>, Vec<Op>) =
                    old.block().body().into_iter().partition(|op| op.name() == "device.shared");
                shared.into_iter().for_each(|op| _ = b.insert(op));
                b.when(is_set(b, arguments[count]), || body.into_iter().for_each(|op| _ = b.insert(op)));
                old.op().erase();
                Ok(Vec::new())
            })?;
            let binding = Binding { buffer: position as u32, offset: 0, size: flag.bytes(), written: false };
            Ok((guarded, Kernel { bindings: [&kernel.bindings[..], &[binding]].concat(), ..kernel.clone() }))
        })
    }
}

fn is_set(b: &Builder, flag: Value) -> Value {
    b.cmpi(IntPredicate::Ne, b.load(flag, b.index(0), 1), b.int(flag.element(), 0))
}
