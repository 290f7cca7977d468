//! What makes the host program's loops cheap.
//!
//! [`merge`] makes a *loop kernel* of a loop whose kernels are each small enough for one workgroup or task. Its *members*
//! then run one after another inside it, with barriers in place of dispatches, and so do its inner loops and branches.
//! A loop over the tiles that `tile-loops` has made becomes such a kernel's grid.
//!
//! | file | job |
//! |---|---|
//! | `step` | Reads the host program |
//! | `member` | Says whether kernels are small enough, and schedules each for one workgroup |
//! | `fuel` | Bounds the time of a dispatch |
//! | `storage`, `words` | Place the buffers |
//! | `emit` | Writes the kernel |
//!
//! Larger loops stay with the host. There [`rotation`] spares them their copies. On a GPU, [`counters`] spares a dispatch
//! a round, and [`predicate`] most of the waits for a loop's condition.

pub mod counters;
mod emit;
mod fuel;
pub(super) mod member;
pub mod merge;
pub mod predicate;
pub(super) mod rotation;
pub(super) mod step;
mod storage;
mod variants;
mod words;

use tensorc_dialects::device::{Binding, Device, Kernel};
use tensorc_dialects::{Builder, Family, IntPredicate, Location, Module, Result, Symbol, Type, Value};

use crate::integers::ceil_div;

/// On a GPU, the host waits for a value for about as long as this many launches take.
const LAUNCHES_IN_A_READ: f64 = 20.0;

fn dispatch(b: &Builder, kernel: &Symbol, operands: &[Value]) {
    b.device(&Device::Dispatch { kernel: kernel.clone() }, operands, &[]);
}

/// The bindings of whole buffers, each given with whether it is written.
fn bindings(buffers: &[(Type, bool)]) -> Vec<Binding> {
    let binding =
        |(&(ty, written), buffer): (&(Type, bool), u32)| Binding { buffer, offset: 0, size: ty.bytes(), written };
    buffers.iter().zip(0..).map(binding).collect()
}

/// Adds a kernel with a thread for each position below `count`. On a CPU, which has a task for each, that must be small.
fn elementwise_kernel(
    module: Module,
    name: &str,
    buffers: &[(Type, bool)],
    count: i64,
    location: Location,
    body: impl Fn(&Builder, &[Value], Value),
) -> Result<Symbol> {
    /// The largest workgroup that every GPU has.
    const THREADS: u32 = 256;
    let target = module.target()?;
    let threads = if target.family == Family::Gpu { THREADS.min(target.limits.threads) } else { 1 };
    let types: Vec<Type> = buffers.iter().map(|&(ty, _)| ty).collect();
    let function = module.add_function(name, &types, location, |b, buffers| {
        let thread = if threads == 1 { b.index(0) } else { b.thread_id() };
        let at = b.add(b.mul(b.group_id(0), b.index(threads.into())), thread);
        b.when(b.cmpi(IntPredicate::Ult, at, b.index(count)), || body(b, buffers, at));
        Ok(Vec::new())
    })?;
    let groups = [ceil_div(count, threads.into()) as u32, 1, 1];
    let kernel = Kernel { groups, threads, bindings: bindings(buffers), schedule: "Plain".into(), ..Kernel::default() };
    function.set_kernel(&kernel);
    Ok(function.symbol())
}
