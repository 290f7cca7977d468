//! A view of `linalg.generic`, and its builder.

use crate::ir::{AffineExpr, AffineMap};
use crate::{Attr, Block, Builder, Element, Op, Result, Type, Value};

/// The loops of a `linalg.generic`, and how its operands are indexed by them.
#[derive(Clone, Debug)]
pub struct Generic {
    /// The operation.
    pub op: Op,
    /// The tensors that it reads, each with its map.
    pub inputs: Vec<(Value, AffineMap)>,
    /// The initial value of each result, with its map.
    pub outputs: Vec<(Value, AffineMap)>,
    /// The length of each loop.
    pub sizes: Vec<i64>,
    /// The loops that are reduced.
    pub reduced: Vec<usize>,
}

/// The map that takes these loops as they are.
pub fn map_of(loops: impl IntoIterator<Item = usize>) -> AffineMap {
    loops.into_iter().map(AffineExpr::Loop).collect()
}

thread_local! {
    static ITERATORS: [Attr; 2] = ["parallel", "reduction"]
        .map(|kind| Attr::parse(&format!("#linalg.iterator_type<{kind}>")).expect("the linalg dialect is loaded"));
}

impl Generic {
    /// The view of an operation, if it is a `linalg.generic`.
    pub fn of(op: Op) -> Option<Self> {
        if op.name() != "linalg.generic" {
            return None;
        }
        let maps =
            op.attr("indexing_maps")?.as_array()?.into_iter().map(Attr::as_affine_map).collect::<Option<Vec<_>>>()?;
        let kinds = op.attr("iterator_types")?.as_array()?;
        let mut inputs: Vec<_> = op.operands().into_iter().zip(maps).collect();
        let mut sizes = vec![1; kinds.len()];
        for (operand, map) in &inputs {
            for (size, position) in
                operand.shape().into_iter().zip(map).filter_map(|(size, expr)| Some((size, expr.as_loop()?)))
            {
                sizes[position] = size;
            }
        }
        let outputs = inputs.split_off(inputs.len() - op.results().len());
        let reduced =
            (0..kinds.len()).filter(|&position| kinds[position] == ITERATORS.with(|kinds| kinds[1])).collect();
        Some(Self { op, inputs, outputs, sizes, reduced })
    }

    /// Its body, whose arguments are one element of each input and output.
    pub fn body(&self) -> Block {
        self.op.blocks()[0]
    }

    /// The loops that are not reduced.
    pub fn parallel(&self) -> Vec<usize> {
        (0..self.sizes.len()).filter(|position| !self.reduced.contains(position)).collect()
    }

    /// The inputs whose elements the body uses, by position. Others only give a loop its length, unless a mark lets
    /// a schedule read them.
    pub fn used_inputs(&self) -> Vec<usize> {
        let arguments = self.body().arguments();
        let is_marked =
            |at: usize| self.op.has(crate::Mark::Decode) || (at == 2 && self.op.has(crate::Mark::Prescaled));
        (0..self.inputs.len()).filter(|&at| arguments[at].is_used() || is_marked(at)).collect()
    }
}

impl Builder {
    /// A tensor whose elements are never read.
    pub fn empty(&self, shape: &[i64], element: Element) -> Value {
        self.pure("tensor.empty", &[], &[Type::tensor(shape, element)], &[]).result()
    }

    /// Inside a `linalg.generic`, the position of a loop.
    pub fn loop_position(&self, position: usize) -> Value {
        self.pure("linalg.index", &[], &[Element::Index.into()], &[("dim", Attr::int(position as i64))]).result()
    }

    /// Writes a `linalg.generic`. The body gets an element of each input and output, and gives the new outputs.
    pub fn generic(
        &self,
        loops: usize,
        reduced: &[usize],
        inputs: &[(Value, AffineMap)],
        outputs: &[(Value, AffineMap)],
        body: impl FnOnce(&[Value]) -> Result<Vec<Value>>,
    ) -> Result<Vec<Value>> {
        let all = || inputs.iter().chain(outputs);
        let elements: Vec<Type> = all().map(|(operand, _)| operand.element().into()).collect();
        let (block, outcome) = self.isolated_block(&elements, |elements| {
            body(elements).map(|results| self.emit("linalg.yield", &results, &[], &[]))
        });
        outcome?;
        let kind = |position| ITERATORS.with(|kinds| kinds[usize::from(reduced.contains(&position))]);
        let attrs = [
            ("indexing_maps", Attr::array(&all().map(|(_, map)| Attr::affine_map(loops, map)).collect::<Vec<_>>())),
            ("iterator_types", Attr::array(&(0..loops).map(kind).collect::<Vec<_>>())),
            ("operandSegmentSizes", Attr::i32s(&[inputs.len() as i32, outputs.len() as i32])),
        ];
        let operands: Vec<Value> = all().map(|(operand, _)| *operand).collect();
        let results: Vec<Type> = outputs.iter().map(|(output, _)| output.ty()).collect();
        Ok(self.emit_with_blocks("linalg.generic", &operands, &results, &attrs, &[block]).results())
    }

    /// Writes a `linalg.generic` with one result and a parallel loop for each of its axes.
    pub fn pointwise(
        &self,
        shape: &[i64],
        element: Element,
        inputs: &[(Value, AffineMap)],
        body: impl FnOnce(&[Value]) -> Result<Value>,
    ) -> Result<Value> {
        let output = (self.empty(shape, element), map_of(0..shape.len()));
        Ok(self.generic(shape.len(), &[], inputs, &[output], |elements| Ok(vec![body(&elements[..inputs.len()])?]))?[0])
    }
}
