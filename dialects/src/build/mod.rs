//! The builder, which every importer, pass and schedule writes IR with.
//!
//! It folds constants, reuses an equal pure operation that is in scope, and places a pure operation on
//! scalars or vectors in the outermost block where its operands exist. So a schedule can compute an
//! address where it needs it, and still get loop-invariant code outside its loops.

mod control;
mod elementwise;
mod memory;
mod rewrite;

use std::cell::{Cell, RefCell};

pub use rewrite::{Rewriter, remove_dead_code};
use rustc_hash::FxHashMap;

use crate::{Attr, Block, Error, Function, Location, Module, Op, Result, Type, Value};

#[derive(PartialEq, Eq, Hash)]
struct Key {
    name: String,
    operands: Vec<Value>,
    results: Vec<Type>,
    attrs: Vec<Attr>,
}

struct Scope {
    block: Block,
    before: Option<Op>,
    /// Nothing is hoisted out of it, and nothing outside it is reused.
    isolated: bool,
    known: FxHashMap<Key, Op>,
}

/// Writes operations at one place in the IR.
pub struct Builder {
    scopes: RefCell<Vec<Scope>>,
    location: Cell<Location>,
}

impl Module {
    /// Adds a private function, whose body and results `build` gives. If the name is taken, it gets a number.
    pub fn add_function(
        self,
        name: &str,
        arguments: &[Type],
        location: Location,
        build: impl FnOnce(&Builder, &[Value]) -> Result<Vec<Value>>,
    ) -> Result<Function> {
        let mut unique = name.to_owned();
        while self.function(&unique).is_some() {
            // A count on the module keeps this from probing every earlier name.
            let number = self.op().attr("graph.names").and_then(Attr::as_int).unwrap_or(0) + 1;
            self.op().set_attr("graph.names", Attr::int(number));
            unique = format!("{name}_{number}");
        }
        Function::build(self.block(), &unique, arguments, location, build)
    }
}

impl Function {
    /// Like [`Module::add_function`], for a name that is known to be free. `module` is the module's block.
    pub fn build(
        module: Block,
        name: &str,
        arguments: &[Type],
        location: Location,
        build: impl FnOnce(&Builder, &[Value]) -> Result<Vec<Value>>,
    ) -> Result<Self> {
        let block = Block::new(arguments, location);
        let op = Op::create("func.func", location, &[], &[], &[("sym_name", Attr::string(name))], &[block]);
        module.insert(op, None);
        let function = Self::of(op).expect("it has a body");
        let b = Builder::new(block, None, location);
        let results = build(&b, &block.arguments()).inspect_err(|_| op.erase())?;
        b.emit("func.return", &results, &[], &[]);
        function.set_public(false);
        function.update_type();
        Ok(function)
    }
}

impl Builder {
    fn new(block: Block, before: Option<Op>, location: Location) -> Self {
        Self {
            scopes: vec![Scope { block, before, isolated: true, known: FxHashMap::default() }].into(),
            location: location.into(),
        }
    }

    /// A builder that writes in front of `op`, with its location.
    pub fn before(op: Op) -> Self {
        Self::new(op.block().expect("the operation is in a block"), Some(op), op.location())
    }

    /// The location that new operations and errors get.
    pub fn location(&self) -> Location {
        self.location.get()
    }

    /// Sets the location that new operations and errors get.
    pub fn set_location(&self, location: Location) {
        self.location.set(location);
    }

    /// Places an error at the current location.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.location())
    }

    /// How many open blocks lie outside the one that defines `value`.
    pub fn depth(&self, value: Value) -> usize {
        let block = value.block();
        self.scopes.borrow().iter().rposition(|scope| Some(scope.block) == block).unwrap_or(0)
    }

    /// The block that it is writing.
    pub fn current_block(&self) -> Block {
        self.scopes.borrow().last().expect("there is always a scope").block
    }

    /// Whether it is still writing `block`, or something inside it.
    pub fn is_open(&self, block: Block) -> bool {
        self.scopes.borrow().iter().any(|scope| scope.block == block)
    }

    /// Moves an operation here.
    pub fn insert(&self, op: Op) -> Op {
        let scopes = self.scopes.borrow();
        let scope = scopes.last().expect("there is always a scope");
        scope.block.insert(op, scope.before);
        op
    }

    /// Writes an operation that has effects, exactly here.
    pub fn emit(&self, name: &str, operands: &[Value], results: &[Type], attrs: &[(&str, Attr)]) -> Op {
        self.emit_with_blocks(name, operands, results, attrs, &[])
    }

    /// Writes an operation with regions, made by [`block`](Self::block).
    pub fn emit_with_blocks(
        &self,
        name: &str,
        operands: &[Value],
        results: &[Type],
        attrs: &[(&str, Attr)],
        blocks: &[Block],
    ) -> Op {
        self.insert(Op::create(name, self.location(), operands, results, attrs, blocks))
    }

    /// Writes an operation that has no effects and cannot trap, or finds an equal one.
    pub fn pure(&self, name: &str, operands: &[Value], results: &[Type], attrs: &[(&str, Attr)]) -> Op {
        let key = Key {
            name: name.to_owned(),
            operands: operands.to_vec(),
            results: results.to_vec(),
            attrs: attrs.iter().map(|&(_, attr)| attr).collect(),
        };
        let deepest = operands.iter().map(|&operand| self.depth(operand)).max().unwrap_or(0);
        let mut scopes = self.scopes.borrow_mut();
        let outermost = deepest.max(scopes.iter().rposition(|scope| scope.isolated).unwrap_or(0));
        let mut known = scopes[outermost..].iter().filter_map(|scope| scope.known.get(&key));
        if let Some(&op) = known.find(|op| op.block().is_some()) {
            return op;
        }
        // Work on whole tensors stays in its branch or loop.
        let stays = !operands.is_empty() && results.iter().any(|ty| ty.is_tensor());
        let depth = if stays { scopes.len() - 1 } else { outermost };
        let op = Op::create(name, self.location(), operands, results, attrs, &[]);
        scopes[depth].block.insert(op, scopes[depth].before);
        scopes[depth].known.insert(key, op);
        op
    }

    /// Keeps [`pure`](Self::pure) from finding the work on tensors that this block has so far. Constants and single
    /// numbers are still shared, as sizes are compared by their values.
    pub(crate) fn forget_tensors(&self) {
        let mut scopes = self.scopes.borrow_mut();
        let known = &mut scopes.last_mut().expect("there is always a scope").known;
        known.retain(|key, _| key.operands.is_empty() || key.results.iter().all(|ty| ty.count() <= 1));
    }

    /// Makes a block for an operation that is yet to be written. `build` writes its terminator too.
    pub fn block<R>(&self, arguments: &[Type], build: impl FnOnce(&[Value]) -> R) -> (Block, R) {
        self.scoped(arguments, false, build)
    }

    /// Like [`block`](Self::block), but the block has its own copy of every constant.
    pub fn isolated_block<R>(&self, arguments: &[Type], build: impl FnOnce(&[Value]) -> R) -> (Block, R) {
        self.scoped(arguments, true, build)
    }

    fn scoped<R>(&self, arguments: &[Type], isolated: bool, build: impl FnOnce(&[Value]) -> R) -> (Block, R) {
        let location = self.location();
        let block = Block::new(arguments, location);
        self.scopes.borrow_mut().push(Scope { block, before: None, isolated, known: FxHashMap::default() });
        let outcome = build(&block.arguments());
        self.scopes.borrow_mut().pop();
        self.set_location(location);
        (block, outcome)
    }
}

pub fn types_of(values: &[Value]) -> Vec<Type> {
    values.iter().map(|value| value.ty()).collect()
}
