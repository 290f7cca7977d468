//! The dimensions of JAX's symbolic exports.
//!
//! Such a model's entry is a wrapper. It computes each dimension from the inputs' axes, asserts what every other axis
//! is in terms of those, and passes the dimensions by name to the real function. Users bound the dimensions, so the
//! wrapper's arithmetic is run backwards here, and then forwards, until no more axes are learnt.

use std::collections::HashMap;

use tensorc_dialects::{Result, ensure};

use super::syntax::{Argument, Function, Operation, Use};
use super::translate::Translator;
use crate::tensor::{InputAxes, Size, Sizing};

/// A value of the wrapper: its name, and which of that name's results it is.
type Key<'a> = (&'a str, usize);

fn key<'a>(used: &Use<'a>) -> Key<'a> {
    (used.name, used.index)
}

/// Each value that these operations pass to a function, with the argument that takes it.
fn passed<'a>(
    t: &Translator<'a>,
    operations: &'a [Operation<'a>],
) -> impl Iterator<Item = (&'a Use<'a>, &'a Argument<'a>)> {
    let calls = operations.iter().filter_map(|op| Some((op, t.function(op.attributes.text("callee")?).ok()?)));
    calls.flat_map(|(op, callee)| op.operands.iter().zip(&callee.body.arguments))
}

pub(super) struct Wrapper<'a> {
    operations: &'a [Operation<'a>],
    /// Each dimension's name, and the value that is passed as it.
    dimensions: Vec<(&'a str, Key<'a>)>,
    defining: HashMap<&'a str, &'a Operation<'a>>,
}

impl<'a> Wrapper<'a> {
    pub fn of(t: &Translator<'a>, entry: &'a Function<'a>) -> Self {
        let operations = &entry.body.operations[..];
        let named =
            passed(t, operations).filter_map(|(it, own)| Some((own.attributes.text("jax.global_constant")?, key(it))));
        let dimensions = named.filter(|(name, _)| !name.is_empty() && *name != "_platform_index").collect();
        let defining = operations.iter().filter_map(|op| Some((op.results.first()?.0, op))).collect();
        Self { operations, dimensions, defining }
    }

    pub fn dimensions(&self) -> impl Iterator<Item = &'a str> {
        self.dimensions.iter().map(|dimension| dimension.0)
    }

    pub fn has_dimension(&self, name: &str) -> bool {
        self.dimensions.iter().any(|dimension| dimension.0 == name)
    }

    /// The real function's name for each argument, which the wrapper's own lack.
    pub fn inner_names(&self, t: &Translator<'a>) -> HashMap<&'a str, &'a str> {
        let named = passed(t, self.operations).filter_map(|(it, own)| Some((it.name, t.file.label(&own.location)?)));
        named.filter(|_| !self.dimensions.is_empty()).collect()
    }

    /// The argument and the axis that an operation measures.
    fn measured(op: &Operation<'a>) -> Option<(&'a str, usize)> {
        let axis = op.attributes.get("dimension").filter(|_| op.name == "stablehlo.get_dimension_size")?.as_int()?;
        Some((op.operands.first()?.name, axis as usize))
    }

    /// Each argument and axis that is a whole dimension, with that dimension's name.
    pub fn symbols(&self) -> Vec<(&'a str, usize, &'a str)> {
        let symbol = |&(name, (passed, _)): &(&'a str, Key<'a>)| {
            let op = self.defining.get(passed)?;
            let op = if op.name == "stablehlo.convert" { self.defining.get(op.operands.first()?.name)? } else { op };
            Self::measured(op).map(|(argument, axis)| (argument, axis, name))
        };
        self.dimensions.iter().filter_map(symbol).collect()
    }

    /// Fills in the axes that follow from the dimensions, and from other axes. `arguments` has the name of each.
    pub fn solve(&self, sizing: &Sizing, arguments: &[&str], axes: &mut InputAxes<'_>) -> Result<()> {
        if self.dimensions.is_empty() {
            return Ok(());
        }
        let mut values = HashMap::new();
        let positions: HashMap<&str, usize> = arguments.iter().copied().zip(0..).collect();
        loop {
            let before = values.len();
            for op in self.operations.iter().rev().chain(self.operations) {
                let axis = Self::measured(op).and_then(|(name, axis)| axes.sizes[*positions.get(name)?].get_mut(axis));
                let learnt = match (axis, op.results.first()) {
                    (Some(axis), Some(&(result, _))) => {
                        *axis = axis.or(values.get(&(result, 0)).copied());
                        axis.map(|size| ((result, 0), size))
                    }
                    _ => self.deduce(op, &values),
                };
                learnt.into_iter().for_each(|(key, size)| _ = values.entry(key).or_insert(size));
            }
            // Only now, since a dimension that the axes' own flags have decided cannot be chosen as well.
            if values.len() == before {
                self.choose(sizing, &mut values)?;
            }
            if values.len() == before && !(axes.are_bounded() && axes.take_one_at_hand()) {
                return Ok(());
            }
        }
    }

    /// Gives the dimensions that are still unknown what the user has said of them.
    fn choose(&self, sizing: &Sizing, values: &mut HashMap<Key<'a>, Size>) -> Result<()> {
        for &(name, passed) in &self.dimensions {
            match (values.get(&passed), sizing.fixed(name)) {
                (None, _) => values.extend(sizing.named(name)?.map(|size| (passed, size))),
                (Some(&known), Some(size)) => {
                    ensure!(
                        known.fixed() == Some(size),
                        "the dimension `{name}` cannot be {size}, since other flags make it {known}"
                    );
                }
                (Some(_), None) => {}
            }
        }
        Ok(())
    }

    /// The one value of an operation that is unknown, if it follows from the others.
    fn deduce(&self, op: &Operation<'a>, values: &HashMap<Key<'a>, Size>) -> Option<(Key<'a>, Size)> {
        let operand = |op: &Operation<'a>, at: usize| op.operands.iter().rev().nth(at).map(key);
        if op.attributes.text("call_target_name") == Some("shape_assertion") {
            let test = self.defining.get(op.operands.first()?.name)?;
            let [a, b] = [operand(test, 0)?, operand(test, 1)?];
            let (known, other) = if values.contains_key(&a) { (a, b) } else { (b, a) };
            let size = values.get(&known).filter(|_| test.attributes.text("comparison_direction") == Some("EQ"));
            return Some((other, *size?));
        }
        let result = (op.results.first()?.0, 0);
        let is_quotient = op.attributes.text("callee").is_some_and(|name| name.starts_with("divmod"));
        let name = if is_quotient { "divide" } else { op.name.strip_prefix("stablehlo.")? };
        if name == "constant" {
            return Some((result, (*op.attributes.get("value")?.as_ints()?.first()?).into()));
        }
        let (second, first) = (operand(op, 0)?, operand(op, 1).or(operand(op, 0))?);
        let known = |key| values.get(&key).copied();
        Some(match (name, known(first), known(second), known(result)) {
            ("convert", Some(a), _, None) => (result, a),
            ("convert", None, _, Some(a)) => (first, a),
            ("add", Some(a), Some(b), None) => (result, a + b),
            ("add", None, Some(b), Some(sum)) => (first, sum - b),
            ("add", Some(a), None, Some(sum)) => (second, sum - a),
            ("subtract", Some(a), Some(b), None) => (result, a - b),
            ("subtract", None, Some(b), Some(rest)) => (first, rest + b),
            ("multiply", Some(a), Some(b), None) => (result, a * b),
            ("maximum", Some(a), Some(b), None) => (result, a.max(b)),
            ("minimum", Some(a), Some(b), None) => (result, a.min(b)),
            ("divide", Some(a), Some(b), None) => (result, a / b),
            // The wrapper asserts that nothing remains.
            ("divide", None, Some(b), Some(quotient)) => (first, quotient * b),
            _ => return None,
        })
        .filter(|(_, size)| !size.is_unwieldy())
    }
}
