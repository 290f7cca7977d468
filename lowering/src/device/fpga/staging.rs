//! Holds a whole buffer on chip, for a kernel that writes it out of order or updates it in place.
//!
//! One loop fills the copy from a loader before the kernel's own, and one sends it to a storer afterwards. A copy of
//! weights may be kept from call to call, and is then filled only when its loader says that they are new.

use tensorc_dialects::{Arith, Builder, Element, IntPredicate, Value};

use super::hardware::Hardware;
use crate::integers::ceil_div;

/// A kernel reaches a larger buffer in board memory, as moving all of it would take longer than most updates do.
pub const MOST_STAGED_BYTES: u64 = 256 << 10;

#[derive(Clone, Debug)]
pub struct Staged {
    /// Its position among the kernel's buffers.
    pub buffer: usize,
    /// The elements in a token.
    pub lanes: i64,
    pub banks: i64,
    pub is_kept: bool,
    pub tokens: i64,
    /// The pipes from its loader and to its storer.
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Staged {
    pub fn new(buffer: usize, count: i64, lanes: i64) -> Self {
        Self { buffer, lanes, banks: lanes, is_kept: false, tokens: ceil_div(count, lanes), from: None, to: None }
    }

    /// The iterations of its loops in a usual call.
    pub fn cycles(&self) -> i64 {
        self.tokens * [self.from.filter(|_| !self.is_kept), self.to].into_iter().flatten().count() as i64
    }

    /// How many tokens its loader sends.
    fn arriving(&self, b: &Builder, pipe: usize, token: Value) -> Value {
        if !self.is_kept {
            return b.index(self.tokens);
        }
        b.receive(pipe, token);
        let flag = b.load(token, b.index(0), 1);
        let flag = if flag.element().is_float() { b.apply(Arith::Bitcast(Element::I32), &[flag]) } else { flag };
        b.select(b.cmpi(IntPredicate::Ne, flag, b.int(flag.element(), 0)), b.index(self.tokens), b.index(0))
    }
}

/// Writes `body` with copies in the place of some buffers.
pub fn with_copies(b: &Builder, staged: &[Staged], buffers: &[Value], body: impl FnOnce(&[Value])) {
    let (mut buffers, zero) = (buffers.to_vec(), b.index(0));
    let mut tokens = Vec::new();
    for own in staged {
        let element = buffers[own.buffer].element();
        let count = ceil_div(own.tokens * own.lanes, own.banks) * own.banks;
        buffers[own.buffer] = match own.is_kept {
            true => b.kept_ram("weights", count, element, own.banks),
            false => b.ram("copy", count, element, own.banks, None),
        };
        tokens.push(b.registers("token", own.lanes, element));
    }
    let each_token = |own: &Staged, tokens: Value, body: &dyn Fn((Value, Value))| {
        b.for_each_cycle(tokens, |at| body((buffers[own.buffer], b.mul(at, b.index(own.lanes)))));
    };
    for ((own, pipe), &token) in staged.iter().zip(&tokens).filter_map(|(own, token)| Some(((own, own.from?), token))) {
        each_token(own, own.arriving(b, pipe, token), &|place| {
            b.receive(pipe, token);
            b.transfer(own.lanes, (token, zero), place);
        });
    }
    body(&buffers);
    for ((own, pipe), &token) in staged.iter().zip(&tokens).filter_map(|(own, token)| Some(((own, own.to?), token))) {
        each_token(own, b.index(own.tokens), &|place| {
            b.transfer(own.lanes, place, (token, zero));
            b.send(pipe, token);
        });
    }
}
