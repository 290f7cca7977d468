//! Arithmetic on sizes that are known when compiling.

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// `a / b`, rounded up.
pub fn ceil_div(a: i64, b: i64) -> i64 {
    (a + b - 1) / b
}

/// The least multiple of `step` that is at least `size`.
pub fn round_up(size: i64, step: i64) -> i64 {
    ceil_div(size, step) * step
}

pub fn next_power_of_two(value: i64) -> i64 {
    (value.max(1) as u64).next_power_of_two() as i64
}

/// The divisors of `n` up to `limit`, largest first.
pub fn divisors(n: i64, limit: i64) -> impl Iterator<Item = i64> {
    (1..=limit.min(n).max(1)).rev().filter(move |divisor| n % divisor == 0)
}

/// The largest divisor of `n` up to `limit`, and at least 1.
pub fn largest_divisor(n: i64, limit: i64) -> i64 {
    divisors(n, limit).next().expect("1 divides every number")
}
