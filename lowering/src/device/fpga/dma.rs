//! The loaders and storers, which are all that touches board memory.
//!
//! Each is a DMA engine with one port, which a launch points at a buffer and at one of its pipes. Ports are scarce, so
//! sections that follow each other use the same ones.

use tensorc_dialects::device::{Binding, Device, Kernel};
use tensorc_dialects::fpga::{Pipe, Transfer, WORD_BYTES};
use tensorc_dialects::{Element, Location, Op, Result, Type, Value};

use super::analysis::dma_cost;
use super::plan::{Launch, Operand, Plan, Unit};
use super::unit_builder::UnitBuilder;
use crate::integers::{ceil_div, gcd};

/// A transfer counts bytes in 32 bits, with a sign.
pub const MOST_BUFFER_BYTES: u64 = (1 << 31) - (1 << 24);
/// The tokens between a kernel and its port, which cover two bursts.
const PIPE_DEPTH: u64 = 32;
/// Assumed: what a bank loses between one stretch and the next, in words.
const STRETCH_OVERHEAD: i64 = 2;
const STORER: &str = "store";

/// What a port moves. Weights have ports of their own, so that they can have a bank of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cargo {
    Data,
    Weights,
    Results,
}

impl Cargo {
    /// That of a port that reads this buffer.
    pub fn of(buffer: Value) -> Self {
        match buffer.producer().and_then(Device::of) {
            Some(Device::Constant | Device::Weight { .. } | Device::Prepared { .. }) => Self::Weights,
            _ => Self::Data,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Port(Cargo, usize);

/// Gives out ports for pipes that are in use at the same time.
#[derive(Default)]
pub struct Ports([usize; 3]);

impl Ports {
    pub fn next(&mut self, cargo: Cargo) -> Port {
        self.0[cargo as usize] += 1;
        Port(cargo, self.0[cargo as usize] - 1)
    }
}

/// A loader or a storer.
pub struct Dma {
    name: String,
    port: Port,
    pipes: Vec<u32>,
}

impl Dma {
    fn stores(&self) -> bool {
        self.port.0 == Cargo::Results
    }
}

/// Whether the kernel of a transfer stores.
pub fn is_storer(name: &str) -> bool {
    name.starts_with(STORER)
}

/// All of a buffer, in order.
pub fn whole(buffer: Value) -> Transfer {
    Transfer { length: buffer.ty().bytes() as i64, ..Transfer::default() }
}

/// Those of a usual call, which does not load what is kept.
fn stretches(transfer: &Transfer) -> i64 {
    if transfer.kept { 0 } else { transfer.levels.iter().map(|level| level.0).product() }
}

/// The words that a stretch of these bytes touches, if it starts at a multiple of `alignment`.
fn words(bytes: i64, alignment: i64) -> i64 {
    ceil_div(bytes + WORD_BYTES - gcd(alignment, WORD_BYTES), WORD_BYTES)
}

/// The bytes that a bank could move in the time that it spends on such a stretch.
pub fn stretch_cost(bytes: i64, alignment: i64) -> i64 {
    (words(bytes, alignment) + STRETCH_OVERHEAD) * WORD_BYTES
}

pub fn cost(transfer: &Transfer) -> i64 {
    stretches(transfer) * stretch_cost(transfer.length, alignment(transfer))
}

/// The cycles of a storer's port that has no byte enables. It stores whole words, and what a stretch has of the words
/// at its ends, which is taken to be one word in all, by 32 bits or by bytes.
pub fn cycles_without_enables(transfer: &Transfer) -> i64 {
    let ends = match gcd(gcd(alignment(transfer), transfer.length), WORD_BYTES) {
        WORD_BYTES => 0,
        unit => transfer.length.min(WORD_BYTES) / if unit % 4 == 0 { 4 } else { 1 },
    };
    stretches(transfer) * (transfer.length / WORD_BYTES + ends)
}

/// What the starts of all its stretches are multiples of.
fn alignment(transfer: &Transfer) -> i64 {
    transfer.levels.iter().fold(transfer.start, |alignment, level| gcd(alignment, level.1))
}

impl Plan {
    /// A new pipe between a kernel and a port.
    pub fn add_port_pipe(&mut self, port: Port, kernel: &str, token_bytes: i64) -> usize {
        let (from, to, token_bytes) = (kernel.to_owned(), kernel.to_owned(), token_bytes as u64);
        self.pipes.push(Pipe { from, to, token_bytes, depth: PIPE_DEPTH });
        self.attach(port, self.pipes.len() - 1);
        self.pipes.len() - 1
    }

    /// Puts a loader at the start of a pipe, or a storer at its end.
    pub fn attach(&mut self, port: Port, pipe: usize) {
        let stores = port.0 == Cargo::Results;
        if self.dmas.iter().all(|dma| dma.port != port) {
            let number = self.dmas.iter().filter(|dma| dma.stores() == stores).count();
            let name = format!("{}_{number}", if stores { STORER } else { "load" });
            self.dmas.push(Dma { name, port, pipes: Vec::new() });
        }
        let dma = self.dmas.iter_mut().find(|dma| dma.port == port).expect("it was just added");
        dma.pipes.push(pipe as u32);
        let Pipe { from, to, .. } = &mut self.pipes[pipe];
        if stores { to } else { from }.clone_from(&dma.name);
    }

    /// The launch that moves some of a buffer through a pipe. A section lists its loads first and its stores last.
    pub fn transfer(&self, pipe: usize, operand: Operand, transfer: Transfer, source: Op) -> Launch {
        let place = |dma: &Dma| dma.pipes.iter().position(|&own| own as usize == pipe);
        let (dma, choice) = self.dmas.iter().find_map(|dma| Some((dma, place(dma)?))).expect("the pipe has a port");
        let (token_bytes, buffer_bytes) = (self.pipes[pipe].token_bytes as i64, operand.bytes());
        let transfer = Transfer { pipe: choice as u32, token_bytes, buffer_bytes, ..transfer };
        let bytes = stretches(&transfer) * words(transfer.length, alignment(&transfer)) * WORD_BYTES;
        let cycles = stretches(&transfer) * ceil_div(transfer.length, token_bytes) + i64::from(transfer.kept);
        Launch { kernel: dma.name.clone(), operands: vec![(operand, bytes)], transfer: Some(transfer), cycles, source }
    }

    /// Builds the loaders and storers, once all their pipes are known.
    pub fn finish(mut self, builder: &UnitBuilder) -> Result<Self> {
        let types = [vec![Type::memref(1, Element::I8)], vec![Element::Index.into(); Transfer::SCALARS]].concat();
        for dma in std::mem::take(&mut self.dmas) {
            let (stores, pipes) = (dma.stores(), dma.pipes.clone());
            let (op, schedule) = match stores {
                true => (Device::StoreBursts { pipes }, "Storer"),
                false => (Device::LoadBursts { pipes }, "Loader"),
            };
            let function = builder.function(&dma.name, &types, Location::unknown(), |b, arguments| {
                b.device(&op, arguments, &[]);
                Vec::new()
            })?;
            function.set_kernel(&Kernel {
                groups: [1; 3],
                threads: 1,
                bindings: vec![Binding { buffer: 0, offset: 0, size: 1, written: stores }],
                schedule: schedule.into(),
                shapes: format!("for {}", format!("{:?}", dma.port.0).to_lowercase()),
                ..Kernel::default()
            });
            let token_bytes = dma.pipes.iter().map(|&pipe| self.pipes[pipe as usize].token_bytes).sum();
            let summary = dma_cost(stores, token_bytes, &builder.request);
            let at = if stores { self.units.len() } else { self.units.iter().take_while(|it| it.is_dma).count() };
            self.units.insert(at, Unit { function, summary: Some(summary), slots: vec![0], is_dma: true });
        }
        Ok(self)
    }
}
