//! Binds a buffer that is too large for one slot as several parts, and picks the part at each access.
//!
//! The unsplit kernel stays as a better variant, for devices with large bindings. Parts are a power of two long,
//! so no aligned vector lies in two.

use std::collections::HashMap;

use tensorc_dialects::device::{Binding, Kernel};
use tensorc_dialects::{Builder, Error, Family, Feature, Function, Module, Op, Result, Rewriter, Target, Type, Value};

use super::check::readable_size;
use super::retype::Access;
use super::visit::each_kernel;
use crate::maths::Term;

pub fn run(module: Module) -> Result<()> {
    each_kernel(module, |function, kernel, target| {
        let largest = kernel.bindings.iter().map(|binding| binding.size).max().unwrap_or(0);
        if target.family != Family::Gpu || largest <= target.limits.binding_bytes {
            return Ok(());
        }
        let large = Kernel { needs: [&kernel.needs[..], &[Feature::LargeBindings]].concat(), ..kernel.clone() };
        let may_stay_whole = target.features.contains(&Feature::LargeBindings)
            && largest <= target.with(&large.needs).limits.binding_bytes;
        let parts: Vec<Vec<Binding>> = kernel.bindings.iter().map(|&binding| parts_of(binding, target)).collect();
        match (parts.concat().len() <= target.limits.buffers as usize, may_stay_whole) {
            (false, false) => {
                let size = readable_size(largest);
                let message = format!("a tensor of {size} does not fit the buffer slots of this target");
                return Err(Error::unsupported(message).help("use a smaller batch").at(function.op().location()));
            }
            (false, true) => function.set_kernel(&large),
            (true, _) => {
                if may_stay_whole {
                    let whole = Function::of(function.op().duplicate()).expect("it is a copy of a function");
                    whole.set_name(&format!("{}_unsplit", function.name()));
                    whole.set_kernel(&Kernel {
                        variant_of: kernel.variant_of.clone().or(Some(function.symbol())),
                        ..large
                    });
                    module.block().insert(whole.op(), Some(function.op()));
                }
                split(function, &parts)?.set_kernel(&Kernel { bindings: parts.concat(), ..kernel.clone() });
            }
        }
        Ok(())
    })
}

fn parts_of(binding: Binding, target: &Target) -> Vec<Binding> {
    if binding.size <= target.limits.binding_bytes {
        return vec![binding];
    }
    let size = target.limits.part_bytes();
    let part = |start| Binding { offset: binding.offset + start, size: size.min(binding.size - start), ..binding };
    (0..binding.size).step_by(size as usize).map(part).collect()
}

fn split(function: Function, parts: &[Vec<Binding>]) -> Result<Function> {
    let old = function.arguments();
    let types = |(position, argument): (usize, &Value)| match parts.get(position) {
        Some(parts) if parts.len() > 1 => {
            let element = argument.element();
            parts.iter().map(|part| Type::memref((part.size / element.bytes() as u64) as i64, element)).collect()
        }
        _ => vec![argument.ty()],
    };
    let types: Vec<Vec<Type>> = old.iter().enumerate().map(types).collect();
    function.rebuild(&types.concat(), |b, mut arguments| {
        let groups: Vec<&[Value]> = types.iter().filter_map(|types| arguments.split_off(..types.len())).collect();
        let by_first: HashMap<Value, &[Value]> = groups.iter().map(|&group| (group[0], group)).collect();
        let rule = |b: &Rewriter, op: Op, operands: &[Value]| {
            Ok(Access::of(op, operands).and_then(|access| Some(in_parts(b, access, by_first.get(&access.buffer)?, 0))))
        };
        Rewriter::new(b, &rule).inline(function.block(), &groups.iter().map(|group| group[0]).collect::<Vec<_>>())
    })
}

/// Writes the access to whichever of `parts` it falls in. The first of them starts at element `start`.
/// This is a binary search, as nested branches.
fn in_parts(b: &Builder, access: Access, parts: &[Value], start: i64) -> Vec<Value> {
    let offset = Term::new(b, access.offset);
    if let &[part] = parts {
        let Some(stored) = access.stored else { return vec![b.load(part, (offset - start).value, access.ty.count())] };
        b.store(part, (offset - start).value, stored);
        return Vec::new();
    }
    let (early, late) = parts.split_at(parts.len() / 2);
    let middle = start + early.iter().map(|part| part.count()).sum::<i64>();
    let (early, late) = (|| in_parts(b, access, early, start), || in_parts(b, access, late, middle));
    match offset.lt(middle).value {
        is_early if is_early.as_number().is_none() => b.branch(is_early, early, late),
        is_early if is_early.as_number() == Some(true.into()) => early(),
        _ => late(),
    }
}
