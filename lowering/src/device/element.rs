//! The element builder: "the element, or vector, of this tensor at this index".
//!
//! Every schedule reads its operands through it. It walks back through the kernel's operations to the buffers,
//! so whatever fusion has put in a kernel works under every schedule. An index that varies across lanes gives a
//! vector, and any other a scalar.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Arith, Attr, Builder, Element, Family, IntPredicate, Op, Value};

use super::addressing::{Addressing, Bound};
use super::work::{Output, Work};
use crate::index::Index;
use crate::linalg::from_graph::clamp_start;
use crate::linalg::ops::Operand;
use crate::linalg::tensor_op::{TensorOp, padding_bounds};

pub struct Elements<'a> {
    addressing: Addressing<'a>,
    pub work: &'a Work,
    /// The dispatch's buffers: the function's arguments, then its other results.
    pub buffers: &'a [Value],
    /// Caches of each operation, decoded, and of each element that has been written.
    decoded: RefCell<HashMap<Op, Rc<TensorOp>>>,
    known: RefCell<HashMap<(Value, Vec<Index>), Value>>,
    /// What [`give`](Self::give) was told.
    given: RefCell<HashMap<Value, Value>>,
    /// What [`give_loaded`](Self::give_loaded) was told.
    loaded: RefCell<HashMap<(Value, Index), Value>>,
    supply: Option<&'a Supply<'a>>,
    /// How many parts of concatenations the element that is being written lies inside.
    pub(super) parts_entered: Cell<usize>,
}

/// Gives the element of an argument at an offset, where that is in no buffer.
pub type Supply<'a> = dyn Fn(&Elements, Value, &Index) -> Value + 'a;

impl<'a> std::ops::Deref for Elements<'a> {
    type Target = Addressing<'a>;
    fn deref(&self) -> &Addressing<'a> {
        &self.addressing
    }
}

/// A value in a generic's body. Indices stay symbolic for as long as they can.
#[derive(Clone)]
enum Item {
    Symbolic(Index),
    Computed(Value),
}

impl<'a> Elements<'a> {
    pub fn new(b: &'a Builder, family: Family, work: &'a Work, buffers: &'a [Value]) -> Self {
        let (decoded, known, given, loaded, parts_entered) = Default::default();
        Self {
            addressing: Addressing::new(b, family),
            work,
            buffers,
            decoded,
            known,
            given,
            loaded,
            supply: None,
            parts_entered,
        }
    }

    pub fn supplied_by(self, supply: &'a Supply<'a>) -> Self {
        Self { supply: Some(supply), ..self }
    }

    /// Says what a tensor is at the position being computed, whatever index it is asked for at.
    /// This is how a reduction's result reaches the operations that follow it.
    pub fn give(&self, tensor: Value, value: Value) {
        self.given.borrow_mut().insert(tensor, value);
    }

    /// Says what an argument holds at an offset, for as long as that value is in scope.
    pub fn give_loaded(&self, argument: Value, offset: Index, value: Value) {
        self.loaded.borrow_mut().insert((argument, offset), value);
    }

    /// The element at an index. Outside the tensor, it is safe but means nothing.
    pub fn element(&self, tensor: Value, index: &[Index]) -> Value {
        if let Some(&value) = self.given.borrow().get(&tensor) {
            return value;
        }
        let key = (tensor, index.to_vec());
        let in_scope = |value: &Value| value.block().is_some_and(|block| self.b.is_open(block));
        if let Some(value) = self.known.borrow().get(&key).copied().filter(in_scope) {
            return value;
        }
        let offset = || Index::linearize(index, &tensor.shape());
        let value = match (tensor.producer(), self.supply) {
            (Some(op), _) => self.compute(op, index),
            (None, Some(supply)) => supply(self, tensor, &offset()),
            (None, None) => {
                let key = (tensor, offset());
                let given = self.loaded.borrow().get(&key).copied().filter(in_scope);
                given.unwrap_or_else(|| self.load(self.buffers[tensor.position()], &key.1))
            }
        };
        self.known.borrow_mut().insert(key, value);
        value
    }

    /// An operand's element at one position of its operation's loops.
    pub fn operand(&self, (tensor, map): &Operand, loops: &[Index]) -> Value {
        self.element(*tensor, &Index::apply(map, loops))
    }

    /// Writes one operation at an index. A view only maps the index, and asks for its source's element.
    fn compute(&self, op: Op, index: &[Index]) -> Value {
        let b = self.b;
        let kind = self
            .decoded
            .borrow_mut()
            .entry(op)
            .or_insert_with(|| Rc::new(TensorOp::of(op).expect("a kernel holds only tensor operations")))
            .clone();
        let reads =
            || kind.reads(op, index).into_iter().filter_map(|(source, at)| Some((source, at?))).collect::<Vec<_>>();
        match &*kind {
            TensorOp::Splat(number) => b.splat(number.element().into(), *number),
            TensorOp::Generic(generic) => self.step(generic, index, &[])[0],
            TensorOp::Pad { fill, .. } => {
                let (source, at) = reads().remove(0);
                let inside = self.test(&padding_bounds(op, &at));
                let fill = b.splat(fill.element().into(), *fill);
                if inside.as_number().is_some_and(|inside| inside.is_zero()) {
                    fill
                } else {
                    b.select(inside, self.element(source, &at), fill)
                }
            }
            TensorOp::Mask { source, axis, extent, fill } => {
                let at = self.integers(&index[*axis]);
                let inside = b.cmpi(IntPredicate::Slt, at, b.convert(self.element(*extent, &[]), at.element()));
                b.select(inside, self.element(*source, index), b.splat(fill.element().into(), *fill))
            }
            TensorOp::Concat { axis, .. } => self.one_of(&reads(), *axis),
            _ => reads().into_iter().map(|(source, at)| self.element(source, &at)).next().expect("a view has a source"),
        }
    }

    /// Evaluates a generic's body at one position of its loops. A reduction also takes its accumulators.
    pub fn step(&self, generic: &Generic, loops: &[Index], accumulators: &[Value]) -> Vec<Value> {
        let mut elements = vec![None; generic.inputs.len()];
        for at in generic.used_inputs() {
            elements[at] = Some(self.operand(&generic.inputs[at], loops));
        }
        self.evaluate(generic, loops, elements.into_iter().chain(accumulators.iter().copied().map(Some)).collect())
    }

    /// Evaluates a generic's body on the arguments that it uses.
    pub fn evaluate(&self, generic: &Generic, loops: &[Index], arguments: Vec<Option<Value>>) -> Vec<Value> {
        let body = generic.body();
        let bound = body
            .arguments()
            .into_iter()
            .zip(arguments)
            .filter_map(|(argument, value)| Some((argument, Item::Computed(value?))));
        let mut items: HashMap<Value, Item> = bound.collect();
        for op in body.body() {
            let operands: Vec<Item> = op.operands().iter().filter_map(|operand| items.get(operand).cloned()).collect();
            let item = match (op.name(), op.result().as_number()) {
                (_, Some(number)) if number.element() == Element::Index => Item::Symbolic(number.signed().into()),
                (_, Some(number)) => Item::Computed(self.b.splat(number.element().into(), number)),
                ("linalg.index", _) => {
                    Item::Symbolic(loops[op.attr("dim").and_then(Attr::as_int).unwrap_or(0) as usize].clone())
                }
                ("tensor.extract", _) => Item::Computed(self.gather(op.operand(0), &operands)),
                _ => self.arithmetic(op, &operands, !generic.reduced.is_empty()),
            };
            items.insert(op.result(), item);
        }
        body.yielded().iter().map(|result| self.computed(&items[result])).collect()
    }

    fn computed(&self, item: &Item) -> Value {
        match item {
            Item::Computed(value) => *value,
            Item::Symbolic(index) if index.lanes() == 1 => self.value(index),
            Item::Symbolic(index) => self.b.convert(self.integers(index), Element::Index),
        }
    }

    /// One operation of a body. Affine arithmetic on indices stays symbolic, and a product that is added to an accumulator
    /// becomes an FMA.
    fn arithmetic(&self, op: Op, operands: &[Item], accumulates: bool) -> Item {
        let b = self.b;
        let arith = Arith::of(op).expect("a body holds only elementwise operations");
        let constant = |index: &Index| index.as_constant();
        match (arith, operands) {
            (Arith::AddI, [Item::Symbolic(x), Item::Symbolic(y)]) => return Item::Symbolic(x + y),
            (Arith::SubI, [Item::Symbolic(x), Item::Symbolic(y)]) => return Item::Symbolic(x.clone() - y),
            (Arith::MulI, [Item::Symbolic(x), Item::Symbolic(y)]) if constant(y).is_some() => {
                return Item::Symbolic(x * y.constant());
            }
            (Arith::RemUi, [Item::Symbolic(x), Item::Symbolic(y)]) if constant(y) > Some(0) && x.range().0 >= 0 => {
                return Item::Symbolic(x.remainder(y.constant()));
            }
            (Arith::DivUi, [Item::Symbolic(x), Item::Symbolic(y)]) if constant(y) > Some(0) && x.range().0 >= 0 => {
                return Item::Symbolic(x.quotient(y.constant()));
            }
            (Arith::IndexCast(to), [Item::Symbolic(x)]) => return Item::Computed(b.convert(self.integers(x), to)),
            _ => {}
        }
        let values: Vec<Value> = operands.iter().map(|item| self.computed(item)).collect();
        let product =
            values.last().and_then(|term| term.producer()).filter(|&term| Arith::of(term) == Some(Arith::MulF));
        let value = match product {
            Some(product) if accumulates && arith == Arith::AddF => {
                b.fma(product.operand(0), product.operand(1), values[0])
            }
            _ => b.apply(arith, &values),
        };
        match clamped_size(op) {
            Some(size) if !value.ty().is_vector() => Item::Symbolic(self.variable(value, size)),
            _ => Item::Computed(value),
        }
    }

    /// Reads at an index that depends on data, which is clamped to the tensor.
    fn gather(&self, source: Value, index: &[Item]) -> Value {
        let b = self.b;
        let at = |lane: Option<i64>| {
            let along = |(item, size): (&Item, i64)| match item {
                Item::Symbolic(index) => lane.map_or_else(|| index.clone(), |lane| index.at_lane(lane)),
                Item::Computed(value) => {
                    self.variable(b.apply(Arith::MinUi, &[b.lane(*value, lane.unwrap_or(0)), b.index(size - 1)]), size)
                }
            };
            self.element(source, &index.iter().zip(source.shape()).map(along).collect::<Vec<_>>())
        };
        match index
            .iter()
            .filter_map(|item| if let Item::Computed(value) = item { Some(value.count()) } else { None })
            .max()
        {
            Some(lanes @ 2..) => b.from_lanes(&(0..lanes).map(|lane| at(Some(lane))).collect::<Vec<_>>()),
            _ => at(None),
        }
    }

    /// Computes some outputs at one position of the root's loops, and stores them where the bounds hold.
    pub fn write<'o>(&self, outputs: impl IntoIterator<Item = &'o Output>, loops: &[Index], bounds: &[Bound]) {
        if let Some(scatter) = &self.work.scatter {
            return scatter.write(self, loops, bounds);
        }
        let compute = |output: &'o Output| {
            let mut index: Vec<Index> = output.index.iter().map(|at| at.substitute(loops)).collect();
            let value = if self.work.root.name() == "graph.update_slice" {
                self.update(&mut index)
            } else {
                self.element(output.value, &index)
            };
            (output, index, value)
        };
        // An output may share its buffer with an input, so nothing is stored until everything has been read.
        for (output, index, value) in outputs.into_iter().map(compute).collect::<Vec<_>>() {
            self.store(self.buffers[output.buffer], &output.offset(&index), value, bounds);
        }
    }

    /// The element of the update at an index, which is then moved to its place in the target.
    fn update(&self, index: &mut [Index]) -> Value {
        let operands = self.work.root.operands();
        let value = self.element(operands[1], index);
        for (axis, at) in index.iter_mut().enumerate() {
            let last = operands[0].shape()[axis] - operands[1].shape()[axis];
            *at = &*at + self.variable(clamp_start(self.b, self.element(operands[2 + axis], &[]), last), last + 1);
        }
        value
    }
}

/// The size of the range of an `index` that [`clamp_start`] made.
fn clamped_size(cast: Op) -> Option<i64> {
    let is = |op: &Op, arith: Arith| Arith::of(*op) == Some(arith);
    let upper = cast
        .operands()
        .first()?
        .producer()
        .filter(|upper| is(&cast, Arith::IndexCast(Element::Index)) && is(upper, Arith::MinSi))?;
    let lower = upper.operand(0).producer().filter(|lower| is(lower, Arith::MaxSi))?;
    let last = upper.operand(1).as_number()?.signed();
    (lower.operand(1).as_number()?.is_zero() && last >= 0).then(|| last.checked_add(1))?
}
