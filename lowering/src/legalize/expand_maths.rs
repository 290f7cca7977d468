//! Writes out the maths library's functions where kernels use them.

use tensorc_dialects::{Arith, Module, Op, Result};

use super::visit::each_kernel;
use crate::maths::{self, Term};

pub fn run(module: Module) -> Result<()> {
    let supplied = |op: Op| Arith::of(op).filter(|&arith| maths::supplies(arith));
    each_kernel(module, |function, _, target| {
        if function.op().walk().into_iter().any(|op| supplied(op).is_some()) {
            function.rewrite(|b, op, operands| {
                let term = |position: usize| Term::new(b, operands[position]);
                let expand = |arith| maths::expand(arith, term(0), term(operands.len() - 1), target.family);
                Ok(supplied(op).map(|arith| vec![expand(arith).value]))
            })?;
        }
        Ok(())
    })
}
