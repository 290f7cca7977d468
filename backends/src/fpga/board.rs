//! The description of an FPGA target, from a board's name or file and the options of the design.

use tensorc_dialects::fpga::{Architecture, Board, Request, Resources, Vendor};
use tensorc_dialects::{Element, Error, Family, Limits, Result, Target, ensure, read_description};

use crate::cpu;

const BOARDS: [(&str, &str); 9] = [
    ("alveo-u50", include_str!("boards/alveo-u50.json")),
    ("alveo-u55c", include_str!("boards/alveo-u55c.json")),
    ("alveo-u200", include_str!("boards/alveo-u200.json")),
    ("alveo-u250", include_str!("boards/alveo-u250.json")),
    ("alveo-u280", include_str!("boards/alveo-u280.json")),
    ("agilex7", include_str!("boards/agilex7.json")),
    ("d5005", include_str!("boards/d5005.json")),
    ("n6001", include_str!("boards/n6001.json")),
    ("ecp5-85f", include_str!("boards/ecp5-85f.json")),
];
const DEFAULT_BOARD: &str = "alveo-u250";
/// Each takes a port, and a bank of an Alveo's memory has 15.
const MOST_BUFFERS: u32 = 12;

/// What the user asks of an FPGA design.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FpgaOptions {
    /// The name of a board, or the path of its file.
    pub board: Option<String>,
    /// `stream`, `engine` or `unrolled`.
    pub architecture: Option<String>,
    /// The percentage of the chip to use, as in `50` or `logic=60,dsp=90`.
    pub budget: Option<String>,
    /// The engine's array, as in `16x64`.
    pub array: Option<String>,
    /// The calls a second that are enough.
    pub target_fps: Option<f64>,
}

/// `triple` and `cpu` are those of the board's host.
pub(crate) fn describe(base: Target, options: &FpgaOptions, triple: Option<&str>, cpu: Option<&str>) -> Result<Target> {
    let FpgaOptions { board, architecture, budget, array, target_fps } = options;
    let board = read_board(board.as_deref().unwrap_or(DEFAULT_BOARD))?;
    let is_vitis = base.name == "vitis-hls";
    if is_vitis && board.flow != Vendor::Amd {
        let error = Error::invalid(format!("Vitis builds only for AMD's boards, and {} is not one", board.name));
        return Err(error.help("use --target=sycl-fpga"));
    }
    let architecture = match architecture.as_deref() {
        None => array.as_ref().map(|_| Architecture::Engine),
        Some("engine") => Some(Architecture::Engine),
        Some("stream") if array.is_none() => Some(Architecture::Stream),
        Some("unrolled") if array.is_none() => Some(Architecture::Unrolled),
        Some("stream" | "unrolled") => {
            return Err(Error::invalid("--array is for the engine, and the other architectures have none"));
        }
        Some(other) => {
            return Err(Error::invalid(format!("the architectures are stream, engine and unrolled, not `{other}`")));
        }
    };
    let rtl = base.name == "verilog";
    check_rtl(rtl, &board, architecture)?;
    ensure!(target_fps.is_none_or(|fps| fps > 0.0 && fps.is_finite()), "--target-fps must be a positive number");
    let request = Request {
        budget: read_budget(budget.as_deref().unwrap_or_default(), board.resources)?,
        array: array.as_deref().map(read_array).transpose()?,
        target_fps: *target_fps,
        architecture,
        rtl,
        spans_banks: is_vitis,
        enables_bytes: is_vitis,
        keeps_weights: is_vitis,
        board,
    };
    // `prepare` runs once on the board's host, so its plainest instruction set will do.
    let mut cpus = cpu::describe(triple, cpu.or(Some("portable")))?;
    cpus.drain(..cpus.len() - 1);
    Ok(Target {
        family: Family::Fpga,
        elements: vec![Element::I8, Element::I16, Element::I32, Element::I64, Element::F32],
        limits: Limits { buffers: MOST_BUFFERS, binding_bytes: 1 << 33, index_bits: 32, ..Limits::HOST },
        board: Some(serde_json::json!(request)),
        cpus,
        ..base
    })
}

/// Verilog is made for the chips that its estimates were calibrated on, and nothing else builds for Lattice's.
fn check_rtl(rtl: bool, board: &Board, architecture: Option<Architecture>) -> Result<()> {
    let (message, help) = match (rtl, board.flow) {
        (false, Vendor::Lattice) => (format!("no HLS compiler builds for {}", board.name), "use --target=verilog"),
        (true, Vendor::Intel | Vendor::Altera) => {
            (format!("there is no Verilog for {}", board.name), "use an Alveo, ecp5-85f, or --target=sycl-fpga")
        }
        (true, _) if architecture == Some(Architecture::Engine) => {
            ("Verilog has no engine, which needs board memory".into(), "use --architecture=stream or unrolled")
        }
        _ => return Ok(()),
    };
    Err(Error::unsupported(message).help(help))
}

fn read_board(name: &str) -> Result<Board> {
    let board: Board = read_description("board", &BOARDS, name)?;
    let in_range = (1..=2000).contains(&board.clock_mhz) && (1..=64).contains(&board.memory_banks);
    ensure!(in_range, "{name}: the clock must be 1 to 2000 MHz, and there must be 1 to 64 memory banks");
    ensure!(board.memory_gb_per_second >= 0.001, "{name}: memory_gb_per_second must be at least 0.001");
    ensure!(board.resources.named().iter().all(|(_, amount)| *amount < 1 << 40), "{name}: no chip is that large");
    // Both go into a Makefile.
    let platform = board.platform.strip_prefix(super::flow::OFS_ASP_ROOT).unwrap_or(&board.platform);
    for (field, text) in [("platform", platform), ("family", &board.family)] {
        ensure!(super::flow::is_word(text), "{name}: the {field} may hold only letters, digits and _-.:/+");
    }
    ensure!(!board.platform.is_empty(), "{name}: the platform is empty");
    ensure!(board.flow == Vendor::Amd || !board.family.is_empty(), "{name}: this flow needs the chip's `family`");
    Ok(board)
}

/// Routing gets hard beyond the default shares, which are those that FINN plans to.
fn read_budget(text: &str, chip: Resources) -> Result<Resources> {
    let [mut logic, mut ram, mut dsp] = [70.0, 80.0, 80.0];
    for item in text.split(',').filter(|item| !item.is_empty()) {
        let malformed = || {
            Error::invalid(format!("`{item}` is not a budget"))
                .help("give percentages up to 100, as in --budget=50 or --budget=logic=60,ram=70,dsp=90")
        };
        let (name, share) = item.split_once('=').unwrap_or(("", item));
        let share = share.trim_end_matches('%').parse().ok().filter(|share| (0.0..=100.0).contains(share));
        let share: f64 = share.ok_or_else(malformed)?;
        match name {
            "" => [logic, ram, dsp] = [share; 3],
            "logic" => logic = share,
            "ram" => ram = share,
            "dsp" => dsp = share,
            _ => return Err(malformed()),
        }
    }
    let part = |amount: u64, share: f64| (amount as f64 * share / 100.0) as u64;
    Ok(Resources {
        logic: part(chip.logic, logic),
        ram: part(chip.ram, ram),
        uram: part(chip.uram, ram),
        dsp: part(chip.dsp, dsp),
    })
}

fn read_array(text: &str) -> Result<[i64; 2]> {
    let side = |text: &str| text.parse::<u16>().ok().filter(|side| side.is_power_of_two()).map(i64::from);
    let sides = text.split_once('x').and_then(|(rows, columns)| Some([side(rows)?, side(columns)?]));
    sides.filter(|&[rows, columns]| (2..=64).contains(&rows) && (rows..=512).contains(&columns)).ok_or_else(|| {
        Error::invalid(format!("`{text}` is not an array"))
            .help("give powers of two, as in --array=16x64: 2 to 64 rows, and from as many up to 512 columns")
    })
}
