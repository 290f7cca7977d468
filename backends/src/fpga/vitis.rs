//! The project for Vitis HLS: a top function in each kernel's file, what `v++` needs to join them, and a test bench.
//!
//! A kernel without buffers has no control port either, and runs freely. The host starts only the others.

use tensorc_dialects::fpga::{Board, Design, MOST_TOKEN_BYTES, Transfer};
use tensorc_dialects::{Error, Result};

use super::kernel::{Body, ChipKernel};
use crate::variant::Files;

/// The depths that the linker's FIFOs can have.
const FIFO_DEPTHS: [u64; 2] = [16, 32768];
/// An xclbin holds `kernel:instance` in 64 bytes, with a terminator.
const LONGEST_NAMES: usize = 63;

const SUPPORT: [(&str, &str); 6] = [
    ("vendor.hpp", include_str!("project/vitis/vendor.hpp")),
    ("queue.hpp", include_str!("project/vitis/queue.hpp")),
    ("testbench.hpp", include_str!("project/vitis/testbench.hpp")),
    ("emulator/fibers.hpp", include_str!("project/vitis/fibers.hpp")),
    ("emulator/simulation.hpp", include_str!("project/vitis/simulation.hpp")),
    ("emulator/hls_burst_maxi.h", include_str!("project/vitis/hls_burst_maxi.h")),
];

fn scalars(kernel: &ChipKernel) -> impl Iterator<Item = usize> {
    0..if matches!(kernel.body, Body::Bursts { .. }) { Transfer::SCALARS } else { 0 }
}

/// The buffers come first and the scalars next, as the host passes them. The streams are last.
fn signature(kernel: &ChipKernel) -> String {
    let mut parameters: Vec<String> = match kernel.body {
        Body::Bursts { stores } => vec![format!("{}Port memory", if stores { "Write" } else { "Read" })],
        _ => kernel.pointers().collect(),
    };
    let scalars: Vec<String> = scalars(kernel).map(|at| format!("uint32_t s{at}")).collect();
    parameters.extend(scalars.chunks(8).map(|line| line.join(", ")).chain(kernel.each_pipe("Pipe$::Stream &pipe$")));
    format!("extern \"C\" void {}(\n    {})", kernel.symbol, parameters.join(",\n    "))
}

/// The text of a kernel's file, after its comment.
pub(super) fn kernel_file(kernel: &ChipKernel) -> String {
    let (body, bursts) = match &kernel.body {
        Body::Block(text) => return text.clone(),
        Body::Printed(body) => (body.clone(), ""),
        Body::Bursts { stores } => {
            let fields: Vec<String> = scalars(kernel).map(|at| format!("s{at}")).collect();
            let (verb, pipes) =
                (if *stores { "store" } else { "load" }, kernel.each_pipe(", pipe$").collect::<String>());
            let mut call = format!("{verb}_bursts(memory, transfer, iterations{pipes});");
            if !stores {
                call = format!("if (announce(transfer, iterations{pipes}))\n        {call}");
            }
            // These follow bursts.hpp, whose own requests run ahead. The other direction gets the smallest buffer.
            let bursts = match stores {
                true => {
                    " latency=1 max_write_burst_length=16 num_write_outstanding=32 max_read_burst_length=2 num_read_outstanding=1"
                }
                false => {
                    " latency=1 max_read_burst_length=16 num_read_outstanding=32 max_write_burst_length=2 num_write_outstanding=1"
                }
            };
            (format!("    const Transfer transfer{{{}}};\n    {call}\n", fields.join(", ")), bursts)
        }
    };
    let mut ports = Vec::new();
    for (slot, buffer) in kernel.buffers.iter().enumerate() {
        ports.push(format!("m_axi port={} offset=slave bundle=gmem{slot}{bursts}", buffer.name));
        ports.push(format!("s_axilite port={}", buffer.name));
    }
    ports.extend(scalars(kernel).map(|at| format!("s_axilite port=s{at}")));
    ports.extend(kernel.each_pipe("axis port=pipe$"));
    ports.push(format!("{} port=return", if kernel.buffers.is_empty() { "ap_ctrl_none" } else { "s_axilite" }));
    let pragmas: String = ports.iter().map(|port| format!("    #pragma HLS interface mode={port}\n")).collect();
    format!("{}\n{{\n{pragmas}    Iterations iterations;\n{body}}}\n", signature(kernel))
}

/// Adds the files that build the kernels, join them, and test them.
pub(super) fn add_files(kernels: &[ChipKernel], board: &Board, design: &Design, files: &mut Files) -> Result<()> {
    files.extend(SUPPORT.map(|(name, text)| (name.to_owned(), text.into())));
    for ChipKernel { symbol, is_all_fabric, .. } in kernels {
        let mut text = format!(
            "platform={}\nfreqhz={}000000\n\n[hls]\nflow_target=vitis\nsyn.top={symbol}\nsyn.file=../kernels/{symbol}.cpp\n\
             tb.file=../testbench.cpp\ntb.file=../tokens\ntb.cflags=-DTEST_{symbol}\npackage.output.format=xo\n",
            board.platform, board.clock_mhz
        );
        text.extend(is_all_fabric.then_some("syn.op=op:mul impl:fabric\n"));
        files.insert(format!("hls/{symbol}.cfg"), text.into());
    }
    files.insert("link.cfg".into(), connectivity(kernels, board, design)?.into());
    files.insert("kernels.hpp".into(), table(kernels).into());
    files.insert("emulator/fifos.hpp".into(), fifos(kernels).into());
    files.insert("testbench.cpp".into(), testbench(kernels).into());
    Ok(())
}

/// Wires ports to banks and kernels to each other. An instance has a short name, to leave room for its kernel's.
fn connectivity(kernels: &[ChipKernel], board: &Board, design: &Design) -> Result<String> {
    let mut text = "[connectivity]\n".to_owned();
    for (position, kernel) in kernels.iter().enumerate() {
        let (symbol, instance) = (&kernel.symbol, format!("k{position}"));
        let most = LONGEST_NAMES - ":".len() - instance.len();
        if symbol.len() > most {
            return Err(Error::unsupported(format!(
                "Vitis takes a kernel's name of up to {most} characters, and {symbol} is longer"
            )));
        }
        text += &format!("\nnk={symbol}:1:{instance}\n");
        for (slot, buffer) in kernel.buffers.iter().enumerate() {
            // Vitis gives all the pointers of a user's block one port.
            let port = if matches!(kernel.body, Body::Block(_)) { String::new() } else { slot.to_string() };
            let Some((first, count)) = buffer.banks.filter(|_| slot == 0 || !port.is_empty()) else { continue };
            let range = if count == 1 { first.to_string() } else { format!("{first}:{}", first + count - 1) };
            text += &format!("sp={instance}.m_axi_gmem{port}:{}[{range}]\n", if board.hbm { "HBM" } else { "DDR" });
        }
        text.extend(kernel.region.map(|region| format!("slr={instance}:SLR{region}\n")));
        for &(number, _) in kernel.pipes.iter().filter(|(_, sends)| *sends) {
            let reader = kernels.iter().position(|other| other.pipes.contains(&(number, false)));
            let (reader, pipe) = (reader.zip(design.pipes.get(number as usize)))
                .ok_or_else(|| Error::invalid(format!("pipe {number} leads nowhere")))?;
            if pipe.token_bytes > MOST_TOKEN_BYTES as u64 || pipe.depth > FIFO_DEPTHS[1] {
                let (tokens, bytes) = (pipe.depth, pipe.token_bytes);
                let message = format!("Vitis has no stream of {tokens} tokens of {bytes} bytes, which {symbol} needs");
                return Err(Error::unsupported(message).help("use --architecture=engine"));
            }
            let depth = pipe.depth.next_power_of_two().max(FIFO_DEPTHS[0]);
            text += &format!("sc={instance}.pipe{number}:k{reader}.pipe{number}:{depth}\n");
        }
    }
    Ok(text)
}

/// The kernels as the library device knows them. Only the C simulation calls them itself.
fn table(kernels: &[ChipKernel]) -> String {
    let mut text = "#ifdef TENSORC_EMULATOR\n".to_owned();
    for kernel in kernels {
        let pointer = |(slot, buffer): (usize, &super::kernel::Buffer)| match kernel.body {
            Body::Block(_) => format!("AnyPointer{{launch.buffers[{slot}]}}"),
            Body::Bursts { .. } => "static_cast<ap_uint<8 * WORD_BYTES> *>(launch.buffers[0])".into(),
            Body::Printed(_) => format!("static_cast<{} *>(launch.buffers[{slot}])", buffer.ty),
        };
        let scalars: Vec<String> = scalars(kernel).map(|at| format!("launch.scalars[{at}]")).collect();
        let arguments: Vec<String> = (kernel.buffers.iter().enumerate().map(pointer))
            .chain(scalars.chunks(4).map(|line| line.join(", ")))
            .chain(kernel.each_pipe("launch.fifos.pipe$"))
            .collect();
        text += &format!(
            "#include \"kernels/{0}.cpp\"\nstatic void {0}_launch(Launch &launch) {{\n    {0}(\n        {1});\n}}\n\n",
            kernel.symbol,
            arguments.join(",\n        ")
        );
    }
    let entries: String = kernels.iter().map(|kernel| kernel.entry(&format!("LAUNCHER({})", kernel.symbol))).collect();
    text + &format!(
        "#define LAUNCHER(kernel) kernel##_launch\n#else\n#define LAUNCHER(kernel) nullptr\n#endif\n\n\
         static const std::vector<Kernel> KERNELS = {{\n{entries}}};\n"
    )
}

fn fifos(kernels: &[ChipKernel]) -> String {
    let sent = kernels.iter().flat_map(|kernel| &kernel.pipes).filter(|(_, sends)| *sends);
    let fifos: String =
        sent.map(|(n, _)| format!("    Fifo<Pipe{n}::Stream> pipe{n}{{\"pipe{n}\", Pipe{n}::DEPTH}};\n")).collect();
    format!("// The pipes of the C simulation.\n#pragma once\n#include \"pipes.hpp\"\n\nstruct Fifos {{\n{fifos}}};\n")
}

/// A `main` for each kernel that only has pipes, which runs it until it has taken all its recorded input.
fn testbench(kernels: &[ChipKernel]) -> String {
    let mut text =
        "// Tests the kernel that TEST_NAME names. The Makefile says how.\n#include \"testbench.hpp\"\n\n".to_owned();
    let mut directive = "#if";
    for kernel in kernels.iter().filter(|kernel| kernel.buffers.is_empty()) {
        let pipes = |sending: bool| kernel.pipes.iter().filter(move |(_, sends)| *sends == sending).map(|(n, _)| n);
        let Some(first) = pipes(false).next() else { continue };
        let (symbol, arguments) = (&kernel.symbol, kernel.each_pipe("pipe$").collect::<Vec<_>>().join(", "));
        text += &format!("{directive} defined(TEST_{symbol})\n{};\n\nint main() {{\n", signature(kernel));
        text.extend(kernel.each_pipe("    Pipe$::Stream pipe$;\n"));
        text.extend(pipes(false).map(|n| format!("    replay(pipe{n}, \"pipe{n}\");\n")));
        text += &format!("    while (!pipe{first}.empty()) {symbol}({arguments});\n    bool is_wrong = false;\n");
        text.extend(pipes(true).map(|n| format!("    is_wrong |= differs(pipe{n}, \"pipe{n}\");\n")));
        text += "    return is_wrong;\n}\n";
        directive = "#elif";
    }
    let otherwise = if directive == "#if" { "#if 1" } else { "#else" };
    text + otherwise + "\n#error \"only a kernel that works from pipes to pipes has a test bench of its own\"\n#endif\n"
}
