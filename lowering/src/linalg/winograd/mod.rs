//! Rewrites an f32 convolution with stride 1 as Winograd's minimal filtering, where the cost model says that it pays.
//!
//! The image and the filter are transformed, multiplied as a batch of matrices, and transformed back. Each
//! transform is an elementwise generic marked [`Mark::Tile`]: the elements of one tile share their loads and sums, which
//! a schedule gets by computing them together. Whatever followed the convolution follows the last transform.

mod cost;
mod transform;

use cost::{Costs, Shape};
use tensorc_dialects::ir::AffineExpr::{self, Constant, FloorDiv, Loop};
use tensorc_dialects::linalg::map_of;
use tensorc_dialects::{Arith, Attr, Builder, Element, Family, Mark, Module, Number, Result, Value};
use transform::{Matrix, Transform};

use super::contraction::Contraction;
use super::ops::{Operand, Tensors};
use super::weights::WeightAnalysis;
use crate::index::{Atom, Index};
use crate::integers::ceil_div;
use crate::{Choice, Options};

/// The sizes of transformed tile to try, along each axis: 6 gives F(4, 3) and F(2, 5), and 4 gives F(2, 3). More would round too much in f32.
const TILE_SIZES: [i64; 2] = [6, 4];
/// Winograd must be estimated at no more than this share of the direct time, since the estimate is rough and it rounds more.
const MOST_RELATIVE_TIME: f64 = 0.9;

pub fn run(module: Module) -> Result<()> {
    let (target, options) = (module.target()?, Options::of(module));
    // Rounding the transformed values to 16 bits would lose too much.
    let rounds = options.precision.is_some()
        || (options.tf32 && target.has_matrices_of(Element::F16) && !target.has_matrices_of(Element::F32));
    if target.family == Family::Fpga || rounds || options.exact {
        return Ok(());
    }
    let (costs, mut weights) = (Costs::of(&target), WeightAnalysis::default());
    super::rewrite_by_choice(module, Choice::Winograd, |b, _, kind| {
        let Some(conv) = kind.as_reduction().and_then(Contraction::of).and_then(Convolution::of) else {
            return Ok(None);
        };
        let filter_is_weight = weights.is_weight(conv.contraction.rhs.0);
        let time = |transforms: &[Transform; 2]| costs.time(&conv.shape(transforms, filter_is_weight));
        let candidates = TILE_SIZES
            .into_iter()
            .filter_map(|size| Some([Transform::new(conv.taps(0), size)?, Transform::new(conv.taps(1), size)?]));
        let best = candidates.min_by(|a, b| time(a).total_cmp(&time(b)));
        let best = best.filter(|transforms| time(transforms) < MOST_RELATIVE_TIME * conv.multiply_adds());
        best.map(|transforms| Ok(vec![conv.rewrite(b, &transforms)?])).transpose()
    })
}

/// A convolution over two axes, by the positions of its loops.
struct Convolution {
    contraction: Contraction,
    /// Over the batch. A loop of one step is absent, here and in `window`.
    image: Option<usize>,
    /// Down and across the result.
    space: [usize; 2],
    /// Down and across the filter.
    window: [Option<usize>; 2],
    /// The axes of the left operand that `space` runs along.
    axes: [usize; 2],
    /// Over the input's channels, and over the result's.
    channel: usize,
    output: usize,
}

impl Convolution {
    /// Matches a contraction whose left operand is read at `space + window` along two axes, which is stride 1 with no
    /// dilation, and whose only other loops are the batch and the channels.
    fn of(contraction: Contraction) -> Option<Self> {
        let (image, space) = match contraction.m[..] {
            [y, x] => (None, [y, x]),
            [image, y, x] => (Some(image), [y, x]),
            _ => return None,
        };
        let index = Index::apply(&contraction.lhs.1, &Index::variables(&contraction.generic.sizes));
        let along = |position: usize| {
            let axis = index.iter().position(|at| at.stride(position) == Some(1) && at.constant() == 0)?;
            match index[axis].terms() {
                [_] => Some((axis, None)),
                [_, (Atom::Variable { id, .. }, 1)] if contraction.k.contains(id) => Some((axis, Some(*id))),
                _ => None,
            }
        };
        let [(y_axis, y_window), (x_axis, x_window)] = [along(space[0])?, along(space[1])?];
        let window = [y_window, x_window];
        let channels: Vec<usize> =
            contraction.k.iter().copied().filter(|&position| !window.contains(&Some(position))).collect();
        let is_f32 = contraction.generic.op.result().element() == Element::F32
            && [&contraction.lhs, &contraction.rhs]
                .iter()
                .all(|operand| contraction.source(operand).base.element() == Element::F32);
        let (&[channel], &[output]) = (&channels[..], &contraction.n[..]) else { return None };
        let suits = is_f32
            && !contraction.generic.op.has(Mark::Highest)
            && contraction.batch.is_empty()
            && window != [None; 2]
            && index.iter().filter(|at| at.terms().len() > 1).count() == window.iter().flatten().count();
        suits.then_some(Self { contraction, image, space, window, axes: [y_axis, x_axis], channel, output })
    }

    fn size(&self, position: impl Into<Option<usize>>) -> i64 {
        position.into().map_or(1, |position| self.contraction.generic.sizes[position])
    }

    fn taps(&self, axis: usize) -> i64 {
        self.size(self.window[axis])
    }

    fn tiles(&self, transforms: &[Transform; 2]) -> [i64; 2] {
        [0, 1].map(|axis| ceil_div(self.size(self.space[axis]), transforms[axis].outputs))
    }

    fn shape(&self, transforms: &[Transform; 2], filter_is_weight: bool) -> Shape {
        Shape {
            tile_elements: transforms[0].size() * transforms[1].size(),
            tiles: self.size(self.image) * self.tiles(transforms).iter().product::<i64>(),
            input_channels: self.size(self.channel),
            output_channels: self.size(self.output),
            filter_is_weight,
        }
    }

    /// The work of the direct convolution.
    fn multiply_adds(&self) -> f64 {
        self.contraction.generic.sizes.iter().map(|&size| size as f64).product()
    }

    /// An operand's map with some loops replaced, and the rest at 0.
    fn read(&self, (tensor, map): &Operand, loops: &[(Option<usize>, AffineExpr)]) -> Operand {
        let find = |position: usize| {
            loops.iter().find(|(own, _)| *own == Some(position)).map_or(Constant(0), |(_, expr)| expr.clone())
        };
        let all: Vec<AffineExpr> = (0..self.contraction.generic.sizes.len()).map(find).collect();
        (*tensor, map.iter().map(|expr| expr.substitute(&all)).collect())
    }

    /// Lavin and Gray's `Aᵀ [(G g Gᵀ) ⊙ (Bᵀ d B)] A`, summed over the channels, for each tile `d` of the image.
    /// The two axes of a transformed tile go in front, where they are the batch of the products.
    fn rewrite(&self, b: &Builder, transforms: &[Transform; 2]) -> Result<Value> {
        let ([rows, columns], [down, across]) = (transforms.map(|transform| transform.size()), self.tiles(transforms));
        let (images, inputs, outputs) = (self.size(self.image), self.size(self.channel), self.size(self.output));
        let step = transforms.map(|transform| transform.outputs);
        // The image is padded to whole tiles.
        let mut high = vec![0; self.contraction.lhs.0.rank()];
        (0..2).for_each(|axis| high[self.axes[axis]] = [down, across][axis] * step[axis] - self.size(self.space[axis]));
        let image = (
            b.padded(self.contraction.lhs.0, &vec![0; high.len()], &high, Number::int(Element::F32, 0)),
            self.contraction.lhs.1.clone(),
        );
        // The loops of the transformed image are: row and column in a tile, image, tile down, tile across, channel.
        let pixel = |y: i64, x: i64| {
            let space = [
                (Some(self.space[0]), Loop(3) * step[0] + Constant(y)),
                (Some(self.space[1]), Loop(4) * step[1] + Constant(x)),
            ];
            self.read(&image, &[&space[..], &[(self.image, Loop(2)), (Some(self.channel), Loop(5))]].concat())
        };
        // Those of the transformed filter: row and column in a tile, input channel, output channel.
        let tap = |y: i64, x: i64| {
            self.read(
                &self.contraction.rhs,
                &[
                    (self.window[0], Constant(y)),
                    (self.window[1], Constant(x)),
                    (Some(self.channel), Loop(2)),
                    (Some(self.output), Loop(3)),
                ],
            )
        };
        let forward = TileTransform { b, transforms, loops: [0, 1], tile: [rows, columns] };
        let image =
            forward.apply(Transform::input, &[rows, columns, images, down, across, inputs], [rows, columns], pixel)?;
        let filter =
            forward.apply(Transform::filter, &[rows, columns, inputs, outputs], [self.taps(0), self.taps(1)], tap)?;

        let sizes = [rows, columns, images, down, across, outputs, inputs];
        let products = b.contraction(&sizes, 6, (image, map_of([0, 1, 2, 3, 4, 6])), (filter, map_of([0, 1, 6, 5])))?;

        let tile = |axis: usize| FloorDiv(Loop(self.space[axis]).into(), step[axis]);
        let product = |y: i64, x: i64| {
            (
                products,
                vec![
                    Constant(y),
                    Constant(x),
                    self.image.map_or(Constant(0), Loop),
                    tile(0),
                    tile(1),
                    Loop(self.output),
                ],
            )
        };
        let back = TileTransform { b, transforms, loops: self.space, tile: step };
        back.apply(Transform::output, &self.contraction.generic.op.result().shape(), [rows, columns], product)
    }
}

/// A transform along both axes, whose results lie in tiles along two loops.
struct TileTransform<'a> {
    b: &'a Builder,
    transforms: &'a [Transform; 2],
    loops: [usize; 2],
    tile: [i64; 2],
}

impl TileTransform<'_> {
    /// `read` gives each element of a block of the size `from`. The transform goes along each row of the block, and then
    /// down the column that those make. The position in the tile picks which output of each it is.
    fn apply(
        &self,
        matrix: Matrix,
        shape: &[i64],
        from: [i64; 2],
        read: impl Fn(i64, i64) -> Operand,
    ) -> Result<Value> {
        let b = self.b;
        let block: Vec<Operand> = (0..from[0] * from[1]).map(|at| read(at / from[1], at % from[1])).collect();
        let result = b.pointwise(shape, Element::F32, &block, |block| {
            let [y, x] = [0, 1]
                .map(|axis| b.apply(Arith::RemUi, &[b.loop_position(self.loops[axis]), b.index(self.tile[axis])]));
            let column: Vec<Value> =
                block.chunks(from[1] as usize).map(|row| matrix(&self.transforms[1], b, row, x)).collect();
            Ok(matrix(&self.transforms[0], b, &column, y))
        })?;
        let mut tile = vec![1; shape.len()];
        (0..2).for_each(|axis| tile[self.loops[axis]] = self.tile[axis]);
        result.producer().into_iter().for_each(|op| op.mark_with(Mark::Tile, Attr::ints(&tile)));
        Ok(result)
    }
}
