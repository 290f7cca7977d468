//! The hardware that holds a mover's blocks of one buffer: a RAM of two halves, between a port and the lanes.
//!
//! Either side may start at any element. Each bank works out which lane it serves, and a barrel shifter brings the
//! elements to their lanes. What no layer needs of that is left out.

use tensorc_dialects::{Arith, Builder, Element, Value};

use super::block::{Block, token_lanes};
use crate::device::fpga::hardware::Hardware;
use crate::integers::{ceil_div, gcd};

/// What the layers need of one buffer, together.
#[derive(Clone, Copy, Debug)]
pub struct Demands {
    pub element: Element,
    pub stores: bool,
    lanes: i64,
    /// The elements in each half.
    room: i64,
    /// What every address is a multiple of, on the port's side and on that of the lanes.
    port_alignment: i64,
    lane_alignment: i64,
    is_skewed: bool,
    broadcasts: bool,
}

/// The words of a descriptor that are about one buffer.
pub const WORDS: usize = 6;

/// The tokens in a block, the last token of a stretch, the pitch, the rows between two skewed lanes, whether all
/// lanes read one element, and whether one block is kept in both halves together.
pub fn words(block: &Block, lanes: i64) -> [i64; WORDS] {
    let skew = (block.lane_stride - 1).max(0) / lanes;
    [
        block.tokens(),
        block.stretch_tokens - 1,
        block.pitch,
        skew,
        (block.lane_stride == 0).into(),
        (block.cut == 0).into(),
    ]
}

impl Demands {
    pub fn new(element: Element, stores: bool, lanes: i64) -> Self {
        let port_alignment = token_lanes(element.bytes() as i64, lanes);
        Self {
            element,
            stores,
            lanes,
            room: lanes,
            port_alignment,
            lane_alignment: lanes,
            is_skewed: false,
            broadcasts: false,
        }
    }

    pub fn token_lanes(&self) -> i64 {
        token_lanes(self.element.bytes() as i64, self.lanes)
    }

    pub fn grow(&mut self, block: &Block) {
        // The banks that serve no lane of a stretch's last token still read.
        let (words, halves) = (ceil_div(block.room(), self.lanes) + 1, if block.cut == 0 { 2 } else { 1 });
        self.room = self.room.max(ceil_div(words, halves) * self.lanes);
        self.port_alignment = gcd(self.port_alignment, block.pitch);
        self.lane_alignment = block.strides.iter().copied().fold(self.lane_alignment, gcd);
        self.is_skewed |= block.lane_stride > 1;
        self.broadcasts |= block.lane_stride == 0;
    }
}

/// The values that the loop carries for a buffer: the credit that paces its tokens, the token within a stretch, and
/// where that stretch starts.
pub const STATE: usize = 3;

/// Whether something that happens `rate` times in `length` cycles happens in this one, and its next credit. This is
/// Bresenham's method, which spreads it evenly.
pub fn paced(b: &Builder, credit: Value, rate: Value, length: Value) -> (Value, Value) {
    let raised = b.add(credit, rate);
    let waits = b.is_below(raised, length);
    (b.not(waits), b.select(waits, raised, b.sub(raised, length)))
}

/// Registers that turn the elements of a word round by any multiple of some alignment: one set for each bit of that.
struct Rotator {
    stages: Vec<Value>,
    alignment: i64,
}

impl Rotator {
    fn declare(b: &Builder, name: &str, Demands { element, lanes, .. }: Demands, alignment: i64) -> Self {
        let stages = (0..=(lanes / alignment).ilog2()).map(|_| b.registers(name, lanes, element)).collect();
        Self { stages, alignment }
    }

    fn input(&self) -> Value {
        self.stages[0]
    }

    /// Gives the registers whose element `i` is the input's `i + amount`.
    fn rotate(&self, b: &Builder, amount: Value) -> Value {
        for (pair, bit) in self.stages.windows(2).zip(0..) {
            let (step, lanes) = (self.alignment << bit, pair[0].count());
            let stays = b.equals(b.apply(Arith::And, &[amount, b.index(step)]), 0);
            b.lanes(lanes, |lane| {
                let other = b.apply(Arith::And, &[b.add(lane, b.index(step)), b.index(lanes - 1)]);
                b.store(pair[1], lane, b.select(stays, b.load(pair[0], lane, 1), b.load(pair[0], other, 1)));
            });
        }
        self.stages[self.stages.len() - 1]
    }
}

pub struct Buffer<'a> {
    demands: Demands,
    /// Its [`words`] of the descriptor.
    settings: &'a [Value],
    memory: Value,
    token: Value,
    reader: Rotator,
    writer: Rotator,
}

impl<'a> Buffer<'a> {
    pub fn declare(b: &Builder, demands: Demands, settings: &'a [Value]) -> Self {
        let Demands { element, lanes, room, port_alignment, lane_alignment, .. } = demands;
        let memory = match port_alignment.min(lane_alignment) == lanes && !demands.stores {
            true => b.wide_ram("blocks", 2 * room / lanes, element, lanes, None),
            false => b.ram("blocks", 2 * room, element, lanes, None),
        };
        let [reads, writes] =
            if demands.stores { [port_alignment, lane_alignment] } else { [lane_alignment, port_alignment] };
        let (reader, writer) =
            (Rotator::declare(b, "read", demands, reads), Rotator::declare(b, "written", demands, writes));
        Self { demands, settings, memory, token: b.registers("token", demands.token_lanes(), element), reader, writer }
    }

    fn in_half(&self, b: &Builder, is_upper: Value, address: Value) -> Value {
        b.add(b.select(b.and(is_upper, b.not(self.is_kept(b))), b.index(self.demands.room), b.index(0)), address)
    }

    fn in_word(&self, b: &Builder, address: Value) -> Value {
        b.apply(Arith::And, &[address, b.index(self.demands.lanes - 1)])
    }

    fn is_kept(&self, b: &Builder) -> Value {
        b.not(b.equals(self.settings[5], 0))
    }

    /// Calls `body` for each bank, with the lane that it serves and the address of that lane's element.
    fn each_bank(
        &self,
        b: &Builder,
        address: Value,
        (alignment, skews): (i64, bool),
        body: impl FnOnce(Value, Value, Value),
    ) {
        let lanes = self.demands.lanes;
        let (first_row, first_bank) =
            (b.apply(Arith::ShrUi, &[address, b.index(lanes.ilog2().into())]), self.in_word(b, address));
        b.lanes(lanes, |bank| {
            // The banks before the first hold the end of the word, one row on.
            let row = || b.select(b.is_below(bank, first_bank), b.add(first_row, b.index(1)), first_row);
            let (lane, row) =
                if alignment == lanes { (bank, first_row) } else { (self.in_word(b, b.sub(bank, first_bank)), row()) };
            let row = if skews { b.add(row, b.mul(lane, self.settings[3])) } else { row };
            body(bank, lane, b.cell(row, lanes, bank));
        });
    }

    fn read(&self, b: &Builder, address: Value, skews: bool) -> Value {
        let banks = self.reader.input();
        self.each_bank(b, address, (self.reader.alignment, skews), |bank, _, at| {
            b.store(banks, bank, b.load(self.memory, at, 1))
        });
        self.reader.rotate(b, address)
    }

    /// Writes the first `count` elements of the writer's input.
    fn write(&self, b: &Builder, address: Value, skews: bool, count: Value) {
        let banks = self.writer.rotate(b, b.sub(b.index(0), address));
        self.each_bank(b, address, (self.writer.alignment, skews), |bank, lane, at| {
            let is_whole = count.as_number().is_some_and(|count| count.signed() == self.demands.lanes);
            let is_used = if is_whole { b.int(Element::Bool, 1) } else { b.is_below(lane, count) };
            b.only_when(is_used, || b.store(self.memory, at, b.load(banks, bank, 1)));
        });
    }

    /// Moves a token between the port and one half, if it is time to. `phase` says whether this one moves a block,
    /// whether it is the first, how long it is, and whether it ends. Gives the next state.
    pub fn exchange(
        &self,
        b: &Builder,
        state: &[Value],
        pipe: usize,
        is_upper: Value,
        phase: [Value; 4],
    ) -> [Value; STATE] {
        let ([is_active, is_first, length, ends], zero, lanes) = (phase, b.index(0), self.token.count());
        let is_active = if self.demands.stores { is_active } else { b.select(self.is_kept(b), is_first, is_active) };
        let (moves, credit) = paced(b, state[0], b.select(is_active, self.settings[0], zero), length);
        let address = self.in_half(b, is_upper, b.add(state[2], b.mul(state[1], b.index(lanes))));
        b.only_when(moves, || {
            if self.demands.stores {
                b.transfer(lanes, (self.read(b, address, false), zero), (self.token, zero));
                b.send(pipe, self.token);
            } else {
                b.receive(pipe, self.token);
                b.transfer(lanes, (self.token, zero), (self.writer.input(), zero));
                self.write(b, address, false, b.index(lanes));
            }
        });
        let is_last = b.and(moves, b.not(b.is_below(state[1], self.settings[1])));
        let token = b.select(is_last, zero, b.select(moves, b.add(state[1], b.index(1)), state[1]));
        [credit, token, b.select(ends, zero, b.select(is_last, b.add(state[2], self.settings[2]), state[2]))]
    }

    /// Reads the elements of a step, and gives how a lane gets its own.
    pub fn load<'b>(&'b self, b: &'b Builder, is_upper: Value, address: Value) -> impl Fn(Value) -> Value + 'b {
        let word = self.read(b, self.in_half(b, is_upper, address), self.demands.is_skewed);
        move |lane| match self.demands.broadcasts {
            true => b.select(b.equals(self.settings[4], 0), b.load(word, lane, 1), b.load(word, b.index(0), 1)),
            false => b.load(word, lane, 1),
        }
    }

    /// The registers in which the lanes leave what [`store`](Self::store) writes.
    pub fn results(&self) -> Value {
        self.writer.input()
    }

    pub fn store(&self, b: &Builder, is_upper: Value, address: Value, count: Value) {
        let count = b.apply(Arith::MinUi, &[count, b.index(self.demands.lanes)]);
        self.write(b, self.in_half(b, is_upper, address), self.demands.is_skewed, count);
    }
}
