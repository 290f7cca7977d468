//! The command line. It serves the `tensorc` program, and is no part of the library's interface.

mod doctor;
mod subject;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ContextValue};
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use subject::Subject;
use tensorc_runtime::cli as runtime;

use crate::{Compiler, Error, Model, Options, Stage};

pub(crate) const HOW_TO_REPORT: &str =
    "note: this is a bug in tensorc. Please report it, with the command, this message and, if you can, the model.";

/// Compiles models from JAX, TensorFlow, PyTorch and ONNX for GPUs, FPGAs and CPUs.
#[derive(Parser)]
#[command(
    name = "tensorc",
    version,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true
)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    /// The model: StableHLO, TOSA or linalg text, or ONNX; `-` reads standard input
    #[arg(required = true)]
    model: Option<PathBuf>,
    /// The bundle to write [default: the model's name with .bundle, in this folder]
    #[arg(short, long, value_name = "BUNDLE")]
    output: Option<PathBuf>,
    /// Print a stage to standard output, in place of writing a bundle
    #[arg(long, value_name = "STAGE", conflicts_with = "output")]
    emit: Option<Stage>,
    /// Write the bundle that `run --emulate` would run, for `tensorc-run`
    #[arg(long, conflicts_with = "emit")]
    emulate: bool,
    /// Print the path of each file that is read, for tensorc-build
    #[arg(long, hide = true, conflicts_with = "emit")]
    print_files: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run a model or bundle on the inputs in a file
    Run(RunCommand),
    /// Time a model or bundle
    Bench(With<runtime::BenchArgs>),
    /// Find the fastest schedule of each kernel on this device
    Tune(With<runtime::TuneArgs>),
    /// Show the signature, kernels and memory of a model or bundle
    Info(With<runtime::InfoArgs>),
    /// Run passes by name, and print the result
    Opt(OptCommand),
    /// Show what can run here, and how to get the rest
    Doctor,
    /// Print the script that completes commands and flags in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    #[command(hide = true)]
    ManPages {
        /// The folder to write them in
        folder: PathBuf,
    },
}

#[derive(Args)]
struct With<T: Args> {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    args: T,
}

#[derive(Args)]
struct RunCommand {
    #[command(flatten)]
    with: With<runtime::RunArgs>,
    /// Also run on this target, and name the first operation where the two part
    #[arg(long, value_name = "TARGET", value_parser = PossibleValuesParser::new(tensorc_backends::TARGETS))]
    compare_with: Option<String>,
}

#[derive(Args)]
struct OptCommand {
    /// The model, at any stage
    file: PathBuf,
    /// The passes to run, between commas
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(tensorc_lowering::pass_names()))]
    passes: Vec<String>,
    #[command(flatten)]
    options: Options,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    run(&Vec::from_iter(std::env::args_os())).into()
}

/// Runs a command, whose first word is the program's name, and gives its exit code. Wrong flags end the process.
pub fn run(words: &[OsString]) -> u8 {
    let command_line = parse(words).unwrap_or_else(|error| with_suggestion(error, words).exit());
    let failure = match std::panic::catch_unwind(|| execute(command_line)) {
        Ok(Ok(())) => return 0,
        Ok(Err(failure)) => failure,
        Err(panic) => Error::from(crate::error::of_panic(&*panic)).into(),
    };
    // If nobody reads the error, the exit code must still tell it.
    let _ = writeln!(std::io::stderr(), "error: {failure:#}");
    match failure.downcast_ref::<Error>() {
        Some(error) if error.is_bug() => 70,
        _ if failure.is::<runtime::CheckFailed>() => 3,
        _ => 1,
    }
}

fn parse(words: &[OsString]) -> Result<CommandLine, clap::Error> {
    let matches = CommandLine::command().try_get_matches_from(words)?;
    let mut command_line = CommandLine::from_arg_matches(&matches)?;
    let subject = match &mut command_line.command {
        Some(Command::Run(run)) => &mut run.with.subject,
        Some(
            Command::Bench(With { subject, .. })
            | Command::Tune(With { subject, .. })
            | Command::Info(With { subject, .. }),
        ) => subject,
        _ => return Ok(command_line),
    };
    let (flags, own) =
        (Options::augment_args(clap::Command::new("")), matches.subcommand().map_or(&matches, |(_, own)| own));
    let given =
        flags.get_arguments().filter(|flag| own.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine));
    subject.given =
        given.filter_map(|flag| flag.get_long().map(String::from).or(flag.get_short().map(String::from))).collect();
    Ok(command_line)
}

/// clap takes a misspelt command for a model's name, and then complains of what follows it.
fn with_suggestion(mut error: clap::Error, words: &[OsString]) -> clap::Error {
    // By its spelling, the closest target to `cuda` or `gpu` is `cpu`.
    let says = |kind, text: &str| error.get(kind).is_some_and(|value| value.to_string().contains(text));
    if says(ContextKind::InvalidArg, "<TARGET>") && ["cuda", "gpu"].iter().any(|it| says(ContextKind::InvalidValue, it))
    {
        error.insert(ContextKind::SuggestedValue, ContextValue::String("vulkan".into()));
    }
    let first = words.get(1).cloned().filter(|first| error.use_stderr() && !Path::new(first).exists());
    let (first, mut command) = (first.unwrap_or_default().to_string_lossy().into_owned(), CommandLine::command());
    let names = command.get_subcommands().map(|subcommand| subcommand.get_name().to_owned());
    match names.min_by_key(|name| strsim::osa_distance(name, &first)) {
        Some(name) if !first.starts_with('-') && (1..=2).contains(&strsim::osa_distance(&name, &first)) => {
            let message = format!("there is no command or file '{first}'\n\n  tip: a similar command exists: '{name}'");
            command.error(clap::error::ErrorKind::InvalidSubcommand, message)
        }
        _ if first == "compile" || first == "build" => {
            let message = format!("there is no command '{first}'\n\n  tip: to compile, name the model first");
            command.error(clap::error::ErrorKind::InvalidSubcommand, message)
        }
        _ => error,
    }
}

fn execute(command_line: CommandLine) -> Result<()> {
    let CommandLine { command, model, output, emit, emulate, print_files, options } = command_line;
    match command {
        None => {
            let path = model.unwrap_or_default();
            anyhow::ensure!(path.exists() || path != Path::new("selftest"), "that command is `tensorc-run selftest`");
            let model = Model::read(&path)?;
            if print_files {
                print(&model.files(&options).iter().map(|file| format!("{}\n", file.display())).collect::<String>())?;
            }
            match emit {
                Some(stage) => print(&crate::emit(&model, &options, stage)?),
                None => compile(&model, &output.unwrap_or_else(|| default_bundle(&path)), emulate, options),
            }
        }
        Some(Command::Run(RunCommand { with: With { mut subject, args }, compare_with })) => {
            subject.options.traceable |= args.needs_trace() || compare_with.is_some();
            if args.call.tuning.is_some() {
                subject.for_tuning();
            }
            if args.sync() {
                subject.options.optimization = 0;
            }
            subject.with_room(|subject| {
                let mut job = subject.job(Some(&args.call))?;
                job.reference = compare_with.clone().map(|target| subject.reference(target, &args.call)).transpose()?;
                runtime::run(job, &args)
            })
        }
        Some(Command::Bench(With { mut subject, args })) => {
            if args.call.tuning.is_some() {
                subject.for_tuning();
            }
            subject.with_room(|subject| {
                let mut job = subject.job(Some(&args.call))?;
                job.compile_probe = Some(|text, device| {
                    Ok(crate::compile(&crate::Model::from_bytes("probe", text), &crate::Options::for_device(device))?
                        .bundle)
                });
                runtime::bench(job, &args)
            })
        }
        Some(Command::Tune(With { mut subject, args })) => {
            subject.for_tuning();
            subject.with_room(|subject| runtime::tune(subject.job(Some(&args.call))?, &args))
        }
        Some(Command::Info(With { mut subject, args })) => {
            subject.options.source_only = true;
            match subject.job(None) {
                Ok(job) => runtime::info(job, &args),
                Err(failure) if args.json || args.graph.is_some() => Err(failure),
                Err(failure) => print(&subject.outline(failure)?),
            }
        }
        Some(Command::Doctor) => print(&doctor::report()),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "tensorc", &mut script);
            print(&String::from_utf8(script)?)
        }
        Some(Command::ManPages { folder }) => Ok(clap_mangen::generate_to(CommandLine::command(), folder)?),
        Some(Command::Opt(opt)) => {
            print(&Compiler::for_one_model().run_passes(&Model::read(&opt.file)?, &opt.options, &opt.passes)?)
        }
    }
}

fn default_bundle(model: &Path) -> PathBuf {
    let stem = model.file_stem().filter(|stem| *stem != "-").unwrap_or("model".as_ref());
    PathBuf::from(stem).with_added_extension("bundle")
}

fn compile(model: &Model, output: &Path, emulate: bool, mut options: Options) -> Result<()> {
    anyhow::ensure!(output.as_os_str() != "-", "a bundle is a folder, so it cannot be printed; try --emit=source");
    options.source_only = emulate;
    let mut bundle = subject::compile_and_warn(&Compiler::for_one_model(), model, &options)?;
    if emulate {
        bundle = tensorc_backends::emulate(bundle, &Default::default()).map_err(Error::from)?;
    }
    Ok(bundle.write(output)?)
}

/// A reader that stops early, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_flags_of_a_command_share_a_name() {
        let mut command = CommandLine::command();
        command.build();
        for command in command.get_subcommands().chain([&command]) {
            let mut names = std::collections::BTreeSet::new();
            let twin = command.get_arguments().filter_map(clap::Arg::get_long).find(|name| !names.insert(*name));
            assert_eq!(twin, None, "in {}", command.get_name());
        }
    }
}
