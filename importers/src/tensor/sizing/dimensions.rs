//! The sizes of the entry's inputs, from the user's options.

use tensorc_dialects::sizes::Dimension;
use tensorc_dialects::{Result, ensure};

use super::Sizing;
use crate::limits::check_shape;
use crate::source::Declared;
use crate::tensor::Size;
use crate::tensor::size::{Origin, Shape, bounds};

impl Sizing {
    /// The dimension with this name, which is made if there is none yet.
    pub fn dimension(&self, name: &str, least: i64, most: i64) -> Result<Size> {
        let is_possible = 0 <= least && least <= most && most <= i32::MAX.into();
        ensure!(is_possible, "the dimension `{name:.200}` cannot have the bounds {least}..{most}");
        let mut state = self.state.borrow_mut();
        if let Some(known) = state.dimensions.iter().find(|known| known.0.name == name) {
            return Ok(known.1);
        }
        let size = Size::symbol(name, Origin::Dimension(state.dimensions.len() as u32), [least, most]);
        state.dimensions.push((Dimension::new(name, least as u64, most as u64), size));
        state.is_active = true;
        Ok(size)
    }

    /// The sizes of the argument at that position.
    pub fn argument_sizes(&self, position: usize, argument: &Declared<'_>) -> Result<Vec<Size>> {
        let (options, keys) = (&self.options, [format!("arg{position}"), argument.name.into()]);
        let at_hand = keys.iter().find_map(|key| options.input_shapes.get(key));
        let symbol = |axis| argument.symbols.iter().find(|symbol| symbol.0 == axis).map(|symbol| symbol.1);
        let fixed = |axis: usize| argument.shape[axis].or_else(|| options.size_of_axis(position, argument, axis));
        let bounded = |axis: usize| {
            let mut names = keys.iter().map(|key| format!("{key}.{axis}")).chain(symbol(axis).map(Into::into));
            let given = names.find_map(|name| Some((*options.bounds.get(&name)?, name)));
            let derived = || Some(([0, self.derived_bound(symbol(axis)?, at_hand.is_some())?], symbol(axis)?.into()));
            given.or_else(derived).filter(|_| fixed(axis).is_none())
        };
        let axes = 0..argument.shape.len();
        if keys.iter().any(|key| options.shapes.contains_key(key)) || axes.clone().all(|axis| bounded(axis).is_none()) {
            return Ok(options.shape_of(position, argument)?.to_sizes());
        }
        let size = |axis: usize| match (bounded(axis), fixed(axis).or_else(|| at_hand?.get(axis).copied())) {
            (Some(([least, most], name)), _) => self.dimension(&name, least, most),
            (None, Some(size)) => Ok(size.into()),
            (None, None) => Err(options.axis_without_size(position, argument, axis)),
        };
        let sizes = axes.map(size).collect::<Result<Vec<_>>>()?;
        check_shape(&bounds(&sizes)).map(|()| sizes)
    }

    /// A bound for a dimension whose name is a formula of others, such as `past + length`.
    ///
    /// Exporters write `past + 1` for that too. So it stays a dimension of its own, which may be as large as its
    /// formula says, or as all the others together.
    fn derived_bound(&self, formula: &str, is_at_hand: bool) -> Option<i64> {
        let options = &self.options;
        let words = |text: &'_ str| -> Vec<String> {
            text.split(|c: char| !c.is_alphanumeric() && c != '_').map(Into::into).collect()
        };
        let most = |name: &String| options.bounds.get(name).map(|bounds| bounds[1]);
        let given = |name: &String| most(name).or(options.dimensions.get(name).copied());
        let follows = |name: &String| if is_at_hand { most(name).is_some() } else { given(name).is_some() };
        if !formula.contains(['+', '-', '*', '/']) || !words(formula).iter().any(follows) {
            return None;
        }
        let factor = |text: &str| words(text).iter().find_map(|word| given(word).or(word.parse().ok())).unwrap_or(1);
        let term = |text: &str| text.split('*').map(factor).fold(1, i64::saturating_mul);
        let all = options.bounds.keys().chain(options.dimensions.keys()).filter_map(given).fold(0, i64::saturating_add);
        Some(formula.split('+').map(term).fold(0, i64::saturating_add).max(all))
    }
}
