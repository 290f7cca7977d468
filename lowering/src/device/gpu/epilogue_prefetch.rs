//! Starts the loads of an epilogue that runs as a loop, such as those of a residual, before the turn that needs them.
//!
//! A driver moves a load down to its first use, past barriers and into branches, so that a thread waits for each in turn.
//! It cannot move one from the end of a turn into the next.

use tensorc_dialects::Value;

use crate::device::element::Elements;
use crate::index::Index;

/// The positions of the kernel's loops at which a thread finishes a vector, in one turn.
type Positions<'a> = dyn Fn(&Index) -> Vec<Vec<Index>> + 'a;

pub struct Prefetch<'a> {
    e: &'a Elements<'a>,
    positions: &'a Positions<'a>,
    /// The arguments that the epilogue reads, with their offsets in terms of the loops. The first are as large as the
    /// result, and so come from memory. The others, such as biases, come from the cache.
    streamed: Vec<(Value, &'a Index)>,
    cached: Vec<(Value, &'a Index)>,
}

impl<'a> Prefetch<'a> {
    pub fn new(e: &'a Elements<'a>, turns: i64, positions: &'a Positions<'a>) -> Self {
        let reads = e.work.footprint.accesses.iter().filter_map(|(tensor, offset)| Some((*tensor, offset.as_ref()?)));
        let reads = reads.filter(|(tensor, offset)| tensor.producer().is_none() && !e.work.varies_in_reduction(offset));
        // What is one vector in any turn has one type in all of them.
        let in_any_turn = positions(&Index::variable(usize::MAX, turns));
        let (streamed, cached) = reads.partition(|(tensor, offset)| {
            tensor.count() >= e.work.root.result().count()
                && tensor.element().is_float()
                && in_any_turn.iter().all(|loops| e.is_contiguous(&offset.substitute(loops)))
        });
        Self { e, positions, streamed, cached }
    }

    fn offsets(&self, reads: &[(Value, &Index)], turn: &Index) -> Vec<(Value, Index)> {
        let at = |loops: &[Index]| reads.iter().map(|(tensor, offset)| (*tensor, offset.substitute(loops))).collect();
        (self.positions)(turn).iter().flat_map(|loops| -> Vec<_> { at(loops) }).collect()
    }

    fn load_all(&self, reads: &[(Value, &Index)], turn: &Index) -> Vec<Value> {
        let load = |(tensor, offset): (Value, Index)| self.e.load(self.e.buffers[tensor.position()], &offset);
        self.offsets(reads, turn).into_iter().map(load).collect()
    }

    /// What the loop must carry into a turn.
    pub fn load(&self, turn: &Index) -> Vec<Value> {
        self.load_all(&self.streamed, turn)
    }

    /// At the start of a turn: lets the epilogue use what was carried, and starts its other loads.
    pub fn supply(&self, turn: &Index, carried: &[Value]) {
        for ((tensor, offset), &value) in self.offsets(&self.streamed, turn).into_iter().zip(carried) {
            self.e.give_loaded(tensor, offset, value);
        }
        self.load_all(&self.cached, turn);
    }
}
