//! The *blocks* in which a mover takes its buffers on chip.
//!
//! A mover's nest is cut in two. All that the inner levels touch of a buffer is one block, which a port moves in long
//! stretches while the mover works on the block before. So reuse, halos, strides and transposes all happen on chip.

use tensorc_dialects::fpga::{TRANSFER_LEVELS, Transfer, WORD_BYTES};

use super::tiling::Level;
use crate::device::fpga::dma::stretch_cost;
use crate::integers::{ceil_div, gcd};

/// A load reads through a gap of up to this many bytes, as that costs less than another stretch.
const WIDEST_GAP: i64 = 2 * WORD_BYTES;

/// An offset with a stride for each loop, or for each level of a nest.
#[derive(Clone, Debug, PartialEq)]
pub struct Affine {
    pub base: i64,
    pub strides: Vec<i64>,
}

impl Affine {
    /// From loops to the levels of a nest that starts at these positions.
    pub fn over(&self, levels: &[Level], start: &[i64]) -> Self {
        let strides = levels.iter().map(|level| self.strides[level.position] * level.scale).collect();
        Self { base: self.base + start.iter().zip(&self.strides).map(|(at, by)| at * by).sum::<i64>(), strides }
    }
}

/// One way in which a layer reads or writes a buffer.
#[derive(Clone, PartialEq)]
pub struct Access {
    /// The position among the layer's buffers.
    pub buffer: usize,
    pub offset: Affine,
    pub element_bytes: i64,
    pub stores: bool,
}

/// What a mover does at once: `count` positions of a loop, of which a store has only `used` in all its words together.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub position: usize,
    pub count: i64,
    pub used: i64,
}

/// The elements in a token of a port.
pub fn token_lanes(element_bytes: i64, lanes: i64) -> i64 {
    lanes.min(WORD_BYTES / element_bytes)
}

/// How one access's block lies in board memory and on chip, where its stretches follow each other at a fixed pitch.
///
/// The RAM has a bank for each lane. Lanes that are not neighbours in memory each get stretches of their own, at a
/// pitch of one more than a multiple of the banks. That skew puts them in different banks.
pub struct Block {
    /// The levels outside it. With none, it is loaded once and stays.
    pub cut: usize,
    /// The elements in a stretch, and from the start of one on chip to that of the next.
    span: i64,
    pub pitch: i64,
    /// The positions and the stride of each level that leads from stretch to stretch, outermost first.
    steps: Vec<(i64, i64)>,
    /// The stride on chip of each of the nest's levels, and of the lanes.
    pub strides: Vec<i64>,
    pub lane_stride: i64,
    /// The tokens in a stretch.
    pub stretch_tokens: i64,
    /// What the start of every stretch is a multiple of, in bytes, if the first is aligned.
    alignment: i64,
    element_bytes: i64,
}

impl Block {
    /// `levels[cut..]` are inside it.
    pub fn new(access: &Access, levels: &[Level], cut: usize, lanes: Lanes) -> Self {
        let stride = |at: usize| access.offset.strides[levels[at].position] * levels[at].scale;
        let (lane, across) = (levels.len(), access.offset.strides[lanes.position]);
        // The words of a row only carry the lanes on, so the two are one dimension, which a store covers exactly.
        let words = (cut..lane)
            .rfind(|&at| at + 1 == lane && levels[at].position == lanes.position && levels[at].scale == lanes.count);
        let width = (lanes.count * words.map_or(1, |at| levels[at].size)).min(if access.stores {
            lanes.used
        } else {
            i64::MAX
        });
        let inner = (cut..lane).filter(|&at| Some(at) != words).map(|at| (at, levels[at].size, stride(at)));
        let mut dimensions: Vec<(usize, i64, i64)> = [(lane, width, across)]
            .into_iter()
            .chain(inner)
            .filter(|&(_, size, stride)| size > 1 && stride != 0)
            .collect();
        dimensions.sort_by_key(|&(_, _, stride)| stride.abs());

        // A stretch grows from the smallest stride up, while that leaves no gap.
        let (mut span, mut strides, mut apart) = (1, vec![0; lane + 1], Vec::new());
        for (at, size, stride) in dimensions {
            let adjoins = match access.stores {
                true => stride == span,
                false => stride > 0 && (stride - span) * access.element_bytes <= WIDEST_GAP,
            };
            if adjoins && (at != lane || stride == 1) {
                (span, strides[at]) = (span + (size - 1) * stride, stride);
            } else {
                apart.push((at, size, stride));
            }
        }
        apart.sort_by_key(|&(at, ..)| at != lane);
        let is_skewed = apart.first().is_some_and(|&(at, ..)| at == lane);
        let pitch = ceil_div(span, lanes.count) * lanes.count + i64::from(is_skewed);
        apart.iter().fold(pitch, |stride, &(at, size, _)| {
            strides[at] = stride;
            stride * size
        });
        let lane_stride = if width == 1 { 1 } else { strides[lane] };
        words.into_iter().for_each(|at| strides[at] = lane_stride * lanes.count);
        strides.truncate(lane);

        let steps: Vec<(i64, i64)> = apart.into_iter().rev().map(|(_, size, stride)| (size, stride)).collect();
        let alignment = (0..cut).map(stride).chain(steps.iter().map(|step| step.1)).fold(access.offset.base, gcd);
        let (element_bytes, stretch_tokens) =
            (access.element_bytes, ceil_div(span, token_lanes(access.element_bytes, lanes.count)));
        Self {
            cut,
            span,
            pitch,
            steps,
            strides,
            lane_stride,
            stretch_tokens,
            alignment: alignment * element_bytes,
            element_bytes,
        }
    }

    fn stretches(&self) -> i64 {
        self.steps.iter().map(|step| step.0).product()
    }

    /// The elements that it takes on chip.
    pub fn room(&self) -> i64 {
        self.stretches() * self.pitch
    }

    pub fn tokens(&self) -> i64 {
        self.stretches() * self.stretch_tokens
    }

    /// The bytes that a bank could move in the time that it takes.
    pub fn cost(&self) -> i64 {
        self.stretches() * stretch_cost(self.span * self.element_bytes, self.alignment)
    }

    /// What moves all the blocks of a nest that starts at these positions. None if it has too many levels.
    pub fn transfer(&self, access: &Access, levels: &[Level], start: &[i64]) -> Option<Transfer> {
        let outer = &levels[..self.cut];
        let Affine { base, strides } = access.offset.over(outer, start);
        let all = outer.iter().map(|level| level.size).zip(strides).chain(self.steps.iter().copied());
        let mut levels: Vec<(i64, i64)> = Vec::new();
        for (size, stride) in
            all.filter(|&(size, _)| size > 1).map(|(size, stride)| (size, stride * self.element_bytes))
        {
            match levels.last_mut() {
                Some(last) if last.1 == size * stride => *last = (last.0 * size, stride),
                _ => levels.push((size, stride)),
            }
        }
        // Stretches of whole tokens that adjoin are one.
        let mut length = self.span * self.element_bytes;
        if let Some((size, _)) = levels.pop_if(|last| last.1 == length && length % WORD_BYTES == 0) {
            length *= size;
        }
        let start = base * self.element_bytes;
        (levels.len() <= TRANSFER_LEVELS).then(|| Transfer { start, length, levels, ..Transfer::default() })
    }
}
