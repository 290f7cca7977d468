//! Unrolls a kernel into a netlist of operators, with the recurrences of each loop and its uses of memory.
//!
//! Equal operators on equal inputs are one, as they are after synthesis. Both sides of a branch exist.

use std::collections::HashMap;
use std::ops::Range;

use tensorc_dialects::device::Device;
use tensorc_dialects::fpga::{Board, LoopDirective, Storage};
use tensorc_dialects::{Arith, Block, Element, Error, Function, Op, Result, Value, ensure};

use super::cost::{self, CYCLE, Cost, Operand};
use super::low_bits::LowBits;
use crate::integers::ceil_div;
use crate::interval::Interval;

/// More operators than any chip holds.
const MOST_OPERATORS: usize = 1 << 22;
/// More banks than any chip has blocks of RAM, and more copies than any unrolled loop makes.
const MOST_BANKS: u32 = 1 << 12;
const MOST_UNROLLED: i64 = 1 << 16;
/// The delay of a register's enable.
const ENABLE_LATENCY: i64 = CYCLE / 20;

/// A position in [`Circuit::operators`].
pub type Wire = usize;

/// What an operator does. The conditions of the branches around an access or a transfer are its first inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// A value from outside, or of an operation that is not modelled.
    #[default]
    Opaque,
    /// What a register holds before its first store.
    Undefined,
    Constant(i64),
    Arith(Arith),
    /// A loop's position, or one of its [`State`]s.
    Carried,
    /// A selection that a register's enable makes.
    Enable,
    /// One of [`Circuit::accesses`].
    Access,
    /// Reads a pipe into the registers of a memory, or writes them to it: then they are its last inputs.
    Transfer {
        pipe: u32,
        memory: usize,
        writes: bool,
    },
    /// This element of the token that its input reads.
    Token(usize),
    /// Its input, which is in this range whenever it matters.
    Within([i64; 2]),
    /// Its input, a cycle later.
    Register,
}

#[derive(Default)]
pub struct Operator {
    pub kind: Kind,
    /// That of its result.
    pub element: Option<Element>,
    pub inputs: Vec<Wire>,
    pub cost: Cost,
    pub low: LowBits,
    /// The bits that hold it with its sign, if they are known to be fewer than its element's.
    bits: Option<u64>,
}

/// A load from or a store to RAM or board memory.
pub struct Access {
    pub memory: usize,
    pub address: Wire,
    pub wire: Wire,
    pub stores: bool,
}

pub struct Memory {
    pub value: Value,
    /// None for a buffer in board memory.
    pub storage: Option<Storage>,
    /// What each register holds at the moment.
    cells: Vec<Wire>,
}

/// A loop-carried dependence: a value that an iteration leaves for the one `distance` later.
pub struct Recurrence {
    pub from: Wire,
    pub to: Wire,
    pub distance: i64,
}

/// A register that a loop carries.
pub struct State {
    pub wire: Wire,
    pub initial: Wire,
    pub next: Wire,
}

/// A loop that holds no other but unrolled ones.
pub struct Loop {
    pub op: Op,
    pub operators: Range<Wire>,
    pub recurrences: Vec<Recurrence>,
    /// The position, if it is a counted loop.
    pub position: Option<Wire>,
    pub states: Vec<State>,
    /// How often it starts, and its iterations each time. What is not constant counts as 1.
    pub entries: i64,
    pub trips: i64,
}

#[derive(Default)]
pub struct Circuit {
    pub operators: Vec<Operator>,
    pub memories: Vec<Memory>,
    pub accesses: Vec<Access>,
    pub loops: Vec<Loop>,
}

struct Unroller<'a> {
    circuit: Circuit,
    board: &'a Board,
    wires: HashMap<Value, Wire>,
    /// The operators so far, by what they compute.
    shared: HashMap<(Arith, Vec<Wire>), Wire>,
    constants: HashMap<(Element, i64), Wire>,
    /// The conditions of the branches around the operation in hand.
    conditions: Vec<Wire>,
    entries: i64,
}

impl Circuit {
    pub fn of(function: Function, board: &Board) -> Result<Self> {
        let (circuit, wires, shared, constants, conditions) = Default::default();
        let mut unroller = Unroller { circuit, board, wires, shared, constants, conditions, entries: 1 };
        let buffers = function.arguments().into_iter().filter(|value| value.ty().is_memref());
        unroller.circuit.memories = buffers.map(|value| Memory { value, storage: None, cells: Vec::new() }).collect();
        unroller.block(function.block(), &[])?;
        Ok(unroller.circuit)
    }
}

impl Unroller<'_> {
    fn add(&mut self, kind: Kind, element: Option<Element>, inputs: Vec<Wire>, cost: Cost) -> Wire {
        let bits = match kind {
            Kind::Within([least, most]) => Some(Interval { least, most }.signed_bits().into()),
            Kind::Register => self.circuit.operators[inputs[0]].bits,
            Kind::Enable => self.circuit.operators[inputs[1]]
                .bits
                .zip(self.circuit.operators[inputs[2]].bits)
                .map(|(a, b)| a.max(b)),
            _ => None,
        };
        self.circuit.operators.push(Operator { kind, element, inputs, cost, bits, ..Operator::default() });
        self.circuit.operators.len() - 1
    }

    fn source(&mut self) -> Wire {
        self.add(Kind::Opaque, None, Vec::new(), Cost::default())
    }

    /// An element of a memory, narrowed to the range that the memory declares.
    fn within(&mut self, memory: usize, wire: Wire) -> Wire {
        let Memory { value, storage, .. } = &self.circuit.memories[memory];
        match storage.as_ref().and_then(|storage| storage.range) {
            Some(range) if self.circuit.operators[wire].low.constant().is_none() => {
                self.add(Kind::Within(range), Some(value.element()), vec![wire], Cost::default())
            }
            _ => wire,
        }
    }

    fn constant(&mut self, element: Element, value: i64) -> Wire {
        *self.constants.entry((element, value)).or_insert_with(|| {
            let (kind, low) = (Kind::Constant(value), LowBits { known: 64, value });
            self.circuit.operators.push(Operator { kind, element: Some(element), low, ..Operator::default() });
            self.circuit.operators.len() - 1
        })
    }

    fn wire(&mut self, value: Value) -> Wire {
        self.wires.get(&value).copied().unwrap_or_else(|| self.source())
    }

    fn block(&mut self, block: Block, arguments: &[Wire]) -> Result<Vec<Wire>> {
        self.wires.extend(block.arguments().into_iter().zip(arguments.iter().copied()));
        for op in block.body() {
            let results = self.operation(op).map_err(|error| error.at(op.location()))?;
            self.wires.extend(op.results().into_iter().zip(results));
        }
        Ok(block.yielded().into_iter().map(|value| self.wire(value)).collect())
    }

    /// `element` is that of the last operand.
    fn operator(&mut self, op: Arith, element: Element, inputs: Vec<Wire>) -> Wire {
        let operators = &self.circuit.operators;
        let low = LowBits::after(op, &inputs.iter().map(|&input| operators[input].low).collect::<Vec<_>>());
        if let Some(value) = low.constant() {
            return self.constant(op.cast_element().unwrap_or(element), value);
        } else if let Some(&known) = self.shared.get(&(op, inputs.clone())) {
            return known;
        }
        let operand = |&input: &Wire| {
            let (Operator { low, bits, cost, kind, .. }, whole) = (&operators[input], cost::bits(element));
            let bits = low.constant().map(|value| Interval::from(value).signed_bits().into()).or(*bits);
            let is_product = *kind == Kind::Arith(Arith::MulI) && cost.dsp + cost.narrow_products == 1;
            Operand { constant: low.constant(), bits: bits.map_or(whole, |bits| bits.min(whole)), is_product }
        };
        let operands: Vec<Operand> = inputs.iter().map(operand).collect();
        let (cost, bits) = (cost::operator(op, element, &operands, self.board), cost::result_bits(op, &operands));
        let compares = matches!(op, Arith::CmpI(_) | Arith::CmpF(_));
        let element = Some(if compares { Element::Bool } else { op.cast_element().unwrap_or(element) });
        let kind = Kind::Arith(op);
        self.circuit.operators.push(Operator { kind, element, inputs: inputs.clone(), cost, low, bits });
        self.shared.insert((op, inputs), self.circuit.operators.len() - 1);
        self.circuit.operators.len() - 1
    }

    fn operation(&mut self, op: Op) -> Result<Vec<Wire>> {
        ensure!(self.circuit.operators.len() < MOST_OPERATORS, "this kernel unrolls into more than any chip holds");
        let (memories, values): (Vec<Value>, Vec<Value>) =
            op.operands().into_iter().partition(|value| value.ty().is_memref());
        let inputs: Vec<Wire> = values.iter().map(|&value| self.wire(value)).collect();
        let memory =
            memories.first().and_then(|value| self.circuit.memories.iter().position(|own| own.value == *value));
        Ok(match (op.name(), memory, &inputs[..]) {
            ("scf.for" | "scf.while", ..) if op.pace() != Some(LoopDirective::Unrolled) => self.repeat(op, &inputs)?,
            ("scf.for", ..) => self.unroll(op, &inputs)?,
            ("scf.if", _, &[condition]) => self.branch(op, condition)?,
            ("device.shared", ..) => {
                let storage = op.storage().unwrap_or(Storage { banks: 1, ..Storage::default() });
                let count = if storage.banks == 0 { op.result().count() as usize } else { 0 };
                ensure!(
                    count < MOST_OPERATORS && storage.banks <= MOST_BANKS,
                    "no chip has that many registers or banks"
                );
                let (element, contents) = (op.result().element(), &storage.contents);
                ensure!(
                    contents.is_empty() || contents.len() as i64 == op.result().count(),
                    "a ROM's contents must be as long as it is"
                );
                let cells = match contents[..] {
                    [] => vec![self.add(Kind::Undefined, Some(element), Vec::new(), Cost::default()); count],
                    _ => contents[..count].iter().map(|&value| self.constant(element, value)).collect(),
                };
                self.circuit.memories.push(Memory { value: op.result(), storage: Some(storage), cells });
                Vec::new()
            }
            ("memref.load", Some(memory), &[address]) => vec![self.load(memory, address)?],
            ("memref.store", Some(memory), &[value, address]) => {
                self.store(memory, address, value).map(|()| Vec::new())?
            }
            ("device.pipe_read" | "device.pipe_write", Some(memory), _) => {
                self.transfer(op, memory);
                Vec::new()
            }
            ("device.register", ..) => {
                let element = op.result().element();
                vec![self.add(Kind::Register, Some(element), inputs, cost::register(element))]
            }
            _ => match (op.results().first().and_then(|result| result.as_number()), Arith::of(op), values.last()) {
                (Some(number), ..) => vec![self.constant(number.element(), number.signed())],
                (_, Some(arith), Some(last)) => vec![self.operator(arith, last.element(), inputs)],
                _ => {
                    op.results().iter().map(|_| self.add(Kind::Opaque, None, inputs.clone(), Cost::default())).collect()
                }
            },
        })
    }

    fn transfer(&mut self, op: Op, memory: usize) {
        let Some(device @ (Device::PipeRead { pipe } | Device::PipeWrite { pipe })) = Device::of(op) else { return };
        let (writes, token) = (matches!(device, Device::PipeWrite { .. }), &self.circuit.memories[memory]);
        let (element, lanes) = (token.value.element(), token.cells.len());
        let inputs = self.conditions.iter().chain(token.cells.iter().filter(|_| writes)).copied().collect();
        let transfer = self.add(Kind::Transfer { pipe, memory, writes }, None, inputs, Cost::default());
        for lane in (0..lanes).filter(|_| !writes) {
            let wire = self.add(Kind::Token(lane), Some(element), vec![transfer], Cost::default());
            self.circuit.memories[memory].cells[lane] = self.within(memory, wire);
        }
    }

    fn unroll(&mut self, op: Op, inputs: &[Wire]) -> Result<Vec<Wire>> {
        let bounds = [0, 1, 2].map(|at| self.circuit.operators[inputs[at]].low.constant());
        let [Some(start), Some(end @ ..=MOST_UNROLLED), Some(step @ 1..)] = bounds else {
            return Err(Error::invalid("an unrolled loop needs small constant bounds"));
        };
        (start.max(0)..end).step_by(step as usize).try_fold(inputs[3..].to_vec(), |carried, position| {
            let position = self.constant(Element::Index, position);
            self.block(op.blocks()[0], &[&[position], &carried[..]].concat())
        })
    }

    /// If-conversion: builds both sides, and a multiplexer for each result and for each register that they leave different.
    fn branch(&mut self, op: Op, condition: Wire) -> Result<Vec<Wire>> {
        let mut other: Vec<Vec<Wire>> = self.circuit.memories.iter().map(|memory| memory.cells.clone()).collect();
        let mut sides = Vec::new();
        for block in [0, 1].map(|side| op.blocks().get(side).copied()) {
            let taken = match block {
                Some(block) if !sides.is_empty() && !block.body().is_empty() => {
                    let all = self.constant(Element::Bool, -1);
                    self.operator(Arith::Xor, Element::Bool, vec![condition, all])
                }
                _ => condition,
            };
            self.conditions.push(taken);
            sides.push(block.map_or(Ok(Vec::new()), |block| self.block(block, &[]))?);
            self.conditions.pop();
            // Each side starts from the registers as they were before the branch.
            self.circuit
                .memories
                .iter_mut()
                .zip(&mut other)
                .for_each(|(memory, cells)| std::mem::swap(&mut memory.cells, cells));
        }
        for (memory, cells) in other.into_iter().enumerate() {
            for (cell, theirs) in cells.into_iter().enumerate() {
                let ours = self.circuit.memories[memory].cells[cell];
                if ours != theirs {
                    // The register's own enable chooses, at no cost in logic.
                    let enable = Cost { latency: ENABLE_LATENCY, ..Cost::default() };
                    let element = Some(self.circuit.memories[memory].value.element());
                    self.circuit.memories[memory].cells[cell] =
                        self.add(Kind::Enable, element, vec![condition, ours, theirs], enable);
                }
            }
        }
        let choose = |result: Value| {
            let at = result.position();
            self.operator(Arith::Select, result.element(), vec![condition, sides[0][at], sides[1][at]])
        };
        Ok(op.results().into_iter().map(choose).collect())
    }

    /// Builds one iteration, starting from a fresh register for all that is carried or held. Each leads to a recurrence,
    /// from its value at the end to that register.
    fn repeat(&mut self, op: Op, inputs: &[Wire]) -> Result<Vec<Wire>> {
        let (first, first_access, loops) =
            (self.circuit.operators.len(), self.circuit.accesses.len(), self.circuit.loops.len());
        let is_counted = op.name() == "scf.for";
        let bound = |at: usize| Some(is_counted.then(|| op.operand(at).as_number())??.signed());
        let trips = (|| Some(ceil_div(bound(1)?.checked_sub(bound(0)?)?, bound(2)?.max(1))))().unwrap_or(1);
        let state = |unroller: &mut Self, element: Element| {
            unroller.add(Kind::Carried, Some(element), Vec::new(), cost::state(element))
        };
        let arguments: Vec<Wire> =
            op.blocks()[0].arguments().iter().map(|value| state(self, value.element())).collect();
        let mut initial = inputs[if is_counted { 3 } else { 0 }..].to_vec();
        let mut registers = Vec::new();
        let is_written = |memory: &Memory| memory.storage.as_ref().is_none_or(|storage| storage.contents.is_empty());
        let written: Vec<usize> =
            (0..self.circuit.memories.len()).filter(|&memory| is_written(&self.circuit.memories[memory])).collect();
        for &memory in &written {
            initial.extend(&self.circuit.memories[memory].cells);
            for cell in 0..self.circuit.memories[memory].cells.len() {
                let register = state(self, self.circuit.memories[memory].value.element());
                registers.push(register);
                self.circuit.memories[memory].cells[cell] = self.within(memory, register);
            }
        }

        let entries = self.entries;
        self.entries = entries.saturating_mul(trips);
        let mut next = self.block(op.blocks()[0], &arguments)?;
        if !is_counted {
            next = self.block(op.blocks()[1], &next[1..])?;
        }
        self.entries = entries;

        let held = written.iter().flat_map(|&memory| self.circuit.memories[memory].cells.iter().copied());
        let position = is_counted.then(|| arguments[0]);
        let carried = next.into_iter().zip(arguments.into_iter().skip(is_counted.into())).chain(held.zip(registers));
        let states: Vec<State> =
            carried.zip(initial).map(|((next, wire), initial)| State { wire, initial, next }).collect();
        let mut recurrences: Vec<Recurrence> =
            states.iter().map(|state| Recurrence { from: state.next, to: state.wire, distance: 1 }).collect();
        recurrences.extend(self.through_memory(op, first, first_access));
        if trips == 1 && bound(0).and(bound(1)).is_some() {
            recurrences.clear();
        }
        if self.circuit.loops.len() == loops {
            self.circuit.loops.push(Loop {
                op,
                operators: first..self.circuit.operators.len(),
                recurrences,
                position,
                states,
                entries,
                trips,
            });
        } else {
            ensure!(op.pace().is_none(), "a pipelined loop may hold only unrolled ones");
        }
        Ok(op.results().iter().map(|_| self.source()).collect())
    }

    /// A load may want what an earlier iteration stored, unless they are in different banks.
    /// A pipelined loop promises to update each element of board memory at most once.
    fn through_memory(&self, op: Op, first: Wire, first_access: usize) -> Vec<Recurrence> {
        let Circuit { operators, memories, accesses, .. } = &self.circuit;
        let (stores, loads): (Vec<&Access>, Vec<&Access>) =
            accesses[first_access..].iter().partition(|access| access.stores);
        let mut loads_of = vec![Vec::new(); memories.len()];
        loads.into_iter().for_each(|load| loads_of[load.memory].push(load));
        let pairs = stores.iter().flat_map(|store| loads_of[store.memory].iter().map(move |load| (store, load)));
        let depends = |(store, load): (&&Access, &&Access)| {
            let (a, b) = (operators[store.address].low, operators[load.address].low);
            let may_meet = (a.value ^ b.value).trailing_zeros() >= a.known.min(b.known);
            let distance = match &memories[store.memory].storage {
                // Its inputs are just the address and the value, so every iteration stores to one place.
                _ if store.address < first && operators[store.wire].inputs.len() == 2 => 1,
                Some(storage) => storage.distance.unwrap_or(1).max(1),
                None => op.pace().is_none().then_some(1)?,
            };
            may_meet.then_some(Recurrence { from: store.wire, to: load.wire, distance: distance.into() })
        };
        pairs.filter_map(depends).collect()
    }

    /// The register that an address names, if the memory is made of registers.
    fn cell(&self, memory: usize, address: Wire) -> Result<Option<usize>> {
        let cells = self.circuit.memories[memory].cells.len();
        let cell =
            self.circuit.operators[address].low.constant().map(|cell| cell as usize).filter(|&cell| cell < cells);
        ensure!(cells == 0 || cell.is_some(), "an index of registers must be a constant, once loops are unrolled");
        Ok(cell)
    }

    fn access(&mut self, memory: usize, address: Wire, value: Option<Wire>) -> Wire {
        let latency = cost::access_latency(self.circuit.memories[memory].storage.is_some(), value.is_some());
        let inputs = self.conditions.iter().copied().chain([address]).chain(value).collect();
        let element = Some(self.circuit.memories[memory].value.element());
        let wire = self.add(Kind::Access, element, inputs, Cost { latency, ..Cost::default() });
        self.circuit.accesses.push(Access { memory, address, wire, stores: value.is_some() });
        wire
    }

    fn load(&mut self, memory: usize, address: Wire) -> Result<Wire> {
        if let Some(cell) = self.cell(memory, address)? {
            return Ok(self.circuit.memories[memory].cells[cell]);
        }
        let since_store = self
            .circuit
            .accesses
            .iter()
            .rev()
            .filter(|access| access.memory == memory)
            .take_while(|access| !access.stores);
        let same = since_store.filter(|access| access.address == address).map(|access| access.wire).next();
        Ok(same.unwrap_or_else(|| self.access(memory, address, None)))
    }

    fn store(&mut self, memory: usize, address: Wire, value: Wire) -> Result<()> {
        match self.cell(memory, address)? {
            Some(cell) => self.circuit.memories[memory].cells[cell] = self.within(memory, value),
            None => drop(self.access(memory, address, Some(value))),
        }
        Ok(())
    }
}
