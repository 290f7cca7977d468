//! A contraction's loops, reshaped to suit the array.

use crate::device::addressing::Bound;
use crate::device::fpga::dataflow::nest::Nest;
use crate::device::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;

/// Each takes a slot, and so a port.
const MOST_SEGMENTS: i64 = 3;

/// A range of positions of the last loop of k, which are rows of the array.
pub struct Segment {
    /// Each of the contraction's own loops, in terms of ours.
    pub roots: Vec<Index>,
    /// What holds just for the positions that belong to it.
    pub bounds: Vec<Bound>,
}

/// Loops along which every offset is affine, each in one of a contraction's roles. The array's rows go along the last
/// of `k`, and its columns along the last of `n`.
pub struct Loops {
    pub sizes: Vec<i64>,
    pub batch: Vec<usize>,
    pub m: Vec<usize>,
    pub n: Vec<usize>,
    pub k: Vec<usize>,
    /// There are several where the rows hold stretches that lie apart, as the lines of a small window do.
    pub segments: Vec<Segment>,
}

impl Loops {
    /// None if some offset stays uneven, or depends on data.
    pub fn of(work: &Work, contraction: &Contraction, rows: i64) -> Option<Self> {
        let reads = work.footprint.accesses.iter().map(|(_, offset)| offset.clone());
        let writes = work.outputs.iter().map(|output| Some(output.offset(&output.index)));
        let first = Some(contraction.source(&contraction.lhs).offset);
        let offsets: Vec<Index> = [first].into_iter().chain(reads).chain(writes).collect::<Option<_>>()?;
        let (Nest { sizes, .. }, roots) = Nest::of(work, &offsets);
        let role = |own: &[usize]| {
            (0..sizes.len()).filter(|&at| own.iter().any(|&it| roots[it].uses(|id| id == at))).collect()
        };
        let [batch, m, n, k] =
            [&contraction.batch, &contraction.m, &contraction.n, &contraction.k].map(|own| role(own));
        let is_affine = |loops: &Self| {
            loops.segments.iter().all(|it| offsets.iter().all(|offset| offset.substitute(&it.roots).divisions() == 0))
        };
        let segments = vec![Segment { roots, bounds: Vec::new() }];
        let loops = Some(Self { sizes, batch, m, n, k, segments }).filter(is_affine)?;
        let tiles = |loops: &Self| {
            loops.size(&loops.k) / loops.sizes[loops.row_loop()] * ceil_div(loops.sizes[loops.row_loop()], rows)
        };
        let better =
            |old: Self, new: Option<Self>| new.filter(|new| is_affine(new) && tiles(new) < tiles(&old)).unwrap_or(old);
        let merged = loops.merged();
        let loops = better(loops, merged);
        let segmented = loops.segmented(rows);
        Some(better(loops, segmented))
    }

    /// The same roles over other sizes, without the loops of k that are left with one step.
    fn with(&self, sizes: Vec<i64>, segments: Vec<Segment>) -> Self {
        let k = self.k.iter().copied().filter(|&at| sizes[at] > 1).collect();
        Self { sizes, batch: self.batch.clone(), m: self.m.clone(), n: self.n.clone(), k, segments }
    }

    /// The roots, given our loops in terms of others.
    fn roots(&self, own: &[Index]) -> Vec<Index> {
        self.segments[0].roots.iter().map(|root| root.substitute(own)).collect()
    }

    /// The last two loops of k as one. A convolution with few channels then fills the rows with a line of taps.
    fn merged(&self) -> Option<Self> {
        let [.., outer, inner] = self.k[..] else { return None };
        let mut sizes = self.sizes.clone();
        (sizes[outer], sizes[inner]) = (1, sizes[outer] * sizes[inner]);
        let mut own = Index::variables(&sizes);
        (own[outer], own[inner]) = (own[inner].quotient(self.sizes[inner]), own[inner].remainder(self.sizes[inner]));
        Some(self.with(sizes, vec![Segment { roots: self.roots(&own), bounds: Vec::new() }]))
    }

    /// Several positions of the loop before the last of k, side by side in the rows.
    fn segmented(&self, rows: i64) -> Option<Self> {
        let [.., outer, inner] = self.k[..] else { return None };
        let (lines, length) = (self.sizes[outer], self.sizes[inner]);
        let count = Some((rows / length).min(lines).min(MOST_SEGMENTS)).filter(|&count| count > 1)?;
        let mut sizes = self.sizes.clone();
        (sizes[outer], sizes[inner]) = (ceil_div(lines, count), count * length);
        let segment = |at: i64| {
            let mut own = Index::variables(&sizes);
            (own[outer], own[inner]) = (&own[outer] * count + at, &own[inner] + -at * length);
            Segment { roots: self.roots(&own), bounds: vec![(own[outer].clone(), lines), (own[inner].clone(), length)] }
        };
        let segments = (0..count).map(segment).collect();
        Some(self.with(sizes, segments))
    }

    pub fn size(&self, loops: &[usize]) -> i64 {
        loops.iter().map(|&position| self.sizes[position]).product()
    }

    pub fn row_loop(&self) -> usize {
        self.k[self.k.len() - 1]
    }

    pub fn column_loop(&self) -> usize {
        self.n[self.n.len() - 1]
    }
}
