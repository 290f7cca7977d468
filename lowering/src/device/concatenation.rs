//! Reads an element of a concatenation, computing as few of its parts as it can.

use tensorc_dialects::{Element, Family, Value};

use super::element::Elements;
use crate::index::Index;
use crate::linalg::tensor_op::TensorOp;

/// Branches cannot share what their parts have in common, so each level of them may multiply the code. Deeper ones select.
const DEEPEST_BRANCHING: usize = 2;

impl Elements<'_> {
    /// The element of whichever part holds it. Each part comes with the index in terms of its own elements.
    pub(super) fn one_of(&self, parts: &[(Value, Vec<Index>)], axis: usize) -> Value {
        let (b, (part, at)) = (self.b, &parts[0]);
        let (size, lanes) = (part.shape()[axis], at.iter().map(Index::lanes).max().unwrap_or(1));
        let is_inside = if parts.len() == 1 { b.int(Element::Bool, 1) } else { self.test(&[(at[axis].clone(), size)]) };
        let may_branch = self.family != Family::Fpga && self.parts_entered.get() < DEEPEST_BRANCHING;
        let either = |test: Value, then: &dyn Fn() -> Value, otherwise: &dyn Fn() -> Value| match test.as_number() {
            Some(test) if test.is_zero() => otherwise(),
            Some(_) => then(),
            None if test.ty().is_vector() || !may_branch => b.select(test, then(), otherwise()),
            None => b.lazy_branch(test, || b.spread(then(), lanes), || b.spread(otherwise(), lanes)),
        };
        let (this, later) = (|| self.of_part(*part, at, axis), || self.one_of(&parts[1..], axis));

        // Beside a part of length 1, the other is needed for nearly every vector.
        let needs_both = parts.len() == 2 && parts.iter().any(|(part, _)| part.shape()[axis] == 1);
        let may_straddle =
            self.family == Family::Cpu && is_inside.ty().is_vector() && at[axis].lane_stride() == Some(1);
        if !may_straddle || !may_branch || needs_both {
            return either(is_inside, &this, &later);
        }
        // Most vectors still lie in one part, so each side is computed only if some lane takes it.
        let (last, unused) = (at[axis].at_lane(lanes - 1), || b.int(part.element(), 0));
        let (has_lane_inside, ends_inside) =
            (self.test(&[(last.clone(), size + lanes - 1)]), self.test(&[(last, size)]));
        either(is_inside, &|| either(has_lane_inside, &this, &unused), &|| either(ends_inside, &unused, &later))
    }

    fn of_part(&self, part: Value, at: &[Index], axis: usize) -> Value {
        // A part of length 1, such as the edge that a roll wraps around, is one element for all lanes.
        let mut own = at.to_vec();
        if part.shape()[axis] == 1 && at[axis].lanes() > 1 {
            own[axis] = Index::default();
        }
        // Many parts are joined as a tree, which counts as one level.
        let is_subtree = matches!(TensorOp::defining(part), Some(TensorOp::Concat { .. })) && part.users().count() == 1;
        let outside = self.parts_entered.replace(self.parts_entered.get() + usize::from(!is_subtree));
        let element = self.element(part, &own);
        self.parts_entered.set(outside);
        element
    }
}
