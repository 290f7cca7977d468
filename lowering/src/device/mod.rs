//! From fused kernels to scheduled ones, and the host program that runs them.
//!
//! `host` bufferises each entry, `memory_plan` places its scratch buffers, and `schedule` replaces each kernel by its
//! variants. A schedule, in `cpu`, `gpu` or `plain`, decides which thread or task computes which element, and when. It is
//! built from these parts, which all families share:
//!
//! | module | job |
//! |---|---|
//! | `work` | The kernel's loops, and what a heuristic asks about it |
//! | `element` | Code for "this tensor at this index", through all fused operations |
//! | `addressing` | Loops, and loads and stores that are always in bounds |
//! | `reach` | Loops that stop at their run-time limits |
//! | `collapse`, `unroll_and_jam` | Loop transformations |
//! | `reduction` | The body of a kernel that has no register tiles |
//! | `scatter`, `attention` | What those operations need beyond the element builder |
//!
//! A `graph.phase` has the schedules of its algorithm instead: see `algorithms`.

mod addressing;
pub mod algorithms;
mod attention;
mod collapse;
mod concatenation;
pub mod cpu;
mod element;
pub mod fpga;
pub mod gpu;
pub mod host;
mod labels;
mod limited_copy;
pub mod loops;
pub mod memory_plan;
pub mod merge_similar_kernels;
mod plain;
mod reach;
mod reduction;
mod scatter;
pub mod schedule;
mod unroll_and_jam;
mod work;

use element::Elements;
use tensorc_dialects::Feature;

/// How many workgroups, or tasks, and threads a schedule's code is for.
struct Launch {
    groups: i64,
    threads: i64,
}

/// One way to run a kernel. Its fields are the parameters that a tuner varies, and it displays as its label.
trait Schedule: std::fmt::Display {
    /// Writes the kernel's body.
    fn emit(&self, e: &Elements) -> Launch;

    /// What a device needs to run it.
    fn needs(&self) -> Vec<Feature> {
        Vec::new()
    }
}
