//! A GPU, as data: the figures that schedules are ranked by. `gpus/` has a description for each vendor's family.
//!
//! A description decides speed alone. What a kernel may use is the target's [`Limits`](crate::Limits) and features, so a
//! bundle runs on any GPU of its target, whichever description it was compiled for.

use std::sync::LazyLock;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::{Element, Result, ensure};

const DESCRIPTIONS: [(&str, &str); 5] = [
    ("nvidia", include_str!("gpus/nvidia.json")),
    ("apple", include_str!("gpus/apple.json")),
    ("amd", include_str!("gpus/amd.json")),
    ("intel", include_str!("gpus/intel.json")),
    ("mobile", include_str!("gpus/mobile.json")),
];

/// Each lane needs this many threads to cover the latency of its own arithmetic, which takes about four cycles.
const THREADS_PER_LANE: i64 = 4;

/// One GPU that stands for its family.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gpu {
    /// For messages only.
    pub name: String,
    /// The units that each run whole workgroups: NVIDIA's SMs, AMD's WGPs, Intel's Xe-cores.
    pub cores: i64,
    /// The f32 multiply-adds that a core starts in a cycle.
    pub lanes: i64,
    /// The 32-bit registers that the resident workgroups of a core share.
    pub registers: i64,
    /// The 32-bit registers that one thread can have before it spills.
    pub thread_registers: i64,
    /// The workgroup memory that the resident workgroups of a core share.
    pub shared_bytes: i64,
    /// The sizes that a driver may give a subgroup, the usual one first.
    pub subgroup_sizes: Vec<i64>,
    /// What its matrix units multiply in one instruction.
    pub matrix_shapes: Vec<MatrixShape>,
    /// If each thread is known to hold two neighbours in each 8×8 part of a tile: the two bits in which the numbers of a
    /// row's four threads differ. A kernel tests that before it relies on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tile_row_lanes: Option<i64>,
    /// The size of the last-level cache.
    pub cache_bytes: i64,
    /// The clock of the cores, whose cycles all costs are counted in.
    pub clock_mhz: f64,
    /// The peak bandwidth of memory.
    pub memory_gb_per_second: f64,
    /// What one more dispatch costs, with the barrier before it.
    pub launch_cycles: f64,
    /// The constants of the cost models. A description that has none takes NVIDIA's.
    #[serde(default = "Costs::measured")]
    pub costs: Costs,
    /// For those who read the file: the GPU that it is modelled on, and where its figures come from.
    #[serde(default, skip_serializing)]
    model: IgnoredAny,
    #[serde(default, skip_serializing)]
    sources: IgnoredAny,
}

/// A matrix multiply-accumulate (MMA) that a subgroup does together: m×k by k×n, added to m×n.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct MatrixShape {
    pub m: i64,
    pub n: i64,
    pub k: i64,
    /// The element of both factors.
    pub operand: Element,
    /// The element of the accumulator.
    pub sum: Element,
}

impl MatrixShape {
    /// Those that a [feature](crate::Feature::matrix_unit) promises, and so all that a kernel may hold.
    pub const PROMISED: [Self; 5] = [
        Self::cube(16, Element::F16),
        Self::cube(8, Element::F16),
        Self::cube(8, Element::F32),
        Self::cube(16, Element::BF16),
        Self { m: 16, n: 16, k: 32, operand: Element::I8, sum: Element::I32 },
    ];

    const fn cube(side: i64, operand: Element) -> Self {
        Self { m: side, n: side, k: side, operand, sum: Element::F32 }
    }

    /// Whether an MMA of this shape is a whole number of the other's.
    pub fn is_made_of(self, part: Self) -> bool {
        (self.operand, self.sum) == (part.operand, part.sum)
            && [self.m % part.m, self.n % part.n, self.k % part.k] == [0; 3]
    }
}

/// The constants that no data sheet has. `bench/fit_gpu.py` fits those of tiled products to measured times.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    /// The instructions to read an element of the left operand from workgroup memory.
    pub lhs_read: f64,
    /// The same for the right operand, of which a subgroup reads more distinct vectors.
    pub rhs_read: f64,
    /// The instructions to bring an element from global into workgroup memory, with its address.
    pub tile_load: f64,
    /// The cycles until a load from global memory arrives.
    pub load_latency: f64,
    /// The cycles for each instruction of a thread that has a core to itself.
    pub instruction_latency: f64,
    /// The further cycles that each k-tile takes, for its barriers and its way through workgroup memory.
    pub barrier_latency: f64,
    /// The cycles to finish and store each of a thread's results.
    pub epilogue: f64,
    /// The registers that a thread takes for addresses and counters.
    pub spare_registers: i64,
    /// Loading an element of a tile takes as long as this many multiply-adds on matrix units.
    pub matrix_tile_load: f64,
    /// The share of the peak bandwidth that kernels reach.
    pub bandwidth_share: f64,
}

impl Costs {
    fn measured() -> Self {
        Gpu::measured().costs
    }
}

impl Gpu {
    /// NVIDIA's, the one description that is fitted to measurements.
    pub fn measured() -> &'static Self {
        static NVIDIA: LazyLock<Gpu> = LazyLock::new(|| Gpu::read("nvidia").expect("it is built in"));
        &NVIDIA
    }

    /// The built-in description of this name, or the one in the file of this path.
    pub fn read(name: &str) -> Result<Self> {
        crate::read_description("GPU", &DESCRIPTIONS, name)
    }

    /// Refuses figures that the cost models would divide by zero or overflow on.
    pub(crate) fn check(&self) -> Result<()> {
        let sides = self.matrix_shapes.iter().flat_map(|shape| [shape.m, shape.n, shape.k]);
        let counts = [
            ("cores", self.cores, 20),
            ("lanes", self.lanes, 20),
            ("registers", self.registers, 40),
            ("thread_registers", self.thread_registers, 20),
            ("shared_bytes", self.shared_bytes, 40),
            ("cache_bytes", self.cache_bytes, 40),
            ("spare_registers", self.costs.spare_registers, 20),
        ];
        for (field, count, bits) in counts.into_iter().chain(sides.map(|side| ("matrix_shapes", side, 10))) {
            ensure!((1..=1 << bits).contains(&count), "a GPU's `{field}` must be from 1 to 2^{bits}, not {count}");
        }
        let rates = [
            ("clock_mhz", self.clock_mhz),
            ("memory_gb_per_second", self.memory_gb_per_second),
            ("bandwidth_share", self.costs.bandwidth_share),
        ];
        for (field, rate) in rates {
            ensure!(rate > 0.0, "a GPU's `{field}` must be positive, not {rate}");
        }
        ensure!(
            matches!(self.tile_row_lanes, None | Some(3 | 5 | 9 | 17)),
            "a GPU's `tile_row_lanes` must be 3, 5, 9 or 17"
        );
        let is_size = |size: &i64| [1, 2, 4, 8, 16, 32, 64, 128].contains(size);
        ensure!(
            !self.subgroup_sizes.is_empty() && self.subgroup_sizes.iter().all(is_size),
            "a GPU's `subgroup_sizes` must list powers of two up to 128"
        );
        Ok(())
    }

    /// The usual size of a subgroup. A schedule may suit it, but must be right at any other.
    pub fn subgroup_size(&self) -> i64 {
        self.subgroup_sizes[0]
    }

    /// The threads that keep every core busy, to the nearest power of two.
    pub fn saturating_threads(&self) -> i64 {
        1 << (self.cores * self.lanes * THREADS_PER_LANE * 3 / 2).ilog2()
    }

    /// The f32 multiply-adds of all cores in a cycle.
    pub fn multiply_adds_per_cycle(&self) -> f64 {
        (self.cores * self.lanes) as f64
    }

    /// The bytes that kernels move to or from memory in a cycle.
    pub fn bytes_per_cycle(&self) -> f64 {
        self.costs.bandwidth_share * self.memory_gb_per_second * 1e3 / self.clock_mhz
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_sound_and_names_its_sources() {
        for (name, text) in DESCRIPTIONS {
            let gpu = Gpu::read(name).unwrap();
            gpu.check().unwrap();
            assert_eq!(gpu.name, name);
            let json: serde_json::Map<String, serde_json::Value> = serde_json::from_str(text).unwrap();
            let sourced: Vec<&str> =
                json["sources"].as_object().unwrap().keys().flat_map(|fields| fields.split(", ")).collect();
            for field in json.keys().filter(|field| !["name", "model", "sources"].contains(&field.as_str())) {
                assert!(sourced.contains(&field.as_str()), "{name} does not say where `{field}` is from");
            }
        }
    }
}
