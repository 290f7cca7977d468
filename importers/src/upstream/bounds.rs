//! Holds the models that MLIR reads to the limits, since MLIR itself has none.

use std::collections::HashMap;

use tensorc_dialects::{Attr, Error, Function, Location, Module, Result};

use crate::limits::{MAX_NESTING, MAX_OPERATIONS, check_shape};

/// The most characters between two separators, outside strings.
const LONGEST_EXPRESSION: usize = 1 << 16;

/// MLIR's parser recurses into each bracket, and at each operator of an affine expression, so this comes before it.
pub(super) fn check_brackets(text: &str, name: &str) -> Result<()> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0usize);
    let mut expression = 0;
    while at < bytes.len() {
        let end_of = |from: usize, close: char| text[from..].find(close).map_or(text.len(), |length| from + length);
        match bytes[at..] {
            [b'/', b'/', ..] => at += text[at..].find(['\n', '\r']).unwrap_or(text.len() - at),
            [b'"', ..] => {
                at = end_of(at + 1, '"');
                while at < bytes.len() && bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1 {
                    at = end_of(at + 1, '"');
                }
            }
            [b'-', b'>', ..] | [b'<' | b'>', b'=', ..] => at += 1,
            [b'(' | b'[' | b'{' | b'<', ..] => depth += 1,
            [b')' | b']' | b'}' | b'>', ..] => depth = depth.saturating_sub(1),
            _ => {}
        }
        expression = match bytes.get(at) {
            Some(b',' | b'=' | b'%' | b'{' | b'}') => 0,
            byte => expression + usize::from(byte.is_some_and(|byte| !byte.is_ascii_whitespace())),
        };
        // A region in generic form opens two brackets.
        let fault = if depth > 2 * MAX_NESTING {
            Some(format!("this nests deeper than the limit of {MAX_NESTING} levels"))
        } else if expression > LONGEST_EXPRESSION {
            Some(format!("this expression is longer than the limit of {LONGEST_EXPRESSION} characters"))
        } else {
            crashes_mlir(text, at).map(str::to_owned)
        };
        if let Some(fault) = fault {
            return Err(Error::invalid(fault).at(location(text, name, at)));
        }
        at += 1;
    }
    Ok(())
}

/// The mistakes at a bracket on which MLIR crashes, where it should report them.
fn crashes_mlir(text: &str, at: usize) -> Option<&'static str> {
    let bracket = *text.as_bytes().get(at).filter(|byte| b"<(".contains(byte))?;
    let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
    match bracket {
        b'<' if before.ends_with("array") && after.starts_with("index") => Some("an array cannot hold `index`"),
        b'(' if after.starts_with('-') && before.strip_suffix("dim")?.trim_end().ends_with("tensor.concat") => {
            Some("the axis of `tensor.concat` cannot be negative")
        }
        _ => None,
    }
}

fn location(text: &str, name: &str, at: usize) -> Location {
    let before = &text[..text.floor_char_boundary(at)];
    let (line, start) = (before.matches('\n').count() + 1, before.rfind('\n').map_or(0, |end| end + 1));
    Location::new(name, line as u32, (at - start + 1) as u32)
}

/// The verifier of `tosa.reshape` divides by the given sizes to find a size of -1, and MLIR's C interface cannot parse
/// without verifying. So this finds, in the text, a reshape whose shape was last defined with both 0 and a negative size.
pub(super) fn check_reshapes(text: &str, name: &str) -> Result<()> {
    const DIALECT: &str = "tosa.";
    fn value_name(after_sigil: &str) -> &str {
        after_sigil.split([' ', '\t', '\r', '\n', ',', ')', ':', '=']).next().unwrap_or_default()
    }
    let (mut divides_by_zero, mut at) = (HashMap::new(), 0);
    for (before, op) in text.split(DIALECT).zip(text.split(DIALECT).skip(1)) {
        at += before.len();
        if op.starts_with("const_shape")
            && let Some((_, result)) = before.rsplit_once('%')
        {
            let sizes = op.split(['[', ']']).nth(1).unwrap_or_default();
            let has = |size: i64| sizes.split(',').any(|entry| entry.trim().parse().map(i64::signum) == Ok(size));
            divides_by_zero.insert(value_name(result), (has(0) && has(-1)).then_some(sizes));
        } else if op.starts_with("reshape")
            && let Some(Some(sizes)) = op.split('%').nth(2).and_then(|shape| divides_by_zero.get(value_name(shape)))
        {
            let message = format!("a shape of [{sizes:.80}] has an empty axis, which TOSA does not allow");
            return Err(Error::invalid(message).at(location(text, name, at)));
        }
        at += DIALECT.len();
    }
    Ok(())
}

/// Checks the size of each tensor, and that inlining will end within the limit.
pub(super) fn check_module(module: Module) -> Result<()> {
    for op in module.op().walk() {
        let arguments = op.blocks().into_iter().flat_map(|block| block.arguments());
        for value in op.results().into_iter().chain(arguments) {
            let known: Vec<i64> = value.shape().into_iter().map(|size| size.max(0)).collect();
            check_shape(&known).map_err(|error| error.at(op.location()))?;
        }
    }
    let (symbols, mut known) = (module.symbols(), HashMap::new());
    module.functions().into_iter().try_for_each(|function| inlined_size(function, &symbols, &mut known, 0).map(drop))
}

fn inlined_size(
    function: Function,
    symbols: &HashMap<String, Function>,
    known: &mut HashMap<Function, u64>,
    depth: usize,
) -> Result<u64> {
    if let Some(&size) = known.get(&function) {
        return Ok(size);
    }
    let mut size = 0;
    for op in function.op().walk() {
        let fail = |message: String| Err(Error::unsupported(message).at(op.location()));
        size += 1;
        if let Some(&callee) = op.attr("callee").and_then(Attr::as_symbol).and_then(|name| symbols.get(&name)) {
            if depth == MAX_NESTING {
                return fail(format!("this call is recursive, or nests deeper than the limit of {MAX_NESTING} levels"));
            }
            size += inlined_size(callee, symbols, known, depth + 1)?;
        }
        if size > MAX_OPERATIONS {
            return fail(format!("with its calls inlined, the model passes the limit of {MAX_OPERATIONS} operations"));
        }
    }
    known.insert(function, size);
    Ok(size)
}
