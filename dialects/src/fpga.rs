//! What lowering and the FPGA backend share: the board, the marks on loops and memories, and the design's estimates.

use serde::{Deserialize, Serialize};

use crate::{Attr, Error, Module, Op, Result, Target};

/// The widest token of a pipe: the limit of an AXI4-Stream in Vitis.
pub const MOST_TOKEN_BYTES: i64 = 512;

/// Whose tools build for a board, and so how its kernels are spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vendor {
    /// Intel's oneAPI, with `icpx`.
    Intel,
    /// Altera's HLS IP Gen, with `ahls`.
    Altera,
    /// AMD's SYCL for Vitis, with `clang++` and `v++`.
    Amd,
    /// Yosys and nextpnr, for Lattice's ECP5. They take only Verilog.
    Lattice,
}

/// An amount of each thing that a chip is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resources {
    /// ALMs on Intel's and Altera's chips, and LUTs on the others.
    pub logic: u64,
    /// Blocks of RAM: BRAM36 on AMD's chips, DP16KD on Lattice's, and M20K on the others.
    pub ram: u64,
    /// Blocks of UltraRAM.
    #[serde(default)]
    pub uram: u64,
    /// DSP blocks.
    pub dsp: u64,
}

impl Resources {
    /// Each amount, with its name.
    pub fn named(self) -> [(&'static str, u64); 4] {
        [("DSP", self.dsp), ("RAM", self.ram), ("URAM", self.uram), ("logic", self.logic)]
    }
}

impl std::iter::Sum for Resources {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self {
            logic: a.logic + b.logic,
            ram: a.ram + b.ram,
            uram: a.uram + b.uram,
            dsp: a.dsp + b.dsp,
        })
    }
}

/// A board, as its file describes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// For reports and messages.
    pub name: String,
    /// Whose tools build for it.
    pub flow: Vendor,
    /// What those tools call the board.
    pub platform: String,
    /// What Intel's and Altera's tools call the chip's family, for reports and simulation.
    #[serde(default)]
    pub family: String,
    /// The kernels' clock.
    pub clock_mhz: u32,
    /// What is left beside the board's shell.
    pub resources: Resources,
    /// The DSP blocks in each super logic region, if the chip is made of several. No kernel can span two.
    #[serde(default)]
    pub region_dsps: Vec<u64>,
    /// Whether one DSP block multiplies and adds f32.
    pub hard_float: bool,
    /// The banks of board memory.
    pub memory_banks: u32,
    /// Whether those banks are HBM.
    #[serde(default)]
    pub hbm: bool,
    /// The GiB in all banks together.
    pub memory_gib: f64,
    /// The peak of all banks together.
    pub memory_gb_per_second: f64,
    /// Where these figures come from.
    #[serde(default)]
    pub source: String,
}

impl Board {
    /// The parts of memory that a buffer must lie within. Intel's boards spread each over all banks.
    pub fn memory_pools(&self) -> u32 {
        if self.flow == Vendor::Amd { self.memory_banks } else { 1 }
    }

    /// Whether a RAM is made of UltraRAM, whose blocks are 4,096 words of 72 bits. A narrower one would waste it.
    pub fn takes_uram(&self, words: u64, bits: u64) -> bool {
        self.resources.uram > 0 && words > 2048 && bits >= 32
    }
}

/// How a model is laid out on the chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Architecture {
    /// One kernel for each layer, joined by pipes.
    Stream,
    /// One systolic array for all layers, driven by descriptors.
    Engine,
    /// One pipeline for all layers, with hardware for every product, that takes a sample in each cycle.
    Unrolled,
}

/// The board, and what the user asks of the design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// What to build for.
    pub board: Board,
    /// What the design may use.
    pub budget: Resources,
    /// Chosen by fit, if not given.
    pub architecture: Option<Architecture>,
    /// The rows and columns of the engine's array. Chosen by fit, if not given.
    pub array: Option<[i64; 2]>,
    /// The calls a second that are enough. Without it, the design is the fastest that fits.
    pub target_fps: Option<f64>,
    /// Whether a port can be wired to a range of banks, as with Vitis HLS.
    #[serde(default)]
    pub spans_banks: bool,
    /// Whether a store can spare some bytes of a word, as with Vitis HLS.
    #[serde(default)]
    pub enables_bytes: bool,
    /// Whether a kernel's RAM outlives a call, as with Vitis HLS.
    #[serde(default)]
    pub keeps_weights: bool,
    /// Whether the design becomes RTL behind stream ports, with no board memory and no launches.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rtl: bool,
}

impl Target {
    /// The board and the options of a target of the FPGA family.
    pub fn request(&self) -> Result<Request> {
        let board = self.board.clone().ok_or_else(|| Error::invalid("the target names no board"))?;
        serde_json::from_value(board).map_err(|error| Error::invalid(format!("malformed board: {error}")))
    }
}

/// How an `scf.for` becomes hardware: its `device.pace` attribute. A loop without one is left to the vendor's compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LoopDirective {
    /// Each iteration has hardware of its own.
    Unrolled,
    /// An iteration starts every so many cycles: the initiation interval, or II.
    Pipelined(u32),
}

/// How a `device.shared` becomes hardware: its `device.storage` attribute.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Storage {
    /// What it holds, for the emitted code.
    pub name: String,
    /// The banks of RAM over which its elements are dealt in turn. With none, it is registers.
    pub banks: u32,
    /// The least number of iterations from a store to a load of the same element, if the schedule keeps to one.
    pub distance: Option<u32>,
    /// The elements of a ROM, which nothing stores to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<i64>,
    /// Whether the banks share an address, and so are one memory whose words have an element for each. An iteration
    /// stores at most one word and loads at most one, and needs nothing of the one that it stores.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wide: bool,
    /// The least and the greatest of the elements that matter, read as signed.
    pub range: Option<[i64; 2]>,
    /// Whether it holds its elements from one launch to the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
}

impl Op {
    /// The pace of a loop, if it has one.
    pub fn pace(self) -> Option<LoopDirective> {
        self.read("device.pace")
    }

    /// Sets the pace of a loop.
    pub fn set_pace(self, pace: LoopDirective) {
        self.set_attr("device.pace", Attr::encode(&pace));
    }

    /// Leaves a loop to the vendor's compiler.
    pub fn remove_pace(self) {
        self.remove_attr("device.pace");
    }

    /// The storage of a `device.shared`, if it has one.
    pub fn storage(self) -> Option<Storage> {
        self.read("device.storage")
    }

    /// Sets the storage of a `device.shared`.
    pub fn set_storage(self, storage: &Storage) {
        self.set_attr("device.storage", Attr::encode(storage));
    }
}

/// A queue from one kernel to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pipe {
    /// The kernel that writes it.
    pub from: String,
    /// The kernel that reads it.
    pub to: String,
    /// The bytes in one token.
    pub token_bytes: u64,
    /// The tokens that it holds.
    pub depth: u64,
}

/// The bytes that board memory moves at once, which are the most in a token of a loader or a storer.
pub const WORD_BYTES: i64 = 64;
/// The levels of a [`Transfer`]'s loop nest.
pub const TRANSFER_LEVELS: usize = 8;

/// What one launch of a loader or a storer moves: stretches of equal length, whose starts follow a loop nest.
///
/// Each stretch is cut into tokens, of which the last may be short. A load may reach outside its buffer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transfer {
    /// The launches just before this one that run together with it. It does not wait for them.
    pub partners: u32,
    /// The bank of board memory that its buffer should lie in.
    pub bank: u32,
    /// Whether the pipe's reader keeps what it is sent. A first token then says, by not being zero, that the rest follow.
    /// They do unless the host knows that the reader has them.
    pub kept: bool,
    /// Which of the kernel's pipes it uses.
    pub pipe: u32,
    /// Whether each stretch goes down the pipe after that of the last.
    pub deals: bool,
    /// The bytes in a token.
    pub token_bytes: i64,
    /// The bytes in the buffer.
    pub buffer_bytes: i64,
    /// Where the first stretch starts, in bytes.
    pub start: i64,
    /// The bytes in each stretch.
    pub length: i64,
    /// For each level, outermost first: its positions, and its stride in bytes.
    pub levels: Vec<(i64, i64)>,
}

impl Transfer {
    /// How many [`scalars`](Self::scalars) there are.
    pub const SCALARS: usize = 9 + 2 * TRANSFER_LEVELS;

    /// The scalars of its launch: the fields in order, with the buffer's size in words. The levels follow as the last
    /// position of each, and then what the start gains when each steps.
    pub fn scalars(&self) -> Vec<u32> {
        let levels = [vec![(1, 0); TRANSFER_LEVELS - self.levels.len()], self.levels.clone()].concat();
        let rewound = |level: usize| levels[level + 1..].iter().map(|(size, stride)| (size - 1) * stride).sum::<i64>();
        let words = (self.buffer_bytes + WORD_BYTES - 1) / WORD_BYTES;
        let sizes = [self.token_bytes, words, self.start, self.length].into_iter();
        let nest = levels.iter().map(|level| level.0 - 1).chain((0..levels.len()).map(|at| levels[at].1 - rewound(at)));
        let header = [self.partners, self.bank, self.kept.into(), self.pipe, self.deals.into()];
        header.into_iter().chain(sizes.chain(nest).map(|value| value as u32)).collect()
    }
}

/// The estimates for one kernel, over one call of the model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KernelEstimate {
    /// The name of its function.
    pub name: String,
    /// What it takes of the chip. It is unknown for a user's block.
    pub resources: Option<Resources>,
    /// The initiation interval of its loop.
    pub interval: u32,
    /// How often it is launched.
    pub launches: u64,
    /// The cycles in which its loop works, without waits.
    pub cycles: u64,
    /// The bytes that it moves to and from board memory.
    pub bytes: u64,
    /// The bank of board memory that each of its buffers is wired to. Empty if all are spread over all banks.
    pub banks: Vec<u32>,
    /// How many banks, from that one on, each of its buffers may lie in. Empty if each has just the one.
    #[serde(default)]
    pub bank_counts: Vec<u32>,
    /// The super logic region that it is pinned to, if any.
    #[serde(default)]
    pub region: Option<u32>,
    /// The lines of the model that it computes.
    pub sources: Vec<String>,
}

/// The estimates for launches that run together, over one call of the model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SectionEstimate {
    /// The line of the model that its slowest kernel works for.
    pub source: String,
    /// All that it takes.
    pub cycles: u64,
    /// Those that its kernels need.
    pub working_cycles: u64,
    /// Those that its busiest bank of memory needs meanwhile.
    pub memory_cycles: u64,
    /// Those of its first loads and last stores, which nothing overlaps.
    pub exposed_cycles: u64,
}

/// What was built for an FPGA: the module's `device.design` attribute. Every figure is an estimate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// How the model is laid out.
    pub architecture: Architecture,
    /// The kernels on the chip.
    pub kernels: Vec<KernelEstimate>,
    /// The pipes, by their number.
    pub pipes: Vec<Pipe>,
    /// Where a call's time goes, in order.
    #[serde(default)]
    pub sections: Vec<SectionEstimate>,
    /// What the kernels and pipes take together.
    pub resources: Resources,
    /// The bytes in the fullest bank of board memory, or in all of it where buffers are spread over the banks.
    pub memory_bytes: u64,
    /// The bytes of weights that stay on chip. Only a call with new ones loads them, and no estimate counts that.
    #[serde(default)]
    pub kept_bytes: u64,
    /// The cycles of one call, with the waits for memory, pipes and launches.
    pub cycles: u64,
    /// The calls a second, one after another.
    pub frames_per_second: f64,
    /// The samples in a call: the size of the batch.
    #[serde(default)]
    pub samples: u64,
    /// The samples a second.
    #[serde(default)]
    pub samples_per_second: f64,
    /// The kernel, or the memory, that takes the most of that time.
    pub bottleneck: String,
    /// For an unrolled design, the cycles from a sample's entering the network to its result's leaving it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latency: Option<u64>,
    /// The rows and columns of the engine's array, if it has one.
    pub array: Option<[i64; 2]>,
    /// The cores that the array's columns are shared among.
    #[serde(default)]
    pub cores: u32,
    /// The share of the array's multiply-adds in a call that the model needs.
    pub utilisation: Option<f64>,
}

impl Module {
    /// The FPGA design that it holds, if any.
    pub fn design(self) -> Option<Design> {
        self.op().read("device.design")
    }

    /// Records its FPGA design.
    pub fn set_design(self, design: &Design) {
        self.op().set_attr("device.design", Attr::encode(design));
    }
}
