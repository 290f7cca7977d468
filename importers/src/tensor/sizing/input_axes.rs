//! The sizes of the inputs of a model whose axes have no names, or not all of them.
//!
//! Such a model does not say which axes are the same, but its operations require them to be. So it is first imported
//! with a provisional dimension for each axis that the user has not bounded, and what that teaches is kept.

use std::collections::HashMap;

use tensorc_dialects::{Error, Result};

use super::Sizing;
use crate::limits::check_shape;
use crate::source::Declared;
use crate::tensor::Size;
use crate::tensor::size::{Shape, bounds};

/// The size of each axis of each input, where it is known yet.
pub(crate) struct InputAxes<'a> {
    sizing: &'a Sizing,
    declared: &'a [Declared<'a>],
    pub sizes: Vec<Vec<Option<Size>>>,
}

fn keys(position: usize, argument: &Declared<'_>) -> [String; 2] {
    [format!("arg{position}"), argument.name.into()]
}

impl Sizing {
    /// The one size that the user has given to a name.
    pub fn fixed(&self, name: &str) -> Option<i64> {
        self.options.dimensions.get(name).copied()
    }

    /// The size or the dimension that the user has given to a name.
    pub fn named(&self, name: &str) -> Result<Option<Size>> {
        let bounded = || self.options.bounds.get(name).map(|&[least, most]| self.dimension(name, least, most));
        self.fixed(name).map(|size| Ok(size.into())).or_else(bounded).transpose()
    }
}

impl<'a> InputAxes<'a> {
    /// What the model and the user say outright. `locate` places an error at the argument of that position.
    pub fn given(
        sizing: &'a Sizing,
        declared: &'a [Declared<'a>],
        locate: impl Fn(usize, Error) -> Error,
    ) -> Result<Self> {
        let of_argument = |(position, argument): (usize, &Declared<'_>)| {
            let keys = keys(position, argument);
            if keys.iter().any(|key| sizing.options.shapes.contains_key(key)) {
                return Ok(sizing
                    .options
                    .shape_of(position, argument)?
                    .into_iter()
                    .map(|it| Some(it.into()))
                    .collect());
            }
            let of_axis = |(axis, size): (usize, &Option<i64>)| {
                let symbols = argument.symbols.iter().filter(|symbol| symbol.0 == axis).map(|symbol| symbol.1.into());
                let mut names = symbols.chain(keys.iter().map(|key| format!("{key}.{axis}")));
                let named = || names.find_map(|name: String| sizing.named(&name).transpose());
                size.map(|size| Ok(size.into())).or_else(named).transpose()
            };
            argument.shape.iter().enumerate().map(of_axis).collect()
        };
        let located = |(at, argument)| of_argument((at, argument)).map_err(|error| locate(at, error));
        Ok(Self { sizing, declared, sizes: declared.iter().enumerate().map(located).collect::<Result<_>>()? })
    }

    /// Whether any size is left to run time.
    pub fn are_bounded(&self) -> bool {
        !self.sizing.state.borrow().dimensions.is_empty()
    }

    /// The argument and the axis of each size that is not known yet.
    fn open(&self) -> Vec<(usize, usize)> {
        let axes = (0..self.sizes.len()).flat_map(|at| (0..self.sizes[at].len()).map(move |axis| (at, axis)));
        axes.filter(|&(at, axis)| self.sizes[at][axis].is_none()).collect()
    }

    fn at_hand(&self, position: usize, axis: usize) -> Option<Size> {
        let keys = keys(position, &self.declared[position]);
        Some((*keys.iter().find_map(|key| self.sizing.options.input_shapes.get(key))?.get(axis)?).into())
    }

    /// Takes one open size from the arrays at hand, and says whether there was one.
    pub fn take_one_at_hand(&mut self) -> bool {
        let found = self.open().into_iter().find_map(|(at, axis)| Some((at, axis, self.at_hand(at, axis)?)));
        found.map(|(at, axis, size)| self.sizes[at][axis] = Some(size)).is_some()
    }

    /// Fills in the axes that the model requires to follow from the others. What `import` writes is thrown away.
    pub fn infer(&mut self, import: impl FnOnce(&Sizing, Vec<Vec<Size>>)) -> Result<()> {
        let (open, dimensions) = (self.open(), self.sizing.state.borrow().dimensions.clone());
        let Some(widest) = dimensions.iter().map(|dimension| dimension.1.most()).max().filter(|_| !open.is_empty())
        else {
            return Ok(());
        };
        let (trial, mut sizes) = (Sizing::new(&self.sizing.options), self.sizes.clone());
        trial.state.borrow_mut().dimensions.clone_from(&dimensions);
        // A range like the user's lets the model's clamps simplify alike. It must not be a single size.
        let least = dimensions.iter().map(|dimension| dimension.1.least()).fold(1, i64::min);
        let mut provisional = Vec::new();
        for &(at, axis) in &open {
            provisional.push(trial.dimension(&format!("arg{at}.{axis}"), least, widest.max(2))?);
            sizes[at][axis] = provisional.last().copied();
        }
        import(&trial, sizes.into_iter().map(|sizes| sizes.into_iter().flatten().collect()).collect());

        let state = trial.state.borrow();
        let Some(equalities) = state.frames.first().map(|frame| &frame.equalities) else { return Ok(()) };
        let replaced = dimensions.iter().map(|dimension| (dimension.1.substituted(equalities), dimension.1));
        let restored: HashMap<Size, Size> = replaced.filter(|(new, _)| provisional.contains(new)).collect();
        for (&(at, axis), size) in open.iter().zip(&provisional) {
            let size = size.substituted(equalities).substituted(&restored);
            let is_known = size.is_host_known() && size.symbols().iter().all(|symbol| !provisional.contains(symbol));
            self.sizes[at][axis] = is_known.then_some(size);
        }
        Ok(())
    }

    /// The sizes of the argument at that position. The array at hand gives those that are still open.
    pub fn of(&self, position: usize) -> Result<Vec<Size>> {
        let (argument, known) = (&self.declared[position], &self.sizes[position]);
        if !self.are_bounded() && known.contains(&None) {
            return Ok(self.sizing.options.shape_of(position, argument)?.to_sizes());
        }
        let size = |(axis, size): (usize, &Option<Size>)| {
            let size = size.or_else(|| self.at_hand(position, axis));
            size.ok_or_else(|| self.sizing.options.axis_without_size(position, argument, axis))
        };
        let sizes = known.iter().enumerate().map(size).collect::<Result<Vec<_>>>()?;
        check_shape(&bounds(&sizes)).map(|()| sizes)
    }
}
