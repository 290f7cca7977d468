//! Bufferisation: turns each entry, and `prepare`, from tensors into a host program on buffers, in destination-passing style.
//!
//! A result is computed straight into the buffer where it has to end up (an output, or a loop's carried value)
//! whenever that buffer is free by then. A tensor is changed in place when nothing reads it afterwards.
//! What a loop cannot compute in place [rotates](Rotation) through its buffers.

use std::collections::HashMap;

use tensorc_dialects::device::{Binding, Device, Kernel};
use tensorc_dialects::graph::Graph;
use tensorc_dialects::{
    Arith, Attr, Block, Builder, Element, Error, Function, Module, Op, Port, Result, Symbol, Type, Value,
};

use super::limited_copy::LimitedCopies;
use super::loops::member::Members;
use super::loops::rotation::{Rotation, most_rounds};
use super::loops::step::TILE_NUMBER;
use crate::integers::ceil_div;
use crate::linalg::ops::{Tensors, pick};
use crate::linalg::tie_operands::{Lifetimes, TiedOperands, base, ties};
use crate::tensor::simplify_loops::is_plain_while;
use crate::tensor::tile_loops::OVER_TILES;

pub fn run(module: Module) -> Result<()> {
    let (symbols, members) = (module.symbols(), Members::of(module)?);
    let mut copies = LimitedCopies::default();
    for function in module.public_functions() {
        let (arguments, results) = (function.arguments(), function.results());
        let types: Vec<Type> = arguments.iter().chain(&results).map(|tensor| buffer_type(tensor.ty())).collect();
        let donations = crate::linalg::tie_operands::donations(function);
        function.rebuild(&types, |b, buffers| {
            let (inputs, outputs) = buffers.split_at(arguments.len());
            let mut host = Host {
                b,
                module,
                symbols: &symbols,
                members: &members,
                copies: &mut copies,
                tied: TiedOperands::new(&symbols),
                buffers: arguments.iter().copied().zip(inputs.iter().copied()).collect(),
            };
            let donated: Vec<(Value, Value)> =
                donations.iter().map(|&(argument, output)| (arguments[argument], outputs[output])).collect();
            host.block(function.block(), &donated, outputs).map(|()| Vec::new())
        })?;
    }
    Ok(())
}

fn buffer_type(tensor: Type) -> Type {
    Type::memref(tensor.count(), if tensor.element() == Element::Bool { Element::I8 } else { tensor.element() })
}

struct Host<'a> {
    b: &'a Builder,
    module: Module,
    symbols: &'a HashMap<String, Function>,
    members: &'a Members,
    copies: &'a mut LimitedCopies,
    tied: TiedOperands<'a>,
    /// By the tensor that reshapes lead back to.
    buffers: HashMap<Value, Value>,
}

/// What one block may write to.
struct Scope {
    lifetimes: Lifetimes,
    /// For each buffer that the block owns, the position of the last operation that needs its contents.
    busy_until: HashMap<Value, Option<usize>>,
    /// Where a tensor, or what is made from it in place, has to end up.
    destinations: HashMap<Value, Value>,
}

impl Host<'_> {
    fn buffer(&self, tensor: Value) -> Value {
        self.buffers[&base(tensor)]
    }

    fn buffers_of(&self, tensors: &[Value]) -> Vec<Value> {
        tensors.iter().map(|&tensor| self.buffer(tensor)).collect()
    }

    fn declare(&self, op: &Device, tensor: Value) -> Value {
        self.b.device(op, &[], &[buffer_type(tensor.ty())]).result()
    }

    /// Copies what is in use of a tensor from one buffer to another.
    fn copy(&mut self, tensor: Value, from: Value, to: Value) -> Result<()> {
        if from != to && from.count() > 0 {
            let (step, extents) = self.copies.step_for(self.module, tensor)?;
            self.b.device(&step, &[&[from], &self.buffers_of(&extents)[..], &[to]].concat(), &[]);
        }
        Ok(())
    }

    /// Writes a block whose results go to `destinations`. It may overwrite the buffers of the `owned` tensors.
    ///
    /// Each destination is first traced back through the operations that work in place, so that the whole chain can start
    /// in it. Results that still end up elsewhere are copied at the end, as one parallel move.
    fn block(&mut self, block: Block, owned: &[(Value, Value)], destinations: &[Value]) -> Result<()> {
        let busy_until = destinations.iter().map(|&buffer| (buffer, None)).collect();
        let mut scope = Scope { lifetimes: Lifetimes::of(block), busy_until, destinations: HashMap::new() };
        for &(tensor, buffer) in owned {
            scope.lifetimes.adopt(tensor);
            self.hold(&mut scope, tensor, buffer);
        }
        let mut goals: Vec<(Value, Value)> = block.yielded().into_iter().zip(destinations.iter().copied()).collect();
        for op in block.body() {
            if let Some(Graph::Keep { slot }) = Graph::of(op) {
                goals.push((op.operand(0), self.declare(&Device::Prepared { slot }, op.operand(0))));
                scope.busy_until.insert(goals[goals.len() - 1].1, None);
            }
        }
        for &(goal, buffer) in &goals {
            scope.lifetimes.extend_to_end(goal);
            let earlier = |&tensor: &Value| {
                self.tied
                    .of(tensor)
                    .filter(|&operand| tensor.producer().is_some_and(|op| scope.lifetimes.ends_at(operand, op)))
                    .map(base)
            };
            for tensor in std::iter::successors(Some(base(goal)), earlier).collect::<Vec<_>>() {
                scope.destinations.entry(tensor).or_insert(buffer);
            }
        }
        for (position, op) in block.body().into_iter().enumerate() {
            self.b.set_location(op.location());
            self.operation(&mut scope, position, op).map_err(|error| error.at(op.location()))?;
        }
        self.move_all(goals.iter().map(|&(goal, to)| [goal, self.buffer(goal), to]).collect())
    }

    /// Copies each tensor from one buffer to another, all at once. So a source that a copy overwrites is saved first.
    fn move_all(&mut self, mut moves: Vec<[Value; 3]>) -> Result<()> {
        moves.retain(|[_, from, to]| from != to);
        let mut saved = Vec::new();
        for &[tensor, from, to] in &moves {
            let source = if moves.iter().any(|&[.., other]| other == from) { self.scratch(from) } else { from };
            self.copy(tensor, from, source)?;
            saved.push([tensor, source, to]);
        }
        saved.into_iter().try_for_each(|[tensor, from, to]| self.copy(tensor, from, to))
    }

    fn scratch(&self, like: Value) -> Value {
        self.declare(&Device::Alloc { arena: None, offset: None }, like)
    }

    fn hold(&mut self, scope: &mut Scope, tensor: Value, buffer: Value) {
        self.buffers.insert(tensor, buffer);
        scope.busy_until.insert(buffer, scope.lifetimes.last_use(tensor));
    }

    /// Gives each result a buffer, which for a tied one holds its operand's value.
    fn place_results(&mut self, scope: &mut Scope, position: usize, op: Op) -> Result<Vec<Value>> {
        let place = |result: Value| {
            let tied = self.tied.of(result);
            let in_place = tied.filter(|&operand| {
                scope.lifetimes.ends_at(operand, op) && scope.busy_until.contains_key(&self.buffer(operand))
            });
            let destination =
                scope.destinations.get(&result).copied().filter(|buffer| scope.busy_until[buffer] < Some(position));
            let buffer = in_place.map(|operand| self.buffer(operand)).or(destination);
            let buffer = buffer.unwrap_or_else(|| self.scratch(result));
            // A branch that cannot have its operand's buffer makes its own copy, if it is taken.
            let copied = tied.filter(|_| op.name() != "scf.index_switch");
            copied.into_iter().try_for_each(|operand| self.copy(operand, self.buffer(operand), buffer))?;
            self.hold(scope, result, buffer);
            scope.busy_until.entry(buffer).and_modify(|until| *until = (*until).max(Some(position)));
            Ok(buffer)
        };
        op.results().into_iter().map(place).collect()
    }

    fn operation(&mut self, scope: &mut Scope, position: usize, op: Op) -> Result<()> {
        let b = self.b;
        let is_scalar = op.results().first().is_some_and(|result| !result.ty().is_tensor());
        let declared = match (op.name(), Graph::of(op)) {
            ("tensor.reshape" | "graph.limit" | "graph.keep", _) => return Ok(()),
            ("arith.constant" | "arith.index_cast" | "tensor.extract", _) if is_scalar => return Ok(()),
            ("arith.constant", _)
                if op
                    .result()
                    .users()
                    .all(|user| user.name() == "tensor.reshape" && user.operand(0) != op.result()) =>
            {
                return Ok(());
            }
            ("arith.constant", _) => {
                let attrs: Vec<_> = op.attr("value").map(|value| ("value", value)).into_iter().collect();
                b.emit("device.constant", &[], &[buffer_type(op.result().ty())], &attrs).result()
            }
            (_, Some(Graph::Weight { port })) => self.declare(&Device::Weight { port }, op.result()),
            (_, Some(Graph::Kept { slot, .. })) => self.declare(&Device::Prepared { slot }, op.result()),
            (_, graph) => {
                let results = self.place_results(scope, position, op)?;
                return self.step(op, graph, &results);
            }
        };
        self.buffers.insert(op.result(), declared);
        Ok(())
    }

    fn step(&mut self, op: Op, graph: Option<Graph>, results: &[Value]) -> Result<()> {
        let b = self.b;
        let step = match (op.name(), graph) {
            ("scf.for", _) => return self.counted_loop(op, results),
            ("scf.while", _) if is_plain_while(op) => return self.while_loop(op, results),
            ("scf.index_switch", _) => return self.switch(op, results),
            ("func.call", _) if results.iter().all(|buffer| buffer.count() == 0) => return Ok(()),
            ("func.call", _) => {
                let name = op.attr("callee").and_then(Attr::as_symbol).unwrap_or_default();
                let mut buffers = self.buffers_of(&op.operands());
                for (tie, &result) in ties(self.symbols[&name]).into_iter().zip(results) {
                    match tie {
                        Some(operand) => buffers[operand] = result,
                        None => buffers.push(result),
                    }
                }
                b.device(&Device::Dispatch { kernel: Symbol { name } }, &buffers, &[]);
                return Ok(());
            }
            (_, Some(Graph::Send { channel, label, tensors })) => Device::Send { channel, label, tensors },
            (_, Some(Graph::Custom { name, config, inputs, outputs, kernel })) => {
                let target = self.module.target()?;
                match kernel.filter(|kernel| target.runs(kernel)) {
                    Some(user) => Device::Dispatch { kernel: self.user_kernel(op, &name, user, &inputs, &outputs)? },
                    None => Device::HostCall { name, config, inputs, outputs },
                }
            }
            (name, _) => return Err(Error::unsupported(format!("this form of `{name}` is not supported"))),
        };
        b.device(&step, &[&self.buffers_of(&op.operands()), results].concat(), &[]);
        Ok(())
    }

    fn user_kernel(
        &self,
        op: Op,
        name: &str,
        user: tensorc_dialects::graph::UserKernel,
        inputs: &[Port],
        outputs: &[Port],
    ) -> Result<Symbol> {
        let types: Vec<Type> = inputs.iter().chain(outputs).map(|port| buffer_type(port.ty())).collect();
        let binding = |(at, ty): (usize, &Type)| Binding {
            buffer: at as u32,
            offset: 0,
            size: ty.bytes(),
            written: at >= inputs.len(),
        };
        let function = self.module.add_function(name, &types, op.location(), |_, _| Ok(Vec::new()))?;
        let (groups, threads, bindings) = (user.groups, user.threads, types.iter().enumerate().map(binding).collect());
        function.set_kernel(&Kernel {
            groups,
            threads,
            bindings,
            schedule: "user".into(),
            user: Some(user),
            ..Kernel::default()
        });
        Ok(function.symbol())
    }

    /// A region of a control-flow step.
    fn region(&mut self, arguments: &[Type], write: impl FnOnce(&mut Self) -> Result<()>) -> Result<Block> {
        let b = self.b;
        let (region, outcome) = b.block(arguments, |_| write(self).map(|()| b.emit("scf.yield", &[], &[], &[])));
        outcome.map(|_| region)
    }

    /// The buffer of the tensor that a scalar was extracted from.
    fn holder(&self, scalar: Value) -> Result<Value> {
        let extract = std::iter::successors(scalar.producer(), |op| op.operands().first()?.producer())
            .take(2)
            .find(|op| op.name() == "tensor.extract");
        let extract = extract.ok_or_else(|| Error::unsupported("a condition must be read from a tensor"))?;
        Ok(self.buffer(extract.operand(0)))
    }

    fn read(&self, buffer: Value, element: Element) -> Value {
        self.b.device(&Device::Read, &[buffer], &[element.into()]).result()
    }

    /// The buffers of a loop's carried values at the start of each round of its rotation.
    fn rotate(&self, op: Op, body: Block, carried: &[Value]) -> Vec<Vec<Value>> {
        let arguments = body.arguments().split_off(usize::from(op.name() == "scf.for"));
        let rotation = Rotation::plan(body, &arguments, &self.tied, most_rounds(op, self.members));
        let buffers: Vec<Value> =
            carried.iter().copied().chain(rotation.spares.iter().map(|&like| self.scratch(like))).collect();
        rotation.rounds.iter().map(|round| pick(&buffers, round)).collect()
    }

    fn round(&mut self, body: Block, from: &[Value], to: &[Value]) -> Result<()> {
        let owned: Vec<_> = body.arguments().into_iter().rev().zip(from.iter().rev().copied()).collect();
        self.block(body, &owned, to)
    }

    /// Runs a round from each set of buffers to the next, and from the last to the first.
    fn cycle(&mut self, body: Block, rounds: &[Vec<Value>]) -> Result<()> {
        (0..rounds.len()).try_for_each(|at| self.round(body, &rounds[at], &rounds[(at + 1) % rounds.len()]))
    }

    fn counted_loop(&mut self, op: Op, carried: &[Value]) -> Result<()> {
        let (b, body) = (self.b, op.blocks()[0]);
        let bounds: Option<Vec<i64>> =
            op.operands()[..3].iter().map(|bound| Some(bound.as_number()?.signed())).collect();
        let Some([start, end, step @ (1..)]) = bounds.as_deref() else {
            return Err(Error::unsupported("an `scf.for` needs constant bounds"));
        };
        let (count, rounds) = (ceil_div((end - start).max(0), *step), self.rotate(op, body, carried));
        let region = self.region(&[Element::Index.into()], |host| host.cycle(body, &rounds))?;
        let bounds = [0, count / rounds.len() as i64, 1].map(|bound| b.index(bound));
        let repeat = b.emit_with_blocks("scf.for", &bounds, &[], &[], &[region]);
        if let Some((mark, number)) = op.attr(OVER_TILES).zip(carried.first().and_then(|first| first.producer())) {
            repeat.set_attr(OVER_TILES, mark);
            number.set_attr(TILE_NUMBER, mark);
        }
        self.cycle(body, &rounds[..count as usize % rounds.len()])
    }

    fn while_loop(&mut self, op: Op, carried: &[Value]) -> Result<()> {
        let (b, rounds) = (self.b, self.rotate(op, op.blocks()[1], carried));
        let (before, outcome) = b.block(&[], |_| {
            let flag = self.condition(op, carried)?;
            Ok::<_, Error>(b.emit("scf.condition", &[self.read(flag, Element::Bool)], &[], &[]))
        });
        outcome?;
        let after = self.region(&[], |host| host.tested_rounds(op, &rounds, carried))?;
        b.emit_with_blocks("scf.while", &[], &[], &[], &[before, after]);
        Ok(())
    }

    /// Writes a loop's condition, and gives the buffer of its flag.
    fn condition(&mut self, op: Op, carried: &[Value]) -> Result<Value> {
        let condition = op.blocks()[0];
        self.buffers.extend(condition.arguments().into_iter().zip(carried.iter().copied()));
        self.block(condition, &[], &[])?;
        self.holder(condition.yielded()[0])
    }

    /// The rounds of a `while`'s rotation, each after the first in a branch. If the loop ends between two, its values
    /// go `home`, where the condition fails once more.
    fn tested_rounds(&mut self, op: Op, rounds: &[Vec<Value>], home: &[Value]) -> Result<()> {
        let (b, next) = (self.b, rounds.get(1));
        self.round(op.blocks()[1], &rounds[0], next.map_or(home, Vec::as_slice))?;
        let Some(next) = next else { return Ok(()) };
        let flag = self.condition(op, next)?;
        let widen = |b: &Builder, flag: &[Value]| Ok(vec![b.mapped(Arith::ExtUi(Element::I32), flag)?]);
        let kernel = self.module.add_function("flag", &[Type::tensor(&[], Element::Bool)], op.location(), widen)?;
        let index = self.scratch(kernel.results()[0]);
        b.device(&Device::Dispatch { kernel: kernel.symbol() }, &[flag, index], &[]);
        let index = self.read(index, Element::Index);
        // Before the next round, which gives the extents other buffers.
        let moves = op.blocks()[1].yielded().into_iter().zip(next).zip(home).map(|((it, &from), &to)| [it, from, to]);
        let go_home = self.region(&[], |host| host.move_all(moves.collect()))?;
        let go_on = self.region(&[], |host| host.tested_rounds(op, &rounds[1..], home))?;
        b.emit_with_blocks("scf.index_switch", &[index], &[], &[("cases", Attr::ints(&[0]))], &[go_on, go_home]);
        Ok(())
    }

    fn switch(&mut self, op: Op, results: &[Value]) -> Result<()> {
        let cases = op.ints("cases");
        if !cases.iter().copied().eq(0..cases.len() as i64) {
            return Err(Error::unsupported("the cases of an `scf.index_switch` must be 0, 1, …"));
        }
        let index = self.read(self.holder(op.operand(0))?, Element::Index);
        let starts =
            op.results().into_iter().zip(results).filter_map(|(new, &buffer)| Some((self.tied.of(new)?, buffer)));
        let owned: Vec<(Value, Value)> = starts.filter(|&(old, buffer)| self.buffer(old) == buffer).collect();
        let regions = op
            .blocks()
            .into_iter()
            .map(|branch| self.region(&[], |host| host.block(branch, &owned, results)))
            .collect::<Result<Vec<_>>>()?;
        self.b.emit_with_blocks("scf.index_switch", &[index], &[], &[("cases", Attr::ints(&cases))], &regions);
        Ok(())
    }
}
