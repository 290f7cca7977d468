//! A phase: one kernel of an algorithm, with a schedule that is written by hand.
//!
//! A plan writes it as a `graph.phase`, which holds its parameters. Fusion makes it the root of a kernel, and inlines
//! views and the producers of its streamed operands, but gives it no epilogue. `schedule` reads the parameters back
//! and has it write the kernel's body.

use std::collections::HashMap;
use std::fmt::{Debug, Display, Formatter};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tensorc_dialects::graph::{self, Graph};
use tensorc_dialects::{
    Arith, Builder, Element, Error, Feature, Function, Op, Result, Target, Type, Value, ensure, types_of,
};

use super::{PHASES, Planner};
use crate::device::addressing::Bound;
use crate::device::element::Elements;
use crate::device::gpu::subgroup_all_reduce::thread_id_by_subgroup;
use crate::device::reach::Reach;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

/// A struct of parameters, whose `Debug` form is its label. It takes its sizes from its operands.
pub(super) trait Phase: Debug {
    /// The types of its results. It refuses operands and parameters that it could not run, as a stage may be edited.
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>>;

    /// Writes the kernel's body, which must write all of each result that is not changed in place.
    fn emit(&self, k: &PhaseKernel) -> Launch;

    /// What its function must take and give, for operands that [`results`](Self::results) has accepted.
    fn signature(&self, _operands: &[Type]) -> Option<Signature> {
        None
    }

    /// How many of its first results are its first operands, changed in place.
    fn in_place(&self) -> usize {
        0
    }

    /// Whether it reads each element of an operand about once, so that what makes the operand may be fused into it.
    fn streams(&self, _operand: usize) -> bool {
        true
    }

    /// Whether its tensors share a first axis of independent problems, which its workgroups take in order and evenly.
    /// Those past a size that is left to run time are then skipped.
    fn is_batched(&self) -> bool {
        false
    }

    /// The features of each of its forms on a GPU, best first. The last must be none.
    fn forms(&self, _operands: &[Type]) -> Vec<Vec<Feature>> {
        vec![Vec::new()]
    }

    /// The floating-point operations in one dispatch.
    fn flops(&self, _operands: &[Type]) -> u64 {
        0
    }
}

/// The elements that a function takes, and those that it gives.
pub(super) type Signature = (Vec<Element>, Vec<Element>);

/// A phase that a `graph.phase` can hold. It must be listed in [`PHASES`].
pub(super) trait Named: Phase + Serialize + DeserializeOwned + 'static {
    const NAME: &str;
}

/// A phase's name, and how to read its parameters.
pub(super) type Entry = (&'static str, fn(serde_json::Value) -> serde_json::Result<Rc<dyn Phase>>);

pub(super) const fn entry<P: Named>() -> Entry {
    (P::NAME, |parameters| Ok(Rc::new(serde_json::from_value::<P>(parameters)?)))
}

impl Planner<'_> {
    /// Writes a phase, with the elementwise function that it applies.
    pub fn phase<P: Named>(&self, phase: P, function: Option<Function>, operands: &[Value]) -> Result<Vec<Value>> {
        self.phase_within(None, phase, function, operands)
    }

    /// The same for a phase that can stop at an extent along its lines. Its results hold anything past that.
    pub fn phase_within<P: Named>(
        &self,
        extent: Option<Value>,
        phase: P,
        function: Option<Function>,
        operands: &[Value],
    ) -> Result<Vec<Value>> {
        let results = phase.results(&types_of(operands))?;
        let op = graph::Phase {
            name: P::NAME.into(),
            parameters: serde_json::to_value(&phase).expect("parameters are plain data"),
            function: function.map(Function::symbol),
            results: results.into_iter().map(|ty| (ty.shape(), ty.element())).collect(),
            in_place: phase.in_place(),
            streamed: (0..operands.len()).filter(|&operand| phase.streams(operand)).collect(),
            batched: phase.is_batched(),
            bounded: extent.is_some(),
        };
        self.b.graph(&Graph::Phase(op), &[operands, extent.as_slice()].concat())
    }
}

/// The sizes of an operand that must have a given rank, and elements.
pub(super) fn sizes<const RANK: usize>(operand: Type) -> Result<[i64; RANK]> {
    let sizes = operand.shape().try_into().ok().filter(|_| operand.count() > 0);
    sizes.ok_or_else(|| Error::invalid(format!("{operand} should have elements, and rank {RANK}")))
}

/// A phase at the root of a kernel.
#[derive(Clone)]
pub struct Placed {
    op: Op,
    phase: Rc<dyn Phase>,
    function: Option<Function>,
    is_bounded: bool,
}

impl Placed {
    pub fn of(op: Op, written: &graph::Phase, symbols: &HashMap<String, Function>) -> Result<Self> {
        let read = || {
            let (_, decode) = PHASES
                .iter()
                .find(|(name, _)| *name == written.name)
                .ok_or_else(|| Error::invalid(format!("there is no phase `{}`", written.name)))?;
            let phase = decode(written.parameters.clone())
                .map_err(|error| Error::invalid(format!("malformed parameters of `{}`: {error}", written.name)))?;
            let mut operands = types_of(&op.operands());
            let extent = operands.pop_if(|last| written.bounded && *last == Type::tensor(&[], Element::I32));
            ensure!(extent.is_some() == written.bounded && !operands.is_empty(), "its extent is malformed");
            let results = phase.results(&operands)?;
            ensure!(
                results == op.result_types() && phase.in_place() == written.in_place,
                "`{}` gives {results:?}, and changes {} in place",
                written.name,
                phase.in_place()
            );
            let function = written.function.as_ref().map(|function| symbols[&function.name]);
            let elements = |values: Vec<Value>| values.into_iter().map(Value::element).collect();
            let has = function.map(|function| (elements(function.arguments()), elements(function.results())));
            if let Some(wanted) = phase.signature(&operands) {
                ensure!(
                    has.as_ref() == Some(&wanted),
                    "its function should take {:?} and give {:?}",
                    wanted.0,
                    wanted.1
                );
            }
            Ok(Self { op, phase, function, is_bounded: written.bounded })
        };
        read().map_err(|error: Error| error.at(op.location()))
    }

    pub fn flops(&self) -> u64 {
        self.phase.flops(&types_of(&self.op.operands()))
    }

    /// Each form that the target may run, with the position of its instruction set.
    pub(in crate::device) fn schedules<'a>(&self, target: &'a Target) -> Vec<(usize, Box<dyn Schedule + 'a>)> {
        let form = |cpu: usize, needs| (cpu, Box::new(Form { placed: self.clone(), target, cpu, needs }) as _);
        let is_offered = |needs: &Vec<Feature>| needs.iter().all(|feature| target.features.contains(feature));
        let forms: Vec<_> = self.phase.forms(&types_of(&self.op.operands())).into_iter().filter(is_offered).collect();
        (0..target.cpus.len().max(1)).flat_map(|cpu| forms.iter().map(move |needs| form(cpu, needs.clone()))).collect()
    }
}

struct Form<'a> {
    placed: Placed,
    target: &'a Target,
    cpu: usize,
    needs: Vec<Feature>,
}

impl Display for Form<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> std::fmt::Result {
        self.placed.phase.fmt(f)
    }
}

impl Schedule for Form<'_> {
    fn emit(&self, e: &Elements) -> Launch {
        let Placed { op, phase, function, is_bounded } = &self.placed;
        let lanes = match self.target.cpus.get(self.cpu) {
            Some(cpu) => crate::device::cpu::native_lanes(cpu),
            None => crate::device::gpu::LANES,
        };
        let (b, mut operands) = (e.b, op.operands());
        let extent = operands.pop_if(|_| *is_bounded).map(|extent| b.convert(e.element(extent, &[]), Element::Index));
        let emit = || phase.emit(&PhaseKernel { e, operands, extent, lanes, needs: &self.needs, function: *function });
        if e.work.limits.is_empty() || !phase.is_batched() {
            return emit();
        }
        guarded(b, emit, |launch| {
            let (group, batch) = (e.variable(b.group_id(0), launch.groups), e.work.sizes()[0]);
            let no_later_than_first = match batch / launch.groups {
                0 => group.quotient(ceil_div(launch.groups, batch)),
                each => group * each,
            };
            e.is_needed(&[0], &no_later_than_first, 1)
        })
    }

    fn needs(&self) -> Vec<Feature> {
        self.needs.clone()
    }
}

/// Writes a kernel's body under a test, which may depend on what writing it gave. Its arrays are declared outside.
fn guarded<T>(b: &Builder, body: impl FnOnce() -> T, test: impl FnOnce(&T) -> Value) -> T {
    let end = || b.emit("scf.yield", &[], &[], &[]);
    let (body, (outcome, _)) = b.isolated_block(&[], |_| (body(), end()));
    for array in body.body().into_iter().filter(|op| op.name() == "device.shared") {
        b.insert(array);
    }
    b.emit_with_blocks("scf.if", &[test(&outcome)], &[], &[], &[body, b.block(&[], |_| end()).0]);
    outcome
}

/// What a phase writes its kernel with: the element builder, and its own operands and results by position.
pub(super) struct PhaseKernel<'a> {
    e: &'a Elements<'a>,
    pub operands: Vec<Value>,
    /// How much of each line is in use, as an `index`, if that is left to run time.
    pub extent: Option<Value>,
    /// The 32-bit lanes of a CPU's vector register, or of a GPU's widest access.
    pub lanes: i64,
    /// The features of the form that is being written.
    pub needs: &'a [Feature],
    function: Option<Function>,
}

impl<'a> std::ops::Deref for PhaseKernel<'a> {
    type Target = Elements<'a>;
    fn deref(&self) -> &Elements<'a> {
        self.e
    }
}

impl<'a> PhaseKernel<'a> {
    /// The sizes of an operand, whose rank [`Phase::results`] has checked.
    pub fn sizes<const RANK: usize>(&self, operand: usize) -> [i64; RANK] {
        sizes(self.operands[operand].ty()).expect("the phase has checked its operands")
    }

    /// An element, or vector, of an operand that is not changed in place. Outside it, this is safe but means nothing.
    pub fn read(&self, operand: usize, index: &[Index]) -> Value {
        self.element(self.operands[operand], index)
    }

    fn place(&self, result: usize, index: &[Index]) -> (Value, Index) {
        let output = &self.work.outputs[result];
        (self.buffers[output.buffer], output.offset(index))
    }

    /// What a result holds so far, at an index. Outside it, this is safe but means nothing.
    pub fn read_back(&self, result: usize, index: &[Index]) -> Value {
        let (buffer, offset) = self.place(result, index);
        self.load_mutable(buffer, &offset)
    }

    /// Stores the lanes that are inside a result, and for which the further bounds hold.
    pub fn write(&self, result: usize, index: &[Index], value: Value, bounds: &[Bound]) {
        let (buffer, offset) = self.place(result, index);
        let inside = index.iter().cloned().zip(self.work.outputs[result].value.shape());
        self.store(buffer, &offset, value, &inside.chain(bounds.iter().cloned()).collect::<Vec<_>>());
    }

    /// Applies the phase's function to scalars or vectors.
    pub fn call(&self, arguments: &[Value]) -> Vec<Value> {
        let function = self.function.expect("the plan gave the phase a function");
        self.b.call_elementwise(function, arguments).expect("the plan gave the phase an elementwise function")
    }

    /// The workgroup, or task, among that many.
    pub fn group(&self, groups: i64) -> Index {
        self.variable(self.b.group_id(0), groups)
    }

    pub fn thread(&self, threads: i64) -> Index {
        match self.needs.contains(&Feature::Subgroups) {
            true => thread_id_by_subgroup(self.e, threads),
            false => self.variable(self.b.thread_id(), threads),
        }
    }

    /// How much of a line of that length is in use.
    pub fn in_use(&self, length: i64) -> Term<'a> {
        self.extent.map_or(self.term(length), |extent| Term::new(self.b, extent).binary(Arith::MinUi, length))
    }

    /// How many of `count` positions of such a line, from `first` on, are in use. The first must lie in the line.
    pub fn in_use_from(&self, first: &Index, count: i64, length: i64) -> Term<'a> {
        match self.extent {
            Some(_) => self.in_use(length).binary(Arith::MaxUi, self.term(first)) - self.term(first),
            None => self.term(first * -1 + length),
        }
        .at_most(count)
    }

    /// The bound that a position of such a line is in use.
    pub fn is_in_use(&self, position: Index, length: i64) -> Bound {
        (position + self.variable((self.term(length) - self.in_use(length)).value, length + 1), length)
    }

    /// How many steps, of `unit` positions from `first` on, a loop takes to reach the extent.
    pub fn steps_in_use(&self, first: &Index, unit: i64) -> Reach {
        self.in_units(Reach(self.extent), first, unit)
    }

    /// Skips the work on a tile that starts past the extent. All threads of a workgroup must give the same position.
    pub fn when_in_use(&self, first: &Index, body: impl FnOnce()) {
        match self.extent {
            Some(extent) => guarded(self.b, body, |()| Term::new(self.b, extent).gt(self.term(first)).value),
            None => body(),
        }
    }

    /// A loop over `0..count` that carries nothing.
    pub fn each(&self, count: i64, body: impl FnOnce(Index)) {
        self.for_each(count, &[], |at, _| (body(at), Vec::new()).1);
    }

    /// An index as a value to compute with.
    pub fn term(&self, index: impl Into<Index>) -> Term<'a> {
        Term::new(self.b, self.value(&index.into()))
    }

    /// A computed position as an index, kept in `0..size`.
    pub fn at(&self, position: Term, size: i64) -> Index {
        self.variable(position.to_signed(Element::Index).binary(Arith::MinUi, size - 1).value, size)
    }
}
