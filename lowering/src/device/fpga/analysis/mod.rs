//! What a kernel becomes on the chip: how often its loops can start an iteration, and what it takes.
//!
//! The emulator runs any C++, whatever its attributes ask. So the kernel is unrolled here into a circuit of
//! operators, registers and memory ports, and the claims are checked on that.

mod circuit;
mod cost;
mod interval;
mod low_bits;
mod netlist;
mod resources;

use tensorc_dialects::fpga::{LoopDirective, Pipe, Request, Resources};
use tensorc_dialects::netlist::{Format, Word};
use tensorc_dialects::{Error, Family, Function, Module, Result};

use self::circuit::Circuit;
use self::netlist::Fabric;
pub use self::netlist::{chip, floats};

/// The estimates for one launch of a kernel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub resources: Resources,
    /// The least initiation interval that its slowest loop allows.
    pub interval: u32,
    /// The cycles that its innermost loops work for, if their bounds are constants.
    pub cycles: i64,
    /// The cycles that their pipelines take to fill.
    pub latency: i64,
}

/// Estimates a legalised kernel: from its netlist, if it is of the integer kind that has one, and else from a rough table.
pub fn summarize(function: Function, request: &Request) -> Result<Summary> {
    let board = &request.board;
    let circuit = Circuit::of(function, board)?;
    let mut summary = Summary { resources: resources::total(&circuit, board), interval: 1, ..Summary::default() };
    for repeat in &circuit.loops {
        let interval = interval::minimum(&circuit, repeat).0;
        summary.interval = summary.interval.max(interval);
        summary.cycles += repeat.entries * repeat.trips * i64::from(interval);
        summary.latency += repeat.entries * interval::depth(&circuit, repeat);
    }
    match Fabric::of(board).map(|fabric| netlist::build(&circuit, &fabric, request.rtl)) {
        Some(Ok(netlist)) => Ok(Summary {
            resources: netlist.resources,
            latency: (netlist.depth() - netlist.head + 1).into(),
            ..summary
        }),
        Some(Err(error)) if request.rtl => Err(error.at(function.op().location())),
        _ => Ok(summary),
    }
}

/// Estimates a loader or a storer, whose pipes' tokens have these bytes together. In Verilog it is only pins.
pub fn dma_cost(stores: bool, token_bytes: u64, request: &Request) -> Summary {
    let (resources, latency) = match request.rtl {
        true => (Resources::default(), 1),
        false => {
            (resources::dma(stores, token_bytes, &request.board), cost::access_latency(false, stores) / cost::CYCLE)
        }
    };
    Summary { resources, interval: 1, cycles: 0, latency }
}

/// Estimates the FIFO of a pipe. `latency` is that of the kernel which writes it, or none for a loader.
pub fn pipe_cost(pipe: &Pipe, latency: Option<i64>, request: &Request) -> Resources {
    let board = &request.board;
    match (Fabric::of(board).filter(|_| request.rtl), latency) {
        (Some(_), None) => Resources::default(),
        (Some(fabric), Some(latency)) => {
            let word = Word { lanes: pipe.token_bytes as u32, format: Format { bits: 8, signed: false } };
            fabric.fifo(&netlist::fifo(pipe.depth, latency as u64 - 1, word, &fabric))
        }
        (None, _) => {
            let memory = cost::memory_cost(pipe.depth, 8 * pipe.token_bytes, board);
            let control = cost::fifo_control(pipe.depth.next_power_of_two().ilog2(), true);
            Resources { logic: memory.logic + cost::in_logic_units(control, board), ..memory }
        }
    }
}

/// Checks that every pipelined loop can reach the initiation interval that it asks for.
pub fn check_intervals(module: Module) -> Result<()> {
    let target = module.target()?;
    if target.family != Family::Fpga {
        return Ok(());
    }
    let board = target.request()?.board;
    let is_paced = |function: &Function| function.op().walk().iter().any(|op| op.pace().is_some());
    for function in module.functions().into_iter().filter(is_paced) {
        let circuit = Circuit::of(function, &board)?;
        for repeat in &circuit.loops {
            let (least, reason) = interval::minimum(&circuit, repeat);
            if let Some(LoopDirective::Pipelined(asked)) = repeat.op.pace().filter(|_| least > 1)
                && asked < least
            {
                let message = format!("this loop asks for II={asked}, but {reason} allows only II={least}");
                return Err(Error::invalid(message).at(repeat.op.location()));
            }
        }
    }
    Ok(())
}
