//! The result types of `graph` operations, which is also the check of their operands.

use super::Graph;
use crate::shape::{MAX_ELEMENTS, check_shape};
use crate::{Element, Error, Port, Result, Type, ensure};

/// Its twiddle factors become constants of the model.
const MAX_FOURIER_LENGTH: i64 = 1 << 24;

/// The tensor type, if the shape is possible.
fn tensor(shape: &[i64], element: Element) -> Result<Type> {
    check_shape(shape).map(|()| Type::tensor(shape, element))
}

fn check_axes(axes: &[usize], rank: usize) -> Result<()> {
    let valid = axes.iter().enumerate().all(|(at, axis)| *axis < rank && !axes[..at].contains(axis));
    ensure!(valid, "{axes:?} are not distinct axes of a tensor of rank {rank}");
    Ok(())
}

fn check_lengths(rank: usize, lists: &[&[i64]], least: i64) -> Result<()> {
    for list in lists {
        ensure!(list.len() == rank, "{list:?} should have {rank} entries");
        ensure!(list.iter().all(|&item| (least..=MAX_ELEMENTS).contains(&item)), "{list:?} is out of range");
    }
    Ok(())
}

/// The number of places that a window takes along an axis.
fn windows(size: i64, window: i64, stride: i64, dilation: i64) -> i64 {
    let span = (window - 1).saturating_mul(dilation).saturating_add(1).max(0);
    if size < span || size == 0 { 0 } else { (size - span) / stride + 1 }
}

/// The inputs among operands that are n tensors of one shape, then an initial value for each.
fn reduced(operands: &[Type]) -> Result<&[Type]> {
    let (inputs, initial) = operands.split_at(operands.len() / 2);
    ensure!(inputs.len() == initial.len(), "each input needs one initial value");
    for (input, &initial) in inputs.iter().zip(initial) {
        ensure!(input.shape() == inputs[0].shape(), "the shapes of {input} and {} differ", inputs[0]);
        ensure!(initial == Type::tensor(&[], input.element()), "{initial} is no initial value for {input}");
    }
    Ok(inputs)
}

fn port_types(ports: &[Port]) -> Result<Vec<Type>> {
    ports.iter().map(|port| tensor(&port.shape, port.dtype.element()).map(|_| port.ty())).collect()
}

fn is_integer(ty: Type) -> bool {
    !ty.element().is_float() && ty.element() != Element::Bool
}

impl Graph {
    /// The types of its results, or why the operands do not suit it.
    pub fn infer(&self, operands: &[Type]) -> Result<Vec<Type>> {
        ensure!(operands.iter().all(|ty| ty.is_tensor()), "the operands must be tensors");
        match (self, operands) {
            (Self::Iota { shape, element, axis }, []) => {
                check_axes(&[*axis], shape.len()).and(Ok(vec![tensor(shape, *element)?]))
            }
            (Self::Weight { port }, []) => port_types(std::slice::from_ref(port)),
            (Self::Kept { shape, element, .. }, []) => Ok(vec![tensor(shape, *element)?]),
            (Self::Phase(phase), [_, ..]) => {
                let results = phase.results.iter().map(|(shape, element)| tensor(shape, *element));
                let results = results.collect::<Result<Vec<_>>>()?;
                let changed = results.get(..phase.in_place);
                ensure!(!results.is_empty(), "a phase needs a result");
                ensure!(changed.is_some_and(|it| operands.starts_with(it)), "it cannot change its operands in place");
                Ok(results)
            }
            (Self::Panel { step, complex, .. }, _) => step.infer(*complex, operands),
            (&Self::Fourier { length, inverse, real }, [first, ..]) => {
                let unfit = || Error::invalid(format!("{operands:?} are not the operands of {self:?}"));
                let ([outer, _, inner], element) = (first.shape().try_into().map_err(|_| unfit())?, first.element());
                ensure!(
                    (1..=MAX_FOURIER_LENGTH).contains(&length),
                    "a Fourier transform has length {length}, and the limit is {MAX_FOURIER_LENGTH}"
                );
                let signal = vec![tensor(&[outer, length, inner], element)?; if real { 1 } else { 2 }];
                let spectrum = vec![tensor(&[outer, if real { length / 2 + 1 } else { length }, inner], element)?; 2];
                let (from, to) = if inverse { (spectrum, signal) } else { (signal, spectrum) };
                if from == operands && element.is_float() && first.count() > 0 { Ok(to) } else { Err(unfit()) }
            }
            (Self::Keep { .. }, [_]) | (Self::Fence, _) => Ok(Vec::new()),
            (Self::Send { tensors: inputs, .. } | Self::Custom { inputs, .. }, _) => {
                ensure!(port_types(inputs)? == operands, "the operands {operands:?} are not those declared");
                if let Self::Custom { outputs, .. } = self { port_types(outputs) } else { Ok(Vec::new()) }
            }
            (
                Self::Scatter { .. }
                | Self::Reduce { .. }
                | Self::ReduceWindow { .. }
                | Self::Scan { .. }
                | Self::Sort { .. },
                [_, ..],
            ) => self.infer_variadic(operands),
            (_, [first, rest @ ..]) => Ok(vec![tensor(&self.infer_shape(*first, rest)?, first.element())?]),
            _ => Err(Error::invalid("an operand is missing")),
        }
    }

    fn infer_variadic(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let from = operands[0].shape();
        let (inputs, shape) = match self {
            Self::Reduce { axes, .. } => {
                check_axes(axes, from.len())?;
                ensure!(axes.is_sorted(), "the axes {axes:?} should rise");
                (
                    reduced(operands)?,
                    (0..from.len()).filter(|axis| !axes.contains(axis)).map(|axis| from[axis]).collect(),
                )
            }
            Self::ReduceWindow { window, strides, dilations, .. } => {
                check_lengths(from.len(), &[window, strides, dilations], 1)?;
                (
                    reduced(operands)?,
                    (0..from.len()).map(|a| windows(from[a], window[a], strides[a], dilations[a])).collect(),
                )
            }
            Self::Scan { axis, .. } => check_axes(&[*axis], from.len()).and(Ok((reduced(operands)?, from)))?,
            Self::Sort { axis, .. } => {
                check_axes(&[*axis], from.len())?;
                let inputs = operands.strip_suffix(&[Type::tensor(&[], Element::I32)]).unwrap_or(operands);
                ensure!(inputs.iter().all(|ty| ty.shape() == from), "the shapes of {operands:?} differ");
                (inputs, from)
            }
            _ => {
                let count = operands.len() / 2;
                let rows = operands[count];
                ensure!(
                    operands.len() % 2 == 1 && from.len() == 2,
                    "a scatter takes matrices, rows and as many updates"
                );
                ensure!(rows == Type::tensor(&[rows.count()], Element::I32), "{rows} is not a list of i32 rows");
                for (target, &update) in operands[..count].iter().zip(&operands[count + 1..]) {
                    let expected = tensor(&[rows.count(), from[1]], target.element())?;
                    ensure!(target.shape() == from && update == expected, "{update} does not update {target}");
                }
                (&operands[..count], from)
            }
        };
        inputs.iter().map(|input| tensor(&shape, input.element())).collect()
    }

    fn infer_shape(&self, x: Type, rest: &[Type]) -> Result<Vec<i64>> {
        let from = x.shape();
        let rank = from.len();
        Ok(match (self, rest) {
            (Self::Broadcast { shape, axes }, []) => {
                check_axes(axes, shape.len())?;
                let fits =
                    axes.len() == rank && from.iter().zip(axes).all(|(&size, &to)| size == 1 || size == shape[to]);
                ensure!(fits && axes.is_sorted(), "cannot broadcast {x} to {shape:?} along {axes:?}");
                shape.clone()
            }
            (Self::Transpose { permutation }, []) => {
                check_axes(permutation, rank)?;
                ensure!(permutation.len() == rank, "{permutation:?} does not permute the axes of {x}");
                permutation.iter().map(|&axis| from[axis]).collect()
            }
            (Self::Reshape { shape }, []) => {
                ensure!(tensor(shape, x.element())?.count() == x.count(), "cannot reshape {x} to {shape:?}");
                shape.clone()
            }
            (Self::Slice { start, shape, strides }, []) => {
                check_lengths(rank, &[start, shape, strides], -MAX_ELEMENTS)?;
                for axis in (0..rank).filter(|&axis| shape[axis] > 0) {
                    let last = start[axis].saturating_add((shape[axis] - 1).saturating_mul(strides[axis]));
                    let inside = [start[axis], last].iter().all(|at| (0..from[axis]).contains(at));
                    ensure!(
                        inside && strides[axis] != 0,
                        "a slice from {} to {last} leaves axis {axis} of {x}",
                        start[axis]
                    );
                }
                shape.clone()
            }
            (Self::Pad { low, high, interior }, &[fill]) => {
                check_lengths(rank, &[low, high, interior], 0)?;
                ensure!(fill == Type::tensor(&[], x.element()), "cannot pad {x} with {fill}");
                let gaps = |a: usize| (from[a] - 1).max(0).saturating_mul(interior[a]);
                (0..rank).map(|a| gaps(a).saturating_add(low[a] + from[a] + high[a])).collect()
            }
            (Self::Concatenate { axis }, _) => {
                check_axes(&[*axis], rank)?;
                let mut shape = from.clone();
                for other in rest {
                    let sizes = other.shape();
                    let fits = sizes.len() == rank && (0..rank).all(|a| a == *axis || sizes[a] == from[a]);
                    ensure!(fits && other.element() == x.element(), "cannot join {x} and {other} along axis {axis}");
                    shape[*axis] = shape[*axis].saturating_add(sizes[*axis]);
                }
                shape
            }
            (Self::Mask { axis }, &[extent, _]) | (Self::Limit { axis }, &[extent]) => {
                check_axes(&[*axis], rank)?;
                ensure!(extent == Type::tensor(&[], Element::I32), "{extent} is not an i32 extent of rank 0");
                ensure!(rest[1..].iter().all(|&fill| fill == Type::tensor(&[], x.element())), "cannot fill {x} so");
                from
            }
            (Self::Gather { shape, axes, follows }, starts) => {
                check_axes(axes, rank)?;
                check_lengths(rank, &[follows], -1)?;
                let suits = |start: &Type| is_integer(*start) && start.shape() == *shape;
                ensure!(
                    starts.len() == axes.len() && starts.iter().all(suits),
                    "{starts:?} do not index a result of {shape:?}"
                );
                for (&followed, &size) in follows.iter().zip(&from) {
                    let length = if followed < 0 { Some(&1) } else { shape.get(followed as usize) };
                    let fits = length.is_some_and(|&length| length <= size || shape.contains(&0));
                    ensure!(fits, "a slice of a result of {shape:?} does not fit in {x}");
                }
                shape.clone()
            }
            (Self::UpdateSlice, [update, starts @ ..]) => {
                let fits =
                    update.shape().len() == rank && update.shape().iter().zip(&from).all(|(part, whole)| part <= whole);
                ensure!(fits && update.element() == x.element(), "{update} does not fit in {x}");
                let suits = |start: &Type| is_integer(*start) && start.shape().is_empty();
                ensure!(starts.len() == rank && starts.iter().all(suits), "{x} needs {rank} integer starts of rank 0");
                from
            }
            (Self::Dot { lhs_batch, rhs_batch, lhs_contract, rhs_contract, .. }, &[y]) => {
                let right = y.shape();
                let (lhs_bound, rhs_bound) =
                    ([&lhs_batch[..], lhs_contract].concat(), [&rhs_batch[..], rhs_contract].concat());
                check_axes(&lhs_bound, rank)?;
                check_axes(&rhs_bound, right.len())?;
                let sizes = |shape: &[i64], axes: &[usize]| axes.iter().map(|&axis| shape[axis]).collect::<Vec<_>>();
                let matching =
                    lhs_batch.len() == rhs_batch.len() && sizes(&from, &lhs_bound) == sizes(&right, &rhs_bound);
                ensure!(
                    matching && x.element() == y.element(),
                    "cannot multiply {x} and {y}: axes {lhs_bound:?} do not match axes {rhs_bound:?}"
                );
                let free = |rank, bound: &[usize]| (0..rank).filter(|axis| !bound.contains(axis)).collect::<Vec<_>>();
                [
                    sizes(&from, lhs_batch),
                    sizes(&from, &free(rank, &lhs_bound)),
                    sizes(&right, &free(right.len(), &rhs_bound)),
                ]
                .concat()
            }
            (Self::Convolution { strides, dilations, groups, .. }, &[y]) => {
                let filter = y.shape();
                let suits = rank >= 2 && filter.len() == rank && x.element() == y.element() && *groups > 0;
                ensure!(
                    suits
                        && filter[rank - 2].checked_mul(*groups) == Some(from[rank - 1])
                        && filter[rank - 1] % groups == 0,
                    "cannot convolve {x} with {y} in {groups} groups"
                );
                check_lengths(rank - 2, &[strides, dilations], 1)?;
                let space = (0..rank - 2).map(|a| windows(from[a + 1], filter[a], strides[a], dilations[a]));
                [from[0]].into_iter().chain(space).chain([filter[rank - 1]]).collect()
            }
            (Self::Attention { parts, products, .. }, &[keys, values, ref terms @ ..]) => {
                let unfit = || Error::invalid(format!("{x}, {keys} and {values} are not f32 queries, keys and values"));
                let (&[batch, queries, depth], &[_, length, width]) = (&from[..], &values.shape()[..]) else {
                    return Err(unfit());
                };
                let shapes = [[batch, queries, depth], [batch, depth, length], [batch, length, width]];
                if [x, keys, values] != shapes.map(|shape| Type::tensor(&shape, Element::F32)) {
                    return Err(unfit());
                }
                let terms = match (products, terms) {
                    (None, _) => terms.strip_suffix(&[Type::tensor(&[], Element::I32)]).unwrap_or(terms),
                    (Some(1), _) if parts.is_none() => terms,
                    (Some(2), [left, right, terms @ ..]) if parts.is_none() => {
                        let depth = *left.shape().last().ok_or_else(unfit)?;
                        let shapes = [[batch, queries, depth], [batch, depth, length]];
                        let fits = [*left, *right] == shapes.map(|shape| Type::tensor(&shape, Element::F32));
                        ensure!(fits, "{left} and {right} are not the f32 factors of a second product");
                        terms
                    }
                    _ => return Err(Error::invalid("attention with no softmax has one product or two, and no parts")),
                };
                let terms = terms.strip_suffix(&[Type::tensor(&[batch, queries], Element::I32); 2]).unwrap_or(terms);
                let scores = [batch, queries, length];
                tensor(&scores, Element::F32)?;
                ensure!(
                    terms.iter().all(|term| term.shape() == scores),
                    "{terms:?} are not terms of {scores:?} scores"
                );
                ensure!(parts.is_none_or(|parts| parts > 0), "attention needs at least one part");
                parts.map_or(vec![batch, queries, width], |parts| {
                    vec![batch.saturating_mul(parts), queries, (width + 5) / 4 * 4]
                })
            }
            _ => return Err(Error::invalid(format!("{} is the wrong number of operands", rest.len() + 1))),
        })
    }
}
