//! Sliding windows: pooling, running totals, and the gradient of max pooling.

use tensorc_dialects::graph::Graph;
use tensorc_dialects::{DType, Error, Function, Result, ensure};

use crate::tensor::axes::Axes;
use crate::tensor::{Size, Tensor};

/// How a window slides. Each list has an entry for each axis that it slides along.
#[derive(Clone)]
pub(crate) struct Window {
    pub sizes: Vec<i64>,
    pub strides: Vec<i64>,
    pub low: Vec<i64>,
    pub high: Vec<i64>,
    /// The distance between the input's elements.
    pub base_dilations: Vec<i64>,
    /// The distance between the window's elements.
    pub dilations: Vec<i64>,
}

impl Window {
    fn pad<'b>(&self, x: Tensor<'b>, fill: Tensor<'b>) -> Result<Tensor<'b>> {
        x.pad(fill, &self.low, &self.high, &self.base_dilations.iter().map(|gap| gap - 1).collect::<Vec<_>>())
    }

    /// Whether it takes each element as it is along an axis.
    fn ignores(&self, axis: usize) -> bool {
        [self.sizes[axis], self.strides[axis], self.base_dilations[axis]] == [1; 3]
            && [self.low[axis], self.high[axis]] == [0; 2]
    }

    /// The windows along an axis of that length, if they have a stride and a dilation of 1.
    fn places(&self, axis: usize, length: i64) -> i64 {
        (length - 1) * self.base_dilations[axis] + self.low[axis] + self.high[axis] + 2 - self.sizes[axis]
    }

    /// Whether the input is dilated along an axis, by a divisor of the window's size. Every window then holds equally many elements.
    fn is_multiple_of_dilation(&self, axis: usize, x: Tensor<'_>) -> bool {
        let (gap, length) = (self.base_dilations[axis], x.sizes()[axis].fixed());
        (gap > 1 && self.sizes[axis] % gap == 0 && [self.strides[axis], self.dilations[axis]] == [1; 2])
            && length.is_some_and(|length| length > 0 && self.places(axis, length) > 0)
    }

    /// JAX spreads a pool's gradient with a pad of its own. This is that pad's operand, and the window that spreads it.
    fn absorbing_pad<'b>(&self, x: Tensor<'b>, initial: Tensor<'b>) -> Option<(Tensor<'b>, Self)> {
        let pad = x.parts.re.producer().filter(|_| !x.is_bounded() && !x.is_complex())?;
        let Graph::Pad { low, high, interior } = Graph::of(pad)? else { return None };
        let is_plain =
            self.low.iter().chain(&self.high).all(|&it| it == 0) && self.base_dilations.iter().all(|&it| it == 1);
        let window = Self { low, high, base_dilations: interior.iter().map(|gap| gap + 1).collect(), ..self.clone() };
        let source = x.w.unflatten(&[x.dtype()], &[pad.operand(0)])[0];
        let pays = (0..interior.len()).any(|axis| window.is_multiple_of_dilation(axis, source));
        (is_plain && pays && pad.operand(1).as_number()? == initial.parts.re.as_number()?).then_some((source, window))
    }

    /// The axis along which it takes every prefix or, if the flag is set, every suffix.
    fn running(&self, shape: &[i64]) -> Option<(usize, bool)> {
        let [axis] = (0..shape.len()).filter(|&axis| !self.ignores(axis)).collect::<Vec<_>>()[..] else { return None };
        let dense = [self.strides[axis], self.base_dilations[axis], self.dilations[axis]] == [1; 3];
        let (padding, rest) = ([self.low[axis], self.high[axis]], self.sizes[axis] - 1);
        let runs = dense && self.sizes[axis] >= shape[axis] && (padding == [rest, 0] || padding == [0, rest]);
        runs.then_some((axis, padding[0] == 0))
    }
}

/// Folds each window. Padding holds the initial values.
pub(crate) fn reduce<'b>(
    inputs: &[Tensor<'b>],
    initial: &[Tensor<'b>],
    window: &Window,
    combiner: Function,
) -> Result<Vec<Tensor<'b>>> {
    let w = inputs[0].w;
    // A cumulative sum comes as a window as wide as its axis, which would take quadratic time.
    if let Some((axis, backwards)) = window.running(&inputs[0].at_bounds().shape())
        && starts_from_identity(initial, combiner)?
    {
        return running(inputs, initial, axis, backwards, combiner);
    }
    if let ([x], [fill]) = (inputs, initial)
        && let Some((x, window)) = window.absorbing_pad(*x, *fill)
    {
        return reduce(&[x], initial, &window, combiner);
    }
    if let Some(axis) = (0..window.sizes.len()).find(|&axis| window.is_multiple_of_dilation(axis, inputs[0]))
        && starts_from_identity(initial, combiner)?
    {
        return without_gaps(inputs, initial, window, axis, combiner);
    }
    let padded = inputs.iter().zip(initial).map(|(&x, &fill)| window.pad(x, fill)).collect::<Result<Vec<_>>>()?;
    let Window { sizes, strides, dilations, .. } = window.clone();
    let pool = Graph::ReduceWindow { window: sizes, strides, dilations, combiner: w.declare("combine", combiner)? };
    w.combine(&pool, &padded, initial)
}

/// The same where most of each window is gaps, as in the gradient of an average pool. The windows from one element to the
/// next all hold the same elements, so one of them is folded, and repeated.
fn without_gaps<'b>(
    inputs: &[Tensor<'b>],
    identities: &[Tensor<'b>],
    window: &Window,
    axis: usize,
    combiner: Function,
) -> Result<Vec<Tensor<'b>>> {
    let (gap, length) = (window.base_dilations[axis], inputs[0].sizes()[axis].most());
    // The first element in the window at a place is `(place + shift) / gap`, rounded down.
    let (places, shift) = (window.places(axis, length), gap - 1 - window.low[axis]);
    let [first, last] = [0, places - 1].map(|place| (place + shift).div_euclid(gap));
    let mut dense = window.clone();
    (dense.sizes[axis], dense.base_dilations[axis]) = (window.sizes[axis] / gap, 1);
    (dense.low[axis], dense.high[axis]) = (-first, last + dense.sizes[axis] - length);
    let spread = |x: Tensor<'b>| x.repeat_each(axis, gap)?.narrow(axis, shift.rem_euclid(gap), places);
    reduce(inputs, identities, &dense, combiner)?.into_iter().map(spread).collect()
}

/// Folds each prefix along an axis, or else each suffix.
pub(crate) fn running<'b>(
    inputs: &[Tensor<'b>],
    identities: &[Tensor<'b>],
    axis: usize,
    backwards: bool,
    combiner: Function,
) -> Result<Vec<Tensor<'b>>> {
    let flip = |tensors: &[Tensor<'b>]| -> Result<Vec<_>> {
        tensors.iter().map(|&x| if backwards { x.reverse(&[axis]) } else { Ok(x) }).collect()
    };
    let scan = Graph::Scan { axis, combiner: inputs[0].w.declare("combine", combiner)? };
    flip(&inputs[0].w.combine(&scan, &flip(inputs)?, identities)?)
}

/// False if the initial value is seen to change when it is combined with itself, as an identity never does.
pub(crate) fn starts_from_identity(initial: &[Tensor<'_>], combiner: Function) -> Result<bool> {
    let values = crate::tensor::flatten(initial);
    let twice = initial[0].w.b.call_elementwise(combiner, &values.repeat(2))?;
    Ok(values
        .iter()
        .zip(twice)
        .all(|(once, twice)| twice.as_number().is_none_or(|number| once.as_number() == Some(number))))
}

/// Selects one element in each window of `x`, and combines the window's element of `source` into that place.
///
/// `keeps` says whether its first argument stays selected against its second. No scatter is needed: each place
/// looks at the few windows that cover it, and takes from those that selected it.
pub(crate) fn select_and_scatter<'b>(
    [x, source, initial]: [Tensor<'b>; 3],
    window: &Window,
    keeps: Function,
    combiner: Function,
) -> Result<Tensor<'b>> {
    let (w, shape) = (x.w, x.sizes());
    let sliding: Vec<usize> = (0..shape.len()).filter(|&axis| !window.ignores(axis)).collect();
    let sizes: Vec<i64> = sliding.iter().map(|&axis| shape[axis].most()).collect();
    ensure!(sizes.iter().product::<i64>() < 1 << 31, "the pooled axes of {x} pass the limit of 2^31 elements");
    let places = w.iota(&[sizes.iter().product::<i64>()], DType::I32, 0)?.reshape(&sizes)?;
    let places = places.broadcast(&x.at_bounds().shape(), &sliding)?.with_sizes(&shape)?;

    // Padding has a negative place, and is never selected.
    let select = w.function(&[x.dtype(), DType::I32, x.dtype(), DType::I32], |w, pairs| {
        let (best, at, other, other_at) = (pairs[0], pairs[1], pairs[2], pairs[3]);
        let stays = other_at.lt(0) | (at.ge(0) & w.apply(keeps, &[best, other], &[DType::Bool])?[0]);
        Ok(vec![stays.select(best, other), stays.select(at, other_at)])
    })?;
    let selected = reduce(&[x, places], &[w.scalar(x.dtype(), 0.0), w.scalar(DType::I32, -1.0)], window, select)?[1];
    let unlike =
        |_| Error::invalid(format!("the windows have shape {:?}, but the source is {source}", selected.sizes()));
    let source = source.conform(&selected.sizes()).map_err(unlike)?;
    if source.is_empty() {
        return initial.broadcast_to(&shape);
    }

    // A leading axis for each axis along which windows overlap counts the windows that cover a place.
    let covering = |axis: usize| (window.sizes[axis] + window.strides[axis] - 1) / window.strides[axis];
    let overlapping: Vec<usize> = sliding.iter().copied().filter(|&axis| covering(axis) > 1).collect();
    let grid: Vec<Size> = overlapping.iter().map(|&axis| covering(axis).into()).chain(shape.iter().copied()).collect();
    let (mut starts, mut exists) = (Vec::new(), w.scalar(DType::Bool, 1.0));
    for &axis in &sliding {
        let mut start =
            (w.iota(&grid, DType::I32, overlapping.len() + axis)? + window.low[axis]) / window.strides[axis];
        if let Some(leading) = overlapping.iter().position(|&own| own == axis) {
            start = start + w.iota(&grid, DType::I32, leading)? - (covering(axis) - 1);
            exists = exists & start.ge(0) & start.lt(source.extent(axis)?);
        } else if source.extent(axis)?.least() == 0 {
            exists = exists & start.lt(source.extent(axis)?);
        }
        starts.push((axis, start));
    }
    let follow = |axis| if sliding.contains(&axis) { -1 } else { (overlapping.len() + axis) as i64 };
    let follows: Vec<i64> = (0..shape.len()).map(follow).collect();
    // Where windows tile the input, each place's window is found by a view, which unlike a gather can be read as vectors.
    let is_tiled = |&axis: &usize| {
        let covered = source.sizes()[axis].fixed().and_then(|windows| windows.checked_mul(window.strides[axis]));
        covering(axis) == 1 && window.low[axis] == 0 && covered.is_some() && covered == shape[axis].fixed()
    };
    let at_places = |by_window: Tensor<'b>| match sliding.iter().all(is_tiled) {
        true => sliding.iter().try_fold(by_window, |it, &axis| it.repeat_each(axis, window.strides[axis])),
        false => by_window.gather(&grid, &starts, &follows),
    };
    let chosen = exists & at_places(selected)?.eq(places);
    let terms = chosen.select(at_places(source)?, initial);
    Ok(match overlapping.len() {
        0 => chosen.select(w.apply(combiner, &[initial.broadcast_to(&shape)?, terms], &[terms.dtype()])?[0], initial),
        leading => w.reduce(&[terms], &[initial], &(0..leading).collect::<Vec<_>>(), combiner)?[0],
    })
}
