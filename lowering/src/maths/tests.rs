//! The sweep that bounds each function's error, against the `libm` crate in f64.
//!
//! `TENSORC_SWEEP=1000000` sets the number of points, and `--nocapture` shows the errors found.

use std::f64::consts::{FRAC_PI_2, PI};

use tensorc_dialects::{Arith, Element, Family, Math, Number};

use crate::legalize::interpreter::{Floats, elementwise, random_bits, run, target};

fn reference(function: Math, x: f64, y: f64) -> f64 {
    let unary = match function {
        // The crate is hundreds of ULP off for huge exponents.
        Math::Pow => return x.powf(y),
        Math::Atan2 => return libm::atan2(x, y),
        Math::Rem => return libm::fmod(x, y),
        Math::Exp => libm::exp,
        Math::Exp2 => libm::exp2,
        Math::Expm1 => libm::expm1,
        Math::Log => libm::log,
        Math::Log2 => libm::log2,
        Math::Log10 => libm::log10,
        Math::Log1p => libm::log1p,
        Math::Sin => libm::sin,
        Math::Cos => libm::cos,
        Math::Tan => libm::tan,
        Math::Asin => libm::asin,
        Math::Acos => libm::acos,
        Math::Atan => libm::atan,
        Math::Sinh => libm::sinh,
        Math::Cosh => libm::cosh,
        Math::Tanh => libm::tanh,
        Math::Asinh => libm::asinh,
        Math::Acosh if x < 1.0 => return f64::NAN,
        Math::Acosh => libm::acosh,
        Math::Atanh => libm::atanh,
        Math::Erf => libm::erf,
        Math::Erfc => libm::erfc,
        Math::Cbrt => libm::cbrt,
    };
    unary(x)
}

/// Special values, then points from everywhere, from where functions are used, and from where they are hard.
fn points(function: Math, element: Element, count: usize) -> Vec<Vec<Number>> {
    let extremes = match element {
        Element::F32 => [f32::MAX, f32::MIN_POSITIVE, 1e-45, 88.7, 89.3, 103.0, 7.729179e28].map(f64::from),
        _ => [f64::MAX, f64::MIN_POSITIVE, 5e-324, 709.7, 710.4, 744.0, 5.319372648326541e255],
    };
    let special = [0.0, 0.5, 1.0, 2.0, 3.0, PI, f64::INFINITY, f64::NAN].into_iter().chain(extremes);
    let special: Vec<f64> = special.flat_map(|value| [value, -value]).collect();
    let partners = &special[..if function.arity() == 2 { special.len() } else { 1 }];
    let mut points: Vec<[f64; 2]> = special.iter().flat_map(|&x| partners.iter().map(move |&y| [x, y])).collect();
    let mut random = random_bits(function as u64);
    let mut draw = |kind: usize| {
        let (bits, unit) = (random(), random() as i64 as f64 / 2f64.powi(63));
        match kind % 8 {
            0 | 1 => Number::from_bits(element, bits).real(),
            2 => unit,
            3 => unit * 4.0,
            4 => unit * 30.0,
            5 => unit * extremes[5],
            6 => 1.0 + unit * 0.5f64.powi((bits % 24) as i32),
            _ => (bits >> 40 >> (bits % 24)) as f64 * FRAC_PI_2,
        }
    };
    for at in 0..count {
        let x = draw(at);
        points.push(match function {
            Math::Pow if at % 3 == 0 => [x.abs(), draw(5) / x.abs().ln()],
            Math::Pow if at % 3 == 1 => [x, draw(4).round()],
            _ => [x, draw(at / 8)],
        });
    }
    points.truncate(points.len() / 2 * 2);
    (0..function.arity()).map(|side| points.iter().map(|point| Number::float(element, point[side])).collect()).collect()
}

/// The error in units of the last place. NaN, infinities and the sign of zero must be just right.
fn error(found: Number, exact: f64, floats: Floats) -> f64 {
    let (element, found) = (found.element(), found.real());
    let (least_normal, epsilon) = match element {
        Element::F32 => (f32::MIN_POSITIVE.into(), f32::EPSILON.into()),
        _ => (f64::MIN_POSITIVE, f64::EPSILON),
    };
    let nearest = Number::float(element, exact).real();
    if exact == 0.0 || !nearest.is_finite() || !found.is_finite() {
        let is_same = found.to_bits() == nearest.to_bits() || (found.is_nan() && nearest.is_nan());
        return if is_same { 0.0 } else { f64::INFINITY };
    } else if floats == Floats::Worst && exact.abs() < 2.0 * least_normal && found.abs() < 2.0 * least_normal {
        return 0.0;
    }
    (found - exact).abs() / (f64::from_bits(exact.to_bits() & 0x7ff << 52).max(least_normal) * epsilon)
}

/// The bound in a column of the manual's table, so that the two cannot drift apart.
fn documented_bound(function: Math, column: usize) -> f64 {
    let name = format!("`{}`", format!("{function:?}").to_lowercase());
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/numbers.md")).unwrap();
    let rows = page.lines().map(|line| line.split('|').collect::<Vec<_>>());
    let row = rows.into_iter().find(|cells| cells.len() == 6 && cells[1].contains(&name));
    row.unwrap_or_else(|| panic!("{name} has no bound"))[2 + column].trim().parse().unwrap()
}

fn sweep(element: Element, floats: Floats, column: usize) {
    let count = std::env::var("TENSORC_SWEEP").map_or(2000, |count| count.parse().unwrap());
    // Without i64, the check after legalising shows that f32 functions use none.
    let target = target(Family::Gpu, &[Element::I32, Element::F32, element, element.as_integer()]);
    let mut failures = Vec::new();
    for &function in Math::ALL {
        let operands = points(function, element, count);
        let kernel = elementwise(&target, Arith::Math(function), &operands, 2);
        let results = run(kernel, floats, &operands, element, operands[0].len());
        let errors = results.iter().enumerate().filter_map(|(at, &found)| {
            let [x, y] = [0, operands.len() - 1].map(|side| operands[side][at].real());
            let is_flushed = floats == Floats::Worst && [x, y].iter().any(|&value| (value as f32).is_subnormal());
            (!is_flushed).then(|| (error(found, reference(function, x, y), floats), x, y, found.real()))
        });
        let (worst, x, y, found) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let report = format!("{function:?} in {element}, {floats:?}: {worst:.2} ULP at {x:e}, {y:e}, giving {found:e}");
        println!("{report}");
        failures.extend((worst > documented_bound(function, column)).then_some(report));
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn f32_functions_keep_their_bounds() {
    sweep(Element::F32, Floats::Exact, 0);
}

#[test]
fn f32_functions_keep_their_bounds_on_the_worst_gpu() {
    sweep(Element::F32, Floats::Worst, 1);
}

#[test]
fn f64_functions_keep_their_bounds() {
    sweep(Element::F64, Floats::Exact, 2);
}

#[test]
fn a_cpu_has_the_same_exponential_as_a_gpu() {
    // Where results become zero, normal and infinite.
    for (element, edges) in [
        (Element::F32, [-103.97208, -87.33655, 88.72283]),
        (Element::F64, [-745.1332191019411, -708.3964185322641, 709.782712893384]),
    ] {
        let mut operands = points(Math::Exp, element, 2000);
        let around = |edge| (0..16).map(move |step| Number::float(element, edge).bits() + step - 8);
        operands[0].extend(edges.into_iter().flat_map(around).map(|bits| Number::from_bits(element, bits)));
        let [cpu, gpu] = [Family::Cpu, Family::Gpu].map(|family| {
            let target = target(family, &[Element::I32, Element::F32, element, element.as_integer()]);
            let kernel = elementwise(&target, Arith::Math(Math::Exp), &operands, 2);
            run(kernel, Floats::Exact, &operands, element, operands[0].len())
        });
        for ((x, cpu), gpu) in operands[0].iter().zip(cpu).zip(gpu) {
            let is_same = cpu.bits() == gpu.bits() || (cpu.real().is_nan() && gpu.real().is_nan());
            assert!(is_same, "exp({:e}) is {:e}, not {:e}", x.real(), cpu.real(), gpu.real());
        }
    }
}
