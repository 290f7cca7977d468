//! The attributes by which a pass tells later ones what it has decided about an operation.
//!
//! A mark changes how an operation is compiled, and some also promise something about it. The verifier checks that each
//! is on an operation that it makes sense for, and refuses a `graph.` attribute that it does not know.

use crate::linalg::Generic;
use crate::{Attr, Dot, Element, Error, Function, Op, Result, ensure};

/// A mark. It has no value unless one is described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// On a generic that only moves elements: it is written to memory, because its layout is the point of it.
    Materialize,
    /// On an elementwise generic: the length, along each loop, of the tiles whose elements share most of their work.
    Tile,
    /// On an elementwise generic: it decodes a packed operand, in each call. It has the steps of the reduction in one word,
    /// those in a run with one scale, and 1 if a schedule may take the scale out of the run's sum. Such a schedule may
    /// read inputs that the body does not.
    Decode,
    /// On a reduction: its body is an associative function of n elements and n accumulators, and its initial values
    /// are that function's identities. So it may be split.
    Associative,
    /// On a contraction of 32-bit words: the position in [`Dot::ALL`] of the instruction that does one step.
    DotInstruction,
    /// On a contraction: it is a step of some other operation, so `--precision` leaves its operands whole.
    KeepsPrecision,
    /// On a contraction: the model asks for the highest precision, so it gets no Winograd and no folded scales.
    Highest,
    /// On a `graph.dot` or a contraction: the model lets its left operand be rounded to bytes, by blocks.
    ByteRows,
    /// On a contraction: the position of an operand that its third input holds too, scaled into f16. Only a schedule reads that.
    Prescaled,
    /// On a `graph.scatter`: equal rows are neighbours.
    Sorted,
    /// On a `graph.scatter`: the three sizes of a shape for its rows. There is an update for each line along the middle
    /// axis, in order, which names a row of that line or none.
    OneEach,
    /// On a call: the callee is a fused kernel, which has no effects.
    Fused,
    /// On a fused kernel: for each result, the position of the operand that it overwrites, or -1.
    Ties,
    /// On a fused kernel: the [run-time limits](crate::LoopLimit) of its loops.
    Limits,
}

/// The `graph.` attributes that are not marks, and the operation that holds each.
const PROPERTIES: [(&str, &str); 9] = [
    ("graph.signature", "func.func"),
    ("graph.sizes", "func.func"),
    (crate::warnings::WARNINGS, "func.func"),
    ("graph.choices", "builtin.module"),
    ("graph.names", "builtin.module"),
    ("graph.narrowed_f64", "builtin.module"),
    ("graph.options", "builtin.module"),
    ("graph.stage", "builtin.module"),
    ("graph.version", "builtin.module"),
];

impl Mark {
    /// Every mark.
    pub const ALL: [Self; 14] = {
        use Mark::*;
        [
            Materialize,
            Tile,
            Decode,
            Associative,
            DotInstruction,
            KeepsPrecision,
            Highest,
            ByteRows,
            Prescaled,
            Sorted,
            OneEach,
            Fused,
            Ties,
            Limits,
        ]
    };

    /// The name of its attribute.
    pub fn name(self) -> &'static str {
        match self {
            Self::Materialize => "graph.materialize",
            Self::Tile => "graph.tile",
            Self::Decode => "graph.decode",
            Self::Associative => "graph.associative",
            Self::DotInstruction => "graph.dot",
            Self::KeepsPrecision => "graph.exact",
            Self::Highest => "graph.highest",
            Self::ByteRows => "graph.byte_rows",
            Self::Prescaled => "graph.prescaled",
            Self::Sorted => "graph.sorted",
            Self::OneEach => "graph.one_each",
            Self::Fused => "graph.fused",
            Self::Ties => "graph.ties",
            Self::Limits => "graph.limits",
        }
    }

    /// What it must be on, unless that is what `op` is.
    fn misplaced(self, op: Op, value: Attr) -> Option<&'static str> {
        let generic = |test: &dyn Fn(&Generic) -> bool| Generic::of(op).is_some_and(|generic| test(&generic));
        let (suits, wanted) = match self {
            Self::Materialize => (
                generic(&|it| it.reduced.is_empty() && it.body().body().is_empty()),
                "a generic that only moves elements",
            ),
            Self::Tile => {
                let lengths = value.as_ints().filter(|lengths| lengths.iter().all(|&length| length > 0));
                let fits =
                    |it: &Generic| it.reduced.is_empty() && lengths.as_ref().map(Vec::len) == Some(it.sizes.len());
                (generic(&fits), "an elementwise generic, with a positive length for each loop")
            }
            Self::Decode => (
                generic(&|it| it.reduced.is_empty())
                    && matches!(value.as_ints().as_deref(), Some(&[word @ 1..=32, block, 0 | 1]) if block > 0 && block % word == 0),
                "an elementwise generic, with the steps in a word, a multiple of those, and 0 or 1",
            ),
            Self::Associative => (
                generic(&|it| !it.reduced.is_empty() && it.inputs.len() >= it.outputs.len()),
                "a reduction with an input for each accumulator",
            ),
            Self::DotInstruction => {
                let is_known = value.as_int().is_some_and(|position| (0..Dot::ALL.len() as i64).contains(&position));
                let words = |it: &Generic| it.inputs.iter().take_while(|(x, _)| x.element() == Element::I32).count();
                (
                    is_known && generic(&|it| !it.reduced.is_empty() && words(it) >= 2),
                    "a contraction of i32, with a value of 0 to 4",
                )
            }
            Self::KeepsPrecision | Self::Highest => (generic(&|_| true), "a generic"),
            Self::ByteRows => (op.name() == "graph.dot" || generic(&|_| true), "a product"),
            Self::Prescaled => {
                let has_words = |it: &Generic| it.inputs.get(2).is_some_and(|(x, _)| x.element() == Element::I32);
                (
                    matches!(value.as_int(), Some(0 | 1)) && generic(&|it| !it.reduced.is_empty() && has_words(it)),
                    "a contraction with a third input of i32, with a value of 0 or 1",
                )
            }
            Self::OneEach => {
                let fits = |sizes: Vec<i64>| {
                    let (&[outer @ (1..), length @ (1..), inner @ (1..)], count) = (&sizes[..], op.results().len())
                    else {
                        return false;
                    };
                    let lines = op.operand(count).count();
                    outer.checked_mul(inner) == Some(lines)
                        && lines.checked_mul(length) == op.result().shape().first().copied()
                };
                (
                    op.name() == "graph.scatter" && value.as_ints().is_some_and(fits),
                    "a scatter, with a shape for its rows",
                )
            }
            Self::Sorted => (op.name() == "graph.scatter", "a scatter"),
            Self::Fused => (op.name() == "func.call", "a call"),
            Self::Limits => (
                Function::of(op).is_some_and(Function::has_valid_loop_limits),
                "a function, and give each limit an i32 argument of rank 0 and a positive divisor",
            ),
            Self::Ties => (
                Function::of(op).zip(value.as_ints()).is_some_and(|(kernel, ties)| are_ties(kernel, &ties)),
                "a function, and give each result -1 or an operand of its own, of the same size and element",
            ),
        };
        (!suits).then_some(wanted)
    }
}

fn are_ties(kernel: Function, ties: &[i64]) -> bool {
    let (operands, results) = (kernel.arguments(), kernel.results());
    let suits = |(result, &tie): (usize, &i64)| {
        let operand = usize::try_from(tie).ok().and_then(|tie| operands.get(tie));
        let size = |value: &crate::Value| (value.count(), value.element());
        tie == -1 || (operand.map(size) == Some(size(&results[result])) && !ties[..result].contains(&tie))
    };
    ties.len() == results.len() && ties.iter().enumerate().all(suits)
}

impl Op {
    /// Whether it has a mark.
    pub fn has(self, mark: Mark) -> bool {
        self.attr(mark.name()).is_some()
    }

    /// The value of one of its marks.
    pub fn marked(self, mark: Mark) -> Option<Attr> {
        self.attr(mark.name())
    }

    /// Gives it a mark that has no value.
    pub fn mark(self, mark: Mark) {
        self.mark_with(mark, Attr::unit());
    }

    /// Gives it a mark with a value.
    pub fn mark_with(self, mark: Mark, value: Attr) {
        self.set_attr(mark.name(), value);
    }
}

/// Checks the `graph.` attributes of one operation.
pub(crate) fn verify(op: Op) -> Result<()> {
    for (name, value) in op.attrs().into_iter().filter(|(name, _)| name.starts_with("graph.")) {
        match Mark::ALL.into_iter().find(|mark| mark.name() == name) {
            Some(mark) => {
                if let Some(wanted) = mark.misplaced(op, value) {
                    return Err(Error::invalid(format!("`{name}` must be on {wanted}")));
                }
            }
            None => {
                ensure!(PROPERTIES.contains(&(&name, op.name())), "`{}` has no attribute `{name}`", op.name());
            }
        }
    }
    Ok(())
}
