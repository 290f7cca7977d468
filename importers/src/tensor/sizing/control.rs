//! Branches and loops, whose tensors may differ in size from one side or round to the next.
//!
//! Such a tensor is passed on at the greatest of its bounds, with its extents beside it, and so is the status of the
//! checks inside. What a block must pass on is known only once all are written, so each is closed afterwards.

use std::collections::BTreeMap;

use tensorc_dialects::{Attr, Block, Builder, DType, Element, Error, Op, Result, Type, Value, ensure, types_of};

use super::Frame;
use super::caches::Cache;
use crate::tensor::size::{Origin, bounds};
use crate::tensor::{Size, Tensor, Writer, dtypes, flatten};

/// A block that lacks its terminator.
struct Region {
    block: Block,
    end: Op,
    frame: Option<Frame>,
}

impl Region {
    fn has_checks(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| frame.status.is_some())
    }
}

/// An axis of a loop's state whose size changes.
struct Varying {
    name: String,
    bound: i64,
    /// Whether it is the user's bound, or follows from the number of rounds, so that it cannot be raised here.
    is_final: bool,
}

/// By the position of the tensor, and the axis.
type VaryingAxes = BTreeMap<(usize, usize), Varying>;

/// A loop's body, with the state that it was given and that it gave.
struct Round<'b> {
    region: Region,
    now: Vec<Tensor<'b>>,
    next: Vec<Tensor<'b>>,
}

fn extent_type() -> Type {
    Type::tensor(&[], Element::I32)
}

impl<'b> Writer<'b> {
    fn region<R>(self, arguments: &[Type], build: impl FnOnce(&[Value]) -> Result<R>) -> Result<(Region, R)> {
        let (block, (frame, end, outcome)) = self.b.block(arguments, |arguments| {
            let block = self.b.current_block();
            self.state(|state| {
                state.frames.extend(state.frames.last().cloned().map(|outer| Frame { block, status: None, ..outer }))
            });
            let outcome = build(arguments);
            (self.state(|state| state.frames.pop()).flatten(), self.b.emit("scf.yield", &[], &[], &[]), outcome)
        });
        let region = Region { block, end, frame };
        match outcome {
            Ok(outcome) => Ok((region, outcome)),
            Err(error) => {
                self.discard(&region);
                Err(error)
            }
        }
    }

    fn discard(self, region: &Region) {
        self.b.emit_with_blocks("scf.execute_region", &[], &[], &[], &[region.block]).erase();
    }

    /// Ends a block with a terminator, whose operands `tail` writes.
    fn close(
        self,
        region: Region,
        terminator: &str,
        tail: impl FnOnce(Writer<'_>) -> Result<Vec<Value>>,
    ) -> Result<Block> {
        let b = Builder::before(region.end);
        self.state(|state| state.frames.extend(region.frame));
        let operands = tail(Writer { b: &b, ..self });
        self.state(|state| state.frames.pop());
        b.emit(terminator, &operands?, &[], &[]);
        region.end.erase();
        Ok(region.block)
    }

    /// Runs `build` on unknown tensors like these, and throws away what it writes and requires.
    pub fn rehearse<R>(self, like: &[Tensor<'b>], build: impl FnOnce(&[Tensor<'b>]) -> Result<R>) -> Result<R> {
        self.refusal()?;
        let before = self.state(|state| (state.checks.len(), state.is_active));
        let buffers: Vec<_> = like.iter().map(|x| x.at_bounds()).collect();
        let outcome = self.region(&types_of(&flatten(&buffers)), |values| {
            let unknown = self.unflatten(&dtypes(like), values).into_iter().zip(like);
            build(&unknown.map(|(x, like)| x.labelled(&like.sizes())).collect::<Vec<_>>())
        });
        if let Some((checks, is_active)) = before {
            self.state(|state| (state.checks.truncate(checks), state.is_active = is_active));
        }
        let outcome = outcome.map(|(region, outcome)| (self.discard(&region), outcome).1);
        self.refusal().and(outcome)
    }

    /// Whether a size can be used in the block that is being written.
    pub fn can_see(self, size: Size) -> bool {
        size.symbols().iter().all(|symbol| match symbol.origin() {
            Some(Origin::Found(value) | Origin::Element(value, _)) => {
                value.block().is_some_and(|own| self.b.is_open(own))
            }
            _ => true,
        })
    }

    /// Runs the case that an i32 of rank 0 names, or the last if it names none.
    pub fn branch(
        self,
        index: Tensor<'b>,
        count: usize,
        mut case: impl FnMut(usize) -> Result<Vec<Tensor<'b>>>,
    ) -> Result<Vec<Tensor<'b>>> {
        let is_index = index.rank() == 0 && index.dtype() == DType::I32;
        ensure!(count > 0 && is_index, "a switch needs a branch, and an index of type tensor<i32>");
        if let Some(known) = index.as_number() {
            return case((known.bits() as usize).min(count - 1));
        }
        let chosen = self.b.convert(self.b.scalar_of(index.value()), Element::Index);
        let (mut regions, mut sides) = (Vec::new(), Vec::new());
        let written = (0..count).try_for_each(|at| {
            self.region(&[], |_| case(at)).map(|(region, side)| (regions.push(region), sides.push(side)).1)
        });
        let joint = written.and_then(|()| Joint::of(self, index, &sides));
        let joint = joint.inspect_err(|_| regions.iter().for_each(|region| self.discard(region)))?;
        let has_checks = regions.iter().any(Region::has_checks);

        let mut blocks = Vec::new();
        for (at, region) in regions.into_iter().enumerate() {
            blocks.push(self.close(region, "scf.yield", |w| {
                let mut values = joint.passed(w, at, &sides[at])?;
                values.extend(has_checks.then(|| w.status()).transpose()?.into_iter().flatten());
                Ok(values)
            })?);
        }
        // Upstream puts the default first.
        blocks.rotate_right(1);
        let (types, cases) = (types_of(&blocks[0].yielded()), Attr::ints(&Vec::from_iter(0..count as i64 - 1)));
        let mut values =
            self.b.emit_with_blocks("scf.index_switch", &[chosen], &types, &[("cases", cases)], &blocks).results();
        if has_checks {
            let status = values.split_off(values.len() - 2);
            self.add_status([status[0], status[1]])?;
        }
        joint.received(self, &dtypes(&sides[0]), &values)
    }

    /// A loop whose state keeps its sizes.
    pub fn steady_loop(
        self,
        first: &[Tensor<'b>],
        condition: impl FnOnce(&[Tensor<'b>]) -> Result<Tensor<'b>>,
        body: impl FnOnce(&[Tensor<'b>]) -> Result<Vec<Tensor<'b>>>,
    ) -> Result<Vec<Tensor<'b>>> {
        let varying = VaryingAxes::new();
        let test = self.loop_test(first, &varying, condition)?;
        let round = self.round(first, &varying, |now| {
            let next = body(now)?;
            ensure!(next.len() == now.len(), "a loop's body gives {} values in place of {}", next.len(), now.len());
            next.iter().zip(first).map(|(x, like)| x.conform(&like.sizes())?.with_sizes(&like.sizes())).collect()
        })?;
        self.finish_loop(first, &varying, test, round)
    }

    /// A loop whose state may change its sizes. `name` names an axis of a tensor of the state, for its bound.
    ///
    /// The body is written with every size taken to stay, and again for as long as that turns out wrong. An axis that
    /// grows is bounded by the user, or else by its growth in the most `rounds` that there can be.
    pub fn while_loop(
        self,
        first: &[Tensor<'b>],
        rounds: Option<i64>,
        name: &dyn Fn(usize, usize) -> String,
        condition: impl Fn(&[Tensor<'b>]) -> Result<Tensor<'b>>,
        body: impl Fn(&[Tensor<'b>]) -> Result<Vec<Tensor<'b>>>,
    ) -> Result<Vec<Tensor<'b>>> {
        let mut varying = VaryingAxes::new();
        loop {
            let checks = self.state(|state| state.checks.len()).unwrap_or(0);
            let test = self.loop_test(first, &varying, &condition)?;
            let round = self.round(first, &varying, &body).inspect_err(|_| self.discard(&test.0))?;
            match self.widen(&round, first, &mut varying, rounds, name) {
                Ok(false) => return self.finish_loop(first, &varying, test, round),
                widened => {
                    self.discard(&test.0);
                    self.discard(&round.region);
                    self.state(|state| state.checks.truncate(checks));
                    widened?;
                }
            }
        }
    }

    /// Makes room for the sizes that a round gave, and says whether any was lacking.
    fn widen(
        self,
        round: &Round<'b>,
        first: &[Tensor<'b>],
        varying: &mut VaryingAxes,
        rounds: Option<i64>,
        name: &dyn Fn(usize, usize) -> String,
    ) -> Result<bool> {
        let mut is_widened = false;
        for (at, (now, next)) in round.now.iter().zip(&round.next).enumerate() {
            ensure!(now.rank() == next.rank(), "a loop's body turns {now} into {next}");
            for (axis, (now, next)) in now.sizes().into_iter().zip(next.sizes()).enumerate() {
                let (name, start) = (name(at, axis), first[at].sizes()[axis].most());
                let inside =
                    |size: Size| round.region.frame.as_ref().map_or(size, |frame| size.substituted(&frame.equalities));
                let (bound, is_final) = match (varying.get(&(at, axis)), self.given_bound(&name)) {
                    (None, _) if inside(now) == inside(next) => continue,
                    (Some(own), _) if own.is_final || next.most() <= own.bound => continue,
                    (_, Some(given)) => (given, true),
                    (None, None) => (start.max(next.most()), false),
                    (Some(_), None) => {
                        let growth = next - now;
                        let is_steady = !growth.symbols().iter().any(|symbol| now.symbols().contains(symbol));
                        let grown = rounds
                            .filter(|_| is_steady)
                            .map(|rounds| (Size::from(rounds) * growth.most() + start).most());
                        (self.bound_for(&name, grown)?, true)
                    }
                };
                varying.insert((at, axis), Varying { name, bound, is_final });
                is_widened = true;
            }
        }
        Ok(is_widened)
    }

    /// The static shape that holds a tensor of the state.
    fn room(x: Tensor<'_>, at: usize, varying: &VaryingAxes) -> Vec<i64> {
        let bound = |(axis, size): (usize, Size)| varying.get(&(at, axis)).map_or(size.most(), |own| own.bound);
        x.sizes().into_iter().enumerate().map(bound).collect()
    }

    fn state_types(first: &[Tensor<'b>], varying: &VaryingAxes) -> Vec<Type> {
        let parts = |(at, x): (usize, &Tensor<'b>)| {
            vec![Type::tensor(&Self::room(*x, at, varying), x.dtype().element()); x.parts.values().count()]
        };
        first.iter().enumerate().flat_map(parts).chain(varying.values().map(|_| extent_type())).collect()
    }

    /// The state that these values carry.
    fn unpack_state(self, first: &[Tensor<'b>], varying: &VaryingAxes, values: &[Value]) -> Vec<Tensor<'b>> {
        let mut sizes: Vec<Vec<Size>> = first.iter().map(|x| x.sizes()).collect();
        for ((&(at, axis), own), &extent) in varying.iter().zip(&values[values.len() - varying.len()..]) {
            sizes[at][axis] = self.symbol_for(extent, &own.name, [0, own.bound]);
        }
        self.unflatten(&dtypes(first), values).into_iter().zip(sizes).map(|(x, sizes)| x.labelled(&sizes)).collect()
    }

    /// The inverse of [`unpack_state`](Self::unpack_state).
    fn pack_state(self, state: &[Tensor<'_>], first: &[Tensor<'_>], varying: &VaryingAxes) -> Result<Vec<Value>> {
        let (mut values, mut extents) = (Vec::new(), Vec::new());
        for (at, x) in state.iter().enumerate() {
            let mut sizes = x.sizes();
            for (&(_, axis), own) in varying.range((at, 0)..(at + 1, 0)) {
                sizes[axis] = self.clamped(sizes[axis], &own.name, own.bound)?;
                extents.push(self.size(sizes[axis], DType::I32).value());
            }
            let room = Self::room(first[at], at, varying);
            values.extend(self.attach(x.parts).with_sizes(&sizes)?.stored_in(&room)?.parts.values());
        }
        Ok([values, extents].concat())
    }

    fn loop_test(
        self,
        first: &[Tensor<'b>],
        varying: &VaryingAxes,
        condition: impl FnOnce(&[Tensor<'b>]) -> Result<Tensor<'b>>,
    ) -> Result<(Region, Value)> {
        let (region, holds) = self.region(&Self::state_types(first, varying), |values| {
            let holds = condition(&self.unpack_state(first, varying, values))?;
            ensure!(holds.rank() == 0 && holds.dtype() == DType::Bool, "a loop's condition gives {holds}");
            Ok(holds.value())
        })?;
        if region.has_checks() {
            self.discard(&region);
            return Err(Error::unsupported("a loop's condition has sizes that must be tested at run time"));
        }
        Ok((region, holds))
    }

    fn round(
        self,
        first: &[Tensor<'b>],
        varying: &VaryingAxes,
        body: impl FnOnce(&[Tensor<'b>]) -> Result<Vec<Tensor<'b>>>,
    ) -> Result<Round<'b>> {
        let (region, (now, next)) = self.region(&Self::state_types(first, varying), |values| {
            let now = self.unpack_state(first, varying, values);
            let next = body(&now)?;
            ensure!(dtypes(&next) == dtypes(&now), "a loop's body gives other types than it takes");
            Ok((now, next))
        })?;
        Ok(Round { region, now, next })
    }

    /// A loop with checks carries their status, and stops at the first that fails.
    fn finish_loop(
        self,
        first: &[Tensor<'b>],
        varying: &VaryingAxes,
        (test, holds): (Region, Value),
        round: Round<'b>,
    ) -> Result<Vec<Tensor<'b>>> {
        let add_status = |block: Block| [(); 2].map(|()| block.add_argument(extent_type(), self.b.location()));
        let (mut has_checks, block) = (false, round.region.block);
        let after = self.close(round.region, "scf.yield", |w| {
            let mut values = w.pack_state(&round.next, first, varying)?;
            if let Ok(Some(status)) = w.frame(|frame| frame.status) {
                has_checks = true;
                add_status(block);
                values.extend(status);
            }
            Ok(values)
        })?;
        let block = test.block;
        let before = self.close(test, "scf.condition", |w| {
            let is_sound = has_checks.then(|| w.tensor(add_status(block)[0], DType::I32).eq(0).value());
            let holds = is_sound.map_or(holds, |is_sound| w.b.and(holds, is_sound));
            Ok([vec![w.b.scalar_of(holds)], block.arguments()].concat())
        })?;
        let mut values = self.pack_state(first, first, varying)?;
        values.extend(has_checks.then(|| self.status()).transpose()?.into_iter().flatten());
        let mut values =
            self.b.emit_with_blocks("scf.while", &values, &types_of(&values), &[], &[before, after]).results();
        if has_checks {
            let status = values.split_off(values.len() - 2);
            self.frame(|frame| frame.status = Some([status[0], status[1]]))?;
        }
        Ok(self.unpack_state(first, varying, &values))
    }
}

/// How the results of a branch leave it.
struct Joint {
    /// For each axis of each result: its size, or which of the extents it is.
    axes: Vec<Vec<Result<Size, usize>>>,
    /// For each extent that is passed on, its size on each side.
    extents: Vec<Vec<Size>>,
    /// For each result, the cache that it is passed in.
    caches: Vec<Option<Cache>>,
}

fn hull(sizes: &[Size]) -> [i64; 2] {
    let least = sizes.iter().map(|size| size.least().max(0)).min();
    [least.unwrap_or(0), bounds(sizes).into_iter().max().unwrap_or(0)]
}

impl Joint {
    fn of<'b>(w: Writer<'b>, index: Tensor<'b>, sides: &[Vec<Tensor<'b>>]) -> Result<Self> {
        let mut joint = Self { axes: Vec::new(), extents: Vec::new(), caches: Vec::new() };
        ensure!(
            sides.iter().all(|side| side.len() == sides[0].len()),
            "the branches differ in their number of results"
        );
        for (at, first) in sides[0].iter().enumerate() {
            let results: Vec<_> = sides.iter().map(|side| side[at]).collect();
            if let Some(other) = results.iter().find(|x| x.rank() != first.rank() || x.dtype() != first.dtype()) {
                return Err(Error::unsupported(format!("one branch gives {first} where another gives {other}")));
            }
            let axis = |axis| joint.axis(w, index, results.iter().map(|x| x.sizes()[axis]).collect());
            let axes = (0..first.rank()).map(axis).collect();
            joint.axes.push(axes);
            let has_room = |cache: &Cache| results.iter().all(|x| cache.has_room(&x.sizes()));
            joint.caches.push(results.iter().find_map(|x| x.cache()).filter(has_room));
        }
        Ok(joint)
    }

    fn axis<'b>(&mut self, w: Writer<'b>, index: Tensor<'b>, sizes: Vec<Size>) -> Result<Size, usize> {
        if sizes.iter().all(|&size| w.can_see(size)) {
            if sizes.iter().all(|&size| size == sizes[0]) {
                return Ok(sizes[0]);
            }
            if let (&[first, other], Some(index)) = (&sizes[..], index.contents()) {
                return Ok(index[0].equals(0).choose(first, other));
            }
        }
        Err(self.extents.iter().position(|known| *known == sizes).unwrap_or_else(|| {
            self.extents.push(sizes);
            self.extents.len() - 1
        }))
    }

    fn passed(&self, w: Writer<'_>, side: usize, results: &[Tensor<'_>]) -> Result<Vec<Value>> {
        let mut values = Vec::new();
        for ((x, axes), cache) in results.iter().zip(&self.axes).zip(&self.caches) {
            let x = w.attach(x.parts);
            let room = axes.iter().map(|axis| axis.map_or_else(|extent| hull(&self.extents[extent])[1], Size::most));
            let buffer = cache.map_or_else(|| x.stored_in(&room.collect::<Vec<_>>()), |cache| cache.holding(x))?;
            values.extend(buffer.parts.values());
        }
        values.extend(self.extents.iter().map(|sizes| w.size(sizes[side], DType::I32).value()));
        Ok(values)
    }

    fn received<'b>(&self, w: Writer<'b>, dtypes: &[DType], values: &[Value]) -> Result<Vec<Tensor<'b>>> {
        let extents = self.extents.iter().zip(&values[values.len() - self.extents.len()..]);
        let name = |sizes: &[Size]| sizes.iter().map(Size::to_string).collect::<Vec<_>>().join(" or ");
        let found: Vec<Size> = extents.map(|(sizes, &value)| w.symbol_for(value, &name(sizes), hull(sizes))).collect();
        let result = |(at, buffer): (usize, Tensor<'b>)| {
            let sizes: Vec<Size> =
                self.axes[at].iter().map(|axis| axis.unwrap_or_else(|extent| found[extent])).collect();
            match self.caches[at] {
                Some(cache) => Cache { whole: buffer.parts, ..cache }.view(w, &sizes),
                None => Ok(buffer.labelled(&sizes)),
            }
        };
        w.unflatten(dtypes, values).into_iter().enumerate().map(result).collect()
    }
}
