//! The schedule that is right for any kernel: scalars, one position after another, and every sum in order.
//! It is the reference that the tuned ones are tested against.

use tensorc_dialects::{Family, Target};

use super::collapse::set_flat;
use super::element::Elements;
use super::reduction::{self, Position, Sequential};
use super::{Launch, Schedule};
use crate::index::Index;
use crate::integers::ceil_div;

/// The widest subgroup of any usual GPU, so that no lane idles.
const GPU_THREADS: u32 = 64;
/// Enough tasks for the cores of most CPUs.
const CPU_TASKS: i64 = 16;

pub struct Plain {
    threads: i64,
}

impl Plain {
    /// For a family whose workgroups have one thread.
    pub const SERIAL: Self = Self { threads: 1 };

    pub fn new(target: &Target) -> Self {
        match target.family {
            Family::Gpu => Self { threads: GPU_THREADS.min(target.limits.threads).into() },
            Family::Cpu | Family::Fpga => Self::SERIAL,
        }
    }
}

impl Schedule for Plain {
    fn emit(&self, e: &Elements) -> Launch {
        let (b, work) = (e.b, e.work);
        let loops = work.parallel_loops();
        let count = work.size(&loops);
        let at = |flat: Index| {
            let mut position = Position { bounds: vec![(flat.clone(), count)], ..Position::origin(work) };
            set_flat(&mut position.loops, &loops, work.sizes(), &flat);
            e.when_needed(&[e.is_needed(&loops, &flat, 1)], || {
                reduction::reduce_and_store(e, &[position], &Sequential { unrolled: 1 });
            });
        };
        let (groups, threads) = match e.family {
            Family::Gpu => (ceil_div(count, self.threads), self.threads),
            Family::Cpu => (count.min(CPU_TASKS), 1),
            Family::Fpga => (1, 1),
        };
        let group = if groups == 1 { Index::default() } else { e.variable(b.group_id(0), groups) };
        match e.family {
            Family::Gpu => at(group * threads + e.variable(b.thread_id(), threads)),
            _ => e.for_block_within(&group, ceil_div(count, groups), count, e.reach(&loops), |flat, _| at(flat)),
        }
        Launch { groups, threads }
    }
}
